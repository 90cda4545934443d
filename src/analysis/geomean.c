/* Geometric means: of each comparison, and of each run across groups. */
#include "analysis/steps.h"
#include "stats/jackknife.h"
#include "stats/ratio.h"

#include <math.h>

#define MIN_PROGRAMS_FOR_RANGE 5

static GArray *indexes_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint));
}

static gboolean is_counted(const BfAnalysis *analysis, guint result) {
    return analysis->results[result].kind == BF_ROLE_COUNTED;
}

static gboolean is_positive_in_all_runs(const BfDataset *dataset, const BfResult *result) {
    guint count = 0;
    for (guint i = 0; i < result->cells->len; i++)
        count += bf_cell_is_positive(&g_array_index(result->cells, BfCell, i));
    return count > 0 && count == dataset->runs->len;
}

void bf_score_runs(BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    g_autofree double *sums = g_new0(double, dataset->runs->len);
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        if (!is_counted(analysis, i) || !is_positive_in_all_runs(dataset, result))
            continue;
        g_array_append_val(analysis->common_results, i);
        const BfCell *cells = &g_array_index(result->cells, BfCell, 0);
        guint base = ((const BfGroup *)analysis->groups->pdata[0])->baseline;
        for (guint run = 0; run < dataset->runs->len; run++)
            sums[run] += bf_log_gain(result, &cells[base], &cells[run]);
    }
    if (analysis->common_results->len == 0)
        return;
    for (guint run = 0; run < dataset->runs->len; run++)
        sums[run] = bf_bounded_exp(sums[run] / analysis->common_results->len);
    analysis->scores = g_steal_pointer(&sums);
}

/* Divides the counted results between a mean and its omissions: in it are those with a known
 * change in every one of the comparisons. */
static void divide_results(const BfAnalysis *analysis, BfComparison *const *comparisons,
                           guint count, GArray *results, GArray *omitted) {
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        if (!is_counted(analysis, i))
            continue;
        guint known = 0;
        while (known < count && comparisons[known]->changes[i].known)
            known++;
        g_array_append_val(known == count ? results : omitted, i);
    }
}

/* `slots` has a zero for each program, and is left so. */
static void take_mean(const BfAnalysis *analysis, BfComparison *comparison, guint *slots) {
    BfGeomean *geomean = &comparison->geomean;
    guint count = geomean->results->len;
    if (count == 0)
        return;
    g_autofree BfCluster *programs = g_new0(BfCluster, count);
    guint program_count = 0;
    double sum = 0;
    for (guint i = 0; i < count; i++) {
        guint result = g_array_index(geomean->results, guint, i);
        guint *slot = &slots[analysis->results[result].program];
        if (*slot == 0)
            *slot = ++program_count;
        double gain = log(comparison->changes[result].ratio);
        programs[*slot - 1].sum += gain;
        programs[*slot - 1].count++;
        sum += gain;
    }
    for (guint i = 0; i < count; i++)
        slots[analysis->results[g_array_index(geomean->results, guint, i)].program] = 0;

    geomean->ratio = exp(sum / count);
    geomean->has_range = program_count >= MIN_PROGRAMS_FOR_RANGE;
    if (geomean->has_range) {
        double reach = bf_jackknife_reach(programs, program_count);
        geomean->low = bf_bounded_exp(sum / count - reach);
        geomean->high = bf_bounded_exp(sum / count + reach);
    }
}

static void summarise_group(const BfAnalysis *analysis, BfComparison *const *comparisons,
                            guint count, guint *slots) {
    g_autoptr(GArray) results = indexes_new();
    g_autoptr(GArray) omitted = indexes_new();
    divide_results(analysis, comparisons, count, results, omitted);
    for (guint i = 0; i < count; i++) {
        BfGeomean *geomean = &comparisons[i]->geomean;
        guint shared = 0;
        for (guint verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
            shared += comparisons[i]->verdicts[verdict];
        geomean->pairwise = 2 * results->len < shared;
        geomean->results = geomean->pairwise ? indexes_new() : g_array_ref(results);
        geomean->omitted = geomean->pairwise ? indexes_new() : g_array_ref(omitted);
        if (geomean->pairwise)
            divide_results(analysis, &comparisons[i], 1, geomean->results, geomean->omitted);
        take_mean(analysis, comparisons[i], slots);
    }
}

void bf_summarise_comparisons(BfAnalysis *analysis) {
    g_autofree guint *slots = g_new0(guint, analysis->program_count);
    guint first = 0;
    for (guint i = 0; i < analysis->groups->len; i++) {
        guint count = ((const BfGroup *)analysis->groups->pdata[i])->runs->len - 1;
        if (count > 0)
            summarise_group(analysis, (BfComparison **)analysis->comparisons->pdata + first, count,
                            slots);
        first += count;
    }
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
