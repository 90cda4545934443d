/* The author's amendments to results: exact ones, values set aside, and new titles. */
#include "analysis/steps.h"
#include "base/text.h"

static gboolean run_matches(const BfRun *run, const char *pattern) {
    gboolean matches = bf_glob_matches(pattern, run->name) ||
                       bf_glob_matches(pattern, run->variant) ||
                       (*run->group && bf_glob_matches(pattern, run->group));
    for (GStrv side = run->sides; side && *side; side++)
        matches = matches || bf_glob_matches(pattern, *side);
    return matches;
}

GArray *bf_selection_find_runs(const BfSelection *selection, const BfDataset *dataset,
                               const BfChoice *choice, GError **error) {
    g_autoptr(GArray) found = bf_index_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        if (run_matches(run, choice->pattern))
            g_array_append_val(found, i);
        g_ptr_array_add(names, run->name);
    }
    if (found->len || selection->runs->len || selection->where->len)
        return g_steal_pointer(&found);
    bf_choice_fail(choice, dataset, "run", names, error);
    return NULL;
}
