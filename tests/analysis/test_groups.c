/* Groups, variants, baselines and their order. */
#include "support/sketch.h"

#include <string.h>

static BfSketch *sketch_runs(const char *runs) {
    BfSketch *sketch = bf_sketch_new(runs);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint run = 0; run < sketch->dataset->runs->len; run++)
        g_string_append_printf(cells, "%s%u", run ? " " : "", 100 + 10 * run);
    bf_sketch_fill(sketch, 1, cells->str);
    return sketch;
}

/* "A[*x y] B[*x y]", with a star on each baseline. */
static void assert_layout(BfSketch *sketch, const char *expected) {
    bf_sketch_analyse(sketch);
    g_autoptr(GString) layout = g_string_new(NULL);
    guint shown = 0;
    for (guint i = 0; i < sketch->analysis->groups->len; i++) {
        const BfGroup *group = sketch->analysis->groups->pdata[i];
        g_string_append_printf(layout, "%s%s[", i ? " " : "", group->name);
        for (guint k = 0; k < group->runs->len; k++) {
            guint run = g_array_index(group->runs, guint, k);
            g_assert_cmpuint(sketch->analysis->runs[run].group, ==, i);
            g_assert_cmpuint(g_array_index(sketch->analysis->shown_runs, guint, shown++), ==, run);
            g_string_append_printf(layout, "%s%s%s", k ? " " : "",
                                   run == group->baseline ? "*" : "",
                                   bf_analysis_get_variant(sketch->analysis, run));
        }
        g_string_append_c(layout, ']');
    }
    g_assert_cmpstr(layout->str, ==, expected);
}

