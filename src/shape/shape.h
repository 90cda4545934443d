/* Measurements to the dataset that is analysed. docs/view.md describes the view. */
#pragma once

#include "model/measurements.h"
#include "model/selection.h"

/* When to make a history: a dataset with an axis, and a run for each moment of each machine. */
typedef enum { BF_TIMELINE_NEVER, BF_TIMELINE_IF_EVIDENT, BF_TIMELINE_ALWAYS } BfTimeline;

/* Merges the files (BfMeasurements *), applies patterns and filters, chooses the view and pivots.
 * The result has keys, and the files are left fit only to be freed. */
BfDataset *bf_shape(GPtrArray *files, const BfSelection *selection, BfTimeline timeline,
                    BfDiagnostics *diagnostics, GError **error);

/* A lone run has no story, but may hold rivals, such as the functions of a criterion group. Where
 * that is plain, and the user has chosen no view, this chooses to compare them. */
void bf_selection_compare_rivals(BfSelection *selection, const GPtrArray *files,
                                 BfDiagnostics *diagnostics);

/* Chooses and renames results and runs by the names that the view gave them, and then groups the
 * runs. Excluded results move to dataset->excluded. Choices may use a run's old or new name. One
 * that matches nothing is an error that lists the near misses. */
gboolean bf_selection_apply(const BfSelection *selection, BfDataset *dataset, GError **error);
