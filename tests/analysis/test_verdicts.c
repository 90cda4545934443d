/* Changes, verdicts and geometric means, at their edges and under transformations. */
#include "analysis/outliers.h"
#include "support/sketch.h"

#include <math.h>

static void test_single_comparisons(void) {
    static const struct {
        const char *row; /* direction and cells */
        double ratio;    /* 0 if there is none */
        BfVerdict verdict;
    } cases[] = {
        {"higher|100~0.1/3 120~0.1/3", 1.2, BF_VERDICT_BETTER},
        {"lower|100~0.1/3 125~0.1/3", 0.8, BF_VERDICT_WORSE},
        /* A difference within noise is no win, and neither is a sure one within the margin. */
        {"higher|100~4/3 108~4/3", 1.08, BF_VERDICT_INCONCLUSIVE},
        {"higher|100.00~0.01/9 101.00~0.01/9", 1.01, BF_VERDICT_SAME},
        /* Identical samples: an SE of zero is known, and no rounding widens it. */
        {"higher|5,5,5 5,5,5", 1, BF_VERDICT_SAME},
        {"higher|5,5,5 6,6,6", 1.2, BF_VERDICT_BETTER},
        /* Exactly the margin of 2% is within it, however its logarithm rounds. */
        {"lower|50,50,50 51,51,51", 50.0 / 51, BF_VERDICT_SAME},
        /* An SE printed as zero is not zero. */
        {"higher|0.20~0.00/3 0.21~0.00/3", 1.05, BF_VERDICT_INCONCLUSIVE},
        {"higher|100 200", 2, BF_VERDICT_UNTESTED},
        {"higher|100~1/3 200", 2, BF_VERDICT_UNTESTED},
        {"higher|100~1 200~1", 2, BF_VERDICT_UNTESTED},
        {"higher|100~1/1 200~1/3", 2, BF_VERDICT_UNTESTED},
        {"none|100~1/3 200~1/3", 2, BF_VERDICT_UNTESTED},
        {"higher|0~0/3 5~1/3", 0, BF_VERDICT_UNTESTED},
        {"lower|-4~1/3 -8~1/3", 0, BF_VERDICT_UNTESTED},
        {"higher|failed 5", 0, BF_VERDICT_UNTESTED},
        {"higher|5 -", 0, BF_VERDICT_UNTESTED},
        {"none|PASS FAIL", 0, BF_VERDICT_UNTESTED},
        {"higher|1.000e307~1e303/3 4.000e307~1e303/3", 4, BF_VERDICT_BETTER},
        {"higher|4.000e-310~1e-314/3 1.000e-310~1e-314/3", 0.25, BF_VERDICT_WORSE},
        {"higher|1e-300 1e300", 0, BF_VERDICT_UNTESTED},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].row);
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_add(sketch, "Test||Points|%s", cases[i].row);
        bf_sketch_analyse(sketch);
        const BfChange *change = bf_analysis_get_change(sketch->analysis, 0, 1);
        g_assert_cmpint(change != NULL, ==, cases[i].ratio != 0);
        g_assert_null(bf_analysis_get_change(sketch->analysis, 0, 0));
        if (!change)
            continue;
        bf_assert_near(change->ratio, cases[i].ratio, 1e-9);
        g_assert_cmpstr(bf_verdict_name(change->verdict), ==, bf_verdict_name(cases[i].verdict));
    }
}

/* 0.00 and 0.01 may be 0.0049 and 0.0051. SciPy: 2 * t.sf(0.01 / sqrt(2 * 0.005² + 2 * 0.01² / 12),
 * 4). */
static void test_rounding_near_zero_is_no_certainty(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_add(sketch, "Rounded||Points|lower|0.00~0.00/3 0.01~0.00/3");
    bf_sketch_add(sketch, "Counted||Points|lower|0,0,0 1,1,1");
    bf_sketch_analyse(sketch);
    const BfChange *changes = bf_sketch_get_comparison(sketch, 0)->changes;
    bf_assert_near(changes[0].p, 0.287864134726691, 1e-9);
    g_assert_cmpint(changes[0].verdict, ==, BF_VERDICT_INCONCLUSIVE);
    g_assert_cmpint(changes[1].verdict, ==, BF_VERDICT_WORSE);
}

