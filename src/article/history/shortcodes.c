/* The blocks that only a history has. */
#include "article/history/history.h"
#include "article/shortcodes/call.h"

static BfWriter *get_writer(const BfCall *call) {
    if (call->subject->dataset->axis)
        return bf_builder_get_writer(call->builder);
    bf_call_fail(call, "\"%s\" is for a history; put \"story: history\" in the front matter",
                 call->shortcode->name);
    return NULL;
}

/* One test has no index, and stands for the article itself. */
static gboolean expand_index(const BfCall *call) {
    BfWriter *writer = get_writer(call);
    BfChart *chart = writer ? bf_history_chart_index(writer) : NULL;
    if (chart) {
        bf_builder_add_chart(call->builder, call->blocks, chart);
        call->builder->document->headline =
            ((BfBlock *)call->blocks->pdata[call->blocks->len - 1])->chart;
    }
    return writer != NULL;
}

/* The phrase is the table's name, then its headings, with "|" between. */
static BfTable *add_table(const BfCall *call, BfWriter *writer, const char *phrase,
                          guint first_number, guint last_number) {
    g_auto(GStrv) words = g_strsplit(bf_words(writer, phrase, NULL), "|", -1);
    guint columns = last_number + 2;
    guint given = g_strv_length(words);
    BfTable *table = bf_blocks_add_table(call->blocks, columns, given ? g_strstrip(words[0]) : "");
    table->header_rows = 1;
    bf_table_add_row(table);
    for (guint i = 0; i < columns; i++)
        bf_table_add_cell(table, i + 1 < given ? g_strstrip(words[i + 1]) : "")->align =
            i >= first_number && i <= last_number ? BF_ALIGN_RIGHT : BF_ALIGN_LEFT;
    return table;
}

static BfTableCell *add_number(BfTable *table, const char *text) {
    BfTableCell *cell = bf_table_add_cell(table, text);
    cell->numeric = TRUE;
    cell->align = BF_ALIGN_RIGHT;
    return cell;
}

static void add_test(const BfCall *call, BfTable *table, const BfSeries *series) {
    g_autofree char *label = bf_series_label(series);
    bf_builder_link_result(call->builder, bf_table_add_cell(table, NULL)->spans, label,
                           series->result->key);
}

static void add_levels(BfTable *table, const BfStep *step, gboolean moved) {
    g_autofree char *before = bf_series_value(step->series, step->before);
    g_autofree char *after = bf_series_value(step->series, step->after);
    /* Without a step there is one level, and a second figure would pass for a second reading. */
    add_number(table, moved ? before : "–");
    add_number(table, after);
    bf_spans_add(add_number(table, NULL)->spans,
                 moved && step->verdict == BF_VERDICT_WORSE ? BF_BOLD : BF_PLAIN,
                 moved && step->ratio > 0 ? bf_format_change(step->ratio).text : "–");
}

/* Losses, then gains, each with the largest first; then what has no step. */
static int by_standing(gconstpointer a, gconstpointer b) {
    BfStep left = bf_series_net_step(*(BfSeries *const *)a);
    BfStep right = bf_series_net_step(*(BfSeries *const *)b);
    int order = (right.series->steps->len > 0) - (left.series->steps->len > 0);
    if (order || left.series->steps->len == 0)
        return order;
    order = (right.verdict == BF_VERDICT_WORSE) - (left.verdict == BF_VERDICT_WORSE);
    return order ? order
                 : (bf_step_size(&left) < bf_step_size(&right)) -
                       (bf_step_size(&left) > bf_step_size(&right));
}

