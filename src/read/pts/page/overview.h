/* The overview table repeats the charts' values, run by run. A piece of a chart stays possible only
 * while some reading of the table has the same value for that run, and the other way round. */
#pragma once

#include "read/pts/page/readings.h"

/* One cell of the table. */
typedef struct {
    BfReadings *row; /* NULL for text of which nothing is known */
    guint bar;
} BfOverviewStep;

typedef struct {
    BfSavedPage *page;
    BfMarks *marks;
    BfSpan text;       /* from the heads on */
    const char *heads; /* packed */
    guint runs;
    gsize slack;         /* how much unknown text may end each column */
    guint32 *cells_left; /* for each offset, how many cells follow at least; the caller frees it */
    GArray *steps;       /* BfOverviewStep, one for each layer */
    BfLattice lattice;   /* a piece links to the piece of its chart that it repeats */
} BfOverview;

void bf_overview_count_cells(BfOverview *overview);

/* Narrows the readings of the rows (BfReadings *), which must be freshly listed. If nothing fits,
 * returns FALSE, with the row at which it showed, or NULL. `lenient` leaves out the preference for
 * a row's usual decimals. */
gboolean bf_overview_solve(BfOverview *overview, GPtrArray *rows, gboolean lenient,
                           BfReadings **blamed);

void bf_overview_clear(BfOverview *overview);
