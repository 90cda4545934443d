#include "site/provenance.h"

#include "base/text.h"
#include "load/paths.h"

#include <string.h>

void bf_provenance_clear(BfProvenance *origin) {
    g_free(origin->name);
    g_free(origin->article);
    g_free(origin->data);
}

void bf_provenance_copy(BfProvenance *to, const BfProvenance *from) {
    bf_set_text(&to->name, from->name);
    bf_set_text(&to->article, from->article);
    bf_set_text(&to->data, from->data);
    to->contents = from->contents;
}

gboolean bf_provenances_are_equal(const BfProvenance *a, const BfProvenance *b) {
    return !g_strcmp0(a->name, b->name) && !g_strcmp0(a->article, b->article) &&
           !g_strcmp0(a->data, b->data) && g_str_equal(a->contents.text, b->contents.text);
}

static char *place_at_depth(const char *path, guint depth) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    const char *start = absolute + strlen(absolute);
    for (guint parts = 0; parts < depth && start > absolute;)
        parts += *--start == '/';
    g_autoptr(GBytes) ending = g_bytes_new_static(start, strlen(start));
    return g_strdup_printf("%u:%.16s", depth, bf_hash_bytes(ending).text);
}

char *bf_place_new(const char *base, const char *path) {
    g_autofree char *way = bf_path_relative(base, path);
    guint depth = 1;
    for (const char *at = way; *at; at++)
        depth += *at == '/';
    return place_at_depth(path, g_str_has_prefix(way, "../") ? 2 : depth);
}

guint bf_place_get_depth(const char *place) {
    return place ? (guint)g_ascii_strtoull(place, NULL, 10) : 0;
}

guint bf_place_match(const char *place, const char *path) {
    guint depth = bf_place_get_depth(place);
    g_autofree char *own = depth && path ? place_at_depth(path, depth) : NULL;
    return own && g_str_equal(own, place) ? depth : 0;
}

/* It reverses load/folder_names.c, which names a second run.xml "FOLDER-run" or "run-xml". */
void bf_provenance_infer(BfProvenance *origin, const char *name, const char *source) {
    bf_set_text(&origin->name, name);
    if (!*source || bf_path_is_composite(source))
        return;
    g_autofree char *stem = bf_path_dataset_name(source);
    g_autofree char *after_folder = g_strconcat("-", stem, NULL);
    g_autofree char *with_ending = g_strconcat(stem, strrchr(source, '.'), NULL);
    if (with_ending[strlen(stem)])
        with_ending[strlen(stem)] = '-';
    char **place = bf_path_is_article(source) ? &origin->article : &origin->data;
    if (g_str_has_suffix(name, after_folder)) {
        g_autofree char *folder = g_strndup(name, strlen(name) - strlen(after_folder));
        g_autofree char *path = g_build_filename(folder, source, NULL);
        *place = place_at_depth(path, 2);
    } else if (g_str_equal(name, stem) || g_str_equal(name, with_ending)) {
        *place = place_at_depth(source, 1);
    } else {
        return;
    }
    bf_set_text(&origin->name, stem);
}
