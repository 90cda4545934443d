/* Links to assets end in "?v=HASH", so that no cache serves an old one. They are stamped after
 * rendering, which serves users' own templates too. */
#pragma once

#include "base/files.h"

/* From the name of each file in assets/ to the start of its hash. */
typedef GHashTable BfStamps;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfStamps, g_hash_table_unref)

/* First stamps the names by which the set's style sheets and scripts load its other assets. */
BfStamps *bf_stamps_new(BfFileSet *files);

/* Stamps the links in the set's pages and folded charts. */
void bf_stamps_apply(BfStamps *stamps, BfFileSet *files);
