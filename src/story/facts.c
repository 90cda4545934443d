#include "story/facts.h"

#include "stats/blend.h"

#include <math.h>
#include <stdlib.h>

/* An interval that reaches this far past its estimate is worth a warning. */
#define SCATTER 0.2

static const BfComparison *find_comparison(const BfAnalysis *analysis, BfPair pair) {
    int index = analysis->runs[pair.run].comparison;
    const BfComparison *comparison = index < 0 ? NULL : analysis->comparisons->pdata[index];
    return comparison && comparison->baseline == pair.base ? comparison : NULL;
}

static BfMove move_of_change(const BfStory *story, const BfChange *change, gboolean reversed) {
    if (!change->known)
        return (BfMove){0};
    BfTrend trend = bf_trend_of_change(story->subject, change);
    return (BfMove){.known = TRUE,
                    .ratio = reversed ? 1 / change->ratio : change->ratio,
                    .trend = reversed && bf_trend_moves(trend) ? bf_trend_opposite(trend) : trend,
                    .tested = change->verdict != BF_VERDICT_UNTESTED,
                    .likely = change->likely != BF_VERDICT_UNTESTED,
                    .limit = change->bound,
                    .spread = bf_change_spread(change)};
}

BfMove bf_move(const BfStory *story, guint result, BfPair pair) {
    const BfAnalysis *analysis = story->derived ? story->derived->analysis : story->analysis;
    int index = story->derived ? bf_derived_find(story->derived, result) : (int)result;
    if (index < 0)
        return (BfMove){0};
    const BfComparison *forward = find_comparison(analysis, pair);
    const BfComparison *comparison =
        forward ? forward : find_comparison(analysis, (BfPair){pair.base, pair.run});
    BfChange change =
        comparison ? comparison->changes[index]
                   : bf_judge_change(analysis, bf_dataset_get_result(analysis->dataset, index),
                                     pair.base, pair.run);
    return move_of_change(story, &change, comparison && !forward);
}

/* The mean as a move. It is unclear where its results' intervals, combined, reach no change. */
static BfMove move_of_mean(const BfStory *story, const GArray *results, BfPair pair) {
    /* The overall mean omits what the comparison's own does, so that it is the charts' figure. */
    const BfComparison *comparison = find_comparison(story->analysis, pair);
    const GArray *omitted = comparison && results == story->basis && story->field->len == 0
                                ? comparison->geomean.omitted
                                : NULL;
    BfBlend blend = {0};
    for (guint i = 0; i < results->len; i++) {
        guint result = bf_index_at(results, i);
        BfMove move = bf_move(story, result, pair);
        if (move.known &&
            !(omitted && omitted->len > 0 &&
              bsearch(&result, omitted->data, omitted->len, sizeof result, bf_compare_indexes)))
            bf_blend_add(&blend, move.ratio, move.spread);
    }
    BfMove mean = {.known = blend.count > 0, .ratio = bf_blend_ratio(blend)};
    mean.trend = bf_trend_of_ratio(story->subject, mean.ratio);
    if (mean.known && bf_trend_moves(mean.trend) && !bf_blend_is_clear(blend)) {
        mean.trend = BF_TREND_UNCLEAR;
        mean.tested = TRUE;
        mean.limit = expm1(fabs(log(mean.ratio)) + bf_blend_spread(blend));
    }
    return mean;
}

double bf_mean(const BfStory *story, const GArray *results, BfPair pair) {
    return move_of_mean(story, results, pair).ratio;
}

double bf_pull(const BfStory *story, const GArray *results, const GArray *pairs) {
    double sum = 0;
    guint count = 0;
    for (guint p = 0; p < pairs->len; p++) {
        for (guint i = 0; i < results->len; i++) {
            BfMove move = bf_move(story, bf_index_at(results, i), bf_pair_at(pairs, p));
            sum += move.known ? log(move.ratio) : 0;
            count += move.known;
        }
    }
    return sum / MAX(count, 1);
}

BfFact *bf_fact_new(const BfStory *story, BfFactKind kind, const GArray *results,
                    const GArray *pairs) {
    BfFact *fact = bf_story_allocate(story, sizeof *fact);
    *fact = (BfFact){.kind = kind, .story = story, .results = results, .pairs = pairs};
    return fact;
}

static void add_member(BfFact *fact, BfMove move) {
    if (!move.known)
        return;
    fact->tested = move.tested && (fact->tested || fact->ratios.count == 0);
    fact->limit = MAX(fact->limit, move.limit);
    fact->ups += move.trend == BF_TREND_UP;
    fact->downs += move.trend == BF_TREND_DOWN;
    fact->bare_ups += move.trend == BF_TREND_UP && !move.tested;
    fact->bare_downs += move.trend == BF_TREND_DOWN && !move.tested;
    fact->likely += move.likely;
    bf_extent_add(&fact->ratios, move.ratio);
}

