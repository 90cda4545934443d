#include "site/tree.h"

#include "base/error.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

gboolean bf_tree_write(const char *path, const char *shown_path, GBytes *contents, GError **error) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    int descriptor = open(path, flags, 0666);
    if (descriptor < 0 && errno == ENOENT) {
        g_autofree char *folder = g_path_get_dirname(path);
        if (g_mkdir_with_parents(folder, 0777) == 0)
            descriptor = open(path, flags, 0666);
    }
    return bf_file_write_and_close(descriptor, shown_path, contents, error);
}

gboolean bf_tree_rename(const char *from, const char *to, GError **error) {
    g_autofree char *folder = g_path_get_dirname(to);
    return (g_mkdir_with_parents(folder, 0777) == 0 && rename(from, to) == 0) ||
           bf_fail_errno(error, to, "put the file in place");
}

GPtrArray *bf_tree_list(const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        g_ptr_array_add(names, g_strdup(name));
    bf_sort_texts(names);
    return names;
}

gboolean bf_tree_move(const char *from, const char *to, GError **error) {
    if (!g_file_test(from, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autoptr(GDir) entries = g_dir_open(from, 0, error);
    if (!entries)
        return FALSE;
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *target = g_build_filename(to, name, NULL);
        if (g_file_test(target, G_FILE_TEST_IS_DIR) && g_file_test(source, G_FILE_TEST_IS_DIR)) {
            if (!bf_tree_move(source, target, error))
                return FALSE;
        } else if (!bf_tree_rename(source, target, error)) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean bf_tree_remove_file(const char *root, const char *relative, GError **error) {
    g_autofree char *path = g_strconcat(root, "/", relative, NULL);
    if (unlink(path) != 0 && errno != ENOENT && errno != ENOTDIR)
        return bf_fail_errno(error, path, "remove the file");
    for (char *slash; (slash = strrchr(path + strlen(root) + 1, '/'));) {
        *slash = '\0';
        if (rmdir(path) != 0 && errno != ENOENT)
            break;
    }
    return TRUE;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED) {
    remove(path);
    return 0;
}

void bf_tree_remove(const char *folder) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
