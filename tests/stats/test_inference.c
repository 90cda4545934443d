/* Ratio intervals, q-values and the jackknife. The expected figures were computed with SciPy from
 * the formulas of docs/statistics.md. */
#include "stats/discovery.h"
#include "stats/jackknife.h"
#include "stats/order.h"
#include "stats/ratio.h"
#include "stats/summary.h"
#include "support/sketch.h"

#include <float.h>
#include <math.h>

#define MARGIN 0.02

static BfRatioTest test_of(BfEstimate a, BfEstimate b) {
    return bf_ratio_test(bf_log_ratio(a.mean, b.mean), a, b, MARGIN);
}

static void test_ratio_vectors(void) {
    static const struct {
        BfEstimate a, b;
        BfRatioTest expected;
    } cases[] = {
        {{100, 0, 1, 0, 3}, {110, 0, 2, 0, 3}, {1.031030595, 1.17358302, 0.02211343641, false}},
        {{1.83, 0.01, 0, 0.01, 3},
         {1.85, 0.01, 0, 0.01, 3},
         {0.9985497554, 1.023461635, 0.9439445953, false}},
        {{500, 1, 0.4, 0.01, 15},
         {502, 1, 1.5, 0.01, 4},
         {0.9950377711, 1.013042951, 0.9968324805, true}},
        {{80, 0.01, 9, 0.01, 2},
         {40, 0.01, 0.2, 0.01, 12},
         {0.1211215176, 2.064042831, 0.1019762565, false}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BfRatioTest test = test_of(cases[i].a, cases[i].b);
        bf_assert_near(test.low, cases[i].expected.low, 1e-7);
        bf_assert_near(test.high, cases[i].expected.high, 1e-7);
        bf_assert_near(test.p, cases[i].expected.p, 1e-7);
        g_assert_cmpint(test.within_margin, ==, cases[i].expected.within_margin);
    }
}

static void test_extremes_stay_finite(void) {
    static const double sizes[] = {DBL_TRUE_MIN, 1e-300, 1e-30, 1, 1e30, 1e300, DBL_MAX};
    const gsize count = G_N_ELEMENTS(sizes);
    for (gsize i = 0; i < count * count * count; i++) {
        BfEstimate a = {.mean = sizes[i % count], .se = sizes[i / count % count], .n = 2};
        BfEstimate b = {.mean = sizes[i / count / count], .n = G_MAXUINT};
        BfRatioTest test = test_of(a, b);
        g_assert_true(test.low > 0 && test.low <= test.high && isfinite(test.high));
        g_assert_true(test.p >= 0 && test.p <= 1);
    }
}

static double draw_normal(GRand *random) {
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

/* Three samples, with the mean and SE rounded to a step as a chart would print them. */
static BfEstimate draw_bar(GRand *random, double mean, double variation, double step) {
    double samples[3];
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
        samples[i] = mean * (1 + variation * draw_normal(random));
    BfSummary summary = bf_summarise(samples, G_N_ELEMENTS(samples));
    if (step == 0)
        return (BfEstimate){summary.mean, 0, summary.se, 0, 3};
    return (BfEstimate){round(summary.mean / step) * step, step, round(summary.se / step) * step,
                        step, 3};
}

static double simulate_coverage(double mean, double variation_a, double variation_b, double step,
                                double drift) {
    enum { TRIALS = 20000 };
    const double truth = 1.137;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    guint covered = 0;
    for (guint i = 0; i < TRIALS; i++) {
        BfEstimate a = draw_bar(random, mean, variation_a, step);
        BfRatioTest test =
            test_of(a, draw_bar(random, mean * truth * (1 + drift * draw_normal(random)),
                                variation_b, step));
        covered += test.low <= truth && truth <= test.high;
    }
    g_test_message("variation %g and %g, step %g, drift %g: coverage %.1f%%", variation_a,
                   variation_b, step, drift, 100.0 * covered / TRIALS);
    return (double)covered / TRIALS;
}

static void test_coverage_at_three_samples(void) {
    static const double cases[][3] = {
        {0.01, 0.01, 0}, {0.05, 0.05, 0}, {0.005, 0.02, 0}, {0.02, 0.02, 0.01}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        double coverage = simulate_coverage(250, cases[i][0], cases[i][1], cases[i][2], 0);
        g_assert_cmpfloat(coverage, >=, 0.93);
        g_assert_cmpfloat(coverage, <=, 0.98);
    }
}

static void test_coverage_when_errors_print_as_zero(void) {
    g_assert_cmpfloat(simulate_coverage(1.834, 0.001, 0.001, 0.01, 0), >=, 0.95);
}

/* A limit that the manual states: the samples of one session cannot show a shift between two. */
static void test_drift_lowers_coverage(void) {
    g_assert_cmpfloat(simulate_coverage(250, 0.01, 0.01, 0, 0.01), <, 0.9);
}

/* Of 100 tests with 1% noise and three samples a side, the first `changed` gain 5%. Returns the
 * share of those, or of all if there are none, that are called changed. */
static double simulate_calls(guint changed) {
    enum { TESTS = 100, TRIALS = 200 };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint watched = changed ? changed : TESTS;
    guint calls = 0;
    for (guint trial = 0; trial < TRIALS; trial++) {
        double p[TESTS];
        double sorted[TESTS];
        double q[TESTS];
        for (guint i = 0; i < TESTS; i++) {
            BfEstimate a = draw_bar(random, 100, 0.01, 0);
            sorted[i] = p[i] = test_of(a, draw_bar(random, i < changed ? 105 : 100, 0.01, 0)).p;
        }
        bf_discovery_adjust(sorted, q, TESTS);
        for (guint i = 0; i < watched; i++)
            calls += bf_discovery_lookup(sorted, q, TESTS, p[i]) <= 0.05;
    }
    g_test_message("%u changed: %u calls in %u", changed, calls, watched * TRIALS);
    return (double)calls / (watched * TRIALS);
}

static void test_false_calls_are_rare(void) {
    g_assert_cmpfloat(simulate_calls(0), <, 0.001);
    /* The price: a small change among many unchanged tests is mostly missed. */
    g_assert_cmpfloat(simulate_calls(10), <, 0.5);
    g_assert_cmpfloat(simulate_calls(100), >, 0.5);
}

static void test_q_values(void) {
    double p[] = {0.04, 0.001, 0.5, 0.03, 0.03};
    double q[G_N_ELEMENTS(p)];
    bf_discovery_adjust(p, q, 5);
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.001), 0.005, 1e-12);
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.03), 0.05, 1e-12);
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.04), 0.05, 1e-12);
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.5), 0.5, 1e-12);
    /* From outside the family. */
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.01), 0.025, 1e-12);
    bf_assert_near(bf_discovery_lookup(p, q, 5, 0.9), 0.9, 1e-12);
    bf_assert_near(bf_discovery_lookup(NULL, NULL, 0, 0.2), 0.2, 1e-12);
}

