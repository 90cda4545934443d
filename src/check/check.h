/* The rules that look for faults in the data. docs/checks.md describes each. */
#pragma once

#include "analysis/analysis.h"

typedef struct {
    const char *name;
    BfLevel level; /* the highest that it reports */
    const char *summary;
} BfRuleInfo;

/* The rules of the table, then those that readers report. NULL past the last. */
const BfRuleInfo *bf_rule_get(guint index);

/* Runs every rule, and adds its findings to what the readers reported. Gives readers' findings
 * the key of the result that they lie in, where they have none. */
void bf_check(const BfAnalysis *analysis, BfDiagnostics *findings);

/* Removes one rule's findings. An unknown rule is an error with the nearest match. */
gboolean bf_findings_disable(BfDiagnostics *findings, const char *rule, GError **error);

/* Marks the findings of a rule as accepted, for results whose key matches the glob, or for all if
 * it is NULL. An unknown rule is an error at `position`; matching no finding adds a note there. */
gboolean bf_findings_accept(BfDiagnostics *findings, const char *rule, const char *key_pattern,
                            const char *reason, BfPosition position, GError **error);
