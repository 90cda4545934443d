/* What is compared with what, and how it came out. docs/statistics.md has the method.
 * Runs and results are named by their index in the dataset. No number here is NaN or infinite. */
#pragma once

#include "model/selection.h"
#include "stats/blend.h"

/* The runs of one system. Names without two factors form one group, named "". */
typedef struct {
    char *name;
    GArray *runs;            /* guint, in the order to show them */
    guint baseline;          /* a run */
    gboolean lacks_baseline; /* it has no run of the variant that is the others' baseline */
} BfGroup;

typedef struct {
    guint group;
    guint variant;    /* an index into variants: a variant keeps one colour */
    int comparison;   /* the one in which this run is the candidate; -1 for a baseline */
    gboolean subject; /* the article is about it */
    char colour[8];   /* the author's own, "#rrggbb" or "#rgb"; or "" */
} BfRunRole;

typedef enum {
    BF_ROLE_COUNTED,
    BF_ROLE_DUPLICATE,  /* the reciprocal of an earlier result */
    BF_ROLE_DERIVED,    /* a stored geometric mean or the like */
    BF_ROLE_SERIES,     /* sensor readings or frame times */
    BF_ROLE_UNDIRECTED, /* nothing says which way is better */
    BF_ROLE_OUTCOMES,   /* PASS or FAIL */
} BfRoleKind;

/* Only counted results enter summaries, each that of its metric's kind; all are charted. */
typedef struct {
    BfRoleKind kind;
    guint original;          /* for a duplicate, the result that it repeats */
    guint program;           /* results of one title share it; below the analysis's program_count */
    guint topic;             /* an index into the analysis's topics */
    gboolean shares_heading; /* another result has its title and description, in another unit */
} BfResultRole;

/* A kind of work, from the author's `topics` or the catalogue. */
typedef struct {
    char *id;        /* "web-servers"; "other" for what nothing places */
    char *heading;   /* "Web servers" */
    gboolean own;    /* the author named it */
    GArray *results; /* guint: all of them, counted or not, in file order; never empty */
} BfTopicResults;

typedef enum {
    BF_VERDICT_UNTESTED,
    BF_VERDICT_BETTER,
    BF_VERDICT_WORSE,
    BF_VERDICT_SAME,
    BF_VERDICT_INCONCLUSIVE,
} BfVerdict;
#define BF_VERDICT_COUNT 5

/* One result of one candidate against its baseline. All zeros unless both have a value. */
typedef struct {
    gboolean known; /* both values are positive, so there is a ratio */
    gboolean plain; /* one is zero or below: a change and a verdict, but no ratio or interval */
    double before, after; /* the means, or the medians if by_median */
    gboolean by_median;
    double ratio; /* above 1 is better; for an undirected result, candidate over baseline */
    BfVerdict verdict;
    BfVerdict likely;       /* the side that an inconclusive change leans to; else UNTESTED */
    double low, high, p, q; /* the 95% interval and so on; only if the verdict is not untested */
    double bound;           /* the interval's farther end: 0.04 for "within 4% either way" */
} BfChange;

/* For bf_blend_add. */
static inline double bf_change_spread(const BfChange *change) {
    return change->verdict == BF_VERDICT_UNTESTED ? 0
                                                  : bf_interval_spread(change->low, change->high);
}

typedef struct {
    BfKind kind;
    GArray *results; /* guint: those in the mean. If there are none, no number below holds */
    GArray *omitted; /* guint: counted results left out, being missing or not positive somewhere */
    double ratio;
    gboolean pairwise;  /* the group shared too few results, so the pair's own were used */
    gboolean has_range; /* there were enough programs */
    double low, high;   /* the sensitivity range: a jackknife over programs, scaled by t */
} BfGeomean;

typedef struct {
    guint group;
    guint baseline;                   /* a run */
    guint candidate;                  /* a run */
    BfChange *changes;                /* one for each result, duplicates included */
    BfGeomean geomean;                /* means[headline_kind] */
    BfGeomean means[BF_KIND_COUNT];   /* by BfKind */
    guint verdicts[BF_VERDICT_COUNT]; /* of the counted results of all kinds that have a change */
} BfComparison;

typedef struct BfAnalysis BfAnalysis;
typedef struct BfSweep BfSweep; /* analysis/sweeps.h */

typedef enum { BF_PER_WATT, BF_PER_PRICE } BfDivisor;
#define BF_DIVISOR_COUNT 2

/* Each speed result over power or over price. These are a dataset of their own, with the same runs,
 * groups and baselines, so whatever charts or words an analysis can do so for this one. A rate
 * becomes a rate per watt, and a time becomes energy. Each takes its test's relative SE. */
typedef struct {
    BfDataset *dataset; /* a result's key is its source's, with "_per-watt" or "_per-price" */
    BfAnalysis *analysis;
    GArray *sources; /* guint: for each of its results, the speed result that it comes from */
    GArray *stored;  /* guint: the file's own per-watt results. These repeat them: show only one */
    double *figures; /* for each run: its price, or its mean watts over the tests; 0 if unknown */
    GArray *lacking; /* guint: runs that are left out for want of a price or of any reading */
    char *unit;      /* of the figures: "W", "USD", "$"; "" for a price without a currency */
    char *basis;     /* what the figures are: "CPU Power Consumption", "Price" */
} BfDerived;

