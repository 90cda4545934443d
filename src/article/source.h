/* An article's Markdown file: its front matter, and its body yet unparsed. */
#pragma once

#include "check/check.h"

typedef struct {
    const char *file; /* interned; images and data files are relative to its folder */
    char *title;      /* these four are NULL if not set */
    char *summary;
    char *author;
    char *date; /* "YYYY-MM-DD" */
    gboolean draft;
    GPtrArray *data;       /* BfChoice *: the pattern is a data file's path, as written */
    BfDirection direction; /* these three are what the options of the same names tell a reader */
    GStrv run_names;
    char decimal_mark;
    BfSelection *selection;
    GPtrArray *accepted; /* for bf_article_source_accept */
    char *body;
    guint body_line;
} BfArticleSource;

/* The text is valid UTF-8 with "\n" line ends. Front matter is optional. */
BfArticleSource *bf_article_source_parse(const char *file, const char *text, GError **error);
void bf_article_source_free(BfArticleSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfArticleSource, bf_article_source_free)

/* Marks the findings that the front matter accepts. */
gboolean bf_article_source_accept(const BfArticleSource *source, BfDiagnostics *findings,
                                  GError **error);
