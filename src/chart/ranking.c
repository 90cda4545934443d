/* Runs on one scale, over the results that all of them have: ranked, or group by group. */
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/scope.h"

static BfGrid *tabulate(const BfChart *chart) {
    return bf_plain_bars_tabulate(chart, "chart-head-run",
                                  bf_term("chart-head-relative-performance"), FALSE);
}

static const BfChartKind RANKING = {bf_plain_bars_draw, tabulate};
static const BfChartKind SYSTEMS = {bf_bars_draw, tabulate};

static void add_rows(BfChart *chart, const BfChartSpec *spec) {
    const BfAnalysis *analysis = chart->analysis;
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint run = g_array_index(analysis->shown_runs, guint, i);
        BfRunRow row = {.row.strong = analysis->runs[run].subject,
                        .run = run,
                        .name = bf_run_name(analysis, run),
                        .paint = paints[run],
                        .error = -1};
        if (bf_spec_shows_run(spec, run) && !bf_dataset_get_run(analysis->dataset, run)->apart)
            g_array_append_val(chart->rows, row);
    }
}

/* The first baseline among the rows, or else the first row. */
static const BfRunRow *find_reference(const BfChart *chart) {
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        const BfGroup *group =
            chart->analysis->groups->pdata[chart->analysis->runs[row->run].group];
        if (group->baseline == row->run)
            return row;
    }
    return bf_chart_get_run_row(chart, 0);
}

/* Sets each row's value to its geometric mean relative to a run; returns the number of results. */
static guint score_rows(BfChart *chart, const BfChartSpec *spec, guint reference) {
    g_autoptr(GArray) results = bf_spec_list_results(spec, chart->analysis);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < chart->rows->len; i++)
        g_array_append_val(runs, bf_chart_get_run_row(chart, i)->run);
    g_autoptr(GArray) means = bf_runs_means(chart->analysis, runs, reference, results);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfGeomean *mean = &g_array_index(means, BfGeomean, i);
        bf_chart_get_run_row(chart, i)->value = mean->ratio;
        bf_chart_get_run_row(chart, i)->results = mean->results->len;
    }
    return bf_chart_get_run_row(chart, 0)->results;
}

/* NULL unless two runs share a result. `reference` is the row that scores 1. */
static BfChart *start(const BfChartKind *kind, const BfAnalysis *analysis, const BfChartSpec *spec,
                      BfRunRow *reference) {
    g_autoptr(BfChart) chart = bf_chart_start(kind, analysis, spec, sizeof(BfRunRow));
    add_rows(chart, spec);
    if (chart->rows->len < 2 || score_rows(chart, spec, find_reference(chart)->run) == 0)
        return NULL;
    *reference = *find_reference(chart);
    /* The text measures a field from its leader, and a review from the subject's rival. */
    for (guint i = 0; spec->ranked && !bf_analysis_has_subject(analysis) && i < chart->rows->len;
         i++)
        if (bf_chart_get_run_row(chart, i)->value > reference->value)
            *reference = *bf_chart_get_run_row(chart, i);
    if (reference->run != find_reference(chart)->run)
        score_rows(chart, spec, reference->run);
    bf_chart_note_aside(chart, spec);
    return g_steal_pointer(&chart);
}

static const char *describe_scale(BfChart *chart, const BfRunRow *reference, const char *name) {
    return bf_chart_fill(chart, "chart-ranking-scale", BF_COUNT("count", reference->results), "run",
                         name);
}

static BfNumberText format_times(double score) {
    if (score < 1e-5)
        return bf_format_change(score);
    int decimals = bf_printed_decimals(bf_printed_exact(score), 2);
    BfNumberText text = bf_format_grouped(score, MAX(decimals, 2));
    g_strlcat(text.text, "×", sizeof text.text);
    return text;
}

BfChart *bf_make_systems(const BfAnalysis *analysis, const BfChartSpec *spec) {
    BfRunRow reference;
    BfChart *chart = analysis->groups->len > 1 ? start(&SYSTEMS, analysis, spec, &reference) : NULL;
    if (!chart)
        return NULL;
    const BfGroup *previous = NULL;
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        const BfGroup *group = analysis->groups->pdata[analysis->runs[row->run].group];
        row->row.heading = group != previous ? group->name : NULL;
        row->row.label = bf_analysis_get_variant(analysis, row->run);
        row->value_text = format_times(row->value);
        previous = group;
    }
    bf_chart_entitle(chart, spec, "overall_systems", bf_term("chart-systems-title"),
                     describe_scale(chart, &reference, reference.name));
    chart->measure = bf_term("chart-systems-measure");
    bf_plain_bars_sum_up(chart);
    return chart;
}

/* Percentages, unless some score would take too many digits or none. */
static void format_scores(BfChart *chart) {
    gboolean near = bf_chart_get_run_row(chart, 0)->value < 10 &&
                    bf_chart_get_run_row(chart, chart->rows->len - 1)->value >= 0.01;
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        row->value_text = near ? bf_format_grouped(row->value * 100, 1) : format_times(row->value);
        g_strlcat(row->value_text.text, near ? "%" : "", sizeof row->value_text.text);
    }
}

BfChart *bf_ranking_start(const BfChartKind *kind, const BfAnalysis *analysis,
                          const BfChartSpec *spec, const char **scale) {
    BfRunRow reference;
    BfChart *chart = start(kind, analysis, spec, &reference);
    if (!chart)
        return NULL;
    g_array_sort(chart->rows, bf_run_rows_compare_falling);
    bf_run_rows_label_briefly(chart);
    format_scores(chart);
    const char *label = NULL;
    for (guint i = 0; i < chart->rows->len; i++)
        if (bf_chart_get_run_row(chart, i)->run == reference.run)
            label = bf_row_name(chart, &bf_chart_get_run_row(chart, i)->row);
    *scale = describe_scale(chart, &reference, label);
    return chart;
}

BfChart *bf_make_ranking(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const char *scale = NULL;
    BfChart *chart = bf_ranking_start(&RANKING, analysis, spec, &scale);
    if (!chart)
        return NULL;
    bf_chart_entitle(chart, spec, "overall_ranking", bf_term("chart-ranking-title"), scale);
    bf_plain_bars_sum_up(chart);
    return chart;
}
