#include "story/joining.h"

#include "story/courses.h"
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
        section->partial || section->remarks->len > 0 || !section->further)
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
            if (!next || !bf_arrays_equal(next->pairs, first->pairs) || !next->ups != !first->ups ||
                bf_section_at(sections, end)->program->topic != section->program->topic)
                break;
            g_array_append_vals(results, next->results->data, next->results->len);
            bf_section_at(sections, end)->follows = TRUE;
        }
        if (end == from + 1)
            continue;
        g_array_sort(results, bf_compare_indexes);
        const BfFact *all = bf_fact_each(story, results, first->pairs);
        section->heading = bf_claim_add(story, NULL, "heading-sweep", 1);
        bf_claim_set(section->heading, "all", all);
        bf_claim_set(section->heading, "main", all);
    }
}

static const BfCourse *course_of(const BfClaim *claim) {
    return claim && claim->roles->len > 0 ? g_array_index(claim->roles, BfRole, 0).fact->course
                                          : NULL;
}

/* Whether the section only tells a sweep's courses, and the other's remarks start with the same. */
static gboolean repeats_sweep(const BfStory *story, const BfSection *section,
                              const BfSection *other) {
    gboolean same = section->sweep && other->sweep && section->remarks->len > 0 &&
                    section->remarks->len <= other->remarks->len &&
                    g_str_equal(section->sweep->title, other->sweep->title) &&
                    !g_str_equal(section->sweep->description, other->sweep->description);
    for (guint i = 0; same && i < section->remarks->len; i++)
        same = bf_courses_agree(story, course_of(bf_claim_at(section->remarks, i)),
                                course_of(bf_claim_at(other->remarks, i)));
    return same;
}

/* A sweep that does just what the one before does is only named. */
static void join_sweeps(const BfStory *story, const GArray *sections) {
    BfSection *first = NULL;
    BfClaim *again = NULL;
    for (guint i = 0; i < sections->len; i++) {
        BfSection *section = bf_section_at(sections, i);
        if (section->follows)
            continue;
        if (!first || !repeats_sweep(story, section, first)) {
            first = section;
            again = NULL;
            continue;
        }
        if (!again) {
            again = bf_claim_add(story, NULL, "course-again", 1);
            g_array_append_val(first->remarks, again);
        }
        bf_claim_list(again, "each", g_array_index(section->heading->roles, BfRole, 0).fact);
        section->follows = TRUE;
        section->remarks = bf_claims_new(story);
    }
}

void bf_drop_told_courses(const BfStory *story, const GArray *sections, const GArray *findings) {
    GArray *told = g_array_append_vals(bf_claims_new(story), findings->data, findings->len);
    for (guint s = 0; s < sections->len; s++) {
        GArray *remarks = bf_section_at(sections, s)->remarks;
        BfClaim *second = remarks->len > 1 ? bf_claim_at(remarks, 1) : NULL;
        if (!second || !g_str_equal(second->phrase, "course-remark"))
            continue;
        guint i = 0;
        while (i < told->len &&
               !bf_courses_agree(story, course_of(second), course_of(bf_claim_at(told, i))))
            i++;
        if (i < told->len)
            g_array_remove_index(remarks, 1);
        else
            g_array_append_val(told, second);
    }
}

void bf_join_sections(const BfStory *story, const GArray *sections) {
    join_failures(story, sections);
    join_further_moves(story, sections);
    join_sweeps(story, sections);
}
