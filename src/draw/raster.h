/* PNG files to and from cairo's image surfaces. */
#pragma once

#include "base/error.h"

#include <cairo.h>

/* NULL if the bytes are no PNG. The caller destroys the surface. */
cairo_surface_t *bf_png_decode(GBytes *bytes);

/* The surface must be CAIRO_FORMAT_RGB24. `scale` is recorded as its pixel density. */
GBytes *bf_png_encode(cairo_surface_t *surface, double scale, GError **error);
