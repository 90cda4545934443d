#include "base/resources.h"
#include "draw/fonts.h"
#include "support/harness.h"

#include <math.h>

static BfTheme *load(const char *yaml, GError **error) {
    g_autofree char *path = bf_test_write("templates/theme.yaml", yaml);
    g_autofree char *folder = g_path_get_dirname(path);
    return bf_theme_load(folder, error);
}

static void test_overrides_keep_the_rest(void) {
    g_autoptr(BfTheme) standard = bf_theme_load(NULL, NULL);
    g_autoptr(BfTheme) theme =
        load("light:\n  accent: '#f80'\n  series: ['#000033', '#ffffcc']\n", NULL);
    g_assert_cmpstr(bf_theme_get_hex(theme, BF_SCHEME_LIGHT, BF_PAINT_ACCENT), ==, "#ff8800");
    g_assert_cmpstr(bf_theme_get_hex(theme, BF_SCHEME_LIGHT, BF_PAINT_SERIES + 2), ==, "#000033");
    g_assert_cmpstr(bf_theme_get_hex(theme, BF_SCHEME_LIGHT, BF_PAINT_ON_SERIES), ==, "#ffffff");
    g_assert_cmpstr(bf_theme_get_hex(theme, BF_SCHEME_LIGHT, BF_PAINT_ON_SERIES + 1), ==,
                    "#000000");
    g_assert_cmpstr(bf_theme_get_hex(theme, BF_SCHEME_DARK, BF_PAINT_ACCENT), ==,
                    bf_theme_get_hex(standard, BF_SCHEME_DARK, BF_PAINT_ACCENT));
    g_autoptr(GString) css = g_string_new(NULL);
    bf_theme_append_css(theme, css);
    bf_assert_contains(css->str, "--bf-accent:#ff8800;");
    bf_assert_contains(css->str, "--bf-series-2:#ffffcc;");
    bf_assert_contains(css->str, "prefers-color-scheme:dark");
}

static void test_errors_name_file_and_line(void) {
    static const struct {
        const char *yaml;
        guint line;
        const char *message;
    } cases[] = {
        {"light:\n  text: '#000'\n  acent: '#fff'\n", 3, "accent"},
        {"dark:\n  text: #000000\n", 2, "quotes"},
        {"dark:\n  text: red\n", 2, "not a colour"},
        {"dark:\n  series:\n    - '#123'\n    - '#12345'\n", 4, "not a colour"},
        {"dark:\n  series: []\n", 2, "1 to 8"},
        {"\nfont: \"x'}body{\"\n", 2, "one font family"},
        {"\n\nfont: Intr\n", 3, "\"Inter\""},
        {"\nmono-font: Nothing Such\n", 2, "neither installed"},
        {"logo: absent.png\n", 1, "absent.png"},
        {"logo: theme.yaml\n", 1, "not a readable PNG"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BfTheme) theme = load(cases[i].yaml, &error);
        g_autoptr(BfFonts) fonts = theme ? bf_fonts_new(theme, &error) : NULL;
        g_assert_null(fonts);
        bf_assert_contains(error->message, cases[i].message);
        g_assert_cmpuint(bf_error_get_position(error).line, ==, cases[i].line);
        g_assert_true(g_str_has_suffix(bf_error_get_position(error).file, "theme.yaml"));
    }
}

static BfColour to_linear(BfColour colour) {
    double channels[] = {colour.red, colour.green, colour.blue};
    for (gsize i = 0; i < G_N_ELEMENTS(channels); i++)
        channels[i] =
            channels[i] <= 0.04045 ? channels[i] / 12.92 : pow((channels[i] + 0.055) / 1.055, 2.4);
    return (BfColour){channels[0], channels[1], channels[2]};
}

