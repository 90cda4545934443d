/* Tests over time: their steps, and what happened when. Steps are found in the logarithms,
 * unless a value is zero or below. */
#pragma once

#include "analysis/analysis.h"

/* The runs of one machine, or whatever else has a history of its own. A night is a place in it. */
typedef struct {
    const char *name;     /* "" if there is only one */
    GArray *runs;         /* guint, in order of time */
    GPtrArray *series;    /* BfSeries *; not owned */
    const char *unsteady; /* a part of the hardware that differs from night to night, or NULL */
} BfTrack;

typedef struct BfSeries BfSeries;
typedef struct BfEvent BfEvent;

/* A change of level, between points of a series. */
typedef struct {
    const BfSeries *series;
    guint index; /* the first point that has left the old level */
    guint last;  /* the first at the new one: `index`, unless it is a drift */
    double before, after;
    double ratio;      /* above 1 is better, or higher without a direction; 0 from or to zero */
    BfVerdict verdict; /* untested without a direction */
    const BfEvent *event;
} BfStep;

/* One test on one track. A night without a value is no point. */
struct BfSeries {
    const BfResult *result;
    guint result_index;
    const char *name; /* of the test, as short as will tell it from the others */
    const BfTrack *track;
    guint count;
    guint *nights;
    double *values;
    GArray *steps; /* BfStep, in order */
    double noise;  /* the SD about the level, as a fraction; 0 unless every value is positive */
    guint pending; /* so many points at the end are off their level, but may be a spike */
};

/* A part of the system that was replaced. The texts are the dataset's. */
typedef struct {
    const char *name, *before, *after;
} BfSwap;

/* The steps that a track took at one time. A drift is an event by itself. */
struct BfEvent {
    const BfTrack *track;
    guint from, to;   /* nights: it came after the one, and by the other */
    GPtrArray *steps; /* BfStep *, the largest first */
    guint measured;   /* the tests that were being run then */
    gboolean wide;    /* it hit most of them */
    GArray *swaps;    /* BfSwap */
    guint better, worse;
};

typedef struct {
    const BfDataset *dataset; /* borrowed */
    double margin;
    const BfRun *first, *latest;
    GPtrArray *names;     /* char *: for each result, as in its series */
    GPtrArray *by_result; /* for each result, a GPtrArray of its series */
    GPtrArray *tracks;    /* BfTrack * */
    GPtrArray *series;    /* BfSeries *, by result and then by track */
    GPtrArray *events;    /* BfEvent *, the newest first; each step is in one */
} BfHistory;

/* Of a dataset that has an axis. The margin is a fraction. Fails if no series is long enough to
 * hold a step. */
BfHistory *bf_history_new(const BfDataset *dataset, double margin, GError **error);
void bf_history_free(BfHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfHistory, bf_history_free)

static inline BfStep *bf_series_step(const BfSeries *series, guint i) {
    return &g_array_index(series->steps, BfStep, i);
}

static inline gboolean bf_step_is_drift(const BfStep *step) {
    return step->last > step->index;
}

static inline const BfRun *bf_track_run(const BfHistory *history, const BfTrack *track,
                                        guint night) {
    return bf_dataset_get_run(history->dataset, g_array_index(track->runs, guint, night));
}

static inline const BfRun *bf_series_run(const BfHistory *history, const BfSeries *series,
                                         guint point) {
    return bf_track_run(history, series->track, series->nights[point]);
}

/* The way from one value of a series to another, as a step that is in no list. */
BfStep bf_series_compare(const BfSeries *series, double before, double after);

/* Its level at a point; a drift is a straight line. */
double bf_series_level(const BfSeries *series, guint point);

/* From its level to its pending points, of which it must have some. */
BfStep bf_series_pending_step(const BfSeries *series);

/* From its first level to its last. */
BfStep bf_series_net_step(const BfSeries *series);

/* Whether it is no greater than the margin, or than the noise of its series. */
gboolean bf_step_is_within(const BfStep *step, double margin);

/* Whether it is so small beside the noise that its date is only a guess. */
gboolean bf_step_is_faint(const BfStep *step);

/* Whether the next step of each of its tests led back to the old level. */
gboolean bf_event_is_undone(const BfHistory *history, const BfEvent *event);

/* Whether the test has stopped being run. */
gboolean bf_series_is_retired(const BfSeries *series);

/* Whether it reaches into the last points of a test that is still run. 0 stands for all points. */
gboolean bf_step_is_recent(const BfStep *step, guint last);

/* The steps of this verdict that are recent in that sense. */
guint bf_history_count_steps(const BfHistory *history, BfVerdict verdict, guint last);

/* The geometric mean of its ratios, of those with a direction if it has any; 0 without a ratio. */
double bf_event_mean(const BfEvent *event);

/* How far it went, without a sign: the logarithm of its ratio, or infinite without one. */
double bf_step_size(const BfStep *step);

/* The geometric mean of a track's speed tests, or else of its commonest kind. It starts at 1, above
 * which is better, and a test that comes or goes does not move it. */
typedef struct {
    BfKind kind;
    guint tests;
    double *levels; /* for each night: from the steps alone */
    double *values; /* with that night's noise; NAN if it ran none of the tests */
} BfIndex;

BfIndex *bf_index_new(const BfTrack *track, const BfSeries *without);
void bf_index_free(BfIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfIndex, bf_index_free)
