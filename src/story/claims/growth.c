/* What one line of a sweep does: where it stops scaling, and how it grows. */
#include "story/claims/lines.h"

#include "stats/ratio.h"

#include <math.h>

#define FLAT_WITHIN 1.1
#define LEVEL_STRETCH_WITHIN 1.25
#define MIN_BEND 1.5
/* How far a point may lie from a power law, and its exponent from a whole number. */
#define FIT_WITHIN 1.2
#define EXPONENT_WITHIN 0.05
#define MIN_EXPONENT 0.3
#define MIN_FITTED_RANGE 3
#define COLLAPSE 0.1
#define MIN_JUMP 4
#define MAX_TOLD_LINES 2

static double value_at(BfLines lines, BfSpot spot) {
    return bf_lines_point(lines, spot).cell->value.value;
}

/* The knee is the first point that no later one clearly beats. */
static BfCourse follow_threads(BfLines lines, const BfSpot *spots, guint count) {
    for (guint i = 1; i < count; i++) {
        double left = bf_lines_gain(lines, spots[i - 1], spots[i]);
        if (left <= COLLAPSE && bf_lines_gain(lines, spots[i - 1], spots[count - 1]) <= COLLAPSE &&
            bf_lines_differ(lines, spots[i - 1], spots[i]))
            return bf_course_of(BF_COURSE_COLLAPSES, 0.97 - left / 10, 2, spots + i - 1);
    }
    guint knee = 0;
    for (guint later = count - 1; later > knee;) {
        gboolean beaten = bf_lines_beat(lines, spots[later], spots[knee]);
        knee += beaten;
        later = beaten ? count - 1 : later - 1;
    }
    BfSpot first = spots[0];
    BfSpot last = spots[count - 1];
    gboolean falls = bf_lines_beat(lines, spots[knee], last);
    guint slow = count - 1;
    while (knee == 0 && slow > 1 && bf_lines_beat(lines, first, spots[slow - 1]))
        slow--;
    if (knee == 0)
        return bf_course_of(falls ? BF_COURSE_SLOWS : BF_COURSE_STALLS, 0.7, 2 + falls,
                            (BfSpot[]){first, last, spots[slow]});
    if (knee == count - 1)
        return bf_course_of(BF_COURSE_SCALES, 0.6, 2, (BfSpot[]){first, last});
    return bf_course_of(falls ? BF_COURSE_REVERSES : BF_COURSE_STOPS, 0.75, 3,
                        (BfSpot[]){first, spots[knee], last});
}

/* Whether every point is near the straight line, on logarithmic axes, between the ends. */
static gboolean fits_power(BfLines lines, const BfSpot *spots, guint count, double *exponent) {
    double start = bf_spot_x(lines.sweep, spots[0]);
    if (lines.sweep->ranked || start <= 0 ||
        bf_spot_x(lines.sweep, spots[count - 1]) < MIN_FITTED_RANGE * start)
        return FALSE;
    *exponent = bf_sweep_power(lines.story->analysis, lines.sweep, spots[0], spots[count - 1]);
    for (guint i = 1; i < count; i++)
        if (fabs(bf_log_ratio(value_at(lines, spots[0]), value_at(lines, spots[i])) -
                 *exponent * bf_log_ratio(start, bf_spot_x(lines.sweep, spots[i]))) >
            log(FIT_WITHIN))
            return FALSE;
    return *exponent >= MIN_EXPONENT;
}

/* The last point of the opening stretch in which the value holds. */
static guint find_bend(BfLines lines, const BfSpot *spots, guint count) {
    BfExtent values = {0};
    guint end = 0;
    do
        bf_extent_add(&values, value_at(lines, spots[end]));
    while (values.high <= LEVEL_STRETCH_WITHIN * values.low && ++end < count);
    /* A stretch that the line comes back to has not ended. */
    for (guint i = end + 1; i < count; i++)
        if (fabs(log(value_at(lines, spots[i]) / value_at(lines, spots[end - 1]))) <
            log(FLAT_WITHIN))
            return 0;
    return end - 1;
}

