#include "site/publish.h"

#include "base/text.h"
#include "load/paths.h"
#include "site/tree.h"

#include <jansson.h>
#include <string.h>
#include <sys/stat.h>

#define LIST_FORMAT 1

static gboolean check_finished(const BfFolder *folder, GError **error) {
    BfPosition site = bf_position_of_file(bf_folder_get_path(folder));
    g_autoptr(GPtrArray) names = bf_folder_list_records(folder);
    if (!bf_folder_is_finished(folder) || names->len == 0)
        return bf_fail(error, BF_ERROR_PUBLISH, site,
                       "not a finished build; run `benchfolio build` to its end first");
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(BfRecord) record = bf_folder_load_record(folder, names->pdata[i]);
        const char *damaged =
            record ? bf_folder_find_damage(folder, names->pdata[i], record) : "the manifest";
        if (damaged)
            return bf_fail(error, BF_ERROR_PUBLISH, site,
                           "not a finished build: %s is missing or has changed; run `benchfolio "
                           "build` again",
                           damaged);
    }
    return TRUE;
}

/* Hidden files are the machine's business, but for those that web servers read. */
static gboolean is_public(const char *name) {
    static const char *const for_servers[] = {".htaccess", ".well-known", NULL};
    return name[0] != '.' || g_strv_contains(for_servers, name);
}

/* Links are left out: one could lead out of the site. */
static gboolean list_files(const char *root, const char *relative, GPtrArray *files,
                           GError **error) {
    g_autofree char *folder = g_build_filename(root, relative, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return FALSE;
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *inner = g_build_filename(relative, name, NULL);
        struct stat status;
        if (!is_public(name) || lstat(path, &status) != 0)
            continue;
        if (!g_utf8_validate(name, -1, NULL))
            return bf_fail(error, BF_ERROR_PUBLISH, bf_position_of_file(path),
                           "the file's name is not UTF-8; rename it");
        if (S_ISREG(status.st_mode))
            g_ptr_array_add(files, g_steal_pointer(&inner));
        else if (S_ISDIR(status.st_mode) && !list_files(root, inner, files, error))
            return FALSE;
    }
    return TRUE;
}

static void edit_clear(gpointer data) {
    g_free(((BfEdit *)data)->path);
}

BfPublication *bf_publication_new(const char *site, gboolean dry_run,
                                  void (*on_wait)(const char *folder), GError **error) {
    g_autoptr(BfPublication) publication = g_new(BfPublication, 1);
    *publication = (BfPublication){
        .folder = bf_folder_open(site, BF_FOLDER_READ, on_wait, error),
        .root = g_canonicalize_filename(site, NULL),
        .files = g_ptr_array_new_with_free_func(g_free),
        .dry_run = dry_run,
        .edits = g_array_new(FALSE, FALSE, sizeof(BfEdit)),
    };
    g_array_set_clear_func(publication->edits, edit_clear);
    if (!publication->folder || !check_finished(publication->folder, error) ||
        !list_files(publication->root, "", publication->files, error))
        return NULL;
    bf_sort_texts(publication->files);
    publication->scratch = g_dir_make_tmp("benchfolio-XXXXXX", error);
    return publication->scratch ? g_steal_pointer(&publication) : NULL;
}

void bf_publication_free(BfPublication *publication) {
    if (publication->scratch)
        bf_tree_remove(publication->scratch);
    g_clear_pointer(&publication->folder, bf_folder_free);
    g_free(publication->root);
    g_free(publication->scratch);
    g_ptr_array_unref(publication->files);
    g_array_unref(publication->edits);
    g_free(publication);
}

void bf_publication_add_edit(BfPublication *publication, BfEditKind kind, const char *path) {
    BfEdit edit = {kind, g_strdup(path)};
    g_array_append_val(publication->edits, edit);
}

GPtrArray *bf_publication_find_stale(const BfPublication *publication, GBytes *earlier_list,
                                     GError **error) {
    g_autoptr(GPtrArray) stale = g_ptr_array_new_with_free_func(g_free);
    if (!earlier_list)
        return g_steal_pointer(&stale);
    json_auto_t *list =
        json_loadb(g_bytes_get_data(earlier_list, NULL), g_bytes_get_size(earlier_list), 0, NULL);
    if (json_integer_value(json_object_get(list, "format")) != LIST_FORMAT) {
        bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0},
                "%s at the destination is damaged, or from a newer benchfolio; if you remove it, "
                "files published until now stay for good",
                BF_PUBLISHED_LIST);
        return NULL;
    }
    g_autoptr(GHashTable) current = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < publication->files->len; i++)
        g_hash_table_add(current, publication->files->pdata[i]);
    const json_t *files = json_object_get(list, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *path = json_string_value(json_array_get(files, i));
        if (path && bf_path_is_confined(path) && !g_hash_table_contains(current, path))
            g_ptr_array_add(stale, g_strdup(path));
    }
    return g_steal_pointer(&stale);
}

GBytes *bf_publication_make_list(const BfPublication *publication, const GPtrArray *further) {
    json_t *files = json_array();
    for (guint i = 0; i < publication->files->len; i++)
        json_array_append_new(files, json_string(publication->files->pdata[i]));
    for (guint i = 0; further && i < further->len; i++)
        json_array_append_new(files, json_string(further->pdata[i]));
    json_auto_t *list = json_pack("{si so}", "format", LIST_FORMAT, "files", files);
    char *text = json_dumps(list, JSON_INDENT(1));
    return g_bytes_new_take(text, strlen(text));
}

GBytes *bf_paths_join(const GPtrArray *paths) {
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++)
        g_string_append_len(joined, paths->pdata[i], (gssize)strlen(paths->pdata[i]) + 1);
    return g_string_free_to_bytes(joined);
}
