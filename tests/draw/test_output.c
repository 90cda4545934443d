/* The back ends, read back with libxml2, cairo's PNG reader, pdftotext and qpdf. */
#include "draw/raster.h"
#include "support/harness.h"
#include "support/scenes.h"

#include <libxml/parser.h>

#ifdef BF_SANITIZED
#include <sanitizer/lsan_interface.h>
#define IGNORE_LEAKS() __lsan_disable()
#define WATCH_LEAKS() __lsan_enable()
#else
#define IGNORE_LEAKS()
#define WATCH_LEAKS()
#endif

static const char HOSTILE[] = "</text><script>&\"'\x01";

static BfScene *sample(BfFonts *fonts) {
    BfScene *scene = bf_scene_new(fonts, 300);
    BfTextStyle style = {BF_FACE_REGULAR, 12, FALSE};
    scene->height = 140;
    bf_scene_add_box(scene, BF_ITEM_BAR, BF_PAINT_SERIES, (BfBox){10.04, 0, 100.26, 20});
    bf_scene_add_path(scene, BF_PAINT_AXIS, 1, (BfPoint[]){{200, 5}, {210.5, 1}}, 2);
    bf_scene_add_path(scene, BF_PAINT_AXIS, 1, (BfPoint[]){{220, 5}, {230, 9}}, 2);
    bf_scene_add_text(scene, style, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 40},
                      "1920x1080 -> Zürich office");
    bf_scene_add_text(scene, style, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 60}, HOSTILE);
    bf_scene_add_text(scene, style, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 80},
                      "नमस्ते Привет");
    bf_scene_add_text(scene, (BfTextStyle){BF_FACE_BOLD, 12, TRUE}, BF_PAINT_BETTER, BF_ANCHOR_END,
                      (BfPoint){300, 100}, "−1,234,567.89");
    return scene;
}

