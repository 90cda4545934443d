#include "draw/theme.h"

#include "base/files.h"
#include "base/resources.h"
#include "base/settings.h"
#include "draw/raster.h"

#include <math.h>
#include <string.h>

#define SCHEME_COUNT (BF_SCHEME_PRINT + 1)

typedef struct {
    char *family;
    BfPosition position;
} FontChoice;

typedef struct {
    char *path;
    GBytes *bytes;
} Logo;

struct BfTheme {
    BfColour colours[SCHEME_COUNT][BF_PAINT_COUNT];
    char hex[SCHEME_COUNT][BF_PAINT_COUNT][sizeof "#rrggbb"];
    FontChoice font, mono;
    char *font_folder;
    Logo logo, dark_logo;
};

/* In the order of BfPaint. */
static const char *const COLOUR_KEYS[] = {
    "background", "surface", "text",    "muted",     "rule",     "axis",   "accent",
    "better",     "worse",   "warning", "highlight", "baseline", "series", NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(COLOUR_KEYS) == BF_PAINT_SERIES + 2);

gboolean bf_paint_parse(const char *text, BfPaint *paint) {
    gsize digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[digits + 1])
        return FALSE;
    guint rgb = 0;
    for (gsize i = 0; i < 6; i++)
        rgb = rgb << 4 | g_ascii_xdigit_value(text[1 + i * digits / 6]);
    *paint = BF_PAINT_OWN + rgb;
    return TRUE;
}

static BfColour own_colour(BfPaint paint) {
    return (BfColour){(paint >> 16 & 0xff) / 255.0, (paint >> 8 & 0xff) / 255.0,
                      (paint & 0xff) / 255.0};
}

static gboolean read_colour(const BfSetting *setting, BfColour *colour, GError **error) {
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    const char *text = setting->text;
    if (!*text)
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position,
                       "the colour is empty; write it in quotes, as \"#1b63c6\", because a bare # "
                       "starts a comment");
    BfPaint paint;
    if (!bf_paint_parse(text, &paint))
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position,
                       "\"%s\" is not a colour; write \"#rrggbb\" or \"#rgb\"", text);
    *colour = own_colour(paint);
    return TRUE;
}

/* A short list repeats. */
static gboolean read_series(const BfSetting *list, BfColour *colours, GError **error) {
    if (!bf_setting_expect(list, BF_SETTING_LIST, error))
        return FALSE;
    guint count = list->items->len;
    if (count == 0 || count > BF_SERIES_COLOURS)
        return bf_fail(error, BF_ERROR_TEMPLATE, list->position,
                       "\"series\" takes 1 to %d colours, not %u", BF_SERIES_COLOURS, count);
    for (guint i = 0; i < BF_SERIES_COLOURS; i++)
        if (!read_colour(list->items->pdata[i % count], &colours[i], error))
            return FALSE;
    return TRUE;
}

static gboolean read_palette(const BfSetting *map, BfColour *colours, GError **error) {
    if (!map)
        return TRUE;
    if (!bf_setting_check_names(map, COLOUR_KEYS, error))
        return FALSE;
    for (int paint = 0; paint < BF_PAINT_SERIES; paint++) {
        const BfSetting *setting = bf_setting_get(map, COLOUR_KEYS[paint]);
        if (setting && !read_colour(setting, &colours[paint], error))
            return FALSE;
    }
    const BfSetting *series = bf_setting_get(map, "series");
    return !series || read_series(series, &colours[BF_PAINT_SERIES], error);
}

static gboolean read_font(const BfSetting *setting, FontChoice *font, GError **error) {
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    gboolean plain = *setting->text != '\0';
    for (const char *at = setting->text; *at; at++)
        plain = plain && ((guchar)*at >= 0x80 || g_ascii_isalnum(*at) || strchr(" -_.+", *at));
    if (!plain)
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position,
                       "\"%s\" takes the name of one font family, such as Inter", setting->name);
    g_free(font->family);
    *font = (FontChoice){g_strdup(setting->text), setting->position};
    return TRUE;
}

static void clear_logo(Logo *logo) {
    g_clear_pointer(&logo->path, g_free);
    g_clear_pointer(&logo->bytes, g_bytes_unref);
}

static gboolean read_logo(Logo *logo, const BfSetting *setting, const char *folder,
                          GError **error) {
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    clear_logo(logo);
    if (!*setting->text)
        return TRUE;
    logo->path = g_path_is_absolute(setting->text) ? g_strdup(setting->text)
                                                   : g_build_filename(folder, setting->text, NULL);
    g_autoptr(GError) cause = NULL;
    logo->bytes = bf_file_read(logo->path, &cause);
    if (!logo->bytes)
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position, "the logo %s: %s", logo->path,
                       cause->message);
    cairo_surface_t *image = bf_png_decode(logo->bytes);
    if (!image)
        return bf_fail(error, BF_ERROR_TEMPLATE, setting->position,
                       "the logo %s is not a readable PNG image", logo->path);
    cairo_surface_destroy(image);
    return TRUE;
}

