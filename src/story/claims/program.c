/* What there is to say of one program. */
#include "story/shape.h"

#include <math.h>

#define MAX_NAMED_TESTS 2
#define MAX_DISCUSSED 3
/* Without errors to go by, a change within this many margins is no news. */
#define QUIET_MARGINS 2.5
/* One test or system is singled out if it moves this many times as far as another. */
#define STANDS_OUT 1.5
/* An unclear change is mentioned if it measures this share of the clear one. */
#define RIVALS 0.6
#define OPTIONAL 0.5

static gboolean is_news(const BfStory *story, const BfFact *peak) {
    return peak && (peak->tested || bf_fact_reach(peak) > QUIET_MARGINS * story->analysis->margin);
}

static const BfFact *find_peak(const BfStory *story, const GArray *results, const GArray *pairs) {
    const BfFact *peak = bf_fact_furthest(story, results, pairs);
    return is_news(story, peak) ? peak : NULL;
}

static BfClaim *remark(const BfStory *story, BfSection *section, const char *phrase, double weight,
                       const char *role, const BfFact *fact) {
    BfClaim *claim = bf_claim_add(story, section->remarks, phrase, weight);
    bf_claim_set(claim, role, fact);
    return claim;
}

static void remark_on_tests(const BfStory *story, BfSection *section, const GArray *pairs,
                            const BfFact *peak) {
    const GArray *results = section->compared;
    const BfFact *there = bf_fact_each(story, results, peak->pairs);
    double near =
        bf_fact_trend(peak) == BF_TREND_UP ? log(there->ratios.low) : -log(there->ratios.high);
    if (there->ratios.count < 2 || bf_fact_reach(peak) < STANDS_OUT * near)
        return;
    const GArray *still = bf_results_where(story, results, pairs, BF_TREND_LEVEL);
    BfClaim *claim = remark(story, section, "remark-test", OPTIONAL, "peak", peak);
    /* Where a test goes the other way or a whole system is still, a later remark says that instead.
     */
    if (still->len == 0 ||
        is_news(story,
                bf_fact_peak(story, results, pairs, bf_trend_opposite(bf_fact_trend(peak)))) ||
        bf_pairs_where(story, BF_FACT_EACH, results, pairs, BF_TREND_LEVEL)->len > 0)
        return;
    const BfFact *unsettled =
        bf_fact_unsettled(story, still, pairs, BF_TREND_UNCLEAR, 2 * story->analysis->margin);
    if (unsettled)
        remark(story, section, "remark-lean", OPTIONAL, "lean", unsettled);
    else
        bf_claim_set(claim, "still", bf_fact_each(story, still, pairs));
}

/* A test that goes one way on every system, in a program that does not, is no accident of one. */
static void remark_on_constant(const BfStory *story, BfSection *section, const GArray *pairs,
                               const BfFact *peak) {
    const BfFact *constant = bf_fact_each(
        story, bf_results_where(story, section->compared, pairs, bf_fact_trend(peak)), pairs);
    if (pairs->len < 2 || constant->results->len != 1 || section->compared->len < 2 ||
        bf_fact_reach(constant) < 2 * QUIET_MARGINS * story->analysis->margin)
        return;
    /* If the sentence before has named that test, it names no other. */
    gboolean again =
        section->remarks->len == 1 && bf_arrays_equal(constant->results, peak->results);
    if (again)
        g_array_set_size(bf_claim_at(section->remarks, 0)->roles, 1);
    bf_claim_set(remark(story, section, "remark-constant", OPTIONAL, "sweep", constant), "again",
                 again ? peak : NULL);
}

/* Returns whether the systems differ enough to say so. */
static gboolean remark_on_systems(const BfStory *story, BfSection *section, const GArray *pairs,
                                  BfTrend trend) {
    const GArray *results = section->compared;
    const GArray *still = bf_pairs_where(story, BF_FACT_EACH, results, pairs, BF_TREND_LEVEL);
    const GArray *sweeping = bf_pairs_where(story, BF_FACT_EACH, results, pairs, trend);
    const GArray *shared = bf_results_shared(story, results, sweeping);
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; shared->len == results->len && i < sweeping->len; i++)
        g_array_append_val(
            ranked, ((BfRanked){i, fabs(log(bf_mean(story, results, bf_pair_at(sweeping, i))))}));
    bf_rank(ranked);
    if (ranked->len > 1 && sweeping->len + still->len == pairs->len &&
        bf_ranked_at(ranked, 0).score > STANDS_OUT * bf_ranked_at(ranked, ranked->len - 1).score) {
        BfPair most = bf_pair_at(sweeping, bf_ranked_at(ranked, 0).index);
        BfPair least = bf_pair_at(sweeping, bf_ranked_at(ranked, ranked->len - 1).index);
        BfClaim *claim = remark(story, section, "remark-systems", OPTIONAL, "most",
                                bf_fact_each(story, results, bf_story_pair(story, most)));
        bf_claim_set(claim, "least", bf_fact_each(story, results, bf_story_pair(story, least)));
        bf_claim_set(claim, "only_other", pairs->len == 2 ? bf_claim_get(claim, "least") : NULL);
        return TRUE;
    }
    return FALSE;
}

