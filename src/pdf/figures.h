/* Charts as slices: whole, a little smaller, or cut between rows, as the sheets need. */
#pragma once

#include "pdf/flow.h"

/* Points for each pixel of a chart. It is then as many pixels wide as on a desktop, and its labels
 * come out at 8 pt. */
#define BF_PDF_CHART_SCALE 0.64

#define BF_FIGURE_GAP 15.0

/* With its caption, unless an earlier chart had the same. */
void bf_flow_add_chart(BfFlow *flow, const BfChart *chart, const char *anchor,
                       BfPdfMeasure measure);

/* For the first sheet: whole, or in its simplified form if it would take half of that. */
void bf_flow_add_headline_chart(BfFlow *flow, const BfChart *chart);

/* Small print that stays with the figure or table above it. The text may be NULL. */
void bf_flow_add_caption(BfFlow *flow, const char *text, BfPdfMeasure measure);

/* After pagination, gives each chart the scenes that suit its place. */
void bf_flow_settle_charts(BfFlow *flow);
