/* Failures, and what else bears on how far the figures can be trusted. */
#include "story/shape.h"

#include <math.h>

#define MAX_FAILING_RUNS 2
#define MAX_FAILING_REMARKS 3
/* A standard error above this share of its value is worth a reader's notice. */
#define NOISY 0.05
/* Among losses, a few doubtful gains of this ratio are called out. */
#define WILD 1.2
#define MAX_WILD 3
/* A program that is set aside moves steadily where its ratios lie this near. */
#define STEADY 1.1
#define MAX_LISTED_MEANS 6

static gboolean has_failed(const BfStory *story, guint result, guint run) {
    const BfCell *cell = bf_result_get_cell(bf_dataset_get_result(story->dataset, result), run);
    return cell && cell->kind == BF_CELL_FAILED;
}

BfFact *bf_fact_failed(const BfStory *story, const GArray *results, guint run) {
    g_autoptr(GArray) failed = bf_indexes_new();
    guint tried = 0;
    for (guint i = 0; i < results->len; i++) {
        guint index = bf_index_at(results, i);
        const BfResult *result = bf_dataset_get_result(story->dataset, index);
        tried += bf_result_get_cell(result, run) != NULL;
        if (has_failed(story, index, run) && !bf_failed_throughout(result))
            bf_indexes_add(failed, index);
    }
    if (failed->len == 0)
        return NULL;
    BfFact *fact = bf_fact_new(story, BF_FACT_FAILED,
                               g_array_append_vals(bf_story_list(story), failed->data, failed->len),
                               bf_story_pair(story, (BfPair){run, run}));
    fact->count = failed->len;
    fact->total = tried;
    return fact;
}

static GArray *all_runs(const BfStory *story) {
    GArray *runs = bf_story_pairs(story);
    for (guint run = 0; run < story->dataset->runs->len; run++)
        g_array_append_val(runs, ((BfPair){run, run}));
    return runs;
}

static void add_names(const BfStory *story, GArray *claims, const char *phrase, double weight,
                      const GArray *results) {
    if (results->len > 0)
        bf_claim_set(bf_claim_add(story, claims, phrase, weight), "all",
                     bf_fact_new(story, BF_FACT_NAMES, results, all_runs(story)));
}

static GArray *failed_throughout(const BfStory *story, const GArray *results) {
    GArray *failed = bf_story_list(story);
    for (guint i = 0; i < results->len; i++) {
        if (bf_failed_throughout(bf_dataset_get_result(story->dataset, bf_index_at(results, i))))
            bf_indexes_add(failed, bf_index_at(results, i));
    }
    return failed;
}

static gboolean finished_nothing(const BfStory *story, guint run) {
    guint failed = 0;
    for (guint i = 0; i < story->dataset->results->len; i++) {
        if (has_failed(story, i, run))
            failed++;
        else if (bf_result_get_cell(bf_dataset_get_result(story->dataset, i), run))
            return FALSE;
    }
    return failed > 0;
}

/* Runs of one system that failed the same tests share a fact. */
static gboolean join_failure(const BfStory *story, BfFact *fact, const BfFact *other) {
    BfPair own = bf_pair_at(other->pairs, 0);
    if (!bf_arrays_equal(fact->results, other->results) || fact->total != other->total ||
        story->analysis->runs[bf_pair_at(fact->pairs, 0).run].group !=
            story->analysis->runs[own.run].group)
        return FALSE;
    g_array_append_val((GArray *)fact->pairs, own);
    return TRUE;
}

/* The runs that failed most, as a list under the phrase. Unless `always`, there is none if they all
 * finished nothing, which the first page says once. */
static void add_failures(const BfStory *story, GArray *claims, const char *phrase,
                         const GArray *results, guint most, gboolean always) {
    if (bf_count_failures(story->subject, results) == 0)
        return;
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    gboolean news = always;
    for (guint run = 0; run < story->dataset->runs->len; run++) {
        const BfFact *failed = bf_fact_failed(story, results, run);
        if (failed)
            g_array_append_val(ranked, ((BfRanked){run, failed->count}));
        news = news || (failed && !finished_nothing(story, run));
    }
    bf_rank(ranked);
    g_autoptr(GPtrArray) facts = g_ptr_array_new();
    for (guint i = 0; news && i < ranked->len; i++) {
        BfFact *failed = bf_fact_failed(story, results, bf_ranked_at(ranked, i).index);
        guint like = 0;
        while (like < facts->len && !join_failure(story, facts->pdata[like], failed))
            like++;
        if (like == facts->len && facts->len < most)
            g_ptr_array_add(facts, failed);
    }
    BfClaim *claim = facts->len > 0 ? bf_claim_add(story, claims, phrase, 1) : NULL;
    for (guint i = 0; i < facts->len; i++)
        bf_claim_list(claim, "each", facts->pdata[i]);
}

