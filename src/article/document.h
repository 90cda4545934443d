/* An article as a tree of blocks, with every shortcode resolved. Writers do no arithmetic.
 * All text is plain, and each writer escapes it. */
#pragma once

#include "article/source.h"
#include "chart/chart.h"
#include "story/story.h"

/* A stretch of text in one style. A list of them is a GPtrArray of BfStyledText *. */
typedef struct {
    char *text; /* "\n" is a hard line break */
    gboolean bold, italic, code, struck;
    gboolean muted; /* secondary, as an SE beside its value */
    /* NULL; an http, https or mailto URL; a relative URL; or "#anchor" of a page, heading or chart
     * that exists in this document. */
    char *link;
} BfStyledText;

typedef enum { BF_ALIGN_LEFT, BF_ALIGN_CENTRE, BF_ALIGN_RIGHT } BfAlign;

typedef struct {
    GPtrArray *spans;
    guint column_span; /* at least 1 */
    BfAlign align;
    gboolean numeric; /* a number: it never wraps, except at a "\n" */
    gboolean marked;  /* differs from its baseline's, and must show it by more than colour */
} BfTableCell;

typedef struct {
    guint columns;
    guint header_rows;    /* repeated on each page of a PDF */
    guint header_columns; /* 0 or 1: row labels, repeated in each column block of a wide table */
    GPtrArray *rows;      /* each a GPtrArray of BfTableCell *, whose spans add up to columns */
    char *label;          /* names it for a screen reader */
    char *caption;        /* printed beneath; or NULL */
} BfTable;

/* A local image, already read and found to be a PNG, JPEG or SVG by its content. */
typedef enum { BF_IMAGE_PNG, BF_IMAGE_JPEG, BF_IMAGE_SVG } BfImageFormat;

typedef struct {
    char *source_path;
    char *link; /* its path from the article's folder, with no symbolic link followed */
    char *name; /* where it goes in the article's folder: "images/rig.png" */
    BfImageFormat format;
    GBytes *contents;
    guint width, height; /* in pixels; 0 if unknown */
} BfImage;

typedef enum {
    BF_BLOCK_HEADING,   /* level (2 to 6), anchor, spans */
    BF_BLOCK_PARAGRAPH, /* spans; fine_print */
    BF_BLOCK_LIST,      /* ordered, start, tight; children are items */
    BF_BLOCK_ITEM,      /* children */
    BF_BLOCK_QUOTE,     /* children */
    BF_BLOCK_CALLOUT,   /* severity, children: a warning or note set apart */
    BF_BLOCK_CODE,      /* text */
    BF_BLOCK_RULE,
    BF_BLOCK_TABLE, /* table; children, if any, are the chart that each row of its body opens */
    BF_BLOCK_IMAGE, /* image; text is its alt text; spans, if any, its caption */
    BF_BLOCK_CHART, /* chart, anchor; children, if any, are its tests' charts, whose anchors lead
                       here */
} BfBlockKind;

/* spans and children are never NULL; other fields hold only for the kinds that name them. */
typedef struct {
    BfBlockKind kind;
    GPtrArray *spans;
    GPtrArray *children; /* BfBlock * */
    guint level;
    char *anchor; /* unique in the document */
    gboolean fine_print;
    char *
        caption; /* of a chart: how to read it, less what the page has said; NULL in a nested one */
    gboolean ordered, tight;
    guint start;
    BfLevel severity;
    char *text;
    BfTable *table;
    const BfImage *image;
    const BfChart *chart;
} BfBlock;

/* What a first-level heading starts. */
typedef struct {
    char *heading;
    char *anchor;      /* also its file name, but for the first page; never "index" or "all" */
    GPtrArray *blocks; /* BfBlock * */
} BfPage;

typedef struct {
    char *title;
    char *kicker;        /* a line above the title, or "" */
    gboolean standfirst; /* the summary stands under the title, and in place of the first heading */
    char *summary;       /* the finding in a sentence or two; these four may be "" */
    char *author;
    char *date;         /* "YYYY-MM-DD" */
    char *date_text;    /* "18 September 2023" */
    char *updated_text; /* the day of the last correction, or "" */
    gboolean draft;
    const BfAnalysis *analysis; /* borrowed */
    GPtrArray *pages;           /* BfPage *; at least one */
    GPtrArray *charts;          /* BfChart *: each that a block or the headline uses, once */
    GPtrArray *images;          /* BfImage *, each once */
    const BfChart *headline;    /* for the front page and link previews */
    GArray *aside;              /* guint: the results that the headline and its means leave out */
    GHashTable *anchor_pages;   /* private */
    GPtrArray *memory;          /* private: what its charts borrow */
} BfDocument;

/* A wrong key, run, option, link or image is an error with its line and the nearest match. */
BfDocument *bf_document_new(const BfArticleSource *source, const BfAnalysis *analysis,
                            const BfDiagnostics *findings, GError **error);
void bf_document_free(BfDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfDocument, bf_document_free)

/* Replaces the shortcodes `size`, `mean` and `value` in a text with what they print. */
gboolean bf_write_out_figures(const BfStory *story, const BfArticleSource *source, char **text,
                              GError **error);

/* The index of the page that holds an anchor, given without "#". */
guint bf_document_find_page(const BfDocument *document, const char *anchor);
