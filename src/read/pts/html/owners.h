/* Decides which run each mark of a chart belongs to. */
#pragma once

#include "read/pts/html/figure.h"
#include "read/pts/html/tables.h"

typedef struct BfOwners BfOwners;

/* For the runs that the tables have named. */
BfOwners *bf_owners_new(BfReading *reading);
void bf_owners_free(BfOwners *owners);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfOwners, bf_owners_free)

/* Moves the figure's cells to the list (BfCell) with their runs, and with their values as the row
 * of the overview table prints them, unless that is NULL. Warns of a mark that has no certain run.
 */
gboolean bf_owners_assign(BfOwners *owners, BfSvgFigure *figure, const BfOverviewRow *row,
                          const BfResult *result, GArray *cells, GError **error);

/* Lists the row's values as the cells of a trend. FALSE unless they are those of its lines. */
gboolean bf_owners_list_trend(const BfOwners *owners, const BfSvgFigure *figure,
                              const BfOverviewRow *row, GArray *cells);
