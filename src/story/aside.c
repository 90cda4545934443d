/* The few programs whose results would decide the answer, and cannot be believed as they stand. */
#include "story/shape.h"

#include "analysis/outliers.h"

/* Exceptions are few: at most one program in this many. */
#define PROGRAMS_FOR_EACH 5
#define MAX_ASIDE 3

/* An author who accepts a finding about one of a program's results vouches for the program. */
static gboolean is_vouched_for(const BfStory *story, const BfDiagnostics *findings, guint result) {
    for (guint i = 0; findings && i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        int about = finding->accepted && finding->key
                        ? bf_analysis_find_result(story->analysis, finding->key)
                        : -1;
        if (about >= 0 && story->program_of[about] == story->program_of[result] &&
            (g_str_equal(finding->rule, "implausible-ratio") ||
             g_str_equal(finding->rule, "dominant-test")))
            return TRUE;
    }
    return FALSE;
}

void bf_set_aside(BfStory *story, const BfDiagnostics *findings) {
    guint count = story->dataset->results->len;
    story->aside = bf_story_list(story);
    g_autofree gboolean *doubted = bf_find_doubted_results(story->analysis);
    g_autoptr(GHashTable) programs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
        doubted[i] = doubted[i] && !is_vouched_for(story, findings, i);
        if (doubted[i])
            g_hash_table_add(programs, story->program_of[i]);
    }
    if (g_hash_table_size(programs) > MIN(story->programs->len / PROGRAMS_FOR_EACH, MAX_ASIDE))
        return;
    for (guint i = 0; i < count; i++) {
        if (!g_hash_table_contains(programs, story->program_of[i]))
            continue;
        story->program_of[i]->aside = TRUE;
        if (bf_analysis_is_headline(story->analysis, i))
            bf_indexes_add(story->aside, i);
    }
}
