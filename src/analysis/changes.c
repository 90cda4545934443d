/* Each result of each candidate against its baseline. */
#include "analysis/steps.h"
#include "stats/discovery.h"
#include "stats/ratio.h"

#include <math.h>

#define DISCOVERY_RATE 0.05

double bf_log_gain(const BfResult *result, const BfCell *base, const BfCell *cell) {
    return result->direction == BF_DIRECTION_LOWER
               ? bf_log_ratio(cell->value.value, base->value.value)
               : bf_log_ratio(base->value.value, cell->value.value);
}

static void add_comparisons(BfAnalysis *analysis) {
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint run = g_array_index(analysis->shown_runs, guint, i);
        BfRunRole *role = &analysis->runs[run];
        const BfGroup *group = analysis->groups->pdata[role->group];
        if (run == group->baseline)
            continue;
        BfComparison *comparison = g_new(BfComparison, 1);
        *comparison = (BfComparison){
            .group = role->group,
            .baseline = group->baseline,
            .candidate = run,
            .changes = g_new0(BfChange, analysis->dataset->results->len),
        };
        role->comparison = (int)analysis->comparisons->len;
        g_ptr_array_add(analysis->comparisons, comparison);
    }
}

static gboolean is_testable(const BfCell *cell) {
    return cell->kind == BF_CELL_VALUE && cell->se.known && cell->n >= 2;
}

static BfEstimate estimate_of(const BfCell *cell) {
    return (BfEstimate){cell->value.value, cell->value.step, cell->se.value, cell->se.step,
                        cell->n};
}

/* A tested change leaves here as "same" or "inconclusive": only q can make it better or worse. */
static BfChange measure(const BfAnalysis *analysis, guint index, const BfCell *base,
                        const BfCell *cell) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    if (!bf_cell_is_positive(base) || !bf_cell_is_positive(cell))
        return (BfChange){0};
    double gain = bf_log_gain(result, base, cell);
    if (fabs(gain) > BF_MAX_LOG_RATIO)
        return (BfChange){0};
    BfChange change = {.known = TRUE, .ratio = exp(gain)};
    BfRoleKind role = analysis->results[index].kind;
    if ((role != BF_ROLE_COUNTED && role != BF_ROLE_DUPLICATE) || !is_testable(base) ||
        !is_testable(cell))
        return change;

    BfRatioTest test = bf_ratio_test(gain, estimate_of(base), estimate_of(cell), analysis->margin);
    change.low = test.low;
    change.high = test.high;
    change.p = test.p;
    change.verdict = test.within_margin ? BF_VERDICT_SAME : BF_VERDICT_INCONCLUSIVE;
    return change;
}

typedef struct {
    BfComparison *comparison;
    guint result;
} Place;

/* Adds the place of every known change, and the p-values of the family that q is taken over. */
static void measure_result(BfAnalysis *analysis, guint index, GArray *places, GArray *family) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (analysis->runs[cell->run].comparison < 0)
            continue;
        Place place = {analysis->comparisons->pdata[analysis->runs[cell->run].comparison], index};
        const BfCell *base = bf_result_get_cell(result, place.comparison->baseline);
        BfChange change = measure(analysis, index, base, cell);
        if (!change.known)
            continue;
        place.comparison->changes[index] = change;
        g_array_append_val(places, place);
        if (change.verdict != BF_VERDICT_UNTESTED &&
            analysis->results[index].kind == BF_ROLE_COUNTED)
            g_array_append_val(family, change.p);
    }
}

void bf_compare_runs(BfAnalysis *analysis) {
    add_comparisons(analysis);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        measure_result(analysis, i, places, family);

    double *p = (double *)(void *)family->data;
    g_autofree double *q = g_new(double, family->len);
    bf_discovery_adjust(p, q, family->len);
    for (guint i = 0; i < places->len; i++) {
        Place place = g_array_index(places, Place, i);
        BfChange *change = &place.comparison->changes[place.result];
        if (change->verdict != BF_VERDICT_UNTESTED) {
            change->q = bf_discovery_lookup(p, q, family->len, change->p);
            if (change->q <= DISCOVERY_RATE)
                change->verdict = change->ratio > 1 ? BF_VERDICT_BETTER : BF_VERDICT_WORSE;
        }
        if (analysis->results[place.result].kind == BF_ROLE_COUNTED)
            place.comparison->verdicts[change->verdict]++;
    }
}
