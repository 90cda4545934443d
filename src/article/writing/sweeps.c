#include "article/writing/sweeps.h"

#include "analysis/families.h"
#include "article/english.h"
#include "base/text.h"
#include "chart/sweep.h"
#include "model/units.h"

#include <string.h>

#define MAX_RELATIVE_LINES 4
/* In a huge suite, a sweep is simply called in full. */
#define MAX_COMPARED_SWEEPS 256
/* Values further apart than this are easier to read in units of their own. */
#define MAX_SPAN_OF_UNIT 1e4

const char *bf_name_sweep_options(BfWriter *writer, const BfSweep *sweep) {
    const GPtrArray *sweeps = writer->story->analysis->sweeps;
    g_auto(GStrv) parts = g_strsplit(sweep->description, ", ", -1);
    const char *text = "";
    for (char **part = parts; *part; part++) {
        gboolean tells = sweeps->len > MAX_COMPARED_SWEEPS;
        for (guint i = 0; !tells && i < sweeps->len; i++) {
            const BfSweep *other = sweeps->pdata[i];
            g_auto(GStrv) its = g_str_equal(other->title, sweep->title)
                                    ? g_strsplit(other->description, ", ", -1)
                                    : NULL;
            tells = its && !g_strv_contains((const char *const *)its, *part);
        }
        text = tells ? bf_text(writer, "%s%s%s", text, *text ? ", " : "", *part) : text;
    }
    return bf_verbatim(writer, text);
}

const char *bf_name_sweep_title(BfWriter *writer, const BfSweep *sweep) {
    const BfWork *program = writer->story->program_of[bf_index_at(sweep->results, 0)];
    return g_str_equal(program->title, sweep->title) ? bf_name_program(writer, program)
                                                     : bf_verbatim(writer, sweep->title);
}

const char *bf_name_sweep(BfWriter *writer, const BfSweep *sweep, gboolean always) {
    const BfAnalysis *analysis = writer->story->analysis;
    gboolean huge = analysis->sweeps->len > MAX_COMPARED_SWEEPS;
    gboolean others = huge || (writer->story->shape != &bf_shape_scaling &&
                               writer->story->programs->len > 1),
             unit = FALSE;
    for (guint i = 0; !huge && i < analysis->sweeps->len; i++) {
        const BfSweep *other = analysis->sweeps->pdata[i];
        gboolean twin = other != sweep && g_str_equal(other->title, sweep->title);
        gboolean alike = twin && g_str_equal(other->description, sweep->description);
        gboolean minor = bf_sweep_is_duplicate(analysis, other) ||
                         (bf_result_get_kind(other->model) != analysis->headline_kind &&
                          bf_result_get_kind(other->model) != bf_result_get_kind(sweep->model));
        others |= other != sweep && !(alike && minor);
        unit |= alike && !minor;
    }
    if (!others && !always)
        return "";
    return bf_words(writer, "course-name", "title", bf_name_sweep_title(writer, sweep), "options",
                    bf_name_sweep_options(writer, sweep), "unit",
                    unit ? bf_verbatim(writer, sweep->model->unit) : "", NULL);
}

/* Whether the axis is a plural that can follow a number, as in "8 threads". */
static gboolean is_plural(const char *axis) {
    return (bf_counts_workers(axis) || bf_counts_requests(axis)) && g_str_has_suffix(axis, "s") &&
           !strchr(axis, '_') && !g_str_has_prefix(axis, "num");
}

static const char *word_axis(BfWriter *writer, const BfSweep *sweep) {
    g_autofree char *lower = bf_lower_title_case(bf_sweep_name_axis(sweep));
    return bf_glob_matches("thread?count", lower) ? bf_words(writer, "course-threads", NULL)
                                                  : bf_text(writer, "%s", lower);
}

