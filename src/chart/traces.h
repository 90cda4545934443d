/* A line chart's own copy of its data. Its rows are BfTrace items, panel after panel. */
#pragma once

#include "chart/kind.h"
#include "chart/lines.h"

typedef struct {
    BfRow row; /* the label is the line's; the heading and detail are its panel's */
    guint panel;
    BfPaint paint;
    BfPaint distinct_paint; /* like no other in its panel, for where a legend names the lines */
    BfLine line;
} BfTrace;

/* In a line chart's data, the texts and panels of the spec do not hold. */
static inline const BfLinesSpec *bf_traces_get_spec(const BfChart *chart) {
    return chart->data;
}

static inline const BfTrace *bf_traces_get(const BfChart *chart, guint trace) {
    return &g_array_index(chart->rows, BfTrace, trace);
}

gboolean bf_point_is_drawn(const BfLinesSpec *spec, const BfLinePoint *point);

/* The mark at this x, or else the number. */
const char *bf_traces_name_x(const BfLinesSpec *spec, double x, BfNumberText *buffer);

void bf_traces_draw(const BfChart *chart, BfCanvas *canvas);

/* One panel's axes. Their values are decimal logarithms where the spec says so. */
typedef struct {
    const BfLinesSpec *spec;
    BfCanvas *canvas;
    BfAxis x, y;
} BfTracePlot;

double bf_trace_plot_scale_x(const BfLinesSpec *spec, double x);
double bf_trace_plot_scale_y(const BfLinesSpec *spec, double y);

/* Draws a line with its errors and levels; returns where it ends, or where it leaves the scale. */
BfPoint bf_trace_draw(const BfTracePlot *plot, const BfLine *line, BfPaint paint);
