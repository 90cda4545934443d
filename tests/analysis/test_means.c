/* What must hold of the means and verdicts whatever the data, and the arithmetic beside them. */
#include "analysis/frames.h"
#include "analysis/outliers.h"
#include "base/text.h"
#include "model/units.h"
#include "support/sketch.h"

#include <math.h>

#define TRIALS 60
#define RESULTS 12

static void add_samples(BfSketch *sketch, GRand *random, guint program, const char *unit,
                        double scale) {
    static const double changes[] = {1, 1, 1.01, 1.04, 0.95, 1.5, 0.5, 0};
    BfResult *result = bf_sketch_add(sketch, "Program %u||%s|none|- -", program, unit);
    bf_result_infer_metric(result);
    double mean = g_rand_double_range(random, 1, 1000) * scale;
    double change = changes[g_rand_int_range(random, 0, G_N_ELEMENTS(changes))];
    double noise = g_rand_double_range(random, 0.001, 0.08);
    for (guint run = 0; run < 2; run++) {
        BfCell *cell = bf_result_add_cell(result, run, result->position);
        for (int count = g_rand_int_range(random, 1, 9); count > 0; count--) {
            double sample =
                mean * (run ? change : 1) * (1 + g_rand_double_range(random, -noise, noise));
            bf_cell_add_samples(cell, &sample, 1);
        }
    }
}

/* The same seed gives the same speeds, in small or large units. Odd seeds compare medians. */
static BfSketch *sketch_random(guint32 seed, gboolean small_units, gboolean other_kinds) {
    static const char *const speeds[][2] = {{"s", "µs"}, {"GB/s", "kB/s"}};
    static const char *const others[] = {"B/op", "W", "USD", "allocs/op"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GRand) other = g_rand_new_with_seed(~seed);
    BfSketch *sketch = bf_sketch_new("a|b");
    sketch->selection->by_median = seed % 2;
    for (guint i = 0; i < RESULTS; i++) {
        if (other_kinds)
            add_samples(sketch, other, i, others[i % 4], 1);
        add_samples(sketch, random, i, speeds[i % 2][small_units], small_units ? 1e6 : 1);
    }
    return sketch;
}

static const BfComparison *compare(BfSketch *sketch) {
    bf_sketch_analyse(sketch);
    return bf_sketch_get_comparison(sketch, 0);
}

static void test_other_kinds_never_move_speed(void) {
    for (guint32 seed = 0; seed < TRIALS; seed++) {
        g_autoptr(BfSketch) plain = sketch_random(seed, FALSE, FALSE);
        g_autoptr(BfSketch) mixed = sketch_random(seed, FALSE, TRUE);
        const BfGeomean *alone = &compare(plain)->geomean;
        const BfComparison *beside = compare(mixed);
        g_assert_cmpuint(beside->geomean.results->len, ==, alone->results->len);
        g_assert_cmpfloat(beside->geomean.ratio, ==, alone->ratio);
        g_assert_cmpfloat(beside->geomean.low, ==, alone->low);
        g_assert_cmpuint(beside->means[BF_KIND_MEMORY].results->len, >, 0);
    }
}

static BfVerdict opposite(BfVerdict verdict) {
    return verdict == BF_VERDICT_BETTER  ? BF_VERDICT_WORSE
           : verdict == BF_VERDICT_WORSE ? BF_VERDICT_BETTER
                                         : verdict;
}

static void test_swapping_inverts(void) {
    guint seen = 0;
    for (guint32 seed = 0; seed < TRIALS; seed++) {
        g_autoptr(BfSketch) forth = sketch_random(seed, FALSE, TRUE);
        g_autoptr(BfSketch) back = sketch_random(seed, FALSE, TRUE);
        bf_sketch_choose(back->selection->baselines, "b", NULL);
        const BfComparison *one = compare(forth);
        const BfComparison *other = compare(back);
        bf_assert_near(one->geomean.ratio * other->geomean.ratio, 1, 1e-12);
        for (guint i = 0; i < 2 * RESULTS; i++) {
            const BfChange *a = &one->changes[i];
            const BfChange *b = &other->changes[i];
            g_assert_cmpint(a->verdict, ==, opposite(b->verdict));
            g_assert_cmpint(a->likely, ==, opposite(b->likely));
            if (a->known)
                bf_assert_near(a->ratio * b->ratio, 1, 1e-12);
            if (a->known && a->verdict != BF_VERDICT_UNTESTED)
                bf_assert_near(a->low * b->high, 1, 1e-9);
            seen |= 1U << (a->likely ? BF_VERDICT_COUNT : a->verdict);
        }
    }
    g_assert_cmpuint(seen, ==, (2U << BF_VERDICT_COUNT) - 1);
}

static void test_a_prefix_changes_nothing(void) {
    for (guint32 seed = 0; seed < TRIALS; seed++) {
        g_autoptr(BfSketch) large = sketch_random(seed, FALSE, FALSE);
        g_autoptr(BfSketch) small = sketch_random(seed, TRUE, FALSE);
        const BfComparison *one = compare(large);
        const BfComparison *other = compare(small);
        bf_assert_near(one->geomean.ratio, other->geomean.ratio, 1e-12);
        for (guint i = 0; i < RESULTS; i++) {
            g_assert_cmpint(one->changes[i].verdict, ==, other->changes[i].verdict);
            g_assert_cmpint(one->changes[i].likely, ==, other->changes[i].likely);
            bf_assert_near(one->changes[i].ratio, other->changes[i].ratio, 1e-12);
            bf_assert_near(one->changes[i].q, other->changes[i].q, 1e-6);
        }
    }
}

