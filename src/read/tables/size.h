/* Quick refusals for large files. Reading finds the same limits, but only after it has stored every
 * cell before them, which for many runs takes gigabytes. */
#pragma once

#include "read/tables/layout.h"

/* Fails if the table's rows name more results or runs than the limits. */
gboolean bf_table_check_size(const BfLayout *layout, const BfSource *source, GError **error);

/* Fails if a marker, which each result has once, occurs too often from a place on. */
gboolean bf_check_marker_count(const BfSource *source, const char *from, const char *marker,
                               GError **error);

/* Adds a field to the hash without copying it, and returns the separator or line end after it. */
const char *bf_scan_field(const char *at, char separator, guint64 *hash);
