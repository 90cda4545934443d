#include "draw/shaper.h"

#include "draw/subset.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

/* Text is shaped at one size and scaled. */
#define SHAPING_SIZE 64.0
/* Pango's widths are ints, so a longer word is shaped in pieces, and a farther run drawn anew. */
#define LONGEST_WORD 8192
#define FARTHEST_RUN (1000 * SHAPING_SIZE)
#define AS_EMOJI "\ufe0f" /* asks for a colour font, even if the theme's has the sign before it */
#define STYLE_COUNT (BF_FACE_COUNT * 2)

/* Longer lines are seldom measured twice. */
#define LONGEST_KEPT_LINE 128

/* What the caches are keyed by, and their entries start with. */
typedef struct {
    const char *text;
    gsize length;
    guint style; /* its face and kind of digits */
} Key;

typedef struct {
    double width;     /* in Pango's units */
    gboolean foreign; /* the theme's font lacks some of it */
} Extent;

/* A space, a tabular digit, or what lies between those; or a whole line, if some of it runs right
 * to left. */
typedef struct {
    Key key;
    Extent extent;
    char *printable; /* the text that the runs refer to */
    GSList *runs;    /* PangoGlyphItem *, left to right */
} Word;

/* Each layout of a chart measures its labels several times. */
typedef struct {
    Key key;
    Extent extent;
} Line;

/* For words of the web fonts' characters, any of which Pango would take as it does this item. */
typedef struct {
    PangoContext *context;
    PangoItem *item;
} PlainFont;

struct BfShaper {
    const BfTheme *theme;
    const BfFontFile *files;
    /* All are made on first use. Most articles need only plain words in a few styles, and so
     * neither wait for the machine's fonts nor depend on them. */
    PangoContext *own[BF_FACE_COUNT], *machine;
    PlainFont plain[STYLE_COUNT];
    GHashTable *words, *lines;
    const Word *single[STYLE_COUNT][128]; /* those of one byte, which are most of those asked for */
    GStringChunk *texts;
    GString *joined; /* these two are for Stretch, and keep their memory from line to line */
    PangoGlyphString *glyphs;
};

static guint hash_key(gconstpointer data) {
    const Key *key = data;
    guint hash = key->style;
    for (gsize i = 0; i < key->length; i++)
        hash = hash * 33 + (guchar)key->text[i];
    return hash;
}

static gboolean are_same_key(gconstpointer a, gconstpointer b) {
    const Key *one = a, *other = b;
    return one->style == other->style && one->length == other->length &&
           memcmp(one->text, other->text, one->length) == 0;
}

static void clear_runs(Word *word) {
    g_clear_slist(&word->runs, (GDestroyNotify)pango_glyph_item_free);
    word->extent.width = 0;
}

static void free_word(gpointer data) {
    Word *word = data;
    clear_runs(word);
    g_free(word->printable);
    g_free(word);
}

BfShaper *bf_shaper_new(const BfTheme *theme, const BfFontFile *files) {
    BfShaper *shaper = g_new0(BfShaper, 1);
    shaper->theme = theme;
    shaper->files = files;
    shaper->words = g_hash_table_new_full(hash_key, are_same_key, free_word, NULL);
    shaper->lines = g_hash_table_new_full(hash_key, are_same_key, g_free, NULL);
    shaper->texts = g_string_chunk_new(4096);
    shaper->joined = g_string_new(NULL);
    shaper->glyphs = pango_glyph_string_new();
    return shaper;
}

void bf_shaper_free(BfShaper *shaper) {
    g_hash_table_unref(shaper->words);
    g_hash_table_unref(shaper->lines);
    g_string_chunk_free(shaper->texts);
    g_string_free(shaper->joined, TRUE);
    pango_glyph_string_free(shaper->glyphs);
    for (int i = 0; i < STYLE_COUNT; i++) {
        g_clear_pointer(&shaper->plain[i].item, pango_item_free);
        g_clear_object(&shaper->plain[i].context);
    }
    for (int face = 0; face < BF_FACE_COUNT; face++)
        g_clear_object(&shaper->own[face]);
    g_clear_object(&shaper->machine);
    g_free(shaper);
}

