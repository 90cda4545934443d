#include "load/paths.h"

#include <string.h>
#include <sys/stat.h>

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

gboolean bf_path_is_confined(const char *path) {
    for (const char *part = path;; part++) {
        gsize length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") >= length)
            return FALSE;
        if (length == strlen(".git") && g_ascii_strncasecmp(part, ".git", length) == 0)
            return FALSE;
        part += length;
        if (!*part)
            return TRUE;
    }
}

gboolean bf_paths_are_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