GArray *bf_every_result(const BfStory *story) {
    GArray *results = bf_story_list(story);
    for (guint i = 0; i < story->dataset->results->len; i++) {
        if (story->program_of[i] && story->analysis->results[i].kind != BF_ROLE_DUPLICATE)
            bf_indexes_add(results, i);
    }
    return results;
}

void bf_find_failures(const BfStory *story, GArray *claims) {
    const GArray *results = bf_every_result(story);
    const GArray *failed = failed_throughout(story, results);
    add_failures(story, claims, "finding-failed", results, MAX_FAILING_RUNS, TRUE);
    /* If all did, the headline says so. */
    if (failed->len < results->len)
        add_names(story, claims, "finding-never-ran", 0.4, failed);
}

static gboolean has_tried(const BfStory *story, const GArray *results, guint run) {
    for (guint i = 0; i < results->len; i++) {
        if (bf_result_get_cell(bf_dataset_get_result(story->dataset, bf_index_at(results, i)), run))
            return TRUE;
    }
    return FALSE;
}

/* A heading that names only some systems would suggest that the rest stood still. */
static void remark_on_absent(const BfStory *story, BfSection *section) {
    GArray *absent = bf_story_pairs(story);
    for (guint p = 0; p < story->lead->len; p++) {
        BfPair pair = bf_pair_at(story->lead, p);
        if (!has_tried(story, section->results, pair.run) &&
            !has_tried(story, section->results, pair.base))
            g_array_append_val(absent, pair);
    }
    if (absent->len > 0 && absent->len < story->lead->len)
        bf_claim_set(bf_claim_add(story, section->remarks, "remark-absent", 0.5), "all",
                     bf_fact_new(story, BF_FACT_NAMES, section->results, absent));
}

/* Where the lead has no two results to compare, the runs that lack one. */
static void remark_on_lone(const BfStory *story, BfSection *section) {
    GArray *lacking = bf_story_pairs(story);
    for (guint p = 0; p < story->lead->len; p++) {
        guint runs[] = {bf_pair_at(story->lead, p).base, bf_pair_at(story->lead, p).run};
        for (guint i = 0; i < section->results->len; i++) {
            const BfResult *result =
                bf_dataset_get_result(story->dataset, bf_index_at(section->results, i));
            if (bf_result_get_cell(result, runs[0]) && bf_result_get_cell(result, runs[1]))
                return;
        }
        for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
            if (!has_tried(story, section->results, runs[i]))
                g_array_append_val(lacking, ((BfPair){runs[i], runs[i]}));
        }
    }
    /* The comparison that it does have is of the lead with the other variant. */
    const BfFact *step = story->candidates->len == 2 && story->field->len == 0
                             ? bf_fact_each(story, section->compared,
                                            bf_against_lead(story, story->candidates->pdata[1]))
                             : NULL;
    step = step && bf_trend_moves(bf_fact_trend(step)) ? step : NULL;
    section->heading = bf_claim_add(story, NULL, step ? "heading-sweep" : "heading-lone", 1);
    bf_claim_set(section->heading, "main", step);
    BfClaim *claim = bf_claim_add(story, section->remarks, "remark-lone", 1);
    bf_claim_set(claim, "step", step);
    bf_claim_set(claim, "all",
                 bf_fact_new(story, BF_FACT_NAMES, section->results, all_runs(story)));
    if (lacking->len == 1)
        bf_claim_set(claim, "lacking",
                     bf_fact_new(story, BF_FACT_NAMES, section->results, lacking));
}

void bf_describe_failures(const BfStory *story, BfSection *section) {
    add_failures(story, section->remarks, "remark-failed", section->results, MAX_FAILING_REMARKS,
                 FALSE);
    /* Where there is nothing else to tell, the failure is the news. */
    if (!section->heading && section->remarks->len == 1 &&
        bf_claim_at(section->remarks, 0)->roles->len == 1) {
        section->heading = bf_claim_at(section->remarks, 0);
        section->heading->phrase = "heading-failed";
        section->quiet = FALSE;
        g_array_set_size(section->remarks, 0);
    }
    const GArray *failed = failed_throughout(story, section->results);
    if (!section->heading && failed->len == section->results->len) {
        section->heading = bf_claim_add(story, NULL, "heading-never-ran", 1);
        bf_claim_set(section->heading, "all",
                     bf_fact_new(story, BF_FACT_NAMES, failed, all_runs(story)));
        section->quiet = FALSE;
        return;
    }
    add_names(story, section->remarks, "remark-never-ran", 1, failed);
    if (story->lead->len > 0 && story->field->len == 0 && section->heading &&
        !section->program->aside)
        remark_on_absent(story, section);
    else if (story->lead->len > 0 && !section->heading && !section->quiet &&
             section->remarks->len == 0)
        remark_on_lone(story, section);
}

