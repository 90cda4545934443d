/* For the tests of the readers of PTS text, pages and HTML. */
#pragma once

#include "support/reading.h"

/* A file of tests/fuzz/seeds, which double as these tests' samples. */
char *bf_test_seed(const char *relative);

/* A copy with every occurrence of a part, which must have one, replaced. */
char *bf_test_replace(const char *text, const char *part, const char *replacement);

/* One line for a result: "Title|Version|Description|Unit|higher", then for each cell
 * "; run=value ±se n=3 min..max (note)" or "; run=text". */
char *bf_test_describe_result(const BfDataset *dataset, guint index);

#define bf_assert_result(dataset, result, expected)                                                \
    do {                                                                                           \
        g_autofree char *described = bf_test_describe_result((dataset), (result));                 \
        g_assert_cmpstr(described, ==, (expected));                                                \
    } while (0)

/* Cuts the text short at every place, and aborts if a value is read that the whole text lacks. */
void bf_test_assert_cuts_are_safe(const char *text);
