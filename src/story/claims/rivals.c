/* In a contest: who wins how often, and where the winner is strongest and weakest. */
#include "story/shape.h"

#include <math.h>

#define MAX_LISTED_WINNERS 4
#define MAX_CHOICES 3
#define MIN_KINDS 3

/* The run of the field with the best value, or -1 for a tie. */
static int find_winner(const BfStory *story, guint result) {
    guint best = bf_index_at(story->field, 0);
    gboolean tied = FALSE;
    for (guint i = 1; i < story->field->len; i++) {
        double ratio = bf_move(story, result, (BfPair){bf_index_at(story->field, i), best}).ratio;
        tied = ratio == 1 || (tied && ratio < 1);
        best = ratio > 1 ? bf_index_at(story->field, i) : best;
    }
    return tied ? -1 : (int)best;
}

static const BfFact *fact_of_wins(const BfStory *story, BfRanked wins) {
    BfFact *fact = bf_fact_new(story, BF_FACT_WINS, story->basis,
                               bf_story_pair(story, (BfPair){wins.index, wins.index}));
    fact->count = (guint)wins.score;
    fact->total = story->basis->len;
    return fact;
}

/* The leader, then the other runs that win anything (BfRanked), by their wins. */
static GArray *count_wins(const BfStory *story) {
    g_autofree guint *wins = g_new0(guint, story->dataset->runs->len);
    for (guint i = 0; i < story->basis->len; i++) {
        int winner = find_winner(story, bf_index_at(story->basis, i));
        if (winner >= 0)
            wins[winner]++;
    }
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 1; i < story->field->len; i++) {
        guint run = bf_index_at(story->field, i);
        if (wins[run] > 0)
            g_array_append_val(ranked, ((BfRanked){run, wins[run]}));
    }
    bf_rank(ranked);
    guint first = bf_index_at(story->field, 0);
    return g_array_prepend_val(ranked, ((BfRanked){first, wins[first]}));
}

static const BfFact *find_outwon(const BfStory *story, const GArray *wins) {
    return wins->len > 1 && bf_ranked_at(wins, 1).score > bf_ranked_at(wins, 0).score
               ? fact_of_wins(story, bf_ranked_at(wins, 1))
               : NULL;
}

const BfFact *bf_fact_outwon(const BfStory *story) {
    return find_outwon(story, count_wins(story));
}

static void set_count(const BfStory *story, BfClaim *claim, const char *role, guint count) {
    BfFact *fact = bf_fact_new(story, BF_FACT_NAMES, story->basis, story->lead);
    fact->count = count;
    bf_claim_set(claim, role, count > 0 ? fact : NULL);
}

void bf_find_wins(const BfStory *story, GArray *claims) {
    const GArray *wins = count_wins(story);
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-wins", 1);
    bf_claim_set(claim, "leader", fact_of_wins(story, bf_ranked_at(wins, 0)));
    bf_claim_set(claim, "more", find_outwon(story, wins));
    guint others = 0, ties = story->basis->len;
    for (guint i = 0; i < wins->len; i++) {
        ties -= (guint)bf_ranked_at(wins, i).score;
        if (i > MAX_LISTED_WINNERS)
            others += (guint)bf_ranked_at(wins, i).score;
        else if (i > 0)
            bf_claim_list(claim, "each", fact_of_wins(story, bf_ranked_at(wins, i)));
    }
    set_count(story, claim, "others", others);
    set_count(story, claim, "ties", ties);
}

gboolean bf_is_outvoted(const BfStory *story, const GArray *results, guint run) {
    for (guint r = 0; r < story->field->len; r++) {
        guint losses = 0;
        guint clear = 0;
        for (guint i = 0; i < results->len; i++) {
            BfMove move = bf_move(story, bf_index_at(results, i),
                                  (BfPair){bf_index_at(story->field, r), run});
            losses += move.ratio > 1;
            clear += move.known && move.trend == BF_TREND_UP;
        }
        if (2 * losses > results->len || 2 * clear >= results->len)
            return TRUE;
    }
    return FALSE;
}

/* The winner against the best of the others, in one kind of work. */
static BfPair find_rival(const BfStory *story, const GArray *results) {
    guint first = bf_index_at(story->field, 0);
    const GArray *ranked = bf_rank_runs(story, story->field, results);
    return (BfPair){first, bf_ranked_at(ranked, bf_ranked_at(ranked, 0).index == first).index};
}

static void add_lead(const BfStory *story, GArray *claims, const GArray *results, gboolean own,
                     double weight) {
    BfPair pair = find_rival(story, results);
    const GArray *one = bf_story_pair(story, own ? pair : (BfPair){pair.base, pair.run});
    const BfFact *lead = bf_fact_mean(story, results, one);
    const BfFact *peak = bf_fact_peak(story, results, one, BF_TREND_UP);
    if (bf_fact_trend(lead) != BF_TREND_UP || !peak ||
        bf_is_outvoted(story, results, bf_pair_at(one, 0).run))
        return;
    const char *phrase = !own           ? "finding-upset"
                         : weight > 0.8 ? "finding-stronghold"
                                        : "finding-lead";
    BfClaim *claim = bf_claim_add(
        story, claims, phrase,
        bf_fact_reach(lead) < 5 * story->analysis->margin ? MIN(weight, 0.55) : weight);
    bf_claim_set(claim, "lead", lead);
    bf_claim_set(claim, "peak", results->len > 1 ? peak : NULL);
}

/* The kind of work without which another run would lead by most, with that run against the leader;
 * or NULL. */
