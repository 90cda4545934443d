/* What comes before the article's first page: the title block and the contents. */
#pragma once

#include "pdf/flow.h"

/* Fails if the theme's logo cannot be read. site_title may be NULL. */
gboolean bf_flow_add_title(BfFlow *flow, const BfDocument *document, const char *site_title,
                           GError **error);

/* Adds nothing if there are fewer than two entries. */
void bf_flow_add_contents(BfFlow *flow, const BfDocument *document);
