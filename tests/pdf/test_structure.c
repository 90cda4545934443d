/* What a screen reader finds, as poppler and qpdf read it. */
#include "base/text.h"
#include "support/pdf.h"

/* The tree of tags on one line: "P (block) "text" Table ...". */
static char *read_structure(const char *markdown) {
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown, 1, 2);
    bf_test_pdf_write(article);
    g_autoptr(BfTestRun) run = bf_test_run("pdfinfo", "-struct-text", BF_TEST_PDF, NULL);
    bf_assert_status(run, 0);
    g_assert_cmpstr(run->err, ==, "");
    g_autoptr(GRegex) noise = g_regex_new(
        "( \\((block|inline)\\)|:$|\\s+Object \\d+ 0)?\\s*\\n\\s*", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *line = g_regex_replace(noise, run->out, -1, 0, " ", 0, NULL);
    return bf_squeeze(line);
}

static void test_blocks_in_reading_order(void) {
    g_autofree char *tree =
        read_structure("---\ntitle: Title\n---\n# Page\n\n{{< chart t0 >}}\n\n## Section\n\n"
                       "See [this](https://example.org/) too.\n\n- one\n  1. two\n\n> Said.\n\n"
                       "| Name | A | B |\n|---|---|---|\n| row | | 2 |\n");
    g_assert_true(g_str_has_prefix(tree, "Document P \"Test site\" H1 \"Title\" "));
    bf_assert_contains(tree, " Figure \"T0");
    bf_assert_contains(tree, "H2 \"Section\" P Span \"See \" Link ");
    bf_assert_contains(tree, "\"this\" Span \" too.\" L LI Lbl \"•\" LBody P \"one\" "
                             "L LI Lbl \"1.\" LBody P \"two\" BlockQuote P \"Said.\" Table TR TH");
    bf_assert_contains(tree, "/Scope /Column \"B\" TR ");
    g_assert_true(g_regex_match_simple("\"row\" TD( \"\")? TD \"2\"$", tree, 0, 0));
    g_assert_null(strstr(tree, "Page 1 of"));
}

static guint count(const char *text, const char *part) {
    guint found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

static void test_across_sheets(void) {
    g_autoptr(GString) markdown = g_string_new("# Page\n\n## Before\n\n");
    for (guint i = 0; i < 3000; i++)
        g_string_append(markdown, "word ");
    g_string_append(markdown, "\n\n| Alpha | Beta |\n|---|---|\n");
    for (guint i = 0; i < 200; i++)
        g_string_append_printf(markdown, "| row%u | %u |\n", i, i);
    g_autofree char *tree = read_structure(markdown->str);
    const char *body = g_strrstr(tree, "H2 \"Before\"");
    g_assert_cmpuint(count(body, " P "), ==, 1);
    g_assert_cmpuint(count(body, "word"), ==, 3000);
    g_assert_cmpuint(count(body, "wordword"), ==, 0);
    g_assert_cmpuint(count(body, "Table"), ==, 1);
    g_assert_cmpuint(count(body, "Alpha"), ==, 1);
    g_assert_cmpuint(count(body, " TR "), ==, 201);
}

static void test_huge_table_is_plain_text(void) {
    g_autoptr(GString) markdown = g_string_new("|a|b|c|d|e|f|g|h|i|j|\n|-|-|-|-|-|-|-|-|-|-|\n");
    for (guint i = 0; i < 2000; i++)
        g_string_append_printf(markdown, "|row%u||||||||||\n", i);
    g_string_append(markdown, "\nAfter.\n");
    g_autofree char *tree = read_structure(markdown->str);
    g_assert_null(strstr(tree, " TD"));
    g_assert_cmpuint(count(tree, "row"), ==, 2000);
    g_assert_true(g_str_has_suffix(tree, " P \"After.\""));
}

static void test_alt_text_and_language(void) {
    g_autofree char *image = bf_test_write(
        "rig.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'/>");
    g_autoptr(BfTestPdf) article =
        bf_test_pdf_new("# Page\n\n{{< chart t0 >}}\n\n![The rig (Zürich) 語](rig.svg)\n", 1, 2);
    bf_test_pdf_write(article);
    g_autoptr(BfTestRun) run =
        bf_test_run("qpdf", "--json=2", "--json-key=qpdf", BF_TEST_PDF, NULL);
    const BfPage *page = article->document->pages->pdata[0];
    const BfBlock *chart = page->blocks->pdata[0];
    g_autofree char *alt = g_strdup_printf("\"/Alt\": \"u:%.12s", bf_chart_get_alt(chart->chart));
    bf_assert_contains(run->out, alt);
    bf_assert_contains(strstr(run->out, alt), "\"/Alt\": \"u:The rig (Zürich) 語\"");
    g_assert_cmpuint(count(run->out, "\"/Alt\""), ==, count(run->out, "\"/Figure\""));
    bf_assert_contains(run->out, "\"/Lang\": \"u:en\"");
}

/* Writing runs qpdf --check, which fails on a key that Cairo repeats for each colour emoji. */
static void test_emoji(void) {
    g_autofree char *tree =
        read_structure("# Fast 🚀🚀\n\nGo 🚀 and 🚀, 👩‍👩‍👧 **🚀**.\n");
    bf_assert_contains(tree, " and ");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pdf/structure/reading-order", test_blocks_in_reading_order);
    g_test_add_func("/pdf/structure/across-sheets", test_across_sheets);
    g_test_add_func("/pdf/structure/huge-table", test_huge_table_is_plain_text);
    g_test_add_func("/pdf/structure/alt-and-language", test_alt_text_and_language);
    g_test_add_func("/pdf/structure/emoji", test_emoji);
    return g_test_run();
}
