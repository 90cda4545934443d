/* What becomes of findings: locating, disabling and accepting them, and the list of rules. */
#include "base/error.h"
#include "support/sketch.h"

#include <string.h>

static BfSketch *sketch_new(void) {
    BfSketch *sketch = bf_sketch_new("a|b");
    bf_sketch_add(sketch, "First||Points|higher|100~9/3 100~9/3");
    bf_sketch_add(sketch, "Second||Points|higher|100~9/3 failed");
    return sketch;
}

static BfDiagnostic *add_reported(BfSketch *sketch, const char *rule, guint line, guint column) {
    BfPosition position = {sketch->dataset->position.file, line, column};
    return bf_diagnose(sketch->findings, BF_LEVEL_WARNING, rule, position, "from a reader");
}

static void test_readers_findings_gain_keys(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    const BfDiagnostic *on_cell = add_reported(sketch, "invalid-value", 3, 20);
    const BfDiagnostic *inside = add_reported(sketch, "unassigned-error", 2, 15);
    const BfDiagnostic *before = add_reported(sketch, "invalid-value", 1, 1);
    const BfDiagnostic *after = add_reported(sketch, "invalid-value", 9, 1);
    bf_sketch_analyse(sketch);
    g_assert_cmpstr(on_cell->key, ==, "second");
    g_assert_cmpstr(inside->key, ==, "first");
    g_assert_null(before->key);
    g_assert_null(after->key);
    /* The unreadable value is why the cell failed. */
    g_assert_cmpuint(bf_test_count_rule(sketch->findings, "missing-result"), ==, 0);
    g_assert_true(sketch->findings->pdata[0] == before);
    g_assert_true(sketch->findings->pdata[sketch->findings->len - 1] == after);
}

static void test_excluded_results_take_their_findings(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    add_reported(sketch, "invalid-value", 3, 20);
    add_reported(sketch, "unassigned-error", 2, 1);
    bf_sketch_choose(sketch->selection->exclusions, "second", "broken");
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(bf_test_count_rule(sketch->findings, "invalid-value"), ==, 0);
    g_assert_cmpuint(bf_test_count_rule(sketch->findings, "unassigned-error"), ==, 1);
}

static void test_a_stale_key_loses_no_finding(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    add_reported(sketch, "invalid-value", 3, 20)->key = g_strdup("before-the-merge");
    bf_sketch_analyse(sketch);
    g_assert_cmpstr(bf_sketch_find(sketch, "invalid-value", "from a reader")->key, ==, "second");
}

static void test_disable(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    bf_sketch_analyse(sketch);
    g_assert_cmpuint(sketch->findings->len, ==, 4);
    g_autoptr(GError) error = NULL;
    g_assert_true(bf_findings_disable(sketch->findings, "needs-samples", &error));
    g_assert_true(bf_findings_disable(sketch->findings, "noisy", &error));
    g_assert_cmpuint(sketch->findings->len, ==, 1);
    g_assert_nonnull(bf_sketch_find(sketch, "missing-result", "Second"));
    g_assert_false(bf_findings_disable(sketch->findings, "nosiy", &error));
    bf_assert_contains(error->message, "\"noisy\"");
}

static void test_accept(void) {
    g_autoptr(BfSketch) sketch = sketch_new();
    bf_sketch_analyse(sketch);
    BfPosition at = {g_intern_string("a.md"), 4, 3};
    g_assert_true(bf_findings_accept(sketch->findings, "noisy", "sec*", "known", at, NULL));
    g_assert_null(bf_sketch_find(sketch, "noisy", "First")->accepted);
    g_assert_cmpstr(bf_sketch_find(sketch, "noisy", "Second")->accepted, ==, "known");
    g_assert_true(bf_findings_accept(sketch->findings, "noisy", NULL, NULL, at, NULL));
    g_assert_cmpuint(bf_diagnostics_count(sketch->findings, BF_LEVEL_WARNING), ==, 1);
    g_assert_null(bf_sketch_find(sketch, "unused-acceptance", ""));

    g_assert_true(bf_findings_accept(sketch->findings, "noisy", "frist", "", at, NULL));
    const BfDiagnostic *note = bf_sketch_find(sketch, "unused-acceptance", "frist");
    g_assert_cmpuint(note->position.line, ==, 4);
    bf_assert_contains(note->hint, "\"first\"");

    g_autoptr(GError) error = NULL;
    g_assert_false(bf_findings_accept(sketch->findings, "loud", NULL, "", at, &error));
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 4);
}

/* Any quoted name that follows a level, or that a macro calls a rule, is taken for one. */
static guint assert_rules_listed(const char *folder, const GRegex *pattern) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_str_has_suffix(name, ".c") && !g_str_has_suffix(name, ".h")) {
            count += assert_rules_listed(path, pattern);
            continue;
        }
        g_autofree char *text = bf_test_slurp(path);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *rule = g_match_info_fetch(match, 1);
            if (!bf_rule_find(rule))
                g_error("%s reports \"%s\", which src/check/reported.c does not list", path, rule);
            count++;
        }
    }
    return count;
}

static void test_every_reported_rule_is_listed(void) {
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?:BF_LEVEL_[A-Z]+,|\\blevel,|#define \\w*RULE\\w*)\\s*\"([a-z]+(?:-[a-z]+)*)\"", 0, 0,
        NULL);
    g_autofree char *source = bf_test_source_path("src");
    g_assert_cmpuint(assert_rules_listed(source, pattern), >, 5);

    for (BfErrorCode code = BF_ERROR_USAGE; code <= BF_ERROR_PUBLISH; code++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        bf_fail(&error, code, (BfPosition){0}, "trouble");
        bf_diagnose_error(findings, error);
        g_assert_nonnull(bf_rule_find(((BfDiagnostic *)findings->pdata[0])->rule));
    }
}

static void test_every_rule_is_documented_once(void) {
    g_autofree char *path = bf_test_source_path("docs/checks.md");
    g_autofree char *manual = bf_test_slurp(path);
    for (guint i = 0; bf_rule_get(i); i++) {
        const BfRuleInfo *rule = bf_rule_get(i);
        g_assert_true(bf_rule_find(rule->name) == rule);
        const char *level = bf_level_name(rule->level);
        g_autofree char *row = g_strdup_printf("^(?=.*`%s`).*\\| %s \\|", rule->name, level);
        if (!g_regex_match_simple(row, manual, G_REGEX_MULTILINE, 0))
            g_error("docs/checks.md does not list `%s` as a %s", rule->name, level);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/findings/readers-findings-gain-keys", test_readers_findings_gain_keys);
    g_test_add_func("/findings/excluded-results-take-their-findings",
                    test_excluded_results_take_their_findings);
    g_test_add_func("/findings/a-stale-key-loses-no-finding", test_a_stale_key_loses_no_finding);
    g_test_add_func("/findings/disable", test_disable);
    g_test_add_func("/findings/accept", test_accept);
    g_test_add_func("/findings/every-reported-rule-is-listed", test_every_reported_rule_is_listed);
    g_test_add_func("/findings/every-rule-is-documented-once", test_every_rule_is_documented_once);
    return g_test_run();
}
