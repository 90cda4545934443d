#include "base/text.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/terminal.h"
#include "export/report.h"

static BfExit gate(const BfAnalysis *analysis) {
    guint worse = bf_analysis_count_verdict(analysis, BF_VERDICT_WORSE);
    if (worse) {
        bf_print_line("benchfolio: %u comparison%s came out worse", worse, bf_plural(worse));
        return BF_EXIT_TRIPPED;
    }
    g_autofree char *limits = bf_report_gate_limits(analysis);
    if (limits)
        bf_print_line("benchfolio: warning: %s", limits);
    return BF_EXIT_DONE;
}

BfExit bf_command_compare(const BfArguments *arguments, GError **error) {
    enum { TEXT, MARKDOWN, JSON };
    static const char *const formats[] = {"text", "markdown", "json", NULL};
    guint format = TEXT;
    if (!bf_arguments_read_choice(arguments, "format", formats, &format, error))
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfStudy) study = bf_load_combined(arguments, NULL, error);
    if (!study)
        return BF_EXIT_UNUSABLE;

    g_autoptr(GString) out = g_string_new(NULL);
    if (format == TEXT)
        bf_report_comparison_text(out, study->analysis, bf_result_has_colour(arguments));
    else if (format == MARKDOWN)
        bf_report_comparison_markdown(out, study->analysis);
    else
        bf_report_comparison_json(out, study->analysis);
    if (!bf_print_result(arguments, out, error))
        return BF_EXIT_UNUSABLE;
    return bf_arguments_get(arguments, "fail-on-regression") ? gate(study->analysis) : BF_EXIT_DONE;
}