/* Returns whether the pair had any member. */
static gboolean add_pair(const BfStory *story, BfFact *fact, BfPair pair) {
    guint before = fact->ratios.count;
    if (fact->kind == BF_FACT_MEAN)
        add_member(fact, move_of_mean(story, fact->results, pair));
    for (guint i = 0; fact->kind == BF_FACT_EACH && i < fact->results->len; i++)
        add_member(fact, bf_move(story, bf_index_at(fact->results, i), pair));
    return fact->ratios.count > before;
}

static BfFact *survey(const BfStory *story, BfFactKind kind, const GArray *results,
                      const GArray *pairs) {
    GArray *kept = bf_story_pairs(story);
    BfFact *fact = bf_fact_new(story, kind, results, kept);
    for (guint i = 0; i < pairs->len; i++) {
        BfPair pair = bf_pair_at(pairs, i);
        if (add_pair(story, fact, pair))
            g_array_append_val(kept, pair);
    }
    return fact;
}

BfFact *bf_fact_each(const BfStory *story, const GArray *results, const GArray *pairs) {
    return survey(story, BF_FACT_EACH, results, pairs);
}

/* The mean of one result is that result, which has a verdict. */
BfFact *bf_fact_mean(const BfStory *story, const GArray *results, const GArray *pairs) {
    return survey(story, results->len == 1 ? BF_FACT_EACH : BF_FACT_MEAN, results, pairs);
}

BfFact *bf_fact_gap(const BfStory *story, guint run, guint base) {
    BfFact *fact = bf_fact_mean(story, story->basis, bf_story_pair(story, (BfPair){run, base}));
    fact->total = story->field->len;
    while (fact->rank < fact->total && bf_index_at(story->field, fact->rank++) != run)
        continue;
    return fact;
}

BfFact *bf_fact_standing(const BfStory *story, guint run) {
    return bf_fact_gap(story, run, bf_index_at(story->field, run == bf_index_at(story->field, 0)));
}

typedef struct {
    BfTrend way;
    double least;
} Search;

/* Above 0 for a move that is sought, and the higher the more so. */
typedef double Score(BfMove move, Search search);

static BfFact *find_member(const BfStory *story, const GArray *results, const GArray *pairs,
                           Score *score, Search search) {
    double best = 0;
    guint result = 0;
    BfPair pair = {0};
    for (guint p = 0; p < pairs->len; p++) {
        for (guint i = 0; i < results->len; i++) {
            BfMove move = bf_move(story, bf_index_at(results, i), bf_pair_at(pairs, p));
            double own = move.known ? score(move, search) : 0;
            if (own > best) {
                best = own;
                result = bf_index_at(results, i);
                pair = bf_pair_at(pairs, p);
            }
        }
    }
    return best > 0
               ? bf_fact_each(story, bf_story_list_of(story, result), bf_story_pair(story, pair))
               : NULL;
}

static double score_peak(BfMove move, Search search) {
    return move.trend == search.way ? fabs(log(move.ratio)) : 0;
}

static double score_end(BfMove move, Search search) {
    return search.way == BF_TREND_UP ? move.ratio : 1 / move.ratio;
}

static double score_lean(BfMove move, Search search) {
    return move.likely && search.way != (move.ratio > 1 ? BF_TREND_DOWN : BF_TREND_UP)
               ? fabs(log(move.ratio))
               : 0;
}

static double score_unclear(BfMove move, Search search) {
    return move.trend == BF_TREND_UNCLEAR ? fabs(log(move.ratio)) - search.least : 0;
}

BfFact *bf_fact_peak(const BfStory *story, const GArray *results, const GArray *pairs,
                     BfTrend trend) {
    return find_member(story, results, pairs, score_peak, (Search){trend, 0});
}

BfFact *bf_fact_furthest(const BfStory *story, const GArray *results, const GArray *pairs) {
    BfFact *gain = bf_fact_peak(story, results, pairs, BF_TREND_UP);
    BfFact *loss = bf_fact_peak(story, results, pairs, BF_TREND_DOWN);
    return bf_fact_reach(gain) > bf_fact_reach(loss) ? gain : loss;
}

BfFact *bf_fact_end(const BfStory *story, const GArray *results, const GArray *pairs,
                    gboolean highest) {
    return find_member(story, results, pairs, score_end,
                       (Search){highest ? BF_TREND_UP : BF_TREND_DOWN, 0});
}

