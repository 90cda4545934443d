/* A chart being laid out from top to bottom, and the pieces that all charts share. */
#pragma once

#include "draw/scene.h"

/* Where a tall chart may continue on another page. */
typedef struct {
    double y;
    double heading_top, heading_bottom; /* what to repeat there; equal if nothing */
    gboolean awkward;                   /* inside a group or a note */
} BfBreak;

/* What a chart does where it is narrow. */
typedef enum { BF_ROOM_AMPLE, BF_ROOM_SCARCE, BF_ROOM_THUMBNAIL } BfRoom;

typedef struct {
    BfScene *scene;
    double width;
    double y;         /* the top of the free space */
    gboolean narrow;  /* for a phone: labels go above their bars */
    gboolean dense;   /* for a journal's column: labels stay beside, and small print goes */
    gboolean compact; /* for a thumbnail: few rows, shortened labels, no small print */
    gboolean printed; /* for a sheet of paper: closer rows, so that more charts fit */
    double stretch;   /* 1 or more: how much taller marks and plots are, to fill a given height */
    BfTextStyle label, strong, number, strong_number, small;
    double head_end, body_end, axis_end; /* each part of a split chart repeats head and axis */
    GArray *breaks;                      /* BfBreak, from the top */
} BfCanvas;

/* A thumbnail's rows stop here, which leaves room for its axis. */
#define BF_COMPACT_BODY_END 168

BfCanvas *bf_canvas_new(BfFonts *fonts, double width, BfRoom room);
void bf_canvas_free(BfCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfCanvas, bf_canvas_free)

BfScene *bf_canvas_take_scene(BfCanvas *canvas);

/* Scenes (BfScene *) of at most max_height, the first of first_height, unless the head with one row
 * is taller. */
GPtrArray *bf_canvas_split(BfCanvas *canvas, double first_height, double max_height);

/* Whether gaps are small and tags have no words. */
static inline gboolean bf_canvas_is_tight(const BfCanvas *canvas) {
    return canvas->compact || canvas->dense;
}

/* Lets a page end at the current height. */
void bf_canvas_allow_break(BfCanvas *canvas, BfBreak where);

static inline double bf_canvas_measure(const BfCanvas *canvas, BfTextStyle style,
                                       const char *text) {
    return text && *text ? bf_text_width(canvas->scene->fonts, style, text) : 0;
}

double bf_line_height(BfTextStyle style);

/* Text that wraps, or in a thumbnail is shortened. */
typedef struct {
    BfTextStyle style;
    BfPaint paint;
    BfAnchor anchor;
    double x, width;    /* the space that it may take */
    gboolean breakable; /* a page may end between its lines */
} BfParagraph;

/* Returns its bottom, which is `top` for NULL or empty text. */
double bf_canvas_add_paragraph(BfCanvas *canvas, BfParagraph paragraph, double top,
                               const char *text);

/* The height that it would take. */
double bf_canvas_measure_paragraph(const BfCanvas *canvas, BfParagraph paragraph, const char *text);

/* With `long_subtitle`, a thumbnail gives it two lines. */
void bf_canvas_add_titles(BfCanvas *canvas, const char *title, const char *subtitle,
                          gboolean long_subtitle);

/* The line above a plot: what it measures on the left, and the head of its last column. */
void bf_canvas_add_column_heads(BfCanvas *canvas, const char *left, const char *right);

/* Small print at the foot, across the whole width. */
void bf_canvas_add_note(BfCanvas *canvas, const char *text);

/* Says how many values a thumbnail leaves out, if any. */
void bf_canvas_count_hidden(BfCanvas *canvas, guint hidden);

typedef struct {
    BfPaint paint;
    const char *text;
} BfKey;

/* Swatches with their meanings, in as many lines as they need. */
void bf_canvas_add_legend(BfCanvas *canvas, const BfKey *keys, guint count);

/* The same between two places, as no part of the head. */
void bf_canvas_add_keys(BfCanvas *canvas, const BfKey *keys, guint count, double left,
                        double right);

typedef enum { BF_POINT_UP, BF_POINT_DOWN, BF_POINT_LEFT, BF_POINT_RIGHT } BfPointing;

void bf_canvas_add_triangle(BfCanvas *canvas, BfPaint paint, BfPointing pointing, BfPoint centre,
                            double size);

void bf_canvas_add_hollow_triangle(BfCanvas *canvas, BfPaint paint, BfPointing pointing,
                                   BfPoint centre, double size);

/* A level line with a cap at each end, across the middle of a bar, over which it changes colour. */
void bf_canvas_add_whisker(BfCanvas *canvas, double left, double right, BfBox bar,
                           BfPaint bar_paint);
