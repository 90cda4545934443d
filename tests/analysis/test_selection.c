/* Filters, exclusions and renames. */
#include "base/error.h"
#include "support/sketch.h"

#include <string.h>

static BfSketch *sketch_new(void) {
    BfSketch *sketch = bf_sketch_new("Xeon: old|Xeon: new|EPYC: old|EPYC: new");
    bf_sketch_equip(sketch, "Processor", "P|P|Q|Q");
    bf_sketch_add(sketch, "Redis|Test: GET|Requests/s|higher|10 11 20 21");
    bf_sketch_add(sketch, "Redis|Test: SET|Requests/s|higher|8 9 15 18");
    bf_sketch_add(sketch, "SQLite||Seconds|lower|- - 5 4");
    return sketch;
}

static void assert_keys(const GPtrArray *results, const char *expected) {
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++)
        g_string_append_printf(keys, "%s%s", i ? " " : "", ((BfResult *)results->pdata[i])->key);
    g_assert_cmpstr(keys->str, ==, expected);
}

static void assert_runs(const BfSketch *sketch, const char *expected) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < sketch->dataset->runs->len; i++)
        g_string_append_printf(names, "%s%s", i ? "|" : "",
                               bf_dataset_get_run(sketch->dataset, i)->name);
    g_assert_cmpstr(names->str, ==, expected);
}

