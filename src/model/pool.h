/* Several measurements of one result in one run become one cell. None is lost. */
#pragma once

#include "model/dataset.h"

/* A cell that several entries went into. */
typedef struct {
    BfResult *result;
    guint run;
    guint entries;
    guint failures;
    char *failure;       /* the first error that a value displaced, or NULL */
    BfPosition position; /* of the second entry */
} BfPool;

typedef struct {
    GPtrArray *pools;    /* BfPool *, in the order that they came about */
    guint kept_apart;    /* entries that could not be pooled */
    GHashTable *by_cell; /* these two are private */
    GHashTable *copies;
} BfPools;

BfPools *bf_pools_new(void);
void bf_pools_free(BfPools *pools);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPools, bf_pools_free)

/* Moves a filled cell, with run and position set, into one of the dataset's results. If the run has
 * one there already, samples are joined, a bare value counts as one sample, and a failure yields to
 * a value. A cell that cannot be pooled, such as a mean with an SE but no samples, goes into a copy
 * of the result. FALSE past a limit. */
gboolean bf_pools_put(BfPools *pools, BfDataset *dataset, BfResult *result, BfCell *cell,
                      GError **error);

/* Sets the mean, SE and N of each cell that has gained samples. One whose mean is not finite
 * becomes a failure, with an error. */
void bf_result_sum_up(BfResult *result, BfDiagnostics *diagnostics);
