/* A change is prepared in staging/new-NAME or staging/old-NAME, and decided once its record stands
 * there. Every later step can be repeated, so the next build completes what a kill interrupts,
 * even without the article's input. */
#include "site/folder_private.h"

#include "load/paths.h"
#include "site/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define STORING "new-"
#define REMOVING "old-"

static char *stage_path(const BfFolder *folder, const char *kind, const char *name) {
    return g_strconcat(folder->staging, "/", kind, name, NULL);
}

gboolean bf_folder_check_guard(const BfFolder *folder, const BfRecord *record, GError **error) {
    for (guint i = 0; record && i < record->files->len; i++)
        if (!bf_guard_check_below(folder->guard, folder->path, bf_record_get_path(record, i),
                                  error))
            return FALSE;
    return TRUE;
}

/* Fails if something else stands in the file's place. `ours` has the paths that may be replaced. */
static gboolean check_place(const BfFolder *folder, const BfRecordedFile *file, GHashTable *ours,
                            gboolean *is_there, GError **error) {
    g_autofree char *path = g_build_filename(folder->path, file->path, NULL);
    struct stat status;
    *is_there = FALSE;
    if (lstat(path, &status) != 0)
        return errno != ENOTDIR || bf_fail_errno(error, path, "create the file");
    *is_there = S_ISREG(status.st_mode) && (gsize)status.st_size == file->size &&
                g_str_equal(bf_hash_file(path).text, file->hash.text);
    return *is_there || (g_hash_table_contains(ours, file->path) && !S_ISDIR(status.st_mode)) ||
           bf_fail(error, BF_ERROR_IO, bf_position_of_file(path),
                   "this file is in the way, and no build made it; move it, or choose another "
                   "folder with -o");
}

/* Writes the files that differ from those in place. The others keep their times. */
static gboolean stage_files(BfFolder *folder, const char *stage, const BfRecord *record,
                            const BfFileSet *files, GError **error) {
    g_autoptr(GHashTable) ours =
        bf_record_index_paths(bf_folder_get_record(folder, BF_SHELF_SITE, record->name));
    for (guint i = 0; files && i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(folder->path, file->path, NULL);
        g_autofree char *staged = g_build_filename(stage, BF_SET_FILES, file->path, NULL);
        gboolean is_there = FALSE;
        if (!check_place(folder, &g_array_index(record->files, BfRecordedFile, i), ours, &is_there,
                         error) ||
            (!is_there && !bf_tree_write(staged, path, file->contents, error)))
            return FALSE;
    }
    return TRUE;
}

static gboolean decide(const BfFolder *folder, const char *stage, const BfRecord *record,
                       GError **error) {
    g_autofree char *shown = bf_folder_record_path(folder, record->name);
    g_autofree char *part = g_build_filename(stage, "part", NULL);
    g_autofree char *whole = g_build_filename(stage, BF_SET_RECORD, NULL);
    g_autoptr(GBytes) contents = bf_record_serialise(record);
    return bf_tree_write(part, shown, contents, error) && bf_tree_rename(part, whole, error);
}

/* Takes the record. */
static gboolean complete_storing(BfFolder *folder, const char *stage, BfRecord *record,
                                 GError **error) {
    g_autoptr(BfRecord) owned = record;
    const BfRecord *old = bf_folder_get_record(folder, BF_SHELF_SITE, record->name);
    g_autofree char *files = g_build_filename(stage, BF_SET_FILES, NULL);
    if (!bf_tree_move(files, folder->path, error))
        return FALSE;
    g_autoptr(GHashTable) needed = bf_record_index_paths(record);
    for (guint i = 0; old && i < old->files->len; i++)
        if (!g_hash_table_contains(needed, bf_record_get_path(old, i)) &&
            !bf_tree_remove_file(folder->path, bf_record_get_path(old, i), error))
            return FALSE;
    g_autofree char *staged = g_build_filename(stage, BF_SET_RECORD, NULL);
    g_autofree char *path = bf_folder_record_path(folder, record->name);
    /* A record vouches for the files that last changed before it did, and moving changes them. */
    utimensat(AT_FDCWD, staged, NULL, 0);
    if (!bf_tree_rename(staged, path, error))
        return FALSE;
    record->is_saved = TRUE;
    bf_folder_shelve(folder, BF_SHELF_SITE, g_steal_pointer(&owned));
    bf_tree_remove(stage);
    return TRUE;
}

