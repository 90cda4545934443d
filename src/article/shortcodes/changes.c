/* The inline shortcodes that compare runs with their baseline. Each prints the words that depend on
 * the numbers, so that a sentence stays true when the data changes. */
#include "article/english.h"
#include "article/shortcodes/phrases.h"
#include "base/text.h"
#include "model/units.h"
#include "story/survey.h"

#include <math.h>

/* From here on, "7.3 times slower" says more than "86% slower". */
#define TIMES_FROM 3.0
/* A range takes factors if its far end passes this, whatever its near end. */
#define TIMES_ALWAYS_FROM 10.0
#define ROUNDS_TO_ZERO 0.0005

typedef struct {
    const char *more, *less;             /* "faster", "slower" */
    const char *times_more, *times_less; /* "as fast", "slower" */
    const char *times_link;              /* "as", after times_more */
} Words;

static const Words measure_words[] = {
    [BF_MEASURE_SPEED] = {"faster", "slower", "as fast", "slower", "as"},
    [BF_MEASURE_SCORE] = {"higher", "lower", "as high", "lower", "as"},
    [BF_MEASURE_MERIT] = {"better", "worse", "better", "worse", "than"},
    [BF_MEASURE_SIZE] = {"higher", "lower", "higher", "lower", "than"},
};
static const Words time_words = {"more time", "less time", "as much time", "less time", "as"};
static const Words rate_words = {"more throughput", "less throughput", "as much throughput",
                                 "less throughput", "as"};

/* What a call is about: results, and the comparisons that have any of them. */
typedef struct {
    GArray *results;
    GArray *comparisons;
    BfSurvey survey;
    gboolean names_baseline, names_groups, as_rest;
} Scope;

static void scope_clear(Scope *scope) {
    g_clear_pointer(&scope->results, g_array_unref);
    g_clear_pointer(&scope->comparisons, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scope, scope_clear)

/* Reads what every shortcode here takes. `result` is the one for `of=` to go by, or -1. */
static gboolean find_comparisons(const BfCall *call, Scope *scope, int result) {
    int than = bf_call_choose(call, "than", "yes no");
    int where = than < 0 ? -1 : bf_call_choose(call, "where", "yes no rest");
    int extreme = where < 0 ? -1 : bf_call_choose(call, "of", "all best worst");
    scope->comparisons = extreme < 0 ? NULL : bf_call_find_comparisons(call);
    if (!scope->comparisons)
        return FALSE;
    scope->names_baseline = than == 0;
    scope->as_rest = where == 2;
    scope->names_groups = where != 1 && call->subject->analysis->groups->len > 1;
    if (extreme > 0)
        bf_keep_extreme(call->subject, scope->comparisons, result, extreme == 1);
    return TRUE;
}

static gboolean has_any(const BfComparison *comparison, const GArray *results) {
    for (guint i = 0; i < results->len; i++) {
        if (comparison->changes[bf_index_at(results, i)].known)
            return TRUE;
    }
    return FALSE;
}

static gboolean find_scope(const BfCall *call, Scope *scope) {
    scope->results = bf_call_find_results(call, NULL);
    if (!scope->results ||
        !find_comparisons(call, scope,
                          scope->results->len == 1 ? (int)bf_index_at(scope->results, 0) : -1))
        return FALSE;
    guint kept = 0;
    for (guint i = 0; i < scope->comparisons->len; i++) {
        guint index = bf_index_at(scope->comparisons, i);
        if (has_any(bf_subject_get_comparison(call->subject, index), scope->results))
            g_array_index(scope->comparisons, guint, kept++) = index;
    }
    g_array_set_size(scope->comparisons, kept);
    scope->survey = bf_survey(call->subject, scope->results, scope->comparisons);
    return kept > 0 ||
           bf_call_fail(call, "nothing here can be compared: that takes a positive value "
                              "from both the run and its baseline");
}

static void say_groups(const BfCall *call, const Scope *scope) {
    if (!scope->names_groups)
        return;
    bf_say(call, " ");
    bf_say_where(call, scope->comparisons, scope->as_rest);
}

static void say_ending(const BfCall *call, const Scope *scope, const char *link) {
    if (scope->names_baseline) {
        bf_say(call, " %s ", link);
        bf_say_baseline(call, scope->comparisons);
    }
    say_groups(call, scope);
}

/* Ratios on one side of 1. Returns the word that leads to the baseline. */
static const char *say_one_way(const BfCall *call, const Words *words, double near, double far) {
    gboolean more = far > 1;
    double near_factor = more ? near : 1 / near;
    double far_factor = more ? far : 1 / far;
    /* "Three times less time" is no English. */
    gboolean has_times = more || (words != &time_words && words != &rate_words);
    if (has_times && (near_factor >= TIMES_FROM || far_factor >= TIMES_ALWAYS_FROM)) {
        bf_say_range(call, bf_spell_factor(near_factor), bf_spell_factor(far_factor));
        bf_say(call, " times %s", more ? words->times_more : words->times_less);
        return more ? words->times_link : "than";
    }
    if (fabs(near - 1) < ROUNDS_TO_ZERO)
        bf_say(call, "up to %s", bf_spell_size(far).text);
    else
        bf_say_range(call, bf_spell_size(near), bf_spell_size(far));
    bf_say(call, " %s", more ? words->more : words->less);
    return "than";
}

static void say_versus(const BfCall *call, const Scope *scope, const Words *words,
                       BfExtent ratios) {
    gboolean more = ratios.high - 1 >= ROUNDS_TO_ZERO;
    gboolean less = 1 - ratios.low >= ROUNDS_TO_ZERO;
    const char *link = "with";
    if (more && less) {
        bf_say(call, "between ");
        const char *first = say_one_way(call, words, ratios.low, ratios.low);
        bf_say(call, " and ");
        link = say_one_way(call, words, ratios.high, ratios.high);
        link = g_str_equal(first, link) ? link : "compared with";
    } else if (more || less) {
        link = say_one_way(call, words, more ? ratios.low : ratios.high,
                           more ? ratios.high : ratios.low);
    } else if (words == &time_words || words == &rate_words) {
        bf_say(call, "the same %s", words == &time_words ? "time" : "throughput");
        link = "as";
    } else {
        bf_say(call, "level");
    }
    say_ending(call, scope, link);
}

/* For `as=value`: the ratios of the measured values, where lower may be better, and their words. */
static const Words *turn_to_values(const BfCall *call, const Scope *scope, BfExtent *ratios) {
    const BfDataset *dataset = call->subject->dataset;
    const BfResult *first = bf_dataset_get_result(dataset, bf_index_at(scope->results, 0));
    BfQuantity quantity = bf_unit_quantity(first->unit);
    for (guint i = 1; i < scope->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, bf_index_at(scope->results, i));
        if (result->direction != first->direction || bf_unit_quantity(result->unit) != quantity) {
            bf_call_fail(call, "as=value needs results of one kind, but \"%s\" and \"%s\" differ",
                         first->key, result->key);
            return NULL;
        }
    }
    if (first->direction == BF_DIRECTION_LOWER)
        *ratios = (BfExtent){ratios->count, 1 / ratios->high, 1 / ratios->low};
    return quantity == BF_QUANTITY_TIME   ? &time_words
           : quantity == BF_QUANTITY_RATE ? &rate_words
                                          : &measure_words[BF_MEASURE_SIZE];
}

