/* The story of one program: where the candidate gains or loses, and where nothing happens. */
#include "article/draft/drafter.h"

#include "article/english.h"
#include "model/units.h"

#include <math.h>

/* A result that moves against its program is named from this size on, as a logarithm. */
#define NOTABLE_MOVE 0.08
/* Results that move alike share one range, if its ends are no further apart than this factor. */
#define MAX_SHARED_SPREAD 1.6

/* One variant's comparisons, by how some results went in them. */
typedef struct {
    GArray *main;     /* the way in which it moves most */
    GArray *opposite; /* the other way */
    GArray *still;
    double size;
} Split;

static Split split_variant(BfDrafter *drafter, const GArray *results, const GArray *comparisons) {
    BfMovement movement = bf_movement(drafter, results, comparisons);
    Split split = {bf_list(drafter), bf_list(drafter), bf_list(drafter), movement.size};
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    for (guint i = 0; i < comparisons->len; i++) {
        g_array_index(one, guint, 0) = bf_index_at(comparisons, i);
        BfSurvey survey = bf_survey(drafter->subject, results, one);
        gboolean up = survey.trends[BF_TREND_UP].count > 0;
        if (survey.all.count > 0)
            bf_indexes_add(bf_survey_count_moved(&survey) == 0 ? split.still
                           : up == (movement.net >= 0)         ? split.main
                                                               : split.opposite,
                           bf_index_at(one, 0));
    }
    if (split.main->len == 0)
        return (Split){split.opposite, split.main, split.still, split.size};
    return split;
}

static void write_main_variant(BfDrafter *drafter, const Split *split, const char *arguments) {
    bf_write(drafter, "%s is {{< versus%s%s >}}", bf_name_candidate(drafter, split->main), arguments,
             bf_choose(drafter, split->main));
    if (split->opposite->len > 0)
        bf_write(drafter, " but {{< versus%s%s than=no >}}", arguments,
                 bf_choose(drafter, split->opposite));
    if (split->still->len > 0)
        bf_write(drafter, ", with {{< verdict%s%s >}}", arguments, bf_choose(drafter, split->still));
}

static void write_other_variants(BfDrafter *drafter, const GArray *results, const char *arguments,
                                 guint told) {
    GArray *others = bf_list(drafter);
    for (guint i = 0; i < drafter->variants->len; i++) {
        const GArray *comparisons = drafter->variants->pdata[i];
        if (i != told)
            g_array_append_vals(others, comparisons->data, comparisons->len);
    }
    BfSurvey survey = bf_survey(drafter->subject, results, others);
    if (survey.all.count == 0)
        return;
    const char *choice = bf_choose(drafter, others);
    const char *name = bf_name_candidate(drafter, others);
    if (drafter->variants->len > 2)
        bf_write(drafter, "; the other configurations show {{< verdict%s%s where=no >}}", arguments,
                 choice);
    else if (bf_survey_count_moved(&survey) == survey.all.count)
        bf_write(drafter, ", and %s is {{< versus%s%s than=no >}}", name, arguments, choice);
    else
        bf_write(drafter, ", while %s shows {{< verdict%s%s where=no >}}", name, arguments, choice);
}

/* Two candidates on one system that move together need only one figure. */
static gboolean pair_agrees(const BfDrafter *drafter, const GArray *results) {
    if (drafter->variants->len != 2 || drafter->comparisons->len != 2)
        return FALSE;
    BfSurvey both = bf_survey(drafter->subject, results, drafter->comparisons);
    double first = bf_movement(drafter, results, drafter->variants->pdata[0]).net;
    double second = bf_movement(drafter, results, drafter->variants->pdata[1]).net;
    return both.all.count == 2 * results->len && bf_survey_count_moved(&both) == both.all.count &&
           first * second > 0 && fabs(first - second) < 0.25 * MAX(fabs(first), fabs(second));
}