static gboolean expand_levels(const BfCall *call) {
    BfWriter *writer = get_writer(call);
    if (!writer)
        return FALSE;
    const BfHistory *history = writer->story->history;
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, history->series, NULL, NULL);
    g_ptr_array_sort(sorted, by_standing);
    BfTable *table = add_table(call, writer, "history-table-levels", 1, 4);
    for (guint i = 0; i < sorted->len; i++) {
        const BfSeries *series = sorted->pdata[i];
        guint count = series->steps->len;
        BfStep net = bf_series_net_step(series);
        gboolean retired = bf_series_is_retired(series);
        guint point =
            count && !retired ? bf_series_step(series, count - 1)->last : series->count - 1;
        g_autofree char *place = bf_history_place(history, bf_series_run(history, series, point));
        bf_table_add_row(table);
        add_test(call, table, series);
        add_levels(table, &net, count > 0);
        add_number(table,
                   series->noise > 0
                       ? bf_text(writer, "±%s%%", bf_format_grouped(100 * series->noise, 1).text)
                       : "–");
        bf_table_add_cell(table, retired ? bf_words(writer, "history-retired", "place", place, NULL)
                                 : count ? place
                                         : bf_words(writer, "history-no-step", NULL))
            ->numeric = !retired;
    }
    return TRUE;
}

static void add_event(const BfCall *call, BfWriter *writer, BfTable *table, const BfEvent *event) {
    const BfHistory *history = writer->story->history;
    const BfRun *from = bf_track_run(history, event->track, event->from);
    const BfRun *to = bf_track_run(history, event->track, event->to);
    g_autofree char *start = bf_history_place(history, from);
    g_autofree char *end = bf_history_place(history, to);
    g_autofree char *commits = bf_commit_range(from, to);
    g_autofree char *url = bf_commit_range_url(history->dataset, from, to);
    gboolean drift = bf_step_is_drift(event->steps->pdata[0]);
    for (guint i = 0; i < (event->wide ? 1 : event->steps->len); i++) {
        const BfStep *step = event->steps->pdata[i];
        bf_table_add_row(table);
        bf_table_add_cell(table, drift ? bf_text(writer, "%s –\n%s", start, end) : end)->numeric =
            TRUE;
        if (event->wide) {
            bf_table_add_cell(
                table, bf_finish(writer, bf_words(writer, "history-tests", "count",
                                                  bf_text(writer, "%u", event->steps->len), "total",
                                                  bf_text(writer, "%u", event->measured), "track",
                                                  bf_verbatim(writer, event->track->name), NULL)))
                ->column_span = 3;
            add_number(table, bf_event_mean(event) > 0 ? bf_format_change(bf_event_mean(event)).text
                                                       : "–");
        } else {
            add_test(call, table, step->series);
            add_levels(table, step, TRUE);
        }
        GPtrArray *spans = bf_table_add_cell(table, NULL)->spans;
        bf_spans_add(spans, (BfStyledText){.link = url}, commits ? commits : "");
        for (guint k = 0; k < event->swaps->len; k++) {
            const BfSwap *swap = &g_array_index(event->swaps, BfSwap, k);
            bf_spans_printf(spans, BF_PLAIN, "%s%s: %s → %s", commits || k ? "\n" : "", swap->name,
                            swap->before, swap->after);
        }
    }
}

static gboolean expand_steps(const BfCall *call) {
    BfWriter *writer = get_writer(call);
    const GPtrArray *events = writer ? writer->story->history->events : NULL;
    BfTable *table =
        events && events->len ? add_table(call, writer, "history-table-steps", 2, 4) : NULL;
    for (guint i = 0; table && i < events->len; i++)
        add_event(call, writer, table, events->pdata[i]);
    return writer != NULL;
}

/* Each panel stands for its test's own chart, which keeps its anchor and file. */
static gboolean expand_panels(const BfCall *call) {
    BfWriter *writer = get_writer(call);
    g_autoptr(GArray) results = writer ? bf_call_find_shown(call) : NULL;
    BfChart *chart = results && results->len > 1 ? bf_history_chart_tests(writer, results) : NULL;
    GPtrArray *blocks = call->blocks;
    if (chart) {
        bf_builder_add_chart(call->builder, blocks, chart);
        blocks = ((BfBlock *)blocks->pdata[blocks->len - 1])->children;
    }
    for (guint i = 0; results && i < results->len; i++)
        bf_builder_add_result(call->builder, blocks, bf_index_at(results, i));
    return results != NULL;
}

const BfShortcodeKind bf_history_shortcodes[] = {
    {"history-index", expand_index, 0, 0, ""},
    {"history-levels", expand_levels, 0, 0, ""},
    {"history-panels", expand_panels, 1, G_MAXUINT, "program skip"},
    {"history-steps", expand_steps, 0, 0, ""},
    {0},
};
