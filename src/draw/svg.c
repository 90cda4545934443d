/* The SVG back end. Each batch is one path or one group of real text. */
#include "base/escape.h"
#include "draw/font_files.h"
#include "draw/svg_path.h"

#include <math.h>

/* Where a file's reader lacks our font. Helvetica and Arial are about as wide as Inter; DejaVu
 * Sans, which a system without those has, must be reduced. */
#define SUBSTITUTES "Helvetica,Arial,Reduced,sans-serif"
#define REDUCED_FONT                                                                               \
    "@font-face{font-family:Reduced;src:local(DejaVu Sans);size-adjust:89%}"                       \
    "@font-face{font-family:Reduced;font-weight:700;src:local(DejaVu Sans Bold);size-adjust:85%}"

/* librsvg heeds neither @font-face nor textLength, so all its text is reduced as much. It also
 * skips @media, where browsers get the true size back. */
#define SAFE_TEXT_SIZES                                                                            \
    ".bf text{font-size:.89em}.bf [font-weight] text{font-size:.85em}"                             \
    "@media all{.bf[class] text{font-size:1em}}"

/* In ems. In a text up to this long, a substitute differs by less than the gap beside it. */
#define SHORT_TEXT 10

/* Text of this size and above is placed to the pixel. */
#define LEGIBLE_SIZE 10

/* Baselines of two sizes meet to within this, often at half a pixel, and must round alike. */
#define LEVEL_BASELINES 0.1

typedef struct {
    const BfScene *scene;
    GString *out;
    gboolean alone; /* a file of its own, with no style sheet and perhaps no font to rely on */
    BfScheme scheme;
    const char *const *logo_hrefs;
} Writer;

static void put_attribute(GString *out, const char *name, const char *text) {
    g_string_append(g_string_append(g_string_append_c(out, ' '), name), "=\"");
    bf_escape_xml(out, text);
    g_string_append_c(out, '"');
}

static void put_colour(const Writer *writer, const BfLook *look) {
    const BfTheme *theme = bf_fonts_get_theme(writer->scene->fonts);
    gboolean straight = look->kind == BF_ITEM_GRID || look->kind == BF_ITEM_LINE;
    g_string_append(writer->out, look->stroke > 0 && !straight ? " fill=\"none\"" : "");
    g_string_append(writer->out, look->stroke > 0 ? " stroke=\"" : " fill=\"");
    if (look->paint >= BF_PAINT_OWN)
        bf_colour_append_hex(bf_theme_get_colour(theme, writer->scheme, look->paint), writer->out);
    else
        g_string_append(writer->out, bf_theme_get_hex(theme, writer->scheme, look->paint));
    g_string_append_c(writer->out, '"');
}

/* Attributes, which every editor of drawings understands. */
static void put_look_in_full(const Writer *writer, const BfLook *look) {
    if (look->paint != BF_PAINT_TEXT || look->stroke > 0)
        put_colour(writer, look);
    if (look->style.tabular)
        g_string_append(writer->out, " class=\"n\"");
    if (bf_face_is_bold(look->style.face))
        g_string_append(writer->out, " font-weight=\"700\"");
    if (look->anchor != BF_ANCHOR_START)
        put_attribute(writer->out, "text-anchor", look->anchor == BF_ANCHOR_END ? "end" : "middle");
}

/* The classes of bf_theme_append_css. */
static void put_look_as_classes(const Writer *writer, const BfLook *look) {
    GString *out = writer->out;
    bf_svg_append_number(out, look->stroke > 0 ? " class=\"s" : " class=\"f", look->paint);
    if (look->style.tabular)
        g_string_append(out, " n");
    if (bf_face_is_bold(look->style.face))
        g_string_append(out, " b");
    if (look->anchor != BF_ANCHOR_START)
        g_string_append(out, look->anchor == BF_ANCHOR_END ? " e" : " m");
    g_string_append_c(out, '"');
}

static void open_batch(const Writer *writer, const char *tag, const BfLook *look) {
    g_string_append(writer->out, tag);
    if (writer->alone || look->paint >= BF_PAINT_OWN)
        put_look_in_full(writer, look);
    else
        put_look_as_classes(writer, look);
}

static void put_shapes(const Writer *writer, const BfBatch *batch) {
    GString *out = writer->out;
    open_batch(writer, "<path", &batch->look);
    if (batch->look.stroke > 0 && batch->look.stroke != 1) {
        bf_svg_append_number(out, " stroke-width=\"", batch->look.stroke);
        g_string_append_c(out, '"');
    }
    if (batch->look.kind == BF_ITEM_CURVE)
        g_string_append(out, " stroke-linejoin=\"round\"");
    bf_svg_append_outlines(g_string_append(out, " d=\""), writer->scene, batch);
    g_string_append(out, "\"/>");
}

