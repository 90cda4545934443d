/* The outputs of `compare` and `check`. */
#pragma once

#include "check/check.h"

void bf_report_comparison_text(GString *out, const BfAnalysis *analysis, gboolean colour);
void bf_report_comparison_markdown(GString *out, const BfAnalysis *analysis);
void bf_report_comparison_json(GString *out, const BfAnalysis *analysis);

/* Text and JSON leave accepted findings out; SARIF marks them as suppressed. */
void bf_report_findings_text(GString *out, const BfDiagnostics *findings, gboolean colour);
void bf_report_findings_json(GString *out, const BfDiagnostics *findings);
void bf_report_findings_sarif(GString *out, const BfDiagnostics *findings);

void bf_report_rules(GString *out);

/* What --fail-on-regression cannot see, as a sentence that the caller frees: comparisons without an
 * SE, a direction or a value are never "worse". NULL if every comparison was tested. */
char *bf_report_gate_limits(const BfAnalysis *analysis);
