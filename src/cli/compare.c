#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/report.h"

static gboolean read_options(const BfArguments *arguments, BfReportOptions *options,
                             GError **error) {
    /* In the order of BfFault. */
    static const char *const faults[] = {"worse", "likely", "failed", "missing", "untested", NULL};
    double percent = -1;
    BfGate *gate = &options->gate;
    if (!bf_arguments_read_number(arguments, "threshold", 0, 1e6, &percent, error))
        return FALSE;
    for (guint fault = 0; faults[fault]; fault++)
        if (bf_arguments_choose(arguments, "fail-on", faults[fault]))
            gate->faults |= BF_FAULT_BIT(fault);
    if (bf_arguments_get(arguments, "fail-on-regression"))
        gate->faults |= BF_FAULT_BIT(BF_FAULT_WORSE) | BF_FAULT_BIT(BF_FAULT_FAILED);
    if (percent >= 0)
        gate->faults |= BF_FAULT_BIT(BF_FAULT_THRESHOLD);
    gate->threshold = percent / 100;
    options->of_value = bf_arguments_choose(arguments, "change", "value");
    options->colour = bf_result_has_colour(arguments);
    return TRUE;
}

static BfExit judge(const BfAnalysis *analysis, const BfGate *gate) {
    BfGateOutcome outcome = bf_gate_judge(analysis, gate);
    g_autofree char *trips = bf_report_gate_trips(gate, &outcome);
    g_autofree char *limits = bf_report_gate_limits(&outcome);
    if (limits)
        bf_print_line("benchfolio: warning: %s", limits);
    if (trips)
        bf_print_line("benchfolio: the gate trips: %s", trips);
    return trips ? BF_EXIT_TRIPPED : BF_EXIT_DONE;
}

BfExit bf_command_compare(const BfArguments *arguments, GError **error) {
    BfReportOptions options = {0};
    if (!read_options(arguments, &options, error))
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;

    g_autoptr(GString) out = g_string_new(NULL);
    if (bf_arguments_choose(arguments, "format", "json"))
        bf_report_comparison_json(out, study->analysis, &options);
    else if (bf_arguments_choose(arguments, "format", "markdown"))
        bf_report_comparison_markdown(out, study->analysis, &options);
    else
        bf_report_comparison_text(out, study->analysis, &options);
    if (!bf_print_result(arguments, out, error))
        return BF_EXIT_UNUSABLE;
    return options.gate.faults ? judge(study->analysis, &options.gate) : BF_EXIT_DONE;
}
