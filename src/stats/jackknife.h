/* How far a mean depends on which clusters of values went into it. */
#pragma once

#include <stddef.h>

typedef struct {
    double sum;
    size_t count; /* at least 1 */
} BfCluster;

/* Half the width of the 95% range around the mean of all the values, from leaving out each of two
 * or more clusters in turn. */
double bf_jackknife_reach(const BfCluster *clusters, size_t count);
