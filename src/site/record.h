/* One part of the build manifest: what an article, or the front page, was made from, and the files
 * that it became. docs/site.md gives the format. */
#pragma once

#include "html/html.h"
#include "site/hash.h"

typedef struct {
    char *path;
    gsize size;
    BfHash hash;
} BfRecordedFile;

/* The summary line of a dataset. */
typedef struct {
    guint runs;
    guint results;
    guint findings[BF_LEVEL_ERROR + 1]; /* by level */
} BfTally;

typedef struct {
    BfHash key;          /* empty while its files are being replaced */
    char *source;        /* the input's base name; "" for the front page */
    GArray *files;       /* BfRecordedFile: made, relative to the site */
    GArray *images;      /* BfRecordedFile: read, relative to the article's source */
    BfIndexEntry *entry; /* NULL for a draft, and for the front page */
    BfTally tally;
} BfRecord;

BfRecord *bf_record_new(const char *source);
void bf_record_free(BfRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfRecord, bf_record_free)

void bf_recorded_files_add(GArray *files, const char *path, gsize size, BfHash hash);

/* NULL if the file is absent or damaged. */
BfRecord *bf_record_load(const char *path);
GBytes *bf_record_serialise(const BfRecord *record);
