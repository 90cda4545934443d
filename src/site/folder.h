/* A site's folder on disk: its lock, its manifest, and changing it so that no kill or full disk
 * leaves a part of a file. Threads may store different records at once. */
#pragma once

#include "site/guard.h"
#include "site/record.h"

typedef struct BfFolder BfFolder;

/* Waits for any other build or publication of the folder, calling on_wait first. With a guard,
 * which it borrows, it opens for a build: it makes the folder, takes in the records of a published
 * copy, and completes the changes that a killed build had begun. Freeing then removes the folder
 * again if it is empty. */
BfFolder *bf_folder_open(const char *path, const BfGuard *guard, void (*on_wait)(const char *path),
                         GError **error);
void bf_folder_free(BfFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfFolder, bf_folder_free)

const char *bf_folder_get_path(const BfFolder *folder);

/* Whether the last build that changed anything ran to its end. */
gboolean bf_folder_is_finished(const BfFolder *folder);
gboolean bf_folder_finish(BfFolder *folder, GError **error);

typedef enum {
    BF_SHELF_SITE = 1 << 0,
    BF_SHELF_REMOVED = 1 << 1,                       /* kept aside, for --restore */
    BF_SHELF_ANY = BF_SHELF_SITE | BF_SHELF_REMOVED, /* the site's record hides a removed one */
} BfShelf;

/* Records (const BfRecord *) in name order. A record lives as long as the folder does. */
GPtrArray *bf_folder_list_records(BfFolder *folder, BfShelf shelf);

/* NULL if there is none. */
const BfRecord *bf_folder_get_record(BfFolder *folder, BfShelf shelf, const char *name);

/* The article that a record is, or redirects to; NULL if that is not in the site. */
const BfRecord *bf_folder_follow_moves(BfFolder *folder, const BfRecord *record);

/* Fails if the command reads one of the record's files. The record may be NULL. */
gboolean bf_folder_check_guard(const BfFolder *folder, const BfRecord *record, GError **error);

/* Takes the record, lists the files in it, and puts them in place of those of the last record of
 * its name. If they cannot all be written, none changes. A file that no build made is never
 * replaced. With `files` NULL, the record lists them already, and only it is saved. */
gboolean bf_folder_store(BfFolder *folder, BfRecord *record, const BfFileSet *files,
                         GError **error);

/* Moves a record and its files out of the site, to the shelf of removed ones, and back. */
gboolean bf_folder_remove(BfFolder *folder, const BfRecord *record, GError **error);
gboolean bf_folder_restore(BfFolder *folder, const BfRecord *removed, GError **error);
