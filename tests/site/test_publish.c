/* Publishing to a bare repository and to a folder, with the real git and rsync. */
#include "support/site.h"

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

static void test_rsync_clashes(void) {
    prepare_site();
    bf_test_put("web/kept", "theirs");
    bf_test_put("web/index.html", "theirs");
    bf_test_put("web/CNAME", "example.org\n");
    bf_test_put("web/static/foreign.css", "theirs");
    bf_test_do("ln", "-s", "static", "web/assets");
    const char *named = "would replace \"index.html\" and \"kept\", which";
    bf_assert_refused("web", named, "benchfolio", "publish", "--rsync", "web");
    bf_assert_refused("web", named, "benchfolio", "publish", "--rsync", "web", "--dry-run");
    g_autoptr(BfTestRun) dry =
        bf_test_expect(0, "benchfolio", "publish", "--rsync", "web", "--dry-run", "--force");
    bf_assert_contains(dry->out, "remove kept\n");
    bf_assert_contains(dry->out, "update index.html\n");
    bf_assert_file_holds("web/kept", "theirs");

    bf_test_put("out/assets/extra.css", "mine");
    g_autoptr(BfTestRun) forced =
        bf_test_expect(0, "benchfolio", "publish", "--rsync", "web", "--force");
    bf_assert_contains(forced->err, "kept: never published");
    bf_assert_file_holds("web/static/extra.css", "mine");
    bf_test_remove("out/assets/extra.css");
    bf_test_do("benchfolio", "publish", "--rsync", "web");
    bf_test_do("test", "-L", "web/assets", "-a", "-f", "web/static/foreign.css");
    bf_test_do("diff", "-r", "-x", ".*", "-x", "foreign*", "-x", "static", "out", "web");

    bf_test_put("out/notes", "mine");
    bf_test_put("out/robots.txt", "mine");
    bf_test_put("web/notes/foreign.txt", "theirs");
    bf_test_do("ln", "-s", "CNAME", "web/robots.txt");
    bf_assert_refused("web", "\"notes\" and \"robots.txt\"", "benchfolio", "publish", "--rsync",
                      "web");
    bf_test_do("benchfolio", "publish", "--rsync", "web", "--force");
    bf_assert_file_holds("web/notes", "mine");
    bf_assert_file_holds("web/CNAME", "example.org");
}

/* Newer versions of rsync refuse to write through such a link. */
static void test_rsync_link_that_leaves(void) {
    prepare_site();
    bf_test_put("shared/foreign.css", "theirs");
    bf_test_do("mkdir", "web");
    bf_test_do("ln", "-s", "../shared", "web/assets");
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "publish", "--rsync", "web", "--force", NULL);
    bf_test_do("test", "-L", "web/assets", "-a", "-f", "shared/foreign.css");
    if (run->status == 0) {
        assert_mirrors_site("web");
        return;
    }
    bf_assert_contains(run->err, "is a link");
    g_autoptr(BfTestRun) left = bf_test_expect(0, "ls", "-A", "web");
    g_assert_cmpstr(left->out, ==, "assets\n");
}

static void assert_readable(void) {
    g_autoptr(BfTestRun) closed = bf_test_expect(0, "find", "web", "!", "-perm", "-444", "-o",
                                                 "-type", "d", "!", "-perm", "-111");
    g_assert_cmpstr(closed->out, ==, "");
}

static void test_rsync_modes(void) {
    prepare_site();
    bf_test_remove("out");
    const char *script = "umask 077 && \"$0\" build && \"$0\" publish --rsync web";
    bf_test_do("sh", "-c", script, BF_TEST_PROGRAM);
    assert_readable();
    bf_test_do("chmod", "-R", "go=", "web/kept");
    bf_test_do("chmod", "2775", "web", "web/assets");
    bf_test_write_results("data/more.xml", "More", 8);
    bf_test_do("sh", "-c", script, BF_TEST_PROGRAM);
    assert_readable();
    g_autoptr(BfTestRun) modes = bf_test_expect(0, "stat", "-c%a", "web", "web/assets");
    g_assert_cmpstr(modes->out, ==, "2775\n2775\n");
}

static void test_git_clashes(void) {
    prepare_site();
    bf_test_put("theirs/index.html", "theirs");
    bf_test_put("theirs/kept", "theirs");
    bf_test_do("git", "init", "--bare", REMOTE_PATH);
    bf_test_do("sh", "-c",
               "cd theirs && git init && git add . && git -c user.name=Test -c "
               "user.email=test@example.org commit -m Start && git push \"../$0\" "
               "HEAD:refs/heads/gh-pages",
               REMOTE);
    bf_assert_refused(REMOTE_PATH, "\"index.html\" and \"kept\"", "benchfolio", "publish", "--git",
                      REMOTE);
    bf_test_do("benchfolio", "publish", "--git", REMOTE, "--force");
    assert_commits("2");
}

