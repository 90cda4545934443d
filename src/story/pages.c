/* Each program's section, and the pages that hold them. */
#include "story/plan.h"

#include "analysis/frames.h"
#include "story/courses.h"

#define MAX_RESULTS_OF_ONE_PAGE 10
/* A page's length is counted in figures, of which one holds this many results. */
#define RESULTS_OF_FIGURE 4
#define FIGURES_OF_SWEEP 2
#define MAX_PAGE_FIGURES 8
/* A topic needs this much for a page of its own, counting its programs and their results. */
#define MIN_TOPIC_LENGTH 4
#define MAX_PAGE_ROWS 120

/* A change from or to zero has no ratio, so no claim covers it: its chart must show. */
static gboolean hides_news(const BfStory *story, const BfSection *section) {
    for (guint i = 0; i < section->results->len; i++) {
        guint result = bf_index_at(section->results, i);
        gboolean compared = bf_indexes_have(section->compared, result);
        BfRoleKind role = story->analysis->results[result].kind;
        if ((role != BF_ROLE_COUNTED && role != BF_ROLE_DUPLICATE && role != BF_ROLE_SERIES) ||
            bf_has_frame_rates(bf_dataset_get_result(story->dataset, result)))
            return TRUE;
        for (guint c = 0; role == BF_ROLE_COUNTED && c < story->analysis->comparisons->len; c++) {
            const BfChange *change = &bf_subject_get_comparison(story->subject, c)->changes[result];
            if (change->plain ? change->before != change->after
                              : !compared && change->known &&
                                    bf_trend_moves(bf_trend_of_change(story->subject, change)))
                return TRUE;
        }
    }
    return FALSE;
}

static BfSection *section_new(const BfStory *story, const BfWork *program, const GArray *results) {
    BfSection *section = bf_story_allocate(story, sizeof *section);
    *section = (BfSection){.program = program,
                           .results = results,
                           .compared = bf_story_list(story),
                           .remarks = bf_claims_new(story)};
    BfKind kind = program->results->len == 0
                      ? BF_KIND_UNSTATED
                      : bf_result_get_kind(bf_dataset_get_result(story->dataset,
                                                                 bf_index_at(program->results, 0)));
    for (guint i = 0; i < results->len; i++) {
        guint result = bf_index_at(results, i);
        if (story->analysis->results[result].kind == BF_ROLE_COUNTED &&
            bf_result_get_kind(bf_dataset_get_result(story->dataset, result)) == kind)
            bf_indexes_add(section->compared, result);
    }
    (program->aside ? bf_describe_aside : story->shape->describe)(story, section);
    bf_describe_failures(story, section);
    section->quiet = section->quiet && section->remarks->len == 0 && !hides_news(story, section);
    return section;
}

static void add_sections(const BfStory *story, guint program, GArray *sections) {
    const GArray *all = ((BfProgram *)story->subject->programs->pdata[program])->results;
    GArray *results = bf_story_list(story);
    for (guint i = 0; i < all->len; i++) {
        if (!bf_sweep_has_section(story, story->analysis->sweep_of[bf_index_at(all, i)]) &&
            !bf_find_per_of(story, bf_index_at(all, i)))
            bf_indexes_add(results, bf_index_at(all, i));
    }
    const GArray *parts = bf_divide_results(story, results);
    for (guint i = 0; i < parts->len; i++) {
        BfSection *section =
            section_new(story, story->programs->pdata[program], g_array_index(parts, GArray *, i));
        section->partial = parts->len > 1;
        g_array_append_val(sections, section);
    }
}

static guint count_figures(const BfSection *section) {
    return section->sweep ? FIGURES_OF_SWEEP : (section->results->len - 1) / RESULTS_OF_FIGURE + 1;
}

static BfPlannedPage *add_page(const BfStory *story, BfPlan *plan) {
    BfPlannedPage page = {bf_story_array(story, sizeof(BfSection *)), bf_story_list(story), NULL,
                          FALSE, FALSE};
    g_array_append_val(plan->pages, page);
    return &g_array_index(plan->pages, BfPlannedPage, plan->pages->len - 1);
}

