/* What follows a chart's ticks, and the order in which its bars print their numbers. */
#include "read/pts/page/other_charts.h"

#include <string.h>

static gboolean is_figure(char character) {
    return g_ascii_isdigit(character) || character == '.';
}

/* The end of the digits and points that start here with no gap among them. */
static const char *skip_figures(const BfSavedPage *page, BfSpan text) {
    const char *end = text.start;
    while (end < text.end && is_figure(*end) && (end == text.start || !bf_page_gap(page, end)))
        end++;
    return end;
}

BfSpan bf_page_chart_find_figures(const BfSavedPage *page, BfSpan text) {
    BfSpan figures = {text.start, text.start};
    for (;;) {
        const char *end = skip_figures(page, (BfSpan){figures.end, text.end});
        if (end - figures.end >= 2 && end[-1] == '.' && end[-2] == '1')
            return (BfSpan){figures.start, page->spaced ? figures.end : end - 2};
        if (end == figures.end || !bf_page_can_break(page, end))
            return figures;
        figures.end = end;
        if (!page->spaced || end == text.end)
            return figures;
    }
}

static gboolean starts_failure(const BfSavedPage *page, const char *name, BfSpan message) {
    if (!bf_page_gap(page, message.start))
        return FALSE;
    return bf_page_gap(page, name) == BF_GAP_LINE || bf_packed_skip(message, "The test") ||
           bf_packed_skip(message, "Test failed");
}

/* Each failed run has a paragraph "name: error" under the chart. Returns where they start. */
static const char *read_failures(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                                 BfSpan text) {
    const char *start = text.end;
    if (!memchr(text.start, ':', bf_span_length(text)))
        return start;
    for (const char *at = text.start; at < text.end; at++) {
        BfMatch matches[BF_MOST_MATCHES];
        guint count =
            bf_page_can_break(page, at)
                ? bf_lexicon_match(runs->whole, page, (BfSpan){at, text.end}, ':', matches)
                : 0;
        if (count == 0 || !starts_failure(page, at, (BfSpan){matches[count - 1].end + 1, text.end}))
            continue;
        if (chart->failures->len)
            g_array_index(chart->failures, BfFailure, chart->failures->len - 1).message.end = at;
        start = MIN(start, at);
        at = matches[count - 1].end;
        BfFailure failure = {matches[count - 1].number, {at + 1, text.end}};
        g_array_append_val(chart->failures, failure);
    }
    return start;
}

static gsize count_decimals(BfSpan figures) {
    for (const char *at = figures.end; at > figures.start; at--)
        if (at[-1] == '.')
            return (gsize)(figures.end - at);
    return 0;
}

/* Without ", N =", the last SE runs into the values. It has the decimals of the SEs before it, or
 * else those of the values but at least two. */
static const char *find_last_error_end(const BfSavedPage *page, const BfPageChart *chart,
                                       BfSpan text) {
    BfSpan figures = bf_page_chart_find_figures(page, text);
    const char *point = memchr(figures.start, '.', bf_span_length(figures));
    if (!point)
        return NULL;
    gsize decimals = MAX(2, count_decimals((BfSpan){point + 1, figures.end}));
    if (chart->errors->len)
        decimals =
            count_decimals(g_array_index(chart->errors, BfErrorLabel, chart->errors->len - 1).se);
    return decimals < (gsize)(figures.end - point) ? point + 1 + decimals : NULL;
}

/* Returns the end of the SE labels, or NULL if one is broken. */
static const char *read_errors(const BfSavedPage *page, BfPageChart *chart, BfSpan text) {
    for (const char *start; (start = bf_packed_skip(text, "SE +/-"));) {
        text.start = skip_figures(page, (BfSpan){start, text.end});
        BfErrorLabel label = {{start, text.start}, {text.start, text.start}};
        const char *count = bf_packed_skip(text, ", N =");
        if (count) {
            text.start = skip_figures(page, (BfSpan){count, text.end});
            label.n = (BfSpan){count, text.start};
        }
        if (!page->spaced && !bf_packed_skip(text, "SE +/-")) {
            chart->open_count = count != NULL;
            text.start =
                count ? count : find_last_error_end(page, chart, (BfSpan){start, text.end});
            if (!text.start)
                return NULL;
            label.n = (BfSpan){text.start, text.start};
            label.se.end = MIN(label.se.end, text.start);
        }
        if (!bf_span_number(label.se).known)
            return NULL;
        g_array_append_val(chart->errors, label);
    }
    return text.start;
}

static void add_bar(BfPageChart *chart, guint run) {
    BfPageBar bar = {.run = run};
    g_array_append_val(chart->bars, bar);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
    guint left = *(const guint *)a;
    guint right = *(const guint *)b;
    return (left > right) - (left < right);
}

