/* What the tests of HTML output share. */
#pragma once

#include "html/html.h"
#include "support/harness.h"

/* Templates, theme and fonts, and the files made with them. */
typedef struct {
    BfTheme *theme;
    BfFonts *fonts;
    BfTemplates *templates;
    BfSiteInfo info;
    BfFileSet *files;
} BfTestPages;

/* `folder` holds the user's templates, or is NULL. The site has no base URL. */
BfTestPages *bf_test_pages_new(const char *folder);
void bf_test_pages_free(BfTestPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTestPages, bf_test_pages_free)

/* Adds an article from its Markdown and a result file's text. Returns its front-page entry. */
BfIndexEntry *bf_test_pages_add_article(BfTestPages *pages, const char *name, const char *markdown,
                                        const char *results);

/* A copy of a file's text, or NULL if there is none of that path. */
char *bf_test_pages_read(const BfTestPages *pages, const char *path);

/* Checks the string value of an XPath over a page or XML file. An XML file must be well-formed;
 * "n:" names its root's namespace. */
#define bf_assert_xpath(pages, path, xpath, expected)                                              \
    do {                                                                                           \
        g_autofree char *found = bf_test_pages_query(pages, path, xpath);                          \
        g_assert_cmpstr(found, ==, expected);                                                      \
    } while (0)

char *bf_test_pages_query(const BfTestPages *pages, const char *path, const char *xpath);
