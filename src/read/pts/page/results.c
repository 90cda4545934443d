/* Turns a page's charts into results. */
#include "base/text.h"
#include "read/pts/cells.h"
#include "read/pts/page/chart.h"
#include "read/pts/page/other_charts.h"
#include "read/pts/trend.h"
#include "read/pts/wording.h"

#include <string.h>

/* Where the footnote with this number starts, or the end of the text. */
static BfSpan find_footnote_number(const BfSavedPage *page, BfSpan text, guint number) {
    char mark[16];
    g_snprintf(mark, sizeof mark, "%u.", number);
    for (const char *at; (at = bf_span_find(text, mark)); text.start = at + 1)
        if (bf_page_can_break(page, at) && bf_page_gap(page, at + strlen(mark)))
            return (BfSpan){at, at + strlen(mark)};
    return (BfSpan){text.end, text.end};
}

/* Returns the text before the footnotes. */
static BfSpan add_footnotes(const BfSavedPage *page, BfSpan text, BfResult *result) {
    BfSpan mark = find_footnote_number(page, text, 1);
    BfSpan before = {text.start, mark.start};
    for (guint number = 2; !bf_span_is_empty(mark); number++) {
        BfSpan next = find_footnote_number(page, (BfSpan){mark.end, text.end}, number);
        g_ptr_array_add(result->footnotes, bf_page_copy(page, (BfSpan){mark.end, next.start}));
        mark = next;
    }
    return before;
}

/* The end of the first note on a single bar, if it ends in "MIN: a / MAX: b" or either half. */
static const char *find_note_end(const BfSavedPage *page, BfSpan text) {
    for (; text.start < text.end; text.start++) {
        const char *number = bf_packed_skip(text, "MIN:");
        if (!number)
            number = bf_packed_skip(text, "MAX:");
        if (!number)
            continue;
        text.start = number + (number < text.end && *number == '-');
        do
            text.start++;
        while (text.start < text.end && strchr("0123456789.", *text.start) &&
               !bf_page_gap(page, text.start));
        if (text.start >= text.end || !bf_packed_skip(text, "/ MAX:"))
            return MIN(text.start, text.end);
    }
    return NULL;
}

/* A short bar or a run without a note prints none, so only a full set shows its owners. */
static void add_bar_notes(BfSavedPage *page, BfSpan text, GArray *cells, BfResult *result) {
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    BfSpan rest = text;
    for (const char *end; (end = find_note_end(page, rest)); rest.start = end)
        g_ptr_array_add(notes, bf_page_copy(page, (BfSpan){rest.start, end}));
    if (notes->len == cells->len && bf_span_is_empty(rest)) {
        for (guint i = 0; i < notes->len; i++)
            bf_bar_note_apply(&g_array_index(cells, BfCell, i), notes->pdata[i]);
    } else if (!bf_span_is_empty(text)) {
        g_autofree char *words = bf_page_copy(page, text);
        g_ptr_array_add(result->footnotes, g_strconcat("Noted on some of the bars: ", words, NULL));
        bf_reading_report(
            page->reading, result, BF_LEVEL_NOTE, "unassigned-note",
            bf_page_position(page, text.start),
            "the text does not say which bars own these notes, so they are kept as a footnote");
    }
}

static void add_errors(BfSavedPage *page, const BfPageChart *chart, GArray *cells,
                       BfResult *result) {
    const GArray *errors = chart->errors;
    if (errors->len == 0)
        return;
    if (errors->len != cells->len || !chart->order_known) {
        g_autofree char *label = bf_excerpt_of_result(result);
        bf_reading_report(page->reading, result, BF_LEVEL_WARNING, "unassigned-error",
                          bf_page_position(page, chart->ticks_end),
                          "\"%s\" has %u SE label%s for %u bar%s and the text does not say whose; "
                          "its standard errors are left unknown",
                          label, errors->len, bf_plural(errors->len), cells->len,
                          bf_plural(cells->len));
        return;
    }
    for (guint i = 0; i < errors->len; i++) {
        const BfErrorLabel *label = &g_array_index(errors, BfErrorLabel, i);
        BfCell *cell = &g_array_index(cells, BfCell, i);
        cell->se = bf_span_number(label->se);
        double n = bf_span_number(label->n).value;
        cell->n = n < G_MAXINT ? (guint)n : 0;
    }
}

static void list_bar_cells(const BfSavedPage *page, const BfPageChart *chart, GArray *cells) {
    for (guint i = 0; i < chart->bars->len; i++) {
        const BfPageBar *bar = &g_array_index(chart->bars, BfPageBar, i);
        BfCell cell = {.run = bar->run, .value = bar->value};
        if (bar->state == BF_BAR_ABSENT)
            continue;
        cell.position = bf_page_position(page, bar->at);
        g_array_append_val(cells, cell);
    }
}

