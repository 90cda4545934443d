#include "draw/scene.h"

#include <math.h>
#include <string.h>

/* In ems. A text's box is centred on its capitals, and tall enough for accents and descenders. */
#define HALF_CAP_HEIGHT 0.36
#define TEXT_HEIGHT 1.16
#define MARGIN 20
#define PNG_SIZE_OFFSET 16

BfScene *bf_scene_new(BfFonts *fonts, double width) {
    BfScene *scene = g_new0(BfScene, 1);
    scene->fonts = fonts;
    scene->width = width;
    scene->margin = MARGIN;
    scene->items = g_array_sized_new(FALSE, FALSE, sizeof(BfItem), 128);
    scene->batches = g_array_sized_new(FALSE, FALSE, sizeof(BfBatch), 32);
    scene->points = g_array_new(FALSE, FALSE, sizeof(BfPoint));
    scene->strings = g_string_chunk_new(1024);
    return scene;
}

void bf_scene_free(BfScene *scene) {
    if (!scene)
        return;
    g_array_unref(scene->items);
    g_array_unref(scene->batches);
    g_array_unref(scene->points);
    g_string_chunk_free(scene->strings);
    g_free(scene);
}

static gboolean look_alike(const BfLook *a, const BfLook *b) {
    return a->kind == b->kind && a->paint == b->paint && a->stroke == b->stroke &&
           a->anchor == b->anchor && a->style.size == b->style.size &&
           a->style.face == b->style.face && a->style.tabular == b->style.tabular;
}

static gboolean comes_after(const BfLook *a, const BfLook *b) {
    return a->kind != b->kind ? a->kind > b->kind : a->style.size < b->style.size;
}

static void add_item(BfScene *scene, BfItem item) {
    guint index = scene->items->len;
    item.next = 0;
    g_array_append_val(scene->items, item);
    guint place = 0;
    for (; place < scene->batches->len; place++) {
        BfBatch *batch = &g_array_index(scene->batches, BfBatch, place);
        if (comes_after(&batch->look, &item.look))
            break;
        if (look_alike(&batch->look, &item.look)) {
            g_array_index(scene->items, BfItem, batch->last).next = index;
            batch->last = index;
            return;
        }
    }
    BfBatch batch = {item.look, index, index};
    g_array_insert_val(scene->batches, place, batch);
}

void bf_scene_add_box(BfScene *scene, BfItemKind kind, BfPaint paint, BfBox box) {
    add_item(scene, (BfItem){.look = {.kind = kind, .paint = paint}, .box = box});
}

