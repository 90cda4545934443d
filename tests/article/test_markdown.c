/* An author's text: blocks, shortcodes, links, images, and the errors in each. */
#include "base/error.h"
#include "base/files.h"
#include "support/article.h"
#include "support/harness.h"

#include <unistd.h>

/* Round numbers, so that every expected figure can be worked out by hand. */
static const char results[] = "key,title,version,description,unit,direction,run,value,se,n\n"
                              ",Build,,,Seconds,lower,A: old,200.00,0.10,5\n"
                              ",Build,,,Seconds,lower,A: new,160.00,0.10,5\n"
                              ",Build,,,Seconds,lower,B: old,100.00,0.10,5\n"
                              ",Build,,,Seconds,lower,B: new,125.00,0.10,5\n"
                              ",Build,,,Seconds,lower,C: old,100.00,0.10,5\n"
                              ",Build,,,Seconds,lower,C: new,100.00,0.10,5\n"
                              ",Serve,,,Requests Per Second,higher,A: old,1000,1,5\n"
                              ",Serve,,,Requests Per Second,higher,A: new,5000,1,5\n"
                              ",Serve,,,Requests Per Second,higher,B: old,1000,1,5\n"
                              ",Serve,,,Requests Per Second,higher,B: new,1250,1,5\n"
                              ",Serve,,,Requests Per Second,higher,C: old,1000,1,5\n"
                              ",Serve,,,Requests Per Second,higher,C: new,1004,1,5\n";

static BfTestArticle *build(const char *markdown) {
    g_autofree char *path = bf_test_write("results.csv", results);
    return bf_test_article_new(path, markdown);
}

static const BfBlock *block_at(const BfTestArticle *article, guint page, guint index) {
    g_assert_no_error(article->error);
    const GPtrArray *blocks = ((BfPage *)article->document->pages->pdata[page])->blocks;
    g_assert_cmpuint(index, <, blocks->len);
    return blocks->pdata[index];
}

static const BfStyledText *span_at(const BfBlock *block, guint index) {
    g_assert_cmpuint(index, <, block->spans->len);
    return block->spans->pdata[index];
}

static void assert_renders(const char *markdown, const char *expected) {
    g_autoptr(BfTestArticle) article = build(markdown);
    g_autofree char *text = bf_test_article_text(article);
    g_autofree char *wanted = g_strconcat("\n# Introduction\n", expected, "\n", NULL);
    g_assert_cmpstr(strchr(text, '\n'), ==, wanted);
}

static void assert_fails(const char *markdown, guint line, const char *message) {
    g_autoptr(BfTestArticle) article = build(markdown);
    if (!article->error)
        g_error("no error for: %s", markdown);
    bf_assert_contains(article->error->message, message);
    g_assert_cmpuint(bf_error_get_position(article->error).line, ==, line);
    g_assert_true(g_str_has_suffix(bf_error_get_position(article->error).file, "article.md"));
}

