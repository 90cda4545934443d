/* What the article of a lone run compares. */
#include "support/results.h"

#include <string.h>

#define JMH "Benchmark,Mode,Samples,Score,Score Error (99.9%),Unit,Param: p\n"
#define ROW(name, score, p) name ",avgt,1," score ",NaN,s/op," p "\n"
#define TIME(name) name " time: [1.0 ns 2.0 ns 3.0 ns]\n"
#define TWO_METHODS JMH ROW("B.fast", "1", "8") ROW("B.slow", "2", "8")

/* `dimension` is "" where nothing should be compared. */
static void assert_compares(const char *text, const char *option, const char *dimension) {
    bf_test_start_afresh();
    bf_test_put("in.txt", text);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "draft", "in.txt", option);
    const char *line = strstr(run->out, "\ncompare: ");
    const char *value = line ? line + strlen("\ncompare: ") : "";
    g_autofree char *found = g_strndup(value, strcspn(value, "\n"));
    g_assert_cmpstr(found, ==, dimension);
}

static void test_plain_rivals(void) {
    assert_compares(TWO_METHODS, NULL, "method");
    assert_compares("benchmark name  samples  iterations  mean\n"
                    "--------------------------------------------------\n"
                    "scalar  100  1  5 us\nvector  100  1  2 us\n",
                    NULL, "test");
    assert_compares(JMH ROW("B.f", "1", "list") ROW("B.f", "2", "array"), NULL, "p");
    assert_compares(TIME("read/a") TIME("read/b") TIME("write/a") TIME("write/b"), NULL,
                    "function");
    assert_compares("Method,Job,WarmupCount,Mean,Allocated\nA,Dry,1,5 ns,8 B\nB,Dry,1,7 ns,8 B\n",
                    NULL, "test");
}

static void test_no_guess(void) {
    assert_compares(JMH ROW("B.f", "1", "8") ROW("B.f", "2", "16"), NULL, "");
    assert_compares(JMH ROW("B.get", "1", "list") ROW("B.get", "2", "array")
                        ROW("B.put", "1", "list") ROW("B.put", "2", "array"),
                    NULL, "");
    assert_compares(TIME("read/a") TIME("read/b") TIME("write/c") TIME("write/d"), NULL, "");
    assert_compares(
        "Method,Job,WarmupCount,Mean\nA,Old,1,5 ns\nB,Old,1,7 ns\nA,New,1,4 ns\nB,New,1,6 ns\n",
        NULL, "");
}

static void test_choices_come_first(void) {
    assert_compares(TWO_METHODS, "--compare=file", "file");
    assert_compares(TWO_METHODS, "--test=b-fast-8", "");
}

/* An export of one run must still pair with the next file. */
static void test_only_articles(void) {
    bf_test_start_afresh();
    bf_test_put("in.txt", TWO_METHODS);
    g_autoptr(BfTestRun) export = bf_test_expect(0, "benchfolio", "export", "--to=csv", "in.txt");
    bf_assert_contains(export->out, "b-fast-8,");
    g_autoptr(BfTestRun) build =
        bf_test_expect(0, "benchfolio", "build", "--format=html", "-o", "site", "in.txt");
    bf_assert_contains(build->err, "made with --compare method");
}

static void test_labels_replace_file_names_in_the_title(void) {
    bf_test_start_afresh();
    bf_test_put("1.txt", TWO_METHODS);
    bf_test_put("2.txt", TWO_METHODS);
    g_autoptr(BfTestRun) run =
        bf_test_expect(0, "benchfolio", "export", "--to=xml", "old=1.txt", "new=2.txt");
    bf_assert_contains(run->out, "<Title>old vs new</Title>");
}

#define DATED(day, name)                                                                           \
    "2025-01-0" day " 10:00:00\nBenchmark Time CPU Iterations\n" name " 5 ns 5 ns 9\n"

static void test_parts_of_a_run_are_not_compared_by_date(void) {
    bf_test_start_afresh();
    bf_test_put("1.txt", DATED("1", "BM_Read"));
    bf_test_put("2.txt", DATED("2", "BM_Write"));
    bf_test_put("3.txt", DATED("3", "BM_Read"));
    g_autoptr(BfTestRun) parts =
        bf_test_expect(0, "benchfolio", "inspect", "ssd=1.txt", "ssd=2.txt");
    bf_assert_contains(parts->out, "2 results of 1 run");
    g_autoptr(BfTestRun) series =
        bf_test_expect(0, "benchfolio", "inspect", "ssd=1.txt", "ssd=3.txt");
    bf_assert_contains(series->out, "1 result of 2 runs");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/rivals/plain", test_plain_rivals);
    g_test_add_func("/rivals/no-guess", test_no_guess);
    g_test_add_func("/rivals/choices-come-first", test_choices_come_first);
    g_test_add_func("/rivals/only-articles", test_only_articles);
    g_test_add_func("/rivals/labels-in-the-title", test_labels_replace_file_names_in_the_title);
    g_test_add_func("/rivals/parts-of-a-run", test_parts_of_a_run_are_not_compared_by_date);
    return g_test_run();
}
