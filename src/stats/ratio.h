/* The ratio of two means, and whether it is beyond a margin. See docs/statistics.md. */
#pragma once

#include <stdbool.h>

/* exp() of anything within this is a finite, normal double. */
#define BF_MAX_LOG_RATIO 700.0

/* A bar: a positive mean with its standard error, and how finely each was printed. */
typedef struct {
    double mean;
    double mean_step;
    double se;
    double se_step;
    unsigned n; /* at least 2 */
} BfEstimate;

typedef struct {
    double low, high;   /* the 95% interval of the ratio */
    double p;           /* against a change no larger than the margin */
    bool within_margin; /* the whole 90% interval is */
} BfRatioTest;

/* log_ratio is ln(b / a), with its sign turned if lower is better. The margin is a fraction. */
BfRatioTest bf_ratio_test(double log_ratio, BfEstimate a, BfEstimate b, double margin);

/* The p of that test alone. */
double bf_ratio_p(BfEstimate a, BfEstimate b, double margin);

#define BF_MAX_SAMPLES_NEEDED 1000

/* The fewest samples a side, more than the smaller has now, at which the same means and spreads
 * would give a p of at most `level` or lie within the margin. 0 past BF_MAX_SAMPLES_NEEDED. */
unsigned bf_ratio_samples_needed(BfEstimate a, BfEstimate b, double margin, double level);

/* Welch's two-sided p for the plain difference, where a mean need not be positive. */
double bf_difference_p(BfEstimate a, BfEstimate b);

/* ln(b / a) of positive numbers, even where the quotient would overflow. */
double bf_log_ratio(double a, double b);

/* exp(x), kept finite and above zero. */
double bf_bounded_exp(double x);
