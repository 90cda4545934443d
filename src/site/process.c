#include "site/process.h"

#include "base/text.h"

#include <gio/gio.h>

static void explain_failure(const char *program, GBytes *complaint, GError **error) {
    gsize size = 0;
    const char *data = g_bytes_get_data(complaint, &size);
    g_autofree char *text = g_utf8_make_valid(data ? data : "", (gssize)size);
    g_autofree char *line = bf_squeeze(text);
    bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0}, "%s failed: %s", program, line);
}

GBytes *bf_process_run(const char *const *argv, const BfProcessSetup *setup, GError **error) {
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    if (setup->environment)
        g_subprocess_launcher_set_environ(launcher, setup->environment);
    if (setup->folder)
        g_subprocess_launcher_set_cwd(launcher, setup->folder);
    g_autoptr(GError) failure = NULL;
    g_autoptr(GSubprocess) process = g_subprocess_launcher_spawnv(launcher, argv, &failure);
    g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GBytes) complaint = NULL;
    if (!process || !g_subprocess_communicate(process, setup->input ? setup->input : nothing, NULL,
                                              &output, &complaint, &failure)) {
        gboolean absent = g_error_matches(failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
        bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0}, "cannot run %s: %s", argv[0],
                absent ? "it is not installed" : failure->message);
        return NULL;
    }
    if (!g_subprocess_get_successful(process)) {
        explain_failure(argv[0], complaint, error);
        return NULL;
    }
    return g_string_free_to_bytes(
        g_string_new_len(g_bytes_get_data(output, NULL), (gssize)g_bytes_get_size(output)));
}
