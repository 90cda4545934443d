#include "story/courses.h"

#include <string.h>

/* It is settled when the data is read, and article/history writes it without a plan. */
static gboolean fits_history(const BfStory *story G_GNUC_UNUSED, gboolean asked G_GNUC_UNUSED) {
    return FALSE;
}

static const BfShape history_shape = {.name = BF_STORY_HISTORY, .fits = fits_history};

/* The first that fits is taken. */
static const BfShape *const shapes[] = {&history_shape,    &bf_shape_cost,   &bf_shape_scaling,
                                        &bf_shape_contest, &bf_shape_change, &bf_shape_profile};

const char **bf_story_list_shapes(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(shapes) + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++)
        names[i] = shapes[i]->name;
    return names;
}

gpointer bf_story_allocate(const BfStory *story, gsize size) {
    gpointer memory = g_malloc0(size);
    g_ptr_array_add(story->memory, memory);
    return memory;
}

GArray *bf_story_array(const BfStory *story, gsize element_size) {
    GArray *array = g_array_new(FALSE, FALSE, element_size);
    g_ptr_array_add(story->arrays, array);
    return array;
}

GArray *bf_story_list(const BfStory *story) {
    return bf_story_array(story, sizeof(guint));
}

GArray *bf_story_list_of(const BfStory *story, guint index) {
    return g_array_append_val(bf_story_list(story), index);
}

GArray *bf_story_pairs(const BfStory *story) {
    return bf_story_array(story, sizeof(BfPair));
}

GArray *bf_story_pair(const BfStory *story, BfPair pair) {
    return g_array_append_val(bf_story_pairs(story), pair);
}

gboolean *bf_groups_of(const BfStory *story, const GArray *pairs) {
    gboolean *chosen = g_new0(gboolean, story->analysis->groups->len);
    for (guint i = 0; i < pairs->len; i++)
        chosen[story->analysis->runs[bf_pair_at(pairs, i).run].group] = TRUE;
    return chosen;
}

char *bf_find_family(const BfStory *story, const GArray *pairs, gboolean part) {
    g_autofree gboolean *chosen = bf_groups_of(story, pairs);
    g_autofree char *family = story->subject->groups_are_systems
                                  ? bf_subject_find_family(story->subject, chosen, !part)
                                  : NULL;
    return family && bf_names_processor(family) ? g_steal_pointer(&family) : NULL;
}

gboolean bf_is_one_program(const BfStory *story, const GArray *results) {
    for (guint i = 1; i < results->len; i++) {
        if (story->program_of[bf_index_at(results, i)] !=
            story->program_of[bf_index_at(results, 0)])
            return FALSE;
    }
    return TRUE;
}

gboolean bf_indexes_have(const GArray *indexes, guint index) {
    for (guint i = 0; i < indexes->len; i++) {
        if (bf_index_at(indexes, i) == index)
            return TRUE;
    }
    return FALSE;
}

gboolean bf_arrays_equal(const GArray *a, const GArray *b) {
    return a->len == b->len &&
           (a->len == 0 ||
            memcmp(a->data, b->data, (gsize)a->len * g_array_get_element_size((GArray *)a)) == 0);
}

static int highest_first(gconstpointer a, gconstpointer b) {
    double left = ((const BfRanked *)a)->score;
    double right = ((const BfRanked *)b)->score;
    return (left < right) - (left > right);
}

void bf_rank(GArray *ranked) {
    g_array_sort(ranked, highest_first);
}

GArray *bf_rank_runs(const BfStory *story, const GArray *runs, const GArray *results) {
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < runs->len; i++) {
        BfPair pair = {bf_index_at(runs, i), bf_index_at(runs, 0)};
        g_array_append_val(ranked, ((BfRanked){pair.run, bf_mean(story, results, pair)}));
    }
    bf_rank(ranked);
    return ranked;
}

GArray *bf_trusted_results(const BfStory *story) {
    GArray *results = bf_story_list(story);
    for (guint i = 0; i < story->dataset->results->len; i++) {
        if (bf_analysis_is_headline(story->analysis, i) && !story->program_of[i]->aside)
            bf_indexes_add(results, i);
    }
    return results;
}

BfTrend bf_prevailing_trend(const BfStory *story) {
    const BfFact *means = bf_fact_mean(story, story->basis, story->lead);
    if (means->ups > 0)
        return means->downs > 0 ? BF_TREND_UNCLEAR : BF_TREND_UP;
    return means->downs > 0 ? BF_TREND_DOWN : BF_TREND_LEVEL;
}

static BfWork *add_work(BfStory *story, GPtrArray *works, const char *title, guint topic) {
    BfWork *work = bf_story_allocate(story, sizeof *work);
    *work = (BfWork){title, topic, bf_story_list(story), FALSE};
    g_ptr_array_add(works, work);
    return work;
}

/* The headline's kind, or else that of the first result that counts. */
static BfKind choose_kind(const BfStory *story, const GArray *results) {
    BfKind kind = BF_KIND_UNSTATED;
    for (guint i = results->len; i-- > 0 && kind != story->analysis->headline_kind;) {
        if (story->analysis->results[bf_index_at(results, i)].kind == BF_ROLE_COUNTED)
            kind =
                bf_result_get_kind(bf_dataset_get_result(story->dataset, bf_index_at(results, i)));
    }
    return kind;
}

