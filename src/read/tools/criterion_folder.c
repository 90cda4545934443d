/* Criterion keeps GROUP/FUNCTION/VALUE/BASELINE/{benchmark,sample}.json, with fewer levels where a
 * name has fewer parts. It writes each run to "new", and copies that to "base" or to the baseline
 * that --save-baseline names. */
#include "read/tools/criterion.h"

#include "base/files.h"
#include "base/text.h"
#include "read/tools/rewritten.h"

#define MAX_DEPTH 4

typedef struct {
    char *baseline;
    char *members; /* of its object in the document, but for the baseline */
    int age;       /* 0 for "base", 1 for another baseline, 2 for the latest run */
} Saved;

static void saved_free(gpointer data) {
    g_free(((Saved *)data)->baseline);
    g_free(((Saved *)data)->members);
    g_free(data);
}

static gboolean has_file(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean is_baseline(const char *folder) {
    return has_file(folder, "benchmark.json") && has_file(folder, "sample.json");
}

/* Sorted, and without links, which could lead in a circle. */
static GPtrArray *list_folders(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    bf_sort_texts(paths);
    return paths;
}

/* A baseline's depth follows from its name, which tells criterion's folder from those above it. */
static gboolean holds_baseline(const char *folder, guint depth) {
    if (is_baseline(folder)) {
        g_autofree char *path = g_build_filename(folder, "benchmark.json", NULL);
        g_autoptr(GBytes) bytes = bf_file_read(path, NULL);
        BfJson id = bf_json_parse_text(bytes ? g_bytes_get_data(bytes, NULL) : "");
        guint levels = 2;
        levels += bf_json_kind(bf_json_member(id, "function_id")) == BF_JSON_STRING;
        levels += bf_json_kind(bf_json_member(id, "value_str")) == BF_JSON_STRING;
        return bf_json_member(id, "group_id").start && depth <= levels;
    }
    g_autoptr(GPtrArray) inner = depth < MAX_DEPTH ? list_folders(folder) : NULL;
    for (guint i = 0; inner && i < inner->len; i++)
        if (holds_baseline(inner->pdata[i], depth + 1))
            return TRUE;
    return FALSE;
}

/* Criterion puts no file of its own at the top, so a folder with one is somebody else's, unless it
 * has criterion's name. */
static gboolean is_foreign(const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    if (g_str_has_suffix(whole, BF_CRITERION_FOLDER))
        return FALSE;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (*name != '.' && has_file(folder, name))
            return TRUE;
    return FALSE;
}

gboolean bf_criterion_is_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR) && (is_baseline(path) || !is_foreign(path)) &&
           holds_baseline(path, 0);
}

static gboolean append_member(GString *out, const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_strdup_printf("%s/%s.json", folder, name);
    g_autoptr(GBytes) bytes = bf_file_read(path, error);
    g_autoptr(BfSource) source = bytes ? bf_source_new(path, bytes, error) : NULL;
    BfJson root;
    if (!source || !bf_json_parse(source, &root, error))
        return FALSE;
    g_string_append_printf(out, ", \"%s\": %s", name, source->text);
    return TRUE;
}

static gboolean add_baseline(GPtrArray *all, const char *folder, GError **error) {
    g_autoptr(GString) members = g_string_new(NULL);
    if (!append_member(members, folder, "benchmark", error) ||
        !append_member(members, folder, "sample", error))
        return FALSE;
    g_autofree char *name = g_path_get_basename(folder);
    Saved *saved = g_new(Saved, 1);
    *saved = (Saved){g_strdup(name), g_strdup(members->str),
                     g_str_equal(name, "base") ? 0 : 1 + g_str_equal(name, "new")};
    g_ptr_array_add(all, saved);
    return TRUE;
}

/* A run is kept once: under the user's name for it, or else as "new". */
static void drop_copies(GPtrArray *all, guint first, const char *name) {
    for (guint i = first; i < all->len; i++) {
        const Saved *copy = all->pdata[i];
        for (guint k = first; g_str_equal(copy->baseline, name) && k < all->len; k++) {
            Saved *other = all->pdata[k];
            if (k != i && g_str_equal(other->members, copy->members)) {
                other->age = MAX(other->age, copy->age);
                g_ptr_array_remove_index(all, i);
                return;
            }
        }
    }
}

static gboolean gather(GPtrArray *all, const char *folder, guint depth, GError **error) {
    g_autoptr(GPtrArray) inner = list_folders(folder);
    guint first = all->len;
    for (guint i = 0; i < inner->len; i++)
        if (is_baseline(inner->pdata[i]) && !add_baseline(all, inner->pdata[i], error))
            return FALSE;
    drop_copies(all, first, "base");
    drop_copies(all, first, "new");
    if (all->len && !bf_budget_has_result(all->len - 1, bf_position_of_file(folder), error))
        return FALSE;
    for (guint i = 0; depth + 1 < MAX_DEPTH && i < inner->len; i++)
        if (!gather(all, inner->pdata[i], depth + 1, error))
            return FALSE;
    return TRUE;
}

/* The first run is the default baseline, so the latest comes last. */
static int by_age(gconstpointer a, gconstpointer b) {
    return (*(Saved *const *)a)->age - (*(Saved *const *)b)->age;
}

GBytes *bf_criterion_read_folder(const char *path, GError **error) {
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(saved_free);
    if (!(is_baseline(path) ? add_baseline(all, path, error) : gather(all, path, 0, error)))
        return NULL;
    g_ptr_array_sort(all, by_age);
    GString *document = g_string_new("{\"" BF_CRITERION_FOLDER_KEY "\": [");
    for (guint i = 0; i < all->len; i++) {
        const Saved *saved = all->pdata[i];
        g_string_append(document, i ? ",\n{\"baseline\": " : "\n{\"baseline\": ");
        bf_json_append_string(document, saved->baseline);
        g_string_append_printf(document, "%s}", saved->members);
    }
    return g_string_free_to_bytes(g_string_append(document, "]}\n"));
}
