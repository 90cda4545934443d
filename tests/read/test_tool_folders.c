/* The folders that criterion and pytest-benchmark keep, and formats that are refused by name. */
#include "support/reading.h"
#include "support/results.h"

#include <string.h>

/* Three samples of 1,000 to 3,000 iterations, at 1% below, at and above this time. */
static void save(const char *function, const char *baseline, int nanoseconds) {
    g_autofree char *folder =
        g_strdup_printf("sorts/target/criterion/sort/%s/%s", function, baseline);
    g_autofree char *id_path = g_strconcat(folder, "/benchmark.json", NULL);
    g_autofree char *sample_path = g_strconcat(folder, "/sample.json", NULL);
    g_autofree char *id = g_strdup_printf(
        "{\"group_id\":\"sort\",\"function_id\":\"%s\",\"value_str\":null}", function);
    g_autofree char *sample =
        g_strdup_printf("{\"iters\":[1000.0,2000.0,3000.0],\"times\":[%d,%d,%d]}",
                        990 * nanoseconds, 2000 * nanoseconds, 3030 * nanoseconds);
    bf_test_put(id_path, id);
    bf_test_put(sample_path, sample);
}

static void assert_exports(const char *input, const char *rows) {
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "export", "--to", "csv", input);
    g_autoptr(GString) found = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run->out), "\n", -1);
    for (char **line = lines + 1; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ",", -1);
        g_string_append_printf(found, "%s %s %s; ", fields[3], fields[6], fields[7]);
    }
    g_assert_cmpstr(found->str, ==, rows);
}

static void test_criterion_folder_is_one_input(void) {
    bf_test_start_afresh();
    save("merge", "new", 100);
    save("merge", "base", 100);
    save("quick", "new", 50);
    save("quick", "base", 50);
    bf_test_put("sorts/target/criterion/report/index.html", "<html></html>");
    bf_test_put("sorts/target/criterion/plot.svg", "<svg/>");
    assert_exports("sorts/target/criterion", "merge sorts 100; quick sorts 50; ");
    assert_exports("sorts/target/criterion/", "merge sorts 100; quick sorts 50; ");
    assert_exports("sorts/target", "merge sorts 100; quick sorts 50; ");
    assert_exports("sorts/target/criterion/sort/quick/new", "quick new 50; ");
    bf_test_do("benchfolio", "build", "--format", "html", "-o", "site", "sorts/target");
    g_assert_true(bf_test_exists("site/criterion/index.html"));
}

static void test_criterion_baselines_are_runs(void) {
    bf_test_start_afresh();
    save("merge", "before", 100);
    save("merge", "after", 200);
    save("merge", "new", 200);
    assert_exports("sorts/target/criterion", "merge before 100; merge after 200; ");
    g_autoptr(BfTestRun) run = bf_test_expect(1, "benchfolio", "compare", "--fail-on-regression",
                                              "sorts/target/criterion");
    bf_assert_contains(run->out, "−50.0%");

    bf_test_put("sorts/target/criterion/sort/merge/after/sample.json", "{\"iters\":[1");
    g_autoptr(BfTestRun) broken =
        bf_test_expect(2, "benchfolio", "compare", "sorts/target/criterion");
    bf_assert_contains(broken->err, "after/sample.json:1:12: error: broken JSON");
}

static void test_criterion_namesakes_stay_apart(void) {
    bf_test_start_afresh();
    save("merge", "new", 100);
    save("merge_2", "new", 9000);
    bf_test_put("sorts/target/criterion/sort/merge_2/new/benchmark.json",
                "{\"group_id\":\"sort\",\"function_id\":\"merge\",\"full_id\":\"sort/merge\","
                "\"title\":\"sort/merge #2\"}");
    assert_exports("sorts/target/criterion", "merge sorts 100; merge #2 sorts 9000; ");
}

static void test_pytest_storage_has_commits(void) {
    bf_test_start_afresh();
    for (int i = 1; i <= 2; i++) {
        g_autofree char *path =
            g_strdup_printf(".benchmarks/Linux-CPython-3.11-64bit/000%d.json", i);
        g_autofree char *text =
            g_strdup_printf("{\"machine_info\":{},\"commit_info\":{\"id\":\"%s\"},\"datetime\":"
                            "\"2025-01-0%dT10:00:00\","
                            "\"benchmarks\":[{\"name\":\"t\",\"stats\":{\"mean\":%d}}]}",
                            i == 1 ? "fff111" : "aaa222", i, i);
        bf_test_put(path, text);
    }
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "inspect", ".benchmarks");
    bf_assert_contains(run->out, "fff111, aaa222");
    bf_assert_contains(run->out, "2025-01-02 10:00:00");
}

/* PTS has these names for its stored means and monitors, which no gate looks at. */
static void test_any_benchmark_is_gated(void) {
    static const char *const lines[] = {
        "BenchmarkGeoMean-8 100 #00 ns/op\n",
        "Harmonic Mean  time:   [#.0 ns #.1 ns #.2 ns]\n",
        "pool/Lock Monitor  time:   [#.0 ns #.1 ns #.2 ns]\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *old = g_strdelimit(g_strdup(lines[i]), "#", '1');
        g_autofree char *twice = g_strdelimit(g_strdup(lines[i]), "#", '2');
        bf_test_start_afresh();
        bf_test_put("old.txt", old);
        bf_test_put("new.txt", twice);
        bf_test_run_free(
            bf_test_expect(1, "benchfolio", "compare", "--threshold", "10", "old.txt", "new.txt"));
    }
}

static void test_refused_by_name(void) {
    static const char *const cases[][2] = {
        {"Benchmark  Mode  Cnt  Score   Error  Units\nB.sum  avgt  25  10.5 ± 0.2  ns/op\n",
         "JMH's console output, which is not read; run it with -rf json"},
        {"name,min,max,mean,stddev,median,iqr,outliers,ops,rounds,iterations\n"
         "t,1,3,2,1,2,1,1;1,0.5,5,10\n",
         "pytest-benchmark's CSV"},
        {"Target,Target_Method,Measurement_LaunchIndex,Measurement_Value\nA.b,b,1,20\n",
         "BenchmarkDotNet's CSV of measurements"},
        {"| Method | Mean | Error |\n|---|---|---|\n| A | 1 ns | 0.1 ns |\n",
         "BenchmarkDotNet's summary"},
        {"Benchmark 1: true\n  Time (mean ± σ):  6.7 ms ± 3.4 ms\n", "hyperfine's console output"},
        {"a: (groupid=0, jobs=1): err= 0: pid=7\n", "fio's text output"},
        {"{\"fio version\": \"fio-3.33\", \"client_stats\": []}", "client and server mode"},
        {"{\"mean\": {\"point_estimate\": 1}}", "target/criterion"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        bf_test_assert_refused(cases[i][0], BF_ERROR_NOT_RESULTS, cases[i][1]);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/tool-folders/criterion-is-one-input", test_criterion_folder_is_one_input);
    g_test_add_func("/tool-folders/criterion-baselines", test_criterion_baselines_are_runs);
    g_test_add_func("/tool-folders/pytest-storage", test_pytest_storage_has_commits);
    g_test_add_func("/tool-folders/any-benchmark-is-gated", test_any_benchmark_is_gated);
    g_test_add_func("/tool-folders/refused-by-name", test_refused_by_name);
    g_test_add_func("/tool-folders/criterion-namesakes", test_criterion_namesakes_stay_apart);
    return g_test_run();
}
