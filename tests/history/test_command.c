/* `history` and its article, over each kind of input. The steps are planted, so they are known. */
#include "support/harness.h"

#include <jansson.h>
#include <math.h>

#define NIGHTS 28 /* the days of February 2026 */
#define STEP 14   /* the 15th */

/* Within 0.6% of the level, which is `ratio` times as high from night `at`. */
static double measure(guint test, guint night, guint at, double ratio) {
    return 10.0 * (test + 1) * (night >= at ? ratio : 1) * (1 + 0.006 * sin(night * night + test));
}

static json_t *history_of(const char *path, const char *option, const char *value) {
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "history", path, "--format", "json", option, value, NULL);
    bf_assert_status(run, 0);
    json_t *report = json_loads(run->out, 0, NULL);
    g_assert_nonnull(report);
    return report;
}

static json_t *item(const json_t *object, const char *list, gsize index) {
    return json_array_get(json_object_get(object, list), index);
}

static const char *text(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

/* "KEY@GROUP POINTS: INDEX BEFORE>AT VERDICT RATIO;" for each series. */
static void assert_series(const char *path, const char *x, const char *expected) {
    json_auto_t *report = history_of(path, x ? "--x" : NULL, x);
    g_autoptr(GString) found = g_string_new(NULL);
    const json_t *series = NULL;
    for (gsize i = 0; (series = item(report, "series", i)); i++) {
        g_string_append_printf(found, "%s@%s %d:", text(series, "key"), text(series, "group"),
                               (int)json_integer_value(json_object_get(series, "points")));
        const json_t *change = NULL;
        for (gsize k = 0; (change = item(series, "changes", k)); k++)
            g_string_append_printf(found, " %d %s>%s %s %.1f",
                                   (int)json_integer_value(json_object_get(change, "index")),
                                   text(change, "before"), text(change, "at"),
                                   text(change, "verdict"),
                                   json_number_value(json_object_get(change, "ratio")));
        g_string_append_c(found, ';');
    }
    g_assert_cmpstr(found->str, ==, expected);
}

/* Two tests: one takes a quarter more from STEP, and one spikes. */
static char *write_table(const char *name, const char *header, const char *day_prefix) {
    g_autoptr(GString) table = g_string_new(header);
    for (guint night = 0; night < NIGHTS; night++)
        g_string_append_printf(table, "%s%02u,%.3f,%.3f\n", day_prefix, night + 1,
                               measure(0, night, STEP, 1.25),
                               measure(1, night, 0, night == 9 ? 1.5 : 1));
    return bf_test_write(name, table->str);
}

static char *write_dated_table(void) {
    return write_table("nights.csv", "date,parse_ms,encode_ms\n", "2026-02-");
}

static void test_tables(void) {
    g_autofree char *dated = write_dated_table();
    assert_series(dated, NULL, "parse@ 28: 14 2026-02-14>2026-02-15 worse 0.8;encode@ 28:;");
    g_autofree char *commits = write_table("commits.csv", "commit,parse_ms,encode_ms\n", "c0ffe");
    assert_series(commits, NULL, "parse@ 28: 14 c0ffe14>c0ffe15 worse 0.8;encode@ 28:;");
    g_autofree char *versions =
        write_table("versions.csv", "version,parse_ms,encode_ms\n", "v1.2.");
    assert_series(versions, "version",
                  "versions@parse 28: 14 v1.2.14>v1.2.15 worse 0.8;versions@encode 28:;");
}

/* The rows come newest first. "late" starts on the 11th, and "early" misses the night of its step.
 */
static void test_machines_and_gaps(void) {
    g_autoptr(GString) table = g_string_new("date,machine,test,time (ms)\n");
    for (guint night = NIGHTS; night-- > 0;) {
        if (night != STEP)
            g_string_append_printf(table, "2026-02-%02u,arm,early,%.3f\n", night + 1,
                                   measure(0, night, STEP, 0.5));
        g_string_append_printf(table, "2026-02-%02u,x86,early,%.3f\n", night + 1,
                               measure(3, night, 0, 1));
        if (night >= 10)
            g_string_append_printf(table, "2026-02-%02u,x86,late,%.3f\n", night + 1,
                                   measure(1, night, 0, 1));
    }
    g_autofree char *path = bf_test_write("machines.csv", table->str);
    assert_series(path, NULL,
                  "early@arm 27: 14 2026-02-14>2026-02-16 better 2.0;early@x86 28:;late@x86 18:;");
}

static void test_folder(void) {
    for (guint night = 0; night < NIGHTS; night++) {
        g_autofree char *name = g_strdup_printf("folder/nightly-202602%02u.txt", night + 1);
        g_autofree char *lines =
            g_strdup_printf("goos: linux\nBenchmarkSort-8 1000 %.3f ns/op %d allocs/op\nPASS\n",
                            measure(0, night, STEP, 1.25), night < 20 ? 0 : 3);
        g_free(bf_test_write(name, lines));
    }
    assert_series("folder", NULL,
                  "sort-ns-op@ 28: 14 2026-02-14>2026-02-15 worse 0.8;"
                  "sort-allocs-op@ 28: 20 2026-02-20>2026-02-21 worse 0.0;");
}

/* A new kernel slows all four tests. The runs are known by their timestamps alone. */
static char *write_pts(void) {
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\"?>\n<PhoronixTestSuite>\n");
    for (guint night = 0; night < NIGHTS; night++)
        g_string_append_printf(
            xml,
            "<System><Identifier>build %u</Identifier><Hardware>Processor: Zen 4</Hardware>"
            "<Software>Kernel: 6.%u</Software><TimeStamp>2026-02-%02u "
            "03:00:00</TimeStamp></System>\n",
            100 + night, night < STEP ? 8 : 9, night + 1);
    for (guint test = 0; test < 4; test++) {
        g_string_append_printf(
            xml,
            "<Result><Identifier>pts/t%u-1.0.0</Identifier><Title>T%u</Title><Scale>Seconds</Scale>"
            "<Proportion>LIB</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>\n",
            test, test);
        for (guint night = 0; night < NIGHTS; night++)
            g_string_append_printf(
                xml, "<Entry><Identifier>build %u</Identifier><Value>%.3f</Value></Entry>\n",
                100 + night, measure(test, night, STEP, 1.25));
        g_string_append(xml, "</Data></Result>\n");
    }
    return bf_test_write("tracker.xml", g_string_append(xml, "</PhoronixTestSuite>\n")->str);
}