static const char *word_place(BfWriter *writer, const BfSweep *sweep, guint place) {
    g_autofree char *level = bf_sweep_name_place(sweep, place);
    const char *axis = word_axis(writer, sweep);
    int length = (int)strlen(axis) - g_str_equal(level, "1");
    if (is_plural(axis))
        return bf_verbatim(writer, bf_text(writer, "%s %.*s", level, length, axis));
    const char *space = strrchr(axis, ' ');
    return bf_words(
        writer, "course-place", "axis", bf_verbatim(writer, axis), "level",
        bf_verbatim(writer, level), "noun",
        bf_words_include(writer, "setting-nouns", space ? space + 1 : axis) ? "yes" : "", NULL);
}

static const char *word_line(BfWriter *writer, const BfSweep *sweep, guint line) {
    const BfStory *story = writer->story;
    const BfSweepLine *own = bf_sweep_get_line(sweep, line);
    /* A name such as "/" or "1:1" is set off. */
    if (own->name && !strpbrk(own->name, G_CSET_a_2_z G_CSET_A_2_Z) && g_str_is_ascii(own->name))
        return bf_words(writer, "quoted", "name", bf_verbatim(writer, own->name), NULL);
    if (own->name || story->analysis->groups->len > 1)
        return bf_verbatim(writer, bf_sweep_name_line(story->analysis, sweep, line));
    return bf_name_runs(writer, bf_story_pair(story, (BfPair){own->run, own->run}), FALSE).text;
}

static const char *choose_point(BfWriter *writer, const BfSweep *sweep, BfSpot spot,
                                const char *key_name, const char *run_name) {
    const BfDataset *dataset = writer->story->dataset;
    BfSweepPoint point = bf_sweep_get_point(writer->story->analysis, sweep, spot.line, spot.place);
    return bf_text(
        writer, "%s%s",
        bf_argument(writer, key_name, bf_dataset_get_result(dataset, point.result)->key),
        dataset->runs->len == 1
            ? ""
            : bf_argument(writer, run_name, bf_dataset_get_run(dataset, point.run)->name));
}

const char *bf_choose_unit(BfWriter *writer, const BfResult *result, const BfResult *greatest) {
    double least = bf_value_extent(result).low;
    return g_str_equal(result->unit, greatest->unit) &&
                   bf_result_display(result).factor != bf_result_display(greatest).factor &&
                   least * MAX_SPAN_OF_UNIT >= bf_value_extent(greatest).high
               ? bf_argument(writer, "like", greatest->key)
               : "";
}

static const BfResult *result_at(const BfStory *story, const BfSweep *sweep, BfSpot spot) {
    return bf_dataset_get_result(
        story->dataset, bf_sweep_get_point(story->analysis, sweep, spot.line, spot.place).result);
}

static const BfResult *find_greatest(const BfStory *story, const BfCourse *course) {
    const BfResult *greatest = result_at(story, course->sweep, course->spots[0]);
    for (guint i = 1; i < course->spot_count; i++) {
        const BfResult *result = result_at(story, course->sweep, course->spots[i]);
        greatest =
            bf_value_extent(result).high > bf_value_extent(greatest).high ? result : greatest;
    }
    return greatest;
}

static json_t *describe_spot(BfWriter *writer, const BfCourse *course, BfSpot spot) {
    const BfSweep *sweep = course->sweep;
    json_t *object = json_object();
    g_autofree char *level = bf_sweep_name_place(sweep, spot.place);
    bf_set_word(object, "at", word_place(writer, sweep, spot.place));
    bf_set_word(object, "level", bf_verbatim(writer, level));
    bf_set_word(object, "line", word_line(writer, sweep, spot.line));
    bf_set_word(object, "value",
                bf_text(writer, "\xfe{{< value%s%s round=yes >}}\xff",
                        choose_point(writer, sweep, spot, NULL, "run"),
                        bf_choose_unit(writer, result_at(writer->story, sweep, spot),
                                       find_greatest(writer->story, course))));
    return object;
}

