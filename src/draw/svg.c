/* The SVG back end. Each batch is one path or one group of real text. */
#include "base/escape.h"
#include "draw/font_files.h"
#include "draw/scene.h"

#include <math.h>
#include <string.h>

/* librsvg heeds neither embedded fonts nor textLength, so its text must be small enough to keep to
 * our widths in a substitute as wide as DejaVu Sans. It also skips @media, where browsers get the
 * true size back. */
#define SAFE_TEXT_SIZES                                                                            \
    ".bf text{font-size:.89em}.bf [font-weight] text{font-size:.85em}"                             \
    "@media all{.bf text,.bf [font-weight] text{font-size:1em}}"

typedef struct {
    const BfScene *scene;
    GString *out;
    gboolean alone; /* a file of its own, with no style sheet and perhaps no font to rely on */
    BfScheme scheme;
} Writer;

/* Coordinates are most of a chart's bytes, so they bypass printf and GString's checks. */
static inline void put_bytes(GString *out, const char *bytes, gsize length) {
    if (out->len + length >= out->allocated_len) {
        g_string_append_len(out, bytes, (gssize)length);
        return;
    }
    memcpy(out->str + out->len, bytes, length);
    out->len += length;
    out->str[out->len] = '\0';
}

#define PUT(out, literal) put_bytes(out, "" literal, sizeof(literal) - 1)

static inline gint64 to_tenths(double value) {
    return (gint64)(value * 10 + (value < 0 ? -0.5 : 0.5));
}

static void put_tenths(GString *out, gint64 tenths) {
    char digits[24];
    char *end = digits + sizeof digits;
    char *at = end;
    guint64 size = tenths < 0 ? -tenths : tenths;
    if (size % 10) {
        *--at = (char)('0' + size % 10);
        *--at = '.';
    }
    size /= 10;
    do
        *--at = (char)('0' + size % 10);
    while (size /= 10);
    if (tenths < 0)
        *--at = '-';
    put_bytes(out, at, end - at);
}

/* A literal, then a number to a tenth of a pixel. */
#define PUT_NUMBER(out, literal, value) (PUT(out, literal), put_tenths(out, to_tenths(value)))

static void put_box(GString *out, BfBox box) {
    PUT_NUMBER(out, "M", box.x);
    PUT_NUMBER(out, " ", box.y);
    PUT_NUMBER(out, "h", box.width);
    PUT_NUMBER(out, "v", box.height);
    PUT_NUMBER(out, "h", -box.width);
    PUT(out, "z");
}

/* Steps are taken between rounded points, so that rounding does not add up along a curve. */
static void put_points(GString *out, const BfPoint *points, guint count) {
    PUT_NUMBER(out, "m", points[0].x);
    PUT_NUMBER(out, " ", points[0].y);
    for (guint i = 1; i < count; i++) {
        PUT(out, " ");
        put_tenths(out, to_tenths(points[i].x) - to_tenths(points[i - 1].x));
        PUT(out, " ");
        put_tenths(out, to_tenths(points[i].y) - to_tenths(points[i - 1].y));
    }
}

static void put_circle(GString *out, BfBox box) {
    double radius = round(box.width * 5) / 10;
    PUT_NUMBER(out, "M", box.x);
    PUT_NUMBER(out, " ", box.y + radius);
    for (int side = 1; side >= -1; side -= 2) {
        PUT_NUMBER(out, "a", radius);
        PUT_NUMBER(out, " ", radius);
        PUT_NUMBER(out, " 0 1 0 ", side * 2 * radius);
        PUT(out, " 0");
    }
}

static void put_shape(const Writer *writer, const BfItem *item, gboolean first) {
    GString *out = writer->out;
    switch (item->look.kind) {
    case BF_ITEM_PANEL:
    case BF_ITEM_BAR:
        put_box(out, item->box);
        break;
    case BF_ITEM_GRID:
    case BF_ITEM_LINE:
        PUT_NUMBER(out, "M", item->box.x);
        PUT_NUMBER(out, " ", item->box.y);
        if (item->box.height > 0)
            PUT_NUMBER(out, "v", item->box.height);
        else
            PUT_NUMBER(out, "h", item->box.width);
        break;
    case BF_ITEM_CURVE:
    case BF_ITEM_POLYGON:
        if (!first)
            PUT(out, "M0 0");
        put_points(out, bf_scene_get_points(writer->scene, item), item->point_count);
        break;
    case BF_ITEM_DISC:
    case BF_ITEM_RING:
        put_circle(out, item->box);
        break;
    case BF_ITEM_TEXT:
    case BF_ITEM_LOGO:
    case BF_ITEM_LINK:
        break;
    }
}

