/* A table as slices: one for each row, in as many blocks of columns as it needs. */
#pragma once

#include "pdf/flow.h"

void bf_flow_add_table(BfFlow *flow, const BfTable *table, BfPdfMeasure measure);
