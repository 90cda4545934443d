/* The results that can change a comparison's answer by themselves. */
#pragma once

#include "analysis/analysis.h"

#define BF_IMPLAUSIBLE_RATIO 10.0

typedef struct {
    guint result;
    gboolean implausible; /* the two runs differ more than tenfold: probably a fault */
    gboolean dominant;    /* among 10 or more, leaving it out moves the mean by over 2% */
    double without;       /* the geometric mean without this result alone */
} BfOutlier;

/* The implausible or dominant results (BfOutlier) of a geometric mean of two or more, those that
 * move it most first. The caller owns the array. bf_geomean_without leaves out several at once. */
GArray *bf_comparison_find_outliers(const BfComparison *comparison);

/* Whether one positive number is more than BF_IMPLAUSIBLE_RATIO times the other. */
gboolean bf_ratio_is_implausible(double a, double b);
