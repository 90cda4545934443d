/* Measurements to the dataset that is analysed. docs/view.md describes the view. */
#pragma once

#include "model/measurements.h"
#include "model/selection.h"

/* Merges the files (BfMeasurements *), applies patterns and filters, chooses the view and pivots.
 * The result has keys, and the files are left fit only to be freed. */
BfDataset *bf_shape(GPtrArray *files, const BfSelection *selection, BfDiagnostics *diagnostics,
                    GError **error);

/* The first half of that, for a caller with a pivot of its own: afterwards every run has its file
 * as a label, and every result a direction, if it can have one, and a kind. */
gboolean bf_shape_prepare(GPtrArray *files, const BfSelection *selection,
                          BfDiagnostics *diagnostics, GError **error);

/* Chooses and renames results and runs by the names that the view gave them, and then groups the
 * runs. Excluded results move to dataset->excluded. Choices may use a run's old or new name. One
 * that matches nothing is an error that lists the near misses. */
gboolean bf_selection_apply(const BfSelection *selection, BfDataset *dataset, GError **error);
