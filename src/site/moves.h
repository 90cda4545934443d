/* The folders that an article has left. Each has a record of its own, with a redirect for every
 * page, and a copy of each other file that it had, since a PDF or an image cannot redirect. */
#pragma once

#include "site/redirects.h"
#include "site/workshop.h"

/* Whether the folders of these former names (char *) lead to the article with this key. */
gboolean bf_moves_are_current(const BfWorkshop *workshop, const GPtrArray *formers, BfHash key);

/* Makes each former folder of a stored article lead to it. `files` are the article's. */
gboolean bf_moves_store(BfFolder *folder, const BfRecord *article, const BfFileSet *files,
                        const BfLinkTarget *target, GError **error);
