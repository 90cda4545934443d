/* A JPEG goes into the PDF as it is. It is decoded all the same, so that a damaged one is refused
 * here and not by a reader's viewer. */
#include "pdf/picture.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

#define EXIF_MARKER (JPEG_APP0 + 1)
#define EXIF_SIGNATURE "Exif\0\0"
#define EXIF_SIGNATURE_LENGTH 6
#define ORIENTATION_TAG 0x112
#define TIFF_ENTRY_LENGTH 12

typedef struct {
    struct jpeg_decompress_struct jpeg; /* first, so that libjpeg's pointer is ours */
    struct jpeg_error_mgr errors;
    jmp_buf on_error;
    char message[JMSG_LENGTH_MAX];
} Decoder;

static void give_up(j_common_ptr jpeg) {
    Decoder *decoder = (Decoder *)jpeg;
    jpeg->err->format_message(jpeg, decoder->message);
    longjmp(decoder->on_error, 1);
}

/* libjpeg only warns of missing or garbled data, and fills in grey. */
static void judge_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    gboolean harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                        code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless)
        give_up(jpeg);
}

/* 0 past the end of the data. */
static guint32 read_tiff_number(const guint8 *tiff, gsize length, guint64 offset, guint bytes) {
    guint32 number = 0;
    for (guint i = 0; offset + bytes <= length && i < bytes; i++)
        number = number << 8 | tiff[offset + (tiff[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

static guint read_orientation(const struct jpeg_decompress_struct *jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length < EXIF_SIGNATURE_LENGTH ||
            memcmp(marker->data, EXIF_SIGNATURE, EXIF_SIGNATURE_LENGTH) != 0)
            continue;
        const guint8 *tiff = marker->data + EXIF_SIGNATURE_LENGTH;
        gsize length = marker->data_length - EXIF_SIGNATURE_LENGTH;
        guint64 directory = read_tiff_number(tiff, length, 4, 4);
        guint entries = read_tiff_number(tiff, length, directory, 2);
        for (guint i = 0; i < entries; i++) {
            guint64 entry = directory + 2 + i * TIFF_ENTRY_LENGTH;
            guint value = read_tiff_number(tiff, length, entry + 8, 2);
            if (read_tiff_number(tiff, length, entry, 2) == ORIENTATION_TAG)
                return value >= 1 && value <= 8 ? value : 1;
        }
    }
    return 1;
}

static guint32 to_pixel(const struct jpeg_decompress_struct *jpeg, const JSAMPLE *samples) {
    /* Adobe's programs store inks inverted, and say so by their marker. */
    guint flip = jpeg->saw_Adobe_marker ? 0 : 255;
    guint32 pixel = 255;
    for (guint channel = 0; channel < 3; channel++) {
        guint value = samples[channel];
        if (jpeg->out_color_space == JCS_CMYK)
            value = (value ^ flip) * (samples[3] ^ flip) / 255;
        pixel = pixel << 8 | value;
    }
    return pixel;
}

static gboolean read_pixels(struct jpeg_decompress_struct *jpeg, BfPicture *picture) {
    jpeg_start_decompress(jpeg);
    picture->surface_width = jpeg->output_width;
    picture->surface_height = jpeg->output_height;
    picture->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)jpeg->output_width,
                                                  (int)jpeg->output_height);
    guint32 *pixel = (guint32 *)cairo_image_surface_get_data(picture->surface);
    if (!pixel)
        return FALSE;
    JSAMPARRAY row = jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE,
                                             jpeg->output_width * jpeg->output_components, 1);
    while (jpeg->output_scanline < jpeg->output_height) {
        jpeg_read_scanlines(jpeg, row, 1);
        for (guint x = 0; x < jpeg->output_width; x++)
            *pixel++ = to_pixel(jpeg, row[0] + x * jpeg->output_components);
    }
    cairo_surface_mark_dirty(picture->surface);
    return TRUE;
}

static gboolean decode(Decoder *decoder, BfPicture *picture, const BfImage *image, GError **error) {
    if (setjmp(decoder->on_error))
        return bf_picture_fail(image, decoder->message, error);

    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    gsize size;
    const guint8 *data = g_bytes_get_data(image->contents, &size);
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, data, size);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (!bf_picture_check_size(image, jpeg->image_width, jpeg->image_height, error))
        return FALSE;
    picture->orientation = read_orientation(jpeg);
    gboolean on_its_side = picture->orientation > 4;
    picture->width = on_its_side ? jpeg->image_height : jpeg->image_width;
    picture->height = on_its_side ? jpeg->image_width : jpeg->image_height;

    /* cairo would embed CMYK as a negative, and viewers do not read arithmetic coding. For the
     * rest the pixels are never shown, so the smallest size will do. */
    gboolean inks = jpeg->num_components == 4;
    gboolean embed = !inks && !jpeg->arith_code;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_RGB;
    jpeg->scale_num = 1;
    jpeg->scale_denom = embed ? 8 : 1;
    if (!read_pixels(jpeg, picture))
        return bf_picture_fail(image, "there is too little memory", error);
    if (embed)
        cairo_surface_set_mime_data(picture->surface, CAIRO_MIME_TYPE_JPEG, data, size,
                                    (cairo_destroy_func_t)g_bytes_unref,
                                    g_bytes_ref(image->contents));
    return TRUE;
}

gboolean bf_picture_load_jpeg(BfPicture *picture, const BfImage *image, GError **error) {
    Decoder decoder = {0};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = judge_message;
    gboolean decoded = decode(&decoder, picture, image, error);
    jpeg_destroy_decompress(&decoder.jpeg);
    return decoded;
}
