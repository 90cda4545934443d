/* An article as one long column of slices, each a line, a table row or a figure that is never cut.
 * Nothing here draws. Sizes are points; x is from the left margin. */
#pragma once

#include "draw/pdf_file.h"
#include "pdf/picture.h"

typedef enum {
    BF_MARK_TEXT,        /* y is the baseline */
    BF_MARK_PAGE_NUMBER, /* of the anchor in `text`, set against the right edge; y as for text */
    BF_MARK_BOX,
    BF_MARK_LINK,  /* `text` is "#anchor", or comes from bf_resolve_url; precedes what it covers */
    BF_MARK_CHART, /* scaled to fit its box; with no scene where an earlier slice has it all */
    BF_MARK_PICTURE,
} BfMarkKind;

/* Something to draw. y is from the top of its slice. */
typedef struct {
    BfMarkKind kind;
    BfPaint paint;
    float x, y, width, height;
    guint line;      /* of its paragraph or table cell */
    guint element;   /* 0 for decoration, which a screen reader passes over */
    gboolean spaced; /* it ends a line, but not its text: a screen reader needs the space */
    BfTextStyle style;
    union {
        const char *text;
        const BfScene *scene;
        const BfPicture *picture;
    };
} BfMark;

/* A part of the article's structure: a heading, a paragraph, a cell. They are in reading order. */
typedef struct {
    BfPdfTag tag;
    guint parent; /* 0 for the document */
} BfElement;

static inline gboolean bf_element_is_link(const BfElement *element) {
    return g_str_equal(element->tag.role, CAIRO_TAG_LINK);
}

/* What a page break costs, where a page left wholly empty costs 1,000. */
enum {
    BF_BREAK_FREE = 0,
    BF_BREAK_POOR = 25,
    BF_BREAK_BAD = 400,
    BF_BREAK_NEVER = 1000000, /* taken only where nothing else fits */
};

typedef struct {
    const BfBlock *block; /* NULL in the title, the contents and a page's heading */
    double height;
    double gap;           /* above it, except at the top of a sheet */
    double give;          /* how much height a chart can lose by being set a little smaller */
    const BfChart *chart; /* the one that gives */
    double headroom;      /* what it needs above it at the top of a sheet, besides its headers */
    guint break_cost;
    gboolean starts_section;
    guint first_mark, marks;
    guint first_header, headers; /* the slices to repeat if it starts a sheet */
    guint band;                  /* the innermost one that it lies in, from 1; or 0 */
    guint sheet;                 /* these two are set by pagination */
    double y;                    /* from the top margin */
} BfSlice;

/* A panel and a bar behind a run of slices, which may cross sheets. */
typedef struct {
    guint parent;
    guint first, last;
    double x, width;
    gboolean filled, barred;
    BfPaint bar_paint;
} BfBand;

/* A place where a chart may be cut, and the two parts if it is. */
typedef struct {
    guint first, slice; /* the chart's first slice, and the one below the cut */
    const BfScene *before, *after;
} BfCut;

/* A place that a bookmark or link can lead to. */
typedef struct {
    const char *anchor; /* or NULL */
    const char *title;
    guint level; /* 1 for a page's heading, then as headings are; charts come below them all */
    guint slice;
} BfTarget;

#define BF_TARGET_CHART_LEVEL 7

/* The stretch of the column that a block may use. */
typedef struct {
    double x, width;
} BfPdfMeasure;

typedef struct {
    BfFonts *fonts;
    const char *base_url; /* for relative links; or NULL */
    double width, height; /* of the text area of a sheet */
    GArray *slices;       /* BfSlice */
    GArray *marks;        /* BfMark */
    GArray *bands;        /* BfBand */
    GArray *targets;      /* BfTarget, in order */
    GArray *elements;     /* BfElement, from 1 */
    guint element;        /* the innermost open one */
    gboolean plain;       /* while set, that element takes all text: no other begins, nor a link */
    GArray *cuts;         /* BfCut */
    GPtrArray *layouts;   /* of charts, each an array that owns its scenes */
    GHashTable *captions; /* the sentences under charts so far */
    GHashTable *pictures; /* BfPicture * by path */
    GStringChunk *strings;
    BfSlice next; /* what the next slice starts as */
    gboolean joined;
} BfFlow;

BfFlow *bf_flow_new(BfFonts *fonts, double width, double height);
void bf_flow_free(BfFlow *flow);

static inline BfSlice *bf_flow_get_slice(const BfFlow *flow, guint index) {
    return &g_array_index(flow->slices, BfSlice, index);
}

static inline BfMark *bf_flow_get_mark(const BfFlow *flow, const BfSlice *slice, guint index) {
    return &g_array_index(flow->marks, BfMark, slice->first_mark + index);
}

static inline const BfElement *bf_flow_get_element(const BfFlow *flow, guint index) {
    return &g_array_index(flow->elements, BfElement, index);
}

/* Text that is set between these two belongs to a new element, inside the open one. */
void bf_flow_begin(BfFlow *flow, const char *role);
void bf_flow_end(BfFlow *flow);

/* The same for a cell or a figure. Copies the alt text. */
void bf_flow_begin_tag(BfFlow *flow, BfPdfTag tag);

/* Adds a slice that is all one chart or picture, of the mark's height. */
BfSlice *bf_flow_add_figure(BfFlow *flow, BfMark mark, const char *alt);

/* These two ask for at least so much before the next slice. */
void bf_flow_space(BfFlow *flow, double gap);
void bf_flow_hold(BfFlow *flow, guint break_cost);

/* Of the slices from that one on, without their gaps. */
double bf_flow_height_since(const BfFlow *flow, guint first);

/* Makes every break after a slice, up to the last one, cost at least so much. */
void bf_flow_hold_since(BfFlow *flow, guint first, guint break_cost);

/* The next slice follows with no gap and no break, whatever is asked for later. */
void bf_flow_join(BfFlow *flow);

/* The pointer lasts until the next slice is added. */
BfSlice *bf_flow_add_slice(BfFlow *flow, double height);

/* These add to the last slice. */
void bf_flow_add_mark(BfFlow *flow, BfMark mark);
void bf_flow_add_box(BfFlow *flow, BfPaint paint, double x, double y, double width, double height);

/* Makes the next slice a target. Borrows the anchor, and copies the title. */
void bf_flow_add_target(BfFlow *flow, const char *anchor, const char *title, guint level);

/* The slices added between these two lie in the band. There must be at least one. */
void bf_flow_open_band(BfFlow *flow, BfBand band);
void bf_flow_close_band(BfFlow *flow);

/* Loads a file's picture once, however often it is shown. The flow owns it. */
const BfPicture *bf_flow_load_picture(BfFlow *flow, const BfImage *image, GError **error);
