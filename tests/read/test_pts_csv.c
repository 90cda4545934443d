#include "support/expected.h"
#include "support/harness.h"
#include "support/tables.h"

#include <string.h>

#define OLD_HEAD "Boards\n\n ,\"a\",\"b\"\nProcessor,X1,X2\n\n ,\"a\",\"b\"\n"
#define NEW_BLOCKS "\n ,,\"a\",\"b\"\nProcessor,,X1,X2\n\n ,,\"a\",\"b\"\n"
#define NEW_HEAD ",Boards,\n" NEW_BLOCKS

/* In each, the first result is on line 7. */
static const BfReadCase exports[] = {
    {"2015", OLD_HEAD "\"Stream - Type: Copy\",1.5,2\n", "Stream|Type: Copy||none: a=1.5 b=2", ""},
    {"2016-profiles", OLD_HEAD "\"pts/stream-1.3.1 - Copy\",,2\n\"local/mine-1.0.0 - \",3,4\n",
     "Stream|Copy||none: b=2\nmine-1.0.0|||none: a=3 b=4", ""},
    {"2018-spacer-only-in-results",
     "Boards\n\n ,\"a\",\"b\"\nProcessor,X1,X2\n\n ,,\"a\",\"b\"\n\"pts/stream-1.3.1 - "
     "Add\",HIB,1,2\n",
     "Stream|Add||higher: a=1 b=2", ""},
    {"2019-brackets-are-no-unit", "Boards\n" NEW_BLOCKS "\"Mine - Sort (Single Thread)\",LIB,1,2\n",
     "Mine|Sort (Single Thread)||lower: a=1 b=2", ""},
    {"2020-units",
     "Boards\nAbout them\n" NEW_BLOCKS
     "\"Mine - Sort (sec)\",LIB,1,2\n\"Mine - (Widgets)\",HIB,3,\n",
     "Mine|Sort|sec|lower: a=1 b=2\nMine||Widgets|higher: a=3", ""},
    {"2024",
     NEW_HEAD "\"Redis - Test: GET (Reqs/sec)\",HIB,1.234,2.345\n\"Mine - A (Cost (x))\",LIB,1,2\n",
     "Redis|Test: GET|Requests Per Second|higher: a=1.234 b=2.345\nMine|A|Cost (x)|lower: a=1 b=2",
     ""},
    {"titled-after-its-run", ",a,\n\n ,,\"a\"\nOS,,X\n\n ,,\"a\"\n\"Mine - A (ms)\",LIB,1\n",
     "Mine|A|ms|lower: a=1", ""},
    {"dash-in-title", NEW_HEAD "\"HammerDB - MariaDB - Users: 8 (x)\",HIB,1,2\n",
     "HammerDB - MariaDB|Users: 8|x|higher: a=1 b=2", ""},
    {"unescaped-quotes",
     NEW_HEAD "\"Mine - Say \"a\", \"b\" (ms)\",LIB,1,2\n\"Mine - 27\" (ms)\",LIB,3,4\n",
     "Mine|Say \"a\", \"b\"|ms|lower: a=1 b=2\nMine|27\"|ms|lower: a=3 b=4", ""},
    {"outcomes", NEW_HEAD "\"Mine - Boots ()\",,PASS,FAIL\n", "Mine|Boots||none: a=PASS b=FAIL",
     ""},
    {"abstract", NEW_HEAD "\"Mine - A (ms)\",ABSTRACT,1,2\n", "Mine|A|ms|none: a=1 b=2", ""},
    {"resaved",
     ";Boards;;\n;;;\n ;;a;b\nProcessor;;X1;X2\n;;;\n ;;a;b\nMine - A (ms);LIB;1.234,5;2\n",
     "Mine|A|ms|lower: a=1234.5 b=2", ""},
    {"bad-value", NEW_HEAD "\"Mine - A (ms)\",LIB,nan,2\n\"Mine - B (ms)\",LIB,,\nTotal,,1,2\n",
     "Mine|A|ms|lower: b=2", "invalid-value:7 empty-result:8 skipped-row:9"},
    {"cut-off", ",Boards,\n\n ,,\"a\"\nProcessor,,X1\n", NULL, "3: this header"},
    {"no-systems", ",Boards,\n\n ,\n\n ,\n\"Mine - A (ms)\",LIB\n", NULL, "names no run"},
};