static gboolean expand_change(const BfCall *call) {
    g_auto(Scope) scope = {0};
    int as_value = bf_call_choose(call, "as", "performance value");
    if (as_value < 0 || !find_scope(call, &scope))
        return FALSE;
    BfExtent ratios = scope.survey.all;
    const Words *words = as_value ? turn_to_values(call, &scope, &ratios)
                                  : &measure_words[bf_measure_of(call->subject, scope.results)];
    if (words && g_str_equal(call->shortcode->name, "versus"))
        say_versus(call, &scope, words, ratios);
    else if (words)
        bf_say_range(call, bf_format_change(ratios.low), bf_format_change(ratios.high));
    return words != NULL;
}

static gboolean expand_within(const BfCall *call) {
    g_auto(Scope) scope = {0};
    if (!find_scope(call, &scope))
        return FALSE;
    double percent = 100 * MAX(scope.survey.all.high - 1, 1 - scope.survey.all.low);
    /* Rounded up, to stay a bound. */
    double step = percent <= 9.9 ? 0.1 : 1;
    if (percent > 0)
        bf_say(call, "within %s%%",
               bf_format_grouped(MAX(ceil(percent / step - 1e-9), 1) * step, step < 1).text);
    else
        bf_say(call, "level");
    say_ending(call, &scope, percent > 0 ? "of" : "with");
    return TRUE;
}

static gboolean expand_interval(const BfCall *call) {
    g_auto(Scope) scope = {0};
    if (!find_scope(call, &scope))
        return FALSE;
    if (scope.results->len != 1 || scope.comparisons->len != 1)
        return bf_call_fail(call, "\"interval\" takes one result of one run; add run= or group=");
    const BfChange *change =
        &bf_subject_get_comparison(call->subject, bf_index_at(scope.comparisons, 0))
             ->changes[bf_index_at(scope.results, 0)];
    if (change->verdict == BF_VERDICT_UNTESTED)
        return bf_call_fail(call, "there is no interval, as a side has no standard error");
    bf_say_range(call, bf_format_change(change->low), bf_format_change(change->high));
    return TRUE;
}

