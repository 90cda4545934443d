/* Palette, font and logo: templates/theme.yaml, with the user's theme.yaml laid over it. */
#pragma once

#include "base/error.h"

typedef enum {
    BF_SCHEME_LIGHT,
    BF_SCHEME_DARK,
    BF_SCHEME_PRINT, /* greys, for black-and-white print */
} BfScheme;

#define BF_SERIES_COLOURS 8
#define BF_TINTS 4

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
    BF_PAINT_BASELINE,
    BF_PAINT_SERIES, /* the first of BF_SERIES_COLOURS */
    /* The rest follow from those above. */
    BF_PAINT_ON_BASELINE = BF_PAINT_SERIES + BF_SERIES_COLOURS,
    BF_PAINT_ON_SERIES,
    BF_PAINT_BETTER_TINT = BF_PAINT_ON_SERIES + BF_SERIES_COLOURS, /* BF_TINTS, palest first */
    BF_PAINT_WORSE_TINT = BF_PAINT_BETTER_TINT + BF_TINTS,
    BF_PAINT_GAIN_TINT = BF_PAINT_WORSE_TINT + BF_TINTS, /* for changes without a verdict */
    BF_PAINT_LOSS_TINT = BF_PAINT_GAIN_TINT + BF_TINTS,
    BF_PAINT_COUNT = BF_PAINT_LOSS_TINT + BF_TINTS,
    BF_PAINT_OWN = 1 << 24, /* plus 0xrrggbb: an author's own colour, which is grey in print */
} BfPaint;

typedef struct {
    double red, green, blue; /* 0 to 1 */
} BfColour;

/* The paint for text on the baseline's, a series' or an author's own colour. */
BfPaint bf_paint_on(BfPaint bar);

/* An author's own colour, from "#rrggbb" or "#rgb". FALSE for any other text. */
gboolean bf_paint_parse(const char *text, BfPaint *paint);

/* Appends "#rrggbb". */
void bf_colour_append_hex(BfColour colour, GString *out);

typedef struct BfTheme BfTheme;

/* `folder` is the user's --templates, or NULL. The theme is immutable, and threads share it. */
BfTheme *bf_theme_load(const char *folder, GError **error);
void bf_theme_free(BfTheme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTheme, bf_theme_free)

BfColour bf_theme_get_colour(const BfTheme *theme, BfScheme scheme, BfPaint paint);

/* A role's colour as "#rrggbb". Not for an author's own. */
const char *bf_theme_get_hex(const BfTheme *theme, BfScheme scheme, BfPaint paint);

/* Family names hold nothing that needs escaping in CSS or XML. */
const char *bf_theme_get_font_family(const BfTheme *theme);
const char *bf_theme_get_mono_family(const BfTheme *theme);

/* Where a family was named, for an error about it. */
BfPosition bf_theme_get_font_position(const BfTheme *theme, gboolean mono);

/* The fonts folder inside --templates; NULL if there is none. */
const char *bf_theme_get_font_folder(const BfTheme *theme);

/* Declarations that make a browser set chart text as we measure it. */
#define BF_SCENE_TEXT_CSS "font-variant-ligatures:none;text-rendering:geometricPrecision"

/* The path of the logo, a PNG; NULL if there is none. */
const char *bf_theme_get_logo(const BfTheme *theme);

/* That file's bytes; NULL if there is none. */
GBytes *bf_theme_get_logo_bytes(const BfTheme *theme);

/* The logo to draw on a scheme's background: `logo-dark` where there is one, or else `logo`. */
GBytes *bf_theme_get_scheme_logo(const BfTheme *theme, BfScheme scheme);

/* Appends the CSS that pages with inline charts need: --bf-background, --bf-surface, --bf-text,
 * --bf-muted, --bf-rule, --bf-axis, --bf-accent, --bf-better, --bf-worse, --bf-warning,
 * --bf-highlight and the chart roles, light by default and dark on a screen that prefers it;
 * --bf-font and --bf-mono; and the classes of inline SVG. */
void bf_theme_append_css(const BfTheme *theme, GString *css);