static void test_one_cause(void) {
    g_autofree char *path = write_pts();
    json_auto_t *report = history_of(path, NULL, NULL);
    g_assert_cmpuint(json_array_size(json_object_get(report, "events")), ==, 1);
    const json_t *event = item(report, "events", 0);
    g_assert_cmpstr(text(event, "at"), ==, "2026-02-15 03:00:00");
    g_assert_cmpuint(json_array_size(json_object_get(event, "keys")), ==, 4);
    g_assert_cmpuint(json_array_size(json_object_get(event, "system_changes")), ==, 1);
    const char *const formats[] = {"text", "markdown"};
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(BfTestRun) run =
            bf_test_run("benchfolio", "history", path, "--format", formats[i], NULL);
        bf_assert_contains(run->out, "Kernel changed from 6.8 to 6.9");
        bf_assert_contains(run->out, "4 of 4 tests at once");
        g_assert_true(strstr(run->out, "Kernel") == g_strrstr(run->out, "Kernel"));
    }
}

static void test_gate(void) {
    g_autofree char *path = write_dated_table();
    static const struct {
        const char *last, *test;
        int status;
    } cases[] = {
        {"14", "*", 1}, {"13", "*", 0}, {"28", "encode", 0}, {"0", "*", 2}, {"1.5", "*", 2}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfTestRun) run =
            bf_test_run("benchfolio", "history", path, "--fail-on-regression", "--last",
                        cases[i].last, "--test", cases[i].test, NULL);
        bf_assert_status(run, cases[i].status);
    }
    g_autoptr(BfTestRun) ungated = bf_test_run("benchfolio", "history", path, NULL);
    bf_assert_status(ungated, 0);
}

