/* Each result of each candidate against its baseline. */
#include "analysis/stages.h"
#include "stats/discovery.h"
#include "stats/order.h"
#include "stats/rank.h"

#include <math.h>

#define DISCOVERY_RATE 0.05
#define LIKELY_LEVEL 0.05
#define MIN_SAMPLES_TO_RANK 5

/* Ranks are taken of logarithms, so every sample must be positive. */
static gboolean can_rank(const BfCell *cell) {
    guint count = cell->kind == BF_CELL_VALUE && cell->samples ? cell->samples->len : 0;
    for (guint i = 0; i < count; i++)
        if (g_array_index(cell->samples, double, i) <= 0)
            return FALSE;
    return count > 0;
}

static double find_median(const BfCell *cell) {
    return bf_median(&g_array_index(cell->samples, double, 0), cell->samples->len);
}

static double log_gain(const BfResult *result, double before, double after) {
    return result->direction == BF_DIRECTION_LOWER ? bf_log_ratio(after, before)
                                                   : bf_log_ratio(before, after);
}

BfChange bf_measure_change(const BfAnalysis *analysis, const BfResult *result, const BfCell *base,
                           const BfCell *cell) {
    if (!bf_cell_has_value(base) || !bf_cell_has_value(cell))
        return (BfChange){0};
    BfChange change = {.by_median = analysis->by_median && can_rank(base) && can_rank(cell)};
    change.before = change.by_median ? find_median(base) : base->value.value;
    change.after = change.by_median ? find_median(cell) : cell->value.value;
    change.plain = change.before <= 0 || change.after <= 0;
    if (change.plain)
        return change;
    double gain = log_gain(result, change.before, change.after);
    change.known = fabs(gain) <= BF_MAX_LOG_RATIO;
    change.ratio = change.known ? exp(gain) : 0;
    return change;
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
            .baseline = analysis->chained ? g_array_index(analysis->shown_runs, guint, i - 1)
                                          : group->baseline,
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

static gboolean is_constant(const BfCell *cell) {
    return is_testable(cell) && cell->se.value == 0;
}

static BfVerdict side_of(const BfResult *result, double before, double after) {
    return (after > before) == (result->direction == BF_DIRECTION_HIGHER) ? BF_VERDICT_BETTER
                                                                          : BF_VERDICT_WORSE;
}

/* The samples' logarithms, sorted from worse to better. */
static GArray *sort_gains(const BfResult *result, const BfCell *cell) {
    GArray *gains = g_array_copy(cell->samples);
    for (guint i = 0; i < gains->len; i++) {
        double *sample = &g_array_index(gains, double, i);
        *sample = result->direction == BF_DIRECTION_LOWER ? -log(*sample) : log(*sample);
    }
    bf_sort_numbers(&g_array_index(gains, double, 0), gains->len);
    return gains;
}

static BfSorted as_sorted(const GArray *gains) {
    return (BfSorted){&g_array_index(gains, double, 0), gains->len};
}

/* The two cells of a change. */
typedef struct {
    const BfAnalysis *analysis;
    const BfResult *result;
    const BfCell *base, *cell;
} Pair;

static BfRatioTest test_ratio(const Pair *pair, const BfChange *change) {
    double gain = log_gain(pair->result, change->before, change->after);
    double margin = pair->analysis->margin;
    if (pair->result->exact)
        return bf_ratio_test(gain, (BfEstimate){change->before, .n = 2},
                             (BfEstimate){change->after, .n = 2}, margin);
    if (change->by_median && !(is_constant(pair->base) && is_constant(pair->cell))) {
        g_autoptr(GArray) before = sort_gains(pair->result, pair->base);
        g_autoptr(GArray) after = sort_gains(pair->result, pair->cell);
        return bf_rank_test(gain, as_sorted(before), as_sorted(after), margin);
    }
    return bf_ratio_test(gain, estimate_of(pair->base), estimate_of(pair->cell), margin);
}

/* A tested change leaves here as "same" or "inconclusive": only q can make it better or worse. */
static void test_change(const Pair *pair, BfChange *change) {
    if (!pair->result->exact && (!is_testable(pair->base) || !is_testable(pair->cell)))
        return;
    gboolean same;
    if (change->plain) {
        gboolean equal = change->before == change->after;
        gboolean constant = is_constant(pair->base) && is_constant(pair->cell);
        /* An SE that was rounded to zero is not zero. */
        gboolean certain = pair->result->exact ||
                           (constant && pair->base->se.step == 0 && pair->cell->se.step == 0);
        change->p = certain || equal
                        ? equal
                        : bf_difference_p(estimate_of(pair->base), estimate_of(pair->cell));
        same = equal && (certain || constant);
    } else {
        BfRatioTest test = test_ratio(pair, change);
        change->low = test.low;
        change->high = test.high;
        change->bound = fmax(test.high - 1, 1 - test.low);
        change->p = test.p;
        same = test.within_margin;
    }
    change->verdict = same ? BF_VERDICT_SAME : BF_VERDICT_INCONCLUSIVE;
}

/* Ranks see through a stray sample, which drags the mean and may even turn it round. */
static BfVerdict find_likely_side(const Pair *pair, const BfChange *change) {
    if (change->p <= LIKELY_LEVEL)
        return side_of(pair->result, change->before, change->after);
    if (!can_rank(pair->base) || !can_rank(pair->cell) ||
        MIN(pair->base->samples->len, pair->cell->samples->len) < MIN_SAMPLES_TO_RANK)
        return BF_VERDICT_UNTESTED;
    g_autoptr(GArray) before = sort_gains(pair->result, pair->base);
    g_autoptr(GArray) after = sort_gains(pair->result, pair->cell);
    double gain = log_gain(pair->result, find_median(pair->base), find_median(pair->cell));
    if (fabs(gain) <= log1p(pair->analysis->margin) ||
        2 * bf_rank_tail(as_sorted(gain > 0 ? before : after), as_sorted(gain > 0 ? after : before),
                         0) >
            LIKELY_LEVEL)
        return BF_VERDICT_UNTESTED;
    return gain > 0 ? BF_VERDICT_BETTER : BF_VERDICT_WORSE;
}

typedef struct {
    Pair pair;
    BfChange *change;
    guint *verdicts; /* where it is counted, or NULL */
} Place;

/* Adds the place of every change, and the p-values of the family that q is taken over. */
static void measure_result(BfAnalysis *analysis, guint index, GArray *places, GArray *family) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    BfRoleKind role = analysis->results[index].kind;
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (analysis->runs[cell->run].comparison < 0)
            continue;
        BfComparison *comparison =
            analysis->comparisons->pdata[analysis->runs[cell->run].comparison];
        Pair pair = {analysis, result, bf_result_get_cell(result, comparison->baseline), cell};
        BfChange *change = &comparison->changes[index];
        *change = bf_measure_change(analysis, result, pair.base, cell);
        if ((!change->known && !change->plain) ||
            (role != BF_ROLE_COUNTED && role != BF_ROLE_DUPLICATE))
            continue;
        test_change(&pair, change);
        Place place = {pair, change, role == BF_ROLE_COUNTED ? comparison->verdicts : NULL};
        g_array_append_val(places, place);
        /* What chance cannot move is no test, and must not change the bar for the others. */
        gboolean certain = result->exact || (change->plain && (change->p == 0 || change->p == 1));
        if (change->verdict != BF_VERDICT_UNTESTED && role == BF_ROLE_COUNTED && !certain)
            g_array_append_val(family, change->p);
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
    guint found = 0;
    while (found < family->len && q[found] <= DISCOVERY_RATE)
        found++;
    analysis->significant_p = DISCOVERY_RATE * (found + 1) / MAX(family->len, found + 1);
    for (guint i = 0; i < places->len; i++) {
        const Place *place = &g_array_index(places, Place, i);
        BfChange *change = place->change;
        if (change->verdict != BF_VERDICT_UNTESTED) {
            change->q = bf_discovery_lookup(p, q, family->len, change->p);
            if (change->q <= DISCOVERY_RATE)
                change->verdict = side_of(place->pair.result, change->before, change->after);
        }
        if (change->verdict == BF_VERDICT_INCONCLUSIVE)
            change->likely = find_likely_side(&place->pair, change);
        if (place->verdicts)
            place->verdicts[change->verdict]++;
    }
}

