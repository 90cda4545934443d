/* The numbers of one of hyperfine's results. */
#pragma once

#include "read/json.h"
#include "read/reader.h"

/* Fills in all but the cell's run: its times or their summary, user and system time, failures. */
void bf_hyperfine_read_cell(BfReading *reading, const BfResult *result, BfJson row, BfCell *cell);
