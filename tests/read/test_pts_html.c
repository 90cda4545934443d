/* The PTS HTML export. */
#include "support/pts_pages.h"

#include <string.h>

static void test_opening_and_systems(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_html/page.html", NULL);
    g_assert_cmpstr(dataset->title, ==, "Grid Trial");
    g_assert_cmpstr(dataset->description, ==, "Two machines in Zürich & two kernels.");
    g_assert_cmpstr(dataset->date, ==, "2024-02-29");
    g_assert_cmpuint(dataset->runs->len, ==, 4);
    const BfRun *first = bf_dataset_get_run(dataset, 0);
    const BfRun *second = bf_dataset_get_run(dataset, 1);
    g_assert_cmpstr(bf_fields_get(second->hardware, "Processor"), ==, "Z1");
    g_assert_cmpstr(bf_fields_get(bf_dataset_get_run(dataset, 3)->software, "OS"), ==, "Debian 12");
    /* Unlike the page's text, its geometry tells an absent cell from a merged one. */
    g_assert_cmpstr(bf_run_get_component(first, "Audio"), ==, "Beep 2");
    g_assert_null(bf_run_get_component(second, "Audio"));
    g_assert_cmpstr(bf_fields_get(first->details, "Processor"), ==, "Scaling Governor: slow");
    g_assert_null(bf_fields_get(second->details, "Processor"));
}

static void test_charts(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_html/page.html", findings);
    g_assert_cmpuint(dataset->results->len, ==, 6);
    bf_assert_result(dataset, 0,
                     "Redis|7.0.4|Test: GET|Requests Per Second|higher; Box: old=35.125; Box: "
                     "new=41.004 ±0.20 n=3; Rack: old=50.5 ±0.30; Rack: new=60.25");
    /* Rack's bars are drawn under each other's labels, and the overview table corrects that. */
    bf_assert_result(dataset, 1,
                     "Redis|7.0.4|Test: SET|Requests Per Second|lower; Box: old=11; Box: new=The "
                     "test run did not produce a result.; Rack: old=33; Rack: new=44");
    bf_assert_result(dataset, 2,
                     "Frames|2|Scene: Hall|ms|lower; Box: old=2.5 1..9; Rack: new=3.5 2..8");
    bf_assert_result(dataset, 3, "Heat Monitor||All|Celsius|lower; Box: old=45.5 30.0..70.0");
    bf_assert_result(dataset, 4,
                     "Boot Check|1.0|Mode: Cold|Pass / Fail|none; Box: old=PASS; Rack: old=FAIL");
    bf_assert_result(dataset, 5,
                     "Notes||Size: 1|MB/s|higher; Box: old=5; Rack: new=90 80..99 (-O3)");
    g_assert_cmpstr(bf_dataset_get_result(dataset, 0)->profile, ==, "pts/redis-1.4.0");
    g_assert_cmpstr(bf_dataset_get_result(dataset, 0)->footnotes->pdata[0], ==,
                    "(CC) gcc options: -O2");
    g_assert_cmpuint(bf_test_count_rule(findings, "summary-only"), ==, 1);
    g_assert_cmpuint(bf_diagnostics_count(findings, BF_LEVEL_WARNING), ==, 0);
}

static void test_cut_short(void) {
    g_autofree char *text = bf_test_seed("pts_html/page.html");
    bf_test_assert_cuts_are_safe(text);
}

static void test_unknown_picture(void) {
    g_autofree char *text = bf_test_seed("pts_html/page.html");
    g_autofree char *changed =
        bf_test_replace(text, "<hr />", "<h2>Pie</h2><svg><path/></svg><h2>Photo</h2><img src=x>");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    g_assert_cmpuint(dataset->results->len, ==, 6);
    g_assert_cmpuint(bf_test_count_rule(findings, "skipped-result"), ==, 2);
}

static void test_nesting_limit(void) {
    GString *text =
        g_string_new("<html><head><title>T - Phoronix Test Suite</title></head><body><svg>");
    for (int i = 0; i < 100; i++)
        g_string_append(text, "<g>");
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_test_shape_bytes("deep", bytes, &(BfReadOptions){0}, findings, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pts-html/opening-and-systems", test_opening_and_systems);
    g_test_add_func("/pts-html/charts", test_charts);
    g_test_add_func("/pts-html/cut-short", test_cut_short);
    g_test_add_func("/pts-html/unknown-picture", test_unknown_picture);
    g_test_add_func("/pts-html/nesting-limit", test_nesting_limit);
    return g_test_run();
}
