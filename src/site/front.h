/* The front page, search data, feed, sitemap and assets, made from the articles' records. */
#pragma once

#include "site/workshop.h"

/* `records` (const BfRecord *) are those that stay in the site, in name order. */
gboolean bf_site_update_front(const BfWorkshop *workshop, const GPtrArray *records, BfFonts **fonts,
                              GError **error);
