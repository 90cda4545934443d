#include "pdf/picture.h"

#include <png.h>

#define MOST_PIXELS 100e6
#define LONGEST_SIDE 32767 /* cairo's limit */

gboolean bf_picture_fail(const BfImage *image, const char *cause, GError **error) {
    return bf_fail(error, BF_ERROR_ARTICLE, bf_position_of_file(image->source_path),
                   "cannot put the image in the PDF: %s", cause);
}

gboolean bf_picture_check_size(const BfImage *image, double width, double height, GError **error) {
    if (width <= LONGEST_SIDE && height <= LONGEST_SIDE && width * height <= MOST_PIXELS)
        return TRUE;
    return bf_fail(error, BF_ERROR_LIMIT, bf_position_of_file(image->source_path),
                   "the image is %.0f by %.0f pixels; a PDF takes at most %d a side and %.0f "
                   "million in all",
                   width, height, LONGEST_SIDE, MOST_PIXELS / 1e6);
}

/* From libpng's bytes R, G, B, A to cairo's premultiplied words, in place. */
static void premultiply(guint32 *pixels, gsize count) {
    for (gsize i = 0; i < count; i++) {
        const guint8 *bytes = (const guint8 *)&pixels[i];
        guint32 alpha = bytes[3], pixel = alpha;
        for (guint channel = 0; channel < 3; channel++)
            pixel = pixel << 8 | (bytes[channel] * alpha + 127) / 255;
        pixels[i] = pixel;
    }
}

/* Through libpng, because cairo's reader reports every fault as a lack of memory. */
static gboolean load_png(BfPicture *picture, const BfImage *image, GError **error) {
    gsize size;
    const void *data = g_bytes_get_data(image->contents, &size);
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, data, size))
        return bf_picture_fail(image, png.message, error);
    if (!bf_picture_check_size(image, png.width, png.height, error)) {
        png_image_free(&png);
        return FALSE;
    }

    picture->width = picture->surface_width = png.width;
    picture->height = picture->surface_height = png.height;
    picture->surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)png.width, (int)png.height);
    void *pixels = cairo_image_surface_get_data(picture->surface);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&png, NULL, pixels, 0, NULL))
        return bf_picture_fail(image, png.message, error);
    premultiply(pixels, (gsize)png.width * png.height);
    cairo_surface_mark_dirty(picture->surface);
    return TRUE;
}

static gboolean load(BfPicture *picture, const BfImage *image, GError **error) {
    switch (image->format) {
    case BF_IMAGE_PNG:
        return load_png(picture, image, error);
    case BF_IMAGE_JPEG:
        return bf_picture_load_jpeg(picture, image, error);
    case BF_IMAGE_SVG:
        return bf_picture_load_svg(picture, image, error);
    }
    g_assert_not_reached();
}

BfPicture *bf_picture_new(const BfImage *image, GError **error) {
    g_autoptr(BfPicture) picture = g_new0(BfPicture, 1);
    picture->orientation = 1;
    return load(picture, image, error) ? g_steal_pointer(&picture) : NULL;
}

void bf_picture_free(BfPicture *picture) {
    g_clear_pointer(&picture->surface, cairo_surface_destroy);
    g_free(picture);
}

void bf_picture_paint(const BfPicture *picture, cairo_t *cr, cairo_rectangle_t area) {
    /* For each EXIF orientation, what turns the stored unit square upright. */
    static const cairo_matrix_t upright[] = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width, area.height);
    cairo_transform(cr, &upright[picture->orientation - 1]);
    cairo_scale(cr, 1 / picture->surface_width, 1 / picture->surface_height);
    cairo_set_source_surface(cr, picture->surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}
