/* PTS draws six or more runs "LEFT: RIGHT" whose right halves differ only in their numbers as a
 * trend: a line for each left half, across the right halves. Such a chart prints no values. Its key
 * has each line's minimum, mean and maximum, which the overview table's values must match. */
#pragma once

#include "model/dataset.h"

/* Why a trend is left out. */
#define BF_TREND_WITHOUT_VALUES                                                                    \
    "its lines print no values, and the overview table has none that fit their key"

/* What the table may hold for one point of a line. */
typedef struct {
    guint point;
    gboolean present; /* FALSE for a run without a value */
    double value;
    gboolean possible;
} BfTrendChoice;

/* Whether the value lies between the line's minimum and maximum. */
gboolean bf_trend_can_hold(const BfCell *line, double value);

/* Strikes out choices (BfTrendChoice, ordered by point) that cannot give the line's three figures.
 * FALSE if the line cannot be made at all. With one choice a point, that is an exact test. */
gboolean bf_trend_narrow(const BfCell *line, GArray *choices);
