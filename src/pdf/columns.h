/* The widths of a table's columns, and its division into blocks that fit a sheet. */
#pragma once

#include "pdf/lines.h"

#define BF_CELL_PADDING 3.5 /* left and right */

/* Columns that are set side by side, after the table's row labels. */
typedef struct {
    guint first, end;
    double *edges; /* x of the label column, if any, and of each column; then the right edge */
    /* Each row's label has a line of its own above its cells, and its column no width. */
    gboolean stacked;
    double scale; /* of its text; under 1 where that saves a block */
} BfColumnBlock;

/* BfColumnBlock items, left to right. */
GArray *bf_columns_divide(BfFlow *flow, const BfTable *table, BfPdfMeasure measure);

/* How a cell is set. */
BfType bf_cell_get_type(const BfTable *table, guint row, const BfTableCell *cell);
