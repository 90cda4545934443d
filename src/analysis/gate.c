#include "analysis/gate.h"

#include "model/units.h"

#include <math.h>

/* Nobody's change of code moves a price. */
static gboolean is_watched(const BfAnalysis *analysis, guint index) {
    BfRoleKind role = analysis->results[index].kind;
    return (role == BF_ROLE_COUNTED || role == BF_ROLE_UNDIRECTED || role == BF_ROLE_OUTCOMES) &&
           bf_result_get_kind(bf_dataset_get_result(analysis->dataset, index)) != BF_KIND_PRICE;
}

static gboolean has_failed(const BfCell *cell) {
    return cell && (cell->kind == BF_CELL_FAILED || (cell->kind == BF_CELL_OUTCOME && cell->text &&
                                                     g_ascii_strcasecmp(cell->text, "FAIL") == 0));
}

static gboolean is_beyond(const BfResult *result, const BfChange *change, double threshold) {
    double loss = result->direction == BF_DIRECTION_LOWER ? change->after - change->before
                                                          : change->before - change->after;
    /* The slack lets 100 to 110 pass a threshold of 10%, however a tenth rounds. */
    return result->direction != BF_DIRECTION_NONE &&
           loss > threshold * fabs(change->before) * (1 + 1e-9);
}

guint bf_find_faults(const BfAnalysis *analysis, const BfComparison *comparison, guint index,
                     const BfGate *gate) {
    if (!is_watched(analysis, index))
        return 0;
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    const BfCell *base = bf_result_get_cell(result, comparison->baseline);
    const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
    const BfChange *change = &comparison->changes[index];
    gboolean measured = bf_cell_has_value(base) && bf_cell_has_value(cell);
    const gboolean found[BF_FAULT_COUNT] = {
        [BF_FAULT_WORSE] = change->verdict == BF_VERDICT_WORSE,
        [BF_FAULT_LIKELY] =
            change->verdict == BF_VERDICT_WORSE || change->likely == BF_VERDICT_WORSE,
        [BF_FAULT_FAILED] = has_failed(cell) && !has_failed(base),
        [BF_FAULT_MISSING] =
            base && !has_failed(base) && !cell &&
            !bf_fields_get(result->withdrawn,
                           bf_dataset_get_run(analysis->dataset, comparison->candidate)->name),
        [BF_FAULT_UNTESTED] = measured && change->verdict == BF_VERDICT_UNTESTED,
        [BF_FAULT_THRESHOLD] = measured && (gate->faults & BF_FAULT_BIT(BF_FAULT_THRESHOLD)) &&
                               is_beyond(result, change, gate->threshold),
    };
    guint faults = 0;
    for (guint fault = 0; fault < BF_FAULT_COUNT; fault++)
        faults |= found[fault] ? BF_FAULT_BIT(fault) : 0;
    return faults;
}

/* The least two-sided p of a rank test is 2 over the number of ways to divide the samples. */
static gboolean can_reach_significance(guint a, guint b) {
    double ways = 1;
    for (guint i = 1; i <= a && ways < 40; i++)
        ways = ways * (b + i) / i;
    return ways >= 40;
}

static BfBlindness find_blindness(const BfResult *result, const BfChange *change,
                                  const BfCell *base, const BfCell *cell, const BfGate *gate) {
    if (!base || !cell || !bf_cell_has_value(base) || !bf_cell_has_value(cell))
        return BF_BLIND_UNSHARED;
    if (result->direction == BF_DIRECTION_NONE)
        return BF_BLIND_UNDIRECTED;
    if (gate->faults & BF_FAULT_BIT(BF_FAULT_THRESHOLD))
        return BF_BLIND_NOT;
    if (change->verdict == BF_VERDICT_UNTESTED)
        return BF_BLIND_UNREPEATED;
    return change->by_median && change->verdict == BF_VERDICT_INCONCLUSIVE &&
                   !can_reach_significance(base->samples->len, cell->samples->len)
               ? BF_BLIND_UNRANKED
               : BF_BLIND_NOT;
}

BfGateOutcome bf_gate_judge(const BfAnalysis *analysis, const BfGate *gate) {
    BfGateOutcome outcome = {0};
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        for (guint k = 0; k < analysis->comparisons->len && is_watched(analysis, i); k++) {
            const BfComparison *comparison = analysis->comparisons->pdata[k];
            const BfCell *base = bf_result_get_cell(result, comparison->baseline);
            const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
            if (!base && !cell)
                continue;
            guint trips = bf_find_faults(analysis, comparison, i, gate) & gate->faults;
            if (trips) {
                outcome.tripped++;
                outcome.faults[g_bit_nth_lsf(trips, -1)]++;
            }
            gboolean judged = trips || (result->kind == BF_RESULT_OUTCOMES && base && cell);
            outcome.blind[judged ? BF_BLIND_NOT
                                 : find_blindness(result, &comparison->changes[i], base, cell,
                                                  gate)]++;
        }
    }
    return outcome;
}
