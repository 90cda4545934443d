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
    GPtrArray
        *baselines; /* BfChoice *: a variant or a whole run name; for a group, the last wins */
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

/* Renames, filters and orders. Excluded results move to dataset->excluded. Choices may use a run's
 * new name. A choice that matches nothing is an error that lists the near misses. */
gboolean bf_selection_apply(const BfSelection *selection, BfDataset *dataset, GError **error);
