#include "site/published.h"

#include "base/files.h"

#include <string.h>

#define LIST_FORMAT 1

/* What 4fca1ba wrote, whose lists have no records: in an article's folder, and at the top. */
#define ARTICLE_FILES                                                                              \
    "^([^/]+)/([^/]+\\.html|data\\.csv|\\1\\.pdf|card\\.png|figures/[^/]+\\.svg|images/[^/]+)$"
#define FRONT_FILES                                                                                \
    "^((index|page-\\d+)\\.html|(feed|sitemap(-\\d+)?)\\.xml|assets/"                              \
    "(style\\.css|search(-data)?\\.js|"                                                            \
    "icon\\.svg|logo\\.png|[^/]+\\.[ot]tf))$"

GBytes *bf_published_make(const GPtrArray *files, const GPtrArray *further,
                          const GPtrArray *records) {
    json_auto_t *paths = bf_texts_to_json(files);
    for (guint i = 0; further && i < further->len; i++)
        json_array_append_new(paths, json_string(further->pdata[i]));
    g_autofree char *listed = json_dumps(paths, JSON_INDENT(1));
    GString *list = g_string_new(NULL);
    g_string_printf(list, "{\"format\": %d,\n\"files\": %s,\n\"records\": [", LIST_FORMAT, listed);
    /* One a line, so that git can tell which have changed. */
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *record = records->pdata[i];
        json_auto_t *pair = json_pack("[so]", record->name, bf_record_to_json(record));
        g_autofree char *line = json_dumps(pair, JSON_COMPACT);
        g_string_append_printf(list, "%s\n%s", i ? "," : "", line);
    }
    return g_string_free_to_bytes(g_string_append(list, "\n]}\n"));
}

static gboolean check_format(const json_t *list, const char *path, GError **error) {
    return json_integer_value(json_object_get(list, "format")) == LIST_FORMAT ||
           bf_fail(error, BF_ERROR_PUBLISH, bf_position_of_file(path),
                   "%s at the destination is damaged, or from a newer benchfolio; if you remove "
                   "it, files published until now stay for good",
                   BF_PUBLISHED_LIST);
}

static GPtrArray *list_files(const json_t *list) {
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    bf_paths_from_json(files, json_object_get(list, "files"));
    return files;
}

GHashTable *bf_published_read_files(GBytes *list, GError **error) {
    json_auto_t *root =
        list ? json_loadb(g_bytes_get_data(list, NULL), g_bytes_get_size(list), 0, NULL) : NULL;
    if (list && !check_format(root, NULL, error))
        return NULL;
    g_autoptr(GPtrArray) files = list_files(root);
    GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++)
        g_hash_table_add(paths, g_strdup(files->pdata[i]));
    return paths;
}

static char *read_text(const char *folder, const char *relative) {
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

/* The drawing that follows the article's link on the front pages. */
static char *find_thumbnail(const char *front_pages, const char *href) {
    g_autofree char *link = g_strdup_printf("href=\"%s\"", href);
    const char *entry = strstr(front_pages, link);
    const char *end = entry ? strstr(entry, "</article>") : NULL;
    const char *start = end ? g_strstr_len(entry, end - entry, "<svg") : NULL;
    const char *close = start ? g_strrstr_len(start, end - start, "</svg>") : NULL;
    return close ? g_utf8_make_valid(start, close + strlen("</svg>") - start) : g_strdup("");
}

/* The search data has all that the front page knew of an article, but for its thumbnail. */
static void recover_entries(const char *folder, GHashTable *records) {
    g_autoptr(GString) front_pages = g_string_new(NULL);
    const BfRecord *front = g_hash_table_lookup(records, BF_FRONT_RECORD);
    for (guint i = 0; front && i < front->files->len; i++) {
        const char *path = bf_record_get_path(front, i);
        g_autofree char *page = g_str_has_suffix(path, ".html") ? read_text(folder, path) : NULL;
        g_string_append(front_pages, page ? page : "");
    }
    g_autofree char *script = read_text(folder, "assets/search-data.js");
    json_auto_t *articles = json_loads(script + strcspn(script, "["), JSON_DISABLE_EOF_CHECK, NULL);
    for (size_t i = 0; i < json_array_size(articles); i++) {
        json_t *article = json_array_get(articles, i);
        const char *href = json_string_value(json_object_get(article, "href"));
        g_autofree char *name = href ? g_uri_unescape_segment(href, strchr(href, '/'), NULL) : NULL;
        BfRecord *record = name ? g_hash_table_lookup(records, name) : NULL;
        if (!record || record->entry)
            continue;
        g_autofree char *thumbnail = find_thumbnail(front_pages->str, href);
        json_object_set_new(article, "thumbnail", json_string(thumbnail));
        json_object_set_new(article, "name", json_string(name));
        record->entry = bf_index_entry_from_json(article);
        record->draft = FALSE;
    }
}

/* NULL for a file that no build made. */
static char *guess_owner(const char *folder, const char *path, const GRegex *of_article) {
    if (!g_regex_match(of_article, path, 0, NULL))
        return g_regex_match_simple(FRONT_FILES, path, 0, 0) ? g_strdup(BF_FRONT_RECORD) : NULL;
    g_autofree char *name = g_strndup(path, strcspn(path, "/"));
    g_autofree char *data = g_build_filename(folder, name, "data.csv", NULL);
    return g_file_test(data, G_FILE_TEST_EXISTS) ? g_steal_pointer(&name) : NULL;
}

static void recover_records(const char *folder, const GPtrArray *files, GPtrArray *records) {
    g_autoptr(GRegex) of_article = g_regex_new(ARTICLE_FILES, 0, 0, NULL);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = guess_owner(folder, files->pdata[i], of_article);
        BfRecord *record = name ? g_hash_table_lookup(by_name, name) : NULL;
        if (name && !record) {
            record = bf_record_new(name, "");
            record->key = BF_KEY_OUTDATED;
            bf_provenance_infer(&record->origin, name, "");
            g_hash_table_insert(by_name, record->name, record);
            g_ptr_array_add(records, record);
        }
        if (!record)
            continue;
        bf_recorded_files_add_found(record->files, folder, files->pdata[i]);
        /* Until the search data lists it. */
        record->draft |= g_str_has_suffix(files->pdata[i], "/all.html");
    }
    recover_entries(folder, by_name);
}

GPtrArray *bf_published_load_records(const char *folder, GError **error) {
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)bf_record_free);
    g_autofree char *path = g_build_filename(folder, BF_PUBLISHED_LIST, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&records);
    json_auto_t *list = json_load_file(path, 0, NULL);
    if (!check_format(list, path, error))
        return NULL;
    const json_t *pairs = json_object_get(list, "records");
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        const json_t *pair = json_array_get(pairs, i);
        const char *name = json_string_value(json_array_get(pair, 0));
        if (name && bf_path_is_confined(name) && !strchr(name, '/'))
            g_ptr_array_add(records, bf_record_from_json(name, json_array_get(pair, 1)));
    }
    /* What is recovered is taken as it is found, so it may not replace a build's own records. */
    g_autofree char *state =
        g_build_filename(folder, BF_SITE_STATE_FOLDER, "records", BF_FRONT_RECORD ".json", NULL);
    g_autoptr(GPtrArray) files = list_files(list);
    if (!pairs && !g_file_test(state, G_FILE_TEST_EXISTS))
        recover_records(folder, files, records);
    return g_steal_pointer(&records);
}
