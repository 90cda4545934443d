/* The finished file, as qpdf and poppler read it. */
#include "support/pdf.h"

#include <jansson.h>

static BfTestPdf *draft_dataset(const char *name) {
    g_autofree char *relative = g_strdup_printf("data/%s.txt", name);
    g_autofree char *path = bf_test_source_path(relative);
    return bf_test_pdf_draft(path);
}

static json_t *read_json(const char *key) {
    g_autoptr(BfTestRun) run = bf_test_run("qpdf", "--json=1", key, BF_TEST_PDF, NULL);
    bf_assert_status(run, 0);
    json_t *json = json_loads(run->out, 0, NULL);
    g_assert_nonnull(json);
    return json;
}

/* Without white space, so that wrapped text still matches. */
static gboolean shows(const char *sheet, const char *text) {
    g_autoptr(GString) whole = g_string_new(sheet);
    g_autoptr(GString) part = g_string_new(text);
    g_string_replace(whole, "\n", "", 0);
    g_string_replace(whole, " ", "", 0);
    g_string_replace(part, " ", "", 0);
    return strstr(whole->str, part->str) != NULL;
}

/* Returns how many there are. A chart's bookmark is its title, ": " and its subtitle. */
static guint check_bookmarks(const json_t *bookmarks, GStrv sheets) {
    guint count = 0;
    for (size_t i = 0; i < json_array_size(bookmarks); i++) {
        const json_t *bookmark = json_array_get(bookmarks, i);
        json_int_t page = json_integer_value(json_object_get(bookmark, "destpageposfrom1"));
        g_auto(GStrv) parts =
            g_strsplit(json_string_value(json_object_get(bookmark, "title")), ": ", -1);
        g_assert_cmpint(page, >=, 1);
        for (guint j = 0; parts[j]; j++) {
            if (!shows(sheets[page - 1], parts[j]))
                g_error("\"%s\" is not on page %d", parts[j], (int)page);
        }
        count += 1 + check_bookmarks(json_object_get(bookmark, "kids"), sheets);
    }
    return count;
}

static void assert_fonts_embedded(void) {
    g_autoptr(BfTestRun) run = bf_test_run("pdffonts", BF_TEST_PDF, NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run->out), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 2);
    for (guint i = 2; lines[i]; i++)
        bf_assert_contains(lines[i], " yes yes yes "); /* embedded, a subset, searchable */
}

/* The numbers that stand as words of their own, without digit grouping. */
static GHashTable *collect_numbers(GStrv sheets) {
    GHashTable *numbers = g_hash_table_new_full(g_double_hash, g_double_equal, g_free, NULL);
    for (guint i = 0; sheets[i]; i++) {
        g_autoptr(GString) text = g_string_new(sheets[i]);
        g_string_replace(text, ",", "", 0);
        g_auto(GStrv) words = g_strsplit_set(text->str, " \n", -1);
        for (guint j = 0; words[j]; j++) {
            BfPrinted number = bf_printed_parse(words[j], -1);
            if (number.known)
                g_hash_table_add(numbers, g_memdup2(&number.value, sizeof number.value));
        }
    }
    return numbers;
}

static void assert_values_found(const char *expected_path, GStrv sheets) {
    g_autoptr(GHashTable) numbers = collect_numbers(sheets);
    g_autofree char *expected = bf_test_slurp(expected_path);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(expected), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 50);
    for (guint i = 1; rows[i]; i++) {
        g_auto(GStrv) fields = g_strsplit(rows[i], ",", -1);
        double value = g_ascii_strtod(fields[g_strv_length(fields) - 3], NULL);
        if (!g_hash_table_contains(numbers, &value))
            g_error("the PDF lacks the value of: %s", rows[i]);
    }
}

