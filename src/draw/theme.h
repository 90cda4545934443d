/* Palette, font and logo: templates/theme.yaml, with the user's theme.yaml laid over it. */
#pragma once

#include "base/error.h"

typedef enum { BF_SCHEME_LIGHT, BF_SCHEME_DARK } BfScheme;

/* Drawings name a role, never a colour: CSS resolves it on screen, the theme elsewhere. */
typedef enum {
    BF_PAINT_BACKGROUND,
    BF_PAINT_SURFACE, /* behind code, table headers and callouts */
    BF_PAINT_TEXT,
    BF_PAINT_MUTED,
    BF_PAINT_RULE, /* grid lines and borders */
    BF_PAINT_AXIS,
    BF_PAINT_ACCENT,
    BF_PAINT_BETTER,
    BF_PAINT_WORSE,
    BF_PAINT_WARNING,
    BF_PAINT_HIGHLIGHT, /* behind a table cell that differs */
    BF_PAINT_FIRST_CHART_ROLE,
} BfPaint;

typedef struct {
    double red, green, blue; /* 0 to 1 */
} BfColour;

typedef struct BfTheme BfTheme;

/* `folder` is the user's --templates, or NULL. The theme is immutable, and threads share it. */
BfTheme *bf_theme_load(const char *folder, GError **error);
void bf_theme_free(BfTheme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTheme, bf_theme_free)

BfColour bf_theme_get_colour(const BfTheme *theme, BfScheme scheme, BfPaint paint);
const char *bf_theme_get_font_family(const BfTheme *theme);

/* The path of the logo, a PNG; NULL if there is none. */
const char *bf_theme_get_logo(const BfTheme *theme);

/* Appends the CSS that pages with inline charts need: --bf-background, --bf-surface, --bf-text,
 * --bf-muted, --bf-rule, --bf-axis, --bf-accent, --bf-better, --bf-worse, --bf-warning,
 * --bf-highlight and the chart roles, light by default and dark on a screen that prefers it;
 * --bf-font; and the classes of inline SVG. */
void bf_theme_append_css(const BfTheme *theme, GString *css);
