/* How each entry was built and installed. What all entries share becomes a footnote of the result,
 * and the rest a note on each bar. */
#pragma once

#include "model/dataset.h"
#include "read/json.h"

typedef struct BfFootnotes BfFootnotes;

BfFootnotes *bf_footnotes_new(void);
void bf_footnotes_free(BfFootnotes *footnotes);

void bf_footnotes_collect(BfFootnotes *footnotes, guint run, const BfJsonObject *details);

/* Writes what was collected into the result, and forgets it. */
void bf_footnotes_apply(BfFootnotes *footnotes, BfResult *result);
