/* Several files as one comparison. */
#pragma once

#include "model/dataset.h"

/* Combines datasets (BfDataset *), matching results by test, options and unit, and assigns keys.
 * Equal run names from different files are told apart by file name. The inputs are left fit only
 * to be freed. NULL past a limit. */
BfDataset *bf_merge(GPtrArray *datasets, BfDiagnostics *diagnostics, GError **error);
