/* What the two layouts of the PTS text export share: rows, scale lines and the opening text. */
#pragma once

#include "read/pts/heading.h"
#include "read/reader.h"

typedef enum {
    BF_ROW_BAR,     /* name .. 47.17 |==== */
    BF_ROW_NUMBER,  /* name .. 47.17 */
    BF_ROW_SUMMARY, /* name .. MIN: 1  AVG: 2  MAX: 3 */
    BF_ROW_OUTCOME, /* name .. PASS */
    BF_ROW_OTHER,   /* the dots are followed by none of these */
} BfRowKind;

typedef struct {
    BfRowKind kind;
    BfSpan name;
    BfSpan dots;
    BfSpan value;
    BfSpan min;
    BfSpan max;
    const char *end;
} BfBarLine;

/* Finds the first word of dots in the text, and reads what follows. The name is all before it. */
gboolean bf_export_find_row(BfSpan text, BfBarLine *row);

/* Finds "> Higher Is Better" or its opposite; BF_DIRECTION_NONE if there is neither. */
BfDirection bf_export_find_direction(BfSpan text, BfSpan *marker);

/* Adds the row to the result, or warns that it has no readable value. */
gboolean bf_export_add_row(BfReading *reading, BfResult *result, const BfBarLine *row,
                           GError **error);

/* Adds a run with its lists of components. */
gboolean bf_export_add_system(BfReading *reading, BfSpan name, BfSpan hardware, BfSpan software,
                              GError **error);

/* Warns of a heading that has no rows. */
void bf_export_warn_empty(BfReading *reading, BfSpan heading);

gboolean bf_export_read_lines(BfReading *reading, BfSpan text, GError **error);
gboolean bf_export_read_collapsed(BfReading *reading, BfSpan text, GError **error);
