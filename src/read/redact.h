/* Keeps user and host names, and overrides of the writing direction, out of what is published. */
#pragma once

#include "model/dataset.h"

/* A copy in which a home folder is "~" and a login such as ann@box is "user@host". */
char *bf_redact(const char *text);

/* Redacts all free text. Names of runs and results lose home folders only, because an "@" in them
 * is more often a version or a clock speed. */
void bf_dataset_redact(BfDataset *dataset);

void bf_labels_redact(BfLabels *labels);
