/* Geometric means: of each comparison, and of any choice of runs and results. */
#include "analysis/stages.h"
#include "model/units.h"
#include "stats/jackknife.h"
#include "stats/ratio.h"

#include <math.h>

#define MIN_PROGRAMS_FOR_RANGE 5

static guint count_listed(const BfAnalysis *analysis, const GArray *results) {
    return results ? results->len : analysis->dataset->results->len;
}

static guint get_listed(const GArray *results, guint i) {
    return results ? g_array_index(results, guint, i) : i;
}

/* BF_KIND_UNSTATED for a result that enters no mean. */
static BfKind counted_kind(const BfAnalysis *analysis, guint result) {
    return analysis->results[result].kind == BF_ROLE_COUNTED
               ? bf_result_get_kind(bf_dataset_get_result(analysis->dataset, result))
               : BF_KIND_UNSTATED;
}

BfKind bf_leading_kind(const BfAnalysis *analysis, const GArray *results) {
    guint counts[BF_KIND_COUNT] = {0};
    for (guint i = 0; i < count_listed(analysis, results); i++)
        counts[counted_kind(analysis, get_listed(results, i))]++;
    return bf_kind_leading(counts);
}

static BfChange measure(const BfAnalysis *analysis, guint index, guint baseline, guint run) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    return bf_measure_change(analysis, result, bf_result_get_cell(result, baseline),
                             bf_result_get_cell(result, run));
}

/* A mean without its numbers: the listed results of a kind, divided by whether each of the runs
 * has a ratio to the baseline. */
static BfGeomean choose_results(const BfAnalysis *analysis, const GArray *results, BfKind kind,
                                guint baseline, const guint *runs, guint run_count) {
    BfGeomean mean = {
        .kind = kind, .results = bf_index_array_new(), .omitted = bf_index_array_new()};
    for (guint i = 0; kind != BF_KIND_UNSTATED && i < count_listed(analysis, results); i++) {
        guint result = get_listed(results, i);
        if (counted_kind(analysis, result) != kind)
            continue;
        guint known = 0;
        while (known < run_count && measure(analysis, result, baseline, runs[known]).known)
            known++;
        g_array_append_val(known == run_count ? mean.results : mean.omitted, result);
    }
    return mean;
}

static BfGeomean share_results(const BfGeomean *mean) {
    return (BfGeomean){.kind = mean->kind,
                       .results = g_array_ref(mean->results),
                       .omitted = g_array_ref(mean->omitted)};
}

static BfGeomean take_mean(const BfAnalysis *analysis, BfGeomean mean, guint baseline, guint run) {
    guint count = mean.results->len;
    if (count == 0)
        return mean;
    g_autofree guint *slots = g_new0(guint, analysis->program_count);
    g_autofree BfCluster *programs = g_new0(BfCluster, count);
    guint program_count = 0;
    double sum = 0;
    for (guint i = 0; i < count; i++) {
        guint result = g_array_index(mean.results, guint, i);
        guint *slot = &slots[analysis->results[result].program];
        if (*slot == 0)
            *slot = ++program_count;
        double gain = log(measure(analysis, result, baseline, run).ratio);
        programs[*slot - 1].sum += gain;
        programs[*slot - 1].count++;
        sum += gain;
    }
    mean.ratio = exp(sum / count);
    mean.has_range = program_count >= MIN_PROGRAMS_FOR_RANGE;
    if (mean.has_range) {
        double reach = bf_jackknife_reach(programs, program_count);
        mean.low = bf_bounded_exp(sum / count - reach);
        mean.high = bf_bounded_exp(sum / count + reach);
    }
    return mean;
}

static BfGeomean choose_for_group(const BfAnalysis *analysis, guint index, const GArray *results,
                                  BfKind kind) {
    const BfGroup *group = analysis->groups->pdata[index];
    return choose_results(analysis, results, kind, group->baseline,
                          &g_array_index(group->runs, guint, 0), group->runs->len);
}

