/* The runs of a merged dataset, each with a name of its own. For model/merge.c. */
#pragma once

#include "model/dataset.h"

/* Appends the runs of every dataset in turn, and takes over their descriptions. `labels` (char *)
 * name the datasets. */
gboolean bf_merge_runs(BfDataset *merged, const GPtrArray *datasets, const GPtrArray *labels,
                       BfDiagnostics *diagnostics, GError **error);