static const BfFact *find_decider(const BfStory *story) {
    const BfWork *decider = NULL;
    BfPair turned = {0};
    double most = 0;
    for (guint r = 1; r < story->field->len; r++) {
        BfPair pair = {bf_index_at(story->field, r), bf_index_at(story->field, 0)};
        double all = log(bf_mean(story, story->basis, pair)) * story->basis->len;
        for (guint i = 0; i < story->kinds->len; i++) {
            const BfWork *kind = story->kinds->pdata[i];
            double lead = (all - log(bf_mean(story, kind->results, pair)) * kind->results->len) /
                          (story->basis->len - kind->results->len);
            if (lead > most) {
                most = lead;
                decider = kind;
                turned = pair;
            }
        }
    }
    return decider ? bf_fact_mean(story, decider->results, bf_story_pair(story, turned)) : NULL;
}

static gboolean has_broad_winner(const BfStory *story) {
    return story->kinds->len >= MIN_KINDS &&
           bf_fact_standing(story, bf_index_at(story->field, 0))->ups > 0;
}

/* For each of the first few runs, the kinds of work in which it is well ahead of all others. */
void bf_find_choices(const BfStory *story, GArray *claims) {
    GArray *found = bf_claims_new(story);
    for (guint r = 0; r < MIN(story->field->len, MAX_LISTED_WINNERS) && found->len < MAX_CHOICES;
         r++) {
        GArray *ranked = bf_story_array(story, sizeof(BfRanked));
        g_autoptr(GPtrArray) leads = g_ptr_array_new();
        for (guint i = 0; i < story->kinds->len; i++) {
            const GArray *results = ((BfWork *)story->kinds->pdata[i])->results;
            const GArray *order = bf_rank_runs(story, story->field, results);
            if (bf_ranked_at(order, 0).index != bf_index_at(story->field, r))
                continue;
            const GArray *top = bf_story_pair(
                story, (BfPair){bf_ranked_at(order, 0).index, bf_ranked_at(order, 1).index});
            BfFact *lead = bf_fact_mean(story, results, top);
            if (lead->ups == 0 || !bf_fact_peak(story, results, top, BF_TREND_UP) ||
                bf_is_outvoted(story, results, bf_pair_at(top, 0).run))
                continue;
            g_array_append_val(ranked, ((BfRanked){leads->len, bf_fact_reach(lead)}));
            g_ptr_array_add(leads, lead);
        }
        bf_rank(ranked);
        BfClaim *claim =
            ranked->len ? bf_claim_add(story, found, "conclusion-choice", BF_CONCLUSION_MEANING)
                        : NULL;
        for (guint i = 0; i < MIN(ranked->len, MAX_CHOICES); i++)
            bf_claim_list(claim, "each", leads->pdata[bf_ranked_at(ranked, i).index]);
    }
    /* With one run ahead everywhere, there is no choice to make. */
    if (found->len > 1)
        g_array_append_vals(claims, found->data, found->len);
    if (has_broad_winner(story) && !find_decider(story))
        bf_claim_set(bf_claim_add(story, claims, "conclusion-firm", BF_CONCLUSION_CAUTION),
                     "second", bf_fact_standing(story, bf_index_at(story->field, 0)));
}

const BfFact *bf_fact_widest(const BfStory *story) {
    const BfFact *widest = NULL;
    for (guint i = 0; i < story->basis->len; i++) {
        const GArray *one = bf_story_list_of(story, bf_index_at(story->basis, i));
        const GArray *ranked = bf_rank_runs(story, story->field, one);
        BfPair ends = {bf_ranked_at(ranked, 0).index, bf_ranked_at(ranked, ranked->len - 1).index};
        const BfFact *spread = bf_fact_each(story, one, bf_story_pair(story, ends));
        if (!widest || bf_fact_reach(spread) > bf_fact_reach(widest))
            widest = spread;
    }
    return widest;
}

/* Without a clear winner, the standfirst has it. */
static void add_widest(const BfStory *story, GArray *claims) {
    if (story->field->len < 3 || bf_fact_standing(story, bf_index_at(story->field, 0))->ups == 0)
        return;
    const BfFact *widest = bf_fact_widest(story);
    if (widest->ups > 0)
        bf_claim_set(bf_claim_add(story, claims, "finding-widest", 0.5), "spread", widest);
}

/* A lead that rests on one kind of work is no lead for everybody. */
static void add_decider(const BfStory *story, GArray *claims) {
    const BfFact *decider = has_broad_winner(story) ? find_decider(story) : NULL;
    if (!decider)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "finding-decider", 0.95);
    bf_claim_set(claim, "all", bf_fact_standing(story, bf_index_at(story->field, 0)));
    bf_claim_set(claim, "kind", decider);
}

void bf_find_leads(const BfStory *story, GArray *claims) {
    if (story->basis->len < 2)
        return;
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; story->kinds->len > 1 && i < story->kinds->len; i++) {
        const GArray *results = ((BfWork *)story->kinds->pdata[i])->results;
        g_array_append_val(ranked,
                           ((BfRanked){i, bf_mean(story, results, find_rival(story, results))}));
    }
    bf_rank(ranked);
    gboolean varies = ranked->len > 1 &&
                      bf_ranked_at(ranked, 0).score / bf_ranked_at(ranked, ranked->len - 1).score >
                          1 + story->analysis->margin;
    for (guint i = 0; varies && i < 2; i++) {
        const BfWork *best = story->kinds->pdata[bf_ranked_at(ranked, i).index];
        const BfWork *worst = story->kinds->pdata[bf_ranked_at(ranked, ranked->len - 1 - i).index];
        add_lead(story, claims, best->results, TRUE, i == 0 ? 0.9 : 0.45);
        add_lead(story, claims, worst->results, FALSE, i == 0 ? 0.85 : 0.6);
    }
    add_decider(story, claims);
    add_widest(story, claims);
}
