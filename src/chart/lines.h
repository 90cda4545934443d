/* Line charts from plain numbers: scaling over a parameter, histories, and small multiples. */
#pragma once

#include "chart/chart.h"

typedef struct {
    double x;
    double y;     /* NAN breaks the line; so does zero or less on a logarithmic scale */
    double error; /* the standard error; 0 if unknown */
} BfLinePoint;

/* Where a series changes level. */
typedef struct {
    double x;
    const char *label; /* "−12% · 4 March"; or NULL */
    BfVerdict verdict; /* better and worse give it their colours and marks */
} BfLineStep;

/* A level stretch between steps. */
typedef struct {
    double from, to, y;
} BfLineLevel;

typedef struct {
    const char *label;         /* may be NULL for a panel's only line */
    const guint *run;          /* whose colour it takes; NULL for a colour by its position */
    gboolean ideal;            /* a dashed guide, which may leave the scale */
    const BfLinePoint *points; /* by rising x */
    guint point_count;
    const BfLineStep *steps;
    guint step_count;
    const BfLineLevel *levels;
    guint level_count;
} BfLine;

typedef struct {
    const char *heading; /* these three may be NULL */
    const char *detail;  /* small print under the heading, such as a unit */
    const char *anchor;  /* what the heading links to */
    const BfLine *lines; /* more than there are colours continue in further panels */
    guint line_count;
} BfLinePanel;

/* A name for a place on the x axis: a date, a commit, "64 KiB". */
typedef struct {
    double x;
    const char *label;
} BfLineMark;

typedef enum { BF_LINE_Y_FROM_ZERO, BF_LINE_Y_FITTED, BF_LINE_Y_LOGARITHMIC } BfLineScale;

/* Zero or NULL gives the default, and nothing need outlive the call. */
typedef struct {
    const char *name, *title; /* required */
    const char *subtitle;
    const char *finding;   /* ends the alt text; by default, where the lines start and end */
    const char *note;      /* small print at the foot */
    const char *unit;      /* of y */
    BfDirection direction; /* of y */
    const char *x_name;
    gboolean x_logarithmic;
    const BfLineMark *marks; /* by rising x; as many as fit label the axis, in place of numbers */
    guint mark_count;
    BfLineScale scale;
    gboolean shared_scale;     /* one y range for all panels */
    const BfLinePanel *panels; /* several are drawn small, side by side */
    guint panel_count;
} BfLinesSpec;

/* NULL if no line has a point to draw. `analysis` may be NULL if no line names a run. */
BfChart *bf_chart_new_lines(const BfAnalysis *analysis, const BfLinesSpec *spec);

/* Whether positive values from `low` to `high` are best shown on a logarithmic scale. */
static inline gboolean bf_range_is_geometric(double low, double high) {
    return low > 0 && high / low >= 30;
}
