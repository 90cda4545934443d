/* A sweep as one table of `compare`, in plain text not yet escaped. */
#pragma once

#include "analysis/sweeps.h"
#include "base/grid.h"
#include "export/report/wording.h"

/* Whether the report shows its sweeps so. With one comparison, a sweep's points are already the
 * neighbouring rows of one table; with several, these tables stand for theirs if they hold all. */
gboolean bf_report_tabulates_sweeps(const BfAnalysis *analysis);

/* "Fib, mode=fast". The caller frees it. */
char *bf_sweep_heading(const BfSweep *sweep);

/* A row for each place. Each line has its values, and its speed-up or its changes and verdicts. */
BfGrid *bf_sweep_grid(const BfReport *report, const BfSweep *sweep);
