/* The list that publishing keeps at the destination: the files that it put there, and the records
 * of the public articles, from which a build can go on in a copy of the destination. */
#pragma once

#include "load/search.h"
#include "site/record.h"

/* The files are char *, and the records const BfRecord *. `further` files may be NULL. */
GBytes *bf_published_make(const GPtrArray *files, const GPtrArray *further,
                          const GPtrArray *records);

/* The set of paths in a list, which is NULL where nothing was published yet. */
GHashTable *bf_published_read_files(GBytes *list, GError **error);

/* The records (BfRecord *) of the list in a folder; none if it has no list. */
GPtrArray *bf_published_load_records(const char *folder, GError **error);
