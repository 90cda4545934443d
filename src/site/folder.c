#include "site/folder.h"

#include "load/search.h"
#include "site/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MANIFEST_FORMAT 1
#define RECORD_ENDING ".json"

struct BfFolder {
    char *path;
    char *manifest;
    char *records;
    char *staging;
    BfFolderUse use;
    int lock;
    gboolean created;
    gboolean finished;
    gboolean changing; /* this build has marked the manifest unfinished */
    GMutex marking;
};

/* The lock is on the folder itself, so a killed build leaves nothing that blocks the next. */
static gboolean take_lock(BfFolder *folder, void (*on_wait)(const char *path), GError **error) {
    for (;;) {
        if (folder->use == BF_FOLDER_BUILD) {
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

BfFolder *bf_folder_open(const char *path, BfFolderUse use, void (*on_wait)(const char *path),
                         GError **error) {
    g_autoptr(BfFolder) folder = g_new0(BfFolder, 1);
    folder->path = g_strdup(path);
    folder->manifest = g_build_filename(path, BF_SITE_STATE_FOLDER, "manifest.json", NULL);
    folder->records = g_build_filename(path, BF_SITE_STATE_FOLDER, "records", NULL);
    folder->staging = g_build_filename(path, BF_SITE_STATE_FOLDER, "staging", NULL);
    folder->use = use;
    folder->lock = -1;
    g_mutex_init(&folder->marking);
    if (!take_lock(folder, on_wait, error) || !read_manifest(folder, error))
        return NULL;
    if (use == BF_FOLDER_BUILD)
        bf_tree_remove(folder->staging);
    return g_steal_pointer(&folder);
}

void bf_folder_free(BfFolder *folder) {
    if (folder->use == BF_FOLDER_BUILD && folder->changing)
        bf_tree_remove(folder->staging);
    if (folder->created)
        rmdir(folder->path);
    if (folder->lock >= 0)
        close(folder->lock);
    g_mutex_clear(&folder->marking);
    g_free(folder->path);
    g_free(folder->manifest);
    g_free(folder->records);
    g_free(folder->staging);
    g_free(folder);
}

const char *bf_folder_get_path(const BfFolder *folder) {
    return folder->path;
}

gboolean bf_folder_is_finished(const BfFolder *folder) {
    return folder->finished;
}

static gboolean put_in_place(const char *staged, const char *path, GError **error) {
    return rename(staged, path) == 0 || bf_fail_errno(error, path, "replace the file");
}

static gboolean write_manifest(BfFolder *folder, gboolean finished, GError **error) {
    char *text = g_strdup_printf("{\"format\": %d, \"finished\": %s}\n", MANIFEST_FORMAT,
                                 finished ? "true" : "false");
    g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
    g_autofree char *staged = g_build_filename(folder->staging, "manifest.json", NULL);
    if (!bf_tree_write(staged, folder->manifest, contents, error) ||
        !put_in_place(staged, folder->manifest, error))
        return FALSE;
    folder->finished = finished;
    folder->changing = TRUE;
    return TRUE;
}

static gboolean begin_changes(BfFolder *folder, GError **error) {
    gboolean begun = TRUE;
    g_mutex_lock(&folder->marking);
    if (g_mkdir_with_parents(folder->records, 0777) != 0)
        begun = bf_fail_errno(error, folder->records, "create the folder");
    else if (!folder->changing)
        begun = write_manifest(folder, FALSE, error);
    g_mutex_unlock(&folder->marking);
    return begun;
}

gboolean bf_folder_finish(BfFolder *folder, GError **error) {
    return folder->finished || write_manifest(folder, TRUE, error);
}

static char *record_path(const BfFolder *folder, const char *name) {
    return g_strconcat(folder->records, "/", name, RECORD_ENDING, NULL);
}

GPtrArray *bf_folder_list_records(const BfFolder *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder->records, 0, NULL);
    for (const char *file; entries && (file = g_dir_read_name(entries));)
        if (g_str_has_suffix(file, RECORD_ENDING))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(RECORD_ENDING)));
    return names;
}

BfRecord *bf_folder_load_record(const BfFolder *folder, const char *name) {
    g_autofree char *path = record_path(folder, name);
    return bf_record_load(path);
}

static gboolean is_newer(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

static gboolean has_contents(const BfFolder *folder, const BfRecordedFile *file) {
    g_autofree char *path = g_build_filename(folder->path, file->path, NULL);
    return g_str_equal(bf_hash_file(path).text, file->hash.text);
}

const char *bf_folder_find_damage(const BfFolder *folder, const char *name,
                                  const BfRecord *record) {
    g_autofree char *path = record_path(folder, name);
    struct stat recorded = {0};
    stat(path, &recorded);
    for (guint i = 0; i < record->files->len; i++) {
        const BfRecordedFile *file = &g_array_index(record->files, BfRecordedFile, i);
        struct stat status;
        if (fstatat(folder->lock, file->path, &status, 0) != 0 ||
            (gsize)status.st_size != file->size ||
            (is_newer(status.st_mtim, recorded.st_mtim) && !has_contents(folder, file)))
            return file->path;
    }
    return NULL;
}

static GHashTable *index_paths(const BfRecord *record) {
    GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; record && i < record->files->len; i++)
        g_hash_table_add(paths, g_array_index(record->files, BfRecordedFile, i).path);
    return paths;
}

