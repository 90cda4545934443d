/* What a game's frame times come to, in frames per second. */
#pragma once

#include "model/dataset.h"

typedef struct {
    double average;      /* frames over their total time */
    double low_percent;  /* the same over the slowest 1% */
    double low_permille; /* and the slowest 0.1%; 0 with under 1,000 frames */
} BfFrameRates;

/* FALSE unless the result is of frame times, and the cell, which may be NULL, has 100 or more. */
gboolean bf_frame_rates(const BfResult *result, const BfCell *cell, BfFrameRates *rates);

/* Whether that holds of any of its cells. */
gboolean bf_has_frame_rates(const BfResult *result);
