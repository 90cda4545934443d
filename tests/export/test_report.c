/* The outputs of `compare` and `check`. */
#include "export/report.h"
#include "export/report/terminal.h"
#include "support/outputs.h"
#include "support/sketch.h"

#include <string.h>

static BfSketch *sketch_mixed(void) {
    BfSketch *sketch = bf_sketch_new("old|new");
    bf_sketch_add(sketch, "DB|Clients: 8 - Mode: Read|TPS|higher|1000.0~1.0/3 1500.0~1.0/3");
    bf_sketch_add(sketch, "DB|Clients: 8 - Mode: Write|TPS|higher|100~4/3 104~4/3");
    bf_sketch_add(sketch, "DB|Clients: 8 - Mode: Read - Latency|ms|lower|15.0 10.0");
    bf_sketch_add(sketch, "Build||Seconds|lower|100.0~0.1/3 125.0~0.1/3");
    bf_sketch_add(sketch, "Boot||Seconds|lower|20.00~0.01/9 20.00~0.01/9");
    bf_sketch_add(sketch, "Zip||Points|higher|50 failed");
    bf_sketch_add(sketch, "Leaks||Points|lower|0 3");
    bf_sketch_add(sketch, "Size||Widgets|none|10 12");
    bf_sketch_add(sketch, "Suspend|||none|PASS FAIL");
    bf_sketch_analyse(sketch);
    return sketch;
}

static char *as_text(const BfSketch *sketch, gboolean colour) {
    GString *out = g_string_new(NULL);
    bf_report_comparison_text(out, sketch->analysis, &(BfReportOptions){.colour = colour});
    return g_string_free(out, FALSE);
}

static char *as_markdown(const BfSketch *sketch) {
    GString *out = g_string_new(NULL);
    bf_report_comparison_markdown(out, sketch->analysis, &(BfReportOptions){0});
    return g_string_free(out, FALSE);
}

static json_t *parse(const GString *out) {
    json_t *document = json_loads(out->str, JSON_REJECT_DUPLICATES, NULL);
    g_assert_nonnull(document);
    return document;
}

static json_t *as_json(const BfSketch *sketch) {
    g_autoptr(GString) out = g_string_new(NULL);
    bf_report_comparison_json(out, sketch->analysis, &(BfReportOptions){0});
    return parse(out);
}

