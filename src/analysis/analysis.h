/* What is compared with what, and how it came out. docs/statistics.md has the method.
 * Runs and results are named by their index in the dataset. No number here is NaN or infinite. */
#pragma once

#include "model/selection.h"

/* The runs of one system. Names without two factors form one group, named "". */
typedef struct {
    char *name;
    GArray *runs;            /* guint, in the order to show them */
    guint baseline;          /* a run */
    gboolean lacks_baseline; /* it has no run of the variant that is the others' baseline */
} BfGroup;

typedef struct {
    guint group;
    guint variant;  /* an index into variants: a variant keeps one colour */
    int comparison; /* the one in which this run is the candidate; -1 for a baseline */
} BfRunRole;

typedef enum {
    BF_ROLE_COUNTED,
    BF_ROLE_DUPLICATE,  /* the reciprocal of an earlier result */
    BF_ROLE_DERIVED,    /* a stored geometric mean or the like */
    BF_ROLE_SERIES,     /* sensor readings or frame times */
    BF_ROLE_UNDIRECTED, /* nothing says which way is better */
    BF_ROLE_OUTCOMES,   /* PASS or FAIL */
} BfRoleKind;

/* Only counted results enter summaries; all are charted. */
typedef struct {
    BfRoleKind kind;
    guint original;          /* for a duplicate, the result that it repeats */
    guint program;           /* results of one title share it; below the analysis's program_count */
    gboolean shares_heading; /* another result has its title and description, in another unit */
} BfResultRole;

typedef enum {
    BF_VERDICT_UNTESTED,
    BF_VERDICT_BETTER,
    BF_VERDICT_WORSE,
    BF_VERDICT_SAME,
    BF_VERDICT_INCONCLUSIVE,
} BfVerdict;
#define BF_VERDICT_COUNT 5

/* One result of one candidate against its baseline. */
typedef struct {
    gboolean known; /* both sides have a positive value; if not, nothing below holds */
    double ratio;   /* above 1 is better; for an undirected result, candidate over baseline */
    BfVerdict verdict;
    double low, high, p, q; /* the 95% interval and so on; only if the verdict is not untested */
} BfChange;

typedef struct {
    GArray *results; /* guint: those in the mean. If there are none, nothing below holds */
    GArray *omitted; /* guint: counted results left out, being missing or not positive somewhere */
    double ratio;
    gboolean pairwise;  /* the group shared too few results, so the pair's own were used */
    gboolean has_range; /* there were enough programs */
    double low, high;   /* the sensitivity range */
} BfGeomean;

typedef struct {
    guint group;
    guint baseline;    /* a run */
    guint candidate;   /* a run */
    BfChange *changes; /* one for each result, duplicates included */
    BfGeomean geomean;
    guint verdicts[BF_VERDICT_COUNT]; /* of the counted results with a known change */
} BfComparison;

typedef struct {
    const BfDataset *dataset; /* borrowed */
    double margin;
    BfRunOrder order;
    gboolean two_factor;
    gboolean has_errors;    /* some value has an SE */
    GPtrArray *groups;      /* BfGroup * */
    GPtrArray *variants;    /* char *; whole run names unless two_factor */
    BfRunRole *runs;        /* one for each run */
    BfResultRole *results;  /* one for each result */
    GPtrArray *comparisons; /* BfComparison *, group by group; empty with a single run */
    /* For a chart across groups: each run's geometric mean over the results (guint) common to all
     * runs, relative to the first group's baseline. scores is NULL if there are none. */
    GArray *common_results;
    double *scores;
    GArray *shown_runs;     /* guint: every run, group by group, in the order to show them */
    guint baseline_variant; /* the baseline of groups that have it, unless chosen by whole name */
    guint program_count;
    GHashTable *result_indexes; /* private */
} BfAnalysis;

/* Takes baselines, margin and order from the selection. Fails if a baseline matches nothing.
 * Groups, variants and runs are listed in that order; the dataset itself stays in file order. */
BfAnalysis *bf_analysis_new(const BfDataset *dataset, const BfSelection *selection, GError **error);
void bf_analysis_free(BfAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfAnalysis, bf_analysis_free)

/* A run's known change against its baseline, or NULL. */
const BfChange *bf_analysis_get_change(const BfAnalysis *analysis, guint result, guint run);

/* The index of the result with this key, or -1. Constant time. */
int bf_analysis_find_result(const BfAnalysis *analysis, const char *key);

/* The comparison's geometric mean with some results (guint) left out. FALSE if none remain. */
gboolean bf_geomean_without(const BfComparison *comparison, const guint *results, guint count,
                            double *ratio);

/* A run's variant: "Linux 6.6", or its whole name without two factors. */
const char *bf_analysis_get_variant(const BfAnalysis *analysis, guint run);

/* Whether the cell, which may be NULL, holds a number; and whether a ratio can be made of it. */
gboolean bf_cell_has_value(const BfCell *cell);
gboolean bf_cell_is_positive(const BfCell *cell);

/* The comparisons of counted results that have this verdict, over the whole dataset. */
guint bf_analysis_count_verdict(const BfAnalysis *analysis, BfVerdict verdict);

const char *bf_verdict_name(BfVerdict verdict);
