/* The few programs whose results would decide the answer, and cannot be believed as they stand. */
#include "story/shape.h"

#include "analysis/outliers.h"

#include <math.h>

/* Exceptions are few: at most one program in this many. */
#define PROGRAMS_FOR_EACH 5
#define MAX_ASIDE 3
#define STRAY_RATIO 2.0
#define MIN_WITNESSES 2
#define MAX_SYSTEMS 32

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

/* A twofold change with no samples behind it, of which no other system shows even half. */
static gboolean is_stray(const BfStory *story, guint result, const GArray *pairs, guint which) {
    BfMove move = bf_move(story, result, bf_pair_at(pairs, which));
    if (!move.known || move.tested || fabs(log(move.ratio)) < log(STRAY_RATIO) ||
        pairs->len > MAX_SYSTEMS)
        return FALSE;
    guint witnesses = 0;
    for (guint i = 0; i < pairs->len; i++) {
        BfMove other = bf_move(story, result, bf_pair_at(pairs, i));
        if (i == which || !other.known)
            continue;
        if (log(other.ratio) / log(move.ratio) > 0.5)
            return FALSE;
        witnesses++;
    }
    return witnesses >= MIN_WITNESSES;
}

static gboolean is_doubted(const BfStory *story, const BfInfluence *influence, guint result,
                           const GArray *pairs, guint which) {
    const BfAnalysis *analysis = story->analysis;
    const BfComparison *comparison =
        analysis->comparisons->pdata[analysis->runs[bf_pair_at(pairs, which).run].comparison];
    gboolean carries = fabs(log(influence->without)) < fabs(log(comparison->geomean.ratio)) / 2;
    return bf_change_is_in_doubt(&comparison->changes[result]) ||
           (carries && is_stray(story, result, pairs, which));
}

static void find_doubted(BfStory *story, const BfDiagnostics *findings, const GArray *pairs,
                         guint which, gboolean *doubted) {
    const BfAnalysis *analysis = story->analysis;
    g_autoptr(GArray) influences = bf_comparison_find_influences(
        analysis,
        analysis->comparisons->pdata[analysis->runs[bf_pair_at(pairs, which).run].comparison]);
    for (guint p = 0; p < influences->len; p++) {
        const BfInfluence *influence = &g_array_index(influences, BfInfluence, p);
        for (guint i = 0; influence->dominant && i < influence->results->len; i++) {
            guint result = bf_index_at(influence->results, i);
            doubted[result] |= is_doubted(story, influence, result, pairs, which) &&
                               !is_vouched_for(story, findings, result);
        }
    }
}

void bf_set_aside(BfStory *story, const BfDiagnostics *findings) {
    guint count = story->dataset->results->len;
    story->aside = bf_story_list(story);
    story->doubted = bf_story_list(story);
    g_autofree gboolean *doubted = g_new0(gboolean, count);
    for (guint c = 0; c < story->candidates->len; c++) {
        const GArray *pairs = story->candidates->pdata[c];
        for (guint i = 0; i < pairs->len; i++)
            find_doubted(story, findings, pairs, i, doubted);
    }
    g_autoptr(GHashTable) programs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++) {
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
        if (doubted[i])
            bf_indexes_add(story->doubted, i);
    }
}