/* Takes the record. */
static gboolean complete_removing(BfFolder *folder, const char *stage, BfRecord *record,
                                  GError **error) {
    g_autoptr(BfRecord) owned = record;
    for (guint i = 0; i < record->files->len; i++) {
        const char *relative = bf_record_get_path(record, i);
        g_autofree char *path = g_build_filename(folder->path, relative, NULL);
        g_autofree char *aside = g_build_filename(stage, BF_SET_FILES, relative, NULL);
        if ((g_file_test(path, G_FILE_TEST_IS_REGULAR) && !bf_tree_rename(path, aside, error)) ||
            !bf_tree_remove_file(folder->path, relative, error))
            return FALSE;
    }
    g_autofree char *path = bf_folder_record_path(folder, record->name);
    if (unlink(path) != 0 && errno != ENOENT)
        return bf_fail_errno(error, path, "remove the file");
    g_autofree char *shelf = g_build_filename(folder->removed, record->name, NULL);
    bf_tree_remove(shelf);
    if (!bf_tree_rename(stage, shelf, error))
        return FALSE;
    bf_folder_shelve(folder, BF_SHELF_REMOVED, g_steal_pointer(&owned));
    return TRUE;
}

static gboolean check_guard_of_both(BfFolder *folder, const BfRecord *record, GError **error) {
    return bf_folder_check_guard(folder, record, error) &&
           bf_folder_check_guard(folder, bf_folder_get_record(folder, BF_SHELF_SITE, record->name),
                                 error);
}

gboolean bf_folder_complete_changes(BfFolder *folder, GError **error) {
    g_autoptr(GPtrArray) entries = bf_tree_list(folder->staging);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        gboolean is_removal = g_str_has_prefix(entry, REMOVING);
        if (!is_removal && !g_str_has_prefix(entry, STORING))
            continue;
        g_autofree char *stage = g_build_filename(folder->staging, entry, NULL);
        g_autofree char *path = g_build_filename(stage, BF_SET_RECORD, NULL);
        g_autoptr(BfRecord) record = bf_record_load(strchr(entry, '-') + 1, path);
        if (record && !(check_guard_of_both(folder, record, error) &&
                        (is_removal ? complete_removing : complete_storing)(
                            folder, stage, g_steal_pointer(&record), error)))
            return FALSE;
    }
    bf_tree_remove(folder->staging);
    return TRUE;
}

gboolean bf_folder_store(BfFolder *folder, BfRecord *record, const BfFileSet *files,
                         GError **error) {
    g_autoptr(BfRecord) owned = record;
    for (guint i = 0; files && i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        g_assert(bf_path_is_confined(file->path));
        bf_recorded_files_add(record->files, file->path, g_bytes_get_size(file->contents),
                              bf_hash_bytes(file->contents));
    }
    /* An input that is an exact copy would be adopted, and later removed with the article. */
    if ((files && !check_guard_of_both(folder, record, error)) ||
        !bf_folder_begin_changes(folder, error))
        return FALSE;
    /* All that needs room on the disk comes before the first change. */
    g_autofree char *stage = stage_path(folder, STORING, record->name);
    if (stage_files(folder, stage, record, files, error) && decide(folder, stage, record, error))
        return complete_storing(folder, stage, g_steal_pointer(&owned), error);
    bf_tree_remove(stage);
    return FALSE;
}

gboolean bf_folder_remove(BfFolder *folder, const BfRecord *record, GError **error) {
    g_autofree char *stage = stage_path(folder, REMOVING, record->name);
    return bf_folder_check_guard(folder, record, error) && bf_folder_begin_changes(folder, error) &&
           decide(folder, stage, record, error) &&
           complete_removing(folder, stage, bf_record_copy(record), error);
}

gboolean bf_folder_restore(BfFolder *folder, const BfRecord *removed, GError **error) {
    g_autoptr(GHashTable) none = bf_record_index_paths(NULL);
    gboolean is_there = FALSE;
    for (guint i = 0; i < removed->files->len; i++)
        if (!check_place(folder, &g_array_index(removed->files, BfRecordedFile, i), none, &is_there,
                         error))
            return FALSE;
    g_autofree char *shelf = g_build_filename(folder->removed, removed->name, NULL);
    g_autofree char *stage = stage_path(folder, STORING, removed->name);
    return bf_folder_check_guard(folder, removed, error) &&
           bf_folder_begin_changes(folder, error) && bf_tree_rename(shelf, stage, error) &&
           complete_storing(folder, stage, bf_record_copy(removed), error);
}