/* Another variant beside the one that the heading is about. Silence says that it does the same. */
static void remark_on_variant(const BfStory *story, BfSection *section, guint variant, guint told) {
    const GArray *pairs = story->candidates->pdata[variant];
    const BfFact *mean = bf_fact_mean(story, section->compared, pairs);
    const BfFact *own = bf_fact_mean(story, section->compared, story->lead);
    const BfFact *step = bf_fact_mean(story, section->compared, bf_against_lead(story, pairs));
    gboolean alike = told == 0 && bf_fact_reach(step) <= QUIET_MARGINS * story->analysis->margin;
    gboolean in_line = told == 0 && bf_trend_moves(bf_fact_trend(own)) &&
                       bf_fact_trend(own) == bf_fact_trend(mean);
    if (mean->pairs->len == 0 || (variant == 0 && story->candidates->len == 2))
        return;
    /* A test that goes far the other way is told instead of the average that it would bend. */
    BfTrend trend = bf_fact_trend(mean);
    const BfFact *contrary =
        variant > 0 && bf_trend_moves(trend)
            ? bf_fact_peak(story, section->compared, pairs, bf_trend_opposite(trend))
            : NULL;
    if (bf_fact_reach(contrary) > 2 * QUIET_MARGINS * story->analysis->margin) {
        bf_claim_set(remark(story, section, "remark-variant-contrary", 1, "peak", contrary),
                     "other", bf_fact_peak(story, section->compared, pairs, trend));
    } else if (variant == 0) {
        remark(story, section, "remark-lead", OPTIONAL, "all",
               bf_fact_each(story, section->compared, pairs));
    } else if (!alike && in_line && mean->ratios.count == 1 && mean->kind == BF_FACT_EACH &&
               story->candidates->len == 2) {
        bf_claim_set(section->heading, "further", mean);
    } else if (!alike) {
        /* The heading gave the extremes, which no average may be set against. */
        gboolean averages = mean->kind == BF_FACT_MEAN && told == 0;
        BfClaim *claim = remark(story, section,
                                !averages ? "remark-variant"
                                : in_line ? "remark-shift"
                                          : "remark-averages",
                                1, "mean", mean);
        bf_claim_set(claim, "own", averages ? own : NULL);
        bf_claim_set(claim, "step", step);
    }
}

/* "No clear change" alone would be read as no change. */
static void remark_on_still(const BfStory *story, BfSection *section, const GArray *pairs,
                            const BfFact *peak) {
    BfFact *still = bf_fact_still(story, section->compared, pairs);
    if (!still)
        return;
    /* A bound as wide as the heading's change would seem to deny that change. */
    still->limit = still->limit < fabs(peak->ratios.high - 1) ? still->limit : 0;
    const BfFact *unsettled =
        bf_fact_unsettled(story, section->compared, still->pairs, BF_TREND_UNCLEAR,
                          MAX(2 * story->analysis->margin, RIVALS * bf_fact_reach(peak)));
    /* A measured loss is news beside a gain of any size. */
    if (!unsettled && bf_fact_trend(peak) == BF_TREND_UP) {
        const BfFact *worst = bf_fact_end(story, section->compared, still->pairs, FALSE);
        if (worst->tested && worst->ratios.low < 1 - 2 * story->analysis->margin)
            unsettled = worst;
    }
    bf_claim_set(remark(story, section, unsettled ? "remark-unsettled" : "remark-still", OPTIONAL,
                        "still", still),
                 "lean", unsettled);
}

