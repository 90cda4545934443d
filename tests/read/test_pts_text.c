/* The PTS text export, with its lines and collapsed. */
#include "support/pts_pages.h"

#include <string.h>

static void assert_sample(const BfDataset *dataset) {
    g_assert_cmpstr(dataset->title, ==, "Cache Trial");
    g_assert_cmpstr(dataset->description, ==, "Two settings of one machine.");
    g_assert_cmpuint(dataset->runs->len, ==, 2);
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 0), "Motherboard"), ==,
                    "Acme, Inc. X1");
    g_assert_cmpstr(bf_fields_get(bf_dataset_get_run(dataset, 0)->software, "File-System"), ==,
                    "ext4");
    g_assert_cmpstr(bf_fields_get(bf_dataset_get_run(dataset, 1)->software, "File-System"), ==,
                    "xfs");
    g_assert_cmpuint(dataset->results->len, ==, 4);
    bf_assert_result(
        dataset, 0,
        "Redis|7.0.4|Test: GET|Requests Per Second|higher; small=1200.50; cache=big,hot=2400.25");
    bf_assert_result(dataset, 1,
                     "Frobnicator Deluxe|2.5||Widgets Per Fortnight|lower; cache=big,hot=7");
    bf_assert_result(dataset, 2,
                     "CPU Temperature Monitor||Phoronix Test Suite System Monitoring|Celsius|none; "
                     "small=55.5 31.0..71.0; cache=big,hot=58.0 32.0..74.5");
    bf_assert_result(dataset, 3,
                     "Boot Check|1.0|Mode: Cold|Pass / Fail|none; small=PASS; cache=big,hot=FAIL");
    g_assert_cmpint(bf_dataset_get_result(dataset, 3)->kind, ==, BF_RESULT_OUTCOMES);
}

static void test_sample(gconstpointer seed) {
    g_autofree char *text = bf_test_seed(seed);
    g_autoptr(BfDataset) dataset = bf_test_read_text(text, NULL);
    assert_sample(dataset);
    bf_test_assert_cuts_are_safe(text);
}

static void test_untidy_lines(void) {
    static const char *const changes[][2] = {
        {"\n", "\n\n"},
        {"\n", "\n    "},
        {"\t", ""},
        {"\n\n\n", "\n\n"},
        {"\n", "\r\n"},
        {"Is Better", "is better"},
        {" |", "|"},
        {"Inc. X1", "Inc.\nX1"},
        {"Cache Trial", "$ phoronix-test-suite result-file-to-text trial\n\nCache Trial"},
        {"Cache Trial", "    [NOTICE] No viewer\n\033[1mDo you want to view the results? (Y/n): "
                        "\033[0my\nCache Trial"},
        {"FAIL\n", "FAIL\n\nme@box:~$ "},
    };
    g_autofree char *text = bf_test_seed("pts_text/lines.txt");
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_test_message("change %" G_GSIZE_FORMAT, i);
        g_autofree char *changed = bf_test_replace(text, changes[i][0], changes[i][1]);
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
        assert_sample(dataset);
        g_assert_cmpuint(bf_test_count_rule(findings, "skipped-text"), ==, 0);
    }
}

static void test_block_without_bars(gconstpointer seed) {
    g_autofree char *text = bf_test_seed(seed);
    const char *empty = strchr(text, '\n')
                            ? "Gone 1.0\nTest: X\nMB/s > Higher Is Better\n\n\nFrobnicator"
                            : "Gone 1.0 Test: X MB/s > Higher Is Better Frobnicator";
    g_autofree char *changed = bf_test_replace(text, "Frobnicator", empty);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    assert_sample(dataset);
    g_assert_cmpuint(bf_test_count_rule(findings, "skipped-result"), ==, 1);
}

static void test_unreadable_value(gconstpointer seed) {
    g_autofree char *text = bf_test_seed(seed);
    g_autofree char *changed = bf_test_replace(text, "2400.25", "2,400");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    bf_assert_result(dataset, 0, "Redis|7.0.4|Test: GET|Requests Per Second|higher; small=1200.50");
    g_assert_cmpuint(bf_test_count_rule(findings, "skipped-value"), ==, 1);
}

