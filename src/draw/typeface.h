/* One font file, and quick shaping of the text that needs no more than kerning. Private to this
 * layer. Such text is set from tables of glyphs and pairs that HarfBuzz fills on first use. */
#pragma once

#include "draw/cairo.h"
#include <glib.h>
#include <hb.h>

typedef struct {
    char *path;
    int index;          /* as fontconfig has it: a face of a collection, and a named instance */
    gboolean embolden;  /* the family has no bold of its own */
    gboolean slant;     /* nor an italic */
    const char *prefix; /* of a bundled family's files; else NULL */
} BfFontFile;

typedef struct BfTypeface BfTypeface;

/* Borrows the file. */
BfTypeface *bf_typeface_new(const BfFontFile *file);
void bf_typeface_free(BfTypeface *typeface);

hb_face_t *bf_typeface_get_face(const BfTypeface *typeface);

/* The width in ems of `length` bytes; negative if they need full shaping or another font. */
double bf_typeface_measure(BfTypeface *typeface, gboolean tabular, const char *text, gsize length);

/* FALSE, with nothing drawn, for text that it cannot measure. */
gboolean bf_typeface_show(BfTypeface *typeface, cairo_t *cr, gboolean tabular, double size,
                          const char *text, double x, double y);

/* No hinting and grey anti-aliasing, so that every back end places text alike. */
cairo_font_options_t *bf_font_options_new(void);
