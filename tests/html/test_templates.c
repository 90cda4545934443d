#include "support/pages.h"

#include <errno.h>
#include <string.h>

/* Writes one file of a templates folder, and returns the folder's path. */
static char *write_template(const char *folder, const char *file, const char *text) {
    g_autofree char *relative = g_build_filename(folder, file, NULL);
    g_free(bf_test_write(relative, text));
    return bf_test_scratch_path(folder);
}

static BfTestPages *build_front_page(const char *folder) {
    BfTestPages *pages = bf_test_pages_new(folder);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_assert_true(bf_html_add_index(pages->files, none, none, &pages->info, pages->templates,
                                    pages->fonts, NULL));
    g_assert_true(bf_html_add_assets(pages->files, pages->templates, pages->fonts, NULL));
    return pages;
}

static void test_built_in_is_clean(void) {
    g_autofree char *folder = bf_test_source_path("templates");
    g_autoptr(BfTemplates) templates = bf_templates_load(folder, NULL);
    g_assert_cmpuint(bf_templates_get_diagnostics(templates)->len, ==, 0);
}

static void test_override_one(void) {
    g_free(write_template("one", "legal.html", "<p id='legal'>© {{site.title}}</p>"));
    g_free(write_template("one", "head.html", ""));
    g_autofree char *folder =
        write_template("one", "footer.html", "\ufeff{{! mine }}\r\n<footer>{{> legal}}</footer>");
    g_autoptr(BfTestPages) pages = build_front_page(folder);
    bf_assert_xpath(pages, "index.html", "//footer/p[@id='legal']", "© Lab & <Notes>");
    bf_assert_xpath(pages, "index.html", "concat(count(//header), count(//title))", "10");
    g_autofree char *page = bf_test_pages_read(pages, "index.html");
    g_assert_null(strstr(page, "\ufeff"));
    g_assert_cmpuint(bf_templates_get_diagnostics(pages->templates)->len, ==, 0);
}

static void test_style_sheet(void) {
    g_autofree char *folder = write_template("style", "custom.css", "h1 { color: teal }");
    g_autoptr(BfTestPages) added = build_front_page(folder);
    g_autofree char *longer = bf_test_pages_read(added, "assets/style.css");
    bf_assert_contains(longer, ".site-header");
    g_assert_true(g_str_has_suffix(longer, "h1 { color: teal }"));

    g_free(write_template("style", "style.css", "p{{margin:0}}"));
    g_autoptr(BfTestPages) replaced = build_front_page(folder);
    g_autofree char *css = bf_test_pages_read(replaced, "assets/style.css");
    g_assert_null(strstr(css, ".site-header"));
    bf_assert_contains(css, "p{{margin:0}}");
    bf_assert_contains(css, "--bf-accent:");
}

static void test_logo(void) {
    g_autoptr(BfTestPages) plain = build_front_page(NULL);
    bf_assert_xpath(plain, "index.html", "count(//header//img)", "0");

    g_autofree char *folder = write_template("logo", "theme.yaml", "logo: mark.png\n");
    g_autofree char *path = g_build_filename(folder, "mark.png", NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 8, 8);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
    g_autoptr(BfTestPages) pages = build_front_page(folder);
    bf_assert_xpath(pages, "index.html", "//header//img/@src", "assets/logo.png");
    g_autofree char *logo = bf_test_pages_read(pages, "assets/logo.png");
    g_assert_true(g_str_has_prefix(logo, "\x89PNG"));
}

static void test_errors(void) {
    static const struct {
        const char *file, *text, *message;
    } cases[] = {
        {"chart.html", "<figure>\n{{#table}}\n", "never closed"},
        {"article.html", "<body>\n{{> haeder}}\n", "did you mean \"header\""},
        {"index.html", "\n{{> ../secret}}", "without a folder"},
        {"footer.html", "\n{{> header.html}}", "or an ending"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("broken-%u", (guint)i);
        g_autofree char *folder = write_template(name, cases[i].file, cases[i].text);
        g_autofree char *path = g_build_filename(folder, cases[i].file, NULL);
        g_autoptr(GError) error = NULL;
        g_assert_null(bf_templates_load(folder, &error));
        g_assert_error(error, BF_ERROR, BF_ERROR_TEMPLATE);
        bf_assert_contains(error->message, cases[i].message);
        g_assert_cmpstr(bf_error_get_position(error).file, ==, path);
        g_assert_cmpuint(bf_error_get_position(error).line, ==, 2);
    }
}

static void test_missing_folder(void) {
    g_autofree char *folder = bf_test_scratch_path("nowhere");
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_templates_load(folder, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_IO);
    bf_assert_contains(error->message, g_strerror(ENOENT));
    g_assert_cmpstr(bf_error_get_position(error).file, ==, folder);
}

static void test_warnings(void) {
    static const char *const files[] = {"Article.HTML", "styles.css", "theme.yml",
                                        "header.png",   "README.md",  "index.html~"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        g_free(write_template("doubts", files[i], "text"));
    g_autofree char *folder = write_template("doubts", "footer.html", "\n\n{{site.titel}}");
    g_autoptr(BfTemplates) templates = bf_templates_load(folder, NULL);
    const BfDiagnostics *warnings = bf_templates_get_diagnostics(templates);
    static const char *const meant[] = {"mean \"title\"", "mean \"article.html\"",
                                        "mean \"style.css\"", "mean \"theme.yaml\""};
    g_assert_cmpuint(warnings->len, ==, G_N_ELEMENTS(meant));
    for (guint i = 0; i < G_N_ELEMENTS(meant); i++)
        bf_assert_contains(((const BfDiagnostic *)warnings->pdata[i])->message, meant[i]);
    g_assert_cmpuint(((const BfDiagnostic *)warnings->pdata[0])->position.line, ==, 3);
}

/* Every file of templates/, and every variable that one uses, is in the manual. */
static void test_manual(void) {
    g_autofree char *manual_path = bf_test_source_path("docs/templates.md");
    g_autofree char *manual = bf_test_slurp(manual_path);
    g_autofree char *folder = bf_test_source_path("templates");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GRegex) tags = g_regex_new("\\{\\{[{#^]?(?:\\w+\\.)*(\\w+)\\}\\}", 0, 0, NULL);
    guint checked = 0;
    for (const char *file; (file = g_dir_read_name(listing));) {
        bf_assert_contains(manual, file);
        g_autofree char *path = g_build_filename(folder, file, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        g_autofree char *text = bf_test_slurp(path);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(tags, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), checked++) {
            g_autofree char *name = g_match_info_expand_references(match, "\\1`", NULL);
            bf_assert_contains(manual, name);
        }
    }
    g_assert_cmpuint(checked, >, 100);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/html/templates/built-in-is-clean", test_built_in_is_clean);
    g_test_add_func("/html/templates/override-one", test_override_one);
    g_test_add_func("/html/templates/style-sheet", test_style_sheet);
    g_test_add_func("/html/templates/logo", test_logo);
    g_test_add_func("/html/templates/errors", test_errors);
    g_test_add_func("/html/templates/missing-folder", test_missing_folder);
    g_test_add_func("/html/templates/warnings", test_warnings);
    g_test_add_func("/html/templates/manual", test_manual);
    return g_test_run();
}
