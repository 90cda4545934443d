#include "analysis/outliers.h"

#include "analysis/stages.h"

#include <math.h>

#define IMPLAUSIBLE_RATIO 10.0
#define MIN_RESULTS_TO_DOMINATE 10
#define DOMINANT_SHIFT 0.02
#define STRAY_RATIO 2.0
#define MIN_WITNESSES 2
#define MAX_SYSTEMS 32

gboolean bf_ratio_is_implausible(double a, double b) {
    /* The slack keeps a ratio of exactly ten, after log and exp, on the plausible side. */
    return fmax(a, b) / IMPLAUSIBLE_RATIO > fmin(a, b) * (1 + 1e-12);
}

/* In logarithms, so that it does not matter which run is the baseline. */
static gboolean is_dominant(double shift, guint results) {
    return results >= MIN_RESULTS_TO_DOMINATE && fabs(shift) > log1p(DOMINANT_SHIFT);
}

/* Orders two means that each lack something, by how far they are from the logarithm of the whole.
 */
static int farthest_first(double a, double b, const double *whole) {
    double left = fabs(log(a) - *whole);
    double right = fabs(log(b) - *whole);
    return (left < right) - (left > right);
}

static int strongest_first(gconstpointer a, gconstpointer b, gpointer whole) {
    return farthest_first(((const BfOutlier *)a)->without, ((const BfOutlier *)b)->without, whole);
}

GArray *bf_comparison_find_outliers(const BfComparison *comparison) {
    GArray *outliers = g_array_new(FALSE, FALSE, sizeof(BfOutlier));
    const BfGeomean *geomean = &comparison->geomean;
    guint count = geomean->results->len;
    if (count < 2)
        return outliers;
    double mean = log(geomean->ratio);
    for (guint i = 0; i < count; i++) {
        BfOutlier outlier = {.result = g_array_index(geomean->results, guint, i)};
        double ratio = comparison->changes[outlier.result].ratio;
        double shift = (mean - log(ratio)) / (count - 1);
        outlier.implausible = bf_ratio_is_implausible(ratio, 1);
        outlier.dominant = is_dominant(shift, count);
        outlier.without = exp(mean + shift);
        if (outlier.implausible || outlier.dominant)
            g_array_append_val(outliers, outlier);
    }
    g_array_sort_with_data(outliers, strongest_first, &mean);
    return outliers;
}

gboolean bf_change_is_in_doubt(const BfChange *change) {
    return change->known && bf_ratio_is_implausible(change->ratio, 1) &&
           change->verdict != BF_VERDICT_BETTER && change->verdict != BF_VERDICT_WORSE;
}

static void influence_clear(gpointer data) {
    g_array_unref(((BfInfluence *)data)->results);
}

static int most_moving_first(gconstpointer a, gconstpointer b, gpointer whole) {
    return farthest_first(((const BfInfluence *)a)->without, ((const BfInfluence *)b)->without,
                          whole);
}

GArray *bf_comparison_find_influences(const BfAnalysis *analysis, const BfComparison *comparison) {
    GArray *influences = g_array_new(FALSE, FALSE, sizeof(BfInfluence));
    g_array_set_clear_func(influences, influence_clear);
    const GArray *results = comparison->geomean.results;
    g_autofree guint *slots = g_new0(guint, analysis->program_count);
    g_autofree double *sums = g_new0(double, analysis->program_count);
    for (guint i = 0; i < results->len; i++) {
        guint result = g_array_index(results, guint, i);
        guint program = analysis->results[result].program;
        if (slots[program] == 0) {
            BfInfluence first = {.program = program, .results = bf_index_array_new()};
            slots[program] = g_array_append_val(influences, first)->len;
        }
        BfInfluence *influence = &g_array_index(influences, BfInfluence, slots[program] - 1);
        g_array_append_val(influence->results, result);
        influence->doubtful |= bf_change_is_in_doubt(&comparison->changes[result]);
        sums[program] += log(comparison->changes[result].ratio);
    }
    if (influences->len < 2)
        return g_array_set_size(influences, 0);

    double mean = log(comparison->geomean.ratio);
    for (guint i = 0; i < influences->len; i++) {
        BfInfluence *influence = &g_array_index(influences, BfInfluence, i);
        double rest = (mean * results->len - sums[influence->program]) /
                      (results->len - influence->results->len);
        influence->without = exp(rest);
        influence->dominant = is_dominant(rest - mean, results->len);
    }
    g_array_sort_with_data(influences, most_moving_first, &mean);
    return influences;
}

/* A system without the others' baseline answers another question. */
static gboolean has_common_question(const BfAnalysis *analysis, const BfComparison *comparison) {
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    return comparison->geomean.results->len > 0 && !group->lacks_baseline;
}

/* A twofold change with no samples behind it, of which no other system shows even half. */
static gboolean is_stray(const BfAnalysis *analysis, const BfComparison *comparison, guint result) {
    const BfChange *change = &comparison->changes[result];
    if (change->verdict != BF_VERDICT_UNTESTED || fabs(log(change->ratio)) < log(STRAY_RATIO))
        return FALSE;
    guint systems = 1;
    guint witnesses = 0;
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *other = analysis->comparisons->pdata[i];
        if (other == comparison || !has_common_question(analysis, other) ||
            analysis->runs[other->candidate].variant !=
                analysis->runs[comparison->candidate].variant)
            continue;
        const BfChange *there = &other->changes[result];
        if (++systems > MAX_SYSTEMS ||
            (there->known && log(there->ratio) / log(change->ratio) > 0.5))
            return FALSE;
        witnesses += there->known;
    }
    return witnesses >= MIN_WITNESSES;
}

gboolean *bf_find_doubted_results(const BfAnalysis *analysis) {
    gboolean *doubted = g_new0(gboolean, analysis->dataset->results->len);
    for (guint c = 0; c < analysis->comparisons->len; c++) {
        const BfComparison *comparison = analysis->comparisons->pdata[c];
        if (!has_common_question(analysis, comparison))
            continue;
        g_autoptr(GArray) influences = bf_comparison_find_influences(analysis, comparison);
        for (guint p = 0; p < influences->len; p++) {
            const BfInfluence *influence = &g_array_index(influences, BfInfluence, p);
            gboolean carries =
                fabs(log(influence->without)) < fabs(log(comparison->geomean.ratio)) / 2;
            for (guint i = 0; influence->dominant && i < influence->results->len; i++) {
                guint result = g_array_index(influence->results, guint, i);
                doubted[result] |= bf_change_is_in_doubt(&comparison->changes[result]) ||
                                   (carries && is_stray(analysis, comparison, result));
            }
        }
    }
    return doubted;
}
