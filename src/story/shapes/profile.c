/* One run, or runs that cannot be compared: what was measured. */
#include "story/courses.h"

#define MAX_RANGES 3
/* A range is a finding if it covers one result in this many, and its ends lie this far apart. */
#define MAX_RANGE_SHARE 10
#define MIN_RANGE 1.5
#define MIN_RESULTS_FOR_MIDDLE 7
#define MAX_COMPARED_RESULTS 64
#define OPENING_RESULTS 6
/* A standard error above this share of its value is worth a reader's notice. */
#define UNSTEADY 0.05

static gboolean fits(const BfStory *story G_GNUC_UNUSED, gboolean asked G_GNUC_UNUSED) {
    return TRUE;
}

static void arrange(BfStory *story) {
    story->basis = bf_story_list(story);
    story->field = bf_story_list(story);
    story->lead = bf_story_pairs(story);
}

static BfClaim *claim_of_all(const BfStory *story, GArray *claims, const char *phrase) {
    gboolean with_failed = g_str_has_suffix(phrase, "never-ran");
    GArray *results = bf_story_list(story);
    GArray *runs = bf_story_pairs(story);
    for (guint i = 0; i < story->dataset->results->len; i++) {
        if (story->program_of[i] &&
            (with_failed || !bf_failed_throughout(bf_dataset_get_result(story->dataset, i))))
            bf_indexes_add(results, i);
    }
    for (guint run = 0; run < story->dataset->runs->len; run++) {
        if (story->sole_run < 0 || story->sole_run == (int)run)
            g_array_append_val(runs, ((BfPair){run, run}));
    }
    BfClaim *claim = bf_claim_add(story, claims, phrase, 1);
    bf_claim_set(claim, "all", bf_fact_new(story, BF_FACT_NAMES, results, runs));
    return claim;
}

static const BfCell *cell_of(const BfStory *story, guint result) {
    return bf_result_get_cell(bf_dataset_get_result(story->dataset, result), story->sole_run);
}

static GArray *sole_pair(const BfStory *story) {
    return bf_story_pair(story, (BfPair){story->sole_run, story->sole_run});
}

/* Of a single run: the results (BfRanked), highest first, that have the model's unit in any size.
 */
static GArray *rank_like(const BfStory *story, const GArray *results, guint model) {
    const char *unit = bf_dataset_get_result(story->dataset, model)->unit;
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; story->sole_run >= 0 && i < results->len; i++) {
        guint index = bf_index_at(results, i);
        const BfResult *result = bf_dataset_get_result(story->dataset, index);
        double scale = g_str_equal(result->unit, unit) ? 1 : bf_unit_conversion(result->unit, unit);
        if (result->kind == BF_RESULT_BARS && scale > 0 && bf_cell_has_value(cell_of(story, index)))
            g_array_append_val(ranked,
                               ((BfRanked){index, scale * cell_of(story, index)->value.value}));
    }
    bf_rank(ranked);
    return ranked;
}

/* The same of the results of the headline's kind in the first one's unit, if every program with a
 * value has some. */
static GArray *rank_alike(const BfStory *story) {
    const GArray *results = bf_trusted_results(story);
    results = results->len > 0 ? results : bf_every_result(story);
    if (results->len == 0)
        return bf_story_array(story, sizeof(BfRanked));
    GArray *ranked = rank_like(story, results, bf_index_at(results, 0));
    g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ranked->len; i++)
        g_hash_table_add(covered, story->program_of[bf_ranked_at(ranked, i).index]);
    for (guint i = 0; ranked->len > 0 && i < results->len; i++) {
        guint index = bf_index_at(results, i);
        if (bf_cell_has_value(cell_of(story, index)) &&
            !g_hash_table_contains(covered, story->program_of[index]))
            g_array_set_size(ranked, 0);
    }
    return ranked;
}

static BfFact *fact_of_value(const BfStory *story, BfRanked result) {
    return bf_fact_new(story, BF_FACT_NAMES, bf_story_list_of(story, result.index),
                       sole_pair(story));
}

