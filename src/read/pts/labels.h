/* The labels that PTS folds into its names. Our own exports and tables keep to its habits. */
#pragma once

#include "model/dataset.h"

/* Adds a label for each option of "Clients: 800 - Mode: Read Only - Average Latency". */
void bf_pts_split_description(BfLabels *labels, const char *description);

/* The two sides of "EPYC 9654: Linux 6.6", trimmed; NULL for any other name. The caller frees it.
 */
GStrv bf_pts_split_run_name(const char *name);

/* Sets the direction from "HIB", "LIB" or "ABSTRACT". */
void bf_pts_set_proportion(BfResult *result, const char *proportion);

/* For what PTS worked out beside a test: it is no speed, and has no direction but the file's. */
void bf_pts_mark_derived(BfResult *result);

/* Adds the labels of a result that has only a heading, and marks monitors and stored means. */
void bf_pts_label_result(BfResult *result);
