/* Geometric means: each candidate against its baseline, and all runs on one scale. */
#include "base/text.h"
#include "chart/names.h"
#include "chart/ratios.h"
#include "chart/result.h"

#define MAX_NAMED_OMISSIONS 4

static void draw_geomean(const BfChart *chart, BfCanvas *canvas) {
    bf_ratios_draw(chart->rows, canvas, canvas->narrow ? 18 : 28);
}

static BfGrid *tabulate_geomean(const BfChart *chart) {
    gboolean ranged = FALSE;
    for (guint i = 0; i < chart->rows->len; i++)
        ranged |= g_array_index(chart->rows, BfRatioRow, i).has_range;
    BfGrid *grid = bf_grid_new(ranged ? "tnnn" : "tnn");
    bf_grid_add_row(grid, "Run", "Performance", "Results", ranged ? "Sensitivity range" : NULL,
                    NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRatioRow *row = &g_array_index(chart->rows, BfRatioRow, i);
        g_autofree char *range = ranged ? bf_ratio_describe_range(row) : NULL;
        bf_grid_add_row(grid, row->name, row->row.tag.text.text,
                        bf_format_grouped(row->results, 0).text, range, NULL);
    }
    return grid;
}

static const BfChartKind GEOMEAN = {draw_geomean, tabulate_geomean};

/* `left_out` has a flag for each result. FALSE if the comparison has no mean. */
static gboolean fill_mean(BfRatioRow *row, const BfComparison *comparison, const GArray *without,
                          const guchar *left_out) {
    const BfGeomean *mean = &comparison->geomean;
    for (guint i = 0; i < mean->results->len; i++)
        row->results += !left_out[g_array_index(mean->results, guint, i)];
    if (row->results == 0)
        return FALSE;
    if (without && row->results < mean->results->len)
        return bf_geomean_without(comparison, (const guint *)without->data, without->len,
                                  &row->ratio);
    row->ratio = mean->ratio;
    /* A chart in which only some means had a range would suggest that the others are exact. */
    row->has_range = mean->has_range && !without;
    row->low = mean->low;
    row->high = mean->high;
    return TRUE;
}

static void add_mean_rows(BfChart *chart, const GArray *without) {
    const BfAnalysis *analysis = chart->analysis;
    gboolean one_candidate = bf_common_candidate(analysis) != NULL;
    gboolean one_baseline = bf_common_baseline(analysis) != NULL;
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    g_autofree guchar *left_out = g_malloc0(analysis->dataset->results->len + 1);
    for (guint i = 0; without && i < without->len; i++)
        left_out[g_array_index(without, guint, i)] = TRUE;
    const BfGroup *previous = NULL;
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        const BfGroup *group = analysis->groups->pdata[comparison->group];
        BfRatioRow row = {.paint = paints[comparison->candidate],
                          .name = bf_run_name(analysis, comparison->candidate)};
        if (!fill_mean(&row, comparison, without, left_out)) {
            bf_chart_add_note(
                chart,
                bf_chart_print(chart, "%s has no result to compare with its baseline.", row.name));
            continue;
        }
        gboolean by_system = one_candidate && one_baseline && *group->name;
        row.row.label =
            by_system ? group->name : bf_analysis_get_variant(analysis, comparison->candidate);
        if (!by_system && *group->name && group != previous)
            row.row.heading =
                one_baseline ? group->name
                             : bf_chart_print(chart, "%s, against %s", group->name,
                                              bf_analysis_get_variant(analysis, group->baseline));
        row.row.tag = (BfTag){
            .text = bf_format_change(row.ratio),
            .strong = TRUE,
            .word = bf_chart_print(chart, "%u result%s", row.results, bf_plural(row.results))};
        if (comparison->geomean.pairwise)
            bf_chart_add_note(
                chart,
                bf_chart_print(chart, "%s: over the results that it shares with its baseline.",
                               row.name));
        g_array_append_val(chart->rows, row);
        previous = group;
    }
}

static void name_omissions(BfChart *chart, const GArray *without) {
    const BfDataset *dataset = chart->analysis->dataset;
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < without->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, g_array_index(without, guint, i));
        g_string_append_printf(keys, "%s ", result->key);
        if (i < MAX_NAMED_OMISSIONS)
            g_ptr_array_add(labels, bf_result_label(result));
    }
    if (without->len > MAX_NAMED_OMISSIONS)
        g_ptr_array_add(labels, g_strdup_printf("%u more", without->len - MAX_NAMED_OMISSIONS));
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, labels, "and");
    g_autofree char *slug = bf_slug(keys->str);
    chart->name = bf_chart_print(chart, "overall_geomean_without-%s", slug);
    chart->title = bf_chart_print(chart, "Geometric mean, with %u result%s left out", without->len,
                                  bf_plural(without->len));
    chart->subtitle = bf_chart_print(chart, "%s, without %s", chart->subtitle, list->str);
}

