/* A site's folder on disk: its lock, its manifest, and replacing files so that no kill or full
 * disk leaves a part of one. Threads may store different records at once. */
#pragma once

#include "site/record.h"

/* The record of the front page and assets. No article's name has a dot in front. */
#define BF_FRONT_RECORD ".front"

typedef struct BfFolder BfFolder;

typedef enum { BF_FOLDER_BUILD, BF_FOLDER_READ } BfFolderUse;

/* Waits for any other build or publication of the folder, calling on_wait first. To build, the
 * folder is made; freeing removes it again if nothing was stored. */
BfFolder *bf_folder_open(const char *path, BfFolderUse use, void (*on_wait)(const char *path),
                         GError **error);
void bf_folder_free(BfFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfFolder, bf_folder_free)

const char *bf_folder_get_path(const BfFolder *folder);

/* Whether the last build that changed anything ran to its end. */
gboolean bf_folder_is_finished(const BfFolder *folder);
gboolean bf_folder_finish(BfFolder *folder, GError **error);

/* The names (char *) of all records. */
GPtrArray *bf_folder_list_records(const BfFolder *folder);

/* NULL if there is none. */
BfRecord *bf_folder_load_record(const BfFolder *folder, const char *name);

/* The first of the record's files that is missing or changed, or NULL. Only files that are newer
 * than the record are read. */
const char *bf_folder_find_damage(const BfFolder *folder, const char *name, const BfRecord *record);

/* Fails if one of the files would stand where `source`, from which they were made, lies now. An
 * exact copy would be adopted by bf_folder_store, and the original removed with the article. */
gboolean bf_folder_spare_source(const BfFolder *folder, const BfFileSet *files, const char *source,
                                GError **error);

/* Puts the files in place of those of `old` (or NULL), and lists them in `record`, which it saves.
 * If they cannot all be written, none changes. A file that no build made is never replaced. */
gboolean bf_folder_store(BfFolder *folder, const char *name, const BfRecord *old, BfRecord *record,
                         const BfFileSet *files, GError **error);

/* Removes a record with its files. */
gboolean bf_folder_remove(BfFolder *folder, const char *name, GError **error);