void bf_write_comparison(BfDrafter *drafter, const GArray *results, const char *arguments) {
    if (pair_agrees(drafter, results)) {
        bf_write(drafter, "both {{< candidate >}} are {{< versus%s >}}", arguments);
        return;
    }
    Split strongest = split_variant(drafter, results, drafter->variants->pdata[0]);
    guint told = 0;
    for (guint i = 1; i < drafter->variants->len; i++) {
        Split split = split_variant(drafter, results, drafter->variants->pdata[i]);
        if (split.size > strongest.size) {
            strongest = split;
            told = i;
        }
    }
    write_main_variant(drafter, &strongest, arguments);
    write_other_variants(drafter, results, arguments, told);
}

typedef struct {
    const char *name;
    const char *arguments; /* choose all its results */
    const GArray *results;
    BfSurvey survey;
    BfMovement movement;
} Story;

static const char *everyone(const BfDrafter *drafter) {
    return drafter->variants->len == 1   ? "{{< candidate >}} stays"
           : drafter->variants->len == 2 ? "both {{< candidate >}} stay"
                                         : "every configuration stays";
}

static void write_quiet(BfDrafter *drafter, const Story *story) {
    const BfExtent *all = &story->survey.all;
    const char *name = story->name;
    const char *arguments = story->arguments;
    const char *within = bf_text(drafter, "%s {{< within%s >}}", everyone(drafter), arguments);
    const char *verdict = bf_text(drafter, "{{< verdict%s where=no >}}", arguments);
    if (all->low == 1 && all->high == 1) {
        bf_write(drafter, "%s shows %s at all.", name, verdict);
    } else if (bf_trend_of_ratio(drafter->subject, all->low) != BF_TREND_LEVEL ||
               bf_trend_of_ratio(drafter->subject, all->high) != BF_TREND_LEVEL) {
        const char *range =
            bf_text(drafter, "%s {{< versus%s where=no >}}",
                    drafter->variants->len == 1 ? "{{< candidate >}} measures" : "the others measure",
                    arguments);
        guint turn = bf_take_turn(drafter, BF_TURN_QUIET, 3);
        if (turn == 0)
            bf_write(drafter, "%s shows %s, although %s.", name, verdict, range);
        else if (turn == 1)
            bf_write(drafter, "In %s, %s, which the samples cannot confirm as a real difference.",
                     name, range);
        else
            bf_write(drafter, "%s settles nothing: %s, and that amounts to %s.", name, range,
                     verdict);
    } else {
        guint turn = bf_take_turn(drafter, BF_TURN_QUIET, 3);
        if (turn == 0)
            bf_write(drafter, "%s shows %s: %s.", name, verdict, within);
        else if (turn == 1)
            bf_write(drafter, "In %s, %s.", name, within);
        else
            bf_write(drafter, "%s barely moves, as %s.", name, within);
    }
}

/* Whether each comparison has the same trend in all the results, and of like size. */
static gboolean is_uniform(const BfDrafter *drafter, const Story *story) {
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    for (guint i = 0; i < drafter->comparisons->len; i++) {
        g_array_index(one, guint, 0) = i;
        BfSurvey survey = bf_survey(drafter->subject, story->results, one);
        if (bf_survey_count_moved(&survey) > 0 &&
            (MAX(survey.trends[BF_TREND_UP].count, survey.trends[BF_TREND_DOWN].count) <
                 survey.all.count ||
             survey.all.high > MAX_SHARED_SPREAD * survey.all.low))
            return FALSE;
    }
    return TRUE;
}

/* An opening sentence, for a program that stands out. */
static gboolean write_lead(BfDrafter *drafter, const Story *story, gboolean leads) {
    BfTrend trend = story->movement.net > 0 ? BF_TREND_UP : BF_TREND_DOWN;
    gboolean mixed = fabs(story->movement.net) < story->movement.size / 2;
    const char *words = NULL;
    if (leads && !mixed) {
        static const char *const tops[][2] = {
            {"gains the most here", "loses the most here"},
            {"has the largest gains on this page", "has the largest losses on this page"},
            {"stands out", "stands out"}};
        words = tops[bf_take_turn(drafter, BF_TURN_TOP, G_N_ELEMENTS(tops))][trend];
    } else if (mixed && story->movement.size > NOTABLE_MOVE / 4) {
        static const char *const mixtures[] = {"is mixed", "moves both ways", "is divided"};
        words = mixtures[bf_take_turn(drafter, BF_TURN_MIXED, G_N_ELEMENTS(mixtures))];
    } else if (!mixed && bf_trend_moves(drafter->prevailing) && trend != drafter->prevailing) {
        static const char *const contraries[] = {"goes against the overall trend",
                                                 "is an exception", "goes the other way"};
        words = contraries[bf_take_turn(drafter, BF_TURN_CONTRARY, G_N_ELEMENTS(contraries))];
    }
    if (words)
        bf_write(drafter, "%s %s. ", story->name, words);
    return words != NULL;
}

