/* Measurements that a file holds more than once. None is lost, and a note says what was done. */
#pragma once

#include "read/reader.h"

/* Moves a filled cell (on the caller's stack, with run and position set) into the result. If the
 * run has one there already, they are pooled: samples are joined, a bare value counts as one
 * sample, and a failure yields to a value. Cells that cannot be pooled, such as a mean with an SE
 * but no samples, go into a copy of the result. The mean and SE of a pooled cell are set once the
 * reader has returned. FALSE past a limit. */
gboolean bf_reading_put_cell(BfReading *reading, BfResult *result, BfCell *cell, GError **error);

/* The rest is for bf_read. */
BfRepeats *bf_repeats_new(void);
void bf_repeats_free(BfRepeats *repeats);

/* Sums up the pooled cells, and notes them and the results that stay apart under one heading. */
void bf_repeats_finish(BfReading *reading);
