/* What the terminal and Markdown forms of `compare` both say, as plain text not yet escaped.
 * Every returned string and array belongs to the caller. */
#pragma once

#include "analysis/analysis.h"
#include "model/units.h"

/* One result of one comparison. */
typedef struct {
    const BfResult *result;
    GStrv options;  /* the parts of the description: "Clients: 800", "Read Only" */
    char *unit;     /* with an arrow for the better direction */
    char *baseline; /* a value, an outcome, "failed" or a dash */
    char *candidate;
    char *change;        /* "" if there is none */
    char *interval;      /* likewise */
    const char *finding; /* the verdict with its sign, or why there is none */
    BfVerdict verdict;
} BfComparisonRow;

/* How each result is shown. That depends on all its runs, so it is worked out once for a report. */
BfDisplay *bf_report_displays(const BfDataset *dataset);

/* The BfComparisonRow * of the results that either run has, but for those set aside. Of those that
 * only one run has there are at most a screenful; the remarks count them all. */
GPtrArray *bf_comparison_rows(const BfAnalysis *analysis, const BfComparison *comparison,
                              const BfDisplay *displays);

/* "EPYC 9654: Linux 6.6 against Linux 6.5" */
char *bf_comparison_heading(const BfAnalysis *analysis, const BfComparison *comparison);

/* Its line of the summary table: results in the geometric mean, that mean, its range, and how many
 * are better and worse. A cell is "" where there is nothing to say. */
GStrv bf_comparison_overview(const BfComparison *comparison);

/* Sentences (char *) to follow a comparison's table: its geometric mean and verdicts. */
GPtrArray *bf_comparison_remarks(const BfAnalysis *analysis, const BfComparison *comparison);

/* Sentences (char *) to end the report: what was set aside, and how to read the tables. */
GPtrArray *bf_report_remarks(const BfAnalysis *analysis);

/* Why a result is in no comparison, as one word; NULL if it takes part. */
const char *bf_role_reason(BfRoleKind kind);
