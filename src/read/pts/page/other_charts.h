/* The charts of a page that are not bars. Each function adds a BfCell for every run of the chart,
 * or none if the text leaves any doubt. Two return where the chart's footnotes could start. */
#pragma once

#include "read/pts/page/chart.h"

/* "Min: a / Avg: b / Max: c" for each box. */
const char *bf_page_chart_read_boxes(const BfSavedPage *page, const BfPageChart *chart,
                                     GArray *cells);

/* "Min Avg Max", then a name and three numbers for each line. A trend's cells have the numbers
 * of left halves in place of runs. */
void bf_page_chart_read_line_key(BfSavedPage *page, const BfRuns *runs, const BfPageChart *chart,
                                 GArray *cells);

/* One PASS or FAIL for each run, a heading that becomes the chart's unit, then the names. */
const char *bf_page_chart_read_outcomes(BfSavedPage *page, const BfRuns *runs, BfPageChart *chart,
                                        GArray *cells);
