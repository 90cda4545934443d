/* The cairo back end: pages, PNG and PDF. */
#include "draw/pdf_file.h"
#include "draw/raster.h"
#include "draw/scene.h"

#include <cairo-pdf.h>
#include <math.h>
#include <string.h>

#define POINTS_PER_PIXEL 0.75
#define MAX_IMAGE_SIDE 32767 /* cairo's limit */
#define MAX_IMAGE_PIXELS 200e6

static void set_paint(const BfScene *scene, cairo_t *cr, BfScheme scheme, BfPaint paint) {
    BfColour colour = bf_theme_get_colour(bf_fonts_get_theme(scene->fonts), scheme, paint);
    cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

static void trace_item(const BfScene *scene, cairo_t *cr, const BfItem *item) {
    BfBox box = item->box;
    cairo_new_sub_path(cr);
    switch (item->look.kind) {
    case BF_ITEM_PANEL:
    case BF_ITEM_BAR:
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
        break;
    case BF_ITEM_GRID:
    case BF_ITEM_LINE:
        cairo_move_to(cr, box.x, box.y);
        cairo_line_to(cr, box.x + box.width, box.y + box.height);
        break;
    case BF_ITEM_CURVE:
    case BF_ITEM_POLYGON:
        for (guint i = 0; i < item->point_count; i++) {
            BfPoint point = bf_scene_get_points(scene, item)[i];
            cairo_line_to(cr, point.x, point.y);
        }
        break;
    case BF_ITEM_DISC:
    case BF_ITEM_RING:
        cairo_arc(cr, box.x + box.width / 2, box.y + box.height / 2, box.width / 2, 0, 2 * G_PI);
        cairo_close_path(cr);
        break;
    case BF_ITEM_TEXT:
    case BF_ITEM_LOGO:
    case BF_ITEM_LINK:
        break;
    }
}

static void paint_shapes(const BfScene *scene, cairo_t *cr, BfScheme scheme, const BfBatch *batch) {
    set_paint(scene, cr, scheme, batch->look.paint);
    for (const BfItem *item = bf_scene_get_item(scene, batch->first); item;
         item = bf_scene_get_next(scene, item)) {
        trace_item(scene, cr, item);
        /* Alone, a box is four numbers in a PDF; in a longer path it is ten. */
        if (item->next && (item->look.kind == BF_ITEM_BAR || item->look.kind == BF_ITEM_PANEL))
            cairo_fill(cr);
    }
    if (batch->look.stroke > 0) {
        cairo_set_line_width(cr, batch->look.stroke);
        cairo_stroke(cr);
    } else {
        cairo_fill(cr);
    }
}

static void paint_logo(const BfScene *scene, cairo_t *cr, BfScheme scheme, BfBox space) {
    GBytes *png = bf_theme_get_scheme_logo(bf_fonts_get_theme(scene->fonts), scheme);
    BfBox box = bf_scene_place_logo(scene, scheme, space);
    cairo_surface_t *logo = png ? bf_png_decode(png) : NULL;
    if (!logo)
        return;
    /* A PDF then holds the picture once, however many charts show it. */
    const char *id = scheme == BF_SCHEME_DARK ? "dark logo" : "logo";
    cairo_surface_set_mime_data(logo, CAIRO_MIME_TYPE_UNIQUE_ID, (const unsigned char *)id,
                                strlen(id), NULL, NULL);
    double scale = box.width / cairo_image_surface_get_width(logo);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, logo, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(logo);
}

static void paint_texts(const BfScene *scene, cairo_t *cr, BfScheme scheme, const BfBatch *batch) {
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BfPlacedText));
    for (const BfItem *item = bf_scene_get_item(scene, batch->first); item;
         item = bf_scene_get_next(scene, item)) {
        BfPlacedText line = {item->text, item->box.x, bf_item_get_baseline(item)};
        g_array_append_val(lines, line);
    }
    set_paint(scene, cr, scheme, batch->look.paint);
    bf_text_show(scene->fonts, cr, batch->look.style, (BfPlacedText *)lines->data, lines->len);
}

static void paint_logos(const BfScene *scene, cairo_t *cr, BfScheme scheme, const BfBatch *batch) {
    for (const BfItem *item = bf_scene_get_item(scene, batch->first); item;
         item = bf_scene_get_next(scene, item))
        paint_logo(scene, cr, scheme, item->box);
}

void bf_scene_paint(const BfScene *scene, cairo_t *cr, BfScheme scheme) {
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (guint i = 0; i < scene->batches->len; i++) {
        const BfBatch *batch = &g_array_index(scene->batches, BfBatch, i);
        if (batch->look.kind < BF_ITEM_TEXT)
            paint_shapes(scene, cr, scheme, batch);
        else if (batch->look.kind == BF_ITEM_TEXT)
            paint_texts(scene, cr, scheme, batch);
        else if (batch->look.kind == BF_ITEM_LOGO)
            paint_logos(scene, cr, scheme, batch);
    }
    cairo_restore(cr);
}

static void paint_sheet(const BfScene *scene, cairo_t *cr, BfScheme scheme, double scale) {
    cairo_scale(cr, scale, scale);
    set_paint(scene, cr, scheme, BF_PAINT_BACKGROUND);
    cairo_paint(cr);
    cairo_translate(cr, scene->margin, scene->margin);
    bf_scene_paint(scene, cr, scheme);
}

GBytes *bf_scene_to_png(const BfScene *scene, BfScheme scheme, double scale, GError **error) {
    double width = round((scene->width + 2 * scene->margin) * scale);
    double height = round((scene->height + 2 * scene->margin) * scale);
    if (!(MIN(width, height) >= 1) || MAX(width, height) > MAX_IMAGE_SIDE ||
        width * height > MAX_IMAGE_PIXELS) {
        bf_fail(error, BF_ERROR_RENDER, (BfPosition){0},
                "a PNG of %.0f by %.0f pixels is out of range; change --scale, or use SVG or PDF",
                width, height);
        return NULL;
    }
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_t *cr = cairo_create(image);
    paint_sheet(scene, cr, scheme, scale);
    GBytes *png = NULL;
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
        png = bf_png_encode(image, scale, error);
    else
        bf_fail(error, BF_ERROR_RENDER, (BfPosition){0}, "cannot draw the figure: %s",
                cairo_status_to_string(cairo_status(cr)));
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return png;
}

GBytes *bf_scene_to_pdf(const BfScene *scene, BfScheme scheme, const char *title, GError **error) {
    g_autoptr(BfPdfFile) file = bf_pdf_file_new(
        (scene->width + 2 * scene->margin) * POINTS_PER_PIXEL,
        (scene->height + 2 * scene->margin) * POINTS_PER_PIXEL, "2000-01-01T00:00:00Z");
    cairo_t *cr = bf_pdf_file_get_context(file);
    cairo_pdf_surface_set_metadata(cairo_get_target(cr), CAIRO_PDF_METADATA_TITLE,
                                   title ? title : "");
    paint_sheet(scene, cr, scheme, POINTS_PER_PIXEL);
    return bf_pdf_file_finish(file, error);
}
