#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/report.h"

typedef struct {
    BfDiagnostics *findings;
    BfDiagnostics *failures; /* of inputs that could not be checked; no option hides these */
    guint checked;
} Batch;

static void check_input(Batch *batch, const BfInput *input, const BfLoadOptions *options) {
    g_autoptr(GError) error = NULL;
    g_autoptr(BfStudy) study = bf_study_load(input, options, batch->findings, &error);
    if (study && study->authored) {
        /* A wrong shortcode is a fault too. */
        G_GNUC_UNUSED g_autoptr(BfDocument) document = bf_study_write(study, input, &error);
    }
    if (study) {
        batch->checked++;
        g_ptr_array_extend_and_steal(batch->findings, g_steal_pointer(&study->findings));
    }
    if (error && !bf_input_is_passed_over(input, error))
        bf_input_diagnose(input, error, batch->failures);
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

static gboolean report(const BfArguments *arguments, Batch *batch, GError **error) {
    bf_print_diagnostics(batch->failures);
    g_autoptr(GString) out = g_string_new(NULL);
    gboolean json = bf_arguments_choose(arguments, "format", "json");
    if (!json && !bf_arguments_choose(arguments, "format", "sarif")) {
        if (batch->checked)
            bf_report_findings_text(out, batch->findings, bf_result_has_colour(arguments));
        else
            bf_print_diagnostics(batch->findings);
        return !batch->checked || bf_print_result(arguments, out, error);
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_ptr_array_extend(all, batch->findings, NULL, NULL);
    g_ptr_array_extend(all, batch->failures, NULL, NULL);
    if (json)
        bf_report_findings_json(out, all);
    else
        bf_report_findings_sarif(out, all);
    return bf_print_result(arguments, out, error);
}

static BfExit gate(const BfArguments *arguments, const Batch *batch) {
    if (batch->checked == 0)
        return BF_EXIT_UNUSABLE;
    BfLevel least = BF_LEVEL_NOTE;
    while (least < BF_LEVEL_ERROR &&
           !bf_arguments_choose(arguments, "fail-on", bf_level_name(least)))
        least++;
    guint count = batch->failures->len;
    for (guint i = 0; i < batch->findings->len; i++) {
        const BfDiagnostic *finding = batch->findings->pdata[i];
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
    g_autoptr(BfLoadOptions) options = bf_load_options_new(arguments, error);
    if (!options || !bf_require_inputs(arguments, error))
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
    Batch batch = {findings, failures, 0};
    for (guint i = 0; i < inputs->len; i++)
        check_input(&batch, inputs->pdata[i], options);
    if (batch.checked + failures->len == 0) {
        bf_inputs_fail_none(arguments->inputs, error);
        return BF_EXIT_UNUSABLE;
    }
    if (!disable_rules(arguments, findings, error) || !report(arguments, &batch, error))
        return BF_EXIT_UNUSABLE;
    return gate(arguments, &batch);
}