/* Writes the files that differ from those in place below `stage`. The others keep their times. */
static gboolean stage_files(const BfFolder *folder, const char *stage, const BfRecord *old,
                            const BfRecord *record, const BfFileSet *files, GError **error) {
    g_autoptr(GHashTable) ours = index_paths(old);
    for (guint i = 0; i < files->len; i++) {
        const BfRecordedFile *file = &g_array_index(record->files, BfRecordedFile, i);
        g_autofree char *path = g_strconcat(folder->path, "/", file->path, NULL);
        struct stat status;
        if (fstatat(folder->lock, file->path, &status, AT_SYMLINK_NOFOLLOW) == 0) {
            if ((gsize)status.st_size == file->size && has_contents(folder, file))
                continue;
            if (!g_hash_table_contains(ours, file->path))
                return bf_fail(error, BF_ERROR_IO, bf_position_of_file(path),
                               "this file is in the way, and no build made it; move it, or choose "
                               "another folder with -o");
        } else if (errno == ENOTDIR) {
            return bf_fail_errno(error, path, "create the file");
        }
        g_autofree char *staged = g_strconcat(stage, "/", file->path, NULL);
        if (!bf_tree_write(staged, path, ((const BfFile *)files->pdata[i])->contents, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean stage_record(const char *staged, const char *path, const BfRecord *record,
                             GError **error) {
    g_autoptr(GBytes) contents = bf_record_serialise(record);
    return bf_tree_write(staged, path, contents, error);
}

/* Stands while files move, and claims both the old and the new ones, so that after a kill the next
 * build rebuilds this record and can remove either. `stale` receives the old ones not needed. */
static BfRecord *interim_record_new(const BfRecord *old, const BfRecord *record, GPtrArray *stale) {
    BfRecord *interim = bf_record_new(record->source);
    g_autoptr(GHashTable) needed = index_paths(record);
    for (guint i = 0; i < record->files->len; i++)
        bf_recorded_files_add(interim->files, g_array_index(record->files, BfRecordedFile, i).path,
                              0, (BfHash){""});
    for (guint i = 0; old && i < old->files->len; i++) {
        char *path = g_array_index(old->files, BfRecordedFile, i).path;
        if (g_hash_table_contains(needed, path))
            continue;
        bf_recorded_files_add(interim->files, path, 0, (BfHash){""});
        g_ptr_array_add(stale, path);
    }
    return interim;
}

static gboolean replace_files(BfFolder *folder, const char *stage, const char *name,
                              const BfRecord *old, const BfRecord *record, const BfFileSet *files,
                              GError **error) {
    g_autofree char *path = record_path(folder, name);
    g_autofree char *staged_files = g_build_filename(stage, "files", NULL);
    g_autofree char *staged_interim = g_build_filename(stage, "interim", NULL);
    g_autofree char *staged_record = g_build_filename(stage, "record", NULL);
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    g_autoptr(BfRecord) interim = interim_record_new(old, record, stale);

    /* All that needs room on the disk comes before the first change. */
    if (!stage_files(folder, staged_files, old, record, files, error) ||
        !stage_record(staged_interim, path, interim, error) ||
        !stage_record(staged_record, path, record, error) ||
        !put_in_place(staged_interim, path, error) ||
        !bf_tree_move(staged_files, folder->path, error))
        return FALSE;
    for (guint i = 0; i < stale->len; i++)
        if (!bf_tree_remove_file(folder->path, stale->pdata[i], error))
            return FALSE;
    return put_in_place(staged_record, path, error);
}

gboolean bf_folder_spare_source(const BfFolder *folder, const BfFileSet *files, const char *source,
                                GError **error) {
    g_autofree char *real = realpath(source, NULL);
    const char *slash_and_name = real ? strrchr(real, '/') : NULL;
    for (guint i = 0; slash_and_name && i < files->len; i++) {
        const char *relative = ((const BfFile *)files->pdata[i])->path;
        if (!g_str_has_suffix(relative, slash_and_name))
            continue;
        g_autofree char *path = g_build_filename(folder->path, relative, NULL);
        g_autofree char *target = realpath(path, NULL);
        if (g_strcmp0(target, real) == 0)
            return bf_fail(error, BF_ERROR_USAGE, bf_position_of_file(path),
                           "this file is an input, and an output belongs in its place; move it, "
                           "or choose another folder with -o");
    }
    return TRUE;
}

gboolean bf_folder_store(BfFolder *folder, const char *name, const BfRecord *old, BfRecord *record,
                         const BfFileSet *files, GError **error) {
    for (guint i = 0; i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        g_assert(bf_path_is_confined(file->path));
        bf_recorded_files_add(record->files, file->path, g_bytes_get_size(file->contents),
                              bf_hash_bytes(file->contents));
    }
    if (!begin_changes(folder, error))
        return FALSE;
    g_autofree char *stage = g_strconcat(folder->staging, "/new-", name, NULL);
    gboolean stored = replace_files(folder, stage, name, old, record, files, error);
    bf_tree_remove(stage);
    return stored;
}

gboolean bf_folder_remove(BfFolder *folder, const char *name, GError **error) {
    if (!begin_changes(folder, error))
        return FALSE;
    g_autoptr(BfRecord) record = bf_folder_load_record(folder, name);
    for (guint i = 0; record && i < record->files->len; i++)
        if (!bf_tree_remove_file(folder->path, g_array_index(record->files, BfRecordedFile, i).path,
                                 error))
            return FALSE;
    g_autofree char *path = record_path(folder, name);
    return unlink(path) == 0 || bf_fail_errno(error, path, "remove the file");
}
