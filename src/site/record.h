/* One part of the build manifest: what an article, or the front page, was made from, and the
 * files that it became.
 *
 * .benchfolio/manifest.json has "format" and "finished". Each folder has records/NAME.json, with
 * the members below and no absolute path. A file there is [path, size, hash], and a hash is
 * 128-bit XXH3. */
#pragma once

#include "html/html.h"
#include "site/provenance.h"

#include <jansson.h>
#include <time.h>

/* The record of the front page and assets. No article's name has a dot in front. */
#define BF_FRONT_RECORD ".front"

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

/* The key of a record that holds good, but that no input will match. */
#define BF_KEY_OUTDATED ((BfHash){"outdated"})

typedef struct {
    char *name;          /* of its folder, or BF_FRONT_RECORD */
    BfHash key;          /* empty if the record was damaged */
    char *source;        /* the input's base name, or "" */
    GArray *files;       /* BfRecordedFile: made, relative to the site */
    GArray *images;      /* BfRecordedFile: read, relative to the article's source */
    BfIndexEntry *entry; /* NULL unless the front page lists it */
    BfTally tally;
    BfProvenance origin;
    gboolean draft;
    gboolean is_private;
    char *moved_to;       /* the article that this folder only leads to, or NULL */
    GPtrArray *formers;   /* char *: the folders that lead to this one */
    json_t *pages;        /* a map as in redirects.h; NULL in an older record */
    GPtrArray *redirects; /* char *: those of its files that are */

    /* These are not stored. */
    char *root;            /* the folder below which its files lie */
    gboolean is_saved;     /* false if it comes from a published list */
    struct timespec saved; /* zero unless it was loaded */
} BfRecord;

BfRecord *bf_record_new(const char *name, const char *source);
BfRecord *bf_record_copy(const BfRecord *record);
void bf_record_free(BfRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfRecord, bf_record_free)

void bf_recorded_files_add(GArray *files, const char *path, gsize size, BfHash hash);

/* Adds a file below `root` as it is now, if it is there. */
void bf_recorded_files_add_found(GArray *files, const char *root, const char *relative);

const char *bf_record_get_path(const BfRecord *record, guint index);

/* The set of its paths, which it borrows; empty for NULL. */
GHashTable *bf_record_index_paths(const BfRecord *record);

gboolean bf_record_has_a_file(const BfRecord *record);

typedef enum {
    BF_READ_TOUCHED, /* only files whose inode has changed since the record was saved */
    BF_READ_ALL,
} BfScrutiny;

/* The first of its files that is missing or changed, or NULL. */
const char *bf_record_find_damage(const BfRecord *record, BfScrutiny scrutiny);

/* NULL if the file is absent or damaged. */
BfRecord *bf_record_load(const char *name, const char *path);
GBytes *bf_record_serialise(const BfRecord *record);

BfRecord *bf_record_from_json(const char *name, const json_t *root);
json_t *bf_record_to_json(const BfRecord *record);
BfIndexEntry *bf_index_entry_from_json(const json_t *object);

/* "" for anything but a string. */
const char *bf_record_text(const json_t *value);
json_t *bf_texts_to_json(const GPtrArray *texts);

/* Appends the strings (char *) that are paths inside a site. */
void bf_paths_from_json(GPtrArray *paths, const json_t *list);
