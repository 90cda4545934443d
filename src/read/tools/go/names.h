/* The labels in the names of Go benchmarks. Go appends "-8" for GOMAXPROCS, unless that is 1; and a
 * sub-benchmark may be called "sha-256", so only all the names together can tell. */
#pragma once

#include "model/labels.h"

typedef struct {
    const char *common; /* the suffix that every name has, which describes the machine; or "" */
    gboolean doubtful;  /* too few names show that it is one */
    gboolean swept;     /* every benchmark ran with each of several suffixes, as under -cpu 1,2,4 */
} BfGoNames;

/* Of the names (char *, without "Benchmark") that have measurements, which it borrows. */
BfGoNames *bf_go_names_new(const GPtrArray *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfGoNames, g_free)

/* Adds the labels of "Query/store=rows/64-8", and returns its title for the caller to free. */
char *bf_go_names_split(const BfGoNames *names, const char *name, BfLabels *labels);
