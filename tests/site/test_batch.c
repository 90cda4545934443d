/* Which files a build takes, what it names them, and what it publishes of them. */
#include "support/results.h"

static void assert_titled(const char *name, const char *title) {
    g_autofree char *path = g_strconcat("out/", name, "/index.html", NULL);
    g_autofree char *page = bf_test_get(path);
    bf_assert_contains(page, title);
}

static void test_search(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/kernel/composite.xml", "Whole", 8);
    bf_test_write_results("data/kernel/test-1.xml", "Part", 8);
    bf_test_write_results("data/kernel/test-logs/1/old.log", "Log", 8);
    bf_test_put("data/kernel/system-logs/old/dmesg", "[ 0.0] Linux version 6.1\n");
    bf_test_write_results("data/2023/deep/disguised.dat", "Disguised", 8);
    bf_test_put("data/README.md", "# Our results\n\nSee the folders.\n");
    bf_test_put("data/notes.txt", "Remember to buy thermal paste.\n");
    bf_test_do("ln", "-s", "..", "data/2023/circle");
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "build");
    bf_assert_contains(run->err, "2 built. Passed over 1 file");
    assert_titled("kernel", "Whole");
    assert_titled("disguised", "Disguised");
    g_assert_true(bf_test_exists("out/kernel/kernel.pdf") &&
                  bf_test_exists("out/kernel/data.csv") && bf_test_exists("out/kernel/all.html") &&
                  bf_test_exists("out/kernel/figures/alpha.svg"));

    /* A site inside the searched folder is no input. */
    bf_test_do("benchfolio", "build", "data", "-o", "data/site");
    g_autoptr(BfTestRun) again =
        bf_test_expect(0, "benchfolio", "build", "data", "-o", "data/site");
    bf_assert_contains(again->err, "Articles: 2 unchanged.");
}

static void test_equal_names(void) {
    bf_test_start_afresh();
    bf_test_put("data/a/run.log", "starting\n");
    bf_test_write_results("data/a/run.xml", "First", 8);
    bf_test_write_results("data/b/Run.xml", "Second", 8);
    bf_test_write_results("data/a/run.xsd", "Third", 8);
    bf_test_write_results("data/assets.xml", "Fourth", 8);
    bf_test_write_results("data/-a b#?%<i>.xml", "Fifth", 8);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "build", "--format", "html");
    assert_titled("run", "First");
    assert_titled("b-Run", "Second");
    assert_titled("run-xsd", "Third");
    assert_titled("assets-results", "Fourth");
    assert_titled("-a b#?%<i>", "Fifth");
    bf_assert_contains(run->err, "data/b/Run.xml: note: named \"b-Run\"");
}

static void test_bad_input(void) {
    bf_test_start_afresh();
    bf_test_put("data/broken.xml", "<?xml version=\"1.0\"?>\n<PhoronixTestSuite>\n<Result></Data>");
    g_autoptr(BfTestRun) alone = bf_test_expect(2, "benchfolio", "build");
    bf_assert_contains(alone->err, "data/broken.xml:3:");
    g_assert_false(bf_test_exists("out"));

    bf_test_write_results("data/good.xml", "Good", 8);
    g_autoptr(BfTestRun) batch = bf_test_expect(1, "benchfolio", "build");
    bf_assert_contains(batch->err, "1 built, 1 failed");
    assert_titled("good", "Good");
    g_assert_false(bf_test_exists("out/broken"));

    /* A slip in the input's name must not empty the site. */
    bf_test_run_free(bf_test_expect(2, "benchfolio", "build", "dtaa"));
    assert_titled("good", "Good");
}

static void test_last_good_article_stays(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "Kept", 8);
    bf_test_write_results("data/b.xml", "Other", 8);
    bf_test_put("data/story.md", "---\ndata: [b.xml]\n---\n# Story\n");
    bf_test_write_results("data/c.xml", "Third", 8);
    bf_test_do("benchfolio", "build");
    g_assert_false(bf_test_exists("out/b"));
    bf_test_do("cp", "-r", "out", "before");

    bf_test_put("data/a.xml", "");
    bf_test_put("data/story.md", "---\ndata: [b.xml]\ntitel: Oops\n---\n# Story\n");
    g_autoptr(BfTestRun) run = bf_test_expect(1, "benchfolio", "build");
    bf_assert_contains(run->err, "a: failed; its last good article stays");
    bf_assert_contains(run->err, "data/story.md:3:1: error");
    bf_test_do("diff", "-r", "before", "out");
}

