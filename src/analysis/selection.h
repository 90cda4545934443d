/* The user's choices about a dataset, from the command line or front matter. */
#pragma once

#include "model/dataset.h"

typedef struct {
    char *pattern;       /* a glob, or the name to replace */
    char *value;         /* an exclusion's reason, a new name, or NULL */
    BfPosition position; /* in front matter; empty for the command line */
} BfChoice;

typedef enum { BF_ORDER_FILE, BF_ORDER_NAME, BF_ORDER_DATE, BF_ORDER_VALUE } BfRunOrder;

#define BF_DEFAULT_MARGIN 0.02

typedef struct {
    GPtrArray *tests;      /* BfChoice *: results to keep, by key, title or label; none keeps all */
    GPtrArray *exclusions; /* BfChoice *: results to set aside */
    GPtrArray *runs;       /* BfChoice *: runs to keep, by whole name or either factor */
    GPtrArray *renames;    /* BfChoice *: a whole run name, or one factor of it */
    GPtrArray *baselines;  /* BfChoice *: a variant or whole run name; a group's last wins */
    BfRunOrder order;
    double margin; /* as a fraction; negative means BF_DEFAULT_MARGIN */
} BfSelection;

/* Chooses nothing. */
BfSelection *bf_selection_new(void);
void bf_selection_free(BfSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSelection, bf_selection_free)

void bf_choices_add(GPtrArray *choices, const char *pattern, const char *value,
                    BfPosition position);

/* Lays the command line's choices over an article's: exclusions and baselines add, others replace.
 */
void bf_selection_override(BfSelection *selection, const BfSelection *overrides);

/* Renames and filters. Excluded results move to dataset->excluded. Choices may use a run's old or
 * new name. A choice that matches nothing is an error that lists the near misses. Runs stay in file
 * order, which decides the default baseline: the analysis lists them in the chosen order. */
gboolean bf_selection_apply(const BfSelection *selection, BfDataset *dataset, GError **error);

/* What the renames make of a run's name or of one factor. The caller frees it. */
char *bf_selection_rename(const BfSelection *selection, const char *name);

/* Where to report a fault of the choice: its line, or the data file for one from the command line.
 */
BfPosition bf_choice_position(const BfChoice *choice, const BfDataset *dataset);

/* Fails with `no WHAT matches "pattern"` and the nearest of the names (char *). */
gboolean bf_choice_fail(const BfChoice *choice, const BfDataset *dataset, const char *what,
                        const GPtrArray *names, GError **error);
