/* What folder.c, which knows the state of a site, shares with changes.c, which alters it. */
#pragma once

#include "site/folder.h"

struct BfFolder {
    char *path;
    char *manifest;
    char *records;
    char *staging;
    char *removed;
    const BfGuard *guard; /* NULL if it is only read */
    int lock;
    gboolean created;
    gboolean finished;
    GMutex mutex;      /* for the fields below */
    gboolean changing; /* this build has marked the manifest unfinished */
    GPtrArray *owned;  /* BfRecord *: all that it has held */
    GHashTable *site;  /* by name */
    GHashTable *aside; /* likewise, the removed ones */
};

/* The layout of a change in staging/, and of an article in removed/. */
#define BF_SET_FILES "files"
#define BF_SET_RECORD "record.json"

char *bf_folder_record_path(const BfFolder *folder, const char *name);

/* Marks the site unfinished, before the first change. */
gboolean bf_folder_begin_changes(BfFolder *folder, GError **error);

/* Takes the record, and notes where its files are. */
void bf_folder_shelve(BfFolder *folder, BfShelf shelf, BfRecord *record);

gboolean bf_folder_complete_changes(BfFolder *folder, GError **error);
