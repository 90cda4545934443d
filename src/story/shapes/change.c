/* A baseline and a candidate or two: what got faster or slower, or what a feature costs. */
#include "story/shape.h"

#include <math.h>
#include <string.h>

#define MAX_LISTED_SYSTEMS 6
#define MAX_HEADLINE_TIERS 3

static gboolean change_fits(const BfStory *story, gboolean asked G_GNUC_UNUSED) {
    return story->candidates->len > 0;
}

static gboolean cost_fits(const BfStory *story, gboolean asked) {
    return story->candidates->len > 0 && !story->analysis->chained &&
           (asked ||
            (story->feature.name && story->feature.without == story->analysis->baseline_variant));
}

static void arrange(BfStory *story, guint lead) {
    g_ptr_array_insert(story->candidates, 0, g_ptr_array_steal_index(story->candidates, lead));
    story->lead = story->candidates->pdata[0];
    g_autofree gboolean *averaged = g_new0(gboolean, story->dataset->results->len);
    for (guint p = 0; p < story->lead->len; p++) {
        int comparison = story->analysis->runs[bf_pair_at(story->lead, p).run].comparison;
        const GArray *results =
            bf_subject_get_comparison(story->subject, comparison)->geomean.results;
        for (guint i = 0; i < results->len; i++)
            averaged[bf_index_at(results, i)] = TRUE;
    }
    const GArray *trusted = bf_trusted_results(story);
    for (guint i = 0; i < trusted->len; i++) {
        if (averaged[bf_index_at(trusted, i)])
            bf_indexes_add(story->basis, bf_index_at(trusted, i));
    }
    story->lead = (GArray *)bf_fact_mean(story, story->basis, story->lead)->pairs;
}

/* Of the candidates that ran on most systems: the last of one thing's versions, or else the best.
 */
static void arrange_change(BfStory *story) {
    const GArray *trusted = bf_trusted_results(story);
    guint lead = 0;
    for (guint i = 1; i < story->candidates->len; i++) {
        const GArray *pairs = story->candidates->pdata[i];
        const GArray *best = story->candidates->pdata[lead];
        const char *name = bf_analysis_get_variant(story->analysis, bf_pair_at(pairs, 0).run);
        const char *other = bf_analysis_get_variant(story->analysis, bf_pair_at(best, 0).run);
        gsize stem = strcspn(name, G_CSET_DIGITS);
        gboolean wins = name[stem] && strncmp(name, other, stem) == 0
                            ? bf_compare_naturally(name, other) > 0
                            : bf_pull(story, trusted, pairs) > bf_pull(story, trusted, best);
        if (pairs->len > best->len || (pairs->len == best->len && wins))
            lead = i;
    }
    arrange(story, lead);
}

/* The feature as it comes has the shortest name: the others add to it. */
static void arrange_cost(BfStory *story) {
    guint lead = 0;
    gsize shortest = G_MAXSIZE;
    for (guint i = 0; i < story->candidates->len; i++) {
        const char *name = bf_analysis_get_variant(story->analysis,
                                                   bf_pair_at(story->candidates->pdata[i], 0).run);
        g_autofree char *off = bf_name_turns_off(name);
        gsize length = strlen(name) + (off ? G_MAXUINT16 : 0);
        lead = length < shortest ? i : lead;
        shortest = MIN(shortest, length);
    }
    arrange(story, lead);
}

static const BfFact *means_where(const BfStory *story, BfTrend trend) {
    return bf_fact_mean(story, story->basis,
                        bf_pairs_where(story, BF_FACT_MEAN, story->basis, story->lead, trend));
}

static BfClaim *headline_of_failure(const BfStory *story) {
    const GArray *trusted = bf_trusted_results(story);
    for (guint i = 0; i < story->lead->len; i++) {
        const BfFact *failed = bf_fact_failed(story, trusted, bf_pair_at(story->lead, i).run);
        if (!failed || 3 * failed->results->len < failed->total)
            continue;
        BfClaim *claim = bf_claim_add(story, NULL, "headline-failed", 1);
        bf_claim_set(claim, "failed", failed);
        return claim;
    }
    return NULL;
}

static BfClaim *headline_of_level(const BfStory *story, const BfFact *all) {
    const BfFact *peak = bf_fact_furthest(story, story->basis, story->lead);
    BfClaim *claim = bf_claim_add(story, NULL, "headline-level", 1);
    bf_claim_set(claim, "all", all);
    bf_claim_set(claim, "moved", peak);
    if (peak && (peak->tested || bf_fact_reach(peak) > 5 * story->analysis->margin))
        bf_claim_set(claim, "peak", peak);
    else
        bf_claim_set(claim, "zero", bf_fact_at_zero(story, bf_every_result(story)));
    return claim;
}