static void test_inline_shortcodes(void) {
    static const char *const cases[][2] = {
        {"{{< change build group=A >}}", "+25.0%"},
        {"{{< change build group=A as=value >}}", "−20.0%"},
        {"{{< change build >}}", "−20.0% to +25.0%"},
        {"{{< versus build group=A >}}", "25% faster than old for A"},
        {"{{< versus build group=B where=no >}}", "20% slower than old"},
        {"{{< versus build group=B as=value than=no where=no >}}", "25% more time"},
        {"{{< versus build group=C where=no >}}", "level with old"},
        {"{{< versus build >}}", "between 20% slower and 25% faster than old in all three groups"},
        {"{{< versus serve group=A where=no >}}", "5.0 times as fast as old"},
        {"{{< versus serve except=C >}}", "25% to 400% faster than old for A and B"},
        {"{{< versus * group=A than=no where=no >}}", "25% to 400% faster"},
        {"{{< versus build of=worst >}}", "20% slower than old for B"},
        {"{{< within group=C where=no >}}", "within 0.4% of old"},
        {"{{< verdict build group=B where=no >}}", "a clear loss of 20%"},
        {"{{< verdict serve where=no as=counts >}}",
         "clear gains of 25% to 400% in two of three comparisons"},
        {"{{< verdict serve group=C >}}", "little change for C"},
        {"{{< tally >}}",
         "three are clear gains, one is a clear loss and two are the same to within 2%"},
        {"{{< overall group=A >}}", "150% faster than old for A"},
        {"{{< overall group=B as=change >}}", "0.0%"},
        {"{{< overall group=A without=serve as=change >}}", "+25.0%"},
        {"{{< overall as=count >}}", "two results"},
        {"{{< value serve run=\"A: new\" >}}", "5,000 requests per second"},
        {"{{< value build group=B of=baseline unit=no >}}", "100.00"},
        {"{{< value build run=new >}}", "100.00 to 160.00 seconds"},
        {"{{< value build run=\"A: old\" stat=se >}}", "0.10 seconds"},
        {"{{< name build of=worst >}}", "A: old"},
        {"{{< spread serve >}}", "a factor of 5.0"},
        {"{{< candidate >}}, {{< baseline >}}, {{< margin >}}", "new, old, 2%"},
        {"{{< count runs >}}, {{< count losses >}}, {{< count exclusions >}}",
         "six runs, one loss, no exclusions"},
        {"{{< count results build noun=test >}}", "one test"},
        {"{{< versus build\n  group=A where=no >}}", "25% faster than old"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_renders(cases[i][0], cases[i][1]);
}

static void test_words_follow_the_settings(void) {
    assert_renders("---\nbaseline: new\n---\n{{< candidate >}}: {{< versus build group=A >}}",
                   "old: 20% slower than new for A");
    assert_renders("---\nrenames: {A: Alpha}\n---\n{{< versus build group=A >}}",
                   "25% faster than old for Alpha");
    assert_renders("---\nexclusions: [{test: serve, reason: It hung}]\n---\n{{< chart serve >}}",
                   "Serve is left out. It hung.");
    g_autoptr(BfTestArticle) article =
        build("---\nsummary: '1. *Up* {{< change build group=A >}}'\ndate: 2024-03-01\n---\n");
    g_assert_cmpstr(article->document->summary, ==, "1. Up +25.0%");
    g_assert_cmpstr(article->document->date_text, ==, "1 March 2024");
}

static void test_text_stays_text(void) {
    assert_renders("`{{< chart nothing >}}`", "{{< chart nothing >}}");
    assert_renders("```\n{{< chart nothing >}} {{< \"\n```", "{{< chart nothing >}} {{< \"");
    assert_renders("\\{{< margin >}}", "{{< margin >}}");
    assert_renders("<script>alert(1)</script>", "<script>alert(1)</script>");
    assert_renders("a <b onclick=\"x\">b</b>", "a <b onclick=\"x\">b</b>");
    assert_renders("<!-- {{< nothing >}} -->\n\na<!-- b -->c", "ac");
    assert_renders("&#xFDD0;7&#xFDD0;x", "7x");
}

static void test_blocks(void) {
    g_autoptr(BfTestArticle) article = build("# One\n\n*a* **b** ~~c~~ `d` [e](#build)\n\n"
                                             "3. x\n4. y\n\n> [!WARNING]\n> Mind.\n\n"
                                             "| a | b |\n|:-:|--:|\n| x | {{< margin >}} |\n\n"
                                             "# Build\n\nBefore {{< chart build >}} after\n\n"
                                             "## One\n\n# Index\n");
    const BfBlock *paragraph = block_at(article, 0, 0);
    g_assert_true(span_at(paragraph, 0)->italic && span_at(paragraph, 2)->bold &&
                  span_at(paragraph, 4)->struck && span_at(paragraph, 6)->code);
    g_assert_cmpstr(span_at(paragraph, 8)->link, ==, "#build");
    g_assert_true(block_at(article, 0, 1)->ordered);
    g_assert_cmpuint(block_at(article, 0, 1)->start, ==, 3);
    const BfBlock *callout = block_at(article, 0, 2);
    g_assert_cmpint(callout->kind, ==, BF_BLOCK_CALLOUT);
    g_assert_cmpint(callout->severity, ==, BF_LEVEL_WARNING);
    g_assert_cmpstr(span_at(callout->children->pdata[0], 0)->text, ==, "Mind.");
    const GPtrArray *row = block_at(article, 0, 3)->table->rows->pdata[1];
    g_assert_cmpint(((BfTableCell *)row->pdata[0])->align, ==, BF_ALIGN_CENTRE);
    g_assert_true(((BfTableCell *)row->pdata[1])->numeric);

    const BfDocument *document = article->document;
    g_assert_cmpstr(span_at(block_at(article, 1, 0), 0)->text, ==, "Before");
    g_assert_cmpstr(block_at(article, 1, 1)->anchor, ==, "build");
    g_assert_cmpstr(block_at(article, 1, 3)->anchor, ==, "one-2");
    g_assert_cmpstr(((BfPage *)document->pages->pdata[1])->anchor, ==, "build-2");
    g_assert_cmpstr(((BfPage *)document->pages->pdata[2])->anchor, ==, "index-2");
    g_assert_cmpuint(bf_document_find_page(document, "build"), ==, 1);
}

static void test_errors(void) {
    assert_fails("---\ntitle: x\n---\n\n{{< chart biuld >}}", 5, "did you mean \"build\"");
    assert_fails("a\nb {{< chrat build >}}", 2, "\"chart\"");
    assert_fails("{{< value build\nrun=\"A: old\" >}}\n\n[x](#nowhere)", 4, "no anchor");
    assert_fails("{{< value build run=\"A: nwe\" >}}", 1, "\"A: new\"");
    assert_fails("{{< change build grup=A >}}", 1, "did you mean \"group\"");
    assert_fails("{{< change build group=Z >}}", 1, "no group \"Z\"");
    assert_fails("{{< change build as=valeu >}}", 1, "did you mean \"value\"");
    assert_fails("{{< change build run=old >}}", 1, "is a baseline");
    assert_fails("{{< change program=Serv >}}", 1, "did you mean \"Serve\"");
    assert_fails("{{< change >}}", 1, "needs a result's key");
    assert_fails("{{< value * >}}", 1, "takes one result");
    assert_fails("{{< systems all >}}", 1, "does not expect");
    assert_fails("{{< changes limit=0 >}}", 1, "limit");
    assert_fails("{{< overall as=range >}}", 1, "fewer than five");
    assert_fails("{{< count rnus >}}", 1, "\"runs\"");
    assert_fails("\n\n{{< chart build", 3, "not of the form");
    assert_fails("## {{< systems >}}", 1, "paragraph of its own");
    assert_fails("x\n\n#\n", 3, "no text");
    assert_fails("<!-- open\n\n# Lost\n", 1, "never closed");
    assert_fails("---\n\nsummary: '{{< chart build >}}'\n---\n", 3, "paragraph of its own");
    assert_fails("---\nexclusions: [{test: serve}]\n---\n{{< change serve >}}", 4, "is excluded");
    assert_fails("---\naccepted:\n- {rule: nosy, reason: x}\n---\n", 3, "\"noisy\"");

    g_autoptr(BfTestArticle) article = build("é {{< margin >}} {{< nothing >}}");
    g_assert_cmpuint(bf_error_get_position(article->error).column, ==, 18);
}

static void test_links(void) {
    static const char *const refused[] = {"[x](javascript:alert(1))", "[x](JaVa&#83;cript:x)",
                                          "[x](java&#9;script:x)",    "[x](data:text/html,x)",
                                          "<file:///etc/hostname>",   "[x](//example.org/)",
                                          "[x](< javascript:x>)",     "[x]()"};
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_fails(refused[i], 1, "cannot link");
    assert_renders("[a](https://example.org/?a:b) [b](../b/index.html) <c@example.org>",
                   "a b c@example.org");
    assert_fails("# Setup\n\n[x](#stup)", 3, "did you mean \"setup\"");
}

static void write_bytes(const char *relative, const char *data, gsize size) {
    g_autofree char *path = bf_test_scratch_path(relative);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_assert_true(bf_file_write(path, bytes, NULL));
}

static void test_images(void) {
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\2\0\0\0\3";
    static const char jpeg[] = "\xff\xd8\xff\xe0\0\4xx\xff\xc0\0\x11\x08\0\5\0\7";
    write_bytes("my rig.png", png, sizeof png - 1);
    write_bytes("more/my rig.png", png, sizeof png - 1);
    write_bytes("photo.png", jpeg, sizeof jpeg - 1);
    write_bytes("notes.png", "text", 4);
    g_autoptr(BfTestArticle) article = build("![A *rig*](my%20rig.png \"Caption\")\n"
                                             "![](<more/my rig.png>) ![](photo.png) "
                                             "![](./more/../photo.png)");
    const BfBlock *first = block_at(article, 0, 0);
    g_assert_cmpstr(first->text, ==, "A rig");
    g_assert_cmpstr(span_at(first, 0)->text, ==, "Caption");
    g_assert_cmpstr(first->image->name, ==, "images/my-rig.png");
    g_assert_cmpuint(first->image->width, ==, 258);
    g_assert_cmpstr(block_at(article, 0, 1)->image->name, ==, "images/my-rig-2.png");
    g_assert_cmpstr(block_at(article, 0, 2)->image->name, ==, "images/photo.jpg");
    g_assert_cmpuint(block_at(article, 0, 2)->image->width, ==, 7);
    g_assert_cmpuint(article->document->images->len, ==, 3);

    g_autofree char *link = bf_test_scratch_path("link.png");
    g_autofree char *outside = bf_test_source_path("LICENSE");
    g_assert_cmpint(symlink(outside, link), ==, 0);
    assert_fails("![](link.png)", 1, "in the article's folder");
    assert_fails("![](../x.png)", 1, "in the article's folder");
    assert_fails("![](/x.png)", 1, "in the article's folder");
    assert_fails("![](https://example.org/x.png)", 1, "in the article's folder");
    assert_fails("\n![](phot.png)", 2, "did you mean \"photo.png\"");
    assert_fails("![](notes.png)", 1, "not a PNG");
    assert_fails("# ![](photo.png)", 1, "cannot stand in a heading");
}

static char *repeat(const char *piece, guint count, const char *ending) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append(text, piece);
    return g_string_free(g_string_append(text, ending), FALSE);
}

static void test_limits(void) {
    g_autofree char *deep = repeat("> ", 60, "x");
    assert_renders(deep, "x");
    g_autofree char *quotes = repeat("> ", 100000, "x");
    assert_fails(quotes, 1, "nested deeper");
    g_autofree char *closers = repeat("*", 200, "");
    g_autofree char *emphasis = g_strconcat(closers, "x", closers, NULL);
    assert_fails(emphasis, 1, "nested deeper");
    g_autofree char *brackets = repeat("![[]()", 100000, "");
    assert_fails(brackets, 1, "too much markup");
    g_autofree char *openers = repeat("{{< a \"", 100000, "");
    assert_fails(openers, 1, "not of the form");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/markdown/inline-shortcodes", test_inline_shortcodes);
    g_test_add_func("/markdown/words-follow-the-settings", test_words_follow_the_settings);
    g_test_add_func("/markdown/text-stays-text", test_text_stays_text);
    g_test_add_func("/markdown/blocks", test_blocks);
    g_test_add_func("/markdown/errors", test_errors);
    g_test_add_func("/markdown/links", test_links);
    g_test_add_func("/markdown/images", test_images);
    g_test_add_func("/markdown/limits", test_limits);
    return g_test_run();
}