/* 10 and 11 may be 10.49 and 10.51, and equal power cannot make that any clearer. */
static void test_dividing_keeps_the_doubt_of_rounding(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_add(sketch, "Game||FPS|higher|10~0.001/3 11~0.001/3");
    bf_sketch_choose(sketch->selection->watts, "*", "100");
    bf_sketch_analyse(sketch);
    const BfAnalysis *per_watt = sketch->analysis->derived[BF_PER_WATT]->analysis;
    g_assert_cmpint(bf_analysis_get_change(sketch->analysis, 0, 1)->verdict, ==,
                    BF_VERDICT_INCONCLUSIVE);
    g_assert_cmpint(bf_analysis_get_change(per_watt, 0, 1)->verdict, ==, BF_VERDICT_INCONCLUSIVE);
}

static void test_margin(void) {
    static const double margins[] = {0, 0.02, 0.1};
    static const BfVerdict verdicts[] = {BF_VERDICT_BETTER, BF_VERDICT_BETTER, BF_VERDICT_SAME};
    for (gsize i = 0; i < G_N_ELEMENTS(margins); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_fill(sketch, 1, "100.0~0.1/3 105.0~0.1/3");
        sketch->selection->margin = margins[i];
        bf_sketch_analyse(sketch);
        g_assert_cmpuint(bf_analysis_count_verdict(sketch->analysis, verdicts[i]), ==, 1);
    }
}

static void test_one_run(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("only");
    bf_sketch_fill(sketch, 3, "100~1/3");
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(sketch->analysis->comparisons->len, ==, 0);
    g_autoptr(GArray) means = bf_runs_means(sketch->analysis, NULL, 0, NULL);
    g_assert_cmpfloat(g_array_index(means, BfGeomean, 0).ratio, ==, 1);
}

static void test_ties_are_nobodys_win(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 6, "7,7,7 7,7,7");
    sketch->selection->margin = 0;
    bf_sketch_analyse(sketch);
    const BfComparison *comparison = bf_sketch_get_comparison(sketch, 0);
    g_assert_cmpuint(comparison->verdicts[BF_VERDICT_SAME], ==, 6);
    g_assert_cmpfloat(comparison->geomean.ratio, ==, 1);
    g_assert_cmpfloat(comparison->geomean.low, ==, 1);
    g_assert_cmpfloat(comparison->geomean.high, ==, 1);
}

static void test_clean_sweep(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 12, "99,100,101 149,150,151");
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(bf_analysis_count_verdict(sketch->analysis, BF_VERDICT_BETTER), ==, 12);
    bf_assert_near(bf_sketch_get_comparison(sketch, 0)->geomean.ratio, 1.5, 1e-12);
}

static void test_roles(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b|c");
    bf_sketch_add(sketch, "DB|Clients: 8|TPS|higher|100.0~0.1/3 200.0~0.1/3 400.0~0.1/3");
    bf_sketch_add(sketch, "DB|Clients: 80 - Latency|ms|lower|80 40 20");
    bf_sketch_add(sketch, "DB|Clients: 8 - Latency|ms|lower|80.0~0.1/3 40.0~0.1/3 20.0~0.1/3");
    bf_sketch_add(sketch, "DB|Clients: 80|TPS|higher|100 200 400");
    bf_sketch_add(sketch, "Other|Clients: 8|ms|lower|80 40 20");
    bf_sketch_add(sketch, "Geometric Mean Of All Test Results||Geometric Mean|higher|1 9 9");
    bf_sketch_add(sketch, "DB|CPU Power Consumption Monitor|Watts|lower|90 10 10");
    bf_sketch_add(sketch, "DB|Frame times|ms|lower|90 10 10")->kind = BF_RESULT_SERIES;
    bf_sketch_add(sketch, "Size||Widgets|none|1 9 9");
    bf_sketch_add(sketch, "Boots|||none|PASS FAIL PASS");
    bf_sketch_analyse(sketch);
    static const BfRoleKind roles[] = {
        BF_ROLE_COUNTED, BF_ROLE_COUNTED, BF_ROLE_DUPLICATE, BF_ROLE_DUPLICATE,  BF_ROLE_COUNTED,
        BF_ROLE_DERIVED, BF_ROLE_SERIES,  BF_ROLE_SERIES,    BF_ROLE_UNDIRECTED, BF_ROLE_OUTCOMES};
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        g_assert_cmpint(sketch->analysis->results[i].kind, ==, roles[i]);
    g_assert_cmpuint(sketch->analysis->results[2].original, ==, 0);
    g_assert_cmpuint(sketch->analysis->results[3].original, ==, 1);

    const BfComparison *comparison = bf_sketch_get_comparison(sketch, 0);
    g_assert_cmpuint(comparison->geomean.results->len, ==, 3);
    bf_assert_near(comparison->geomean.ratio, 2, 1e-12);
    /* The duplicate's chart shows a verdict, which is not counted. */
    g_assert_cmpint(comparison->changes[2].verdict, ==, BF_VERDICT_BETTER);
    g_assert_cmpuint(comparison->verdicts[BF_VERDICT_BETTER], ==, 1);
}