static void tell_change(const BfStory *story, BfSection *section, const GArray *pairs,
                        const BfFact *peak) {
    const GArray *results = section->compared;
    BfTrend trend = bf_fact_trend(peak);
    const BfFact *all = bf_fact_each(story, results, pairs);
    const BfFact *sweep =
        bf_fact_each(story, results, bf_pairs_where(story, BF_FACT_EACH, results, pairs, trend));
    const BfFact *contrary = bf_fact_peak(story, results, pairs, bf_trend_opposite(trend));
    guint moved = trend == BF_TREND_UP ? all->ups : all->downs;
    gboolean sweeps = sweep->ratios.count == moved;
    /* A lone loss must not head a program that mostly gains. */
    gboolean both_ways = is_news(story, contrary) && 2 * moved <= all->ups + all->downs + 1;
    section->heading = bf_claim_add(story, NULL,
                                    both_ways ? "heading-mixed"
                                    : sweeps  ? "heading-sweep"
                                              : "heading-peak",
                                    1);
    bf_claim_set(section->heading, "all", all);
    bf_claim_set(section->heading, "main", sweeps && !both_ways ? sweep : peak);
    bf_claim_set(section->heading, "other", contrary);
    gboolean ranked = sweeps && remark_on_systems(story, section, all->pairs, trend);
    if (!ranked)
        remark_on_tests(story, section, all->pairs, peak);
    if (section->remarks->len == 0 && !sweeps)
        remark(story, section, "remark-where", OPTIONAL, "peak", peak);
    if (!sweeps)
        remark_on_constant(story, section, all->pairs, peak);
    if (bf_fact_scatters(peak))
        remark(story, section, "remark-scattered", 1, "peak", peak);
    if (is_news(story, contrary))
        remark(story, section, "remark-contrary", 1, "peak", contrary);
    remark_on_still(story, section, pairs, peak);
}

static void remark_on_wild(const BfStory *story, BfSection *section, guint result) {
    const GArray *one = bf_story_list_of(story, result);
    const BfFact *gains = bf_fact_each(
        story, one, bf_pairs_where(story, BF_FACT_EACH, one, story->lead, BF_TREND_UP));
    const BfFact *loss = bf_fact_peak(story, one, story->lead, BF_TREND_DOWN);
    if (!section->heading) {
        section->heading = bf_claim_add(story, NULL, "heading-wild", 1);
        bf_claim_set(section->heading, "peak", gains);
    }
    bf_claim_set(remark(story, section, "remark-wild", 1, "peak", gains), "other",
                 is_news(story, loss) ? loss : NULL);
    section->quiet = FALSE;
}

static void describe_trusted(const BfStory *story, BfSection *section) {
    guint told = story->candidates->len;
    for (guint i = 0; i < story->candidates->len; i++) {
        const BfFact *peak = find_peak(story, section->compared, story->candidates->pdata[i]);
        if (peak && !section->heading) {
            tell_change(story, section, story->candidates->pdata[i], peak);
            section->weight = fabs(bf_pull(story, section->compared, story->candidates->pdata[i])) /
                              (i == 0 ? 1 : 4);
            section->slight = bf_fact_reach(peak) <= QUIET_MARGINS * story->analysis->margin;
            section->further = i > 0 && story->candidates->len == 2;
            told = i;
        }
    }
    for (guint i = 0; section->heading && i < MIN(story->candidates->len, MAX_DISCUSSED); i++) {
        if (i != told)
            remark_on_variant(story, section, i, told);
    }
    const BfFact *zero = section->heading ? NULL : bf_fact_at_zero(story, section->results);
    if (zero) {
        section->heading = bf_claim_add(story, NULL, "heading-zero", 1);
        bf_claim_set(section->heading, "zero", zero);
    }
    section->quiet =
        !section->heading && bf_fact_each(story, section->compared, story->lead)->pairs->len > 0;
}

/* A doubtful gain is told apart, and heads nothing. */
void bf_describe_change(const BfStory *story, BfSection *section) {
    GArray *all = section->compared;
    if (story->wild->len > 0)
        section->compared = bf_results_without(story, all, story->wild);
    describe_trusted(story, section);
    section->compared = all;
    /* "Up to" holds of the whole program, which has a name; but it must not deny the gain. */
    if (story->wild->len > 0 && section->heading &&
        g_str_equal(section->heading->phrase, "heading-peak") &&
        bf_results_without(story, all, story->wild)->len < all->len) {
        BfRole *whole = &g_array_index(section->heading->roles, BfRole, 0);
        whole->fact = bf_fact_each(story, all, whole->fact->pairs);
        section->heading->phrase = "heading-peak-wild";
    }
    for (guint i = 0; i < story->wild->len; i++) {
        if (bf_indexes_have(all, bf_index_at(story->wild, i)))
            remark_on_wild(story, section, bf_index_at(story->wild, i));
    }
}

/* A test in which some run clearly beats the program's leader. */
static void remark_on_upset(const BfStory *story, BfSection *section, const GArray *ranked) {
    GArray *pairs = bf_story_pairs(story);
    for (guint i = 1; i < ranked->len; i++)
        g_array_append_val(
            pairs, ((BfPair){bf_ranked_at(ranked, i).index, bf_ranked_at(ranked, 0).index}));
    const BfFact *upset = bf_fact_peak(story, section->compared, pairs, BF_TREND_UP);
    if (is_news(story, upset))
        remark(story, section, "remark-upset", 1, "peak", upset);
}

