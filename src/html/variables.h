/* Template data and URLs that several kinds of page share. */
#pragma once

#include "html/templates.h"

/* NULL gives "". Every variable is always set, or Mustache would take an outer one of its name. */
void bf_variable_set_text(json_t *object, const char *name, const char *text);
void bf_variable_set_html(json_t *object, const char *name, const GString *html);
void bf_variable_set_number(json_t *object, const char *name, guint number);
void bf_variable_set_flag(json_t *object, const char *name, gboolean flag);

/* Sets a variable to the relative URL of a file. */
void bf_variable_set_path(json_t *object, const char *name, const char *path);

/* These return the new object, which the parent owns. */
json_t *bf_variable_add_object(json_t *object, const char *name);
json_t *bf_variable_add_list(json_t *object, const char *name);
json_t *bf_variable_add_item(json_t *list);

/* Percent-encodes a relative file path. The caller frees this and the next two. */
char *bf_url_from_path(const char *path);

/* Percent-encodes what may not stand in a URL, and leaves its structure and escapes alone. */
char *bf_url_tidy(const char *url);

/* The public address of a file of the site, with a final index.html left off; NULL if the site has
 * no base URL. */
char *bf_url_absolute(const BfSiteInfo *site, const char *path);

/* What a page says of itself in its <head>. Paths are from the top of the site, or NULL. */
typedef struct {
    const char *title;
    const char *description;
    const char *path;
    const char *card;
} BfPageHead;

/* New data with `root` and `site`. `root` leads from the page to the top of the site. */
json_t *bf_variables_new(const BfSiteInfo *site, const BfTheme *theme, const char *root);
void bf_variables_set_page(json_t *data, const BfSiteInfo *site, BfPageHead head);

/* One page of a sequence: an article's, or the front page's. */
typedef struct {
    char *title;
    char *file;
} BfPageLink;

/* An array of BfPageLink that owns their text. */
GArray *bf_page_links_new(void);

/* Sets `pager` for the page at this index; to false if the sequence has one page. */
void bf_variables_set_pager(json_t *data, const GArray *links, guint current);
