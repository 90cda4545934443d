#include "story/survey.h"

#include "base/text.h"
#include "model/units.h"

#include <math.h>

void bf_extent_add(BfExtent *extent, double ratio) {
    extent->low = extent->count ? MIN(extent->low, ratio) : ratio;
    extent->high = extent->count ? MAX(extent->high, ratio) : ratio;
    extent->count++;
}

BfTrend bf_trend_of_ratio(const BfSubject *subject, double ratio) {
    /* Judged as printed: "within 2%" must hold of the percentage that the reader sees. */
    double margin = subject->analysis->margin;
    return ratio > 1 + margin ? BF_TREND_UP : ratio < 1 - margin ? BF_TREND_DOWN : BF_TREND_LEVEL;
}

BfTrend bf_trend_of_change(const BfSubject *subject, const BfChange *change) {
    switch (change->verdict) {
    case BF_VERDICT_BETTER:
        return BF_TREND_UP;
    case BF_VERDICT_WORSE:
        return BF_TREND_DOWN;
    case BF_VERDICT_SAME:
        return BF_TREND_LEVEL;
    case BF_VERDICT_INCONCLUSIVE:
        return BF_TREND_UNCLEAR;
    case BF_VERDICT_UNTESTED:
        break;
    }
    return bf_trend_of_ratio(subject, change->ratio);
}

BfSurvey bf_survey(const BfSubject *subject, const GArray *results, const GArray *comparisons) {
    BfSurvey survey = {0};
    for (guint c = 0; c < comparisons->len; c++) {
        const BfComparison *comparison =
            bf_subject_get_comparison(subject, bf_index_at(comparisons, c));
        for (guint i = 0; i < results->len; i++) {
            const BfChange *change = &comparison->changes[bf_index_at(results, i)];
            if (!change->known)
                continue;
            bf_extent_add(&survey.all, change->ratio);
            bf_extent_add(&survey.trends[bf_trend_of_change(subject, change)], change->ratio);
            survey.verdicts[change->verdict]++;
        }
    }
    return survey;
}

guint bf_count_sweeps(const BfSubject *subject, const GArray *results, const GArray *comparisons) {
    g_autoptr(GArray) one = bf_indexes_new();
    g_array_set_size(one, 1);
    guint count = 0;
    for (guint i = 0; i < results->len; i++) {
        g_array_index(one, guint, 0) = bf_index_at(results, i);
        BfSurvey survey = bf_survey(subject, one, comparisons);
        count += MAX(survey.trends[BF_TREND_UP].count, survey.trends[BF_TREND_DOWN].count) ==
                 comparisons->len;
    }
    return count;
}

static gboolean measures_speed(const BfResult *result) {
    BfQuantity quantity = bf_unit_quantity(result->unit);
    if (result->direction == BF_DIRECTION_HIGHER)
        return quantity == BF_QUANTITY_RATE;
    return quantity == BF_QUANTITY_TIME || bf_glob_matches("clocks*", result->unit) ||
           bf_glob_matches("*cycles*", result->unit);
}

BfMeasure bf_measure_of(const BfSubject *subject, const GArray *results) {
    guint speeds = 0;
    guint rising = 0;
    for (guint i = 0; i < results->len; i++) {
        guint index = bf_index_at(results, i);
        const BfResult *result = bf_dataset_get_result(subject->dataset, index);
        if (result->direction == BF_DIRECTION_NONE)
            return BF_MEASURE_SIZE;
        if (subject->speeds[index] == 0)
            subject->speeds[index] = measures_speed(result) ? 1 : -1;
        speeds += subject->speeds[index] > 0;
        rising += result->direction == BF_DIRECTION_HIGHER;
    }
    if (speeds == 0 && rising > 0 && rising == results->len)
        return BF_MEASURE_SCORE;
    /* A few scores among many timings do not stop a system from being "faster". */
    return 4 * speeds >= 3 * results->len ? BF_MEASURE_SPEED : BF_MEASURE_MERIT;
}

GArray *bf_counted_results(const BfSubject *subject) {
    GArray *results = bf_indexes_new();
    for (guint i = 0; i < subject->dataset->results->len; i++) {
        if (subject->analysis->results[i].kind == BF_ROLE_COUNTED)
            bf_indexes_add(results, i);
    }
    return results;
}

BfExtent bf_value_extent(const BfResult *result) {
    BfExtent extent = {0};
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (bf_cell_has_value(cell))
            bf_extent_add(&extent, cell->value.value);
    }
    return extent;
}

guint bf_count_failures(const BfSubject *subject, const GArray *results) {
    guint count = 0;
    for (guint i = 0; i < results->len; i++) {
        const GArray *cells =
            bf_dataset_get_result(subject->dataset, bf_index_at(results, i))->cells;
        for (guint c = 0; c < cells->len; c++)
            count += g_array_index(cells, BfCell, c).kind == BF_CELL_FAILED;
    }
    return count;
}

gboolean bf_failed_throughout(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++) {
        if (g_array_index(result->cells, BfCell, i).kind != BF_CELL_FAILED)
            return FALSE;
    }
    return result->cells->len > 0;
}

gboolean bf_extent_has_spread(BfExtent values) {
    return values.low > 0 && isfinite(values.high / values.low);
}

gboolean bf_finding_is_about_data(const BfDiagnostic *finding) {
    return !g_str_equal(finding->rule, "stale-wording") &&
           !g_str_equal(finding->rule, "unused-acceptance");
}

guint bf_count_data_warnings(const BfDiagnostics *findings) {
    guint count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        count += finding->level != BF_LEVEL_NOTE && bf_finding_is_about_data(finding);
    }
    return count;
}
