/* Speed set against power and against price. */
#include "story/shape.h"

#define MAX_LISTED_RUNS 6

void bf_gather_per(BfStory *story) {
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        if (!story->analysis->derived[divisor] || story->lead->len == 0)
            continue;
        BfStory *per = bf_story_allocate(story, sizeof *per);
        *per = *story;
        per->derived = story->analysis->derived[divisor];
        per->divisor = divisor;
        per->field = bf_story_list(story);
        per->lead = bf_story_pairs(story);
        if (!bf_gather_field(per,
                             story->field->len > 0 ? story->field : story->analysis->shown_runs,
                             story->basis))
            continue;
        for (guint i = 0; i < story->lead->len; i++) {
            BfPair pair = bf_pair_at(story->lead, i);
            if (bf_indexes_have(per->field, pair.run) && bf_indexes_have(per->field, pair.base))
                g_array_append_val(per->lead, pair);
        }
        story->per[divisor] = per;
    }
}

const BfStory *bf_find_per_of(const BfStory *story, guint result) {
    BfKind kind = bf_result_get_kind(bf_dataset_get_result(story->dataset, result));
    const BfStory *watts = story->per[BF_PER_WATT];
    if (watts && (kind == BF_KIND_POWER || bf_indexes_have(watts->derived->stored, result)))
        return watts;
    return kind == BF_KIND_PRICE ? story->per[BF_PER_PRICE] : NULL;
}

static guint best_of(const BfStory *per) {
    return bf_index_at(per->field, 0);
}

/* The fastest against the best, if it is clearly behind. */
static const BfFact *find_upset(const BfStory *story, const BfStory *per) {
    guint fastest = bf_index_at(story->field, 0);
    if (fastest == best_of(per) || !bf_indexes_have(per->field, fastest))
        return NULL;
    const BfFact *fact = bf_fact_gap(per, fastest, best_of(per));
    return bf_fact_trend(fact) == BF_TREND_DOWN ? fact : NULL;
}

/* The runs that have no figure, or else those that have one for too few results. */
static const BfFact *find_left_out(const BfStory *story, const BfStory *per, gboolean figured) {
    const GArray *runs = story->field->len > 0 ? story->field : story->analysis->shown_runs;
    GArray *out = bf_story_pairs(story);
    for (guint i = 0; i < runs->len; i++) {
        guint run = bf_index_at(runs, i);
        if (!bf_indexes_have(per->field, run) && (per->derived->figures[run] > 0) == figured &&
            !bf_dataset_get_run(story->dataset, run)->apart)
            g_array_append_val(out, ((BfPair){run, run}));
    }
    return bf_fact_new(per, BF_FACT_NAMES, per->basis, out);
}

static void find_in_contest(const BfStory *story, const BfStory *per, BfClaim *claim) {
    const BfFact *upset = find_upset(story, per);
    guint fastest = bf_index_at(story->field, 0);
    bf_claim_set(claim, "best", bf_fact_gap(per, best_of(per), bf_index_at(per->field, 1)));
    bf_claim_set(claim, "fastest", upset);
    bf_claim_set(claim, "also", fastest == best_of(per) ? bf_fact_standing(per, fastest) : NULL);
    bf_claim_set(claim, "lacking", find_left_out(story, per, FALSE));
    int subject = bf_find_reviewed(per);
    if (subject >= 0 && !(upset && (guint)subject == fastest)) {
        claim->phrase = "finding-per-subject";
        bf_claim_set(claim, "subject", bf_fact_standing(per, subject));
    }
    claim->weight += upset ? 0.03 : 0;
}

static void find_in_change(const BfStory *story, const BfStory *per, BfClaim *claim) {
    const BfFact *means = bf_fact_mean(per, per->basis, per->lead);
    const BfFact *speed = bf_fact_mean(story, per->basis, per->lead);
    BfTrend trend = bf_fact_trend(means);
    claim->phrase = "finding-per-change";
    bf_claim_set(claim, "all", means);
    if (bf_trend_moves(trend) && bf_fact_trend(speed) == bf_trend_opposite(trend))
        bf_claim_set(claim, "pace", speed);
}