static json_t *describe_step(BfWriter *writer, const BfSweep *sweep, BfSpot from, BfSpot to) {
    static const char *const forms[] = {"size", "factor", "speedup", "bound", "ideal", "power"};
    json_t *object = json_object();
    const char *points = bf_text(writer, "%s%s", choose_point(writer, sweep, to, NULL, "run"),
                                 choose_point(writer, sweep, from, "from", "against"));
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        bf_set_word(object, forms[i],
                    bf_text(writer, "\xfe{{< between%s%s%s >}}\xff", points, i ? " as=" : "",
                            i ? forms[i] : ""));
    double gain = bf_sweep_spot_gain(writer->story->analysis, sweep, from, to);
    bf_set_flag(object, "above", gain > 1);
    bf_set_flag(object, "below", gain < 1);
    bf_set_flag(object, "equal", gain == 1);
    bf_set_flag(object, "times", bf_gain_takes_times(gain));
    bf_set_flag(object, "rising", (gain > 1) != (sweep->model->direction == BF_DIRECTION_LOWER));
    bf_set_flag(object, "close", gain < 1.1 && gain > 1 / 1.1);
    return object;
}

static const char *word_measure(BfWriter *writer, const BfResult *model) {
    BfKind kind = bf_result_get_kind(model);
    BfQuantity quantity = bf_unit_quantity(model->unit);
    if (kind == BF_KIND_MEMORY)
        return bf_words(writer, "kind-memory", NULL);
    if (kind == BF_KIND_SPEED && quantity != BF_QUANTITY_OTHER)
        return bf_words(writer, quantity == BF_QUANTITY_TIME ? "course-time" : "course-rate", NULL);
    return bf_words(writer, "course-figure", "unit", bf_verbatim(writer, model->unit), NULL);
}

/* Whether the widest lead is within a twentieth of the narrowest. */
static gboolean is_uniform(const BfAnalysis *analysis, const BfCourse *course) {
    const BfSpot *spots = course->spots;
    return bf_sweep_spot_gain(analysis, course->sweep, spots[2], spots[3]) - 1 <
           1.05 * (bf_sweep_spot_gain(analysis, course->sweep, spots[0], spots[1]) - 1);
}

/* Whether it ends at under a quarter of the ideal. */
static gboolean gains_slowly(const BfAnalysis *analysis, const BfCourse *course) {
    const BfSpot *spots = course->spots;
    return 4 * bf_sweep_spot_gain(analysis, course->sweep, spots[0], spots[1]) *
               bf_sweep_get_place(course->sweep, spots[0].place)->x <
           bf_sweep_get_place(course->sweep, spots[1].place)->x;
}

/* A scan's points have verdicts too, which allow for their number. */
static gboolean only_leans(const BfStory *story, const BfCourse *course) {
    const BfSweep *sweep = course->sweep;
    if (!sweep->scan || course->pattern != BF_COURSE_SLOWS)
        return FALSE;
    BfPair pair = {(guint)bf_sweep_get_place(sweep, course->spots[2].place)->run,
                   (guint)bf_sweep_get_place(sweep, course->spots[0].place)->run};
    return !bf_trend_moves(bf_move(story, bf_index_at(sweep->results, 0), pair).trend);
}