void bf_scene_add_line(BfScene *scene, BfItemKind kind, BfPaint paint, double stroke, BfPoint from,
                       BfPoint to) {
    BfBox box = {MIN(from.x, to.x), MIN(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    add_item(scene, (BfItem){.look = {.kind = kind, .paint = paint, .stroke = stroke}, .box = box});
}

void bf_scene_add_path(BfScene *scene, BfPaint paint, double stroke, const BfPoint *points,
                       guint count) {
    if (count == 0)
        return;
    BfPoint low = points[0];
    BfPoint high = points[0];
    for (guint i = 1; i < count; i++) {
        low = (BfPoint){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
        high = (BfPoint){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
    }
    BfItemKind kind = stroke > 0 ? BF_ITEM_CURVE : BF_ITEM_POLYGON;
    add_item(scene, (BfItem){.look = {.kind = kind, .paint = paint, .stroke = stroke},
                             .box = {low.x, low.y, high.x - low.x, high.y - low.y},
                             .first_point = scene->points->len,
                             .point_count = count});
    g_array_append_vals(scene->points, points, count);
}

void bf_scene_add_circle(BfScene *scene, BfPaint paint, double stroke, BfPoint centre,
                         double radius) {
    BfItemKind kind = stroke > 0 ? BF_ITEM_RING : BF_ITEM_DISC;
    add_item(scene,
             (BfItem){.look = {.kind = kind, .paint = paint, .stroke = stroke},
                      .box = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}});
}

double bf_scene_add_text(BfScene *scene, BfTextStyle style, BfPaint paint, BfAnchor anchor,
                         BfPoint at, const char *text) {
    if (!*text)
        return 0;
    double width = bf_text_width(scene->fonts, style, text);
    double height = style.size * TEXT_HEIGHT;
    add_item(
        scene,
        (BfItem){.look = {.kind = BF_ITEM_TEXT, .paint = paint, .style = style, .anchor = anchor},
                 .box = {at.x - width * anchor / 2, at.y - height / 2, width, height},
                 .text = g_string_chunk_insert(scene->strings, text)});
    return width;
}

BfBox bf_scene_place_logo(const BfScene *scene, BfScheme scheme, BfBox space) {
    GBytes *png = bf_theme_get_scheme_logo(bf_fonts_get_theme(scene->fonts), scheme);
    if (!png)
        return (BfBox){0};
    guint32 size[2]; /* the theme has decoded the file, so its header is sound */
    memcpy(size, (const char *)g_bytes_get_data(png, NULL) + PNG_SIZE_OFFSET, sizeof size);
    double width = GUINT32_FROM_BE(size[0]);
    double height = GUINT32_FROM_BE(size[1]);
    double scale = MIN(space.width / width, space.height / height);
    return (BfBox){space.x + space.width - width * scale,
                   space.y + (space.height - height * scale) / 2, width * scale, height * scale};
}

double bf_scene_add_logo(BfScene *scene, BfBox space) {
    double light = bf_scene_place_logo(scene, BF_SCHEME_LIGHT, space).width;
    double dark = bf_scene_place_logo(scene, BF_SCHEME_DARK, space).width;
    double width = MAX(light, dark);
    BfBox box = {space.x + space.width - width, space.y, width, space.height};
    if (width > 0)
        add_item(scene, (BfItem){.look = {.kind = BF_ITEM_LOGO}, .box = box});
    return width;
}

void bf_scene_add_link(BfScene *scene, BfBox box, const char *anchor) {
    add_item(scene, (BfItem){.look = {.kind = BF_ITEM_LINK},
                             .box = box,
                             .anchor = g_string_chunk_insert(scene->strings, anchor)});
}

void bf_scene_resolve_links(BfScene *scene, BfLinkResolver resolve, gpointer data) {
    scene->resolved_links = 0;
    for (guint i = 0; i < scene->items->len; i++) {
        BfItem *item = &g_array_index(scene->items, BfItem, i);
        g_autofree char *href = item->anchor ? resolve(item->anchor, data) : NULL;
        item->href = href ? g_string_chunk_insert(scene->strings, href) : NULL;
        scene->resolved_links += href != NULL;
    }
}

double bf_item_get_baseline(const BfItem *text) {
    return text->box.y + text->box.height / 2 + text->look.style.size * HALF_CAP_HEIGHT;
}

static void copy_item(BfScene *scene, const BfScene *source, BfItem item, BfPoint origin,
                      double scale) {
    guint first_point = scene->points->len;
    for (guint i = 0; i < item.point_count; i++) {
        BfPoint point = bf_scene_get_points(source, &item)[i];
        point = (BfPoint){origin.x + point.x * scale, origin.y + point.y * scale};
        g_array_append_val(scene->points, point);
    }
    item.first_point = first_point;
    item.box = (BfBox){origin.x + item.box.x * scale, origin.y + item.box.y * scale,
                       item.box.width * scale, item.box.height * scale};
    item.look.stroke *= scale;
    item.look.style.size *= scale;
    if (item.text)
        item.text = g_string_chunk_insert(scene->strings, item.text);
    if (item.anchor)
        item.anchor = g_string_chunk_insert(scene->strings, item.anchor);
    item.href = NULL;
    add_item(scene, item);
}

void bf_scene_append_band(BfScene *scene, const BfScene *source, double top, double bottom) {
    for (guint i = 0; i < source->items->len; i++) {
        BfItem item = *bf_scene_get_item(source, i);
        BfBox *box = &item.box;
        if ((item.look.kind == BF_ITEM_GRID || item.look.kind == BF_ITEM_LINE) && box->height > 0) {
            double end = MIN(box->y + box->height, bottom);
            box->y = MAX(box->y, top);
            box->height = end - box->y;
            if (box->height <= 0)
                continue;
        }
        double middle = box->y + box->height / 2;
        if (middle >= top && middle < bottom)
            copy_item(scene, source, item, (BfPoint){0, scene->height - top}, 1);
    }
    scene->height += bottom - top;
}

void bf_scene_add_scene(BfScene *scene, const BfScene *source, BfPoint origin, double scale) {
    for (guint i = 0; i < source->items->len; i++)
        copy_item(scene, source, *bf_scene_get_item(source, i), origin, scale);
}