/* `common` is the group's choice, which gives way if it has under half of what the pair shares. */
static BfGeomean mean_in_group(const BfAnalysis *analysis, const BfComparison *comparison,
                               const GArray *results, const BfGeomean *common) {
    guint shared = common->results->len;
    for (guint i = 0; i < common->omitted->len; i++)
        shared += comparison->changes[g_array_index(common->omitted, guint, i)].known;
    gboolean pairwise = 2 * common->results->len < shared;
    BfGeomean mean = pairwise ? choose_results(analysis, results, common->kind,
                                               comparison->baseline, &comparison->candidate, 1)
                              : share_results(common);
    mean.pairwise = pairwise;
    return take_mean(analysis, mean, comparison->baseline, comparison->candidate);
}

void bf_summarise_comparisons(BfAnalysis *analysis) {
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++) {
        g_auto(BfGeomean) common = {0};
        guint group = 0;
        for (guint i = 0; i < analysis->comparisons->len; i++) {
            BfComparison *comparison = analysis->comparisons->pdata[i];
            if (!common.results || comparison->group != group) {
                group = comparison->group;
                bf_geomean_clear(&common);
                common = choose_for_group(analysis, group, NULL, kind);
            }
            comparison->means[kind] = mean_in_group(analysis, comparison, NULL, &common);
            if (kind == analysis->headline_kind)
                comparison->geomean = comparison->means[kind];
        }
    }
}

BfGeomean bf_comparison_mean(const BfAnalysis *analysis, const BfComparison *comparison,
                             const GArray *results) {
    g_auto(BfGeomean) common =
        choose_for_group(analysis, comparison->group, results, bf_leading_kind(analysis, results));
    return mean_in_group(analysis, comparison, results, &common);
}

static GArray *keep_topic(const BfAnalysis *analysis, const GArray *results, guint topic) {
    GArray *kept = bf_index_array_new();
    for (guint i = 0; i < results->len; i++)
        if (analysis->results[g_array_index(results, guint, i)].topic == topic)
            g_array_append_val(kept, g_array_index(results, guint, i));
    return kept;
}

BfGeomean bf_comparison_topic_mean(const BfAnalysis *analysis, const BfComparison *comparison,
                                   guint topic) {
    const BfGeomean *whole = &comparison->geomean;
    BfGeomean part = {.kind = whole->kind,
                      .results = keep_topic(analysis, whole->results, topic),
                      .omitted = keep_topic(analysis, whole->omitted, topic),
                      .pairwise = whole->pairwise};
    return take_mean(analysis, part, comparison->baseline, comparison->candidate);
}

BfGeomean bf_pair_mean(const BfAnalysis *analysis, guint baseline, guint candidate,
                       const GArray *results) {
    BfKind kind = bf_leading_kind(analysis, results);
    return take_mean(analysis, choose_results(analysis, results, kind, baseline, &candidate, 1),
                     baseline, candidate);
}

GArray *bf_runs_means(const BfAnalysis *analysis, const GArray *runs, guint baseline,
                      const GArray *results) {
    runs = runs ? runs : analysis->shown_runs;
    g_auto(BfGeomean) common = choose_results(analysis, results, bf_leading_kind(analysis, results),
                                              baseline, (const guint *)runs->data, runs->len);
    GArray *means = g_array_sized_new(FALSE, FALSE, sizeof(BfGeomean), runs->len);
    g_array_set_clear_func(means, (GDestroyNotify)bf_geomean_clear);
    for (guint i = 0; i < runs->len; i++) {
        BfGeomean mean =
            take_mean(analysis, share_results(&common), baseline, g_array_index(runs, guint, i));
        g_array_append_val(means, mean);
    }
    return means;
}

void bf_geomean_clear(BfGeomean *mean) {
    g_clear_pointer(&mean->results, g_array_unref);
    g_clear_pointer(&mean->omitted, g_array_unref);
}

gboolean bf_geomean_without(const BfComparison *comparison, const guint *results, guint count,
                            double *ratio) {
    g_autoptr(GHashTable) left_out = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(left_out, GUINT_TO_POINTER(results[i]));
    double sum = 0;
    guint remaining = 0;
    for (guint i = 0; i < comparison->geomean.results->len; i++) {
        guint result = g_array_index(comparison->geomean.results, guint, i);
        if (g_hash_table_contains(left_out, GUINT_TO_POINTER(result)))
            continue;
        sum += log(comparison->changes[result].ratio);
        remaining++;
    }
    if (remaining)
        *ratio = exp(sum / remaining);
    return remaining > 0;
}
