/* Datasets written in a line or two, for tests of the analysis and what follows it. */
#pragma once

#include "check/check.h"
#include "support/harness.h"

typedef struct {
    BfDataset *dataset;
    BfSelection *selection;
    BfAnalysis *analysis;    /* after bf_sketch_analyse */
    BfDiagnostics *findings; /* likewise */
} BfSketch;

/* The runs' names, divided by "|". */
BfSketch *bf_sketch_new(const char *runs);

/* One of the datasets in data/, by its name without the ending. */
BfSketch *bf_sketch_load(const char *name);

void bf_sketch_free(BfSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSketch, bf_sketch_free)

/* Adds "title|description|unit|direction|cells", with a cell for each run, divided by spaces:
 * "100" is a printed value, "100~0.5/3" has an SE and N, "99,100,101" is samples, "-" is missing,
 * "failed" failed, and PASS or FAIL an outcome. The direction is higher, lower or none. */
BfResult *bf_sketch_add(BfSketch *sketch, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds results of different programs, higher being better, that all have these cells. */
void bf_sketch_fill(BfSketch *sketch, guint count, const char *cells);

/* Gives the runs a component: a value for each, divided by "|". */
void bf_sketch_equip(BfSketch *sketch, const char *component, const char *values);

void bf_sketch_choose(GPtrArray *choices, const char *pattern, const char *value);

/* Applies the selection, analyses and checks. The second aborts on an error. */
gboolean bf_sketch_try(BfSketch *sketch, GError **error);
void bf_sketch_analyse(BfSketch *sketch);

const BfComparison *bf_sketch_get_comparison(const BfSketch *sketch, guint index);

/* The first finding of the rule whose message has this text, or NULL. */
const BfDiagnostic *bf_sketch_find(const BfSketch *sketch, const char *rule, const char *text);

#define bf_assert_near(actual, expected, relative)                                                 \
    g_assert_cmpfloat_with_epsilon((actual), (expected), ABS(expected) * (relative) + 1e-300)
