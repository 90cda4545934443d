/* The story of one program: where the candidate gains or loses, and where nothing happens. */
#include "article/draft/drafter.h"

#include "article/english.h"
#include "model/units.h"

#include <math.h>

/* Sizes of a move, as logarithms. */
#define SLIGHT_MOVE 0.05
#define NOTABLE_MOVE 0.08
/* Results that move alike share one range, if its ends are no further apart than this factor. */
#define MAX_SHARED_SPREAD 1.25

typedef struct {
    const char *name;
    const char *arguments; /* choose its results */
    const GArray *results;
    BfSurvey survey;
    BfMovement movement;
} Story;

/* "X stays within 2% of B". */
static const char *describe_bound(BfDrafter *drafter, const Story *story) {
    return bf_text(drafter, "%s stay%s {{< within%s >}}", bf_name_everyone(drafter),
                   drafter->variants->len == 1 ? "s" : "", story->arguments);
}

static void write_noisy(BfDrafter *drafter, const Story *story, const char *verdict) {
    guint turn = bf_take_turn(drafter, BF_TURN_NOISY, 4);
    if (turn == 0)
        bf_write(drafter, "In %s, %s, with %s.", story->name, describe_bound(drafter, story),
                 verdict);
    else if (turn == 1)
        bf_write(drafter,
                 "%s is inconclusive: %s measure%s {{< versus%s where=no >}}, but the samples "
                 "confirm no difference.",
                 story->name, bf_name_everyone(drafter), drafter->variants->len == 1 ? "s" : "",
                 story->arguments);
    else if (turn == 2)
        bf_write(drafter, "There is %s in %s, where %s.", verdict, story->name,
                 describe_bound(drafter, story));
    else
        bf_write(drafter, "%s gives no clear answer, though %s.", story->name,
                 describe_bound(drafter, story));
}

static void write_quiet(BfDrafter *drafter, const Story *story) {
    const BfExtent *all = &story->survey.all;
    const char *verdict = bf_text(drafter, "{{< verdict%s where=no >}}", story->arguments);
    if (all->low == 1 && all->high == 1) {
        bf_write(drafter,
                 bf_take_turn(drafter, BF_TURN_QUIET, 2) ? "In %s, there is %s." : "%s shows %s.",
                 story->name, verdict);
        return;
    }
    if (bf_trend_of_ratio(drafter->subject, all->low) != BF_TREND_LEVEL ||
        bf_trend_of_ratio(drafter->subject, all->high) != BF_TREND_LEVEL) {
        write_noisy(drafter, story, verdict);
        return;
    }
    const char *within = describe_bound(drafter, story);
    guint turn = bf_take_turn(drafter, BF_TURN_QUIET, 3);
    if (turn == 0)
        bf_write(drafter, "%s shows %s: %s.", story->name, verdict, within);
    else if (turn == 1)
        bf_write(drafter, "In %s, %s.", story->name, within);
    else
        bf_write(drafter, "%s barely moves; %s.", story->name, within);
}

/* A letter for each comparison's trend, if all the results share it and are of like size; else
 * NULL. */
static const char *find_pattern(BfDrafter *drafter, const Story *story) {
    g_autoptr(GString) pattern = g_string_new(NULL);
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    for (guint i = 0; i < drafter->comparisons->len; i++) {
        g_array_index(one, guint, 0) = i;
        BfSurvey survey = bf_survey(drafter->subject, story->results, one);
        guint ups = survey.trends[BF_TREND_UP].count;
        guint downs = survey.trends[BF_TREND_DOWN].count;
        if (ups + downs > 0 && (MAX(ups, downs) < survey.all.count ||
                                survey.all.high > MAX_SHARED_SPREAD * survey.all.low))
            return NULL;
        g_string_append_c(pattern, ups ? 'u' : downs ? 'd' : survey.all.count ? '=' : '?');
    }
    return bf_text(drafter, "%s", pattern->str);
}

