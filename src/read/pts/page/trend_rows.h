/* The rows of the overview table whose charts are trends (see read/pts/trend.h). */
#pragma once

#include "read/pts/page/overview.h"

static inline gboolean bf_row_is_trend(const BfReadings *row) {
    return row->chart->kind == BF_PAGE_CHART_TREND;
}

/* Adds the pieces that the step's cell can be if it starts here. FALSE past the budget. */
gboolean bf_trend_row_add_cells(BfOverview *overview, const BfOverviewStep *step, guint32 from);

/* Kills the pieces that the chart's key rules out, and counts them. FALSE if nothing fits it. */
gboolean bf_trend_row_narrow(BfOverview *overview, const BfReadings *row, guint *killed);

/* Gives the chart its values and its verdict. */
void bf_trend_row_settle(const BfOverview *overview, const BfReadings *row);
