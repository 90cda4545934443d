#include "base/resources.h"
#include "draw/scene.h"
#include "support/harness.h"
#include "support/scenes.h"

#include <hb.h>

static const BfTextStyle REGULAR = {BF_FACE_REGULAR, 10, FALSE};

static double width(const char *text) {
    return bf_text_width(bf_test_fonts(), REGULAR, text);
}

/* What a browser does: the whole string, in the web font, with every default feature. */
static double shape_as_browser(const char *face, const char *text, gboolean tabular) {
    g_autofree char *relative = g_strdup_printf("fonts/web/Inter-%s.otf", face);
    g_autofree char *path = bf_resource_path(relative);
    hb_blob_t *blob = hb_blob_create_from_file(path);
    hb_face_t *outlines = hb_face_create(blob, 0);
    hb_font_t *font = hb_font_create(outlines);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_feature_t feature;
    hb_feature_from_string(tabular ? "tnum" : "-tnum", -1, &feature);
    hb_buffer_add_utf8(buffer, text, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, &feature, 1);
    g_assert_cmpuint(hb_buffer_get_length(buffer), ==, g_utf8_strlen(text, -1));
    double ems = 0;
    for (guint i = 0; i < hb_buffer_get_length(buffer); i++) {
        g_assert_cmpuint(hb_buffer_get_glyph_infos(buffer, NULL)[i].codepoint, !=, 0);
        ems += (double)hb_buffer_get_glyph_positions(buffer, NULL)[i].x_advance /
               hb_face_get_upem(outlines);
    }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(outlines);
    hb_blob_destroy(blob);
    return ems;
}

static void test_widths_match_a_browser(void) {
    static const char *const words[] = {"AVATAR,Type", "1920x1080->office", "−1,174.11%",
                                        "Zürich/Łódź", "±0.5µs·×←→↑↓▲▼…"};
    for (gsize i = 0; i < G_N_ELEMENTS(words) * 4; i++) {
        BfTextStyle style = {i & 1 ? BF_FACE_BOLD : BF_FACE_REGULAR, 13, !!(i & 2)};
        g_assert_cmpfloat_with_epsilon(
            bf_text_width(bf_test_fonts(), style, words[i / 4]),
            13 * shape_as_browser(i & 1 ? "Bold" : "Regular", words[i / 4], style.tabular),
            0.005); /* Pango rounds each advance to 1/65,536 of an em */
        ;
    }
}

static void test_words_add_up(void) {
    g_assert_cmpfloat_with_epsilon(width("A V, T"),
                                   width("A") + width("V,") + width("T") + 2 * width(" "), 1e-9);
    g_assert_cmpfloat(width("AV"), <, width("A") + width("V"));
    g_assert_cmpfloat(width(""), ==, 0);
}

static void test_faces(void) {
    BfTextStyle mono = {BF_FACE_MONO, 10, FALSE};
    BfTextStyle tabular = {BF_FACE_BOLD, 10, TRUE};
    g_assert_cmpfloat(bf_text_width(bf_test_fonts(), mono, "iii->"), ==,
                      bf_text_width(bf_test_fonts(), mono, "WWWWW"));
    g_assert_cmpfloat_with_epsilon(bf_text_width(bf_test_fonts(), tabular, "111"),
                                   bf_text_width(bf_test_fonts(), tabular, "888"), 0.05);
    g_assert_cmpfloat(width("111"), <, width("888"));
}

static void test_fallback(void) {
    g_assert_cmpfloat_with_epsilon(width("日本語"), 30, 0.01); /* ideographs are one em wide */
    g_assert_cmpfloat_with_epsilon(width("Zu\u0308rich"), width("Zürich"), 0.05);
    g_assert_cmpfloat(width("👩‍👩‍👧"), <, 15);
    g_assert_false(bf_text_is_portable(bf_test_fonts(), REGULAR, "Привет"));
    g_assert_true(bf_text_is_portable(bf_test_fonts(), REGULAR, "Zürich ±1"));
    bf_fonts_trim(bf_test_fonts());
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < 40000; i++)
        g_string_append(text, "語");
    g_assert_cmpfloat_with_epsilon(width(text->str), 400000, 1);
    g_assert_cmpfloat(width("bad \xff\xe2"), >, width("bad"));
}

static void assert_wraps(const char *text, double room, const char *expected) {
    g_autoptr(GPtrArray) lines = bf_text_wrap(bf_test_fonts(), REGULAR, text, room);
    g_ptr_array_add(lines, NULL);
    g_autofree char *joined = g_strjoinv("|", (char **)lines->pdata);
    g_assert_cmpstr(joined, ==, expected);
}

static void test_wrapping(void) {
    assert_wraps("one  two\nthree", width("one two"), "one two|three");
    assert_wraps("lib/module/name", width("lib/module/na"), "lib/module/|name");
    assert_wraps("oooooo", width("oooo"), "oooo|oo");
    assert_wraps("a 日本語で", width("a 日本") + 1, "a 日本|語で");
    assert_wraps("e\u0301👩‍👧🇯🇵x", 0, "e\u0301|👩‍👧|🇯🇵|x");
    assert_wraps("", 10, "");
}

static void test_shortening(void) {
    g_autofree char *whole = bf_text_shorten(bf_test_fonts(), REGULAR, "short", 100);
    g_autofree char *cut = bf_text_shorten(bf_test_fonts(), REGULAR, "a rather long label", 50);
    g_assert_cmpstr(whole, ==, "short");
    g_assert_true(g_str_has_prefix(cut, "a rather") && g_str_has_suffix(cut, "…"));
    g_assert_cmpfloat(width(cut), <=, 50);
}

static gpointer draw_with_own_fonts(gpointer theme) {
    g_autoptr(BfFonts) fonts = bf_fonts_new(theme, NULL);
    g_autoptr(BfScene) scene = bf_scene_new(fonts, 200);
    scene->height = 40;
    bf_scene_add_text(scene, REGULAR, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 10},
                      "Plain 123");
    bf_scene_add_text(scene, REGULAR, BF_PAINT_TEXT, BF_ANCHOR_START, (BfPoint){0, 30}, "直 שלום");
    return bf_scene_to_png(scene, BF_SCHEME_LIGHT, 2, NULL);
}

static void test_threads_draw_alike(void) {
    gpointer theme = (gpointer)bf_fonts_get_theme(bf_test_fonts());
    GThread *threads[4];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("draw", draw_with_own_fonts, theme);
    g_autoptr(GBytes) expected = draw_with_own_fonts(theme);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(GBytes) png = g_thread_join(threads[i]);
        g_assert_true(g_bytes_equal(png, expected));
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/text/widths-match-a-browser", test_widths_match_a_browser);
    g_test_add_func("/text/words-add-up", test_words_add_up);
    g_test_add_func("/text/faces", test_faces);
    g_test_add_func("/text/fallback", test_fallback);
    g_test_add_func("/text/wrapping", test_wrapping);
    g_test_add_func("/text/shortening", test_shortening);
    g_test_add_func("/text/threads-draw-alike", test_threads_draw_alike);
    return g_test_run();
}
