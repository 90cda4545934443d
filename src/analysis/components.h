/* How the systems differ between the variants of a group. */
#pragma once

#include "analysis/analysis.h"

/* A hardware or software component that is not the same throughout some group. */
typedef struct {
    const char *name;    /* "Kernel"; lives as long as the dataset */
    gboolean under_test; /* the difference is the point of the comparison; else it confounds it */
    gboolean display;    /* graphics, screen, sound or desktop, which few tests depend on */
    guint groups;        /* in how many groups it differs */
    guint first;         /* two runs of one group that show the difference */
    guint second;
} BfDifference;

/* Every BfDifference, in the order of the system table. The caller owns the array. None is under
 * test where the variants are settings that the table does not show. A component that a run does
 * not list is unknown there, not different. */
GArray *bf_analysis_find_differences(const BfAnalysis *analysis);
