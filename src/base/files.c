#include "base/files.h"

#include "base/error.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static GBytes *refuse_size(const char *path, GError **error) {
    bf_fail(error, BF_ERROR_LIMIT, bf_position_of_file(path),
            "the file is larger than the limit of %u MB", BF_MAX_FILE_BYTES >> 20);
    return NULL;
}

GBytes *bf_file_read_descriptor(int descriptor, const char *path, GError **error) {
    struct stat status;
    gsize expected = 1 << 16;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        expected = (gsize)status.st_size;
    if (expected > BF_MAX_FILE_BYTES)
        return refuse_size(path, error);

    gsize capacity = expected + 1;
    gsize size = 0;
    g_autofree char *data = g_malloc(capacity);
    for (;;) {
        if (size > BF_MAX_FILE_BYTES)
            return refuse_size(path, error);
        if (size == capacity) {
            capacity = MIN(capacity * 2, BF_MAX_FILE_BYTES + 1);
            data = g_realloc(data, capacity);
        }
        gssize count = read(descriptor, data + size, capacity - size);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR) {
            bf_fail_errno(error, path, "read the file");
            return NULL;
        }
        size += (gsize)MAX(count, 0);
    }
    data[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

GBytes *bf_file_read(const char *path, GError **error) {
    if (g_str_equal(path, "-"))
        return bf_file_read_descriptor(STDIN_FILENO, "<stdin>", error);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        bf_fail_errno(error, path, "open the file");
        return NULL;
    }
    GBytes *contents = bf_file_read_descriptor(descriptor, path, error);
    close(descriptor);
    return contents;
}

static gboolean write_all(int descriptor, const char *path, GBytes *contents, GError **error) {
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    for (gsize done = 0; done < size;) {
        gssize count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR)
            return bf_fail_errno(error, path, "write the file");
        done += (gsize)MAX(count, 0);
    }
    return TRUE;
}

gboolean bf_file_write_and_close(int descriptor, const char *path, GBytes *contents,
                                 GError **error) {
    if (descriptor < 0)
        return bf_fail_errno(error, path, "create the file");
    gboolean written = write_all(descriptor, path, contents, error);
    if (close(descriptor) != 0 && written)
        return bf_fail_errno(error, path, "write the file");
    return written;
}

/* Only root can give a file away. If even the group cannot stay, its rights go to no other. */
static void copy_rights(int descriptor, const struct stat *old) {
    gboolean same_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                          fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & (same_group ? 0777 : 0707));
}

gboolean bf_file_write(const char *path, GBytes *contents, GError **error) {
    struct stat status;
    gboolean exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return bf_file_write_and_close(open(path, O_WRONLY | O_CLOEXEC), path, contents, error);

    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return bf_fail_errno(error, folder, "create the folder");
    g_autofree char *temporary = g_build_filename(folder, ".benchfolio-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (exists && descriptor >= 0)
        copy_rights(descriptor, &status);
    gboolean written = bf_file_write_and_close(descriptor, path, contents, error);
    if (written && g_rename(temporary, path) != 0)
        written = bf_fail_errno(error, path, "replace the file");
    if (!written && descriptor >= 0)
        g_unlink(temporary);
    return written;
}

static void file_free(gpointer data) {
    BfFile *file = data;
    g_free(file->path);
    g_bytes_unref(file->contents);
    g_free(file);
}

BfFileSet *bf_file_set_new(void) {
    return g_ptr_array_new_with_free_func(file_free);
}

void bf_file_set_add(BfFileSet *files, const char *path, GBytes *contents) {
    BfFile *file = g_new(BfFile, 1);
    *file = (BfFile){g_strdup(path), contents};
    g_ptr_array_add(files, file);
}