/* Adds as many pages of about equal length as the sections need. */
static void add_pages(const BfStory *story, BfPlan *plan, const GArray *sections, gboolean quiet,
                      guint most) {
    guint total = 0;
    for (guint i = 0; i < sections->len; i++)
        total += quiet ? bf_section_at(sections, i)->results->len
                       : count_figures(bf_section_at(sections, i));
    guint count = plan->one_page || total == 0 ? 1 : (total - 1) / most + 1;
    BfPlannedPage *page = NULL;
    for (guint i = 0, length = 0; i < sections->len; i++) {
        BfSection *section = bf_section_at(sections, i);
        if (!page || ((guint64)length * count >= total && !section->follows)) {
            page = add_page(story, plan);
            page->partial = count > 1;
            length = 0;
        }
        length += quiet ? section->results->len : count_figures(section);
        g_array_append_val(page->sections, section);
        if (!quiet && !bf_indexes_have(page->topics, section->program->topic))
            bf_indexes_add(page->topics, section->program->topic);
        for (guint r = 0; r < section->results->len; r++)
            plan->page_of[bf_index_at(section->results, r)] = (int)plan->pages->len - 1;
    }
}

/* The weightiest first, but the stretches of one program in their own order. */
static GArray *order_sections(const BfStory *story, const GArray *sections) {
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < sections->len; i++) {
        BfSection *section = bf_section_at(sections, i);
        if (!g_hash_table_contains(firsts, section->program))
            g_hash_table_insert(firsts, (gpointer)section->program, section);
        const BfSection *first = g_hash_table_lookup(firsts, section->program);
        g_array_append_val(ranked, ((BfRanked){i, first->weight}));
    }
    bf_rank(ranked);
    GArray *ordered = bf_story_array(story, sizeof(BfSection *));
    for (guint i = 0; i < ranked->len; i++)
        g_array_append_vals(
            ordered, &g_array_index(sections, BfSection *, bf_ranked_at(ranked, i).index), 1);
    return ordered;
}

/* The author's topics come first, in their order. Another with enough to show gets its own pages,
 * the liveliest first, and the rest share. */
static void add_topic_pages(const BfStory *story, BfPlan *plan, const GArray *sections) {
    GPtrArray *topics = story->analysis->topics;
    g_autofree GArray **of_topic = g_new0(GArray *, topics->len);
    g_autofree guint *lengths = g_new0(guint, topics->len);
    GArray *order = bf_story_list(story);
    for (guint i = 0; i < sections->len; i++) {
        BfSection *section = bf_section_at(sections, i);
        guint topic = section->program->topic;
        if (!of_topic[topic]) {
            of_topic[topic] = bf_story_array(story, sizeof(BfSection *));
            bf_indexes_add(order, topic);
        }
        g_array_append_val(of_topic[topic], section);
        lengths[topic] += section->slight ? 0 : 1 + section->results->len;
    }
    for (guint topic = 0; topic < topics->len; topic++) {
        if (((BfTopicResults *)topics->pdata[topic])->own && of_topic[topic])
            add_pages(story, plan, of_topic[topic], FALSE, MAX_PAGE_FIGURES);
    }
    GArray *rest = bf_story_array(story, sizeof(BfSection *));
    for (guint i = 0; i < order->len; i++) {
        guint topic = bf_index_at(order, i);
        const BfTopicResults *named = topics->pdata[topic];
        if (named->own)
            continue;
        if (lengths[topic] >= MIN_TOPIC_LENGTH && !g_str_equal(named->id, "other"))
            add_pages(story, plan, of_topic[topic], FALSE, MAX_PAGE_FIGURES);
        else
            g_array_append_vals(rest, of_topic[topic]->data, of_topic[topic]->len);
    }
    add_pages(story, plan, rest, FALSE, MAX_PAGE_FIGURES);
}

