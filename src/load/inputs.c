#include "load/inputs.h"

#include "base/collections.h"
#include "load/folder_names.h"
#include "load/items.h"
#include "load/pairing.h"
#include "load/search.h"

BfInput *bf_input_new(gboolean found) {
    BfInput *input = g_new0(BfInput, 1);
    input->data = g_ptr_array_new_with_free_func(g_free);
    input->labels = g_ptr_array_new_with_free_func(g_free);
    input->searched = g_ptr_array_new_with_free_func(g_free);
    input->images = g_ptr_array_new_with_free_func(g_free);
    input->aliases = bf_choices_new();
    input->found = found;
    return input;
}

void bf_input_free(BfInput *input) {
    if (!input)
        return;
    g_free(input->name);
    g_free(input->article);
    g_ptr_array_unref(input->data);
    g_ptr_array_unref(input->labels);
    g_ptr_array_unref(input->searched);
    g_ptr_array_unref(input->images);
    g_ptr_array_unref(input->aliases);
    g_clear_error(&input->error);
    g_free(input);
}

void bf_input_add_data(BfInput *input, const char *path, const char *label) {
    g_ptr_array_add(input->data, g_strdup(path));
    g_ptr_array_add(input->labels, g_strdup(label));
}

const char *bf_input_get_path(const BfInput *input) {
    return input->article ? input->article : input->data->pdata[0];
}

gboolean bf_input_is_passed_over(const BfInput *input, const GError *error) {
    return input->found && !input->article &&
           g_error_matches(error, BF_ERROR, BF_ERROR_NOT_RESULTS);
}

void bf_input_diagnose(const BfInput *input, const GError *error, BfDiagnostics *diagnostics) {
    bf_diagnose_error(diagnostics, error);
    BfDiagnostic *added = diagnostics->pdata[diagnostics->len - 1];
    if (!added->position.file)
        added->position = bf_position_of_file(bf_input_get_path(input));
}

void bf_inputs_fail_none(const GPtrArray *paths, GError **error) {
    bf_fail(error, BF_ERROR_NO_RESULTS, bf_position_of_file(paths->pdata[0]),
            "found no result file in this folder%s", paths->len > 1 ? " or the others" : "");
}

typedef struct {
    GPtrArray *inputs; /* BfInput * */
    GHashTable *seen;  /* absolute paths, each with its label */
    BfNeighbours *neighbours;
    BfDiagnostics *notes;
} Collection;

static void collect_file(Collection *collection, const char *path, const char *label,
                         gboolean found) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!g_hash_table_add(collection->seen, g_strjoin("//", absolute, label, NULL)))
        return;
    BfInput *input = NULL;
    if (bf_path_is_article(path)) {
        input = bf_pair_article(path, found, collection->neighbours, collection->notes);
        if (input && label && !found && !input->error)
            bf_fail(
                &input->error, BF_ERROR_USAGE, bf_position_of_file(path),
                "an article takes no label; label its files under \"data\" in its front matter");
    } else {
        input = bf_input_new(found);
        bf_input_add_data(input, path, label);
    }
    if (input)
        g_ptr_array_add(collection->inputs, input);
}

static gboolean uses_data(const BfInput *input, const char *path) {
    g_autofree char *wanted = g_canonicalize_filename(path, NULL);
    for (guint i = 0; i < input->data->len; i++) {
        g_autofree char *used = g_canonicalize_filename(input->data->pdata[i], NULL);
        if (g_str_equal(used, wanted))
            return TRUE;
    }
    return FALSE;
}