/* Faults that users have reported against PTS. */
static const BfReadCase faults[] = {
    {"short-row", OLD_HEAD "\"Mine - A\",5\n\"Mine - B\",1,2\n", "Mine|B||none: a=1 b=2",
     "uneven-row:7"},
    {"short-row-padded-by-a-spreadsheet",
     "Boards,,\n,,\n ,a,b\nProcessor,X1,X2\n,,\n ,a,b\nMine - A,5,\nMine - B,1,2\n",
     "Mine|B||none: a=1 b=2", "uneven-row:7"},
    {"empty-field-is-no-short-row", OLD_HEAD "\"Mine - A\",5,\n", "Mine|A||none: a=5", ""},
    {"long-row", OLD_HEAD "\"Mine - A\",1,2,3\n\"Mine - B\",1,2\n", "Mine|B||none: a=1 b=2",
     "uneven-row:7"},
    {"looped-result", NEW_HEAD "\"Mine - A (ms)\",LIB,1,2\n\"Mine - A (ms)\",LIB,3,4\n",
     "Mine|A|ms|lower: a=1 b=2\nMine|A|ms|lower: a=3 b=4", "repeated-result:8"},
    {"equal-run-names",
     ",Boards,\n\n ,,\"a\",\"a\"\nOS,,X,Y\n\n ,,\"a\",\"a\"\n\"Mine - A (ms)\",LIB,1,2\n",
     "Mine|A|ms|lower: a=1 a #2=2", "repeated-run:3"},
};

#define BOTH "Mine|A|ms|lower: a=1 b=2"

static const BfReadCase edited[] = {
    {"remarks",
     ",Boards,,,\n ,,a,b,Remarks\nProcessor,,X1,X2,ok?\n ,,a,b,Remarks\nMine - A "
     "(ms),LIB,1,2,hot\n",
     BOTH, "unused-column:4"},
    {"ratio-above-results-only",
     ",Boards,,,\n ,,a,b,\nProcessor,,X1,X2,\n ,,a,b,b/a\nMine - A (ms),LIB,1,2,2.0\n", BOTH,
     "unused-column:4"},
    {"ratio-without-header",
     ",Boards,,,\n ,,a,b,\nProcessor,,X1,X2,\n ,,a,b,\nMine - A (ms),LIB,1,2,2.0\n", BOTH,
     "unused-column:4"},
    {"empty-column", ",Boards,,,\n ,,a,,b\nProcessor,,X1,,X2\n ,,a,,b\nMine - A (ms),LIB,1,,2\n",
     BOTH, ""},
    {"numbered-rows", ",,Boards,,\n, ,,a,b\n,Processor,,X1,X2\n, ,,a,b\n1,Mine - A (ms),LIB,1,2\n",
     BOTH, "unused-column:4"},
    {"labels-last", ",Boards,\n\na,b,, \nX1,X2,,Processor\n\na,b,, \n1,2,LIB,Mine - A (ms)\n", BOTH,
     ""},
};

static void test_runs_moved_in_one_block(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        ",Boards,\n ,,a,b\nProcessor,,X1,X2\n ,,b,a\nMine - A (ms),LIB,2,1\n", NULL);
    g_autofree char *outline = bf_test_outline(dataset);
    g_assert_cmpstr(outline, ==, "Mine|A|ms|lower: b=2 a=1");
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 0), "Processor"), ==, "X2");
}

static const BfReadCase raw_exports[] = {
    {"samples",
     "Boards,\n\n\"Timed LLVM Compilation 16.0 beta - Ninja\",\nLower Results Are Better\n\n"
     "\"a\",10,12\n\"b\",5,5,5\n\n\"My Test  - \",\n\n\"b\",1,3\n\n\"My Test 2.1 - A - "
     "B\",\n\n\"a\",2,4\n",
     "Timed LLVM Compilation 16.0 beta|Ninja||lower: a=11±1/2 b=5±0/3\nMy Test|||none: b=2±1/2\n"
     "My Test 2.1|A - B||none: a=3±1/2",
     ""},
    {"run-without-samples",
     "Boards,\n\n\"Mine 1 - A\",\nHigher Results Are Better\n\n\"a - tuned\",\n\"b\",1,3\n\n",
     "Mine 1|A||higher: b=2±1/2", "empty-result:3"},
    {"repeated-run",
     "Boards,\n\n\"Mine 1 - A\",\nHigher Results Are Better\n\n\"a\",1,1\n\"a\",1,1\n",
     "Mine 1|A||higher: a=1±0/4", "repeated-run:7"},
    {"no-samples-at-all", "Boards,\n\n\"Mine 1 - A\",\nHigher Results Are Better\n\n\"a\",\n", NULL,
     "holds no samples"},
};

