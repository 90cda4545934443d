/* Operations on a whole tree of files. */
#pragma once

#include "base/files.h"

/* Writes a file that nothing else can see yet, making its folders. Errors name `shown_path`. */
gboolean bf_tree_write(const char *path, const char *shown_path, GBytes *contents, GError **error);

/* Makes the folders on the way. */
gboolean bf_tree_rename(const char *from, const char *to, GError **error);

/* The names (char *) in a folder, in order; none if it cannot be listed. */
GPtrArray *bf_tree_list(const char *folder);

/* Moves everything in one folder to the same place in another, a whole folder at a time where the
 * target has none of that name. */
gboolean bf_tree_move(const char *from, const char *to, GError **error);

/* Removes a file below root, and the folders that this leaves empty. */
gboolean bf_tree_remove_file(const char *root, const char *relative, GError **error);

/* Removes a folder of our own with all that it holds, following no link. */
void bf_tree_remove(const char *folder);
