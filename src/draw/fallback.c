#include "draw/fallback.h"

#include "base/resources.h"
#include "base/text.h"
#include "draw/on_demand.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

/* Text is shaped at one size and scaled. */
#define SHAPING_SIZE 64.0
/* Pango's widths are ints, so a longer line is shaped in pieces. */
#define MAX_PIECE_BYTES 8192

struct BfFallback {
    const BfTheme *theme;
    FcConfig *config;
    PangoLayout *layout;
    GHashTable *widths; /* a letter for the style and then the text, to Pango units */
};

/* File by file, so that fontconfig writes no cache for the folder. */
static void add_fonts(FcConfig *config, const char *folder) {
    g_autoptr(GDir) directory = folder ? g_dir_open(folder, 0, NULL) : NULL;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; directory && (name = g_dir_read_name(directory));)
        if (bf_glob_matches("*.?tf", name) || bf_glob_matches("*.?tc", name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    bf_sort_texts(paths);
    for (guint i = 0; i < paths->len; i++)
        FcConfigAppFontAddFile(config, paths->pdata[i]);
}

BfFallback *bf_fallback_new(const BfTheme *theme) {
    g_autofree char *folder = bf_resource_path("fonts");
    g_autofree char *bundled = g_build_filename(folder, "bundled", NULL);
    g_autofree char *settings = g_build_filename(folder, "fonts.conf", NULL);
    BfFallback *fallback = g_new0(BfFallback, 1);
    fallback->theme = theme;
    fallback->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    fallback->config = FcConfigCreate();
    FcConfigParseAndLoad(fallback->config, (const FcChar8 *)settings, FcFalse);
    FcConfigBuildFonts(fallback->config);
    add_fonts(fallback->config, bf_theme_get_font_folder(theme));
    add_fonts(fallback->config, folder);
    add_fonts(fallback->config, bundled);
    return fallback;
}

void bf_fallback_free(BfFallback *fallback) {
    if (!fallback)
        return;
    if (fallback->layout)
        BF_PANGO(g_object_unref)(fallback->layout);
    g_hash_table_unref(fallback->widths);
    FcConfigDestroy(fallback->config);
    g_free(fallback);
}

void bf_fallback_trim(BfFallback *fallback) {
    g_hash_table_remove_all(fallback->widths);
}

static gboolean is_of_family(FcPattern *font, const char *family) {
    FcChar8 *name;
    for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; i++)
        if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0)
            return TRUE;
    return FALSE;
}

static gboolean fail_to_find(const BfFallback *fallback, BfFace face, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) families = g_ptr_array_new();
    for (FcSetName set = FcSetSystem; set <= FcSetApplication; set++) {
        const FcFontSet *fonts = FcConfigGetFonts(fallback->config, set);
        FcChar8 *name;
        for (int i = 0; fonts && i < fonts->nfont; i++)
            if (FcPatternGetString(fonts->fonts[i], FC_FAMILY, 0, &name) == FcResultMatch &&
                g_hash_table_add(seen, name))
                g_ptr_array_add(families, name);
    }
    bf_sort_texts(families);
    const char *family = bf_face_family(fallback->theme, face);
    g_autofree char *suggestion = bf_suggest(family, families);
    return bf_fail(error, BF_ERROR_TEMPLATE,
                   bf_theme_get_font_position(fallback->theme, face == BF_FACE_MONO),
                   "the font \"%s\" is neither installed nor in a fonts folder beside the theme%s",
                   family, suggestion);
}

/* The user's own files come before installed ones of the same family. */
static FcPattern *match_family(FcConfig *config, FcPattern *wanted, const char *family) {
    static const FcSetName sets[] = {FcSetApplication, FcSetSystem};
    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        FcFontSet *fonts = FcConfigGetFonts(config, sets[i]);
        FcResult result;
        FcPattern *font = fonts ? FcFontSetMatch(config, &fonts, 1, wanted, &result) : NULL;
        if (font && is_of_family(font, family))
            return font;
        g_clear_pointer(&font, FcPatternDestroy);
    }
    return NULL;
}

gboolean bf_fallback_find(BfFallback *fallback, BfFace face, BfFontFile *file, GError **error) {
    const char *family = bf_face_family(fallback->theme, face);
    int weight = bf_face_is_bold(face) ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR;
    int slant = bf_face_is_italic(face) ? FC_SLANT_ITALIC : FC_SLANT_ROMAN;
    FcPattern *wanted =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, FC_WEIGHT, FcTypeInteger, weight,
                       FC_SLANT, FcTypeInteger, slant, FC_WIDTH, FcTypeInteger, FC_WIDTH_NORMAL,
                       FC_VARIABLE, FcTypeBool, FcFalse, NULL);
    FcPattern *font = match_family(fallback->config, wanted, family);
    FcPatternDestroy(wanted);
    if (!font)
        return fail_to_find(fallback, face, error);
    FcChar8 *path = NULL;
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetInteger(font, FC_INDEX, 0, &file->index);
    FcPatternGetInteger(font, FC_WEIGHT, 0, &weight);
    FcPatternGetInteger(font, FC_SLANT, 0, &slant);
    file->path = g_strdup((const char *)path);
    file->embolden = bf_face_is_bold(face) && weight <= FC_WEIGHT_MEDIUM;
    file->slant = bf_face_is_italic(face) && slant == FC_SLANT_ROMAN;
    FcPatternDestroy(font);
    return TRUE;
}

/* Fontconfig and Pango add the environment's languages, which would choose among CJK fonts. */
static void pin_language(FcPattern *pattern, gpointer unused G_GNUC_UNUSED) {
    FcPatternDel(pattern, FC_LANG);
    FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)"en");
}

