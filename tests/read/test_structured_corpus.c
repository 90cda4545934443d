/* Published XML and JSON files. What each holds is found a second time, from libxml2's and
 * Jansson's trees, and must be in the dataset. */
#include "support/expected.h"
#include "support/reading.h"

#include <jansson.h>
#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <string.h>

static void test_twins(void) {
    static const char *const twins[] = {"plain", "system-first", "variant-first", "grouped"};
    g_autofree char *folder = bf_test_shared_path("corpus/twins");
    for (gsize i = 0; folder && i < 2 * G_N_ELEMENTS(twins); i++) {
        g_autofree char *expected = g_build_filename(folder, twins[i / 2], "expected.csv", NULL);
        g_autofree char *path =
            g_build_filename(folder, twins[i / 2], i % 2 ? "export.json" : "composite.xml", NULL);
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, findings);
        g_assert_cmpuint(bf_test_assert_expected(dataset, expected, 0).errors, >, 0);
        g_assert_cmpuint(bf_diagnostics_count(findings, BF_LEVEL_WARNING), ==, 0);
    }
}

/* Every reading of a file: samples where there are any, else the value. */
typedef struct {
    GArray *numbers;
    guint failures;
} Readings;

static void add_number(Readings *readings, double number) {
    g_array_append_val(readings->numbers, number);
}

static void add_dataset(Readings *readings, const BfDataset *dataset) {
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++) {
            const BfCell *cell = &g_array_index(cells, BfCell, k);
            if (cell->samples)
                g_array_append_vals(readings->numbers, cell->samples->data, cell->samples->len);
            else if (cell->value.known)
                add_number(readings, cell->value.value);
            readings->failures += cell->kind == BF_CELL_FAILED;
        }
    }
}

static void add_xml(Readings *readings, const char *path) {
    xmlDoc *document = xmlReadFile(path, NULL, XML_PARSE_NONET);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *lists = xmlXPathEval(
        BAD_CAST "//RawString[. != ''] | //Entry[not(RawString != '')]/Value", context);
    for (int i = 0; i < lists->nodesetval->nodeNr; i++) {
        xmlChar *text = xmlNodeGetContent(lists->nodesetval->nodeTab[i]);
        g_auto(GStrv) numbers = g_strsplit_set((const char *)text, ":,", -1);
        readings->failures += !*text;
        for (char **number = numbers; *number; number++)
            if (**number)
                add_number(readings, g_ascii_strtod(*number, NULL));
        xmlFree(text);
    }
    xmlXPathFreeObject(lists);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
}

static void add_list(Readings *readings, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++)
        add_number(readings, json_number_value(json_array_get(list, i)));
}

static void add_pts_results(Readings *readings, json_t *results) {
    const char *key;
    const char *run;
    json_t *result;
    json_t *entry;
    json_object_foreach(results, key, result) {
        json_object_foreach(json_object_get(result, "results"), run, entry) {
            if (json_object_get(entry, "raw_values"))
                add_list(readings, json_object_get(entry, "raw_values"));
            else if (json_object_get(entry, "value"))
                add_number(readings, json_number_value(json_object_get(entry, "value")));
            else
                readings->failures++;
        }
    }
}

static void add_json(Readings *readings, const char *path) {
    json_t *root = json_load_file(path, 0, NULL);
    g_assert_nonnull(root);
    json_t *results = json_object_get(root, "results");
    add_pts_results(readings, results);
    for (size_t i = 0; i < json_array_size(results); i++)
        add_list(readings, json_object_get(json_array_get(results, i), "times"));
    const json_t *rows = json_object_get(root, "benchmarks");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const char *name = json_string_value(json_object_get(row, "name"));
        if (!g_regex_match_simple("_(mean|median|stddev|BigO|RMS)$", name, 0, 0))
            add_number(readings, json_number_value(json_object_get(row, "real_time")));
    }
    json_decref(root);
}

static int ascending(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void account_for(const char *path) {
    g_test_message("%s", path);
    g_autofree char *text = bf_test_slurp(path);
    if (g_str_has_suffix(path, "/no-results.xml")) {
        bf_test_assert_refused(text, BF_ERROR_NO_RESULTS, "no results");
        return;
    }
    if (g_str_has_suffix(path, "/dashes-in-comment.xml")) {
        g_assert_cmpuint(bf_test_assert_refused(text, BF_ERROR_MALFORMED, "--").line, ==, 5);
        return;
    }
    g_autoptr(GArray) stored = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(double));
    Readings in_file = {stored, 0};
    Readings in_dataset = {read, 0};
    (g_str_has_suffix(path, ".xml") ? add_xml : add_json)(&in_file, path);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_file(path, findings);
    add_dataset(&in_dataset, dataset);

    g_assert_cmpuint(stored->len + in_file.failures, >, 0);
    g_assert_cmpuint(bf_diagnostics_count(findings, BF_LEVEL_ERROR), ==, 0);
    g_array_sort(stored, ascending);
    g_array_sort(read, ascending);
    g_assert_cmpmem(read->data, read->len * sizeof(double), stored->data,
                    stored->len * sizeof(double));
    /* A failure that is pooled with another entry is told in a note. */
    g_assert_cmpuint(in_dataset.failures, <=, in_file.failures);
    g_assert_true(in_dataset.failures == in_file.failures ||
                  bf_test_count_rule(findings, "repeated-run") > 0);
}

static void test_every_value_is_accounted_for(gconstpointer relative) {
    g_autofree char *folder = bf_test_shared_path(relative);
    if (!folder)
        return;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint files = 0;
    for (const char *name; (name = g_dir_read_name(listing)); files++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        account_for(path);
    }
    g_assert_cmpuint(files, >, 0);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/corpus/twins", test_twins);
    g_test_add_data_func("/corpus/pts-xml", "corpus/pts-xml", test_every_value_is_accounted_for);
    g_test_add_data_func("/corpus/pts-json", "corpus/pts-json", test_every_value_is_accounted_for);
    g_test_add_data_func("/corpus/hyperfine", "corpus/hyperfine",
                         test_every_value_is_accounted_for);
    g_test_add_data_func("/corpus/gbench", "corpus/gbench", test_every_value_is_accounted_for);
    return g_test_run();
}
