#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/dataset.h"

BfExit bf_command_export(const BfArguments *arguments, GError **error) {
    if (!bf_arguments_get(arguments, "to")) {
        bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                "choose a format with --to csv, json or xml");
        return BF_EXIT_UNUSABLE;
    }
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;

    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    if (bf_arguments_choose(arguments, "to", "csv"))
        bf_export_csv(out, study->dataset);
    else if (bf_arguments_choose(arguments, "to", "json"))
        bf_export_json(out, study->dataset);
    else
        bf_export_xml(out, study->dataset, losses);
    bf_print_diagnostics(losses);
    return bf_print_result(arguments, out, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}
