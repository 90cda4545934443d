#include "support/pages.h"
#include "support/results.h"

#include <string.h>

static const char results[] =
    "<PhoronixTestSuite><Generated><Title>Two kernels</Title></Generated>"
    "<System><Identifier>old</Identifier><Hardware>Processor: Acme 100</Hardware>"
    "<Software>Kernel: 5.4</Software></System>"
    "<System><Identifier>&lt;script&gt;new</Identifier><Hardware>Processor: Acme 100</Hardware>"
    "<Software>Kernel: 6.1</Software></System>"
    "<Result><Title>Sort</Title><Scale>Seconds</Scale><Proportion>LIB</Proportion>"
    "<DisplayFormat>BAR_GRAPH</DisplayFormat><Data>"
    "<Entry><Identifier>old</Identifier><Value>12.50</Value></Entry>"
    "<Entry><Identifier>&lt;script&gt;new</Identifier><Value>10.25</Value></Entry>"
    "</Data></Result></PhoronixTestSuite>";

static const char three_pages[] = "---\n"
                                  "title: 'Old & \"new\" <b>'\n"
                                  "summary: It is faster.\n"
                                  "date: 2024-03-05\n"
                                  "---\n"
                                  "# Setup\n\nSee [the detail](#detail) and [here](#setup).\n\n"
                                  "{{< systems >}}\n\n"
                                  "# Results\n\n## Detail\n\n{{< chart sort >}}\n\n"
                                  "# Verdict\n\nBack to [the start](#setup).\n";

static void add(BfTestPages *pages, const char *name, const char *markdown) {
    bf_index_entry_free(bf_test_pages_add_article(pages, name, markdown, results));
}

static BfTestPages *build(const char *markdown) {
    BfTestPages *pages = bf_test_pages_new(NULL);
    add(pages, "a", markdown);
    return pages;
}

static void test_paging(void) {
    g_autoptr(BfTestPages) pages = build(three_pages);
    const char *middle = "a/results.html";
    bf_assert_xpath(pages, middle, "//title", "Results · Old & \"new\" <b>");
    bf_assert_xpath(pages, middle, "//h1", "Old & \"new\" <b>");
    bf_assert_xpath(pages, middle, "//time/@datetime", "2024-03-05");
    bf_assert_xpath(pages, middle, "count(//ul[@class='byline']/li[.='Page 2 of 3'])", "1");
    bf_assert_xpath(pages, middle, "//a[@rel='prev']/@href", "index.html");
    bf_assert_xpath(pages, middle, "//a[@rel='next']/@href", "verdict.html");
    bf_assert_xpath(pages, middle, "//a[@aria-current]", "2. Results");
    bf_assert_xpath(pages, middle, "//a[.='Single page']/@href", "all.html#results");
    bf_assert_xpath(pages, "a/index.html", "count(//a[@rel='prev'])", "0");
    bf_assert_xpath(pages, "a/verdict.html", "count(//a[@rel='next'])", "0");
    bf_assert_xpath(pages, "a/all.html", "count(//section)", "3");
    bf_assert_xpath(pages, "a/all.html", "count(//nav[@class='pager'])", "0");
    bf_assert_xpath(pages, "a/all.html", "//nav//li[3]/a/@href", "#verdict");
}

static void test_links_between_pages(void) {
    g_autoptr(BfTestPages) pages = build(three_pages);
    bf_assert_xpath(pages, "a/index.html", "//a[.='the detail']/@href", "results.html#detail");
    bf_assert_xpath(pages, "a/index.html", "//a[.='here']/@href", "#setup");
    bf_assert_xpath(pages, "a/verdict.html", "//a[.='the start']/@href", "index.html#setup");
    bf_assert_xpath(pages, "a/all.html", "//a[.='the detail']/@href", "#detail");
    bf_assert_xpath(pages, "a/all.html", "//a[.='the start']/@href", "#setup");
    bf_assert_xpath(pages, "a/all.html", "name(//*[@id='detail'])", "h3");
}

static void test_one_page(void) {
    g_autoptr(BfTestPages) pages = build("Only this.\n");
    bf_assert_xpath(pages, "a/index.html", "count(//nav | //details)", "0");
    bf_assert_xpath(pages, "a/index.html", "count(//a[@href='all.html'])", "0");
    bf_assert_xpath(pages, "a/all.html", "//section/p", "Only this.");
}