static void test_foreign_files(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_write_results("data/b.xml", "B", 8);
    static const char *const foreign[] = {"out/CNAME", "out/.git/HEAD", "out/b/figures/mine.svg",
                                          "out/index.html"};
    for (gsize i = 0; i < G_N_ELEMENTS(foreign); i++)
        bf_test_put(foreign[i], "mine");
    g_autoptr(BfTestRun) blocked = bf_test_expect(2, "benchfolio", "build", "--force");
    bf_assert_contains(blocked->err, "out/index.html: error: this file is in the way");

    bf_test_remove("data/b.xml");
    bf_test_do("mv", "out/index.html", "out/mine.html");
    bf_test_do("benchfolio", "build");
    g_autoptr(BfTestRun) left = bf_test_expect(0, "find", "out/b", "-type", "f");
    g_assert_cmpstr(left->out, ==, "out/b/figures/mine.svg\n");
    g_autoptr(BfTestRun) contents =
        bf_test_expect(0, "cat", foreign[0], foreign[1], foreign[2], "out/mine.html");
    g_assert_cmpstr(contents->out, ==, "minemineminemine");
}

static void test_settings_and_drafts(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/public.xml", "Public", 8);
    bf_test_write_results("data/secret.xml", "Embargoed", 8);
    bf_test_put("data/secret.md", "---\ndraft: true\n---\n# Results\n");
    bf_test_put("benchfolio.yaml",
                "title: Acme Labs\nauthor: The Acme team\nurl: https://example.org/lab\n");
    bf_test_do("benchfolio", "build");
    assert_titled("secret", "Embargoed");
    assert_titled("public", "Acme Labs");
    assert_titled("public", "The Acme team");
    assert_titled("public", "https://example.org/lab/public/card.png");
    bf_test_do("grep", "-q", "example.org/lab/public/", "out/feed.xml");
    bf_test_run_free(bf_test_expect(1, "grep", "-riE", "secret|embargoed", "out/index.html",
                                    "out/feed.xml", "out/sitemap.xml", "out/assets"));
    /* Neither the results' user nor the folder of the build appears, even in the manifest. */
    bf_test_run_free(bf_test_expect(1, "grep", "-rE", "zaphod|benchfolio-test-", "out"));

    bf_test_put("benchfolio.yaml", "title: Acme Labs\nurll: https://example.org/\n");
    g_autoptr(BfTestRun) run = bf_test_expect(2, "benchfolio", "build");
    bf_assert_contains(
        run->err, "benchfolio.yaml:2:1: error: unknown setting \"urll\"; did you mean \"url\"");
}

static void test_merge(void) {
    bf_test_start_afresh();
    bf_test_put("old.txt", "goos: linux\nBenchmarkSort-8 100 2000 ns/op\nPASS\n");
    bf_test_put("new.txt", "goos: linux\nBenchmarkSort-8 100 1000 ns/op\nPASS\n");
    g_autoptr(BfTestRun) run =
        bf_test_expect(0, "benchfolio", "build", "--merge", "old.txt", "new.txt");
    bf_assert_contains(run->err, "old-vs-new: 2 runs, 1 result");
    bf_test_do("benchfolio", "build", "--merge", "old.txt", "new.txt", "--name", "../sorting");
    g_assert_true(bf_test_exists("out/_._sorting/index.html"));
}

/* cairo 1.16 itself leaks a little for each CJK font that it embeds in a PDF. */
#define NO_LEAK_CHECK "LSAN_OPTIONS=detect_leaks=0"