/* The one other variant, if it goes on from the lead the same way. Its roles are step and whole. */
static BfClaim *find_further(const BfStory *story) {
    GArray *claims = bf_claims_new(story);
    bf_find_step(story, claims);
    return claims->len == 1 && g_str_equal(bf_claim_at(claims, 0)->phrase, "finding-further") &&
                   bf_claim_at(claims, 0)->roles->len > 1
               ? bf_claim_at(claims, 0)
               : NULL;
}

/* Where the systems that move do so unlike, each tier has its own figure. */
static BfClaim *headline_of_tiers(const BfStory *story) {
    GArray *found = bf_claims_new(story);
    bf_find_tiers(story, found);
    const GArray *tiers = found->len > 0 ? bf_claim_at(found, 0)->roles : found;
    const BfFact *all = bf_fact_mean(story, story->basis, story->lead);
    if (tiers->len < 2 || tiers->len > MAX_HEADLINE_TIERS || story->uneven ||
        bf_extent_takes_times(all->ratios) ||
        bf_fact_trend(g_array_index(tiers, BfRole, 1).fact) != bf_prevailing_trend(story))
        return NULL;
    BfClaim *claim = bf_claim_add(story, NULL, "headline-tiers", 1);
    for (guint i = 0; i < tiers->len; i++) {
        BfFact *tier = (BfFact *)g_array_index(tiers, BfRole, i).fact;
        tier->naming = BF_COUNT_FROM_TWO;
        bf_claim_list(claim, "each", tier);
    }
    bf_claim_set(claim, "main", g_array_index(tiers, BfRole, 0).fact);
    bf_claim_set(claim, "level", means_where(story, BF_TREND_LEVEL));
    return claim;
}

static BfClaim *headline(const BfStory *story) {
    BfClaim *claim = headline_of_failure(story);
    if (claim)
        return claim;
    const BfFact *all = bf_fact_mean(story, story->basis, story->lead);
    BfTrend trend = bf_prevailing_trend(story);
    if (trend == BF_TREND_LEVEL)
        return headline_of_level(story, all);
    claim = headline_of_tiers(story);
    if (claim)
        return claim;
    gboolean named = story->shape == &bf_shape_cost && story->feature.name;
    claim = bf_claim_add(story, NULL, named ? "headline-cost" : "headline-change", 1);
    bf_claim_set(claim, "main", means_where(story, trend == BF_TREND_DOWN ? trend : BF_TREND_UP));
    if (trend == BF_TREND_UNCLEAR)
        bf_claim_set(claim, "other", means_where(story, BF_TREND_DOWN));
    else
        bf_claim_set(claim, "level", means_where(story, BF_TREND_LEVEL));
    bf_claim_set(claim, "flattered", bf_is_flattered(story) ? all : NULL);
    const BfClaim *further = story->lead->len == 1 ? find_further(story) : NULL;
    if (further)
        bf_claim_set(claim, "further", g_array_index(further->roles, BfRole, 1).fact);
    return claim;
}

static BfClaim *title(const BfStory *story) {
    BfClaim *further = find_further(story);
    if (further) {
        further->phrase = "title-further";
        return further;
    }
    GArray *claims = bf_claims_new(story);
    bf_find_tiers(story, claims);
    gboolean split =
        claims->len > 0 && story->candidates->len == 1 &&
        g_array_index(bf_claim_at(claims, 0)->roles, BfRole, 0).fact->results == story->basis;
    BfClaim *claim = split ? bf_claim_at(claims, 0) : bf_claim_add(story, NULL, NULL, 1);
    BfTrend trend = bf_prevailing_trend(story);
    if (!split && story->candidates->len == 1 && bf_trend_moves(trend) &&
        means_where(story, BF_TREND_LEVEL)->pairs->len > 0) {
        bf_claim_set(claim, "upper", means_where(story, trend));
        split = TRUE;
    }
    if (split)
        ((BfFact *)g_array_index(claim->roles, BfRole, 0).fact)->naming = BF_COUNT_FROM_FOUR;
    if (split && story->lead->len == 2)
        bf_claim_set(claim, "only_other",
                     bf_fact_mean(story, story->basis,
                                  bf_lead_without(
                                      story, bf_pair_at(bf_claim_get(claim, "upper")->pairs, 0))));
    claim->phrase = split ? "title-systems" : "title-means";
    bf_claim_set(claim, "all", bf_fact_mean(story, story->basis, story->lead));
    return claim;
}

/* So few tests are better named than counted. */
static gboolean add_each(const BfStory *story, GArray *claims) {
    if (story->basis->len != 2 || story->lead->len > 1)
        return FALSE;
    BfClaim *claim = bf_claim_add(story, claims, "standfirst-each", 1);
    for (guint i = 0; i < story->basis->len; i++)
        bf_claim_list(claim, "each",
                      bf_fact_each(story, bf_story_list_of(story, bf_index_at(story->basis, i)),
                                   story->lead));
    return TRUE;
}

