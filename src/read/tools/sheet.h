/* A tool's CSV, known by its header. A log or title may stand above that, a spreadsheet may have
 * changed the separator and the numbers, and several files may have been joined. */
#pragma once

#include "read/tables/numbers.h"

typedef struct {
    BfReading *reading;
    BfRows *rows;
    GStrv header;
    guint width;
    guint *by_name; /* the fields in the order of their headings, in which tools put parameters */
    gboolean after_header; /* the current row is the first of a file that was joined on */
    /* Private. */
    const char *const *required;
    GHashTable *found; /* the fields of the columns that were asked for */
    gboolean *is_numeric;
    const char *body;  /* where the rows below the header begin */
    guint8 *spellings; /* of each column of parameters */
    char *parameter;
    char decimal_mark;  /* of the parameters; 0 before the first */
    gboolean has_units; /* in the fields of measurements */
    gboolean reported_respelling;
    BfNumberStyle style;
    GError *error;
} BfSheet;

/* Whether a header has all these columns. The first name should be the rarest. A column matches
 * whatever its letter case and spacing, and whatever it adds in brackets: "Mean" finds "Mean [ns]".
 * After the first, "min|max" asks for either, since people delete columns. */
gboolean bf_sheet_detect(const BfSource *source, const char *const *required);

/* NULL if there is no such header. */
BfSheet *bf_sheet_new(BfReading *reading, const char *const *required, GError **error);
void bf_sheet_free(BfSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSheet, bf_sheet_free)

/* Moves to the next row that fits the header, and reports the others. FALSE at the end or a fault.
 */
gboolean bf_sheet_next(BfSheet *sheet);

/* Whether the rows and their numbers were read without a fault. */
gboolean bf_sheet_check(BfSheet *sheet, GError **error);

gboolean bf_sheet_is_among(const BfSheet *sheet, guint field, const char *const *names);
void bf_sheet_report_skipped(const BfSheet *sheet);
void bf_sheet_report_unused(const BfSheet *sheet, guint field);

/* The index of a column; one past the last, where every row is empty, if there is none. */
guint bf_sheet_find(const BfSheet *sheet, const char *column);
const char *bf_sheet_get(const BfSheet *sheet, const char *column);
BfPosition bf_sheet_position(const BfSheet *sheet);

/* The number is unknown if the field has none. The unit is the field's, or else the header's. */
BfTyped bf_sheet_number(BfSheet *sheet, const char *column);
BfTyped bf_sheet_number_at(BfSheet *sheet, guint field);

/* A parameter as the tool wrote it. A column of numbers loses a spreadsheet's marks between
 * thousands, its decimal comma and, if `is_padded`, the ".0" of whole numbers. Read the row's
 * measurements first, for they show the decimal mark. The text holds until the next call. */
const char *bf_sheet_parameter(BfSheet *sheet, guint field, gboolean is_padded);

/* Whether a count, which no tool writes with a point, has gained a ".0". */
gboolean bf_sheet_is_padded(const BfSheet *sheet, const char *count_column);