/* An opening sentence, for a program that stands out. */
static gboolean write_lead(BfDrafter *drafter, const Story *story, gboolean leads) {
    BfTrend trend = story->movement.net > 0 ? BF_TREND_UP : BF_TREND_DOWN;
    gboolean mixed = fabs(story->movement.net) < story->movement.size / 2;
    const char *words = NULL;
    if (story->movement.peak < SLIGHT_MOVE)
        return FALSE;
    if (mixed) {
        static const char *const mixtures[] = {"is mixed", "moves both ways"};
        words = mixtures[bf_take_turn(drafter, BF_TURN_MIXED, G_N_ELEMENTS(mixtures))];
    } else if (bf_trend_moves(drafter->prevailing) && trend != drafter->prevailing) {
        static const char *const contraries[] = {"goes against the overall trend",
                                                 "is an exception", "goes the other way"};
        words = contraries[bf_take_turn(drafter, BF_TURN_CONTRARY, G_N_ELEMENTS(contraries))];
    } else if (leads) {
        static const char *const tops[][2] = {
            {"gains the most here", "loses the most here"},
            {"has the largest gain of these programs", "has the largest loss of these programs"},
            {"leads the gains", "leads the losses"}};
        words = tops[bf_take_turn(drafter, BF_TURN_TOP, G_N_ELEMENTS(tops))][trend];
    }
    if (words)
        bf_write(drafter, "%s %s. ", story->name, words);
    return words != NULL;
}

/* The two values behind a result's largest move. */
static void write_values(BfDrafter *drafter, guint result) {
    const BfResult *measured = bf_dataset_get_result(drafter->dataset, result);
    g_autofree char *unit = bf_spell_unit(bf_result_display(measured).unit);
    BfMovement movement = bf_movement(drafter, bf_list_of(drafter, result), drafter->comparisons);
    if (!*unit || drafter->variants->len > 1 || movement.peak < NOTABLE_MOVE)
        return;
    const char *key = bf_key(drafter, result);
    const char *choice = bf_choose(drafter, bf_list_of(drafter, movement.peak_comparison));
    const char *from = bf_text(drafter, "{{< value%s%s of=baseline unit=no >}}", key, choice);
    const char *to = bf_text(drafter, "{{< value%s%s of=candidate >}}", key, choice);
    const char *where =
        drafter->analysis->groups->len > 1 ? bf_text(drafter, " {{< where%s >}}", choice) : "";
    BfQuantity quantity = bf_unit_quantity(measured->unit);
    guint turn = bf_take_turn(drafter, BF_TURN_VALUES, 3);
    if (turn == 0)
        bf_write(drafter, " The %s goes from %s to %s%s%s.",
                 quantity == BF_QUANTITY_RATE ? "rate" : "figure", from, to, where,
                 quantity == BF_QUANTITY_TIME
                     ? bf_text(drafter, ", which is {{< versus%s%s as=value than=no where=no >}}",
                               key, choice)
                     : "");
    else if (turn == 1)
        bf_write(drafter, " That is %s in place of %s%s.", to, from, where);
}

/* Where few of the comparisons move, and those one way, that is the news. */
static gboolean write_confined(BfDrafter *drafter, const Story *story) {
    BfSplit split = bf_split(drafter, story->results, drafter->comparisons);
    if (split.opposite->len > 0 || split.still->len < split.main->len ||
        (drafter->variants->len > 1 && split.main->len > 1) ||
        bf_take_turn(drafter, BF_TURN_CONFINED, 2) == 1)
        return FALSE;
    const char *choice = bf_choose(drafter, split.main);
    const char *name = bf_name_candidate(drafter, split.main);
    const char *clearly = story->survey.trends[BF_TREND_UNCLEAR].count > 0 ? " clearly" : "";
    if (drafter->variants->len == 1)
        bf_write(drafter,
                 "%s changes%s only {{< where%s >}}, where %s %s {{< versus%s%s where=no >}}.",
                 story->name, clearly, choice, name, bf_verb(drafter, story->results, FALSE),
                 story->arguments, choice);
    else
        bf_write(drafter, "In %s, only %s differs%s: it %s {{< versus%s%s >}}.", story->name, name,
                 clearly, bf_verb(drafter, story->results, FALSE), story->arguments, choice);
    return TRUE;
}

static const char *describe_trend(const Story *story) {
    gboolean up = story->movement.net > 0;
    if (story->survey.trends[up ? BF_TREND_DOWN : BF_TREND_UP].count > 0 ||
        2 * bf_survey_count_moved(&story->survey) <= story->survey.all.count)
        return NULL;
    if (story->movement.peak < SLIGHT_MOVE)
        return up ? "gains a little" : "slips a little";
    return up ? "improves" : "loses ground";
}

