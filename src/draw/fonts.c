#include "draw/fonts.h"

#include "base/resources.h"
#include "base/text.h"
#include "draw/fallback.h"
#include "draw/subset.h"
#include "draw/typeface.h"

#include <string.h>

#define FACE_COUNT (BF_FACE_MONO + 1)

struct BfFonts {
    const BfTheme *theme;
    BfFontFile files[FACE_COUNT];
    BfTypeface *typefaces[FACE_COUNT]; /* opened on first use */
    BfFallback *fallback;              /* likewise */
};

static const char *const STYLE_NAMES[FACE_COUNT] = {"Regular", "Bold", "Italic", "BoldItalic",
                                                    "Regular"};

static BfFallback *get_fallback(BfFonts *fonts) {
    if (!fonts->fallback)
        fonts->fallback = bf_fallback_new(fonts->theme);
    return fonts->fallback;
}

static BfTypeface *get_typeface(BfFonts *fonts, BfFace face) {
    if (!fonts->typefaces[face])
        fonts->typefaces[face] = bf_typeface_new(&fonts->files[face]);
    return fonts->typefaces[face];
}

static char *prepared_path(const char *folder, const char *prefix, BfFace face) {
    g_autofree char *name =
        g_strdup_printf("fonts/%s/%s-%s.otf", folder, prefix, STYLE_NAMES[face]);
    return bf_resource_path(name);
}

/* The bundled families are found by their file names, which spares starting fontconfig. */
static gboolean find_file(BfFonts *fonts, BfFace face, GError **error) {
    BfFontFile *file = &fonts->files[face];
    const char *bundled = face == BF_FACE_MONO ? "JetBrains Mono" : "Inter";
    if (g_ascii_strcasecmp(bf_face_family(fonts->theme, face), bundled) != 0)
        return bf_fallback_find(get_fallback(fonts), face, file, error);
    file->prefix = face == BF_FACE_MONO ? "JetBrainsMono" : "Inter";
    file->path = prepared_path("bundled", file->prefix, face);
    return g_file_test(file->path, G_FILE_TEST_IS_REGULAR) ||
           bf_fail(error, BF_ERROR_IO, bf_position_of_file(file->path),
                   "this font is missing; build or install benchfolio again");
}

BfFonts *bf_fonts_new(const BfTheme *theme, GError **error) {
    g_autoptr(BfFonts) fonts = g_new0(BfFonts, 1);
    fonts->theme = theme;
    for (int face = 0; face < FACE_COUNT; face++)
        if (!find_file(fonts, face, error))
            return NULL;
    return g_steal_pointer(&fonts);
}

void bf_fonts_free(BfFonts *fonts) {
    if (!fonts)
        return;
    for (int face = 0; face < FACE_COUNT; face++) {
        bf_typeface_free(fonts->typefaces[face]);
        g_free(fonts->files[face].path);
    }
    bf_fallback_free(fonts->fallback);
    g_free(fonts);
}

const BfTheme *bf_fonts_get_theme(const BfFonts *fonts) {
    return fonts->theme;
}

void bf_fonts_trim(BfFonts *fonts) {
    if (fonts->fallback)
        bf_fallback_trim(fonts->fallback);
}

double bf_text_width_of_part(BfFonts *fonts, BfTextStyle style, const char *text, gsize length) {
    double ems = bf_typeface_measure(get_typeface(fonts, style.face), style.tabular, text, length);
    if (ems < 0)
        ems = bf_fallback_measure(get_fallback(fonts), style, text, length);
    return ems * style.size;
}

double bf_text_width(BfFonts *fonts, BfTextStyle style, const char *text) {
    return bf_text_width_of_part(fonts, style, text, strlen(text));
}

gboolean bf_text_is_portable(BfFonts *fonts, BfTextStyle style, const char *text) {
    gboolean ascii = TRUE;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if ((guchar)*at < 0x80)
            continue;
        if (!bf_is_web_character(g_utf8_get_char(at)))
            return FALSE;
        ascii = FALSE;
    }
    return ascii || bf_typeface_measure(get_typeface(fonts, style.face), style.tabular, text,
                                        strlen(text)) >= 0;
}