BfFact *bf_fact_unsettled(const BfStory *story, const GArray *results, const GArray *pairs,
                          BfTrend way, double least) {
    BfFact *leaning = find_member(story, results, pairs, score_lean, (Search){way, 0});
    return leaning ? leaning
                   : find_member(story, results, pairs, score_unclear, (Search){way, least});
}

BfTrend bf_fact_trend(const BfFact *fact) {
    guint count = fact->ratios.count;
    return count == 0                     ? BF_TREND_UNCLEAR
           : fact->ups == count           ? BF_TREND_UP
           : fact->downs == count         ? BF_TREND_DOWN
           : fact->ups + fact->downs == 0 ? BF_TREND_LEVEL
                                          : BF_TREND_UNCLEAR;
}

gboolean bf_move_scatters(BfMove move) {
    return move.tested && move.limit - fabs(move.ratio - 1) > SCATTER;
}

gboolean bf_fact_scatters(const BfFact *one) {
    return one && bf_move_scatters((BfMove){
                      .tested = one->tested, .limit = one->limit, .ratio = one->ratios.high});
}

double bf_fact_reach(const BfFact *fact) {
    return fact && fact->ratios.count > 0 ? MAX(log(fact->ratios.high), -log(fact->ratios.low)) : 0;
}

GArray *bf_pairs_where(const BfStory *story, BfFactKind kind, const GArray *results,
                       const GArray *pairs, BfTrend trend) {
    GArray *found = bf_story_pairs(story);
    for (guint i = 0; i < pairs->len; i++) {
        BfPair pair = bf_pair_at(pairs, i);
        BfFact fact = {.kind = results->len == 1 ? BF_FACT_EACH : kind, .results = results};
        if (add_pair(story, &fact, pair) && bf_fact_trend(&fact) == trend)
            g_array_append_val(found, pair);
    }
    return found;
}

GArray *bf_results_where(const BfStory *story, const GArray *results, const GArray *pairs,
                         BfTrend trend) {
    GArray *found = bf_story_list(story);
    for (guint i = 0; i < results->len; i++) {
        BfFact fact = {0};
        for (guint p = 0; p < pairs->len; p++)
            add_member(&fact, bf_move(story, bf_index_at(results, i), bf_pair_at(pairs, p)));
        if (fact.ratios.count == pairs->len && bf_fact_trend(&fact) == trend)
            bf_indexes_add(found, bf_index_at(results, i));
    }
    return found;
}

GArray *bf_results_shared(const BfStory *story, const GArray *results, const GArray *pairs) {
    GArray *found = bf_story_list(story);
    for (guint i = 0; i < results->len; i++) {
        guint p = 0;
        while (p < pairs->len &&
               bf_move(story, bf_index_at(results, i), bf_pair_at(pairs, p)).known)
            p++;
        if (p == pairs->len)
            bf_indexes_add(found, bf_index_at(results, i));
    }
    return found;
}

GArray *bf_results_without(const BfStory *story, const GArray *results, const GArray *others) {
    g_autofree gboolean *out = g_new0(gboolean, story->dataset->results->len);
    for (guint i = 0; i < others->len; i++)
        out[bf_index_at(others, i)] = TRUE;
    GArray *left = bf_story_list(story);
    for (guint i = 0; i < results->len; i++) {
        if (!out[bf_index_at(results, i)])
            bf_indexes_add(left, bf_index_at(results, i));
    }
    return left;
}

BfClaim *bf_claim_add(const BfStory *story, GArray *claims, const char *phrase, double weight) {
    BfClaim *claim = bf_story_allocate(story, sizeof *claim);
    *claim = (BfClaim){phrase, bf_story_array(story, sizeof(BfRole)), weight, FALSE};
    if (claims)
        g_array_append_val(claims, claim);
    return claim;
}

static void add_role(BfClaim *claim, BfRole role) {
    if (role.fact && role.fact->pairs->len > 0)
        g_array_append_val(claim->roles, role);
}

void bf_claim_set(BfClaim *claim, const char *name, const BfFact *fact) {
    add_role(claim, (BfRole){name, fact, FALSE});
}

void bf_claim_list(BfClaim *claim, const char *name, const BfFact *fact) {
    add_role(claim, (BfRole){name, fact, TRUE});
}

const BfFact *bf_claim_get(const BfClaim *claim, const char *name) {
    for (guint i = 0; i < claim->roles->len; i++) {
        if (g_str_equal(g_array_index(claim->roles, BfRole, i).name, name))
            return g_array_index(claim->roles, BfRole, i).fact;
    }
    return NULL;
}