BfChange bf_judge_change(const BfAnalysis *analysis, const BfResult *result, guint base,
                         guint run) {
    Pair pair = {analysis, result, bf_result_get_cell(result, base),
                 bf_result_get_cell(result, run)};
    BfChange change = bf_measure_change(analysis, result, pair.base, pair.cell);
    if (!change.known || result->direction == BF_DIRECTION_NONE)
        return change;
    test_change(&pair, &change);
    if (change.verdict != BF_VERDICT_UNTESTED && change.p <= analysis->significant_p)
        change.verdict = side_of(result, change.before, change.after);
    if (change.verdict == BF_VERDICT_INCONCLUSIVE)
        change.likely = find_likely_side(&pair, &change);
    return change;
}

guint bf_samples_to_settle(const BfAnalysis *analysis, const BfComparison *comparison,
                           guint index) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    const BfCell *base = bf_result_get_cell(result, comparison->baseline);
    const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
    if (!bf_cell_is_positive(base) || !bf_cell_is_positive(cell))
        return 0;
    return bf_ratio_samples_needed(estimate_of(base), estimate_of(cell), analysis->margin,
                                   analysis->significant_p);
}

gboolean bf_cells_differ(const BfCell *a, const BfCell *b, double margin) {
    return is_testable(a) && is_testable(b) &&
           bf_ratio_p(estimate_of(a), estimate_of(b), margin) <= LIKELY_LEVEL;
}
