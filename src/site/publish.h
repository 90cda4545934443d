/* Putting a built site online with git or rsync. Neither runs through a shell. */
#pragma once

#include "site/folder.h"
#include "site/published.h"

typedef enum { BF_EDIT_ADD, BF_EDIT_UPDATE, BF_EDIT_REMOVE } BfEditKind;

typedef struct {
    BfEditKind kind;
    char *path;
} BfEdit;

typedef struct {
    BfFolder *folder;   /* locked, so that no build changes it meanwhile */
    char *root;         /* the site's absolute path */
    char *scratch;      /* an empty folder, removed at the end */
    GPtrArray *files;   /* char *: what to publish, in name order */
    GPtrArray *records; /* const BfRecord *: of those files */
    guint private_count;
    gboolean dry_run;
    gboolean force;
    GArray *edits;      /* BfEdit: what publishing changed, or would */
    GPtrArray *clashes; /* char *: what it never published, and must replace */
    GHashTable *noted;  /* private */
} BfPublication;

/* Refuses a folder that is not a finished build with all its files as the build left them. */
BfPublication *bf_publication_new(const char *site, void (*on_wait)(const char *folder),
                                  GError **error);
void bf_publication_free(BfPublication *publication);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPublication, bf_publication_free)

/* `remote` is a URL, a path, or the name of a remote of the working folder's repository. */
gboolean bf_publish_git(BfPublication *publication, const char *remote, const char *branch,
                        GError **error);
gboolean bf_publish_rsync(BfPublication *publication, const char *destination, GError **error);

/* For the two ways of publishing. */

/* What a destination holds before publishing. */
typedef struct {
    GHashTable *published; /* the set of paths on its list */
    GHashTable *modes;     /* each path to its mode as `ls -l` shows it, or to the first letter */
} BfDestination;

/* `list` is its BF_PUBLISHED_LIST, or NULL. The caller adds the modes. */
BfDestination *bf_destination_new(GBytes *list, GError **error);
void bf_destination_free(BfDestination *destination);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDestination, bf_destination_free)

/* '-' for a file, 'd' for a folder, another letter for anything else, and 0 for nothing. */
char bf_destination_get_kind(const BfDestination *destination, const char *path);

/* What stands in a file's way, for the caller to free: no folder where one of its folders belongs,
 * or no file in its own place. NULL if nothing does. */
char *bf_destination_find_obstacle(const BfDestination *destination, const char *path);

/* Notes an edit once. To update a file that was never published is also a clash. */
void bf_publication_add_edit(BfPublication *publication, const BfDestination *destination,
                             BfEditKind kind, const char *path);

/* Adds the destination's obstacles to the clashes, and fails if there are any and no force. */
gboolean bf_publication_check_clashes(BfPublication *publication, const BfDestination *destination,
                                      GError **error);

/* The files (char *, borrowed) that were published and are there, and that the site has no more. */
GPtrArray *bf_publication_find_stale(const BfPublication *publication,
                                     const BfDestination *destination);

/* The paths (char *), each ended by a NUL. */
GBytes *bf_paths_join(const GPtrArray *paths);
