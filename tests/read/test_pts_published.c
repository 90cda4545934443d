/* Published text, page and HTML exports, against values that were worked out independently. */
#include "support/expected.h"
#include "support/harness.h"

#include <string.h>

static void assert_datasets(const char *folder, const char *expected_folder) {
    static const char *const names[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                        "linux-66-epyc-xeon", "mds-mitigation-impact",
                                        "server-mitigations-ubuntu-2004"};
    BfExpectedCounts total = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf("%s/%s.txt", folder, names[i]);
        g_autofree char *expected = g_strdup_printf("%s/%s.csv", expected_folder, names[i]);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        BfExpectedCounts counts = bf_test_assert_expected(dataset, expected, 0);
        total.values += counts.values;
        total.errors += counts.errors;
        for (guint run = 0; run < dataset->runs->len; run++)
            g_assert_nonnull(bf_run_get_component(bf_dataset_get_run(dataset, run), "Processor"));
    }
    g_assert_cmpuint(total.values, ==, 1340);
    g_assert_cmpuint(total.errors, ==, 452);
}

static void test_datasets(void) {
    g_autofree char *expected = bf_test_source_path("tests/expected");
    g_autofree char *shipped = bf_test_source_path("data");
    assert_datasets(shipped, expected);
}

static void test_original_datasets(void) {
    g_autofree char *expected = bf_test_source_path("tests/expected");
    g_autofree char *originals = bf_test_shared_path("datasets");
    if (originals)
        assert_datasets(originals, expected);
}

static void assert_same_fields(const BfDataset *dataset, const BfDataset *twin,
                               gboolean with_details) {
    g_assert_cmpstr(dataset->title, ==, twin->title);
    g_assert_cmpstr(dataset->description, ==, twin->description);
    for (guint i = 0; i < twin->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        const BfResult *wanted = bf_dataset_get_result(twin, i);
        g_assert_cmpstr(result->title, ==, wanted->title);
        g_assert_cmpstr(result->version, ==, wanted->version);
        g_assert_cmpstr(result->description, ==, wanted->description);
        g_assert_cmpstr(result->unit, ==, wanted->unit);
    }
    for (guint i = 0; i < twin->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        const BfRun *wanted = bf_dataset_get_run(twin, i);
        const GPtrArray *lists[][2] = {{run->hardware, wanted->hardware},
                                       {run->software, wanted->software},
                                       {run->details, wanted->details}};
        for (guint list = 0; list < (with_details ? 3U : 2U); list++) {
            g_assert_cmpuint(lists[list][0]->len, ==, lists[list][1]->len);
            for (guint j = 0; j < lists[list][1]->len; j++) {
                const BfField *field = lists[list][1]->pdata[j];
                g_assert_cmpstr(bf_fields_get(lists[list][0], field->name), ==, field->value);
            }
        }
    }
}

static void test_twins(gconstpointer name) {
    static const char *const files[] = {"export.txt", "export-one-line.txt", "page-spaced.txt",
                                        "page-joined.txt", "page.html"};
    g_autofree char *twins = bf_test_shared_path("corpus/twins");
    for (gsize i = 0; twins && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(twins, name, files[i], NULL);
        g_autofree char *expected = g_build_filename(twins, name, "expected.csv", NULL);
        g_autofree char *composite = g_build_filename(twins, name, "composite.xml", NULL);
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, findings);
        g_autoptr(BfDataset) twin = bf_test_read_file(composite, NULL);
        gboolean is_page = g_str_has_prefix(files[i], "page");
        /* The grouped page has trends, which print no SE. */
        gboolean has_errors = is_page && !g_str_equal(name, "grouped");
        bf_test_assert_expected(dataset, expected, has_errors ? 0 : BF_EXPECT_NO_SE);
        assert_same_fields(dataset, twin, is_page);
        g_assert_cmpuint(bf_diagnostics_count(findings, BF_LEVEL_WARNING), ==, 0);
    }
}

/* The numbers that a pattern finds in each file must be its cells' values, no more and no fewer. */
static void test_corpus(void) {
    static const char *const files[][2] = {
        {"pts-text/aom-av1.txt", "\\. ([0-9.]+) +\\|"},
        {"pts-text/simdjson.txt", "\\. ([0-9.]+) +\\|"},
        {"pts-text/terminal-paste.txt", "\\. ([0-9.]+) +\\|"},
        {"pts-html/simdjson.html", "Avg: ([0-9.]+)"},
        {"pts-html/zstd.html", "Avg: ([0-9.]+)"},
        {"pts-html/slim.html", "N = \\d+</text></g><g[^>]*><text[^>]*>([0-9.]+)"},
    };
    g_autofree char *corpus = bf_test_shared_path("corpus");
    for (gsize i = 0; corpus && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(corpus, files[i][0], NULL);
        g_autofree char *text = bf_test_slurp(path);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        g_autoptr(GRegex) pattern = g_regex_new(files[i][1], G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        double sum = 0;
        guint count = 0;
        for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), count++) {
            g_autofree char *number = g_match_info_fetch(match, 1);
            sum += g_ascii_strtod(number, NULL);
        }
        g_assert_cmpuint(count, >, 0);
        for (guint j = 0; j < dataset->results->len; j++) {
            const GArray *cells = bf_dataset_get_result(dataset, j)->cells;
            for (guint k = 0; k < cells->len; k++, count--)
                sum -= g_array_index(cells, BfCell, k).value.value;
        }
        g_assert_cmpuint(count, ==, 0);
        g_assert_cmpfloat_with_epsilon(sum, 0, 1e-6);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pts-published/datasets", test_datasets);
    g_test_add_func("/pts-published/original-datasets", test_original_datasets);
    g_test_add_data_func("/pts-published/twins/plain", "plain", test_twins);
    g_test_add_data_func("/pts-published/twins/system-first", "system-first", test_twins);
    g_test_add_data_func("/pts-published/twins/variant-first", "variant-first", test_twins);
    g_test_add_data_func("/pts-published/twins/grouped", "grouped", test_twins);
    g_test_add_func("/pts-published/corpus", test_corpus);
    return g_test_run();
}
