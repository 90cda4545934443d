/* Rows of ratios on a logarithmic axis, where a halving is as long as a doubling. */
#pragma once

#include "chart/kind.h"

typedef struct {
    BfRow row;
    double ratio;
    gboolean has_range;
    double low, high;
    BfPaint paint;    /* of the bar that stands for a ratio with no verdict */
    const char *name; /* in full, for the table */
    guint results;    /* how many a geometric mean is over */
} BfRatioRow;

/* A ratio with a verdict is a dot on its interval; one without is a bar from "same". */
void bf_ratios_draw(const GArray *rows, BfCanvas *canvas, double mark_height);

/* Whether some ratio is too far from the rest to be drawn to scale. */
gboolean bf_ratios_overflow(const GArray *rows);

/* "+3.1% to +9.0%"; empty without a range. The caller frees it. */
char *bf_ratio_describe_range(const BfRatioRow *row);

/* The logarithm, always finite. */
double bf_ratio_log(double ratio);
