/* Putting a built site online with git or rsync. Neither runs through a shell. */
#pragma once

#include "site/folder.h"

/* The list, kept at the destination, of the files that publishing put there. */
#define BF_PUBLISHED_LIST ".benchfolio-published.json"

typedef enum { BF_EDIT_ADD, BF_EDIT_UPDATE, BF_EDIT_REMOVE } BfEditKind;

typedef struct {
    BfEditKind kind;
    char *path;
} BfEdit;

typedef struct {
    BfFolder *folder; /* locked, so that no build changes it meanwhile */
    char *root;       /* the site's absolute path */
    char *scratch;    /* an empty folder, removed at the end */
    GPtrArray *files; /* char *: what to publish, in name order */
    gboolean dry_run;
    GArray *edits; /* BfEdit: what publishing changed, or would */
} BfPublication;

/* Refuses a folder that is not a finished build with all its files as the build left them. */
BfPublication *bf_publication_new(const char *site, gboolean dry_run,
                                  void (*on_wait)(const char *folder), GError **error);
void bf_publication_free(BfPublication *publication);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPublication, bf_publication_free)

/* `remote` is a URL, a path, or the name of a remote of the working folder's repository. */
gboolean bf_publish_git(BfPublication *publication, const char *remote, const char *branch,
                        GError **error);
gboolean bf_publish_rsync(BfPublication *publication, const char *destination, GError **error);

/* For the two ways of publishing. */

void bf_publication_add_edit(BfPublication *publication, BfEditKind kind, const char *path);

/* The paths (char *) in an earlier BF_PUBLISHED_LIST (or NULL) that the site no longer has. */
GPtrArray *bf_publication_find_stale(const BfPublication *publication, GBytes *earlier_list,
                                     GError **error);

/* A BF_PUBLISHED_LIST of the site's files, and of `further` (char *, or NULL). */
GBytes *bf_publication_make_list(const BfPublication *publication, const GPtrArray *further);

/* The paths (char *), each ended by a NUL. */
GBytes *bf_paths_join(const GPtrArray *paths);
