/* How the systems and the variants differ from one another. */
#include "story/shape.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

#define MAX_NAMED 2
#define MAX_SYSTEMS 16
#define MAX_STEPS 2
/* A tier ends where the next system moves less than this share as far. */
#define TIER_SHARE 0.65

typedef struct {
    const GArray *shared;
    BfTrend trend;
    GArray *upper, *lower; /* BfPair; lower is empty if there is one tier */
} Tiers;

/* Systems are ranked only over the results that they share, and then without doubtful gains. */
static Tiers find_tiers(const BfStory *story) {
    Tiers tiers = {bf_results_shared(story, story->basis, story->lead), bf_prevailing_trend(story),
                   bf_story_pairs(story), bf_story_pairs(story)};
    if (tiers.shared->len == story->basis->len)
        tiers.shared = story->basis;
    else
        tiers.shared = bf_results_without(story, tiers.shared, story->wild);
    if (!bf_trend_moves(tiers.trend) || tiers.shared->len < 2 || story->lead->len > MAX_SYSTEMS)
        return tiers;
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->lead->len; i++) {
        double gain = log(bf_mean(story, tiers.shared, bf_pair_at(story->lead, i)));
        g_array_append_val(ranked, ((BfRanked){i, tiers.trend == BF_TREND_UP ? gain : -gain}));
    }
    bf_rank(ranked);
    GArray *tier = tiers.upper;
    for (guint i = 0; i < ranked->len; i++) {
        double score = bf_ranked_at(ranked, i).score;
        double above = bf_ranked_at(ranked, i - (i > 0)).score;
        if (score < TIER_SHARE * above && above - score > story->analysis->margin / 2)
            tier = tiers.lower;
        BfPair pair = bf_pair_at(story->lead, bf_ranked_at(ranked, i).index);
        g_array_append_val(tier, pair);
    }
    return tiers;
}

void bf_find_tiers(const BfStory *story, GArray *claims) {
    Tiers tiers = find_tiers(story);
    const BfFact *upper = bf_fact_mean(story, tiers.shared, tiers.upper);
    if (tiers.lower->len == 0 || bf_fact_trend(upper) != tiers.trend)
        return;
    BfClaim *claim = bf_claim_add(
        story, claims, tiers.shared == story->basis ? "finding-tiers" : "finding-shared-tiers",
        story->uneven ? 0.75 : 0.92);
    bf_claim_set(claim, "upper", upper);
    if (tiers.shared->len < bf_results_shared(story, story->basis, story->lead)->len)
        bf_claim_set(claim, "sober", upper);
    for (guint i = 0; tiers.lower->len <= MAX_NAMED + 1 && i < tiers.lower->len; i++)
        bf_claim_list(
            claim, "lower",
            bf_fact_mean(story, tiers.shared, bf_story_pair(story, bf_pair_at(tiers.lower, i))));
}

BfClaim *bf_like_for_like(const BfStory *story) {
    GArray *found = bf_claims_new(story);
    if (story->uneven && story->wild->len > 0)
        bf_find_tiers(story, found);
    return found->len > 0 ? bf_claim_at(found, 0) : NULL;
}

GArray *bf_lead_without(const BfStory *story, BfPair pair) {
    GArray *others = bf_story_pairs(story);
    for (guint p = 0; p < story->lead->len; p++) {
        if (bf_pair_at(story->lead, p).base != pair.base)
            g_array_append_vals(others, &g_array_index(story->lead, BfPair, p), 1);
    }
    return others;
}

/* The program in which a system of the lower tier moves furthest of all, and far. */
static gboolean add_reversal(const BfStory *story, GArray *claims, Tiers tiers) {
    const BfFact *odd = NULL;
    for (guint i = 0; i < story->programs->len; i++) {
        const BfWork *program = story->programs->pdata[i];
        if (program->aside || program->results->len == 0 ||
            !bf_analysis_is_headline(story->analysis, bf_index_at(program->results, 0)) ||
            bf_results_shared(story, program->results, story->lead)->len < program->results->len)
            continue;
        double others = bf_fact_reach(bf_fact_each(story, program->results, tiers.upper));
        for (guint p = 0; p < tiers.lower->len; p++) {
            const BfFact *own = bf_fact_each(story, program->results,
                                             bf_story_pair(story, bf_pair_at(tiers.lower, p)));
            double least = MIN(fabs(log(own->ratios.low)), fabs(log(own->ratios.high)));
            if (bf_fact_trend(own) == tiers.trend && least > 5 * story->analysis->margin &&
                TIER_SHARE * least > others && bf_fact_reach(own) > bf_fact_reach(odd))
                odd = own;
        }
    }
    if (!odd)
        return FALSE;
    BfClaim *claim = bf_claim_add(story, claims, "finding-reversal", 0.8);
    bf_claim_set(claim, "main", odd);
    bf_claim_set(
        claim, "rest",
        bf_fact_each(story, odd->results, bf_lead_without(story, bf_pair_at(odd->pairs, 0))));
    return TRUE;
}