static gboolean are_times(const BfStory *story, const GArray *ranked) {
    const BfResult *first = bf_dataset_get_result(story->dataset, bf_ranked_at(ranked, 0).index);
    return bf_unit_quantity(first->unit) == BF_QUANTITY_TIME &&
           first->direction == BF_DIRECTION_LOWER;
}

static BfClaim *add_range(const BfStory *story, GArray *claims, const char *phrase, double weight,
                          const GArray *ranked) {
    BfClaim *claim = bf_claim_add(story, claims, phrase, weight);
    BfFact *high = fact_of_value(story, bf_ranked_at(ranked, 0));
    BfFact *low = fact_of_value(story, bf_ranked_at(ranked, ranked->len - 1));
    high->total = ranked->len;
    /* Only the ends of a range are quoted side by side, and times of unlike work make none. */
    low->beside = !are_times(story, ranked) || story->program_of[bf_index_at(low->results, 0)] ==
                                                   story->program_of[bf_index_at(high->results, 0)]
                      ? high
                      : NULL;
    bf_claim_set(claim, "high", high);
    bf_claim_set(claim, "low", low);
    if (ranked->len >= MIN_RESULTS_FOR_MIDDLE) {
        BfFact *middle = fact_of_value(story, bf_ranked_at(ranked, (ranked->len - 1) / 2));
        middle->beside = low->beside;
        bf_claim_set(claim, "middle", middle);
    }
    bf_claim_set(claim, "timed", are_times(story, ranked) ? high : NULL);
    bf_claim_set(claim, "tied",
                 bf_ranked_at(ranked, 1).score == bf_ranked_at(ranked, 0).score ? high : NULL);
    bf_claim_set(claim, "one_each", ranked->len == story->programs->len ? high : NULL);
    return claim;
}

typedef struct {
    const char *never_ran, *value, *range, *other;
    const char *first; /* for one figure that leads several; or NULL */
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
    if (ranked->len == 1 && phrases.first) {
        BfClaim *claim = bf_claim_add(story, claims, phrases.first, 1);
        bf_claim_set(claim, "all", fact_of_value(story, bf_ranked_at(ranked, 0)));
        return claim;
    }
    if (ranked->len < 2 ||
        bf_ranked_at(ranked, 0).score == bf_ranked_at(ranked, ranked->len - 1).score)
        return claim_of_all(story, claims, phrases.other);
    return add_range(story, claims, phrases.range, 1, ranked);
}

/* The programs (BfRanked) by how many of the results they have. */
static GArray *rank_programs(const BfStory *story, const GArray *results) {
    g_autofree gboolean *has = g_new0(gboolean, story->dataset->results->len);
    for (guint i = 0; i < results->len; i++)
        has[bf_ranked_at(results, i).index] = TRUE;
    GArray *programs = bf_story_array(story, sizeof(BfRanked));
    for (guint p = 0; p < story->programs->len; p++) {
        const GArray *own = ((BfWork *)story->programs->pdata[p])->results;
        guint count = 0;
        for (guint i = 0; i < own->len; i++)
            count += has[bf_index_at(own, i)];
        g_array_append_val(programs, ((BfRanked){p, count}));
    }
    if (programs->len > 2)
        bf_rank(programs);
    return programs;
}

