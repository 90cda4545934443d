/* Quick refusals for large files. Reading finds the same limit, but only after it has stored every
 * cell before it, which for many runs takes gigabytes. */
#pragma once

#include "read/tables/layout.h"

/* Fails if the table's rows name more results than the limit. */
gboolean bf_table_check_size(const BfCsvLayout *layout, const BfSource *source, GError **error);

/* Fails if a marker, which each result has once, occurs too often from a place on. */
gboolean bf_check_marker_count(const BfSource *source, const char *from, const char *marker,
                               GError **error);
