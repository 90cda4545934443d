#include "story/courses.h"

#include "base/text.h"
#include "stats/ratio.h"

#include <math.h>

/* Without samples, a smaller gap between two points is taken for noise. */
#define UNTESTED_GAP 0.05
#define FLAT_WITHIN 1.1
#define LEVEL_STRETCH_WITHIN 1.25
#define MIN_BEND 1.5
/* How far a point may lie from a power law, and its exponent from a whole number. */
#define FIT_WITHIN 1.2
#define EXPONENT_WITHIN 0.05
#define MIN_EXPONENT 0.3
#define MIN_FITTED_RANGE 3
#define COLLAPSE 0.1
#define MAX_TOLD_LINES 2
#define MAX_TOLD_RACES 2

typedef struct {
    const BfStory *story;
    const BfSweep *sweep;
} Field;

const char *bf_pattern_name(BfPattern pattern) {
    static const char *const names[] = {
        "scales", "stops",  "reverses", "stalls", "collapses", "slows",  "steady", "linear",
        "square", "power",  "bends",    "peaks",  "dips",      "rises",  "falls",  "wanders",
        "leads",  "mostly", "crosses",  "trades", "even",      "trails", "ends"};
    return names[pattern];
}

static BfSweepPoint point_at(Field field, BfSpot spot) {
    return bf_sweep_get_point(field.story->analysis, field.sweep, spot.line, spot.place);
}

static double value_at(Field field, BfSpot spot) {
    return point_at(field, spot).cell->value.value;
}

static double x_at(const BfSweep *sweep, BfSpot spot) {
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
           bf_log_ratio(x_at(sweep, from), x_at(sweep, to));
}

static double gain(Field field, BfSpot from, BfSpot to) {
    return bf_sweep_spot_gain(field.story->analysis, field.sweep, from, to);
}

/* Two runs of one result differ as their verdict says. */
static gboolean differ(Field field, BfSpot a, BfSpot b) {
    const BfAnalysis *analysis = field.story->analysis;
    BfCell left = cell_for(analysis, field.sweep, a, b);
    BfCell right = cell_for(analysis, field.sweep, b, a);
    if (!left.se.known || !right.se.known || left.n < 2 || right.n < 2)
        return fabs(log(gain(field, a, b))) > log1p(MAX(analysis->margin, UNTESTED_GAP));
    BfSweepPoint from = point_at(field, a);
    BfSweepPoint to = point_at(field, b);
    return a.line != b.line && from.result == to.result
               ? bf_trend_moves(bf_move(field.story, to.result, (BfPair){to.run, from.run}).trend)
               : bf_cells_differ(&left, &right, analysis->margin);
}

static gboolean beats(Field field, BfSpot winner, BfSpot loser) {
    return gain(field, loser, winner) > 1 && differ(field, loser, winner);
}

static BfCourse course_of(BfPattern pattern, double weight, guint count, const BfSpot *spots) {
    BfCourse course = {.pattern = pattern, .spot_count = count, .weight = weight};
    for (guint i = 0; i < count; i++)
        course.spots[i] = spots[i];
    return course;
}

/* The knee is the first point that no later one clearly beats. */
static BfCourse follow_threads(Field field, const BfSpot *spots, guint count) {
    for (guint i = 1; i < count; i++) {
        double left = gain(field, spots[i - 1], spots[i]);
        if (left <= COLLAPSE && gain(field, spots[i - 1], spots[count - 1]) <= COLLAPSE &&
            differ(field, spots[i - 1], spots[i]))
            return course_of(BF_COURSE_COLLAPSES, 0.97 - left / 10, 2, spots + i - 1);
    }
    guint knee = 0;
    for (guint later = count - 1; later > knee;) {
        gboolean beaten = beats(field, spots[later], spots[knee]);
        knee += beaten;
        later = beaten ? count - 1 : later - 1;
    }
    BfSpot first = spots[0];
    BfSpot last = spots[count - 1];
    gboolean falls = beats(field, spots[knee], last);
    guint slow = count - 1;
    while (knee == 0 && slow > 1 && beats(field, first, spots[slow - 1]))
        slow--;
    if (knee == 0)
        return course_of(falls ? BF_COURSE_SLOWS : BF_COURSE_STALLS, 0.7, 2 + falls,
                         (BfSpot[]){first, last, spots[slow]});
    if (knee == count - 1)
        return course_of(BF_COURSE_SCALES, 0.6, 2, (BfSpot[]){first, last});
    return course_of(falls ? BF_COURSE_REVERSES : BF_COURSE_STOPS, 0.75, 3,
                     (BfSpot[]){first, spots[knee], last});
}

