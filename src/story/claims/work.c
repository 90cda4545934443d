/* The kinds of work and the programs that stand out, or do not move. */
#include "story/shape.h"

#include <math.h>

#define MAX_NAMED 2
#define MAX_MOVERS 3
/* A third mover is told if it goes far, and this share as far as the second. */
#define THIRD_SHARE 0.75
/* A kind's mean is also given without a program that leaves less than this share of it. */
#define LIGHTER 0.8
#define MIN_KINDS 3
/* That nothing goes against the rest is news only among so many comparisons. */
#define MIN_FOR_NONE 4
/* What holds less than one result in this many is not worth naming as still. */
#define MAX_SHARE 30
/* To stand out is to move this many times as far as the whole. */
#define STANDS_OUT 1.25
/* The runner-up is named too if it comes this near. */
#define NEAR 0.5

/* The works (BfRanked) of the basis, from the one that moves furthest in the direction. */
static GArray *rank_works(const BfStory *story, const GPtrArray *works, BfTrend trend) {
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < works->len; i++) {
        const BfWork *work = works->pdata[i];
        if (work->aside || bf_fact_each(story, work->results, story->lead)->ratios.count == 0 ||
            !bf_analysis_is_headline(story->analysis, bf_index_at(work->results, 0)))
            continue;
        double pull = bf_pull(story, work->results, story->lead);
        g_array_append_val(ranked, ((BfRanked){i, trend == BF_TREND_DOWN ? -pull : pull}));
    }
    bf_rank(ranked);
    return ranked;
}

static const GArray *results_at(const GPtrArray *works, const GArray *ranked, guint place) {
    return ((const BfWork *)works->pdata[bf_ranked_at(ranked, place).index])->results;
}

static BfTrend leaning(const BfStory *story) {
    return bf_pull(story, story->basis, story->lead) < 0 ? BF_TREND_DOWN : BF_TREND_UP;
}

/* The largest kinds of work in which no mean, and no single result, goes far. */
static void list_still(const BfStory *story, BfClaim *claim, double top) {
    double margin = story->analysis->margin;
    GArray *still = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->kinds->len; i++) {
        const GArray *results = ((BfWork *)story->kinds->pdata[i])->results;
        double reach = bf_fact_reach(bf_fact_mean(story, results, story->lead));
        /* A lone test says nothing of a kind of work. */
        if ((results->len > 1 || ((BfWork *)story->kinds->pdata[i])->title) &&
            results->len * MAX_SHARE >= story->basis->len && reach <= MIN(2 * margin, top / 3) &&
            bf_fact_reach(bf_fact_each(story, results, story->lead)) <= 3 * margin)
            g_array_append_val(still, ((BfRanked){i, results->len}));
    }
    bf_rank(still);
    GArray *all = bf_story_list(story);
    for (guint i = 0; i < MIN(still->len, MAX_NAMED); i++) {
        const GArray *results = results_at(story->kinds, still, i);
        bf_claim_list(claim, "still", bf_fact_mean(story, results, story->lead));
        g_array_append_vals(all, results->data, results->len);
    }
    /* Unsaid, it would seem to hold of the other variant too. */
    const BfFact *other =
        story->candidates->len == 2 ? bf_fact_mean(story, all, story->candidates->pdata[1]) : NULL;
    if (other && bf_trend_moves(bf_fact_trend(other)) && bf_fact_reach(other) > 3 * margin)
        bf_claim_set(claim, "unless", other);
}

/* The one or two works that move furthest, in the role `top`; NULL if none stands out. */
static BfClaim *find_top(const BfStory *story, const GPtrArray *works, double *top) {
    BfTrend trend = leaning(story);
    const GArray *ranked = rank_works(story, works, trend);
    if (ranked->len < MIN_KINDS)
        return NULL;
    double least = MAX(STANDS_OUT * fabs(bf_pull(story, story->basis, story->lead)),
                       log1p(2 * story->analysis->margin));
    *top = bf_ranked_at(ranked, 0).score;
    BfClaim *claim = bf_claim_add(story, NULL, NULL, 1);
    for (guint i = 0; i < MAX_NAMED && bf_ranked_at(ranked, i).score >= MAX(least, NEAR * *top);
         i++) {
        const GArray *results = results_at(works, ranked, i);
        const BfFact *moving = bf_fact_mean(
            story, results, bf_pairs_where(story, BF_FACT_MEAN, results, story->lead, trend));
        if (moving->pairs->len == 0 || !bf_fact_peak(story, results, story->lead, trend))
            break;
        bf_claim_list(claim, "top", moving);
    }
    return claim->roles->len > 0 ? claim : NULL;
}

