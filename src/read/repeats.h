/* Measurements that a file holds more than once. None is lost, and a note says what was done. */
#pragma once

#include "read/reader.h"

/* As bf_pools_put. The mean and SE of a pooled cell are set once the reader has returned. */
gboolean bf_reading_put_cell(BfReading *reading, BfResult *result, BfCell *cell, GError **error);

/* For bf_read: sums up the pooled cells, and notes them and the results that stay apart under one
 * heading. */
void bf_repeats_finish(BfReading *reading);
