/* The five datasets of data/ against comparisons that were computed independently, with SciPy. */
#include "support/sketch.h"

#include <string.h>

#define TOLERANCE 1e-3

static const char *const datasets[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                       "linux-66-epyc-xeon", "mds-mitigation-impact",
                                       "server-mitigations-ubuntu-2004"};

/* The expected files quote a field only for its commas. */
static GStrv split_row(char *line) {
    gboolean quoted = FALSE;
    char *out = line;
    for (const char *at = g_strchomp(line); *at; at++) {
        if (*at == '"')
            quoted = !quoted;
        else
            *out++ = *at == ',' && !quoted ? '\t' : *at;
    }
    *out = '\0';
    return g_strsplit(line, "\t", -1);
}

static double number(const char *text) {
    return g_ascii_strtod(text, NULL);
}

static const BfComparison *find_comparison(const BfSketch *sketch, const char *baseline,
                                           const char *candidate) {
    int run = bf_dataset_find_run(sketch->dataset, candidate);
    g_assert_cmpint(run, >=, 0);
    const BfComparison *comparison =
        bf_sketch_get_comparison(sketch, sketch->analysis->runs[run].comparison);
    g_assert_cmpstr(bf_dataset_get_run(sketch->dataset, comparison->baseline)->name, ==, baseline);
    return comparison;
}

static void assert_change(const BfSketch *sketch, GStrv row) {
    enum { RESULT = 1, BASELINE, CANDIDATE, RATIO, LOW, HIGH, P, Q, VERDICT };
    guint result = (guint)number(row[RESULT]) - 1;
    const BfChange *change =
        &find_comparison(sketch, row[BASELINE], row[CANDIDATE])->changes[result];
    g_assert_cmpint(sketch->analysis->results[result].kind, ==, BF_ROLE_COUNTED);
    g_assert_true(change->known);
    g_assert_cmpstr(bf_verdict_name(change->verdict), ==, row[VERDICT]);
    const double actual[] = {change->ratio, change->low, change->high, change->p, change->q};
    for (guint field = RATIO; field <= Q && *row[field]; field++)
        bf_assert_near(actual[field - RATIO], number(row[field]), TOLERANCE);
}

static void assert_geomean(const BfSketch *sketch, GStrv row) {
    enum { BASELINE = 1, CANDIDATE, TESTS, RATIO };
    const BfGeomean *geomean = &find_comparison(sketch, row[BASELINE], row[CANDIDATE])->geomean;
    g_assert_cmpuint(geomean->results->len, ==, (guint)number(row[TESTS]));
    bf_assert_near(geomean->ratio, number(row[RATIO]), TOLERANCE);
}

static guint count_changes(const BfAnalysis *analysis) {
    guint count = 0;
    for (guint verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        count += bf_analysis_count_verdict(analysis, verdict);
    return count;
}

static guint count_geomeans(const BfAnalysis *analysis) {
    return analysis->comparisons->len;
}

static void assert_table(const char *name, void (*assert_row)(const BfSketch *, GStrv),
                         guint (*count)(const BfAnalysis *), guint total) {
    g_autofree char *path = bf_test_source_path(name);
    g_autofree char *text = bf_test_slurp(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    guint checked = 0;
    guint made = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(datasets); i++) {
        g_autoptr(BfSketch) sketch = bf_sketch_load(datasets[i]);
        bf_sketch_analyse(sketch);
        made += count(sketch->analysis);
        for (GStrv line = lines + 1; *line; line++) {
            if (!g_str_has_prefix(*line, datasets[i]))
                continue;
            g_auto(GStrv) row = split_row(*line);
            assert_row(sketch, row);
            checked++;
        }
    }
    g_assert_cmpuint(checked, ==, total);
    g_assert_cmpuint(made, ==, total);
}

static void test_comparisons(void) {
    assert_table("tests/expected/comparisons.csv", assert_change, count_changes, 666);
}

static void test_geometric_means(void) {
    assert_table("tests/expected/geomeans.csv", assert_geomean, count_geomeans, 16);
}

static void test_means_that_pts_stored(void) {
    g_autoptr(BfSketch) sketch = bf_sketch_load("haswell-mitigation-costs");
    bf_sketch_analyse(sketch);
    bf_assert_near(bf_sketch_get_comparison(sketch, 0)->geomean.ratio, 656.21 / 808.31, 2e-5);
    bf_assert_near(bf_sketch_get_comparison(sketch, 1)->geomean.ratio, 707.01 / 808.31, 2e-5);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/published/comparisons", test_comparisons);
    g_test_add_func("/published/geometric-means", test_geometric_means);
    g_test_add_func("/published/means-that-pts-stored", test_means_that_pts_stored);
    return g_test_run();
}
