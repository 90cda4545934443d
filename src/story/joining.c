#include "story/joining.h"

#include "story/plan.h"

#define MAX_JOINED_PROGRAMS 3 /* a heading names no more */

/* What a section is about, if it only tells of a failure. */
static const BfFact *find_failure(const BfSection *section) {
    return section->heading && g_str_equal(section->heading->phrase, "heading-failed") &&
                   section->remarks->len == 0
               ? g_array_index(section->heading->roles, BfRole, 0).fact
               : NULL;
}

static void join_failures(const BfStory *story, const GArray *sections) {
    for (guint from = 0, end = 1; from < sections->len; from = end++) {
        const BfFact *first = find_failure(bf_section_at(sections, from));
        if (!first)
            continue;
        GArray *results =
            g_array_append_vals(bf_story_list(story), first->results->data, first->results->len);
        for (; end < sections->len; end++) {
            const BfFact *next = find_failure(bf_section_at(sections, end));
            if (!next || !bf_arrays_equal(next->pairs, first->pairs))
                break;
            g_array_append_vals(results, next->results->data, next->results->len);
            bf_section_at(sections, end)->follows = TRUE;
        }
        if (end == from + 1)
            continue;
        BfClaim *heading = bf_claim_add(story, NULL, "heading-failures", 1);
        bf_claim_set(heading, "all", bf_fact_new(story, BF_FACT_FAILED, results, first->pairs));
        bf_section_at(sections, from)->heading = heading;
    }
}

/* What a section is about, if it only tells that a whole program moves with a further variant. */
static const BfFact *find_further_move(const BfSection *section) {
    if (!section->heading || !g_str_equal(section->heading->phrase, "heading-sweep") ||
        section->partial || section->remarks->len != 1 ||
        !g_str_equal(bf_claim_at(section->remarks, 0)->phrase, "remark-lead"))
        return NULL;
    const BfFact *all = g_array_index(section->heading->roles, BfRole, 0).fact;
    return MAX(all->ups, all->downs) == all->ratios.count ? all : NULL;
}

static void join_further_moves(const BfStory *story, const GArray *sections) {
    for (guint from = 0, end = 1; from < sections->len; from = end++) {
        BfSection *section = bf_section_at(sections, from);
        const BfFact *first = find_further_move(section);
        if (!first)
            continue;
        GArray *results =
            g_array_append_vals(bf_story_list(story), first->results->data, first->results->len);
        for (; end < MIN(sections->len, from + MAX_JOINED_PROGRAMS); end++) {
            const BfFact *next = find_further_move(bf_section_at(sections, end));
            if (!next || !bf_arrays_equal(next->pairs, first->pairs) || !next->ups != !first->ups)
                break;
            g_array_append_vals(results, next->results->data, next->results->len);
            bf_section_at(sections, end)->follows = TRUE;
            bf_section_at(sections, end)->remarks = bf_claims_new(story);
        }
        if (end == from + 1)
            continue;
        g_array_sort(results, bf_compare_indexes);
        const BfFact *all = bf_fact_each(story, results, first->pairs);
        section->heading = bf_claim_add(story, NULL, "heading-sweep", 1);
        bf_claim_set(section->heading, "all", all);
        bf_claim_set(section->heading, "main", all);
        section->remarks = bf_claims_new(story);
        bf_claim_set(bf_claim_add(story, section->remarks, "remark-lead", 1), "all",
                     bf_fact_each(story, results, story->lead));
    }
}

void bf_join_sections(const BfStory *story, const GArray *sections) {
    join_failures(story, sections);
    join_further_moves(story, sections);
}
