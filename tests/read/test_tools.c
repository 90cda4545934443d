/* The readers of benchmark tools. The seeds of pytest-benchmark, pyperf, fio, cargo, criterion and
 * Catch2 are those tools' output, and the expected values are their own figures. The seeds of JMH
 * and BenchmarkDotNet are written after their formats, with SEs from SciPy. */
#include "support/reading.h"
#include "support/results.h"

#include <math.h>
#include <string.h>

#define assert_near(value, expected)                                                               \
    g_assert_cmpfloat_with_epsilon(value, expected, 2e-6 * (expected))

/* The result whose "Title: Description" and unit these are, or NULL. */
static const BfResult *find(const BfDataset *dataset, const char *label, const char *unit) {
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        g_autofree char *found = bf_result_label(result);
        if (g_str_equal(found, label) && g_str_equal(result->unit, unit))
            return result;
    }
    return NULL;
}

static const BfCell *cell_of(const BfDataset *dataset, const char *label, const char *unit,
                             guint run) {
    const BfResult *result = find(dataset, label, unit);
    for (guint i = 0; !result && i < dataset->results->len; i++)
        g_printerr("%s (%s)\n", bf_result_label(bf_dataset_get_result(dataset, i)),
                   bf_dataset_get_result(dataset, i)->unit);
    if (!result || !bf_result_get_cell(result, run))
        g_error("run %u has no cell for %s (%s)", run, label, unit);
    return bf_result_get_cell(result, run);
}

/* An SE of 0 stands for none. */
static void assert_cell(const BfCell *cell, double value, double se, guint n) {
    g_assert_cmpint(cell->kind, ==, BF_CELL_VALUE);
    assert_near(cell->value.value, value);
    g_assert_cmpint(cell->se.known, ==, se > 0);
    if (se > 0)
        assert_near(cell->se.value, se);
    g_assert_cmpuint(cell->n, ==, n);
}

static void assert_failed(const BfCell *cell, const char *text) {
    g_assert_cmpint(cell->kind, ==, BF_CELL_FAILED);
    g_assert_cmpstr(cell->text, ==, text);
}

static char *seed_path(const char *seed) {
    g_autofree char *relative = g_build_filename("tests/fuzz/seeds", seed, NULL);
    return bf_test_source_path(relative);
}

static char *seed_text(const char *seed) {
    g_autofree char *path = seed_path(seed);
    return bf_test_slurp(path);
}

static BfDataset *read_shared(const char *relative) {
    g_autofree char *path = bf_test_shared_path(relative);
    return path ? bf_test_read_file(path, NULL) : NULL;
}

static void test_jmh_forks_are_the_samples(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("jmh/forks.json", findings);
    g_assert_cmpuint(dataset->runs->len, ==, 2);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 1)->name, ==, "JDK=21.0.1");
    const BfResult *time = bf_dataset_get_result(dataset, 0);
    assert_cell(bf_result_get_cell(time, 0), 12.0666667, 1.1259564, 3);
    assert_cell(bf_result_get_cell(time, 1), 8.2, 0.05773503, 3);
    g_assert_cmpint(time->direction, ==, BF_DIRECTION_LOWER);
    g_assert_cmpstr(time->arguments, ==, "-Xmx1g");
    g_assert_cmpstr(bf_labels_find(time->labels, "size")->value, ==, "10");
    for (guint i = 1; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        if (g_str_equal(result->unit, "ops/us")) {
            assert_cell(bf_result_get_cell(result, 0), 84, 8.5049005, 3);
            g_assert_cmpint(result->direction, ==, BF_DIRECTION_HIGHER);
        } else if (g_str_equal(result->unit, "B/op")) {
            assert_cell(bf_result_get_cell(result, 0), 26.666667, 2.666667, 3);
            g_assert_cmpint(result->metric_kind, ==, BF_KIND_MEMORY);
        } else {
            /* The two forks' histograms have the means 2 and 4.5. */
            g_assert_cmpstr(result->unit, ==, "us/op");
            assert_cell(bf_result_get_cell(result, 0), 3.25, 1.25, 2);
        }
    }
    g_assert_cmpuint(dataset->results->len, ==, 4);
    g_assert_cmpuint(bf_test_count_rule(findings, "one-process"), ==, 0);
}