/* At one price, value is only speed again. */
static gboolean figures_differ(const BfStory *per, const GArray *pairs) {
    for (guint i = 0; i < pairs->len; i++) {
        if (per->derived->figures[bf_pair_at(pairs, i).run] !=
            per->derived->figures[bf_pair_at(pairs, i).base])
            return TRUE;
    }
    return FALSE;
}

void bf_find_per(const BfStory *story, GArray *claims) {
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        const BfStory *per = story->per[divisor];
        if (per && story->field->len > 0)
            find_in_contest(story, per, bf_claim_add(story, claims, "finding-per", 0.96));
        else if (per && figures_differ(per, per->lead))
            find_in_change(story, per, bf_claim_add(story, claims, "finding-per", 0.96));
    }
}

void bf_find_per_upsets(const BfStory *story, GArray *claims) {
    BfClaim *claim = NULL;
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        const BfStory *per = story->per[divisor];
        const BfFact *upset = per ? find_upset(story, per) : NULL;
        claim = upset && !claim ? bf_claim_add(story, claims, "standfirst-per", 1) : claim;
        if (upset)
            bf_claim_list(claim, "each", upset);
    }
}

/* The run with the lowest figure against the one with the highest, if they differ. */
static const BfFact *find_ends(const BfStory *per) {
    const double *figures = per->derived->figures;
    BfPair ends = {best_of(per), best_of(per)};
    for (guint i = 0; i < per->dataset->runs->len; i++) {
        ends.run = figures[i] > 0 && figures[i] < figures[ends.run] ? i : ends.run;
        ends.base = figures[i] > figures[ends.base] ? i : ends.base;
    }
    return ends.run == ends.base
               ? NULL
               : bf_fact_new(per, BF_FACT_NAMES, per->basis, bf_story_pair(per, ends));
}

BfPerPage bf_describe_per(const BfStory *story, const BfStory *per) {
    BfPerPage page = {bf_claims_new(story), NULL, NULL};
    if (story->field->len > 0) {
        const BfFact *best = bf_fact_gap(per, best_of(per), bf_index_at(per->field, 1));
        BfClaim *order = bf_claim_add(story, page.opening, "per-order", 1);
        bf_claim_set(order, "best", best);
        for (guint i = 1; i < MIN(per->field->len, MAX_LISTED_RUNS); i++)
            bf_claim_list(order, "each",
                          bf_fact_gap(per, bf_index_at(per->field, i), best_of(per)));
        page.title = bf_claim_add(story, NULL, "title-per", 1);
        bf_claim_set(page.title, "best", best);
        bf_claim_set(page.title, "lacking", find_left_out(story, per, FALSE));
        const BfFact *ends = find_ends(per);
        page.ends = ends ? bf_claim_add(story, NULL, "per-ends", 1) : NULL;
        if (ends)
            bf_claim_set(page.ends, "ends", ends);
    } else if (per->lead->len > 0) {
        BfClaim *means = bf_claim_add(story, page.opening, "per-means", 1);
        for (guint i = 0; i < MIN(per->lead->len, MAX_LISTED_RUNS); i++)
            bf_claim_list(
                means, "each",
                bf_fact_mean(per, per->basis, bf_story_pair(per, bf_pair_at(per->lead, i))));
    }
    for (guint figured = 0; figured < 2; figured++) {
        const BfFact *out = find_left_out(story, per, figured);
        for (guint i = 0; i < out->pairs->len; i++) {
            BfClaim *claim = i == 0 ? bf_claim_add(story, page.opening,
                                                   figured ? "per-unranked" : "per-lacking", 1)
                                    : bf_claim_at(page.opening, page.opening->len - 1);
            bf_claim_list(claim, "each",
                          bf_fact_new(per, BF_FACT_NAMES, per->basis,
                                      bf_story_pair(per, bf_pair_at(out->pairs, i))));
        }
    }
    return page;
}
