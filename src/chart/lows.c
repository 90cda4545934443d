/* Frame times as frame rates: each run's average beside its 1% and 0.1% lows. */
#include "analysis/frames.h"
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/scope.h"

static BfGrid *tabulate(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("ttn");
    bf_grid_add_heads(grid, "chart-head-run", "chart-head-frames", "chart-head-fps", NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, bf_run_name(chart->analysis, row->run), row->row.label,
                        row->value_text.text, NULL);
    }
    return grid;
}

static const BfChartKind LOWS = {bf_plain_bars_draw, tabulate};

static void add_rates(BfChart *chart, guint run, BfPaint paint, BfFrameRates rates) {
    const double values[] = {rates.average, rates.low_percent, rates.low_permille};
    const char *name = bf_run_name(chart->analysis, run);
    for (guint i = 0; i < G_N_ELEMENTS(values) && values[i] > 0; i++) {
        const char *label = bf_term_at("chart-lows-labels", i);
        BfRunRow row = {.row = {.label = label,
                                .heading = i == 0 ? name : NULL,
                                .strong = chart->analysis->runs[run].subject},
                        .run = run,
                        .name = bf_chart_print(chart, "%s (%s)", name, label),
                        .paint = paint,
                        .value = values[i],
                        .value_text = bf_format_grouped(values[i], 1),
                        .error = -1};
        g_array_append_val(chart->rows, row);
    }
}

BfChart *bf_make_lows(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, spec->result);
    if (!bf_has_frame_rates(result))
        return NULL;
    g_autoptr(BfChart) chart = bf_chart_start(&LOWS, analysis, spec, sizeof(BfRunRow));
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    gboolean brief = FALSE;
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint run = g_array_index(analysis->shown_runs, guint, i);
        BfFrameRates rates;
        if (!bf_spec_shows_run(spec, run))
            continue;
        if (bf_frame_rates(result, bf_result_get_cell(result, run), &rates)) {
            add_rates(chart, run, paints[run], rates);
            brief |= rates.low_permille == 0;
        } else {
            g_ptr_array_add(lacking, (gpointer)bf_run_name(analysis, run));
        }
    }
    if (chart->rows->len == 0)
        return NULL;
    g_autofree char *options = bf_labels_word(result->labels, " · ");
    bf_chart_entitle(
        chart, spec, bf_chart_print(chart, "%s_lows", result->key),
        bf_chart_fill(chart, "chart-lows-title", "test", bf_result_title(chart, result)), options);
    chart->measure =
        bf_chart_fill(chart, "chart-more-is-better", "unit", bf_term("chart-head-fps"));
    bf_chart_note(chart, "chart-lows-definition");
    if (brief)
        bf_chart_note(chart, "chart-lows-brief");
    g_autofree char *list = bf_fill_list(lacking);
    if (lacking->len > 0)
        bf_chart_note(chart, "chart-lows-lacking", "runs", list);
    bf_plain_bars_sum_up(chart);
    return g_steal_pointer(&chart);
}
