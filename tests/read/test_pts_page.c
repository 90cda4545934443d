/* Result pages saved as text. Most tests run on a page with spaces and on one without. */
#include "support/pts_pages.h"

#include <math.h>
#include <string.h>

static char *load(const char *name, gconstpointer spacing) {
    g_autofree char *path = g_strdup_printf("pts_page/%s-%s.txt", name, (const char *)spacing);
    return bf_test_seed(path);
}

/* In the template, "|" lies between two of the page's strings. */
static char *space(const char *template, gconstpointer spacing) {
    return bf_test_replace(template, "|", strcmp(spacing, "spaced") == 0 ? " " : "");
}

static void assert_plain_results(const BfDataset *dataset) {
    g_assert_cmpuint(dataset->results->len, ==, 5);
    bf_assert_result(dataset, 0,
                     "Redis|7.0.4|Test: GET|Requests Per Second|higher; Small 1=1200 ±1.50 n=3 "
                     "1100..1300; Large 2=2400 ±2.50 n=15 2300..2500 (-flto)");
    bf_assert_result(dataset, 1,
                     "Frobnicator|2.51|10 Rounds|Widgets|lower; Small 1=35.125; Large 2=41.004");
    bf_assert_result(dataset, 2,
                     "SQLite|3.41||Seconds|lower; Small 1=4.50 ±0.03; Large 2=The test quit with a "
                     "non-zero exit status.");
    bf_assert_result(
        dataset, 3,
        "Fan Monitor||Speed: All|Percent|lower; Small 1=20.5 10.0..30.0; Large 2=21.5 11.0..31.0");
    bf_assert_result(dataset, 4,
                     "Boot Check|1.0|Mode: Cold|Pass / Fail|none; Small 1=PASS; Large 2=FAIL");
}

static void test_plain(gconstpointer spacing) {
    g_autofree char *text = load("plain", spacing);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(text, findings);
    assert_plain_results(dataset);
    g_assert_cmpuint(bf_test_count_rule(findings, "unassigned-error"), ==, 1);
    g_assert_cmpstr(dataset->title, ==, "Cache Trial");
    g_assert_cmpstr(dataset->description, ==, "Two settings of one machine.");
    g_assert_cmpstr(dataset->source_url, ==,
                    "https://openbenchmarking.org/result/2402297-NE-CACHETRIA12&grs");
    g_assert_cmpstr(dataset->date, ==, "2024-02-29");
    const GPtrArray *footnotes = bf_dataset_get_result(dataset, 0)->footnotes;
    g_assert_cmpuint(footnotes->len, ==, 2);
    g_assert_cmpstr(footnotes->pdata[0], ==, "(CC) gcc options: -O2");

    const BfRun *large = bf_dataset_get_run(dataset, 1);
    g_assert_cmpstr(bf_fields_get(large->hardware, "Memory"), ==, "16GB");
    g_assert_cmpstr(bf_fields_get(large->software, "Kernel"), ==, "6.1.0-9-amd64 (x86_64)");
    g_assert_cmpstr(bf_fields_get(large->details, "Kernel"), ==, "Transparent Huge Pages: always");
    g_assert_cmpstr(bf_fields_get(large->details, "Processor"), ==,
                    "Scaling Governor: fast - CPU Microcode: 0x1");
}

static void test_one_line(gconstpointer spacing) {
    g_autofree char *text = load("plain", spacing);
    g_autofree char *marked = bf_test_replace(text, "\n\n", "|");
    g_autofree char *line = space(marked, spacing);
    g_autoptr(BfDataset) dataset = bf_test_read_text(line, NULL);
    assert_plain_results(dataset);
}

/* The names come from the heads' shape. One chart lacks a run, and one has its own order. */
static void test_two_factor(gconstpointer spacing) {
    g_autofree char *text = load("two-factor", spacing);
    g_autoptr(BfDataset) dataset = bf_test_read_text(text, NULL);
    bf_assert_result(dataset, 1,
                     "Redis|7.0.4|Test: SET|Requests Per Second|higher; Box 1: Linux 6.1=510 ±5.10 "
                     "n=3; Rack 2: Linux 6.1=530 ±5.30 n=3; Rack 2: Linux 6.2=540 ±5.40 n=3");
    bf_assert_result(dataset, 2,
                     "Redis|7.0.4|Test: LPOP|Requests Per Second|higher; Box 1: Linux 6.1=910 "
                     "±9.10 n=3; Box 1: Linux 6.2=920 ±9.20 n=3; Rack 2: Linux 6.1=930 ±9.30 n=3; "
                     "Rack 2: Linux 6.2=940 ±9.40 n=3");
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 1), "Processor"), ==,
                    "AMD Z1 @ 3.00GHz (4 Cores)");
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 2), "Processor"), ==,
                    "AMD Z2 @ 2.00GHz (8 Cores)");
}

