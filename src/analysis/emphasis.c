/* What the author says of particular runs: the subject, their colours and their order. */
#include "analysis/steps.h"
#include "base/text.h"

/* By its whole name, its group or its variant. */
static gboolean answers_to(const BfAnalysis *analysis, guint run, const char *pattern) {
    const BfGroup *group = analysis->groups->pdata[analysis->runs[run].group];
    return bf_glob_matches(pattern, bf_dataset_get_run(analysis->dataset, run)->name) ||
           bf_glob_matches(pattern, bf_analysis_get_variant(analysis, run)) ||
           (*group->name && bf_glob_matches(pattern, group->name));
}

/* The runs (guint) of this name, from before or after renaming; NULL if that is a mistake. */
static GArray *find_runs(const BfAnalysis *analysis, const BfSelection *selection,
                         const BfChoice *choice, GError **error) {
    g_autoptr(GArray) runs = bf_index_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const char *renamed = bf_selection_rename(selection, choice->pattern);
    for (guint run = 0; run < analysis->dataset->runs->len; run++) {
        g_ptr_array_add(names, bf_dataset_get_run(analysis->dataset, run)->name);
        if (answers_to(analysis, run, choice->pattern) || answers_to(analysis, run, renamed))
            g_array_append_val(runs, run);
    }
    /* With runs filtered out, a setting for one of them is no mistake. */
    if (runs->len == 0 && selection->runs->len == 0 && selection->where->len == 0) {
        bf_choice_fail(choice, analysis->dataset, "run", names, error);
        return NULL;
    }
    return g_steal_pointer(&runs);
}

static void offer_colour(BfRunRole *role, const char *colour) {
    if (!*role->colour)
        g_strlcpy(role->colour, colour, sizeof role->colour);
}

gboolean bf_emphasise_runs(BfAnalysis *analysis, const BfSelection *selection, GError **error) {
    const GPtrArray *const lists[] = {selection->subjects, selection->colours, selection->sequence};
    for (gsize l = 0; l < G_N_ELEMENTS(lists); l++) {
        for (guint i = 0; i < lists[l]->len; i++) {
            const BfChoice *choice = lists[l]->pdata[i];
            g_autoptr(GArray) runs = find_runs(analysis, selection, choice, error);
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

guint bf_find_place(const BfSelection *selection, const char *name) {
    for (guint i = 0; i < selection->sequence->len; i++) {
        const char *pattern = ((const BfChoice *)selection->sequence->pdata[i])->pattern;
        const char *renamed = bf_selection_rename(selection, pattern);
        if (bf_glob_matches(pattern, name) || bf_glob_matches(renamed, name))
            return i;
    }
    return G_MAXUINT;
}

void bf_analysis_add_colours(BfAnalysis *analysis, const GPtrArray *colours) {
    for (guint i = 0; i < colours->len; i++) {
        const BfChoice *choice = colours->pdata[i];
        for (guint run = 0; run < analysis->dataset->runs->len; run++)
            if (answers_to(analysis, run, choice->pattern))
                offer_colour(&analysis->runs[run], choice->value);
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
