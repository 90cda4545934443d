/* Runs ranked by speed per watt or per price, and by the watts or the price alone. */
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/scope.h"

#include <math.h>

/* The chosen runs (guint) that have a figure. A chart, if one is given, names the others. */
static GArray *list_figured(BfChart *chart, const BfChartSpec *spec, const BfAnalysis *analysis) {
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint run = g_array_index(analysis->shown_runs, guint, i);
        if (!bf_spec_shows_run(spec, run) || bf_dataset_get_run(analysis->dataset, run)->apart)
            continue;
        if (analysis->derived[spec->divisor]->figures[run] > 0)
            g_array_append_val(runs, run);
        else
            g_ptr_array_add(names, (gpointer)bf_run_name(analysis, run));
    }
    g_autofree char *list = bf_fill_list(names);
    if (chart && names->len > 0)
        bf_chart_note(chart, "chart-unfigured", "watts", BF_IF(spec->divisor == BF_PER_WATT),
                      "runs", list);
    return runs;
}

void bf_chart_note_unfigured(BfChart *chart, const BfChartSpec *spec) {
    g_array_unref(list_figured(chart, spec, chart->analysis));
}

static BfGrid *tabulate_merit(const BfChart *chart) {
    return bf_plain_bars_tabulate(chart, "chart-head-run", chart->x_name, FALSE);
}

static const BfChartKind MERIT = {bf_plain_bars_draw, tabulate_merit};

BfChart *bf_make_merit(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const BfDerived *derived = analysis->derived[spec->divisor];
    if (!derived)
        return NULL;
    g_autoptr(GArray) chosen = bf_spec_list_results(spec, analysis);
    g_autoptr(GArray) results = bf_derived_find_all(derived, chosen);
    g_autoptr(GArray) runs = list_figured(NULL, spec, analysis);
    const char *scale = NULL;
    BfChart *chart = bf_ranking_start(&MERIT, derived->analysis,
                                      &(BfChartSpec){.results = results, .runs = runs}, &scale);
    if (!chart)
        return NULL;
    chart->analysis = analysis;
    bf_chart_note_unfigured(chart, spec);
    bf_chart_note_aside(chart, spec);
    gboolean watts = spec->divisor == BF_PER_WATT;
    chart->x_name = bf_term(watts ? "chart-per-watt" : "chart-per-price");
    chart->measure = bf_chart_fill(chart, "chart-more-is-better", "unit", chart->x_name);
    bf_chart_entitle(chart, spec,
                     bf_chart_print(chart, "overall_%s", bf_divisor_name(spec->divisor)),
                     bf_term(watts ? "chart-per-watt-title" : "chart-per-price-title"), scale);
    bf_plain_bars_sum_up(chart);
    return chart;
}

static int compare_rising(gconstpointer a, gconstpointer b) {
    return bf_run_rows_compare_falling(b, a);
}

BfChart *bf_make_divisor(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const BfDerived *derived = analysis->derived[spec->divisor];
    if (!derived)
        return NULL;
    g_autoptr(BfChart) chart = bf_chart_start(&MERIT, analysis, spec, sizeof(BfRunRow));
    g_autoptr(GArray) runs = list_figured(chart, spec, analysis);
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    for (guint i = 0; i < runs->len; i++) {
        guint run = g_array_index(runs, guint, i);
        BfRunRow row = {.row.strong = analysis->runs[run].subject,
                        .run = run,
                        .name = bf_run_name(analysis, run),
                        .paint = paints[run],
                        .value = derived->figures[run],
                        .value_text = bf_derived_format(derived, run),
                        .error = -1};
        g_array_append_val(chart->rows, row);
    }
    if (runs->len == 0)
        return NULL;
    g_array_sort(chart->rows, compare_rising);
    bf_run_rows_label_briefly(chart);
    gboolean watts = spec->divisor == BF_PER_WATT;
    chart->x_name = bf_term(watts ? "check-power" : "check-price");
    chart->measure = bf_chart_fill(chart, "chart-less-is-better");
    bf_chart_entitle(chart, spec, watts ? "overall_watts" : "overall_prices",
                     bf_term(watts ? "chart-power-title" : "chart-price-title"),
                     watts ? bf_chart_fill(chart, "chart-power-subtitle", "metric", derived->basis)
                           : "");
    bf_plain_bars_sum_up(chart);
    return g_steal_pointer(&chart);
}