static int by_topic(gconstpointer a, gconstpointer b) {
    return (int)(*(BfSection *const *)a)->program->topic -
           (int)(*(BfSection *const *)b)->program->topic;
}

gboolean bf_fits_one_page(const BfStory *story) {
    guint length = story->dataset->results->len;
    for (guint i = 0; i < story->analysis->sweeps->len; i++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[i];
        if (bf_sweep_has_section(story, sweep))
            length = length - sweep->results->len + FIGURES_OF_SWEEP;
    }
    return length <= MAX_RESULTS_OF_ONE_PAGE;
}

/* The sections of sweeps come first, but for the one that opens the article. */
static GArray *plan_sweeps(const BfStory *story, BfPlan *plan) {
    GArray *sections = bf_story_array(story, sizeof(BfSection *));
    const BfSweep *lead = bf_lead_sweep(story);
    for (guint i = 0; i < story->analysis->sweeps->len; i++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[i];
        if (!bf_sweep_has_section(story, sweep))
            continue;
        BfSection *section = bf_sweep_section_new(story, sweep);
        const BfSweep *before =
            sections->len > 0 ? bf_section_at(sections, sections->len - 1)->sweep : NULL;
        section->follows = before && bf_sweep_is_duplicate(story->analysis, sweep) &&
                           g_str_equal(before->title, sweep->title) &&
                           g_str_equal(before->description, sweep->description);
        if (sweep == lead)
            plan->opening = section;
        else
            g_array_append_val(sections, section);
    }
    return sections;
}

/* Says of each page from `first` on how little its results move. */
static void bound_pages(const BfStory *story, BfPlan *plan, guint first, gboolean further) {
    for (guint p = first; p < plan->pages->len; p++) {
        BfPlannedPage *page = &g_array_index(plan->pages, BfPlannedPage, p);
        GArray *results = bf_story_list(story);
        for (guint i = 0; i < page->sections->len; i++) {
            const GArray *compared = bf_section_at(page->sections, i)->compared;
            g_array_append_vals(results, compared->data, compared->len);
        }
        page->further = further;
        page->remark = (further ? bf_describe_further : bf_describe_quiet)(story, results);
    }
}

void bf_plan_pages(const BfStory *story, BfPlan *plan) {
    GArray *sweeps = plan_sweeps(story, plan);
    if (!plan->one_page)
        add_pages(story, plan, sweeps, FALSE, MAX_PAGE_FIGURES);
    GArray *sections = bf_story_array(story, sizeof(BfSection *));
    for (guint i = 0; i < story->programs->len; i++)
        add_sections(story, i, sections);
    if (story->dataset->runs->len == 1 && !plan->one_page) {
        plan->opening = plan->opening ? plan->opening : bf_profile_opening(story);
        g_array_sort(sections, by_topic);
        add_pages(story, plan, sections, TRUE, MAX_PAGE_ROWS);
        return;
    }
    GArray *lively = bf_story_array(story, sizeof(BfSection *));
    GArray *further = bf_story_array(story, sizeof(BfSection *));
    GArray *quiet = bf_story_array(story, sizeof(BfSection *));
    for (guint i = 0; i < sections->len; i++) {
        BfSection *section = bf_section_at(sections, i);
        g_array_append_val(plan->one_page     ? lively
                           : section->quiet   ? quiet
                           : section->further ? further
                                              : lively,
                           section);
    }
    if (plan->one_page)
        add_pages(story, plan,
                  g_array_prepend_vals(order_sections(story, lively), sweeps->data, sweeps->len),
                  FALSE, MAX_PAGE_FIGURES);
    else
        add_topic_pages(story, plan, order_sections(story, lively));
    guint first = plan->pages->len;
    g_array_sort(further, by_topic);
    add_pages(story, plan, further, FALSE, 2 * MAX_PAGE_FIGURES);
    bound_pages(story, plan, first, TRUE);
    first = plan->pages->len;
    add_pages(story, plan, quiet, TRUE, MAX_PAGE_ROWS);
    bound_pages(story, plan, first, FALSE);
}
