/* Every result of every comparison, as a heat table. */
#include "chart/heat.h"
#include "chart/labelling.h"
#include "chart/ratios.h"
#include "chart/scope.h"

#include <string.h>

static void draw(const BfChart *chart, BfCanvas *canvas) {
    if (!canvas->compact)
        bf_heat_draw_legend(chart, canvas);
    bf_heat_draw(chart, canvas);
}

static BfGrid *tabulate(const BfChart *chart) {
    return bf_heat_tabulate(chart, bf_term("chart-head-result"));
}

static const BfChartKind HEATMAP = {draw, tabulate};

static int compare_titles(gconstpointer a, gconstpointer b) {
    return strcmp(((const BfHeatRow *)a)->row.label, ((const BfHeatRow *)b)->row.label);
}

static int compare_best_first(gconstpointer a, gconstpointer b) {
    const BfHeatRow *left = a;
    const BfHeatRow *right = b;
    if (left->program_mean != right->program_mean)
        return left->program_mean < right->program_mean ? 1 : -1;
    int titles = compare_titles(a, b);
    return titles ? titles : (left->mean < right->mean) - (left->mean > right->mean);
}

/* A program's rows stay together, and the programs that gain most come first. */
static void sort_rows(GArray *array) {
    g_array_sort(array, compare_titles);
    BfHeatRow *rows = (BfHeatRow *)array->data;
    for (guint first = 0, end = 0; first < array->len;) {
        double sum = 0;
        while (end < array->len && compare_titles(&rows[first], &rows[end]) == 0)
            sum += rows[end++].mean;
        for (double mean = sum / (end - first); first < end; first++)
            rows[first].program_mean = mean;
    }
    g_array_sort(array, compare_best_first);
}

static void add_rows(BfChart *chart, const BfChartSpec *spec) {
    const BfAnalysis *analysis = chart->analysis;
    g_autofree const char **details = bf_result_details_new(chart, spec->results);
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        guint known = 0;
        double sum = 0;
        for (guint column = 0; details[i] && column < chart->comparisons->len; column++) {
            const BfComparison *comparison = chart->comparisons->pdata[column];
            if (comparison->changes[i].known) {
                known++;
                sum += bf_ratio_log(comparison->changes[i].ratio);
            }
        }
        if (known == 0)
            continue;
        BfHeatRow row = {{.label = bf_dataset_get_result(analysis->dataset, i)->title,
                          .detail = bf_mark_if_aside(chart, spec, i, details[i])},
                         .result = i,
                         .mean = sum / known};
        row.row.anchor = bf_dataset_get_result(analysis->dataset, i)->key;
        row.name = bf_row_name(chart, &row.row);
        g_array_append_val(chart->rows, row);
    }
    sort_rows(chart->rows);
}

BfChart *bf_make_heatmap(const BfAnalysis *analysis, const BfChartSpec *spec) {
    g_autoptr(BfChart) chart = bf_chart_start(&HEATMAP, analysis, spec, sizeof(BfHeatRow));
    if (chart->comparisons->len >= 2)
        add_rows(chart, spec);
    if (chart->rows->len == 0)
        return NULL;
    bf_chart_entitle(
        chart, spec, "overall_heatmap",
        bf_chart_fill(chart, "chart-heatmap-title", "systems", BF_IF(analysis->groups->len > 1)),
        bf_describe_comparisons(chart));
    bf_heat_sum_up(chart);
    bf_chart_explain(chart, "chart-heatmap-caption");
    return g_steal_pointer(&chart);
}
