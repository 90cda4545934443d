/* The frame that most charts share: rows with a label, a mark on a level axis, and a tag at the
 * right. On a phone the label and tag go above the mark. */
#pragma once

#include "chart/axis.h"
#include "chart/tags.h"

/* Every kind of row starts with one of these. It borrows its text. */
typedef struct {
    const char *heading; /* of the group that starts here; or NULL */
    const char *label;
    const char *detail; /* paler, after the label; or NULL */
    const char *remark; /* small print after the label on a phone; or NULL */
    const char *below;  /* small print beneath the mark; or NULL */
    const char *anchor; /* what the label links to; or NULL */
    gboolean strong;    /* the label is the subject's */
    BfTag tag;
} BfRow;

typedef struct {
    BfCanvas *canvas;
    const GArray *rows; /* of structures that start with a BfRow */
    guint count;        /* how many are shown */
    double left;        /* where marks may start */
    double right;       /* and end, clear of every tag */
    double mark_height;
    gboolean ruled; /* faint lines between the rows lead the eye across */
    gboolean plain; /* bars with their values after them, and no axis */
    BfAxis axis;    /* for the caller to fill in; without ticks, none is drawn */
} BfFrame;

/* Draws one row's mark in a band of frame->mark_height; returns the bottom of what it drew. */
typedef double (*BfMarkFunction)(const BfFrame *frame, gconstpointer row, double top);

/* Measures the labels and tags. Labels take at most `label_share` of a wide chart. */
BfFrame bf_frame_plan(BfCanvas *canvas, const GArray *rows, double mark_height, double label_share);

/* Draws the rows, the grid and the axis. */
void bf_frame_draw(const BfFrame *frame, BfMarkFunction draw_mark);

/* Where a row's mark and the text after it must end, to be clear of its own tag. */
double bf_frame_get_limit(const BfFrame *frame, const BfRow *row);

/* Whether this remark would fit on a phone between the row's label and its tag. */
gboolean bf_frame_fits_remark(const BfFrame *frame, const BfRow *row, const char *remark);

/* Small print from where the marks start to the right edge, so not level with a tag. Returns its
 * bottom. */
double bf_frame_add_small_print(const BfFrame *frame, BfPaint paint, double top, const char *text);

/* Draws a label with its detail, wrapped to a width; returns its bottom. */
double bf_row_draw_label(const BfRow *row, BfCanvas *canvas, double width, double top);

/* The height that drawing it would take. */
double bf_row_measure_height(const BfRow *row, const BfCanvas *canvas, double width);

/* The width that a label takes in a column that may be `most` wide. */
double bf_row_measure_column(const BfRow *row, const BfCanvas *canvas, double most);

/* A row whose label, if a thumbnail must cut it, keeps the part that tells it from the others. */
BfRow bf_rows_abbreviate(const GArray *rows, guint index, BfCanvas *canvas, double width);
