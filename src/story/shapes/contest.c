/* Peers on one system, or different products: who wins, by how much, and at what. */
#include "story/shape.h"

#include "analysis/components.h"
#include "base/text.h"

#include <string.h>

#define MAX_LISTED_RUNS 6
#define MAX_STAGES 3

/* "Old" and "patch" must start a word, as they end "fold" and "dispatch". */
static gboolean names_a_stage(const char *name) {
    static const char *const stages[] = {"*before*", "base*",    "main",  "master",      "stock*",
                                         "default*", "vanilla*", "prev*", "*unpatched*", "orig*",
                                         "control",  "trunk",    "*new",  "*after*",     "head",
                                         "pr*[0-9]", "candidate"};
    for (gsize i = 0; i < G_N_ELEMENTS(stages); i++) {
        if (bf_glob_matches(stages[i], name))
            return TRUE;
    }
    return g_regex_match_simple("(?<![A-Za-z])(?i:old|patch)|[a-z](Old|Patch)", name, 0, 0);
}

/* Whether the runs were tests of one run, such as the methods of a class, and so ran side by side.
 */
static gboolean were_tests(const BfRun *run) {
    for (guint i = 0; run->labels && i < run->labels->len; i++) {
        if (bf_labels_at(run->labels, i)->of_result)
            return TRUE;
    }
    return FALSE;
}

/* "Linux 6.5" and "Linux 6.6-rc1"; also "v1" and "v2"; and, unless `dotted`, "PR7" and "PR9", or a
 * name and the same with more. */
static gboolean is_later_version(const char *earlier, const char *later, gboolean dotted) {
    gsize stem = strcspn(earlier, G_CSET_DIGITS);
    return (!dotted && g_str_has_prefix(later, earlier)) ||
           (earlier[stem] && strncmp(earlier, later, stem) == 0 && g_ascii_isdigit(later[stem]) &&
            (strchr(earlier + stem, '.') || strchr(later + stem, '.') ||
             stem <= (dotted ? 1U : 4U)) &&
            bf_compare_naturally(earlier, later) < 0);
}

static gboolean hardware_differs(const BfStory *story, BfPair pair) {
    g_autofree char *a = bf_run_processor_model(bf_dataset_get_run(story->dataset, pair.base));
    g_autofree char *b = bf_run_processor_model(bf_dataset_get_run(story->dataset, pair.run));
    return a && b && !g_str_equal(a, b);
}

/* Whether the runs are one thing at several times, rather than rivals. */
static gboolean are_stages(const BfStory *story) {
    for (guint i = 0; i < story->candidates->len; i++) {
        BfPair pair = bf_pair_at(story->candidates->pdata[i], 0);
        const char *base = bf_analysis_get_variant(story->analysis, pair.base);
        const char *name = bf_analysis_get_variant(story->analysis, pair.run);
        if (hardware_differs(story, pair) ||
            !(names_a_stage(base) || names_a_stage(name) ||
              is_later_version(base, name,
                               were_tests(bf_dataset_get_run(story->dataset, pair.run)))))
            return FALSE;
    }
    return story->candidates->len < MAX_STAGES &&
           !(story->analysis->chained && story->candidates->len > 1);
}

static guint group_of(const BfStory *story, guint candidate) {
    return story->analysis->runs[bf_pair_at(story->candidates->pdata[candidate], 0).run].group;
}

static gboolean fits(const BfStory *story, gboolean asked) {
    for (guint i = 0; i < story->candidates->len; i++) {
        if (((GArray *)story->candidates->pdata[i])->len > 1 ||
            group_of(story, i) != group_of(story, 0))
            return FALSE;
    }
    return story->candidates->len > 0 &&
           (asked || bf_analysis_has_subject(story->analysis) || !are_stages(story));
}

static GArray *results_of(const BfStory *story, const GArray *results, guint run) {
    return bf_results_shared(story, results, bf_story_pair(story, (BfPair){run, run}));
}

/* Runs join from the most complete on, while the results that all share stay half of the first's.
 */
