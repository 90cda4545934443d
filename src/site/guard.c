#include "site/guard.h"

#include "load/search.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct BfGuard {
    GHashTable *read;  /* "DEVICE:INODE" */
    GHashTable *found; /* likewise, of files that count only if they hold results */
    GHashTable *names; /* the base names of both, once links are followed */
};

static GHashTable *texts_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

BfGuard *bf_guard_new(void) {
    BfGuard *guard = g_new(BfGuard, 1);
    *guard = (BfGuard){texts_new(), texts_new(), texts_new()};
    return guard;
}

void bf_guard_free(BfGuard *guard) {
    g_hash_table_unref(guard->read);
    g_hash_table_unref(guard->found);
    g_hash_table_unref(guard->names);
    g_free(guard);
}

/* NULL for all but a regular file: a terminal or /dev/null may be both read and written. */
static char *identify(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    return g_strdup_printf("%llu:%llu", (unsigned long long)status.st_dev,
                           (unsigned long long)status.st_ino);
}

static void add_file(BfGuard *guard, GHashTable *files, const char *path) {
    const char *file = g_strcmp0(path, "-") == 0 ? "/dev/stdin" : path;
    char *identity = file ? identify(file) : NULL;
    if (!identity)
        return;
    g_hash_table_add(files, identity);
    g_autofree char *real = realpath(file, NULL);
    g_hash_table_add(guard->names, g_path_get_basename(real ? real : file));
}

static void add_files(BfGuard *guard, GHashTable *files, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++)
        add_file(guard, files, paths->pdata[i]);
}

void bf_guard_add_input(BfGuard *guard, const BfInput *input) {
    add_file(guard, guard->read, input->article);
    add_files(guard, guard->read, input->images);
    /* A search may come upon the report that the same command wrote last time. */
    add_files(guard, input->found && !input->article ? guard->found : guard->read, input->data);
}

void bf_guard_add_settings(BfGuard *guard, const BfSiteSettings *settings, const BfTheme *theme) {
    add_file(guard, guard->read, settings->file);
    add_file(guard, guard->read, bf_theme_get_logo(theme));
    g_autoptr(GPtrArray) templates = g_ptr_array_new_with_free_func(g_free);
    if (settings->templates)
        bf_search_folder(settings->templates, templates);
    /* The folder may hold earlier figures too, which nothing reads. */
    for (guint i = 0; i < templates->len; i++)
        if (!g_regex_match_simple("(?<!/icon)\\.(svg|png|pdf|csv)$", templates->pdata[i],
                                  G_REGEX_RAW, 0))
            add_file(guard, guard->read, templates->pdata[i]);
}

gboolean bf_guard_check(const BfGuard *guard, const char *path, GError **error) {
    g_autofree char *identity = identify(path);
    if (!identity ||
        !(g_hash_table_contains(guard->read, identity) ||
          (g_hash_table_contains(guard->found, identity) && bf_search_holds_results(path))))
        return TRUE;
    return bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(path),
                   "this file is an input, so it is not overwritten or removed; move it, or choose "
                   "another place with -o");
}

gboolean bf_guard_check_below(const BfGuard *guard, const char *root, const char *relative,
                              GError **error) {
    const char *slash = strrchr(relative, '/');
    if (!g_hash_table_contains(guard->names, slash ? slash + 1 : relative))
        return TRUE;
    g_autofree char *path = g_build_filename(root, relative, NULL);
    return bf_guard_check(guard, path, error);
}
