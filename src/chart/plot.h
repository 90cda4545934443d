/* A plot with an upright and a level axis, and labels for what lies in it. */
#pragma once

#include "chart/axis.h"

/* Gives an upright axis, whose range is set, round ends and ticks for this height. A logarithmic
 * one holds decimal logarithms. */
void bf_plot_round_scale(BfAxis *axis, gboolean logarithmic, double height);

/* What the labels of an upright axis take, with their gap. */
double bf_plot_measure_scale(const BfAxis *axis, const BfCanvas *canvas);

/* Draws an upright axis's labels before `left`, and its grid lines from there to `right`. */
void bf_plot_draw_scale(const BfAxis *axis, gboolean logarithmic, BfCanvas *canvas, double left,
                        double right);

/* The name of the level axis, centred under it. Moves the canvas past it. */
void bf_plot_name_axis(BfCanvas *canvas, double left, double right, const char *name);

typedef struct {
    BfPoint at; /* what it names */
    const char *text;
    BfPaint paint;
    gboolean strong;
} BfPlotLabel;

/* Before a label in a column, for the line that leads to it. */
#define BF_LEADER 16

/* The height that labels (BfPlotLabel) need in a column of this width. */
double bf_plot_measure_column(const GArray *labels, const BfCanvas *canvas, double width);

/* Draws them in a column that has that height, each as near as it can be to the height of what it
 * names, with a line to it. Sorts the array. */
void bf_plot_draw_column(GArray *labels, BfCanvas *canvas, BfBox column);