/* Whether every point is near the straight line, on logarithmic axes, between the ends. */
static gboolean fits_power(Field field, const BfSpot *spots, guint count, double *exponent) {
    double start = x_at(field.sweep, spots[0]);
    if (field.sweep->ranked || start <= 0 ||
        x_at(field.sweep, spots[count - 1]) < MIN_FITTED_RANGE * start)
        return FALSE;
    *exponent = bf_sweep_power(field.story->analysis, field.sweep, spots[0], spots[count - 1]);
    for (guint i = 1; i < count; i++)
        if (fabs(bf_log_ratio(value_at(field, spots[0]), value_at(field, spots[i])) -
                 *exponent * bf_log_ratio(start, x_at(field.sweep, spots[i]))) > log(FIT_WITHIN))
            return FALSE;
    return *exponent >= MIN_EXPONENT;
}

/* The last point of the opening stretch in which the value holds. */
static guint find_bend(Field field, const BfSpot *spots, guint count) {
    BfExtent values = {0};
    guint end = 0;
    do
        bf_extent_add(&values, value_at(field, spots[end]));
    while (values.high <= LEVEL_STRETCH_WITHIN * values.low && ++end < count);
    return end - 1;
}

static BfCourse course_of_power(double exponent, BfSpot first, BfSpot last) {
    return course_of(fabs(exponent - 1) <= EXPONENT_WITHIN       ? BF_COURSE_LINEAR
                     : fabs(exponent - 2) <= 2 * EXPONENT_WITHIN ? BF_COURSE_SQUARE
                                                                 : BF_COURSE_POWER,
                     0.4 + 0.05 * MIN(exponent, 3), 2, (BfSpot[]){first, last});
}

/* A fixed cost hides the law at first. Only a whole exponent is believed of a part of a line. */
static gboolean find_late_law(Field field, const BfSpot *spots, guint count, BfCourse *course) {
    for (guint from = 1; from + BF_MIN_SWEEP_PLACES <= count; from += 1 + from / 8) {
        double exponent;
        if (!fits_power(field, spots + from, count - from, &exponent))
            continue;
        *course = course_of_power(exponent, spots[from], spots[count - 1]);
        course->late = TRUE;
        if (course->pattern != BF_COURSE_POWER)
            return TRUE;
    }
    return FALSE;
}

/* Whether some step undoes over half of the way from the first point to the last. */
static gboolean turns_back(Field field, const BfSpot *spots, guint count) {
    double whole = log(gain(field, spots[0], spots[count - 1]));
    for (guint i = 1; i < count; i++)
        if (log(gain(field, spots[i - 1], spots[i])) / whole < -0.5 &&
            differ(field, spots[i - 1], spots[i]))
            return TRUE;
    return FALSE;
}

/* A peak or a dip at the middle spot, which is `broad` if a neighbour comes too close to tell. */
static BfCourse course_of_turn(Field field, BfPattern pattern, const BfSpot *spots, guint count,
                               BfSpot turn) {
    BfCourse course = course_of(pattern, 0.55, 3, (BfSpot[]){spots[0], turn, spots[count - 1]});
    for (guint i = 1; i + 1 < count; i++)
        if (spots[i].place == turn.place)
            course.broad = !differ(field, spots[i - 1], turn) || !differ(field, turn, spots[i + 1]);
    return course;
}

