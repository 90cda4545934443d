#include "cli/terminal.h"

#include "base/escape.h"
#include "base/files.h"

#include <stdlib.h>
#include <unistd.h>

#define MOST_SHOWN 10
#define BAR_WIDTH 30

static gboolean is_terminal(FILE *stream) {
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static gboolean has_colour(FILE *stream) {
    const char *no_colour = g_getenv("NO_COLOR");
    return is_terminal(stream) && !(no_colour && *no_colour);
}

void bf_print_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) line = g_string_new(NULL);
    bf_escape_terminal(line, text);
    fputs(g_string_append_c(line, '\n')->str, stderr);
}

void bf_print_waiting(const char *folder) {
    bf_print_line("Waiting for another benchfolio that is using %s", folder);
}

static void print_diagnostics(const BfDiagnostics *diagnostics, guint most) {
    g_autoptr(GString) out = g_string_new(NULL);
    gboolean colour = diagnostics->len > 0 && has_colour(stderr);
    guint hidden = 0;
    for (guint i = 0; i < diagnostics->len; i++) {
        const BfDiagnostic *diagnostic = diagnostics->pdata[i];
        if (i < most || (i + 1 == diagnostics->len && diagnostic->level == BF_LEVEL_ERROR))
            bf_diagnostic_append(out, diagnostic, colour);
        else
            hidden++;
    }
    if (hidden)
        g_string_append_printf(out, "and %u more, which `benchfolio check` lists\n", hidden);
    fputs(out->str, stderr);
}

void bf_print_diagnostics(const BfDiagnostics *diagnostics) {
    print_diagnostics(diagnostics, G_MAXUINT);
}

void bf_print_first_findings(const BfDiagnostics *findings) {
    print_diagnostics(findings, MOST_SHOWN);
}

void bf_print_error(const GError *error) {
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    bf_diagnose_error(diagnostics, error);
    bf_print_diagnostics(diagnostics);
}

const char *bf_result_file(const BfArguments *arguments) {
    const char *path = bf_arguments_get(arguments, "output");
    return g_strcmp0(path, "-") == 0 ? NULL : path;
}

gboolean bf_result_has_colour(const BfArguments *arguments) {
    return !bf_result_file(arguments) && has_colour(stdout);
}

gboolean bf_print_result(const BfArguments *arguments, const GString *result, GError **error) {
    const char *path = bf_result_file(arguments);
    if (!path)
        return (fwrite(result->str, 1, result->len, stdout) == result->len &&
                fflush(stdout) == 0) ||
               bf_fail_errno(error, "<stdout>", "write");
    g_autoptr(GBytes) contents = g_bytes_new_static(result->str, result->len);
    /* The file is replaced by renaming, which would put it in the place of a link. */
    g_autofree char *target =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
    return bf_file_write(target ? target : path, contents, error);
}

void bf_progress_show(guint done, guint total) {
    if (total < 2 || !is_terminal(stderr))
        return;
    g_autoptr(GString) bar = g_string_new("\r\033[K[");
    for (guint64 i = 0; i < BAR_WIDTH; i++)
        g_string_append_c(bar, i * total < (guint64)done * BAR_WIDTH ? '#' : '-');
    fprintf(stderr, "%s] %u/%u", bar->str, done, total);
}

void bf_progress_clear(void) {
    if (is_terminal(stderr))
        fputs("\r\033[K", stderr);
}
