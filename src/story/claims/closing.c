/* The conclusion of a change or a cost: who is affected, who is not, and what to distrust. */
#include "story/shape.h"

#include <math.h>

#define MIN_PROGRAMS 3
#define MAX_IDLE 3
#define MAX_NAMED 2
#define MIN_FOR_MIDDLE 7
/* Phrases call this 10%. */
#define LARGE 0.1
/* A system is among the most affected if it moves this share as far as the first. */
#define NEAR 0.65

/* The results of the facts in this role, in the basis's order; or those that are left. */
static GArray *gather(const BfStory *story, const BfClaim *claim, const char *name,
                      gboolean named) {
    g_autofree gboolean *has = g_new0(gboolean, story->dataset->results->len);
    for (guint i = 0; i < claim->roles->len; i++) {
        const BfRole *role = &g_array_index(claim->roles, BfRole, i);
        for (guint r = 0; g_str_equal(role->name, name) && r < role->fact->results->len; r++)
            has[bf_index_at(role->fact->results, r)] = TRUE;
    }
    GArray *results = bf_story_list(story);
    for (guint i = 0; i < story->basis->len; i++) {
        if (has[bf_index_at(story->basis, i)] == named)
            bf_indexes_add(results, bf_index_at(story->basis, i));
    }
    return results;
}

static const BfFact *mean_where_greatest(const BfStory *story, const GArray *results,
                                         BfTrend trend) {
    const BfFact *moving = bf_fact_mean(
        story, results, bf_pairs_where(story, BF_FACT_MEAN, results, story->lead, trend));
    GArray *pairs = bf_story_pairs(story);
    for (guint i = 0; i < moving->pairs->len; i++) {
        BfPair pair = bf_pair_at(moving->pairs, i);
        if (fabs(log(bf_mean(story, results, pair))) >= NEAR * bf_fact_reach(moving))
            g_array_append_val(pairs, pair);
    }
    BfFact *greatest = bf_fact_mean(story, results, pairs);
    greatest->naming = BF_COUNT_FROM_FOUR;
    return greatest;
}

/* The results that move by over a tenth on a lone system, or at all on every one of several. */
static GArray *find_large(const BfStory *story) {
    BfTrend trend = bf_prevailing_trend(story);
    GArray *found = bf_story_list(story);
    const GArray *moving =
        bf_trend_moves(trend) ? bf_results_where(story, story->basis, story->lead, trend) : found;
    for (guint i = 0, count = moving->len; i < count; i++) {
        BfMove move = bf_move(story, bf_index_at(moving, i), bf_pair_at(story->lead, 0));
        if (story->lead->len > 1 || fabs(move.ratio - 1) > LARGE)
            bf_indexes_add(found, bf_index_at(moving, i));
    }
    return found;
}

BfFact *bf_fact_large(const BfStory *story) {
    const GArray *large = find_large(story);
    if (story->lead->len > 1 || large->len < 2 || large->len + 2 > story->basis->len)
        return NULL;
    BfFact *fact = bf_fact_mean(story, large, story->lead);
    fact->located = TRUE;
    return fact;
}

/* Without a kind of work that stands out, the tests that move far may still be a group apart. */
static void add_groups(const BfStory *story, GArray *claims) {
    const BfFact *large = bf_fact_large(story);
    if (!large)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-groups", BF_CONCLUSION_MEANING);
    bf_claim_set(claim, "top", large);
    bf_claim_set(claim, "rest",
                 bf_fact_mean(story, gather(story, claim, "top", FALSE), story->lead));
}

/* Of these results, those of the programs in which nothing moves, if they are few. */
static GArray *find_idle(const BfStory *story, const GArray *results) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *idle = bf_story_list(story);
    guint count = 0;
    for (guint i = 0; i < results->len; i++) {
        BfWork *program = story->program_of[bf_index_at(results, i)];
        if (!g_hash_table_add(seen, program) ||
            bf_fact_trend(bf_fact_each(story, program->results, story->lead)) != BF_TREND_LEVEL)
            continue;
        g_array_append_vals(idle, program->results->data, program->results->len);
        count++;
    }
    return g_array_set_size(idle, count <= MAX_IDLE ? idle->len : 0);
}