/* Returns how many there are. */
static guint check_charts(const BfTestPdf *article, GStrv sheets) {
    g_autoptr(BfPdfLayout) layout = bf_test_pdf_lay_out(article);
    guint count = 0;
    for (guint i = 0; i < article->document->pages->len; i++) {
        const BfPage *page = article->document->pages->pdata[i];
        for (guint j = 0; j < page->blocks->len; j++) {
            const BfBlock *block = page->blocks->pdata[j];
            if (block->kind != BF_BLOCK_CHART)
                continue;
            const BfSlice *slice = bf_pdf_layout_find(layout, block->anchor);
            g_assert_nonnull(slice);
            g_assert_true(shows(sheets[slice->sheet], bf_chart_get_title(block->chart)));
            count++;
        }
    }
    return count;
}

static void test_dataset(gconstpointer name) {
    g_autofree char *relative = g_strdup_printf("tests/expected/%s.csv", (const char *)name);
    g_autofree char *expected = bf_test_source_path(relative);
    g_autoptr(BfTestPdf) article = draft_dataset(name);
    bf_test_pdf_write(article);
    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    assert_values_found(expected, sheets);
    assert_fonts_embedded();
    guint charts = check_charts(article, sheets);
    g_assert_cmpuint(charts, >, 10);
    bf_test_pdf_assert_inside_margins(595.3, 841.9);

    json_t *json = read_json("--json-key=outlines");
    g_assert_cmpuint(check_bookmarks(json_object_get(json, "outlines"), sheets), >=,
                     article->document->pages->len - 1 + charts);
    json_decref(json);
}

static guint find_destination(const char *listing, const char *name) {
    g_autofree char *quoted = g_strdup_printf("\"%s\"", name);
    bf_assert_contains(listing, quoted);
    const char *line = strstr(listing, quoted);
    while (line[-1] != '\n')
        line--;
    return (guint)g_ascii_strtoull(line, NULL, 10);
}

/* The page that a link leads to. pdftohtml writes it as <a href="article.html#7">text</a>. */
static guint follow_link(const char *html, const char *text) {
    g_autofree char *end = g_strdup_printf("\">%s</a>", text);
    bf_assert_contains(html, end);
    const char *number = strstr(html, end);
    while (number[-1] != '#')
        number--;
    return (guint)g_ascii_strtoull(number, NULL, 10);
}

static void test_internal_links(void) {
    static const char *const pages[] = {"alpha", "beta", "gamma"};
    g_autoptr(GString) markdown = g_string_new("# alpha\n\n[Forward](#t17)\n\n");
    for (guint i = 0; i < 18; i++) {
        if (i > 0 && i % 6 == 0)
            g_string_append_printf(markdown, "# %s\n\n", pages[i / 6]);
        g_string_append_printf(markdown, "{{< chart t%u >}}\n\n", i);
    }
    g_string_append(markdown, "[Back](#alpha)\n");
    g_autoptr(BfTestPdf) article = bf_test_pdf_new(markdown->str, 18, 8);
    article->options.paper = BF_PAPER_LETTER;
    bf_test_pdf_write(article);
    g_auto(GStrv) sheets = bf_test_pdf_read_sheets();
    g_autofree char *whole = g_strjoinv("", sheets);
    g_autoptr(BfTestRun) html =
        bf_test_run("pdftohtml", "-xml", "-stdout", "-i", BF_TEST_PDF, NULL);
    bf_assert_contains(sheets[follow_link(html->out, "Forward") - 1], "\nT17\n");

    g_autoptr(BfTestRun) listing = bf_test_run("pdfinfo", "-dests", BF_TEST_PDF, NULL);
    g_assert_cmpuint(follow_link(html->out, "Back"), ==, find_destination(listing->out, "alpha"));
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        guint page = find_destination(listing->out, pages[i]);
        g_autofree char *entry = g_strdup_printf("%s %u", pages[i], page);
        g_autofree char *heading = g_strdup_printf("\n%s\n", pages[i]);
        bf_assert_contains(sheets[page - 1], heading);
        if (i == 0)
            continue; /* the contents follow the first page */
        g_assert_cmpuint(follow_link(html->out, pages[i]), ==, page);
        bf_assert_contains(whole, entry);
    }
    g_autoptr(BfTestRun) info = bf_test_run("pdfinfo", BF_TEST_PDF, NULL);
    bf_assert_contains(info->out, "612 x 792 pts (letter)");
}

