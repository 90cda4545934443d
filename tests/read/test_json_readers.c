#include "support/reading.h"
#include "support/tables.h"

#include "export/dataset.h"

#include <string.h>

static void assert_heading(const BfDataset *dataset, guint index, const char *expected) {
    const BfResult *result = bf_dataset_get_result(dataset, index);
    g_autofree char *found = g_strjoin("|", result->title, result->description, result->unit,
                                       bf_direction_name(result->direction), NULL);
    g_assert_cmpstr(found, ==, expected);
}

static void test_pts_current(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_json/current.json", NULL);
    const BfRun *run = bf_dataset_get_run(dataset, 0);
    g_assert_cmpstr(bf_run_get_component(run, "Motherboard"), ==, "Acme, Inc. X1");
    g_assert_cmpstr(bf_fields_get(run->details, "Processor"), ==, "Scaling Governor: schedutil");
    assert_heading(dataset, 0, "Pack|Level: 9|MB/s|higher");
    const BfCell *cell = bf_test_cell(dataset, 0, "old");
    g_assert_cmpstr(bf_format_plain(cell->value).text, ==, "11.50");
    g_assert_true(cell->se.value == 0.25 && cell->min.value == 9.1 && cell->max.value == 12);
    g_assert_true(cell->position.line == 8 && cell->position.column == 22);
    g_assert_cmpstr(bf_test_cell(dataset, 0, "new")->text, ==, "It crashed.");

    /* The export leaves a value of zero out, but not its samples. */
    cell = bf_test_cell(dataset, 1, "old");
    g_assert_true(cell->value.known && cell->value.value == 0 && cell->n == 2);
    g_assert_cmpint(bf_test_cell(dataset, 1, "new")->kind, ==, BF_CELL_FAILED);
    g_assert_cmpuint(bf_test_cell(dataset, 2, "old")->samples->len, ==, 3);
}

static void test_pts_older(void) {
    g_autoptr(BfDataset) listed = bf_test_read_seed("pts_json/2019.json", NULL);
    assert_heading(listed, 0, "7-Zip Compression|Compress Speed Test|MIPS|higher");
    g_assert_cmpuint(bf_test_cell(listed, 0, "old")->n, ==, 3);
    g_assert_cmpstr(bf_format_plain(bf_test_cell(listed, 0, "new")->value).text, ==, "14.50");
    g_autoptr(BfDataset) keyed = bf_test_read_seed("pts_json/2018.json", NULL);
    assert_heading(keyed, 0, "local/pack-1.0.0|Level: 9|Seconds|lower");
}

static void test_hyperfine_commands(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("hyperfine/commands.json", findings);
    assert_heading(dataset, 0, "Wall-Clock Time||Seconds|lower");
    const BfCell *slow = bf_test_cell(dataset, 0, "~/bin/slow");
    g_assert_true(slow->value.value == 2 && slow->n == 3 && slow->max.value == 3);
    g_assert_cmpstr(slow->note, ==, "user 1.50 s, system 250 ms");
    const BfCell *fast = bf_test_cell(dataset, 0, "fast");
    g_assert_true(fast->value.value == 0.5 && fast->se.value == 0.1 && !fast->samples);
    bf_assert_contains(bf_test_finding(findings, "failed-samples")->message, "2 of 4");
    g_assert_cmpuint(bf_test_finding(findings, "failed-samples")->position.line, ==, 3);
}

#define SCAN(name, first, second)                                                                  \
    "{\"results\": [{\"command\": \"run " first "\", \"times\": [1], \"parameters\": {\"" name     \
    "\": \"" first "\"}}, {\"command\": \"run " second "\", \"times\": [2], \"parameters\": "      \
    "{\"" name "\": \"" second "\"}}]}"

static void test_hyperfine_scans(void) {
    g_autoptr(BfDataset) two = bf_test_read_seed("hyperfine/scan.json", NULL);
    g_assert_true(two->runs->len == 2 && two->results->len == 2);
    assert_heading(two, 1, "Wall-Clock Time|level: 9|Seconds|lower");
    g_assert_cmpfloat(bf_test_cell(two, 1, "gzip -{level} -S1")->value.value, ==, 3);

    g_autoptr(BfDataset) one = bf_test_merge(
        (const char *[]){"a", SCAN("jobs", "4", "8"), "b", SCAN("jobs", "4", "8"), NULL}, NULL,
        NULL);
    assert_heading(one, 1, "Wall-Clock Time|jobs: 8|Seconds|lower");
    g_assert_cmpfloat(bf_test_cell(one, 1, "run {jobs} (a)")->value.value, ==, 2);
}

