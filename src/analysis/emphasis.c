/* What the author says of particular runs: which is the subject, and their colours. */
#include "analysis/stages.h"
#include "base/text.h"
#include "model/matching.h"

static void offer_colour(BfRunRole *role, const char *colour) {
    if (!*role->colour)
        g_strlcpy(role->colour, colour, sizeof role->colour);
}

gboolean bf_emphasise_runs(BfAnalysis *analysis, const BfSelection *selection, GError **error) {
    const GPtrArray *const lists[] = {selection->subjects, selection->colours, selection->sequence};
    for (gsize l = 0; l < G_N_ELEMENTS(lists); l++) {
        for (guint i = 0; i < lists[l]->len; i++) {
            const BfChoice *choice = lists[l]->pdata[i];
            g_autoptr(GArray) runs = bf_selection_find_runs(selection, analysis->dataset, choice,
                                                            choice->pattern, error);
            if (!runs)
                return FALSE;
            for (guint r = 0; r < runs->len; r++) {
                BfRunRole *role = &analysis->runs[g_array_index(runs, guint, r)];
                role->subject |= lists[l] == selection->subjects;
                if (lists[l] == selection->colours)
                    offer_colour(role, choice->value);
            }
        }
    }
    if (selection->site_colours)
        bf_analysis_add_colours(analysis, selection->site_colours);
    return TRUE;
}

void bf_analysis_add_colours(BfAnalysis *analysis, const GPtrArray *colours) {
    for (guint i = 0; i < colours->len; i++) {
        const BfChoice *choice = colours->pdata[i];
        for (guint run = 0; run < analysis->dataset->runs->len; run++) {
            /* An article may have named the group after its processor. */
            const BfGroup *group = analysis->groups->pdata[analysis->runs[run].group];
            if (bf_run_answers_to(bf_dataset_get_run(analysis->dataset, run), choice->pattern) ||
                (*group->name && bf_glob_matches(choice->pattern, group->name)))
                offer_colour(&analysis->runs[run], choice->value);
        }
    }
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++)
        if (analysis->derived[divisor])
            bf_analysis_add_colours(analysis->derived[divisor]->analysis, colours);
}

gboolean bf_analysis_has_subject(const BfAnalysis *analysis) {
    for (guint run = 0; run < analysis->dataset->runs->len; run++)
        if (analysis->runs[run].subject)
            return TRUE;
    return FALSE;
}
