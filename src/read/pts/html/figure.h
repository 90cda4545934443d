/* One chart of a PTS HTML export, as its SVG draws it. */
#pragma once

#include "model/dataset.h"
#include "read/pts/html/document.h"

typedef enum {
    BF_FIGURE_UNREAD,
    BF_FIGURE_BARS,
    BF_FIGURE_SUMMARIES,
    BF_FIGURE_TREND, /* its marks are lines across several runs; see read/pts/trend.h */
    BF_FIGURE_OUTCOMES
} BfSvgFigureKind;

/* A bar, box, line or outcome. */
typedef struct {
    const char *series; /* its entry in the legend, or NULL */
    const char *label;
    BfCell cell; /* without its run */
} BfSvgMark;

typedef struct {
    BfSvgFigureKind kind;
    const BfSvgText *title; /* with the version; may be NULL */
    const char *subtitle;
    char *unit;
    BfDirection direction;
    GArray *marks;        /* BfSvgMark */
    GPtrArray *footnotes; /* borrowed strings */
    GPtrArray *strings;   /* what the marks borrow, beside the document's texts */
} BfSvgFigure;

void bf_svg_figure_read(BfSvgFigure *figure, const BfSource *source, const BfHtmlElement *svg);
void bf_svg_figure_clear(BfSvgFigure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfSvgFigure, bf_svg_figure_clear)