#define ROW(command, time, parameters)                                                             \
    "{\"command\": \"" command "\", \"times\": [" #time "], \"parameters\": {" parameters "}}"
#define IS(name, value) "\"" name "\": \"" value "\""
#define TWO(a, b) "{\"results\": [" a "," b "]}"
#define FOUR(a, b, c, d) TWO(a "," b, c "," d)
#define WALL(setting) "Wall-Clock Time|" setting "|Seconds|lower: "

static const BfReadCase scans[] = {
    {"one-number", SCAN("jobs", "4", "8"), WALL("") "run 4=1/1 run 8=2/1", ""},
    {"one-word", SCAN("cc", "gcc", "clang"), WALL("") "run gcc=1/1 run clang=2/1", ""},
    {"parameter-outside-the-command",
     TWO(ROW("make", 1, IS("branch", "main")), ROW("make", 2, IS("branch", "dev"))),
     WALL("") "make (branch = main)=1/1 make (branch = dev)=2/1", ""},
    {"one-command-twice", TWO(ROW("grep", 9, ""), ROW("grep", 1, "")),
     WALL("") "grep=9/1 grep (2)=1/1", "repeated-run:1"},
    {"words-that-commands-share",
     FOUR(ROW("gz p", 1, IS("f", "p")), ROW("xz p", 2, IS("f", "p")), ROW("gz q", 3, IS("f", "q")),
          ROW("xz q", 4, IS("f", "q"))),
     WALL("f: p") "gz {f}=1/1 xz {f}=2/1\n" WALL("f: q") "gz {f}=3/1 xz {f}=4/1", ""},
    {"value-among-digits",
     FOUR(ROW("a 100", 1, IS("n", "1")), ROW("b 100", 2, IS("n", "1")),
          ROW("a 200", 3, IS("n", "2")), ROW("b 200", 4, IS("n", "2"))),
     WALL("n: 1") "a {n}00=1/1 b {n}00=2/1\n" WALL("n: 2") "a {n}00=3/1 b {n}00=4/1", ""},
    {"two-numbers",
     FOUR(ROW("z 1 4k", 1, IS("j", "1") "," IS("s", "4k")),
          ROW("z 2 4k", 2, IS("j", "2") "," IS("s", "4k")),
          ROW("z 1 8k", 3, IS("j", "1") "," IS("s", "8k")),
          ROW("z 2 8k", 4, IS("j", "2") "," IS("s", "8k"))),
     WALL("s: 4k") "z 1 {s}=1/1 z 2 {s}=2/1\n" WALL("s: 8k") "z 1 {s}=3/1 z 2 {s}=4/1", ""},
};

#define TEN(text) text text text text text text text text text text

static void test_names_are_cut_between_characters(void) {
    g_autoptr(BfDataset) scan = bf_test_read_text(SCAN("x" TEN("éé") TEN("éé"), "4", "8"), NULL);
    g_assert_true(g_utf8_validate(bf_dataset_get_run(scan, 0)->name, -1, NULL));
    g_autoptr(BfDataset) suite = bf_test_read_text(
        "{\"context\": {}, \"benchmarks\": [{\"name\": \"BM_émean\", \"aggregate_name\": \"mean\", "
        "\"real_time\": 1, \"time_unit\": \"ms\"}]}",
        NULL);
    assert_heading(suite, 0, "BM_émean||ms|lower");
}

