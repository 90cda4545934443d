#include "analysis/analysis.h"

#include "analysis/stages.h"
#include "model/units.h"

static void group_free(gpointer data) {
    BfGroup *group = data;
    g_free(group->name);
    g_array_unref(group->runs);
    g_free(group);
}

static void comparison_free(gpointer data) {
    BfComparison *comparison = data;
    g_free(comparison->changes);
    for (guint kind = 0; kind < BF_KIND_COUNT; kind++)
        bf_geomean_clear(&comparison->means[kind]);
    g_free(comparison);
}

/* As far as the results alone decide it. */
static BfAnalysis *begin(const BfDataset *dataset, const BfSelection *selection,
                         const GPtrArray *subjects) {
    BfAnalysis *analysis = g_new(BfAnalysis, 1);
    *analysis = (BfAnalysis){
        .dataset = dataset,
        .margin = bf_selection_get_margin(selection),
        .by_median = selection->by_median,
        .order = selection->order,
        .runs = g_new0(BfRunRole, dataset->runs->len),
        .results = g_new0(BfResultRole, dataset->results->len),
        .comparisons = g_ptr_array_new_with_free_func(comparison_free),
        .troubles = bf_diagnostics_new(),
        .result_indexes = g_hash_table_new(g_str_hash, g_str_equal),
    };
    for (guint i = 0; i < dataset->results->len; i++)
        g_hash_table_insert(analysis->result_indexes, bf_dataset_get_result(dataset, i)->key,
                            GUINT_TO_POINTER(i + 1));
    bf_assign_result_roles(analysis);
    bf_assign_topics(analysis, selection, subjects);
    return analysis;
}

/* Once the runs have their groups, baselines and order. */
static void conclude(BfAnalysis *analysis) {
    bf_compare_runs(analysis);
    bf_summarise_comparisons(analysis);
    bf_find_sweeps(analysis);
}

BfAnalysis *bf_analysis_new(const BfDataset *dataset, const BfSelection *selection,
                            GError **error) {
    g_autoptr(BfAnalysis) analysis = begin(dataset, selection, dataset->results);
    analysis->groups = g_ptr_array_new_with_free_func(group_free);
    analysis->variants = g_ptr_array_new_with_free_func(g_free);
    analysis->shown_runs = bf_index_array_new();
    bf_find_groups(analysis);
    if (!bf_choose_baselines(analysis, selection, error) ||
        !bf_emphasise_runs(analysis, selection, error))
        return NULL;
    bf_order_runs(analysis, selection);
    conclude(analysis);
    if (!bf_derive(analysis, selection, BF_PER_WATT, error) ||
        !bf_derive(analysis, selection, BF_PER_PRICE, error))
        return NULL;
    return g_steal_pointer(&analysis);
}

BfAnalysis *bf_analysis_new_like(const BfAnalysis *model, const BfDataset *dataset,
                                 const BfSelection *selection, const GPtrArray *subjects) {
    BfAnalysis *analysis = begin(dataset, selection, subjects);
    analysis->groups = g_ptr_array_ref(model->groups);
    analysis->variants = g_ptr_array_ref(model->variants);
    analysis->shown_runs = g_array_ref(model->shown_runs);
    analysis->two_factor = model->two_factor;
    analysis->chained = model->chained;
    analysis->baseline_variant = model->baseline_variant;
    for (guint run = 0; run < dataset->runs->len; run++)
        analysis->runs[run] = model->runs[run];
    conclude(analysis);
    return analysis;
}

void bf_analysis_free(BfAnalysis *analysis) {
    if (!analysis)
        return;
    for (guint i = 0; i < BF_DIVISOR_COUNT; i++)
        bf_derived_free(analysis->derived[i]);
    g_ptr_array_unref(analysis->groups);
    g_ptr_array_unref(analysis->variants);
    g_ptr_array_unref(analysis->comparisons);
    g_ptr_array_unref(analysis->topics);
    g_ptr_array_unref(analysis->troubles);
    g_array_unref(analysis->shown_runs);
    g_hash_table_unref(analysis->result_indexes);
    g_free(analysis->runs);
    g_free(analysis->results);
    g_clear_pointer(&analysis->sweeps, g_ptr_array_unref);
    g_free(analysis->sweep_of);
    g_free(analysis);
}

const BfChange *bf_analysis_get_change(const BfAnalysis *analysis, guint result, guint run) {
    int index = analysis->runs[run].comparison;
    if (index < 0)
        return NULL;
    const BfComparison *comparison = analysis->comparisons->pdata[index];
    return comparison->changes[result].known ? &comparison->changes[result] : NULL;
}

int bf_analysis_find_result(const BfAnalysis *analysis, const char *key) {
    return GPOINTER_TO_INT(g_hash_table_lookup(analysis->result_indexes, key)) - 1;
}

gboolean bf_analysis_is_headline(const BfAnalysis *analysis, guint result) {
    return analysis->results[result].kind == BF_ROLE_COUNTED &&
           bf_result_get_kind(bf_dataset_get_result(analysis->dataset, result)) ==
               analysis->headline_kind;
}

const char *bf_analysis_get_variant(const BfAnalysis *analysis, guint run) {
    return analysis->variants->pdata[analysis->runs[run].variant];
}

guint bf_analysis_count_verdict(const BfAnalysis *analysis, BfVerdict verdict) {
    guint count = 0;
    for (guint i = 0; i < analysis->comparisons->len; i++)
        count += ((const BfComparison *)analysis->comparisons->pdata[i])->verdicts[verdict];
    return count;
}

const char *bf_verdict_name(BfVerdict verdict) {
    static const char *const names[] = {"untested", "better", "worse", "same", "inconclusive"};
    return names[verdict];
}
