/* One result of one comparison in words, for the terminal and for Markdown, not yet escaped. */
#pragma once

#include "export/report.h"
#include "model/units.h"

/* What every part of a comparison's report is made from. */
typedef struct {
    const BfAnalysis *analysis;
    const BfReportOptions *options;
    BfDisplay *displays; /* for each result; they depend on all its runs, so are worked out once */
    gboolean *doubted;   /* for each result, as bf_find_doubted_results has it */
} BfReport;

BfReport bf_report_begin(const BfAnalysis *analysis, const BfReportOptions *options);
void bf_report_clear(BfReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BfReport, bf_report_clear)

typedef struct {
    const BfResult *result;
    GStrv options;  /* the parts of the description: "Clients: 800", "Read Only" */
    char *unit;     /* with an arrow for the better direction */
    char *baseline; /* a value, an outcome, "failed" or a dash */
    char *candidate;
    char *change;   /* "−51.2% slower"; "" if there is none */
    char *interval; /* likewise */
    char *finding;  /* the verdict with its sign, or why there is none */
    BfVerdict tone; /* better or worse where the row should stand out as such; else the verdict */
} BfComparisonRow;

/* Whether the result is compared at all, and either run has it. */
gboolean bf_comparison_has_row(const BfAnalysis *analysis, const BfComparison *comparison,
                               guint index);

BfComparisonRow *bf_comparison_row_new(const BfReport *report, const BfComparison *comparison,
                                       guint index);
void bf_comparison_row_free(BfComparisonRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfComparisonRow, bf_comparison_row_free)

/* How a ratio, above 1 for better, is put to the reader. */
typedef struct {
    gboolean inverted;    /* as the change of a value of which less is better */
    const char *words[2]; /* for below 1 and above: "slower", "faster" */
} BfPhrasing;

/* "−51.2% slower", and "−52.0% to −50.4%". The caller frees them. */
char *bf_phrase_change(BfPhrasing phrasing, double ratio);
char *bf_phrase_range(BfPhrasing phrasing, double low, double high);

/* Why a result is in no comparison, as one word; NULL if it takes part. */
const char *bf_role_reason(BfRoleKind kind);