gboolean bf_gather_field(BfStory *story, const GArray *runs, const GArray *results) {
    GArray *shared = (GArray *)results;
    GArray *complete = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < runs->len; i++) {
        guint run = bf_index_at(runs, i);
        g_array_append_val(complete, ((BfRanked){run, results_of(story, shared, run)->len}));
    }
    bf_rank(complete);
    GArray *field = bf_story_list(story);
    for (guint i = 0; i < complete->len; i++) {
        GArray *fewer = results_of(story, shared, bf_ranked_at(complete, i).index);
        if (fewer->len == 0 ||
            (field->len > 1 && 2.0 * fewer->len < bf_ranked_at(complete, 1).score))
            continue;
        shared = fewer;
        bf_indexes_add(field, bf_ranked_at(complete, i).index);
    }
    if (field->len < 2)
        return FALSE;
    const GArray *ranked = bf_rank_runs(story, field, shared);
    for (guint i = 0; i < ranked->len; i++)
        bf_indexes_add(story->field, bf_ranked_at(ranked, i).index);
    story->basis = shared;
    return TRUE;
}

static void arrange(BfStory *story) {
    if (!bf_gather_field(story, bf_subject_get_group(story->subject, group_of(story, 0))->runs,
                         bf_trusted_results(story)))
        return;
    g_array_append_val(story->lead,
                       ((BfPair){bf_index_at(story->field, 0), bf_index_at(story->field, 1)}));
    if (bf_find_reviewed(story) >= 0) {
        story->shape = &bf_shape_review;
        story->shape->arrange(story);
    }
}

static const BfFact *gap(const BfStory *story, guint place, guint other) {
    return bf_fact_gap(story, bf_index_at(story->field, place), bf_index_at(story->field, other));
}

static gboolean has_winner(const BfStory *story) {
    return bf_fact_trend(gap(story, 0, 1)) == BF_TREND_UP;
}

/* So many failures that no headline may pass over them. */
static gboolean is_grave(const BfFact *failed) {
    return failed && 3 * failed->count >= failed->total;
}

/* The tests that no run finished, and the first run that failed many of the others. */
static void add_unfinished(const BfStory *story, BfClaim *claim) {
    const GArray *results = bf_every_result(story);
    BfFact *never = bf_fact_new(story, BF_FACT_NAMES, results, story->lead);
    never->total = results->len;
    for (guint i = 0; i < results->len; i++)
        never->count +=
            bf_failed_throughout(bf_dataset_get_result(story->dataset, bf_index_at(results, i)));
    bf_claim_set(claim, "never", is_grave(never) ? never : NULL);
    const BfFact *failed = NULL;
    for (guint run = 0; run < story->dataset->runs->len && !is_grave(failed); run++)
        failed = bf_fact_failed(story, results, run);
    bf_claim_set(claim, "failed", is_grave(failed) ? failed : NULL);
}

/* The runs, from the first on, that the first does not clearly beat. */
static BfFact *find_pack(const BfStory *story) {
    GArray *pairs = bf_story_pairs(story);
    for (guint i = 1; i < story->field->len && gap(story, 0, i)->ups == 0; i++)
        g_array_append_val(pairs,
                           ((BfPair){bf_index_at(story->field, i), bf_index_at(story->field, 0)}));
    BfFact *pack = bf_fact_mean(story, story->basis, pairs);
    pack->count = pairs->len + 1;
    pack->total = story->field->len;
    return pack;
}

static BfClaim *headline(const BfStory *story) {
    guint last = story->field->len - 1;
    const BfFact *failed =
        bf_fact_failed(story, bf_trusted_results(story), bf_index_at(story->field, 0));
    if (is_grave(failed)) {
        BfClaim *claim = bf_claim_add(story, NULL, "headline-failed", 1);
        bf_claim_set(claim, "failed", failed);
        return claim;
    }
    const BfFact *pack = find_pack(story);
    const char *phrase = last == 1                   ? "headline-duel"
                         : pack->count == 1          ? "headline-winner"
                         : pack->count < pack->total ? "headline-shared"
                                                     : "headline-dead-heat";
    BfClaim *claim = bf_claim_add(story, NULL, phrase, 1);
    bf_claim_set(claim, "second", gap(story, 0, 1));
    bf_claim_set(claim, "last", gap(story, 0, last));
    bf_claim_set(claim, "behind", gap(story, last, 0));
    bf_claim_set(claim, "pack", pack->count > 2 ? pack : NULL);
    bf_claim_set(claim, "alone", pack->count == last ? pack : NULL);
    bf_claim_set(claim, "outwon", bf_fact_outwon(story));
    add_unfinished(story, claim);
    return claim;
}

static BfClaim *title(const BfStory *story) {
    BfClaim *claim =
        bf_claim_add(story, NULL, story->field->len > 2 ? "title-ranking" : "title-duel", 1);
    bf_claim_set(claim, "all", gap(story, 0, 1));
    guint last = story->field->len - 1;
    guint pack = find_pack(story)->count;
    bf_claim_set(claim, "pack", pack > last ? gap(story, 0, last) : NULL);
    bf_claim_set(claim, "last", pack == last ? gap(story, last, 0) : NULL);
    return claim;
}