static BfCourse follow_growth(Field field, const BfSpot *spots, guint count) {
    BfSpot first = spots[0], last = spots[count - 1], low = first, high = first;
    for (guint i = 1; i < count; i++) {
        low = value_at(field, spots[i]) < value_at(field, low) ? spots[i] : low;
        high = value_at(field, spots[i]) > value_at(field, high) ? spots[i] : high;
    }
    if (value_at(field, high) <= FLAT_WITHIN * value_at(field, low))
        return course_of(BF_COURSE_FLAT, 0.3, 2, (BfSpot[]){low, high});
    double exponent;
    if (fits_power(field, spots, count, &exponent))
        return course_of_power(exponent, first, last);
    double ends[] = {value_at(field, first), value_at(field, last)};
    if (value_at(field, high) > LEVEL_STRETCH_WITHIN * MAX(ends[0], ends[1]) &&
        differ(field, first, high) && differ(field, high, last))
        return course_of_turn(field, BF_COURSE_PEAKS, spots, count, high);
    if (LEVEL_STRETCH_WITHIN * value_at(field, low) < MIN(ends[0], ends[1]) &&
        differ(field, first, low) && differ(field, low, last))
        return course_of_turn(field, BF_COURSE_DIPS, spots, count, low);
    BfCourse late;
    if (find_late_law(field, spots, count, &late))
        return late;
    guint bend = find_bend(field, spots, count);
    if (bend + 1 >= BF_MIN_SWEEP_PLACES && differ(field, spots[bend], last) &&
        fabs(log(gain(field, spots[bend], last))) > log(MIN_BEND))
        return course_of(BF_COURSE_BENDS, 0.5, 3, (BfSpot[]){first, spots[bend], last});
    if (!differ(field, first, last) || turns_back(field, spots, count))
        return course_of(BF_COURSE_WANDERS, 0.2, 2, (BfSpot[]){low, high});
    return course_of(ends[1] > ends[0] ? BF_COURSE_RISES : BF_COURSE_FALLS, 0.35, 2,
                     (BfSpot[]){first, last});
}

/* A line with a value of zero or less has no ratios, and so no course. */
static void add_line(Field field, guint line, GArray *courses) {
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(BfSpot));
    for (BfSpot spot = {line, 0}; spot.place < field.sweep->places->len; spot.place++) {
        const BfCell *cell = point_at(field, spot).cell;
        if (bf_cell_is_positive(cell))
            g_array_append_val(spots, spot);
        else if (bf_cell_has_value(cell))
            return;
    }
    if (spots->len < BF_MIN_SWEEP_PLACES)
        return;
    BfCourse course = (field.sweep->parallel ? follow_threads : follow_growth)(
        field, (const BfSpot *)spots->data, spots->len);
    g_array_append_val(courses, course);
}

static int weightiest_first(gconstpointer a, gconstpointer b) {
    double left = ((const BfCourse *)a)->weight;
    double right = ((const BfCourse *)b)->weight;
    return (left < right) - (left > right);
}

static double reach_of(const Field *field, const BfCourse *course) {
    double reach = 0;
    for (guint i = 1; i < course->spot_count; i++)
        reach = MAX(reach, fabs(log(gain(*field, course->spots[0], course->spots[i]))));
    return reach;
}

static int furthest_first(gconstpointer a, gconstpointer b, gpointer field) {
    double left = reach_of(field, a);
    double right = reach_of(field, b);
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

static void add_lines(Field field, GArray *courses) {
    g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(BfCourse));
    for (guint line = 0; line < field.sweep->lines->len; line++)
        add_line(field, line, own);
    BfCourse *first = (BfCourse *)own->data;
    gboolean alike = own->len > 1 && own->len == field.sweep->lines->len;
    for (guint i = 1; alike && i < own->len; i++)
        alike = are_alike(first, &first[i]);
    if (alike)
        first->of_all = TRUE;
    else if (field.sweep->parallel && own->len > MAX_TOLD_LINES)
        g_array_sort_with_data(own, furthest_first, &field);
    else
        g_array_sort(own, weightiest_first);
    /* Of several systems, the first and the last show more than two runs on one. */
    if (!alike && own->len > MAX_TOLD_LINES && field.story->analysis->groups->len > 1)
        first[1] = first[own->len - 1];
    /* That another line merely rises or falls too is no news. */
    for (guint i = 0; i < (alike ? 1 : MIN(own->len, MAX_TOLD_LINES)); i++)
        if (i == 0 || first[i].pattern < BF_COURSE_RISES)
            g_array_append_val(courses, first[i]);
}

typedef struct {
    BfSpot second, best;
    double size;
} Gap;

/* Between the best two of some lines at a place. Its size is 0 unless there are two. */
static Gap find_gap(Field field, guint from, guint end, guint place) {
    Gap gap = {0};
    guint count = 0;
    for (BfSpot spot = {from, place}; spot.line < end; spot.line++) {
        const BfCell *cell = point_at(field, spot).cell;
        if (!bf_cell_has_value(cell))
            continue;
        if (!bf_cell_is_positive(cell))
            return (Gap){0};
        if (count == 0 || gain(field, gap.best, spot) > 1) {
            gap.second = gap.best;
            gap.best = spot;
        } else if (count == 1 || gain(field, gap.second, spot) > 1) {
            gap.second = spot;
        }
        count++;
    }
    gap.size = count > 1 ? gain(field, gap.second, gap.best) : 0;
    return gap;
}

