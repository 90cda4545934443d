#include "model/matching.h"

#include "base/text.h"

gboolean bf_result_answers_to(const BfResult *result, const char *pattern) {
    BfResult former = *result;
    former.title = result->former_title;
    return bf_result_matches(result, pattern) ||
           (*result->unit && bf_glob_matches(pattern, result->unit)) ||
           (former.title && bf_result_matches(&former, pattern));
}

gboolean bf_run_answers_to(const BfRun *run, const char *pattern) {
    const char *names[] = {run->name, run->former_name, run->group, run->variant};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && *names[i] && bf_glob_matches(pattern, names[i]))
            return TRUE;
    return FALSE;
}

GArray *bf_selection_find_runs(const BfSelection *selection, const BfDataset *dataset,
                               const BfChoice *choice, const char *pattern, GError **error) {
    g_autoptr(GArray) found = bf_index_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        if (bf_run_answers_to(run, pattern) ||
            bf_run_answers_to(run, bf_selection_rename(selection, pattern)))
            g_array_append_val(found, i);
        g_ptr_array_add(names, run->name);
    }
    if (found->len || selection->runs->len || selection->where->len)
        return g_steal_pointer(&found);
    bf_choice_fail(&(BfChoice){.pattern = (char *)pattern, .position = choice->position}, dataset,
                   "run", names, error);
    return NULL;
}
