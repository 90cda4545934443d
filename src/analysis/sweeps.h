/* Sweeps: results that differ in one number, as lines over an axis. The analysis finds them
 * once, and owns them.
 *
 * With a single run, up to eight share a chart, by the first of these rules that joins any:
 * 1. One test whose options differ in words. Unlike operations or inputs are no rivals.
 * 2. Tests with the same options and levels, whose names share a word. Two or three that share
 *    none are joined if they are the only sweeps, but are no rivals.
 * 3. One test whose options differ in another number. These are no rivals either. */
#pragma once

#include "analysis/analysis.h"

#define BF_MIN_SWEEP_PLACES 3

typedef struct {
    double x; /* the level's number, or its rank on an axis of versions, dates or commits */
    const char *level; /* as the source spells it */
    int run;           /* in a scan, whose places are runs of one result; else -1 */
} BfSweepPlace;

typedef struct {
    const char *name; /* of an implementation; NULL where the run names the line */
    int run;          /* -1 in a scan */
    int *results;     /* for each place; -1 where it has none */
} BfSweepLine;

struct BfSweep {
    const char *key; /* "sweep_…": its figure's name and anchor */
    const char *title;
    const char *description; /* the options that all its points share; may be "" */
    const char *axis;        /* the dimension's name */
    const BfResult *model;   /* the first result, for its metric */
    gboolean scan;
    gboolean ranked;   /* x is a rank */
    gboolean parallel; /* x counts threads or the like, so the ideal is speed in proportion to it */
    gboolean rivals;   /* its lines do the same work */
    GArray *places;    /* BfSweepPlace, by rising x */
    GArray *lines;     /* BfSweepLine; runs in the order shown */
    GArray *results;   /* guint, line by line */
    GPtrArray *memory; /* private */
};

typedef struct {
    int result;
    guint run;
    const BfCell *cell; /* NULL if the line has none here */
} BfSweepPoint;

static inline const BfSweepPlace *bf_sweep_get_place(const BfSweep *sweep, guint place) {
    return &g_array_index(sweep->places, BfSweepPlace, place);
}

static inline const BfSweepLine *bf_sweep_get_line(const BfSweep *sweep, guint line) {
    return &g_array_index(sweep->lines, BfSweepLine, line);
}

BfSweepPoint bf_sweep_get_point(const BfAnalysis *analysis, const BfSweep *sweep, guint line,
                                guint place);

/* A point's cell as a measure of all the work done: where its time is that of each thread, it is
 * divided among them. The copy borrows from the cell. Its value is unknown if there is none. */
BfCell bf_sweep_get_whole(const BfAnalysis *analysis, const BfSweep *sweep, guint line,
                          guint place);

/* Whether the line's times are those of each thread. */
gboolean bf_sweep_times_each_thread(const BfAnalysis *analysis, const BfSweep *sweep, guint line);

/* The implementation's name, or the run's. */
const char *bf_sweep_name_line(const BfAnalysis *analysis, const BfSweep *sweep, guint line);

/* The axis as a reader would call it: "n" for an argument without a name. */
const char *bf_sweep_name_axis(const BfSweep *sweep);

/* A place's level with its digits grouped, if it is a plain whole number. The caller frees it. */
char *bf_sweep_name_place(const BfSweep *sweep, guint place);

/* How many times as good one positive value is as another; as large, if there is no direction. */
double bf_sweep_gain(const BfSweep *sweep, const BfCell *from, const BfCell *to);

/* Whether the sweep only repeats another in the reciprocal unit, as MB/s does ns/op. */
gboolean bf_sweep_is_duplicate(const BfAnalysis *analysis, const BfSweep *sweep);

/* Whether some sweep of results has this dimension as its axis. */
gboolean bf_analysis_sweeps_along(const BfAnalysis *analysis, const char *dimension);
