/* Rank tests, plain differences and sample counts. Expected values are from SciPy 1.10.1. */
#include "stats/order.h"
#include "stats/rank.h"
#include "support/sketch.h"

#include <math.h>

#define SORTED(...)                                                                                \
    ((BfSorted){(const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double)})

/* mannwhitneyu(b, a, alternative="greater"), exact; with ties, by permutation_test. */
static void test_exact_tails(void) {
    bf_assert_near(bf_rank_tail(SORTED(1, 2, 3), SORTED(4, 5, 6), 0), 0.05, 1e-12);
    bf_assert_near(bf_rank_tail(SORTED(1, 3, 5, 7, 9), SORTED(4, 6, 8, 10, 11, 12, 13), 0),
                   0.036616161616161616, 1e-12);
    bf_assert_near(bf_rank_tail(SORTED(2, 4, 6, 8, 10, 12, 14), SORTED(1, 5, 7), 0),
                   0.9083333333333332, 1e-12);
    bf_assert_near(bf_rank_tail(SORTED(1, 1, 2, 2, 3), SORTED(2, 3, 3, 4, 4, 4), 0),
                   0.021645021645021644, 1e-12);
    g_assert_cmpfloat(bf_rank_tail(SORTED(1, 1, 1), SORTED(1, 1, 1), 0), ==, 1);
}

static void test_many_samples_with_ties(void) {
    double a[30];
    double b[25];
    for (int i = 0; i < 30; i++) {
        a[i] = floor(i / 2.0);
        b[i % 25] = floor(i % 25 / 3.0) + 5;
    }
    bf_assert_near(bf_rank_tail((BfSorted){a, 30}, (BfSorted){b, 25}, 0), 0.07842354785640014,
                   1e-9);
}

/* For ten a side, the interval runs from the 24th difference to the 24th from the top. */
static void test_margin_and_interval(void) {
    double old[] = {100.1, 99.97, 100.4, 98.19, 101.2, 98.92, 100.45, 98.87, 99.02, 298.8};
    double new[] = {132.5, 130.9, 129.2, 129.6, 128.5, 130, 129.3, 130.95, 128.2, 129.65};
    for (int i = 0; i < 10; i++) {
        old[i] = log(old[i]);
        new[i] = log(new[i]);
    }
    bf_sort_numbers(old, 10);
    bf_sort_numbers(new, 10);
    double gain = bf_median(new, 10) - bf_median(old, 10);
    BfRatioTest test = bf_rank_test(gain, (BfSorted){old, 10}, (BfSorted){new, 10}, 0.02);
    bf_assert_near(test.p, 0.0015046872632011952, 1e-9);
    bf_assert_near(test.low, 1.2845849802371538, 1e-12);
    bf_assert_near(test.high, 1.3128660876590588, 1e-12);
    g_assert_false(test.within_margin);
    g_assert_true(bf_rank_test(0, (BfSorted){new, 10}, (BfSorted){new, 10}, 0.02).within_margin);
}

/* ttest_ind(equal_var=False) of 0,0,0,0 with 3,5,4,6, and of −1,0,1 with 2,1,4,3,5. */
static void test_plain_difference(void) {
    bf_assert_near(bf_difference_p((BfEstimate){.n = 4},
                                   (BfEstimate){.mean = 4.5, .se = sqrt(5.0 / 12), .n = 4}),
                   0.006056848795908395, 1e-9);
    bf_assert_near(bf_difference_p((BfEstimate){.se = sqrt(1.0 / 3), .n = 3},
                                   (BfEstimate){.mean = 3, .se = sqrt(0.5), .n = 5}),
                   0.017177850667169075, 1e-9);
}

/* By trying each count in turn with scipy.stats.t. */
static void test_samples_needed(void) {
    static const struct {
        double mean, se, level;
        unsigned needed;
    } cases[] = {{105, 2, 0.05, 9}, {105, 2, 0.001, 29}, {100.5, 1, 0.05, 9}, {102.01, 1, 0.05, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BfEstimate a = {.mean = 100, .se = cases[i].se, .n = 3};
        BfEstimate b = {.mean = cases[i].mean, .se = cases[i].se, .n = 3};
        g_assert_cmpuint(bf_ratio_samples_needed(a, b, 0.02, cases[i].level), ==, cases[i].needed);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/rank/exact-tails", test_exact_tails);
    g_test_add_func("/rank/many-samples-with-ties", test_many_samples_with_ties);
    g_test_add_func("/rank/margin-and-interval", test_margin_and_interval);
    g_test_add_func("/rank/plain-difference", test_plain_difference);
    g_test_add_func("/rank/samples-needed", test_samples_needed);
    return g_test_run();
}
