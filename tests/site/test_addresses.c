/* A link that once worked goes on working. */
#include "support/site.h"

#define BUILD "benchfolio", "build", "--format=html"
#define ALPHA "\n\n{{< chart alpha >}}\n\n"
#define BETA "\n\n{{< chart beta >}}\n\n"

static void test_namesakes(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a/run.xml", "First", 8);
    bf_test_write_results("data/b/run.xml", "Second", 9);
    bf_test_do(BUILD);
    bf_test_do("benchfolio", "draft", "data/b/run.xml", "-o", "data/b/run.md");
    bf_test_write_results("data/0/run.xml", "Third", 7);
    bf_test_write_results("data/a/run.xml", "First, corrected", 6);
    bf_test_do(BUILD);
    bf_assert_file_holds("out/run/index.html", "First, corrected");
    bf_assert_file_holds("out/b-run/index.html", "Second");
    bf_assert_file_holds("out/0-run/index.html", "Third");

    bf_test_remove("data/a");
    bf_test_do("mv", "data/b", "data/z");
    bf_test_do(BUILD, "data/z", "data/0/run.xml");
    g_assert_false(bf_test_exists("out/run"));
    bf_assert_file_holds("out/b-run/index.html", "Second");
    bf_assert_file_holds("out/0-run/index.html", "Third");

    bf_test_put("data/z/run.md", "---\naliases: b-run\n---\n# One\n");
    bf_test_do(BUILD);
    bf_assert_leads_to("out/b-run/index.html", "out/run/index.html");
    bf_assert_file_holds("out/run/index.html", "Second");
}

static void rewrite(const char *text) {
    bf_test_put("data/a.md", text);
    bf_test_do(BUILD, "--base-url=https://example.org/");
}

static void test_pages(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    rewrite("# Start\n\n# Tests" ALPHA BETA "# End\n");
    rewrite("# Start\n\n# Results" ALPHA BETA "# End\n");
    bf_assert_leads_to("out/a/tests.html", "out/a/results.html");
    bf_assert_file_holds("out/a/tests.html",
                         "http-equiv=\"refresh\" content=\"0; url=results.html\"");
    bf_assert_file_holds("out/a/tests.html",
                         "canonical\" href=\"https://example.org/a/results.html\"");
    bf_assert_no_trace("out/sitemap.xml", "tests.html");

    rewrite("# Start\n\n# Results" ALPHA "# Disks" BETA "# End\n");
    bf_assert_leads_to("out/a/results.html#alpha", "out/a/results.html");
    bf_assert_leads_to("out/a/results.html#beta", "out/a/disks.html");
    bf_assert_leads_to("out/a/tests.html#beta", "out/a/disks.html");

    /* A build without HTML forgets nothing. */
    bf_test_do("benchfolio", "build", "--format=pdf");
    rewrite("# Start" ALPHA "# End\n\n## Disks" BETA);
    bf_assert_leads_to("out/a/disks.html", "out/a/end.html");
    bf_assert_leads_to("out/a/tests.html#alpha", "out/a/index.html");
    bf_assert_leads_to("out/a/results.html#beta", "out/a/end.html");
    rewrite("# Start\n\n# Tests" ALPHA BETA);
    bf_assert_leads_to("out/a/tests.html#beta", "out/a/tests.html");
    bf_assert_leads_to("out/a/index.html#alpha", "out/a/tests.html");
}

static void test_front_pages(void) {
    bf_test_start_afresh();
    for (int i = 0; i <= 20; i++) {
        g_autofree char *path = g_strdup_printf("data/%d.xml", i);
        bf_test_write_results(path, "A", 8);
    }
    bf_test_do(BUILD);
    bf_assert_leads_to("out/page-2.html", "out/page-2.html");
    bf_test_remove("data/0.xml");
    bf_test_do(BUILD);
    bf_assert_leads_to("out/page-2.html", "out/index.html");
}

