/* What an author's choice names, once runs and tests have been filtered and renamed. */
#pragma once

#include "model/selection.h"

/* As bf_result_matches, under the result's present or former title; or by its unit. */
gboolean bf_result_answers_to(const BfResult *result, const char *pattern);

/* By its whole name, former name, group or variant. */
gboolean bf_run_answers_to(const BfRun *run, const char *pattern);

/* The runs (guint) that answer to a glob, or to its new name; for the caller to free. None is an
 * error at the choice, unless the selection may have filtered them out. */
GArray *bf_selection_find_runs(const BfSelection *selection, const BfDataset *dataset,
                               const BfChoice *choice, const char *pattern, GError **error);