/* Programs do unlike work, so each has its own range. NULL unless two have most of the results. */
static BfClaim *headline_of_two(const BfStory *story) {
    static const char *const roles[][2] = {{"one", "one_high"}, {"two", "two_high"}};
    const GArray *all = rank_alike(story);
    const GArray *programs = rank_programs(story, all);
    if (programs->len < 2 || all->len == 0 ||
        (programs->len > 2 &&
         3 * (bf_ranked_at(programs, 0).score + bf_ranked_at(programs, 1).score) <= 2 * all->len))
        return NULL;
    const BfFact *greatest = fact_of_value(story, bf_ranked_at(all, 0));
    BfClaim *claim = bf_claim_add(story, NULL, "headline-ranges", 1);
    for (guint p = 0; p < G_N_ELEMENTS(roles); p++) {
        const BfWork *program = story->programs->pdata[bf_ranked_at(programs, p).index];
        const GArray *ranked = rank_like(story, program->results, bf_ranked_at(all, 0).index);
        if (ranked->len == 0)
            return NULL;
        BfRanked ends[] = {bf_ranked_at(ranked, ranked->len - 1), bf_ranked_at(ranked, 0)};
        for (guint i = 0; i < (ends[0].score < ends[1].score ? 2U : 1U); i++) {
            BfFact *end = fact_of_value(story, ends[i]);
            end->beside = greatest;
            bf_claim_set(claim, roles[p][i], end);
        }
    }
    return claim;
}

static BfClaim *headline(const BfStory *story) {
    BfClaim *two = headline_of_two(story);
    if (two)
        return two;
    return tell(story, NULL,
                (Phrases){"headline-never-ran", "headline-value", "headline-range",
                          "headline-profile", "headline-first"});
}

/* A lone figure is all that its section has to say. */
static void describe(const BfStory *story, BfSection *section) {
    if (section->results->len != 1 || story->dataset->runs->len != 1 ||
        story->dataset->results->len == 1)
        return;
    const GArray *ranked = rank_like(story, section->results, bf_index_at(section->results, 0));
    if (ranked->len != 1)
        return;
    section->heading = bf_claim_add(story, NULL, "headline-first", 1);
    bf_claim_set(section->heading, "all", fact_of_value(story, bf_ranked_at(ranked, 0)));
}

static void standfirst(const BfStory *story, GArray *claims) {
    if (headline_of_two(story))
        claim_of_all(story, claims, "standfirst-profile");
    else
        tell(story, claims,
             (Phrases){"standfirst-never-ran", "standfirst-value", "standfirst-range",
                       "standfirst-profile", NULL});
}

/* The one label in which two results differ, or NULL. */
static const BfLabel *find_difference(const BfStory *story, guint first, guint second) {
    const BfLabels *a = bf_dataset_get_result(story->dataset, first)->labels;
    const BfLabels *b = bf_dataset_get_result(story->dataset, second)->labels;
    const BfLabel *found = NULL;
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        if (g_str_equal(bf_labels_at(a, i)->value, bf_labels_at(b, i)->value))
            continue;
        if (found)
            return NULL;
        found = bf_labels_at(a, i);
    }
    return found;
}

/* Of several options that vary, the one that makes the widest gap by itself. */
static gboolean add_option(const BfStory *story, GArray *claims, const GArray *ranked) {
    const BfLabel *option = NULL;
    BfRanked ends[2] = {{0, 1}, {0, 1}};
    gboolean several = FALSE;
    for (guint i = 0; ranked->len <= MAX_COMPARED_RESULTS && i < ranked->len; i++) {
        for (guint k = i + 1; k < ranked->len && bf_ranked_at(ranked, k).score > 0; k++) {
            BfRanked high = bf_ranked_at(ranked, i), low = bf_ranked_at(ranked, k);
            const BfLabel *label = find_difference(story, high.index, low.index);
            several |= label && option && !g_str_equal(label->name, option->name);
            if (label && (!option || high.score / low.score > ends[0].score / ends[1].score)) {
                option = label;
                ends[0] = high;
                ends[1] = low;
            }
        }
    }
    if (!several || ends[0].score <= MIN_RANGE * ends[1].score)
        return FALSE;
    BfClaim *claim =
        add_range(story, claims, "finding-option", 0.36,
                  g_array_append_vals(bf_story_array(story, sizeof(BfRanked)), ends, 2));
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
        ((BfFact *)g_array_index(claim->roles, BfRole, i).fact)->option =
            find_difference(story, ends[i].index, ends[!i].index)->value;
    return TRUE;
}