static void test_refusals(void) {
    static const char *const cases[][3] = {
        {"date,test,ms\n2026-01-01,a,1.5\n2026-01-02,a,2.5\n", "date", "too few points"},
        {"machine,test,ms\narm,a,1.5\nx86,a,2.5\n", "machine", "has no order"},
        {"machine,test,ms\narm,a,1.5\nx86,a,2.5\n", NULL, "no date or commit"},
        {"window.BENCHMARK_DATA = {\n\"entries\": {\"a\": [}}", NULL,
         "bad.csv:2:19: error: broken JSON"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(bf_test_write("bad.csv", cases[i][0]));
        g_autoptr(BfTestRun) run = bf_test_run("benchfolio", "history", "bad.csv",
                                               cases[i][1] ? "--x" : NULL, cases[i][1], NULL);
        bf_assert_status(run, 2);
        bf_assert_contains(run->err, cases[i][2]);
    }
}

/* Catch2 goes from µs to ns as it gets faster, which is one test all the same. */
static char *write_script(void) {
    g_autoptr(GString) script =
        g_string_new("window.BENCHMARK_DATA = {\"repoUrl\": \"https://github.com/acme/lists\", "
                     "\"entries\": {\"B\": [");
    for (guint night = 0; night < NIGHTS; night++)
        g_string_append_printf(
            script,
            "%s{\"commit\": {\"id\": \"abcde%02u\", \"message\": \"Signed-off-by: Quux\", "
            "\"author\": "
            "{\"name\": \"Quux\", \"email\": \"Quux@example.org\"}}, \"date\": %u000, \"tool\": "
            "\"catch2\", \"benches\": [{\"name\": \"sum\", \"value\": %f, \"unit\": \"%s\"}]}\n",
            night ? "," : "", night, 1769904000 + 86400 * night, measure(0, night, STEP, 500) / 10,
            night < STEP ? "us" : "ns");
    return bf_test_write("data.js", g_string_append(script, "]}};\n")->str);
}

static void test_script(void) {
    g_autofree char *path = write_script();
    assert_series(path, NULL, "sum@ 28: 14 abcde13>abcde14 better 2.0;");
}

static void test_ranges(void) {
    g_autofree char *path = bf_test_source_path("tests/fuzz/seeds/action/data.js");
    g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
    g_assert_cmpstr(bf_dataset_get_result(dataset, 0)->key, ==, "lists-sum-8");
    const BfCell *margin = bf_result_get_cell(bf_dataset_get_result(dataset, 1), 1);
    /* t(0.975, 90) is 1.9867. */
    g_assert_cmpfloat_with_epsilon(margin->se.value, 11465 * 0.0112 / 1.9867, 0.01);
    const BfCell *seconds = bf_result_get_cell(bf_dataset_get_result(dataset, 2), 2);
    g_assert_false(seconds->se.known);
    bf_assert_contains(seconds->note, "5 ms");
}

/* The text of the whole article, which must hold no author of a commit in any file. */
static char *build(const char *path) {
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "build", path, "--merge", "--name", "h", NULL);
    bf_assert_status(run, 0);
    g_autoptr(BfTestRun) search = bf_test_run("grep", "-rl", "Quux\\|dev@example", "out", NULL);
    bf_assert_status(search, 1);
    g_autoptr(BfTestRun) pdf = bf_test_run("pdftotext", "out/h/h.pdf", "-", NULL);
    bf_assert_status(pdf, 0);
    return g_strdelimit(g_steal_pointer(&pdf->out), "\n", ' ');
}

static void test_articles(void) {
    g_autofree char *table = write_dated_table();
    g_autofree char *of_table = build(table);
    bf_assert_contains(of_table, "parse became 20% slower on 15 February 2026");
    bf_assert_contains(of_table, "Tests with no clear change");
    g_autofree char *pts = write_pts();
    g_autofree char *of_pts = build(pts);
    bf_assert_contains(of_pts, "All four tests became");
    bf_assert_contains(of_pts, "Kernel went from 6.8 to 6.9");
    g_autofree char *script = write_script();
    g_autofree char *of_script = build(script);
    bf_assert_contains(of_script, "abcde13..abcde14");
}

/* Runs that were measured on different days are no history for that. */
static void test_review_is_no_history(void) {
    g_autofree char *path = write_pts();
    g_autofree char *tracker = bf_test_slurp(path);
    g_autoptr(GRegex) run =
        g_regex_new("(\\d+)</Identifier><Hardware>Processor: Zen 4", 0, 0, NULL);
    g_autofree char *review = g_regex_replace(
        run, tracker, -1, 0, "\\1</Identifier><Hardware>Processor: Zen \\1", 0, NULL);
    g_free(bf_test_write("review.xml", review));
    g_autoptr(BfTestRun) draft = bf_test_run("benchfolio", "draft", "review.xml", NULL);
    bf_assert_status(draft, 0);
    g_assert_null(strstr(draft->out, "story: history"));
}

static void test_draft_builds(void) {
    g_autofree char *table = write_dated_table();
    g_autoptr(BfTestRun) draft = bf_test_run("benchfolio", "draft", table, "-o", "story.md", NULL);
    bf_assert_status(draft, 0);
    g_autofree char *drafted = build("story.md");
    g_autofree char *automatic = build(table);
    g_assert_cmpstr(drafted, ==, automatic);
}

static void test_published(void) {
    g_autofree char *path = bf_test_shared_path("corpus/history/jmh.js");
    if (!path)
        return;
    json_auto_t *report = history_of(path, NULL, NULL);
    g_assert_cmpuint(json_array_size(json_object_get(report, "series")), ==, 14);
    g_assert_cmpint(json_integer_value(json_object_get(item(report, "series", 0), "points")), >=,
                    123);
    g_autofree char *article = build(path);
    bf_assert_contains(article, "JEmoji: 124 runs");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/history/tables", test_tables);
    g_test_add_func("/history/machines-and-gaps", test_machines_and_gaps);
    g_test_add_func("/history/folder", test_folder);
    g_test_add_func("/history/one-cause", test_one_cause);
    g_test_add_func("/history/gate", test_gate);
    g_test_add_func("/history/refusals", test_refusals);
    g_test_add_func("/history/script", test_script);
    g_test_add_func("/history/ranges", test_ranges);
    g_test_add_func("/history/articles", test_articles);
    g_test_add_func("/history/review-is-no-history", test_review_is_no_history);
    g_test_add_func("/history/draft-builds", test_draft_builds);
    g_test_add_func("/history/published", test_published);
    return g_test_run();
}