/* With one fork, our SE times t(0.9995, 2) is JMH's scoreError. */
static void test_jmh_one_fork(void) {
    g_autoptr(BfDataset) dataset = read_shared("corpus/jmh/params.json");
    if (dataset)
        assert_cell(cell_of(dataset,
                            "JMHSample_01_HelloWorld: wellHelloThere - paramA: 17 - paramB: 33",
                            "ops/s", 0),
                    3.3762388731228185E9, 1.4287985743935993E7 / 31.5990546, 3);
}

static void test_jmh_csv(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("jmh/params.csv", findings);
    g_assert_cmpuint(dataset->results->len, ==, 4);
    assert_cell(cell_of(dataset, "B: sum - impl: list - size: 1000", "ns/op", 0), 2210.9,
                31.0 / 3.7453986, 25);
    g_assert_cmpuint(bf_test_count_rule(findings, "one-process"), ==, 1);

    g_autoptr(BfDataset) commas = bf_test_read_text(
        "\"Benchmark\",\"Mode\",\"Threads\",\"Samples\",\"Score\",\"Score Error "
        "(99,9%)\",\"Unit\"\n"
        "\"a.B.c\",\"thrpt\",8,25,\"1528,857143\",\"3,745399\",\"ops/ms\"\n"
        "\"a.B.c:·gc.alloc.rate.norm\",\"thrpt\",8,25,\"24,000000\",NaN,\"B/op\"\n"
        "\"a.B.d\",\"sample\",1,900000,\"2,500000\",\"0,001000\",\"us/op\"\n",
        NULL);
    assert_cell(cell_of(commas, "B: c - threads: 8", "ops/ms", 0), 1528.857143, 1, 25);
    assert_cell(cell_of(commas, "B: c - threads: 8 - gc.alloc.rate.norm", "B/op", 0), 24, 0, 0);
    assert_cell(cell_of(commas, "B: d", "us/op", 0), 2.5, 0, 0);
}

static void test_pytest(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pytest/rounds.json", NULL);
    assert_cell(cell_of(dataset, "test_build: size: 1000 - how: sorted", "s", 0), 2.569952e-05,
                1.706525459e-06 / sqrt(5), 5);
    const BfRun *run = bf_dataset_get_run(dataset, 0);
    g_assert_cmpstr(bf_labels_find(run->labels, "commit")->value, ==, "afa586b0d4c3");
    g_assert_cmpstr(bf_labels_find(run->labels, "date")->value, ==, "2026-12-25 12:29:18");
    g_assert_cmpstr(bf_run_get_component(run, "Python"), ==, "CPython 3.11.17");
    g_assert_cmpstr(bf_labels_find(bf_dataset_get_result(dataset, 0)->labels, "group")->value, ==,
                    "lists");
}

static void test_pytest_autosave(void) {
    g_autofree char *text = seed_text("pytest/rounds.json");
    g_autoptr(BfDataset) dataset = bf_test_read_named(
        "0012_afa586b0d4c39f49977f94d7330ff78f73760405_20261225_122917.json", text, NULL);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->name, ==, "0012_afa586b");
    g_assert_cmpstr(dataset->title, ==, "py");
}

static char *pytest_file(const char *stats) {
    return g_strdup_printf("{\"machine_info\": {}, \"benchmarks\": [{\"name\": \"t\", \"stats\": "
                           "{\"mean\": 2, \"stddev\": 1, \"rounds\": 1000%s}}]}",
                           stats);
}

/* Half the rounds take 1 and half 3. Taken as independent, they would give an SE of 0.03. */
static void test_rounds_of_one_process_are_batched(void) {
    g_autoptr(GString) data = g_string_new(", \"data\": [1");
    for (guint i = 1; i < 1000; i++)
        g_string_append(data, i < 500 ? ",1" : ",3");
    g_autofree char *with_data = pytest_file(g_string_append_c(data, ']')->str);
    g_autoptr(BfDataset) batched = bf_test_read_text(with_data, NULL);
    assert_cell(cell_of(batched, "t", "s", 0), 2, 1.0 / 3, 10);

    g_autofree char *without = pytest_file("");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) summary = bf_test_read_text(without, findings);
    assert_cell(cell_of(summary, "t", "s", 0), 2, 0, 0);
    bf_assert_contains(bf_test_finding(findings, "unused-spread")->message,
                       "--benchmark-save-data");
}

