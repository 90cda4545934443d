/* The stages of shaping, in the order that it takes them. Private to this layer.
 * `files` holds BfMeasurements *. */
#pragma once

#include "shape/shape.h"

static inline BfDataset *bf_file_table(const GPtrArray *files, guint index) {
    return ((const BfMeasurements *)files->pdata[index])->table;
}

static inline const char *bf_run_level_or_empty(const BfRun *run, const char *dimension) {
    const char *level = bf_run_get_level(run, dimension);
    return level ? level : "";
}

/* The runs (BfRun *) or results (BfResult *) of all the files. The caller owns just the array. */
GPtrArray *bf_files_list_runs(const GPtrArray *files);
GPtrArray *bf_files_list_results(const GPtrArray *files);

/* Removes the items that are NULL. */
void bf_results_close_up(GPtrArray *results);

/* Frees the results (BfResult *) that have no cell. */
void bf_results_drop_empty(GPtrArray *results);

gboolean bf_apply_patterns(GPtrArray *files, const BfSelection *selection,
                           BfDiagnostics *diagnostics, GError **error);

/* Where names have two sides, labels them as system and variant. */
void bf_label_sides(const GPtrArray *runs);

gboolean bf_apply_where(GPtrArray *files, const BfSelection *selection, GError **error);

/* Keeps the chosen metrics, and gives each a direction and a kind. */
gboolean bf_settle_metrics(GPtrArray *files, const BfSelection *selection,
                           BfDiagnostics *diagnostics, GError **error);

/* Sorts results that differ in one ordered label, within the places that they hold. */
void bf_order_results(BfDataset *dataset);

/* Gives each run its group and variant, unless the view has. */
void bf_group_runs(BfDataset *dataset, const BfSelection *selection);

/* Applies `test-renames`, `exact` and the exclusions of single values. */
gboolean bf_amend_results(BfDataset *dataset, const BfSelection *selection, GError **error);
