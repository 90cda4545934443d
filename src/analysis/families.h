/* The step before sweeps: one test's results along one axis, and which of them share a chart. */
#pragma once

#include "analysis/sweeps.h"

typedef struct {
    guint result;
    double x;
    const char *level;
} BfMember;

typedef struct {
    const BfResult *model;
    guint axis;      /* an index into the model's labels */
    gboolean ranked; /* x is a rank */
    GArray *members; /* BfMember, by rising x */
} BfFamily;

/* BfFamily *, in file order, in an array that owns them. No result is in two. */
GPtrArray *bf_families_new(const BfDataset *dataset);

typedef enum {
    BF_KIN_NONE,    /* a family by itself */
    BF_KIN_WORDS,   /* one test, with options that are words: "poly=IEEE" */
    BF_KIN_TESTS,   /* tests with the same options and levels */
    BF_KIN_NUMBERS, /* one test, with options that are numbers */
} BfKinship;

/* Families that are the lines of one chart. */
typedef struct {
    BfKinship kinship;
    GPtrArray *families; /* borrowed */
    char *stem;          /* what the titles of tests have in common; or NULL */
} BfKin;

/* BfKin *, in file order, in an array that owns them. Without `join`, each has one family. */
GPtrArray *bf_kin_new(const GPtrArray *families, gboolean join);

/* Whether the label is spelled at the end of the title, as "<int>" is. */
gboolean bf_label_ends_title(const BfResult *result, const BfLabel *label);

/* The title without that. The caller frees it. */
char *bf_result_bare_title(const BfResult *result);

/* Past "BM_" or the like. */
const char *bf_skip_test_prefix(const char *title);

/* Whether a dimension of this name counts things that work at once; or requests that wait at once.
 */
gboolean bf_counts_workers(const char *name);
gboolean bf_counts_requests(const char *name);