static void describe_geomean(BfChart *chart) {
    const BfRatioRow *lowest = &g_array_index(chart->rows, BfRatioRow, 0);
    const BfRatioRow *highest = lowest;
    gboolean ranged = FALSE;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRatioRow *row = &g_array_index(chart->rows, BfRatioRow, i);
        lowest = row->ratio < lowest->ratio ? row : lowest;
        highest = row->ratio > highest->ratio ? row : highest;
        ranged |= row->has_range;
    }
    chart->alt = lowest == highest
                     ? bf_chart_print(chart, "%s. %s: %s.", chart->title, chart->subtitle,
                                      lowest->row.tag.text.text)
                     : bf_chart_print(chart, "%s. %s: from %s for %s to %s for %s.", chart->title,
                                      chart->subtitle, lowest->row.tag.text.text, lowest->name,
                                      highest->row.tag.text.text, highest->name);
    bf_chart_explain(chart, "Right is better, on a logarithmic scale.");
    if (ranged)
        bf_chart_add_note(chart, "Whiskers: how far the mean depends on the choice of programs. "
                                 "They are not confidence intervals.");
    if (bf_ratios_overflow(chart->rows))
        bf_chart_add_note(chart, "An arrow marks a mean beyond the scale.");
}

BfChart *bf_chart_new_geomean(const BfAnalysis *analysis, const GArray *without) {
    g_autoptr(BfChart) chart = bf_chart_new(&GEOMEAN, analysis, sizeof(BfRatioRow));
    if (without && without->len == 0)
        without = NULL;
    add_mean_rows(chart, without);
    if (chart->rows->len == 0)
        return NULL;
    chart->name = "overall_geomean";
    chart->title = "Geometric mean of the results";
    chart->subtitle = bf_describe_comparisons(chart);
    if (without)
        name_omissions(chart, without);
    describe_geomean(chart);
    return g_steal_pointer(&chart);
}

static BfGrid *tabulate_systems(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("tn");
    bf_grid_add_row(grid, "Run", "Relative performance", NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, bf_run_name(chart->analysis, row->run), row->value_text.text, NULL);
    }
    return grid;
}

static const BfChartKind SYSTEMS = {bf_bars_draw, tabulate_systems};

static void add_score_rows(BfChart *chart) {
    const BfAnalysis *analysis = chart->analysis;
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    for (guint g = 0; g < analysis->groups->len; g++) {
        const BfGroup *group = analysis->groups->pdata[g];
        for (guint i = 0; i < group->runs->len; i++) {
            guint run = g_array_index(group->runs, guint, i);
            double score = analysis->scores[run];
            int decimals = bf_printed_decimals(bf_printed_exact(score), 2);
            BfRunRow row = {.row = {.heading = i == 0 ? group->name : NULL,
                                    .label = bf_analysis_get_variant(analysis, run)},
                            .run = run,
                            .paint = paints[run],
                            .value = score,
                            .error = -1,
                            .value_text = bf_format_grouped(score, MAX(decimals, 2))};
            g_strlcat(row.value_text.text, "×", sizeof row.value_text.text);
            g_array_append_val(chart->rows, row);
        }
    }
}

BfChart *bf_chart_new_systems(const BfAnalysis *analysis) {
    if (analysis->groups->len < 2 || !analysis->scores)
        return NULL;
    BfChart *chart = bf_chart_new(&SYSTEMS, analysis, sizeof(BfRunRow));
    add_score_rows(chart);
    guint count = analysis->common_results->len;
    const char *reference =
        bf_run_name(analysis, ((const BfGroup *)analysis->groups->pdata[0])->baseline);
    chart->name = "overall_systems";
    chart->title = "All systems on one scale";
    chart->subtitle = bf_chart_print(
        chart, "Geometric mean of the %u result%s that every run has, relative to %s", count,
        bf_plural(count), reference);
    chart->measure = "Relative performance, more is better →";
    const BfRunRow *lowest = bf_chart_get_run_row(chart, 0);
    const BfRunRow *highest = lowest;
    for (guint i = 1; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        lowest = row->value < lowest->value ? row : lowest;
        highest = row->value > highest->value ? row : highest;
    }
    chart->alt =
        bf_chart_print(chart, "%s. %s: from %s for %s to %s for %s.", chart->title, chart->subtitle,
                       lowest->value_text.text, bf_run_name(analysis, lowest->run),
                       highest->value_text.text, bf_run_name(analysis, highest->run));
    return chart;
}
