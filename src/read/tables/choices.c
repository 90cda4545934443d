/* What the user says about a table's columns; declared in roles.h. */
#include "read/tables/roles.h"

#include "base/text.h"

#include <string.h>

static const struct {
    const char *name;
    BfColumnRole role;
} roles[] = {{"test", BF_COLUMN_TITLE},    {"dimension", BF_COLUMN_LABEL}, {"run", BF_COLUMN_RUN},
             {"repeat", BF_COLUMN_REPEAT}, {"metric", BF_COLUMN_METRIC},   {"unit", BF_COLUMN_UNIT},
             {"se", BF_COLUMN_SE},         {"sd", BF_COLUMN_SD},           {"n", BF_COLUMN_COUNT},
             {"ignored", BF_COLUMN_UNUSED}};

/* The whole header wins over one without its unit, and the exact spelling over another case. */
static BfCsvColumn *find_column(const BfCsvLayout *layout, const char *name) {
    BfCsvColumn *best = NULL;
    int best_fit = 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        BfCsvColumn *column = bf_csv_layout_get_column(layout, i);
        int fit = g_str_equal(column->header, name) +
                  2 * (g_ascii_strcasecmp(column->header, name) == 0) +
                  (g_ascii_strcasecmp(column->name, name) == 0);
        if (fit > best_fit) {
            best = column;
            best_fit = fit;
        }
    }
    return best;
}

static void choose(BfCsvColumn *column, BfColumnRole role) {
    BfColumnRole word = column->role;
    gboolean has_side = word == BF_COLUMN_RUN || word == BF_COLUMN_OPTION ||
                        word == BF_COLUMN_DESCRIPTION || word == BF_COLUMN_DATE;
    column->chosen = TRUE;
    if (role == BF_COLUMN_LABEL && !has_side && column->numbers > column->texts)
        role = BF_COLUMN_OPTION;
    if (!(role == BF_COLUMN_LABEL && has_side) &&
        !(role == BF_COLUMN_METRIC && word == BF_COLUMN_VALUE))
        column->role = role;
    if (column->role != word)
        bf_set_text(&column->owner, "");
    /* A header such as "s" was no unit, then. */
    if (column->role != word && g_str_equal(column->name, column->unit))
        bf_set_text(&column->unit, "");
}

static gboolean obey_column(BfCsvLayout *layout, const BfChoice *choice, const BfDataset *dataset,
                            GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    BfCsvColumn *column = find_column(layout, choice->pattern);
    if (!column) {
        for (guint i = 0; i < layout->columns->len; i++)
            g_ptr_array_add(names, bf_csv_layout_get_column(layout, i)->header);
        return bf_choice_fail(choice, dataset, "column", names, error);
    }
    const char *role = choice->value ? choice->value : "";
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++) {
        if (g_ascii_strcasecmp(role, roles[i].name) == 0) {
            choose(column, roles[i].role);
            return TRUE;
        }
        g_ptr_array_add(names, (gpointer)roles[i].name);
    }
    g_autoptr(GString) all = g_string_new(NULL);
    bf_append_list(all, names, "or");
    g_autofree char *suggestion = bf_suggest(role, names);
    return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                   "the role of a column is %s, not \"%s\"%s", all->str, role, suggestion);
}

gboolean bf_roles_obey(BfCsvLayout *layout, BfReading *reading, GError **error) {
    const BfSelection *selection = reading->options->selection;
    if (!selection)
        return TRUE;
    for (guint i = 0; i < selection->columns->len; i++)
        if (!obey_column(layout, selection->columns->pdata[i], reading->dataset, error))
            return FALSE;
    const GPtrArray *views[] = {selection->compare, selection->group, selection->x,
                                selection->where};
    for (gsize k = 0; k < G_N_ELEMENTS(views); k++) {
        for (guint i = 0; i < views[k]->len; i++) {
            const char *name = ((const BfChoice *)views[k]->pdata[i])->pattern;
            BfCsvColumn *column = find_column(layout, name);
            if (!column || g_ascii_strcasecmp(name, BF_DIMENSION_TEST) == 0)
                continue;
            column->in_view = TRUE;
            /* A filter should not change how the rest is read. */
            if (!column->chosen && views[k] != selection->where)
                choose(column, BF_COLUMN_LABEL);
        }
    }
    return TRUE;
}

char *bf_roles_word_option(const BfCsvColumn *column, const char *role) {
    gboolean is_plain = TRUE;
    for (const char *at = column->header; *at; at++)
        is_plain &= g_ascii_isalnum(*at) || strchr("_.", *at);
    g_autofree char *name = is_plain ? g_strdup(column->header) : g_shell_quote(column->header);
    return g_strdup_printf("--column %s=%s", name, role);
}
