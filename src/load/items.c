#include "load/items.h"

#include "base/collections.h"
#include "base/text.h"
#include "load/search.h"

#include <glob.h>
#include <string.h>

#define WILDCARDS "*?["

void bf_item_match_glob(const char *pattern, GPtrArray *paths) {
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    glob_t found = {0};
    /* Its own order would follow the locale. */
    glob(pattern, GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        g_ptr_array_add(matches, g_strdup(found.gl_pathv[i]));
    globfree(&found);
    bf_sort_texts(matches);
    g_ptr_array_extend(paths, matches, NULL, NULL);
}

/* The wildcards in the name of the article's folder match only themselves. */
static char *pattern_beside(const char *article, const char *pattern) {
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *at = article; *at; at++)
        g_string_append_printf(escaped, "%s%c", strchr(WILDCARDS "\\", *at) ? "\\" : "", *at);
    return bf_path_beside(escaped->str, pattern);
}

/* Without an article, the text is from the command line, where the shell expands globs. */
static gboolean names_a_file(const char *article, const char *text) {
    if (!article)
        return g_str_equal(text, "-") || g_file_test(text, G_FILE_TEST_EXISTS);
    g_autofree char *path = bf_path_beside(article, text);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *pattern = pattern_beside(article, text);
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(g_free);
    bf_item_match_glob(pattern, matches);
    return matches->len > 0;
}

/* Both sides may hold "=", as in "threads=4=results/n=4.json". */
static const char *split_label(const char *article, const char *text, char **label) {
    *label = NULL;
    if (!*text || !strchr(text, '=') || names_a_file(article, text))
        return text;
    for (const char *sign = text; (sign = strchr(sign + 1, '='));) {
        if (sign[1] && names_a_file(article, sign + 1)) {
            *label = g_utf8_make_valid(text, sign - text);
            return sign + 1;
        }
    }
    return text;
}

const char *bf_item_split_argument(const char *argument, char **label) {
    return split_label(NULL, argument, label);
}

/* A folder gives its result files, and a glob whatever it matches but Markdown. */
static void add_match(const char *path, GPtrArray *files) {
    gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    if (is_folder)
        bf_search_folder(path, found);
    else
        g_ptr_array_add(found, g_strdup(path));
    for (guint i = 0; i < found->len; i++)
        if (!bf_path_is_article(found->pdata[i]) &&
            (!is_folder || bf_search_holds_results(found->pdata[i])))
            g_ptr_array_add(files, g_strdup(found->pdata[i]));
}

static GPtrArray *expand(BfInput *input, const char *text, gboolean is_glob) {
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(g_free);
    char *searched = (is_glob ? pattern_beside : bf_path_beside)(input->article, text);
    g_ptr_array_add(input->searched, searched);
    if (is_glob)
        bf_item_match_glob(searched, matches);
    else
        g_ptr_array_add(matches, g_strdup(searched));
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < matches->len; i++)
        add_match(matches->pdata[i], files);
    return files;
}

/* `listed` has the absolute paths so far, so that a glob does not add a file twice. */
static void add_item(BfInput *input, const BfChoice *item, GHashTable *listed) {
    g_autofree char *label = g_strdup(item->value);
    const char *text = label ? item->pattern : split_label(input->article, item->pattern, &label);
    g_autofree char *path = bf_path_beside(input->article, text);
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
    gboolean is_glob = !exists && strpbrk(text, WILDCARDS);
    const char *fault = NULL;
    if (is_glob || g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GPtrArray) files = expand(input, text, is_glob);
        for (guint i = 0; i < files->len; i++)
            if (g_hash_table_add(listed, g_canonicalize_filename(files->pdata[i], NULL)))
                bf_input_add_data(input, files->pdata[i], label);
        if (files->len == 0)
            fault = is_glob ? "no data file matches" : "there is no result file in the folder";
    } else {
        g_hash_table_add(listed, g_canonicalize_filename(path, NULL));
        bf_input_add_data(input, path, label);
        fault = exists ? NULL : "there is no data file";
    }
    if (!fault)
        return;
    /* It may yet turn out to be LABEL=FILE. */
    for (const char *sign = text; !label && (sign = strchr(sign, '=')) && *++sign;)
        g_ptr_array_add(input->searched, pattern_beside(input->article, sign));
    if (!input->error)
        bf_fail(&input->error, BF_ERROR_ARTICLE, item->position, "%s %s", fault, path);
}

void bf_items_add(BfInput *input, const GPtrArray *items) {
    g_autoptr(GHashTable) listed = bf_text_table_new();
    for (guint i = 0; i < items->len; i++)
        add_item(input, items->pdata[i], listed);
}