static void test_factors(void) {
    static const char *const cases[][3] = {
        {"a|b|c", "", "[*a b c]"},
        {"A: x|A: y|B: x|B: y", "", "A[*x y] B[*x y]"},
        {"A:x|A:y|B:x|B:y", "", "A[*x y] B[*x y]"},
        /* The side that the processor follows, whatever a setting does to its clock and cores. */
        {"x: A|y: A|x: B|y: B", "P (8 Cores / 16 Threads)|P (8 Cores)|Q @ 3GHz|Q @ 4GHz",
         "A[*x y] B[*x y]"},
        {"A: x|A: y|A: z|B: x|B: y|B: z", "P|P|P|Q|Q|Q", "A[*x y z] B[*x y z]"},
        /* Failing that, the side with more levels. */
        {"x: A|y: A|x: B|y: B|x: C|y: C", "P|P|P|P|P|P", "A[*x y] B[*x y] C[*x y]"},
        /* Incomplete grids. */
        {"A: x|A: y|B: x", "", "A[*x y] B[*x]"},
        {"A: x|A: y|B: z", "P|P|Q", "A[*x y] B[*z]"},
        /* A group that lists its variants the other way round has the same baseline. */
        {"A: x|A: y|B: y|B: x", "", "A[*x y] B[*x y]"},
        /* One system that is named is still that system. */
        {"A: x|A: y", "P|P", "A[*x y]"},
        /* Colons, but no second factor. */
        {"A: x|B: x", "P|Q", "[*A: x B: x]"},
        {"A: x|B: y", "P|Q", "[*A: x B: y]"},
        {"A: x", "P", "[*A: x]"},
        {"A: x|A: y|B", "", "[*A: x A: y B]"},
        {"A: x|A:x|B: x|B: y", "", "[*A: x A:x B: x B: y]"},
        {"node:18|node:20", "P|P", "[*node:18 node:20]"},
        {"a::x|a::y|b::x|b::y", "", "[*a::x a::y b::x b::y]"},
        {"A:|A: y|B:|B: y", "", "[*A: A: y B: B: y]"},
        {"2024-05-01 09:00|2024-05-01 09:30|2024-05-02 09:00|2024-05-02 09:30", "",
         "[*2024-05-01 09:00 2024-05-01 09:30 2024-05-02 09:00 2024-05-02 09:30]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = sketch_runs(cases[i][0]);
        bf_sketch_equip(sketch, "Processor", cases[i][1]);
        assert_layout(sketch, cases[i][2]);
        g_assert_cmpint(sketch->analysis->two_factor, ==, cases[i][2][0] != '[');
    }
}

static void test_chosen_baselines(void) {
    static const char *const cases[][2] = {
        {"y", "A[x *y] B[x *y]"},
        {"Y", "A[x *y] B[x *y]"},
        {"*: y", "A[x *y] B[x *y]"},
        {"B: y", "A[x *y] B[x *y]"},
        {"x|B: y", "A[*x y] B[x *y]"},
        {"B: y|x", "A[*x y] B[*x y]"},
        /* Naming a system compares the systems. */
        {"B", "x[A *B] y[A *B]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = sketch_runs("A: x|A: y|B: x|B: y");
        g_auto(GStrv) names = g_strsplit(cases[i][0], "|", -1);
        for (GStrv name = names; *name; name++)
            bf_sketch_choose(sketch->selection->baselines, *name, NULL);
        assert_layout(sketch, cases[i][1]);
        g_assert_cmpuint(bf_test_count_rule(sketch->findings, "missing-baseline"), ==, 0);
    }
}

static void test_group_without_the_baseline(void) {
    g_autoptr(BfSketch) sketch = sketch_runs("A: x|A: y|A: z|B: y|B: x|C: x|C: z");
    bf_sketch_choose(sketch->selection->baselines, "z", NULL);
    assert_layout(sketch, "A[x y *z] B[*x y] C[x *z]");
    g_assert_cmpuint(bf_test_count_rule(sketch->findings, "missing-baseline"), ==, 1);
    g_assert_nonnull(bf_sketch_find(sketch, "missing-baseline",
                                    "B has no \"z\" run, so its changes are against \"x\""));
}

static void test_wrong_baselines(void) {
    static const char *const cases[][2] = {
        {"Linux 6.7", "did you mean \"Linux 6.5\" or \"Linux 6.6\"?"},
        {"Linux*", "matches both \"Linux 6.5\" and \"Linux 6.6\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = sketch_runs("Linux 6.5|Linux 6.6|FreeBSD");
        bf_sketch_choose(sketch->selection->baselines, cases[i][0], NULL);
        g_autoptr(GError) error = NULL;
        g_assert_false(bf_sketch_try(sketch, &error));
        bf_assert_contains(error->message, cases[i][1]);
    }
}

static void test_order_keeps_the_baseline(void) {
    static const char *const expected[] = {
        [BF_ORDER_FILE] = "[*v6.10 V6.9 v10.0 v6.2]",
        [BF_ORDER_NAME] = "[v6.2 V6.9 *v6.10 v10.0]",
        [BF_ORDER_DATE] = "[v10.0 v6.2 *v6.10 V6.9]",
        [BF_ORDER_VALUE] = "[v6.2 v10.0 V6.9 *v6.10]",
    };
    static const char *const timestamps[] = {"2024-03-01 10:00:00", "", "2023-12-31 23:00:00",
                                             "2024-03-01 09:00:00"};
    for (BfRunOrder order = BF_ORDER_FILE; order <= BF_ORDER_VALUE; order++) {
        g_autoptr(BfSketch) sketch = sketch_runs("v6.10|V6.9|v10.0|v6.2");
        for (guint run = 0; run < G_N_ELEMENTS(timestamps); run++) {
            g_free(bf_dataset_get_run(sketch->dataset, run)->timestamp);
            bf_dataset_get_run(sketch->dataset, run)->timestamp = g_strdup(timestamps[run]);
        }
        sketch->selection->order = order;
        assert_layout(sketch, expected[order]);
        bf_assert_near(bf_analysis_get_change(sketch->analysis, 0, 3)->ratio, 1.3, 1e-12);
    }
}

static void test_order_of_two_factors(void) {
    g_autoptr(BfSketch) sketch = sketch_runs("B: y|B: x|A: y|A: x");
    sketch->selection->order = BF_ORDER_NAME;
    assert_layout(sketch, "A[x *y] B[x *y]");
    g_assert_cmpuint(bf_sketch_get_comparison(sketch, 0)->candidate, ==, 3);
    g_assert_cmpstr(sketch->analysis->variants->pdata[sketch->analysis->baseline_variant], ==, "y");
}

static void test_natural_order(void) {
    static const char *const ascending[] = {
        "", "2", "10", "99999999999999999999999", "a", "a02b", "A2c", "a10", "Zen", "Zürich"};
    for (gsize i = 0; i < G_N_ELEMENTS(ascending); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(ascending); k++) {
            int order = bf_compare_naturally(ascending[i], ascending[k]);
            g_assert_cmpint((order > 0) - (order < 0), ==, (i > k) - (i < k));
        }
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/groups/factors", test_factors);
    g_test_add_func("/groups/chosen-baselines", test_chosen_baselines);
    g_test_add_func("/groups/group-without-the-baseline", test_group_without_the_baseline);
    g_test_add_func("/groups/wrong-baselines", test_wrong_baselines);
    g_test_add_func("/groups/order-keeps-the-baseline", test_order_keeps_the_baseline);
    g_test_add_func("/groups/order-of-two-factors", test_order_of_two_factors);
    g_test_add_func("/groups/natural-order", test_natural_order);
    return g_test_run();
}
