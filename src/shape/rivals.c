/* Finds what an article of a lone run compares. */
#include "shape/stages.h"

#include "base/limits.h"

/* Each of these chooses a view, or names results or runs as a lone run has them. */
static gboolean is_view_settled(const BfSelection *selection) {
    const GPtrArray *lists[] = {
        selection->compare,     selection->group,        selection->x,     selection->where,
        selection->patterns,    selection->run_patterns, selection->tests, selection->exclusions,
        selection->withdrawals, selection->test_renames, selection->exact, selection->runs};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (lists[i]->len)
            return TRUE;
    return FALSE;
}

/* Notes a level of a dimension, and returns whether it has shown another before. */
static gboolean varies(GHashTable *first_levels, const char *name, const char *level) {
    const char *first = g_hash_table_lookup(first_levels, name);
    if (!first)
        g_hash_table_insert(first_levels, (gpointer)name, (gpointer)level);
    return first && !g_str_equal(first, level);
}

/* The tool's own rivals, or a parameter of words. If both vary, either may be the subject. */
static const char *find_only_candidate(const BfMeasurements *file) {
    g_autoptr(GHashTable) first_levels = g_hash_table_new(g_str_hash, g_str_equal);
    const char *found = NULL;
    for (guint i = 0; i < file->table->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(file->table, i);
        for (guint k = 0; k <= result->labels->len; k++) {
            const BfLabel *label = k ? bf_labels_at(result->labels, k - 1) : NULL;
            const char *name = label ? label->name : BF_DIMENSION_TEST;
            gboolean is_word = label && label->form == BF_FORM_NAMED && !bf_label_is_amount(label);
            if ((!is_word && !g_str_equal(name, file->rivals)) ||
                !varies(first_levels, name, label ? label->value : result->title))
                continue;
            if (found && !g_str_equal(found, name))
                return NULL;
            found = name;
        }
    }
    return found;
}

/* Whether the levels meet in the same charts, so that most places for a bar are taken. */
static gboolean levels_meet(const BfDataset *table, const char *dimension) {
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) charts = bf_text_table_new();
    gboolean by_title = g_str_equal(dimension, BF_DIMENSION_TEST);
    guint bars = 0;
    for (guint i = 0; i < table->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(table, i);
        if (result->optional)
            continue;
        GString *chart = g_string_new(result->unit);
        if (by_title)
            g_hash_table_add(levels, result->title);
        else
            g_string_append(chart, result->title);
        for (guint k = 0; k < result->labels->len; k++) {
            const BfLabel *label = bf_labels_at(result->labels, k);
            if (!by_title && g_str_equal(label->name, dimension))
                g_hash_table_add(levels, label->value);
            else
                bf_label_append_identity(chart, label);
        }
        g_hash_table_add(charts, g_string_free(chart, FALSE));
        bars++;
    }
    guint64 count = g_hash_table_size(levels);
    return count > 1 && count <= BF_MAX_RUNS &&
           2 * (guint64)bars > count * g_hash_table_size(charts);
}

void bf_selection_compare_rivals(BfSelection *selection, const GPtrArray *files,
                                 BfDiagnostics *diagnostics) {
    const BfMeasurements *file = files->pdata[0];
    if (files->len > 1 || !file->rivals || file->table->runs->len > 1 || is_view_settled(selection))
        return;
    const char *dimension = find_only_candidate(file);
    if (!dimension || !levels_meet(file->table, dimension))
        return;
    bf_choices_add(selection->compare, dimension, NULL, (BfPosition){0});
    bf_diagnose(diagnostics, BF_LEVEL_NOTE, "guessed-role", file->table->position,
                "the file has one run, so the article is made with --compare %s; --compare file "
                "lists the results instead",
                dimension);
}
