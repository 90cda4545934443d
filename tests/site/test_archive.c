/* Articles whose input is not given: removed, restored, or kept. */
#include "support/site.h"

#define BUILD "benchfolio", "build", "--format=html"

static void prepare(void) {
    bf_test_start_afresh();
    bf_test_put("benchfolio.yaml", "url: https://example.org/\n");
    bf_test_write_results("data/a.xml", "First", 8);
    bf_test_write_results("data/b.xml", "Second", 9);
    bf_test_write_results("new/c.xml", "Third", 7);
    bf_test_do(BUILD);
}

static void assert_same_site(const char *one, const char *other) {
    bf_test_do("diff", "-r", "-x", ".*", one, other);
}

static void test_typo_removes_nothing(void) {
    prepare();
    bf_test_do("cp", "-r", "out", "before");
    static const char *const slips[] = {"data/bb.xml", "dtaa", "dtaa/b.xml"};
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autoptr(BfTestRun) run = bf_test_expect(1, BUILD, "data/a.xml", slips[i]);
        bf_assert_contains(run->err, "cannot open the file");
        assert_same_site("before", "out");
    }
    bf_test_remove("data/b.xml");
    bf_test_do("ln", "-s", "/absent/disk", "data/archive");
    bf_test_run_free(bf_test_expect(1, BUILD));
    assert_same_site("before", "out");
}

static void test_removal_can_be_undone(void) {
    prepare();
    bf_test_do("cp", "-r", "out", "before");
    bf_test_remove("data/b.xml");
    g_autoptr(BfTestRun) run = bf_test_expect(0, BUILD, "--quiet");
    bf_assert_contains(run->err, "b: removed");
    bf_assert_contains(run->err, "--keep");
    bf_assert_contains(run->err, "--restore 'b'");
    g_assert_false(bf_test_exists("out/b"));
    bf_test_do(BUILD, "--keep");
    g_assert_false(bf_test_exists("out/b"));

    bf_assert_refused("out", "matches \"bb\"; did you mean \"b\"", BUILD, "--restore=bb");
    bf_test_put("out/b/index.html", "mine");
    bf_assert_refused("out", "is in the way", BUILD, "--restore=b");
    bf_test_remove("out/b");
    bf_test_do(BUILD, "--restore=*");
    assert_same_site("before", "out");
    bf_test_do("benchfolio", "publish", "--rsync", "www");
}

static void test_keep(void) {
    prepare();
    bf_test_do(BUILD, "data", "new", "-o", "whole");
    bf_test_remove("data");
    g_autoptr(BfTestRun) run = bf_test_expect(0, BUILD, "new", "--keep");
    bf_assert_contains(run->err, "1 built, 2 kept");
    assert_same_site("whole", "out");
    bf_assert_refused("out", "must include html", "benchfolio", "build", "new", "--keep",
                      "--format=pdf");

    bf_test_put("benchfolio.yaml", "url: https://example.org/\nkeep: true\n");
    bf_test_write_results("new/c.xml", "Corrected", 7);
    bf_test_write_results("other/c.xml", "Fourth", 6);
    bf_test_do(BUILD, "other");
    bf_test_do(BUILD, "new/c.xml");
    bf_assert_file_holds("out/c/index.html", "Corrected");
    bf_assert_file_holds("out/other-c/index.html", "Fourth");
    bf_assert_file_holds("out/feed.xml", "https://example.org/b/");
    bf_test_write_results("later/a.xml", "Later", 6);
    g_autoptr(BfTestRun) doubtful = bf_test_expect(0, BUILD, "later");
    bf_assert_contains(doubtful->err, "a new version of the site's article \"a\"");
}

static void test_kept_article_changed_by_hand(void) {
    prepare();
    bf_test_remove("out/a");
    bf_test_do("sed", "-i", "s/Second/Mended/", "out/b/index.html");
    g_autoptr(BfTestRun) run = bf_test_expect(0, BUILD, "new", "--keep");
    bf_assert_contains(run->err, "out/b/index.html: warning:");
    bf_test_do("benchfolio", "publish", "--rsync", "www");
    bf_assert_file_holds("www/b/index.html", "Mended");
    bf_assert_no_trace("www", "example.org/a/");
}

