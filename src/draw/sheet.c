#include "draw/sheet.h"

#include <math.h>
#include <string.h>

#define LOGO_HEIGHT 24
#define LOGO_GAP 8
#define PNG_SIZE_OFFSET 16

BfBox bf_sheet_place_logo(const BfTheme *theme, BfBox space) {
    GBytes *png = bf_theme_get_logo_bytes(theme);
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

BfSheet bf_sheet_around(const BfScene *scene) {
    BfSheet sheet = {.width = ceil(scene->width) + 2 * BF_SHEET_MARGIN,
                     .height = ceil(scene->height) + 2 * BF_SHEET_MARGIN};
    BfBox space = {BF_SHEET_MARGIN, sheet.height - BF_SHEET_MARGIN + LOGO_GAP, scene->width,
                   LOGO_HEIGHT};
    sheet.logo = bf_sheet_place_logo(bf_fonts_get_theme(scene->fonts), space);
    if (sheet.logo.width > 0)
        sheet.height += LOGO_GAP + LOGO_HEIGHT;
    return sheet;
}
