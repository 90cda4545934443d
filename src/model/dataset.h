/* What a result file says: runs, results, and one cell where a run has a result.
 * Text is valid UTF-8, and "" rather than NULL where absent, unless a field says otherwise. */
#pragma once

#include "base/collections.h"
#include "base/diagnostics.h"
#include "base/number.h"
#include "model/dimension.h"
#include "model/labels.h"
#include "model/metric.h"

/* A named piece of text: "Processor", "AMD EPYC 9654". */
typedef struct {
    char *name;
    char *value;
} BfField;

/* One configuration that was measured. User and host names are never kept. */
typedef struct {
    char *name;
    char *former_name; /* before the author renamed it, or NULL */
    BfLabels *labels;  /* what it is a run of: machine, compiler, file, date */
    GStrv sides;       /* the two parts of a name such as "EPYC: Linux 6.6", or NULL */
    char *group;       /* these two are set by shaping; "" and the whole name without groups */
    char *variant;
    gboolean apart;      /* it holds what lacks the compared dimension, and is compared with none */
    guint moment;        /* if the dataset has an axis, its place along that, from 0 */
    char *timestamp;     /* "YYYY-MM-DD hh:mm:ss", or "" */
    char *notes;         /* the tester's free text */
    GPtrArray *hardware; /* BfField *, in source order */
    GPtrArray *software; /* BfField * */
    GPtrArray *details;  /* BfField *: "Processor", "Scaling Governor: ..."; "Security", ... */
    BfPosition position;
} BfRun;

typedef enum {
    BF_CELL_VALUE,   /* value is known; se, n, samples, min and max may be */
    BF_CELL_SERIES,  /* samples are readings in time order; value is their mean; no se */
    BF_CELL_OUTCOME, /* text is the outcome, such as "PASS" */
    BF_CELL_FAILED,  /* the run tried and gave no value; text is its error, if any */
} BfCellKind;

typedef struct {
    guint run; /* an index into the dataset's runs */
    BfCellKind kind;
    BfPrinted value;
    BfPrinted se;
    guint n; /* 0 if unknown */
    BfPrinted min;
    BfPrinted max;
    GArray *samples; /* double, or NULL */
    char *text;      /* or NULL */
    char *note;      /* of this bar alone, such as its compiler flags; or NULL */
    BfPosition position;
} BfCell;

typedef enum {
    BF_ORIGIN_MEASURED,
    BF_ORIGIN_MONITOR, /* a sensor's readings, or their mean */
    BF_ORIGIN_SUMMARY, /* a mean of other results, stored among them */
} BfOrigin;

typedef enum { BF_RESULT_BARS, BF_RESULT_SERIES, BF_RESULT_OUTCOMES } BfResultKind;

/* One test with one set of options: one chart. */
typedef struct {
    char *key; /* see model/keys.h */
    char *title;
    char *former_title; /* before the author renamed it, or NULL */
    char *version;
    BfLabels *labels;  /* its options */
    char *description; /* the labels, worded */
    char *metric;      /* its name; this and the next five are as in BfMetric */
    char *unit;
    BfDirection direction;
    BfKind metric_kind;
    gboolean exact;
    gboolean optional;
    gboolean undirected; /* the source says that it has no direction, whatever its unit */
    gboolean placed;     /* its source is a report with an order of its own, which is kept */
    BfOrigin origin;
    BfResultKind kind;
    char *profile;   /* "pts/nginx-3.0.1" */
    char *arguments; /* the test's command line */
    char *annotation;
    GPtrArray *footnotes; /* char *, without their numbers */
    GArray *cells;        /* BfCell, ordered by run; a run without one is missing */
    GPtrArray *withdrawn; /* BfField *: a run whose value the author set aside, and the reason */
    char *exclusion;      /* in dataset->excluded only: the author's reason; else NULL */
    BfPosition position;
} BfResult;

typedef struct {
    char *title;
    char *description;
    char *notes;
    char *date;            /* "YYYY-MM-DD", or "" */
    char *source_url;      /* where the results were published */
    char *system_text;     /* a system table that could not be cut into cells with certainty */
    GPtrArray *runs;       /* BfRun * */
    GPtrArray *results;    /* BfResult *, in source order */
    GPtrArray *excluded;   /* BfResult * that the user set aside; their cells index the same runs */
    GPtrArray *unchosen;   /* likewise, those that --test leaves: they may give power and prices */
    GPtrArray *unused;     /* likewise, of metrics that are off; their cells mean nothing */
    GPtrArray *dimensions; /* BfDimension *, each with the use that the view gave it */
    const BfDimension *axis;  /* in a history, the one of them that orders the runs; else NULL */
    gboolean grouped_by_view; /* and not by the rule for names with two sides */
    BfPosition position;
    GHashTable *run_indexes; /* private */
} BfDataset;