/* `pyperf stats` gives 1.62 us and 3 runs with values. */
static void test_pyperf(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pyperf/timeit.json", NULL);
    g_assert_cmpuint(dataset->results->len, ==, 2);
    assert_cell(cell_of(dataset, "sort", "s", 0), 1.62043e-06, 8.61908e-08, 3);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->timestamp, ==, "2026-12-25 12:29:23");

    g_autoptr(BfDataset) memory = bf_test_read_text(
        "{\"benchmarks\": [{\"runs\": [{\"values\": [100]}, {\"values\": [300]}]}],"
        " \"metadata\": {\"name\": \"m\", \"unit\": \"byte\"}, \"version\": \"1.0\"}",
        NULL);
    assert_cell(cell_of(memory, "m", "B", 0), 200, 100, 2);
    g_assert_cmpint(find(memory, "m", "B")->metric_kind, ==, BF_KIND_MEMORY);
}

static void test_fio(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("fio/jobs.json", findings);
    const char *small = "small: rw: randread - bs: 4k - read";
    assert_cell(cell_of(dataset, small, "IOPS", 0), 5565.217391, 0, 0);
    assert_cell(cell_of(dataset, small, "MB/s", 0), 22.795130, 0, 0);
    assert_cell(cell_of(dataset, "small: rw: randread - bs: 4k - read - clat p99", "µs", 0),
                1810.432, 0, 0);
    g_assert_null(find(dataset, "small: rw: randread - bs: 4k - read - clat p50", "µs"));
    g_assert_null(find(dataset, "small: rw: randread - bs: 4k - write", "IOPS"));
    assert_cell(cell_of(dataset, "mixed: rw: randrw - bs: 16k - write", "IOPS", 0), 5142.857143, 0,
                0);
    assert_cell(cell_of(dataset, "clones: rw: randread - bs: 4k - numjobs: 2 - read", "IOPS", 0),
                10240 + 9481.481481, 0, 0);
    assert_failed(cell_of(dataset, "broken: rw: randread - bs: 100 - direct: 1 - read", "IOPS", 0),
                  "the job stopped with error 22");
    g_assert_cmpuint(bf_test_finding(findings, "skipped-text")->position.line, ==, 1);
    bf_assert_contains(bf_test_finding(findings, "not-shown")->message, "--group_reporting");
}

static void test_dotnet_json(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("dotnet/launches.json", NULL);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->name, ==, ".NET 8.0");
    assert_cell(cell_of(dataset, "Sum all: N: 10 - Text: a&b", "ns", 0), 26, 5, 2);
    assert_failed(cell_of(dataset, "Sum all: N: 10 - Text: a&b", "ns", 1), NULL);
    assert_cell(cell_of(dataset, "Sum all: N: 10 - Text: a&b - Allocated", "B/op", 0), 48, 0, 0);
    g_assert_cmpstr(dataset->date, ==, "2025-03-01");

    g_autoptr(BfDataset) published = read_shared("corpus/benchmarkdotnet/fib.json");
    if (published)
        assert_cell(cell_of(published, "Fib10", "ns", 0), 24.4202085009643, 0.05295013214697114,
                    14);
}