static void test_memory_is_no_inverse_of_speed(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_result_infer_metric(bf_sketch_add(sketch, "Copy||B/op|lower|64 32"));
    bf_sketch_add(sketch, "Copy||MB/s|higher|100 200");
    g_assert_cmpint(compare(sketch)->geomean.kind, ==, BF_KIND_SPEED);
}

static void test_influence_is_by_program(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 16, "100 100");
    for (guint i = 0; i < 4; i++)
        bf_sketch_add(sketch, "Heavy|Size: %u|Points|higher|100 120", i);
    const BfComparison *comparison = compare(sketch);
    g_autoptr(GArray) influences = bf_comparison_find_influences(sketch->analysis, comparison);
    const BfInfluence *first = &g_array_index(influences, BfInfluence, 0);
    g_assert_true(first->dominant && !first->doubtful && first->results->len == 4);
    bf_assert_near(first->without, 1, 1e-12);
    g_assert_nonnull(bf_sketch_find(sketch, "dominant-test", "Heavy weighs heavily"));
}

static void test_samples_remove_doubt(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    bf_sketch_fill(sketch, 1, "10 500");
    bf_sketch_fill(sketch, 1, "10,11,9 500,510,490");
    const BfChange *changes = compare(sketch)->changes;
    g_assert_true(bf_change_is_in_doubt(&changes[0]));
    g_assert_false(bf_change_is_in_doubt(&changes[1]));
}

static void test_energy_of_monitored_times(void) {
    static const char *const tests[][3] = {{"small", "2000~20/3 1000~10/3", "50 200"},
                                           {"large", "8000 4000", "100 -"}};
    g_autoptr(BfSketch) sketch = bf_sketch_new("a|b");
    for (guint i = 0; i < 2; i++) {
        bf_sketch_add(sketch, "Build|Size: %s|ms|lower|%s", tests[i][0], tests[i][1]);
        bf_result_infer_metric(bf_sketch_add(
            sketch, "Build|CPU Power Consumption Monitor|Watts|lower|%s", tests[i][2]));
    }
    bf_sketch_analyse(sketch);
    const BfDataset *energy = sketch->analysis->derived[BF_PER_WATT]->dataset;
    const BfResult *small = bf_dataset_get_result(energy, 0);
    const BfResult *large = bf_dataset_get_result(energy, 1);
    g_assert_cmpstr(small->unit, ==, "J");
    g_assert_cmpint(small->direction, ==, BF_DIRECTION_LOWER);
    bf_assert_near(bf_result_get_cell(small, 1)->value.value, 200, 1e-12);
    /* An SE of up to 20.5 ms, and a value rounded to 1 ms, at 0.05 J for each. */
    bf_assert_near(bf_result_get_cell(small, 0)->se.value, 0.05 * sqrt(20.5 * 20.5 + 1.0 / 12),
                   1e-12);
    bf_assert_near(bf_result_get_cell(large, 0)->value.value, 800, 1e-12);
    g_assert_null(bf_result_get_cell(large, 1));
    g_assert_nonnull(bf_sketch_find(sketch, "not-derived", "leave out \"b\""));
}

/* 990 frames of 10 ms, 9 of 20 ms and 1 of 70 ms. */
static void test_frame_lows(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_new("a");
    BfResult *result = bf_sketch_add(sketch, "Game|Total Frame Time|Milliseconds|lower|-");
    BfCell *cell = bf_result_add_cell(result, 0, result->position);
    BfFrameRates rates;
    for (guint i = 0; i < 1000; i++) {
        g_assert_cmpint(bf_frame_rates(result, cell, &rates), ==, i >= 100);
        bf_cell_add_samples(cell, &(double){i == 0 ? 70 : i % 100 == 0 ? 20 : 10}, 1);
    }
    g_assert_cmpfloat(rates.low_permille, ==, 0);
    g_assert_true(bf_frame_rates(result, cell, &rates));
    bf_assert_near(rates.average, 1000 / 10.15, 1e-12);
    bf_assert_near(rates.low_percent, 40, 1e-12);
    bf_assert_near(rates.low_permille, 1000.0 / 70, 1e-12);
    bf_set_text(&result->description, "Latency");
    g_assert_false(bf_frame_rates(result, cell, &rates));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/means/other-kinds-never-move-speed", test_other_kinds_never_move_speed);
    g_test_add_func("/means/swapping-inverts", test_swapping_inverts);
    g_test_add_func("/means/a-prefix-changes-nothing", test_a_prefix_changes_nothing);
    g_test_add_func("/means/memory-is-no-inverse-of-speed", test_memory_is_no_inverse_of_speed);
    g_test_add_func("/means/influence-is-by-program", test_influence_is_by_program);
    g_test_add_func("/means/samples-remove-doubt", test_samples_remove_doubt);
    g_test_add_func("/means/energy-of-monitored-times", test_energy_of_monitored_times);
    g_test_add_func("/means/frame-lows", test_frame_lows);
    return g_test_run();
}
