/* Compares a dataset with a file of true values: result,heading,direction,run,value,se,n. */
#pragma once

#include "model/dataset.h"

/* What the format under test does not carry. With no flags, everything must be equal. */
typedef enum {
    BF_EXPECT_NO_SE = 1 << 0,       /* every SE and N must be unknown */
    BF_EXPECT_NO_N = 1 << 1,        /* every N must be unknown */
    BF_EXPECT_SOME_SE = 1 << 2,     /* an SE may be unknown, but not wrong */
    BF_EXPECT_ANY_HEADING = 1 << 3, /* headings are not compared */
    BF_EXPECT_ANY_DIRECTION = 1 << 4,
    BF_EXPECT_ROUNDED = 1 << 5, /* values may have fewer decimals than the true ones */
} BfExpectFlags;

typedef struct {
    guint values;
    guint errors; /* standard errors */
} BfExpectedCounts;

/* Aborts at the first difference, or if the dataset has a value that the file lacks. Results are
 * matched by their order, and runs by name. Returns how much was compared. */
BfExpectedCounts bf_test_assert_expected(const BfDataset *dataset, const char *csv_path,
                                         BfExpectFlags flags);