static void say_moves(const BfCall *call, const BfSurvey *survey, BfTrend trend, gboolean first,
                      gboolean counts) {
    static const char *const nouns[][2] = {{"gain", "gains"}, {"loss", "losses"}};
    const BfExtent *moves = &survey->trends[trend];
    gboolean up = trend == BF_TREND_UP;
    gboolean some = moves->count < survey->all.count;
    gboolean tested = survey->verdicts[up ? BF_VERDICT_BETTER : BF_VERDICT_WORSE] == moves->count;
    bf_say(call, "%s%s%s%s of ",
           first    ? ""
           : counts ? ", and "
                    : " and ",
           moves->count > 1  ? ""
           : some && !counts ? "one "
                             : "a ",
           tested ? "clear " : "", nouns[trend][moves->count > 1]);
    BfNumberText largest = bf_spell_size(up ? moves->high : moves->low);
    gboolean bound = some && !counts && moves->count > 1;
    if ((bound ? moves->high : moves->low) >= TIMES_FROM) {
        bf_say(call, "%s", bound ? "up to " : "");
        bf_say_range(call, bf_spell_factor(bound ? moves->high : moves->low),
                     bf_spell_factor(moves->high));
        bf_say(call, " times");
    } else if (bound)
        bf_say(call, "up to %s", largest.text);
    else
        bf_say_range(call, bf_spell_size(up ? moves->low : moves->high), largest);
    if (some && counts)
        bf_say(call, " in %s", bf_spell_count(moves->count).text);
    if (some && counts && first)
        bf_say(call, " of %s comparisons", bf_spell_count(survey->all.count).text);
}

static gboolean check_directed(const BfCall *call, const Scope *scope) {
    return bf_measure_of(call->subject, scope->results) != BF_MEASURE_SIZE ||
           bf_call_fail(call, "there is no verdict without a direction; set \"direction\" in the "
                              "front matter");
}

static gboolean expand_verdict(const BfCall *call) {
    g_auto(Scope) scope = {0};
    int counts = bf_call_choose(call, "as", "words counts");
    if (counts < 0 || !find_scope(call, &scope) || !check_directed(call, &scope))
        return FALSE;
    const BfSurvey *survey = &scope.survey;
    guint ups = survey->trends[BF_TREND_UP].count;
    guint downs = survey->trends[BF_TREND_DOWN].count;
    if (ups + downs == 0)
        bf_say(call, "%s",
               survey->trends[BF_TREND_UNCLEAR].count > 0      ? "no clear change"
               : survey->all.low == 1 && survey->all.high == 1 ? "no change"
                                                               : "little change");
    else
        say_moves(call, survey, ups >= downs ? BF_TREND_UP : BF_TREND_DOWN, TRUE, counts);
    if (ups > 0 && downs > 0)
        say_moves(call, survey, ups >= downs ? BF_TREND_DOWN : BF_TREND_UP, FALSE, counts);
    say_groups(call, &scope);
    return TRUE;
}

typedef struct {
    guint count;
    const char *one, *many;
    gboolean ends_in_margin;
} Share;

static gboolean expand_tally(const BfCall *call) {
    g_auto(Scope) scope = {0};
    if (!find_scope(call, &scope) || !check_directed(call, &scope))
        return FALSE;
    const guint *verdicts = scope.survey.verdicts;
    const BfExtent *trends = scope.survey.trends;
    const Share tested[] = {
        {verdicts[BF_VERDICT_BETTER], "is a clear gain", "are clear gains", FALSE},
        {verdicts[BF_VERDICT_WORSE], "is a clear loss", "are clear losses", FALSE},
        {verdicts[BF_VERDICT_SAME], "is the same to within ", "are the same to within ", TRUE},
        {verdicts[BF_VERDICT_INCONCLUSIVE], "is inconclusive", "are inconclusive", FALSE},
        {verdicts[BF_VERDICT_UNTESTED], "cannot be tested", "cannot be tested", FALSE},
        {0}};
    const Share untested[] = {
        {trends[BF_TREND_UP].count, "gains more than ", "gain more than ", TRUE},
        {trends[BF_TREND_DOWN].count, "loses more than ", "lose more than ", TRUE},
        {trends[BF_TREND_LEVEL].count, "stays within ", "stay within ", TRUE},
        {0}};
    guint total = scope.survey.all.count;
    const Share *shares = verdicts[BF_VERDICT_UNTESTED] == total ? untested : tested;
    guint parts = 0;
    for (const Share *share = shares; share->one; share++)
        parts += share->count > 0;
    guint said = 0;
    for (const Share *share = shares; share->one; share++) {
        if (share->count == 0)
            continue;
        bf_say_separator(call, said++, parts);
        bf_say(call, "%s %s%s",
               parts > 1 || total == 1 ? bf_spell_count(share->count).text
               : total == 2            ? "both"
                                       : "all",
               share->count == 1 ? share->one : share->many,
               share->ends_in_margin ? bf_spell_margin(call->subject->analysis->margin).text : "");
    }
    return TRUE;
}

