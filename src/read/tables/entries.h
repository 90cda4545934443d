/* Gathers a table's entries into results, in whatever order its rows come. */
#pragma once

#include "read/reader.h"

typedef struct {
    const char *group; /* keeps results apart that agree in all else; or "" */
    const char *title;
    const char *version;
    BfLabels *options;
    BfMetric metric;
    gboolean unit_in_cell;
} BfEntryHeading;

typedef struct BfEntries BfEntries;

/* Unless exact, names match whatever their letter case, and units that differ in size convert. */
BfEntries *bf_entries_new(BfReading *reading, gboolean exact);
void bf_entries_free(BfEntries *entries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfEntries, bf_entries_free)

/* Appends a name without the slips of typing. Letter case matters in short names, and in flags:
 * "-O" is not "-o". */
void bf_append_folded(GString *out, const char *name);

/* The spelling of a name that came first in a column. It lives as long as the entries. */
const char *bf_entries_respell(BfEntries *entries, guint column, const char *name, const char *at);

/* Copies a cell without samples, whose place in the source is `at`. A bare value that meets another
 * is pooled with it as a sample; one with an SE or N goes into a second result of that heading.
 * FALSE past a limit. */
gboolean bf_entries_add(BfEntries *entries, const BfEntryHeading *heading, const BfCell *given,
                        const char *at, GError **error);

/* Sums up the samples, tells outcomes from failures, and drops the runs that have no entry.
 * `hint`, or "", ends the note on what was pooled. */
void bf_entries_finish(BfEntries *entries, const char *hint);