static void test_one_run_lacks_some_tests(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b|c");
    bf_sketch_fill(sketch, 2, "100 200 300");
    bf_sketch_fill(sketch, 1, "100 800 -");
    bf_sketch_fill(sketch, 1, "100 800 0");
    bf_sketch_analyse(sketch);
    const BfGeomean *geomean = &bf_sketch_get_comparison(sketch, 0)->geomean;
    g_assert_false(geomean->pairwise);
    g_assert_cmpuint(geomean->omitted->len, ==, 2);
    bf_assert_near(geomean->ratio, 2, 1e-12);
    g_autoptr(GArray) means = bf_runs_means(sketch->analysis, NULL, 0, NULL);
    g_assert_cmpuint(g_array_index(means, BfGeomean, 2).results->len, ==, 2);
    bf_assert_near(g_array_index(means, BfGeomean, 2).ratio, 3, 1e-12);
}

static void test_pairwise_mean_when_the_group_shares_little(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b|c|d");
    bf_sketch_fill(sketch, 1, "100 100 300 failed");
    bf_sketch_fill(sketch, 2, "100 800 - failed");
    bf_sketch_analyse(sketch);
    g_assert_true(bf_sketch_get_comparison(sketch, 0)->geomean.pairwise);
    bf_assert_near(bf_sketch_get_comparison(sketch, 0)->geomean.ratio, 4, 1e-12);
    bf_assert_near(bf_sketch_get_comparison(sketch, 1)->geomean.ratio, 3, 1e-12);
    g_assert_cmpuint(bf_sketch_get_comparison(sketch, 2)->geomean.results->len, ==, 0);
}

static void test_range_needs_five_programs(void) {
    for (guint programs = 4; programs <= 5; programs++) {
        g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
        bf_sketch_add(sketch, "Big|one|Points|higher|100 200");
        bf_sketch_add(sketch, "Big|two|Points|higher|100 200");
        bf_sketch_fill(sketch, programs - 1, "100 100");
        bf_sketch_analyse(sketch);
        const BfGeomean *geomean = &bf_sketch_get_comparison(sketch, 0)->geomean;
        g_assert_cmpint(geomean->has_range, ==, programs == 5);
        /* In units of ln 2 the mean is 1/3; without Big it is 0, and without another 2/5. */
        double reach = 2.776445105 * sqrt(1.0 / 9 + 4.0 / 225);
        if (geomean->has_range) {
            bf_assert_near(geomean->low, exp2(1.0 / 3 - reach), 1e-8);
            bf_assert_near(geomean->high, exp2(1.0 / 3 + reach), 1e-8);
        }
    }
}

static void test_outliers(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 1, "100 200");
    bf_sketch_fill(sketch, 1, "3200 100");
    bf_sketch_fill(sketch, 39, "100 100");
    bf_sketch_analyse(sketch);
    const BfComparison *comparison = bf_sketch_get_comparison(sketch, 0);
    g_autoptr(GArray) outliers = bf_comparison_find_outliers(comparison);
    g_assert_cmpuint(outliers->len, ==, 1);
    BfOutlier outlier = g_array_index(outliers, BfOutlier, 0);
    g_assert_true(outlier.result == 1 && outlier.implausible && outlier.dominant);
    bf_assert_near(outlier.without, exp2(1.0 / 40), 1e-12);
    double ratio = 0;
    g_assert_true(bf_geomean_without(comparison, (guint[]){0, 1, 1}, 3, &ratio));
    bf_assert_near(ratio, 1, 1e-12);
}

enum { RESULTS = 40, SEEDS = 25 };

