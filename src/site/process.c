#include "site/process.h"

#include "base/files.h"
#include "base/text.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Files in memory stand for the three streams, so that no pipe can fill and block. */
typedef struct {
    int input, output, complaints;
} Streams;

static void streams_clear(Streams *streams) {
    close(streams->input);
    close(streams->output);
    close(streams->complaints);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Streams, streams_clear)

static gboolean fill(int stream, GBytes *input, GError **error) {
    return !input || (bf_file_write_and_close(dup(stream), NULL, input, error) &&
                      (lseek(stream, 0, SEEK_SET) == 0 || bf_fail_errno(error, NULL, "seek")));
}

static GBytes *drain(int stream, GError **error) {
    lseek(stream, 0, SEEK_SET);
    return bf_file_read_descriptor(stream, NULL, error);
}

static void explain_failure(const char *program, int complaints, GError **error) {
    g_autoptr(GBytes) said = drain(complaints, NULL);
    g_autofree char *text = g_utf8_make_valid(said ? g_bytes_get_data(said, NULL) : "", -1);
    g_autofree char *line = bf_squeeze(text);
    bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0}, "%s failed: %s", program, line);
}

GBytes *bf_process_run(const char *const *argv, const BfProcessSetup *setup, GError **error) {
    g_auto(Streams) streams = {memfd_create("input", MFD_CLOEXEC),
                               memfd_create("output", MFD_CLOEXEC),
                               memfd_create("complaints", MFD_CLOEXEC)};
    if (streams.input < 0 || streams.output < 0 || streams.complaints < 0) {
        bf_fail_errno(error, NULL, "make a temporary file");
        return NULL;
    }
    if (!fill(streams.input, setup->input, error))
        return NULL;
    g_autoptr(GError) failure = NULL;
    GPid child = 0;
    if (!g_spawn_async_with_fds(setup->folder, (char **)argv, setup->environment,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child,
                                streams.input, streams.output, streams.complaints, &failure)) {
        gboolean absent = g_error_matches(failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
        bf_fail(error, BF_ERROR_PUBLISH, (BfPosition){0}, "cannot run %s: %s", argv[0],
                absent ? "it is not installed" : failure->message);
        return NULL;
    }
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (status == 0)
        return drain(streams.output, error);
    explain_failure(argv[0], streams.complaints, error);
    return NULL;
}