/* A stretch of places in which one line alone has clear leads. */
typedef struct {
    Gap first, last, narrowest, widest;
    guint count;
} Reign;

static void add_race(Field field, guint from, guint end, GArray *courses) {
    Reign earlier = {0}, reign = {0};
    Gap widest = {0};
    guint total = 0, changes = 0;
    for (guint place = 0; place < field.sweep->places->len; place++) {
        Gap gap = find_gap(field, from, end, place);
        total += gap.size > 0;
        widest = gap.size > widest.size ? gap : widest;
        if (gap.size == 0 || !beats(field, gap.best, gap.second))
            continue;
        if (reign.count == 0 || reign.first.best.line != gap.best.line) {
            changes += reign.count > 0;
            earlier = reign;
            reign = (Reign){gap, gap, gap, gap, 0};
        }
        reign.last = gap;
        reign.narrowest = gap.size < reign.narrowest.size ? gap : reign.narrowest;
        reign.widest = gap.size > reign.widest.size ? gap : reign.widest;
        reign.count++;
    }
    BfCourse course =
        reign.count == 0 ? course_of(BF_COURSE_LEVEL, end - from == 2 ? 0.65 : 0.1, 2,
                                     (BfSpot[]){widest.second, widest.best})
        : changes == 0   ? course_of(reign.count == total ? BF_COURSE_LEADS : BF_COURSE_MOSTLY,
                                   0.7 + 0.2 * reign.count / total, 4,
                                   (BfSpot[]){reign.narrowest.second, reign.narrowest.best,
                                              reign.widest.second, reign.widest.best})
        : changes == 1
            ? course_of(BF_COURSE_CROSSES, 0.95, 6,
                        (BfSpot[]){earlier.widest.second, earlier.widest.best, reign.widest.second,
                                   reign.widest.best, earlier.last.best, reign.first.best})
            : course_of(BF_COURSE_TRADES, 0.66, 2, (BfSpot[]){reign.last.second, reign.last.best});
    course.count = changes > 1 ? changes : reign.count;
    course.total = total;
    if (course.pattern == BF_COURSE_MOSTLY && reign.count > 1 &&
        reign.first.best.place + reign.count == field.sweep->places->len) {
        course.late = TRUE;
        course.spots[course.spot_count++] = reign.first.best;
    }
    if (total >= BF_MIN_SWEEP_PLACES)
        g_array_append_val(courses, course);
}

