#include "draw/raster.h"

#include <math.h>
#include <png.h>
#include <string.h>

#define CSS_PIXELS_PER_METRE (96 / 0.0254)

typedef struct {
    const guchar *data;
    gsize left;
} Input;

static cairo_status_t read_input(void *closure, unsigned char *data, unsigned length) {
    Input *input = closure;
    if (length > input->left)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(data, input->data, length);
    input->data += length;
    input->left -= length;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *bf_png_decode(GBytes *bytes) {
    Input input = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    cairo_surface_t *surface = cairo_image_surface_create_from_png_stream(read_input, &input);
    if (cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

static void write_output(png_structp png, png_bytep data, size_t length) {
    g_byte_array_append(png_get_io_ptr(png), data, length);
}

static void flush_nothing(png_structp png G_GNUC_UNUSED) {
}

static void give_up(png_structp png, png_const_charp message G_GNUC_UNUSED) {
    png_longjmp(png, 1);
}

static gboolean write_image(png_structp png, png_infop info, cairo_surface_t *surface,
                            double scale) {
    if (setjmp(png_jmpbuf(png)))
        return FALSE;
    int height = cairo_image_surface_get_height(surface);
    png_uint_32 density = (png_uint_32)lround(CSS_PIXELS_PER_METRE * scale);
    png_set_IHDR(png, info, cairo_image_surface_get_width(surface), height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, density, density, PNG_RESOLUTION_METER);
    /* Flat colours gain nothing from filters or from a harder search. */
    png_set_compression_level(png, 1);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
    png_set_bgr(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
#else
    png_set_filler(png, 0, PNG_FILLER_BEFORE);
#endif
    const guchar *pixels = cairo_image_surface_get_data(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    for (int row = 0; row < height; row++)
        png_write_row(png, pixels + row * stride);
    png_write_end(png, info);
    return TRUE;
}

GBytes *bf_png_encode(cairo_surface_t *surface, double scale, GError **error) {
    g_autoptr(GByteArray) output = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    cairo_surface_flush(surface);
    png_set_write_fn(png, output, write_output, flush_nothing);
    gboolean written = info && write_image(png, info, surface, scale);
    png_destroy_write_struct(&png, &info);
    if (written)
        return g_byte_array_free_to_bytes(g_steal_pointer(&output));
    bf_fail(error, BF_ERROR_RENDER, (BfPosition){0}, "libpng cannot encode the image");
    return NULL;
}