/* A kind of work that is one program goes by that program's name, and so cannot be said to move
 * most if a program that the claim does not cover moves further. */
static gboolean is_outdone(const BfStory *story, const BfClaim *claim) {
    const GArray *ranked = rank_works(story, story->programs, leaning(story));
    g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < claim->roles->len; i++) {
        const GArray *results = g_array_index(claim->roles, BfRole, i).fact->results;
        guint before = g_hash_table_size(covered);
        for (guint r = 0; r < results->len; r++)
            g_hash_table_add(covered, story->program_of[bf_index_at(results, r)]);
        if (g_hash_table_size(covered) == before + 1)
            g_hash_table_add(named, story->program_of[bf_index_at(results, 0)]);
    }
    for (guint i = 0; i < ranked->len && g_hash_table_size(named) > 0; i++) {
        gpointer program = story->programs->pdata[bf_ranked_at(ranked, i).index];
        if (!g_hash_table_contains(covered, program))
            return TRUE;
        g_hash_table_remove(named, program);
    }
    return FALSE;
}

/* Whether no topic moves further than this work, on over half of the systems. */
static gboolean leads_on_most(const BfStory *story, const BfFact *top) {
    double sign = top->ups > 0 ? 1 : -1;
    guint leads = 0;
    for (guint p = 0; p < top->pairs->len; p++) {
        const GArray *pair = bf_story_pair(story, bf_pair_at(top->pairs, p));
        double own = sign * bf_pull(story, top->results, pair);
        guint i = 0;
        while (i < story->topics->len &&
               sign * bf_pull(story, ((BfWork *)story->topics->pdata[i])->results, pair) <= own)
            i++;
        leads += i == story->topics->len;
    }
    return 2 * leads > story->lead->len;
}

void bf_find_work(const BfStory *story, GArray *claims) {
    double top = 0;
    BfClaim *claim = find_top(story, story->kinds, &top);
    if (claim && is_outdone(story, claim))
        claim = find_top(story, story->programs, &top);
    if (!claim)
        return;
    list_still(story, claim, top);
    const BfFact *first = g_array_index(claim->roles, BfRole, 0).fact;
    bf_claim_set(claim, "varied",
                 story->lead->len > 1 && !leads_on_most(story, first) ? first : NULL);
    g_array_append_val(claims, claim);
}

/* Whether a program is of the work that the standfirst names, and so is its evidence. */
static gboolean is_top_work(const BfStory *story, const GArray *results) {
    GArray *found = bf_claims_new(story);
    bf_find_work(story, found);
    for (guint i = 0; found->len > 0 && i < bf_claim_at(found, 0)->roles->len; i++) {
        const BfRole *role = &g_array_index(bf_claim_at(found, 0)->roles, BfRole, i);
        if (g_str_equal(role->name, "top") &&
            bf_indexes_have(role->fact->results, bf_index_at(results, 0)))
            return TRUE;
    }
    return FALSE;
}

static void add_mover(const BfStory *story, GArray *claims, const GArray *results, BfTrend trend,
                      guint place) {
    const BfFact *peak = bf_fact_peak(story, results, story->lead, trend);
    if (!peak || (!peak->tested && bf_fact_reach(peak) < 2 * story->analysis->margin))
        return;
    const BfFact *sweep = bf_fact_each(
        story, results, bf_pairs_where(story, BF_FACT_EACH, results, story->lead, trend));
    gboolean sweeps =
        2 * sweep->pairs->len > story->lead->len && bf_fact_reach(sweep) >= bf_fact_reach(peak);
    BfClaim *claim = bf_claim_add(story, claims, sweeps ? "finding-sweep" : "finding-peak",
                                  place == 0                    ? 0.9
                                  : is_top_work(story, results) ? 0.61
                                  : place == 1                  ? 0.57
                                                                : 0.56);
    bf_claim_set(claim, "all", bf_fact_each(story, results, story->lead));
    bf_claim_set(claim, "sweep", sweeps ? sweep : NULL);
    if (!sweeps || sweep->ratios.count > 1)
        bf_claim_set(claim, "peak", peak);
    else if (story->lead->len == 1)
        bf_claim_set(claim, "values", peak);
    bf_claim_set(claim, "still", bf_fact_still(story, results, story->lead));
    /* A system that goes unnamed would seem to have escaped. */
    if (sweeps)
        bf_claim_set(claim, "beyond",
                     bf_fact_peak(story, results,
                                  bf_pairs_where(story, BF_FACT_EACH, results, story->lead,
                                                 BF_TREND_UNCLEAR),
                                  trend));
}

