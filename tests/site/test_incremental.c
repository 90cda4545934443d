/* However a site came about, it equals a clean build, but for what it remembers of its past. */
#include "support/results.h"

#include <gio/gio.h>
#include <signal.h>

#define KILLS 12

static void assert_equals(const char *clean) {
    bf_test_do("sh", "-c",
               "rm -rf present && cp -r out present && "
               "grep -rl 'This page has moved' present | xargs -r rm && "
               "find present -name '*.html' -exec sed -i '/^<script>((moved/,/<.script>$/d' {} +");
    bf_test_do("diff", "-r", "-x", "records", "-x", "removed", clean, "present");
}

/* Builds into out, compares that with a clean build, and checks how much was rebuilt. */
static void assert_rebuild(const char *summary, const char *option) {
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "build", option);
    bf_assert_contains(run->err, summary);
    bf_test_do("rm", "-rf", "clean");
    bf_test_do("benchfolio", "build", "-o", "clean", option);
    assert_equals("clean");
}

static void put_image(const char *colour) {
    g_autofree char *svg =
        g_strdup_printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\">"
                        "<rect width=\"9\" height=\"9\" fill=\"%s\"/></svg>",
                        colour);
    bf_test_put("data/rig.svg", svg);
}

static void test_each_kind_of_change(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_write_results("data/b.xml", "B", 8);
    assert_rebuild("Articles: 2 built.", NULL);
    bf_test_do("touch", "data/a.xml");
    assert_rebuild("Articles: 2 unchanged.", NULL);
    assert_rebuild("Articles: 2 built.", "--force");

    bf_test_write_results("data/a.xml", "A", 9);
    assert_rebuild("1 built, 1 unchanged.", NULL);
    put_image("#f00");
    bf_test_put("data/a.md", "# One\n\n![The rig](rig.svg)\n\n# Two\n\n{{< chart alpha >}}\n");
    assert_rebuild("1 built, 1 unchanged.", NULL);
    put_image("#00f");
    assert_rebuild("1 built, 1 unchanged.", NULL);
    bf_test_put("data/a.md", "---\ndraft: true\n---\n# One\n");
    assert_rebuild("1 built, 1 unchanged.", NULL);
    bf_test_remove("data/a.md");
    assert_rebuild("1 built, 1 unchanged.", NULL);

    bf_test_put("benchfolio.yaml", "title: Lab\ntemplates: mine\n");
    bf_test_put("mine/custom.css", "h1 { color: red }\n");
    assert_rebuild("2 built.", NULL);
    bf_test_put("mine/footer.html", "<footer>Ours</footer>\n");
    assert_rebuild("2 built.", NULL);
    static const char *const options[] = {"--margin=30",
                                          "--baseline=new",
                                          "--exclude=beta",
                                          "--paper=letter",
                                          "--base-url=https://example.org/",
                                          "--format=pdf",
                                          "--format=html",
                                          NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
        assert_rebuild("2 built.", options[i]);

    bf_test_do("mv", "data/b.xml", "data/c.xml");
    assert_rebuild("1 built, 1 unchanged, 1 removed.", NULL);
    bf_test_remove("out/a/figures/alpha.svg");
    bf_test_do("sed", "-i", "s/Alpha/Alfaa/", "out/c/data.csv");
    bf_test_put("out/index.html", "damaged");
    assert_rebuild("2 built.", NULL);
}

static void test_page_restored_with_its_time(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_put("data/a.md", "# Older\n");
    bf_test_do("benchfolio", "build");
    bf_test_do("cp", "-p", "out/a/index.html", "saved.html");
    bf_test_put("data/a.md", "# Newer\n");
    bf_test_do("benchfolio", "build");
    bf_test_do("sh", "-c", "test $(wc -c <saved.html) = $(wc -c <out/a/index.html)");
    bf_test_do("cp", "-p", "saved.html", "out/a/index.html");
    g_autoptr(BfTestRun) refused = bf_test_expect(2, "benchfolio", "publish", "--rsync", "www");
    bf_assert_contains(refused->err, "a/index.html is missing or has changed");
    assert_rebuild("1 built.", NULL);
}

static void test_images_behind_links(void) {
    bf_test_start_afresh();
    bf_test_write_results("archive/a.xml", "A", 8);
    bf_test_put("archive/a.md", "# One\n\n![The rig](latest.svg)\n");
    bf_test_do("ln", "-s", "archive", "data");
    bf_test_do("ln", "-s", "rig.svg", "data/latest.svg");
    put_image("#0f0");
    bf_test_do("mv", "data/rig.svg", "data/other.svg");
    put_image("#f00");
    assert_rebuild("1 built.", NULL);
    assert_rebuild("1 unchanged.", NULL);
    put_image("#00f");
    assert_rebuild("1 built.", NULL);
    bf_test_do("ln", "-sf", "other.svg", "data/latest.svg");
    assert_rebuild("1 built.", NULL);
}

static void test_another_program_rebuilds(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 8);
    bf_test_do("benchfolio", "build");
    bf_test_do("cp", BF_TEST_PROGRAM, "other");
    bf_test_do("sh", "-c", "echo >>other");
    g_autoptr(BfTestRun) run = bf_test_expect(0, "./other", "build");
    bf_assert_contains(run->err, "1 built");

    bf_test_put("out/.benchfolio/manifest.json", "{\"format\": 2, \"finished\": true}");
    g_autoptr(BfTestRun) newer = bf_test_expect(2, "benchfolio", "build");
    bf_assert_contains(newer->err, "a newer benchfolio");
}