static void write_sentence_of_comparison(BfDrafter *drafter, const GArray *results,
                                         const char *arguments) {
    gsize start = drafter->out->len;
    bf_write_comparison(drafter, results, arguments);
    drafter->out->str[start] = g_ascii_toupper(drafter->out->str[start]);
}

/* The one comparison in which a result moves most, with the two values behind it. */
static void write_values(BfDrafter *drafter, guint result) {
    const BfResult *measured = bf_dataset_get_result(drafter->dataset, result);
    g_autofree char *unit = bf_spell_unit(bf_result_display(measured).unit);
    GArray *results = bf_list_of(drafter, result);
    GArray *largest = NULL;
    double size = 0;
    for (guint i = 0; *unit && drafter->variants->len == 1 && i < drafter->comparisons->len; i++) {
        GArray *one = bf_list_of(drafter, i);
        if (bf_movement(drafter, results, one).size > size) {
            size = bf_movement(drafter, results, one).size;
            largest = one;
        }
    }
    if (!largest)
        return;
    const char *key = bf_key(drafter, result);
    const char *choice = bf_choose(drafter, largest);
    BfQuantity quantity = bf_unit_quantity(measured->unit);
    bf_write(drafter,
             " The %s goes from {{< value%s%s of=baseline unit=no >}} to {{< value%s%s "
             "of=candidate >}}%s.",
             quantity == BF_QUANTITY_TIME   ? "time"
             : quantity == BF_QUANTITY_RATE ? "rate"
                                            : "figure",
             key, choice, key, choice,
             drafter->analysis->groups->len > 1 ? bf_text(drafter, " {{< where%s >}}", choice) : "");
}

static void write_uniform(BfDrafter *drafter, const Story *story, gboolean introduced) {
    const char *tests = story->results->len == 2
                            ? "both tests"
                            : bf_text(drafter, "all {{< count results%s noun=test >}}",
                                      story->arguments);
    gboolean single = story->results->len == 1;
    guint turn = introduced ? 0 : bf_take_turn(drafter, BF_TURN_UNIFORM, 4);
    gboolean up = story->movement.net > 0;
    gboolean one_way = story->survey.trends[up ? BF_TREND_DOWN : BF_TREND_UP].count == 0;
    if (introduced && !single)
        bf_write(drafter, "In %s, ", tests);
    else if (!introduced && turn == 1 && one_way && drafter->prevailing == (up ? BF_TREND_UP : BF_TREND_DOWN))
        bf_write(drafter, "%s follows the overall trend%s%s: ", story->name, single ? "" : " in ",
                 single ? "" : tests);
    else if (!introduced && turn == 2)
        bf_write(drafter, single ? "As measured by %s, " : "Across the %s tests, ", story->name);
    else if (!introduced && turn == 3 && one_way)
        bf_write(drafter, "%s %s%s%s: ", story->name, up ? "gains" : "loses ground",
                 single ? "" : " in ", single ? "" : tests);
    else if (!introduced)
        bf_write(drafter, "In %s%s%s, ", single ? "" : tests, single ? "" : " of ", story->name);

    if (introduced && single)
        write_sentence_of_comparison(drafter, story->results, story->arguments);
    else
        bf_write_comparison(drafter, story->results, story->arguments);
    bf_write(drafter, ".");
    if (single && (introduced || turn % 2 == 0) && story->movement.size > NOTABLE_MOVE)
        write_values(drafter, bf_index_at(story->results, 0));
}