static void test_dotnet_csv(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("dotnet/hashes.csv", NULL);
    g_assert_cmpuint(dataset->runs->len, ==, 1);
    g_assert_cmpuint(dataset->results->len, ==, 8);
    /* t(0.9995, 13) / √14 is 1.1281, as is 12.31 / 10.91. */
    assert_cell(cell_of(dataset, "Sha256: N: 1000", "ns", 0), 3512.4, 10.91 / sqrt(14), 14);
    assert_cell(cell_of(dataset, "Md5: N: 10000 - Allocated", "B/op", 0), 80, 0, 0);

    /* The first row has the figures of corpus/benchmarkdotnet/fib.json, whose N is 14. */
    g_autoptr(BfDataset) jobs = bf_test_read_text(
        "Method;Job;Runtime;WarmupCount;Mean [μs];Error [μs];StdDev [μs];Allocated\n"
        "A;Old;.NET 8.0;Default;24,42;0,2235;0,1981;1,5 KB\n"
        "A;New;.NET 9.0;Default;NA;NA;NA;NA\n"
        "B;Dry;.NET 8.0;1;1.024,5;NA;0,00;-\n",
        NULL);
    g_assert_cmpstr(bf_dataset_get_run(jobs, 1)->name, ==, "New");
    assert_cell(cell_of(jobs, "A", "ns", 0), 24420, 198.1 / sqrt(14), 14);
    assert_cell(cell_of(jobs, "A: Allocated", "B/op", 0), 1536, 0, 0);
    assert_failed(cell_of(jobs, "A", "ns", 1), NULL);
    assert_cell(cell_of(jobs, "B", "ns", 2), 1024500, 0, 0);
}

static void test_libtest(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("cargo/libtest.txt", NULL);
    g_assert_cmpuint(dataset->results->len, ==, 3);
    assert_cell(cell_of(dataset, "tests::sum", "ns/iter", 0), 35134.21, 0, 0);
    assert_failed(cell_of(dataset, "tests::broken", "ns/iter", 0), "no such device");

    g_autoptr(BfDataset) joined = bf_test_read_text("test a ... bench: 1,000 ns/iter (+/- 500)\n"
                                                    "test a ... \nWarning: slow\n"
                                                    "bench: 1,200 ns/iter (+/- 9)\n",
                                                    NULL);
    assert_cell(cell_of(joined, "a", "ns/iter", 0), 1100, 100, 2);
}

static void test_criterion_console(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("cargo/criterion.txt", NULL);
    g_assert_cmpuint(dataset->results->len, ==, 5);
    assert_cell(cell_of(dataset, "fib 10", "ns", 0), 1579.7, 0, 0);
    assert_cell(cell_of(dataset, "checksum: indexed_loop/4096", "ns", 0), 160170, 0, 0);

    g_autoptr(BfDataset) stopped =
        bf_test_read_text("a time: [320.62 ps 323.90 ps 327.55 ps]\n"
                          "Benchmarking b: Warming up for 3.0000 s\n"
                          "thread 'main' panicked at benches/b.rs:4:5:\nno device\n",
                          NULL);
    assert_cell(cell_of(stopped, "a", "ns", 0), 0.3239, 0, 0);
    assert_failed(cell_of(stopped, "b", "ns", 0), "no device");
}

/* The mean and std_dev of the estimates.json beside it. */
static void test_criterion_samples(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("criterion/raw.csv", NULL);
    g_assert_cmpuint(dataset->results->len, ==, 1);
    assert_cell(cell_of(dataset, "checksum: fold/64", "ns", 0), 1484.5522315, 920.833093 / sqrt(10),
                10);
    g_autoptr(BfDataset) folder = bf_test_read_seed("criterion/folder.json", NULL);
    assert_cell(bf_test_cell(folder, 0, "before"), 836.6014518, 243.58604 / sqrt(10), 10);
}

static void test_catch2(void) {
    static const char *const seeds[] = {"catch2/console.txt", "catch2/report.xml",
                                        "catch2/no-analysis.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(BfDataset) dataset = bf_test_read_seed(seeds[i], NULL);
        g_assert_cmpuint(dataset->results->len, ==, 5);
        assert_cell(
            cell_of(dataset,
                    "Fibonacci: a name so long that it is wrapped over the next line too 20", "ns",
                    0),
            i < 2 ? 74069.7 : 73564.9, 0, 0);
        assert_cell(cell_of(dataset, "Fibonacci: small - fib 5", "ns", 0),
                    i < 2 ? 72.5517 : 70.7577, 0, 0);
        assert_failed(cell_of(dataset, "Devices: open", "ns", 0), "no device");
        assert_failed(cell_of(dataset, "Later: read", "ns", 0), "gone");
    }
}

static void test_no_names_are_kept(void) {
    static const char *const seeds[] = {"jmh/forks.json", "pytest/rounds.json",
                                        "pyperf/timeit.json"};
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree char *path = seed_path(seeds[i]);
        g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "export", "--to", "json", path);
        g_assert_null(strstr(run->out, "bench-7"));
        g_assert_null(strstr(run->out, "/ann"));
        g_assert_null(strstr(run->out, "=ann"));
    }
}

