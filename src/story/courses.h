/* What a sweep's lines do: where scaling stops, how cost grows, and which line is ahead.
 * claims/growth.c and claims/races.c have the thresholds. */
#pragma once

#include "analysis/sweeps.h"
#include "story/shape.h"

/* With the spots that each names, in order. */
typedef enum {
    BF_COURSE_SCALES,    /* first, last */
    BF_COURSE_STOPS,     /* first, knee, last */
    BF_COURSE_REVERSES,  /* first, knee, last, which is clearly worse than the knee */
    BF_COURSE_STALLS,    /* first, last; no point is clearly better than the first */
    BF_COURSE_COLLAPSES, /* before and after a fall to a tenth or less, which lasts */
    BF_COURSE_SLOWS,     /* first, last, and the point from which all are clearly worse */
    BF_COURSE_FLAT,      /* lowest, highest */
    BF_COURSE_LINEAR,    /* these three: first, last */
    BF_COURSE_SQUARE,
    BF_COURSE_POWER,
    BF_COURSE_BENDS, /* first, the end of a level stretch, last */
    BF_COURSE_PEAKS, /* first, highest, last */
    BF_COURSE_DIPS,  /* first, lowest, last */
    BF_COURSE_JUMPS, /* before and after the steepest step of an erratic line */
    BF_COURSE_RISES, /* these two: first, last */
    BF_COURSE_FALLS,
    BF_COURSE_WANDERS, /* lowest, highest */
    /* Of rivals. A gap is two spots: the second best at a place, then the best. */
    BF_COURSE_LEADS,   /* the narrowest gap, the widest */
    BF_COURSE_MOSTLY,  /* the same among the `count` places that have a clear leader; if `late`, the
                          first of them */
    BF_COURSE_CROSSES, /* the first clear gap and the last; the first's last lead, the second's
                          first */
    BF_COURSE_TRADES,  /* the usual leader's widest gap; the lead changes `count` times */
    BF_COURSE_LEVEL,   /* the widest gap, which is not clear */
    BF_COURSE_TRAILS,  /* the worst line and the best, where they are nearest, then furthest */
    BF_COURSE_ENDS,    /* the last place's gap; that line ends ahead in all `count` sweeps */
} BfPattern;

#define BF_COURSE_SPOTS 6

typedef struct {
    guint line, place;
} BfSpot;

double bf_spot_x(const BfSweep *sweep, BfSpot spot);

struct BfCourse {
    const BfSweep *sweep;
    BfPattern pattern;
    BfSpot spots[BF_COURSE_SPOTS];
    guint spot_count;
    guint count, total; /* of rivals: `total` places have two values or more */
    guint leads;        /* the places at which the usual leader is clearly ahead */
    gboolean of_all;    /* every line has this pattern; the spots are the first's */
    gboolean late;      /* a law of growth, or a lead, holds from some place on */
    gboolean broad;     /* a peak or dip could as well lie at the next place */
    double weight;
};

const char *bf_pattern_name(BfPattern pattern);

/* BfCourse items, the most telling first. The array lives as long as the story. */
GArray *bf_find_courses(const BfStory *story, const BfSweep *sweep);

/* Whether the statement of one course, without its figures, holds of the other. Either may be NULL.
 */
gboolean bf_courses_agree(const BfStory *story, const BfCourse *a, const BfCourse *b);

/* That one line is clearly ahead at the end of every sweep of the headline's kind; or NULL. */
const BfCourse *bf_find_finisher(const BfStory *story, const BfSweep *lead);

/* Whether a gain reads better as "2.5 times" than as a percentage. */
static inline gboolean bf_gain_takes_times(double gain) {
    return gain >= 2 || gain <= 0.5;
}

/* The exponent with which the value grows between two spots; both x must be positive. */
double bf_sweep_power(const BfAnalysis *analysis, const BfSweep *sweep, BfSpot from, BfSpot to);

/* How many times as good the second spot is; along a line of threads, by all the work done. */
double bf_sweep_spot_gain(const BfAnalysis *analysis, const BfSweep *sweep, BfSpot from, BfSpot to);

/* The sweeps' place in an article; shapes/scaling.c has these. */

/* Whether the sweep has a section of its own. A small one may be a figure in its program's. */
gboolean bf_sweep_has_section(const BfStory *story, const BfSweep *sweep);

/* Sets `passed_over`. */
void bf_thin_sweeps(BfStory *story);

/* The few weightiest courses, as findings of another shape. */
BfFinder bf_find_telling_courses;

/* The sweep that the headline is about, or NULL. */
const BfSweep *bf_lead_sweep(const BfStory *story);

BfSection *bf_sweep_section_new(const BfStory *story, const BfSweep *sweep);
