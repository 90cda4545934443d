/* The small steps from what a file prints to a cell. */
#pragma once

#include "model/dataset.h"

/* `message` may be NULL. */
BfCell bf_failed_cell(const char *message);

/* Makes a failure of a cell that is in no result yet. Its run, text and position stay. */
void bf_cell_fail(BfCell *cell);

/* Sets the SE from a standard deviation, if that is usable and the cell's N is above 1. */
void bf_cell_set_deviation(BfCell *cell, BfPrinted deviation);

/* A whole number above 0 that fits; else 0. */
guint bf_printed_count(BfPrinted number);

/* The number in another unit, with its step. Unknown if the factor is 0. */
BfPrinted bf_printed_scale(BfPrinted number, double factor);

/* "SD 19 ns", for a bar's note; NULL if the number is unknown. */
char *bf_word_spread(const char *name, BfPrinted spread, const char *unit);