/* The result that moves most: in either direction for a sign of 0. -1 if none moves that way. */
static int find_mover(BfDrafter *drafter, const GArray *results, int sign, int except) {
    int found = -1;
    double largest = 0;
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    for (guint i = 0; i < results->len; i++) {
        g_array_index(one, guint, 0) = bf_index_at(results, i);
        BfMovement movement = bf_movement(drafter, one, drafter->comparisons);
        double size = sign == 0 ? movement.size : (movement.size + sign * movement.net) / 2;
        if (size > largest && (int)bf_index_at(results, i) != except) {
            largest = size;
            found = (int)bf_index_at(results, i);
        }
    }
    return found;
}

/* Names a result that clearly moves against the one in focus. Returns it, or -1. */
static int write_contrary(BfDrafter *drafter, const Story *story, guint focus) {
    gboolean up = bf_movement(drafter, bf_list_of(drafter, focus), drafter->comparisons).net > 0;
    int result = find_mover(drafter, story->results, up ? -1 : 1, (int)focus);
    GArray *one = result < 0 ? NULL : bf_list_of(drafter, result);
    double net = one ? bf_movement(drafter, one, drafter->comparisons).net : 0;
    if ((up ? -net : net) < NOTABLE_MOVE / 2)
        return -1;
    for (guint i = 0; i < drafter->variants->len; i++) {
        const GArray *comparisons = drafter->variants->pdata[i];
        double own = bf_movement(drafter, one, comparisons).net;
        if (own * net <= 0 || fabs(own) < fabs(net) * 0.999)
            continue;
        Split split = split_variant(drafter, one, comparisons);
        bf_write(drafter, " In %s, by contrast, %s is {{< versus%s%s than=no >}}",
                 bf_name_test(drafter, result),
                 drafter->variants->len > 1 ? bf_name_candidate(drafter, comparisons) : "it",
                 bf_key(drafter, result), bf_choose(drafter, split.main));
        return result;
    }
    return -1;
}

static void write_others(BfDrafter *drafter, const Story *story, guint focus) {
    int contrary = write_contrary(drafter, story, focus);
    GArray *others = bf_list(drafter);
    GArray *told = bf_list(drafter);
    for (guint i = 0; i < story->results->len; i++) {
        guint result = bf_index_at(story->results, i);
        bf_indexes_add(result == focus || (int)result == contrary ? told : others, result);
    }
    if (others->len == 0) {
        bf_write(drafter, ".");
        return;
    }
    gboolean single = others->len == 1;
    const char *arguments =
        single ? bf_keys(drafter, NULL, others)
               : bf_text(drafter, "%s%s", story->arguments, bf_keys(drafter, "skip", told));
    static const char *const verbs[][3] = {{"shows", "show", "the other"},
                                           {"has", "have", "its other"},
                                           {"records", "record", "the remaining"}};
    const char *const *words = verbs[bf_take_turn(drafter, BF_TURN_OTHERS, G_N_ELEMENTS(verbs))];
    const char *subject = single ? bf_name_test(drafter, bf_index_at(others, 0))
                                 : bf_text(drafter, "%s {{< count results%s noun=test >}}",
                                           contrary < 0 ? words[2] : "the other", arguments);
    bf_write(drafter, "%s%s %s {{< verdict%s where=no >}}.", contrary < 0 ? " " : "; ",
             contrary < 0 ? bf_opening(drafter, subject) : subject, words[!single], arguments);
}

static void write_focused(BfDrafter *drafter, const Story *story, gboolean introduced) {
    guint focus = find_mover(drafter, story->results, 0, -1);
    const char *test = bf_name_test(drafter, focus);
    guint turn = introduced ? 0 : 1 + bf_take_turn(drafter, BF_TURN_FOCUS, 3);
    if (turn == 0)
        bf_write(drafter, "In %s, ", test);
    else if (turn == 1)
        bf_write(drafter, "%s changes most in %s, where ", story->name, test);
    else if (turn == 2)
        bf_write(drafter, "In %s, ", bf_name_result(drafter, focus));
    else
        bf_write(drafter, "For %s, the difference is widest in %s: ", story->name, test);
    bf_write_comparison(drafter, bf_list_of(drafter, focus), bf_key(drafter, focus));
    bf_write(drafter, ".");
    write_others(drafter, story, focus);
}