static void test_components(void) {
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        "Zürich, again\nAbout it\n\n ,,\"a\",\"b\"\nProcessor,,Acme, Inc. X1,X2\nOS,,,Debian\n"
        "Disk,,A,B,C\n\n ,,\"a\",\"b\"\n\"Mine - A (ms)\",LIB,1,2\n",
        diagnostics);
    g_assert_cmpstr(dataset->title, ==, "Zürich, again");
    g_assert_cmpstr(dataset->description, ==, "About it");
    const BfRun *a = bf_dataset_get_run(dataset, 0);
    const BfRun *b = bf_dataset_get_run(dataset, 1);
    g_assert_cmpstr(bf_fields_get(a->hardware, "Processor"), ==, "Acme, Inc. X1");
    g_assert_cmpstr(bf_fields_get(b->hardware, "Processor"), ==, "X2");
    g_assert_null(bf_run_get_component(a, "OS"));
    g_assert_cmpstr(bf_fields_get(b->software, "OS"), ==, "Debian");
    g_assert_null(bf_run_get_component(a, "Disk"));
    g_assert_cmpstr(dataset->system_text, ==, "Disk: A, B, C");
    g_assert_cmpuint(bf_test_count_rule(diagnostics, "uneven-row"), ==, 1);
}

/* The export has no versions, so the rest of each heading is checked against the XML's. */
static void test_twin(gconstpointer name) {
    g_autofree char *twins = bf_test_shared_path("corpus/twins");
    if (!twins)
        return;
    g_autofree char *path = g_build_filename(twins, name, "export.csv", NULL);
    g_autofree char *xml_path = g_build_filename(twins, name, "composite.xml", NULL);
    g_autofree char *expected = g_build_filename(twins, name, "expected.csv", NULL);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_file(path, diagnostics);
    g_autoptr(BfDataset) xml = bf_test_read_file(xml_path, NULL);
    g_assert_cmpuint(diagnostics->len, ==, 0);
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(dataset, i);
        g_free(result->version);
        result->version = g_strdup(bf_dataset_get_result(xml, i)->version);
    }
    g_assert_cmpuint(bf_test_assert_expected(dataset, expected, BF_EXPECT_NO_SE).values, >, 50);
}

static double sum_values(const BfDataset *dataset, guint *count) {
    double sum = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++, ++*count)
            sum += g_array_index(cells, BfCell, k).value.value;
    }
    return sum;
}

static void test_corpus(void) {
    /* Counted and summed with awk. */
    const struct {
        const char *name;
        guint values;
        double sum;
    } files[] = {{"7zip-ten-runs.csv", 10, 49165.00},
                 {"7zip-resaved.csv", 10, 49165.00},
                 {"stream.csv", 40, 426893.58},
                 {"lz4-sev.csv", 2, 13495.27},
                 {"lz4-no-sev.csv", 2, 13900.82}};
    g_autofree char *folder = bf_test_shared_path("corpus/pts-csv");
    for (gsize i = 0; folder && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        guint count = 0;
        double sum = sum_values(dataset, &count);
        g_assert_cmpfloat_with_epsilon(sum, files[i].sum, 1e-6);
        g_assert_cmpuint(count, ==, files[i].values);
        g_assert_nonnull(bf_run_get_component(bf_dataset_get_run(dataset, 0), "Kernel"));
    }
}

static void test_too_many_results(void) {
    g_autoptr(GString) text = g_string_new(NEW_HEAD);
    for (guint i = 0; i <= 50000; i++)
        g_string_append_printf(text, "\"Mine - %u (ms)\",LIB,1,2\n", i);
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_try_read(text->str, NULL, NULL, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 50007);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    bf_test_add_read_cases("/pts-csv/export", exports, G_N_ELEMENTS(exports));
    bf_test_add_read_cases("/pts-csv/fault", faults, G_N_ELEMENTS(faults));
    bf_test_add_read_cases("/pts-csv/raw", raw_exports, G_N_ELEMENTS(raw_exports));
    g_test_add_func("/pts-csv/components", test_components);
    g_test_add_data_func("/pts-csv/twin/plain", "plain", test_twin);
    g_test_add_data_func("/pts-csv/twin/system-first", "system-first", test_twin);
    g_test_add_data_func("/pts-csv/twin/variant-first", "variant-first", test_twin);
    g_test_add_data_func("/pts-csv/twin/grouped", "grouped", test_twin);
    g_test_add_func("/pts-csv/corpus", test_corpus);
    g_test_add_func("/pts-csv/too-many-results", test_too_many_results);
    bf_test_add_read_cases("/pts-csv/edited", edited, G_N_ELEMENTS(edited));
    g_test_add_func("/pts-csv/runs-moved-in-one-block", test_runs_moved_in_one_block);
    return g_test_run();
}
