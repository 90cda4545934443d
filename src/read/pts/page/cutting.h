/* Cuts a table's heads into run names by their shape. Each function returns the names (char *), or
 * NULL unless the text has just one likely division into that many. */
#pragma once

#include "read/pts/page/page.h"

/* Names one after another, with or without a space between them. */
GPtrArray *bf_cut_names(const BfSavedPage *page, BfSpan text, guint count, gboolean spaced);

/* Heads "A B x y x y", of the runs "A: x", "A: y", "B: x" and "B: y". */
GPtrArray *bf_cut_grid_by_left(BfSavedPage *page, BfSpan heads, guint lefts, guint rights);

/* Heads "A B A B x x y y", of the runs "A: x", "B: x", "A: y" and "B: y". */
GPtrArray *bf_cut_grid_by_right(BfSavedPage *page, BfSpan heads, guint lefts, guint rights);

/* Heads "A x y", where the one left half ends at the given place. */
GPtrArray *bf_cut_under_left(const BfSavedPage *page, BfSpan heads, const char *left_end,
                             guint rights);