static BfCourse course_of_power(double exponent, BfSpot first, BfSpot last) {
    return bf_course_of(fabs(exponent - 1) <= EXPONENT_WITHIN       ? BF_COURSE_LINEAR
                        : fabs(exponent - 2) <= 2 * EXPONENT_WITHIN ? BF_COURSE_SQUARE
                                                                    : BF_COURSE_POWER,
                        0.4 + 0.05 * MIN(exponent, 3), 2, (BfSpot[]){first, last});
}

/* A fixed cost hides the law at first. Only a whole exponent is believed of a part of a line. */
static gboolean find_late_law(BfLines lines, const BfSpot *spots, guint count, BfCourse *course) {
    for (guint from = 1; from + BF_MIN_SWEEP_PLACES <= count; from += 1 + from / 8) {
        double exponent;
        if (!fits_power(lines, spots + from, count - from, &exponent))
            continue;
        *course = course_of_power(exponent, spots[from], spots[count - 1]);
        course->late = TRUE;
        if (course->pattern != BF_COURSE_POWER)
            return TRUE;
    }
    return FALSE;
}

/* Whether some step undoes over a quarter of the way from the first point to the last. */
static gboolean turns_back(BfLines lines, const BfSpot *spots, guint count) {
    double whole = log(bf_lines_gain(lines, spots[0], spots[count - 1]));
    for (guint i = 1; i < count; i++)
        if (log(bf_lines_gain(lines, spots[i - 1], spots[i])) / whole < -0.25 &&
            bf_lines_differ(lines, spots[i - 1], spots[i]))
            return TRUE;
    return FALSE;
}

/* Whether the line goes to that spot and back, and turns nowhere else. It is `broad` if a neighbour
 * comes too close to tell. */
static gboolean find_turn(BfLines lines, const BfSpot *spots, guint count, BfSpot turn,
                          BfPattern pattern, BfCourse *course) {
    guint at = 0;
    while (spots[at].place != turn.place)
        at++;
    if (!bf_lines_differ(lines, spots[0], turn) ||
        !bf_lines_differ(lines, turn, spots[count - 1]) || turns_back(lines, spots, at + 1) ||
        turns_back(lines, spots + at, count - at))
        return FALSE;
    *course = bf_course_of(pattern, 0.55, 3, (BfSpot[]){spots[0], turn, spots[count - 1]});
    course->broad = !bf_lines_differ(lines, spots[at - 1], turn) ||
                    !bf_lines_differ(lines, turn, spots[at + 1]);
    return TRUE;
}

/* An erratic line is told by its steepest step, if the axis falls far short of explaining that. */
static BfCourse follow_erratic(BfLines lines, const BfSpot *spots, guint count, BfCourse course) {
    double steepest = log(MIN_JUMP);
    for (guint i = 1; !lines.sweep->ranked && i < count; i++) {
        double from = bf_spot_x(lines.sweep, spots[i - 1]);
        double step = from > 0 ? fabs(log(bf_lines_gain(lines, spots[i - 1], spots[i]))) -
                                     bf_log_ratio(from, bf_spot_x(lines.sweep, spots[i]))
                               : 0;
        if (step > steepest && bf_lines_differ(lines, spots[i - 1], spots[i])) {
            steepest = step;
            course = bf_course_of(BF_COURSE_JUMPS, 0.6, 2, spots + i - 1);
        }
    }
    return course;
}

