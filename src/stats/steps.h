/* Where a series of measurements changes level. docs/history.md has the accuracy.
 *
 * 1. The noise σ is the median distance between points two apart, over 0.954, and times 1 + 3/n.
 *    It is at least a sixth of the margin and a third of the resolution, so a constant series
 *    has one.
 * 2. Choose the segments and levels that minimise Σ min((y − level)²/σ², 9), plus max(5 ln n,
 *    19) for each segment: the capped loss of Fearnhead and Rigaill (2019).
 * 3. Join cuts in one direction into a drift where ramps fit about as well as steps. Report what
 *    exceeds the margin between neighbouring medians.
 * 4. At the end, two points that agree and lie 5σ off are a step, unless that level has come
 *    back from such a pair before. A single point is pending. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Fewer points than this hold no step. */
#define BF_STEPS_LEAST_POINTS 6

typedef struct {
    size_t first; /* the first point that has left the old level */
    size_t last;  /* the first at the new one: `first`, unless it is a drift */
    double before, after;
} BfShift;

typedef struct {
    BfShift *shifts; /* in order */
    size_t count;
    double noise;   /* the SD of a point about its level */
    size_t pending; /* so many points at the end are off their level, but may be a spike */
} BfShifts;

/* Of finite numbers in time order. A shift of `margin` or less is none, and `resolution` is what
 * they were rounded to, or 0. The caller frees the list with free(). */
BfShifts bf_find_shifts(const double *y, size_t count, double margin, double resolution);
