#include "site/folder_private.h"

#include "site/published.h"
#include "site/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MANIFEST_FORMAT 1
#define RECORD_ENDING ".json"

/* The lock is on the folder itself, so a killed build leaves nothing that blocks the next. */
static gboolean take_lock(BfFolder *folder, void (*on_wait)(const char *path), GError **error) {
    for (;;) {
        if (folder->guard) {
            folder->created = !g_file_test(folder->path, G_FILE_TEST_EXISTS);
            if (g_mkdir_with_parents(folder->path, 0777) != 0)
                return bf_fail_errno(error, folder->path, "create the folder");
        }
        folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder->lock < 0)
            return bf_fail_errno(error, folder->path, "open the folder");
        if (flock(folder->lock, LOCK_EX | LOCK_NB) != 0) {
            if (errno == EWOULDBLOCK)
                on_wait(folder->path);
            if (flock(folder->lock, LOCK_EX) != 0)
                return bf_fail_errno(error, folder->path, "lock the folder");
        }
        /* The build that we waited for may have removed the folder. */
        struct stat locked;
        struct stat named;
        if (fstat(folder->lock, &locked) == 0 && stat(folder->path, &named) == 0 &&
            locked.st_ino == named.st_ino)
            return TRUE;
        close(folder->lock);
        folder->lock = -1;
    }
}

static gboolean read_manifest(BfFolder *folder, GError **error) {
    json_auto_t *manifest = json_load_file(folder->manifest, 0, NULL);
    json_int_t format = json_integer_value(json_object_get(manifest, "format"));
    folder->finished = json_is_true(json_object_get(manifest, "finished"));
    return format <= MANIFEST_FORMAT ||
           bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(folder->manifest),
                   "a newer benchfolio built this site (manifest format %lld; this one knows %d)",
                   (long long)format, MANIFEST_FORMAT);
}

char *bf_folder_record_path(const BfFolder *folder, const char *name) {
    return g_strconcat(folder->records, "/", name, RECORD_ENDING, NULL);
}

static void put_on_shelf(BfFolder *folder, BfShelf shelf, BfRecord *record) {
    g_free(record->root);
    record->root = shelf == BF_SHELF_SITE
                       ? g_strdup(folder->path)
                       : g_build_filename(folder->removed, record->name, BF_SET_FILES, NULL);
    g_ptr_array_add(folder->owned, record);
    g_hash_table_replace(shelf == BF_SHELF_SITE ? folder->site : folder->aside, record->name,
                         record);
}

void bf_folder_shelve(BfFolder *folder, BfShelf shelf, BfRecord *record) {
    g_mutex_lock(&folder->mutex);
    if (shelf == BF_SHELF_REMOVED)
        g_hash_table_remove(folder->site, record->name);
    put_on_shelf(folder, shelf, record);
    g_mutex_unlock(&folder->mutex);
}

static void load_records(BfFolder *folder) {
    g_autoptr(GPtrArray) files = bf_tree_list(folder->records);
    for (guint i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        if (!g_str_has_suffix(file, RECORD_ENDING))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(RECORD_ENDING));
        if (!bf_path_is_confined(name) || !g_utf8_validate(name, -1, NULL))
            continue;
        g_autofree char *path = bf_folder_record_path(folder, name);
        BfRecord *record = bf_record_load(name, path);
        put_on_shelf(folder, BF_SHELF_SITE, record ? record : bf_record_new(name, ""));
    }
    g_autoptr(GPtrArray) names = bf_tree_list(folder->removed);
    for (guint i = 0; folder->guard && i < names->len; i++) {
        g_autofree char *path =
            g_build_filename(folder->removed, names->pdata[i], BF_SET_RECORD, NULL);
        BfRecord *record = bf_record_load(names->pdata[i], path);
        if (record)
            put_on_shelf(folder, BF_SHELF_REMOVED, record);
    }
}

/* A fresh clone has no record of its own, and `git pull` outdates some. */
static gboolean describes_better(BfFolder *folder, const BfRecord *published) {
    const BfRecord *own = bf_folder_get_record(folder, BF_SHELF_ANY, published->name);
    if (!own)
        return bf_record_has_a_file(published);
    gboolean is_in_site = own == bf_folder_get_record(folder, BF_SHELF_SITE, own->name);
    return (!is_in_site || bf_record_find_damage(own, BF_READ_TOUCHED)) &&
           !bf_record_find_damage(published, BF_READ_ALL);
}

static gboolean take_in_published(BfFolder *folder, GError **error) {
    g_autoptr(GPtrArray) records = bf_published_load_records(folder->path, error);
    for (guint i = 0; records && i < records->len; i++) {
        BfRecord *record = records->pdata[i];
        record->root = g_strdup(folder->path);
        if (describes_better(folder, record))
            put_on_shelf(folder, BF_SHELF_SITE, g_steal_pointer(&records->pdata[i]));
    }
    return records != NULL;
}

