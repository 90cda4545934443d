/* Cuts a flow into sheets. */
#pragma once

#include "pdf/flow.h"

/* The slices from `first` up to `end`. If the first has headers, they are drawn above it. */
typedef struct {
    guint first, end;
} BfPdfSheet;

/* Returns the BfPdfSheet items, and gives each slice its sheet, its y and its final height. */
GArray *bf_paginate(BfFlow *flow);
