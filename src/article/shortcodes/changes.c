/* The inline shortcodes that compare runs with their baseline. Each prints the words that depend on
 * the numbers, so that a sentence stays true when the data changes. */
#include "article/english.h"
#include "article/shortcodes/phrases.h"
#include "model/units.h"
#include "story/survey.h"

#include <math.h>

/* From here on, "7.3 times slower" says more than "86% slower". */
#define TIMES_FROM 3.0
/* A range takes factors if its far end passes this, whatever its near end. */
#define TIMES_ALWAYS_FROM 10.0
#define ROUNDS_TO_ZERO 0.0005

typedef struct {
    const char *phrase;
    gboolean likens; /* a gain by a factor reads "3 times as fast as", and not "than" */
} Words;

static const Words measure_words[] = {
    [BF_MEASURE_SPEED] = {"say-speed", TRUE},
    [BF_MEASURE_SCORE] = {"say-score", TRUE},
    [BF_MEASURE_MERIT] = {"say-merit", FALSE},
    [BF_MEASURE_SIZE] = {"say-size", FALSE},
};
static const Words time_words = {"say-time", TRUE};
static const Words rate_words = {"say-throughput", TRUE};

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

static const char *spell_groups(const BfCall *call, const Scope *scope) {
    return scope->names_groups ? bf_spell_where(call, scope->comparisons, scope->as_rest) : "";
}

static const char *spell_baseline(const BfCall *call, const Scope *scope) {
    return scope->names_baseline ? bf_spell_baseline(call, scope->comparisons) : "";
}

/* Ratios on one side of 1. */
static const char *spell_one_way(const BfCall *call, const Words *words, double near, double far,
                                 gboolean *likened) {
    gboolean more = far > 1;
    double near_factor = more ? near : 1 / near;
    double far_factor = more ? far : 1 / far;
    /* "Three times less time" is no English. */
    gboolean times = (more || (words != &time_words && words != &rate_words)) &&
                     (near_factor >= TIMES_FROM || far_factor >= TIMES_ALWAYS_FROM);
    const char *amount =
        times ? bf_spell_range(call, bf_spell_factor(near_factor), bf_spell_factor(far_factor))
        : fabs(near - 1) < ROUNDS_TO_ZERO
            ? bf_spell_up_to(call, bf_spell_size(far))
            : bf_spell_range(call, bf_spell_size(near), bf_spell_size(far));
    *likened = times && more && words->likens;
    return bf_call_fill(call, words->phrase, "amount", amount, "times", BF_IF(times), "more",
                        BF_IF(more));
}

static void say_level(const BfCall *call, const Scope *scope, const Words *words) {
    bf_say_phrase(call,
                  words == &time_words   ? "say-same-time"
                  : words == &rate_words ? "say-same-throughput"
                                         : "say-level",
                  "baseline", spell_baseline(call, scope), "where", spell_groups(call, scope));
}

