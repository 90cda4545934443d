/* The sitemap, by the protocol of sitemaps.org. */
#pragma once

#include "html/html.h"

/* Adds sitemap.xml for the pages (char *, relative paths) of a site with a base URL. Past the
 * protocol's limit for one file, it is an index of sitemap-N.xml. */
void bf_sitemap_add(BfFileSet *files, const GPtrArray *pages, const BfSiteInfo *site);
