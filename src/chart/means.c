/* Each candidate's geometric mean against its baseline: plain, or with its range. */
#include "base/text.h"
#include "chart/labelling.h"
#include "chart/ratios.h"
#include "chart/result.h"
#include "chart/scope.h"

static void draw_geomean(const BfChart *chart, BfCanvas *canvas) {
    bf_ratios_draw(chart->rows, canvas, canvas->narrow ? 18 : 28);
}

static BfGrid *tabulate_geomean(const BfChart *chart) {
    gboolean ranged = FALSE;
    for (guint i = 0; i < chart->rows->len; i++)
        ranged |= g_array_index(chart->rows, BfRatioRow, i).has_range;
    BfGrid *grid = bf_grid_new(ranged ? "tnnn" : "tnn");
    bf_grid_add_heads(grid, "chart-head-run", "chart-head-performance", "chart-head-results",
                      ranged ? "chart-head-sensitivity-range" : NULL, NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRatioRow *row = &g_array_index(chart->rows, BfRatioRow, i);
        g_autofree char *range = ranged ? bf_ratio_describe_range(row) : NULL;
        bf_grid_add_row(grid, row->name, row->row.tag.text.text,
                        bf_format_grouped(row->results, 0).text, range, NULL);
    }
    return grid;
}

static const BfChartKind GEOMEAN = {draw_geomean, tabulate_geomean};

static void label_row(BfChart *chart, BfRow *row, const BfComparison *comparison,
                      gboolean starts_group) {
    const BfAnalysis *analysis = chart->analysis;
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    gboolean one_baseline = bf_common_baseline(chart) != NULL;
    gboolean by_system = bf_common_candidate(chart) && one_baseline && *group->name;
    row->label = by_system ? group->name : bf_analysis_get_variant(analysis, comparison->candidate);
    row->strong = !by_system && analysis->runs[comparison->candidate].subject;
    if (!by_system && *group->name && starts_group)
        row->heading =
            one_baseline
                ? group->name
                : bf_chart_fill(chart, "chart-system-against", "system", group->name, "baseline",
                                bf_analysis_get_variant(analysis, comparison->baseline));
}

/* BfRatioRow items, which the caller frees. */
static GArray *list_means(BfChart *chart, const BfChartSpec *spec) {
    const BfAnalysis *analysis = chart->analysis;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(BfRatioRow));
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    const BfComparison *previous = NULL;
    for (guint i = 0; i < chart->comparisons->len; i++) {
        const BfComparison *comparison = chart->comparisons->pdata[i];
        g_auto(BfGeomean) mean = bf_spec_take_mean(spec, analysis, comparison);
        /* An author's own choice of results is no mix of programs to be unsure of. */
        gboolean whole = !spec->results && (spec->ranged || !(spec->aside && spec->aside->len > 0));
        BfRatioRow row = {.ratio = mean.ratio,
                          .has_range = whole && mean.has_range,
                          .low = mean.low,
                          .high = mean.high,
                          .paint = paints[comparison->candidate],
                          .name = bf_run_name(analysis, comparison->candidate),
                          .results = mean.results->len};
        if (mean.results->len == 0 || mean.pairwise)
            bf_chart_note(chart,
                          mean.results->len == 0 ? "chart-mean-lacking" : "chart-mean-pairwise",
                          "run", row.name);
        if (mean.results->len == 0)
            continue;
        label_row(chart, &row.row, comparison, !previous || previous->group != comparison->group);
        row.row.tag = (BfTag){
            .text = bf_format_change(row.ratio),
            .strong = TRUE,
            .word = bf_chart_fill(chart, "chart-result-count", BF_COUNT("count", row.results))};
        g_array_append_val(rows, row);
        previous = comparison;
    }
    return rows;
}

