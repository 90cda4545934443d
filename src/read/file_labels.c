#include "read/file_labels.h"

#include "read/tools/criterion.h"

#include <string.h>

#define MAX_ENDING 8
#define MAX_FOLDERS 8

static void drop_ending(char *name) {
    if (g_str_has_suffix(name, ".gz") && strlen(name) > 3)
        name[strlen(name) - 3] = '\0';
    /* The ".2" of "gcc-13.2" is no ending. */
    char *dot = strrchr(name, '.');
    if (dot && dot > name && g_ascii_isalpha(dot[1]) && strlen(dot) <= MAX_ENDING)
        *dot = '\0';
}

/* The label with this many folders before it. */
static char *label_within(const char *path, guint folders, gboolean with_ending) {
    if (!path || g_str_equal(path, "-") || g_str_equal(path, "<stdin>"))
        return g_strdup("stdin");
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    if (g_str_has_suffix(whole + 1, BF_CRITERION_FOLDER))
        whole[strlen(whole) - strlen(BF_CRITERION_FOLDER)] = '\0';
    char *name = strrchr(whole, '/') + 1;
    if (!with_ending)
        drop_ending(name);
    if (g_ascii_strcasecmp(name, "composite") == 0 && name > whole + 1)
        name[-1] = '\0';
    const char *start = whole + strlen(whole);
    for (guint slashes = 0; start > whole + 1; start--)
        if (start[-1] == '/' && slashes++ == folders)
            break;
    return g_utf8_make_valid(*start ? start : "results", -1);
}

char *bf_file_label(const char *path) {
    return label_within(path, 0, FALSE);
}

static GPtrArray *label_all(const GPtrArray *paths, guint folders, gboolean with_ending,
                            guint *distinct) {
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(labels, label_within(paths->pdata[i], folders, with_ending));
        g_hash_table_add(seen, labels->pdata[i]);
    }
    *distinct = g_hash_table_size(seen);
    return labels;
}

GPtrArray *bf_file_labels(const GPtrArray *paths) {
    guint most = 0;
    GPtrArray *best = label_all(paths, 0, FALSE, &most);
    for (guint attempt = 1; attempt < 2 * MAX_FOLDERS && most < paths->len; attempt++) {
        guint distinct = 0;
        GPtrArray *labels = label_all(paths, attempt / 2, attempt % 2 == 1, &distinct);
        if (distinct > most) {
            most = distinct;
            g_ptr_array_unref(best);
            best = labels;
        } else {
            g_ptr_array_unref(labels);
        }
    }
    return best;
}
