/* Where the sheets break. */
#include "pdf/figures.h"
#include "support/pdf.h"

#define SENTENCE "The quick brown fox jumps over the lazy dog, and then it runs far away again. "

static void append_paragraph(GString *markdown, guint sentences) {
    for (guint i = 0; i < sentences; i++)
        g_string_append(markdown, SENTENCE);
    g_string_append(markdown, "\n\n");
}

static gboolean is_of_kind(const BfSlice *slice, BfBlockKind kind) {
    return slice->block && slice->block->kind == kind;
}

static gboolean shows_chart(const BfFlow *flow, const BfSlice *slice) {
    const BfMark *mark = slice->marks > 0 ? bf_flow_get_mark(flow, slice, 0) : NULL;
    return slice->block && mark && mark->kind == BF_MARK_CHART && mark->scene;
}

/* The share of the emptiest sheet, but for the last, that is used. */
static double find_least_fill(const BfPdfLayout *layout) {
    double least = 1;
    for (guint i = 0; i + 1 < layout->sheets->len; i++) {
        guint end = g_array_index(layout->sheets, BfPdfSheet, i).end;
        const BfSlice *last = bf_flow_get_slice(layout->flow, end - 1);
        least = MIN(least, (last->y + last->height) / layout->flow->height);
    }
    return least;
}

static guint count_chart_slices(const BfFlow *flow) {
    guint count = 0;
    for (guint i = 0; i < flow->slices->len; i++)
        count += shows_chart(flow, bf_flow_get_slice(flow, i));
    return count;
}

static void assert_sound_breaks(const BfPdfLayout *layout) {
    const BfFlow *flow = layout->flow;
    for (guint i = 0; i < layout->sheets->len; i++) {
        BfPdfSheet sheet = g_array_index(layout->sheets, BfPdfSheet, i);
        const BfSlice *last = bf_flow_get_slice(flow, sheet.end - 1);
        g_assert_cmpfloat(last->y + last->height, <=, flow->height + 0.01);
        if (i + 1 == layout->sheets->len)
            break;
        g_assert_false(is_of_kind(last, BF_BLOCK_HEADING));
        g_assert_true(last->block || last[1].starts_section); /* nor a page's heading */
        if (is_of_kind(last, BF_BLOCK_PARAGRAPH) && last[1].block == last->block) {
            g_assert_true(last[-1].block == last->block);
            g_assert_cmpuint(sheet.end + 1, <, flow->slices->len);
            g_assert_true(last[2].block == last->block);
        }
    }
}

static void test_prose(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (guint i = 0; i < 600; i++) {
        if (i % 2 == 0)
            g_string_append_printf(markdown, "%s Heading %u\n\n", i % 30 ? "##" : "#", i);
        append_paragraph(markdown, g_rand_int_range(random, 1, 12));
    }
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
    for (BfPaper paper = BF_PAPER_A4; paper <= BF_PAPER_LETTER; paper++) {
        article->options.paper = paper;
        g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
        g_assert_cmpuint(layout->sheets->len, >, 50);
        assert_sound_breaks(layout);
        g_assert_cmpfloat(find_least_fill(layout), >, 0.8);
    }
}

static void test_charts_stay_whole_and_with_commentary(void) {
    enum { CHARTS = 30 };
    g_autoptr(GString) markdown = g_string_new("# Results\n\n");
    for (guint i = 0; i < CHARTS; i++) {
        g_string_append_printf(markdown, "## Program %u\n\n", i);
        append_paragraph(markdown, 1 + i % 4);
        g_string_append_printf(markdown, "{{< chart t%u >}}\n\n", i);
    }
    for (guint runs = 2; runs <= 20; runs += 6) {
        g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, CHARTS, runs);
        g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
        const BfFlow *flow = layout->flow;
        assert_sound_breaks(layout);
        g_assert_cmpuint(count_chart_slices(flow), ==, CHARTS);
        guint heading_sheet = 0;
        for (guint i = 0; i < flow->slices->len; i++) {
            const BfSlice *slice = bf_flow_get_slice(flow, i);
            if (is_of_kind(slice, BF_BLOCK_HEADING))
                heading_sheet = slice->sheet;
            if (is_of_kind(slice, BF_BLOCK_CHART))
                g_assert_cmpuint(slice->sheet, ==, heading_sheet);
        }
        if (runs == 8)
            g_assert_cmpuint(layout->sheets->len, <=, CHARTS / 2 + 1);
    }
}

/* Through the heights at which a chart stops fitting a sheet. */
static void test_tall_charts(void) {
    guint parts = 0;
    for (guint runs = 25; runs <= 100; runs += BF_TEST_STRIDE) {
        g_autoptr(BfTestPdf) article =
            bf_test_pdf_new("# Results\n\n## Program\n\n{{< chart t0 >}}\n", 1, runs);
        g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
        const BfSlice *last = bf_flow_get_slice(layout->flow, layout->flow->slices->len - 1);
        parts = count_chart_slices(layout->flow);
        g_assert_cmpuint(parts, <=, layout->sheets->len);
        g_assert_cmpfloat(last->y, >, 0); /* the caption is not alone */
        assert_sound_breaks(layout);
    }
    g_assert_cmpuint(parts, >, 1);
}