static void assert_well_formed(const char *svg) {
    xmlDoc *document = xmlReadMemory(svg, (int)strlen(svg), NULL, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlChar *text = xmlNodeGetContent(xmlDocGetRootElement(document));
    bf_assert_contains((char *)text, "</text><script>&\"'");
    xmlFree(text);
    xmlFreeDoc(document);
}

static guint count(const char *text, const char *part) {
    guint found = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        found++;
    return found;
}

static char *to_svg(const BfScene *scene, BfScheme scheme, gboolean embed_font) {
    g_autoptr(GBytes) bytes = bf_scene_to_svg(scene, scheme, HOSTILE, embed_font);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_inline_svg(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    g_autoptr(GString) svg = g_string_new(NULL);
    bf_scene_append_inline_svg(scene, svg, &(BfInlineSvg){.css_class = "wide", .alt = HOSTILE});
    assert_well_formed(svg->str);
    bf_assert_contains(svg->str, "viewBox=\"0 0 300 140\"");
    bf_assert_contains(svg->str, "d=\"m10 0h100.3v20H10\"");
    bf_assert_contains(svg->str, "d=\"m200 5 10.5-4m9.5 4 10 4\"");
    g_assert_cmpuint(count(svg->str, "=\"#") + count(svg->str, " id="), ==, 0);
    g_assert_cmpuint(count(svg->str, "textLength"), ==, 1);
}

static void test_svg_file(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    g_autofree char *plain = to_svg(scene, BF_SCHEME_DARK, FALSE);
    g_autofree char *embedded = to_svg(scene, BF_SCHEME_LIGHT, TRUE);
    assert_well_formed(plain);
    assert_well_formed(embedded);
    /* The long text, and the one that our font lacks. */
    g_assert_cmpuint(count(plain, "textLength"), ==, 2);
    bf_assert_contains(plain, bf_theme_get_hex(bf_fonts_get_theme(bf_test_fonts()), BF_SCHEME_DARK,
                                               BF_PAINT_BACKGROUND));
    g_assert_cmpuint(count(plain, "data:font"), ==, 0);
    g_assert_cmpuint(count(embedded, "data:font"), ==, 2);
    g_assert_cmpuint(strlen(embedded), <, 25000);
}

static char *save(const char *name, GBytes *contents) {
    char *path = bf_test_scratch_path(name);
    g_assert_true(bf_file_write(path, contents, NULL));
    return path;
}

static void test_pdf(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    g_autoptr(GBytes) pdf = bf_scene_to_pdf(scene, BF_SCHEME_LIGHT, "Zürich (a\\b", NULL);
    g_autofree char *path = save("figure.pdf", pdf);
    g_autoptr(BfTestRun) check = bf_test_run("qpdf", "--check", path, NULL);
    g_autoptr(BfTestRun) text = bf_test_run("pdftotext", path, "-", NULL);
    g_autoptr(BfTestRun) info = bf_test_run("pdfinfo", "-isodates", path, NULL);
    bf_assert_status(check, 0);
    bf_assert_contains(text->out, "1920x1080 -> Zürich office");
    bf_assert_contains(text->out, "−1,234,567.89");
    bf_assert_contains(text->out, "Привет");
    bf_assert_contains(info->out, "Zürich (a\\b");
    bf_assert_contains(info->out, "2000-01-01");
}

/* cairo 1.16 itself leaks 768 bytes for each CID font, such as Noto Sans CJK, that it embeds. */
static void test_pdf_with_ideographs(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    bf_scene_add_text(scene, (BfTextStyle){BF_FACE_REGULAR, 12, FALSE}, BF_PAINT_TEXT,
                      BF_ANCHOR_START, (BfPoint){0, 120}, "直す日本語");
    IGNORE_LEAKS();
    g_autoptr(GBytes) pdf = bf_scene_to_pdf(scene, BF_SCHEME_LIGHT, "", NULL);
    WATCH_LEAKS();
    g_autofree char *path = save("ideographs.pdf", pdf);
    g_autoptr(BfTestRun) text = bf_test_run("pdftotext", path, "-", NULL);
    bf_assert_contains(text->out, "直す日本語");
}

static guint32 pixel(cairo_surface_t *image, int x, int y) {
    guint32 value;
    memcpy(&value,
           cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image) + x * 4,
           sizeof value);
    return value & 0xffffff;
}

static BfTheme *theme_with_logo(void) {
    g_autofree char *path =
        bf_test_write("own/theme.yaml",
                      "logo: logo.png\ndark:\n  background: '#102030'\n  series: ['#c04080']\n");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *logo_path = g_build_filename(folder, "logo.png", NULL);
    cairo_surface_t *logo = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 40, 20);
    cairo_t *cr = cairo_create(logo);
    cairo_set_source_rgb(cr, 0, 1, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_write_to_png(logo, logo_path);
    cairo_surface_destroy(logo);
    return bf_theme_load(folder, NULL);
}

static void test_theme_reaches_every_format(void) {
    g_autoptr(BfTheme) theme = theme_with_logo();
    g_autoptr(BfFonts) fonts = bf_fonts_new(theme, NULL);
    g_autoptr(BfScene) scene = sample(fonts);
    g_assert_cmpfloat(bf_scene_add_logo(scene, (BfBox){0, 116, 300, 24}), ==, 48);
    g_autoptr(GBytes) png = bf_scene_to_png(scene, BF_SCHEME_DARK, 2, NULL);
    g_autoptr(GBytes) pdf = bf_scene_to_pdf(scene, BF_SCHEME_DARK, "", NULL);
    g_autofree char *path = save("themed.pdf", pdf);
    g_autoptr(BfTestRun) run =
        bf_test_run("pdftoppm", "-png", "-r", "192", "-singlefile", path, "themed", NULL);
    g_autofree char *picture_path = bf_test_scratch_path("themed.png");
    g_autoptr(GBytes) picture = bf_file_read(picture_path, NULL);
    for (int i = 0; i < 2; i++) {
        cairo_surface_t *image = bf_png_decode(i ? picture : png);
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, 2 * (300 + 40));
        g_assert_cmphex(pixel(image, 4, 4), ==, 0x102030);
        g_assert_cmphex(pixel(image, 120, 60), ==, 0xc04080);
        g_assert_cmphex(pixel(image, 600, cairo_image_surface_get_height(image) - 60), ==,
                        0x00ff00);
        cairo_surface_destroy(image);
    }
    g_autofree char *svg = to_svg(scene, BF_SCHEME_DARK, FALSE);
    assert_well_formed(svg);
    bf_assert_contains(svg, "fill=\"#c04080\"");
    bf_assert_contains(svg, "data:image/png;base64,");
}