static void test_chart(void) {
    g_autoptr(BfTestPages) pages = build("{{< chart sort >}}\n\n{{< chart sort >}}\n");
    const char *page = "a/index.html";
    bf_assert_xpath(pages, page, "count(//figure[@id])", "2");
    bf_assert_xpath(pages, page, "count(//figure[@id='sort']/svg[@role='img'])", "2");
    bf_assert_xpath(pages, page, "//figure/svg[contains(@class, 'wide')]/@width", "760");
    bf_assert_xpath(pages, page, "//figure/svg[contains(@class, 'narrow')]/@width", "343");
    bf_assert_xpath(pages, page, "//a[.='CSV']/@href", "figures/sort.csv");
    bf_assert_xpath(pages, page, "//a[.='CSV']/@download", "a-sort.csv");
    bf_assert_xpath(pages, page, "contains(//figure/svg/@aria-label, 'Sort')", "true");
    bf_assert_xpath(pages, page, "//details//tr[td='10.25']/th/text()", "<script>new");
    bf_assert_xpath(pages, page, "//a[.='SVG']/@href", "figures/sort.svg");
    bf_assert_xpath(pages, page, "count(//script[not(@src)])", "0");
    bf_assert_xpath(pages, "a/figures/sort.svg", "count(//n:text[.='12.50'])", "1");
}

static void test_folded_chart(void) {
    g_autoptr(BfTestPages) pages = build("{{< rows sort >}}\n\n# Again\n\n{{< rows sort >}}\n");
    const char *file = "a/figures/folded/sort.svg";
    bf_assert_xpath(pages, "a/index.html", "//figure[@id='sort']/object/@data", file + 2);
    bf_assert_xpath(pages, "a/index.html", "//object/img/@src", "figures/sort.svg");
    bf_assert_xpath(pages, "a/all.html", "concat(count(//object), count(//svg))", "20");
    bf_assert_xpath(pages, file, "contains(/n:svg/@aria-label, '<script>new')", "true");
    bf_assert_xpath(pages, file, "count(/n:svg/n:svg[.//n:text='12.50'])", "2");
    g_autofree char *shape = bf_test_pages_query(
        pages, file,
        "translate(substring(//n:svg[contains(@class, 'narrow')]/@viewBox, 5), ' ', '/')");
    g_assert_true(g_str_has_prefix(shape, "343/"));
    bf_assert_xpath(pages, "a/index.html", "substring-after(//object/@style, '--narrow:')", shape);
}

static void test_shared_figure(void) {
    g_autoptr(BfTestPages) pages = bf_test_pages_new(NULL);
    bf_index_entry_free(bf_test_pages_add_article(
        pages, "a", "{{< panels one two >}}\n\n# More\n\nSee [two](#two).\n",
        "test,run,value,unit\none,old,10,s\none,new,20,s\ntwo,old,30,s\ntwo,new,45,s\n"));
    const char *page = "a/index.html";
    bf_assert_xpath(pages, page, "concat(count(//figure), count(//object))", "10");
    bf_assert_xpath(pages, page, "name(//*[@id='two']/following-sibling::*[1])", "figure");
    bf_assert_xpath(pages, "a/more.html", "//a[.='two']/@href", "index.html#two");
    bf_assert_xpath(pages, page, "//details[@class='panels']//a[.='two']/@href", "figures/two.svg");
    bf_assert_xpath(pages, "a/figures/two.svg", "count(//n:text[.='45'])", "1");
    bf_assert_xpath(pages, page, "concat(//tr[td='45']/th[1], ' ', //tr[td='45']/th[2])",
                    "two new");
}

static void test_own_template_keeps_a_folded_chart_inline(void) {
    bf_test_put("own/chart.html",
                "<figure>{{{wide_svg}}}{{{narrow_svg}}}{{{table.content}}}</figure>");
    g_autofree char *folder = bf_test_scratch_path("own");
    g_autoptr(BfTestPages) pages = bf_test_pages_new(folder);
    add(pages, "a", "{{< rows sort >}}\n");
    bf_assert_xpath(pages, "a/index.html", "count(//figure/*[contains(., '12.50')])", "3");
    g_assert_null(bf_test_pages_read(pages, "a/figures/folded/sort.svg"));
}

