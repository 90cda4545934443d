#include "support/reading.h"

#include <string.h>

#define FILE_OF(results)                                                                           \
    "{\"format\": \"benchfolio-results\", \"format_version\": 1, \"results\": [" results "]}"
#define RESULT(fields, values) "{\"title\": \"T\", " fields ", \"values\": [" values "]}"
#define VALUE(run, value) "{\"run\": \"" run "\", \"value\": " #value "}"
#define FIELD(name, text) "\"" name "\": \"" text "\""
#define SECONDS FIELD("unit", "Seconds")

static BfDataset *merge_two(const char *first_file, const char *first, const char *second_file,
                            const char *second, BfDiagnostics *findings) {
    BfDataset *merged = bf_test_merge(
        (const char *[]){first_file, first, second_file, second, NULL}, findings, NULL);
    g_assert_nonnull(merged);
    return merged;
}

static void assert_runs(const BfDataset *dataset, const char *expected) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < dataset->runs->len; i++)
        g_string_append_printf(names, "%s%s", i ? "|" : "", bf_dataset_get_run(dataset, i)->name);
    g_assert_cmpstr(names->str, ==, expected);
}

/* PTS gives an empty column, or prints the labels over each other. */
static void test_equal_run_names(void) {
    static const char first[] = FILE_OF(RESULT(SECONDS, VALUE("box", 1)));
    static const char second[] = FILE_OF(RESULT(SECONDS, VALUE("box", 2)));
    static const char *const cases[][3] = {
        {"old.json", "new.json", "box (old)|box (new)"},
        {"r/may/composite.xml", "r/june/composite.xml", "box (may)|box (june)"},
        {"a/x.json", "b/x.json", "box (a/x)|box (b/x)"},
        {"x.json", "x.txt", "box (x.json)|box (x.txt)"},
        {"at 9:00.json", "at 9:30.json", "box (at 9-00)|box (at 9-30)"},
        {"x.json", "x.json", "box (x)|box (x (2))"},
        {"a/box.json", "b/box.json", "a/box|b/box"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) merged = merge_two(cases[i][0], first, cases[i][1], second, findings);
        assert_runs(merged, cases[i][2]);
        g_assert_cmpuint(merged->results->len, ==, 1);
        for (guint run = 0; run < 2; run++)
            g_assert_cmpfloat(bf_result_get_cell(merged->results->pdata[0], run)->value.value, ==,
                              run + 1);
        g_assert_cmpuint(bf_test_count_rule(findings, "renamed-run"), ==, 1);
    }
}

static void test_second_factor_only_for_a_full_grid(void) {
    static const char both[] = FILE_OF(RESULT(SECONDS, VALUE("a", 1) "," VALUE("b", 2)));
    static const char other[] = FILE_OF(RESULT(SECONDS, VALUE("a", 3) "," VALUE("c", 4)));
    static const char paired[] = FILE_OF(RESULT(SECONDS, VALUE("s: a", 3) "," VALUE("s: b", 4)));
    g_autoptr(BfDataset) grid = merge_two("old", both, "new", both, NULL);
    assert_runs(grid, "a: old|b: old|a: new|b: new");
    g_assert_cmpstr(grid->title, ==, "old vs new");
    g_autoptr(BfDataset) partial = merge_two("old", both, "new", other, NULL);
    assert_runs(partial, "a (old)|b|a (new)|c");
    g_autoptr(BfDataset) already = merge_two("old", paired, "new", paired, NULL);
    assert_runs(already, "s: a (old)|s: b (old)|s: a (new)|s: b (new)");
}

static void test_what_is_matched(void) {
    static const struct {
        const char *first, *second;
        guint results;
        const char *rule;
    } cases[] = {
        {FIELD("description", "Size: 1"), FIELD("description", "Size: 2"), 2, NULL},
        {FIELD("version", "1"), FIELD("version", "2"), 2, "different-versions"},
        {FIELD("version", "1"), FIELD("version", ""), 1, "different-versions"},
        {FIELD("profile", "p-1.0.0"), FIELD("profile", "p-1.0.7"), 1, NULL},
        {FIELD("profile", "p-1.0.0"), FIELD("profile", "p-1.1.0"), 2, "different-versions"},
        {FIELD("arguments", "-j4"), FIELD("arguments", "-j8"), 1, "different-arguments"},
        {FIELD("arguments", "-j4"), FIELD("arguments", ""), 1, NULL},
        {FIELD("unit", "MB/s"), FIELD("unit", "IOPS"), 2, "invalid-value"},
        {FIELD("unit", "ms"), FIELD("unit", "us"), 1, "converted-unit"},
        {FIELD("unit", "ms/op"), FIELD("unit", "us/op"), 1, "converted-unit"},
        {FIELD("unit", "ms"), FIELD("unit", "us/op"), 2, "invalid-value"},
        {FIELD("direction", "lower"), FIELD("direction", "higher"), 2, "invalid-value"},
        {FIELD("direction", "none"), FIELD("direction", "higher"), 1, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *a = g_strdup_printf(FILE_OF(RESULT("%s", VALUE("a", 1))), cases[i].first);
        g_autofree char *b = g_strdup_printf(FILE_OF(RESULT("%s", VALUE("b", 2))), cases[i].second);
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) merged = merge_two("old", a, "new", b, findings);
        g_assert_cmpuint(merged->results->len, ==, cases[i].results);
        g_assert_cmpfloat(bf_test_cell(merged, cases[i].results - 1, "b")->value.value, ==,
                          g_strcmp0(cases[i].rule, "converted-unit") == 0 ? 0.002 : 2);
        g_assert_cmpuint(findings->len - bf_test_count_rule(findings, "no-direction"), ==,
                         cases[i].rule != NULL);
        if (cases[i].rule)
            g_assert_cmpstr(bf_test_finding(findings, cases[i].rule)->key, ==,
                            bf_dataset_get_result(merged, cases[i].results - 1)->key);
    }
}

