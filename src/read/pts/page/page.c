/* The reader of an OpenBenchmarking.org or PTS result page that was saved as text. */
#include "read/pts/page/chart.h"

enum { WATERMARK_REACH = 240 };

static gboolean has_watermark(BfSpan text) {
    return bf_span_find(text, "OpenBenchmarking.org") || bf_span_find(text, "Phoronix Test Suite");
}

static gboolean detect(const BfSource *source) {
    BfSpan text = bf_source_span(source);
    for (BfSpan rest = text; (rest.start = bf_span_find(rest, "Is Better")); rest.start++) {
        BfSpan near = {rest.start - MIN(rest.start - text.start, WATERMARK_REACH), rest.start};
        BfSpan word = bf_span_take_last_word(&near);
        if ((bf_span_is(word, "More") || bf_span_is(word, "Fewer") || bf_span_is(word, "Less")) &&
            has_watermark(near))
            return !bf_span_find(near, "<text");
    }
    return bf_span_find(text, "SE +/- ") && bf_span_find(text, "Phoronix Test Suite v") &&
           bf_span_find(text, "Processor") && !bf_span_find(text, "<text");
}

static GPtrArray *read_charts(BfSavedPage *page, BfRuns *runs) {
    GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_page_chart_free);
    for (guint i = 0; i < page->places->len; i++)
        g_ptr_array_add(
            charts, bf_page_chart_find_frame(page, runs, &g_array_index(page->places, BfPlace, i)));
    /* Each chart ends where the next one's heading starts. */
    const char *end = NULL;
    for (guint i = charts->len; i-- > 0;) {
        BfPageChart *chart = charts->pdata[i];
        bf_page_chart_read_body(page, runs, chart, end ? end : chart->place.after.end);
        end = chart->start;
    }
    bf_page_divide_digits(page, runs, charts);
    return charts;
}

static gboolean read_page(BfReading *reading, GError **error) {
    g_auto(BfSavedPage) page;
    if (!bf_page_init(&page, reading, error))
        return FALSE;
    g_autoptr(BfRuns) runs = bf_page_find_runs(&page, error);
    if (!runs)
        return FALSE;
    g_autoptr(GPtrArray) charts = read_charts(&page, runs);
    for (guint i = 0; i < charts->len; i++)
        if (!bf_page_chart_store(&page, runs, charts->pdata[i], error))
            return FALSE;
    bf_report_shaped_headings(&page.shaped, reading->diagnostics);
    bf_report_summaries(&page.summaries, reading->diagnostics);

    const char *cells = bf_packed_skip(page.systems, runs->heads);
    bf_page_read_opening(&page);
    bf_page_read_details(&page);
    bf_page_read_systems(&page, runs, cells ? cells : page.systems.start);
    return TRUE;
}

const BfReader bf_reader_pts_page = {"pts-page", detect, read_page, BF_NAMES_OF_PTS};
