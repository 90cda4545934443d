#include "story/plan.h"

#include "story/joining.h"

#define MAX_FINDINGS 5
#define MIN_FURTHER_WEIGHT 0.65

/* The program that a claim is about, if it is about one. */
static const BfWork *find_subject(const BfStory *story, const BfClaim *claim) {
    const BfFact *fact = g_array_index(claim->roles, BfRole, 0).fact;
    if ((fact->kind != BF_FACT_EACH && fact->kind != BF_FACT_MEAN && fact->kind != BF_FACT_PLACE) ||
        fact->story->derived)
        return NULL;
    const BfWork *program = story->program_of[bf_index_at(fact->results, 0)];
    return program == story->program_of[bf_index_at(fact->results, fact->results->len - 1)] &&
                   story->programs->len > MAX_FINDINGS && fact->results != story->basis
               ? program
               : NULL;
}

static int closing_last(gconstpointer a, gconstpointer b) {
    return (*(BfClaim *const *)a)->closes - (*(BfClaim *const *)b)->closes;
}

static void choose_findings(const BfStory *story, BfPlan *plan) {
    GArray *claims = bf_claims_new(story);
    for (BfFinder *const *find = story->shape->findings; *find; find++)
        (*find)(story, claims);
    bf_find_per(story, claims);
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    for (guint i = 0; i < claims->len; i++)
        g_array_append_val(ranked, ((BfRanked){i, bf_claim_at(claims, i)->weight}));
    bf_rank(ranked);
    g_autoptr(GHashTable) subjects = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ranked->len; i++) {
        BfClaim *claim = bf_claim_at(claims, bf_ranked_at(ranked, i).index);
        const BfWork *subject = find_subject(story, claim);
        gboolean repeats = subject && !g_hash_table_add(subjects, (gpointer)subject);
        if (plan->findings->len < MAX_FINDINGS) {
            if (!repeats || claim->closes)
                g_array_append_val(plan->findings, claim);
        } else if (!repeats && !claim->closes && claim->weight > MIN_FURTHER_WEIGHT) {
            /* The conclusion has its own word on what goes against the rest. */
            g_array_append_val(plan->further, claim);
        }
    }
    g_array_sort(plan->findings, closing_last);
    /* The headline counts such failures, and a heading names them. */
    if (plan->findings->len == 1 && bf_claim_get(plan->headline, "never"))
        g_array_set_size(plan->findings,
                         !g_str_equal(bf_claim_at(plan->findings, 0)->phrase, "finding-never-ran"));
    /* What is set aside must be told, but is not the news. */
    BfClaim *first = plan->findings->len > 1 ? bf_claim_at(plan->findings, 0) : NULL;
    if (first && g_str_equal(first->phrase, "finding-aside"))
        g_array_insert_val(g_array_remove_index(plan->findings, 0), 1, first);
}

static gboolean findings_quote(const BfPlan *plan, const BfFact *fact) {
    for (guint i = 0; i < plan->findings->len; i++) {
        const GArray *roles = bf_claim_at(plan->findings, i)->roles;
        for (guint r = 0; r < roles->len; r++) {
            const BfRole *role = &g_array_index(roles, BfRole, r);
            if (g_str_equal(role->name, "peak") &&
                bf_arrays_equal(role->fact->results, fact->results) &&
                bf_arrays_equal(role->fact->pairs, fact->pairs))
                return TRUE;
        }
    }
    return FALSE;
}

/* Where a finding is about the system that moves most, its section turns to the other end,
 * if all systems move. */
static void avoid_echoes(const BfStory *story, const BfPlan *plan, const GArray *sections) {
    for (guint i = 0; i < sections->len; i++) {
        const GArray *remarks = bf_section_at(sections, i)->remarks;
        BfClaim *first = remarks->len > 0 ? bf_claim_at(remarks, 0) : NULL;
        if (first && g_str_equal(first->phrase, "remark-systems") &&
            bf_claim_get(bf_section_at(sections, i)->heading, "main")->pairs->len ==
                story->lead->len &&
            findings_quote(plan, g_array_index(first->roles, BfRole, 0).fact))
            first->phrase = "remark-least";
    }
}

const BfPlan *bf_plan_new(const BfStory *story) {
    guint results = story->dataset->results->len;
    BfPlan *plan = bf_story_allocate(story, sizeof *plan);
    *plan = (BfPlan){.headline = story->shape->headline(story),
                     .standfirst = bf_claims_new(story),
                     .findings = bf_claims_new(story),
                     .further = bf_claims_new(story),
                     .caveats = bf_claims_new(story),
                     .conclusion = bf_claims_new(story),
                     .one_page = bf_fits_one_page(story),
                     .pages = bf_story_array(story, sizeof(BfPlannedPage)),
                     .page_of = bf_story_allocate(story, results * sizeof(int))};
    for (guint i = 0; i < results; i++)
        plan->page_of[i] = -1;
    story->shape->standfirst(story, plan->standfirst);
    if (story->aside->len > 0 && story->lead->len > 0)
        bf_claim_set(bf_claim_add(story, plan->standfirst, "standfirst-aside", 1), "aside",
                     bf_fact_new(story, BF_FACT_NAMES, story->aside, story->lead));
    plan->chart = story->shape->title ? story->shape->title(story) : NULL;
    GArray *work = bf_claims_new(story);
    if (story->field->len == 0)
        bf_find_work(story, work);
    plan->topics = work->len > 0 ? bf_claim_at(work, 0) : NULL;
    if (plan->topics)
        plan->topics->phrase = "title-topics";
    choose_findings(story, plan);
    bf_find_caveats(story, plan->caveats);
    if (story->shape->conclusion && story->basis->len > 1) {
        story->shape->conclusion(story, plan->conclusion);
        bf_find_cautions(story, plan->conclusion);
        plan->overall = bf_title_overall(story);
    }
    bf_plan_pages(story, plan);
    for (guint i = 0; i < plan->pages->len; i++) {
        const GArray *sections = g_array_index(plan->pages, BfPlannedPage, i).sections;
        avoid_echoes(story, plan, sections);
        bf_join_sections(story, sections);
        bf_drop_told_courses(story, sections, plan->findings);
    }
    return plan;
}
