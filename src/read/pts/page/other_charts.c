#include "read/pts/page/other_charts.h"

#include "read/pts/page/readings.h"

#include <string.h>

enum { HEADING_REACH = 128 };

/* A key has one decimal, so its figures can lie this far above a short axis. */
#define KEY_ROUNDING 0.05

static BfPrinted parse(const char *start, const char *end) {
    return bf_printed_parse(start, end - start);
}

static gboolean take_figure(const BfSavedPage *page, BfSpan *text, const char *label,
                            BfPrinted *figure) {
    const char *start = bf_packed_skip(*text, label);
    if (!start)
        return FALSE;
    const char *digits = start + (start < text->end && *start == '-');
    text->start = bf_page_chart_find_figures(page, (BfSpan){digits, text->end}).end;
    *figure = parse(start, text->start);
    return figure->known;
}

const char *bf_page_chart_read_boxes(const BfSavedPage *page, const BfPageChart *chart,
                                     GArray *cells) {
    BfSpan text = chart->tail;
    gboolean whole = chart->order_sure;
    for (guint i = 0; i < chart->bars->len && whole; i++) {
        BfCell cell = {.run = g_array_index(chart->bars, BfPageBar, i).run,
                       .position = bf_page_position(page, text.start)};
        whole = take_figure(page, &text, "Min:", &cell.min) &&
                take_figure(page, &text, "/ Avg:", &cell.value) &&
                take_figure(page, &text, "/ Max:", &cell.max);
        g_array_append_val(cells, cell);
    }
    if (!whole || bf_packed_skip(text, "Min:"))
        g_array_set_size(cells, 0);
    return text.start;
}

static gboolean starts_next_line(BfSavedPage *page, const BfLexicon *names, BfSpan text) {
    BfMatch matches[BF_MOST_MATCHES];
    return bf_span_is_empty(text) || bf_packed_skip(text, "Min Avg Max") ||
           bf_lexicon_match(names, page, text, 0, matches) > 0;
}

/* Counts the readings of three rising numbers with equal decimals, and keeps the last. */
static guint read_line_figures(BfSavedPage *page, const BfLexicon *names, double axis, BfSpan text,
                               BfCell *cell, const char **end) {
    BfPrefix lows[BF_MOST_PREFIXES], means[BF_MOST_PREFIXES], highs[BF_MOST_PREFIXES];
    guint readings = 0;
    for (guint a = bf_find_prefixes(page, text, axis, lows); a-- > 0;) {
        BfSpan second = {lows[a].end, text.end};
        for (guint b = bf_find_prefixes(page, second, axis, means); b-- > 0;) {
            BfSpan third = {means[b].end, text.end};
            if (means[b].decimals != lows[a].decimals || means[b].value < lows[a].value ||
                !bf_page_spend(page, BF_MOST_PREFIXES))
                continue;
            for (guint c = bf_find_prefixes(page, third, axis, highs); c-- > 0;) {
                if (highs[c].decimals != lows[a].decimals || highs[c].value < means[b].value ||
                    !starts_next_line(page, names, (BfSpan){highs[c].end, text.end}))
                    continue;
                cell->min = parse(text.start, second.start);
                cell->value = parse(second.start, third.start);
                cell->max = parse(third.start, *end = highs[c].end);
                readings++;
            }
        }
    }
    return readings;
}

void bf_page_chart_read_line_key(BfSavedPage *page, const BfRuns *runs, const BfPageChart *chart,
                                 GArray *cells) {
    const BfLexicon *names = chart->kind == BF_PAGE_CHART_TREND ? runs->lefts : runs->whole;
    BfSpan text = {chart->key, chart->place.before.end};
    while (!bf_span_is_empty(text)) {
        const char *heads_end = bf_packed_skip(text, "Min Avg Max");
        if (heads_end) {
            text.start = heads_end;
            continue;
        }
        BfMatch matches[BF_MOST_MATCHES];
        BfCell cell = {.position = bf_page_position(page, text.start)};
        guint readings = 0;
        for (guint i = bf_lexicon_match(names, page, text, 0, matches); i-- > 0;) {
            guint found = read_line_figures(page, names, chart->axis + KEY_ROUNDING,
                                            (BfSpan){matches[i].end, text.end}, &cell, &text.start);
            cell.run = found ? matches[i].number : cell.run;
            readings += found;
        }
        if (readings != 1 || cells->len == runs->names->len || page->budget <= 0) {
            g_array_set_size(cells, 0);
            return;
        }
        g_array_append_val(cells, cell);
    }
}

static gboolean ends_chart(const BfSavedPage *page, BfSpan rest) {
    return bf_span_is_empty(rest) ||
           (bf_packed_skip(rest, "1.") && bf_page_gap(page, rest.start + 2));
}

static gboolean starts_outcome(BfSpan text) {
    return bf_packed_skip(text, "PASS") || bf_packed_skip(text, "FAIL");
}

const char *bf_page_chart_read_outcomes(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                                        GArray *cells) {
    BfSpan text = chart->tail;
    guint count = 0;
    for (; starts_outcome(text); text.start += strlen("PASS"))
        count++;
    g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(guint));
    const char *end = NULL;
    for (guint i = 0; i < HEADING_REACH && text.start < text.end && !end; i++, text.start++)
        if (bf_page_can_break(page, text.start))
            end = bf_lexicon_read(runs->whole, page, text, ends_chart, named);
    if (!end || named->len != count)
        return text.end;
    g_free(chart->unit);
    chart->unit =
        bf_page_copy(page, (BfSpan){chart->tail.start + count * strlen("PASS"), text.start - 1});
    for (guint i = 0; i < count; i++) {
        const char *outcome = chart->tail.start + i * strlen("PASS");
        BfCell cell = {.run = g_array_index(named, guint, i),
                       .kind = BF_CELL_OUTCOME,
                       .text = g_strndup(outcome, strlen("PASS")),
                       .position = bf_page_position(page, outcome)};
        g_array_append_val(cells, cell);
    }
    return end;
}