static PangoLayout *new_layout(FcConfig *config) {
    PangoFontMap *map = BF_PANGO(pango_cairo_font_map_new_for_font_type)(CAIRO_FONT_TYPE_FT);
    BF_PANGO(pango_fc_font_map_set_config)((PangoFcFontMap *)map, config);
    BF_PANGO(pango_fc_font_map_set_default_substitute)
    ((PangoFcFontMap *)map, pin_language, NULL, NULL);
    PangoContext *context = BF_PANGO(pango_font_map_create_context)(map);
    cairo_font_options_t *options = bf_font_options_new();
    BF_PANGO(pango_cairo_context_set_font_options)(context, options);
    cairo_font_options_destroy(options);
    /* A language with no known scripts passes for all of them, so Pango never asks $LANGUAGE. */
    BF_PANGO(pango_context_set_language)(context, BF_PANGO(pango_language_from_string)("und"));
    BF_PANGO(pango_context_set_base_dir)(context, PANGO_DIRECTION_LTR);
    BF_PANGO(pango_context_set_round_glyph_positions)(context, FALSE);
    PangoLayout *layout = BF_PANGO(pango_layout_new)(context);
    BF_PANGO(pango_layout_set_auto_dir)(layout, FALSE);
    BF_PANGO(pango_layout_set_single_paragraph_mode)(layout, TRUE);
    BF_PANGO(g_object_unref)(context);
    BF_PANGO(g_object_unref)(map);
    return layout;
}

/* The line holds until the next call. */
static PangoLayoutLine *shape_line(BfFallback *fallback, BfTextStyle style, const char *text,
                                   gsize length) {
    if (!fallback->layout)
        fallback->layout = new_layout(fallback->config);
    PangoFontDescription *font = BF_PANGO(pango_font_description_new)();
    BF_PANGO(pango_font_description_set_family_static)
    (font, bf_face_family(fallback->theme, style.face));
    BF_PANGO(pango_font_description_set_absolute_size)(font, SHAPING_SIZE * PANGO_SCALE);
    if (bf_face_is_bold(style.face))
        BF_PANGO(pango_font_description_set_weight)(font, PANGO_WEIGHT_BOLD);
    if (bf_face_is_italic(style.face))
        BF_PANGO(pango_font_description_set_style)(font, PANGO_STYLE_ITALIC);
    PangoAttrList *attributes = BF_PANGO(pango_attr_list_new)();
    BF_PANGO(pango_attr_list_insert)
    (attributes, BF_PANGO(pango_attr_font_features_new)("calt=0,liga=0,clig=0"));
    if (style.tabular)
        BF_PANGO(pango_attr_list_insert)
    (attributes, BF_PANGO(pango_attr_font_features_new)("tnum=1"));

    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    for (char *at = valid; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    BF_PANGO(pango_layout_set_font_description)(fallback->layout, font);
    BF_PANGO(pango_layout_set_attributes)(fallback->layout, attributes);
    BF_PANGO(pango_layout_set_text)(fallback->layout, valid, -1);
    BF_PANGO(pango_font_description_free)(font);
    BF_PANGO(pango_attr_list_unref)(attributes);
    PangoLayoutLine *line = BF_PANGO(pango_layout_get_line)(fallback->layout, 0);
    /* Pango hangs Indic and Thai runs from another baseline; browsers do not. */
    for (const GSList *run = line->runs; run; run = run->next)
        ((PangoGlyphItem *)run->data)->y_offset = 0;
    return line;
}

static int line_width(PangoLayoutLine *line) {
    int width = 0;
    for (const GSList *run = line->runs; run; run = run->next)
        width += BF_PANGO(pango_glyph_string_get_width)(((PangoGlyphItem *)run->data)->glyphs);
    return width;
}

static gsize piece_length(const char *text, gsize length) {
    if (length <= MAX_PIECE_BYTES)
        return length;
    const char *end = g_utf8_find_prev_char(text, text + MAX_PIECE_BYTES);
    return end && end > text ? (gsize)(end - text) : MAX_PIECE_BYTES;
}

static int measure_piece(BfFallback *fallback, BfTextStyle style, const char *text, gsize length) {
    g_autofree char *key = g_malloc0(length + 2);
    key[0] = (char)('a' + style.face * 2 + !!style.tabular);
    memcpy(key + 1, text, length);
    gpointer width;
    if (!g_hash_table_lookup_extended(fallback->widths, key, NULL, &width)) {
        width = GINT_TO_POINTER(line_width(shape_line(fallback, style, text, length)));
        g_hash_table_insert(fallback->widths, g_steal_pointer(&key), width);
    }
    return GPOINTER_TO_INT(width);
}

double bf_fallback_measure(BfFallback *fallback, BfTextStyle style, const char *text,
                           gsize length) {
    double width = 0;
    for (gsize piece; length > 0; text += piece, length -= piece) {
        piece = piece_length(text, length);
        width += measure_piece(fallback, style, text, piece);
    }
    return width / (SHAPING_SIZE * PANGO_SCALE);
}

void bf_fallback_show(BfFallback *fallback, cairo_t *cr, BfTextStyle style, const char *text,
                      double x, double y) {
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, style.size / SHAPING_SIZE, style.size / SHAPING_SIZE);
    for (gsize length = strlen(text), piece; length > 0; text += piece, length -= piece) {
        piece = piece_length(text, length);
        PangoLayoutLine *line = shape_line(fallback, style, text, piece);
        cairo_move_to(cr, 0, 0);
        BF_PANGO(pango_cairo_show_layout_line)(cr, line);
        cairo_translate(cr, BF_PANGO(pango_units_to_double)(line_width(line)), 0);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}
