/* Which runs and results a chart is about, and the means over them. */
#pragma once

#include "chart/kind.h"

gboolean bf_spec_shows_run(const BfChartSpec *spec, guint run);
gboolean bf_spec_sets_aside(const BfChartSpec *spec, guint result);

/* The chosen results (guint), by default the counted ones, less those set aside. The caller frees
 * the array. */
GArray *bf_spec_list_results(const BfChartSpec *spec, const BfAnalysis *analysis);

/* A comparison's geometric mean over those results. The caller clears it. */
BfGeomean bf_spec_take_mean(const BfChartSpec *spec, const BfAnalysis *analysis,
                            const BfComparison *comparison);

/* A ratio as a percentage that is gained or, in a chart of costs, lost; and the same as text. */
double bf_chart_to_percent(const BfChart *chart, double ratio);
BfNumberText bf_chart_format_ratio(const BfChart *chart, double ratio);

/* "A, B and 3 more": the results that are set aside. NULL if there are none. */
const char *bf_spec_name_aside(const BfChartSpec *spec, BfChart *chart);

/* Names them in a note. */
void bf_chart_note_aside(BfChart *chart, const BfChartSpec *spec);

/* A result's detail, with the mark if it is set aside. */
const char *bf_mark_if_aside(BfChart *chart, const BfChartSpec *spec, guint result,
                             const char *detail);

/* Names the chosen runs that have no figure for the divisor. */
void bf_chart_note_unfigured(BfChart *chart, const BfChartSpec *spec);
