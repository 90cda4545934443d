/* Fonts cut down to some of their characters. Private to this layer and fonts/prepare_font.c. */
#pragma once

#include <glib.h>
#include <hb.h>

/* Keeps kerning, marks and tabular digits, and drops ligatures and alternates, which would alter
 * users' text. NULL if the font cannot be cut. */
GBytes *bf_subset_font(hb_face_t *face, const hb_set_t *characters);

/* What the web fonts hold: European Latin, punctuation, and the signs of units and charts. */
hb_set_t *bf_web_characters_new(void);
gboolean bf_is_web_character(gunichar character);
