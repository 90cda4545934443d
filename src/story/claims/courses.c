#include "story/claims/lines.h"

#include "stats/ratio.h"

#include <math.h>

/* Without samples, a smaller gap between two points is taken for noise. */
#define UNTESTED_GAP 0.05

const char *bf_pattern_name(BfPattern pattern) {
    static const char *const names[] = {
        "scales",  "stops", "reverses", "stalls",  "collapses", "slows", "steady", "linear",
        "square",  "power", "bends",    "peaks",   "dips",      "jumps", "rises",  "falls",
        "wanders", "leads", "mostly",   "crosses", "trades",    "even",  "trails", "ends"};
    G_STATIC_ASSERT(G_N_ELEMENTS(names) == BF_COURSE_ENDS + 1);
    return names[pattern];
}

BfSweepPoint bf_lines_point(BfLines lines, BfSpot spot) {
    return bf_sweep_get_point(lines.story->analysis, lines.sweep, spot.line, spot.place);
}

double bf_spot_x(const BfSweep *sweep, BfSpot spot) {
    return bf_sweep_get_place(sweep, spot.place)->x;
}

static BfCell cell_for(const BfAnalysis *analysis, const BfSweep *sweep, BfSpot spot,
                       BfSpot other) {
    return spot.line == other.line
               ? bf_sweep_get_whole(analysis, sweep, spot.line, spot.place)
               : *bf_sweep_get_point(analysis, sweep, spot.line, spot.place).cell;
}

double bf_sweep_spot_gain(const BfAnalysis *analysis, const BfSweep *sweep, BfSpot from,
                          BfSpot to) {
    BfCell before = cell_for(analysis, sweep, from, to);
    BfCell after = cell_for(analysis, sweep, to, from);
    return bf_sweep_gain(sweep, &before, &after);
}

double bf_sweep_power(const BfAnalysis *analysis, const BfSweep *sweep, BfSpot from, BfSpot to) {
    return bf_log_ratio(
               bf_sweep_get_point(analysis, sweep, from.line, from.place).cell->value.value,
               bf_sweep_get_point(analysis, sweep, to.line, to.place).cell->value.value) /
           bf_log_ratio(bf_spot_x(sweep, from), bf_spot_x(sweep, to));
}

double bf_lines_gain(BfLines lines, BfSpot from, BfSpot to) {
    return bf_sweep_spot_gain(lines.story->analysis, lines.sweep, from, to);
}

gboolean bf_lines_differ(BfLines lines, BfSpot a, BfSpot b) {
    const BfAnalysis *analysis = lines.story->analysis;
    BfCell left = cell_for(analysis, lines.sweep, a, b);
    BfCell right = cell_for(analysis, lines.sweep, b, a);
    if (!left.se.known || !right.se.known || left.n < 2 || right.n < 2)
        return fabs(log(bf_lines_gain(lines, a, b))) > log1p(MAX(analysis->margin, UNTESTED_GAP));
    BfSweepPoint from = bf_lines_point(lines, a);
    BfSweepPoint to = bf_lines_point(lines, b);
    return a.line != b.line && from.result == to.result
               ? bf_trend_moves(bf_move(lines.story, to.result, (BfPair){to.run, from.run}).trend)
               : bf_cells_differ(&left, &right, analysis->margin);
}

gboolean bf_lines_beat(BfLines lines, BfSpot winner, BfSpot loser) {
    return bf_lines_gain(lines, loser, winner) > 1 && bf_lines_differ(lines, loser, winner);
}

BfCourse bf_course_of(BfPattern pattern, double weight, guint count, const BfSpot *spots) {
    BfCourse course = {.pattern = pattern, .spot_count = count, .weight = weight};
    for (guint i = 0; i < count; i++)
        course.spots[i] = spots[i];
    return course;
}

int bf_courses_compare(gconstpointer a, gconstpointer b) {
    double left = ((const BfCourse *)a)->weight;
    double right = ((const BfCourse *)b)->weight;
    return (left < right) - (left > right);
}

GArray *bf_find_courses(const BfStory *story, const BfSweep *sweep) {
    GArray *courses = bf_story_array(story, sizeof(BfCourse));
    if (sweep->lines->len > 1 && sweep->model->direction != BF_DIRECTION_NONE)
        bf_add_races((BfLines){story, sweep}, courses);
    bf_add_growth((BfLines){story, sweep}, courses);
    g_array_sort(courses, bf_courses_compare);
    for (guint i = 0; i < courses->len; i++)
        g_array_index(courses, BfCourse, i).sweep = sweep;
    return courses;
}

static gboolean spots_agree(const BfStory *story, const BfCourse *a, const BfCourse *b, guint i,
                            gboolean in_place) {
    return g_str_equal(bf_sweep_name_line(story->analysis, a->sweep, a->spots[i].line),
                       bf_sweep_name_line(story->analysis, b->sweep, b->spots[i].line)) &&
           (!in_place || bf_spot_x(a->sweep, a->spots[i]) == bf_spot_x(b->sweep, b->spots[i]));
}

gboolean bf_courses_agree(const BfStory *story, const BfCourse *a, const BfCourse *b) {
    if (!a || !b || a->pattern != b->pattern || a->of_all != b->of_all || a->late != b->late ||
        a->spot_count != b->spot_count || !g_str_equal(a->sweep->axis, b->sweep->axis) ||
        a->pattern == BF_COURSE_POWER || a->pattern == BF_COURSE_TRADES)
        return FALSE;
    if (a->pattern == BF_COURSE_TRAILS)
        return spots_agree(story, a, b, 0, FALSE);
    if (a->pattern == BF_COURSE_LEVEL)
        return a->sweep->lines->len == 2 && b->sweep->lines->len == 2;
    if (a->pattern == BF_COURSE_MOSTLY && a->late)
        return spots_agree(story, a, b, a->spot_count - 1, TRUE);
    gboolean same = a->pattern != BF_COURSE_MOSTLY;
    for (guint i = 0; same && i < a->spot_count; i++)
        same = spots_agree(story, a, b, i,
                           a->pattern != BF_COURSE_FLAT && a->pattern != BF_COURSE_LEADS);
    return same;
}