static void list_means(const BfStory *story, BfClaim *claim, const GArray *results) {
    for (guint p = 0; story->lead->len <= MAX_LISTED_MEANS && p < story->lead->len; p++)
        bf_claim_list(
            claim, "each",
            bf_fact_mean(story, results, bf_story_pair(story, bf_pair_at(story->lead, p))));
}

static GArray *basis_with_aside(const BfStory *story) {
    GArray *all = g_array_append_vals(bf_story_list(story), story->basis->data, story->basis->len);
    return g_array_append_vals(all, story->aside->data, story->aside->len);
}

static const BfFact *find_widest(const BfStory *story, const GArray *results) {
    const BfFact *widest = NULL;
    for (guint i = 0; i < story->candidates->len; i++) {
        const BfFact *peak = bf_fact_furthest(story, results, story->candidates->pdata[i]);
        widest = bf_fact_reach(peak) > bf_fact_reach(widest) ? peak : widest;
    }
    return widest;
}

/* The widest gap among the results set aside, and the mean that it would move most. */
void bf_find_aside(const BfStory *story, GArray *claims) {
    const BfFact *widest = find_widest(story, story->aside);
    if (!widest)
        return;
    const GArray *pairs = story->field->len > 0 ? story->lead : widest->pairs;
    BfClaim *claim = bf_claim_add(story, claims, "finding-aside", 0.905);
    bf_claim_set(claim, "aside", bf_fact_new(story, BF_FACT_NAMES, story->aside, widest->pairs));
    bf_claim_set(claim, "gap", widest);
    /* The same test going as far the other way is the best evidence of a fault. */
    const BfFact *turned =
        bf_fact_peak(story, widest->results, story->lead, bf_trend_opposite(bf_fact_trend(widest)));
    if (2 * bf_fact_reach(turned) > bf_fact_reach(widest))
        bf_claim_set(claim, "turned", turned);
    const BfFact *others = bf_fact_furthest(story, story->basis, widest->pairs);
    if (2 * bf_fact_reach(others) < bf_fact_reach(widest))
        bf_claim_set(claim, "others", others);
    bf_claim_set(claim, "with", bf_fact_mean(story, story->basis, pairs));
    bf_claim_set(claim, "without", bf_fact_mean(story, basis_with_aside(story), pairs));
}

void bf_describe_aside(const BfStory *story, BfSection *section) {
    section->heading = bf_claim_add(story, NULL, "heading-aside", 1);
    BfClaim *claim = bf_claim_add(story, section->remarks, "remark-aside", 1);
    bf_claim_set(claim, "gap", find_widest(story, section->compared));
    BfTrend trend = bf_prevailing_trend(story);
    if (story->field->len > 0 || story->lead->len < 2)
        return;
    GArray *steady = bf_story_pairs(story);
    for (guint p = 0; bf_trend_moves(trend) && p < story->lead->len; p++) {
        const BfFact *own = bf_fact_each(story, section->compared,
                                         bf_story_pair(story, bf_pair_at(story->lead, p)));
        if (own->ratios.count > 1 && bf_fact_trend(own) == trend &&
            own->ratios.high < STEADY * own->ratios.low)
            g_array_append_vals(steady, own->pairs->data, 1);
    }
    bf_claim_set(claim, "steady", bf_fact_each(story, section->compared, steady));
    if (steady->len == 0 && bf_trend_moves(trend))
        bf_claim_set(claim, "sweep",
                     bf_fact_each(story,
                                  bf_results_where(story, section->compared, story->lead, trend),
                                  story->lead));
    /* Means that the results would turn round are no figures to print. */
    const GArray *all = basis_with_aside(story);
    const BfFact *means = bf_fact_mean(story, all, story->lead);
    if (bf_trend_moves(trend) &&
        (trend == BF_TREND_UP ? means->ratios.low > 1 : means->ratios.high < 1))
        list_means(story, claim, all);
}

GArray *bf_find_wild_results(const BfStory *story) {
    GArray *wild = bf_story_list(story);
    gboolean falls = bf_prevailing_trend(story) == BF_TREND_DOWN;
    for (guint i = 0; falls && i < story->basis->len && wild->len <= MAX_WILD; i++) {
        gboolean doubted = FALSE;
        for (guint p = 0; p < story->lead->len; p++) {
            BfMove move = bf_move(story, bf_index_at(story->basis, i), bf_pair_at(story->lead, p));
            doubted |= move.known && move.trend == BF_TREND_UP && move.ratio > WILD &&
                       (!move.tested || bf_move_scatters(move));
        }
        if (doubted)
            bf_indexes_add(wild, bf_index_at(story->basis, i));
    }
    return g_array_set_size(
        wild, wild->len > MAX_WILD || 4 * wild->len > story->basis->len ? 0 : wild->len);
}

