#include "check/check.h"

#include "base/error.h"
#include "base/text.h"
#include "check/rules.h"

#include <string.h>

typedef struct {
    BfRuleFunction *run;
    BfRuleInfo info;
} Rule;

/* clang-format off */
static const Rule rules[] = {
    {bf_rule_invalid_value,        {"invalid-value",        BF_LEVEL_ERROR,   "A value is no finite number, or its units conflict", FALSE}},
    {bf_rule_implausible_ratio,    {"implausible-ratio",    BF_LEVEL_WARNING, "Variants of one system differ more than tenfold", FALSE}},
    {bf_rule_dominant_test,        {"dominant-test",        BF_LEVEL_WARNING, "One program moves a geometric mean by over 2%", FALSE}},
    {bf_rule_missing_result,       {"missing-result",       BF_LEVEL_WARNING, "A run has no value for a result, or failed", FALSE}},
    {bf_rule_missing_baseline,     {"missing-baseline",     BF_LEVEL_WARNING, "A system has no run of the baseline variant", TRUE}},
    {bf_rule_noisy,                {"noisy",                BF_LEVEL_WARNING, "Samples vary by over 5% (a note) or 10% of their mean", FALSE}},
    {bf_rule_few_samples,          {"few-samples",          BF_LEVEL_WARNING, "A value rests on fewer than three samples", FALSE}},
    {bf_rule_confounded,           {"confounded",           BF_LEVEL_WARNING, "Variants differ in a component that is not under test", TRUE}},
    {bf_rule_no_uncertainty,       {"no-uncertainty",       BF_LEVEL_NOTE,    "The data has no standard errors, so nothing is tested", TRUE}},
    {bf_rule_reciprocal_duplicate, {"reciprocal-duplicate", BF_LEVEL_NOTE,    "A result is the inverse of an earlier one", FALSE}},
    {bf_rule_derived_result,       {"derived-result",       BF_LEVEL_NOTE,    "A result is a stored mean of the others", FALSE}},
    {bf_rule_non_positive_value,   {"non-positive-value",   BF_LEVEL_NOTE,    "A value is zero or negative, so it has no ratio", FALSE}},
    {bf_rule_coarse_value,         {"coarse-value",         BF_LEVEL_NOTE,    "A value is rounded in steps of over 1% of itself", FALSE}},
    {bf_rule_saturated,            {"saturated",            BF_LEVEL_NOTE,    "Different systems agree within 0.5%", FALSE}},
    {bf_rule_against_trend,        {"against-trend",        BF_LEVEL_NOTE,    "A result goes over 20% against its geometric mean", FALSE}},
    {bf_rule_overweight_program,   {"overweight-program",   BF_LEVEL_NOTE,    "One program has over 15% of 20 or more results", FALSE}},
    {bf_rule_governor,             {"governor",             BF_LEVEL_NOTE,    "The CPU frequency governor is not \"performance\"", TRUE}},
    {bf_rule_sample_outlier,       {"sample-outlier",       BF_LEVEL_NOTE,    "One sample lies far from the others", FALSE}},
    {bf_rule_needs_samples,        {"needs-samples",        BF_LEVEL_NOTE,    "More samples would settle an inconclusive change", FALSE}},
};
/* clang-format on */

const BfRuleInfo *bf_rule_get(guint index) {
    return index < G_N_ELEMENTS(rules) ? &rules[index].info
                                       : bf_reported_rule_get(index - G_N_ELEMENTS(rules));
}

const BfRuleInfo *bf_rule_find(const char *name) {
    const BfRuleInfo *rule = NULL;
    for (guint i = 0; (rule = bf_rule_get(i)); i++)
        if (strcmp(rule->name, name) == 0)
            break;
    return rule;
}

typedef gboolean FindingTest(const BfDiagnostic *finding, gconstpointer data);

static void remove_findings(BfDiagnostics *findings, FindingTest *unwanted, gconstpointer data) {
    guint kept = 0;
    for (guint i = 0; i < findings->len; i++) {
        gpointer finding = findings->pdata[i];
        if (unwanted(finding, data))
            continue;
        findings->pdata[i] = findings->pdata[kept];
        findings->pdata[kept++] = finding;
    }
    g_ptr_array_set_size(findings, (int)kept);
}

static gboolean is_of_absent_result(const BfDiagnostic *finding, gconstpointer analysis) {
    return finding->key && bf_analysis_find_result(analysis, finding->key) < 0;
}

static gboolean is_of_rule(const BfDiagnostic *finding, gconstpointer rule) {
    return strcmp(finding->rule, rule) == 0;
}

static int by_position(gconstpointer a, gconstpointer b) {
    return bf_position_compare((*(const BfDiagnostic *const *)a)->position,
                               (*(const BfDiagnostic *const *)b)->position);
}

void bf_check(const BfAnalysis *analysis, BfDiagnostics *findings) {
    remove_findings(findings, is_of_absent_result, analysis);
    g_autoptr(GHashTable) invalid_keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        if (finding->key && is_of_rule(finding, "invalid-value"))
            g_hash_table_add(invalid_keys, finding->key);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        rules[i].run(
            &(BfCheck){analysis, analysis->dataset, &rules[i].info, findings, invalid_keys});
    for (guint i = 0; i < analysis->troubles->len; i++) {
        const BfDiagnostic *trouble = analysis->troubles->pdata[i];
        bf_diagnose(findings, trouble->level, trouble->rule, trouble->position, "%s",
                    trouble->message)
            ->hint = g_strdup(trouble->hint);
    }
    g_ptr_array_sort(findings, by_position);
}

static gboolean require_rule(const char *name, BfPosition position, GError **error) {
    if (bf_rule_find(name))
        return TRUE;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; bf_rule_get(i); i++)
        g_ptr_array_add(names, (gpointer)bf_rule_get(i)->name);
    g_autofree char *suggestion = bf_suggest(name, names);
    return bf_fail(error, position.file ? BF_ERROR_ARTICLE : BF_ERROR_USAGE, position,
                   "there is no rule \"%s\"%s", name, suggestion);
}

gboolean bf_findings_disable(BfDiagnostics *findings, const char *rule, GError **error) {
    if (!require_rule(rule, (BfPosition){0}, error))
        return FALSE;
    remove_findings(findings, is_of_rule, rule);
    return TRUE;
}

gboolean bf_findings_accept(BfDiagnostics *findings, const char *rule, const char *key_pattern,
                            const char *reason, BfPosition position, GError **error) {
    if (!require_rule(rule, position, error))
        return FALSE;
    g_autoptr(GPtrArray) other_keys = g_ptr_array_new();
    guint matched = 0;
    for (guint i = 0; i < findings->len; i++) {
        BfDiagnostic *finding = findings->pdata[i];
        if (!is_of_rule(finding, rule))
            continue;
        if (!key_pattern || (finding->key && bf_glob_matches(key_pattern, finding->key))) {
            bf_set_text(&finding->accepted, reason ? reason : "");
            matched++;
        } else if (finding->key) {
            g_ptr_array_add(other_keys, finding->key);
        }
    }
    if (matched)
        return TRUE;
    BfDiagnostic *note = bf_diagnose(findings, BF_LEVEL_NOTE, "unused-acceptance", position,
                                     "\"%s\" is accepted%s%s, but there is no such finding", rule,
                                     key_pattern ? " for " : "", key_pattern ? key_pattern : "");
    g_autofree char *suggestion = bf_suggest(key_pattern ? key_pattern : "", other_keys);
    note->hint = g_strconcat("remove the entry if the data no longer needs it", suggestion, NULL);
    return TRUE;
}