static void test_stray_line(void) {
    g_autofree char *text = bf_test_seed("pts_text/lines.txt");
    g_autofree char *changed =
        bf_test_replace(text, "cache=big,hot . 2400", "look here\ncache=big,hot . 2400");
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(changed, findings);
    assert_sample(dataset);
    g_assert_cmpuint(bf_test_count_rule(findings, "skipped-text"), ==, 1);
}

static void test_collapsed_headings(void) {
    static const char *const cases[][2] = {
        {"PostgreSQL pgbench 10.3 Mode: Read Only TPS",
         "PostgreSQL pgbench|10.3|Mode: Read Only|TPS"},
        {"BlogBench 1.1 Test: Read Final Score", "BlogBench|1.1|Test: Read|Final Score"},
        {"x264 H.264 Video Encoding Frames Per Second",
         "x264||H.264 Video Encoding|Frames Per Second"},
        {"Apache HBase 2.2.3 Clients: 4 Microseconds - Average Latency",
         "Apache HBase|2.2.3|Clients: 4|Microseconds - Average Latency"},
        {"Zap Trial Batch Size: 16 zaps/s", "Zap Trial||Batch Size: 16|zaps/s"},
        {"Timed Zap Compilation 15 Time To Compile Seconds",
         "Timed Zap Compilation|15|Time To Compile|Seconds"},
        {"Zap v2.0-rc1 Wide Load Zaps Per Watt", "Zap|v2.0-rc1|Wide Load|Zaps Per Watt"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "T a: Processor: Z OS: L, File-System: xfs %s > Higher Is Better a . 1 |=",
            cases[i][0]);
        g_autofree char *expected = g_strconcat(cases[i][1], "|higher; a=1", NULL);
        g_autoptr(BfDataset) dataset = bf_test_read_text(text, NULL);
        bf_assert_result(dataset, 0, expected);
    }
}

static void test_name_that_ends_another(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("Trial Tests on Ubuntu Linux 6: Processor: A OS: L, File-System: xfs "
                          "Ubuntu Linux 6: Processor: B "
                          "OS: L, File-System: xfs Redis 7.0 TPS > Higher Is Better Linux 6 "
                          "........ 1 |= Ubuntu Linux 6 . 2 |==",
                          NULL);
    bf_assert_result(dataset, 0, "Redis|7.0||TPS|higher; Linux 6=1; Ubuntu Linux 6=2");
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 1), "Processor"), ==, "B");
}

static void test_value_touches_bar(void) {
    static const char text[] = "Lab\n\nold:\n\n\tProcessor: X1\n\n\tOS: Debian 12\n\n"
                               "new:\n\n\tProcessor: X1\n\n\tOS: Debian 12\n\n"
                               "Pack 1.1\nLevel: 9\nMB/s > Higher Is Better\n"
                               "old . 987 |===============\nnew . 1234|===================\n";
    for (int collapsed = 0; collapsed < 2; collapsed++) {
        g_autofree char *form = bf_test_replace(text, "\n", collapsed ? " " : "\n");
        g_autoptr(BfDataset) dataset = bf_test_read_text(form, NULL);
        bf_assert_result(dataset, 0, "Pack|1.1|Level: 9|MB/s|higher; old=987; new=1234");
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_data_func("/pts-text/lines", "pts_text/lines.txt", test_sample);
    g_test_add_data_func("/pts-text/collapsed", "pts_text/collapsed.txt", test_sample);
    g_test_add_func("/pts-text/untidy-lines", test_untidy_lines);
    g_test_add_data_func("/pts-text/no-bars/lines", "pts_text/lines.txt", test_block_without_bars);
    g_test_add_data_func("/pts-text/no-bars/collapsed", "pts_text/collapsed.txt",
                         test_block_without_bars);
    g_test_add_data_func("/pts-text/unreadable/lines", "pts_text/lines.txt", test_unreadable_value);
    g_test_add_data_func("/pts-text/unreadable/collapsed", "pts_text/collapsed.txt",
                         test_unreadable_value);
    g_test_add_func("/pts-text/collapsed-headings", test_collapsed_headings);
    g_test_add_func("/pts-text/name-that-ends-another", test_name_that_ends_another);
    g_test_add_func("/pts-text/stray-line", test_stray_line);
    g_test_add_func("/pts-text/value-touches-bar", test_value_touches_bar);
    return g_test_run();
}
