/* Publishing to a bare repository and to a folder, with the real git and rsync. */
#include "support/results.h"

/* A shell, a glob or an option parser would each trip over these. */
#define ODD "#a [b]*$(touch pwned)"
#define ODD_DATA ("data/" ODD ".xml")
#define REMOTE "-a remote;.git"
#define REMOTE_PATH ("./" REMOTE)

static void prepare_site(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/kept.xml", "Kept", 8);
    bf_test_write_results(ODD_DATA, "Odd", 8);
    bf_test_do("benchfolio", "build");
    bf_test_put("out/CNAME", "example.org\n");
}

static void assert_mirrors_site(const char *folder) {
    bf_test_do("diff", "-r", "-x", ".*", "-x", "foreign*", "out", folder);
    g_assert_false(bf_test_exists("pwned"));
}

static void assert_commits(const char *count) {
    bf_test_do("rm", "-rf", "checkout");
    bf_test_do("git", "clone", "--branch", "gh-pages", REMOTE_PATH, "checkout");
    g_autoptr(BfTestRun) log =
        bf_test_expect(0, "git", "-C", "checkout", "rev-list", "--count", "HEAD");
    g_assert_cmpstr(g_strchomp(log->out), ==, count);
    assert_mirrors_site("checkout");
}

static void test_git(void) {
    prepare_site();
    bf_test_do("git", "init", "--bare", REMOTE_PATH);
    bf_test_do("git", "-C", REMOTE_PATH, "config", "receive.denyNonFastForwards", "true");
    g_autoptr(BfTestRun) dry =
        bf_test_expect(0, "benchfolio", "publish", "--git", REMOTE, "--dry-run");
    bf_assert_contains(dry->out, "add kept/kept.pdf\n");
    bf_test_run_free(bf_test_expect(1, "git", "-C", REMOTE_PATH, "show-ref"));

    bf_test_do("benchfolio", "publish", "--git", REMOTE);
    assert_commits("1");
    g_assert_true(bf_test_exists("checkout/.nojekyll"));
    g_assert_false(bf_test_exists("checkout/.benchfolio"));
    g_autoptr(BfTestRun) idle = bf_test_expect(0, "benchfolio", "publish", "out", "--git", REMOTE);
    bf_assert_contains(idle->err, "Nothing to publish");
    assert_commits("1");

    bf_test_put("checkout/foreign.txt", "theirs");
    bf_test_do("git", "-C", "checkout", "add", ".");
    bf_test_do("git", "-C", "checkout", "-c", "user.name=Test", "-c", "user.email=test@example.org",
               "commit", "-m", "Add a file");
    bf_test_do("git", "-C", "checkout", "push");
    bf_test_write_results("data/kept.xml", "Kept", 9);
    bf_test_do("benchfolio", "build");
    bf_test_do("benchfolio", "publish", "--git", REMOTE);
    assert_commits("3");

    bf_test_remove(ODD_DATA);
    bf_test_do("benchfolio", "build");
    bf_test_do("benchfolio", "publish", "--git", REMOTE);
    assert_commits("4");
    g_assert_true(bf_test_exists("checkout/foreign.txt"));
}

static void test_git_remote_by_name(void) {
    prepare_site();
    bf_test_do("git", "init", "--bare", "hub.git");
    bf_test_do("git", "init");
    bf_test_do("git", "remote", "add", "origin", "hub.git");
    bf_test_do("git", "config", "user.name", "Site Builder");
    bf_test_do("benchfolio", "publish", "--git", "origin", "--branch", "web/live");
    g_autoptr(BfTestRun) log =
        bf_test_expect(0, "git", "-C", "hub.git", "log", "--format=%an", "web/live");
    g_assert_cmpstr(log->out, ==, "Site Builder\n");
    g_autoptr(BfTestRun) index = bf_test_expect(0, "git", "ls-files");
    g_assert_cmpstr(index->out, ==, "");

    g_autoptr(BfTestRun) branch =
        bf_test_expect(2, "benchfolio", "publish", "--git", "origin", "--branch", "a:b");
    bf_assert_contains(branch->err, "no valid branch name");
    g_autoptr(BfTestRun) absent =
        bf_test_expect(2, "benchfolio", "publish", "--git", "./absent.git");
    bf_assert_contains(absent->err, "git failed");
}

static void test_rsync(void) {
    prepare_site();
    g_autoptr(BfTestRun) first =
        bf_test_expect(0, "benchfolio", "publish", "--rsync", "web root", "--dry-run");
    bf_assert_contains(first->out, "add kept/kept.pdf\n");
    g_assert_false(bf_test_exists("web root"));
    bf_test_do("benchfolio", "publish", "--rsync", "web root");
    assert_mirrors_site("web root");
    g_autoptr(BfTestRun) idle = bf_test_expect(0, "benchfolio", "publish", "--rsync", "web root");
    bf_assert_contains(idle->err, "Nothing to publish");

    bf_test_write_results("data/kept.xml", "Kept", 9);
    bf_test_do("benchfolio", "build");
    g_autoptr(BfTestRun) change =
        bf_test_expect(0, "benchfolio", "publish", "--rsync", "web root", "--dry-run");
    bf_assert_contains(change->out, "update kept/data.csv\n");
    bf_test_do("benchfolio", "publish", "--rsync", "web root");
    assert_mirrors_site("web root");

    bf_test_put("web root/foreign/a.html", "theirs");
    bf_test_put("web root/" ODD "/foreign.txt", "theirs");
    bf_test_remove(ODD_DATA);
    bf_test_do("benchfolio", "build");
    g_autoptr(BfTestRun) removal =
        bf_test_expect(0, "benchfolio", "publish", "--rsync", "web root", "--dry-run");
    bf_assert_contains(removal->out, "remove " ODD "/data.csv\n");
    g_assert_true(bf_test_exists("web root/" ODD "/data.csv"));
    bf_test_do("benchfolio", "publish", "--rsync", "web root");
    g_assert_true(bf_test_exists("web root/foreign/a.html"));
    bf_test_remove("web root/" ODD "/foreign.txt");
    bf_test_do("rmdir", ("web root/" ODD));
    assert_mirrors_site("web root");
}

static void test_refuses_unfinished(void) {
    prepare_site();
    g_autoptr(BfTestRun) other =
        bf_test_expect(2, "benchfolio", "publish", "data", "--rsync", "web");
    bf_assert_contains(other->err, "not a finished build");
    g_autoptr(BfTestRun) inside = bf_test_expect(2, "benchfolio", "publish", "--rsync", "out/web");
    bf_assert_contains(inside->err, "lies in the site");
    bf_test_remove("out/kept/kept.pdf");
    g_autoptr(BfTestRun) damaged = bf_test_expect(2, "benchfolio", "publish", "--rsync", "web");
    bf_assert_contains(damaged->err, "kept/kept.pdf is missing");
    g_assert_false(bf_test_exists("web"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
    g_unsetenv("GIT_AUTHOR_NAME");
    g_test_add_func("/publish/git", test_git);
    g_test_add_func("/publish/git-remote-by-name", test_git_remote_by_name);
    g_test_add_func("/publish/rsync", test_rsync);
    g_test_add_func("/publish/unfinished", test_refuses_unfinished);
    return g_test_run();
}
