/* What charts call runs and results, and the colours of runs. */
#pragma once

#include "chart/kind.h"

const char *bf_run_name(const BfAnalysis *analysis, guint run);

/* A run alone in its group counts only if its variant is the baseline of the other groups. */
gboolean bf_run_is_baseline(const BfAnalysis *analysis, guint run);

/* The variant that each of its comparisons has as its baseline, or as its candidate; NULL if they
 * differ.
 */
const char *bf_common_baseline(const BfChart *chart);
const char *bf_common_candidate(const BfChart *chart);

/* What to call the baselines where they differ. */
const char *bf_name_baselines(const BfChart *chart);

/* "Performance of CANDIDATE relative to BASELINE", as far as the comparisons share them. */
const char *bf_describe_comparisons(BfChart *chart);

/* The shortest name that tells a comparison from the others. */
const char *bf_comparison_label(const BfAnalysis *analysis, const BfComparison *comparison,
                                gboolean one_candidate);

/* One for each run, which the caller frees: the author's colour, or grey for a baseline, or else
 * its variant's. Where there is a subject, every other run is muted. */
BfPaint *bf_run_paints_new(const BfAnalysis *analysis);

/* One for each result, kept by the chart, in an array that the caller frees: what to print after
 * its title to tell it from the other chosen results (guint), by default the counted ones. NULL for
 * one that is not chosen. */
const char **bf_result_details_new(BfChart *chart, const GArray *chosen);

/* "Title detail". */
const char *bf_row_name(BfChart *chart, const BfRow *row);

/* With its version. */
const char *bf_result_title(BfChart *chart, const BfResult *result);