/* The link is put straight into the document, past the checks of the article layer. */
static void assert_link(const char *link, const char *base_url, const char *expected) {
    g_autoptr(BfTestPdf) article = bf_test_pdf_new("Text.\n", 1, 2);
    const BfPage *page = article->document->pages->pdata[0];
    BfStyledText *span = ((const BfBlock *)page->blocks->pdata[0])->spans->pdata[0];
    span->link = (char *)link;
    article->options.url = base_url;
    bf_test_pdf_write(article);
    span->link = NULL;
    g_autoptr(BfTestRun) listing = bf_test_run("pdfinfo", "-url", BF_TEST_PDF, NULL);
    const char *row = strstr(g_strchomp(listing->out), "Annotation");
    g_assert_cmpstr(row ? strrchr(row, ' ') + 1 : "", ==, expected);
}

static void test_external_links(void) {
    assert_link("https://example.org/a%20b?c=d#e", NULL, "https://example.org/a%20b?c=d#e");
    assert_link("https://example.org/it's (a)\\ ü\n", NULL,
                "https://example.org/it%27s%20%28a%29%5C%20%C3%BC%0A");
    assert_link("mailto:someone@example.org", NULL, "mailto:someone@example.org");
    assert_link("data.csv", "https://example.org/site/name",
                "https://example.org/site/name/data.csv");
    assert_link("../it's/", "https://example.org/site/name/", "https://example.org/site/it%27s/");
    assert_link("data.csv", NULL, "");
    assert_link("javascript:void", "https://example.org/", "");
    assert_link("#no'such", NULL, "");
}

static gpointer render(gpointer data) {
    const BfTestPdf *article = data;
    return bf_pdf_render(article->document, article->fonts, &article->options, NULL);
}

static void test_same_bytes(void) {
    const char *markdown = "# Page\n\nZürich *and* हिन्दी.\n\n{{< chart t0 >}}\n";
    g_autoptr(BfTestPdf) fresh = bf_test_pdf_new(markdown, 1, 8);
    g_autoptr(BfTestPdf) used = bf_test_pdf_new(markdown, 1, 8);
    g_autoptr(BfTestPdf) other = bf_test_pdf_new("`Other` ქართული **אחת**.\n", 1, 2);
    g_autoptr(GBytes) first = render(fresh);
    g_autoptr(GBytes) between = bf_pdf_render(other->document, used->fonts, &other->options, NULL);
    GThread *thread = g_thread_new(NULL, render, used);
    g_autoptr(GBytes) again = render(fresh);
    g_autoptr(GBytes) threaded = g_thread_join(thread);
    g_assert_true(g_bytes_equal(first, again));
    g_assert_true(g_bytes_equal(first, threaded));

    bf_test_pdf_write(fresh);
    g_autoptr(BfTestRun) info = bf_test_run("pdfinfo", BF_TEST_PDF, NULL);
    g_assert_null(strstr(info->out, "Date:")); /* the article has none */
}

int main(int argc, char **argv) {
    static const char *const datasets[] = {
        "centos7-mitigations",   "haswell-mitigation-costs",       "linux-66-epyc-xeon",
        "mds-mitigation-impact", "server-mitigations-ubuntu-2004",
    };
    bf_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(datasets); i++) {
        g_autofree char *path = g_strconcat("/pdf/file/", datasets[i], NULL);
        g_test_add_data_func(path, datasets[i], test_dataset);
    }
    g_test_add_func("/pdf/file/internal-links", test_internal_links);
    g_test_add_func("/pdf/file/external-links", test_external_links);
    g_test_add_func("/pdf/file/same-bytes", test_same_bytes);
    return g_test_run();
}
