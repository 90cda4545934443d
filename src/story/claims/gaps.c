/* What no mean can take: changes from or to zero, and results that some run lacks. */
#include "story/shape.h"

#define MAX_ZEROS 3
#define MAX_OMITTED_PROGRAMS 8
#define MAX_OMITTING_MEANS 8

static gboolean is_worse(const BfStory *story, guint result, const BfChange *change) {
    return (change->after > change->before) ==
           (bf_dataset_get_result(story->dataset, result)->direction == BF_DIRECTION_LOWER);
}

/* The facts (BfFact *), the worse ones first, and one at most for a program. */
static GArray *find_zeros(const BfStory *story, const GArray *results, guint most) {
    GArray *facts = bf_story_array(story, sizeof(BfFact *));
    g_autoptr(GHashTable) programs = g_hash_table_new(NULL, NULL);
    guint systems = story->lead->len;
    for (guint pass = 0; pass < 2 * systems; pass++) {
        gboolean worse = pass < systems;
        BfPair pair = bf_pair_at(story->lead, worse ? pass : pass - systems);
        int comparison = story->analysis->runs[pair.run].comparison;
        for (guint i = 0; comparison >= 0 && i < results->len && facts->len < most; i++) {
            guint result = bf_index_at(results, i);
            const BfChange *change =
                &bf_subject_get_comparison(story->subject, comparison)->changes[result];
            if (story->analysis->results[result].kind != BF_ROLE_COUNTED || !change->plain ||
                change->before == change->after || is_worse(story, result, change) != worse ||
                !g_hash_table_add(programs, story->program_of[result]))
                continue;
            BfFact *fact = bf_fact_new(story, BF_FACT_NAMES, bf_story_list_of(story, result),
                                       bf_story_pair(story, pair));
            g_array_append_val(facts, fact);
        }
    }
    return facts;
}

BfFact *bf_fact_at_zero(const BfStory *story, const GArray *results) {
    const GArray *facts = find_zeros(story, results, 1);
    return facts->len > 0 ? g_array_index(facts, BfFact *, 0) : NULL;
}

void bf_find_zeros(const BfStory *story, GArray *claims) {
    const GArray *facts = find_zeros(story, bf_every_result(story), MAX_ZEROS);
    BfClaim *claim = facts->len > 0 ? bf_claim_add(story, claims, "finding-zero", 0.89) : NULL;
    for (guint i = 0; i < facts->len; i++)
        bf_claim_list(claim, "each", g_array_index(facts, BfFact *, i));
}

/* Returns the fact about all of the trusted results that are not among those taken. */
static BfFact *add_omission(const BfStory *story, GArray *claims, const GArray *taken,
                            BfPair pair) {
    g_autofree gboolean *counts = g_new0(gboolean, story->dataset->results->len);
    for (guint i = 0; i < taken->len; i++)
        counts[bf_index_at(taken, i)] = TRUE;
    const GArray *trusted = bf_trusted_results(story);
    const GArray *one = bf_story_pair(story, pair);
    GArray *omitted = bf_story_list(story);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_autoptr(GHashTable) part_of = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < trusted->len; i++) {
        guint result = bf_index_at(trusted, i);
        if (counts[result])
            continue;
        if (!g_hash_table_contains(part_of, story->program_of[result])) {
            g_ptr_array_add(parts, bf_story_list(story));
            g_hash_table_insert(part_of, story->program_of[result], parts->pdata[parts->len - 1]);
        }
        bf_indexes_add(g_hash_table_lookup(part_of, story->program_of[result]), result);
        bf_indexes_add(omitted, result);
    }
    BfFact *all = bf_fact_new(story, BF_FACT_NAMES, omitted, one);
    if (omitted->len == 0)
        return all;
    BfClaim *claim = bf_claim_add(story, claims, "method-omissions", 1);
    bf_claim_set(claim, "all", all);
    for (guint i = 0; parts->len <= MAX_OMITTED_PROGRAMS && i < parts->len; i++)
        bf_claim_list(claim, "each", bf_fact_new(story, BF_FACT_NAMES, parts->pdata[i], one));
    return all;
}

void bf_find_omissions(const BfStory *story, GArray *claims) {
    if (story->field->len > 0) {
        add_omission(story, claims, story->basis, bf_pair_at(story->lead, 0));
        return;
    }
    g_autofree gboolean *told = g_new0(gboolean, story->analysis->groups->len);
    for (guint i = 0; i < story->analysis->comparisons->len && claims->len < MAX_OMITTING_MEANS;
         i++) {
        const BfComparison *comparison = bf_subject_get_comparison(story->subject, i);
        const BfGeomean *mean = &comparison->geomean;
        if (mean->results->len == 0 || (!mean->pairwise && told[comparison->group]))
            continue;
        told[comparison->group] |= !mean->pairwise;
        /* With a `total`, the mean is this run's own. */
        add_omission(story, claims, mean->results,
                     (BfPair){comparison->candidate, comparison->baseline})
            ->total = mean->pairwise;
    }
}
