/* --where: globs on one dimension are alternatives, and every dimension named must match. */
#include "shape/view.h"

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const BfView *view;
    const GPtrArray *choices;
    BfDimension **dimensions; /* of each choice */
} Filter;

static gboolean accepts(const Filter *filter, const BfDimension *dimension, const char *level) {
    for (guint i = 0; level && i < filter->choices->len; i++)
        if (filter->dimensions[i] == dimension &&
            bf_glob_matches(((const BfChoice *)filter->choices->pdata[i])->value, level))
            return TRUE;
    return FALSE;
}

/* Of a run or of a result; the other is NULL. */
static gboolean passes(const Filter *filter, const BfRun *run, const BfResult *result) {
    for (guint i = 0; i < filter->choices->len; i++) {
        const BfDimension *dimension = filter->dimensions[i];
        if (g_ptr_array_find(filter->view->of_runs, dimension, NULL) != (run != NULL))
            continue;
        if (!accepts(filter, dimension,
                     run ? bf_view_run_level(filter->view, run, dimension)
                         : bf_view_result_level(filter->view, result, dimension)))
            return FALSE;
    }
    return TRUE;
}

static void filter_table(const Filter *filter, BfDataset *table) {
    for (guint i = 0; i < table->results->len; i++)
        if (!passes(filter, NULL, bf_dataset_get_result(table, i)))
            g_array_set_size(bf_dataset_get_result(table, i)->cells, 0);
    g_autoptr(GArray) kept = bf_index_array_new();
    for (guint run = 0; run < table->runs->len; run++)
        if (passes(filter, bf_dataset_get_run(table, run), NULL))
            g_array_append_val(kept, run);
    bf_dataset_reorder_runs(table, kept);
    bf_results_drop_empty(table->results);
}

static gboolean check_level(const BfChoice *choice, const BfDimension *dimension,
                            const BfDataset *table, GError **error) {
    for (guint i = 0; i < dimension->levels->len; i++)
        if (bf_glob_matches(choice->value, dimension->levels->pdata[i]))
            return TRUE;
    g_autofree char *suggestion = bf_suggest(choice->value, dimension->levels);
    return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, table),
                   "no level of \"%s\" matches \"%s\"%s", dimension->name, choice->value,
                   suggestion);
}

gboolean bf_apply_where(GPtrArray *files, const BfSelection *selection, GError **error) {
    const GPtrArray *choices = selection->where;
    if (choices->len == 0)
        return TRUE;
    g_autoptr(BfView) view = bf_view_new(files);
    g_autofree BfDimension **dimensions = g_new(BfDimension *, choices->len);
    const BfDataset *first = bf_file_table(files, 0);
    for (guint i = 0; i < choices->len; i++)
        if (!(dimensions[i] = bf_view_find(view, choices->pdata[i], first, error)) ||
            !check_level(choices->pdata[i], dimensions[i], first, error))
            return FALSE;
    guint left = 0;
    for (guint i = 0; i < files->len; i++) {
        filter_table(&(Filter){view, choices, dimensions}, bf_file_table(files, i));
        left += bf_file_table(files, i)->results->len;
    }
    return left > 0 || bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choices->pdata[0], first),
                               "no measurement meets all the conditions of \"where\" at once");
}