gboolean bf_is_flattered(const BfStory *story) {
    const GArray *rest = bf_results_without(story, story->basis, story->wild);
    for (guint p = 0; story->wild->len > 0 && p < story->lead->len; p++) {
        BfPair pair = bf_pair_at(story->lead, p);
        if (bf_mean(story, story->basis, pair) - bf_mean(story, rest, pair) >
            story->analysis->margin / 2)
            return TRUE;
    }
    return FALSE;
}

void bf_find_wild(const BfStory *story, GArray *claims) {
    if (story->wild->len == 0)
        return;
    const GArray *rest = bf_results_without(story, story->basis, story->wild);
    BfClaim *claim = bf_claim_add(story, claims, "finding-wild", 0.8);
    bf_claim_set(claim, "wild", bf_fact_new(story, BF_FACT_NAMES, story->wild, story->lead));
    for (guint i = 0; i < story->wild->len; i++) {
        const GArray *one = bf_story_list_of(story, bf_index_at(story->wild, i));
        bf_claim_list(
            claim, "gains",
            bf_fact_each(story, one,
                         bf_pairs_where(story, BF_FACT_EACH, one, story->lead, BF_TREND_UP)));
    }
    /* Page 1 bears no third basis. */
    if (bf_like_for_like(story))
        return;
    bf_claim_set(claim, "rest", bf_fact_mean(story, rest, story->lead));
    list_means(story, claim, rest);
}

static GArray *find_noisy(const BfStory *story) {
    GArray *noisy = bf_story_list(story);
    for (guint i = 0; i < story->basis->len; i++) {
        const GArray *cells =
            bf_dataset_get_result(story->dataset, bf_index_at(story->basis, i))->cells;
        gboolean scatters = FALSE;
        for (guint c = 0; c < cells->len; c++) {
            const BfCell *cell = &g_array_index(cells, BfCell, c);
            scatters |= cell->se.known && cell->se.value > NOISY * fabs(cell->value.value);
        }
        if (scatters)
            bf_indexes_add(noisy, bf_index_at(story->basis, i));
    }
    return noisy;
}

static void add_unranked(const BfStory *story, GArray *claims) {
    GArray *unranked = bf_story_pairs(story);
    for (guint run = 0; story->field->len > 0 && run < story->dataset->runs->len; run++) {
        if (!bf_indexes_have(story->field, run) &&
            !bf_dataset_get_run(story->dataset, run)->apart && !finished_nothing(story, run))
            g_array_append_val(unranked, ((BfPair){run, run}));
    }
    if (unranked->len > 0)
        bf_claim_set(bf_claim_add(story, claims, "caveat-unranked", 1), "all",
                     bf_fact_new(story, BF_FACT_NAMES, story->basis, unranked));
}

static void add_empty(const BfStory *story, GArray *claims) {
    GArray *empty = all_runs(story);
    if (story->sole_run >= 0 && empty->len > 1)
        bf_claim_set(bf_claim_add(story, claims, "caveat-empty", 1), "all",
                     bf_fact_new(story, BF_FACT_NAMES, bf_every_result(story),
                                 g_array_remove_index(empty, story->sole_run)));
}

void bf_find_cautions(const BfStory *story, GArray *claims) {
    if (story->aside->len > 0)
        bf_claim_set(bf_claim_add(story, claims, "conclusion-aside", BF_CONCLUSION_CAUTION),
                     "aside", bf_fact_new(story, BF_FACT_NAMES, story->aside, story->lead));
}

/* Those of weight 1 belong on the first page, and the rest with the method. */
void bf_find_caveats(const BfStory *story, GArray *claims) {
    GArray *undirected = bf_story_list(story);
    for (guint i = 0; story->dataset->runs->len > 1 && i < story->dataset->results->len; i++) {
        if (story->analysis->results[i].kind == BF_ROLE_UNDIRECTED)
            bf_indexes_add(undirected, i);
    }
    add_names(story, claims, "caveat-undirected", story->basis->len == 0, undirected);
    if (!story->analysis->has_errors)
        add_names(story, claims, "caveat-untested", 1, story->basis);
    add_unranked(story, claims);
    add_empty(story, claims);
    if (story->narrowed && story->field->len > 0 && bf_fits_one_page(story))
        add_names(story, claims, "caveat-narrowed", 1, story->basis);
    if (story->uneven)
        add_names(story, claims, "caveat-uneven", 1, story->basis);
    add_names(story, claims, "caveat-noisy", 0, find_noisy(story));
}
