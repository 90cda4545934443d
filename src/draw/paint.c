/* The cairo back end: pages, PNG and PDF. */
#include "draw/raster.h"
#include "draw/sheet.h"

#include <cairo-pdf.h>
#include <math.h>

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
        break;
    }
}

static void paint_batch(const BfScene *scene, cairo_t *cr, BfScheme scheme, const BfBatch *batch) {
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

void bf_scene_paint(const BfScene *scene, cairo_t *cr, BfScheme scheme) {
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (guint i = 0; i < scene->batches->len; i++) {
        const BfBatch *batch = &g_array_index(scene->batches, BfBatch, i);
        if (batch->look.kind != BF_ITEM_TEXT)
            paint_batch(scene, cr, scheme, batch);
    }
    /* Text goes in reading order, which is how it is then copied out of a PDF. */
    for (guint i = 0; i < scene->items->len; i++) {
        const BfItem *item = bf_scene_get_item(scene, i);
        if (item->look.kind != BF_ITEM_TEXT)
            continue;
        set_paint(scene, cr, scheme, item->look.paint);
        bf_text_show(scene->fonts, cr, item->look.style, item->text, item->box.x,
                     bf_item_get_baseline(item));
    }
    cairo_restore(cr);
}

static void paint_logo(const BfTheme *theme, cairo_t *cr, BfBox box) {
    cairo_surface_t *logo = box.width > 0 ? bf_png_decode(bf_theme_get_logo_bytes(theme)) : NULL;
    if (!logo)
        return;
    double scale = box.width / cairo_image_surface_get_width(logo);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, logo, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(logo);
}

static gboolean check_status(cairo_status_t status, GError **error) {
    return status == CAIRO_STATUS_SUCCESS ||
           bf_fail(error, BF_ERROR_RENDER, (BfPosition){0}, "cannot draw the figure: %s",
                   cairo_status_to_string(status));
}

static gboolean paint_sheet(const BfScene *scene, cairo_surface_t *surface, BfScheme scheme,
                            BfSheet sheet, double scale, GError **error) {
    cairo_t *cr = cairo_create(surface);
    double margin = floor((sheet.width - scene->width) / 2);
    cairo_scale(cr, scale, scale);
    set_paint(scene, cr, scheme, BF_PAINT_BACKGROUND);
    cairo_paint(cr);
    paint_logo(bf_fonts_get_theme(scene->fonts), cr, sheet.logo);
    cairo_translate(cr, margin, margin);
    bf_scene_paint(scene, cr, scheme);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return check_status(status, error);
}

static GBytes *sheet_to_png(const BfScene *scene, BfScheme scheme, BfSheet sheet, double scale,
                            GError **error) {
    double width = ceil(sheet.width * scale);
    double height = ceil(sheet.height * scale);
    if (!(MIN(width, height) >= 1) || MAX(width, height) > MAX_IMAGE_SIDE ||
        width * height > MAX_IMAGE_PIXELS) {
        bf_fail(error, BF_ERROR_RENDER, (BfPosition){0},
                "a PNG of %.0f by %.0f pixels is out of range; change --scale, or use SVG or PDF",
                width, height);
        return NULL;
    }
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    GBytes *png = NULL;
    if (paint_sheet(scene, image, scheme, sheet, scale, error))
        png = bf_png_encode(image, scale, error);
    cairo_surface_destroy(image);
    return png;
}

GBytes *bf_scene_to_png(const BfScene *scene, BfScheme scheme, double scale, GError **error) {
    return sheet_to_png(scene, scheme, bf_sheet_around(scene), scale, error);
}

GBytes *bf_scene_to_poster(const BfScene *scene, BfScheme scheme, BfBox logo_space,
                           GError **error) {
    BfSheet sheet = {scene->width, scene->height,
                     bf_sheet_place_logo(bf_fonts_get_theme(scene->fonts), logo_space)};
    return sheet_to_png(scene, scheme, sheet, 1, error);
}

static cairo_status_t write_output(void *output, const unsigned char *data, unsigned length) {
    g_byte_array_append(output, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *bf_scene_to_pdf(const BfScene *scene, BfScheme scheme, const char *title, GError **error) {
    g_autoptr(GByteArray) output = g_byte_array_new();
    BfSheet sheet = bf_sheet_around(scene);
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(
        write_output, output, sheet.width * POINTS_PER_PIXEL, sheet.height * POINTS_PER_PIXEL);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, title ? title : "");
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "benchfolio");
    /* Left unset, the date would come from the clock. */
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    gboolean painted = paint_sheet(scene, pdf, scheme, sheet, POINTS_PER_PIXEL, error);
    cairo_surface_finish(pdf);
    painted = painted && check_status(cairo_surface_status(pdf), error);
    cairo_surface_destroy(pdf);
    return painted ? g_byte_array_free_to_bytes(g_steal_pointer(&output)) : NULL;
}