static void put_paint(const Writer *writer, const BfLook *look) {
    GString *out = writer->out;
    if (writer->alone || look->paint >= BF_PAINT_OWN) {
        const BfTheme *theme = bf_fonts_get_theme(writer->scene->fonts);
        if (look->style.tabular)
            PUT(out, " class=\"n\"");
        g_string_append(out, look->stroke > 0 ? " fill=\"none\" stroke=\"" : " fill=\"");
        if (look->paint >= BF_PAINT_OWN)
            bf_colour_append_hex(bf_theme_get_colour(theme, writer->scheme, look->paint), out);
        else
            g_string_append(out, bf_theme_get_hex(theme, writer->scheme, look->paint));
    } else {
        if (look->stroke > 0)
            PUT_NUMBER(out, " class=\"s", look->paint);
        else
            PUT_NUMBER(out, " class=\"f", look->paint);
        if (look->style.tabular)
            PUT(out, " n");
    }
    if (look->stroke > 0 && look->stroke != 1)
        PUT_NUMBER(out, "\" stroke-width=\"", look->stroke);
    PUT(out, "\"");
}

static void put_shapes(const Writer *writer, const BfBatch *batch) {
    const BfItem *first = bf_scene_get_item(writer->scene, batch->first);
    PUT(writer->out, "<path");
    put_paint(writer, &batch->look);
    if (batch->look.kind == BF_ITEM_CURVE)
        PUT(writer->out, " stroke-linejoin=\"round\"");
    PUT(writer->out, " d=\"");
    for (const BfItem *item = first; item; item = bf_scene_get_next(writer->scene, item))
        put_shape(writer, item, item == first);
    PUT(writer->out, "\"/>");
}

static void put_text(const Writer *writer, const BfItem *item) {
    GString *out = writer->out;
    PUT_NUMBER(out, "<text x=\"", item->box.x + item->box.width * item->look.anchor / 2);
    PUT_NUMBER(out, "\" y=\"", bf_item_get_baseline(item));
    /* Where the reader may have another font than we measured, it must keep to our width. */
    if (writer->alone || !bf_text_is_portable(writer->scene->fonts, item->look.style, item->text)) {
        PUT_NUMBER(out, "\" textLength=\"", item->box.width);
        PUT(out, "\" lengthAdjust=\"spacingAndGlyphs");
    }
    PUT(out, "\">");
    bf_escape_xml(out, item->text);
    PUT(out, "</text>");
}

static void put_texts(const Writer *writer, const BfBatch *batch) {
    GString *out = writer->out;
    const BfLook *look = &batch->look;
    PUT(out, "<g");
    put_paint(writer, look);
    PUT_NUMBER(out, " font-size=\"", look->style.size);
    if (bf_face_is_bold(look->style.face))
        PUT(out, "\" font-weight=\"700");
    if (bf_face_is_italic(look->style.face))
        PUT(out, "\" font-style=\"italic");
    if (look->anchor == BF_ANCHOR_MIDDLE)
        PUT(out, "\" text-anchor=\"middle");
    if (look->anchor == BF_ANCHOR_END)
        PUT(out, "\" text-anchor=\"end");
    PUT(out, "\">");
    for (const BfItem *item = bf_scene_get_item(writer->scene, batch->first); item;
         item = bf_scene_get_next(writer->scene, item))
        put_text(writer, item);
    PUT(out, "</g>");
}

static void put_place(GString *out, BfBox box) {
    PUT_NUMBER(out, " x=\"", box.x);
    PUT_NUMBER(out, "\" y=\"", box.y);
    PUT_NUMBER(out, "\" width=\"", box.width);
    PUT_NUMBER(out, "\" height=\"", box.height);
    PUT(out, "\"");
}