static void test_keep_in_a_clone(void) {
    prepare();
    bf_test_put("out/CNAME", "example.org\n");
    bf_test_do("git", "init", "--bare", "hub.git");
    bf_test_do("benchfolio", "publish", "--git", "hub.git");
    bf_test_write_results("data/a.xml", "Corrected", 8);
    bf_test_do(BUILD, "data", "new", "-o", "whole");
    bf_test_put("whole/CNAME", "example.org\n");
    bf_test_remove("data/b.xml");

    bf_test_do("git", "clone", "-b", "gh-pages", "hub.git", "one");
    bf_test_do("git", "clone", "-b", "gh-pages", "hub.git", "two");
    bf_test_do(BUILD, "new", "--keep", "-o", "one");
    bf_test_do("benchfolio", "publish", "one", "--git", "hub.git");
    /* A clone that has built before learns of the articles that a pull brings. */
    bf_test_do(BUILD, "data", "--keep", "-o", "two");
    bf_test_do("git", "-C", "two", "fetch");
    bf_test_do("git", "-C", "two", "reset", "--hard", "origin/gh-pages");
    bf_test_do(BUILD, "data", "--keep", "-o", "two");
    bf_test_do("benchfolio", "publish", "two", "--git", "hub.git");
    bf_test_do("git", "clone", "-b", "gh-pages", "hub.git", "online");
    assert_same_site("whole", "online");
}

/* The list that 4fca1ba published has no records, so they are recovered from the site itself. */
static void test_keep_in_an_older_clone(void) {
    prepare();
    bf_test_put("out/notes/index.html", "mine");
    bf_test_do("benchfolio", "publish", "--rsync", "www");
    bf_test_do("sed", "-i", "-e", "/^\"records\"/,$c}", "-e", "s/^],$/]/",
               "www/.benchfolio-published.json");
    bf_assert_no_trace("www/.benchfolio-published.json", "records");
    bf_test_write_results("data/a.xml", "Corrected", 8);
    bf_test_do(BUILD, "data", "new", "-o", "whole");
    bf_test_put("whole/notes/index.html", "mine");
    bf_test_do(BUILD, "data/a.xml", "new", "--keep", "-o", "www");
    assert_same_site("whole", "www");
    bf_test_do("benchfolio", "publish", "www", "--rsync", "further");
}

/* The killed build's input is not given again, and its article is whole all the same. */
static void test_keep_after_a_kill(void) {
    prepare();
    bf_test_do("cp", "-a", "out", "before");
    bf_test_write_results("data/a.xml", "Corrected", 5);
    bf_test_do(BUILD, "data", "new", "-o", "whole");
    bf_test_run_free(bf_test_expect(
        137, "sh", "-c",
        "strace -o /dev/null -e inject=?rename,?renameat,renameat2:signal=KILL:when=4 \"$0\" build "
        "--format=html -j1; exit",
        BF_TEST_PROGRAM));
    bf_test_run_free(bf_test_expect(1, "diff", "-r", "before/a", "out/a"));
    bf_test_run_free(bf_test_expect(1, "diff", "-r", "whole/a", "out/a"));
    bf_test_do(BUILD, "new", "--keep");
    assert_same_site("whole", "out");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
    g_test_add_func("/archive/typo", test_typo_removes_nothing);
    g_test_add_func("/archive/undo", test_removal_can_be_undone);
    g_test_add_func("/archive/keep", test_keep);
    g_test_add_func("/archive/changed-by-hand", test_kept_article_changed_by_hand);
    g_test_add_func("/archive/clone", test_keep_in_a_clone);
    g_test_add_func("/archive/older-clone", test_keep_in_an_older_clone);
    g_test_add_func("/archive/kill", test_keep_after_a_kill);
    return g_test_run();
}
