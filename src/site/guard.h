/* The files that a command reads, so that it neither overwrites nor removes one. A command adds all
 * of them first, and checks all its outputs before it writes any. Threads may check at once. */
#pragma once

#include "load/inputs.h"
#include "site/settings.h"

typedef struct BfGuard BfGuard;

BfGuard *bf_guard_new(void);
void bf_guard_free(BfGuard *guard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfGuard, bf_guard_free)

/* Its article, images and data, also a file that is redirected to standard input. */
void bf_guard_add_input(BfGuard *guard, const BfInput *input);

/* benchfolio.yaml, the user's templates and the logo. */
void bf_guard_add_settings(BfGuard *guard, const BfSiteSettings *settings, const BfTheme *theme);

/* Fails if the path leads to one of the files, by whatever name or link. */
gboolean bf_guard_check(const BfGuard *guard, const char *path, GError **error);

/* The same for a file below `root` that is to be removed, or replaced by renaming, which follows no
 * link. Most such paths are cleared by their name alone, so it suits a whole site. */
gboolean bf_guard_check_below(const BfGuard *guard, const char *root, const char *relative,
                              GError **error);
