/* Where a series of measurements changes level. docs/history.md has the method. */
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
