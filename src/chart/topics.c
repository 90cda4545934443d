/* Geometric means by kind of work: a heat table, or bars where there is one comparison. */
#include "chart/heat.h"
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/scope.h"
#include "stats/blend.h"

static BfGrid *tabulate_table(const BfChart *chart) {
    return bf_heat_tabulate(chart, bf_term("chart-head-counted-topic"));
}

static BfGrid *tabulate_bars(const BfChart *chart) {
    return bf_plain_bars_tabulate(
        chart, "chart-head-topic",
        bf_term(chart->cost ? "chart-head-cost" : "chart-head-performance"), TRUE);
}

static const BfChartKind TABLE = {bf_heat_draw, tabulate_table};
static const BfChartKind BARS = {bf_plain_bars_draw, tabulate_bars};

static BfRow make_label(BfChart *chart, const BfChartTopic *topic, guint fewest, guint most) {
    return (BfRow){.label = bf_chart_keep(chart, topic->heading),
                   .detail = fewest < most ? bf_chart_print(chart, "(%u–%u)", fewest, most)
                                           : bf_chart_print(chart, "(%u)", most),
                   .anchor = topic->anchor ? bf_chart_keep(chart, topic->anchor) : NULL};
}

typedef struct {
    BfBlend mean;
    gboolean moves; /* one of its results clearly does, or is untested */
} Part;

static gboolean *flag_counted(const BfChartSpec *spec, const BfAnalysis *analysis,
                              const BfComparison *comparison) {
    gboolean *counted = g_new0(gboolean, analysis->dataset->results->len + 1);
    g_auto(BfGeomean) whole = bf_spec_take_mean(spec, analysis, comparison);
    for (guint i = 0; i < whole.results->len; i++)
        counted[g_array_index(whole.results, guint, i)] = TRUE;
    return counted;
}

/* For each of the chart's comparisons, a Part for each topic. The caller frees them. */
static Part *take_parts(const BfChart *chart, const BfChartSpec *spec) {
    Part *parts = g_new0(Part, (gsize)spec->topic_count * chart->comparisons->len);
    for (guint c = 0; c < chart->comparisons->len; c++) {
        const BfComparison *comparison = chart->comparisons->pdata[c];
        g_autofree gboolean *counted = flag_counted(spec, chart->analysis, comparison);
        for (guint t = 0; t < spec->topic_count; t++) {
            Part *part = &parts[c * spec->topic_count + t];
            for (guint i = 0; i < spec->topics[t].results->len; i++) {
                guint result = g_array_index(spec->topics[t].results, guint, i);
                const BfChange *change = &comparison->changes[result];
                part->moves |= counted[result] && change->verdict != BF_VERDICT_SAME &&
                               change->verdict != BF_VERDICT_INCONCLUSIVE;
                if (counted[result])
                    bf_blend_add(&part->mean, change->ratio, bf_change_spread(change));
            }
        }
    }
    return parts;
}

static void add_table_rows(BfChart *chart, const BfChartSpec *spec) {
    guint columns = chart->comparisons->len;
    g_autofree Part *parts = take_parts(chart, spec);
    BfChange *means = chart->data =
        bf_chart_copy(chart, NULL, sizeof *means * spec->topic_count * columns);
    for (guint t = 0; t < spec->topic_count; t++, means += columns) {
        guint fewest = G_MAXUINT;
        guint most = 0;
        for (guint c = 0; c < columns; c++) {
            BfBlend mean = parts[c * spec->topic_count + t].mean;
            means[c] = (BfChange){.known = mean.count > 0,
                                  .ratio = bf_blend_ratio(mean),
                                  .verdict = bf_blend_is_clear(mean) &&
                                                     parts[c * spec->topic_count + t].moves
                                                 ? BF_VERDICT_UNTESTED
                                                 : BF_VERDICT_INCONCLUSIVE};
            fewest = mean.count > 0 ? MIN(fewest, mean.count) : fewest;
            most = MAX(most, mean.count);
        }
        if (most == 0)
            continue;
        BfHeatRow row = {make_label(chart, &spec->topics[t], fewest, most), .means = means};
        row.name = bf_chart_print(chart, "%s %s", row.row.label, row.row.detail);
        g_array_append_val(chart->rows, row);
    }
}

static void add_bars(BfChart *chart, const BfChartSpec *spec) {
    const BfComparison *comparison = chart->comparisons->pdata[0];
    g_autofree Part *parts = take_parts(chart, spec);
    g_autofree BfPaint *paints = bf_run_paints_new(chart->analysis);
    for (guint t = 0; t < spec->topic_count; t++) {
        BfBlend mean = parts[t].mean;
        if (mean.count == 0)
            continue;
        BfRow label = make_label(chart, &spec->topics[t], mean.count, mean.count);
        BfRunRow bar = bf_plain_bar_of_ratio(chart, label.label, bf_blend_ratio(mean), mean.count);
        bar.row = label;
        bar.paint = paints[comparison->candidate];
        g_array_append_val(chart->rows, bar);
    }
}

BfChart *bf_make_topics(const BfAnalysis *analysis, const BfChartSpec *spec) {
    g_autoptr(BfChart) chart = bf_chart_start(&TABLE, analysis, spec, sizeof(BfHeatRow));
    if (chart->comparisons->len == 1) {
        bf_chart_free(chart);
        chart = bf_chart_start(&BARS, analysis, spec, sizeof(BfRunRow));
        add_bars(chart, spec);
    } else if (chart->comparisons->len > 1) {
        add_table_rows(chart, spec);
    }
    if (chart->rows->len == 0)
        return NULL;
    bf_chart_entitle(chart, spec, "overall_topics", bf_term("chart-topics-title"),
                     bf_chart_fill(chart, "chart-topics-subtitle", "comparison",
                                   bf_describe_comparisons(chart)));
    if (chart->kind == &BARS)
        bf_plain_bars_sum_up(chart);
    else
        bf_heat_sum_up(chart);
    if (chart->kind == &TABLE && analysis->has_errors)
        bf_chart_note(chart, "chart-topics-grey");
    bf_chart_note_aside(chart, spec);
    return g_steal_pointer(&chart);
}
