/* Which metrics are used, and the direction and kind of each. */
#include "shape/stages.h"

#include "base/error.h"
#include "base/text.h"
#include "model/units.h"

#define MAX_NAMED_UNITS 4

static gboolean has_value(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++)
        if (g_array_index(result->cells, BfCell, i).kind == BF_CELL_VALUE)
            return TRUE;
    return FALSE;
}

static void ask_for_direction(BfDiagnostics *diagnostics, const GPtrArray *undirected) {
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < undirected->len && units->len <= MAX_NAMED_UNITS; i++) {
        const BfResult *result = undirected->pdata[i];
        g_autofree char *unit =
            *result->unit ? g_strdup_printf("\"%s\"", result->unit) : g_strdup("no unit");
        if (!g_ptr_array_find_with_equal_func(units, unit, g_str_equal, NULL))
            g_ptr_array_add(units, g_strdup(units->len < MAX_NAMED_UNITS ? unit : "others"));
    }
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, units, "and");
    const BfResult *first = undirected->pdata[0];
    g_autofree char *subject = undirected->len == 1
                                   ? bf_result_label(first)
                                   : g_strdup_printf("%u results", undirected->len);
    BfDiagnostic *warning =
        bf_diagnose(diagnostics, BF_LEVEL_WARNING, "no-direction", first->position,
                    "nothing says whether more or less is better for %s (%s), so there is no "
                    "verdict",
                    subject, list->str);
    warning->hint = g_strdup("pass --direction higher or --direction lower, or --direction "
                             "'GLOB=lower' for some metrics");
    warning->key = undirected->len == 1 ? g_strdup(first->key) : NULL;
}

static gboolean matches(const BfChoice *choice, const BfResult *result) {
    return bf_glob_matches(choice->pattern, result->metric) ||
           bf_glob_matches(choice->pattern, result->unit) ||
           bf_glob_matches(choice->pattern, result->title);
}

/* The last of the choices that matches, or NULL. Only some have a value, and `valued` says which
 * count. */
static const BfChoice *find_choice(const GPtrArray *choices, const BfResult *result,
                                   gboolean valued) {
    for (guint i = choices->len; i-- > 0;) {
        const BfChoice *choice = choices->pdata[i];
        if ((choice->value != NULL) == valued && matches(choice, result))
            return choice;
    }
    return NULL;
}

static gboolean check_choices(const GPtrArray *choices, gboolean valued, const GPtrArray *results,
                              const BfDataset *table, GError **error) {
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        gboolean used = (choice->value != NULL) != valued;
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (guint k = 0; !used && k < results->len; k++) {
            const BfResult *result = results->pdata[k];
            used = matches(choice, result);
            g_ptr_array_add(names, *result->metric ? result->metric : result->title);
        }
        if (!used)
            return bf_choice_fail(choice, table, "metric", names, error);
    }
    return TRUE;
}

static void settle(BfResult *result, const BfSelection *selection) {
    const BfChoice *direction = find_choice(selection->directions, result, TRUE);
    const BfChoice *kind = find_choice(selection->kinds, result, TRUE);
    bf_result_infer_metric(result);
    if (direction && result->kind != BF_RESULT_OUTCOMES)
        result->direction = bf_direction_named(direction->value);
    else if (result->direction == BF_DIRECTION_NONE && result->kind == BF_RESULT_BARS)
        result->direction = bf_selection_get_direction(selection);
    if (kind)
        result->metric_kind = bf_kind_named(kind->value);
    result->metric_kind = bf_result_get_kind(result);
}

gboolean bf_settle_metrics(GPtrArray *files, const BfSelection *selection,
                           BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(GPtrArray) results = bf_files_list_results(files);
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = results->pdata[i];
        if (!*result->metric)
            bf_set_text(&result->metric, result->unit);
    }
    const BfDataset *first = bf_file_table(files, 0);
    if (!check_choices(selection->metrics, FALSE, results, first, error) ||
        !check_choices(selection->directions, TRUE, results, first, error) ||
        !check_choices(selection->kinds, TRUE, results, first, error))
        return FALSE;

    g_autoptr(GPtrArray) undirected = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++) {
        BfDataset *table = bf_file_table(files, i);
        for (guint k = 0; k < table->results->len; k++) {
            BfResult *result = bf_dataset_get_result(table, k);
            settle(result, selection);
            if (selection->metrics->len ? !find_choice(selection->metrics, result, FALSE)
                                        : result->optional)
                g_ptr_array_add(table->unused, g_steal_pointer(&table->results->pdata[k]));
            else if (result->direction == BF_DIRECTION_NONE && result->kind == BF_RESULT_BARS &&
                     !result->exclusion && has_value(result) &&
                     !find_choice(selection->directions, result, TRUE))
                g_ptr_array_add(undirected, result);
        }
        bf_results_close_up(table->results);
    }
    guint used = 0;
    for (guint i = 0; i < files->len; i++)
        used += bf_file_table(files, i)->results->len;
    if (used == 0 && results->len > 0)
        return bf_fail(
            error, BF_ERROR_NOT_RESULTS, first->position,
            "there are only metrics that must be asked for, such as \"%s\"; pass --metric",
            ((const BfResult *)results->pdata[0])->metric);
    if (undirected->len)
        ask_for_direction(diagnostics, undirected);
    return TRUE;
}