/* Takes out the results that page 1 doubts, and says so. */
static void set_suspects_aside(BfDrafter *drafter, Story *story) {
    GArray *kept = bf_list(drafter);
    GArray *doubted = bf_list(drafter);
    for (guint i = 0; i < story->results->len; i++) {
        guint result = bf_index_at(story->results, i);
        bf_indexes_add(bf_list_has(drafter->suspects, result) ? doubted : kept, result);
    }
    for (guint i = 0; i < doubted->len; i++) {
        guint result = bf_index_at(doubted, i);
        bf_write(drafter,
                 "%s should be read with caution: %s {{< versus%s where=no >}}, a gap too wide to "
                 "take on trust. ",
                 bf_name_result(drafter, result),
                 drafter->variants->len == 1 ? "{{< candidate >}} measures" : "the others measure",
                 bf_key(drafter, result));
    }
    story->results = kept;
    story->arguments = bf_text(drafter, "%s%s", story->arguments, bf_keys(drafter, "skip", doubted));
}

static void write_story(BfDrafter *drafter, const BfProgram *program, const GArray *results,
                        gboolean leads) {
    Story story = {.name = bf_name_program(drafter, program->title),
                   .arguments = bf_option(drafter, "program", program->title),
                   .results = results};
    set_suspects_aside(drafter, &story);
    if (story.results->len == 0)
        return;
    gboolean doubted = story.results->len < results->len;
    if (story.results->len == 1) {
        story.arguments = bf_keys(drafter, NULL, story.results);
        story.name = bf_name_result(drafter, bf_index_at(story.results, 0));
    }
    story.survey = bf_survey(drafter->subject, story.results, drafter->comparisons);
    story.movement = bf_movement(drafter, story.results, drafter->comparisons);
    if (bf_survey_count_moved(&story.survey) == 0) {
        if (doubted && story.results->len > 1)
            bf_write(drafter, "Its other tests show {{< verdict%s where=no >}}.", story.arguments);
        else
            write_quiet(drafter, &story);
        return;
    }
    gboolean several = story.results->len > 1;
    gboolean introduced = doubted ? several : write_lead(drafter, &story, leads);
    if (is_uniform(drafter, &story) && !(doubted && several))
        write_uniform(drafter, &story, introduced);
    else
        write_focused(drafter, &story, introduced);
}

static void write_asides(BfDrafter *drafter, const BfProgram *program) {
    guint duplicates = 0;
    for (guint i = 0; i < program->results->len; i++)
        duplicates +=
            drafter->analysis->results[bf_index_at(program->results, i)].kind == BF_ROLE_DUPLICATE;
    if (duplicates > 0 && bf_take_turn(drafter, BF_TURN_DUPLICATES, 2) == 0)
        bf_write(drafter, " %s the same measurements in another unit, and %s counted again.",
                 duplicates == 1 ? "One chart gives" : "Some charts give",
                 duplicates == 1 ? "is not" : "are not");
    else if (duplicates > 0)
        bf_write(drafter, " Where two charts show one measurement, only the first is counted.");
}

void bf_write_commentary(BfDrafter *drafter, const BfProgram *program, gboolean leads) {
    const GArray *results = bf_comparable_results(drafter, program);
    if (results->len == 0) {
        bf_write_readings(drafter, program);
        return;
    }
    if (bf_runs_form_field(drafter))
        bf_write_ranking(drafter, program, results);
    else
        write_story(drafter, program, results, leads);
    write_asides(drafter, program);
    if (bf_count_failures(drafter->subject, results) > 0)
        bf_write(drafter, " It gave no value in {{< count failures%s noun=attempt >}}.",
                 bf_option(drafter, "program", program->title));
}
