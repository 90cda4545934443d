/* The author's amendments to results: new titles, exact values, and values set aside. */
#include "shape/stages.h"

#include "base/error.h"
#include "base/text.h"
#include "model/matching.h"
#include "model/units.h"
#include "phrases/fill.h"

/* The results (BfResult *) that the glob names. None is an error, unless they were excluded or may
 * have been filtered out. */
static GPtrArray *find_results(const BfSelection *selection, const BfDataset *dataset,
                               const BfChoice *choice, const char *pattern, GError **error) {
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    gboolean excused = selection->tests->len || selection->runs->len || selection->where->len ||
                       selection->metrics->len;
    for (guint i = 0; i < dataset->excluded->len; i++)
        excused = excused || bf_result_answers_to(dataset->excluded->pdata[i], pattern);
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(dataset, i);
        if (bf_result_answers_to(result, pattern))
            g_ptr_array_add(found, result);
        if (titles->len == 0 || !g_str_equal(titles->pdata[titles->len - 1], result->title))
            g_ptr_array_add(titles, result->title);
    }
    if (found->len || excused)
        return g_steal_pointer(&found);
    bf_choice_fail(&(BfChoice){.pattern = (char *)pattern, .position = choice->position}, dataset,
                   "result", titles, error);
    return NULL;
}

typedef gboolean Amendment(const BfSelection *selection, const BfDataset *dataset,
                           const BfChoice *choice, BfResult *result, GError **error);

/* Its key stays, and with it every shortcode and address. */
static gboolean retitle(const BfSelection *selection G_GNUC_UNUSED,
                        const BfDataset *dataset G_GNUC_UNUSED, const BfChoice *choice,
                        BfResult *result, GError **error G_GNUC_UNUSED) {
    if (!result->former_title)
        result->former_title = g_strdup(result->title);
    bf_set_text(&result->title, choice->value);
    return TRUE;
}

static gboolean make_exact(const BfSelection *selection G_GNUC_UNUSED,
                           const BfDataset *dataset G_GNUC_UNUSED,
                           const BfChoice *choice G_GNUC_UNUSED, BfResult *result,
                           GError **error G_GNUC_UNUSED) {
    return result->exact = TRUE;
}

static void withdraw_cell(BfResult *result, const BfCell *cell, const char *run,
                          const char *reason) {
    BfDisplay display = bf_result_display(result);
    g_ptr_array_add(result->footnotes, bf_fill("data-value-aside", "run", run, "value",
                                               bf_display_value(&display, cell->value).text, "unit",
                                               display.unit, "reason", reason));
    bf_fields_add(result->withdrawn, run, reason);
    g_array_remove_index(result->cells, (guint)(cell - &g_array_index(result->cells, BfCell, 0)));
}

static gboolean withdraw(const BfSelection *selection, const BfDataset *dataset,
                         const BfChoice *choice, BfResult *result, GError **error) {
    g_autoptr(GArray) runs =
        bf_selection_find_runs(selection, dataset, choice, choice->value, error);
    for (guint i = 0; runs && i < runs->len; i++) {
        guint run = g_array_index(runs, guint, i);
        const BfCell *cell = bf_result_get_cell(result, run);
        if (cell && result->cells->len == 1)
            return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                           "no value of %s would be left; exclude the whole test instead",
                           result->title);
        if (cell)
            withdraw_cell(result, cell, bf_dataset_get_run(dataset, run)->name,
                          choice->reason ? choice->reason : "");
    }
    return runs != NULL;
}

static gboolean amend(const BfSelection *selection, const BfDataset *dataset,
                      const GPtrArray *choices, Amendment *amendment, GError **error) {
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        g_autoptr(GPtrArray) results =
            find_results(selection, dataset, choice, choice->pattern, error);
        if (!results)
            return FALSE;
        for (guint k = 0; k < results->len; k++)
            if (!amendment(selection, dataset, choice, results->pdata[k], error))
                return FALSE;
    }
    return TRUE;
}

gboolean bf_amend_results(BfDataset *dataset, const BfSelection *selection, GError **error) {
    if (!amend(selection, dataset, selection->test_renames, retitle, error) ||
        !amend(selection, dataset, selection->exact, make_exact, error) ||
        !amend(selection, dataset, selection->withdrawals, withdraw, error))
        return FALSE;
    /* The analysis assigns topics, but a glob that names nothing is a slip like any other. */
    for (guint i = 0; i < selection->topics->len; i++) {
        const BfChoice *choice = selection->topics->pdata[i];
        g_autoptr(GPtrArray) results =
            find_results(selection, dataset, choice, choice->value, error);
        if (!results)
            return FALSE;
    }
    return TRUE;
}
