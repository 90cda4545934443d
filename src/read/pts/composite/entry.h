/* One entry of a PTS result as a cell. */
#pragma once

#include "read/pts/composite/composite.h"

/* Fills a cell whose run and position are set. What is no number is reported, and the cell is then
 * a failure. */
void bf_pts_read_entry(BfReading *reading, const BfResult *result, const BfPtsEntry *entry,
                       const BfJsonObject *details, BfCell *cell);

/* Whether a value is "PASS", "FAIL" or one of their synonyms. */
gboolean bf_pts_is_outcome(const char *value);