/* Whether the reader's font may be so unlike ours that spacing alone cannot give it our width. */
static gboolean may_look_unlike(const Writer *writer, const BfItem *item) {
    BfFonts *fonts = writer->scene->fonts;
    return (writer->alone && !bf_fonts_are_bundled(fonts)) ||
           !bf_text_is_portable(fonts, item->look.style, item->text);
}

static void put_text(const Writer *writer, const BfItem *item) {
    GString *out = writer->out;
    BfPoint at = {item->box.x + item->box.width * item->look.anchor / 2,
                  bf_item_get_baseline(item)};
    if (item->look.style.size >= LEGIBLE_SIZE)
        at = (BfPoint){round(at.x), round(at.y + LEVEL_BASELINES)};
    if (at.x != 0)
        bf_svg_append_number(out, "<text x=\"", at.x);
    bf_svg_append_number(out, at.x != 0 ? "\" y=\"" : "<text y=\"", at.y);
    gboolean unlike = may_look_unlike(writer, item);
    if (unlike || (writer->alone && item->box.width > SHORT_TEXT * item->look.style.size))
        bf_svg_append_number(out, "\" textLength=\"", item->box.width);
    if (unlike)
        g_string_append(out, "\" lengthAdjust=\"spacingAndGlyphs");
    bf_escape_xml(g_string_append(out, "\">"), item->text);
    g_string_append(out, "</text>");
}

static void put_texts(const Writer *writer, const BfBatch *batch) {
    open_batch(writer, "<g", &batch->look);
    g_string_append(writer->out,
                    bf_face_is_italic(batch->look.style.face) ? " font-style=\"italic\">" : ">");
    for (const BfItem *item = bf_scene_get_item(writer->scene, batch->first); item;
         item = bf_scene_get_next(writer->scene, item))
        put_text(writer, item);
    g_string_append(writer->out, "</g>");
}

static void put_place(GString *out, BfBox box) {
    bf_svg_append_number(out, " x=\"", box.x);
    bf_svg_append_number(out, "\" y=\"", box.y);
    bf_svg_append_number(out, "\" width=\"", box.width);
    bf_svg_append_number(out, "\" height=\"", box.height);
    g_string_append_c(out, '"');
}

