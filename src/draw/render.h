/* A laid-out scene, and its back ends. Sizes are CSS pixels. */
#pragma once

#include "draw/fonts.h"

typedef struct BfScene BfScene;

void bf_scene_free(BfScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfScene, bf_scene_free)

/* Draws at the origin of cr, with no background, using no group or recording surface. */
void bf_scene_paint(const BfScene *scene, cairo_t *cr, BfScheme scheme);

typedef struct {
    const char *css_class;
    const char *alt;           /* NULL for one that fills another <svg>, which has the label */
    const char *logo_hrefs[2]; /* in light and dark; the logo is left out without them */
} BfInlineSvg;

/* Appends an <svg> element with a viewBox and no ids, for a document that has the CSS of
 * bf_theme_append_css. */
void bf_scene_append_inline_svg(const BfScene *scene, GString *out, const BfInlineSvg *options);

/* Stand-alone files, with the scene's margin and a background. An SVG keeps its layout without the
 * theme's font; with embed_font it also carries a subset of that font, which costs time and size.
 */
GBytes *bf_scene_to_svg(const BfScene *scene, BfScheme scheme, const char *alt,
                        gboolean embed_font);
GBytes *bf_scene_to_png(const BfScene *scene, BfScheme scheme, double scale, GError **error);
GBytes *bf_scene_to_pdf(const BfScene *scene, BfScheme scheme, const char *title, GError **error);
