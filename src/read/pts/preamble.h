/* What a PTS export says about itself: title, description and source. */
#pragma once

#include "model/dataset.h"
#include "read/span.h"

/* Sets title and description from a text that runs them together. Call it after the results have
 * been read, which may repeat the title. Unless `spaced`, no space need lie between the two. */
void bf_opening_divide(BfDataset *dataset, BfSpan opening, gboolean spaced);

/* Keeps a web address, and the day of upload if it holds an OpenBenchmarking.org result id. */
void bf_opening_set_source(BfDataset *dataset, const char *url);
