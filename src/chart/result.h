/* The charts of one result: a row for each run, drawn as bars, lines, box plots or outcomes. */
#pragma once

#include "chart/kind.h"

typedef struct {
    double min, lower_quartile, median, upper_quartile, max;
} BfSpread;

typedef struct {
    BfRow row;
    guint run;
    BfPaint paint;
    const BfCell *cell;     /* NULL if the run is missing, and in a summary chart */
    const BfChange *change; /* or NULL */
    const char *absence;    /* what to print in place of a value; NULL if there is one */
    gboolean error_in_note; /* it failed, and the chart gives the reason at its foot */
    double value;           /* as shown: in the display's unit */
    double reach;           /* the scale goes at least this far, so that a trifle looks trifling */
    double error;           /* the standard error likewise; negative if unknown */
    BfNumberText value_text;
    const char *error_text; /* "SE ±1.20, N = 3"; or NULL */
    const char *range_text; /* "MIN 3 / MAX 9"; or NULL */
    const char *name;       /* in a summary: in full, for the table */
    guint results;          /* and how many its mean is over */
    BfSpread spread;        /* of a series, in the display's unit */
} BfRunRow;

static inline BfRunRow *bf_chart_get_run_row(const BfChart *chart, guint row) {
    return &g_array_index(chart->rows, BfRunRow, row);
}

void bf_bars_draw(const BfChart *chart, BfCanvas *canvas);
void bf_plain_bars_draw(const BfChart *chart, BfCanvas *canvas);
void bf_lines_draw(const BfChart *chart, BfCanvas *canvas);
void bf_boxes_draw(const BfChart *chart, BfCanvas *canvas);
void bf_outcomes_draw(const BfChart *chart, BfCanvas *canvas);

/* A run's row, without paint or small print, in the chart of a result, whose display the chart must
 * have. */
BfRunRow bf_run_row_make(BfChart *chart, guint result, guint run);

/* "TPS, more is better →" for the chart's display; the arrow suits lines if `upright`. */
const char *bf_describe_measure(BfChart *chart, BfDirection direction, gboolean upright);

/* Gives the rows with a change their tags, and explains them. Percentages are those of `result`,
 * or of several unlike ones if it is NULL. */
void bf_run_rows_tag(BfChart *chart, const BfResult *result);

/* Says what whiskers mean, if a row has one. */
void bf_run_rows_explain_whiskers(BfChart *chart);

/* Labels each row with the side of its run's name that varies among them, or with both. */
void bf_run_rows_label_briefly(BfChart *chart);

int bf_run_rows_compare_falling(gconstpointer a, gconstpointer b);

/* A bar and its whisker, without text. */
void bf_bar_draw(BfCanvas *canvas, const BfAxis *axis, const BfRunRow *bar, double top,
                 double height);

/* A chart whose rows are runs, best first, each with its score as a value. Sets `scale` to what the
 * scores are. NULL unless two runs share a result. */
BfChart *bf_ranking_start(const BfChartKind *kind, const BfAnalysis *analysis,
                          const BfChartSpec *spec, const char **scale);

/* For summaries, whose rows have a name and a count of results. */
BfRunRow bf_plain_bar_of_ratio(const BfChart *chart, const char *name, double ratio, guint results);
void bf_plain_bars_sum_up(BfChart *chart);
/* The heads of its columns: a phrase for the names, and text for the values. */
BfGrid *bf_plain_bars_tabulate(const BfChart *chart, const char *names, const char *values,
                               gboolean counts);

/* Draws a row's absence as its mark; returns the bottom. */
double bf_absence_draw(const BfFrame *frame, const BfRunRow *row, double top);

/* A series' readings in the stored unit; a single value counts as one reading. */
const double *bf_cell_get_readings(const BfCell *cell, guint *count);

/* Fills in each row's spread, and returns whether lines would be legible; if not, boxes are. */
gboolean bf_series_prepare(BfChart *chart);

/* Whether a few readings would flatten the rest, so that lines take a logarithmic scale. */
gboolean bf_series_has_spikes(const BfChart *chart);

/* A number in the display's unit that the source did not print, such as a median. */
BfNumberText bf_series_format(const BfChart *chart, double shown);

/* `runs` counts those that it is about, with a row or without. */
const char *bf_result_write_alt(BfChart *chart, guint runs);

/* The columns that follow a row's value in a table, and their headings, with that of the change. */
#define BF_RUN_ROW_COLUMNS "nnnnntt"
void bf_run_rows_add_heads(const char *change, BfGrid *grid);
void bf_run_row_add_cells(const BfRunRow *row, const BfDisplay *display, BfGrid *grid);

BfGrid *bf_result_tabulate(const BfChart *chart);
BfGrid *bf_series_tabulate(const BfChart *chart);
BfGrid *bf_outcomes_tabulate(const BfChart *chart);
