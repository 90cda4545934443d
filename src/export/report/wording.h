/* The sentences around the tables of `compare`, as plain text not yet escaped. Every returned
 * string and array belongs to the caller. */
#pragma once

#include "check/finding.h"
#include "export/report/rows.h"

/* "EPYC 9654: Linux 6.6 against Linux 6.5" */
char *bf_comparison_heading(const BfAnalysis *analysis, const BfComparison *comparison);

/* Its line of the summary table: results in the geometric mean, that mean, its range, and how many
 * are better and worse. A cell is "" where there is nothing to say. */
GStrv bf_comparison_overview(const BfReport *report, const BfComparison *comparison);

/* "Speed −33.3% slower, memory −64.6% lower": the mean of each kind, the headline's first. */
char *bf_comparison_means(const BfReport *report, const BfComparison *comparison);

/* Sentences (char *) to follow a comparison's table: its geometric means and verdicts. */
GPtrArray *bf_comparison_remarks(const BfReport *report, const BfComparison *comparison);

/* Sentences (char *) to end the report: what was set aside, and how to read the tables. */
GPtrArray *bf_report_remarks(const BfReport *report);

/* What could make the verdicts mislead, in one sentence; NULL if nothing is known to. */
char *bf_report_caveats(const BfAnalysis *analysis);

/* For the two files that word remarks. */
void bf_add_sentence(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);
void bf_list_result(const BfAnalysis *analysis, BfListing *listing, const BfResult *result);
guint bf_comparison_count_tested(const BfComparison *comparison);