static void test_aliases(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/old one.xml", "A", 8);
    bf_test_put("data/old one.md", "# Start\n\n# Tests" ALPHA BETA);
    bf_test_do("benchfolio", "build");
    bf_test_remove("data");
    bf_test_write_results("data/new #1.xml", "A", 9);
    bf_test_put("data/new #1.md",
                "---\naliases: [/old one/, never]\n---\n# Start" BETA "# Tests" ALPHA);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "build");
    bf_assert_contains(run->err, "has moved here from old one");
    bf_assert_leads_to("out/old one/tests.html#beta", "out/new #1/index.html");
    bf_assert_leads_to("out/old one/all.html#alpha", "out/new #1/all.html");
    bf_assert_leads_to("out/never/tests.html", "out/new #1/tests.html");
    bf_test_do("cmp", "out/old one/old one.pdf", "out/new #1/new #1.pdf");
    bf_test_do("cmp", "out/old one/figures/alpha.svg", "out/new #1/figures/alpha.svg");
    bf_assert_no_trace("out/index.html", "old%20one");

    /* The redirects outlast the line that made them, and a newcomer does not get their address. */
    bf_test_remove("data/new #1.md");
    bf_test_put("data/third.md", "---\ndata: 'new #1.xml'\n---\n# Start" ALPHA BETA);
    bf_test_write_results("data/never.xml", "Newcomer", 7);
    bf_test_do(BUILD);
    bf_assert_leads_to("out/old one/tests.html#beta", "out/third/index.html");
    bf_assert_leads_to("out/never/index.html", "out/third/index.html");
    g_autoptr(BfTestRun) again = bf_test_expect(0, BUILD);
    bf_assert_contains(again->err, "Articles: 2 unchanged.");

    bf_test_put("data/third.md", "---\ndata: 'new #1.xml'\naliases: data-never\n---\n# Start\n");
    g_autoptr(BfTestRun) taken = bf_test_expect(1, BUILD);
    bf_assert_contains(taken->err,
                       "third.md:3:1: error: the alias \"data-never\" belongs to another");
    bf_test_put("data/third.md", "---\ndata: 'new #1.xml'\naliases: ../up\n---\n# Start\n");
    g_autoptr(BfTestRun) unsafe = bf_test_expect(1, BUILD);
    bf_assert_contains(unsafe->err, "is no name of an article's folder");
    bf_test_do(BUILD, "data/never.xml");
    g_assert_false(bf_test_exists("out/old one") || bf_test_exists("out/never"));
}

static void test_text_succeeds_automatic_article(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_write_results("data/b.xml", "B", 9);
    bf_test_do(BUILD);
    bf_test_put("data/story.md", "---\ndata: a.xml\n---\n{{< chart nothing >}}\n");
    bf_test_run_free(bf_test_expect(1, BUILD));
    bf_assert_leads_to("out/a/index.html", "out/a/index.html");
    bf_test_put("data/story.md", "---\ndata: a.xml\n---\n# Start" ALPHA);
    bf_test_do(BUILD);
    bf_assert_leads_to("out/a/all.html#alpha", "out/story/all.html");
    bf_test_do("mv", "data/story.md", "data/review.md");
    bf_test_do(BUILD);
    bf_assert_leads_to("out/story/index.html", "out/review/index.html");
    bf_test_do("mv", "data/review.md", "data/story.md");
    bf_test_write_results("data/a.xml", "A", 7);
    bf_test_do(BUILD);
    bf_assert_leads_to("out/review/index.html", "out/story/index.html");
    bf_assert_leads_to("out/a/index.html", "out/story/index.html");
    bf_test_remove("data/story.md");
    bf_test_do(BUILD);
    bf_assert_leads_to("out/a/index.html", "out/a/index.html");
}

static char *find_link(const char *path, const char *asset) {
    g_autofree char *text = bf_test_get(path);
    g_autofree char *pattern = g_strconcat(asset, "\\?v=([0-9a-f]+)[\"')]", NULL);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, 0, 0);
    if (!parts[1])
        g_error("%s has no stamped link to %s", path, asset);
    return g_strdup(parts[1]);
}

static void test_asset_hashes(void) {
    static const struct {
        const char *file, *asset;
        gboolean follows_articles, follows_style;
    } links[] = {{"out/index.html", "assets/search.js", TRUE, FALSE},
                 {"out/assets/search.js", "search-data.js", TRUE, FALSE},
                 {"out/index.html", "assets/style.css", FALSE, TRUE},
                 {"out/a/index.html", "assets/style.css", FALSE, TRUE},
                 {"out/assets/style.css", "tf", FALSE, FALSE}};
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "icon.svg", 8);
    bf_test_put("benchfolio.yaml", "templates: look\n");
    bf_test_put("look/custom.css", "");
    g_autoptr(GPtrArray) stamps = g_ptr_array_new_with_free_func(g_free);
    const guint count = G_N_ELEMENTS(links);
    for (guint step = 0; step < 3; step++) {
        if (step == 1)
            bf_test_write_results("data/b.xml", "B", 8);
        if (step == 2)
            bf_test_put("look/custom.css", "h1 { color: red }\n");
        bf_test_do(BUILD);
        for (guint i = 0; i < count; i++)
            g_ptr_array_add(stamps, find_link(links[i].file, links[i].asset));
    }
    char **seen = (char **)stamps->pdata;
    for (guint i = 0; i < count; i++) {
        g_assert_cmpint(!g_str_equal(seen[i], seen[count + i]), ==, links[i].follows_articles);
        g_assert_cmpint(!g_str_equal(seen[count + i], seen[2 * count + i]), ==,
                        links[i].follows_style);
    }
    g_assert_cmpstr(seen[2], ==, seen[3]);
    bf_assert_no_trace("out/assets/search-data.js", "?v=");
}

