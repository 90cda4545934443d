/* Mann and Whitney's rank test. See docs/statistics.md. */
#pragma once

#include "stats/ratio.h"

#include <stddef.h>

typedef struct {
    const double *values; /* in ascending order */
    size_t count;         /* at least 1 */
} BfSorted;

/* The chance that b, less the shift, would rank this high among a if both had one distribution.
 * Exact, ties included, up to 40 values in all; beyond that from the normal approximation. */
double bf_rank_tail(BfSorted a, BfSorted b, double shift);

/* As bf_ratio_test, from the logarithms of the samples, with their signs turned if lower is better.
 * The interval is Hodges and Lehmann's, stretched if need be to hold log_ratio. */
BfRatioTest bf_rank_test(double log_ratio, BfSorted a, BfSorted b, double margin);
