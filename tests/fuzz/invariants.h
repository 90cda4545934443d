/* What must hold after any read, whatever the input. A breach aborts, so the fuzzer reports it. */
#pragma once

#include "model/dataset.h"

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Exactly one of dataset and error is set; a dataset keeps the promises of model/dataset.h, and
 * its exports can be read back. */
void bf_fuzz_check_outcome(const BfDataset *dataset, const GError *error);
