/* Line breaking, scripts, and every kind of block. */
#include "pdf/lines.h"
#include "support/pdf.h"

/* Sets the text at 10 points, and expects lines divided by "|" and their pieces by "~". */
static void assert_lines(const char *text, double width, const char *expected) {
    g_autoptr(BfTestPdf) article = bf_test_pdf_new("Text.\n", 1, 2);
    BfFlow *flow = bf_flow_new(article->fonts, width, 700);
    bf_lines_add_plain(flow, text, &(BfType){.size = 10, .leading = 12}, (BfPdfMeasure){0, width},
                       0);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < flow->slices->len; i++) {
        const BfSlice *slice = bf_flow_get_slice(flow, i);
        g_string_append(lines, i > 0 ? "|" : "");
        for (guint j = 0; j < slice->marks; j++) {
            const BfMark *mark = bf_flow_get_mark(flow, slice, j);
            g_assert_cmpfloat(mark->style.size, >, 9.5);
            g_string_append_printf(lines, "%s%s", j > 0 ? "~" : "", mark->text);
        }
    }
    g_string_replace(lines, "\u200f", "", 0);
    g_assert_cmpstr(lines->str, ==, expected);
    bf_flow_free(flow);
}

static void test_breaks(void) {
    assert_lines("one two three", 45, "one two|three");
    assert_lines("one\n\ntwo\n", 100, "one||two");
    assert_lines("a well-known", 45, "a well-|known");
    assert_lines("at 6.6-rc1", 42, "at|6.6-rc1");
    assert_lines("12,345 MB/s", 57, "12,345|MB/s");
    assert_lines("in 10\u00a0ms", 35, "in|10\u00a0ms");
    assert_lines("0000000000", 34, "00000|00000");
    assert_lines("a\x1b\xff\ufffe", 100, "a \ufffd\ufffd");
}

static void test_breaks_in_other_scripts(void) {
    /* Each is 10 points wide, and a line may not start with a full stop. */
    assert_lines("日本語。測定", 35, "日本|語。測|定");
    assert_lines("o\u0308o\u0308o\u0308", 13, "o\u0308o\u0308|o\u0308");
}

static void test_right_to_left(void) {
    assert_lines("אחת Linux שתיים", 200, " שתיים~Linux~אחת ");
    assert_lines("on אחת 25 שתיים now", 200, "on ~ שתיים~25~אחת ~ now");
    assert_lines("אחת is faster", 200, "אחת~ is faster");
    assert_lines("אחת שתיים", 32, "אחת|שתיים");
}

static void test_every_block(void) {
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(
        "---\ntitle: Zürich (a) \\ test\nauthor: Åsa Łuk\ndate: 2021-03-04\nsummary: Summed.\n---\n"
        "# Page\n\n## Section\n\n"
        "Plain **bold** *italic* ***both*** `code` ~~struck~~ Ελληνικά Москва ქართული.\n\n"
        "- outer\n  - inner\n-\n\n7. seventh\n8. eighth\n\n> quoted\n>\n> > twice\n\n---\n\n"
        "```\nif (a)\n\treturn;\n```\n\n{{< chart t0 >}}\n",
        1, 2);
    bf_test_pdf_write(article);
    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    static const char *const parts[] = {
        "Zürich (a) \\ test",
        "Åsa Łuk · 4 March 2021",
        "Summed.",
        "Page\nSection",
        "Plain bold italic both code struck Ελληνικά Москва ქართული.",
        "• outer\n– inner",
        "7. seventh\n8. eighth",
        "quoted\ntwice",
        "if (a)\nreturn;",
        "Page 1 of 1",
        "Test site",
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        bf_assert_contains(sheets[0], parts[i]);

    g_autoptr(BfTestRun) info = bf_test_run("pdfinfo", "-isodates", BF_TEST_PDF, NULL);
    bf_assert_contains(info->out, " Zürich (a) \\ test\n");
    bf_assert_contains(info->out, " Åsa Łuk\n");
    bf_assert_contains(info->out, " 2021-03-04T12:00:00");
    bf_assert_contains(info->out, "(A4)");
}

static void test_long_and_deep_text_loses_nothing(void) {
    g_autofree char *word = g_strnfill(3000, 'Q');
    g_autoptr(GString) markdown = g_string_new(NULL);
    g_string_append_printf(markdown, "# Page\n\n### %s\n\n```\n%s\n```\n\n", word, word);
    for (guint i = 0; i < 18; i++)
        g_string_append(markdown, "> 1. ");
    g_string_append_printf(markdown, "%s\n", word);
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
    bf_test_pdf_write(article);
    bf_test_pdf_assert_inside_margins(595.3, 841.9);

    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    guint letters = 0;
    for (guint i = 0; sheets[i]; i++)
        for (const char *at = sheets[i]; *at; at++)
            letters += *at == 'Q';
    g_assert_cmpuint(letters, ==, 9000);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pdf/text/breaks", test_breaks);
    g_test_add_func("/pdf/text/other-scripts", test_breaks_in_other_scripts);
    g_test_add_func("/pdf/text/right-to-left", test_right_to_left);
    g_test_add_func("/pdf/text/every-block", test_every_block);
    g_test_add_func("/pdf/text/long-and-deep", test_long_and_deep_text_loses_nothing);
    return g_test_run();
}