/* Charts of every height up to three sheets, with text of any length between them. */
static void test_no_sheet_is_half_empty(void) {
    enum { CHARTS = 6 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint runs = 2; runs <= 122; runs += 8) {
        g_autoptr(GString) markdown = g_string_new(NULL);
        for (guint i = 0; i < CHARTS; i++) {
            g_string_append_printf(markdown, "%s Part %u\n\n", i % 2 ? "##" : "#", i);
            append_paragraph(markdown, g_rand_int_range(random, 1, 25));
            g_string_append_printf(markdown, "{{< chart t%u >}}\n\n", i);
        }
        g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, CHARTS, runs);
        g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
        assert_sound_breaks(layout);
        if (find_least_fill(layout) < 0.55)
            g_error("with %u runs, a sheet is %.2f full", runs, find_least_fill(layout));
    }
}

static void test_cut_chart_loses_no_bar(void) {
    enum { RUNS = 36 };
    g_autoptr(GString) markdown = g_string_new("# Results\n\n");
    append_paragraph(markdown, 28);
    g_string_append(markdown, "{{< chart t0 >}}\n");
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, RUNS);
    bf_test_pdf_write(article);
    bf_test_pdf_assert_inside_margins(595.3, 841.9);
    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    g_assert_cmpuint(g_strv_length(sheets), ==, 2);
    bf_assert_contains(sheets[0], "\nT0\n");
    bf_assert_contains(sheets[1], "\nT0\n");
    for (guint run = 0; run < RUNS; run++) {
        g_autofree char *value = g_strdup_printf("100,%03u.25", run);
        g_assert_cmpint(!!strstr(sheets[0], value) + !!strstr(sheets[1], value), ==, 1);
    }
}

static void test_first_sheet_has_the_headline_chart(void) {
    for (guint leads = 0; leads <= 1; leads++) {
        g_autoptr(GString) markdown =
            g_string_new("---\nkicker: Lab\nsummary: Found.\n---\n# One\n\n");
        g_string_append(markdown, leads ? "{{< chart t0 >}}\n\n" : "");
        append_paragraph(markdown, 200);
        g_string_append(markdown, leads ? "# Two\n\nEnd.\n" : "# Two\n\n{{< chart t0 >}}\n");
        g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
        bf_test_pdf_write(article);
        g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
        g_autofree char *title =
            g_strdup_printf("\n%s\n", bf_chart_get_title(article->document->headline));
        g_assert_true(g_str_has_prefix(sheets[0], "Test site · Lab\n"));
        bf_assert_contains(sheets[0], "Found.");
        const char *finding = strstr(sheets[0], "Found.");
        bf_assert_contains(finding, title);
        g_assert_true(strstr(finding, title) == g_strrstr(finding, title));
    }
}

static void test_short_article_has_no_contents(void) {
    for (guint sentences = 1; sentences <= 101; sentences += 100) {
        g_autoptr(GString) markdown = g_string_new("# One\n\n");
        g_string_append(markdown, "Text.\n\n# Two\n\n");
        append_paragraph(markdown, sentences);
        g_string_append(markdown, "# Three\n\n");
        append_paragraph(markdown, sentences);
        g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
        bf_test_pdf_write(article);
        g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
        g_assert_cmpint(strstr(sheets[0], "Contents") != NULL, ==, sentences > 1);
    }
}

static void test_running_header(void) {
    for (guint level = 1; level <= 2; level++) {
        g_autoptr(GString) markdown = g_string_new("---\ntitle: Title\n---\n# One\n\n");
        append_paragraph(markdown, 100);
        g_string_append_printf(markdown, "%s Two\n\n", level == 1 ? "#" : "##");
        append_paragraph(markdown, 100);
        g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 1, 2);
        bf_test_pdf_write(article);
        g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
        guint count = g_strv_length(sheets);
        g_autofree char *footer = g_strdup_printf("Test site Page 2 of %u", count);
        g_assert_true(g_str_has_prefix(sheets[1], "Title One\n"));
        g_assert_true(g_str_has_prefix(sheets[count - 1], "Title Two\n"));
        bf_assert_contains(sheets[1], footer);
    }
}

static void test_margins_with_many_long_names(void) {
    static const guint runs[] = {1, 3, 100};
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *data = bf_test_pdf_write_data(2, runs[i], 200);
        g_autoptr(BfTestPdf) article = bf_test_pdf_draft(data);
        article->options.paper = i % 2 ? BF_PAPER_LETTER : BF_PAPER_A4;
        bf_test_pdf_write(article);
        bf_test_pdf_assert_inside_margins(i % 2 ? 612 : 595.3, i % 2 ? 792 : 841.9);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pdf/pagination/prose", test_prose);
    g_test_add_func("/pdf/pagination/charts", test_charts_stay_whole_and_with_commentary);
    g_test_add_func("/pdf/pagination/tall-charts", test_tall_charts);
    g_test_add_func("/pdf/pagination/no-half-empty-sheet", test_no_sheet_is_half_empty);
    g_test_add_func("/pdf/pagination/cut-chart", test_cut_chart_loses_no_bar);
    g_test_add_func("/pdf/pagination/headline", test_first_sheet_has_the_headline_chart);
    g_test_add_func("/pdf/pagination/contents", test_short_article_has_no_contents);
    g_test_add_func("/pdf/pagination/running-header", test_running_header);
    g_test_add_func("/pdf/pagination/margins", test_margins_with_many_long_names);
    return g_test_run();
}
