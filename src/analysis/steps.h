/* The steps of bf_analysis_new, in the order that it takes them. Private to this layer. */
#pragma once

#include "analysis/analysis.h"

/* Sets results, program_count and has_errors. */
void bf_assign_result_roles(BfAnalysis *analysis);

/* Sets two_factor, groups, variants and runs, in file order. */
void bf_find_groups(BfAnalysis *analysis, const BfSelection *selection);

gboolean bf_choose_baselines(BfAnalysis *analysis, const BfSelection *selection, GError **error);

/* Sets common_results and scores. */
void bf_score_runs(BfAnalysis *analysis);

/* Puts groups, variants and runs in the chosen order, and sets shown_runs. */
void bf_order_runs(BfAnalysis *analysis);

/* Makes the comparisons, with their changes and verdicts. */
void bf_compare_runs(BfAnalysis *analysis);

/* Sets each comparison's geomean. */
void bf_summarise_comparisons(BfAnalysis *analysis);

/* The logarithm of how much better the cell is than the base cell; both must be positive. */
double bf_log_gain(const BfResult *result, const BfCell *base, const BfCell *cell);
