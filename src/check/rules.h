/* The rules' functions. Each has one row in the table of check.c, and one in docs/checks.md.
 * Messages are phrases of checks.yaml, as articles print them; hints are for the author. */
#pragma once

#include "check/check.h"

/* What a rule is given. */
typedef struct {
    const BfAnalysis *analysis;
    const BfDataset *dataset;
    const BfRuleInfo *rule;
    BfDiagnostics *findings;
    GHashTable *invalid_keys; /* of results in which a reader found an invalid value */
} BfCheck;

typedef void BfRuleFunction(const BfCheck *check);

/* value_rules.c: single bars. */
BfRuleFunction bf_rule_invalid_value, bf_rule_missing_result, bf_rule_non_positive_value,
    bf_rule_coarse_value;

/* noise_rules.c: samples and errors. */
BfRuleFunction bf_rule_noisy, bf_rule_few_samples, bf_rule_no_uncertainty, bf_rule_sample_outlier,
    bf_rule_needs_samples;

/* summary_rules.c: what goes into the geometric means. */
BfRuleFunction bf_rule_implausible_ratio, bf_rule_dominant_test, bf_rule_against_trend,
    bf_rule_reciprocal_duplicate, bf_rule_derived_result, bf_rule_overweight_program;

/* system_rules.c: the runs and their set-up. */
BfRuleFunction bf_rule_confounded, bf_rule_missing_baseline, bf_rule_saturated, bf_rule_governor;

/* Orders by file name, line and column. */
int bf_position_compare(BfPosition a, BfPosition b);

/* The rules that readers and the other layers report, from 0. NULL past the last. */
const BfRuleInfo *bf_reported_rule_get(guint index);
