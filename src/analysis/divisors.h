/* Where each run's power and price come from. Private to this layer. */
#pragma once

#include "analysis/analysis.h"

typedef struct BfDivisors BfDivisors;

/* Fails on a --watts or --price that is no positive number, names no run, or mixes currencies. */
BfDivisors *bf_divisors_new(const BfAnalysis *analysis, const BfSelection *selection,
                            BfDivisor divisor, GError **error);
void bf_divisors_free(BfDivisors *divisors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDivisors, bf_divisors_free)

/* Fills in each run's watts or price during a speed result, 0 where it is unknown, and adds the
 * file's own per-watt result of it, if any, to `stored`. FALSE if no run has a figure. */
gboolean bf_divisors_find(BfDivisors *divisors, guint result, double *figures, GArray *stored);

/* Once every result has been looked for: fills in the unit and basis, and reports what was wrong
 * with the data. FALSE if the figures cannot be used together. */
gboolean bf_divisors_conclude(const BfDivisors *divisors, BfDerived *derived);
