#include "base/escape.h"
#include "base/number.h"
#include "base/settings.h"
#include "base/text.h"
#include "support/harness.h"

#include <math.h>

static void test_printed_step(void) {
    static const struct {
        const char *text;
        double value, step;
    } cases[] = {
        {"1.83", 1.83, 0.01}, {"163", 163, 1}, {"-0.00", 0, 0.01}, {"2.5e-3", 0.0025, 0.0001}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BfPrinted number = bf_printed_parse(cases[i].text, -1);
        g_assert_true(number.known);
        g_assert_cmpfloat(number.value, ==, cases[i].value);
        g_assert_cmpfloat_with_epsilon(number.step, cases[i].step, 1e-12);
    }
    static const char *const refused[] = {"",     "-",     ".",   "nan", "inf",
                                          "0x10", "1e999", "1,5", "1 ",  "1e"};
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(bf_printed_parse(refused[i], -1).known);
}

static void test_formats(void) {
    g_assert_cmpstr(bf_format_grouped(-1234567.5, 2).text, ==, "−1,234,567.50");
    g_assert_cmpstr(bf_format_grouped(999.996, 2).text, ==, "1,000.00");
    g_assert_cmpstr(bf_format_grouped(-0.001, 1).text, ==, "0.0");
    g_assert_cmpstr(bf_format_grouped(1e300, 2).text, ==, "1.000e+300");
    g_assert_cmpstr(bf_format_plain(bf_printed_parse("18.200", -1)).text, ==, "18.200");
    g_assert_cmpstr(bf_format_plain(bf_printed_exact(0.1 + 0.2)).text, ==, "0.30000000000000004");
    g_assert_cmpstr(bf_format_plain((BfPrinted){0}).text, ==, "");
    g_assert_cmpstr(bf_format_change(1.908).text, ==, "+90.8%");
    g_assert_cmpstr(bf_format_change(0.988).text, ==, "−1.2%");
    g_assert_cmpstr(bf_format_change(1.0001).text, ==, "0.0%");
    g_assert_cmpstr(bf_format_change(110.3).text, ==, "110×");
}

static void test_rounds_as_printf(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200000; i++) {
        /* Decimal fractions, so that many lie at or next to a tie. */
        double value = g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 31)) *
                       pow(10, g_rand_int_range(random, -9, 4));
        int decimals = g_rand_int_range(random, 0, 10);
        g_autofree char *expected = g_strdup_printf("%.*f", decimals, value);
        g_autoptr(GString) printed = g_string_new(bf_format_grouped(value, decimals).text);
        g_string_replace(printed, ",", "", 0);
        g_assert_cmpstr(printed->str, ==, expected);
    }
}

static void assert_slug(const char *text, const char *expected) {
    g_autofree char *slug = bf_slug(text);
    g_assert_cmpstr(slug, ==, expected);
}

static void test_slugs(void) {
    assert_slug("  Zürich: ../C++ ", "zurich-c");
    /* The first digits of the SHA-256 of no bytes. */
    assert_slug("", "e3b0c4");
    g_autofree char *one = bf_slug("東京");
    g_autofree char *other = bf_slug("大阪");
    g_assert_cmpstr(one, !=, other);
    g_autofree char *long_text = g_strnfill(300, 'a');
    g_autofree char *cut = bf_slug(long_text);
    g_assert_cmpuint(strlen(cut), ==, 80);
}

static void test_suggestions(void) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_add(names, "postgresql-read-write");
    g_ptr_array_add(names, "nginx-500");
    g_autofree char *suggestion = bf_suggest("ngnix", names);
    g_assert_cmpstr(suggestion, ==, "; did you mean \"nginx-500\"?");
    g_assert_true(bf_glob_matches("*READ*", "postgresql-read-write"));
    g_assert_false(bf_glob_matches("read", "postgresql-read-write"));
}

static void assert_escape(void (*escape)(GString *, const char *), const char *text,
                          const char *expected) {
    g_autoptr(GString) out = g_string_new(NULL);
    escape(out, text);
    g_assert_cmpstr(out->str, ==, expected);
}

static void test_escapes(void) {
    assert_escape(bf_escape_xml, "<a b='c'>&\"\001é", "&lt;a b=&#39;c&#39;&gt;&amp;&quot;\ufffdé");
    assert_escape(bf_escape_terminal, "\033[2J\xff\né", "\\x1b[2J\\xff é");
    assert_escape(bf_escape_markdown, "1. *a* {{< b >}}", "1\\. \\*a\\* \\{\\{\\< b \\>\\}\\}");
    assert_escape(bf_escape_markdown, "- ctx_clock _x_", "\\- ctx_clock \\_x\\_");
}

static void assert_settings_fail(const char *text, guint line, const char *cause) {
    g_autoptr(GError) error = NULL;
    g_autoptr(BfSetting) settings =
        bf_settings_parse(text, strlen(text), (BfPosition){"f", 2, 1}, &error);
    g_assert_null(settings);
    g_assert_cmpuint(bf_error_get_position(error).line, ==, line);
    bf_assert_contains(error->message, cause);
}

static void test_settings(void) {
    assert_settings_fail("a: 1\nb: 2\na: 3\n", 4, "set twice");
    assert_settings_fail("a: 1\nb: *a\n", 3, "aliases");
    assert_settings_fail("a: 1\nb: c: d\n", 3, "invalid YAML");
    assert_settings_fail("- a\n", 2, "but found a list");
    g_autofree char *brackets = g_strnfill(70, '[');
    g_autofree char *deep = g_strconcat("a: ", brackets, NULL);
    assert_settings_fail(deep, 2, "64 levels");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/number/step", test_printed_step);
    g_test_add_func("/number/formats", test_formats);
    g_test_add_func("/number/rounding", test_rounds_as_printf);
    g_test_add_func("/text/slugs", test_slugs);
    g_test_add_func("/text/suggestions", test_suggestions);
    g_test_add_func("/text/escapes", test_escapes);
    g_test_add_func("/settings/errors", test_settings);
    return g_test_run();
}
