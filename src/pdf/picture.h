/* An image, decoded as far as a PDF needs. */
#pragma once

#include "article/document.h"

typedef struct {
    double width, height; /* upright, in CSS pixels */
    cairo_surface_t *surface;
    double surface_width, surface_height;
    guint orientation; /* of the surface, as in EXIF: 1 (upright) to 8 */
} BfPicture;

/* Fails, naming the file, if the image is damaged or too large. */
BfPicture *bf_picture_new(const BfImage *image, GError **error);
void bf_picture_free(BfPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfPicture, bf_picture_free)

void bf_picture_paint(const BfPicture *picture, cairo_t *cr, cairo_rectangle_t area);

/* For the loaders of each format, which fill in a blank picture. */
gboolean bf_picture_load_jpeg(BfPicture *picture, const BfImage *image, GError **error);
gboolean bf_picture_load_svg(BfPicture *picture, const BfImage *image, GError **error);
gboolean bf_picture_check_size(const BfImage *image, double width, double height, GError **error);
gboolean bf_picture_fail(const BfImage *image, const char *cause, GError **error);