json_t *bf_describe_course(BfWriter *writer, const BfCourse *course) {
    static const char *const steps[] = {"ab", "bc", "ac", "cd"};
    const BfSweep *sweep = course->sweep;
    json_t *object = json_object();
    bf_set_flag(object, bf_pattern_name(course->pattern), TRUE);
    for (guint i = 0; i < course->spot_count; i++)
        json_object_set_new(object, (char[]){(char)('a' + i), '\0'},
                            describe_spot(writer, course, course->spots[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        if ((guint)(steps[i][1] - 'a') < course->spot_count)
            json_object_set_new(object, steps[i],
                                describe_step(writer, sweep, course->spots[steps[i][0] - 'a'],
                                              course->spots[steps[i][1] - 'a']));
    const char *measure = word_measure(writer, sweep->model);
    guint lines = sweep->lines->len;
    /* A table's test is often named after its measure or its axis, and is then no subject. */
    gboolean named = g_ascii_strcasecmp(sweep->title, measure) != 0 &&
                     g_ascii_strcasecmp(sweep->title, sweep->axis) != 0;
    const char *name =
        bf_name_sweep(writer, sweep, (lines == 1 || (course->of_all && !sweep->rivals)) && named);
    bf_set_word(object, "measure", measure);
    /* "Size Per Thread: 64MB" as a sentence has it. */
    g_autoptr(GString) options = g_string_new(bf_name_sweep_options(writer, sweep));
    g_string_replace(options, ": ", " ", 0);
    bf_set_word(object, "options", options->str);
    bf_set_flag(object, "pair", course->count == 2);
    bf_set_word(object, "within", lines > 1 && course->pattern != BF_COURSE_ENDS ? name : "");
    const char *who = lines == 1       ? name
                      : course->of_all ? ""
                                       : word_line(writer, sweep, course->spots[0].line);
    bf_set_word(object, "who", who);
    const char *noun = strrchr(bf_finish(writer, who), ' ');
    bf_set_flag(object, "is_measure", noun && bf_words_include(writer, "measure-nouns", noun + 1));
    /* Only a single word takes a possessive well. */
    bf_set_flag(object, "wordy", strpbrk(who, " /%") || strstr(who, "”"));
    bf_set_flag(object, "uncounted", g_str_has_suffix(sweep->axis, "s"));
    bf_set_word(object, "all", course->of_all ? bf_spell_count(lines).text : "");
    bf_set_flag(object, "two", lines == 2);
    bf_set_flag(object, "of_runs", !bf_sweep_get_line(sweep, 0)->name);
    bf_set_word(object, "first_line", word_line(writer, sweep, 0));
    bf_set_word(object, "last_line", word_line(writer, sweep, lines - 1));
    bf_set_flag(object, "duel", lines == 2 || writer->story->analysis->variants->len == 2);
    bf_set_flag(object, "speed",
                bf_measure_of(writer->story->subject, sweep->results) == BF_MEASURE_SPEED);
    bf_set_flag(object, "plural", is_plural(word_axis(writer, sweep)));
    bf_set_word(object, "axis", bf_verbatim(writer, word_axis(writer, sweep)));
    bf_set_word(object, "count", bf_spell_count(course->count).text);
    bf_set_word(object, "leads_count", bf_spell_count(course->leads).text);
    bf_set_word(object, "total", bf_spell_count(course->total).text);
    bf_set_flag(object, "uniform",
                course->pattern == BF_COURSE_LEADS &&
                    course->spots[0].line == course->spots[2].line &&
                    is_uniform(writer->story->analysis, course));
    bf_set_flag(object, "likely", only_leans(writer->story, course));
    bf_set_flag(object, "slowly",
                course->pattern == BF_COURSE_SCALES &&
                    gains_slowly(writer->story->analysis, course));
    bf_set_flag(object, "each_thread",
                bf_sweep_times_each_thread(writer->story->analysis, sweep, course->spots[0].line));
    bf_set_flag(object, "late", course->late);
    bf_set_flag(object, "broad", course->broad);
    bf_set_flag(object, "once", course->count == 1);
    return object;
}

static gboolean write_view(BfWriter *writer, const BfSweep *sweep, BfSweepView view,
                           const char *option) {
    g_autoptr(BfChart) chart =
        *option ? bf_chart_new_sweep(writer->story->analysis, sweep, view) : NULL;
    if (chart || !*option)
        bf_write_paragraph(writer, bf_text(writer, "{{< sweep%s%s >}}",
                                           bf_argument(writer, NULL, sweep->key), option));
    return chart != NULL;
}

void bf_write_sweep(BfWriter *writer, const BfSweep *sweep, gboolean in_full) {
    const BfAnalysis *analysis = writer->story->analysis;
    write_view(writer, sweep, BF_SWEEP_VALUES, "");
    if (!in_full)
        return;
    if (!write_view(writer, sweep, BF_SWEEP_SPEEDUP, " view=speedup") &&
        analysis->variants->len <= MAX_RELATIVE_LINES)
        write_view(writer, sweep, BF_SWEEP_RELATIVE, " view=relative");
}
