/* Which line of a sweep is ahead, and where that changes. */
#include "story/claims/lines.h"

#define MAX_TOLD_RACES 2

typedef struct {
    BfSpot second, best;
    double size;
} Gap;

/* Between the best two of some lines at a place. Its size is 0 unless there are two. */
static Gap find_gap(BfLines lines, guint from, guint end, guint place) {
    Gap gap = {0};
    guint count = 0;
    for (BfSpot spot = {from, place}; spot.line < end; spot.line++) {
        const BfCell *cell = bf_lines_point(lines, spot).cell;
        if (!bf_cell_has_value(cell))
            continue;
        if (!bf_cell_is_positive(cell))
            return (Gap){0};
        if (count == 0 || bf_lines_gain(lines, gap.best, spot) > 1) {
            gap.second = gap.best;
            gap.best = spot;
        } else if (count == 1 || bf_lines_gain(lines, gap.second, spot) > 1) {
            gap.second = spot;
        }
        count++;
    }
    gap.size = count > 1 ? bf_lines_gain(lines, gap.second, gap.best) : 0;
    return gap;
}

/* A stretch of places in which one line alone has clear leads. */
typedef struct {
    Gap first, last, narrowest, widest;
    guint count;
} Reign;

/* The gap's leader against another line, if that has a value there. */
static BfSpot find_rival(BfLines lines, Gap gap, guint line) {
    BfSpot spot = {line, gap.best.place};
    return bf_cell_is_positive(bf_lines_point(lines, spot).cell) ? spot : gap.second;
}

/* The clear leads of the line that has most of them. */
static Reign find_usual_lead(BfLines lines, guint from, guint end) {
    g_autofree Reign *reigns = g_new0(Reign, end);
    guint usual = from;
    for (guint place = 0; place < lines.sweep->places->len; place++) {
        Gap gap = find_gap(lines, from, end, place);
        if (gap.size == 0 || !bf_lines_beat(lines, gap.best, gap.second))
            continue;
        Reign *reign = &reigns[gap.best.line];
        reign->widest = gap.size > reign->widest.size ? gap : reign->widest;
        usual = ++reign->count > reigns[usual].count ? gap.best.line : usual;
    }
    return reigns[usual];
}

static void add_race(BfLines lines, guint from, guint end, GArray *courses) {
    Reign earlier = {0}, reign = {0};
    Gap widest = {0};
    guint total = 0, changes = 0;
    for (guint place = 0; place < lines.sweep->places->len; place++) {
        Gap gap = find_gap(lines, from, end, place);
        total += gap.size > 0;
        widest = gap.size > widest.size ? gap : widest;
        if (gap.size == 0 || !bf_lines_beat(lines, gap.best, gap.second))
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
    Reign usual = changes > 1 ? find_usual_lead(lines, from, end) : reign;
    BfCourse course =
        reign.count == 0 ? bf_course_of(BF_COURSE_LEVEL, end - from == 2 ? 0.65 : 0.1, 2,
                                        (BfSpot[]){widest.second, widest.best})
        : changes == 0   ? bf_course_of(reign.count == total ? BF_COURSE_LEADS : BF_COURSE_MOSTLY,
                                      0.7 + 0.2 * reign.count / total, 4,
                                      (BfSpot[]){reign.narrowest.second, reign.narrowest.best,
                                                 reign.widest.second, reign.widest.best})
        : changes == 1
            ? bf_course_of(BF_COURSE_CROSSES, 0.95, 6,
                           (BfSpot[]){find_rival(lines, earlier.first, reign.first.best.line),
                                      earlier.first.best,
                                      find_rival(lines, reign.last, earlier.last.best.line),
                                      reign.last.best, earlier.last.best, reign.first.best})
            : bf_course_of(BF_COURSE_TRADES, 0.66, 2,
                           (BfSpot[]){usual.widest.second, usual.widest.best});
    course.count = changes > 1 ? changes : reign.count;
    course.leads = usual.count;
    course.total = total;
    if (course.pattern == BF_COURSE_MOSTLY && reign.count > 1 &&
        reign.first.best.place + reign.count == lines.sweep->places->len) {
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
static void add_straggler(BfLines lines, guint from, guint end, GArray *courses) {
    Gap nearest = {0}, furthest = {0};
    for (guint place = 0; end - from > 2 && place < lines.sweep->places->len; place++) {
        BfSpot worst = {from, place};
        for (BfSpot spot = worst; spot.line < end; spot.line++) {
            if (!bf_cell_is_positive(bf_lines_point(lines, spot).cell))
                return;
            worst = bf_lines_gain(lines, worst, spot) < 1 ? spot : worst;
        }
        for (BfSpot spot = {from, place}; spot.line < end; spot.line++)
            if (spot.line != worst.line && !bf_lines_beat(lines, spot, worst))
                return;
        if (place > 0 && worst.line != nearest.second.line)
            return;
        Gap gap = {worst, find_gap(lines, from, end, place).best, 0};
        gap.size = bf_lines_gain(lines, worst, gap.best);
        nearest = place == 0 || gap.size < nearest.size ? gap : nearest;
        furthest = gap.size > furthest.size ? gap : furthest;
    }
    BfCourse course =
        bf_course_of(BF_COURSE_TRAILS, 0.62, 4,
                     (BfSpot[]){nearest.second, nearest.best, furthest.second, furthest.best});
    if (furthest.size > 0 && are_rivals(lines.sweep))
        g_array_append_val(courses, course);
}

/* Runs race within their group. */
void bf_add_races(BfLines lines, GArray *courses) {
    const BfSweep *sweep = lines.sweep;
    const BfRunRole *runs = lines.story->analysis->runs;
    for (guint from = 0, end = 1; from < sweep->lines->len; from = end++) {
        while (end < sweep->lines->len && runs[bf_sweep_get_line(sweep, end)->run].group ==
                                              runs[bf_sweep_get_line(sweep, from)->run].group)
            end++;
        add_race(lines, from, end, courses);
        add_straggler(lines, from, end, courses);
    }
    g_array_sort(courses, bf_courses_compare);
    /* Tests that may do different work, and runs that the article compares on several systems,
     * are told only where they cross. */
    gboolean told =
        courses->len > 0 && ((are_rivals(sweep) && lines.story->analysis->groups->len == 1) ||
                             g_array_index(courses, BfCourse, 0).pattern == BF_COURSE_CROSSES);
    g_array_set_size(courses, told ? MIN(courses->len, MAX_TOLD_RACES) : 0);
}

const BfCourse *bf_find_finisher(const BfStory *story, const BfSweep *lead) {
    const BfAnalysis *analysis = story->analysis;
    BfCourse *course = bf_story_allocate(story, sizeof *course);
    const char *winner = NULL;
    for (guint i = 0; i < analysis->sweeps->len; i++) {
        BfLines lines = {story, analysis->sweeps->pdata[i]};
        const BfSweep *sweep = lines.sweep;
        if (!bf_analysis_is_headline(analysis, bf_index_at(sweep->results, 0)))
            continue;
        Gap gap = find_gap(lines, 0, sweep->lines->len, sweep->places->len - 1);
        const char *name = bf_sweep_name_line(analysis, sweep, gap.best.line);
        /* One point alone may be a spike. */
        Gap before = find_gap(lines, 0, sweep->lines->len, sweep->places->len - 2);
        if (!are_rivals(sweep) || gap.size == 0 || before.best.line != gap.best.line ||
            !bf_lines_beat(lines, gap.best, gap.second) || !g_str_equal(sweep->axis, lead->axis) ||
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
