#include "base/diagnostics.h"

#include "base/escape.h"

static void diagnostic_free(gpointer data) {
    BfDiagnostic *diagnostic = data;
    g_free(diagnostic->message);
    g_free(diagnostic->hint);
    g_free(diagnostic->key);
    g_free(diagnostic->accepted);
    g_free(diagnostic);
}

BfDiagnostics *bf_diagnostics_new(void) {
    return g_ptr_array_new_with_free_func(diagnostic_free);
}

BfDiagnostic *bf_diagnose(BfDiagnostics *diagnostics, BfLevel level, const char *rule,
                          BfPosition position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    BfDiagnostic *diagnostic = g_new0(BfDiagnostic, 1);
    diagnostic->level = level;
    diagnostic->rule = rule;
    diagnostic->position = position;
    diagnostic->message = g_utf8_make_valid(message, -1);
    g_ptr_array_add(diagnostics, diagnostic);
    return diagnostic;
}

guint bf_diagnostics_count(const BfDiagnostics *diagnostics, BfLevel level) {
    guint count = 0;
    for (guint i = 0; i < diagnostics->len; i++) {
        const BfDiagnostic *diagnostic = diagnostics->pdata[i];
        count += diagnostic->level == level && !diagnostic->accepted;
    }
    return count;
}

BfPosition bf_position_of_file(const char *file) {
    return (BfPosition){.file = g_intern_string(file)};
}

const char *bf_level_name(BfLevel level) {
    static const char *const names[] = {"note", "warning", "error"};
    return names[level];
}

void bf_diagnostic_append(GString *out, const BfDiagnostic *diagnostic, gboolean colour) {
    static const char *const level_colours[] = {"\033[1;36m", "\033[1;35m", "\033[1;31m"};
    const char *reset = colour ? "\033[0m" : "";
    BfPosition position = diagnostic->position;

    g_string_append(out, colour ? "\033[1m" : "");
    bf_escape_terminal(out, position.file ? position.file : "benchfolio");
    if (position.line)
        g_string_append_printf(out, ":%u:%u", position.line, MAX(position.column, 1));
    g_string_append_printf(out, ":%s %s%s:%s ", reset,
                           colour ? level_colours[diagnostic->level] : "",
                           bf_level_name(diagnostic->level), reset);
    bf_escape_terminal(out, diagnostic->message);
    g_string_append_printf(out, " [%s]\n", diagnostic->rule);
    if (diagnostic->hint) {
        g_string_append(out, "    hint: ");
        bf_escape_terminal(out, diagnostic->hint);
        g_string_append_c(out, '\n');
    }
}