/* Two archives that share some names, and their clean builds. Returns how long one took. */
static gint64 prepare_two_sites(void) {
    bf_test_start_afresh();
    for (int i = 0; i < 6; i++) {
        g_autofree char *before = g_strdup_printf("before/d%d.xml", i);
        g_autofree char *after = g_strdup_printf("after/d%d.xml", i + 2);
        bf_test_write_results(before, "Before", 8);
        bf_test_write_results(after, "After", 12);
    }
    bf_test_do("benchfolio", "build", "before", "-o", "clean-before");
    gint64 start = g_get_monotonic_time();
    bf_test_do("benchfolio", "build", "after", "-o", "clean-after");
    return g_get_monotonic_time() - start;
}

static GSubprocess *start_build(const char *input, const char *option) {
    g_autofree char *folder = bf_test_scratch_path(".");
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_cwd(launcher, folder);
    GSubprocess *process =
        g_subprocess_launcher_spawn(launcher, NULL, BF_TEST_PROGRAM, "build", input, option, NULL);
    g_assert_nonnull(process);
    return process;
}

static GBytes *contents_of(const char *site, const char *relative) {
    g_autofree char *folder = bf_test_scratch_path(site);
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    char *data = NULL;
    gsize size = 0;
    return g_file_get_contents(path, &data, &size, NULL) ? g_bytes_new_take(data, size)
                                                         : g_bytes_new(NULL, 0);
}

static void assert_only_whole_files(void) {
    g_autoptr(BfTestRun) found = bf_test_expect(0, "find", "out", "-name", ".benchfolio", "-prune",
                                                "-o", "-type", "f", "-printf", "%P\n");
    g_auto(GStrv) paths = g_strsplit(g_strchomp(found->out), "\n", -1);
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) now = contents_of("out", *path);
        g_autoptr(GBytes) before = contents_of("clean-before", *path);
        g_autoptr(GBytes) after = contents_of("clean-after", *path);
        if (!g_bytes_get_size(now) || (!g_bytes_equal(now, before) && !g_bytes_equal(now, after)))
            g_error("%s is neither the old file nor the new one", *path);
    }
}

static void assert_repairs(gboolean forwards) {
    assert_only_whole_files();
    bf_test_do("benchfolio", "build", forwards ? "after" : "before");
    assert_equals(forwards ? "clean-after" : "clean-before");
    bf_test_remove("out");
}

static void test_killed_at_random(void) {
    gint64 duration = prepare_two_sites();
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < KILLS; i++) {
        bf_test_do(i % 4 ? "cp" : "mkdir", i % 4 ? "-a" : "-p", "clean-before", "out");
        g_autoptr(GSubprocess) build = start_build("after", NULL);
        g_usleep((gulong)(g_rand_double(random) * (double)duration));
        g_subprocess_force_exit(build);
        g_subprocess_wait(build, NULL, NULL);
        assert_repairs(i % 3 != 0);
    }
}

