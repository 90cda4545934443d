/* Samples reduced to a mean and its standard error. */
#pragma once

#include <stddef.h>

typedef struct {
    double mean;
    double se; /* the sample SD, with n - 1, over the root of n; 0 for a single sample */
    double min;
    double max;
} BfSummary;

/* Needs at least one sample. */
BfSummary bf_summarise(const double *samples, size_t count);
