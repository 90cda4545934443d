#include "draw/fonts.h"

#include "base/resources.h"
#include "base/text.h"
#include "draw/shaper.h"
#include "draw/subset.h"

#include <string.h>

struct BfFonts {
    const BfTheme *theme;
    BfFontFile files[BF_FACE_COUNT];
    BfShaper *shaper;
};

/* The bundled families are found by their file names, which spares listing the machine's fonts.
 * `machine` is made if it is needed. */
static gboolean find_file(BfFonts *fonts, BfFace face, FcConfig **machine, GError **error) {
    BfFontFile *file = &fonts->files[face];
    const char *bundled = face == BF_FACE_MONO ? "JetBrains Mono" : "Inter";
    if (g_ascii_strcasecmp(bf_face_family(fonts->theme, face), bundled) != 0) {
        if (!*machine)
            *machine = bf_font_config_new_for_machine(fonts->theme);
        return bf_font_file_find(*machine, fonts->theme, face, file, error);
    }
    file->prefix = face == BF_FACE_MONO ? "JetBrainsMono" : "Inter";
    file->path = bf_font_file_get_prepared(file, face, "bundled");
    return g_file_test(file->path, G_FILE_TEST_IS_REGULAR) ||
           bf_fail(error, BF_ERROR_IO, bf_position_of_file(file->path),
                   "this font is missing; build or install benchfolio again");
}

BfFonts *bf_fonts_new(const BfTheme *theme, GError **error) {
    g_autoptr(BfFonts) fonts = g_new0(BfFonts, 1);
    fonts->theme = theme;
    fonts->shaper = bf_shaper_new(theme, fonts->files);
    FcConfig *machine = NULL;
    gboolean found = TRUE;
    for (int face = 0; found && face < BF_FACE_COUNT; face++)
        found = find_file(fonts, face, &machine, error);
    g_clear_pointer(&machine, FcConfigDestroy);
    return found ? g_steal_pointer(&fonts) : NULL;
}

void bf_fonts_free(BfFonts *fonts) {
    if (!fonts)
        return;
    bf_shaper_free(fonts->shaper);
    for (int face = 0; face < BF_FACE_COUNT; face++)
        g_free(fonts->files[face].path);
    g_free(fonts);
}

const BfTheme *bf_fonts_get_theme(const BfFonts *fonts) {
    return fonts->theme;
}

gboolean bf_fonts_are_bundled(const BfFonts *fonts) {
    return fonts->files[BF_FACE_REGULAR].prefix != NULL;
}

void bf_fonts_trim(BfFonts *fonts) {
    bf_shaper_trim(fonts->shaper);
}

double bf_text_width_of_part(BfFonts *fonts, BfTextStyle style, const char *text, gsize length) {
    return bf_shaper_measure(fonts->shaper, style, text, length);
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
    return ascii || bf_shaper_covers(fonts->shaper, style, text);
}

void bf_text_show(BfFonts *fonts, cairo_t *cr, BfTextStyle style, const BfPlacedText *lines,
                  guint count) {
    bf_shaper_show(fonts->shaper, cr, style, lines, count);
}

/* The blocks that Unicode keeps for right-to-left scripts, and the controls that reverse text. */
static gboolean may_run_right_to_left(gunichar c) {
    return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) ||
           (c >= 0xfe70 && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) ||
           (c >= 0x1e800 && c <= 0x1efff) || c == 0x200f || c == 0x202b || c == 0x202e ||
           c == 0x2067;
}

gboolean bf_text_has_right_to_left(const char *text, gsize length) {
    for (gsize i = 0; i < length; i++)
        if ((guchar)text[i] >= 0xc0 &&
            may_run_right_to_left(g_utf8_get_char_validated(text + i, (gssize)(length - i))))
            return TRUE;
    return FALSE;
}

/* Takes the characters. NULL if the font cannot be cut. */
static GBytes *subset_file(const BfFontFile *file, hb_set_t *characters) {
    hb_blob_t *blob = hb_blob_create_from_file(file->path);
    hb_face_t *face = hb_face_create(blob, file->index & 0xffff);
    GBytes *font = bf_subset_font(face, characters);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    hb_set_destroy(characters);
    return font;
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
        g_autofree char *path = bf_font_file_get_prepared(file, face, "web");
        return bf_file_read(path, error);
    }
    GBytes *font = subset_file(file, bf_web_characters_new());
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
    static const char *const suffixes[BF_FACE_COUNT] = {"regular", "bold", "italic", "bold-italic",
                                                        "code"};
    for (int face = 0; face < BF_FACE_COUNT; face++) {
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
    g_autoptr(GBytes) font = subset_file(&fonts->files[face], characters);
    if (!font)
        return; /* the SVG keeps its layout in a substitute */
    g_autofree char *encoded =
        g_base64_encode(g_bytes_get_data(font, NULL), g_bytes_get_size(font));
    open_font_face_rule(fonts, face, css);
    g_string_append_printf(css, "data:font/otf;base64,%s)}", encoded);
}
