/* The labels in the name of a Google Benchmark. */
#pragma once

#include "model/labels.h"

/* Returns the title "BM_Sort<int>" of "BM_Sort<int>/8/64/threads:4", for the caller to free, and
 * adds the labels arg1, arg2, threads and template. */
char *bf_gbench_split_name(const char *name, BfLabels *labels);