static void test_json_is_known_by_its_top(void) {
    bf_test_assert_refused("{\"notes\": {\"fio version\": \"fio-3.33\", \"machine_info\": {}}}",
                           BF_ERROR_NOT_RESULTS, "JSON");
    bf_test_assert_refused("{\"fio version\": \"fio-3.33\", \"jobs\": [{\"jobn", BF_ERROR_MALFORMED,
                           "ends before");
    g_autofree char *report = seed_text("fio/jobs.json");
    g_autofree char *twice = g_strconcat(report, report, NULL);
    bf_test_assert_refused(twice, BF_ERROR_MALFORMED, "more text follows");
    g_autofree char *quoted = g_strconcat("# Disks\n\nIt prints:\n\n```\n", report, "```\n", NULL);
    bf_test_assert_refused(quoted, BF_ERROR_NOT_RESULTS, "");
}

/* The three files are of one run each, and their aggregate rows give the expected values. */
static void test_gbench_text(void) {
    static const struct {
        const char *seed;
        double mean, deviation, tolerance;
    } files[] = {{"gbench_text/report.csv", 96.6795, 5.72555, 0.001},
                 {"gbench_text/tabular.txt", 96.7, 5.73, 0.2},
                 {"gbench_text/console.txt", 96.5, 4.30, 0.2}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_seed(files[i].seed, findings);
        g_assert_cmpuint(dataset->results->len, ==, 4);
        const BfCell *cell = cell_of(dataset, "BM_Copy: 4096", "ns", 0);
        g_assert_cmpuint(cell->n, ==, 3);
        g_assert_cmpfloat_with_epsilon(cell->value.value, files[i].mean, files[i].tolerance);
        g_assert_cmpfloat_with_epsilon(cell->se.value * sqrt(3), files[i].deviation,
                                       files[i].tolerance);
        bf_assert_contains(cell->note, "warm cache");
        bf_assert_contains(cell->note, i < 2 ? "bytes_per_second 43.3G" : "misses 1,500");
        assert_failed(cell_of(dataset, "BM_Broken", "", 0), "no device");
        g_assert_nonnull(find(dataset, "BM_Pair<int, long>: threads: 2", "us"));
        g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 0), "CPUs"), ==, "2");
        g_assert_cmpuint(bf_test_finding(findings, "not-shown")->position.line, ==,
                         i == 0   ? 26
                         : i == 1 ? 31
                                  : 28);
    }
}

static void test_gbench_aggregates_only(void) {
    const char *rows = "BM_A_mean 10.0 ns 10.0 ns 4\nBM_A_stddev 1.00 ns 1.00 ns 4\n";
    g_autofree char *current = g_strconcat(rows, "BM_A_cv 10.00 % 10.00 % 4\n", NULL);
    g_autoptr(BfDataset) counted = bf_test_read_text(current, NULL);
    assert_cell(cell_of(counted, "BM_A", "ns", 0), 10, 0.5, 4);
    g_autoptr(BfDataset) early = bf_test_read_text(rows, NULL);
    assert_cell(cell_of(early, "BM_A", "ns", 0), 10, 0, 0);
}

static void test_log_before_json(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("gbench/noise.json", findings);
    g_assert_cmpuint(cell_of(dataset, "BM_Tiny", "ns", 0)->n, ==, 6);
    g_assert_cmpint(bf_test_finding(findings, "skipped-text")->level, ==, BF_LEVEL_NOTE);
}

static void test_hyperfine_csv(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("hyperfine_csv/scan.csv", NULL);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 1)->name, ==, "echo {n}");
    const BfCell *cell = cell_of(dataset, "Wall-Clock Time: n: 2", "Seconds", 1);
    assert_cell(cell, 0.003096128, 0, 0);
    bf_assert_contains(cell->note, "SD 1.10 ms");
    g_assert_cmpint(bf_dataset_get_result(dataset, 0)->direction, ==, BF_DIRECTION_LOWER);
}

