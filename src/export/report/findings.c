/* `check` as text and as JSON, and the list of its rules. */
#include "base/text.h"
#include "export/report.h"
#include "export/report/json_values.h"

#include <string.h>

static void append_tally(GString *out, const BfDiagnostics *findings) {
    static const BfLevel levels[] = {BF_LEVEL_ERROR, BF_LEVEL_WARNING, BF_LEVEL_NOTE};
    g_autoptr(GPtrArray) counts = g_ptr_array_new_with_free_func(g_free);
    guint accepted = findings->len;
    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
        guint count = bf_diagnostics_count(findings, levels[i]);
        accepted -= count;
        if (count)
            g_ptr_array_add(counts, g_strdup_printf("%u %s%s", count, bf_level_name(levels[i]),
                                                    bf_plural(count)));
    }
    g_string_append(out, counts->len ? "" : "no findings");
    bf_append_list(out, counts, "and");
    if (accepted)
        g_string_append_printf(out, ", besides %u accepted", accepted);
    g_string_append_c(out, '\n');
}

void bf_report_findings_text(GString *out, const BfDiagnostics *findings, gboolean colour) {
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        if (!finding->accepted)
            bf_diagnostic_append(out, finding, colour);
    }
    append_tally(out, findings);
}

static json_t *ordinal(guint number) {
    return number ? json_integer(number) : json_null();
}

static json_t *describe_finding(const BfDiagnostic *finding) {
    BfPosition position = finding->position;
    json_t *object = json_object();
    json_object_set_new(object, "rule", json_string(finding->rule));
    json_object_set_new(object, "level", json_string(bf_level_name(finding->level)));
    json_object_set_new(object, "file", bf_report_string(position.file));
    json_object_set_new(object, "line", ordinal(position.line));
    json_object_set_new(object, "column", ordinal(position.line ? MAX(position.column, 1) : 0));
    json_object_set_new(object, "key", bf_report_string(finding->key));
    json_object_set_new(object, "message", bf_report_string(finding->message));
    json_object_set_new(object, "hint", bf_report_string(finding->hint));
    return object;
}

void bf_report_findings_json(GString *out, const BfDiagnostics *findings) {
    json_t *list = json_array();
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        if (!finding->accepted)
            json_array_append_new(list, describe_finding(finding));
    }
    bf_report_dump(
        out, json_pack("{si so}", "schema_version", BF_REPORT_SCHEMA_VERSION, "findings", list));
}

void bf_report_rules(GString *out) {
    int width = 0;
    for (guint i = 0; bf_rule_get(i); i++)
        width = MAX(width, (int)strlen(bf_rule_get(i)->name));
    for (guint i = 0; bf_rule_get(i); i++) {
        const BfRuleInfo *rule = bf_rule_get(i);
        g_string_append_printf(out, "%-*s  %-7s  %s\n", width, rule->name,
                               bf_level_name(rule->level), rule->summary);
    }
}