static void test_en_dashes(void) {
    g_autofree char *text = load("plain", "spaced");
    g_autofree char *changed = bf_test_replace(text, " - ", " – ");
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, NULL);
    assert_plain_results(dataset);
    g_assert_cmpuint(bf_dataset_get_run(dataset, 0)->details->len, ==, 2);
    g_assert_cmpuint(bf_dataset_get_result(dataset, 1)->position.column, ==, 1);
}

static void test_cut_short(gconstpointer spacing) {
    g_autofree char *plain = load("plain", spacing);
    g_autofree char *grid = load("two-factor", spacing);
    bf_test_assert_cuts_are_safe(plain);
    bf_test_assert_cuts_are_safe(grid);
}

static void test_unknown_component(gconstpointer spacing) {
    g_autofree char *text = load("plain", spacing);
    g_autofree char *changed = bf_test_replace(text, "xfs", "oddfs");
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, NULL);
    bf_assert_contains(dataset->system_text, "oddfs");
    g_assert_cmpuint(bf_dataset_get_run(dataset, 0)->hardware->len, ==, 0);
}

static void test_table_disagrees(gconstpointer spacing) {
    g_autofree char *text = load("plain", spacing);
    g_autofree char *changed = bf_test_replace(text, "41.004", "43.004");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    g_assert_cmpuint(bf_test_count_rule(findings, "unconfirmed-values") +
                         bf_test_count_rule(findings, "skipped-result") +
                         bf_test_count_rule(findings, "ambiguous-digits"),
                     >, 0);
    g_assert_cmpfloat(bf_result_get_cell(bf_dataset_get_result(dataset, 0), 1)->value.value, ==,
                      2400);
}

static void test_user_names_runs(gconstpointer spacing) {
    g_autofree char *text =
        space("T\nProcessor|OS|no cache|with cache|Z1|L|OpenBenchmarking.org\nT|redis: GET|no "
              "cache|with cache|"
              "12.5|19.5|OpenBenchmarking.org\nRedis\nTest: GET\nOpenBenchmarking.org|TPS, More Is "
              "Better|"
              "Redis 7|Test: GET|no cache|with cache|5|10|15|20|25|12.5|19.5\n",
              spacing);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text) + 1);
    g_autoptr(GBytes) page = g_bytes_new_from_bytes(bytes, 0, strlen(text));
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_shape_bytes("page", page, &(BfReadOptions){0}, findings, &error));
    bf_assert_contains(error->message, "--run-names");
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 2);

    g_auto(GStrv) wrong = g_strsplit("no;cache", ";", -1);
    g_assert_null(
        bf_test_shape_bytes("page", page, &(BfReadOptions){.run_names = wrong}, findings, NULL));
    g_auto(GStrv) right = g_strsplit("no cache;with cache", ";", -1);
    g_autoptr(BfDataset) dataset =
        bf_test_shape_bytes("page", page, &(BfReadOptions){.run_names = right}, findings, NULL);
    g_assert_nonnull(dataset);
    bf_assert_result(dataset, 0, "Redis|7|Test: GET|TPS|higher; no cache=12.5; with cache=19.5");
}

/* With no table, "N = 342.9355.00" is 3 and 42.93, or 34 and 2.93. */
static void test_ambiguous_digits(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        "Redis\nTest: GET\nOpenBenchmarking.orgTPS, More Is BetterRedis 7Test: GETOldNew1224364860"
        "SE +/- 0.10, N = 3SE +/- 0.20, N = 342.9355.00\n"
        "Redis\nTest: SET\nOpenBenchmarking.orgTPS, More Is BetterRedis 7Test: "
        "SETOldNew122436486042.9355.00\n",
        findings);
    g_assert_cmpuint(dataset->results->len, ==, 1);
    bf_assert_result(dataset, 0, "Redis|7|Test: SET|TPS|higher; Old=42.93; New=55.00");
    g_assert_cmpuint(bf_test_count_rule(findings, "ambiguous-digits"), ==, 1);
}

/* Three values of five digits for four runs: the digits must not be spread over four bars. */
static void test_missing_run_takes_no_digits(void) {
    g_autofree char *text = load("two-factor", "joined");
    g_autofree char *changed = bf_test_replace(
        text, "Phoronix Test Suite v",
        "Redis\nTest: X\nBox 1Rack 2OpenBenchmarking.orgOps Per Watt, More Is BetterRedis 7.0.4"
        "Test: XLinux 6.1Linux 6.220K40K60K80K100K900008000070000\nPhoronix Test Suite v");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    g_assert_cmpuint(dataset->results->len, ==, 3);
    g_assert_cmpuint(bf_test_count_rule(findings, "ambiguous-digits"), ==, 1);
}

