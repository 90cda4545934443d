/* Numbers as people and spreadsheets write them: "1,234.5", "1 234,5", "12 ms", "1:23". */
#pragma once

#include "read/reader.h"
#include "read/tables/rows.h"

typedef enum {
    BF_TYPED_BLANK, /* empty, or a placeholder such as "n/a" */
    BF_TYPED_NUMBER,
    BF_TYPED_AMBIGUOUS, /* "1,234" and "1.234" are a fraction or a thousand */
    BF_TYPED_TEXT,
} BfTypedKind;

typedef struct {
    BfTypedKind kind;
    BfPrinted number;  /* if ambiguous, with its mark as the decimal mark */
    char decimal_mark; /* the one that the text shows, or 0; if ambiguous, the mark in it */
    char unit[48];     /* what follows the number, or "" */
    gboolean spread;   /* it goes on with "± 0.4" */
    guint clock_parts; /* 2 for "1:23" and 3 for "1:02:03", which are in seconds; else 0 */
} BfTyped;

BfTyped bf_typed_parse(const char *text);

gboolean bf_typed_is_number(const char *text);

/* A bare number with a decimal point and no marks between thousands: "1.234,50" gives "1234.50".
 * NULL for other text, and for a number with the other decimal mark. The caller frees it. */
char *bf_typed_respell(const char *text, char decimal_mark);

/* As bf_unit_conversion, and also between hours, minutes and seconds. */
double bf_typed_conversion(const char *from, const char *to);

/* An outcome for "PASS" or "FAIL", a failure for "timeout" and the like, else BF_CELL_VALUE. */
BfCellKind bf_typed_classify_text(const char *text);

/* Decides a table's ambiguous numbers from its other ones. Start with the first three fields. */
typedef struct {
    BfReading *reading;
    const gboolean *is_numeric; /* for each column, whether it holds measurements */
    guint columns;
    gboolean from_program; /* a program wrote it first, with decimal points */
    gboolean seen_point;
    gboolean seen_comma;
    gboolean seen_integer;
    char decided; /* 0 until a number was ambiguous */
} BfNumberStyle;

/* Reads a field of the current row, never as BF_TYPED_AMBIGUOUS. Fails if nothing decides it. */
gboolean bf_number_style_read(BfNumberStyle *style, const BfRows *rows, guint field, BfTyped *typed,
                              GError **error);

/* Reports a field that should be a number and is not. */
void bf_report_not_a_number(BfReading *reading, const BfResult *result, const BfRows *rows,
                            guint field);
