#include "site/publish.h"

#include "base/text.h"
#include "site/tree.h"

#include <string.h>
#include <sys/stat.h>

#define MOST_NAMED 20

static gboolean is_private(BfFolder *folder, const char *name) {
    const BfRecord *article =
        bf_folder_follow_moves(folder, bf_folder_get_record(folder, BF_SHELF_SITE, name));
    return article && article->is_private;
}

static gboolean choose_records(BfPublication *publication, GError **error) {
    BfFolder *folder = publication->folder;
    BfPosition site = bf_position_of_file(bf_folder_get_path(folder));
    g_autoptr(GPtrArray) records = bf_folder_list_records(folder, BF_SHELF_SITE);
    if (!bf_folder_is_finished(folder) || records->len == 0)
        return bf_fail(error, BF_ERROR_PUBLISH, site,
                       "not a finished build; run `benchfolio build` to its end first");
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *record = records->pdata[i];
        publication->private_count += record->is_private;
        if (is_private(folder, record->name))
            continue;
        const char *damaged =
            *record->key.text ? bf_record_find_damage(record, BF_READ_ALL) : "the manifest";
        if (damaged)
            return bf_fail(error, BF_ERROR_PUBLISH, site,
                           "not a finished build: %s is missing or has changed; run `benchfolio "
                           "build --force`",
                           damaged);
        g_ptr_array_add(publication->records, (gpointer)record);
    }
    return TRUE;
}

/* Hidden files are the machine's business, but for those that web servers read. */
static gboolean is_public(const char *name) {
    static const char *const for_servers[] = {".htaccess", ".well-known", NULL};
    return name[0] != '.' || g_strv_contains(for_servers, name);
}

/* Links are left out, as one could lead out of the site. So is the whole folder of a private
 * article, since any file in it would give away its name. */
static gboolean list_files(BfPublication *publication, const char *relative, GError **error) {
    g_autofree char *folder = g_build_filename(publication->root, relative, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return FALSE;
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *inner = g_build_filename(relative, name, NULL);
        struct stat status;
        if (!is_public(name) || (!*relative && is_private(publication->folder, name)) ||
            lstat(path, &status) != 0)
            continue;
        if (!g_utf8_validate(name, -1, NULL))
            return bf_fail(error, BF_ERROR_PUBLISH, bf_position_of_file(path),
                           "the file's name is not UTF-8; rename it");
        if (S_ISREG(status.st_mode))
            g_ptr_array_add(publication->files, g_steal_pointer(&inner));
        else if (S_ISDIR(status.st_mode) && !list_files(publication, inner, error))
            return FALSE;
    }
    return TRUE;
}

static void edit_clear(gpointer data) {
    g_free(((BfEdit *)data)->path);
}

BfPublication *bf_publication_new(const char *site, void (*on_wait)(const char *folder),
                                  GError **error) {
    g_autoptr(BfPublication) publication = g_new(BfPublication, 1);
    *publication = (BfPublication){
        .folder = bf_folder_open(site, NULL, on_wait, error),
        .root = g_canonicalize_filename(site, NULL),
        .files = g_ptr_array_new_with_free_func(g_free),
        .records = g_ptr_array_new(),
        .clashes = g_ptr_array_new_with_free_func(g_free),
        .noted = g_hash_table_new(g_str_hash, g_str_equal),
        .edits = g_array_new(FALSE, FALSE, sizeof(BfEdit)),
    };
    g_array_set_clear_func(publication->edits, edit_clear);
    if (!publication->folder || !choose_records(publication, error) ||
        !list_files(publication, "", error))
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
    g_ptr_array_unref(publication->records);
    g_ptr_array_unref(publication->clashes);
    g_hash_table_unref(publication->noted);
    g_array_unref(publication->edits);
    g_free(publication);
}

BfDestination *bf_destination_new(GBytes *list, GError **error) {
    GHashTable *published = bf_published_read_files(list, error);
    if (!published)
        return NULL;
    BfDestination *destination = g_new(BfDestination, 1);
    *destination =
        (BfDestination){published, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return destination;
}

void bf_destination_free(BfDestination *destination) {
    g_hash_table_unref(destination->published);
    g_hash_table_unref(destination->modes);
    g_free(destination);
}

char bf_destination_get_kind(const BfDestination *destination, const char *path) {
    const char *mode = g_hash_table_lookup(destination->modes, path);
    return *(mode ? mode : "");
}

char *bf_destination_find_obstacle(const BfDestination *destination, const char *path) {
    for (gsize end = 0;; end++) {
        end += strcspn(path + end, "/");
        g_autofree char *part = g_strndup(path, end);
        char kind = bf_destination_get_kind(destination, part);
        if (kind && kind != (path[end] ? 'd' : '-'))
            return g_steal_pointer(&part);
        if (!kind || !path[end])
            return NULL;
    }
}

static void add_clash(BfPublication *publication, const char *path) {
    if (!g_ptr_array_find_with_equal_func(publication->clashes, path, g_str_equal, NULL))
        g_ptr_array_add(publication->clashes, g_strdup(path));
}

void bf_publication_add_edit(BfPublication *publication, const BfDestination *destination,
                             BfEditKind kind, const char *path) {
    if (kind == BF_EDIT_UPDATE && !g_hash_table_contains(destination->published, path))
        add_clash(publication, path);
    if (g_hash_table_contains(publication->noted, path))
        return;
    BfEdit edit = {kind, g_strdup(path)};
    g_array_append_val(publication->edits, edit);
    g_hash_table_add(publication->noted, edit.path);
}

gboolean bf_publication_check_clashes(BfPublication *publication, const BfDestination *destination,
                                      GError **error) {
    for (guint i = 0; i < publication->files->len; i++) {
        g_autofree char *obstacle =
            bf_destination_find_obstacle(destination, publication->files->pdata[i]);
        if (obstacle && !(bf_destination_get_kind(destination, obstacle) == '-' &&
                          g_hash_table_contains(destination->published, obstacle)))
            add_clash(publication, obstacle);
    }
    GPtrArray *clashes = publication->clashes;
    bf_sort_texts(clashes);
    if (publication->force || clashes->len == 0)
        return TRUE;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MIN(clashes->len, MOST_NAMED); i++)
        g_ptr_array_add(names, g_strdup_printf("\"%s\"", (const char *)clashes->pdata[i]));
    if (clashes->len > MOST_NAMED)
        g_ptr_array_add(names, g_strdup_printf("%u more", clashes->len - MOST_NAMED));
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, names, "and");
    return bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0},
                   "the site would replace %s, which benchfolio never published there; nothing has "
                   "changed. Make room, or give --force",
                   list->str);
}

GPtrArray *bf_publication_find_stale(const BfPublication *publication,
                                     const BfDestination *destination) {
    g_autoptr(GHashTable) current = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < publication->files->len; i++)
        g_hash_table_add(current, publication->files->pdata[i]);
    GPtrArray *stale = g_ptr_array_new();
    GHashTableIter published;
    g_hash_table_iter_init(&published, destination->published);
    for (gpointer path = NULL; g_hash_table_iter_next(&published, &path, NULL);)
        if (!g_hash_table_contains(current, path) &&
            bf_destination_get_kind(destination, path) == '-')
            g_ptr_array_add(stale, path);
    bf_sort_texts(stale);
    return stale;
}

GBytes *bf_paths_join(const GPtrArray *paths) {
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++)
        g_string_append_len(joined, paths->pdata[i], (gssize)strlen(paths->pdata[i]) + 1);
    return g_string_free_to_bytes(joined);
}
