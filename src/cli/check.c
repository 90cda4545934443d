#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/report.h"

enum { TEXT, JSON, SARIF };

typedef struct {
    BfDiagnostics *findings;
    BfDiagnostics *failures; /* of inputs that could not be checked; no option hides these */
    guint checked;
} Inspection;

static void inspect(Inspection *inspection, const BfInput *input, const BfLoadOptions *options) {
    g_autoptr(GError) error = NULL;
    g_autoptr(BfStudy) study = bf_study_load(input, options, inspection->findings, &error);
    if (study && study->authored) {
        /* A wrong shortcode is a fault too. */
        G_GNUC_UNUSED g_autoptr(BfDocument) document = bf_study_write(study, input, &error);
    }
    if (study) {
        inspection->checked++;
        g_ptr_array_extend_and_steal(inspection->findings, g_steal_pointer(&study->findings));
    }
    if (error && !bf_input_is_passed_over(input, error))
        bf_input_diagnose(input, error, inspection->failures);
}

static gboolean disable_rules(const BfArguments *arguments, BfDiagnostics *findings,
                              GError **error) {
    g_autoptr(GPtrArray) lists = bf_arguments_get_all(arguments, "disable");
    for (guint i = 0; i < lists->len; i++) {
        g_auto(GStrv) rules = g_strsplit(lists->pdata[i], ",", -1);
        for (char **rule = rules; *rule; rule++)
            if (!bf_findings_disable(findings, *rule, error))
                return FALSE;
    }
    return TRUE;
}

static gboolean report(const BfArguments *arguments, guint format, Inspection *inspection,
                       GError **error) {
    bf_print_diagnostics(inspection->failures);
    g_autoptr(GString) out = g_string_new(NULL);
    if (format == TEXT) {
        if (inspection->checked)
            bf_report_findings_text(out, inspection->findings, bf_result_has_colour(arguments));
        else
            bf_print_diagnostics(inspection->findings);
        return !inspection->checked || bf_print_result(arguments, out, error);
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_extend(all, inspection->findings, NULL, NULL);
    g_ptr_array_extend(all, inspection->failures, NULL, NULL);
    if (format == JSON)
        bf_report_findings_json(out, all);
    else
        bf_report_findings_sarif(out, all);
    return bf_print_result(arguments, out, error);
}

static BfExit gate(const Inspection *inspection, BfLevel least) {
    if (inspection->checked == 0)
        return BF_EXIT_UNUSABLE;
    guint count = inspection->failures->len;
    for (guint i = 0; i < inspection->findings->len; i++) {
        const BfDiagnostic *finding = inspection->findings->pdata[i];
        /* Sound data can be inconclusive, so that note is advice and no fault. */
        count += finding->level >= least && !finding->accepted &&
                 !g_str_equal(finding->rule, "needs-samples");
    }
    return count ? BF_EXIT_TRIPPED : BF_EXIT_DONE;
}

static BfExit list_rules(const BfArguments *arguments, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    bf_report_rules(out);
    return bf_print_result(arguments, out, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}

BfExit bf_command_check(const BfArguments *arguments, GError **error) {
    if (bf_arguments_get(arguments, "list-rules"))
        return list_rules(arguments, error);
    static const char *const formats[] = {"text", "json", "sarif", NULL};
    static const char *const levels[] = {"note", "warning", "error", NULL};
    guint format = TEXT;
    guint least = BF_LEVEL_ERROR;
    g_autoptr(BfLoadOptions) options = bf_load_options_new(arguments, error);
    if (!options || !bf_arguments_read_choice(arguments, "format", formats, &format, error) ||
        !bf_arguments_read_choice(arguments, "fail-on", levels, &least, error) ||
        !bf_require_inputs(arguments, error))
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfDiagnostics) notes = bf_diagnostics_new();
    g_autoptr(GPtrArray) inputs =
        bf_find_inputs(arguments, arguments->inputs, BF_PAIR_FOUND, notes, error);
    if (!inputs)
        return BF_EXIT_UNUSABLE;
    for (guint i = 0; i < inputs->len; i++)
        if (!bf_protect_input(arguments, inputs->pdata[i], error))
            return BF_EXIT_UNUSABLE;

    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDiagnostics) failures = bf_diagnostics_new();
    Inspection inspection = {findings, failures, 0};
    for (guint i = 0; i < inputs->len; i++)
        inspect(&inspection, inputs->pdata[i], options);
    if (inspection.checked + failures->len == 0) {
        bf_inputs_fail_none(arguments->inputs, error);
        return BF_EXIT_UNUSABLE;
    }
    if (!disable_rules(arguments, findings, error) ||
        !report(arguments, format, &inspection, error))
        return BF_EXIT_UNUSABLE;
    return gate(&inspection, (BfLevel)least);
}
