/* One chart of a page. In the text it is: title, description, legend, watermark, unit and
 * direction, title with version, description, labels, ticks, SE labels, values, notes on single
 * bars, footnotes, and the errors of failed runs. */
#pragma once

#include "read/pts/page/runs.h"

typedef enum {
    BF_PAGE_CHART_UNREAD,
    BF_PAGE_CHART_BARS,
    BF_PAGE_CHART_BOXES,
    BF_PAGE_CHART_LINES,
    BF_PAGE_CHART_TREND, /* see read/pts/trend.h; its points count as bars */
    BF_PAGE_CHART_OUTCOMES
} BfPageChartKind;

typedef enum {
    BF_BAR_ABSENT,     /* this run has no bar */
    BF_BAR_UNLABELLED, /* it has one without a number, as for zero */
    BF_BAR_KNOWN,
} BfBarState;

typedef struct {
    guint run;
    BfBarState state;
    BfPrinted value;
    const char *at; /* its number in the chart */
    gsize length;
    guint line;  /* of a trend */
    guint layer; /* of its cell in the overview table's lattice */
} BfPageBar;

typedef struct {
    BfSpan se;
    BfSpan n; /* empty if it is not printed, or not yet divided from the first value */
} BfErrorLabel;

typedef struct {
    guint run;
    BfSpan message;
} BfFailure;

typedef enum {
    BF_DIGITS_DIVIDED,
    BF_DIGITS_UNCONFIRMED, /* divided, but the overview table has other values */
    BF_DIGITS_AMBIGUOUS,
    BF_DIGITS_UNFIT, /* no reading fits the bars, the axis and the overview table */
} BfDigitsVerdict;

typedef struct {
    BfPlace place;
    BfPageChartKind kind;
    const char *start; /* of its heading */
    char *title;
    char *version;
    char *description;
    char *unit;
    BfDirection direction;
    gboolean by_shape; /* title and description were told apart by shape */
    const char *key;   /* what lies between its first heading and the watermark */
    const char *body;  /* what follows its second heading */
    GArray *legend;    /* guint, left halves; empty for a plain chart */
    GArray *labels;    /* guint, runs or right halves */
    gboolean by_halves;
    const char *ticks_end; /* NULL unless the labels and ticks were read */
    double axis;

    GArray *bars;        /* BfPageBar, in the order in which their numbers should come */
    gboolean order_sure; /* that order needs no confirmation by the overview table */
    GArray *lines;       /* BfCell: the key of a trend, with a left half in place of each run */
    GArray *errors;      /* BfErrorLabel */
    GArray *failures;    /* BfFailure */
    BfSpan figures;      /* the values, and the last N before them if open_count */
    gboolean open_count;
    BfSpan tail; /* notes and footnotes */
    BfDigitsVerdict verdict;
    gboolean order_known; /* the bars are in the order of the SE labels */
} BfPageChart;

/* frame.c: reads the chart up to its ticks, as far as that is possible. Never NULL. */
BfPageChart *bf_page_chart_find_frame(BfSavedPage *page, BfRuns *runs, const BfPlace *place);
void bf_page_chart_free(BfPageChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPageChart, bf_page_chart_free)

/* body.c: finds the chart's bars, SE labels, figures and failures, in the text up to `end`. */
void bf_page_chart_read_body(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                             const char *end);

/* The numbers that the text starts with, without the number of a footnote. */
BfSpan bf_page_chart_find_figures(const BfSavedPage *page, BfSpan text);

/* digits.c: gives the bars of all charts (BfPageChart *) their values, and each chart its verdict.
 */
void bf_page_divide_digits(BfSavedPage *page, const BfRuns *runs, GPtrArray *charts);

/* results.c: adds the chart to the dataset, or warns why not. */
gboolean bf_page_chart_store(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                             GError **error);
