#include "read/pts/trend.h"

#include <math.h>

typedef struct {
    double low;
    double high;
} Range;

/* PTS may round the values to two decimals before it works out the key's figures. */
static double tolerance(BfPrinted figure) {
    return figure.step / 2 + 0.0051 + 1e-12 * fabs(figure.value);
}

gboolean bf_trend_can_hold(const BfCell *line, double value) {
    return value >= line->min.value - tolerance(line->min) &&
           value <= line->max.value + tolerance(line->max);
}

static BfTrendChoice *choice_at(const GArray *choices, guint index) {
    return &g_array_index(choices, BfTrendChoice, index);
}

static gboolean reaches(const BfTrendChoice *choice, BfPrinted extreme) {
    return choice->possible && choice->present &&
           fabs(choice->value - extreme.value) <= tolerance(extreme);
}

/* Some point has the extreme. If only one can, it does. */
static gboolean require_extreme(GArray *choices, BfPrinted extreme) {
    const BfTrendChoice *holder = NULL;
    for (guint i = 0; i < choices->len; i++) {
        const BfTrendChoice *choice = choice_at(choices, i);
        if (!reaches(choice, extreme))
            continue;
        if (holder && holder->point != choice->point)
            return TRUE;
        holder = choice;
    }
    for (guint i = 0; holder && i < choices->len; i++)
        if (choice_at(choices, i)->point == holder->point)
            choice_at(choices, i)->possible = reaches(choice_at(choices, i), extreme);
    return holder != NULL;
}

static Range deviate(const BfTrendChoice *choice, BfPrinted mean) {
    double deviation = choice->value - mean.value;
    return choice->present ? (Range){deviation - tolerance(mean), deviation + tolerance(mean)}
                           : (Range){0, 0};
}

/* How far from the mean the point whose choices start at *index can be. Moves *index past them. */
static Range take_point(const GArray *choices, guint *index, BfPrinted mean) {
    Range range = {INFINITY, -INFINITY};
    guint point = choice_at(choices, *index)->point;
    for (; *index < choices->len && choice_at(choices, *index)->point == point; ++*index) {
        Range own = deviate(choice_at(choices, *index), mean);
        if (choice_at(choices, *index)->possible)
            range = (Range){MIN(range.low, own.low), MAX(range.high, own.high)};
    }
    return range;
}

/* The deviations from the mean add up to zero, so the other points must be able to offset each. */
static gboolean require_mean(GArray *choices, BfPrinted mean) {
    Range total = {0, 0};
    for (guint i = 0; i < choices->len;) {
        Range point = take_point(choices, &i, mean);
        total = (Range){total.low + point.low, total.high + point.high};
    }
    if (!(total.low <= 0 && total.high >= 0))
        return FALSE;
    for (guint i = 0, end = 0; i < choices->len;) {
        for (Range point = take_point(choices, &end, mean); i < end; i++) {
            Range own = deviate(choice_at(choices, i), mean);
            choice_at(choices, i)->possible &=
                total.low + (own.low - point.low) <= 0 && total.high + (own.high - point.high) >= 0;
        }
    }
    return TRUE;
}

gboolean bf_trend_narrow(const BfCell *line, GArray *choices) {
    for (guint i = 0; i < choices->len; i++) {
        BfTrendChoice *choice = choice_at(choices, i);
        choice->possible = !choice->present || bf_trend_can_hold(line, choice->value);
    }
    return require_extreme(choices, line->min) && require_extreme(choices, line->max) &&
           require_mean(choices, line->value);
}
