/* The user's choices about a dataset, from the command line or front matter. */
#pragma once

#include "model/dataset.h"

typedef struct {
    char *pattern;       /* a glob, or the name to replace */
    char *value;         /* an exclusion's reason, a new name, or NULL */
    char *reason;        /* for a withdrawal, or NULL */
    BfPosition position; /* in front matter; empty for the command line */
} BfChoice;

typedef enum {
    BF_ORDER_FILE,
    BF_ORDER_NAME,
    BF_ORDER_DATE,
    BF_ORDER_VALUE,
    BF_ORDER_LIST
} BfRunOrder;

#define BF_DEFAULT_MARGIN 0.02

typedef struct {
    GPtrArray *tests;      /* BfChoice *: results to keep, by key, title or label; none keeps all */
    GPtrArray *exclusions; /* BfChoice *: results to set aside */
    GPtrArray *runs;       /* BfChoice *: runs to keep, by whole name or either factor */
    GPtrArray *renames;    /* BfChoice *: a whole run name, or one factor of it */
    GPtrArray *baselines;  /* BfChoice *: a variant or whole run name; a group's last wins */
    /* The view; docs/view.md describes it. Of NAME=VALUE, the pattern is the name. */
    GPtrArray *compare;
    GPtrArray *group;
    GPtrArray *x;
    GPtrArray *where;
    GPtrArray *patterns;
    GPtrArray *run_patterns;
    GPtrArray *columns;
    GPtrArray *metrics;
    GPtrArray *directions; /* GLOB=WAY, or without a value the way of what has none */
    GPtrArray *kinds;
    GPtrArray *exact;        /* results whose values never vary */
    GPtrArray *topics;       /* a topic's heading, and a glob for its results */
    GPtrArray *test_renames; /* a title, and its new one */
    GPtrArray *withdrawals;  /* a glob for results, and one for the run whose value is set aside */
    GPtrArray *prices;       /* a glob for runs, and a price */
    GPtrArray *watts;
    GPtrArray *subjects;           /* globs for the runs that an article is about */
    GPtrArray *colours;            /* a glob for runs, and their colour */
    GPtrArray *sequence;           /* globs for runs, with BF_ORDER_LIST */
    GPtrArray *chart_titles;       /* a glob for charts, and their title */
    GPtrArray *chart_runs;         /* a glob for charts, and one for runs that they show */
    GPtrArray *credits;            /* for the data, at the foot of every chart */
    const GPtrArray *site_colours; /* borrowed, or NULL: for runs that `colours` leaves */
    gboolean by_median;
    BfRunOrder order;
    double margin; /* as a fraction; negative means BF_DEFAULT_MARGIN */
} BfSelection;

typedef enum {
    BF_LIST_PAIRS = 1 << 0,    /* NAME=VALUE, and a mapping in front matter */
    BF_LIST_BARE = 1 << 1,     /* a value alone will do too */
    BF_LIST_FREE_END = 1 << 2, /* the value may hold "=", where otherwise the name may */
    BF_LIST_COMMAS = 1 << 3,   /* one text may list several */
    BF_LIST_ADDS = 1 << 4,     /* the command line adds to an article's, and does not replace it */
} BfListFlags;

/* One of a selection's lists, for the code that parses, writes or hashes them all. */
typedef struct {
    const char *option; /* on the command line, or NULL */
    const char *key;    /* in front matter; NULL if it has a form of its own there */
    glong offset;
    BfListFlags flags;
} BfChoiceList;

/* Ended by one with neither an option nor a key. */
extern const BfChoiceList bf_choice_lists[];

static inline GPtrArray *bf_selection_get(const BfSelection *selection, const BfChoiceList *list) {
    return G_STRUCT_MEMBER(GPtrArray *, selection, list->offset);
}

/* Adds a choice as the user typed it. */
gboolean bf_selection_add(BfSelection *selection, const BfChoiceList *list, const char *text,
                          BfPosition position, GError **error);

/* Fails unless each value (of BfChoice *) is "#rrggbb" or "#rgb". */
gboolean bf_colours_check(const GPtrArray *colours, GError **error);

/* Fails on a direction, kind or colour that does not exist. */
gboolean bf_selection_check(const BfSelection *selection, GError **error);

static inline double bf_selection_get_margin(const BfSelection *selection) {
    return selection->margin >= 0 ? selection->margin : BF_DEFAULT_MARGIN;
}

/* The way of results whose file and unit give none. */
BfDirection bf_selection_get_direction(const BfSelection *selection);

/* An array that owns its BfChoice items. */
GPtrArray *bf_choices_new(void);

/* Chooses nothing. */
BfSelection *bf_selection_new(void);
void bf_selection_free(BfSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSelection, bf_selection_free)

void bf_choices_add(GPtrArray *choices, const char *pattern, const char *value,
                    BfPosition position);

/* Lays the command line's choices over an article's. */
void bf_selection_override(BfSelection *selection, const BfSelection *overrides);

/* Whether a glob matches the result's key, title or label. */
gboolean bf_result_matches(const BfResult *result, const char *pattern);

/* The new name for a run's whole name or one side of it; the same pointer if there is none. */
const char *bf_selection_rename(const BfSelection *selection, const char *name);

/* Where to report a fault of the choice: its line, or the data file for one from the command line.
 */
BfPosition bf_choice_position(const BfChoice *choice, const BfDataset *dataset);

/* Fails with `no WHAT matches "pattern"` and the nearest of the names (char *). */
gboolean bf_choice_fail(const BfChoice *choice, const BfDataset *dataset, const char *what,
                        const GPtrArray *names, GError **error);
