#include "draw/typeface.h"

#include <string.h>

#define ASCII 128
#define SYNTHETIC_SLANT 0.2

typedef struct {
    guint16 id; /* 0 if the character cannot be set this way */
    guint16 advance;
    gboolean known;
} Glyph;

/* For one choice of digits. */
typedef struct {
    Glyph ascii[ASCII];
    gint16 *ascii_kerning[ASCII]; /* rows made on demand; G_MININT16 where not yet known */
    GHashTable *others;           /* character to Glyph * */
    GHashTable *other_kerning;    /* two characters of 16 bits to an int */
    cairo_font_face_t *cairo_face;
} Tables;

struct BfTypeface {
    const BfFontFile *file;
    hb_font_t *font;
    hb_buffer_t *buffer;
    double em;
    Tables tables[2];
    cairo_font_options_t *options;
    GArray *glyphs;   /* cairo_glyph_t, reused */
    GArray *clusters; /* cairo_text_cluster_t, reused */
};

BfTypeface *bf_typeface_new(const BfFontFile *file) {
    BfTypeface *typeface = g_new0(BfTypeface, 1);
    hb_blob_t *blob = hb_blob_create_from_file(file->path);
    hb_face_t *face = hb_face_create(blob, file->index & 0xffff);
    typeface->file = file;
    typeface->font = hb_font_create(face);
    if (file->index >> 16)
        hb_font_set_var_named_instance(typeface->font, (file->index >> 16) - 1);
    typeface->em = hb_face_get_upem(face);
    typeface->buffer = hb_buffer_create();
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    for (gsize i = 0; i < G_N_ELEMENTS(typeface->tables); i++) {
        typeface->tables[i].others = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        typeface->tables[i].other_kerning = g_hash_table_new(NULL, NULL);
    }
    typeface->glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    typeface->clusters = g_array_new(FALSE, FALSE, sizeof(cairo_text_cluster_t));
    return typeface;
}

void bf_typeface_free(BfTypeface *typeface) {
    if (!typeface)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(typeface->tables); i++) {
        for (gsize row = 0; row < ASCII; row++)
            g_free(typeface->tables[i].ascii_kerning[row]);
        g_hash_table_unref(typeface->tables[i].others);
        g_hash_table_unref(typeface->tables[i].other_kerning);
        g_clear_pointer(&typeface->tables[i].cairo_face, cairo_font_face_destroy);
    }
    hb_font_destroy(typeface->font);
    hb_buffer_destroy(typeface->buffer);
    g_clear_pointer(&typeface->options, cairo_font_options_destroy);
    g_array_unref(typeface->glyphs);
    g_array_unref(typeface->clusters);
    g_free(typeface);
}

hb_face_t *bf_typeface_get_face(const BfTypeface *typeface) {
    return hb_font_get_face(typeface->font);
}

/* Latin, Greek, Cyrillic, punctuation and signs: left to right, one glyph each, no marks. */
static gboolean stands_alone(gunichar c) {
    return (c >= 0x20 && c < 0x7f) || (c >= 0xa0 && c < 0x300 && c != 0xad) ||
           (c >= 0x370 && c < 0x483) || (c >= 0x48a && c < 0x530) || (c >= 0x1e00 && c < 0x200b) ||
           (c >= 0x2010 && c < 0x2028) || (c >= 0x202f && c < 0x2060) ||
           (c >= 0x2070 && c < 0x20c0) || (c >= 0x2100 && c < 0x2300) ||
           (c >= 0x25a0 && c < 0x25fb) || c == 0x2713 || c == 0x2717;
}

/* Returns the total advance, or -1 unless each character became one glyph. */
static int shape(BfTypeface *typeface, gboolean tabular, const gunichar *characters, guint count) {
    const hb_feature_t features[] = {
        {HB_TAG('t', 'n', 'u', 'm'), tabular, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    };
    hb_buffer_t *buffer = typeface->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, characters, (int)count, 0, (int)count);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    hb_shape(typeface->font, buffer, features, G_N_ELEMENTS(features));
    if (hb_buffer_get_length(buffer) != count)
        return -1;
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    int advance = 0;
    for (guint i = 0; i < count; i++)
        advance += positions[i].x_advance;
    return advance;
}

static Glyph find_glyph(BfTypeface *typeface, gboolean tabular, gunichar c) {
    Glyph glyph = {.known = TRUE};
    if (c < 0x20 || c == 0x7f)
        c = ' ';
    int advance = stands_alone(c) ? shape(typeface, tabular, &c, 1) : -1;
    if (advance >= 0 && advance <= G_MAXUINT16) {
        glyph.id = hb_buffer_get_glyph_infos(typeface->buffer, NULL)->codepoint;
        glyph.advance = advance;
    }
    return glyph;
}

static inline Glyph get_glyph(BfTypeface *typeface, gboolean tabular, gunichar c) {
    Tables *tables = &typeface->tables[tabular];
    if (c < ASCII) {
        if (!tables->ascii[c].known)
            tables->ascii[c] = find_glyph(typeface, tabular, c);
        return tables->ascii[c];
    }
    if (!stands_alone(c))
        return (Glyph){0};
    Glyph *glyph = g_hash_table_lookup(tables->others, GUINT_TO_POINTER(c));
    if (!glyph) {
        glyph = g_new(Glyph, 1);
        *glyph = find_glyph(typeface, tabular, c);
        g_hash_table_insert(tables->others, GUINT_TO_POINTER(c), glyph);
    }
    return *glyph;
}

