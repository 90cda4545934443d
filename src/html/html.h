/* Documents and the front page as HTML, through Mustache templates. */
#pragma once

#include "article/document.h"

#include <string.h>

typedef struct BfTemplates BfTemplates;

/* Parses the built-in templates, with those in `folder` (or NULL) in their place. An error names
 * its file and line. Immutable, so threads share it. */
BfTemplates *bf_templates_load(const char *folder, GError **error);
void bf_templates_free(BfTemplates *templates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTemplates, bf_templates_free)

/* Warnings about the user's folder: files that nothing reads, and variables that do not exist. */
const BfDiagnostics *bf_templates_get_diagnostics(const BfTemplates *templates);

typedef struct {
    const char *title;
    const char *author;   /* may be "" */
    const char *base_url; /* ends in "/"; or NULL */
    gboolean has_pdf;     /* each article has NAME.pdf beside it */
} BfSiteInfo;

/* In an article's folder: the drawings of folded charts, which load the site's assets. */
#define BF_FOLDED_FOLDER "figures/folded/"

/* Whether a file of the site is a page, or part of one. */
static inline gboolean bf_path_is_page(const char *path) {
    return g_str_has_suffix(path, ".html") || strstr(path, "/" BF_FOLDED_FOLDER);
}

/* Adds NAME/index.html, a file for each further page, all.html, explore.html, figures/ and images.
 * Pages link to NAME/data.csv, NAME/NAME.pdf and, with a base URL, NAME/card.png, which the caller
 * makes. */
gboolean bf_html_add_article(BfFileSet *files, const BfDocument *document, const char *name,
                             const BfSiteInfo *site, const BfTemplates *templates, BfFonts *fonts,
                             GError **error);

/* Adds assets/: style sheet, scripts, fonts and logo. They do not depend on the articles. */
gboolean bf_html_add_assets(BfFileSet *files, const BfTemplates *templates, BfFonts *fonts,
                            GError **error);

/* What the front page knows of an article. No field is NULL. */
typedef struct {
    char *name;
    char *title;
    char *summary;
    char *author;
    char *date;
    char *date_text;
    char *updated;   /* the day of its last correction, or "" */
    char *keywords;  /* its hardware and tests, for the search box */
    char *thumbnail; /* an inline <svg> of its headline chart, or "" */
} BfIndexEntry;

BfIndexEntry *bf_index_entry_new(const BfDocument *document, const char *name, BfFonts *fonts);
void bf_index_entry_free(BfIndexEntry *entry);

/* Adds index.html, further pages of it (page-N.html), the search data and, with a base URL,
 * feed.xml. Lists the entries (BfIndexEntry *) in the order given. With a base URL, sitemap.xml
 * lists these pages and `article_pages` (char *, relative paths). */
gboolean bf_html_add_index(BfFileSet *files, const GPtrArray *entries,
                           const GPtrArray *article_pages, const BfSiteInfo *site,
                           const BfTemplates *templates, BfFonts *fonts, GError **error);
