/* Stable names for results, used in shortcodes, anchors and figure files. */
#pragma once

#include "model/dataset.h"

/* Gives every result a distinct slug of its title and options: "postgresql-100-1000-read-write".
 * Results that would share one all gain their unit, then their version, then a hash, so a key
 * depends on neither position nor values. A key has no "_", which marks the summary figures. */
void bf_dataset_assign_keys(BfDataset *dataset);
