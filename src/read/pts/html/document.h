/* What matters of a PTS HTML export: its headings and paragraphs, and the texts and rectangles of
 * each inline SVG, in document order. */
#pragma once

#include "read/source.h"

typedef enum { BF_ANCHOR_START, BF_ANCHOR_MIDDLE, BF_ANCHOR_END } BfSvgAnchor;

typedef struct {
    const char *text; /* squeezed, never empty */
    const char *link; /* "" outside a link */
    double x;
    double y;
    guint group; /* numbers the innermost <g>; 0 outside any */
    BfSvgAnchor anchor;
    gboolean leading_space;
    const char *at; /* in the source */
} BfSvgText;

typedef struct {
    double x;
    double y;
    double width;
    double height;
    guint group;
} BfSvgRect;

typedef enum {
    BF_ELEMENT_H1,
    BF_ELEMENT_H2,
    BF_ELEMENT_PARAGRAPH,
    BF_ELEMENT_SVG,
} BfHtmlElementKind;

typedef struct {
    BfHtmlElementKind kind;
    const char *text; /* squeezed; "" for an SVG */
    gsize strong;     /* how many of its first bytes are in <strong> */
    GArray *texts;    /* BfSvgText; NULL unless it is an SVG */
    GArray *rects;    /* BfSvgRect; likewise */
    const char *at;
} BfHtmlElement;

typedef struct {
    GArray *elements; /* BfHtmlElement */
    GStringChunk *strings;
} BfHtmlExport;

/* Loads nothing from outside. Fails only past a limit. */
BfHtmlExport *bf_html_export_parse(const BfSource *source, GError **error);
void bf_html_export_free(BfHtmlExport *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfHtmlExport, bf_html_export_free)

static inline const BfSvgText *bf_svg_text_at(const BfHtmlElement *svg, guint index) {
    return &g_array_index(svg->texts, BfSvgText, index);
}

/* The index after the last text of the same group that directly follows this one. */
guint bf_svg_group_end(const BfHtmlElement *svg, guint index);

/* The index of the number (double) that is nearest, in a rising list that is not empty. */
guint bf_find_nearest(const GArray *numbers, double wanted);
