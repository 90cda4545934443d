/* `check` as SARIF 2.1.0, for code scanning and editors. */
#include "export/report.h"
#include "export/report/json_values.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

/* In a SARIF message, braces mark placeholders. Brackets and backslashes need escaping only where
 * they could be taken for a link, and viewers that know no links would show the escapes. */
static void append_literal(GString *out, const char *text) {
    gboolean like_link = strstr(text, "](") != NULL;
    for (const char *at = text; *at; at++) {
        if (*at == '{' || *at == '}')
            g_string_append_c(out, *at);
        else if (like_link && strchr("[]\\", *at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

static json_t *describe_message(const BfDiagnostic *finding) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_literal(text, finding->message);
    if (finding->hint) {
        g_string_append(text, g_str_has_suffix(text->str, "?") ? " Hint: " : ". Hint: ");
        append_literal(text, finding->hint);
    }
    return json_pack("{so}", "text", bf_report_string(text->str));
}

/* A file URI may hold no "..", and only the file system knows where one leads past a link. */
static char *resolve_parents(const char *path) {
    g_auto(GStrv) segments = g_strsplit(path, "/", -1);
    if (!g_strv_contains((const char *const *)segments, ".."))
        return g_strdup(path);
    char real[PATH_MAX];
    g_autofree char *whole = g_canonicalize_filename(realpath(path, real) ? real : path, NULL);
    g_autofree char *here = g_strconcat(realpath(".", real) ? real : ".", "/", NULL);
    return g_strdup(*path != '/' && g_str_has_prefix(whole, here) ? whole + strlen(here) : whole);
}

static json_t *describe_location(BfPosition position) {
    g_autofree char *resolved = resolve_parents(position.file);
    const char *path = resolved;
    while (g_str_has_prefix(path, "./") && path[2] != '/')
        path += 2;
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *uri = g_strconcat(*path == '/' ? "file://" : "", escaped, NULL);
    json_t *location = json_pack("{s{ss}}", "artifactLocation", "uri", uri);
    if (position.line)
        json_object_set_new(location, "region",
                            json_pack("{sI sI}", "startLine", (json_int_t)position.line,
                                      "startColumn", (json_int_t)MAX(position.column, 1)));
    return json_pack("{so}", "physicalLocation", location);
}

static int index_of_rule(const char *name) {
    for (guint i = 0; bf_rule_get(i); i++)
        if (strcmp(bf_rule_get(i)->name, name) == 0)
            return (int)i;
    return -1;
}

static json_t *describe_result(const BfDiagnostic *finding) {
    json_t *result = json_pack("{ss si ss so}", "ruleId", finding->rule, "ruleIndex",
                               index_of_rule(finding->rule), "level", bf_level_name(finding->level),
                               "message", describe_message(finding));
    if (finding->position.file)
        json_object_set_new(result, "locations",
                            json_pack("[o]", describe_location(finding->position)));
    /* An empty list says "not suppressed", where none would say "unknown". */
    json_t *suppressions = json_array();
    if (finding->accepted)
        json_array_append_new(suppressions,
                              json_pack("{ss ss so}", "kind", "external", "status", "accepted",
                                        "justification", bf_report_string(finding->accepted)));
    json_object_set_new(result, "suppressions", suppressions);
    if (finding->key)
        json_object_set_new(result, "properties",
                            json_pack("{so}", "key", bf_report_string(finding->key)));
    return result;
}

static json_t *describe_driver(void) {
    json_t *rules = json_array();
    for (guint i = 0; bf_rule_get(i); i++) {
        const BfRuleInfo *rule = bf_rule_get(i);
        json_array_append_new(rules,
                              json_pack("{ss s{ss} s{ss}}", "id", rule->name, "shortDescription",
                                        "text", rule->summary, "defaultConfiguration", "level",
                                        bf_level_name(rule->level)));
    }
    return json_pack("{ss ss so}", "name", "benchfolio", "version", BF_VERSION, "rules", rules);
}

void bf_report_findings_sarif(GString *out, const BfDiagnostics *findings) {
    json_t *results = json_array();
    for (guint i = 0; i < findings->len; i++)
        json_array_append_new(results, describe_result(findings->pdata[i]));
    json_t *run = json_pack("{s{so} ss so}", "tool", "driver", describe_driver(), "columnKind",
                            "unicodeCodePoints", "results", results);
    bf_report_dump(out,
                   json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run));
}