static void test_explore_has_the_house_style(void) {
    bf_test_put("house/phrases/own.yaml", "chart-likely-better: eher besser\n");
    g_autofree char *data = bf_test_write("r.xml", results);
    bf_test_do("benchfolio", "build", data, "-o", "styled", "--templates", "house", "--format",
               "html");
    g_autofree char *path = bf_test_scratch_path("styled/r/explore.html");
    g_autofree char *page = bf_test_slurp(path);
    bf_assert_contains(page, "\"likely better\":\"eher besser\"");
}

static void test_names_stay_whole(void) {
    g_autoptr(BfTestPages) pages =
        build("---\ntitle: A <E5-2687W> test\n---\n# On 6.6-rc1\n\n"
              "A well-known i9-13900K, at example.org/2024-03-05/a-1.\n");
    const char *page = "a/index.html";
    bf_assert_xpath(pages, page, "concat(//h1, '|', //h1/span[@class='whole'])",
                    "A <E5-2687W> test|<E5-2687W>");
    bf_assert_xpath(pages, page, "//h2/span[@class='whole']", "6.6-rc1");
    bf_assert_xpath(pages, page, "concat(count(//section/p/span), //section/p/span)",
                    "1i9-13900K,");
    bf_assert_xpath(pages, page, "//section/p",
                    "A well-known i9-13900K, at example.org/2024-03-05/a-1.");
}

static void test_blocks(void) {
    g_free(bf_test_write("my rig.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' "
                                       "height='30'><rect width='40' height='30'/></svg>"));
    g_autoptr(BfTestPages) pages =
        build("A [**bold** link](<https://example.org/a b?x=1&y=%20é>), *so* ~~not~~ `a<b`.\\\n"
              "Next.\n\n"
              "3. three\n4. four\n   - inner\n\n"
              "> quoted\n\n"
              "- loose\n\n- list\n\n"
              "---\n\n"
              "```\n</pre> & more\n```\n\n"
              "| Left | Right |\n|---|--:|\n| a | b |\n\n"
              "![The \"rig\"](<my rig.svg> \"On the bench\")\n");
    const char *page = "a/index.html";
    bf_assert_xpath(pages, page, "//section//a[strong='bold']", "bold link");
    bf_assert_xpath(pages, page, "//section//a/@href", "https://example.org/a%20b?x=1&y=%20%C3%A9");
    bf_assert_xpath(pages, page, "concat(//em, //del, //p/code, count(//p/br))", "sonota<b1");
    bf_assert_xpath(pages, page, "//section/ol/@start", "3");
    bf_assert_xpath(pages, page, "normalize-space(//section/ol/li[2]/ul/li)", "inner");
    bf_assert_xpath(pages, page, "concat(count(//section/ol//p), count(//section/ul/li/p))", "02");
    bf_assert_xpath(pages, page, "concat(//blockquote/p, count(//hr))", "quoted1");
    bf_assert_xpath(pages, page, "normalize-space(//pre)", "</pre> & more");
    bf_assert_xpath(pages, page, "//div[@role='region'][@tabindex='0']//th[@class='right']",
                    "Right");
    bf_assert_xpath(pages, page, "//figure/img/@alt", "The \"rig\"");
    bf_assert_xpath(pages, page, "//figure/figcaption", "On the bench");

    g_autofree char *source = bf_test_pages_query(pages, page, "//figure/img/@src");
    g_autofree char *name = g_uri_unescape_string(source, NULL);
    g_autofree char *path = g_strconcat("a/", name, NULL);
    bf_assert_xpath(pages, path, "//n:rect/@width", "40");
}

static void test_marked_cells(void) {
    g_autoptr(BfTestPages) pages = build(three_pages);
    bf_assert_xpath(pages, "a/index.html", "//tr[th='Kernel']/td[contains(@class, 'marked')]",
                    "6.1 (differs)");
    bf_assert_xpath(pages, "a/index.html", "//tr[th='Processor']/td/@colspan", "2");
    bf_assert_xpath(pages, "a/index.html", "//tr[th='Processor']/th/@scope", "row");
}

