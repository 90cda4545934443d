/* A contest with a subject: that one against each rival. */
#include "story/shape.h"

#include <math.h>

/* The first page has a table of them all. */
#define MAX_DISCUSSED_RIVALS 3

int bf_find_reviewed(const BfStory *story) {
    for (guint i = 0; i < story->field->len; i++) {
        if (story->analysis->runs[bf_index_at(story->field, i)].subject)
            return (int)bf_index_at(story->field, i);
    }
    return -1;
}

/* The others of the field (BfRanked), nearest first: in price if all have one, else in speed. */
static GArray *rank_rivals(const BfStory *story, guint subject) {
    const BfDerived *prices = story->analysis->derived[BF_PER_PRICE];
    gboolean priced = prices != NULL;
    for (guint i = 0; priced && i < story->field->len; i++)
        priced = prices->figures[bf_index_at(story->field, i)] > 0;
    GArray *rivals = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->field->len; i++) {
        guint run = bf_index_at(story->field, i);
        double ratio = priced ? prices->figures[run] / prices->figures[subject]
                              : bf_mean(story, story->basis, (BfPair){run, subject});
        if (run != subject)
            g_array_append_val(rivals, ((BfRanked){run, -fabs(log(ratio))}));
    }
    bf_rank(rivals);
    return rivals;
}

guint bf_find_nearest_rival(const BfStory *story) {
    return bf_ranked_at(rank_rivals(story, bf_find_reviewed(story)), 0).index;
}

/* The main rival is the baseline, so that the text's figures are those beside the bars. */
static void arrange(BfStory *story) {
    guint subject = bf_find_reviewed(story);
    guint rival =
        bf_subject_get_group(story->subject, story->analysis->runs[subject].group)->baseline;
    if (rival == subject || !bf_indexes_have(story->field, rival))
        rival = bf_find_nearest_rival(story);
    story->lead = bf_story_pair(story, (BfPair){subject, rival});
}

static const BfFact *against_rival(const BfStory *story) {
    return bf_fact_gap(story, bf_pair_at(story->lead, 0).run, bf_pair_at(story->lead, 0).base);
}

static BfClaim *headline(const BfStory *story) {
    BfClaim *claim = bf_claim_add(story, NULL, "headline-review", 1);
    bf_claim_set(claim, "all", against_rival(story));
    const BfStory *watts = story->per[BF_PER_WATT];
    const BfFact *thrift = watts ? bf_fact_mean(watts, watts->basis, watts->lead) : NULL;
    if (thrift && bf_trend_moves(bf_fact_trend(thrift)))
        bf_claim_set(claim, "thrift", thrift);
    return claim;
}

static BfClaim *title(const BfStory *story) {
    gboolean duel = story->field->len == 2;
    BfClaim *claim = bf_claim_add(story, NULL, duel ? "title-duel" : "title-review", 1);
    bf_claim_set(claim, "all",
                 duel ? against_rival(story) : bf_fact_standing(story, bf_find_reviewed(story)));
    return claim;
}

static void add_places(const BfStory *story, GArray *claims, const char *phrase, double weight) {
    guint subject = bf_find_reviewed(story);
    BfClaim *claim = bf_claim_add(story, claims, phrase, weight);
    bf_claim_list(claim, "each", bf_fact_standing(story, subject));
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        if (story->per[divisor] && bf_indexes_have(story->per[divisor]->field, subject))
            bf_claim_list(claim, "each", bf_fact_standing(story->per[divisor], subject));
    }
}

static void standfirst(const BfStory *story, GArray *claims) {
    if (story->field->len > 2)
        add_places(story, claims, "standfirst-places", 1);
    else
        bf_shape_contest.standfirst(story, claims);
}

static void find_rivals(const BfStory *story, GArray *claims) {
    BfPair lead = bf_pair_at(story->lead, 0);
    const GArray *rivals = rank_rivals(story, lead.run);
    for (guint i = 0, others = 0; story->basis->len > 1 && i < rivals->len; i++) {
        guint rival = bf_ranked_at(rivals, i).index;
        if (rival != lead.base && ++others >= MAX_DISCUSSED_RIVALS)
            continue;
        const GArray *pair = bf_story_pair(story, (BfPair){lead.run, rival});
        BfClaim *claim = bf_claim_add(story, claims, "finding-rival",
                                      rival == lead.base ? 0.995 : 0.8 - i / 100.0);
        bf_claim_set(claim, "all", bf_fact_gap(story, lead.run, rival));
        bf_claim_set(claim, "tests", bf_fact_each(story, story->basis, pair));
        bf_claim_set(claim, "gain", bf_fact_peak(story, story->basis, pair, BF_TREND_UP));
        bf_claim_set(claim, "loss", bf_fact_peak(story, story->basis, pair, BF_TREND_DOWN));
    }
}

/* Where the subject or its rival has no result, the program is told as in any contest. */
static void describe(const BfStory *story, BfSection *section) {
    bf_describe_contest(story, section);
    const GArray *results = bf_results_shared(story, section->compared, story->lead);
    if (!section->heading || results->len == 0)
        return;
    const BfFact *lead = bf_fact_mean(story, results, story->lead);
    BfTrend trend = bf_fact_trend(lead);
    g_array_set_size(section->remarks, 0);
    section->weight = bf_fact_reach(lead);
    section->heading =
        bf_claim_add(story, NULL, bf_trend_moves(trend) ? "heading-rival" : "heading-close", 1);
    bf_claim_set(section->heading, "lead", lead);
    const BfFact *contrary = bf_fact_peak(story, results, story->lead,
                                          lead->ratios.low < 1 ? BF_TREND_UP : BF_TREND_DOWN);
    if (contrary)
        bf_claim_set(bf_claim_add(story, section->remarks, "remark-contrary", 1), "peak", contrary);
    BfStory *here = bf_story_allocate(story, sizeof *here);
    *here = *story;
    here->field = bf_story_list(story);
    guint subject = bf_pair_at(story->lead, 0).run;
    if (!bf_gather_field(here, story->field, results) || here->field->len < 3 ||
        here->basis->len < results->len || !bf_indexes_have(here->field, subject))
        return;
    const BfFact *place = bf_fact_standing(here, subject);
    if (place->rank != bf_fact_standing(story, subject)->rank)
        bf_claim_set(bf_claim_add(story, section->remarks, "remark-place", 0.5), "all", place);
}

static void conclusion(const BfStory *story, GArray *claims) {
    bf_shape_contest.conclusion(story, claims);
    add_places(story, claims, "conclusion-places", BF_CONCLUSION_MEANING);
    BfClaim *verdict = bf_claim_add(story, NULL, "conclusion-rival", BF_CONCLUSION_MEANING);
    bf_claim_list(verdict, "each", against_rival(story));
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        const BfStory *per = story->per[divisor];
        if (per && per->lead->len > 0)
            bf_claim_list(
                verdict, "each",
                bf_fact_gap(per, bf_pair_at(per->lead, 0).run, bf_pair_at(per->lead, 0).base));
    }
    if (story->field->len > 2)
        g_array_append_val(claims, verdict);
}

static BfFinder *const findings[] = {bf_find_failures, bf_find_aside,       find_rivals,
                                     bf_find_carrier,  bf_find_other_kinds, NULL};

const BfShape bf_shape_review = {"contest", NULL,       arrange,  headline,  title,
                                 describe,  standfirst, findings, conclusion};
