/* Building a scene, and reading its items. The y axis points down. Items are painted by layer,
 * whatever the order in which they were added, so that like ones can be drawn together. */
#pragma once

#include "draw/render.h"

typedef struct {
    double x, y;
} BfPoint;

typedef struct {
    double x, y, width, height;
} BfBox;

/* From back to front. */
typedef enum {
    BF_ITEM_PANEL, /* a filled box behind the grid */
    BF_ITEM_GRID,  /* a level or upright line behind the data */
    BF_ITEM_BAR,   /* a filled box */
    BF_ITEM_LINE,  /* a level or upright line */
    BF_ITEM_CURVE, /* a line through points */
    BF_ITEM_POLYGON,
    BF_ITEM_DISC,
    BF_ITEM_RING,
    BF_ITEM_TEXT,
    BF_ITEM_LOGO,
    BF_ITEM_LINK, /* an unseen box that leads to an anchor of the article */
} BfItemKind;

typedef enum { BF_ANCHOR_START, BF_ANCHOR_MIDDLE, BF_ANCHOR_END } BfAnchor;

/* What items must share to be drawn together. */
typedef struct {
    BfItemKind kind;
    BfPaint paint;
    double stroke; /* the width of a line; 0 for a filled item */
    BfTextStyle style;
    BfAnchor anchor;
} BfLook;

typedef struct {
    BfLook look;
    BfBox box; /* a line's ends, a circle's square, or text from ascender to descender */
    const char *text;
    const char *anchor, *href; /* of a link; the second is NULL until it is resolved */
    guint first_point, point_count;
    guint next; /* in its batch; 0 after the last */
} BfItem;

typedef struct {
    BfLook look;
    guint first, last; /* items */
} BfBatch;

struct BfScene {
    BfFonts *fonts; /* borrowed */
    double width, height;
    double margin; /* around it in a stand-alone file; 20 unless it is set */
    guint resolved_links;
    GArray *items;   /* BfItem, in reading order */
    GArray *batches; /* BfBatch, from back to front; of text, the largest first */
    GArray *points;  /* BfPoint */
    GStringChunk *strings;
};

/* The builder sets the height when it is known. */
BfScene *bf_scene_new(BfFonts *fonts, double width);

void bf_scene_add_box(BfScene *scene, BfItemKind kind, BfPaint paint, BfBox box);
void bf_scene_add_line(BfScene *scene, BfItemKind kind, BfPaint paint, double stroke, BfPoint from,
                       BfPoint to);

/* A curve, or a polygon if the stroke is 0. */
void bf_scene_add_path(BfScene *scene, BfPaint paint, double stroke, const BfPoint *points,
                       guint count);

/* A ring, or a disc if the stroke is 0. */
void bf_scene_add_circle(BfScene *scene, BfPaint paint, double stroke, BfPoint centre,
                         double radius);

/* One line, with the middle of its capitals at `at.y`. Copies the text, and returns its width. */
double bf_scene_add_text(BfScene *scene, BfTextStyle style, BfPaint paint, BfAnchor anchor,
                         BfPoint at, const char *text);

/* The theme's logo, as large as fits at the right end of the space. Returns the width that it takes
 * in the widest scheme; 0 if there is none. */
double bf_scene_add_logo(BfScene *scene, BfBox space);

/* Where a scheme's logo lies in a box; empty if it has none. */
BfBox bf_scene_place_logo(const BfScene *scene, BfScheme scheme, BfBox space);

/* Copies the anchor, which has no "#". Stand-alone files have no links. */
void bf_scene_add_link(BfScene *scene, BfBox box, const char *anchor);

/* Returns a new string; or NULL if the article lacks the anchor. */
typedef char *(*BfLinkResolver)(const char *anchor, gpointer data);

/* Inline SVG has only the links that this has given an address. */
void bf_scene_resolve_links(BfScene *scene, BfLinkResolver resolve, gpointer data);

/* Appends, at the foot of the scene, what another has between two heights. Upright lines are cut
 * to fit; any other item goes where its middle is. */
void bf_scene_append_band(BfScene *scene, const BfScene *source, double top, double bottom);

/* Copies the whole of another scene, scaled. */
void bf_scene_add_scene(BfScene *scene, const BfScene *source, BfPoint origin, double scale);

static inline const BfItem *bf_scene_get_item(const BfScene *scene, guint item) {
    return &g_array_index(scene->items, BfItem, item);
}

/* NULL after the last of its batch. */
static inline const BfItem *bf_scene_get_next(const BfScene *scene, const BfItem *item) {
    return item->next ? bf_scene_get_item(scene, item->next) : NULL;
}

static inline const BfPoint *bf_scene_get_points(const BfScene *scene, const BfItem *item) {
    return &g_array_index(scene->points, BfPoint, item->first_point);
}

double bf_item_get_baseline(const BfItem *text);
