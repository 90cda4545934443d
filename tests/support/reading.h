/* Short ways for tests of readers to get at a dataset, its cells and its errors. */
#pragma once

#include "support/harness.h"

/* Merges readable files, given as name, text, name, text, NULL. diagnostics may be NULL. */
BfDataset *bf_test_merge(const char *const *names_and_texts, BfDiagnostics *diagnostics,
                         GError **error);

/* Reads a file of tests/fuzz/seeds, which serve as fixtures too. */
BfDataset *bf_test_read_seed(const char *relative, BfDiagnostics *diagnostics);

/* Asserts that the text is refused with this code and a message that contains `part`. */
BfPosition bf_test_assert_refused(const char *text, BfErrorCode code, const char *part);

/* The cell of the result at this index for the run of this name, which must exist. */
const BfCell *bf_test_cell(const BfDataset *dataset, guint result, const char *run);

/* The first finding of a rule, which must exist. */
const BfDiagnostic *bf_test_finding(const BfDiagnostics *diagnostics, const char *rule);

/* Packs `times` copies of the data as one gzip member. */
GBytes *bf_test_gzip(const void *data, gsize size, guint times);
