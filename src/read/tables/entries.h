/* Gathers a table's entries into results, in whatever order its rows come. */
#pragma once

#include "read/reader.h"

typedef struct {
    const char *group; /* keeps results apart that agree in all else; or "" */
    const char *title;
    const char *version;
    const char *description;
    const char *unit;
    BfDirection direction;
} BfHeading;

typedef struct BfEntries BfEntries;

/* Unless exact, names match whatever their letter case, and units that differ in size convert. */
BfEntries *bf_entries_new(BfReading *reading, gboolean exact);
void bf_entries_free(BfEntries *entries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfEntries, bf_entries_free)

/* The index of a run, which is added if it is new; -1 past the limit. */
int bf_entries_ensure_run(BfEntries *entries, const char *name, const char *at, GError **error);

/* Copies a cell without samples, whose place in the source is `at`. A bare value that meets another
 * is pooled with it as a sample; one with an SE or N goes into a second result of that heading.
 * Returns the result, or NULL past the limit. */
BfResult *bf_entries_add(BfEntries *entries, const BfHeading *heading, const BfCell *given,
                         const char *at, GError **error);

/* Sums up the samples, tells outcomes from failures, and drops the runs that have no entry. */
void bf_entries_finish(BfEntries *entries);