/* Whether the first line is named after what it was given to work on. */
static gboolean names_input(const BfSweep *sweep) {
    static const char *const inputs[] = {"input", "scene", "resolution",
                                         "model", "file",  "dataset"};
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        const BfLabel *label = bf_labels_find(sweep->model->labels, inputs[i]);
        if (label && g_strcmp0(label->value, bf_sweep_get_line(sweep, 0)->name) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Whether the lines do the same work. Reading is no rival of writing, whatever their chart. */
static gboolean are_rivals(const BfSweep *sweep) {
    static const char *const operations[] = {
        "read",       "write",      "get",      "set",     "put",         "insert",
        "update",     "delete",     "encode",   "decode",  "encrypt",     "decrypt",
        "compress",   "decompress", "send",     "receive", "compression", "decompression",
        "encryption", "decryption", "encoding", "decoding"};
    guint uneven = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(operations); i++) {
        guint having = 0;
        for (guint line = 0; line < sweep->lines->len; line++) {
            const char *name = bf_sweep_get_line(sweep, line)->name;
            g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
            having += bf_has_word(lower, operations[i]);
        }
        uneven += having > 0 && having < sweep->lines->len;
    }
    /* One such word may be a name, as "set" is beside "vector". */
    return sweep->rivals && uneven < 2 && !names_input(sweep);
}

/* Of three or more lines, one that every other clearly beats everywhere. */
static void add_straggler(Field field, guint from, guint end, GArray *courses) {
    Gap nearest = {0}, furthest = {0};
    for (guint place = 0; end - from > 2 && place < field.sweep->places->len; place++) {
        BfSpot worst = {from, place};
        for (BfSpot spot = worst; spot.line < end; spot.line++) {
            if (!bf_cell_is_positive(point_at(field, spot).cell))
                return;
            worst = gain(field, worst, spot) < 1 ? spot : worst;
        }
        for (BfSpot spot = {from, place}; spot.line < end; spot.line++)
            if (spot.line != worst.line && !beats(field, spot, worst))
                return;
        if (place > 0 && worst.line != nearest.second.line)
            return;
        Gap gap = {worst, find_gap(field, from, end, place).best, 0};
        gap.size = gain(field, worst, gap.best);
        nearest = place == 0 || gap.size < nearest.size ? gap : nearest;
        furthest = gap.size > furthest.size ? gap : furthest;
    }
    BfCourse course =
        course_of(BF_COURSE_TRAILS, 0.62, 4,
                  (BfSpot[]){nearest.second, nearest.best, furthest.second, furthest.best});
    if (furthest.size > 0 && are_rivals(field.sweep))
        g_array_append_val(courses, course);
}

/* Runs race within their group. */
static void add_races(Field field, GArray *courses) {
    const BfSweep *sweep = field.sweep;
    const BfRunRole *runs = field.story->analysis->runs;
    for (guint from = 0, end = 1; from < sweep->lines->len; from = end++) {
        while (end < sweep->lines->len && runs[bf_sweep_get_line(sweep, end)->run].group ==
                                              runs[bf_sweep_get_line(sweep, from)->run].group)
            end++;
        add_race(field, from, end, courses);
        add_straggler(field, from, end, courses);
    }
    g_array_sort(courses, weightiest_first);
    /* Tests that may do different work, and runs that the article compares on several systems,
     * are told only where they cross. */
    gboolean told =
        courses->len > 0 && ((are_rivals(sweep) && field.story->analysis->groups->len == 1) ||
                             g_array_index(courses, BfCourse, 0).pattern == BF_COURSE_CROSSES);
    g_array_set_size(courses, told ? MIN(courses->len, MAX_TOLD_RACES) : 0);
}

GArray *bf_find_courses(const BfStory *story, const BfSweep *sweep) {
    GArray *courses = bf_story_array(story, sizeof(BfCourse));
    if (sweep->lines->len > 1 && sweep->model->direction != BF_DIRECTION_NONE)
        add_races((Field){story, sweep}, courses);
    add_lines((Field){story, sweep}, courses);
    g_array_sort(courses, weightiest_first);
    for (guint i = 0; i < courses->len; i++)
        g_array_index(courses, BfCourse, i).sweep = sweep;
    return courses;
}

static gboolean spots_agree(const BfStory *story, const BfCourse *a, const BfCourse *b, guint i,
                            gboolean in_place) {
    return g_str_equal(bf_sweep_name_line(story->analysis, a->sweep, a->spots[i].line),
                       bf_sweep_name_line(story->analysis, b->sweep, b->spots[i].line)) &&
           (!in_place || x_at(a->sweep, a->spots[i]) == x_at(b->sweep, b->spots[i]));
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

const BfCourse *bf_find_finisher(const BfStory *story, const BfSweep *lead) {
    const BfAnalysis *analysis = story->analysis;
    BfCourse *course = bf_story_allocate(story, sizeof *course);
    const char *winner = NULL;
    for (guint i = 0; i < analysis->sweeps->len; i++) {
        Field field = {story, analysis->sweeps->pdata[i]};
        const BfSweep *sweep = field.sweep;
        if (!bf_analysis_is_headline(analysis, bf_index_at(sweep->results, 0)))
            continue;
        Gap gap = find_gap(field, 0, sweep->lines->len, sweep->places->len - 1);
        const char *name = bf_sweep_name_line(analysis, sweep, gap.best.line);
        /* One point alone may be a spike. */
        Gap before = find_gap(field, 0, sweep->lines->len, sweep->places->len - 2);
        if (!are_rivals(sweep) || gap.size == 0 || before.best.line != gap.best.line ||
            !beats(field, gap.best, gap.second) || !g_str_equal(sweep->axis, lead->axis) ||
            (winner && !g_str_equal(winner, name)))
            return NULL;
        winner = name;
        if (sweep == lead)
            *course =
                (BfCourse){lead, BF_COURSE_ENDS, {gap.second, gap.best}, 2, .count = course->count};
        course->count++;
    }
    return course->sweep && course->count > 1 ? course : NULL;
}
