#include "support/pdf.h"

char *bf_test_pdf_write_data(guint results, guint runs, guint name_length) {
    g_autoptr(GString) csv =
        g_string_new("key,title,version,description,unit,direction,run,value,se,n\n");
    for (guint result = 0; result < results; result++) {
        for (guint run = 0; run < runs; run++) {
            g_autoptr(GString) name = g_string_new(NULL);
            g_string_printf(name, "run%03u", run);
            while (name->len < name_length)
                g_string_append(name, run % 2 ? "W" : " long name");
            g_string_append_printf(csv, "t%u,T%u,,,MB/s,higher,%s,%u.25,1.50,3\n", result, result,
                                   name->str, 100000 + result * 1000 + run);
        }
    }
    return bf_test_write("data.csv", csv->str);
}

static BfTestPdf *make_article(const char *data_path, const char *markdown) {
    g_autoptr(GError) error = NULL;
    BfTestPdf *article = g_new0(BfTestPdf, 1);
    article->options.site_title = "Test site";
    article->source = bf_test_article_new(data_path, markdown);
    g_assert_no_error(article->source->error);
    article->document = article->source->document;
    article->theme = bf_theme_load(NULL, &error);
    g_assert_no_error(error);
    article->fonts = bf_fonts_new(article->theme, &error);
    g_assert_no_error(error);
    return article;
}

BfTestPdf *bf_test_pdf_new(const char *markdown, guint results, guint runs) {
    g_autofree char *data_path = bf_test_pdf_write_data(results, runs, 0);
    return make_article(data_path, markdown);
}

BfTestPdf *bf_test_pdf_draft(const char *data_path) {
    return make_article(data_path, NULL);
}

void bf_test_pdf_free(BfTestPdf *article) {
    bf_test_article_free(article->source);
    bf_fonts_free(article->fonts);
    bf_theme_free(article->theme);
    g_free(article);
}

BfPdfLayout *bf_test_pdf_lay_out(const BfTestPdf *article) {
    g_autoptr(GError) error = NULL;
    BfPdfLayout *layout =
        bf_pdf_layout_new(article->document, article->fonts, &article->options, &error);
    g_assert_no_error(error);
    return layout;
}

void bf_test_pdf_write(const BfTestPdf *article) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) pdf =
        bf_pdf_render(article->document, article->fonts, &article->options, &error);
    g_assert_no_error(error);
    g_autofree char *path = bf_test_scratch_path(BF_TEST_PDF);
    bf_file_write(path, pdf, &error);
    g_assert_no_error(error);
    g_autoptr(BfTestRun) check = bf_test_run("qpdf", "--check", BF_TEST_PDF, NULL);
    bf_assert_status(check, 0);
}

GStrv bf_test_pdf_read_sheets(void) {
    g_autoptr(BfTestRun) run = bf_test_run("pdftotext", "-raw", BF_TEST_PDF, "-", NULL);
    bf_assert_status(run, 0);
    g_assert_true(g_str_has_suffix(run->out, "\f"));
    run->out[strlen(run->out) - 1] = '\0';
    return g_strsplit(run->out, "\f", -1);
}

static double read_attribute(const char *element, const char *name) {
    return g_ascii_strtod(strstr(element, name) + strlen(name), NULL);
}

void bf_test_pdf_assert_inside_margins(double paper_width, double paper_height) {
    g_autoptr(BfTestRun) run = bf_test_run("pdftotext", "-bbox", BF_TEST_PDF, "-", NULL);
    bf_assert_status(run, 0);
    guint words = 0;
    char *rest = NULL;
    for (char *line = strtok_r(run->out, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (!strstr(line, "<word "))
            continue;
        words++;
        double top = read_attribute(line, "yMin=\""), bottom = read_attribute(line, "yMax=\"");
        gboolean header = top > 20 && bottom < 42;
        gboolean footer = top > paper_height - 40 && bottom < paper_height - 20;
        gboolean body =
            top > BF_PDF_TOP_MARGIN - 3 && bottom < paper_height - BF_PDF_BOTTOM_MARGIN + 3;
        if (read_attribute(line, "xMin=\"") < BF_PDF_SIDE_MARGIN - 1 ||
            read_attribute(line, "xMax=\"") > paper_width - BF_PDF_SIDE_MARGIN + 1 ||
            !(header || footer || body))
            g_error("outside the margins: %s", line);
    }
    g_assert_cmpuint(words, >, 0);
}