static void test_gbench(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("gbench/every-row.json", findings);
    g_assert_cmpuint(dataset->results->len, ==, 4);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->timestamp, ==, "2024-03-09 10:11:12");

    assert_heading(dataset, 0, "BM_Sort<a/b>|8/64 - threads: 4|us|lower");
    const BfCell *sort = bf_test_cell(dataset, 0, "every-row");
    g_assert_true(sort->value.value == 11 && sort->n == 3 && sort->position.line == 4);
    g_assert_cmpstr(sort->note, ==, "CPU 9 µs, items_per_second 2,500k");

    assert_heading(dataset, 1, "BM_Copy||ms|lower");
    const BfCell *copy = bf_test_cell(dataset, 1, "every-row");
    g_assert_true(copy->value.value == 20.5 && copy->se.value == 1.5 && copy->n == 4);
    g_assert_cmpint(bf_test_cell(dataset, 2, "every-row")->kind, ==, BF_CELL_FAILED);
    g_assert_cmpstr(bf_test_cell(dataset, 2, "every-row")->text, ==, "no file");
    assert_heading(dataset, 3, "BM_mean||ns|lower");
    bf_assert_contains(bf_test_finding(findings, "not-shown")->message, "NlgN");

    g_autoptr(GString) everything = g_string_new(NULL);
    bf_export_json(everything, dataset);
    g_assert_false(g_regex_match_simple("\\bann\\b|bench-7", everything->str, 0, 0));
}

static void test_invalid_values(void) {
    static const char *const files[] = {
        "{\"benchmarks\": [{\"name\": \"a\",\n\"real_time\": NaN}]}",
        "{\"results\": [{\"command\": \"a\",\n\"mean\": null}]}",
        "{\"title\": \"t\", \"results\": [{\"scale\": \"s\", \"results\": {\"a\": {\n\"value\": "
        "\"fast\"}}}]}",
        "{\"format\": \"benchfolio-results\", \"format_version\": 1, \"results\": [{\"values\": "
        "[{\"run\": \"a\",\n\"value\": 1e999}]}]}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_named("a.json", files[i], findings);
        g_assert_cmpint(bf_test_cell(dataset, 0, "a")->kind, ==, BF_CELL_FAILED);
        const BfDiagnostic *finding = bf_test_finding(findings, "invalid-value");
        g_assert_true(finding->level == BF_LEVEL_ERROR && finding->position.line == 2);
    }
}

static void test_refusals(void) {
    BfPosition position = bf_test_assert_refused(
        "{\"results\": [{\"command\": \"é\",\n \"mean\": 1,}]}", BF_ERROR_MALFORMED, "no comma");
    g_assert_true(position.line == 2 && position.column == 12);
    bf_test_assert_refused("{\"benchmarks\": [{\"name\": \"a\", \"real_time\": 1",
                           BF_ERROR_MALFORMED, "ends before");
    bf_test_assert_refused("{\"context\": {\"num_cpus\": 2}, \"benchmarks\": []}",
                           BF_ERROR_NO_RESULTS, "no results");
    position = bf_test_assert_refused("Running it\n{\"benchmarks\": [{\"real_time\": 1,}]}",
                                      BF_ERROR_MALFORMED, "broken JSON");
    g_assert_cmpuint(position.line, ==, 2);
    bf_test_assert_refused("{\"benchmarks\": [{\"real_time\": 1}]}", BF_ERROR_MALFORMED, "name");
    bf_test_assert_refused("{\"format\": \"benchfolio-results\", \"format_version\": 2}",
                           BF_ERROR_MALFORMED, "newer");
}

static void test_own(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("own_json/every-kind.json", NULL);
    const BfCell *cell = bf_test_cell(dataset, 0, "old");
    g_assert_cmpstr(bf_format_plain(cell->value).text, ==, "11.50");
    g_assert_true(cell->se.value == 0.25 && cell->n == 3 && !cell->samples);
    g_assert_cmpfloat(bf_test_cell(dataset, 1, "old")->value.value, ==, 40);
    g_assert_cmpuint(dataset->results->len, ==, 3);
    g_assert_cmpstr(((BfResult *)dataset->excluded->pdata[0])->exclusion, ==, "A disk check ran.");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/json/pts-current", test_pts_current);
    g_test_add_func("/json/pts-older", test_pts_older);
    g_test_add_func("/json/hyperfine-commands", test_hyperfine_commands);
    g_test_add_func("/json/hyperfine-scans", test_hyperfine_scans);
    g_test_add_func("/json/gbench", test_gbench);
    g_test_add_func("/json/invalid-values", test_invalid_values);
    g_test_add_func("/json/refusals", test_refusals);
    g_test_add_func("/json/own", test_own);
    bf_test_add_read_cases("/json/hyperfine-scan", scans, G_N_ELEMENTS(scans));
    g_test_add_func("/json/names-are-cut-between-characters",
                    test_names_are_cut_between_characters);
    return g_test_run();
}