/* Programs that move on the upper tier, and not on the system just below it. */
void bf_find_exception(const BfStory *story, GArray *claims) {
    Tiers tiers = find_tiers(story);
    if (tiers.lower->len == 0 || tiers.upper->len < 2 || add_reversal(story, claims, tiers))
        return;
    const GArray *odd = bf_story_pair(story, bf_pair_at(tiers.lower, 0));
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->programs->len; i++) {
        const BfWork *program = story->programs->pdata[i];
        const BfFact *rule = bf_fact_each(story, program->results, tiers.upper);
        if (!program->aside && rule->pairs->len == tiers.upper->len &&
            bf_fact_trend(rule) == tiers.trend &&
            bf_fact_reach(rule) > 5 * story->analysis->margin &&
            bf_analysis_is_headline(story->analysis, bf_index_at(program->results, 0)) &&
            bf_fact_trend(bf_fact_each(story, program->results, odd)) == BF_TREND_LEVEL)
            g_array_append_val(ranked, ((BfRanked){i, bf_fact_reach(rule)}));
    }
    bf_rank(ranked);
    GArray *results = bf_story_list(story);
    for (guint i = 0; i < MIN(ranked->len, MAX_NAMED); i++) {
        const BfWork *program = story->programs->pdata[bf_ranked_at(ranked, i).index];
        g_array_append_vals(results, program->results->data, program->results->len);
    }
    if (results->len == 0)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "finding-exception", 0.59);
    bf_claim_set(claim, "rule", bf_fact_each(story, results, tiers.upper));
    bf_claim_set(claim, "odd", bf_fact_each(story, results, odd));
}

BfFact *bf_fact_still(const BfStory *story, const GArray *results, const GArray *pairs) {
    BfFact *still = bf_fact_each(
        story, results, bf_pairs_where(story, BF_FACT_EACH, results, pairs, BF_TREND_LEVEL));
    gboolean known = !story->analysis->has_errors && story->lead->len > MAX_NAMED + 2 &&
                     still->pairs->len == 1 && bf_arrays_equal(still->pairs, story->level);
    return still->pairs->len > 0 && !known ? still : NULL;
}

/* How few results move on the one system whose mean is level. */
void bf_find_spared(const BfStory *story, GArray *claims) {
    BfTrend trend = bf_prevailing_trend(story);
    const GArray *level = story->level;
    if (!bf_trend_moves(trend) || level->len != 1 || story->uneven)
        return;
    BfExtent others = {0};
    guint own = 0;
    for (guint i = 0; i < story->lead->len; i++) {
        BfPair pair = bf_pair_at(story->lead, i);
        guint count = bf_results_where(story, story->basis, bf_story_pair(story, pair), trend)->len;
        if (pair.run == bf_pair_at(level, 0).run)
            own = count;
        else
            bf_extent_add(&others, count);
    }
    if (2 * own > others.low)
        return;
    BfFact *moved = bf_fact_new(story, BF_FACT_NAMES, story->basis, level);
    BfFact *rest = bf_fact_mean(
        story, story->basis, bf_pairs_where(story, BF_FACT_MEAN, story->basis, story->lead, trend));
    moved->count = own;
    moved->total = story->basis->len;
    rest->count = (guint)others.low;
    BfClaim *claim = bf_claim_add(story, claims, "finding-spared", 0.58);
    bf_claim_set(claim, "moved", moved);
    bf_claim_set(claim, "rest", rest);
}

/* The run's place among the systems, with every rival more than the margin away; else 0. */
static guint find_place(const BfStory *story, guint result, guint which, gboolean before) {
    BfPair own = bf_pair_at(story->lead, which);
    guint place = 1;
    for (guint i = 0; i < story->lead->len; i++) {
        BfPair rival = bf_pair_at(story->lead, i);
        BfMove move = bf_move(
            story, result, before ? (BfPair){rival.base, own.base} : (BfPair){rival.run, own.run});
        if (i != which &&
            (!move.known || bf_trend_of_ratio(story->subject, move.ratio) == BF_TREND_LEVEL))
            return 0;
        place += i != which && move.ratio > 1;
    }
    return place;
}

/* The system that climbs furthest to first place in some result. */
void bf_find_overtaking(const BfStory *story, GArray *claims) {
    guint systems = story->lead->len;
    BfFact best = {.earlier = 1};
    for (guint i = 0; systems > 1 && systems <= MAX_SYSTEMS && i < story->basis->len; i++) {
        guint result = bf_index_at(story->basis, i);
        for (guint p = 0; p < systems; p++) {
            BfMove move = bf_move(story, result, bf_pair_at(story->lead, p));
            guint earlier = move.known && move.trend == BF_TREND_UP && move.tested &&
                                    find_place(story, result, p, FALSE) == 1
                                ? find_place(story, result, p, TRUE)
                                : 0;
            if (earlier > best.earlier)
                best = (BfFact){BF_FACT_PLACE,
                                bf_story_list_of(story, result),
                                bf_story_pair(story, bf_pair_at(story->lead, p)),
                                .count = 1,
                                .story = story,
                                .earlier = earlier,
                                .total = systems};
        }
    }
    if (!best.results || !story->subject->groups_are_systems)
        return;
    BfFact *fact = bf_story_allocate(story, sizeof *fact);
    *fact = best;
    BfClaim *claim =
        bf_claim_add(story, claims, "finding-overtaking", best.earlier > 2 ? 0.7 : 0.4);
    bf_claim_set(claim, "place", fact);
    bf_claim_set(claim, "peak", bf_fact_each(story, best.results, best.pairs));
}

