/* An analysis as an article sees it: results gathered by program, and things named for prose. */
#pragma once

#include "analysis/analysis.h"

/* The results of one title. */
typedef struct {
    const char *title;
    GArray *results; /* guint, in source order */
} BfProgram;

typedef struct {
    const BfAnalysis *analysis;
    const BfDataset *dataset;
    GPtrArray *programs; /* BfProgram *, in order of first appearance; without derived results */
    GHashTable *programs_by_title;
    GHashTable *runs_by_name;    /* GArray * of runs, by whole name and by variant */
    GHashTable *runs_by_group;   /* empty without two factors */
    gint8 *speeds;               /* private: what survey.c has found out about each unit */
    gboolean groups_are_systems; /* they are machines, so "on the X" reads right */
    gboolean names_are_words;    /* "Defaults", "new": prose must set such run names off */
} BfSubject;

BfSubject *bf_subject_new(const BfAnalysis *analysis);
void bf_subject_free(BfSubject *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSubject, bf_subject_free)

/* "" if unknown. */
const char *bf_subject_get_processor(const BfSubject *subject, const BfGroup *group);

/* A word, such as "EPYC", that the chosen groups have in their names or processors; or NULL. With
 * `whole` no other group has it, and without, it names processors. `chosen` has a flag for each
 * group. The caller frees it. */
char *bf_subject_find_family(const BfSubject *subject, const gboolean *chosen, gboolean whole);

/* Whether the text names a family of processors, and so a machine rather than, say, a database. */
gboolean bf_names_processor(const char *name);

/* Whether the text has the word between spaces or its ends. */
gboolean bf_has_word(const char *text, const char *word);

/* Lists of results, runs, groups and comparisons are arrays of their indexes. */
GArray *bf_indexes_new(void);
void bf_indexes_add(GArray *indexes, guint index);

static inline guint bf_index_at(const GArray *indexes, guint i) {
    return g_array_index(indexes, guint, i);
}

static inline const BfComparison *bf_subject_get_comparison(const BfSubject *subject, guint index) {
    return subject->analysis->comparisons->pdata[index];
}

static inline const BfGroup *bf_subject_get_group(const BfSubject *subject, guint index) {
    return subject->analysis->groups->pdata[index];
}