static gint16 find_kerning(BfTypeface *typeface, gboolean tabular, gunichar left, gunichar right) {
    int apart =
        get_glyph(typeface, tabular, left).advance + get_glyph(typeface, tabular, right).advance;
    int together = shape(typeface, tabular, (const gunichar[]){left, right}, 2);
    return (gint16)(together < 0 ? 0 : CLAMP(together - apart, -G_MAXINT16, G_MAXINT16));
}

static inline int get_kerning(BfTypeface *typeface, gboolean tabular, gunichar left,
                              gunichar right) {
    Tables *tables = &typeface->tables[tabular];
    if (left <= ' ' || right <= ' ')
        return 0;
    if (left < ASCII && right < ASCII) {
        gint16 *row = tables->ascii_kerning[left];
        if (!row) {
            row = tables->ascii_kerning[left] = g_new(gint16, ASCII);
            for (gsize i = 0; i < ASCII; i++)
                row[i] = G_MININT16;
        }
        if (row[right] == G_MININT16)
            row[right] = find_kerning(typeface, tabular, left, right);
        return row[right];
    }
    gpointer pair = GUINT_TO_POINTER(left << 16 | right);
    gpointer kerning;
    if (!g_hash_table_lookup_extended(tables->other_kerning, pair, NULL, &kerning)) {
        kerning = GINT_TO_POINTER(find_kerning(typeface, tabular, left, right));
        g_hash_table_insert(tables->other_kerning, pair, kerning);
    }
    return GPOINTER_TO_INT(kerning);
}

/* An invalid byte reads as a character that no table has. */
static inline gunichar next_character(const char **at, const char *end) {
    if ((guchar) * *at < ASCII)
        return (guchar) * (*at)++;
    gunichar c = g_utf8_get_char_validated(*at, end - *at);
    *at = g_utf8_next_char(*at);
    return c;
}

double bf_typeface_measure(BfTypeface *typeface, gboolean tabular, const char *text, gsize length) {
    gint64 width = 0;
    gunichar previous = 0;
    tabular = !!tabular;
    for (const char *at = text, *end = text + length; at < end;) {
        gunichar c = next_character(&at, end);
        Glyph glyph = get_glyph(typeface, tabular, c);
        if (!glyph.id)
            return -1;
        width += get_kerning(typeface, tabular, previous, c) + glyph.advance;
        previous = c;
    }
    return (double)width / typeface->em;
}

cairo_font_options_t *bf_font_options_new(void) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    return options;
}

static void select_font(BfTypeface *typeface, cairo_t *cr, gboolean tabular, double size) {
    const BfFontFile *file = typeface->file;
    Tables *tables = &typeface->tables[tabular];
    if (!typeface->options)
        typeface->options = bf_font_options_new();
    if (!tables->cairo_face) {
        /* A pattern that names its file needs no font configuration. */
        FcPattern *pattern =
            FcPatternBuild(NULL, FC_FILE, FcTypeString, file->path, FC_INDEX, FcTypeInteger,
                           file->index, FC_EMBOLDEN, FcTypeBool, file->embolden, NULL);
        /* This changes no outline, but makes it another font to cairo. In one font of a PDF the two
         * kinds of digit compete for the same codes, and each number keeps switching subsets. */
        FcPatternAddBool(pattern, FC_AUTOHINT, tabular);
        tables->cairo_face = cairo_ft_font_face_create_for_pattern(pattern);
        FcPatternDestroy(pattern);
    }
    cairo_matrix_t matrix = {
        .xx = size, .yy = size, .xy = file->slant ? -SYNTHETIC_SLANT * size : 0};
    cairo_set_font_face(cr, tables->cairo_face);
    cairo_set_font_matrix(cr, &matrix);
    cairo_set_font_options(cr, typeface->options);
}

gboolean bf_typeface_show(BfTypeface *typeface, cairo_t *cr, gboolean tabular, double size,
                          const char *text, double x, double y) {
    gsize length = strlen(text);
    g_array_set_size(typeface->glyphs, length);
    g_array_set_size(typeface->clusters, length);
    cairo_glyph_t *glyphs = (cairo_glyph_t *)typeface->glyphs->data;
    cairo_text_cluster_t *clusters = (cairo_text_cluster_t *)typeface->clusters->data;
    double scale = size / typeface->em;
    gunichar previous = 0;
    int count = 0;
    tabular = !!tabular;
    for (const char *at = text, *end = text + length; at < end; count++) {
        const char *start = at;
        gunichar c = next_character(&at, end);
        Glyph glyph = get_glyph(typeface, tabular, c);
        if (!glyph.id)
            return FALSE;
        x += get_kerning(typeface, tabular, previous, c) * scale;
        glyphs[count] = (cairo_glyph_t){glyph.id, x, y};
        clusters[count] = (cairo_text_cluster_t){.num_bytes = (int)(at - start), .num_glyphs = 1};
        x += glyph.advance * scale;
        previous = c;
    }
    if (count > 0) {
        select_font(typeface, cr, tabular, size);
        cairo_show_text_glyphs(cr, text, (int)length, glyphs, count, clusters, count, 0);
    }
    return TRUE;
}
