#include "load/search.h"

#include "base/collections.h"
#include "base/files.h"
#include "base/text.h"
#include "read/readers.h"
#include "read/tools/criterion.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define HEAD_BYTES (256 * 1024)

static gboolean has_entry(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Logs, and the partial copies and views of composite.xml that PTS saves with it. */
static gboolean is_pts_by_product(const char *name) {
    static const char *const names[] = {"system-logs",   "test-logs",  "installation-logs",
                                        "result-graphs", "active.xml", "result-viewer.html",
                                        "index.html",    NULL};
    if (g_str_has_prefix(name, "test-") && g_ascii_isdigit(name[5]))
        return g_str_equal(name + 5 + strspn(name + 5, "0123456789"), ".xml");
    return g_strv_contains(names, name);
}

static gboolean is_passed_over(const char *name) {
    return name[0] == '.' || g_str_has_suffix(name, "~") ||
           g_str_equal(name, BF_SITE_SETTINGS_FILE);
}

static GPtrArray *list_folder(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    if (!entries)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));)
        if (!is_passed_over(name))
            g_ptr_array_add(names, g_strdup(name));
    bf_sort_texts(names);
    return names;
}

/* Links can lead in a circle, so each folder is entered once. */
static gboolean enter_once(const char *folder, GHashTable *entered) {
    struct stat status;
    return stat(folder, &status) != 0 ||
           g_hash_table_add(entered, g_strdup_printf("%llu:%llu", (unsigned long long)status.st_dev,
                                                     (unsigned long long)status.st_ino));
}

static void search(const char *folder, guint depth, GPtrArray *paths, GHashTable *entered) {
    if (!enter_once(folder, entered))
        return;
    g_autoptr(GPtrArray) names = list_folder(folder);
    if (!names || bf_criterion_is_folder(folder)) {
        g_ptr_array_add(paths, g_strdup(folder));
        return;
    }
    gboolean of_pts = g_ptr_array_find_with_equal_func(names, "composite.xml", g_str_equal, NULL);
    for (guint i = 0; i < names->len; i++) {
        if (of_pts && is_pts_by_product(names->pdata[i]))
            continue;
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        struct stat status;
        if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (S_ISDIR(status.st_mode) && depth > 0 && !has_entry(path, BF_SITE_STATE_FOLDER) &&
                 !has_entry(path, BF_PUBLISHED_LIST))
            search(path, depth - 1, paths, entered);
    }
}

void bf_search_folder(const char *folder, GPtrArray *paths) {
    g_autoptr(GHashTable) entered = bf_text_table_new();
    search(folder, G_MAXUINT, paths, entered);
}

void bf_search_nearby(const char *folder, GPtrArray *paths) {
    g_autoptr(GHashTable) entered = bf_text_table_new();
    search(folder, 1, paths, entered);
}

static GBytes *read_head(const char *path) {
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    char *head = g_malloc0(HEAD_BYTES + 1);
    gsize size = fread(head, 1, HEAD_BYTES, file);
    fclose(file);
    return g_bytes_new_take(head, size);
}

gboolean bf_search_holds_results(const char *path) {
    if (bf_criterion_is_folder(path))
        return TRUE;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bf_file_read(path, &error);
    if (g_error_matches(error, BF_ERROR, BF_ERROR_LIMIT))
        bytes = read_head(path);
    if (!bytes)
        return TRUE;
    g_clear_error(&error);
    g_autoptr(BfSource) source = bf_source_new(path, bytes, &error);
    if (!source)
        return !g_error_matches(error, BF_ERROR, BF_ERROR_NOT_RESULTS);
    return bf_reader_find(source) != NULL;
}