static void add_tally(const BfStory *story, GArray *claims) {
    BfClaim *claim = bf_claim_add(story, claims, "standfirst-tally", 1);
    bf_claim_set(claim, "all", bf_fact_each(story, story->basis, story->lead));
    bf_claim_set(claim, "large", bf_fact_large(story));
}

static void standfirst(const BfStory *story, GArray *claims) {
    if (headline_of_failure(story)) {
        bf_claim_set(bf_claim_add(story, claims, "standfirst-finished", 1), "all",
                     bf_fact_mean(story, story->basis, story->lead));
        return;
    }
    bf_find_work(story, claims);
    if (claims->len > 0 && bf_claim_get(bf_claim_at(claims, 0), "varied"))
        g_array_set_size(claims, 0);
    const BfFact *all = bf_fact_mean(story, story->basis, story->lead);
    if (claims->len > 0) {
        bf_claim_at(claims, 0)->phrase = "standfirst-work";
        /* A headline that ends on a level system has no room for the baseline. */
        bf_claim_set(bf_claim_at(claims, 0), "against",
                     story->shape != &bf_shape_cost && story->level->len > 0 &&
                             all->ups + all->downs > 0
                         ? all
                         : NULL);
    } else if (story->uneven && story->lead->len > 1) {
        BfClaim *claim = bf_like_for_like(story);
        claim = claim ? claim : bf_claim_add(story, NULL, NULL, 1);
        claim->phrase = "standfirst-uneven";
        bf_claim_set(claim, "all", all);
        g_array_append_val(claims, claim);
    } else if (!add_each(story, claims)) {
        add_tally(story, claims);
    }
    /* One caveat beside what is set aside is all that a standfirst will bear. */
    if (story->uneven || !bf_is_flattered(story))
        return;
    bf_find_wild(story, claims);
    bf_claim_at(claims, claims->len - 1)->phrase = "standfirst-wild";
}

static void add_means(const BfStory *story, GArray *claims) {
    double sign = bf_prevailing_trend(story) == BF_TREND_DOWN ? -1 : 1;
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->lead->len; i++) {
        double mean = bf_mean(story, story->basis, bf_pair_at(story->lead, i));
        g_array_append_val(ranked, ((BfRanked){i, sign * mean}));
    }
    bf_rank(ranked);
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-means", 1);
    bf_claim_set(claim, "all", bf_fact_mean(story, story->basis, story->lead));
    for (guint i = 0; i < ranked->len; i++) {
        BfPair pair = bf_pair_at(story->lead, bf_ranked_at(ranked, i).index);
        if (ranked->len <= MAX_LISTED_SYSTEMS || i == 0 || i + 1 == ranked->len)
            bf_claim_list(claim, "each",
                          bf_fact_mean(story, story->basis, bf_story_pair(story, pair)));
    }
}

/* The headline has given one system's mean, and the standfirst may have given the tally. */
static void conclusion(const BfStory *story, GArray *claims) {
    (story->lead->len > 1 ? add_means : bf_find_spread)(story, claims);
    GArray *told = bf_claims_new(story);
    standfirst(story, told);
    if (!g_str_equal(bf_claim_at(told, 0)->phrase, "standfirst-tally"))
        bf_claim_set(bf_claim_add(story, claims,
                                  story->wild->len > 0 ? "conclusion-losses" : "conclusion-tally",
                                  1),
                     "all", bf_fact_each(story, story->basis, story->lead));
    bf_find_meaning(story, claims);
}

/* The headline's chart shows the tiers, unless it has other variants or rests on unlike results.
 * Beside doubtful gains, page 1 has one other basis already. */
static void find_unseen_tiers(const BfStory *story, GArray *claims) {
    guint before = claims->len;
    bf_find_tiers(story, claims);
    if (claims->len > before &&
        (story->wild->len > 0 ||
         (story->candidates->len == 1 &&
          g_str_equal(bf_claim_at(claims, before)->phrase, "finding-tiers"))))
        g_array_set_size(claims, before);
}

static BfFinder *const findings[] = {
    bf_find_failures,   bf_find_aside,     bf_find_wild,     bf_find_broad_work,
    bf_find_movers,     bf_find_step,      bf_find_eased,    find_unseen_tiers,
    bf_find_zeros,      bf_find_exception, bf_find_carrier,  bf_find_other_kinds,
    bf_find_overtaking, bf_find_spared,    bf_find_contrary, NULL};

const BfShape bf_shape_change = {"change",           change_fits, arrange_change, headline,  title,
                                 bf_describe_change, standfirst,  findings,       conclusion};
const BfShape bf_shape_cost = {"cost",     cost_fits, arrange_cost,
                               headline,   title,     bf_describe_change,
                               standfirst, findings,  conclusion};