/* On a lone system the last two say no more than their headings, and so share a finding. */
static void join_lesser_movers(const BfStory *story, GArray *claims, const BfWork *first) {
    BfClaim *joint =
        bf_claim_add(story, NULL, "finding-movers", bf_claim_at(claims, claims->len - 2)->weight);
    for (guint i = claims->len - 2; i < claims->len; i++) {
        if (!g_str_equal(bf_claim_at(claims, i)->phrase, "finding-sweep"))
            return;
        bf_claim_list(joint, "each", g_array_index(bf_claim_at(claims, i)->roles, BfRole, 1).fact);
    }
    const GArray *topic = ((BfWork *)story->topics->pdata[first->topic])->results;
    bf_claim_set(joint, "outside",
                 bf_fact_new(story, BF_FACT_NAMES, story->topics->len > 1 ? topic : first->results,
                             story->lead));
    g_array_append_val(g_array_set_size(claims, claims->len - 2), joint);
}

/* The leading program, and the next two of other kinds of work. */
void bf_find_movers(const BfStory *story, GArray *claims) {
    BfTrend trend = leaning(story);
    const GArray *ranked = rank_works(story, story->programs, trend);
    /* Where all move alike, none is the largest mover. */
    if (story->basis->len < 2 || ranked->len == 0 ||
        (ranked->len > 1 &&
         bf_ranked_at(ranked, 0).score - bf_ranked_at(ranked, ranked->len - 1).score <
             story->analysis->margin / 2))
        return;
    guint before = claims->len;
    const BfWork *first = story->programs->pdata[bf_ranked_at(ranked, 0).index];
    add_mover(story, claims, first->results, trend, 0);
    double least = 0;
    for (guint i = 1, told = 1; told < MAX_MOVERS && i < ranked->len &&
                                bf_ranked_at(ranked, i).score > story->analysis->margin;
         i++) {
        const BfWork *next = story->programs->pdata[bf_ranked_at(ranked, i).index];
        if ((next->topic == first->topic && story->topics->len > 1) ||
            bf_ranked_at(ranked, i).score < least)
            continue;
        add_mover(story, claims, next->results, trend, told++);
        least = MAX(THIRD_SHARE * bf_ranked_at(ranked, i).score, 5 * story->analysis->margin);
    }
    if (story->lead->len == 1 && claims->len == before + MAX_MOVERS)
        join_lesser_movers(story, claims, first);
}

/* Says what a kind's mean is without its one program that makes much of it. */
static void set_lighter(const BfStory *story, BfClaim *claim, const BfFact *top) {
    double whole = bf_pull(story, top->results, top->pairs);
    const BfFact *peak = bf_fact_peak(story, top->results, top->pairs, bf_fact_trend(top));
    const BfWork *heavy = story->program_of[bf_index_at(peak ? peak->results : top->results, 0)];
    const GArray *rest = bf_results_without(story, top->results, heavy->results);
    if (bf_pull(story, rest, top->pairs) / whole > LIGHTER)
        return;
    bf_claim_set(claim, "heavy", bf_fact_mean(story, heavy->results, top->pairs));
    bf_claim_set(claim, "lighter", bf_fact_mean(story, rest, top->pairs));
}

/* The kind of work that moves most, if it is more than a program or two. */
void bf_find_broad_work(const BfStory *story, GArray *claims) {
    GArray *found = bf_claims_new(story);
    bf_find_work(story, found);
    const BfFact *top =
        found->len ? g_array_index(bf_claim_at(found, 0)->roles, BfRole, 0).fact : NULL;
    g_autoptr(GHashTable) programs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; top && i < top->results->len; i++)
        g_hash_table_add(programs, story->program_of[bf_index_at(top->results, i)]);
    if (!top || g_hash_table_size(programs) <= MAX_NAMED)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "finding-work", 0.91);
    bf_claim_set(claim, "top", top);
    set_lighter(story, claim, top);
    /* The mean of the rest would lean on gains that the article doubts. */
    if (story->wild->len > 0)
        return;
    GArray *rest = bf_story_list(story);
    for (guint i = 0; i < story->basis->len; i++) {
        if (!g_hash_table_contains(programs, story->program_of[bf_index_at(story->basis, i)]))
            bf_indexes_add(rest, bf_index_at(story->basis, i));
    }
    bf_claim_set(claim, "rest", bf_fact_mean(story, rest, top->pairs));
}

