/* Images, judged by the pixels that poppler makes of the page. */
#include "support/pdf.h"

#include <stdio.h>

#include <jpeglib.h>

/* Test images are white but for their top left quarter, which is red, or black in greyscale. */
enum { WIDTH = 160, HEIGHT = 80, RED = 0xff0000, BLACK = 0, WHITE = 0xffffff };
enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, NOWHERE };

static void write_bytes(const char *name, GBytes *bytes) {
    g_autofree char *path = bf_test_scratch_path(name);
    g_assert_true(bf_file_write(path, bytes, NULL));
}

static GBytes *make_png(void) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface); /* transparent, where the others are white */
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_rectangle(cr, 0, 0, WIDTH / 2.0, HEIGHT / 2.0);
    cairo_fill(cr);
    cairo_destroy(cr);
    g_autofree char *path = bf_test_scratch_path("made.png");
    cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    return bf_file_read(path, NULL);
}

static GBytes *make_jpeg(J_COLOR_SPACE space, guint8 orientation) {
    /* CMYK is inverted, as Adobe's marker, which libjpeg writes, promises. */
    static const JSAMPLE red[] = {255, 0, 0, 255}, black[] = {0}, white[] = {255, 255, 255, 255};
    const guint8 exif[] = {'E', 'x',  'i', 'f', 0, 0, 'M', 'M', 0, 42,          0, 0, 0, 8, 0, 1,
                           1,   0x12, 0,   3,   0, 0, 0,   1,   0, orientation, 0, 0, 0, 0, 0, 0};
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *data = NULL;
    unsigned long size = 0;
    int channels = space == JCS_CMYK ? 4 : space == JCS_RGB ? 3 : 1;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &data, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = channels;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    for (guint y = 0; y < HEIGHT; y++) {
        JSAMPLE row[WIDTH * 4];
        const JSAMPLE *ink = channels == 1 ? black : red;
        for (guint x = 0; x < WIDTH; x++)
            memcpy(row + x * channels, x < WIDTH / 2 && y < HEIGHT / 2 ? ink : white, channels);
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(data, size, free, data);
}

static BfTestPdf *article_with(const char *name, GBytes *image) {
    write_bytes(name, image);
    g_autofree char *markdown = g_strdup_printf("![A test card](%s)\n", name);
    return bf_test_pdf_new(markdown, 1, 2);
}

static cairo_rectangle_t find_picture(const BfTestPdf *article) {
    g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
    for (guint i = 0; i < layout->flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(layout->flow, i);
        const BfMark *mark = slice->marks ? bf_flow_get_mark(layout->flow, slice, 0) : NULL;
        if (mark && mark->kind == BF_MARK_PICTURE)
            return (cairo_rectangle_t){BF_PDF_SIDE_MARGIN + mark->x, BF_PDF_TOP_MARGIN + slice->y,
                                       mark->width, mark->height};
    }
    g_error("no picture");
}

static void assert_picture(const BfTestPdf *article, double aspect, guint corner, guint32 ink) {
    cairo_rectangle_t area = find_picture(article);
    g_assert_cmpfloat_with_epsilon(area.width / area.height, aspect, 0.01);
    bf_test_pdf_write(article);
    g_autoptr(BfTestRun) run =
        bf_test_run("pdftoppm", "-r", "72", "-png", "-singlefile", BF_TEST_PDF, "page", NULL);
    g_assert_cmpstr(run->err, ==, "");
    g_autofree char *path = bf_test_scratch_path("page.png");
    cairo_surface_t *page = cairo_image_surface_create_from_png(path);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(page);
    for (guint i = TOP_LEFT; i <= BOTTOM_RIGHT; i++) {
        int x = (int)(area.x + area.width * (i % 2 ? 0.9 : 0.1));
        int y = (int)(area.y + area.height * (i >= BOTTOM_LEFT ? 0.9 : 0.1));
        guint32 pixel = pixels[y * cairo_image_surface_get_width(page) + x];
        g_assert_cmphex(pixel & 0xe0e0e0, ==, (i == corner ? ink : WHITE) & 0xe0e0e0);
    }
    cairo_surface_destroy(page);
}

static void assert_refused(const char *name, GBytes *image, const char *cause) {
    g_autoptr(BfTestPdf) article = article_with(name, image);
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_pdf_render(article->document, article->fonts, &article->options, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_ARTICLE);
    bf_assert_contains(bf_error_get_position(error).file, name);
    bf_assert_contains(error->message, cause);
}

static void test_png(void) {
    g_autoptr(GBytes) png = make_png();
    g_autoptr(BfTestPdf) article = article_with("card.png", png);
    assert_picture(article, 2, TOP_LEFT, RED);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(png, 0, g_bytes_get_size(png) - 30);
    assert_refused("cut.png", cut, "beyond end of data");
}

static void test_logo(void) {
    g_autoptr(GBytes) png = make_png();
    write_bytes("theme/logo.png", png);
    g_autofree char *path = bf_test_write("theme/theme.yaml", "logo: logo.png\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(BfTheme) theme = bf_theme_load(folder, NULL);
    g_autoptr(BfTestPdf) article = bf_test_pdf_new("Text.\n", 1, 2);
    bf_fonts_free(article->fonts);
    article->fonts = bf_fonts_new(theme, NULL);
    assert_picture(article, 2, TOP_LEFT, RED);
}

static void test_jpeg_orientations(void) {
    /* Where the EXIF standard puts the first row's first pixel. */
    static const guint corners[] = {TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT,
                                    TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT};
    for (guint8 orientation = 1; orientation <= 8; orientation++) {
        g_autoptr(GBytes) jpeg = make_jpeg(JCS_RGB, orientation);
        g_autoptr(BfTestPdf) article = article_with("card.jpg", jpeg);
        assert_picture(article, orientation > 4 ? 0.5 : 2, corners[orientation - 1], RED);

        g_autoptr(BfTestRun) run = bf_test_run("pdfimages", "-j", BF_TEST_PDF, "found", NULL);
        g_autofree char *path = bf_test_scratch_path("found-000.jpg");
        g_autoptr(GBytes) found = bf_file_read(path, NULL);
        g_assert_true(g_bytes_equal(found, jpeg));
    }
}

static void test_jpeg_kinds(void) {
    g_autoptr(GBytes) grey = make_jpeg(JCS_GRAYSCALE, 99);
    g_autoptr(BfTestPdf) grey_article = article_with("grey.jpg", grey);
    assert_picture(grey_article, 2, TOP_LEFT, BLACK);
    g_autoptr(GBytes) inks = make_jpeg(JCS_CMYK, 1);
    g_autoptr(BfTestPdf) inks_article = article_with("inks.jpg", inks);
    assert_picture(inks_article, 2, TOP_LEFT, RED);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(grey, 0, g_bytes_get_size(grey) - 40);
    assert_refused("cut.jpg", cut, "Premature end");
}

static GBytes *make_svg(const char *size, const char *body) {
    char *text = g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' %s>%s</svg>", size, body);
    return g_bytes_new_take(text, strlen(text));
}

static void assert_svg(const char *size, const char *body, guint corner) {
    g_autoptr(GBytes) svg = make_svg(size, body);
    g_autoptr(BfTestPdf) article = article_with("card.svg", svg);
    assert_picture(article, 2, corner, RED);
}

#define SQUARE "<rect width='50%' height='50%' fill='red'/>"

static void test_svg(void) {
    assert_svg("width='4in' height='144pt'", SQUARE, TOP_LEFT);
    g_autoptr(BfTestRun) bitmaps = bf_test_run("pdfimages", "-list", BF_TEST_PDF, NULL);
    g_assert_null(strstr(bitmaps->out, " image "));

    assert_svg("viewBox='0 0 20 10'", "<a href='#it&apos;s'><g opacity='.99'>" SQUARE "</g></a>",
               TOP_LEFT);
    g_autoptr(GBytes) broken = make_svg("", "<g>");
    assert_refused("broken.svg", broken, "XML");
}

static void test_svg_reads_no_other_file(void) {
    g_autoptr(GBytes) png = make_png();
    write_bytes("beside.png", png);
    g_autofree char *path = bf_test_scratch_path("beside.png");
    g_autofree char *body = g_strdup_printf("<image width='160' height='80' href='beside.png'/>"
                                            "<image width='160' height='80' href='file://%s'/>",
                                            path);
    assert_svg("width='160' height='80'", body, NOWHERE);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pdf/images/png", test_png);
    g_test_add_func("/pdf/images/logo", test_logo);
    g_test_add_func("/pdf/images/jpeg-orientations", test_jpeg_orientations);
    g_test_add_func("/pdf/images/jpeg-kinds", test_jpeg_kinds);
    g_test_add_func("/pdf/images/svg", test_svg);
    g_test_add_func("/pdf/images/svg-alone", test_svg_reads_no_other_file);
    return g_test_run();
}
