/* The articles of a site that a build has no input for: keeping, removing and restoring them. */
#pragma once

#include "site/folder.h"

/* Brings back the removed articles whose names match the globs (char *), with their redirects. */
gboolean bf_archive_restore(BfFolder *folder, const GPtrArray *patterns, GError **error);

typedef struct {
    GPtrArray *staying; /* const BfRecord *, in name order, without the front page's */
    GPtrArray *leaving;
    guint kept; /* articles that stay without an input */
} BfSorting;

void bf_sorting_clear(BfSorting *sorting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfSorting, bf_sorting_clear)

/* The articles with a name in `wanted` stay. With `keep` so do the others, unless all their files
 * were deleted. A redirect shares the fate of its article. */
BfSorting bf_archive_sort(BfFolder *folder, GHashTable *wanted, gboolean keep);

/* A kept article cannot be rebuilt, so a file of it that was edited or deleted is recorded as it
 * is now, with a warning. */
gboolean bf_archive_accept_edits(BfFolder *folder, const BfRecord *record, BfScrutiny scrutiny,
                                 BfDiagnostics *warnings, GError **error);
