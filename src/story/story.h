/* The ground that an article stands on: its shape, who is compared with whom, and the one set of
 * results that every summary uses. Lists of results and runs are arrays of their indexes. */
#pragma once

#include "history/history.h"
#include "model/units.h"
#include "story/survey.h"

/* A run, seen against another. */
typedef struct {
    guint run, base;
} BfPair;

/* A program, or a kind of work. */
typedef struct {
    const char *title; /* of a program; NULL for a topic */
    guint topic;       /* an index into the analysis's topics */
    GArray
        *results; /* of a program, the counted ones of one kind; of a topic, those in the basis */
    gboolean aside;
} BfWork;

typedef struct {
    const char *shape;   /* the author's choice, or NULL */
    const char *feature; /* what the runs turn on and off, or NULL */
    const BfDiagnostics *findings;
} BfStoryOptions;

/* What one variant turns off, by its name. */
typedef struct {
    char *name;       /* "Mitigations"; NULL if there is no such thing */
    gboolean is_flaw; /* the name is that of a flaw, and the feature is its mitigation */
    guint without;    /* a variant */
} BfFeature;

typedef struct BfShape BfShape;
typedef struct BfStory BfStory;

#define BF_STORY_HISTORY "history"

struct BfStory {
    const BfAnalysis *analysis;
    const BfDataset *dataset;
    BfSubject *subject;
    const BfShape *shape;
    BfHistory *history; /* where the dataset has an axis; it then compares no runs */
    BfFeature feature;
    GArray *basis;
    gboolean narrowed; /* the basis lacks a trusted result */
    gboolean uneven;   /* some pair of the lead lacks a result of the basis */
    GArray *aside;     /* the results of programs that no summary counts */
    GArray *wild;      /* in the basis: a few large gains, among losses, that no samples confirm */
    int sole_run;      /* the only one that tried any test, or -1 */
    GArray *lead;      /* BfPair: what the headline is about */
    GArray *level;     /* those of them whose mean does not move */
    GPtrArray
        *candidates;     /* a list of BfPair for each variant but the baseline; the lead's first */
    GArray *field;       /* in a contest, the runs that are ranked, best first; else empty */
    GPtrArray *programs; /* BfWork *, parallel to the subject's */
    GPtrArray *topics;   /* BfWork *, parallel to the analysis's */
    GPtrArray *kinds;    /* BfWork *: topics in the basis, and the programs that have no topic */
    BfWork **program_of; /* for each result; NULL for a stored summary */
    GHashTable *passed_over;    /* sweeps too like others of their program to have a section */
    GPtrArray *arrays, *memory; /* private: what the story frees */
    /* The same story with each result over power, and over price; NULL unless two runs have the
     * figure. Such a story has a basis, lead and field of its own, and `derived`. */
    const BfStory *per[BF_DIVISOR_COUNT];
    const BfDerived *derived;
    BfDivisor divisor;
};

/* Borrows the analysis. A shape that the data cannot have gives way to one that it can. */
BfStory *bf_story_new(const BfAnalysis *analysis, const BfStoryOptions *options);
void bf_story_free(BfStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfStory, bf_story_free)

/* The variant that the story would have as its baseline, or NULL if any will do. */
const char *bf_story_choose_baseline(const BfAnalysis *analysis, const BfStoryOptions *options);

/* The variants of a story of cost as it tells them: without the feature, with it, and with
 * something else off as well. NULL if it is no such story, or they are in that order. The names are
 * borrowed. */
GPtrArray *bf_story_choose_order(const BfAnalysis *analysis, const BfStoryOptions *options);

/* The names of the shapes, ended by NULL. The caller frees the array alone. */
const char **bf_story_list_shapes(void);

/* These live as long as the story. */
gpointer bf_story_allocate(const BfStory *story, gsize size);
GArray *bf_story_array(const BfStory *story, gsize element_size);
GArray *bf_story_list(const BfStory *story);
GArray *bf_story_list_of(const BfStory *story, guint index);
GArray *bf_story_pairs(const BfStory *story);
GArray *bf_story_pair(const BfStory *story, BfPair pair);

static inline BfPair bf_pair_at(const GArray *pairs, guint i) {
    return g_array_index(pairs, BfPair, i);
}

/* A flag for each group: whether one of the pairs ran on it. The caller frees them. */
gboolean *bf_groups_of(const BfStory *story, const GArray *pairs);

/* The family of processors that the pairs' systems make up, or with `part` belong to; or NULL. The
 * caller frees it. */
char *bf_find_family(const BfStory *story, const GArray *pairs, gboolean part);

/* So few tests of one program do not speak for a kind of work. */
#define BF_MAX_LONE_TESTS 3
gboolean bf_is_one_program(const BfStory *story, const GArray *results);

gboolean bf_indexes_have(const GArray *indexes, guint index);
gboolean bf_arrays_equal(const GArray *a, const GArray *b);

/* An index with what it is ranked by. */
typedef struct {
    guint index;
    double score;
} BfRanked;

/* Highest first; equal scores keep their order. */
void bf_rank(GArray *ranked);

static inline BfRanked bf_ranked_at(const GArray *ranked, guint i) {
    return g_array_index(ranked, BfRanked, i);
}