static void test_a_further_metric_is_no_conflict(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) merged = merge_two(
        "old",
        FILE_OF(RESULT(SECONDS, VALUE("a", 1)) "," RESULT(FIELD("unit", "J"), VALUE("a", 2))),
        "new",
        FILE_OF(RESULT(FIELD("unit", "W"), VALUE("b", 3)) "," RESULT(SECONDS, VALUE("b", 4))),
        findings);
    g_assert_cmpuint(merged->results->len, ==, 3);
    g_assert_cmpfloat(bf_test_cell(merged, 0, "b")->value.value, ==, 4);
    g_assert_cmpuint(findings->len, ==, 0);
}

static void test_equal_headings_pair_by_arguments(void) {
    g_autoptr(BfDataset) merged =
        merge_two("old",
                  FILE_OF(RESULT(FIELD("arguments", "x"),
                                 VALUE("a", 1)) "," RESULT(FIELD("arguments", "y"), VALUE("a", 2))),
                  "new",
                  FILE_OF(RESULT(FIELD("arguments", "y"), VALUE("b", 20)) "," RESULT(
                      FIELD("arguments", "x"), VALUE("b", 10))),
                  NULL);
    g_assert_cmpfloat(bf_test_cell(merged, 0, "b")->value.value, ==, 10);
    g_assert_cmpfloat(bf_test_cell(merged, 1, "b")->value.value, ==, 20);
}

static void test_footnotes_stay_with_their_runs(void) {
    g_autoptr(BfDataset) merged = merge_two(
        "old", FILE_OF(RESULT("\"footnotes\": [\"both\", \"-O2\"]", VALUE("a", 1))), "new",
        FILE_OF(RESULT("\"footnotes\": [\"-O3\", \"both\"]", VALUE("b", 2))), NULL);
    const GPtrArray *footnotes = bf_dataset_get_result(merged, 0)->footnotes;
    g_assert_true(footnotes->len == 1 && g_str_equal(footnotes->pdata[0], "both"));
    g_assert_cmpstr(bf_test_cell(merged, 0, "a")->note, ==, "-O2");
    g_assert_cmpstr(bf_test_cell(merged, 0, "b")->note, ==, "-O3");
}

static void test_compiler_options_differ_by_flag(void) {
    g_autoptr(BfDataset) merged = merge_two(
        "old", FILE_OF(RESULT("\"footnotes\": [\"(CC) gcc options: -O2 -lm\"]", VALUE("a", 1))),
        "new", FILE_OF(RESULT("\"footnotes\": [\"(CC) gcc options: -O3 -lm\"]", VALUE("b", 2))),
        NULL);
    g_assert_cmpstr(bf_dataset_get_result(merged, 0)->footnotes->pdata[0], ==,
                    "(CC) gcc options: -lm");
    g_assert_cmpstr(bf_test_cell(merged, 0, "a")->note, ==, "-O2");
    g_assert_cmpstr(bf_test_cell(merged, 0, "b")->note, ==, "-O3");
}

static void test_parameters_pair_in_any_case(void) {
#define ROW ",Benchmark,Mode,Samples,Score,Score Error (99.9%),Unit\nlist,B.f,avgt,1,2,NaN,s/op\n"
    g_autoptr(BfDataset) merged = bf_test_merge(
        (const char *[]){"old.csv", "Param: impl" ROW, "new.csv", "Param: IMPL" ROW, NULL}, NULL,
        NULL);
#undef ROW
    g_assert_cmpuint(merged->results->len, ==, 1);
    g_assert_cmpuint(bf_dataset_get_result(merged, 0)->cells->len, ==, 2);
    g_assert_cmpstr(bf_dataset_get_result(merged, 0)->description, ==, "f - impl: list");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/merge/equal-run-names", test_equal_run_names);
    g_test_add_func("/merge/second-factor", test_second_factor_only_for_a_full_grid);
    g_test_add_func("/merge/what-is-matched", test_what_is_matched);
    g_test_add_func("/merge/further-metric", test_a_further_metric_is_no_conflict);
    g_test_add_func("/merge/equal-headings", test_equal_headings_pair_by_arguments);
    g_test_add_func("/merge/footnotes", test_footnotes_stay_with_their_runs);
    g_test_add_func("/merge/compiler-options", test_compiler_options_differ_by_flag);
    g_test_add_func("/merge/parameters-in-any-case", test_parameters_pair_in_any_case);
    return g_test_run();
}
