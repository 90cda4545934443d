/* Scales with round ticks. */
#pragma once

#include "base/number.h"
#include "chart/canvas.h"

#define BF_MAX_TICKS 16

typedef struct {
    double value;
    BfNumberText label;
} BfTick;

/* Values from low to high lie between the positions start and end, which may run either way. */
typedef struct {
    double low, high;
    double start, end;
    BfTick ticks[BF_MAX_TICKS]; /* in rising order; the one at 0 is the axis line */
    guint tick_count;
} BfAxis;

/* The least distance between the ticks of a level axis. */
static inline double bf_axis_spacing(const BfCanvas *canvas) {
    return canvas->narrow || bf_canvas_is_tight(canvas) ? 48 : 60;
}

/* Widens the range to hold a value; an infinite one counts as the largest double. */
void bf_axis_include(BfAxis *axis, double value);

/* How far along the range a value is, from 0 to 1. */
double bf_axis_fraction(const BfAxis *axis, double value);

double bf_axis_position(const BfAxis *axis, double value);

/* Multiples of 1, 2 or 5 times a power of ten, at least `spacing` apart. One may lie past the
 * range's high end, if no more than `overhang` past it. */
void bf_axis_choose_ticks(BfAxis *axis, double spacing, double overhang);

/* For an upright axis: widens it to a tick at each end. */
void bf_axis_choose_enclosing_ticks(BfAxis *axis, double spacing);

/* For a count: no step is below 1. */
void bf_axis_choose_whole_ticks(BfAxis *axis, double spacing);

/* For an axis whose values are decimal logarithms: widens it to whole powers of ten, and marks
 * them. */
void bf_axis_choose_decade_ticks(BfAxis *axis);

/* For an axis whose values are logarithms of ratios: "−20%", "same", "+25%", "10×". */
void bf_axis_choose_ratio_ticks(BfAxis *axis, double spacing);

/* A short label for one place on an axis: "500", "20K", "64Ki" for 65,536. */
BfNumberText bf_axis_label_place(double value);

/* Draws upright grid lines from `top` to the canvas's current height, leaving gaps for the text
 * added since item `first_item`. */
void bf_axis_draw_grid(const BfAxis *axis, BfCanvas *canvas, double top, guint first_item);

/* Draws a level axis's labels, and moves the canvas past them. */
void bf_axis_draw_labels(const BfAxis *axis, BfCanvas *canvas);
