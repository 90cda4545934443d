/* A sweep as a line chart. */
#pragma once

#include "analysis/sweeps.h"
#include "chart/chart.h"

/* Each with its name. */
typedef enum {
    BF_SWEEP_VALUES,   /* KEY: the values as measured */
    BF_SWEEP_SPEEDUP,  /* KEY_speedup: each line against its first point, beside the ideal */
    BF_SWEEP_RELATIVE, /* KEY_relative: each run against its baseline, in percent */
} BfSweepView;
#define BF_SWEEP_VIEW_NAMES "values speedup relative"

/* NULL where the sweep has no such view. */
BfChart *bf_chart_new_sweep(const BfAnalysis *analysis, const BfSweep *sweep, BfSweepView view);

/* Adds every view of every sweep. */
void bf_charts_add_sweeps(GPtrArray *charts, const BfAnalysis *analysis);