static void write_uniform(BfDrafter *drafter, const Story *story, gboolean introduced,
                          gboolean echoes) {
    gboolean single = story->results->len == 1;
    const char *tests =
        story->results->len == 2
            ? "both tests"
            : bf_text(drafter, "all {{< count results%s noun=test >}}", story->arguments);
    const char *in_tests = single ? "" : bf_text(drafter, " in %s", tests);
    echoes = echoes && !introduced && bf_take_turn(drafter, BF_TURN_ECHO, 4) != 3;
    if (!introduced && !echoes && write_confined(drafter, story))
        return;
    const char *change = bf_describe_change(drafter, story->results, story->arguments, echoes);
    guint turn = introduced || echoes ? 0 : bf_take_turn(drafter, BF_TURN_UNIFORM, 3);
    if (introduced && single) {
        bf_write(drafter, "%s.", bf_opening(drafter, change));
    } else if (introduced) {
        bf_write(drafter, "In %s, %s.", tests, change);
    } else if (echoes) {
        static const char *const verbs[] = {"follows the same pattern", "agrees",
                                            "moves the same way"};
        bf_write(drafter, "%s %s%s: %s.", story->name,
                 verbs[(drafter->turns[BF_TURN_ECHO] - 1) % 4], in_tests, change);
    } else if (turn == 1 && describe_trend(story)) {
        bf_write(drafter, "%s %s%s: %s.", story->name, describe_trend(story), in_tests, change);
    } else if (turn == 2 && !single) {
        bf_write(drafter, "Across the %s tests, %s.", story->name, change);
    } else {
        bf_write(drafter, "In %s%s%s, %s.", single ? "" : tests, single ? "" : " of ", story->name,
                 change);
    }
    if (single)
        write_values(drafter, bf_index_at(story->results, 0));
}

/* The result that moves most against the one in focus, and only that way; or -1. */
static int find_contrary(BfDrafter *drafter, const Story *story, guint focus) {
    BfMovement lead = bf_movement(drafter, bf_list_of(drafter, focus), drafter->comparisons);
    int found = -1;
    double largest = NOTABLE_MOVE;
    for (guint i = 0; fabs(lead.net) > lead.size / 2 && i < story->results->len; i++) {
        guint result = bf_index_at(story->results, i);
        BfMovement own = bf_movement(drafter, bf_list_of(drafter, result), drafter->comparisons);
        if (own.net * lead.net < 0 && fabs(own.net) > own.size / 2 && own.peak > largest) {
            largest = own.peak;
            found = (int)result;
        }
    }
    return found;
}

static void write_contrary(BfDrafter *drafter, guint result) {
    GArray *one = bf_list_of(drafter, result);
    guint peak = bf_movement(drafter, one, drafter->comparisons).peak_comparison;
    const GArray *comparisons = drafter->variants->len == 1
                                    ? bf_split(drafter, one, drafter->comparisons).main
                                    : bf_list_of(drafter, peak);
    bf_write(drafter, " In %s, by contrast, %s %s {{< versus%s%s than=no >}}",
             bf_name_test(drafter, result),
             drafter->variants->len > 1 ? bf_name_candidate(drafter, comparisons) : "it",
             bf_verb(drafter, one, FALSE), bf_key(drafter, result),
             bf_choose(drafter, comparisons));
}

static void write_others(BfDrafter *drafter, const Story *story, guint focus) {
    int contrary = find_contrary(drafter, story, focus);
    if (contrary >= 0)
        write_contrary(drafter, contrary);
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
    const char *verdict = bf_describe_verdict(drafter, others, arguments);
    const char *subject =
        single ? bf_name_test(drafter, bf_index_at(others, 0))
               : bf_text(drafter, "the other {{< count results%s noun=test >}}", arguments);
    static const char *const verbs[] = {"show", "bring", "record"};
    gboolean moves = bf_movement(drafter, others, drafter->comparisons).size > 0;
    guint turn = moves ? bf_take_turn(drafter, BF_TURN_OTHERS, G_N_ELEMENTS(verbs)) : 0;
    if (contrary >= 0)
        bf_write(drafter, "; %s show%s %s.", subject, single ? "s" : "", verdict);
    else
        bf_write(drafter, " %s %s%s %s.", bf_opening(drafter, subject), verbs[turn],
                 single ? "s" : "", verdict);
}

