#include "analysis/outliers.h"

#include <math.h>

#define MIN_RESULTS_TO_DOMINATE 10
#define DOMINANT_SHIFT 0.02

gboolean bf_ratio_is_implausible(double a, double b) {
    /* The slack keeps a ratio of exactly ten, after log and exp, on the plausible side. */
    return fmax(a, b) / BF_IMPLAUSIBLE_RATIO > fmin(a, b) * (1 + 1e-12);
}

static int strongest_first(gconstpointer a, gconstpointer b, gpointer data) {
    double mean = *(const double *)data;
    double left = fabs(log(((const BfOutlier *)a)->without) - mean);
    double right = fabs(log(((const BfOutlier *)b)->without) - mean);
    return (left < right) - (left > right);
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
        /* In logarithms, so that it does not matter which run is the baseline. */
        outlier.dominant = count >= MIN_RESULTS_TO_DOMINATE && fabs(shift) > log1p(DOMINANT_SHIFT);
        outlier.without = exp(mean + shift);
        if (outlier.implausible || outlier.dominant)
            g_array_append_val(outliers, outlier);
    }
    g_array_sort_with_data(outliers, strongest_first, &mean);
    return outliers;
}
