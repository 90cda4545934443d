/* The names of datasets as folders of a site. */
#pragma once

#include "load/inputs.h"

/* The name with whatever would be unsafe in a folder's name replaced, and set apart from the names
 * that the site itself uses. */
char *bf_name_make_safe(const char *name);

/* The names that are taken, whatever their letter case. */
typedef GHashTable BfNameHolders;

BfNameHolders *bf_name_holders_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfNameHolders, g_hash_table_unref)

/* `holder` is NULL for an address that the site has, but no input. */
void bf_names_hold(BfNameHolders *holders, const char *name, const BfInput *holder);
gboolean bf_names_are_holding(BfNameHolders *holders, const char *name);

/* Whether the input is more than a file without results that a search came upon. It may read it. */
gboolean bf_name_has_claim(const BfInput *input);

/* Of inputs (BfInput *) with equal names that are not held yet, an article or else the first keeps
 * it. The others gain their folder's name, their ending or a number, and a note says so. */
void bf_names_make_distinct(GPtrArray *inputs, BfNameHolders *holders, BfDiagnostics *diagnostics);

/* The name of several datasets merged, from their names (char *): "old-vs-new". */
char *bf_name_of_merge(const GPtrArray *names);
