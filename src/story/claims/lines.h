/* What the finders of courses share: a sweep's points, and how two of them compare. */
#pragma once

#include "story/courses.h"

typedef struct {
    const BfStory *story;
    const BfSweep *sweep;
} BfLines;

BfSweepPoint bf_lines_point(BfLines lines, BfSpot spot);

/* How many times as good the second spot is. */
double bf_lines_gain(BfLines lines, BfSpot from, BfSpot to);

/* Whether the gap is clear. Two runs of one result differ as their verdict says. */
gboolean bf_lines_differ(BfLines lines, BfSpot a, BfSpot b);
gboolean bf_lines_beat(BfLines lines, BfSpot winner, BfSpot loser);

BfCourse bf_course_of(BfPattern pattern, double weight, guint count, const BfSpot *spots);

/* The weightiest first. */
int bf_courses_compare(gconstpointer a, gconstpointer b);

/* Both append BfCourse items: what single lines do, and which is ahead. */
void bf_add_growth(BfLines lines, GArray *courses);
void bf_add_races(BfLines lines, GArray *courses);