/* Chance rarely hits the short time in which files move, so strace kills the build there. */
static void test_killed_while_files_move(void) {
    prepare_two_sites();
    static const struct {
        const char *calls;
        int step, last;
    } moments[] = {{"?rename,?renameat,renameat2", 7, 51}, {"?unlink,unlinkat", 7, 23}};
    for (gsize kind = 0; kind < G_N_ELEMENTS(moments); kind++) {
        for (int call = 2; call <= moments[kind].last; call += moments[kind].step) {
            bf_test_do("cp", "-a", "clean-before", "out");
            g_autofree char *fault =
                g_strdup_printf("inject=%s:signal=KILL:when=%d", moments[kind].calls, call);
            bf_test_run_free(
                bf_test_expect(128 + SIGKILL, "sh", "-c",
                               "strace -o /dev/null -e \"$1\" \"$0\" build after -j1; exit",
                               BF_TEST_PROGRAM, fault));
            bf_test_run_free(bf_test_expect(2, "benchfolio", "publish", "--rsync", "online"));
            assert_repairs(call % 2);
        }
    }
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void test_no_room(void) {
    prepare_two_sites();
    bf_test_do("cp", "-a", "clean-before", "out");
    g_autoptr(BfTestRun) run =
        bf_test_expect(2, "prlimit", "--fsize=5000", BF_TEST_PROGRAM, "build", "after");
    bf_assert_contains(run->err, "cannot write the file");
    bf_test_do("diff", "-r", "-x", "manifest.json", "clean-before", "out");
    assert_repairs(TRUE);
}

static void test_two_at_once(void) {
    prepare_two_sites();
    g_autoptr(GSubprocess) one = start_build("before", NULL);
    g_autoptr(GSubprocess) other = start_build("after", NULL);
    g_assert_true(g_subprocess_wait_check(one, NULL, NULL) &&
                  g_subprocess_wait_check(other, NULL, NULL));
    assert_equals(bf_test_exists("out/d0") ? "clean-before" : "clean-after");
}

static gboolean comes_to_hold(const char *relative, const char *text) {
    for (int tries = 0; tries < 1200; tries++, g_usleep(50000)) {
        g_autoptr(GBytes) page = contents_of("out", relative);
        if (g_bytes_get_size(page) && strstr(g_bytes_get_data(page, NULL), text))
            return TRUE;
    }
    return FALSE;
}

static void test_watch(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "First", 8);
    g_autoptr(GSubprocess) watcher = start_build("data", "--watch");
    gboolean followed = comes_to_hold("index.html", "a/index.html");
    bf_test_put("data/a.xml", "<PhoronixTestSuite><Broken>");
    bf_test_write_results("data/new/b.xml", "Second", 8);
    followed &= comes_to_hold("index.html", "b/index.html");
    bf_test_write_results("data/a.xml", "Third", 4321);
    followed &= comes_to_hold("a/data.csv", "4321");
    bf_test_put("benchfolio.yaml", "title: Fourth\n");
    followed &= comes_to_hold("index.html", "Fourth");
    g_subprocess_force_exit(watcher);
    g_subprocess_wait(watcher, NULL, NULL);
    g_assert_true(followed);
}

static void test_watch_awaits_an_image(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "First", 8);
    g_autoptr(GSubprocess) watcher = start_build("data/a.xml", "--watch");
    gboolean followed = comes_to_hold("index.html", "a/index.html");
    bf_test_put("data/a.md", "---\ntitle: Second\n---\n![The rig](rig.svg)\n");
    g_usleep(G_USEC_PER_SEC); /* for the build to fail */
    put_image("#f00");
    followed &= comes_to_hold("index.html", "Second");
    g_subprocess_force_exit(watcher);
    g_subprocess_wait(watcher, NULL, NULL);
    g_assert_true(followed);
}

static void test_watch_follows_a_glob(void) {
    bf_test_start_afresh();
    bf_test_put("runs/first.txt", "goos: linux\nBenchmarkSort-8 100 2000 ns/op\nPASS\n");
    bf_test_put("data/a.md", "---\ndata: ../runs/*.txt\n---\n# One\n");
    g_autoptr(GSubprocess) watcher = start_build("data", "--watch");
    gboolean followed = comes_to_hold("a/data.csv", "2000");
    bf_test_put("runs/second.txt", "goos: linux\nBenchmarkSort-8 100 1234 ns/op\nPASS\n");
    followed &= comes_to_hold("a/data.csv", "1234");
    g_subprocess_force_exit(watcher);
    g_subprocess_wait(watcher, NULL, NULL);
    g_assert_true(followed);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/incremental/each-change", test_each_kind_of_change);
    g_test_add_func("/incremental/another-program", test_another_program_rebuilds);
    g_test_add_func("/incremental/killed-at-random", test_killed_at_random);
    g_test_add_func("/incremental/killed-while-moving", test_killed_while_files_move);
    g_test_add_func("/incremental/no-room", test_no_room);
    g_test_add_func("/incremental/two-at-once", test_two_at_once);
    g_test_add_func("/incremental/watch", test_watch);
    g_test_add_func("/incremental/images-behind-links", test_images_behind_links);
    g_test_add_func("/incremental/watch-awaits-image", test_watch_awaits_an_image);
    g_test_add_func("/incremental/watch-follows-glob", test_watch_follows_a_glob);
    g_test_add_func("/incremental/restored-page", test_page_restored_with_its_time);
    return g_test_run();
}