enum { RUNS = 12, RESULTS = 40 };

typedef struct {
    double value[RUNS];
    guint n[RUNS];
    int decimals;
} Truth;

static void append_names(GString *page) {
    for (int run = 0; run < RUNS; run++)
        g_string_append_printf(page, "Run %d|", run + 1);
}

static char *write_page(const Truth *truths) {
    GString *page = g_string_new("T\nProcessor|OS|");
    append_names(page);
    g_string_append(page, "Z1|L|OpenBenchmarking.org\nT|zap: 1|");
    append_names(page);
    for (int run = 0; run < RUNS; run++)
        for (int i = 0; i < RESULTS; i++)
            g_string_append_printf(page, "%.*f|", truths[i].decimals, truths[i].value[run]);
    g_string_append(page, "OpenBenchmarking.org\n");
    for (int i = 0; i < RESULTS; i++) {
        g_string_append_printf(
            page, "Zap\nSize: %d\nOpenBenchmarking.org|TPS, More Is Better|Zap 1.0|Size: %d|", i,
            i);
        append_names(page);
        for (int tick = 1; tick <= 5; tick++)
            g_string_append_printf(page, "%.0f|", tick * ceil(truths[i].value[0] / 5));
        for (int run = 0; run < RUNS; run++)
            g_string_append_printf(page, "SE +/- 0.%02d, N = %u|", run, truths[i].n[run]);
        for (int run = 0; run < RUNS; run++)
            g_string_append_printf(page, "%.*f|", truths[i].decimals, truths[i].value[run]);
        g_string_append(page, i % 2 ? "1. (CC) gcc options: -O2\n" : "\n");
    }
    return g_string_free(g_string_append(page, "Phoronix Test Suite v10.8.4\n"), FALSE);
}

/* Values of one to seven digits side by side, which a chart alone could divide in many ways. */
static void test_random_digits(gconstpointer spacing) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int trial = 0; trial < 10; trial++) {
        Truth truths[RESULTS];
        for (Truth *truth = truths; truth < truths + RESULTS; truth++) {
            truth->decimals = g_rand_int_range(random, 0, 3);
            double most = pow(10, g_rand_double_range(random, 2.5, 7));
            for (int run = 0; run < RUNS; run++) {
                truth->value[run] =
                    run ? most / pow(10, g_rand_double_range(random, 0, 1.5)) : most;
                truth->n[run] = (guint)g_rand_int_range(random, 3, 16);
            }
        }
        g_autofree char *template = write_page(truths);
        g_autofree char *text = space(template, spacing);
        g_autoptr(BfDataset) dataset = bf_test_read_text(text, NULL);
        g_assert_cmpuint(dataset->results->len, ==, RESULTS);
        for (guint i = 0; i < RESULTS * RUNS; i++) {
            const Truth *truth = &truths[i / RUNS];
            const BfCell *cell =
                bf_result_get_cell(bf_dataset_get_result(dataset, i / RUNS), i % RUNS);
            g_assert_cmpfloat_with_epsilon(cell->value.value, truth->value[i % RUNS],
                                           0.501 * pow(10, -truth->decimals));
            g_assert_cmpuint(cell->n, ==, truth->n[i % RUNS]);
        }
    }
}

static void add_for_both(const char *name, GTestDataFunc test) {
    static const char *const spacings[] = {"spaced", "joined"};
    for (gsize i = 0; i < G_N_ELEMENTS(spacings); i++) {
        g_autofree char *path = g_strdup_printf("/pts-page/%s/%s", name, spacings[i]);
        g_test_add_data_func(path, spacings[i], test);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    add_for_both("plain", test_plain);
    add_for_both("one-line", test_one_line);
    add_for_both("two-factor", test_two_factor);
    add_for_both("cut-short", test_cut_short);
    add_for_both("unknown-component", test_unknown_component);
    add_for_both("table-disagrees", test_table_disagrees);
    add_for_both("user-names-runs", test_user_names_runs);
    add_for_both("random-digits", test_random_digits);
    g_test_add_func("/pts-page/ambiguous-digits", test_ambiguous_digits);
    g_test_add_func("/pts-page/en-dashes", test_en_dashes);
    g_test_add_func("/pts-page/missing-run", test_missing_run_takes_no_digits);
    return g_test_run();
}
