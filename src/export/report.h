/* The outputs of `compare` and `check`. */
#pragma once

#include "analysis/gate.h"
#include "check/check.h"

typedef struct {
    gboolean colour;
    gboolean of_value; /* the change of a time is that of the time, not of its speed */
    BfGate gate;
} BfReportOptions;

/* GitHub refuses a longer comment. */
#define BF_MAX_COMMENT_LENGTH 65536

void bf_report_comparison_text(GString *out, const BfAnalysis *analysis,
                               const BfReportOptions *options);
void bf_report_comparison_markdown(GString *out, const BfAnalysis *analysis,
                                   const BfReportOptions *options);
void bf_report_comparison_json(GString *out, const BfAnalysis *analysis,
                               const BfReportOptions *options);

/* Text and JSON leave accepted findings out; SARIF marks them as suppressed. */
void bf_report_findings_text(GString *out, const BfDiagnostics *findings, gboolean colour);
void bf_report_findings_json(GString *out, const BfDiagnostics *findings);
void bf_report_findings_sarif(GString *out, const BfDiagnostics *findings);

void bf_report_rules(GString *out);

/* What tripped the gate, as "2 worse and 1 newly failed"; NULL if nothing did. The caller frees it.
 */
char *bf_report_gate_trips(const BfGate *gate, const BfGateOutcome *outcome);

/* What the gate could not judge, and why; NULL if it judged everything. The caller frees it. */
char *bf_report_gate_limits(const BfGateOutcome *outcome);
