/* The rules that look for faults in the data. docs/checks.md describes each. */
#pragma once

#include "analysis/analysis.h"

typedef struct {
    const char *name;
    BfLevel level; /* the highest that it reports */
    const char *summary;
    gboolean of_file; /* its findings never concern one result */
} BfRuleInfo;

/* The rules of the table, then those that readers report. NULL past the last. */
const BfRuleInfo *bf_rule_get(guint index);

/* NULL if there is no such rule. */
const BfRuleInfo *bf_rule_find(const char *name);

/* Gives readers' findings the key of the result that they lie in, where they have none and that is
 * certain. Call it before bf_selection_apply, so that a result takes its findings with it. */
void bf_findings_locate(const BfDataset *dataset, BfDiagnostics *findings);

/* Runs every rule, adds its findings to what the readers reported, and sorts all by position.
 * Readers' findings about a result that was filtered out or excluded are removed. */
void bf_check(const BfAnalysis *analysis, BfDiagnostics *findings);

/* Removes one rule's findings. An unknown rule is an error with the nearest match. */
gboolean bf_findings_disable(BfDiagnostics *findings, const char *rule, GError **error);

/* Marks the findings of a rule as accepted, for results whose key matches the glob, or for all if
 * it is NULL. An unknown rule is an error at `position`; matching no finding adds a note there. */
gboolean bf_findings_accept(BfDiagnostics *findings, const char *rule, const char *key_pattern,
                            const char *reason, BfPosition position, GError **error);
