#include "support/harness.h"
#include "support/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const BfReadCase cases[] = {
    {"units-and-repeats",
     "BenchmarkSort/n=10-8 \t 100 \t 10 ns/op \t 3 allocs/op\n"
     "BenchmarkSort/n=10-8 \t 100 \t 12 ns/op \t 3 allocs/op\n"
     "Benchmark_Parse-8 5 2.5e3 MB/s\nPASS\n",
     "Sort|n=10|ns/op|lower: input=11±1/2\nSort|n=10|allocs/op|lower: input=3±0/2\n"
     "Parse||MB/s|higher: input=2500/1",
     ""},
    {"several-processor-counts", "BenchmarkA 1 4 ns/op\nBenchmarkA-2 1 3 ns/op\n",
     "A||ns/op|lower: input=4/1\nA|GOMAXPROCS: 2|ns/op|lower: input=3/1", ""},
    {"sizes-are-no-processor-counts",
     "BenchmarkA/size-16 1 4 ns/op\nBenchmarkA/size-64 1 3 ns/op\n",
     "A|size-16|ns/op|lower: input=4/1\nA|size-64|ns/op|lower: input=3/1", ""},
    {"packages",
     "pkg: x/a\nBenchmarkA 1 4 ns/op\nBenchmarkB 1 5 ns/op\npkg: x/b\nBenchmarkA 1 6 ns/op\n",
     "A|pkg: x/a|ns/op|lower: input=4/1\nB||ns/op|lower: input=5/1\nA|pkg: x/b|ns/op|lower: "
     "input=6/1",
     ""},
    {"configurations-are-not-pooled",
     "commit: abc\nBenchmarkA 1 4 ns/op\ncommit: def\nBenchmarkA 1 9 ns/op\ncommit: "
     "abc\nBenchmarkA 1 6 ns/op\n",
     "A|commit: abc|ns/op|lower: input=5±1/2\nA|commit: def|ns/op|lower: input=9/1", ""},
    {"unit-metadata",
     "BenchmarkA 1 4 hits 5 ns/op 6 gaps\nUnit hits assume=exact better=higher\nUnit ns/op "
     "better=higher\n",
     "A||hits|higher: input=4/1\nA||ns/op|higher: input=5/1\nA||gaps|none: input=6/1", ""},
    {"verbose-and-printing",
     "goos: linux\nBenchmarkA\nBenchmarkA/x\nBenchmarkA/x-4 \tstarting\nnote: printed\n  10 \t 7 "
     "ns/op\n"
     "--- BENCH: BenchmarkA/x-4\n    a_test.go:3: 12 34 items\n",
     "A|x|ns/op|lower: input=7/1", ""},
    {"failures",
     "BenchmarkA-4 1 4 ns/op\n--- FAIL: BenchmarkB/x\n    b_test.go:9: no disk\n--- FAIL: "
     "BenchmarkB\n"
     "BenchmarkC-4 \t--- FAIL: BenchmarkC-4\nBenchmarkD-4 \tpanic: oh no\nFAIL\n",
     "A||ns/op|lower: input=4/1\nB|x|ns/op|lower: input=failed(b_test.go:9: no disk)\n"
     "C||ns/op|lower: input=failed()\nD||ns/op|lower: input=failed(panic: oh no)",
     ""},
    {"one-repeat-fails", "BenchmarkA-4 1 4 ns/op\nBenchmarkA-4 \t--- FAIL: BenchmarkA-4\n",
     "A||ns/op|lower: input=4/1", "failed-samples:1"},
    {"bad-lines", "BenchmarkA 1 4 ns/op NaN MB/s 7\n--- SKIP: BenchmarkB\nBenchmarkC \t 100",
     "A||ns/op|lower: input=4/1", "invalid-value:1 invalid-value:1 skipped-row:2 skipped-row:3"},
};

static void test_components(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        "goos: linux\npkg: x/a\ncpu: Acme, Inc. X1\nBenchmarkA-16 1 4.50 ns/op\npkg: x/b\n"
        "BenchmarkB-16 1 4 ns/op\nlate: unused\n",
        NULL);
    const BfRun *run = bf_dataset_get_run(dataset, 0);
    g_assert_cmpstr(bf_fields_get(run->hardware, "Processor"), ==, "Acme, Inc. X1");
    g_assert_cmpstr(bf_fields_get(run->software, "OS"), ==, "linux");
    g_assert_cmpstr(bf_fields_get(run->software, "Package"), ==, "x/a and x/b");
    g_assert_cmpstr(bf_fields_get(run->software, "GOMAXPROCS"), ==, "16");
    g_assert_null(bf_run_get_component(run, "late"));
    const BfCell *cell = bf_result_get_cell(bf_dataset_get_result(dataset, 0), 0);
    g_assert_cmpstr(bf_format_plain(cell->value).text, ==, "4.50");
}

