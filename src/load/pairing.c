#include "load/pairing.h"

#include "article/source.h"
#include "base/files.h"
#include "load/items.h"
#include "load/search.h"
#include "read/source.h"

#include <cmark-gfm.h>
#include <string.h>

BfNeighbours *bf_neighbours_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_hash_table_unref);
}

/* From each dataset name to the files of that name (char *, relative to the folder). */
static GHashTable *index_folder(const char *folder) {
    GHashTable *index =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    bf_search_nearby(folder, paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *relative = bf_path_relative(folder, paths->pdata[i]);
        if (bf_path_is_article(relative) ||
            (strchr(relative, '/') && !bf_path_is_composite(relative)))
            continue;
        g_autofree char *name = bf_path_dataset_name(paths->pdata[i]);
        GPtrArray *files = g_hash_table_lookup(index, name);
        if (!files) {
            files = g_ptr_array_new_with_free_func(g_free);
            g_hash_table_insert(index, g_steal_pointer(&name), files);
        }
        g_ptr_array_add(files, g_steal_pointer(&relative));
    }
    return index;
}

static void add_if_results(BfInput *input, const char *relative) {
    g_autofree char *path = bf_path_beside(input->article, relative);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !bf_path_is_article(path) &&
        bf_search_holds_results(path))
        bf_input_add_data(input, path, NULL);
}

static void add_namesakes(BfInput *input, BfNeighbours *neighbours) {
    g_autofree char *folder = g_path_get_dirname(input->article);
    GHashTable *index = g_hash_table_lookup(neighbours, folder);
    if (!index) {
        index = index_folder(folder);
        g_hash_table_insert(neighbours, g_steal_pointer(&folder), index);
    }
    g_autofree char *name = bf_path_dataset_name(input->article);
    const GPtrArray *files = g_hash_table_lookup(index, name);
    for (guint i = 0; files && i < files->len; i++)
        add_if_results(input, files->pdata[i]);
}

static GStrv split_values(const char *yaml) {
    GStrv values = g_regex_split_simple("\\n\\s*- |:\\s| #|[\\n\\[\\]{},\"']", yaml, 0, 0);
    for (char **value = values; *value; value++)
        g_strstrip(*value);
    return values;
}

/* Takes any value of a front matter that does not parse for the name of a file, and those under
 * "data" for folders and globs too. */
static void add_mentioned(BfInput *input, const char *text) {
    if (!g_str_has_prefix(text, "---"))
        return;
    const char *end = strstr(text, "\n---");
    g_autofree char *front = end ? g_strndup(text, (gsize)(end - text)) : g_strdup(text);
    g_auto(GStrv) values = split_values(front);
    for (char **value = values; *value; value++)
        add_if_results(input, *value);

    g_auto(GStrv) parts = g_regex_split_simple("\\ndata:(.*(?:\\n[ \\t-].*)*)", front, 0, 0);
    g_auto(GStrv) listed = split_values(parts[1] ? parts[1] : "");
    for (char **value = listed; *value; value++) {
        BfChoice item = {.pattern = *value};
        gpointer items[] = {&item};
        if (**value)
            bf_items_add(input, &(GPtrArray){items, 1});
    }
}

static void add_only_namesake(BfInput *input, BfNeighbours *neighbours) {
    add_namesakes(input, neighbours);
    if (input->data->len == 0)
        bf_fail(&input->error, BF_ERROR_NOT_RESULTS, bf_position_of_file(input->article),
                "no data: the front matter has no \"data\", and no result file beside it has its "
                "name");
    else if (input->data->len > 1)
        bf_fail(&input->error, BF_ERROR_ARTICLE, bf_position_of_file(input->article),
                "both %s and %s have its name; list the one to use under \"data\" in the front "
                "matter",
                (char *)input->data->pdata[0], (char *)input->data->pdata[1]);
}

/* They must be known before anything is written, and even if the article then fails. */
static void add_images(BfInput *input, const char *body) {
    cmark_node *root = cmark_parse_document(body, strlen(body), CMARK_OPT_DEFAULT);
    cmark_iter *nodes = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(nodes)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(nodes);
        if (event != CMARK_EVENT_ENTER || cmark_node_get_type(node) != CMARK_NODE_IMAGE)
            continue;
        const char *url = cmark_node_get_url(node);
        g_autofree char *unescaped = g_uri_unescape_string(url, NULL);
        g_autofree char *path = bf_path_beside(input->article, unescaped ? unescaped : url);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_add(input->images, g_steal_pointer(&path));
    }
    cmark_iter_free(nodes);
    cmark_node_free(root);
}

BfInput *bf_pair_article(const char *path, gboolean found, BfNeighbours *neighbours,
                         BfDiagnostics *notes) {
    g_autoptr(BfInput) input = bf_input_new(found);
    input->article = g_strdup(path);
    g_autoptr(GBytes) bytes = bf_file_read(path, &input->error);
    g_autoptr(BfSource) text = bytes ? bf_source_new(path, bytes, &input->error) : NULL;
    g_autoptr(BfArticleSource) source =
        text ? bf_article_source_parse(path, text->text, &input->error) : NULL;
    if (!source) {
        /* A broken article still claims its data, lest that be published without it. */
        add_namesakes(input, neighbours);
        if (text)
            add_mentioned(input, text->text);
    } else if (source->data->len > 0) {
        bf_items_add(input, source->data);
    } else {
        add_only_namesake(input, neighbours);
    }
    if (source && input->data->len > 0)
        add_images(input, source->body);
    if (source) {
        g_ptr_array_unref(input->aliases);
        input->aliases = g_ptr_array_ref(source->aliases);
    }
    /* A slip elsewhere in the front matter must not leave the last good article public. */
    input->is_private =
        source
            ? source->is_private
            : text && g_regex_match_simple("^private: *(true|yes)\\b", text->text,
                                           G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0);
    if (!found || input->data->len > 0)
        return g_steal_pointer(&input);
    gboolean is_other_text = g_error_matches(input->error, BF_ERROR, BF_ERROR_NOT_RESULTS) ||
                             (text && !strstr(text->text, "\ndata:"));
    if (!is_other_text)
        return g_steal_pointer(&input);
    if (notes && text && strstr(text->text, "{{<")) {
        bf_diagnose_error(notes, input->error);
        ((BfDiagnostic *)notes->pdata[notes->len - 1])->level = BF_LEVEL_NOTE;
    }
    return NULL;
}
