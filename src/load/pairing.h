/* Finding the data that an author's article is about. */
#pragma once

#include "load/inputs.h"

/* Remembers the files of each folder, so that it is listed once however many articles it holds. */
typedef GHashTable BfNeighbours;

BfNeighbours *bf_neighbours_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfNeighbours, g_hash_table_unref)

/* The article with its data files, or with an error. NULL if a search `found` the file and it has
 * no data, as a README has none; if it has shortcodes, `notes` (which may be NULL) says so. */
BfInput *bf_pair_article(const char *path, gboolean found, BfNeighbours *neighbours,
                         BfDiagnostics *notes);
