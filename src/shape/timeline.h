/* The view of a history: a run for each moment of each machine. Private to this layer. */
#pragma once

#include "shape/view.h"

/* Whether the files, or --x, leave no doubt that the runs are the nights of a history. */
gboolean bf_files_are_history(const GPtrArray *files, const BfSelection *selection);

/* Before the view is made: moves dates out of names into labels, and labels processors. */
void bf_timeline_label(const GPtrArray *files, const BfSelection *selection);

/* In place of bf_view_choose. Sets view->axis. */
gboolean bf_timeline_choose(BfView *view, const GPtrArray *files, const BfSelection *selection,
                            GError **error);

/* After the pivot: gives each run its moment. */
void bf_timeline_finish(BfDataset *dataset, const BfView *view, const GPtrArray *files);

/* The dimension that the source itself is laid out along, or NULL. */
const char *bf_files_own_axis(const GPtrArray *files);