static void test_jackknife(void) {
    static const BfCluster programs[] = {{0.3, 3}, {0.1, 1}, {-0.05, 2}, {0.6, 2}, {0, 1}};
    bf_assert_near(bf_jackknife_reach(programs, 5), 0.1895342205, 1e-7);
}

static void test_median(void) {
    g_assert_cmpfloat(bf_median((double[]){9, 1, 4}, 3), ==, 4);
    g_assert_cmpfloat(bf_median((double[]){9, 1, 4, 2}, 4), ==, 3);
    g_assert_cmpfloat(bf_median((double[]){DBL_MAX, DBL_MAX}, 2), ==, DBL_MAX);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/ratio/vectors", test_ratio_vectors);
    g_test_add_func("/ratio/extremes-stay-finite", test_extremes_stay_finite);
    g_test_add_func("/ratio/coverage-at-three-samples", test_coverage_at_three_samples);
    g_test_add_func("/ratio/coverage-when-errors-print-as-zero",
                    test_coverage_when_errors_print_as_zero);
    g_test_add_func("/ratio/drift-lowers-coverage", test_drift_lowers_coverage);
    g_test_add_func("/discovery/false-calls-are-rare", test_false_calls_are_rare);
    g_test_add_func("/discovery/q-values", test_q_values);
    g_test_add_func("/jackknife/reach", test_jackknife);
    g_test_add_func("/order/median", test_median);
    return g_test_run();
}