static void add_stakes(const BfStory *story, GArray *claims) {
    guint before = claims->len;
    bf_find_work(story, claims);
    if (claims->len == before) {
        add_groups(story, claims);
        return;
    }
    BfClaim *claim = bf_claim_at(claims, before);
    const BfFact *top = g_array_index(claim->roles, BfRole, 0).fact;
    BfTrend trend = bf_fact_trend(top);
    /* People rely on a kind of work, and not on a microbenchmark. */
    const BfTopicResults *topic =
        story->analysis->topics
            ->pdata[story->analysis->results[bf_index_at(top->results, 0)].topic];
    claim->phrase = bf_claim_get(claim, "varied")     ? "conclusion-varied"
                    : g_str_equal(topic->id, "other") ? "conclusion-work"
                                                      : "advice-users";
    claim->weight = BF_CONCLUSION_MEANING;
    const BfFact *stake = mean_where_greatest(story, gather(story, claim, "top", TRUE), trend);
    for (guint i = 0, tops = claim->roles->len; i < tops; i++) {
        BfRole role = g_array_index(claim->roles, BfRole, i);
        if (g_str_equal(role.name, "top"))
            bf_claim_list(claim, "stakes", bf_fact_mean(story, role.fact->results, stake->pairs));
    }
    bf_claim_set(claim, "stake", stake);
    bf_claim_set(
        claim, "idle",
        bf_fact_each(story, find_idle(story, gather(story, claim, "top", TRUE)), story->lead));
    const BfFact *beyond =
        bf_fact_peak(story, gather(story, claim, "top", FALSE), story->lead, trend);
    if (bf_fact_reach(beyond) > 2 * story->analysis->margin)
        bf_claim_set(claim, "beyond", beyond);
    bf_claim_set(claim, "calm",
                 bf_fact_each(story, gather(story, claim, "still", TRUE), story->lead));
}

static void add_spared(const BfStory *story, GArray *claims) {
    BfTrend trend = bf_prevailing_trend(story);
    const GArray *level = story->level;
    if (!bf_trend_moves(trend) || level->len == 0)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "conclusion-spared", BF_CONCLUSION_MEANING);
    bf_claim_set(claim, "level", bf_fact_mean(story, story->basis, level));
    bf_claim_set(claim, "peak", bf_fact_peak(story, story->basis, level, trend));
}

static void add_breadth(const BfStory *story, GArray *claims) {
    const GArray *found = find_large(story);
    if (found->len == 0 || found->len == story->basis->len ||
        (story->lead->len > 1 && found->len > MAX_NAMED))
        return;
    BfClaim *claim = bf_claim_add(
        story, claims, story->lead->len == 1 ? "conclusion-large" : "conclusion-everywhere", 1);
    bf_claim_set(claim, "sweep", bf_fact_each(story, found, story->lead));
    if (story->aside->len > 0)
        bf_claim_set(claim, "aside", bf_fact_new(story, BF_FACT_NAMES, story->aside, story->lead));
}

/* Adds the finder's one claim under another phrase, if it has the first. */
static gboolean retell(const BfStory *story, GArray *claims, BfFinder *find, const char *first,
                       const char *phrase, double weight) {
    GArray *found = bf_claims_new(story);
    find(story, found);
    BfClaim *claim = found->len == 1 ? bf_claim_at(found, 0) : NULL;
    if (!claim || !g_str_equal(claim->phrase, first))
        return FALSE;
    claim->phrase = phrase;
    claim->weight = weight;
    g_array_append_val(claims, claim);
    return TRUE;
}

/* The logarithms of some known moves. */
typedef struct {
    double sum;
    guint count;
} Total;

static Total total_of(const BfStory *story, const GArray *results, BfPair pair) {
    Total total = {0};
    for (guint i = 0; i < results->len; i++) {
        BfMove move = bf_move(story, bf_index_at(results, i), pair);
        total.sum += move.known ? log(move.ratio) : 0;
        total.count += move.known;
    }
    return total;
}

/* The basis, as a list of results for each program. */
static GPtrArray *split_by_program(const BfStory *story) {
    GPtrArray *programs = g_ptr_array_new();
    g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < story->basis->len; i++) {
        BfWork *program = story->program_of[bf_index_at(story->basis, i)];
        if (!g_hash_table_contains(parts, program)) {
            g_ptr_array_add(programs, bf_story_list(story));
            g_hash_table_insert(parts, program, programs->pdata[programs->len - 1]);
        }
        bf_indexes_add(g_hash_table_lookup(parts, program), bf_index_at(story->basis, i));
    }
    return programs;
}

/* The mean logarithm of the other moves; that of all, if there are no others. */
static double mean_without(Total all, Total own) {
    return own.count < all.count ? (all.sum - own.sum) / (all.count - own.count)
                                 : all.sum / MAX(all.count, 1);
}

/* The program whose absence would move some system's mean furthest, unless page 1 has told of one
 * that carries it. */
static void add_hinge(const BfStory *story, GArray *claims) {
    GArray *told = bf_claims_new(story);
    bf_find_carrier(story, told);
    g_autoptr(GPtrArray) programs = split_by_program(story);
    double most = story->analysis->margin / 4;
    const BfFact *hinge = NULL;
    for (guint p = 0; told->len == 0 && programs->len >= MIN_PROGRAMS && p < story->lead->len;
         p++) {
        BfPair pair = bf_pair_at(story->lead, p);
        Total all = total_of(story, story->basis, pair);
        for (guint i = 0; i < programs->len; i++) {
            const GArray *results = programs->pdata[i];
            double shift = fabs(mean_without(all, total_of(story, results, pair)) -
                                mean_without(all, (Total){0}));
            hinge = shift > most ? bf_fact_mean(story, results, bf_story_pair(story, pair)) : hinge;
            most = MAX(most, shift);
        }
    }
    if (!hinge)
        return;
    BfClaim *claim = bf_claim_add(story, claims, "advice-hinge", BF_CONCLUSION_CAUTION);
    bf_claim_set(claim, "program", hinge);
    bf_claim_set(claim, "with", bf_fact_mean(story, story->basis, hinge->pairs));
    bf_claim_set(claim, "without",
                 bf_fact_mean(story, gather(story, claim, "program", FALSE), hinge->pairs));
}