static void test_addresses(void) {
    g_autoptr(BfTestPages) pages = bf_test_pages_new(NULL);
    add(pages, "local", three_pages);
    bf_assert_xpath(pages, "local/index.html", "count(//@*[contains(., '://')])", "0");

    pages->info.base_url = "https://example.org/my lab/";
    add(pages, "c:é #1", three_pages);
    const char *first = "c:é #1/index.html";
    bf_assert_xpath(pages, first, "//a[.='PDF']/@href", "c%3A%C3%A9%20%231.pdf");
    bf_assert_xpath(pages, first, "//link[@rel='canonical']/@href",
                    "https://example.org/my%20lab/c%3A%C3%A9%20%231/");
    bf_assert_xpath(pages, "c:é #1/results.html", "//meta[@property='og:url']/@content",
                    "https://example.org/my%20lab/c%3A%C3%A9%20%231/results.html");
    bf_assert_xpath(pages, first, "//meta[@property='og:image']/@content",
                    "https://example.org/my%20lab/c%3A%C3%A9%20%231/card.png");
    bf_assert_xpath(pages, first, "//meta[@property='og:description']/@content", "It is faster.");
    bf_assert_xpath(pages, first, "//link[@rel='alternate']/@href", "../feed.xml");
}

static void test_options(void) {
    g_autoptr(BfTestPages) pages = bf_test_pages_new(NULL);
    pages->info.has_pdf = FALSE;
    pages->info.author = "The lab";
    add(pages, "draft", "---\ndraft: true\nauthor: Storage team\n---\nText.\n");
    add(pages, "final", "Text.\n");
    bf_assert_xpath(pages, "draft/index.html", "//meta[@name='robots']/@content", "noindex");
    bf_assert_xpath(pages, "draft/index.html", "//p[@class='draft']/strong", "Draft.");
    bf_assert_xpath(pages, "draft/index.html", "//ul[@class='byline']/li", "By Storage team");
    bf_assert_xpath(pages, "final/index.html", "//ul[@class='byline']/li", "By The lab");
    bf_assert_xpath(pages, "final/index.html",
                    "count(//meta[@name='robots'] | //p[@class='draft'] | //a[.='PDF'])", "0");
}

static void test_long_page_list(void) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (guint page = 1; page <= 300; page++)
        g_string_append_printf(markdown, "# Part %u\n\nText.\n\n", page);
    g_autoptr(BfTestPages) pages = build(markdown->str);
    const char *entries = "count(//nav[contains(@class, 'sidebar')]//li[not(@class='gap')])";
    const char *gaps = "count(//nav[contains(@class, 'sidebar')]//li[@class='gap'])";
    static const struct {
        const char *page, *entries, *gaps;
    } cases[] = {
        {"a/index.html", "300", "0"},   {"a/all.html", "300", "0"},
        {"a/part-10.html", "19", "1"},  {"a/part-11.html", "19", "2"},
        {"a/part-291.html", "19", "1"}, {"a/part-300.html", "10", "1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        bf_assert_xpath(pages, cases[i].page, entries, cases[i].entries);
        bf_assert_xpath(pages, cases[i].page, gaps, cases[i].gaps);
    }
    bf_assert_xpath(pages, "a/part-150.html", "//a[@aria-current]", "150. Part 150");
}

static void test_index_entry(void) {
    g_autoptr(BfTestPages) pages = bf_test_pages_new(NULL);
    BfIndexEntry *entry = bf_test_pages_add_article(pages, "a", three_pages, results);
    g_assert_cmpstr(entry->date_text, ==, "5 March 2024");
    g_assert_cmpstr(entry->keywords, ==, "Sort\nTwo kernels\nAcme 100\n5.4\nold\n6.1\n<script>new");
    g_assert_true(g_str_has_prefix(entry->thumbnail, "<svg"));
    bf_index_entry_free(entry);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/html/article/paging", test_paging);
    g_test_add_func("/html/article/links-between-pages", test_links_between_pages);
    g_test_add_func("/html/article/one-page", test_one_page);
    g_test_add_func("/html/article/chart", test_chart);
    g_test_add_func("/html/article/folded-chart", test_folded_chart);
    g_test_add_func("/html/article/own-template-inline",
                    test_own_template_keeps_a_folded_chart_inline);
    g_test_add_func("/html/article/explore-house-style", test_explore_has_the_house_style);
    g_test_add_func("/html/article/names-stay-whole", test_names_stay_whole);
    g_test_add_func("/html/article/shared-figure", test_shared_figure);
    g_test_add_func("/html/article/blocks", test_blocks);
    g_test_add_func("/html/article/marked-cells", test_marked_cells);
    g_test_add_func("/html/article/addresses", test_addresses);
    g_test_add_func("/html/article/options", test_options);
    g_test_add_func("/html/article/long-page-list", test_long_page_list);
    g_test_add_func("/html/article/index-entry", test_index_entry);
    return g_test_run();
}
