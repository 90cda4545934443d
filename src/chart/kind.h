/* What the kinds of chart have in common. To add one, fill in a BfChartKind and a constructor. */
#pragma once

#include "chart/chart.h"
#include "chart/rows.h"
#include "model/units.h"

typedef struct {
    /* Draws what lies between the titles and the notes. */
    void (*draw)(const BfChart *chart, BfCanvas *canvas);
    BfGrid *(*tabulate)(const BfChart *chart);
} BfChartKind;

struct BfChart {
    const BfChartKind *kind;
    const BfAnalysis *analysis;
    const BfResult *result; /* NULL for a summary */
    BfDisplay display;      /* the result's */
    const char *name, *title, *subtitle, *alt, *caption;
    const char *measure;     /* "TPS, more is better →"; or NULL */
    const char *tag_heading; /* "vs Linux 6.5.1"; or NULL */
    GArray *rows;            /* of the kind's own type, which starts with a BfRow */
    GPtrArray *notes;        /* const char * */
    GStringChunk *strings;   /* holds the text that is not the dataset's */
};

BfChart *bf_chart_new(const BfChartKind *kind, const BfAnalysis *analysis, gsize row_size);

/* Text that lives as long as the chart. */
const char *bf_chart_keep(BfChart *chart, const char *text);
const char *bf_chart_print(BfChart *chart, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Borrows the text. */
void bf_chart_add_note(BfChart *chart, const char *text);

/* Adds a sentence to the caption. */
void bf_chart_explain(BfChart *chart, const char *sentence);

/* Adds the cells of one row, up to NULL. */
void bf_grid_add_row(BfGrid *grid, const char *first, ...) G_GNUC_NULL_TERMINATED;
