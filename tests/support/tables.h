/* Short ways to state what a piece of text should read as. */
#pragma once

#include "read/read.h"

/* A line for each result: "title|description|unit|direction: old=1.5±0.5/3 new=FAIL". The version
 * follows the title after a space, and a failed run is "old=failed(its error)". */
char *bf_test_outline(const BfDataset *dataset);

typedef struct {
    const char *name;
    const char *text;
    const char *outline; /* or NULL if the text is refused */
    const char
        *findings; /* "rule:line rule:line" but for no-direction; if refused, "line: words" */
} BfReadCase;

/* Adds a test for each case, which reads the text as "input.txt". */
void bf_test_add_read_cases(const char *prefix, const BfReadCase *cases, gsize count);

/* NULL, with error set, if the text is refused. */
BfDataset *bf_test_try_read(const char *text, const BfReadOptions *options,
                            BfDiagnostics *diagnostics, GError **error);