typedef enum { OVERALL_WORDS, OVERALL_CHANGE, OVERALL_RANGE, OVERALL_COUNT } OverallForm;

static void add_mean(const BfComparison *comparison, const BfGeomean *geomean,
                     const GArray *without, OverallForm form, BfExtent *extent) {
    double ratio = geomean->ratio;
    if (geomean->results->len == 0 || (form == OVERALL_RANGE && !geomean->has_range) ||
        (without->len > 0 &&
         !bf_geomean_without(comparison, (const guint *)without->data, without->len, &ratio)))
        return;
    if (form == OVERALL_RANGE) {
        bf_extent_add(extent, geomean->low);
        bf_extent_add(extent, geomean->high);
    } else {
        bf_extent_add(extent, form == OVERALL_COUNT ? geomean->results->len : ratio);
    }
}

static gboolean expand_overall(const BfCall *call) {
    g_auto(Scope) scope = {0};
    int form = bf_call_choose(call, "as", "words change range count");
    g_autoptr(GArray) without = form < 0 ? NULL : bf_call_find_results(call, "without");
    const GArray *chosen = NULL;
    if (!without || !bf_call_find_chosen(call, &chosen) || !find_comparisons(call, &scope, -1))
        return FALSE;
    if (without->len > 0 && chosen)
        return bf_call_fail(call,
                            "without= is for the whole mean; take chosen results away with skip=");
    if (without->len > 0 && form >= OVERALL_RANGE)
        return bf_call_fail(call, "without= goes with as=words or as=change");
    BfExtent extent = {0};
    guint kept = 0;
    for (guint i = 0; i < scope.comparisons->len; i++) {
        guint index = bf_index_at(scope.comparisons, i);
        guint before = extent.count;
        const BfComparison *comparison = bf_subject_get_comparison(call->subject, index);
        g_auto(BfGeomean) part =
            chosen ? bf_comparison_mean(call->subject->analysis, comparison, chosen)
                   : (BfGeomean){0};
        add_mean(comparison, chosen ? &part : &comparison->geomean, without, form, &extent);
        if (extent.count > before)
            g_array_index(scope.comparisons, guint, kept++) = index;
    }
    g_array_set_size(scope.comparisons, kept);
    if (kept == 0)
        return bf_call_fail(call, "%s",
                            form == OVERALL_RANGE
                                ? "there is no sensitivity range with fewer than five programs"
                                : "there is no geometric mean, as the runs share no result");
    if (form == OVERALL_WORDS) {
        scope.results = chosen ? g_array_copy((GArray *)chosen) : bf_counted_results(call->subject);
        BfMeasure measure = bf_measure_of(call->subject, scope.results);
        say_versus(call, &scope,
                   &measure_words[measure == BF_MEASURE_SCORE ? BF_MEASURE_MERIT : measure],
                   extent);
    } else if (form == OVERALL_COUNT) {
        bf_say_range(call, bf_spell_count((guint)extent.low), bf_spell_count((guint)extent.high));
        bf_say(call, " result%s", bf_plural((guint)extent.high));
    } else {
        bf_say_range(call, bf_format_change(extent.low), bf_format_change(extent.high));
    }
    return TRUE;
}

#define SCOPE_OPTIONS BF_RESULT_OPTIONS BF_RUN_OPTIONS " of"

const BfShortcodeKind bf_change_shortcodes[] = {
    {"change", expand_change, 1, G_MAXUINT, SCOPE_OPTIONS " as"},
    {"versus", expand_change, 1, G_MAXUINT, SCOPE_OPTIONS " as than where"},
    {"within", expand_within, 0, G_MAXUINT, SCOPE_OPTIONS " than where"},
    {"verdict", expand_verdict, 0, G_MAXUINT, SCOPE_OPTIONS " as where"},
    {"tally", expand_tally, 0, G_MAXUINT, SCOPE_OPTIONS},
    {"interval", expand_interval, 1, 1, BF_RUN_OPTIONS " of"},
    {"overall", expand_overall, 0, G_MAXUINT, SCOPE_OPTIONS " topic without as than where"},
    {0},
};
