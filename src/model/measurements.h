/* What one file holds, before any choice of what is compared. A measurement is a cell of the table:
 * its labels are those of its run and of its result, and the result names its metric. */
#pragma once

#include "model/dataset.h"

typedef struct {
    /* Runs and results as the file tells them apart, so names may recur. Its dimensions are only
     * those that gave no label. */
    BfDataset *table;
    char *name;         /* what the user calls the file, or NULL */
    const char *rivals; /* static: the dimension whose levels the tool sets side by side, or NULL */
} BfMeasurements;

static inline void bf_measurements_free(BfMeasurements *measurements) {
    bf_dataset_free(measurements->table);
    g_free(measurements->name);
    g_free(measurements);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfMeasurements, bf_measurements_free)
