#include "mustache/mustache.h"
#include "support/pages.h"

#include <string.h>

#define BASE_URL "https://example.org/a&b/"

/* Only the second and third have a date, and only the first an author. */
static GPtrArray *make_entries(guint count) {
    GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)bf_index_entry_free);
    for (guint i = 1; i <= count; i++) {
        BfIndexEntry *entry = g_new(BfIndexEntry, 1);
        *entry = (BfIndexEntry){
            .name = g_strdup_printf("run %u", i),
            .title = g_strdup_printf("<Title> & %u", i),
            .summary = g_strdup("A \x1b finding."),
            .author = g_strdup(i == 1 ? "Storage team" : ""),
            .date = g_strdup(i == 2   ? "2021-01-02"
                             : i == 3 ? "2023-09-18"
                                      : ""),
            .date_text = g_strdup("some day"),
            .keywords = g_strdup_printf("Zürich \"%u\"", i),
            .thumbnail = g_strdup("<svg></svg>"),
        };
        g_ptr_array_add(entries, entry);
    }
    return entries;
}

static BfTestPages *build(guint entry_count, const char *base_url, guint page_count) {
    BfTestPages *pages = bf_test_pages_new(NULL);
    pages->info.base_url = base_url;
    g_autoptr(GPtrArray) entries = make_entries(entry_count);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < page_count; i++)
        g_ptr_array_add(paths, g_strdup_printf(i ? "run 1/%u-index.html" : "run 1/index.html", i));
    g_autoptr(GError) error = NULL;
    bf_html_add_index(pages->files, entries, paths, &pages->info, pages->templates, pages->fonts,
                      &error);
    g_assert_no_error(error);
    return pages;
}

static void test_paging(void) {
    g_autoptr(BfTestPages) full = build(20, NULL, 0);
    bf_assert_xpath(full, "index.html", "concat(count(//article), ' ', count(//nav))", "20 0");
    g_assert_null(bf_test_pages_read(full, "page-2.html"));
    g_assert_null(bf_test_pages_read(full, "feed.xml"));
    g_assert_null(bf_test_pages_read(full, "sitemap.xml"));

    g_autoptr(BfTestPages) pages = build(41, NULL, 0);
    bf_assert_xpath(pages, "index.html", "//title", "Lab & <Notes>");
    bf_assert_xpath(pages, "index.html", "//article[3]//time/@datetime", "2023-09-18");
    bf_assert_xpath(pages, "index.html", "count(//article/svg)", "20");
    bf_assert_xpath(pages, "index.html", "count(//form[@hidden])", "1");
    bf_assert_xpath(pages, "page-2.html", "//article//h2", "<Title> & 21");
    bf_assert_xpath(pages, "page-2.html", "//article//a/@href", "run%2021/index.html");
    bf_assert_xpath(pages, "page-2.html", "//a[@rel='prev']/@href", "index.html");
    bf_assert_xpath(pages, "page-2.html", "//a[@rel='next']/@href", "page-3.html");
    bf_assert_xpath(pages, "page-3.html", "count(//article)", "1");
}

static void test_empty(void) {
    g_autoptr(BfTestPages) pages = build(0, BASE_URL, 0);
    bf_assert_xpath(pages, "index.html", "starts-with(//p[@class='empty'], 'No articles')", "true");
    bf_assert_xpath(pages, "index.html", "count(//meta[@property='og:image'])", "0");
    bf_assert_xpath(pages, "feed.xml", "count(//n:updated)", "0");
    bf_assert_xpath(pages, "sitemap.xml", "count(//n:url)", "1");
}

static void test_search_data(void) {
    g_autoptr(BfTestPages) pages = build(41, NULL, 0);
    g_autofree char *script = bf_test_pages_read(pages, "assets/search-data.js");
    g_assert_true(g_str_is_ascii(script));
    g_autoptr(json_t) list = json_loads(strchr(script, '['), JSON_DISABLE_EOF_CHECK, NULL);
    g_assert_cmpuint(json_array_size(list), ==, 41);
    const json_t *last = json_array_get(list, 40);
    g_assert_cmpstr(json_string_value(json_object_get(last, "keywords")), ==, "Zürich \"41\"");
    g_assert_cmpstr(json_string_value(json_object_get(last, "href")), ==, "run%2041/index.html");
}

/* RFC 4287 wants one id, title and updated in the feed and in each entry, an author for each, and
 * an alternate link where there is no content. */
static void test_feed(void) {
    g_autoptr(BfTestPages) pages = build(25, BASE_URL, 0);
    const char *feed = "feed.xml";
    bf_assert_xpath(pages, feed, "namespace-uri(/*)", "http://www.w3.org/2005/Atom");
    bf_assert_xpath(pages, feed,
                    "count(//*[count(n:id) = 1][count(n:title) = 1][count(n:updated) = 1]"
                    "[count(n:link[@rel='alternate']) = 1])",
                    "26");
    bf_assert_xpath(pages, feed, "/n:feed/n:link[@rel='self']/@href", BASE_URL "feed.xml");
    bf_assert_xpath(pages, feed, "/n:feed/n:author/n:name", "Lab & <Notes>");
    bf_assert_xpath(pages, feed, "/n:feed/n:updated", "2023-09-18T00:00:00Z");
    bf_assert_xpath(pages, feed, "//n:entry[1]/n:id", BASE_URL "run%201/");
    bf_assert_xpath(pages, feed, "//n:entry[1]/n:updated", "2023-09-18T00:00:00Z");
    bf_assert_xpath(pages, feed, "//n:entry[1]/n:author/n:name", "Storage team");
    bf_assert_xpath(pages, feed, "//n:entry[2]/n:published", "2021-01-02T00:00:00Z");
    bf_assert_xpath(pages, feed, "concat(count(//n:published), count(//n:entry/n:author))", "21");
}

static void test_sitemap(void) {
    g_autoptr(BfTestPages) pages = build(25, BASE_URL, 2);
    bf_assert_xpath(pages, "sitemap.xml", "count(/n:urlset/n:url)", "4");
    bf_assert_xpath(pages, "sitemap.xml", "//n:url[1]/n:loc", BASE_URL);
    bf_assert_xpath(pages, "sitemap.xml", "//n:url[2]/n:loc", BASE_URL "page-2.html");
    bf_assert_xpath(pages, "sitemap.xml", "//n:url[3]/n:loc", BASE_URL "run%201/");
    bf_assert_xpath(pages, "sitemap.xml", "//n:url[4]/n:loc", BASE_URL "run%201/1-index.html");
    bf_assert_xpath(pages, "page-2.html", "//link[@rel='canonical']/@href", BASE_URL "page-2.html");
}

static void test_sitemap_in_parts(void) {
    g_autoptr(BfTestPages) pages = build(1, BASE_URL, 50000);
    bf_assert_xpath(pages, "sitemap.xml", "/n:sitemapindex/n:sitemap[2]/n:loc",
                    BASE_URL "sitemap-2.xml");
    bf_assert_xpath(pages, "sitemap-1.xml", "count(/n:urlset/n:url)", "50000");
    bf_assert_xpath(pages, "sitemap-2.xml", "//n:loc", BASE_URL "run%201/49999-index.html");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/html/index/paging", test_paging);
    g_test_add_func("/html/index/empty", test_empty);
    g_test_add_func("/html/index/search-data", test_search_data);
    g_test_add_func("/html/index/feed", test_feed);
    g_test_add_func("/html/index/sitemap", test_sitemap);
    g_test_add_func("/html/index/sitemap-in-parts", test_sitemap_in_parts);
    return g_test_run();
}
