/* What the kinds of chart have in common. To add one, fill in a BfChartKind and a constructor. */
#pragma once

#include "chart/chart.h"
#include "chart/rows.h"
#include "model/units.h"
#include "phrases/fill.h"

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
    const char *name, *title, *subtitle, *alt;
    const char *warning;       /* under the titles, and never left out; or NULL */
    const char *aside;         /* a note that stays where the others go; or NULL */
    const char *site, *credit; /* at the foot; or NULL */
    const char *measure;       /* "TPS, more is better →"; or NULL */
    const char *tag_heading;   /* "vs Linux 6.5.1"; or NULL */
    gboolean cost;             /* ratios read as what is lost */
    GArray *rows;              /* of the kind's own type, which starts with a BfRow */
    GPtrArray *comparisons;    /* BfComparison *: those of the runs that it shows */
    GPtrArray *notes;          /* const char * */
    GPtrArray *caption;        /* char *: its sentences */
    const char *x_name;        /* of a scatter's level axis */
    GPtrArray *copies;         /* memory that lives as long as the chart */
    gpointer data;             /* the kind's own; or NULL */
    GStringChunk *strings;     /* holds the text that is not the dataset's */
};

BfChart *bf_chart_start(const BfChartKind *kind, const BfAnalysis *analysis,
                        const BfChartSpec *spec, gsize row_size);

/* Sets the name and titles, except where the caller chose them. */
void bf_chart_entitle(BfChart *chart, const BfChartSpec *spec, const char *name, const char *title,
                      const char *subtitle);

/* Sets the alt text: the titles, then what the chart shows. */
void bf_chart_sum_up(BfChart *chart, const char *finding);

/* The constructor of each BfChartType. */
typedef BfChart *BfChartMaker(const BfAnalysis *analysis, const BfChartSpec *spec);
BfChartMaker bf_make_result, bf_make_panels, bf_make_headline, bf_make_topics, bf_make_ranking,
    bf_make_scatter, bf_make_geomean, bf_make_systems, bf_make_changes, bf_make_heatmap,
    bf_make_verdicts, bf_make_merit, bf_make_divisor, bf_make_lows;

/* Adds the shortened charts of changes, and the geometric mean without faulty results. */
void bf_charts_add_excerpts(GPtrArray *charts, const BfAnalysis *analysis);

/* Text that lives as long as the chart. */
const char *bf_chart_keep(BfChart *chart, const char *text);
const char *bf_chart_print(BfChart *chart, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A phrase, as for bf_fill. */
#define bf_chart_fill(chart, ...) bf_fill_in((chart)->strings, __VA_ARGS__)

/* A copy that lives as long as the chart; zeros if `bytes` is NULL. */
gpointer bf_chart_copy(BfChart *chart, gconstpointer bytes, gsize size);

/* Borrows the text. */
void bf_chart_add_note(BfChart *chart, const char *text);

#define bf_chart_note(chart, ...) bf_chart_add_note(chart, bf_chart_fill(chart, __VA_ARGS__))

/* Adds a sentence, as for bf_fill, to the caption. */
#define bf_chart_explain(chart, ...) bf_chart_add_to_caption(chart, bf_fill(__VA_ARGS__))
void bf_chart_add_to_caption(BfChart *chart, char *sentence);

/* Adds the cells of one row, up to NULL. */
void bf_grid_add_row(BfGrid *grid, const char *first, ...) G_GNUC_NULL_TERMINATED;

/* The same, from the names of phrases. */
void bf_grid_add_heads(BfGrid *grid, const char *first, ...) G_GNUC_NULL_TERMINATED;
