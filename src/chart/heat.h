/* A table of changes, with a column for each of the chart's comparisons. */
#pragma once

#include "chart/kind.h"

typedef struct {
    BfRow row;
    guint result;
    const BfChange *means; /* one for each column, in place of the result's changes; or NULL */
    const char *name;
    double mean, program_mean; /* of the logarithms of its ratios; of its program's means */
} BfHeatRow;

const BfChange *bf_heat_get_change(const BfChart *chart, guint row, guint column);
void bf_heat_draw_legend(const BfChart *chart, BfCanvas *canvas);
void bf_heat_draw(const BfChart *chart, BfCanvas *canvas);

/* `corner` heads the column of names. */
BfGrid *bf_heat_tabulate(const BfChart *chart, const char *corner);

/* Writes the alt text, and explains any gaps. */
void bf_heat_sum_up(BfChart *chart);
