/* Dates as tables hold them: year first, day or month first, or seconds since 1970. */
#pragma once

#include "read/tables/evidence.h"

gboolean bf_calendar_holds_dates(const BfEvidence *evidence, guint column);

/* Whether a column is a log's clock: "09:30:12", and later in each row. */
gboolean bf_calendar_holds_times_of_day(const BfEvidence *evidence, guint column);

/* Sets the column's date_order from its cells, or warns that they leave it open. Returns FALSE for
 * stamps that can only count repeats: those of one day, and plain numbers. */
gboolean bf_calendar_settle(const BfEvidence *evidence, guint index, BfReading *reading);

/* As read/dates.h writes it; NULL if it is no date, or needs an order. The caller frees it. */
char *bf_calendar_normalise(const char *text, BfDateOrder order);