GArray *bf_against_lead(const BfStory *story, const GArray *pairs) {
    GArray *steps = bf_story_pairs(story);
    for (guint i = 0; i < pairs->len; i++) {
        for (guint k = 0; k < story->lead->len; k++) {
            if (bf_pair_at(story->lead, k).base == bf_pair_at(pairs, i).base)
                g_array_append_val(
                    steps, ((BfPair){bf_pair_at(pairs, i).run, bf_pair_at(story->lead, k).run}));
        }
    }
    return steps;
}

/* The kinds of work that the lead leaves alone and the step moves most. */
static void list_reached(const BfStory *story, BfClaim *claim, const GArray *steps, BfTrend trend) {
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->kinds->len; i++) {
        const GArray *results = ((BfWork *)story->kinds->pdata[i])->results;
        const BfFact *step = bf_fact_mean(story, results, steps);
        if (bf_fact_trend(step) == trend && bf_fact_reach(step) > 3 * story->analysis->margin &&
            bf_fact_trend(bf_fact_mean(story, results, story->lead)) == BF_TREND_LEVEL)
            g_array_append_val(ranked, ((BfRanked){i, bf_fact_reach(step) * results->len}));
    }
    bf_rank(ranked);
    for (guint i = 0; i < MIN(ranked->len, MAX_NAMED); i++) {
        const BfWork *kind = story->kinds->pdata[bf_ranked_at(ranked, i).index];
        bf_claim_list(claim, "reached", bf_fact_mean(story, kind->results, steps));
    }
}

/* The program that the step moves furthest the other way in every test, if that is far. */
static void add_eased(const BfStory *story, GArray *claims, const GArray *steps, BfTrend trend) {
    const BfFact *eased = NULL;
    for (guint i = 0; i < story->programs->len; i++) {
        const BfWork *program = story->programs->pdata[i];
        const BfFact *step = bf_fact_each(story, program->results, steps);
        if (!program->aside && bf_fact_trend(step) == bf_trend_opposite(trend) &&
            bf_fact_reach(step) > MAX(3 * story->analysis->margin, bf_fact_reach(eased)) &&
            bf_indexes_have(story->basis, bf_index_at(program->results, 0)))
            eased = step;
    }
    if (!eased)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "finding-eased", 0.5);
    bf_claim_set(claim, "eased", eased);
    bf_claim_set(claim, "all", bf_fact_each(story, story->basis, steps));
}

void bf_find_eased(const BfStory *story, GArray *claims) {
    const GArray *steps =
        story->candidates->len == 2 ? bf_against_lead(story, story->candidates->pdata[1]) : NULL;
    BfTrend trend =
        steps ? bf_fact_trend(bf_fact_mean(story, story->basis, steps)) : BF_TREND_LEVEL;
    if (bf_trend_moves(trend))
        add_eased(story, claims, steps, trend);
}

const char *bf_find_switch(const BfStory *story, guint run) {
    const char *name = bf_analysis_get_variant(story->analysis, run);
    const char *lead = bf_analysis_get_variant(story->analysis, bf_pair_at(story->lead, 0).run);
    g_autofree char *off =
        g_str_has_prefix(name, lead) && name != lead ? bf_name_turns_off(name) : NULL;
    return off ? memcpy(bf_story_allocate(story, strlen(off) + 1), off, strlen(off) + 1) : NULL;
}

void bf_find_step(const BfStory *story, GArray *claims) {
    for (guint i = 1; i < MIN(story->candidates->len, MAX_STEPS + 1); i++) {
        const GArray *pairs = story->candidates->pdata[i];
        const BfFact *step = bf_fact_mean(story, story->basis, bf_against_lead(story, pairs));
        if (step->pairs->len == 0)
            continue;
        BfTrend trend = bf_fact_trend(step);
        BfPair pair = bf_pair_at(step->pairs, 0);
        gboolean extends = g_str_has_prefix(bf_analysis_get_variant(story->analysis, pair.run),
                                            bf_analysis_get_variant(story->analysis, pair.base));
        gboolean further = extends && bf_trend_moves(trend) && trend == bf_prevailing_trend(story);
        BfClaim *claim =
            bf_claim_add(story, claims, further ? "finding-further" : "finding-variant", 0.93);
        bf_claim_set(claim, "step", step);
        bf_claim_set(claim, "whole", bf_fact_mean(story, story->basis, pairs));
        if (further)
            list_reached(story, claim, step->pairs, trend);
    }
}
