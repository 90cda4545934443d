/* Trends: charts with a line for each left half, whose values are only in the overview table. */
#include "support/pts_pages.h"

#include <string.h>

#define GET "Redis|7.0.4|Test: GET|Requests Per Second|higher; "

/* The second test lacks one run, and the axis of the third lacks a label. "|" lies between two of
 * the page's strings. */
static char *load(gconstpointer spacing, const char *part, const char *replacement) {
    static const char heads[] =
        "Box|Rack| Linux 6.1| Linux 6.2| Linux 6.3| Linux 6.1| Linux 6.2| Linux 6.3";
    static const char *const charts[][3] = {
        {"GET", "Box|1100|1300|1500|Rack|2100|2200|2300",
         "Linux 6.1|Linux 6.2|Linux 6.3|500|1000|1500|2000|2500"},
        {"SET", "Box|51.3|53.5|55.8|Rack|61.5|63.5|66.5",
         "Linux 6.1|Linux 6.3|Linux 6.2|14|28|42|56|70|1. (CC) gcc options: -O2"},
        {"LPOP", "Box|7100|7200|7300|Rack|8100|8300|8600", "Linux 6.1|Linux 6.3|2K|4K|6K|8K|10K"}};
    g_autoptr(GString) page = g_string_new(NULL);
    g_string_printf(page,
                    "Trial\n\nProcessor|OS|%s|AMD Z1 @ 3.00GHz (4 Cores)|Debian 12|"
                    "OpenBenchmarking.org\n\nredis: GET|redis: SET|redis: LPOP|%s|"
                    "1300|51.25|7100|1100|7300|1500|55.75|7200|"
                    "2100|61.50|8100|2300|62.50|8200|2200|66.50|8600|OpenBenchmarking.org\n\n",
                    heads, heads);
    for (gsize i = 0; i < G_N_ELEMENTS(charts); i++)
        g_string_append_printf(page,
                               "Redis\n\nTest: %s\n\nMin|Avg|Max|%s|OpenBenchmarking.org|"
                               "Requests Per Second, More Is Better|Redis 7.0.4|Test: %s|%s\n\n",
                               charts[i][0], charts[i][1], charts[i][0], charts[i][2]);
    g_string_append(page, "Phoronix Test Suite v10.8.4\n");
    if (part)
        g_assert_cmpuint(g_string_replace(page, part, replacement, 0), >, 0);
    return bf_test_replace(page->str, "|", spacing);
}

static void assert_first_result(const BfDataset *dataset) {
    bf_assert_result(dataset, 0,
                     GET "Box: Linux 6.1=1300; Box: Linux 6.2=1100; Box: Linux 6.3=1500; "
                         "Rack: Linux 6.1=2100; Rack: Linux 6.2=2300; Rack: Linux 6.3=2200");
}

static void test_missing_point(gconstpointer spacing) {
    g_autofree char *text = load(spacing, NULL, NULL);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(text, findings);
    g_assert_cmpuint(dataset->results->len, ==, 3);
    assert_first_result(dataset);
    bf_assert_result(dataset, 1,
                     "Redis|7.0.4|Test: SET|Requests Per Second|higher; Box: Linux 6.1=51.25; "
                     "Box: Linux 6.3=55.75; Rack: Linux 6.1=61.50; Rack: Linux 6.2=62.50; "
                     "Rack: Linux 6.3=66.50");
    g_assert_cmpfloat(bf_test_cell(dataset, 2, "Box: Linux 6.2")->value.value, ==, 7300);
    g_assert_cmpstr(bf_dataset_get_result(dataset, 1)->footnotes->pdata[0], ==,
                    "(CC) gcc options: -O2");
    g_assert_cmpuint(bf_diagnostics_count(findings, BF_LEVEL_WARNING), ==, 0);
    bf_test_assert_cuts_are_safe(text);
}

static void test_contradicted(gconstpointer spacing) {
    g_autofree char *text = load(spacing, "61.5|63.5|", "61.5|64.5|");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(text, findings);
    bf_assert_contains(bf_test_finding(findings, "skipped-result")->message, "Test: SET");
    for (guint i = 0; i < dataset->results->len; i++)
        g_assert_cmpstr(bf_dataset_get_result(dataset, i)->description, !=, "Test: SET");
}

/* A run with no values at all could be any of Box's three. */
static void test_gap_of_unknown_place(gconstpointer spacing) {
    g_autofree char *text = load(spacing, "1300|51.25|7100|1100|7300|1500|55.75|7200|",
                                 "1100|51.25|7100|1500|55.75|7300|");
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_shape_bytes("page", bytes, &(BfReadOptions){0}, findings, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_NO_RESULTS);
    g_assert_cmpuint(bf_test_count_rule(findings, "ambiguous-digits"), ==, 3);
}

static void test_html_contradicted(void) {
    g_autofree char *path = bf_test_shared_path("corpus/twins/grouped/page.html");
    if (!path)
        return;
    g_autofree char *text = bf_test_slurp(path);
    g_autofree char *changed = bf_test_replace(text, ">11204<", ">11304<");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    g_assert_cmpuint(dataset->results->len, ==, 23);
    bf_assert_contains(bf_test_finding(findings, "skipped-result")->message, "NAMD");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_data_func("/pts-trend/spaced/missing-point", " ", test_missing_point);
    g_test_add_data_func("/pts-trend/joined/missing-point", "", test_missing_point);
    g_test_add_data_func("/pts-trend/spaced/contradicted", " ", test_contradicted);
    g_test_add_data_func("/pts-trend/spaced/unknown-gap", " ", test_gap_of_unknown_place);
    g_test_add_data_func("/pts-trend/joined/unknown-gap", "", test_gap_of_unknown_place);
    g_test_add_func("/pts-trend/html/contradicted", test_html_contradicted);
    return g_test_run();
}
