/* A chart's drawings in a page, and its files in figures/. */
#pragma once

#include "html/blocks.h"

/* Sets the variables of chart.html for them. `grid` is the chart's table. */
void bf_drawings_set(const BfBlockWriter *writer, const BfChart *chart, const BfGrid *grid,
                     json_t *data);

/* Adds figures/CHART.svg and .csv, unless that is done. */
void bf_drawings_add_files(const BfBlockWriter *writer, const BfChart *chart);
