/* Separated values, one row at a time, with the place of every field. */
#pragma once

#include "read/source.h"

/* The separators that detection tries, in order. */
#define BF_SEPARATORS "\t;,"

/* How far detection and other looks ahead go: enough for a header of 1,000 long names. */
#define BF_LOOK_AHEAD_BYTES (1024u * 1024u)

typedef enum {
    BF_ROWS_TYPED,     /* white space is squeezed, and accents are composed */
    BF_ROWS_EXACT,     /* quoted text stays as it is */
    BF_ROWS_UNESCAPED, /* a row is one line, and may have quotes inside quotes, as PTS writes */
} BfRowsMode;

typedef struct BfRowsParser BfRowsParser;

typedef struct {
    const BfSource *source;
    char separator;
    BfRowsMode mode;
    const char *start;    /* of the current row */
    const char *next;     /* where the next one is looked for */
    guint count;          /* the row's fields */
    guint width;          /* those up to the last that is not empty */
    gboolean after_blank; /* empty rows came before it */
    BfRowsParser *parser; /* private */
} BfRows;

/* Reads from a place in the source's text, for at most `length` bytes. */
BfRows *bf_rows_new(const BfSource *source, char separator, BfRowsMode mode, const char *from,
                    gsize length);
void bf_rows_free(BfRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfRows, bf_rows_free)

/* Moves to the next row that is not empty. FALSE at the end, or at a fault. */
gboolean bf_rows_next(BfRows *rows);

/* Whether the rows ended without a fault, such as a quote that is never closed. */
gboolean bf_rows_check(const BfRows *rows, GError **error);

/* "" past the row's end. The text holds until the next row. */
const char *bf_rows_get(const BfRows *rows, guint field);

/* Where a field begins in the source; the row's start for one past its end. */
const char *bf_rows_locate(const BfRows *rows, guint field);
BfPosition bf_rows_position(const BfRows *rows, guint field);

/* A copy of the fields up to the row's width. */
GStrv bf_rows_copy(const BfRows *rows);

/* The fields that are not empty, as the line of text that they were cut from. */
char *bf_rows_join(char *const *fields, char separator);

/* Whether a row is a code fence, or the "sep=;" that tells Excel the separator. */
gboolean bf_rows_is_wrapping(const char *first_field);