static void say_versus(const BfCall *call, const Scope *scope, const Words *words,
                       BfExtent ratios) {
    gboolean more = ratios.high - 1 >= ROUNDS_TO_ZERO;
    gboolean less = 1 - ratios.low >= ROUNDS_TO_ZERO;
    if (!more && !less) {
        say_level(call, scope, words);
        return;
    }
    gboolean likened = FALSE;
    const char *loss =
        more && less ? spell_one_way(call, words, ratios.low, ratios.low, &likened) : "";
    const char *change = spell_one_way(call, words, less ? ratios.high : ratios.low,
                                       more ? ratios.high : ratios.low, &likened);
    bf_say_phrase(call, "say-versus", "loss", loss, "change", change, "likened", BF_IF(likened),
                  "baseline", spell_baseline(call, scope), "where", spell_groups(call, scope));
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
    double fraction = MAX(scope.survey.all.high - 1, 1 - scope.survey.all.low);
    if (fraction > 0)
        bf_say_phrase(call, "say-within", "bound", bf_spell_bound(fraction).text, "baseline",
                      spell_baseline(call, &scope), "where", spell_groups(call, &scope));
    else
        say_level(call, &scope, NULL);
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

static const char *spell_moves(const BfCall *call, const BfSurvey *survey, BfTrend trend,
                               gboolean first, gboolean counts) {
    const BfExtent *moves = &survey->trends[trend];
    gboolean up = trend == BF_TREND_UP;
    gboolean some = moves->count < survey->all.count;
    gboolean tested = survey->verdicts[up ? BF_VERDICT_BETTER : BF_VERDICT_WORSE] == moves->count;
    gboolean bound = some && !counts && moves->count > 1;
    gboolean times = (bound ? moves->high : moves->low) >= TIMES_FROM;
    BfNumberText (*spell)(double) = times ? bf_spell_factor : bf_spell_size;
    BfNumberText largest = spell(up ? moves->high : moves->low);
    const char *amount = bound
                             ? bf_spell_up_to(call, largest)
                             : bf_spell_range(call, spell(up ? moves->low : moves->high), largest);
    return bf_call_fill(call, "say-moves", "many", BF_IF(moves->count > 1), "lone",
                        BF_IF(some && !counts), "clear", BF_IF(tested), "up", BF_IF(up), "amount",
                        amount, "times", BF_IF(times), "count",
                        some && counts ? bf_spell_count(moves->count).text : "", "total",
                        first ? bf_spell_count(survey->all.count).text : "");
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
    const char *first =
        ups + downs > 0
            ? spell_moves(call, survey, ups >= downs ? BF_TREND_UP : BF_TREND_DOWN, TRUE, counts)
        : survey->trends[BF_TREND_UNCLEAR].count > 0    ? bf_term("say-no-clear-change")
        : survey->all.low == 1 && survey->all.high == 1 ? bf_term("say-no-change")
                                                        : bf_term("say-little-change");
    const char *second =
        ups > 0 && downs > 0
            ? spell_moves(call, survey, ups >= downs ? BF_TREND_DOWN : BF_TREND_UP, FALSE, counts)
            : "";
    bf_say_phrase(call, "say-verdict", "first", first, "second", second, "counts", BF_IF(counts),
                  "where", spell_groups(call, &scope));
    return TRUE;
}

typedef struct {
    guint count;
    const char *phrase;
} Share;

static gboolean expand_tally(const BfCall *call) {
    g_auto(Scope) scope = {0};
    if (!find_scope(call, &scope) || !check_directed(call, &scope))
        return FALSE;
    const guint *verdicts = scope.survey.verdicts;
    const BfExtent *trends = scope.survey.trends;
    const Share tested[] = {{verdicts[BF_VERDICT_BETTER], "say-tally-better"},
                            {verdicts[BF_VERDICT_WORSE], "say-tally-worse"},
                            {verdicts[BF_VERDICT_SAME], "say-tally-same"},
                            {verdicts[BF_VERDICT_INCONCLUSIVE], "say-tally-inconclusive"},
                            {verdicts[BF_VERDICT_UNTESTED], "say-tally-untested"},
                            {0}};
    const Share untested[] = {{trends[BF_TREND_UP].count, "say-tally-up"},
                              {trends[BF_TREND_DOWN].count, "say-tally-down"},
                              {trends[BF_TREND_LEVEL].count, "say-tally-level"},
                              {0}};
    guint total = scope.survey.all.count;
    const Share *shares = verdicts[BF_VERDICT_UNTESTED] == total ? untested : tested;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (const Share *share = shares; share->phrase; share++) {
        BfNumberText count = bf_spell_count(share->count);
        const char *who = share->count < total || total == 1
                              ? count.text
                              : bf_term(total == 2 ? "say-both" : "say-all");
        if (share->count > 0)
            g_ptr_array_add(parts, bf_fill(share->phrase, "count", who, "many",
                                           BF_IF(share->count > 1), "margin",
                                           bf_spell_margin(call->subject->analysis->margin).text));
    }
    bf_say(call, bf_keep(call->texts, bf_fill_list(parts)));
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
        bf_say_phrase(call, "say-results", "count",
                      bf_spell_range(call, bf_spell_count((guint)extent.low),
                                     bf_spell_count((guint)extent.high)),
                      "count_many", BF_IF(extent.high > 1));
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