/* The programs with most results in one unit, other than sweeps. */
static void find_ranges(const BfStory *story, GArray *claims) {
    guint all = story->dataset->results->len;
    for (guint p = 0, found = 0; p < story->programs->len && found < MAX_RANGES; p++) {
        const GArray *own = ((BfWork *)story->programs->pdata[p])->results;
        GArray *results = bf_story_list(story);
        for (guint i = 0; i < own->len; i++) {
            if (!story->analysis->sweep_of[bf_index_at(own, i)])
                bf_indexes_add(results, bf_index_at(own, i));
        }
        const GArray *ranked =
            results->len > 1 ? rank_like(story, results, bf_index_at(results, 0)) : results;
        if (ranked->len < 2 || ranked->len * MAX_RANGE_SHARE < all ||
            bf_ranked_at(ranked, 0).score <=
                MIN_RANGE * bf_ranked_at(ranked, ranked->len - 1).score)
            continue;
        if (!add_option(story, claims, ranked))
            add_range(story, claims, "finding-range", 0.35, ranked);
        found++;
    }
}

/* The result whose repeats agree least, if they scatter. */
static void find_unsteady(const BfStory *story, GArray *claims) {
    const GArray *results = bf_trusted_results(story);
    BfRanked worst = {0};
    guint count = 0;
    for (guint i = 0; story->sole_run >= 0 && i < results->len; i++) {
        const BfCell *cell = cell_of(story, bf_index_at(results, i));
        double share =
            bf_cell_is_positive(cell) && cell->se.known ? cell->se.value / cell->value.value : 0;
        count += share > UNSTEADY;
        if (share > worst.score)
            worst = (BfRanked){bf_index_at(results, i), share};
    }
    if (count == 0)
        return;
    BfFact *fact = fact_of_value(story, worst);
    fact->count = count;
    bf_claim_set(bf_claim_add(story, claims, "finding-unsteady", 0.32), "worst", fact);
}

static const char *shown_unit(const BfStory *story, const GArray *ranked, guint place) {
    return bf_result_display(
               bf_dataset_get_result(story->dataset, bf_ranked_at(ranked, place).index))
        .unit;
}

BfSection *bf_profile_opening(const BfStory *story) {
    const GArray *ranked = rank_alike(story);
    if (story->shape != &bf_shape_profile || ranked->len < 2 || headline_of_two(story))
        return NULL;
    GArray *results = bf_story_list(story);
    /* Bars share a scale only if they are shown in one unit. */
    for (guint i = 0; i < MIN(ranked->len, OPENING_RESULTS) &&
                      g_str_equal(shown_unit(story, ranked, i), shown_unit(story, ranked, 0)) &&
                      !story->analysis->sweep_of[bf_ranked_at(ranked, i).index];
         i++)
        bf_indexes_add(results, bf_ranked_at(ranked, i).index);
    if (results->len < 2)
        return NULL;
    BfSection *section = bf_story_allocate(story, sizeof *section);
    *section =
        (BfSection){.program = story->program_of[bf_index_at(results, 0)], .results = results};
    section->heading =
        bf_claim_add(story, NULL, are_times(story, ranked) ? "title-longest" : "title-highest", 1);
    bf_claim_set(section->heading, "all",
                 bf_fact_new(story, BF_FACT_NAMES, results, sole_pair(story)));
    return section;
}

/* On a single page, the charts themselves follow. */
static void find_readings(const BfStory *story, GArray *claims) {
    if (bf_fits_one_page(story))
        return;
    if (story->programs->len > 1 && story->shape == &bf_shape_profile)
        find_ranges(story, claims);
    bf_find_telling_courses(story, claims);
    find_unsteady(story, claims);
}

static BfFinder *const findings[] = {bf_find_failures, find_readings, NULL};

const BfShape bf_shape_profile = {"profile", fits,       arrange,  headline, NULL,
                                  describe,  standfirst, findings, NULL};