static guint count_samples(const BfDataset *dataset) {
    guint count = 0;
    for (guint i = 0; i < dataset->results->len; i++)
        count += bf_result_get_cell(bf_dataset_get_result(dataset, i), 0)->n;
    return count;
}

static void test_corpus(void) {
    const struct {
        const char *name;
        guint results;
        guint samples;
    } files[] = {{"crc-old.txt", 72, 720},
                 {"crc-new.txt", 72, 720},
                 {"units.txt", 4, 20},
                 {"duplicate-names.txt", 16, 16}};
    g_autofree char *folder = bf_test_shared_path("corpus/gobench");
    for (gsize i = 0; folder && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        g_assert_cmpuint(dataset->results->len, ==, files[i].results);
        g_assert_cmpuint(count_samples(dataset), ==, files[i].samples);
    }
}

static int ascending(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* benchstat prints the median to four digits, in seconds and bytes with a prefix. */
static void assert_median_printed(const BfResult *result, const char *report) {
    static const struct {
        const char *prefix;
        const char *unit;
        double size;
    } scales[] = {{"n ", "ns/op", 1},
                  {"µ ", "ns/op", 1e3},
                  {"Mi ", "MB/s", 1.048576},
                  {"Gi ", "MB/s", 1073.741824}};
    GArray *samples = bf_result_get_cell(result, 0)->samples;
    g_array_sort(samples, ascending);
    double median = (g_array_index(samples, double, 4) + g_array_index(samples, double, 5)) / 2;
    g_autofree char *name = g_strdup_printf("\n%s/%s-8 ", result->title, result->description);
    for (const char *at = strstr(report, name); at; at = strstr(at + 1, name)) {
        char *prefix;
        double printed = g_ascii_strtod(at + strlen(name), &prefix);
        for (gsize i = 0; i < G_N_ELEMENTS(scales); i++)
            if (g_str_equal(scales[i].unit, result->unit) &&
                g_str_has_prefix(prefix, scales[i].prefix) &&
                fabs(printed * scales[i].size / median - 1) < 6e-4)
                return;
    }
    g_error("benchstat has no median of %g %s for%s", median, result->unit, name);
}

static void test_agrees_with_benchstat(gconstpointer name) {
    g_autofree char *folder = bf_test_shared_path("corpus/gobench");
    if (!folder)
        return;
    g_autofree char *report_path = g_build_filename(folder, "crc-benchstat.stdout", NULL);
    g_autofree char *report = bf_test_slurp(report_path);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
    for (guint i = 0; i < dataset->results->len; i++)
        assert_median_printed(bf_dataset_get_result(dataset, i), report);
}

static void test_two_files_compare(void) {
    g_autofree char *old_path = bf_test_write("old.txt", "BenchmarkA-8 1 20 ns/op\n");
    g_autofree char *new_path = bf_test_write("new.txt", "BenchmarkA-16 1 10 ns/op\n");
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "export", old_path, new_path, "--to", "csv", NULL);
    bf_assert_status(run, 0);
    bf_assert_contains(run->out, "\na,A,,,ns/op,lower,old,20,,1\na,A,,,ns/op,lower,new,10,,1\n");
}

static void test_too_many_results(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i <= 25000; i++)
        g_string_append_printf(text, "BenchmarkA/%u 1 2 ns/op 3 B/op\n", i);
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_try_read(text->str, NULL, NULL, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 25001);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    bf_test_add_read_cases("/gobench", cases, G_N_ELEMENTS(cases));
    g_test_add_func("/gobench/components", test_components);
    g_test_add_func("/gobench/corpus", test_corpus);
    g_test_add_data_func("/gobench/benchstat/old", "crc-old.txt", test_agrees_with_benchstat);
    g_test_add_data_func("/gobench/benchstat/new", "crc-new.txt", test_agrees_with_benchstat);
    g_test_add_func("/gobench/two-files-compare", test_two_files_compare);
    g_test_add_func("/gobench/too-many-results", test_too_many_results);
    return g_test_run();
}
