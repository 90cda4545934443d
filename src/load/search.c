#include "load/search.h"

#include "base/files.h"
#include "base/text.h"
#include "read/reader.h"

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

static void search(const char *folder, GPtrArray *paths, GHashTable *entered) {
    if (!enter_once(folder, entered))
        return;
    g_autoptr(GPtrArray) names = list_folder(folder);
    if (!names) {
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
        else if (S_ISDIR(status.st_mode) && !has_entry(path, BF_SITE_STATE_FOLDER))
            search(path, paths, entered);
    }
}

void bf_search_folder(const char *folder, GPtrArray *paths) {
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    search(folder, paths, entered);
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
    for (const BfReader *const *reader = bf_readers; *reader; reader++)
        if ((*reader)->detect(source))
            return TRUE;
    return FALSE;
}

static gboolean has_ending(const char *path, const char *ending) {
    gsize length = strlen(path);
    return length > strlen(ending) && !g_ascii_strcasecmp(path + length - strlen(ending), ending);
}

gboolean bf_path_is_article(const char *path) {
    return has_ending(path, ".md") || has_ending(path, ".markdown");
}

static char *stem_of(const char *path) {
    char *stem = g_path_get_basename(path);
    if (has_ending(stem, ".gz"))
        stem[strlen(stem) - strlen(".gz")] = '\0';
    /* An ending starts with a letter, so "linux-6.6" has none. */
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem && g_ascii_isalpha(dot[1]))
        *dot = '\0';
    return stem;
}

gboolean bf_path_is_composite(const char *path) {
    g_autofree char *stem = stem_of(path);
    return g_ascii_strcasecmp(stem, "composite") == 0;
}

char *bf_path_dataset_name(const char *path) {
    if (g_str_equal(path, "-"))
        return g_strdup("stdin");
    if (!bf_path_is_composite(path))
        return stem_of(path);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    return g_path_get_basename(folder);
}

char *bf_path_beside(const char *file, const char *relative) {
    if (g_path_is_absolute(relative))
        return g_strdup(relative);
    g_autofree char *folder = g_path_get_dirname(file);
    if (g_str_equal(folder, ".") && !g_str_equal(relative, "-"))
        return g_strdup(relative);
    return g_build_filename(folder, relative, NULL);
}

static GStrv split_absolute(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_strsplit(absolute + 1, "/", -1);
}

char *bf_path_relative(const char *folder, const char *path) {
    g_auto(GStrv) from = split_absolute(folder);
    g_auto(GStrv) to = split_absolute(path);
    gsize shared = 0;
    while (from[shared] && to[shared] && g_str_equal(from[shared], to[shared]))
        shared++;
    GString *way = g_string_new(NULL);
    for (gsize i = shared; from[i]; i++)
        g_string_append(way, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    return g_string_free(g_string_append(way, rest), FALSE);
}
