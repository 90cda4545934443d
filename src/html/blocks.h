/* The blocks of an article as HTML. */
#pragma once

#include "html/variables.h"

typedef struct {
    const BfDocument *document;
    const BfTemplates *templates;
    BfFonts *fonts;
    const GArray *links; /* BfPageLink, one for each page */
    const char *name;    /* the article's folder */
    BfFileSet *files;    /* gains figures/ */
    GHashTable *figures; /* the paths (char *) there that have been added */
    guint page;          /* the one being written */
    gboolean folded;     /* under a row, which has the numbers already */
} BfBlockWriter;

/* Appends the blocks of writer->page, with links to other pages left open, so that one rendering
 * serves both that page and all.html. */
gboolean bf_blocks_append_page(const BfBlockWriter *writer, GString *out, GError **error);

/* Sets a variable to such HTML, with those links leading to their pages or, on a single page,
 * staying on it. */
void bf_blocks_set_variable(json_t *object, const char *name, const GString *html, gboolean single);

/* Sets the variables of table.html. `label` and `caption` may be NULL. */
void bf_blocks_set_table(json_t *data, const GString *content, const char *label,
                         const char *caption);

/* The URL of an anchor from the page being written, for the caller to free; NULL if there is none.
 * `data` is the writer, as bf_scene_resolve_links passes it. */
char *bf_blocks_locate(const char *anchor, gpointer data);
