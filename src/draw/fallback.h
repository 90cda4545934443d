/* The machine's fonts, through fontconfig and Pango: a theme's own family, and text that needs
 * another font, bidirectional ordering or full shaping. Slow to start. Private to this layer. */
#pragma once

#include "draw/fonts.h"
#include "draw/typeface.h"

typedef struct BfFallback BfFallback;

BfFallback *bf_fallback_new(const BfTheme *theme);
void bf_fallback_free(BfFallback *fallback);

/* Fills in the file of one face of the theme's families. Fails if the family is not installed. */
gboolean bf_fallback_find(BfFallback *fallback, BfFace face, BfFontFile *file, GError **error);

/* In ems. */
double bf_fallback_measure(BfFallback *fallback, BfTextStyle style, const char *text, gsize length);

void bf_fallback_show(BfFallback *fallback, cairo_t *cr, BfTextStyle style, const char *text,
                      double x, double y);

/* Forgets the widths that it has measured. */
void bf_fallback_trim(BfFallback *fallback);

static inline gboolean bf_face_is_bold(BfFace face) {
    return face == BF_FACE_BOLD || face == BF_FACE_BOLD_ITALIC;
}

static inline gboolean bf_face_is_italic(BfFace face) {
    return face == BF_FACE_ITALIC || face == BF_FACE_BOLD_ITALIC;
}

static inline const char *bf_face_family(const BfTheme *theme, BfFace face) {
    return face == BF_FACE_MONO ? bf_theme_get_mono_family(theme) : bf_theme_get_font_family(theme);
}