/* Where one run alone falls behind: the tests in which it does so by more than its mean. */
static const BfFact *find_weakness(const BfStory *story) {
    guint last = story->field->len - 1;
    const BfFact *overall = gap(story, last, 0);
    GArray *results = bf_story_list(story);
    gboolean alone = find_pack(story)->count == last;
    for (guint i = 0; alone && i < story->basis->len; i++) {
        BfMove move = bf_move(story, bf_index_at(story->basis, i), bf_pair_at(overall->pairs, 0));
        if (move.trend == BF_TREND_DOWN && move.ratio < overall->ratios.low)
            bf_indexes_add(results, bf_index_at(story->basis, i));
    }
    BfFact *weakness = results->len > 1 ? bf_fact_each(story, results, overall->pairs) : NULL;
    if (weakness)
        weakness->located = TRUE;
    return weakness;
}

static void standfirst(const BfStory *story, GArray *claims) {
    guint last = story->field->len - 1;
    if (story->basis->len > 1 && last > 1 && !has_winner(story)) {
        /* Among runs so close, a count of wins would be one of noise. */
        BfClaim *claim = bf_claim_add(story, claims, "standfirst-widest", 1);
        bf_claim_set(claim, "widest", bf_fact_widest(story));
        bf_claim_set(claim, "weak", find_weakness(story));
    } else if (story->basis->len > 1) {
        bf_find_wins(story, claims);
        bf_claim_at(claims, 0)->phrase = "standfirst-wins";
        bf_claim_set(bf_claim_at(claims, 0), "headed", has_winner(story) ? gap(story, 0, 1) : NULL);
    } else {
        bf_claim_set(
            bf_claim_add(story, claims, last == 1 ? "standfirst-values" : "standfirst-test", 1),
            "all", gap(story, 0, last));
        if (gap(story, 0, last)->ups + gap(story, 0, last)->likely == 0)
            bf_claim_set(bf_claim_add(story, claims, "standfirst-bound", 1), "all",
                         find_pack(story));
    }
    /* Without a clear winner, the headline has named the last. */
    if (last > 1 && has_winner(story) && bf_fact_trend(gap(story, last, 0)) == BF_TREND_DOWN)
        bf_claim_set(bf_claim_add(story, claims, "standfirst-last", 1), "last",
                     gap(story, last, 0));
    bf_find_per_upsets(story, claims);
}

/* Among runs so close, their order and their wins would be those of noise. */
static void conclude_pack(const BfStory *story, GArray *claims, const BfFact *pack) {
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-pack", 1);
    bf_claim_set(claim, "pack", pack);
    for (guint i = pack->count; i < MIN(story->field->len, pack->count + MAX_LISTED_RUNS); i++)
        bf_claim_list(claim, "each", gap(story, i, 0));
}

static void conclude_order(const BfStory *story, GArray *claims) {
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-order", 1);
    bf_claim_set(claim, "second", gap(story, 0, 1));
    for (guint i = 1; i < MIN(story->field->len, MAX_LISTED_RUNS); i++)
        bf_claim_list(claim, "each", gap(story, i, 0));
    if (story->field->len > MAX_LISTED_RUNS)
        bf_claim_set(claim, "last", gap(story, story->field->len - 1, 0));
    bf_find_wins(story, claims);
    /* The standfirst has counted the wins of two runs. */
    const GArray *roles = bf_claim_at(claims, claims->len - 1)->roles;
    guint winners = 0;
    for (guint i = 0; i < roles->len; i++)
        winners += g_array_index(roles, BfRole, i).listed;
    if (winners < 2 && story->shape != &bf_shape_review)
        g_array_set_size(claims, claims->len - 1);
}

static void conclusion(const BfStory *story, GArray *claims) {
    const BfFact *pack = find_pack(story);
    if (story->field->len == 2)
        bf_find_spread(story, claims);
    else if (pack->count > 2)
        conclude_pack(story, claims, pack);
    else
        conclude_order(story, claims);
    if (story->shape == &bf_shape_contest)
        bf_find_choices(story, claims);
}

static BfFinder *const findings[] = {bf_find_failures, bf_find_aside,       bf_find_leads,
                                     bf_find_carrier,  bf_find_other_kinds, NULL};

const BfShape bf_shape_contest = {"contest",           fits,       arrange,  headline,  title,
                                  bf_describe_contest, standfirst, findings, conclusion};
