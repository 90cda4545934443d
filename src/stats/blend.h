/* A geometric mean of independent ratios, with the noise that their intervals leave in it. */
#pragma once

#include <glib.h>
#include <math.h>

/* All zeros is empty. */
typedef struct {
    guint count;
    double logs, squares;
} BfBlend;

/* Half of a ratio's interval, as a logarithm. */
static inline double bf_interval_spread(double low, double high) {
    return (log(high) - log(low)) / 2;
}

/* A ratio without an interval has a spread of 0. */
static inline void bf_blend_add(BfBlend *blend, double ratio, double spread) {
    *blend =
        (BfBlend){blend->count + 1, blend->logs + log(ratio), blend->squares + spread * spread};
}

/* 0 if it is empty. */
static inline double bf_blend_ratio(BfBlend blend) {
    return blend.count > 0 ? exp(blend.logs / blend.count) : 0;
}

static inline double bf_blend_spread(BfBlend blend) {
    return sqrt(blend.squares) / MAX(blend.count, 1);
}

/* Whether the mean's interval excludes no change. */
static inline gboolean bf_blend_is_clear(BfBlend blend) {
    return fabs(blend.logs) >= sqrt(blend.squares);
}
