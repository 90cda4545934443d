/* Gives each column of a plain table its role. */
#pragma once

#include "read/tables/evidence.h"

/* Judges them by their headers and cells, and reports each guess that the cells leave open.
 * Afterwards no column is BF_COLUMN_UNKNOWN, BF_COLUMN_NAME or BF_COLUMN_LABEL, and at most one is
 * the title. Fails on a --column that names no column or no role. */
gboolean bf_roles_settle(BfEvidence *evidence, BfReading *reading, GError **error);

/* In choices.c: sets the roles that the user chose, and marks those columns as chosen. */
gboolean bf_roles_obey(BfCsvLayout *layout, BfReading *reading, GError **error);

/* "--column 'Job Size'=dimension", as a shell takes it. The caller frees it. */
char *bf_roles_word_option(const BfCsvColumn *column, const char *role);