static void put_embedded_logo(const Writer *writer, BfBox space) {
    GBytes *png =
        bf_theme_get_scheme_logo(bf_fonts_get_theme(writer->scene->fonts), writer->scheme);
    if (!png)
        return;
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    PUT(writer->out, "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
    put_place(writer->out, bf_scene_place_logo(writer->scene, writer->scheme, space));
    g_string_append_printf(writer->out, " xlink:href=\"data:image/png;base64,%s\"/>", encoded);
}

/* The style sheet shows one of the two. */
static void put_linked_logos(const Writer *writer, BfBox space) {
    for (BfScheme scheme = BF_SCHEME_LIGHT; scheme <= BF_SCHEME_DARK; scheme++) {
        if (!writer->scene->logo_hrefs[scheme])
            continue;
        g_string_append(writer->out, scheme == BF_SCHEME_DARK
                                         ? "<image class=\"logo-dark\" display=\"none\""
                                         : "<image class=\"logo-light\"");
        put_place(writer->out, bf_scene_place_logo(writer->scene, scheme, space));
        PUT(writer->out, " href=\"");
        bf_escape_xml(writer->out, writer->scene->logo_hrefs[scheme]);
        PUT(writer->out, "\"/>");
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
    PUT(writer->out, "<a href=\"");
    bf_escape_xml(writer->out, link->href);
    PUT(writer->out, "\" aria-label=\"");
    bf_escape_xml(writer->out, label ? label : link->anchor);
    PUT(writer->out, "\"><rect fill=\"#0000\"");
    put_place(writer->out, link->box);
    PUT(writer->out, "/></a>");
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

static void put_scene(const Writer *writer) {
    for (guint i = 0; i < writer->scene->batches->len; i++) {
        const BfBatch *batch = &g_array_index(writer->scene->batches, BfBatch, i);
        if (batch->look.kind < BF_ITEM_TEXT)
            put_shapes(writer, batch);
        else if (batch->look.kind == BF_ITEM_TEXT)
            put_texts(writer, batch);
        else
            put_logos_or_links(writer, batch);
    }
}

/* A screen reader does not look inside an image, so one with links is a group. */
static const char *role_of(const BfScene *scene) {
    for (guint i = 0; i < scene->items->len; i++)
        if (bf_scene_get_item(scene, i)->href)
            return "group";
    return "img";
}

/* Ends the opening tag. */
static void put_size_and_label(GString *out, double width, double height, const char *role,
                               const char *alt) {
    PUT_NUMBER(out, " width=\"", width);
    PUT_NUMBER(out, "\" height=\"", height);
    PUT_NUMBER(out, "\" viewBox=\"0 0 ", width);
    PUT_NUMBER(out, " ", height);
    PUT(out, "\" role=\"");
    g_string_append(out, role);
    PUT(out, "\" aria-label=\"");
    bf_escape_xml(out, alt ? alt : "");
    PUT(out, "\">");
}

void bf_scene_append_inline_svg(const BfScene *scene, GString *out, const char *css_class,
                                const char *alt) {
    PUT(out, "<svg class=\"bf-scene");
    if (css_class && *css_class) {
        PUT(out, " ");
        bf_escape_xml(out, css_class);
    }
    PUT(out, "\"");
    put_size_and_label(out, scene->width, scene->height, role_of(scene), alt);
    put_scene(&(Writer){.scene = scene, .out = out});
    PUT(out, "</svg>");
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
    PUT(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"");
    bf_theme_append_font_stack(theme, out);
    PUT(out, "\" style=\"");
    bf_theme_append_text_css(out);
    PUT(out, "\"");
    put_size_and_label(out, scene->width + 2 * scene->margin, scene->height + 2 * scene->margin,
                       "img", alt);
    PUT(out, "<style>");
    if (embed_font)
        put_embedded_fonts(scene, out);
    PUT(out, "svg g.n{font-variant-numeric:tabular-nums}" SAFE_TEXT_SIZES "</style>");
    PUT(out, "<rect width=\"100%\" height=\"100%\" fill=\"");
    g_string_append(out, bf_theme_get_hex(theme, scheme, BF_PAINT_BACKGROUND));
    PUT(out, "\"/>");
    PUT_NUMBER(out, "<g class=\"bf\" transform=\"translate(", scene->margin);
    PUT_NUMBER(out, " ", scene->margin);
    PUT(out, ")\">");
    put_scene(&(Writer){.scene = scene, .out = out, .alone = TRUE, .scheme = scheme});
    PUT(out, "</g></svg>\n");
    return g_string_free_to_bytes(out);
}