static void add_failures(const BfSavedPage *page, const BfPageChart *chart, GArray *cells) {
    for (guint i = 0; i < chart->failures->len; i++) {
        const BfFailure *failure = &g_array_index(chart->failures, BfFailure, i);
        BfCell cell = {.run = failure->run,
                       .kind = BF_CELL_FAILED,
                       .text = bf_page_copy(page, failure->message),
                       .position = bf_page_position(page, failure->message.start)};
        g_array_append_val(cells, cell);
    }
}

static void warn_left_out(BfSavedPage *page, const BfPageChart *chart, const char *rule,
                          const char *at, const char *reason) {
    BfSpan after = chart->place.after;
    after.end = after.start + MIN(bf_span_length(after), 120);
    g_autofree char *heading = chart->title ? g_strjoin(" ", chart->title, chart->description, NULL)
                                            : bf_page_copy(page, after);
    g_autofree char *excerpt = bf_excerpt(bf_span_trim(bf_span_of(heading)));
    bf_reading_report(page->reading, NULL, BF_LEVEL_WARNING, rule, bf_page_position(page, at),
                      "\"%s\" is left out: %s", excerpt, reason);
}

/* Fills the cells, and returns the text that is left; or warns and leaves them empty. */
static BfSpan list_cells(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart, GArray *cells) {
    BfSpan tail = chart->tail;
    const char *reason = "its labels, axis or figures are not those of a chart that can be read";
    switch (chart->kind) {
    case BF_PAGE_CHART_BARS:
    case BF_PAGE_CHART_TREND:
        if (chart->verdict == BF_DIGITS_DIVIDED || chart->verdict == BF_DIGITS_UNCONFIRMED)
            list_bar_cells(page, chart, cells);
        if (chart->verdict == BF_DIGITS_AMBIGUOUS) {
            warn_left_out(page, chart, "ambiguous-digits", chart->figures.start,
                          "its digits can be shared among the runs in more than one way");
            return tail;
        }
        reason = chart->kind == BF_PAGE_CHART_TREND
                     ? BF_TREND_WITHOUT_VALUES
                     : "its numbers do not fit its bars, its axis and the overview table";
        break;
    case BF_PAGE_CHART_BOXES:
        tail.start = bf_page_chart_read_boxes(page, chart, cells);
        reason = "the text does not say which run each box belongs to";
        break;
    case BF_PAGE_CHART_LINES:
        tail.start = find_footnote_number(page, tail, 1).start;
        bf_page_chart_read_line_key(page, runs, chart, cells);
        reason = "the figures in the key of this line chart cannot be divided";
        break;
    case BF_PAGE_CHART_OUTCOMES:
        tail.start = bf_page_chart_read_outcomes(page, runs, chart, cells);
        reason = "the text does not say which run each outcome belongs to";
        break;
    case BF_PAGE_CHART_UNREAD:
        break;
    }
    if (cells->len == 0)
        warn_left_out(page, chart, "skipped-result", chart->start, reason);
    return tail;
}

static void report_doubts(BfSavedPage *page, const BfPageChart *chart, BfResult *result) {
    if (chart->kind == BF_PAGE_CHART_BOXES || chart->kind == BF_PAGE_CHART_LINES)
        bf_mentions_add(&page->summaries, result->position);
    if (chart->by_shape)
        bf_mentions_add(&page->shaped, result->position);
    if (chart->kind == BF_PAGE_CHART_BARS && chart->verdict == BF_DIGITS_UNCONFIRMED) {
        g_autofree char *label = bf_excerpt_of_result(result);
        bf_reading_report(page->reading, result, BF_LEVEL_WARNING, "unconfirmed-values",
                          bf_page_position(page, chart->figures.start),
                          "the overview table has other values for \"%s\"; the chart's are used",
                          label);
    }
}

gboolean bf_page_chart_store(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                             GError **error) {
    g_autoptr(GArray) cells = bf_cell_list_new();
    BfSpan tail = list_cells(page, runs, chart, cells);
    if (cells->len == 0)
        return TRUE;
    BfResult *result =
        bf_dataset_add_result(page->reading->dataset, bf_page_position(page, chart->start), error);
    if (!result)
        return FALSE;
    bf_set_text(&result->title, chart->title);
    bf_set_text(&result->version, chart->version);
    bf_set_text(&result->description, chart->description);
    bf_set_text(&result->unit, chart->unit);
    result->direction = chart->direction;
    if (chart->kind == BF_PAGE_CHART_OUTCOMES)
        result->kind = BF_RESULT_OUTCOMES;
    report_doubts(page, chart, result);
    add_errors(page, chart, cells, result);
    add_bar_notes(page, add_footnotes(page, tail, result), cells, result);
    add_failures(page, chart, cells);
    return bf_cell_list_store(page->reading, result, cells, error);
}
