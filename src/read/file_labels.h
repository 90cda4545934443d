/* Names that come from file names. Every returned string is valid UTF-8 and the caller's. */
#pragma once

#include <glib.h>

/* "old" for "runs/old.json.gz", the folder's name for a composite.xml or target/criterion, and
 * "stdin" for "-". */
char *bf_file_label(const char *path);

/* A label for each path (char *), with as much of the folders or endings as tells them apart. */
GPtrArray *bf_file_labels(const GPtrArray *paths);
