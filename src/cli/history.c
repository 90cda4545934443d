#include "export/report/history.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"

static BfExit gate(const BfHistory *history, guint last) {
    guint worse = bf_history_count_steps(history, BF_VERDICT_WORSE, last);
    guint undirected = bf_history_count_steps(history, BF_VERDICT_UNTESTED, last);
    if (worse)
        bf_print_line("benchfolio: %u step%s for the worse", worse, bf_plural(worse));
    else if (undirected)
        bf_print_line("benchfolio: warning: the gate cannot judge %u step%s, since nothing says "
                      "which way is better; pass --direction",
                      undirected, bf_plural(undirected));
    return worse ? BF_EXIT_TRIPPED : BF_EXIT_DONE;
}

BfExit bf_command_history(const BfArguments *arguments, GError **error) {
    guint64 last = 0;
    const char *count = bf_arguments_get(arguments, "last");
    if (count && !g_ascii_string_to_unsigned(count, 10, 1, G_MAXUINT, &last, NULL)) {
        bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                "--last takes a whole number of points above zero, not \"%s\"", count);
        return BF_EXIT_UNUSABLE;
    }
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;

    g_autoptr(GString) out = g_string_new(NULL);
    if (bf_arguments_choose(arguments, "format", "json"))
        bf_report_history_json(out, study->history, (guint)last);
    else if (bf_arguments_choose(arguments, "format", "markdown"))
        bf_report_history_markdown(out, study->history, (guint)last);
    else
        bf_report_history_text(out, study->history, (guint)last, bf_result_has_colour(arguments));
    if (!bf_print_result(arguments, out, error))
        return BF_EXIT_UNUSABLE;
    return bf_arguments_get(arguments, "fail-on-regression") ? gate(study->history, (guint)last)
                                                             : BF_EXIT_DONE;
}
