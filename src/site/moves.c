#include "site/moves.h"

#include <string.h>

gboolean bf_moves_are_current(const BfWorkshop *workshop, const GPtrArray *formers, BfHash key) {
    for (guint i = 0; i < formers->len; i++)
        if (!bf_workshop_is_current(workshop, formers->pdata[i], key))
            return FALSE;
    return TRUE;
}

/* With no past, as in a site built afresh, the folder is taken to have had what the article has. */
static void add_copies(BfFileSet *copies, const char *former, const BfRecord *past,
                       const BfFileSet *files, const char *name) {
    g_autoptr(GHashTable) had = bf_record_index_paths(past);
    g_autofree char *pdf = g_strconcat(name, "/", name, ".pdf", NULL);
    for (guint i = 0; i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        g_autofree char *path = g_str_equal(file->path, pdf)
                                    ? g_strconcat(former, "/", former, ".pdf", NULL)
                                    : g_strconcat(former, file->path + strlen(name), NULL);
        if (!bf_path_is_page(path) && (!past || g_hash_table_contains(had, path)))
            bf_file_set_add(copies, path, g_bytes_ref(file->contents));
    }
}

static gboolean store_move(BfFolder *folder, const char *former, const BfRecord *article,
                           const BfFileSet *files, const BfLinkTarget *target, GError **error) {
    const BfRecord *past = bf_folder_get_record(folder, BF_SHELF_ANY, former);
    g_autoptr(BfRecord) record = bf_record_new(former, "");
    record->key = article->key;
    record->moved_to = g_strdup(article->name);
    if (past)
        bf_provenance_copy(&record->origin, &past->origin);
    record->pages = bf_pages_recall(past);
    gboolean is_assumed = json_object_size(record->pages) == 0;
    if (is_assumed)
        bf_pages_merge(record->pages, target->pages);
    g_autoptr(BfFileSet) left = bf_file_set_new();
    bf_redirects_add(left, record, target);
    /* The headings of a private article are not for the record. */
    if (is_assumed && article->is_private)
        json_object_clear(record->pages);
    add_copies(left, former, past, files, article->name);

    /* An article that stood there is kept aside, in case the alias was a slip. */
    const BfRecord *present = bf_folder_get_record(folder, BF_SHELF_SITE, former);
    return (!present || present->moved_to || bf_folder_remove(folder, present, error)) &&
           bf_folder_store(folder, g_steal_pointer(&record), left, error);
}

gboolean bf_moves_store(BfFolder *folder, const BfRecord *article, const BfFileSet *files,
                        const BfLinkTarget *target, GError **error) {
    for (guint i = 0; i < article->formers->len; i++)
        if (!store_move(folder, article->formers->pdata[i], article, files, target, error))
            return FALSE;
    return TRUE;
}