static void entitle_geomean(BfChart *chart, const BfChartSpec *spec) {
    const char *subtitle = bf_describe_comparisons(chart);
    const char *aside = bf_spec_name_aside(spec, chart);
    if (!aside) {
        bf_chart_entitle(chart, spec, "overall_geomean", bf_term("chart-geomean-title"), subtitle);
        return;
    }
    g_autoptr(GString) keys = g_string_new(NULL);
    guint count = spec->aside->len;
    for (guint i = 0; i < count; i++)
        g_string_append_printf(
            keys, "%s ",
            bf_dataset_get_result(chart->analysis->dataset, g_array_index(spec->aside, guint, i))
                ->key);
    g_autofree char *slug = bf_slug(keys->str);
    bf_chart_entitle(chart, spec, bf_chart_print(chart, "overall_geomean_without-%s", slug),
                     bf_chart_fill(chart, "chart-geomean-without-title", BF_COUNT("count", count)),
                     bf_chart_fill(chart, "chart-geomean-without-subtitle", "comparison", subtitle,
                                   "names", aside));
    if (spec->subtitle)
        bf_chart_note_aside(chart, spec);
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
    bf_chart_sum_up(chart,
                    lowest == highest
                        ? lowest->row.tag.text.text
                        : bf_chart_fill(chart, "chart-ends", "low", lowest->row.tag.text.text,
                                        "low_run", lowest->name, "high", highest->row.tag.text.text,
                                        "high_run", highest->name));
    bf_chart_explain(chart, "chart-geomean-caption");
    if (ranged)
        bf_chart_note(chart, "chart-geomean-whiskers");
    if (bf_ratios_overflow(chart->rows))
        bf_chart_note(chart, "chart-geomean-arrow");
}

BfChart *bf_make_geomean(const BfAnalysis *analysis, const BfChartSpec *spec) {
    g_autoptr(BfChart) chart = bf_chart_start(&GEOMEAN, analysis, spec, sizeof(BfRatioRow));
    g_autoptr(GArray) means = list_means(chart, spec);
    if (means->len == 0)
        return NULL;
    g_array_append_vals(chart->rows, means->data, means->len);
    entitle_geomean(chart, spec);
    describe_geomean(chart);
    return g_steal_pointer(&chart);
}

static BfGrid *tabulate_headline(const BfChart *chart) {
    return bf_plain_bars_tabulate(
        chart, "chart-head-run",
        bf_term(chart->cost ? "chart-head-cost" : "chart-head-performance"), TRUE);
}

static const BfChartKind HEADLINE = {bf_plain_bars_draw, tabulate_headline};

BfChart *bf_make_headline(const BfAnalysis *analysis, const BfChartSpec *spec) {
    g_autoptr(BfChart) chart = bf_chart_start(&HEADLINE, analysis, spec, sizeof(BfRunRow));
    g_autoptr(GArray) means = list_means(chart, spec);
    if (means->len == 0)
        return NULL;
    const BfRatioRow *rows = (const BfRatioRow *)means->data;
    gboolean one_count = TRUE;
    for (guint i = 0; i < means->len; i++)
        one_count &= rows[i].results == rows[0].results;
    for (guint i = 0; i < means->len; i++) {
        BfRunRow bar = bf_plain_bar_of_ratio(chart, rows[i].name, rows[i].ratio, rows[i].results);
        bar.row = rows[i].row;
        bar.row.tag = (BfTag){.word = one_count ? NULL : rows[i].row.tag.word};
        bar.paint = rows[i].paint;
        g_array_append_val(chart->rows, bar);
    }
    if (spec->ranked && !rows[0].row.heading)
        g_array_sort(chart->rows, bf_run_rows_compare_falling);
    bf_chart_entitle(chart, spec, "overall_headline",
                     bf_term(chart->cost ? "chart-headline-cost-title" : "chart-headline-title"),
                     bf_chart_fill(chart, "chart-headline-subtitle", "comparison",
                                   bf_describe_comparisons(chart), "results",
                                   one_count ? rows[0].row.tag.word : ""));
    bf_plain_bars_sum_up(chart);
    bf_chart_note_aside(chart, spec);
    return g_steal_pointer(&chart);
}