static void collect_article_of(Collection *collection, const char *path) {
    g_autofree char *name = bf_path_dataset_name(path);
    const char *const places[][2] = {{"", name}, {"", "composite"}, {"../", name}};
    for (gsize i = 0; i < (bf_path_is_composite(path) ? G_N_ELEMENTS(places) : 1); i++) {
        g_autofree char *relative = g_strconcat(places[i][0], places[i][1], ".md", NULL);
        g_autofree char *article = bf_path_beside(path, relative);
        if (!g_file_test(article, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autoptr(BfInput) candidate = bf_pair_article(article, TRUE, collection->neighbours, NULL);
        if (candidate && uses_data(candidate, path))
            collect_file(collection, article, NULL, TRUE);
    }
}

static GPtrArray *collect(const GPtrArray *paths, BfPairing pairing, BfDiagnostics *notes) {
    g_autoptr(BfNeighbours) neighbours = bf_neighbours_new();
    g_autoptr(GHashTable) seen = bf_text_table_new();
    Collection collection = {g_ptr_array_new_with_free_func((GDestroyNotify)bf_input_free), seen,
                             neighbours, notes};
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *label = NULL;
        const char *path = bf_item_split_argument(paths->pdata[i], &label);
        gboolean is_stdin = g_str_equal(path, "-");
        if (is_stdin || !g_file_test(path, G_FILE_TEST_IS_DIR)) {
            collect_file(&collection, path, label, FALSE);
            if (pairing == BF_PAIR_ALL && !is_stdin && !bf_path_is_article(path))
                collect_article_of(&collection, path);
            continue;
        }
        g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
        bf_search_folder(path, found);
        for (guint k = 0; k < found->len; k++)
            collect_file(&collection, found->pdata[k], label, TRUE);
    }
    return collection.inputs;
}

static void drop_data_of_articles(GPtrArray *inputs) {
    g_autoptr(GHashTable) claimed = bf_text_table_new();
    for (guint i = 0; i < inputs->len; i++) {
        const BfInput *input = inputs->pdata[i];
        for (guint k = 0; input->article && k < input->data->len; k++)
            g_hash_table_add(claimed, g_canonicalize_filename(input->data->pdata[k], NULL));
    }
    for (guint i = inputs->len; g_hash_table_size(claimed) > 0 && i-- > 0;) {
        const BfInput *input = inputs->pdata[i];
        g_autofree char *path = g_canonicalize_filename(bf_input_get_path(input), NULL);
        if (!input->article && g_hash_table_contains(claimed, path))
            g_ptr_array_remove_index(inputs, i);
    }
}

GPtrArray *bf_inputs_separate(const GPtrArray *paths, BfPairing pairing,
                              BfDiagnostics *diagnostics) {
    GPtrArray *inputs = collect(paths, pairing, diagnostics);
    drop_data_of_articles(inputs);
    for (guint i = 0; i < inputs->len; i++) {
        BfInput *input = inputs->pdata[i];
        g_autofree char *name = bf_path_dataset_name(bf_input_get_path(input));
        input->name = bf_name_make_safe(name);
    }
    return inputs;
}

/* What a search found joins a merge only if it is data. */
static void drop_found_non_data(GPtrArray *inputs) {
    for (guint i = inputs->len; i-- > 0;) {
        const BfInput *input = inputs->pdata[i];
        if (input->found && (input->article || !bf_search_holds_results(input->data->pdata[0])))
            g_ptr_array_remove_index(inputs, i);
    }
}

BfInput *bf_inputs_combine(const GPtrArray *paths, GError **error) {
    g_autoptr(GPtrArray) inputs = collect(paths, BF_PAIR_FOUND, NULL);
    drop_found_non_data(inputs);
    drop_data_of_articles(inputs);
    if (inputs->len == 0) {
        bf_inputs_fail_none(paths, error);
        return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < inputs->len; i++) {
        const BfInput *input = inputs->pdata[i];
        if (input->article && inputs->len > 1) {
            bf_fail(
                error, BF_ERROR_USAGE, bf_position_of_file(input->article),
                "an article cannot be merged with other inputs; list them under \"data\" in its "
                "front matter");
            return NULL;
        }
        const char *label = input->article ? NULL : input->labels->pdata[0];
        if (!label)
            g_ptr_array_add(names, bf_path_dataset_name(bf_input_get_path(input)));
        else if (!g_ptr_array_find_with_equal_func(names, label, g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(label));
    }
    BfInput *combined = g_ptr_array_steal_index(inputs, 0);
    combined->name = bf_name_of_merge(names);
    combined->found = FALSE;
    combined->is_merge = TRUE;
    for (guint i = 0; i < inputs->len; i++) {
        const BfInput *input = inputs->pdata[i];
        bf_input_add_data(combined, input->data->pdata[0], input->labels->pdata[0]);
    }
    return combined;
}