/* What goes against the rest, or that nothing does. */
void bf_find_contrary(const BfStory *story, GArray *claims) {
    BfTrend against = bf_trend_opposite(leaning(story));
    const BfFact *all = bf_fact_each(story, story->basis, story->lead);
    const BfFact *peak = bf_fact_peak(story, story->basis, story->lead, against);
    if (story->basis->len < 2 || story->wild->len > 0 ||
        (!peak && (bf_fact_trend(all) != BF_TREND_UNCLEAR || all->ratios.count < MIN_FOR_NONE ||
                   bf_count_failures(story->subject, bf_trusted_results(story)) > 0)))
        return;
    gboolean slight = peak && !peak->tested && bf_fact_reach(peak) < 3 * story->analysis->margin;
    /* A regression matters more than a gain among losses. */
    if (slight && against == BF_TREND_UP)
        return;
    double weight = slight ? 0.2 : against == BF_TREND_DOWN ? 0.85 : 0.5;
    BfClaim *claim =
        bf_claim_add(story, claims, peak ? "finding-contrary" : "finding-no-contrary", weight);
    claim->closes = TRUE;
    bf_claim_set(claim, "peak", peak);
    bf_claim_set(claim, "all", all);
    if (bf_fact_scatters(peak))
        bf_claim_set(claim, "scattered", peak);
    if (peak)
        return;
    const BfFact *lean = bf_fact_unsettled(story, story->basis, story->lead, against, INFINITY);
    const BfFact *end = bf_fact_end(story, story->basis, story->lead, against == BF_TREND_UP);
    bf_claim_set(claim, "lean", lean);
    if (end->tested && (end->ratios.low > 1) == (against == BF_TREND_UP) &&
        bf_fact_reach(end) > MAX(bf_fact_reach(lean), 3 * story->analysis->margin))
        bf_claim_set(claim, "noisy", end);
}

/* The program whose results, together, pull one pair's mean furthest its own way. */
static const BfWork *find_heaviest(const BfStory *story, BfPair pair, double mean) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const BfWork *heaviest = NULL;
    double most = 0;
    const GArray *one = bf_story_pair(story, pair);
    for (guint i = 0; i < story->basis->len; i++) {
        BfWork *program = story->program_of[bf_index_at(story->basis, i)];
        if (!g_hash_table_add(seen, program))
            continue;
        double share = bf_pull(story, program->results, one) * program->results->len / mean;
        heaviest = share > most ? program : heaviest;
        most = MAX(most, share);
    }
    return g_hash_table_size(seen) >= MIN_KINDS ? heaviest : NULL;
}

/* The program without which some system's mean is less than half of what it is. */
void bf_find_carrier(const BfStory *story, GArray *claims) {
    const GArray *moving =
        bf_pairs_where(story, BF_FACT_MEAN, story->basis, story->lead, leaning(story));
    for (guint i = 0; i < moving->len; i++) {
        BfPair pair = bf_pair_at(moving, i);
        double with = log(bf_mean(story, story->basis, pair));
        const BfWork *program = find_heaviest(story, pair, with);
        if (!program)
            continue;
        const GArray *rest = bf_results_without(story, story->basis, program->results);
        double without = bf_mean(story, rest, pair);
        if (without == 0 || log(without) / with > 0.5 ||
            fabs(with - log(without)) < story->analysis->margin)
            continue;
        const GArray *one = bf_story_pair(story, pair);
        BfClaim *claim = bf_claim_add(story, claims, "finding-carrier", 0.95);
        bf_claim_set(claim, "program", bf_fact_mean(story, program->results, one));
        bf_claim_set(claim, "with", bf_fact_mean(story, story->basis, one));
        bf_claim_set(claim, "without", bf_fact_mean(story, rest, one));
        return;
    }
}

/* Memory, power and the like, which the headline's mean leaves out. */
void bf_find_other_kinds(const BfStory *story, GArray *claims) {
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++) {
        GArray *results = bf_story_list(story);
        for (guint i = 0;
             kind != story->analysis->headline_kind && i < story->dataset->results->len; i++) {
            if (story->analysis->results[i].kind == BF_ROLE_COUNTED &&
                bf_result_get_kind(bf_dataset_get_result(story->dataset, i)) == kind &&
                !bf_find_per_of(story, i))
                bf_indexes_add(results, i);
        }
        const BfFact *means = bf_fact_mean(story, results, story->lead);
        if (means->pairs->len == 0)
            continue;
        gboolean moves = means->ups + means->downs > 0;
        BfClaim *claim = bf_claim_add(story, claims, "finding-kind", moves ? 0.88 : 0.35);
        bf_claim_set(claim, "all", means);
    }
}