static void test_go_events(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("go_json/events.json", NULL);
    assert_cell(cell_of(dataset, "Parse", "ns/op", 0), (1107 + 1028) / 2.0, 39.5, 2);

    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) mixed = bf_test_read_text(
        "{\"Action\":\"output\",\"Package\":\"a\",\"Output\":\"BenchmarkA-2 \\t\"}\n"
        "{\"Action\":\"output\",\"Package\":\"b\",\"Output\":\"=== RUN TestB\\n\"}\n"
        "{\"Action\":\"output\",\"Package\":\"a\",\"Output\":\"10\\t7 ns/op\\n\"}\n"
        "{\"Action\":\"outp",
        findings);
    assert_cell(cell_of(mixed, "A", "ns/op", 0), 7, 0, 1);
    g_assert_cmpuint(bf_dataset_get_result(mixed, 0)->position.line, ==, 3);
    g_assert_cmpuint(bf_test_finding(findings, "skipped-row")->position.line, ==, 4);
}

static void test_go_events_in_an_array(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("go_json/array.json", NULL);
    assert_cell(cell_of(dataset, "Parse", "ns/op", 0), 110, 10, 2);
}

static void test_go_hidden_result_is_reported(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("BenchmarkA-2 10 7 ns/op\nready.BenchmarkA-2 10 9 ns/op\n", findings);
    assert_cell(cell_of(dataset, "A", "ns/op", 0), 7, 0, 1);
    g_assert_cmpuint(bf_test_finding(findings, "skipped-row")->position.line, ==, 2);
}

static void test_gbench_spread_without_repetitions(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("name,real_time,time_unit\nBM_A_mean,20,ns\nBM_A_stddev,3,ns\n", NULL);
    assert_cell(cell_of(dataset, "BM_A", "ns", 0), 20, 0, 0);
    g_assert_cmpstr(cell_of(dataset, "BM_A", "ns", 0)->note, ==, "SD 3 ns");
}

static void test_gbench_timer_is_no_clock(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        "Run on (8 X 24 MHz CPU s)\nBenchmark Time CPU Iterations\nBM_A 5 ns 5 ns 100\n", NULL);
    g_assert_cmpstr(bf_fields_get(bf_dataset_get_run(dataset, 0)->hardware, "CPUs"), ==, "8");
    g_assert_null(bf_fields_get(bf_dataset_get_run(dataset, 0)->details, "Processor"));
}

static void test_pytest_id_spells_numbers(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("{\"machine_info\":{},\"benchmarks\":[{\"name\":\"t[10-2.0]\","
                          "\"params\":{\"size\":10.0,\"load\":2.0},\"stats\":{\"mean\":1}}]}",
                          NULL);
    g_assert_cmpstr(bf_dataset_get_result(dataset, 0)->description, ==, "size: 10 - load: 2.0");
}

static void test_dotnet_title_is_the_class(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("{\"Title\":\"Acme.Lists-20250102-030405\",\"HostEnvironmentInfo\":{},"
                          "\"Benchmarks\":[{\"Method\":\"Sum\",\"Statistics\":{\"Mean\":5}}]}",
                          NULL);
    g_assert_cmpstr(dataset->title, ==, "Lists");
}

static void test_go_prints_and_flaky_repeats(void) {
    g_autoptr(BfDataset) printing = bf_test_read_seed("gobench/go-verbose-print.txt", NULL);
    g_assert_cmpuint(cell_of(printing, "Log", "ns/op", 0)->n, ==, 4);

    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) flaky = bf_test_read_seed("gobench/go-flaky.txt", findings);
    g_assert_cmpuint(flaky->results->len, ==, 6);
    g_assert_cmpuint(cell_of(flaky, "Flaky", "ns/op", 0)->n, ==, 3);
    bf_assert_contains(bf_test_finding(findings, "failed-samples")->message, "connection reset");
}