void bf_shaper_trim(BfShaper *shaper) {
    g_hash_table_remove_all(shaper->words);
    g_hash_table_remove_all(shaper->lines);
    memset(shaper->single, 0, sizeof shaper->single);
    g_string_chunk_clear(shaper->texts);
}

/* Fontconfig and Pango add the environment's languages, which would choose among CJK fonts. */
static void pin_language(FcPattern *pattern, gpointer unused G_GNUC_UNUSED) {
    FcPatternDel(pattern, FC_LANG);
    FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)"en");
}

/* Takes the configuration. No hinting and grey anti-aliasing, so that every back end places text
 * alike. */
static PangoContext *new_context(FcConfig *config) {
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    FcConfigDestroy(config);
    pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map), pin_language, NULL, NULL);
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    /* A language with no known scripts passes for all of them, so Pango never asks $LANGUAGE. */
    pango_context_set_language(context, pango_language_from_string("und"));
    return context;
}

static PangoAttrList *new_attributes(const BfTheme *theme, BfTextStyle style, gboolean fall_back) {
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, bf_face_family(theme, style.face));
    pango_font_description_set_absolute_size(font, SHAPING_SIZE * PANGO_SCALE);
    if (bf_face_is_bold(style.face))
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    if (bf_face_is_italic(style.face))
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_desc_new(font));
    pango_attr_list_insert(attributes, pango_attr_fallback_new(fall_back));
    /* Ligatures and alternates would alter users' text: "->" is no arrow. */
    pango_attr_list_insert(attributes,
                           pango_attr_font_features_new(style.tabular ? "-calt,-liga,-clig,tnum"
                                                                      : "-calt,-liga,-clig"));
    return attributes;
}

static gboolean lacks_a_glyph(const PangoGlyphString *glyphs) {
    for (int i = 0; i < glyphs->num_glyphs; i++)
        if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
            return TRUE;
    return FALSE;
}

