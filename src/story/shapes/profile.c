/* One run, or runs that cannot be compared: what was measured. */
#include "story/shape.h"

static gboolean fits(const BfStory *story G_GNUC_UNUSED, gboolean asked G_GNUC_UNUSED) {
    return TRUE;
}

static void arrange(BfStory *story) {
    story->basis = bf_story_list(story);
    story->field = bf_story_list(story);
    story->lead = bf_story_pairs(story);
}

static BfClaim *claim_of_all(const BfStory *story, GArray *claims, const char *phrase) {
    GArray *results = bf_story_list(story);
    GArray *runs = bf_story_pairs(story);
    for (guint i = 0; i < story->dataset->results->len; i++) {
        if (story->program_of[i])
            bf_indexes_add(results, i);
    }
    for (guint run = 0; run < story->dataset->runs->len; run++)
        g_array_append_val(runs, ((BfPair){run, run}));
    BfClaim *claim = bf_claim_add(story, claims, phrase, 1);
    bf_claim_set(claim, "all", bf_fact_new(story, BF_FACT_NAMES, results, runs));
    return claim;
}

static const BfCell *cell_of(const BfStory *story, guint result) {
    return bf_result_get_cell(bf_dataset_get_result(story->dataset, result), 0);
}

/* Of a single run: the results (BfRanked), highest first, that share the first one's program and
 * unit, if they are at least half of all. */
static GArray *rank_alike(const BfStory *story) {
    const GArray *results = bf_every_result(story);
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; story->dataset->runs->len == 1 && i < results->len; i++) {
        guint index = bf_index_at(results, i);
        const BfResult *first = bf_dataset_get_result(story->dataset, bf_index_at(results, 0));
        const BfResult *result = bf_dataset_get_result(story->dataset, index);
        if (result->kind != BF_RESULT_BARS || !g_str_equal(result->title, first->title) ||
            !g_str_equal(result->unit, first->unit) || !bf_cell_has_value(cell_of(story, index)))
            continue;
        g_array_append_val(ranked, ((BfRanked){index, cell_of(story, index)->value.value}));
    }
    bf_rank(ranked);
    return 2 * ranked->len >= results->len ? ranked : g_array_set_size(ranked, 0);
}

static const BfFact *fact_of_value(const BfStory *story, BfRanked result) {
    return bf_fact_new(story, BF_FACT_NAMES, bf_story_list_of(story, result.index),
                       bf_story_pair(story, (BfPair){0, 0}));
}

typedef struct {
    const char *never_ran, *value, *range, *other;
} Phrases;

static BfClaim *tell(const BfStory *story, GArray *claims, Phrases phrases) {
    const GArray *results = bf_every_result(story);
    guint failed = 0;
    for (guint i = 0; i < results->len; i++)
        failed +=
            bf_failed_throughout(bf_dataset_get_result(story->dataset, bf_index_at(results, i)));
    if (failed > 0 && failed == results->len)
        return claim_of_all(story, claims, phrases.never_ran);
    const GArray *ranked = rank_alike(story);
    if (ranked->len == 1 && story->dataset->results->len == 1)
        return claim_of_all(story, claims, phrases.value);
    if (ranked->len < 2 ||
        bf_ranked_at(ranked, 0).score == bf_ranked_at(ranked, ranked->len - 1).score)
        return claim_of_all(story, claims, phrases.other);
    BfClaim *claim = bf_claim_add(story, claims, phrases.range, 1);
    bf_claim_set(claim, "high", fact_of_value(story, bf_ranked_at(ranked, 0)));
    bf_claim_set(claim, "low", fact_of_value(story, bf_ranked_at(ranked, ranked->len - 1)));
    return claim;
}

static BfClaim *headline(const BfStory *story) {
    return tell(
        story, NULL,
        (Phrases){"headline-never-ran", "headline-value", "headline-range", "headline-profile"});
}

static void describe(const BfStory *story G_GNUC_UNUSED, BfSection *section G_GNUC_UNUSED) {
}

static void standfirst(const BfStory *story, GArray *claims) {
    tell(story, claims,
         (Phrases){"standfirst-never-ran", "standfirst-value", "standfirst-range",
                   "standfirst-profile"});
}

static BfFinder *const findings[] = {bf_find_failures, NULL};

const BfShape bf_shape_profile = {"profile", fits,       arrange,  headline, NULL,
                                  describe,  standfirst, findings, NULL};
