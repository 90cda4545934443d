/* Each rule just past its threshold, and just short of it. */
#include "support/sketch.h"

#include <string.h>

/* Expects one finding of the rule with this level and text, or none if the text is NULL. */
static const BfDiagnostic *expect(BfSketch *sketch, const char *rule, BfLevel level,
                                  const char *text) {
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(bf_test_count_rule(sketch->findings, rule), ==, text ? 1 : 0);
    if (!text)
        return NULL;
    const BfDiagnostic *finding = bf_sketch_find(sketch, rule, "");
    bf_assert_contains(finding->message, text);
    g_assert_cmpint(finding->level, ==, level);
    g_assert_cmpint(finding->level, <=, bf_rule_find(rule)->level);
    g_assert_cmpuint(finding->position.line, >, 0);
    g_assert_nonnull(finding->hint);
    return finding;
}

static void test_rules_of_one_result(void) {
    static const struct {
        const char *rule;
        const char *cells; /* of A: x, A: y, B: x and B: y */
        BfLevel level;
        const char *text;
    } cases[] = {
        {"invalid-value", "1 1e999 1 1", BF_LEVEL_ERROR, "no finite number for \"A: y\""},
        {"invalid-value", "1 1~-0.01/3 1 1", BF_LEVEL_ERROR, "negative standard error"},
        {"invalid-value", "1 1e308 1~0/3 -1", 0, NULL},
        {"implausible-ratio", "100 1001 5 500", BF_LEVEL_WARNING,
         "1,001 Points for \"A: y\" against 100 Points for \"A: x\" (10.0×) and 500 Points"},
        {"implausible-ratio", "100 1000 1 10", 0, NULL},
        {"missing-result", "1 - failed -", BF_LEVEL_WARNING,
         "failed for \"B: x\", and has no value for \"A: y\" and \"B: y\""},
        {"missing-result", "failed failed failed failed", BF_LEVEL_WARNING, "failed for every run"},
        {"missing-result", "1 0 1 1", 0, NULL},
        {"noisy", "100~5.1/4 100~2.6/4 100~1/4 100", BF_LEVEL_WARNING,
         "10.2% of the mean for \"A: x\" and 5.2% for \"A: y\""},
        {"noisy", "100~4.9/4 100 100 100", BF_LEVEL_NOTE, "9.8%"},
        {"noisy", "100~2.6/4 100 100 100", BF_LEVEL_NOTE, "5.2%"},
        {"noisy", "100~2.4/4 100~50 0~1/4 100", 0, NULL},
        {"few-samples", "9~1/2 9~1/3 9~1/2 9~1/3", BF_LEVEL_WARNING,
         "only 2 samples for \"A: x\" and \"B: x\""},
        {"few-samples", "9~1/3 9~1/3 9~1 9", 0, NULL},
        {"non-positive-value", "1 0 1 1", BF_LEVEL_NOTE, "is 0 Points for \"A: y\""},
        {"non-positive-value", "1 0 -2 1", BF_LEVEL_NOTE, "zero or negative"},
        {"non-positive-value", "1 1e-300 1 1", 0, NULL},
        {"coarse-value", "0.99 0.98 1.50 2.00", BF_LEVEL_NOTE, "0.98 Points for \"A: y\""},
        {"coarse-value", "1.00 100 0 0.100", 0, NULL},
        {"saturated", "1000 1004 1002 1001", BF_LEVEL_NOTE, "within 0.5% of 1,004 Points"},
        {"saturated", "1000 1006 1002 1001", 0, NULL},
        {"saturated", "1000 1000 - -", 0, NULL},
        /* The median is 100 and the MAD 1; then the MAD is 0. */
        {"sample-outlier", "99,100,100,101,115 1 1 1", BF_LEVEL_NOTE, "15.0% above the median"},
        {"sample-outlier", "99,100,100,101,114.7 1 1 1", 0, NULL},
        {"sample-outlier", "100,100,100,100,94.9 1 1 1", BF_LEVEL_NOTE, "5.1% below"},
        {"sample-outlier", "100,100,100,100,95.1 1 1 1", 0, NULL},
        {"sample-outlier", "100,100,100,900 1 1 1", 0, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s: %s", cases[i].rule, cases[i].cells);
        g_autoptr(BfSketch) sketch = bf_sketch_new("A: x|A: y|B: x|B: y");
        bf_sketch_fill(sketch, 1, "200~1/3 200~1/3 300~1/3 300~1/3");
        bf_sketch_add(sketch, "Subject|Size: 4|Points|higher|%s", cases[i].cells);
        const BfDiagnostic *finding = expect(sketch, cases[i].rule, cases[i].level, cases[i].text);
        if (!finding)
            continue;
        g_assert_true(g_str_has_prefix(finding->message, "Subject (Size: 4) "));
        g_assert_cmpstr(finding->key, ==, "subject-4");
        g_assert_cmpuint(finding->position.line, ==, 3);
    }
}

static void test_rules_of_a_mean(void) {
    static const struct {
        const char *rule;
        guint others;
        const char *their_cells;
        const char *cells;
        const char *text;
    } cases[] = {
        /* 1.02 to the tenth is 1.219. */
        {"dominant-test", 9, "1000 1000", "1000 1225",
         "from 1.021 to 1.000 for \"b\" against \"a\""},
        {"dominant-test", 9, "1000 1000", "1225 1000", "from 0.980 to 1.000"},
        {"dominant-test", 9, "1000 1000", "1000 1215", NULL},
        {"dominant-test", 8, "1000 1000", "1000 9000", NULL},
        {"against-trend", 9, "100 110", "100 79", "−21.0% for \"b\" against \"a\""},
        {"against-trend", 9, "100 110", "100 81", NULL},
        {"against-trend", 9, "100 90", "100 121", "+21.0%"},
        {"against-trend", 9, "100 90", "100 119", NULL},
        {"against-trend", 9, "100 110", "100 300", NULL},
        /* One broken result turns the mean, but the sound ones are not to blame. */
        {"against-trend", 4, "100 130", "10000 100", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s: %s", cases[i].rule, cases[i].cells);
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_fill(sketch, cases[i].others, cases[i].their_cells);
        bf_sketch_add(sketch, "Subject||Points|higher|%s", cases[i].cells);
        const BfDiagnostic *finding =
            expect(sketch, cases[i].rule, bf_rule_find(cases[i].rule)->level, cases[i].text);
        if (finding)
            g_assert_cmpstr(finding->key, ==, "subject");
    }
}

static void test_overweight_program(void) {
    static const struct {
        guint own, others;
        const char *text;
    } cases[] = {
        {4, 16, "Suite supplies 4 of the 20 compared results (20%)"}, {3, 17, NULL}, {10, 9, NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        for (guint k = 0; k < cases[i].own; k++)
            bf_sketch_add(sketch, "Suite|Part %u|Points|higher|100 110", k);
        bf_sketch_fill(sketch, cases[i].others, "100 110");
        expect(sketch, "overweight-program", BF_LEVEL_NOTE, cases[i].text);
    }
}

static void test_reciprocal_duplicate(void) {
    /* With two runs, the SD of ln(x·y) is 0.02 where the products differ by 2.87%. */
    static const char *const cases[][2] = {
        {"Read - Latency|ms|lower|1000 514", "Latency) is the inverse of the same test in TPS"},
        {"Read|ms|lower|1000 500", "DB (Read) in ms is the inverse"},
        {"Read - Latency|ms|lower|1000 515", NULL},
        {"Read - Latency|ms|higher|1000 500", NULL},
        {"Read Latency|ms|lower|1000 500", NULL},
        {"Read|ms|lower|1000 -", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_add(sketch, "DB|Read|TPS|higher|100 200");
        bf_sketch_add(sketch, "DB|%s", cases[i][0]);
        expect(sketch, "reciprocal-duplicate", BF_LEVEL_NOTE, cases[i][1]);
    }
}

static void test_derived_result(void) {
    static const char *const cases[][2] = {
        {"Geometric Mean Of All Test Results", "stored in the file"},
        {"Harmonic Mean Of MB/s Test Results", "in no summary"},
        {"Geometric Mean Filter", NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_add(sketch, "%s||Points|higher|100 200", cases[i][0]);
        expect(sketch, "derived-result", BF_LEVEL_NOTE, cases[i][1]);
    }
}

static void test_no_uncertainty(void) {
    for (guint with_error = 0; with_error < 2; with_error++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_fill(sketch, 3, "100 200");
        bf_sketch_fill(sketch, with_error, "100 200~0/3");
        expect(sketch, "no-uncertainty", BF_LEVEL_NOTE, with_error ? NULL : "no standard errors");
    }
}

static void test_governor(void) {
    static const char *const cases[][2] = {
        {"Scaling Governor: intel_pstate powersave (EPP: performance) - CPU Microcode: 0x1",
         "\"b\" used the powersave CPU frequency governor"},
        {"Scaling Governor: acpi-cpufreq schedutil", "schedutil"},
        {"Scaling Governor: amd-pstate-epp performance (EPP: balance_power)", NULL},
        {"CPU Microcode: 0x1", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_fill(sketch, 1, "100 200");
        bf_fields_add(bf_dataset_get_run(sketch->dataset, 1)->details, "Processor", cases[i][0]);
        expect(sketch, "governor", BF_LEVEL_NOTE, cases[i][1]);
    }
}

static void test_confounded(void) {
    static const struct {
        const char *runs;
        const char *kernels;
        const char *component;
        const char *values;
        BfLevel level;
        const char *text;
    } cases[] = {
        {"Linux 6.5|Linux 6.6", "6.5.1|6.6.0", "Memory", "16GB|32GB", BF_LEVEL_WARNING,
         "besides Kernel, the compared runs differ in Memory (16GB against 32GB)"},
        {"Linux 6.5|Linux 6.6", "6.5.1|6.6.0", "Monitor", "A|B", BF_LEVEL_NOTE, "Monitor"},
        {"Linux 6.5|Linux 6.6", "6.5.1|6.6.0", "Memory", "16GB|16GB", 0, NULL},
        {"Linux 6.5|Linux 6.6", "6.5.1|6.6.0", "Memory", "16GB", 0, NULL},
        /* The names say what is under test. */
        {"GCC 12|GCC 13", "6.5.1|6.6.0", "Compiler", "GCC 12.2|GCC 13.1", BF_LEVEL_WARNING,
         "besides Compiler, the compared runs differ in Kernel"},
        {"RTX 3080|RTX 4080", "6.5|6.5", "Graphics", "NVIDIA RTX 3080|NVIDIA RTX 4080", 0, NULL},
        /* Where they do not, it is what changes on every system. */
        {"old|new", "6.5|6.6", "Memory", "16GB|16GB", 0, NULL},
        {"A: off|A: on|B: off|B: on", "6.5|6.5|6.5|6.5", "Memory", "8GB|8GB|16GB|32GB",
         BF_LEVEL_WARNING, "Memory (16GB against 32GB on B)"},
        {"A: off|A: on|B: off|B: on", "6.5|6.5|6.6|6.6", "Memory", "8GB|8GB|32GB|32GB", 0, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s: %s", cases[i].runs, cases[i].values);
        g_autoptr(BfSketch) sketch = bf_sketch_new(cases[i].runs);
        bf_sketch_fill(sketch, 1, sketch->dataset->runs->len == 2 ? "1 2" : "1 2 3 4");
        bf_sketch_equip(sketch, "Kernel", cases[i].kernels);
        bf_sketch_equip(sketch, cases[i].component, cases[i].values);
        expect(sketch, "confounded", cases[i].level, cases[i].text);
    }
}

static void test_missing_baseline(void) {
    static const char *const cases[][2] = {{"A: x|A: y|B: y", "\"B: y\" is compared with nothing"},
                                           {"A: x|A: y|B: x", NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new(cases[i][0]);
        bf_sketch_fill(sketch, 1, "100 200 300");
        expect(sketch, "missing-baseline", BF_LEVEL_WARNING, cases[i][1]);
    }
}

static void test_one_cause_gives_one_finding(void) {
    g_autoptr(BfSketch) empty_run = bf_sketch_new("a|b|c");
    bf_sketch_fill(empty_run, 8, "100 200 -");
    expect(empty_run, "missing-result", BF_LEVEL_WARNING, "\"c\" has no value for any result");

    g_autoptr(BfSketch) habit = bf_sketch_new("a|b");
    bf_sketch_fill(habit, 8, "100,101 200,201");
    expect(habit, "few-samples", BF_LEVEL_WARNING, "each of the 16 values");

    g_autoptr(BfSketch) pair = bf_sketch_new("a|b");
    bf_sketch_add(pair, "DB|Read|TPS|higher|100~9/3 200~20/3");
    bf_sketch_add(pair, "DB|Read|ms|lower|200~18/3 100~10/3");
    expect(pair, "noisy", BF_LEVEL_WARNING, "DB (Read)");

    g_autoptr(BfSketch) crowd = bf_sketch_new("a|b|c|d|e|f|g");
    bf_sketch_fill(crowd, 1, "1 1 1 1 1 1 1");
    bf_sketch_fill(crowd, 1, "- 1 - - - - -");
    expect(crowd, "missing-result", BF_LEVEL_WARNING, "\"a\", \"c\", \"d\" and 3 more");
}

static void test_clean_data_has_no_finding(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("A: 6.5|A: 6.6|B: 6.5|B: 6.6");
    bf_sketch_equip(sketch, "Processor", "P|P|Q|Q");
    bf_sketch_equip(sketch, "Kernel", "6.5.0|6.6.0|6.5.0|6.6.0");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < 30; i++) {
        g_autoptr(GString) cells = g_string_new(NULL);
        for (guint run = 0; run < 4; run++) {
            double mean =
                (run < 2 ? 500 : 900) * (run % 2 ? g_rand_double_range(random, 1, 1.1) : 1);
            for (guint sample = 0; sample < 5; sample++)
                g_string_append_printf(cells, "%s%.2f",
                                       sample ? ","
                                       : run  ? " "
                                              : "",
                                       mean * g_rand_double_range(random, 0.99, 1.01));
        }
        bf_sketch_fill(sketch, 1, cells->str);
    }
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(sketch->findings->len, ==,
                     bf_test_count_rule(sketch->findings, "needs-samples"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/rules/rules-of-one-result", test_rules_of_one_result);
    g_test_add_func("/rules/rules-of-a-mean", test_rules_of_a_mean);
    g_test_add_func("/rules/overweight-program", test_overweight_program);
    g_test_add_func("/rules/reciprocal-duplicate", test_reciprocal_duplicate);
    g_test_add_func("/rules/derived-result", test_derived_result);
    g_test_add_func("/rules/no-uncertainty", test_no_uncertainty);
    g_test_add_func("/rules/governor", test_governor);
    g_test_add_func("/rules/confounded", test_confounded);
    g_test_add_func("/rules/missing-baseline", test_missing_baseline);
    g_test_add_func("/rules/one-cause-gives-one-finding", test_one_cause_gives_one_finding);
    g_test_add_func("/rules/clean-data-has-no-finding", test_clean_data_has_no_finding);
    return g_test_run();
}
