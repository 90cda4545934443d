/* Numbers and outlines in SVG, to a tenth of a pixel and in few bytes. Private to this layer. */
#pragma once

#include "draw/scene.h"

/* Appends the text, then the number. */
void bf_svg_append_number(GString *out, const char *before, double number);

/* Appends the value of a path's "d" attribute, for a batch of shapes. */
void bf_svg_append_outlines(GString *out, const BfScene *scene, const BfBatch *batch);
