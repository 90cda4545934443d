/* The five ticks of a chart's axis. They are the multiples of one step, which makes them the one
 * landmark that can be found among other digits. */
#pragma once

#include "read/pts/page/page.h"

/* The end of the ticks if the text starts with them, else NULL. Sets the axis's greatest value. */
const char *bf_ticks_read(const BfSavedPage *page, BfSpan text, double *axis);

/* The first ticks in the text; an empty span at its end if there are none. */
BfSpan bf_ticks_find(BfSavedPage *page, BfSpan text, double *axis);