void bf_text_show(BfFonts *fonts, cairo_t *cr, BfTextStyle style, const char *text, double x,
                  double y) {
    if (!bf_typeface_show(get_typeface(fonts, style.face), cr, style.tabular, style.size, text, x,
                          y))
        bf_fallback_show(get_fallback(fonts), cr, style, text, x, y);
}

/* Describes the file as it is, so that a browser adds what it lacks. Stops at the URL. */
static void open_font_face_rule(const BfFonts *fonts, BfFace face, GString *css) {
    const BfFontFile *file = &fonts->files[face];
    g_string_append_printf(css,
                           "@font-face{font-family:'%s';font-weight:%d;font-style:%s;"
                           "font-display:swap;src:url(",
                           bf_face_family(fonts->theme, face),
                           bf_face_is_bold(face) && !file->embolden ? 700 : 400,
                           bf_face_is_italic(face) && !file->slant ? "italic" : "normal");
}

/* A browser makes the same bold or slant from the regular face. */
static gboolean is_synthetic(const BfFontFile *file) {
    return file->embolden || file->slant;
}

static GBytes *make_web_font(BfFonts *fonts, BfFace face, GError **error) {
    const BfFontFile *file = &fonts->files[face];
    if (file->prefix) {
        g_autofree char *path = prepared_path("web", file->prefix, face);
        return bf_file_read(path, error);
    }
    hb_set_t *characters = bf_web_characters_new();
    GBytes *font = bf_subset_font(bf_typeface_get_face(get_typeface(fonts, face)), characters);
    hb_set_destroy(characters);
    if (!font)
        bf_fail(error, BF_ERROR_TEMPLATE, bf_position_of_file(file->path),
                "a web font cannot be made from this file; use an OpenType or TrueType font");
    return font;
}

/* Another family's licence is its owner's to publish; its subset keeps the notice inside. */
static gboolean add_licence(const BfFontFile *file, const char *slug, BfFileSet *files,
                            GError **error) {
    if (!file->prefix)
        return TRUE;
    g_autofree char *relative = g_strdup_printf("fonts/bundled/%s-LICENSE.txt", file->prefix);
    g_autofree char *path = bf_resource_path(relative);
    g_autofree char *name = g_strdup_printf("assets/%s-license.txt", slug);
    GBytes *licence = bf_file_read(path, error);
    if (licence)
        bf_file_set_add(files, name, licence);
    return licence != NULL;
}

gboolean bf_fonts_add_web_assets(BfFonts *fonts, BfFileSet *files, GString *css, GError **error) {
    static const char *const suffixes[FACE_COUNT] = {"regular", "bold", "italic", "bold-italic",
                                                     "code"};
    for (int face = 0; face < FACE_COUNT; face++) {
        if (is_synthetic(&fonts->files[face]))
            continue;
        GBytes *font = make_web_font(fonts, face, error);
        if (!font)
            return FALSE;
        g_autofree char *slug = bf_slug(bf_face_family(fonts->theme, face));
        g_autofree char *path = g_strdup_printf("assets/%s-%s.otf", slug, suffixes[face]);
        bf_file_set_add(files, path, font);
        open_font_face_rule(fonts, face, css);
        g_string_append_printf(css, "%s)}\n", path + strlen("assets/"));
        if ((face == BF_FACE_REGULAR || face == BF_FACE_MONO) &&
            !add_licence(&fonts->files[face], slug, files, error))
            return FALSE;
    }
    return TRUE;
}

void bf_fonts_append_embedded(BfFonts *fonts, BfFace face, const char *text, GString *css) {
    hb_set_t *characters = hb_set_create();
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        hb_set_add(characters, g_utf8_get_char(at));
    g_autoptr(GBytes) font =
        bf_subset_font(bf_typeface_get_face(get_typeface(fonts, face)), characters);
    hb_set_destroy(characters);
    if (!font)
        return; /* the SVG keeps its layout in a substitute */
    g_autofree char *encoded =
        g_base64_encode(g_bytes_get_data(font, NULL), g_bytes_get_size(font));
    open_font_face_rule(fonts, face, css);
    g_string_append_printf(css, "data:font/otf;base64,%s)}", encoded);
}
