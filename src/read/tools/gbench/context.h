/* The "context" of Google Benchmark's JSON: the machine and the date. */
#pragma once

#include "model/dataset.h"
#include "read/json.h"

/* The host's name and the executable's path are never read. */
void bf_gbench_read_context(BfDataset *dataset, BfRun *run, BfJson context);
