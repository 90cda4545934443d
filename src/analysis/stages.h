/* The stages of bf_analysis_new, in the order that it takes them. Private to this layer. */
#pragma once

#include "analysis/analysis.h"

/* Sets results, program_count, headline_kind and has_errors. */
void bf_assign_result_roles(BfAnalysis *analysis);

/* Sets topics, and each result's, which is that of the BfResult * in its place in `subjects`. */
void bf_assign_topics(BfAnalysis *analysis, const BfSelection *selection,
                      const GPtrArray *subjects);

/* Sets two_factor, groups, variants and runs, in file order. */
void bf_find_groups(BfAnalysis *analysis);

gboolean bf_choose_baselines(BfAnalysis *analysis, const BfSelection *selection, GError **error);

/* Sets each run's subject and colour. Fails if one of those, or of a listed order, names no run. */
gboolean bf_emphasise_runs(BfAnalysis *analysis, const BfSelection *selection, GError **error);

/* Puts groups, variants and runs in the chosen order, and sets shown_runs. */
void bf_order_runs(BfAnalysis *analysis, const BfSelection *selection);

/* Makes the comparisons, with their changes and verdicts. */
void bf_compare_runs(BfAnalysis *analysis);

/* Sets each comparison's means. */
void bf_summarise_comparisons(BfAnalysis *analysis);

/* Sets sweeps and sweep_of, and notes in troubles what a chosen axis cannot draw. */
void bf_find_sweeps(BfAnalysis *analysis);

/* Sets one of derived, where the data or the user gives power or prices. */
gboolean bf_derive(BfAnalysis *analysis, const BfSelection *selection, BfDivisor divisor,
                   GError **error);
void bf_derived_free(BfDerived *derived);

/* The analysis of a dataset with the model's runs, groups, baselines and order. */
BfAnalysis *bf_analysis_new_like(const BfAnalysis *model, const BfDataset *dataset,
                                 const BfSelection *selection, const GPtrArray *subjects);

/* Of the counted results (guint; NULL for all): speed if there is any, else the commonest kind. */
BfKind bf_leading_kind(const BfAnalysis *analysis, const GArray *results);

/* A result's change between two of its cells, which may be NULL, without any test. */
BfChange bf_measure_change(const BfAnalysis *analysis, const BfResult *result, const BfCell *base,
                           const BfCell *cell);
