/* Styled text, broken into lines. */
#pragma once

#include "pdf/flow.h"

typedef struct {
    const char *role; /* of the element that bf_lines_add makes; NULL for "P" */
    double size;
    double leading;
    double muted_size; /* of muted spans; 0 for the same size */
    double hang;       /* the indent of lines that continue a wrapped one */
    BfPaint paint;
    BfAlign align;
    gboolean bold, mono, tabular;
    gboolean unbroken; /* lines end only at "\n"; one that is too wide is set smaller */
} BfType;

/* How far the baseline is below the top of a line. */
double bf_type_get_baseline(const BfType *type);

/* Appends the BfMark items of the text, line by line, each with its y from the top of its own line.
 * They belong to the open element. Returns the number of lines, at least 1. No line is wider than
 * the measure. */
guint bf_lines_set(BfFlow *flow, const GPtrArray *spans, const BfType *type, BfPdfMeasure measure,
                   GArray *marks);

/* The width of the text if no line is wrapped, and that of its widest word. */
double bf_lines_measure(BfFlow *flow, const GPtrArray *spans, const BfType *type);
double bf_lines_measure_word(BfFlow *flow, const GPtrArray *spans, const BfType *type);

/* Adds a slice for each line. A break between them costs `break_cost`, but never leaves one line
 * alone on a sheet. */
void bf_lines_add(BfFlow *flow, const GPtrArray *spans, const BfType *type, BfPdfMeasure measure,
                  guint break_cost);
void bf_lines_add_plain(BfFlow *flow, const char *text, const BfType *type, BfPdfMeasure measure,
                        guint break_cost);

/* The text without its styles, on one line. */
char *bf_spans_to_line(const GPtrArray *spans);