static void assert_legible(const BfTheme *theme, BfScheme scheme, BfPaint text, BfPaint behind) {
    double light[2];
    for (int i = 0; i < 2; i++) {
        BfColour colour = to_linear(bf_theme_get_colour(theme, scheme, i ? text : behind));
        light[i] = 0.2126 * colour.red + 0.7152 * colour.green + 0.0722 * colour.blue + 0.05;
    }
    double contrast = MAX(light[0] / light[1], light[1] / light[0]);
    if (contrast < 4.5)
        g_error("paint %d on %d in scheme %d has contrast %.2f", text, behind, scheme, contrast);
}

static void test_text_meets_wcag_contrast(void) {
    static const BfPaint texts[] = {BF_PAINT_TEXT,   BF_PAINT_MUTED, BF_PAINT_ACCENT,
                                    BF_PAINT_BETTER, BF_PAINT_WORSE, BF_PAINT_WARNING};
    g_autoptr(BfTheme) theme = bf_theme_load(NULL, NULL);
    for (BfScheme scheme = BF_SCHEME_LIGHT; scheme <= BF_SCHEME_DARK; scheme++) {
        for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
            assert_legible(theme, scheme, texts[i], BF_PAINT_BACKGROUND);
            assert_legible(theme, scheme, texts[i], BF_PAINT_SURFACE);
            assert_legible(theme, scheme, texts[i], BF_PAINT_HIGHLIGHT);
        }
        for (BfPaint bar = BF_PAINT_BASELINE; bar < BF_PAINT_ON_BASELINE; bar++)
            assert_legible(theme, scheme, bf_paint_on(bar), bar);
        for (BfPaint tint = BF_PAINT_BETTER_TINT; tint < BF_PAINT_COUNT; tint++)
            assert_legible(theme, scheme, BF_PAINT_TEXT, tint);
    }
}

static void test_own_font(void) {
    g_autoptr(BfTheme) theme = load("font: DejaVu Sans Mono\n", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(BfFonts) fonts = bf_fonts_new(theme, &error);
    g_assert_no_error(error);
    /* Every glyph of this font is 1233 of 2048 units wide. */
    g_assert_cmpfloat_with_epsilon(
        bf_text_width(fonts, (BfTextStyle){BF_FACE_BOLD, 2048, FALSE}, "iW"), 2466, 0.01);
    g_autoptr(BfFileSet) files = bf_file_set_new();
    g_autoptr(GString) css = g_string_new(NULL);
    g_assert_true(bf_fonts_add_web_assets(fonts, files, css, NULL));
    bf_assert_contains(css->str, "font-family:'DejaVu Sans Mono';font-weight:700");
    for (guint i = 0; i < files->len; i++) {
        const BfFile *file = files->pdata[i];
        g_assert_cmpuint(g_bytes_get_size(file->contents), <, 80000);
        if (!g_str_has_suffix(file->path, ".txt"))
            bf_assert_contains(css->str, file->path + strlen("assets/"));
    }
}

static void test_fonts_folder_comes_first(void) {
    g_autofree char *source = bf_resource_path("fonts/web/JetBrainsMono-Regular.otf");
    g_autofree char *copy = bf_test_scratch_path("templates/fonts/only-face.otf");
    g_autoptr(GBytes) font = bf_file_read(source, NULL);
    g_assert_true(bf_file_write(copy, font, NULL));
    g_autoptr(BfTheme) theme = load("font: JetBrains Mono\n", NULL);
    g_autoptr(BfFonts) fonts = bf_fonts_new(theme, NULL);
    g_autoptr(GString) css = g_string_new(NULL);
    /* The folder has no bold, though the installed family does. */
    bf_fonts_append_embedded(fonts, BF_FACE_BOLD, "x", css);
    bf_assert_contains(css->str, "font-weight:400");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/theme/overrides-keep-the-rest", test_overrides_keep_the_rest);
    g_test_add_func("/theme/errors-name-file-and-line", test_errors_name_file_and_line);
    g_test_add_func("/theme/text-meets-wcag-contrast", test_text_meets_wcag_contrast);
    g_test_add_func("/theme/own-font", test_own_font);
    g_test_add_func("/theme/fonts-folder-comes-first", test_fonts_folder_comes_first);
    return g_test_run();
}