static void gather_programs(BfStory *story) {
    const BfResultRole *roles = story->analysis->results;
    for (guint p = 0; p < story->subject->programs->len; p++) {
        const BfProgram *program = story->subject->programs->pdata[p];
        BfWork *work = add_work(story, story->programs, program->title,
                                roles[bf_index_at(program->results, 0)].topic);
        BfKind kind = choose_kind(story, program->results);
        for (guint i = 0; i < program->results->len; i++) {
            guint result = bf_index_at(program->results, i);
            story->program_of[result] = work;
            if (roles[result].kind == BF_ROLE_COUNTED &&
                bf_result_get_kind(bf_dataset_get_result(story->dataset, result)) == kind)
                bf_indexes_add(work->results, result);
        }
    }
}

static void gather_kinds(BfStory *story) {
    const BfAnalysis *analysis = story->analysis;
    for (guint i = 0; i < analysis->topics->len; i++)
        add_work(story, story->topics, NULL, i);
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < story->basis->len; i++) {
        guint result = bf_index_at(story->basis, i);
        BfWork *topic = story->topics->pdata[analysis->results[result].topic];
        bf_indexes_add(topic->results, result);
        if (!g_str_equal(((BfTopicResults *)analysis->topics->pdata[topic->topic])->id, "other")) {
            if (topic->results->len == 1)
                g_ptr_array_add(story->kinds, topic);
            continue;
        }
        const BfWork *program = story->program_of[result];
        BfWork *kind = g_hash_table_lookup(kinds, program);
        if (!kind)
            kind = add_work(story, story->kinds, program->title, topic->topic);
        g_hash_table_insert(kinds, (gpointer)program, kind);
        bf_indexes_add(kind->results, result);
    }
}

/* A system without the others' baseline answers another question, so it is no part of these. */
static void gather_candidates(BfStory *story) {
    const BfAnalysis *analysis = story->analysis;
    g_autofree GArray **by_variant = g_new0(GArray *, analysis->variants->len);
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        if (comparison->geomean.results->len == 0 ||
            bf_subject_get_group(story->subject, comparison->group)->lacks_baseline)
            continue;
        GArray **pairs = &by_variant[analysis->runs[comparison->candidate].variant];
        if (!*pairs) {
            *pairs = bf_story_pairs(story);
            g_ptr_array_add(story->candidates, *pairs);
        }
        g_array_append_val(*pairs, ((BfPair){comparison->candidate, comparison->baseline}));
    }
}

static int find_sole_run(const BfDataset *dataset) {
    int sole = -1;
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint c = 0; c < cells->len; c++) {
            int run = (int)g_array_index(cells, BfCell, c).run;
            if (sole >= 0 && run != sole)
                return -1;
            sole = run;
        }
    }
    return sole;
}

static const BfShape *choose_shape(const BfStory *story, const char *wanted) {
    for (gsize i = 0; wanted && i < G_N_ELEMENTS(shapes); i++) {
        if (g_str_equal(shapes[i]->name, wanted) && shapes[i]->fits(story, TRUE))
            return shapes[i];
    }
    gsize i = 0;
    while (i + 1 < G_N_ELEMENTS(shapes) && !shapes[i]->fits(story, FALSE))
        i++;
    return shapes[i];
}

BfStory *bf_story_new(const BfAnalysis *analysis, const BfStoryOptions *options) {
    BfStory *story = g_new(BfStory, 1);
    *story = (BfStory){.analysis = analysis,
                       .dataset = analysis->dataset,
                       .subject = bf_subject_new(analysis),
                       .feature = bf_find_feature(analysis, options),
                       .sole_run = find_sole_run(analysis->dataset),
                       .candidates = g_ptr_array_new(),
                       .programs = g_ptr_array_new(),
                       .topics = g_ptr_array_new(),
                       .kinds = g_ptr_array_new(),
                       .program_of = g_new0(BfWork *, analysis->dataset->results->len),
                       .passed_over = g_hash_table_new(NULL, NULL),
                       .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                       .memory = g_ptr_array_new_with_free_func(g_free)};
    story->basis = bf_story_list(story);
    story->field = bf_story_list(story);
    story->lead = bf_story_pairs(story);
    gather_programs(story);
    if (story->dataset->axis) {
        story->shape = &history_shape;
        story->history = bf_history_new(story->dataset, analysis->margin, NULL);
        story->aside = story->wild = story->basis;
        gather_kinds(story);
        return story;
    }
    gather_candidates(story);
    bf_set_aside(story, options->findings);
    story->shape = choose_shape(story, options->shape);
    story->shape->arrange(story);
    if (story->shape != &bf_shape_scaling && (story->basis->len == 0 || story->lead->len == 0)) {
        story->shape = &bf_shape_profile;
        story->shape->arrange(story);
    }
    gather_kinds(story);
    story->narrowed = story->basis->len < bf_trusted_results(story)->len;
    story->uneven = bf_results_shared(story, story->basis, story->lead)->len < story->basis->len;
    story->level = bf_pairs_where(story, BF_FACT_MEAN, story->basis, story->lead, BF_TREND_LEVEL);
    story->wild = bf_find_wild_results(story);
    bf_thin_sweeps(story);
    bf_gather_per(story);
    return story;
}

void bf_story_free(BfStory *story) {
    if (!story)
        return;
    g_clear_pointer(&story->history, bf_history_free);
    bf_subject_free(story->subject);
    g_free(story->feature.name);
    g_ptr_array_unref(story->candidates);
    g_ptr_array_unref(story->programs);
    g_ptr_array_unref(story->topics);
    g_ptr_array_unref(story->kinds);
    g_free(story->program_of);
    g_hash_table_unref(story->passed_over);
    g_ptr_array_unref(story->arrays);
    g_ptr_array_unref(story->memory);
    g_free(story);
}
