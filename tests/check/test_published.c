/* The faults that are known to be in the five datasets of data/. */
#include "support/sketch.h"

#include <string.h>

typedef struct {
    const char *rule;
    int count;         /* of the rule's findings; -1 for any number */
    BfLevel level;     /* of the one with the parts */
    const char *parts; /* of one message, divided by "|"; NULL if there must be none */
} Instance;

static void assert_instance(const BfSketch *sketch, const Instance *instance) {
    g_test_message("%s: %s", instance->rule, instance->parts ? instance->parts : "none");
    if (instance->count >= 0)
        g_assert_cmpuint(bf_test_count_rule(sketch->findings, instance->rule), ==, instance->count);
    if (!instance->parts)
        return;
    g_auto(GStrv) parts = g_strsplit(instance->parts, "|", -1);
    const BfDiagnostic *finding = bf_sketch_find(sketch, instance->rule, parts[0]);
    g_assert_nonnull(finding);
    g_assert_cmpint(finding->level, ==, instance->level);
    for (GStrv part = parts; *part; part++)
        bf_assert_contains(finding->message, *part);
    if (!bf_rule_find(instance->rule)->of_file)
        g_assert_cmpint(bf_analysis_find_result(sketch->analysis, finding->key), >=, 0);
}

static void assert_instances(const char *dataset, const Instance *instances) {
    g_autoptr(BfSketch) sketch = bf_sketch_load(dataset);
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(bf_diagnostics_count(sketch->findings, BF_LEVEL_ERROR), ==, 0);
    for (const Instance *instance = instances; instance->rule; instance++)
        assert_instance(sketch, instance);
}

static void test_centos7(void) {
    static const Instance instances[] = {
        {"implausible-ratio", 1, BF_LEVEL_WARNING,
         "Boot Time (Test: Total)|2,538,816 ms|23,018 ms"},
        {"dominant-test", -1, BF_LEVEL_WARNING,
         "Boot Time (Test: Total)|its 3 results|from 1.184 to 1.060|from 0.916 to 1.063"},
        {"missing-result", 16, BF_LEVEL_WARNING, "Netperf"},
        {"no-uncertainty", 1, BF_LEVEL_NOTE, "no standard errors"},
        {"saturated", -1, BF_LEVEL_NOTE, "Netperf|941"},
        {0},
    };
    assert_instances("centos7-mitigations", instances);
}

static void test_haswell(void) {
    static const Instance instances[] = {
        {"implausible-ratio", 0, 0, NULL},
        {"missing-result", 1, BF_LEVEL_WARNING, "Apache Siege"},
        {"no-uncertainty", 1, BF_LEVEL_NOTE, "no standard errors"},
        {"derived-result", 1, BF_LEVEL_NOTE, "Geometric Mean Of All Test Results"},
        {"coarse-value", -1, BF_LEVEL_NOTE, "IndigoBench|0.67"},
        {0},
    };
    assert_instances("haswell-mitigation-costs", instances);
}

static void test_linux_66(void) {
    static const Instance instances[] = {
        {"noisy", -1, BF_LEVEL_WARNING, "Context Switching|Xeon|61%|77%"},
        {"few-samples", -1, BF_LEVEL_WARNING, "TiDB|2 samples"},
        {"confounded", 1, BF_LEVEL_NOTE, "besides Kernel|Screen Resolution"},
        {"reciprocal-duplicate", 4, BF_LEVEL_NOTE, "PostgreSQL"},
        {"reciprocal-duplicate", 4, BF_LEVEL_NOTE, "IoTDB"},
        {"no-uncertainty", 0, 0, NULL},
        {"governor", 0, 0, NULL},
        {0},
    };
    assert_instances("linux-66-epyc-xeon", instances);
}

static void test_mds(void) {
    static const Instance instances[] = {
        {"unassigned-error", 2, BF_LEVEL_WARNING, "ctx_clock"},
        {"unassigned-error", 2, BF_LEVEL_WARNING, "PostMark"},
        {"against-trend", -1, BF_LEVEL_NOTE, "Read Write|pgbench|−37."},
        {"governor", 1, BF_LEVEL_NOTE, "powersave"},
        {0},
    };
    assert_instances("mds-mitigation-impact", instances);
}

static void test_server(void) {
    static const Instance instances[] = {
        {"confounded", 1, BF_LEVEL_NOTE, "Graphics"},
        {"no-uncertainty", 1, BF_LEVEL_NOTE, "no standard errors"},
        {"reciprocal-duplicate", 4, BF_LEVEL_NOTE, "HBase"},
        {"overweight-program", -1, BF_LEVEL_NOTE, "Renaissance"},
        {0},
    };
    assert_instances("server-mitigations-ubuntu-2004", instances);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/published/centos7", test_centos7);
    g_test_add_func("/published/haswell", test_haswell);
    g_test_add_func("/published/linux-66", test_linux_66);
    g_test_add_func("/published/mds", test_mds);
    g_test_add_func("/published/server", test_server);
    return g_test_run();
}
