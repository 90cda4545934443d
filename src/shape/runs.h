/* The runs that a view makes, and their names. For shape/pivot.c. */
#pragma once

#include "shape/view.h"

/* Adds to the dataset the run for measurements of a file's run whose results had these labels
 * (with a use that makes runs). Its name may not be its own yet. */
void bf_runs_add(BfDataset *dataset, const BfView *view, const BfRun *source,
                 const BfLabels *of_result);

/* Tells equal names apart, and sorts the runs where the view calls for it. */
void bf_runs_finish(BfDataset *dataset, const BfView *view, BfDiagnostics *diagnostics);

/* Warns if the files' runs look like twins that the view does not pair. */
void bf_runs_suggest_pairing(const GPtrArray *files, BfDiagnostics *diagnostics);
