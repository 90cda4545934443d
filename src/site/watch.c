#include "site/watch.h"

#include "load/items.h"
#include "load/search.h"
#include "site/tree.h"

#include <sys/stat.h>

#define POLL_MICROSECONDS 250000
#define SETTLE_MICROSECONDS 50000

/* For a folder that is one input, which a search does not enter. */
static void add_tree(const char *folder, GPtrArray *files) {
    g_autoptr(GPtrArray) names = bf_tree_list(folder);
    for (guint i = 0; i < names->len; i++) {
        char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_ptr_array_add(files, path);
        if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            add_tree(path, files);
    }
}

static void add_files(const char *path, GPtrArray *files) {
    guint first = files->len;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        bf_search_folder(path, files);
    else
        g_ptr_array_add(files, g_strdup(path));
    for (guint i = first, end = files->len; i < end; i++)
        add_tree(files->pdata[i], files);
}

BfHash bf_watch_snapshot(const GPtrArray *paths) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(g_free);
        if (!g_file_test(paths->pdata[i], G_FILE_TEST_EXISTS))
            bf_item_match_glob(paths->pdata[i], matches);
        add_files(paths->pdata[i], files);
        for (guint k = 0; k < matches->len; k++)
            add_files(matches->pdata[k], files);
    }
    g_autoptr(GString) key = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        struct stat status = {0};
        stat(files->pdata[i], &status);
        gint64 facts[] = {status.st_size, (gint64)status.st_ino, status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec};
        bf_key_add_text(key, files->pdata[i]);
        g_string_append_len(key, (const char *)facts, sizeof facts);
    }
    return bf_key_finish(key);
}

void bf_watch_wait(const GPtrArray *paths, BfHash last) {
    for (gboolean changed = FALSE;;) {
        g_usleep(changed ? SETTLE_MICROSECONDS : POLL_MICROSECONDS);
        BfHash now = bf_watch_snapshot(paths);
        gboolean differs = !g_str_equal(now.text, last.text);
        if (changed && !differs)
            return;
        changed |= differs;
        last = now;
    }
}
