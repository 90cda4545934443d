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

static BfClaim *headline(const BfStory *story) {
    return claim_of_all(story, NULL, "headline-profile");
}

static void describe(const BfStory *story G_GNUC_UNUSED, BfSection *section G_GNUC_UNUSED) {
}

static void standfirst(const BfStory *story, GArray *claims) {
    claim_of_all(story, claims, "standfirst-profile");
}

static BfFinder *const findings[] = {bf_find_failures, NULL};

const BfShape bf_shape_profile = {"profile", fits,       arrange,  headline, NULL,
                                  describe,  standfirst, findings, NULL};
