/* Links, their destinations, and bookmarks. Everything that cairo parses as attributes is written
 * here. Call these with no transform, on the page itself. */
#pragma once

#include "pdf/layout.h"

/* The anchors that need a destination: those of pages, and those that a link leads to. */
GHashTable *bf_navigation_list_destinations(const BfPdfLayout *layout);

void bf_navigation_add_destination(cairo_t *cr, const BfPdfLayout *layout, const BfTarget *target);

/* The attributes of a link's tag; NULL if it leads to something that the PDF leaves out.
 * `link` is the text of a BF_MARK_LINK, and `area` is on the paper. */
char *bf_navigation_describe_link(const BfPdfLayout *layout, const char *link,
                                  cairo_rectangle_t area);

/* Call after the last sheet is drawn. */
void bf_navigation_add_bookmarks(cairo_surface_t *surface, const BfPdfLayout *layout);