struct BfAnalysis {
    const BfDataset *dataset; /* borrowed */
    double margin;
    gboolean by_median;   /* medians were asked for */
    gboolean chained;     /* each run's baseline is the run before it, not its group's */
    BfKind headline_kind; /* speed, or the commonest kind where there is no speed */
    BfRunOrder order;
    gboolean two_factor;
    gboolean has_errors;      /* some value has an SE */
    GPtrArray *groups;        /* BfGroup * */
    GPtrArray *variants;      /* char *; whole run names unless two_factor */
    BfRunRole *runs;          /* one for each run */
    BfResultRole *results;    /* one for each result */
    GPtrArray *comparisons;   /* BfComparison *, group by group; empty with a single run */
    GPtrArray *topics;        /* BfTopicResults *: the author's, then in the catalogue's order */
    GPtrArray *sweeps;        /* BfSweep * */
    const BfSweep **sweep_of; /* for each result; NULL if it is in none */
    BfDerived *derived[BF_DIVISOR_COUNT]; /* NULL where nothing gives power or prices */
    GArray *shown_runs;     /* guint: every run, group by group, in the order to show them */
    guint baseline_variant; /* the baseline of groups that have it, unless chosen by whole name */
    guint program_count;
    double significant_p;       /* about the p that one more change needs to pass the correction */
    BfDiagnostics *troubles;    /* with power, prices and axes; bf_check reports them */
    GHashTable *result_indexes; /* private */
};

/* Takes baselines, margin and order from the selection. Fails if a baseline matches nothing.
 * Groups, variants and runs are listed in that order; the dataset itself stays in file order. */
BfAnalysis *bf_analysis_new(const BfDataset *dataset, const BfSelection *selection, GError **error);
void bf_analysis_free(BfAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfAnalysis, bf_analysis_free)

/* The change between any two runs, tested as if it were one more among the comparisons' own. */
BfChange bf_judge_change(const BfAnalysis *analysis, const BfResult *result, guint base, guint run);

/* A run's known change against its baseline, or NULL. A plain one is only in `changes`. */
const BfChange *bf_analysis_get_change(const BfAnalysis *analysis, guint result, guint run);

gboolean bf_analysis_has_subject(const BfAnalysis *analysis);

/* Gives a site's colours (BfChoice *) to the runs that have none from their article. */
void bf_analysis_add_colours(BfAnalysis *analysis, const GPtrArray *colours);

/* The index of the result with this key, or -1. Constant time. */
int bf_analysis_find_result(const BfAnalysis *analysis, const char *key);

/* The comparison's geometric mean with some results (guint) left out. FALSE if none remain. */
gboolean bf_geomean_without(const BfComparison *comparison, const guint *results, guint count,
                            double *ratio);

/* Whether the result is counted and of the headline's kind. */
gboolean bf_analysis_is_headline(const BfAnalysis *analysis, guint result);

/* The next three return a mean that the caller clears: g_auto(BfGeomean). Of a list of results
 * (guint), they use the counted ones of one kind: speed if it has any, else its commonest. */
void bf_geomean_clear(BfGeomean *mean);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfGeomean, bf_geomean_clear)

/* By the rule of `geomean`: over what every run of the group has, or else what the pair has. */
BfGeomean bf_comparison_mean(const BfAnalysis *analysis, const BfComparison *comparison,
                             const GArray *results);

/* The part of `geomean` that is about one topic. */
BfGeomean bf_comparison_topic_mean(const BfAnalysis *analysis, const BfComparison *comparison,
                                   guint topic);

/* Of any run against any other, over what both have. NULL stands for all results. */
BfGeomean bf_pair_mean(const BfAnalysis *analysis, guint baseline, guint candidate,
                       const GArray *results);

/* For a ranking: a mean (BfGeomean) for each of the runs (guint) against `baseline`, all over the
 * same results, those that every one of them has. NULL stands for shown_runs, or for all results.
 * The array owns the means. */
GArray *bf_runs_means(const BfAnalysis *analysis, const GArray *runs, guint baseline,
                      const GArray *results);

/* The comparison's mean per watt or per price; NULL if it has none. */
const BfGeomean *bf_comparison_get_derived_mean(const BfAnalysis *analysis,
                                                const BfComparison *comparison, BfDivisor divisor);

/* A run's variant: "Linux 6.6", or its whole name without two factors. */
const char *bf_analysis_get_variant(const BfAnalysis *analysis, guint run);

/* Whether the samples of two positive cells show that they differ by more than the margin. */
gboolean bf_cells_differ(const BfCell *a, const BfCell *b, double margin);

/* The comparisons of counted results that have this verdict, over the whole dataset. */
guint bf_analysis_count_verdict(const BfAnalysis *analysis, BfVerdict verdict);

const char *bf_verdict_name(BfVerdict verdict);

/* The derived dataset's result that comes from this one, or -1; and those (guint) of a list, for
 * the caller to free. */
int bf_derived_find(const BfDerived *derived, guint source);
GArray *bf_derived_find_all(const BfDerived *derived, const GArray *sources);

/* A run's power or price with its unit: "196 W", "$499". */
BfNumberText bf_derived_format(const BfDerived *derived, guint run);

/* "per-watt" or "per-price". */
const char *bf_divisor_name(BfDivisor divisor);

/* About how many samples a side would settle the change of the result at this index, if means and
 * spreads held. 0 if no practical number would. */
guint bf_samples_to_settle(const BfAnalysis *analysis, const BfComparison *comparison, guint index);