static void test_text(void) {
    g_autoptr(BfSketch) sketch = sketch_mixed();
    g_autofree char *text = as_text(sketch, FALSE);
    static const char *const lines[] = {
        "^new against old$",
        "^DB \\(TPS ↑\\): Clients: 8$",
        "^  Read +1,000.0 +1,500.0 +\\+50.0% faster +\\+49.\\d% to \\+50.\\d% +▲ better$",
        "^  Write +100 +104 +\\+4.0% .* \\? within ±24%$",
        "^Build \\(Seconds ↓\\) +100.0 +125.0 +−20.0% slower .* ▼ worse$",
        "^Boot .* = same$",
        "^Zip .* 50 +failed +✗ failed$",
        "^Leaks .* 0 +3 +from zero +untested$",
        "^Size \\(Widgets\\) +10 +12 +\\+20.0% higher +no direction$",
        "^Suspend +PASS +FAIL +✗ failed$",
        /* The fourth root of 1.5 × 1.04 × 0.8 × 1. */
        "^Geometric mean of speed, over 4 results: \\+5.7% faster\\.$",
        "^Left out of the mean.*: Zip and Leaks\\.$",
        "^Verdicts: 1 better, 1 worse, 1 same, 1 inconclusive, 1 untested\\.$",
        "^Not compared, as the inverse of another result: DB ",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
        bf_assert_matches(text, lines[i]);
    g_assert_null(strchr(text, '\033'));
}

static void test_only_real_differences_are_coloured(void) {
    g_autoptr(BfSketch) sketch = sketch_mixed();
    g_autofree char *plain = as_text(sketch, FALSE);
    g_autofree char *coloured = as_text(sketch, TRUE);
    bf_assert_contains(coloured, "\033[1;32m▲ better\033[0m");
    bf_assert_contains(coloured, "\033[1;31m▼ worse\033[0m");
    bf_assert_contains(coloured, "  ? within ±24%\n");
    g_autoptr(GRegex) codes = g_regex_new("\033\\[[0-9;]*m", 0, 0, NULL);
    g_autofree char *stripped = g_regex_replace_literal(codes, coloured, -1, 0, "", 0, NULL);
    g_assert_cmpstr(stripped, ==, plain);
}

static void test_columns_align_by_display_width(void) {
    g_assert_cmpuint(bf_terminal_width("圧縮"), ==, 4);
    g_assert_cmpuint(bf_terminal_width("Zu\u0308rich"), ==, 6);
    g_autofree char *word = g_strnfill(200, 'w');
    g_autofree char *runs = g_strconcat("a|", word, NULL);
    g_autoptr(BfSketch) sketch = bf_sketch_new(runs);
    const char *titles[] = {"圧縮テスト", "Zu\u0308rich", word};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        bf_sketch_add(sketch, "%s||Points|higher|123456789~9/3 246913578~9/3", titles[i]);
    bf_sketch_analyse(sketch);

    g_autofree char *text = as_text(sketch, FALSE);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint rows = 0;
    guint width = 0;
    for (GStrv line = lines; *line; line++) {
        g_assert_cmpuint(bf_terminal_width(*line), <=, 100);
        if (!g_str_has_suffix(*line, "▲ better"))
            continue;
        width = rows++ ? width : bf_terminal_width(*line);
        g_assert_cmpuint(bf_terminal_width(*line), ==, width);
    }
    g_assert_cmpuint(rows, ==, 3);
}

static void test_markdown(void) {
    g_autoptr(BfSketch) sketch = sketch_mixed();
    bf_sketch_equip(sketch, "Processor", "Acme A|Acme B");
    g_autofree char *text = as_markdown(sketch);
    static const char *const in_order[] = {
        "### ▼ 2 newly failed, 1 worse, 1 better, 2 changed but untested\n",
        "new against old, by geometric mean: speed +5.7% faster.\n",
        "> Caution: the processors differ (Acme B against Acme A); 1 result is noisy",
        "#### Regressions",
        "| Zip |  | **✗ failed** | 50 | failed |",
        "| Build | **−20.0% slower** | **▼ worse** | 100.0 ±0.17% | 125.0 ±0.14% | Seconds ↓ | 3 |",
        "#### Gains",
        "| DB (Clients: 8, Read) | **+50.0% faster** |",
        "#### Changed, but untested",
        "| Leaks | from zero |",
        "<details><summary>2 results with no change shown",
        "| DB (Clients: 8, Write) | +4.0% faster | ? within ±24% |",
        "</details>"};
    const char *rest = text;
    for (gsize i = 0; i < G_N_ELEMENTS(in_order); i++) {
        bf_assert_contains(rest, in_order[i]);
        rest = strstr(rest, in_order[i]);
    }
    g_assert_true(g_str_has_prefix(text, in_order[0]));
}

static void test_a_comment_is_cut_to_fit(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b|c");
    g_autofree char *long_name = g_strnfill(100000, '*');
    bf_sketch_add(sketch, "%s||Points|higher|100.0~0.1/5 80.0~0.1/5 80.0~0.1/5", long_name);
    bf_sketch_fill(sketch, 1500, "100.0~0.1/5 100.0~0.1/5 120.0~0.1/5");
    bf_sketch_add(sketch, "Last||Points|higher|100.0~0.1/5 50.0~0.1/5 100.0~0.1/5");
    bf_sketch_analyse(sketch);
    g_autofree char *text = as_markdown(sketch);
    g_assert_cmpuint(strlen(text), <, 65536);
    bf_assert_contains(text, "### ▼ 3 worse, 1,500 better\n");
    bf_assert_contains(text, "| b | Last | **−50.0% lower**");
    bf_assert_matches(text, "^\\*Cut to fit a comment: [\\d,]+ more rows");
    g_assert_true(g_str_has_suffix(text, "</details>\n"));
}

static void test_users_text_stays_text(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|\033[2J<img src=x>");
    BfResult *result = bf_sketch_add(sketch, "T|[x](y) $a$ @all \u202e|*u*|higher|1 2");
    g_free(result->title);
    result->title = g_strdup("a|b\n# c");
    bf_sketch_analyse(sketch);
    g_autofree char *text = as_text(sketch, FALSE);
    bf_assert_contains(text, "\\x1b[2J<img src=x> against a");
    g_assert_null(strstr(text, "\u202e"));
    g_autofree char *markdown = as_markdown(sketch);
    bf_assert_contains(markdown, "\\<img src=x\\>");
    bf_assert_contains(markdown, "| a\\|b \\# c (\\[x\\](y) \\$a\\$ @&#8288;all \\\\u202e) | "
                                 "+100.0% higher | untested | 1 | 2 | \\*u\\* ↑ |");
    g_assert_null(strchr(markdown, '\033'));
}

static void test_json(void) {
    g_autoptr(BfSketch) sketch = sketch_mixed();
    g_autoptr(json_t) document = as_json(sketch);
    json_t *comparison = bf_json_at(document, "comparisons/0");
    g_assert_cmpstr(bf_json_text_at(comparison, "group"), ==, "");
    g_assert_cmpstr(bf_json_text_at(comparison, "baseline"), ==, "old");
    g_assert_cmpstr(bf_json_text_at(comparison, "candidate"), ==, "new");
    g_assert_cmpint(json_integer_value(bf_json_at(comparison, "geomean/tests")), ==, 4);
    bf_assert_near(json_number_value(bf_json_at(comparison, "geomean/ratio")), 1.056948, 1e-6);
    g_assert_true(json_is_null(bf_json_at(comparison, "geomean/low")));
    g_assert_cmpstr(bf_json_text_at(comparison, "geomean/omitted/0"), ==, "zip");
    g_assert_cmpint(json_integer_value(bf_json_at(comparison, "verdicts/worse")), ==, 1);

    g_assert_cmpuint(json_array_size(bf_json_at(comparison, "results")), ==, 6);
    json_t *build = bf_json_at(comparison, "results/2");
    g_assert_cmpstr(bf_json_text_at(build, "key"), ==, "build");
    g_assert_cmpstr(bf_json_text_at(build, "title"), ==, "Build");
    g_assert_cmpstr(bf_json_text_at(build, "description"), ==, "");
    g_assert_cmpstr(bf_json_text_at(build, "unit"), ==, "Seconds");
    g_assert_cmpstr(bf_json_text_at(build, "verdict"), ==, "worse");
    bf_assert_near(json_number_value(bf_json_at(build, "ratio")), 0.8, 1e-12);
    g_assert_cmpfloat(json_number_value(bf_json_at(build, "low")), <, 0.8);
    g_assert_cmpfloat(json_number_value(bf_json_at(build, "high")), >, 0.8);
    g_assert_cmpfloat(json_number_value(bf_json_at(build, "p")), <,
                      json_number_value(bf_json_at(build, "q")));

    /* A zero, then a result without a direction. */
    for (guint i = 4; i < 6; i++) {
        json_t *result = json_array_get(bf_json_at(comparison, "results"), i);
        g_assert_true(json_is_null(bf_json_at(result, "ratio")) &&
                      json_is_null(bf_json_at(result, "p")));
        g_assert_cmpstr(bf_json_text_at(result, "verdict"), ==, "untested");
    }
    g_assert_cmpstr(bf_json_text_at(document, "not_compared/0/reason"), ==, "duplicate");
    g_assert_cmpstr(bf_json_text_at(document, "not_compared/1/key"), ==, "suspend");
}

static void test_one_run(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("only");
    bf_sketch_fill(sketch, 2, "5");
    bf_sketch_analyse(sketch);
    g_autofree char *text = as_text(sketch, FALSE);
    g_autofree char *markdown = as_markdown(sketch);
    g_assert_cmpstr(
        text, ==,
        "There is only one run, \"only\", so there is nothing to compare. Name a second file.\n");
    g_assert_cmpstr(markdown, ==, text);
    g_autoptr(json_t) document = as_json(sketch);
    g_assert_cmpuint(json_array_size(bf_json_at(document, "comparisons")), ==, 0);
}

static void test_sparse_data_gives_a_short_report(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 600, "100 -");
    bf_sketch_fill(sketch, 1, "100 150");
    bf_sketch_analyse(sketch);
    g_autofree char *text = as_text(sketch, FALSE);
    g_assert_null(strstr(text, "Program 50 "));
    bf_assert_matches(text, "^Program 600 .*\\+50.0%");
    bf_assert_matches(text, "597\\s+more");
    g_autoptr(json_t) document = as_json(sketch);
    json_t *geomean = bf_json_at(document, "comparisons/0/geomean");
    g_assert_cmpint(json_integer_value(bf_json_at(geomean, "omitted_count")), ==, 600);
    g_assert_cmpuint(json_array_size(bf_json_at(geomean, "omitted")), ==, 500);
}

static void test_extremes_never_print_as_nan_or_infinity(void) {
    static const char *const cells[] = {"0~0/3",
                                        "-5~1/3",
                                        "5e-324~1e308/2",
                                        "1e-300~0/3",
                                        "1.7976931348623157e308~1e308/3",
                                        "1,1,1",
                                        "failed",
                                        "1e-300,1e-300,1e-300,1e-300,1e150",
                                        "1e150~1/4000000000"};
    const gsize count = G_N_ELEMENTS(cells);
    for (gsize i = 0; i < count * count; i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b|c");
        bf_sketch_add(sketch, "T||Seconds|lower|%s %s 1", cells[i % count], cells[i / count]);
        bf_sketch_fill(sketch, i % 2 * 10, "1 2 3");
        bf_sketch_analyse(sketch);
        g_autoptr(GString) out = g_string_new(NULL);
        bf_report_comparison_text(out, sketch->analysis, &(BfReportOptions){0});
        bf_report_comparison_markdown(out, sketch->analysis, &(BfReportOptions){0});
        bf_report_findings_text(out, sketch->findings, FALSE);
        if (g_regex_match_simple("\\b(nan|inf|infinity)\\b", out->str, G_REGEX_CASELESS, 0))
            g_error("%s and %s give:\n%s", cells[i % count], cells[i / count], out->str);
        g_autoptr(json_t) document = as_json(sketch);
        g_assert_cmpuint(json_array_size(bf_json_at(document, "comparisons")), ==, 2);
    }
}

static void test_gate_limits(void) {
    static const char *const cases[][2] = {
        {"higher|100~1/3 90~1/3", NULL},
        {"higher|100 90", "1 with one sample or no standard error"},
        {"higher|100~1/3 -", "1 with a value in only one of the runs"},
        {"none|100~1/3 90~1/3", "1 without a direction"},
        {"higher|99,100,101 49,50,51", "1 with too few samples for --stat median"},
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        sketch->selection->by_median = TRUE;
        bf_sketch_fill(sketch, i % 2, "100.0~0.1/3 100.0~0.1/3");
        bf_sketch_add(sketch, "T||Points|%s", cases[i / 2][0]);
        bf_sketch_analyse(sketch);
        BfGateOutcome outcome =
            bf_gate_judge(sketch->analysis, &(BfGate){BF_FAULT_BIT(BF_FAULT_WORSE), 0});
        g_autofree char *limits = bf_report_gate_limits(&outcome);
        g_assert_cmpint(limits != NULL, ==, cases[i / 2][1] != NULL);
        if (!limits)
            continue;
        bf_assert_contains(limits, cases[i / 2][1]);
        bf_assert_contains(limits, i % 2 ? "cannot trip on 1 of 2" : "nothing was judged");
    }
}

static BfDiagnostics *findings_new(void) {
    BfDiagnostics *findings = bf_diagnostics_new();
    BfDiagnostic *noisy = bf_diagnose(findings, BF_LEVEL_WARNING, "noisy",
                                      (BfPosition){"./my runs/\xff.xml", 12, 5}, "T {0} [a](b)");
    noisy->key = g_strdup("t");
    noisy->hint = g_strdup("again");
    bf_diagnose(findings, BF_LEVEL_NOTE, "governor", (BfPosition){"/abs/b.xml", 0, 0}, "slow")
        ->accepted = g_strdup("on purpose");
    bf_diagnose(findings, BF_LEVEL_ERROR, "usage", (BfPosition){0}, "wrong");
    return findings;
}

static void test_findings_as_text_and_json(void) {
    g_autoptr(BfDiagnostics) findings = findings_new();
    g_autoptr(GString) out = g_string_new(NULL);
    bf_report_findings_text(out, findings, FALSE);
    g_assert_cmpstr(out->str, ==,
                    "./my runs/\\xff.xml:12:5: warning: T {0} [a](b) [noisy]\n    hint: again\n"
                    "benchfolio: error: wrong [usage]\n"
                    "1 error and 1 warning, besides 1 accepted\n");

    bf_report_findings_json(g_string_truncate(out, 0), findings);
    g_autoptr(json_t) document = parse(out);
    g_assert_cmpuint(json_array_size(bf_json_at(document, "findings")), ==, 2);
    json_t *first = bf_json_at(document, "findings/0");
    g_assert_cmpstr(bf_json_text_at(first, "rule"), ==, "noisy");
    g_assert_cmpstr(bf_json_text_at(first, "level"), ==, "warning");
    g_assert_cmpstr(bf_json_text_at(first, "file"), ==, "./my runs/\ufffd.xml");
    g_assert_cmpint(json_integer_value(bf_json_at(first, "line")), ==, 12);
    g_assert_cmpint(json_integer_value(bf_json_at(first, "column")), ==, 5);
    g_assert_cmpstr(bf_json_text_at(first, "key"), ==, "t");
    g_assert_cmpstr(bf_json_text_at(first, "message"), ==, "T {0} [a](b)");
    g_assert_true(json_is_null(bf_json_at(document, "findings/1/line")));
    g_assert_true(json_is_null(bf_json_at(document, "findings/1/key")));
}

static void test_sarif(void) {
    g_autoptr(BfDiagnostics) findings = findings_new();
    g_autoptr(GString) out = g_string_new(NULL);
    bf_report_findings_sarif(out, findings);
    g_autoptr(json_t) document = parse(out);
    g_assert_cmpstr(bf_json_text_at(document, "version"), ==, "2.1.0");
    json_t *run = bf_json_at(document, "runs/0");
    g_assert_cmpstr(bf_json_text_at(run, "tool/driver/name"), ==, "benchfolio");
    g_assert_cmpuint(json_array_size(bf_json_at(run, "results")), ==, 3);
    for (gsize i = 0; i < 3; i++) {
        json_t *result = json_array_get(bf_json_at(run, "results"), i);
        json_t *rule = json_array_get(bf_json_at(run, "tool/driver/rules"),
                                      json_integer_value(bf_json_at(result, "ruleIndex")));
        g_assert_cmpstr(bf_json_text_at(rule, "id"), ==, bf_json_text_at(result, "ruleId"));
        g_assert_cmpuint(json_array_size(bf_json_at(result, "suppressions")), ==, i == 1);
    }
    g_assert_cmpstr(bf_json_text_at(run, "results/0/message/text"), ==,
                    "T {{0}} \\[a\\](b). Hint: again");
    json_t *place = bf_json_at(run, "results/0/locations/0/physicalLocation");
    g_assert_cmpstr(bf_json_text_at(place, "artifactLocation/uri"), ==, "my%20runs/%FF.xml");
    g_assert_cmpint(json_integer_value(bf_json_at(place, "region/startLine")), ==, 12);
    place = bf_json_at(run, "results/1/locations/0/physicalLocation");
    g_assert_cmpstr(bf_json_text_at(place, "artifactLocation/uri"), ==, "file:///abs/b.xml");
    g_assert_null(json_object_get(place, "region"));
    g_assert_cmpstr(bf_json_text_at(run, "results/1/suppressions/0/justification"), ==,
                    "on purpose");
}

static void test_list_of_rules(void) {
    g_autoptr(GString) out = g_string_new(NULL);
    bf_report_rules(out);
    g_auto(GStrv) lines = g_strsplit(out->str, "\n", -1);
    for (guint i = 0; bf_rule_get(i); i++) {
        g_assert_true(g_str_has_prefix(lines[i], bf_rule_get(i)->name));
        g_assert_cmpuint(bf_terminal_width(lines[i]), <=, 100);
    }
    bf_assert_matches(out->str, "^invalid-value +error +A value");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/report/text", test_text);
    g_test_add_func("/report/only-real-differences-are-coloured",
                    test_only_real_differences_are_coloured);
    g_test_add_func("/report/columns-align-by-display-width", test_columns_align_by_display_width);
    g_test_add_func("/report/markdown", test_markdown);
    g_test_add_func("/report/a-comment-is-cut-to-fit", test_a_comment_is_cut_to_fit);
    g_test_add_func("/report/users-text-stays-text", test_users_text_stays_text);
    g_test_add_func("/report/json", test_json);
    g_test_add_func("/report/one-run", test_one_run);
    g_test_add_func("/report/sparse-data-gives-a-short-report",
                    test_sparse_data_gives_a_short_report);
    g_test_add_func("/report/extremes-never-print-as-nan-or-infinity",
                    test_extremes_never_print_as_nan_or_infinity);
    g_test_add_func("/report/gate-limits", test_gate_limits);
    g_test_add_func("/report/findings-as-text-and-json", test_findings_as_text_and_json);
    g_test_add_func("/report/sarif", test_sarif);
    g_test_add_func("/report/list-of-rules", test_list_of_rules);
    return g_test_run();
}