static void test_git_hashes(void) {
    static const char *const pairs[][2] = {{"--object-format=sha256", "GIT_DEFAULT_HASH=sha1"},
                                           {"--object-format=sha1", "GIT_DEFAULT_HASH=sha256"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        prepare_site();
        bf_test_do("git", "init", "--bare", pairs[i][0], REMOTE_PATH);
        bf_test_do("env", pairs[i][1], BF_TEST_PROGRAM, "publish", "--git", REMOTE);
        bf_test_put("out/CNAME", "example.com\n");
        bf_test_do("env", pairs[i][1], BF_TEST_PROGRAM, "publish", "--git", REMOTE);
        assert_commits("2");
    }
}

static void test_git_push_urls(void) {
    prepare_site();
    bf_test_do("sh", "-c",
               "git init && git remote add origin absent.git && for hub in one two; do "
               "git init --bare $hub.git && git remote set-url --add --push origin $hub.git; done");
    bf_test_do("benchfolio", "publish", "--git", "origin");
    bf_test_do("cmp", "one.git/refs/heads/gh-pages", "two.git/refs/heads/gh-pages");

    bf_test_put("one.git/hooks/pre-receive", "#!/bin/sh\necho closed today; exit 1\n");
    bf_test_do("chmod", "+x", "one.git/hooks/pre-receive");
    bf_test_put("out/CNAME", "example.com\n");
    g_autoptr(BfTestRun) run = bf_test_expect(2, "benchfolio", "publish", "--git", "origin");
    bf_assert_contains(run->err, "closed today");
    g_autoptr(BfTestRun) name = bf_test_expect(0, "git", "-C", "two.git", "show", "gh-pages:CNAME");
    g_assert_cmpstr(name->out, ==, "example.com\n");
}

static void test_private_and_drafts(void) {
    prepare_site();
    bf_test_put("benchfolio.yaml", "url: https://example.org/\n");
    bf_test_write_results("data/embargoed.xml", "Embargoed", 8);
    bf_test_put("data/embargoed.md",
                "---\nprivate: true\naliases: embargoed-1\n---\n# A\n# Codename\n");
    bf_test_put("data/kept.md", "---\ndraft: true\n---\n# One\n");
    bf_test_do("benchfolio", "build");
    bf_assert_file_holds("out/embargoed/index.html", "Embargoed");
    bf_test_put("out/embargoed/mine.txt", "mine");
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "publish", "--rsync", "web");
    bf_assert_contains(run->err, "kept: a draft");
    bf_assert_contains(run->err, "1 private article");
    bf_assert_no_trace("web", "embargoed");
    bf_test_do("git", "init", "--bare", "hub.git");
    bf_test_do("benchfolio", "publish", "--git", "hub.git");
    bf_test_do("git", "clone", "-b", "gh-pages", "hub.git", "checkout");
    bf_assert_no_trace("checkout", "embargoed");

    bf_test_put("data/embargoed.md", "# A\n# Product\n");
    bf_test_do("benchfolio", "build");
    bf_test_do("benchfolio", "publish", "--rsync", "web");
    bf_assert_file_holds("web/embargoed/product.html", "Embargoed");
    bf_assert_no_trace("web", "codename");

    /* It is withdrawn even if the edit that makes it private also breaks it. */
    bf_test_put("data/embargoed.md", "---\nprivate: true\ntitel: Oops\n---\n");
    bf_test_run_free(bf_test_expect(1, "benchfolio", "build"));
    bf_test_do("benchfolio", "publish", "--rsync", "web");
    bf_assert_no_trace("web", "embargoed");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
    g_unsetenv("GIT_AUTHOR_NAME");
    g_test_add_func("/publish/git", test_git);
    g_test_add_func("/publish/git-remote-by-name", test_git_remote_by_name);
    g_test_add_func("/publish/rsync", test_rsync);
    g_test_add_func("/publish/unfinished", test_refuses_unfinished);
    g_test_add_func("/publish/rsync-clashes", test_rsync_clashes);
    g_test_add_func("/publish/rsync-link-that-leaves", test_rsync_link_that_leaves);
    g_test_add_func("/publish/rsync-modes", test_rsync_modes);
    g_test_add_func("/publish/git-clashes", test_git_clashes);
    g_test_add_func("/publish/git-hashes", test_git_hashes);
    g_test_add_func("/publish/git-push-urls", test_git_push_urls);
    g_test_add_func("/publish/private-and-drafts", test_private_and_drafts);
    return g_test_run();
}
