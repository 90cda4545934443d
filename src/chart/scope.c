#include "chart/scope.h"

#define MAX_NAMED_ASIDE 4

static gboolean holds(const GArray *indexes, guint index) {
    for (guint i = 0; indexes && i < indexes->len; i++)
        if (g_array_index(indexes, guint, i) == index)
            return TRUE;
    return FALSE;
}

gboolean bf_spec_shows_run(const BfChartSpec *spec, guint run) {
    return !spec->runs || holds(spec->runs, run);
}

gboolean bf_spec_sets_aside(const BfChartSpec *spec, guint result) {
    return holds(spec->aside, result);
}

GArray *bf_spec_list_results(const BfChartSpec *spec, const BfAnalysis *analysis) {
    GArray *results = g_array_new(FALSE, FALSE, sizeof(guint));
    guint count = spec->results ? spec->results->len : analysis->dataset->results->len;
    for (guint i = 0; i < count; i++) {
        guint result = spec->results ? g_array_index(spec->results, guint, i) : i;
        if ((spec->results || analysis->results[i].kind == BF_ROLE_COUNTED) &&
            !bf_spec_sets_aside(spec, result))
            g_array_append_val(results, result);
    }
    return results;
}

BfGeomean bf_spec_take_mean(const BfChartSpec *spec, const BfAnalysis *analysis,
                            const BfComparison *comparison) {
    /* Setting results aside must not bring in those that the whole mean omits. */
    BfChartSpec whole = *spec;
    whole.results = spec->results ? spec->results : comparison->geomean.results;
    g_autoptr(GArray) results = bf_spec_list_results(&whole, analysis);
    if (spec->results)
        return bf_comparison_mean(analysis, comparison, results);
    BfGeomean mean = bf_pair_mean(analysis, comparison->baseline, comparison->candidate, results);
    mean.pairwise = comparison->geomean.pairwise;
    return mean;
}

double bf_chart_to_percent(const BfChart *chart, double ratio) {
    return (chart->cost ? 1 - ratio : ratio - 1) * 100;
}

BfNumberText bf_chart_format_ratio(const BfChart *chart, double ratio) {
    if (!chart->cost)
        return bf_format_change(ratio);
    BfNumberText text = bf_format_grouped(bf_chart_to_percent(chart, ratio), 1);
    g_strlcat(text.text, "%", sizeof text.text);
    return text;
}

/* The result's label or, if all of its program's counted results are set aside, the program's.
 * NULL if an earlier one stands for it. */
static char *name_aside(const BfChartSpec *spec, const BfAnalysis *analysis, guint place) {
    guint result = g_array_index(spec->aside, guint, place);
    guint program = analysis->results[result].program;
    guint count = 0;
    gboolean whole = TRUE;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        if (analysis->results[i].program != program)
            continue;
        count += holds(spec->aside, i);
        whole &= holds(spec->aside, i) || analysis->results[i].kind != BF_ROLE_COUNTED;
    }
    const BfResult *source = bf_dataset_get_result(analysis->dataset, result);
    if (!whole || count == 1)
        return bf_result_label(source);
    for (guint i = 0; i < place; i++)
        if (analysis->results[g_array_index(spec->aside, guint, i)].program == program)
            return NULL;
    return bf_fill("chart-aside-program", "program", source->title, "count", bf_digits(count).text);
}

const char *bf_spec_name_aside(const BfChartSpec *spec, BfChart *chart) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; spec->aside && i < spec->aside->len; i++) {
        char *label = name_aside(spec, chart->analysis, i);
        if (label)
            g_ptr_array_add(labels, label);
    }
    if (labels->len > MAX_NAMED_ASIDE) {
        char *rest = bf_fill("list-rest", "count", bf_digits(labels->len - MAX_NAMED_ASIDE).text);
        g_ptr_array_set_size(labels, MAX_NAMED_ASIDE);
        g_ptr_array_add(labels, rest);
    }
    return labels->len > 0 ? bf_keep(chart->strings, bf_fill_list(labels)) : NULL;
}

void bf_chart_note_aside(BfChart *chart, const BfChartSpec *spec) {
    const char *names = bf_spec_name_aside(spec, chart);
    if (names)
        chart->aside = bf_chart_fill(chart, "chart-aside-note", "names", names);
}

const char *bf_mark_if_aside(BfChart *chart, const BfChartSpec *spec, guint result,
                             const char *detail) {
    return bf_spec_sets_aside(spec, result)
               ? bf_chart_fill(chart, "chart-aside-mark", "name", detail)
               : detail;
}