static void put_embedded_logo(const Writer *writer, BfBox space) {
    GBytes *png =
        bf_theme_get_scheme_logo(bf_fonts_get_theme(writer->scene->fonts), writer->scheme);
    if (!png)
        return;
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_string_append(writer->out, "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    put_place(writer->out, bf_scene_place_logo(writer->scene, writer->scheme, space));
    g_string_append_printf(writer->out, " xlink:href=\"data:image/png;base64,%s\"/>", encoded);
}

/* The style sheet shows one of the two. */
static void put_linked_logos(const Writer *writer, BfBox space) {
    for (BfScheme scheme = BF_SCHEME_LIGHT; scheme <= BF_SCHEME_DARK; scheme++) {
        if (!writer->logo_hrefs[scheme])
            continue;
        g_string_append(writer->out, scheme == BF_SCHEME_DARK
                                         ? "<image class=\"logo-dark\" display=\"none\""
                                         : "<image class=\"logo-light\"");
        put_place(writer->out, bf_scene_place_logo(writer->scene, scheme, space));
        put_attribute(writer->out, "href", writer->logo_hrefs[scheme]);
        g_string_append(writer->out, "/>");
    }
}

static gboolean lies_in(BfBox inner, BfBox box) {
    double x = inner.x + inner.width / 2, y = inner.y + inner.height / 2;
    return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/* A link is named by the first text that it covers. */
static void put_link(const Writer *writer, const BfItem *link) {
    const char *label = NULL;
    for (guint i = 0; !label && i < writer->scene->items->len; i++)
        if (lies_in(bf_scene_get_item(writer->scene, i)->box, link->box))
            label = bf_scene_get_item(writer->scene, i)->text;
    put_attribute(g_string_append(writer->out, "<a"), "href", link->href);
    put_attribute(writer->out, "aria-label", label ? label : link->anchor);
    put_place(g_string_append(writer->out, "><rect fill=\"#0000\""), link->box);
    g_string_append(writer->out, "/></a>");
}

static void put_logos_or_links(const Writer *writer, const BfBatch *batch) {
    for (const BfItem *item = bf_scene_get_item(writer->scene, batch->first); item;
         item = bf_scene_get_next(writer->scene, item)) {
        if (item->look.kind == BF_ITEM_LOGO && writer->alone)
            put_embedded_logo(writer, item->box);
        else if (item->look.kind == BF_ITEM_LOGO)
            put_linked_logos(writer, item->box);
        else if (item->href && !writer->alone)
            put_link(writer, item);
    }
}

/* The batches of text of one size share a group. Others have no size. */
static void change_size(GString *out, double from, double to) {
    if (from != to && from > 0)
        g_string_append(out, "</g>");
    if (from != to && to > 0) {
        bf_svg_append_number(out, "<g font-size=\"", to);
        g_string_append(out, "\">");
    }
}

static void put_scene(const Writer *writer) {
    double size = 0;
    for (guint i = 0; i < writer->scene->batches->len; i++) {
        const BfBatch *batch = &g_array_index(writer->scene->batches, BfBatch, i);
        change_size(writer->out, size, batch->look.style.size);
        size = batch->look.style.size;
        if (batch->look.kind < BF_ITEM_TEXT)
            put_shapes(writer, batch);
        else if (batch->look.kind == BF_ITEM_TEXT)
            put_texts(writer, batch);
        else
            put_logos_or_links(writer, batch);
    }
    change_size(writer->out, size, 0);
}

/* Ends the opening tag. */
static void put_size_and_label(GString *out, double width, double height, const char *role,
                               const char *alt) {
    if (alt) {
        bf_svg_append_number(out, " width=\"", width);
        bf_svg_append_number(out, "\" height=\"", height);
        put_attribute(g_string_append_c(out, '"'), "role", role);
        put_attribute(out, "aria-label", alt);
    }
    bf_svg_append_number(out, " viewBox=\"0 0 ", width);
    bf_svg_append_number(out, " ", height);
    g_string_append(out, "\">");
}

void bf_scene_append_inline_svg(const BfScene *scene, GString *out, const BfInlineSvg *options) {
    bf_escape_xml(g_string_append(out, "<svg class=\"bf-scene "), options->css_class);
    /* A screen reader does not look inside an image, so one with links is a group. */
    put_size_and_label(g_string_append_c(out, '"'), scene->width, scene->height,
                       scene->resolved_links > 0 ? "group" : "img", options->alt);
    put_scene(&(Writer){.scene = scene, .out = out, .logo_hrefs = options->logo_hrefs});
    g_string_append(out, "</svg>");
}

static void put_embedded_fonts(const BfScene *scene, GString *out) {
    for (BfFace face = BF_FACE_REGULAR; face < BF_FACE_MONO; face++) {
        g_autoptr(GString) used = g_string_new(NULL);
        for (guint i = 0; i < scene->items->len; i++) {
            const BfItem *item = bf_scene_get_item(scene, i);
            if (item->text && item->look.style.face == face)
                g_string_append(used, item->text);
        }
        if (used->len > 0)
            bf_fonts_append_embedded(scene->fonts, face, used->str, out);
    }
}

GBytes *bf_scene_to_svg(const BfScene *scene, BfScheme scheme, const char *alt,
                        gboolean embed_font) {
    const BfTheme *theme = bf_fonts_get_theme(scene->fonts);
    GString *out = g_string_sized_new(8000);
    g_string_append(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"'");
    g_string_append(out, bf_theme_get_font_family(theme));
    g_string_append(out, "'," SUBSTITUTES "\" style=\"" BF_SCENE_TEXT_CSS "\"");
    put_size_and_label(out, scene->width + 2 * scene->margin, scene->height + 2 * scene->margin,
                       "img", alt);
    g_string_append(out, "<style>");
    if (embed_font)
        put_embedded_fonts(scene, out);
    g_string_append(out, REDUCED_FONT "svg g.n{font-variant-numeric:tabular-nums}" SAFE_TEXT_SIZES
                                      "</style><rect width=\"100%\" height=\"100%\"");
    put_attribute(out, "fill", bf_theme_get_hex(theme, scheme, BF_PAINT_BACKGROUND));
    put_attribute(g_string_append(out, "/><g class=\"bf\""), "fill",
                  bf_theme_get_hex(theme, scheme, BF_PAINT_TEXT));
    bf_svg_append_number(out, " transform=\"translate(", scene->margin);
    bf_svg_append_number(out, " ", scene->margin);
    g_string_append(out, ")\">");
    put_scene(&(Writer){.scene = scene, .out = out, .alone = TRUE, .scheme = scheme});
    g_string_append(out, "</g></svg>\n");
    return g_string_free_to_bytes(out);
}