void bf_describe_contest(const BfStory *story, BfSection *section) {
    const GArray *results = section->compared;
    const GArray *shown = story->analysis->shown_runs;
    GArray *runs = bf_story_list(story);
    GArray *selves = bf_story_pairs(story);
    guint group = story->analysis->runs[bf_index_at(story->field, 0)].group;
    for (guint i = 0; i < shown->len; i++) {
        BfPair self = {bf_index_at(shown, i), bf_index_at(shown, i)};
        if (story->analysis->runs[self.run].group != group || bf_mean(story, results, self) == 0)
            continue;
        bf_indexes_add(runs, self.run);
        g_array_append_val(selves, self);
    }
    results = bf_results_shared(story, results, selves);
    if (runs->len < 2 || results->len == 0)
        return;
    const GArray *ranked = bf_rank_runs(story, runs, results);
    guint first = bf_ranked_at(ranked, 0).index;
    GArray *behind = bf_story_pairs(story);
    for (guint i = 1; i < ranked->len; i++)
        g_array_append_val(behind, ((BfPair){bf_ranked_at(ranked, i).index, first}));
    section->quiet = !find_peak(story, section->compared, behind);
    if (section->quiet)
        return;
    const GArray *top = bf_story_pair(story, (BfPair){first, bf_pair_at(behind, 0).run});
    const BfFact *lead = bf_fact_mean(story, results, top);
    const BfFact *last =
        bf_fact_mean(story, results, bf_story_pair(story, bf_pair_at(behind, behind->len - 1)));
    section->weight = bf_fact_reach(last);
    /* Where the best are close, the news is who falls behind. */
    gboolean trails = !lead->ups && behind->len > 1 && last->downs > 0;
    const char *phrase = trails                                  ? "heading-trail"
                         : !lead->ups                            ? "heading-close"
                         : bf_is_outvoted(story, results, first) ? "heading-split"
                                                                 : "heading-lead";
    section->heading = bf_claim_add(story, NULL, phrase, 1);
    bf_claim_set(section->heading, "lead", trails ? last : lead);
    bf_claim_set(section->heading, "pack", !lead->ups && !trails && behind->len > 1 ? last : NULL);
    if (trails && bf_fact_trend(bf_fact_each(story, results, last->pairs)) != BF_TREND_DOWN)
        bf_claim_set(section->heading, "peak",
                     bf_fact_peak(story, results, last->pairs, BF_TREND_DOWN));
    /* If they share the lead overall, the headline has said so. */
    if (trails && bf_fact_standing(story, bf_index_at(story->field, 0))->ups > 0)
        remark(story, section, "remark-close", OPTIONAL, "lead", lead);
    const BfFact *peak = bf_fact_peak(story, results, top, BF_TREND_UP);
    if (results->len > 1 && is_news(story, peak) &&
        bf_fact_reach(peak) > STANDS_OUT * bf_fact_reach(lead))
        remark(story, section, "remark-widest", OPTIONAL, "peak", peak);
    remark_on_upset(story, section, ranked);
    if (!trails && behind->len > 1 && last->downs > 0 && story->programs->len > 1)
        remark(story, section, "remark-last", OPTIONAL, "last", last);
}

BfClaim *bf_describe_further(const BfStory *story, const GArray *results) {
    BfClaim *claim = bf_claim_add(story, NULL, "remark-further", 1);
    bf_claim_set(claim, "all", bf_fact_each(story, results, story->lead));
    bf_claim_set(claim, "mean", bf_fact_mean(story, results, story->candidates->pdata[1]));
    return claim;
}

BfClaim *bf_describe_quiet(const BfStory *story, const GArray *results) {
    BfClaim *claim = bf_claim_add(story, NULL, "remark-quiet", 1);
    /* The table shows every variant, so the bound holds of them all. */
    GArray *pairs = g_array_append_vals(bf_story_pairs(story), story->lead->data, story->lead->len);
    for (guint i = 1; story->field->len == 0 && i < story->candidates->len; i++) {
        const GArray *more = story->candidates->pdata[i];
        g_array_append_vals(pairs, more->data, more->len);
    }
    bf_claim_set(claim, "all", bf_fact_each(story, results, pairs));
    if (story->field->len == 0)
        bf_claim_set(claim, "lean",
                     bf_fact_unsettled(story, results, story->lead, BF_TREND_UNCLEAR, INFINITY));
    return claim;
}
