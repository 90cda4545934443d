/* An article's Markdown file: its front matter, and its body yet unparsed. */
#pragma once

#include "check/check.h"

typedef struct {
    char *rule;
    char *test; /* a glob for keys, or NULL for every finding of the rule */
    char *reason;
    BfPosition position;
} BfAcceptance;

typedef struct {
    const char *file; /* interned; images and data files are relative to its folder */
    char *title;      /* these four are NULL if not set */
    char *summary;    /* Markdown, with inline shortcodes */
    char *author;
    char *kicker;     /* a line above the title, or NULL */
    char *story;      /* the shape, or NULL. With one, the article stands on the story's basis */
    char *feature;    /* or NULL */
    GPtrArray *notes; /* BfChoice *: a test or topic, and as its value Markdown */
    char *date;       /* "YYYY-MM-DD" */
    char *updated;    /* the day of the last correction, or NULL */
    gboolean draft;
    gboolean has_order;  /* of runs, even if it is that of the file */
    gboolean is_private; /* built for a preview, and never published */
    GPtrArray *aliases;  /* BfChoice *: the pattern is a former name of the article */
    GPtrArray *data; /* BfChoice *: a path or glob as written, and as its value a label or NULL */
    GStrv run_names; /* these two are what the options of the same names tell a reader */
    char decimal_mark;
    BfSelection *selection;
    GPtrArray *accepted; /* BfAcceptance * */
    char *wording;       /* a digest of the text as it was drafted, or NULL */
    BfPosition wording_position;
    guint summary_line;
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

/* Appends front matter that parses back to the same settings. */
void bf_article_source_append_front_matter(GString *out, const BfArticleSource *source);

/* "18 September 2023" for "2023-09-18"; NULL for anything but a real day in that form. */
char *bf_spell_date(const char *date);
