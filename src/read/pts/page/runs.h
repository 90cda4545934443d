/* The run names of a page, arranged for finding them in packed text. */
#pragma once

#include "read/pts/page/page.h"

/* Names that can be read from a text one after another. Each has a number. */
typedef struct BfLexicon BfLexicon;

/* A name "LEFT: RIGHT" has its left half in a chart's legend, and its right half on the axis. */
typedef struct {
    int left; /* a number in the lexicon of left halves; -1 unless the name has one colon */
    int right;
} BfHalves;

typedef struct {
    GPtrArray *names; /* char * */
    BfLexicon *whole;
    BfLexicon *lefts;
    BfLexicon *rights;
    BfHalves *halves;  /* for each run */
    GPtrArray *series; /* for each left half, a GArray of its runs (guint) in table order */
    gboolean two_factor;
    char *heads; /* as the tables print them, packed */
} BfRuns;

/* Takes the names. */
BfRuns *bf_runs_new(GPtrArray *names);
void bf_runs_free(BfRuns *runs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfRuns, bf_runs_free)

typedef struct {
    guint number;
    const char *end;
} BfMatch;

enum { BF_MOST_MATCHES = 8 };

/* The names that the text starts with, shortest first, and only those that the character
 * `before` follows unless that is 0. Returns their count. */
guint bf_lexicon_match(const BfLexicon *lexicon, BfSavedPage *page, BfSpan text, char before,
                       BfMatch matches[BF_MOST_MATCHES]);

/* Whether a list of names may end where this text starts. */
typedef gboolean (*BfListEnd)(const BfSavedPage *page, BfSpan rest);

/* Reads one or more different names into numbers (guint). Returns their end, or NULL. */
const char *bf_lexicon_read(BfLexicon *lexicon, BfSavedPage *page, BfSpan text, BfListEnd ends,
                            GArray *numbers);

/* run_names.c: finds the names in the options, the details notes or the heads, and adds the runs.
 */
BfRuns *bf_page_find_runs(BfSavedPage *page, GError **error);

/* systems.c: reads the system table, whose cells start at the given place. */
void bf_page_read_systems(BfSavedPage *page, const BfRuns *runs, const char *cells);