/* The right edge of what is drawn on the white of a file, in pixels. */
static int find_right_edge(const char *name) {
    g_autofree char *path = bf_test_scratch_path(name);
    g_autoptr(GBytes) png = bf_file_read(path, NULL);
    cairo_surface_t *image = bf_png_decode(png);
    int edge = 0;
    for (int y = 0; y < cairo_image_surface_get_height(image); y++)
        for (int x = edge; x < cairo_image_surface_get_width(image); x++)
            edge = pixel(image, x, y) == 0xffffff ? edge : x + 1;
    cairo_surface_destroy(image);
    return edge;
}

static void test_svg_keeps_its_widths_in_rsvg_without_our_font(void) {
    static const char *const labels[] = {"Xeon Platinum 8490H", "SE ±1,624.12, N = 3",
                                         "Timed Linux Kernel Compilation", "309,505.55"};
    g_autofree char *fonts = bf_test_write(
        "dejavu.conf", "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir>"
                       "<alias><family>sans-serif</family><prefer><family>DejaVu Sans</family>"
                       "</prefer></alias></fontconfig>");
    g_autofree char *setting = g_strconcat("FONTCONFIG_FILE=", fonts, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(labels) * 2; i++) {
        g_autoptr(BfScene) scene = bf_scene_new(bf_test_fonts(), 300);
        scene->height = 30;
        scene->margin = 0;
        double width = bf_scene_add_text(
            scene, (BfTextStyle){i % 2 ? BF_FACE_BOLD : BF_FACE_REGULAR, 12.5, FALSE},
            BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 15}, labels[i / 2]);
        g_autoptr(GBytes) svg = bf_scene_to_svg(scene, BF_SCHEME_LIGHT, "", FALSE);
        g_autofree char *path = save("label.svg", svg);
        g_autoptr(BfTestRun) run =
            bf_test_run("env", setting, "rsvg-convert", path, "-o", "label.png", NULL);
        bf_assert_status(run, 0);
        g_assert_cmpfloat(find_right_edge("label.png"), <=, width * 1.04); /* signs are widest */
        g_assert_cmpfloat(find_right_edge("label.png"), >, width * 0.85);
    }
}

static char *resolve_first(const char *anchor, gpointer page) {
    return g_str_equal(anchor, "first") ? g_strconcat(page, "#", anchor, NULL) : NULL;
}

static void test_links_and_own_colours(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    BfPaint red;
    g_assert_true(bf_paint_parse("#f00", &red));
    g_assert_false(bf_paint_parse("red", &red));
    bf_scene_add_box(scene, BF_ITEM_BAR, red, (BfBox){0, 120, 10, 10});
    bf_scene_add_link(scene, (BfBox){0, 30, 300, 20}, "first");
    bf_scene_add_link(scene, (BfBox){0, 50, 300, 20}, "missing");
    bf_scene_resolve_links(scene, resolve_first, "a&b.html");
    g_autoptr(GString) page = g_string_new(NULL);
    bf_scene_append_inline_svg(scene, page, &(BfInlineSvg){.css_class = "", .alt = ""});
    assert_well_formed(page->str);
    bf_assert_contains(page->str, "<a href=\"a&amp;b.html#first\" aria-label=\"1920x1080");
    g_assert_cmpuint(count(page->str, "<a "), ==, 1);
    bf_assert_contains(page->str, "fill=\"#ff0000\"");

    /* Pure red has a relative luminance of 0.2126, which in sRGB is 127 of 255. */
    g_autofree char *printed = to_svg(scene, BF_SCHEME_PRINT, FALSE);
    bf_assert_contains(printed, "fill=\"#7f7f7f\"");
    g_assert_cmpuint(count(printed, "<a "), ==, 0);
}

