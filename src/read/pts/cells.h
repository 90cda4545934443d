/* The cells of one PTS chart, gathered in the order of its bars before they join a result. */
#pragma once

#include "read/reader.h"

/* An array of BfCell that frees what they hold. */
GArray *bf_cell_list_new(void);

/* Moves the cells into the result. A bar without a value is left out with a warning. */
gboolean bf_cell_list_store(BfReading *reading, BfResult *result, GArray *cells, GError **error);

/* Reads a note inside a bar, such as "-O3 - MIN: 1.5 / MAX: 9", into note, min and max. */
void bf_bar_note_apply(BfCell *cell, const char *note);
