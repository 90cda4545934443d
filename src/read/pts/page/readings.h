/* The ways in which one chart's figures divide into values. */
#pragma once

#include "read/pts/page/chart.h"
#include "read/pts/page/lattice.h"

/* What is assumed of a chart. Each step allows all the readings of the one before. */
typedef enum {
    BF_ASSUME_ALL_BARS, /* every bar has a number, in the expected order */
    BF_ASSUME_ORDER,    /* some may have none */
    BF_ASSUME_VALUES,   /* a two-factor chart's numbers may come in any order */
    BF_ASSUME_NOTHING,  /* the chart says nothing about its row of the overview table */
} BfAssumption;

typedef struct {
    BfPageChart *chart;
    BfAssumption assumption;
    BfLattice lattice; /* over the figures, with a layer for each bar */
} BfReadings;

/* A number that a text starts with. */
typedef struct {
    const char *end;
    double value;
    guint decimals;
} BfPrefix;

enum { BF_MOST_PREFIXES = 20 };

/* Every number up to `most` that the text could start with, shortest first. Returns their count. */
guint bf_find_prefixes(const BfSavedPage *page, BfSpan text, double most,
                       BfPrefix prefixes[BF_MOST_PREFIXES]);

/* Makes the lattice anew, with an empty piece for a bar without a number if the assumption allows.
 * FALSE if there is no reading. */
gboolean bf_readings_list(BfReadings *readings, BfSavedPage *page, BfMarks *marks);

/* As bf_lattice_prune, and the longest bar must fit the axis. */
gboolean bf_readings_prune(BfReadings *readings, BfMarks *marks, guint *killed);

static inline BfSpan bf_readings_text(const BfReadings *readings, const BfPiece *piece) {
    const char *start = readings->chart->figures.start;
    return (BfSpan){start + piece->from, start + piece->to};
}

/* Zero for an empty piece. */
double bf_readings_value(const BfReadings *readings, const BfPiece *piece);

/* Whether this many bytes can come before the first value: the last N, or nothing. */
gboolean bf_readings_can_lead(const BfReadings *readings, gsize length);