static void test_same_bytes_anywhere(void) {
    bf_test_start_afresh();
    g_autofree char *data = bf_test_source_path("data");
    bf_test_do("cp", "-r", data, "copy");
    bf_test_write_results("copy/scripts.xml", "Zürich 東京 مرحبا", 8);
    bf_test_do("env", NO_LEAK_CHECK, "LC_ALL=C", "TZ=UTC", BF_TEST_PROGRAM, "build", "copy", "-o",
               "one", "-j1", "--base-url", "https://example.org/");
    bf_test_do("mv", "copy", "moved");
    bf_test_do("env", NO_LEAK_CHECK, "LC_ALL=C.UTF-8", "LANGUAGE=ja", "LANG=de_DE.UTF-8",
               "TZ=XXX-14", BF_TEST_PROGRAM, "build", "moved", "-o", "many", "-j4", "--base-url",
               "https://example.org/");
    bf_test_do("diff", "-r", "one", "many");
}

#define PICTURE "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"/>"

static void test_sources_are_never_adopted(void) {
    bf_test_start_afresh();
    bf_test_write_results("reviews/a/a.xml", "A", 8);
    bf_test_put("reviews/a/images/rig.svg", PICTURE);
    bf_test_put("reviews/a/a.md", "# One\n\n![The rig](images/rig.svg)\n");
    g_autoptr(BfTestRun) run =
        bf_test_expect(2, "benchfolio", "build", "reviews/a", "-o", "reviews");
    bf_assert_contains(run->err, "reviews/a/images/rig.svg: error: this file is an input");
    bf_test_put("reviews/a/a.md", "# One\n");
    bf_test_do("benchfolio", "build", "reviews/a", "-o", "reviews");
    g_assert_true(bf_test_exists("reviews/a/images/rig.svg"));
}

static void test_articles_without_data(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_write_results("data/old one.xml", "Old", 8);
    bf_test_put("data/post.md", "---\nlayout: blog\n---\nWe measured a.xml today.\n");
    bf_test_put("data/review.md", "# Results\n\n{{< chart alpha >}}\n");
    bf_test_put("data/text/slip.md", "---\ndta: [\"../old one.xml\"]\n---\n");
    g_autoptr(BfTestRun) run = bf_test_expect(1, "benchfolio", "build", "--format", "html");
    bf_assert_contains(run->err, "1 built, 1 failed");
    bf_assert_contains(run->err, "data/text/slip.md:2:1: error:");
    bf_assert_contains(run->err, "data/review.md: note: no data");
    assert_titled("a", "A");
    g_assert_false(bf_test_exists("out/old one"));
}

static void test_undated_in_feed(void) {
    bf_test_start_afresh();
    bf_test_put("data/a.csv", "test,run,value,unit\nAlpha,old,10,s\nAlpha,new,20,s\n");
    bf_test_put("benchfolio.yaml", "url: https://example.org/\n");
    g_autoptr(BfTestRun) undated = bf_test_expect(0, "benchfolio", "build");
    bf_assert_contains(undated->err, "1 article without a date");
    bf_test_put("data/a.md", "---\ndate: 2024-01-02\n---\n# One\n");
    g_autoptr(BfTestRun) dated = bf_test_expect(0, "benchfolio", "build");
    g_assert_null(strstr(dated->err, "without a date"));
}

static void test_wrong_font_is_one_error(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_write_results("data/b.xml", "B", 8);
    bf_test_put("look/theme.yaml", "font: No Such Family\n");
    g_autoptr(BfTestRun) run = bf_test_expect(2, "benchfolio", "build", "--templates", "look");
    g_assert_true(g_str_has_prefix(run->err, "look/theme.yaml:1:1: error:"));
    g_assert_null(strstr(run->err + 1, "look/theme.yaml"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/batch/search", test_search);
    g_test_add_func("/batch/equal-names", test_equal_names);
    g_test_add_func("/batch/bad-input", test_bad_input);
    g_test_add_func("/batch/last-good", test_last_good_article_stays);
    g_test_add_func("/batch/foreign-files", test_foreign_files);
    g_test_add_func("/batch/settings-and-drafts", test_settings_and_drafts);
    g_test_add_func("/batch/merge", test_merge);
    g_test_add_func("/batch/same-bytes", test_same_bytes_anywhere);
    g_test_add_func("/batch/sources", test_sources_are_never_adopted);
    g_test_add_func("/batch/articles-without-data", test_articles_without_data);
    g_test_add_func("/batch/undated", test_undated_in_feed);
    g_test_add_func("/batch/wrong-font", test_wrong_font_is_one_error);
    return g_test_run();
}
