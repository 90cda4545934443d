/* What paths mean, and how they relate. Every returned string belongs to the caller. */
#pragma once

#include <glib.h>

gboolean bf_path_is_article(const char *path);
gboolean bf_path_is_composite(const char *path);

/* The file's name without its ending, or its folder's for composite.xml. */
char *bf_path_dataset_name(const char *path);

/* A path as an article wrote it, taken relative to the article's folder. */
char *bf_path_beside(const char *file, const char *relative);

/* The way from a folder to a path, with ".." where needed. */
char *bf_path_relative(const char *folder, const char *path);

/* Whether a path from a stored list stays inside its folder, and out of any .git. */
gboolean bf_path_is_confined(const char *path);

/* Whether both exist and are one file or folder, by whatever links. */
gboolean bf_paths_are_same_file(const char *a, const char *b);