static BfCourse follow_growth(BfLines lines, const BfSpot *spots, guint count) {
    BfSpot first = spots[0], last = spots[count - 1], low = first, high = first;
    for (guint i = 1; i < count; i++) {
        low = value_at(lines, spots[i]) < value_at(lines, low) ? spots[i] : low;
        high = value_at(lines, spots[i]) > value_at(lines, high) ? spots[i] : high;
    }
    if (value_at(lines, high) <= FLAT_WITHIN * value_at(lines, low))
        return bf_course_of(BF_COURSE_FLAT, 0.3, 2, (BfSpot[]){low, high});
    double exponent;
    if (fits_power(lines, spots, count, &exponent))
        return course_of_power(exponent, first, last);
    double ends[] = {value_at(lines, first), value_at(lines, last)};
    BfCourse course;
    if ((value_at(lines, high) > LEVEL_STRETCH_WITHIN * MAX(ends[0], ends[1]) &&
         find_turn(lines, spots, count, high, BF_COURSE_PEAKS, &course)) ||
        (LEVEL_STRETCH_WITHIN * value_at(lines, low) < MIN(ends[0], ends[1]) &&
         find_turn(lines, spots, count, low, BF_COURSE_DIPS, &course)) ||
        find_late_law(lines, spots, count, &course))
        return course;
    if (!bf_lines_differ(lines, first, last) || turns_back(lines, spots, count))
        return follow_erratic(lines, spots, count,
                              bf_course_of(BF_COURSE_WANDERS, 0.2, 2, (BfSpot[]){low, high}));
    guint bend = find_bend(lines, spots, count);
    if (bend + 1 >= BF_MIN_SWEEP_PLACES && bf_lines_differ(lines, spots[bend], last) &&
        fabs(log(bf_lines_gain(lines, spots[bend], last))) > log(MIN_BEND))
        return bf_course_of(BF_COURSE_BENDS, 0.5, 3, (BfSpot[]){first, spots[bend], last});
    return bf_course_of(ends[1] > ends[0] ? BF_COURSE_RISES : BF_COURSE_FALLS, 0.35, 2,
                        (BfSpot[]){first, last});
}

/* A line with a value of zero or less has no ratios, and so no course. */
static void add_line(BfLines lines, guint line, GArray *courses) {
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BfSpot));
    for (BfSpot spot = {line, 0}; spot.place < lines.sweep->places->len; spot.place++) {
        const BfCell *cell = bf_lines_point(lines, spot).cell;
        if (bf_cell_is_positive(cell))
            g_array_append_val(spots, spot);
        else if (bf_cell_has_value(cell))
            return;
    }
    if (spots->len < BF_MIN_SWEEP_PLACES)
        return;
    BfCourse course = (lines.sweep->parallel ? follow_threads : follow_growth)(
        lines, (const BfSpot *)spots->data, spots->len);
    g_array_append_val(courses, course);
}

static double reach_of(const BfLines *lines, const BfCourse *course) {
    double reach = 0;
    for (guint i = 1; i < course->spot_count; i++)
        reach = MAX(reach, fabs(log(bf_lines_gain(*lines, course->spots[0], course->spots[i]))));
    return reach;
}

static int furthest_first(gconstpointer a, gconstpointer b, gpointer lines) {
    double left = reach_of(lines, a);
    double right = reach_of(lines, b);
    return (left < right) - (left > right);
}

static gboolean are_alike(const BfCourse *a, const BfCourse *b) {
    gboolean same = a->pattern == b->pattern;
    if (a->pattern == BF_COURSE_FLAT)
        return same;
    for (guint i = 0; same && i < a->spot_count; i++)
        same = a->spots[i].place == b->spots[i].place;
    return same && a->pattern != BF_COURSE_POWER && a->pattern != BF_COURSE_BENDS;
}

void bf_add_growth(BfLines lines, GArray *courses) {
    g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(BfCourse));
    for (guint line = 0; line < lines.sweep->lines->len; line++)
        add_line(lines, line, own);
    BfCourse *first = (BfCourse *)own->data;
    gboolean alike = own->len > 1 && own->len == lines.sweep->lines->len;
    for (guint i = 1; alike && i < own->len; i++)
        alike = are_alike(first, &first[i]);
    if (alike)
        first->of_all = TRUE;
    else if (lines.sweep->parallel && own->len > MAX_TOLD_LINES)
        g_array_sort_with_data(own, furthest_first, &lines);
    else
        g_array_sort(own, bf_courses_compare);
    /* Of several systems, the first and the last show more than two runs on one. */
    if (!alike && own->len > MAX_TOLD_LINES && lines.story->analysis->groups->len > 1)
        first[1] = first[own->len - 1];
    /* That another line merely rises or falls too is no news. */
    for (guint i = 0; i < (alike ? 1 : MIN(own->len, MAX_TOLD_LINES)); i++)
        if (i == 0 || first[i].pattern < BF_COURSE_RISES)
            g_array_append_val(courses, first[i]);
}