static void write_focused(BfDrafter *drafter, const Story *story, gboolean introduced) {
    guint focus = story->movement.peak_result;
    const char *change =
        bf_describe_change(drafter, bf_list_of(drafter, focus), bf_key(drafter, focus), FALSE);
    guint turn = introduced ? 0 : 1 + bf_take_turn(drafter, BF_TURN_FOCUS, 3);
    if (turn == 0)
        bf_write(drafter, "In %s, %s.", bf_name_test(drafter, focus), change);
    else if (turn == 1)
        bf_write(drafter, "%s changes most in %s, where %s.", story->name,
                 bf_name_test(drafter, focus), change);
    else if (turn == 2)
        bf_write(drafter, "In %s, %s.", bf_name_result(drafter, focus), change);
    else
        bf_write(drafter, "For %s, the gap is widest in %s: %s.", story->name,
                 bf_name_test(drafter, focus), change);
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
                 "%s calls for caution: %s measure%s {{< versus%s where=no >}}, a gap too wide to "
                 "take on trust. ",
                 bf_name_result(drafter, result), bf_name_everyone(drafter),
                 drafter->variants->len == 1 ? "s" : "", bf_key(drafter, result));
    }
    story->results = kept;
    story->arguments =
        bf_text(drafter, "%s%s", story->arguments, bf_keys(drafter, "skip", doubted));
}

static void write_story(BfDrafter *drafter, const BfProgram *program, const GArray *results,
                        gboolean leads) {
    Story story = {.name = bf_name_program(drafter, program->title),
                   .arguments = bf_choose_program(drafter, program, results),
                   .results = results};
    const char *previous = g_steal_pointer(&drafter->pattern);
    set_suspects_aside(drafter, &story);
    if (story.results->len == 0)
        return;
    gboolean continues = story.results->len < results->len && story.results->len > 1;
    if (story.results->len == 1) {
        story.arguments = bf_keys(drafter, NULL, story.results);
        story.name = bf_name_result(drafter, bf_index_at(story.results, 0));
    }
    story.survey = bf_survey(drafter->subject, story.results, drafter->comparisons);
    story.movement = bf_movement(drafter, story.results, drafter->comparisons);
    if (bf_survey_count_moved(&story.survey) == 0 && continues) {
        bf_write(drafter, "Its other tests show {{< verdict%s where=no >}}.", story.arguments);
    } else if (bf_survey_count_moved(&story.survey) == 0) {
        write_quiet(drafter, &story);
    } else {
        gboolean introduced = continues || write_lead(drafter, &story, leads);
        drafter->pattern = continues ? NULL : find_pattern(drafter, &story);
        if (drafter->pattern)
            write_uniform(drafter, &story, introduced, g_strcmp0(drafter->pattern, previous) == 0);
        else
            write_focused(drafter, &story, introduced);
    }
}

static void write_duplicates(BfDrafter *drafter, const BfProgram *program) {
    guint duplicates = 0;
    for (guint i = 0; i < program->results->len; i++)
        duplicates +=
            drafter->analysis->results[bf_index_at(program->results, i)].kind == BF_ROLE_DUPLICATE;
    /* Said once; the data notes list them all. */
    if (duplicates > 0 && !drafter->explained_duplicates)
        bf_write(drafter, " Where two charts show one measurement in different units, only the "
                          "first is counted.");
    drafter->explained_duplicates |= duplicates > 0;
}

void bf_write_commentary(BfDrafter *drafter, const BfProgram *program, gboolean leads) {
    const GArray *results = bf_comparable_results(drafter, program);
    if (results->len == 0) {
        drafter->pattern = NULL;
        bf_write_readings(drafter, program);
        return;
    }
    if (bf_runs_form_field(drafter))
        bf_write_ranking(drafter, program, results);
    else
        write_story(drafter, program, results, leads);
    write_duplicates(drafter, program);
    GArray *failed = bf_list(drafter);
    for (guint i = 0; i < program->results->len; i++) {
        if (bf_count_failures(drafter->subject,
                              bf_list_of(drafter, bf_index_at(program->results, i))))
            bf_indexes_add(failed, bf_index_at(program->results, i));
    }
    if (failed->len > 0)
        bf_write(drafter, " It gave no value in {{< count failures%s noun=attempt >}}.",
                 bf_keys(drafter, NULL, failed));
}
