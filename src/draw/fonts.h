/* Fonts, and text shaped with them. One BfFonts for each thread. */
#pragma once

#include "base/files.h"
#include "draw/theme.h"

#include <cairo.h>

typedef struct BfFonts BfFonts;

/* Borrows the theme. Fails if its font cannot be found. */
BfFonts *bf_fonts_new(const BfTheme *theme, GError **error);
void bf_fonts_free(BfFonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfFonts, bf_fonts_free)

const BfTheme *bf_fonts_get_theme(const BfFonts *fonts);

/* Whether text is set in Inter, and not in a family that the theme names. */
gboolean bf_fonts_are_bundled(const BfFonts *fonts);

/* Drops cached text, so that memory does not grow with the number of datasets. */
void bf_fonts_trim(BfFonts *fonts);

/* Call this before another library, such as librsvg, sets text: it finds no font otherwise. */
void bf_fonts_load_system_defaults(void);

typedef enum {
    BF_FACE_REGULAR,
    BF_FACE_BOLD,
    BF_FACE_ITALIC,
    BF_FACE_BOLD_ITALIC,
    BF_FACE_MONO,
} BfFace;

typedef struct {
    BfFace face;
    double size;      /* in the units of the drawing */
    gboolean tabular; /* digits of one width */
} BfTextStyle;

/* The advance of one line of text in any script, unhinted, so it scales with the size.
 * Nothing is kerned against a space, so the widths of words and spaces add up. */
double bf_text_width(BfFonts *fonts, BfTextStyle style, const char *text);

/* The same for the first `length` bytes. */
double bf_text_width_of_part(BfFonts *fonts, BfTextStyle style, const char *text, gsize length);

/* Breaks text into lines (char *) no wider than `width`: between words, else inside one. */
GPtrArray *bf_text_wrap(BfFonts *fonts, BfTextStyle style, const char *text, double width);

/* A copy of the text, cut and ended with an ellipsis if it is wider than `width`. */
char *bf_text_shorten(BfFonts *fonts, BfTextStyle style, const char *text, double width);

/* Whether the web fonts hold every character, so that a browser will find the same width. */
gboolean bf_text_is_portable(BfFonts *fonts, BfTextStyle style, const char *text);

/* Whether any of the first `length` bytes may run right to left, as Arabic and Hebrew do. */
gboolean bf_text_has_right_to_left(const char *text, gsize length);

typedef struct {
    const char *text;
    double x, y; /* the start of its baseline */
} BfPlacedText;

/* Draws lines in the current source. In a PDF they are searchable. */
void bf_text_show(BfFonts *fonts, cairo_t *cr, BfTextStyle style, const BfPlacedText *lines,
                  guint count);

/* Adds subsets of the theme's font and its licence, as "assets/NAME", and appends @font-face rules
 * for a style sheet in that folder. */
gboolean bf_fonts_add_web_assets(BfFonts *fonts, BfFileSet *files, GString *css, GError **error);

/* Appends an @font-face rule that carries one face, cut down to the characters of the text. */
void bf_fonts_append_embedded(BfFonts *fonts, BfFace face, const char *text, GString *css);
