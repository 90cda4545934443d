/* The shortcodes that stand for charts, tables and lists. */
#include "article/shortcodes/call.h"
#include "story/survey.h"

static gboolean expand_chart(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_shown(call);
    const BfAnalysis *analysis = NULL;
    gboolean added = results && bf_call_divide(call, results, &analysis);
    for (guint i = 0; added && i < results->len; i++)
        added = bf_call_add_chart_of(call, analysis,
                                     (BfChartSpec){.result = bf_index_at(results, i)}, "a run");
    return added;
}

/* A result that has gained a value since the text was written gets its chart. */
static gboolean expand_failures(const BfCall *call) {
    g_autoptr(GArray) results = bf_call_find_shown(call);
    g_autoptr(GArray) failed = bf_indexes_new();
    for (guint i = 0; results && i < results->len; i++) {
        guint result = bf_index_at(results, i);
        if (bf_failed_throughout(bf_dataset_get_result(call->subject->dataset, result)))
            bf_indexes_add(failed, result);
        else
            bf_builder_add_result(call->builder, call->blocks, result);
    }
    if (failed->len > 0)
        bf_add_failures(call->builder, call->blocks, failed);
    return results != NULL;
}

/* A baseline may have run too few of the tests to be ranked. */
static BfChartSpec specify_contest(const BfStory *story) {
    guint group = story->analysis->runs[bf_index_at(story->field, 0)].group;
    return bf_indexes_have(story->field, bf_subject_get_group(story->subject, group)->baseline)
               ? (BfChartSpec){.type = BF_CHART_GEOMEAN, .results = story->basis}
               : (BfChartSpec){.type = BF_CHART_RANKING,
                               .results = story->basis,
                               .runs = story->field,
                               .ranked = TRUE};
}

static gboolean expand_geomean(const BfCall *call) {
    g_autoptr(GArray) without = bf_call_find_results(call, "without");
    if (!without)
        return FALSE;
    BfChartSpec spec = {.type = BF_CHART_GEOMEAN};
    if (!bf_call_find_chosen(call, &spec.results))
        return FALSE;
    if (call->builder->told && without->len == 0 && !spec.results) {
        const BfStory *story = bf_builder_get_story(call->builder);
        spec = story->field->len > 0 ? specify_contest(story) : spec;
        spec.name = "overall_geomean";
        spec.ranged = TRUE;
    } else if (without->len > 0) {
        spec.aside = without;
    }
    return bf_call_add_chart(call, &spec, "two runs that share a result with a direction");
}

static gboolean expand_changes(const BfCall *call) {
    const char *text = bf_call_get(call, "limit");
    guint64 limit = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &limit, NULL))
        return bf_call_fail(call, "limit must be a whole number above zero, not \"%s\"", text);
    g_autoptr(GArray) comparisons = bf_call_find_comparisons(call);
    if (!comparisons)
        return FALSE;
    guint before = call->blocks->len;
    for (guint i = 0; i < comparisons->len; i++) {
        BfChartSpec spec = {.type = BF_CHART_CHANGES,
                            .comparison = bf_index_at(comparisons, i),
                            .limit = (guint)limit,
                            .title = bf_call_get(call, "title")};
        BfChart *chart = bf_builder_make_chart(call->builder, call->subject->analysis, spec);
        if (chart)
            bf_builder_add_chart(call->builder, call->blocks, chart);
    }
    return call->blocks->len > before ||
           bf_call_fail(call, "\"changes\" has nothing to show: it needs a run that shares a "
                              "result with its baseline");
}

static gboolean expand_heatmap(const BfCall *call) {
    return bf_call_add_chart(call, &(BfChartSpec){.type = BF_CHART_HEATMAP}, "two comparisons");
}

static gboolean expand_verdicts(const BfCall *call) {
    return bf_call_add_chart(call, &(BfChartSpec){.type = BF_CHART_VERDICTS},
                             "a comparison with standard errors");
}

static gboolean expand_findings(const BfCall *call) {
    int level = bf_call_choose(call, "level", "note warning error");
    if (level >= 0)
        bf_add_findings(call->builder, call->blocks, level);
    return level >= 0;
}

static gboolean expand_plain(const BfCall *call) {
    static const struct {
        const char *name;
        void (*add)(BfBuilder *builder, GPtrArray *blocks);
    } parts[] = {{"systems", bf_add_systems},         {"results", bf_add_results_table},
                 {"description", bf_add_description}, {"exclusions", bf_add_exclusions},
                 {"details", bf_add_details},         {"source", bf_add_source},
                 {"omitted", bf_add_omitted},         {"specs", bf_add_specs}};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (g_str_equal(parts[i].name, call->shortcode->name))
            parts[i].add(call->builder, call->blocks);
    }
    return TRUE;
}

const BfShortcodeKind bf_block_shortcodes[] = {
    {"chart", expand_chart, 1, G_MAXUINT, "program skip per order " BF_CHART_OPTIONS},
    {"failures", expand_failures, 1, G_MAXUINT, "program skip"},
    {"geomean", expand_geomean, 0, G_MAXUINT, "program skip topic without " BF_CHART_OPTIONS},
    {"changes", expand_changes, 0, 0, "run group except limit title"},
    {"heatmap", expand_heatmap, 0, 0, BF_CHART_OPTIONS},
    {"verdicts", expand_verdicts, 0, 0, BF_CHART_OPTIONS},
    {"findings", expand_findings, 0, 0, "level"},
    {"systems", expand_plain, 0, 0, ""},
    {"specs", expand_plain, 0, 0, ""},
    {"results", expand_plain, 0, 0, ""},
    {"description", expand_plain, 0, 0, ""},
    {"exclusions", expand_plain, 0, 0, ""},
    {"omitted", expand_plain, 0, 0, ""},
    {"details", expand_plain, 0, 0, ""},
    {"source", expand_plain, 0, 0, ""},
    {0},
};
