/* How a set of results came out in a set of comparisons: the facts behind a sentence. */
#pragma once

#include "story/subject.h"

/* A verdict, where there is one. An untested change is up or down if it passes the margin. */
typedef enum { BF_TREND_UP, BF_TREND_DOWN, BF_TREND_LEVEL, BF_TREND_UNCLEAR } BfTrend;
#define BF_TREND_COUNT 4

/* Which words fit a ratio: faster, a higher score, better, or merely higher. */
typedef enum { BF_MEASURE_SPEED, BF_MEASURE_SCORE, BF_MEASURE_MERIT, BF_MEASURE_SIZE } BfMeasure;

/* The least and greatest of some ratios. All zeros is empty. */
typedef struct {
    guint count;
    double low, high;
} BfExtent;

typedef struct {
    BfExtent all;
    BfExtent trends[BF_TREND_COUNT];
    guint verdicts[BF_VERDICT_COUNT];
} BfSurvey;

void bf_extent_add(BfExtent *extent, double ratio);

/* Whether the ratios read better as "3.2 times" than as percentages. */
static inline gboolean bf_extent_takes_times(BfExtent ratios) {
    return ratios.high >= 3 || ratios.low <= 0.2;
}

BfTrend bf_trend_of_ratio(const BfSubject *subject, double ratio);
BfTrend bf_trend_of_change(const BfSubject *subject, const BfChange *change);

static inline gboolean bf_trend_moves(BfTrend trend) {
    return trend == BF_TREND_UP || trend == BF_TREND_DOWN;
}

BfSurvey bf_survey(const BfSubject *subject, const GArray *results, const GArray *comparisons);

/* The results that are up in all of the comparisons, or down in all. */
guint bf_count_sweeps(const BfSubject *subject, const GArray *results, const GArray *comparisons);

BfMeasure bf_measure_of(const BfSubject *subject, const GArray *results);

/* Every result that enters the summaries. The caller frees the list. */
GArray *bf_counted_results(const BfSubject *subject);

/* The lowest and highest of a result's values. */
BfExtent bf_value_extent(const BfResult *result);

/* How many runs tried one of the results and failed, counted for each result. */
guint bf_count_failures(const BfSubject *subject, const GArray *results);

/* Whether some run tried the result, and none gave anything but a failure. */
gboolean bf_failed_throughout(const BfResult *result);

/* Whether the greatest of some values can be divided by the least. */
gboolean bf_extent_has_spread(BfExtent values);

/* Findings about the article's own file are for its author, and are never published. */
gboolean bf_finding_is_about_data(const BfDiagnostic *finding);

/* The errors and warnings about the data, accepted or not. */
guint bf_count_data_warnings(const BfDiagnostics *findings);