/* The same random results for a seed, in the given order, each scaled by a power of ten. */
static BfSketch *sketch_random(guint32 seed, gboolean reversed, gboolean rescaled,
                               const char *baseline) {
    BfSketch *sketch = bf_sketch_new("a|b");
    for (guint i = 0; i < RESULTS; i++) {
        guint number = reversed ? RESULTS - 1 - i : i;
        g_autoptr(GRand) random = g_rand_new_with_seed(seed * RESULTS + number);
        double change = g_rand_double_range(random, -0.2, 0.2) * g_rand_double(random);
        double noise = g_rand_double_range(random, 0, 4) * g_rand_double(random);
        int exponent = rescaled ? (int)(number % 7) * 9 - 27 : 0;
        bf_sketch_add(sketch, "Program %u|%u|Points|%s|100.00e%d~%.2fe%d/3 %.2fe%d~%.2fe%d/%u",
                      number % 9, number, number % 2 ? "higher" : "lower", exponent, noise,
                      exponent, 100 * (1 + change), exponent, noise / 2, exponent, 2 + number % 5);
    }
    bf_sketch_choose(sketch->selection->baselines, baseline, NULL);
    bf_sketch_analyse(sketch);
    return sketch;
}

static void test_swapping_inverts(void) {
    static const BfVerdict mirrored[] = {BF_VERDICT_UNTESTED, BF_VERDICT_WORSE, BF_VERDICT_BETTER,
                                         BF_VERDICT_SAME, BF_VERDICT_INCONCLUSIVE};
    guint seen[BF_VERDICT_COUNT] = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(BfSketch) plain = sketch_random(seed, FALSE, FALSE, "a");
        g_autoptr(BfSketch) swapped = sketch_random(seed, FALSE, FALSE, "b");
        const BfComparison *there = bf_sketch_get_comparison(plain, 0);
        const BfComparison *back = bf_sketch_get_comparison(swapped, 0);
        for (guint i = 0; i < RESULTS; i++) {
            bf_assert_near(there->changes[i].ratio * back->changes[i].ratio, 1, 1e-12);
            bf_assert_near(there->changes[i].low * back->changes[i].high, 1, 1e-9);
            bf_assert_near(back->changes[i].q, there->changes[i].q, 1e-9);
            g_assert_cmpint(back->changes[i].verdict, ==, mirrored[there->changes[i].verdict]);
            seen[there->changes[i].verdict]++;
        }
        bf_assert_near(there->geomean.ratio * back->geomean.ratio, 1, 1e-12);
        bf_assert_near(there->geomean.low * back->geomean.high, 1, 1e-9);
    }
    for (guint verdict = BF_VERDICT_BETTER; verdict < BF_VERDICT_COUNT; verdict++)
        g_assert_cmpuint(seen[verdict], >, 20);
}

static void test_rescaling_and_reordering_change_nothing(void) {
    for (guint32 seed = 0; seed < 2 * SEEDS; seed++) {
        gboolean reversed = seed % 2;
        g_autoptr(BfSketch) plain = sketch_random(seed, FALSE, FALSE, "a");
        g_autoptr(BfSketch) altered = sketch_random(seed, reversed, !reversed, "a");
        const BfComparison *before = bf_sketch_get_comparison(plain, 0);
        const BfComparison *after = bf_sketch_get_comparison(altered, 0);
        for (guint i = 0; i < RESULTS; i++) {
            const BfChange *change = &after->changes[reversed ? RESULTS - 1 - i : i];
            g_assert_cmpint(change->verdict, ==, before->changes[i].verdict);
            bf_assert_near(change->q, before->changes[i].q, 1e-8);
        }
        bf_assert_near(after->geomean.low, before->geomean.low, 1e-9);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/verdicts/single-comparisons", test_single_comparisons);
    g_test_add_func("/verdicts/rounding-near-zero-is-no-certainty",
                    test_rounding_near_zero_is_no_certainty);
    g_test_add_func("/verdicts/dividing-keeps-the-doubt-of-rounding",
                    test_dividing_keeps_the_doubt_of_rounding);
    g_test_add_func("/verdicts/margin", test_margin);
    g_test_add_func("/verdicts/one-run", test_one_run);
    g_test_add_func("/verdicts/ties-are-nobodys-win", test_ties_are_nobodys_win);
    g_test_add_func("/verdicts/clean-sweep", test_clean_sweep);
    g_test_add_func("/verdicts/roles", test_roles);
    g_test_add_func("/verdicts/one-run-lacks-some-tests", test_one_run_lacks_some_tests);
    g_test_add_func("/verdicts/pairwise-mean-when-the-group-shares-little",
                    test_pairwise_mean_when_the_group_shares_little);
    g_test_add_func("/verdicts/range-needs-five-programs", test_range_needs_five_programs);
    g_test_add_func("/verdicts/outliers", test_outliers);
    g_test_add_func("/verdicts/swapping-inverts", test_swapping_inverts);
    g_test_add_func("/verdicts/rescaling-and-reordering-change-nothing",
                    test_rescaling_and_reordering_change_nothing);
    return g_test_run();
}