/* Each pair is of one benchmark, before and after it became slower. */
static void test_slower_is_worse(void) {
    static const char *const pairs[][3] = {
        {"name,iterations,real_time,cpu_time,time_unit,bytes_per_second\n",
         "B,9,100.0,100,ns,1e9\nB,9,100.2,100,ns,1e9\nB,9,99.8,100,ns,1e9\n",
         "B,5,200.0,200,ns,5e8\nB,5,200.4,200,ns,5e8\nB,5,199.6,200,ns,5e8\n"},
        {"group,function,value,sample_measured_value,unit,iteration_count\n",
         "f,i,20,26000,ns,1000\nf,i,20,52100,ns,2000\nf,i,20,78300,ns,3000\n",
         "f,i,20,52000,ns,1000\nf,i,20,104200,ns,2000\nf,i,20,156600,ns,3000\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        for (gsize side = 1; side <= 2; side++) {
            g_autofree char *text = g_strconcat(pairs[i][0], pairs[i][side], NULL);
            bf_test_put(side == 1 ? "old.csv" : "new.csv", text);
        }
        g_autoptr(BfTestRun) run = bf_test_expect(1, "benchfolio", "compare",
                                                  "--fail-on-regression", "old.csv", "new.csv");
        bf_assert_contains(run->out, "−50.0%");
    }
}

static void test_metrics_on_request(void) {
    static const char *const cases[][3] = {
        {"fio/jobs.json", "clat p99.9", ",µs,lower,jobs,2113.536,"},
        {"jmh/forks.json", "gc.count", ",counts,none,JDK=17.0.9,18,"},
        {"dotnet/launches.json", "Gen0", ",lower,.NET 8.0,2.5,"},
        {"cargo/libtest.txt", "throughput", ",MB/s,higher,libtest,4506,"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = seed_path(cases[i][0]);
        g_autoptr(BfTestRun) run =
            bf_test_expect(0, "benchfolio", "export", "--to", "csv", "--metric", cases[i][1], path);
        bf_assert_contains(run->out, cases[i][2]);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/tools/jmh-forks-are-the-samples", test_jmh_forks_are_the_samples);
    g_test_add_func("/tools/jmh-one-fork", test_jmh_one_fork);
    g_test_add_func("/tools/jmh-csv", test_jmh_csv);
    g_test_add_func("/tools/pytest", test_pytest);
    g_test_add_func("/tools/rounds-are-batched", test_rounds_of_one_process_are_batched);
    g_test_add_func("/tools/pytest-autosave", test_pytest_autosave);
    g_test_add_func("/tools/pyperf", test_pyperf);
    g_test_add_func("/tools/fio", test_fio);
    g_test_add_func("/tools/dotnet-json", test_dotnet_json);
    g_test_add_func("/tools/dotnet-csv", test_dotnet_csv);
    g_test_add_func("/tools/libtest", test_libtest);
    g_test_add_func("/tools/criterion-console", test_criterion_console);
    g_test_add_func("/tools/criterion-samples", test_criterion_samples);
    g_test_add_func("/tools/catch2", test_catch2);
    g_test_add_func("/tools/no-names-are-kept", test_no_names_are_kept);
    g_test_add_func("/tools/json-is-known-by-its-top", test_json_is_known_by_its_top);
    g_test_add_func("/tools/gbench-text", test_gbench_text);
    g_test_add_func("/tools/gbench-aggregates-only", test_gbench_aggregates_only);
    g_test_add_func("/tools/log-before-json", test_log_before_json);
    g_test_add_func("/tools/hyperfine-csv", test_hyperfine_csv);
    g_test_add_func("/tools/go-events", test_go_events);
    g_test_add_func("/tools/go-prints-and-flaky-repeats", test_go_prints_and_flaky_repeats);
    g_test_add_func("/tools/slower-is-worse", test_slower_is_worse);
    g_test_add_func("/tools/metrics-on-request", test_metrics_on_request);
    g_test_add_func("/tools/go-events-in-an-array", test_go_events_in_an_array);
    g_test_add_func("/tools/gbench-spread-without-repetitions",
                    test_gbench_spread_without_repetitions);
    g_test_add_func("/tools/pytest-id-spells-numbers", test_pytest_id_spells_numbers);
    g_test_add_func("/tools/dotnet-title-is-the-class", test_dotnet_title_is_the_class);
    g_test_add_func("/tools/gbench-timer-is-no-clock", test_gbench_timer_is_no_clock);
    g_test_add_func("/tools/go-hidden-result", test_go_hidden_result_is_reported);
    return g_test_run();
}
