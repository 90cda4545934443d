/* The rules under which the readers of PTS text, pages and HTML report. */
#pragma once

#include "model/dataset.h"
#include "read/span.h"

#define BF_RULE_SKIPPED_RESULT "skipped-result"
#define BF_RULE_SKIPPED_VALUE "skipped-value"
#define BF_RULE_SKIPPED_TEXT "skipped-text"
#define BF_RULE_UNASSIGNED_ERROR "unassigned-error"
#define BF_RULE_UNASSIGNED_NOTE "unassigned-note"
#define BF_RULE_AMBIGUOUS_DIGITS "ambiguous-digits"
#define BF_RULE_UNCONFIRMED_VALUES "unconfirmed-values"
#define BF_RULE_DIVIDED_BY_SHAPE "divided-by-shape"
#define BF_RULE_SYSTEM_TABLE "system-table"
#define BF_RULE_SUMMARY_ONLY "summary-only"

/* The start of a text, short enough for a message. The caller frees it. */
char *bf_excerpt(BfSpan text);

/* Likewise for a result's title, version and description. */
char *bf_excerpt_of_result(const BfResult *result);

/* The results of one file that share a doubt, for one note on them all. */
typedef struct {
    guint count;
    BfPosition first;
} BfMentions;

void bf_tally_add(BfMentions *tally, BfPosition position);

void bf_report_shaped_headings(const BfMentions *tally, BfDiagnostics *diagnostics);
void bf_report_summaries(const BfMentions *tally, BfDiagnostics *diagnostics);