BfFolder *bf_folder_open(const char *path, const BfGuard *guard, void (*on_wait)(const char *path),
                         GError **error) {
    g_autoptr(BfFolder) folder = g_new(BfFolder, 1);
    *folder = (BfFolder){
        .path = g_strdup(path),
        .manifest = g_build_filename(path, BF_SITE_STATE_FOLDER, "manifest.json", NULL),
        .records = g_build_filename(path, BF_SITE_STATE_FOLDER, "records", NULL),
        .staging = g_build_filename(path, BF_SITE_STATE_FOLDER, "staging", NULL),
        .removed = g_build_filename(path, BF_SITE_STATE_FOLDER, "removed", NULL),
        .guard = guard,
        .lock = -1,
        .owned = g_ptr_array_new_with_free_func((GDestroyNotify)bf_record_free),
        .site = g_hash_table_new(g_str_hash, g_str_equal),
        .aside = g_hash_table_new(g_str_hash, g_str_equal),
    };
    g_mutex_init(&folder->mutex);
    if (!take_lock(folder, on_wait, error) || !read_manifest(folder, error))
        return NULL;
    load_records(folder);
    if (guard && !(take_in_published(folder, error) && bf_folder_complete_changes(folder, error)))
        return NULL;
    return g_steal_pointer(&folder);
}

void bf_folder_free(BfFolder *folder) {
    if (folder->changing)
        rmdir(folder->staging);
    if (folder->created)
        rmdir(folder->path);
    if (folder->lock >= 0)
        close(folder->lock);
    g_mutex_clear(&folder->mutex);
    g_hash_table_unref(folder->site);
    g_hash_table_unref(folder->aside);
    g_ptr_array_unref(folder->owned);
    g_free(folder->path);
    g_free(folder->manifest);
    g_free(folder->records);
    g_free(folder->staging);
    g_free(folder->removed);
    g_free(folder);
}

const char *bf_folder_get_path(const BfFolder *folder) {
    return folder->path;
}

gboolean bf_folder_is_finished(const BfFolder *folder) {
    return folder->finished;
}

static gboolean write_manifest(BfFolder *folder, gboolean finished, GError **error) {
    char *text = g_strdup_printf("{\"format\": %d, \"finished\": %s}\n", MANIFEST_FORMAT,
                                 finished ? "true" : "false");
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    g_autofree char *staged = g_build_filename(folder->staging, "manifest.json", NULL);
    if (!bf_tree_write(staged, folder->manifest, contents, error) ||
        !bf_tree_rename(staged, folder->manifest, error))
        return FALSE;
    folder->finished = finished;
    folder->changing = TRUE;
    return TRUE;
}

gboolean bf_folder_begin_changes(BfFolder *folder, GError **error) {
    g_mutex_lock(&folder->mutex);
    gboolean begun = folder->changing || write_manifest(folder, FALSE, error);
    g_mutex_unlock(&folder->mutex);
    return begun;
}

gboolean bf_folder_finish(BfFolder *folder, GError **error) {
    g_autoptr(GPtrArray) records = bf_folder_list_records(folder, BF_SHELF_SITE);
    for (guint i = 0; i < records->len; i++) {
        const BfRecord *record = records->pdata[i];
        if (!record->is_saved && !bf_folder_store(folder, bf_record_copy(record), NULL, error))
            return FALSE;
    }
    return folder->finished || write_manifest(folder, TRUE, error);
}

const BfRecord *bf_folder_get_record(BfFolder *folder, BfShelf shelf, const char *name) {
    g_mutex_lock(&folder->mutex);
    const BfRecord *record = shelf & BF_SHELF_SITE ? g_hash_table_lookup(folder->site, name) : NULL;
    if (!record && shelf & BF_SHELF_REMOVED)
        record = g_hash_table_lookup(folder->aside, name);
    g_mutex_unlock(&folder->mutex);
    return record;
}

static int by_name(gconstpointer a, gconstpointer b) {
    return strcmp((*(BfRecord *const *)a)->name, (*(BfRecord *const *)b)->name);
}

GPtrArray *bf_folder_list_records(BfFolder *folder, BfShelf shelf) {
    GPtrArray *records = g_ptr_array_new();
    for (guint i = 0; i < folder->owned->len; i++) {
        BfRecord *record = folder->owned->pdata[i];
        if (record == bf_folder_get_record(folder, shelf, record->name))
            g_ptr_array_add(records, record);
    }
    g_ptr_array_sort(records, by_name);
    return records;
}

const BfRecord *bf_folder_follow_moves(BfFolder *folder, const BfRecord *record) {
    for (guint steps = 0; record && record->moved_to && steps < folder->owned->len; steps++)
        record = bf_folder_get_record(folder, BF_SHELF_SITE, record->moved_to);
    return record && !record->moved_to ? record : NULL;
}