static void assert_fails(BfSketch *sketch, const char *message) {
    g_autoptr(GError) error = NULL;
    g_assert_false(bf_sketch_try(sketch, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_USAGE);
    bf_assert_contains(error->message, message);
}

static void test_tests_by_key_title_or_label(void) {
    static const char *const cases[][2] = {{"redis-get", "redis-get"},
                                           {"REDIS", "redis-get redis-set"},
                                           {"*Test: SET", "redis-set"},
                                           {"sql*", "sqlite"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = sketch_new();
        bf_sketch_choose(sketch->selection->tests, cases[i][0], NULL);
        bf_sketch_analyse(sketch);
        assert_keys(sketch->dataset->results, cases[i][1]);
        assert_keys(sketch->dataset->excluded, "");
    }
}

static void test_exclusions_keep_their_reasons(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    bf_sketch_choose(sketch->selection->exclusions, "redis-set", "swapped");
    bf_sketch_choose(sketch->selection->exclusions, "sqlite", NULL);
    bf_sketch_choose(sketch->selection->tests, "Redis", NULL);
    bf_sketch_analyse(sketch);
    assert_keys(sketch->dataset->results, "redis-get");
    assert_keys(sketch->dataset->excluded, "redis-set");
    g_assert_cmpstr(((BfResult *)sketch->dataset->excluded->pdata[0])->exclusion, ==, "swapped");
    bf_assert_near(bf_sketch_get_comparison(sketch, 0)->geomean.ratio, 1.1, 1e-12);
    g_assert_cmpint(bf_analysis_find_result(sketch->analysis, "redis-get"), ==, 0);
    g_assert_cmpint(bf_analysis_find_result(sketch->analysis, "redis-set"), ==, -1);
}

static void test_runs_by_name_or_factor(void) {
    static const char *const cases[][3] = {
        {"xeon", "Xeon: old|Xeon: new", "redis-get redis-set"},
        {"new", "Xeon: new|EPYC: new", "redis-get redis-set sqlite"},
        {"EPYC: *", "EPYC: old|EPYC: new", "redis-get redis-set sqlite"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfSketch) sketch = sketch_new();
        bf_sketch_choose(sketch->selection->runs, cases[i][0], NULL);
        bf_sketch_analyse(sketch);
        assert_runs(sketch, cases[i][1]);
        assert_keys(sketch->dataset->results, cases[i][2]);
        g_assert_cmpuint(sketch->analysis->comparisons->len, ==, 1);
    }
}

static void test_near_misses(void) {
    g_autoptr(BfSketch) test = sketch_new();
    bf_sketch_choose(test->selection->tests, "Redis", NULL);
    bf_sketch_choose(test->selection->tests, "SQLight", NULL);
    assert_fails(test, "no result matches \"SQLight\"; did you mean \"SQLite\"");

    g_autoptr(BfSketch) exclusion = sketch_new();
    bf_sketch_choose(exclusion->selection->exclusions, "redis-gte", NULL);
    assert_fails(exclusion, "\"redis-get\"");

    g_autoptr(BfSketch) run = sketch_new();
    bf_sketch_choose(run->selection->runs, "EPIC", NULL);
    assert_fails(run, "no run matches \"EPIC\"; did you mean \"EPYC\"");

    g_autoptr(BfSketch) rename = sketch_new();
    bf_sketch_choose(rename->selection->renames, "Xoen", "Intel");
    assert_fails(rename, "\"Xeon\"");
}

static void test_error_has_the_line_of_the_choice(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    bf_choices_add(sketch->selection->baselines, "olde", NULL,
                   (BfPosition){g_intern_string("a.md"), 7, 3});
    g_autoptr(GError) error = NULL;
    g_assert_false(bf_sketch_try(sketch, &error));
    g_assert_cmpstr(bf_error_get_position(error).file, ==, "a.md");
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 7);
}

static void test_nothing_left(void) {
    g_autoptr(BfSketch) excluded = sketch_new();
    bf_sketch_choose(excluded->selection->exclusions, "*", NULL);
    assert_fails(excluded, "no result is left");

    g_autoptr(BfSketch) disjoint = sketch_new();
    bf_sketch_choose(disjoint->selection->tests, "SQLite", NULL);
    bf_sketch_choose(disjoint->selection->runs, "Xeon", NULL);
    assert_fails(disjoint, "the chosen runs have none of the chosen results");
}

static void test_choices_take_old_or_new_names(void) {
    static const char *const names[][2] = {
        {"Xeon", "new"}, {"Intel", "6.6"}, {"Xeon: *", "Xeon: new"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(BfSketch) sketch = sketch_new();
        bf_sketch_choose(sketch->selection->renames, "Xeon", "Intel");
        bf_sketch_choose(sketch->selection->renames, "new", "6.6");
        bf_sketch_choose(sketch->selection->renames, "EPYC: old", "EPYC: stock");
        bf_sketch_choose(sketch->selection->runs, names[i][0], NULL);
        bf_sketch_choose(sketch->selection->baselines, names[i][1], NULL);
        bf_sketch_analyse(sketch);
        assert_runs(sketch, "Intel: old|Intel: 6.6");
        g_assert_cmpuint(bf_sketch_get_comparison(sketch, 0)->baseline, ==, 1);
    }
}

static void test_renames_swap_but_never_merge(void) {
    g_autoptr(BfSketch) swapped = sketch_new();
    bf_sketch_choose(swapped->selection->renames, "old", "new");
    bf_sketch_choose(swapped->selection->renames, "new", "old");
    bf_sketch_analyse(swapped);
    assert_runs(swapped, "Xeon: new|Xeon: old|EPYC: new|EPYC: old");
    g_assert_cmpint(bf_dataset_find_run(swapped->dataset, "EPYC: old"), ==, 3);

    g_autoptr(BfSketch) merged = sketch_new();
    bf_sketch_choose(merged->selection->renames, "old", "new");
    assert_fails(merged, "would both be named \"Xeon: new\"");
}

static void test_override(void) {
    g_autoptr(BfSelection) article = bf_selection_new();
    g_autoptr(BfSelection) options = bf_selection_new();
    bf_sketch_choose(article->tests, "a", NULL);
    bf_sketch_choose(article->runs, "r", NULL);
    bf_sketch_choose(article->exclusions, "x", "why");
    article->margin = 0.05;
    article->order = BF_ORDER_DATE;
    bf_sketch_choose(options->tests, "b", NULL);
    bf_sketch_choose(options->exclusions, "y", NULL);
    bf_selection_override(article, options);
    g_assert_cmpuint(article->tests->len, ==, 1);
    g_assert_cmpstr(((BfChoice *)article->tests->pdata[0])->pattern, ==, "b");
    g_assert_cmpuint(article->runs->len, ==, 1);
    g_assert_cmpuint(article->exclusions->len, ==, 2);
    g_assert_cmpfloat(article->margin, ==, 0.05);
    g_assert_cmpint(article->order, ==, BF_ORDER_DATE);

    options->margin = 0;
    bf_selection_override(article, options);
    g_assert_cmpfloat(article->margin, ==, 0);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/selection/tests-by-key-title-or-label", test_tests_by_key_title_or_label);
    g_test_add_func("/selection/exclusions-keep-their-reasons", test_exclusions_keep_their_reasons);
    g_test_add_func("/selection/runs-by-name-or-factor", test_runs_by_name_or_factor);
    g_test_add_func("/selection/near-misses", test_near_misses);
    g_test_add_func("/selection/error-has-the-line-of-the-choice",
                    test_error_has_the_line_of_the_choice);
    g_test_add_func("/selection/nothing-left", test_nothing_left);
    g_test_add_func("/selection/choices-take-old-or-new-names", test_choices_take_old_or_new_names);
    g_test_add_func("/selection/renames-swap-but-never-merge", test_renames_swap_but_never_merge);
    g_test_add_func("/selection/override", test_override);
    return g_test_run();
}
