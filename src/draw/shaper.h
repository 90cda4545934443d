/* Text to glyphs, by Pango, with each word shaped once. Private to this layer. */
#pragma once

#include "draw/font_files.h"

typedef struct BfShaper BfShaper;

/* Borrows the theme and its BF_FACE_COUNT files. */
BfShaper *bf_shaper_new(const BfTheme *theme, const BfFontFile *files);
void bf_shaper_free(BfShaper *shaper);

/* Forgets the words that it has shaped, and the lines that it has measured. */
void bf_shaper_trim(BfShaper *shaper);

double bf_shaper_measure(BfShaper *shaper, BfTextStyle style, const char *text, gsize length);

/* Whether the theme's own font has every character. */
gboolean bf_shaper_covers(BfShaper *shaper, BfTextStyle style, const char *text);

void bf_shaper_show(BfShaper *shaper, cairo_t *cr, BfTextStyle style, const BfPlacedText *lines,
                    guint count);