static void test_folded_charts_have_asset_hashes(void) {
    bf_test_start_afresh();
    bf_test_put("data/b.csv", "test,run,value,unit\nAlpha,old,10,s\nAlpha,new,20,s\n");
    bf_test_put("data/b.md", "{{< rows alpha >}}\n");
    bf_test_do(BUILD);
    g_autofree char *of_page = find_link("out/b/index.html", "assets/style.css");
    g_autofree char *of_chart = find_link("out/b/figures/folded/alpha.svg", "assets/style.css");
    g_assert_cmpstr(of_chart, ==, of_page);
}

static void test_feed_dates(void) {
    bf_test_start_afresh();
    bf_test_put("data/b.csv", "test,run,value,unit\nAlpha,old,10,s\nAlpha,new,20,s\n");
    bf_test_do(BUILD, "--base-url=https://example.org/");
    bf_assert_no_trace("out/feed.xml", "1970");
    bf_assert_file_holds("out/feed.xml", "<id>https://example.org/b/</id>");
    bf_test_write_results("data/a.xml", "A", 8);
    rewrite("---\ndate: 2024-01-02\nupdated: 2024-02-03\n---\n# One\n");
    bf_assert_file_holds("out/feed.xml", "<published>2024-01-02T00:00:00Z</published>\n"
                                         "<updated>2024-02-03T00:00:00Z</updated>");
    bf_assert_file_holds("out/feed.xml", "feed.xml\"/>\n<updated>2024-02-03T00:00:00Z</updated>");
    bf_test_put("data/a.md", "---\ndate: 2024-01-02\nupdated: 2023-02-03\n---\n# One\n");
    g_autoptr(BfTestRun) run = bf_test_expect(1, BUILD);
    bf_assert_contains(run->err, "a.md:3:1: error: the article cannot be updated before its date");
}

/* Every page that 4fca1ba wrote, and every chart on it, is found after an upgrade in place. */
static void test_upgrade(void) {
    bf_test_start_afresh();
    bf_test_do("sh", "-c", "cp -r \"$0\"/inputs/* . && cp -r \"$0\"/released/site out",
               BF_SOURCE_DIR "/tests/promises");
    g_autoptr(BfTestRun) links = bf_test_expect(
        0, "sh", "-c",
        "find out -name '*.html'; grep -roE ' id=\"(sort|parse|hash|wall-clock-time)\"' out "
        "--include='*.html' | sed 's/: id=\"/#/; s/\"//'");
    g_auto(GStrv) old = g_strsplit(g_strchomp(links->out), "\n", -1);
    g_assert_cmpuint(g_strv_length(old), >=, 12);
    bf_test_put("sheet.md", "# Start\n\n# Sorting\n\n{{< chart sort >}}\n\n# Others\n\n{{< chart "
                            "parse >}}\n\n{{< chart hash >}}\n");
    bf_test_write_results("more/commands.xml", "Newcomer", 8);
    bf_test_do(BUILD, "more", "commands.json", "sheet.csv");
    for (char **link = old; *link; link++)
        g_free(bf_test_follow(*link));
    bf_assert_leads_to("out/sheet/index.html#hash", "out/sheet/others.html");
    bf_assert_file_holds("out/more-commands/index.html", "Newcomer");
    bf_test_do("benchfolio", "publish", "--rsync", "www");
}

/* Its records have only a base name, and must still tell a/run.xml from b/run.xml. */
static void test_upgrade_of_namesakes(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a/run.xml", "First", 8);
    bf_test_write_results("data/b/run.xml", "Second", 9);
    bf_test_do(BUILD);
    bf_test_do("sh", "-c", "sed -i 's/,\"origin\":.*/}/' out/.benchfolio/records/*.json");
    bf_test_put("data/b/run.md", "# Start\n");
    bf_test_do(BUILD);
    bf_assert_file_holds("out/run/index.html", "First");
    bf_assert_file_holds("out/b-run/index.html", "Second");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/addresses/namesakes", test_namesakes);
    g_test_add_func("/addresses/pages", test_pages);
    g_test_add_func("/addresses/front-pages", test_front_pages);
    g_test_add_func("/addresses/aliases", test_aliases);
    g_test_add_func("/addresses/succession", test_text_succeeds_automatic_article);
    g_test_add_func("/addresses/asset-hashes", test_asset_hashes);
    g_test_add_func("/addresses/folded-asset-hashes", test_folded_charts_have_asset_hashes);
    g_test_add_func("/addresses/feed-dates", test_feed_dates);
    g_test_add_func("/addresses/upgrade", test_upgrade);
    g_test_add_func("/addresses/upgrade-of-namesakes", test_upgrade_of_namesakes);
    return g_test_run();
}