static void test_print_is_grey_under_a_theme_that_lacks_it(void) {
    g_autoptr(BfTheme) theme = theme_with_logo();
    for (BfPaint paint = 0; paint < BF_PAINT_COUNT; paint++) {
        BfColour colour = bf_theme_get_colour(theme, BF_SCHEME_PRINT, paint);
        g_assert_true(colour.red == colour.green && colour.green == colour.blue);
        if (paint >= BF_PAINT_BASELINE && paint + 1 < BF_PAINT_ON_BASELINE)
            g_assert_cmpfloat(
                ABS(colour.red - bf_theme_get_colour(theme, BF_SCHEME_PRINT, paint + 1).red), >,
                0.2);
    }
}

static void test_oversized_png_is_refused(void) {
    g_autoptr(BfScene) scene = sample(bf_test_fonts());
    g_autoptr(GError) error = NULL;
    scene->height = 20000;
    g_assert_null(bf_scene_to_png(scene, BF_SCHEME_LIGHT, 2, &error));
    bf_assert_contains(error->message, "--scale");
}

/* Japanese and Chinese fonts draw 直 differently, so a choice by locale would show. */
static void test_figures_ignore_the_locale(void) {
    g_autofree char *data =
        bf_test_write("cjk.csv", "test,run,value,unit\n直す,直 हिन्दी,1,ms\n直す,二 اردو,2,ms\n");
    static const char *const languages[] = {"en_US", "ja_JP", "zh_TW", "ur_PK"};
    g_autoptr(GBytes) first = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        static const char *const variables[] = {"LANG", "LC_ALL", "LANGUAGE", "FC_LANG",
                                                "PANGO_LANGUAGE"};
        for (gsize v = 0; v < G_N_ELEMENTS(variables); v++)
            g_setenv(variables[v], languages[i], TRUE);
        g_autoptr(BfTestRun) run =
            bf_test_run("benchfolio", "figures", data, "-o", "cjk", "--format", "png", NULL);
        for (gsize v = 0; v < G_N_ELEMENTS(variables); v++)
            g_unsetenv(variables[v]);
        bf_assert_status(run, 0);
        g_autofree char *path = bf_test_scratch_path("cjk/overall_geomean.png");
        g_autoptr(GBytes) png = bf_file_read(path, NULL);
        g_assert_nonnull(png);
        first = first ? first : g_bytes_ref(png);
        g_assert_true(g_bytes_equal(png, first));
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/output/inline-svg", test_inline_svg);
    g_test_add_func("/output/svg-file", test_svg_file);
    g_test_add_func("/output/pdf", test_pdf);
    g_test_add_func("/output/pdf-with-ideographs", test_pdf_with_ideographs);
    g_test_add_func("/output/theme-reaches-every-format", test_theme_reaches_every_format);
    g_test_add_func("/output/rsvg-without-our-font",
                    test_svg_keeps_its_widths_in_rsvg_without_our_font);
    g_test_add_func("/output/links-and-own-colours", test_links_and_own_colours);
    g_test_add_func("/output/print-is-grey", test_print_is_grey_under_a_theme_that_lacks_it);
    g_test_add_func("/output/oversized-png-is-refused", test_oversized_png_is_refused);
    g_test_add_func("/output/figures-ignore-the-locale", test_figures_ignore_the_locale);
    return g_test_run();
}
