#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/dataset.h"

BfExit bf_command_export(const BfArguments *arguments, GError **error) {
    enum { CSV, JSON, XML, UNCHOSEN };
    static const char *const formats[] = {"csv", "json", "xml", NULL};
    guint format = UNCHOSEN;
    if (!bf_arguments_read_choice(arguments, "to", formats, &format, error))
        return BF_EXIT_UNUSABLE;
    if (format == UNCHOSEN) {
        bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                "choose a format with --to csv, json or xml");
        return BF_EXIT_UNUSABLE;
    }
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;

    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    if (format == CSV)
        bf_export_csv(out, study->dataset);
    else if (format == JSON)
        bf_export_json(out, study->dataset);
    else
        bf_export_xml(out, study->dataset, losses);
    bf_print_diagnostics(losses);
    return bf_print_result(arguments, out, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}
