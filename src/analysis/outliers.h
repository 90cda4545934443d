/* The results that can change a comparison's answer by themselves. */
#pragma once

#include "analysis/analysis.h"

typedef struct {
    guint result;
    gboolean implausible; /* the two runs differ more than tenfold: probably a fault */
    gboolean dominant;    /* among 10 or more, leaving it out moves the mean by over 2% */
    double without;       /* the geometric mean without this result alone */
} BfOutlier;

/* The implausible or dominant results (BfOutlier) of a geometric mean of two or more, those that
 * move it most first. The caller owns the array. bf_geomean_without leaves out several at once. */
GArray *bf_comparison_find_outliers(const BfComparison *comparison);

/* What one program's results, together, do to a comparison's geomean. */
typedef struct {
    guint program;
    GArray *results;   /* guint: its results in the mean */
    double without;    /* the mean without them all */
    gboolean dominant; /* among 10 or more results, that is over 2% from the mean */
    gboolean doubtful; /* one of them is in doubt */
} BfInfluence;

/* One for each program of a mean of two or more programs, those that move it most first. The array
 * owns its items. */
GArray *bf_comparison_find_influences(const BfAnalysis *analysis, const BfComparison *comparison);

/* The runs differ more than tenfold, and no samples confirm it. */
gboolean bf_change_is_in_doubt(const BfChange *change);

/* For each result, whether it would decide some comparison's mean and cannot be believed: it is in
 * doubt, or untested and unlike every other system. The caller frees the array. */
gboolean *bf_find_doubted_results(const BfAnalysis *analysis);

/* Whether one positive number is more than ten times the other. */
gboolean bf_ratio_is_implausible(double a, double b);
