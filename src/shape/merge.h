/* Joins results of the same test, options and metric, from several files or parts of one. */
#pragma once

#include "model/pool.h"
#include "shape/stages.h"

/* A dataset with the files' titles, notes and latest date, and no runs or results yet. */
BfDataset *bf_merge_descriptions(const GPtrArray *files);

typedef struct BfMerger BfMerger;

BfMerger *bf_merger_new(BfDataset *merged, BfPools *pools, BfDiagnostics *diagnostics);
void bf_merger_free(BfMerger *merger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfMerger, bf_merger_free)

/* Takes results (BfResult *) whose cells have the merged dataset's runs. Each joins at
 * most one of an earlier call. FALSE past a limit. */
gboolean bf_merger_add(BfMerger *merger, GPtrArray *results, GError **error);

/* Once the results have keys, gives them to the findings about them. */
void bf_merger_finish(const BfMerger *merger);