/* Whether the halves first appear in the given order when the runs are taken from one end. */
static gboolean appear_in_order(const BfRuns *runs, const GArray *members, gboolean backwards,
                                const GArray *order, gboolean of_lefts) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < members->len; i++) {
        BfHalves halves =
            runs->halves[g_array_index(members, guint, backwards ? members->len - 1 - i : i)];
        guint half = (guint)(of_lefts ? halves.left : halves.right);
        guint next = g_hash_table_size(seen);
        if (g_hash_table_add(seen, GUINT_TO_POINTER(half)) && next < order->len &&
            g_array_index(order, guint, next) != half)
            return FALSE;
    }
    return TRUE;
}

/* Numbers come series by series, and inside a series in the order of the file's entries. That is
 * the table's order or its reverse, if legend and axis agree with either. */
static void list_two_factor_bars(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart) {
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) failed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < chart->labels->len; i++)
        g_hash_table_add(shown, GUINT_TO_POINTER(g_array_index(chart->labels, guint, i)));
    for (guint i = 0; i < chart->failures->len; i++)
        g_hash_table_add(failed,
                         GUINT_TO_POINTER(g_array_index(chart->failures, BfFailure, i).run));

    /* A chart of one series has no legend, and could be any. */
    guint count = chart->legend->len ? chart->legend->len : runs->series->len;
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < count; i++) {
        const GArray *series =
            runs->series->pdata[chart->legend->len ? g_array_index(chart->legend, guint, i) : i];
        for (guint j = 0; j < series->len && bf_page_spend(page, 16); j++) {
            guint run = g_array_index(series, guint, j);
            if (g_hash_table_contains(shown, GINT_TO_POINTER(runs->halves[run].right)) &&
                !g_hash_table_contains(failed, GUINT_TO_POINTER(run)))
                g_array_append_val(members, run);
        }
        g_array_append_val(ends, members->len);
    }
    g_autoptr(GArray) sorted = g_array_copy(members);
    g_array_sort(sorted, compare_numbers);
    gboolean fits[2];
    for (int backwards = 0; backwards < 2; backwards++)
        fits[backwards] = appear_in_order(runs, sorted, backwards, chart->labels, FALSE) &&
                          appear_in_order(runs, sorted, backwards, chart->legend, TRUE);
    chart->order_sure = (fits[0] || fits[1]) && (chart->legend->len || count == 1);
    for (guint i = 0, start = 0; i < count; start = g_array_index(ends, guint, i++)) {
        guint end = g_array_index(ends, guint, i);
        for (guint j = start; j < end; j++)
            add_bar(chart,
                    g_array_index(members, guint, fits[1] && !fits[0] ? start + end - 1 - j : j));
    }
}

/* The axis of a trend leaves out labels that do not fit, so any run of a line may have a point. */
static void list_trend_points(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart) {
    bf_page_chart_read_line_key(page, runs, chart, chart->lines);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint line = 0; line < chart->lines->len; line++) {
        GArray *series = runs->series->pdata[g_array_index(chart->lines, BfCell, line).run];
        if (!g_hash_table_add(seen, series) || !bf_page_spend(page, 16 * (gsize)series->len)) {
            g_array_set_size(chart->bars, 0);
            return;
        }
        for (guint i = 0; i < series->len; i++) {
            BfPageBar point = {.run = g_array_index(series, guint, i), .line = line};
            g_array_append_val(chart->bars, point);
        }
    }
}

void bf_page_chart_read_body(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                             const char *end) {
    if (chart->kind == BF_PAGE_CHART_UNREAD)
        return;
    BfSpan text = {chart->ticks_end ? chart->ticks_end : chart->body, end};
    text.start = MIN(text.start, text.end);
    text.end = read_failures(page, runs, chart, text);
    chart->figures = (BfSpan){text.start, text.start};
    chart->tail = text;
    if (!chart->ticks_end)
        return;

    if (chart->kind == BF_PAGE_CHART_TREND) {
        list_trend_points(page, runs, chart);
        return;
    }
    chart->order_sure = TRUE;
    if (chart->by_halves)
        list_two_factor_bars(page, runs, chart);
    for (guint i = 0; i < chart->labels->len && !chart->by_halves; i++)
        add_bar(chart, g_array_index(chart->labels, guint, i));
    if (chart->kind != BF_PAGE_CHART_BARS)
        return;

    text.start = read_errors(page, chart, text);
    if (!text.start) {
        chart->kind = BF_PAGE_CHART_UNREAD;
        return;
    }
    chart->figures = bf_page_chart_find_figures(page, text);
    chart->tail.start = chart->figures.end;
}