/* The median of one pair's results; of an even number, the better of the two. NULL if they are few.
 */
static const BfFact *find_middle(const BfStory *story) {
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < story->basis->len; i++) {
        BfMove move = bf_move(story, bf_index_at(story->basis, i), bf_pair_at(story->lead, 0));
        if (move.known)
            g_array_append_val(ranked, ((BfRanked){bf_index_at(story->basis, i), move.ratio}));
    }
    bf_rank(ranked);
    return ranked->len < MIN_FOR_MIDDLE
               ? NULL
               : bf_fact_each(
                     story,
                     bf_story_list_of(story, bf_ranked_at(ranked, (ranked->len - 1) / 2).index),
                     story->lead);
}

void bf_find_spread(const BfStory *story, GArray *claims) {
    const BfFact *all = bf_fact_each(story, story->basis, story->lead);
    gboolean alike = all->ratios.high / all->ratios.low <= 1 + story->analysis->margin;
    BfClaim *claim =
        bf_claim_add(story, claims, alike ? "conclusion-alike" : "conclusion-spread", 1);
    bf_claim_set(claim, "all", bf_fact_mean(story, story->basis, story->lead));
    bf_claim_set(claim, "each_test", all);
    bf_claim_set(claim, "low", bf_fact_end(story, story->basis, story->lead, FALSE));
    bf_claim_set(claim, "middle", find_middle(story));
    bf_claim_set(claim, "high", bf_fact_end(story, story->basis, story->lead, TRUE));
}

void bf_find_meaning(const BfStory *story, GArray *claims) {
    add_breadth(story, claims);
    if (story->wild->len > 0)
        retell(story, claims, bf_find_tiers, "finding-shared-tiers", "conclusion-shared-tiers", 1);
    retell(story, claims, bf_find_step, "finding-further", "conclusion-further", 1);
    add_stakes(story, claims);
    retell(story, claims, bf_find_exception, "finding-reversal", "conclusion-reversal",
           BF_CONCLUSION_MEANING);
    add_spared(story, claims);
    if (!retell(story, claims, bf_find_wild, "finding-wild", "conclusion-wild",
                BF_CONCLUSION_CAUTION))
        add_hinge(story, claims);
    /* A regression is something to act on, and a gain among losses something to doubt. On a lone
     * system, the spread has named it. */
    if (story->lead->len > 1)
        retell(story, claims, bf_find_contrary, "finding-contrary", "conclusion-contrary",
               bf_pull(story, story->basis, story->lead) < 0 ? BF_CONCLUSION_CAUTION
                                                             : BF_CONCLUSION_MEANING);
}

/* The pairs whose mean stays beyond the margin without any one program; NULL if the chart shows no
 * ranges. */
static GArray *find_firm(const BfStory *story, BfTrend trend) {
    g_autoptr(GPtrArray) programs = split_by_program(story);
    GArray *firm = bf_story_pairs(story);
    for (guint i = 0; i < story->analysis->comparisons->len; i++) {
        const BfComparison *comparison = bf_subject_get_comparison(story->subject, i);
        if (!comparison->geomean.has_range || programs->len < MIN_PROGRAMS)
            return NULL;
        BfPair pair = {comparison->candidate, comparison->baseline};
        Total all = total_of(story, story->basis, pair);
        gboolean stays = TRUE;
        for (guint k = 0; stays && k < programs->len; k++) {
            double rest = mean_without(all, total_of(story, programs->pdata[k], pair));
            stays = bf_trend_of_ratio(story->subject, exp(rest)) == trend;
        }
        if (stays)
            g_array_append_val(firm, pair);
    }
    return firm;
}

BfClaim *bf_title_overall(const BfStory *story) {
    BfTrend trend = bf_prevailing_trend(story);
    if (story->field->len > 0 || !bf_trend_moves(trend))
        return NULL;
    const GArray *firm = find_firm(story, trend);
    gboolean several = story->candidates->len > 1;
    const GArray *moving = bf_pairs_where(story, BF_FACT_MEAN, story->basis,
                                          firm && !several ? firm : story->lead, trend);
    if (moving->len == 0) {
        BfClaim *claim = bf_claim_add(story, NULL, "title-unsure", 1);
        bf_claim_set(claim, "all", bf_fact_mean(story, story->basis, story->lead));
        return claim;
    }
    if ((several && (!firm || firm->len < story->analysis->comparisons->len)) ||
        (!firm && story->lead->len == 1))
        return NULL;
    BfClaim *claim = bf_claim_add(story, NULL, firm ? "title-firm" : "title-all", 1);
    bf_claim_set(claim, "main", bf_fact_mean(story, story->basis, moving));
    return claim;
}
