/* What read.c and reader.c keep while a reader is at work. */
#pragma once

#include "model/pool.h"
#include "read/reader.h"

typedef struct {
    BfDiagnostic *diagnostic;
    const BfResult *result;
} BfKeyedReport;

struct BfReadingState {
    GArray *reports; /* BfKeyedReport */
    guint unreported;
    BfLevel unreported_level; /* the worst of them */
    GHashTable *runs;         /* from the identity of its labels to its index plus one */
    GHashTable *tests;        /* likewise, to a BfResult */
    GHashTable *optional;     /* the names of such metrics so far */
    GHashTable *labelled;     /* the runs (BfRun *) that the reader gave by their labels */
    BfPools *pools;
};

/* Sums up the pooled cells, and notes them and the results that stay apart under one heading. */
void bf_repeats_finish(BfReading *reading);
