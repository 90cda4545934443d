/* Step finding, against series whose true steps are known. docs/history.md quotes the figures that
 * this prints. */
#include "stats/steps.h"
#include "support/harness.h"

#include <math.h>

#define MARGIN 0.0198 /* ln 1.02 */
#define NIGHTS 120
#define SERIES 1000

static double normal(GRand *random) {
    return sqrt(-2 * log(1 - g_rand_double(random))) * cos(2 * G_PI * g_rand_double(random));
}

/* Logarithms: noise of 0.5 to 3%, correlated 0.3 between nights, and 3% of nights 15 to 60% slow.
 */
static void fill_with_noise(GRand *random, double *y, guint count) {
    double size = g_rand_double_range(random, 0.005, 0.03);
    double noise = normal(random);
    for (guint i = 0; i < count; i++) {
        noise = 0.3 * noise + sqrt(1 - 0.3 * 0.3) * normal(random);
        y[i] = size * noise;
        if (g_rand_double(random) < 0.03)
            y[i] += log(g_rand_double_range(random, 1.15, 1.6));
    }
}

static void add_step(GRand *random, double *y, guint count, guint at) {
    double size = log(g_rand_double_range(random, 1.05, 1.25)) * (g_rand_boolean(random) ? 1 : -1);
    for (guint i = at; i < count; i++)
        y[i] += size;
}

typedef struct {
    guint steps, found, false_alarms;
} Score;

static void score_series(Score *score, const double *y, guint count, const guint *steps,
                         guint step_count) {
    BfShifts found = bf_find_shifts(y, count, MARGIN, 0);
    guint hits = 0;
    for (guint k = 0; k < step_count; k++) {
        gboolean hit = FALSE;
        for (gsize i = 0; i < found.count; i++)
            hit |= found.shifts[i].first + 2 >= steps[k] && found.shifts[i].last <= steps[k] + 2;
        hits += hit;
    }
    score->steps += step_count;
    score->found += hits;
    score->false_alarms += (guint)found.count - hits;
    free(found.shifts);
}

/* Half of the series have one or two steps, at least a twelfth of the nights from each other and
 * from the ends. A step that is placed more than two nights off is both missed and false. */
static Score simulate(guint32 seed, guint nights) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree double *y = g_new(double, nights);
    int room = MAX((int)nights / 12, 4);
    Score score = {0};
    for (guint i = 0; i < SERIES; i++) {
        fill_with_noise(random, y, nights);
        guint steps[2];
        guint count = i % 2 ? (guint)g_rand_int_range(random, 1, 3) : 0;
        for (guint k = 0; k < count; k++) {
            do
                steps[k] = (guint)g_rand_int_range(random, room, (int)nights - room);
            while (k && abs((int)steps[1] - (int)steps[0]) < room);
            add_step(random, y, nights, steps[k]);
        }
        score_series(&score, y, nights, steps, count);
    }
    g_test_message("%u nights, seed %u: %.1f%% of %u steps found, %.1f false alarms in 100 series",
                   nights, seed, 100.0 * score.found / score.steps, score.steps,
                   100.0 * score.false_alarms / SERIES);
    return score;
}

static void test_simulation(void) {
    for (guint32 seed = 1; seed <= 3; seed++) {
        Score score = simulate(seed, NIGHTS);
        g_assert_cmpuint(score.found * 100, >=, score.steps * 95);
        g_assert_cmpuint(score.false_alarms * 100, <=, SERIES * 5);
    }
}

static void test_other_lengths(void) {
    static const guint lengths[] = {30, 1000};
    for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
        Score score = simulate(1, lengths[i]);
        g_assert_cmpuint(score.found * 100, >=, score.steps * 80);
        g_assert_cmpuint(score.false_alarms * 100, <=, SERIES * 5);
    }
}

static void test_new_step(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint age = 1; age <= 5; age++) {
        Score score = {0};
        for (guint i = 0; i < SERIES; i++) {
            double y[NIGHTS];
            guint at = NIGHTS - age;
            fill_with_noise(random, y, NIGHTS);
            add_step(random, y, NIGHTS, at);
            score_series(&score, y, NIGHTS, &at, 1);
        }
        g_test_message("a step %u nights old: %.1f%% found", age, 100.0 * score.found / SERIES);
        if (age == 1)
            g_assert_cmpuint(score.found, <, SERIES / 20);
        else
            g_assert_cmpuint(score.found, >, SERIES / 2);
    }
}

static void test_drift(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint whole = 0;
    for (guint i = 0; i < SERIES; i++) {
        double y[NIGHTS];
        fill_with_noise(random, y, NIGHTS);
        double rise = log(g_rand_double_range(random, 1.1, 1.3));
        for (guint k = 0; k < NIGHTS; k++)
            y[k] += rise * k / NIGHTS;
        BfShifts found = bf_find_shifts(y, NIGHTS, MARGIN, 0);
        const BfShift *shift = found.shifts;
        whole += found.count == 1 && shift->last > shift->first &&
                 fabs((shift->after - shift->before) / rise - 1) < 0.4;
        free(found.shifts);
    }
    g_test_message("a drift of 10 to 30%%: %.1f%% reported as one drift", 100.0 * whole / SERIES);
    g_assert_cmpuint(whole * 100, >=, SERIES * 75);
}

/* A digit is a level, 10% above the one before. The answer marks each step, and what is pending. */
static void assert_shifts(const char *levels, const char *expected) {
    gsize count = strlen(levels);
    g_autofree double *y = g_new(double, count);
    for (gsize i = 0; i < count; i++)
        y[i] = 0.1 * (levels[i] - '0');
    BfShifts found = bf_find_shifts(y, count, MARGIN, 0);
    g_autofree char *marks = g_strnfill(count, '.');
    for (gsize i = 0; i < found.count; i++)
        marks[found.shifts[i].first] = '^';
    memset(marks + count - found.pending, '?', found.pending);
    g_assert_cmpstr(marks, ==, expected);
    free(found.shifts);
}

static void test_without_noise(void) {
    assert_shifts("111111111111", "............");
    assert_shifts("111111222222", "......^.....");
    assert_shifts("111222", "...^..");
    assert_shifts("11122", ".....");
    assert_shifts("111115111111", "............");
    assert_shifts("511111111111", "............");
    assert_shifts("111155111111", "............");
    assert_shifts("111111111115", "...........?");
    assert_shifts("111111111155", "..........^.");
    assert_shifts("111111111159", "..........??");
    assert_shifts("111155111111111155", "................??");
    assert_shifts("111111333333111111", "......^.....^.....");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/steps/simulation", test_simulation);
    g_test_add_func("/steps/other-lengths", test_other_lengths);
    g_test_add_func("/steps/new-step", test_new_step);
    g_test_add_func("/steps/drift", test_drift);
    g_test_add_func("/steps/without-noise", test_without_noise);
    return g_test_run();
}