static gboolean is_plain(const char *text) {
    while (bf_is_web_character(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return !*text;
}

static GList *itemize_in(PangoContext *context, const BfShaper *shaper, BfTextStyle style,
                         const char *text) {
    g_autoptr(PangoAttrList) attributes =
        new_attributes(shaper->theme, style, context == shaper->machine);
    return pango_itemize(context, text, 0, (int)strlen(text), attributes, NULL);
}

static PangoContext *get_own_context(BfShaper *shaper, BfFace face) {
    const BfFontFile *file = &shaper->files[face];
    if (!shaper->own[face])
        shaper->own[face] =
            new_context(bf_font_config_new_for_file(file->path, file->embolden || file->slant));
    return shaper->own[face];
}

/* A bundled family's web font opens and shapes faster than the whole of it. Tabular digits come
 * from a copy, since Cairo gives a digit's code to one glyph of a file: a PDF would otherwise
 * change fonts at each comma of a number. */
static PangoContext *new_plain_context(BfShaper *shaper, BfTextStyle style) {
    const BfFontFile *file = &shaper->files[style.face];
    if (!file->prefix)
        return g_object_ref(get_own_context(shaper, style.face));
    g_autofree char *path =
        bf_font_file_get_prepared(file, style.face, style.tabular ? "tabular" : "web");
    return new_context(bf_font_config_new_for_file(path, FALSE));
}

static GList *itemize(BfShaper *shaper, BfTextStyle style, const Word *word, int length) {
    if (word->extent.foreign)
        return itemize_in(shaper->machine, shaper, style, word->printable);
    if (!is_plain(word->printable))
        return itemize_in(get_own_context(shaper, style.face), shaper, style, word->printable);
    PlainFont *plain = &shaper->plain[word->key.style];
    if (!plain->context) {
        plain->context = new_plain_context(shaper, style);
        g_autoptr(GList) items = itemize_in(plain->context, shaper, style, "a");
        plain->item = items->data;
    }
    PangoItem *item = pango_item_copy(plain->item);
    item->length = length;
    item->num_chars = (int)g_utf8_strlen(word->printable, length);
    return g_list_append(NULL, item);
}

/* Returns whether every character found a glyph. */
static gboolean shape(BfShaper *shaper, BfTextStyle style, Word *word) {
    int length = (int)strlen(word->printable);
    g_autoptr(GList) items = itemize(shaper, style, word, length);
    g_autoptr(GList) ordered = pango_reorder_items(items);
    gboolean complete = TRUE;
    for (const GList *link = g_list_last(ordered); link; link = link->prev) {
        PangoGlyphItem *run = g_slice_new0(PangoGlyphItem);
        run->item = link->data;
        run->glyphs = pango_glyph_string_new();
        pango_shape_with_flags(word->printable + run->item->offset, run->item->length,
                               word->printable, length, &run->item->analysis, run->glyphs,
                               PANGO_SHAPE_NONE);
        word->runs = g_slist_prepend(word->runs, run);
        word->extent.width += pango_glyph_string_get_width(run->glyphs);
        complete = complete && !lacks_a_glyph(run->glyphs);
    }
    return complete;
}

static Key key_of(BfTextStyle style, const char *text, gsize length) {
    return (Key){text, length, style.face * 2 + !!style.tabular};
}

static Key keep_key(BfShaper *shaper, Key key) {
    key.text = g_string_chunk_insert_len(shaper->texts, key.text, (gssize)key.length);
    return key;
}

static Word *new_word(BfShaper *shaper, BfTextStyle style, const Key *key) {
    Word *word = g_new0(Word, 1);
    word->key = keep_key(shaper, *key);
    word->printable = g_utf8_make_valid(key->text, (gssize)key->length);
    for (char *at = word->printable; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    if (!strstr(word->printable, AS_EMOJI) && shape(shaper, style, word))
        return word;

    clear_runs(word);
    word->extent.foreign = TRUE;
    if (!shaper->machine)
        shaper->machine = new_context(bf_font_config_new_for_machine(shaper->theme));
    shape(shaper, style, word);
    return word;
}

/* The words of one line, in turn. */
typedef struct {
    BfShaper *shaper;
    BfTextStyle style;
    const char *at, *end;
    gboolean whole;
} Words;

static Words words_of(BfShaper *shaper, BfTextStyle style, const char *text, gsize length) {
    return (Words){shaper, style, text, text + length, bf_text_has_right_to_left(text, length)};
}

/* Tabular digits are not kerned, so a number need not be shaped as a whole. A mark may join one. */
static gboolean stands_alone(const Words *words, const char *at) {
    return *at == ' ' || (words->style.tabular && g_ascii_isdigit(*at) &&
                          (at + 1 == words->end || (guchar)at[1] < 0x80));
}

static const char *find_word_end(const Words *words) {
    const char *start = words->at, *at = start + 1;
    if (!words->whole && stands_alone(words, start))
        return at;
    for (; at < words->end && (words->whole || !stands_alone(words, at)); at++)
        if (at - start >= LONGEST_WORD && (*at & 0xc0) != 0x80)
            break;
    return at;
}

static const Word *find_word(BfShaper *shaper, BfTextStyle style, const Key *key) {
    Word *word = g_hash_table_lookup(shaper->words, key);
    if (!word) {
        word = new_word(shaper, style, key);
        g_hash_table_add(shaper->words, word);
    }
    return word;
}

/* NULL after the last. */
static const Word *next_word(Words *words) {
    const char *start = words->at;
    if (start == words->end)
        return NULL;
    words->at = find_word_end(words);
    Key key = key_of(words->style, start, words->at - start);
    if (key.length > 1 || (guchar)*start >= 0x80)
        return find_word(words->shaper, words->style, &key);
    const Word **single = &words->shaper->single[key.style][(guchar)*start];
    if (!*single)
        *single = find_word(words->shaper, words->style, &key);
    return *single;
}

static Extent measure_line(BfShaper *shaper, BfTextStyle style, const char *text, gsize length) {
    Line line = {.key = key_of(style, text, length)};
    const Line *known =
        length <= LONGEST_KEPT_LINE ? g_hash_table_lookup(shaper->lines, &line.key) : NULL;
    if (known)
        return known->extent;
    Words words = words_of(shaper, style, text, length);
    for (const Word *word; (word = next_word(&words));) {
        line.extent.width += word->extent.width;
        line.extent.foreign |= word->extent.foreign;
    }
    if (length <= LONGEST_KEPT_LINE) {
        line.key = keep_key(shaper, line.key);
        g_hash_table_add(shaper->lines, g_memdup2(&line, sizeof line));
    }
    return line.extent;
}

double bf_shaper_measure(BfShaper *shaper, BfTextStyle style, const char *text, gsize length) {
    return measure_line(shaper, style, text, length).width * style.size /
           (SHAPING_SIZE * PANGO_SCALE);
}

gboolean bf_shaper_covers(BfShaper *shaper, BfTextStyle style, const char *text) {
    return !measure_line(shaper, style, text, strlen(text)).foreign;
}

/* Runs of one font, joined even across lines: Cairo's cost is more by the call than by the glyph.
 */
typedef struct {
    cairo_t *cr;
    double x, y;               /* where the next run goes */
    double origin_x, origin_y; /* where the first went; Pango sets glyphs in a row from there */
    int advance;               /* of that row */
    PangoItem item;
    GString *text;
    PangoGlyphString *glyphs;
} Stretch;

static void show_stretch(Stretch *stretch) {
    if (stretch->text->len == 0)
        return;
    stretch->item.offset = 0;
    stretch->item.length = (int)stretch->text->len;
    cairo_move_to(stretch->cr, stretch->origin_x, stretch->origin_y);
    pango_cairo_show_glyph_item(
        stretch->cr, stretch->text->str,
        &(PangoGlyphItem){.item = &stretch->item, .glyphs = stretch->glyphs});
    g_string_truncate(stretch->text, 0);
    pango_glyph_string_set_size(stretch->glyphs, 0);
}

static void extend_stretch(Stretch *stretch, const char *text, const PangoGlyphItem *run) {
    const PangoAnalysis *next = &run->item->analysis, *last = &stretch->item.analysis;
    if (next->font != last->font || next->level || last->level ||
        stretch->text->len > LONGEST_WORD ||
        fabs(stretch->x - stretch->origin_x) + fabs(stretch->y - stretch->origin_y) > FARTHEST_RUN)
        show_stretch(stretch);
    if (stretch->text->len == 0) {
        stretch->origin_x = stretch->x;
        stretch->origin_y = stretch->y;
        stretch->advance = 0;
    }
    int characters = stretch->text->len ? stretch->item.num_chars : 0;
    stretch->item = *run->item;
    stretch->item.num_chars += characters;

    int first = stretch->glyphs->num_glyphs;
    pango_glyph_string_set_size(stretch->glyphs, first + run->glyphs->num_glyphs);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyphInfo glyph = run->glyphs->glyphs[i];
        glyph.geometry.x_offset +=
            pango_units_from_double(stretch->x - stretch->origin_x) - stretch->advance;
        glyph.geometry.y_offset += pango_units_from_double(stretch->y - stretch->origin_y);
        stretch->x += pango_units_to_double(glyph.geometry.width);
        stretch->advance += glyph.geometry.width;
        stretch->glyphs->glyphs[first + i] = glyph;
        stretch->glyphs->log_clusters[first + i] =
            run->glyphs->log_clusters[i] + (int)stretch->text->len;
    }
    g_string_append_len(stretch->text, text + run->item->offset, run->item->length);
}

void bf_shaper_show(BfShaper *shaper, cairo_t *cr, BfTextStyle style, const BfPlacedText *lines,
                    guint count) {
    Stretch stretch = {.cr = cr, .text = shaper->joined, .glyphs = shaper->glyphs};
    double scale = style.size / SHAPING_SIZE;
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    for (guint i = 0; i < count; i++) {
        stretch.x = lines[i].x / scale;
        stretch.y = lines[i].y / scale;
        Words words = words_of(shaper, style, lines[i].text, strlen(lines[i].text));
        for (const Word *word; (word = next_word(&words));)
            for (const GSList *run = word->runs; run; run = run->next)
                extend_stretch(&stretch, word->printable, run->data);
    }
    show_stretch(&stretch);
    cairo_new_path(cr);
    cairo_restore(cr);
}