static gboolean read_theme(BfTheme *theme, const char *path, GError **error) {
    static const char *const keys[] = {"font",  "mono-font", "logo",  "logo-dark",
                                       "light", "dark",      "print", NULL};
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(BfSetting) map = bf_settings_load(path, error);
    return map && bf_setting_check_names(map, keys, error) &&
           read_font(bf_setting_get(map, "font"), &theme->font, error) &&
           read_font(bf_setting_get(map, "mono-font"), &theme->mono, error) &&
           read_logo(&theme->logo, bf_setting_get(map, "logo"), folder, error) &&
           read_logo(&theme->dark_logo, bf_setting_get(map, "logo-dark"), folder, error) &&
           read_palette(bf_setting_get(map, "light"), theme->colours[BF_SCHEME_LIGHT], error) &&
           read_palette(bf_setting_get(map, "dark"), theme->colours[BF_SCHEME_DARK], error) &&
           read_palette(bf_setting_get(map, "print"), theme->colours[BF_SCHEME_PRINT], error);
}

static double linear_light(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double luminance_of(BfColour colour) {
    return 0.2126 * linear_light(colour.red) + 0.7152 * linear_light(colour.green) +
           0.0722 * linear_light(colour.blue);
}

/* The grey that is as light. */
static BfColour grey_of(BfColour colour) {
    double light = luminance_of(colour);
    double grey = light <= 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
    return (BfColour){grey, grey, grey};
}

/* Black or white, whichever has the higher WCAG contrast: never under 4.5 to 1. */
static BfPaint legible_on(BfColour colour) {
    double luminance = luminance_of(colour);
    return BF_PAINT_OWN + ((luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? 0 : 0xffffff);
}

BfPaint bf_paint_on(BfPaint bar) {
    return bar >= BF_PAINT_OWN ? legible_on(own_colour(bar))
                               : bar + (BF_PAINT_ON_BASELINE - BF_PAINT_BASELINE);
}

void bf_colour_append_hex(BfColour colour, GString *out) {
    g_string_append_printf(out, "#%02lx%02lx%02lx", lround(colour.red * 255),
                           lround(colour.green * 255), lround(colour.blue * 255));
}

static BfColour mix(BfColour from, BfColour to, double share) {
    return (BfColour){from.red + (to.red - from.red) * share,
                      from.green + (to.green - from.green) * share,
                      from.blue + (to.blue - from.blue) * share};
}

static void derive_colours(BfTheme *theme, BfScheme scheme) {
    static const double tint_shares[BF_TINTS] = {0.13, 0.24, 0.36, 0.49};
    static const int tinted[] = {BF_PAINT_BETTER, BF_PAINT_WORSE, BF_PAINT_SERIES,
                                 BF_PAINT_SERIES + 1};
    BfColour *colours = theme->colours[scheme];
    for (int paint = BF_PAINT_BASELINE; paint < BF_PAINT_ON_BASELINE; paint++)
        colours[bf_paint_on(paint)] = own_colour(legible_on(colours[paint]));
    for (int i = 0; i < BF_PAINT_COUNT - BF_PAINT_BETTER_TINT; i++)
        colours[BF_PAINT_BETTER_TINT + i] = mix(
            colours[BF_PAINT_BACKGROUND], colours[tinted[i / BF_TINTS]], tint_shares[i % BF_TINTS]);
    for (int paint = 0; paint < BF_PAINT_COUNT; paint++) {
        g_autoptr(GString) hex = g_string_new(NULL);
        bf_colour_append_hex(colours[paint], hex);
        g_strlcpy(theme->hex[scheme][paint], hex->str, sizeof theme->hex[scheme][paint]);
    }
}

static gboolean read_overrides(BfTheme *theme, const char *folder, GError **error) {
    g_autofree char *fonts = g_build_filename(folder, "fonts", NULL);
    if (g_file_test(fonts, G_FILE_TEST_IS_DIR))
        theme->font_folder = g_steal_pointer(&fonts);
    g_autofree char *path = g_build_filename(folder, "theme.yaml", NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) || read_theme(theme, path, error);
}

BfTheme *bf_theme_load(const char *folder, GError **error) {
    g_autoptr(BfTheme) theme = g_new0(BfTheme, 1);
    g_autofree char *path = bf_resource_path("templates/theme.yaml");
    if (!read_theme(theme, path, error) || (folder && !read_overrides(theme, folder, error)))
        return NULL;
    if (!theme->font.family || !theme->mono.family) {
        bf_fail(error, BF_ERROR_TEMPLATE, bf_position_of_file(path),
                "the default theme must set \"font\" and \"mono-font\"");
        return NULL;
    }
    for (int scheme = 0; scheme < SCHEME_COUNT; scheme++)
        derive_colours(theme, scheme);
    return g_steal_pointer(&theme);
}

void bf_theme_free(BfTheme *theme) {
    if (!theme)
        return;
    g_free(theme->font.family);
    g_free(theme->mono.family);
    g_free(theme->font_folder);
    clear_logo(&theme->logo);
    clear_logo(&theme->dark_logo);
    g_free(theme);
}

BfColour bf_theme_get_colour(const BfTheme *theme, BfScheme scheme, BfPaint paint) {
    if (paint < BF_PAINT_OWN)
        return theme->colours[scheme][paint];
    return scheme == BF_SCHEME_PRINT ? grey_of(own_colour(paint)) : own_colour(paint);
}

const char *bf_theme_get_hex(const BfTheme *theme, BfScheme scheme, BfPaint paint) {
    return theme->hex[scheme][paint];
}

const char *bf_theme_get_font_family(const BfTheme *theme) {
    return theme->font.family;
}

const char *bf_theme_get_mono_family(const BfTheme *theme) {
    return theme->mono.family;
}

BfPosition bf_theme_get_font_position(const BfTheme *theme, gboolean mono) {
    return mono ? theme->mono.position : theme->font.position;
}

const char *bf_theme_get_font_folder(const BfTheme *theme) {
    return theme->font_folder;
}

const char *bf_theme_get_logo(const BfTheme *theme) {
    return theme->logo.path;
}

GBytes *bf_theme_get_logo_bytes(const BfTheme *theme) {
    return theme->logo.bytes;
}

GBytes *bf_theme_get_scheme_logo(const BfTheme *theme, BfScheme scheme) {
    return scheme == BF_SCHEME_DARK && theme->dark_logo.bytes ? theme->dark_logo.bytes
                                                              : theme->logo.bytes;
}

static void append_variable(GString *css, int paint) {
    static const struct {
        int first;
        const char *name;
    } families[] = {{BF_PAINT_LOSS_TINT, "loss"},      {BF_PAINT_GAIN_TINT, "gain"},
                    {BF_PAINT_WORSE_TINT, "worse"},    {BF_PAINT_BETTER_TINT, "better"},
                    {BF_PAINT_ON_SERIES, "on-series"}, {BF_PAINT_SERIES, "series"}};
    g_string_append(css, "--bf-");
    if (paint < BF_PAINT_SERIES || paint == BF_PAINT_ON_BASELINE) {
        g_string_append(css, paint < BF_PAINT_SERIES ? COLOUR_KEYS[paint] : "on-baseline");
        return;
    }
    gsize i = 0;
    while (paint < families[i].first)
        i++;
    g_string_append_printf(css, "%s-%d", families[i].name, paint - families[i].first + 1);
}

static void append_palette(const BfTheme *theme, BfScheme scheme, GString *css) {
    for (int paint = 0; paint < BF_PAINT_COUNT; paint++) {
        append_variable(css, paint);
        g_string_append_printf(css, ":%s;", theme->hex[scheme][paint]);
    }
}

void bf_theme_append_css(const BfTheme *theme, GString *css) {
    g_string_append(css, ":root{");
    append_palette(theme, BF_SCHEME_LIGHT, css);
    g_string_append_printf(css,
                           "--bf-font:'%s',system-ui,'Segoe UI',Helvetica,Arial,sans-serif;"
                           "--bf-mono:'%s',ui-monospace,monospace}\n",
                           theme->font.family, theme->mono.family);
    g_string_append(css, "@media screen and (prefers-color-scheme:dark){:root{");
    append_palette(theme, BF_SCHEME_DARK, css);
    g_string_append(css, "}");
    if (theme->dark_logo.bytes)
        g_string_append(css,
                        ".bf-scene .logo-light{display:none}.bf-scene .logo-dark{display:inline}");
    g_string_append(
        css,
        "}\n.bf-scene{font:400 12px "
        "var(--bf-font);font-feature-settings:normal;font-kerning:normal;"
        "letter-spacing:0;word-spacing:0;direction:ltr;overflow:visible;" BF_SCENE_TEXT_CSS "}\n"
        ".bf-scene .n{font-variant-numeric:tabular-nums}.bf-scene .b{font-weight:700}"
        ".bf-scene .m{text-anchor:middle}.bf-scene .e{text-anchor:end}\n");
    for (int paint = 0; paint < BF_PAINT_COUNT; paint++) {
        g_string_append_printf(css, ".bf-scene .f%d{fill:var(", paint);
        append_variable(css, paint);
        g_string_append(css, ")}");
        g_string_append_printf(css, ".bf-scene .s%d{fill:none;stroke:var(", paint);
        append_variable(css, paint);
        g_string_append(css, ")}\n");
    }
}
