/* What must hold after any read, whatever the input. A breach aborts, so the fuzzer reports it. */
#pragma once

#include "shape/shape.h"

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Exactly one of dataset and error is set; a dataset keeps the promises of model/dataset.h, and
 * its exports can be read back. */
void bf_fuzz_check_outcome(const BfDataset *dataset, const GError *error);

/* Takes what a reader returned, even NULL, and gives it the default view. */
BfDataset *bf_fuzz_shape(BfMeasurements *file, BfDiagnostics *diagnostics, GError **error);
