/* SVG, through librsvg. */
#include "pdf/picture.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define CSS_DPI 96
#define DEFAULT_WIDTH 760.0 /* of a drawing with no size of its own */
#define BITMAP_SIDE 2400.0

/* 0 for a percentage. */
static double to_pixels(RsvgLength length) {
    /* In the order of RsvgUnit: %, px, em, ex, in, cm, mm, pt, pc. */
    static const double pixels[] = {
        0, 1, 16, 8, CSS_DPI, CSS_DPI / 2.54, CSS_DPI / 25.4, CSS_DPI / 72.0, CSS_DPI / 6.0};
    return (guint)length.unit < G_N_ELEMENTS(pixels) ? length.length * pixels[length.unit] : 0;
}

static void find_size(RsvgHandle *handle, BfPicture *picture) {
    gboolean has_width, has_height, has_box;
    RsvgLength width_length, height_length;
    RsvgRectangle box;
    rsvg_handle_get_intrinsic_dimensions(handle, &has_width, &width_length, &has_height,
                                         &height_length, &has_box, &box);
    double width = has_width ? to_pixels(width_length) : 0;
    double height = has_height ? to_pixels(height_length) : 0;
    double aspect = has_box && box.width > 0 && box.height > 0 ? box.width / box.height : 2;
    if (width <= 0)
        width = height > 0 ? height * aspect : DEFAULT_WIDTH;
    picture->width = MAX(width, 1);
    picture->height = MAX(height > 0 ? height : width / aspect, 1);
}

/* librsvg turns <a> into a link tag, and cairo 1.16 crashes on one in a recording. Entities,
 * inclusions, nested images, compression and wide encodings could each hide one. */
static gboolean may_hold_links(const char *data, gsize size) {
    if (memchr(data, 0, size))
        return TRUE;
    g_autofree char *text = g_strndup(data, size);
    return g_regex_match_simple("[<:]a[\\s>/]|<!ENTITY|[<:](include|image|feImage)\\s", text,
                                G_REGEX_RAW, 0);
}

static void create_surface(BfPicture *picture, gboolean bitmap) {
    double scale = bitmap ? BITMAP_SIDE / MAX(picture->width, picture->height) : 1;
    cairo_rectangle_t extents = {0, 0, ceil(picture->width * scale), ceil(picture->height * scale)};
    picture->surface_width = extents.width;
    picture->surface_height = extents.height;
    picture->surface = bitmap ? cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)extents.width,
                                                           (int)extents.height)
                              : cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents);
}

static gboolean draw(BfPicture *picture, const BfImage *image, RsvgHandle *handle, GError **error) {
    gsize size;
    const void *data = g_bytes_get_data(image->contents, &size);
    g_autoptr(GError) cause = NULL;
    rsvg_handle_set_dpi(handle, CSS_DPI);
    find_size(handle, picture);
    if (!bf_picture_check_size(image, picture->width, picture->height, error))
        return FALSE;

    create_surface(picture, may_hold_links(data, size));
    cairo_t *cr = cairo_create(picture->surface);
    RsvgRectangle viewport = {0, 0, picture->surface_width, picture->surface_height};
    gboolean drawn = rsvg_handle_render_document(handle, cr, &viewport, &cause);
    cairo_destroy(cr);
    return drawn || bf_picture_fail(image, cause ? cause->message : "it cannot be drawn", error);
}

gboolean bf_picture_load_svg(BfPicture *picture, const BfImage *image, GError **error) {
    bf_fonts_load_system_defaults();
    /* With no base URL, librsvg refuses every reference to another file or host. */
    g_autoptr(GError) cause = NULL;
    RsvgHandle *handle = rsvg_handle_new_from_data(g_bytes_get_data(image->contents, NULL),
                                                   g_bytes_get_size(image->contents), &cause);
    if (!handle)
        return bf_picture_fail(image, cause ? g_strchomp(cause->message) : "it is no SVG", error);
    gboolean drawn = draw(picture, image, handle, error);
    g_object_unref(handle);
    return drawn;
}