BfDataset *bf_dataset_new(const char *file);
void bf_dataset_free(BfDataset *dataset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDataset, bf_dataset_free)

/* The index of the run of exactly this name, or -1. */
int bf_dataset_find_run(const BfDataset *dataset, const char *name);

/* The index of the run of this name, which is added if it is new; -1 past BF_MAX_RUNS. */
int bf_dataset_ensure_run(BfDataset *dataset, const char *name, BfPosition position,
                          GError **error);

/* Takes a run, whatever its name and however many there are. */
void bf_dataset_add_run(BfDataset *dataset, BfRun *run);

/* The name must not be another run's. */
void bf_dataset_rename_run(BfDataset *dataset, guint run, const char *name);

/* Keeps the runs whose indexes (guint) are listed, in that order, and drops the others' cells. */
void bf_dataset_reorder_runs(BfDataset *dataset, const GArray *order);

/* The model's budget: fails unless there is room for one more after so many. */
gboolean bf_budget_has_result(guint count, BfPosition position, GError **error);
gboolean bf_budget_has_run(guint count, BfPosition position, GError **error);

/* Appends an empty result, which the dataset owns; NULL past BF_MAX_RESULTS. */
BfResult *bf_dataset_add_result(BfDataset *dataset, BfPosition position, GError **error);

/* Appends a result that is like another, but has no cells. */
BfResult *bf_dataset_add_like(BfDataset *dataset, const BfResult *model, BfPosition position,
                              GError **error);

static inline BfRun *bf_dataset_get_run(const BfDataset *dataset, guint run) {
    return dataset->runs->pdata[run];
}

static inline BfResult *bf_dataset_get_result(const BfDataset *dataset, guint result) {
    return dataset->results->pdata[result];
}

/* An array that owns its BfField items. */
GPtrArray *bf_fields_new(void);
void bf_fields_add(GPtrArray *fields, const char *name, const char *value);

/* NULL if there is none of that name. */
const char *bf_fields_get(const GPtrArray *fields, const char *name);

BfRun *bf_run_new(const char *name, BfPosition position);
void bf_run_free(BfRun *run);
BfRun *bf_run_copy(const BfRun *run);

/* Sets the sides from the labels that are not quiet. Of two, either may be the group's; of more,
 * the last is the variant. */
void bf_run_take_sides(BfRun *run);

/* The name that those labels give it: "zen4, gcc: O2"; "" if there are none. The caller frees it.
 */
char *bf_run_word(const BfRun *run);

/* The processor without its clock and core count, which settings change. NULL if it is unknown;
 * the caller frees it. */
char *bf_run_processor_model(const BfRun *run);

/* Its level of a dimension, or NULL. */
const char *bf_run_get_level(const BfRun *run, const char *dimension);

/* A hardware or software component, or NULL. */
const char *bf_run_get_component(const BfRun *run, const char *name);

void bf_result_free(BfResult *result);

/* NULL if the run is missing. The pointer holds until the result gains a cell. */
BfCell *bf_result_get_cell(const BfResult *result, guint run);

/* Adds an empty BF_CELL_VALUE for a run that has no cell yet, for the caller to fill. */
BfCell *bf_result_add_cell(BfResult *result, guint run, BfPosition position);

/* Leaves the result without cells. The caller owns the array. */
GArray *bf_result_take_cells(BfResult *result);

/* "Title Version: Description", for messages. The caller frees it. */
char *bf_result_label(const BfResult *result);

/* Adds finite samples to a BF_CELL_VALUE, and sets n and se from all that it now has. Sets value to
 * their mean too: a reader that has the source's own printing of it puts that back afterwards. */
void bf_cell_add_samples(BfCell *cell, const double *samples, guint count);

/* Frees what a cell that is in no result holds. */
void bf_cell_clear(BfCell *cell);

/* Whether the cell, which may be NULL, holds a number; and whether a ratio can be made of it. */
gboolean bf_cell_has_value(const BfCell *cell);
gboolean bf_cell_is_positive(const BfCell *cell);

/* The samples' standard deviation over their mean; 0 if that is unknown. */
double bf_cell_variation(const BfCell *cell);
#define BF_NOISY_VARIATION 0.05
