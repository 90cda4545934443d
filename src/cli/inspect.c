#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/report/inspection.h"

BfExit bf_command_inspect(const BfArguments *arguments, GError **error) {
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;
    g_autoptr(GString) out = g_string_new(NULL);
    if (bf_arguments_choose(arguments, "format", "json"))
        bf_report_inspection_json(out, study->analysis);
    else
        bf_report_inspection_text(out, study->analysis,
                                  arguments->inputs->len == 1 ? arguments->inputs->pdata[0] : "…");
    return bf_print_result(arguments, out, error) ? BF_EXIT_DONE : BF_EXIT_UNUSABLE;
}
