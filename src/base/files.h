/* Whole files in and out. */
#pragma once

#include <glib.h>

/* Reads a file, or standard input for "-". The data is followed by a NUL that its size leaves out.
 * Refuses more than BF_MAX_FILE_BYTES. */
GBytes *bf_file_read(const char *path, GError **error);

/* The same from an open file, which stays open. The path is for the error message. */
GBytes *bf_file_read_descriptor(int descriptor, const char *path, GError **error);

/* Writes a temporary file beside the path and renames it, so that the path never holds a part.
 * Makes the folders on the way, and keeps the mode of a file that it replaces.
 * A device or pipe is written directly. */
gboolean bf_file_write(const char *path, GBytes *contents, GError **error);

/* Takes what open() returned, even a failure. The path is for the error message. */
gboolean bf_file_write_and_close(int descriptor, const char *path, GBytes *contents,
                                 GError **error);

/* A file that a writer made, not yet on disk. */
typedef struct {
    char *path; /* relative, with "/" */
    GBytes *contents;
} BfFile;

/* Owns its BfFile items. */
typedef GPtrArray BfFileSet;

BfFileSet *bf_file_set_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfFileSet, g_ptr_array_unref)

/* Copies the path, and takes the contents. */
void bf_file_set_add(BfFileSet *files, const char *path, GBytes *contents);
