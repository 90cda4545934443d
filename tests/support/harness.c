#include "support/harness.h"

#include "base/files.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

static char *scratch;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void bf_test_init(int *argc, char ***argv) {
    g_setenv("BENCHFOLIO_RESOURCES", BF_BINARY_DIR "/share/benchfolio", TRUE);
    g_test_init(argc, argv, NULL);
    scratch = g_dir_make_tmp("benchfolio-test-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    atexit(remove_scratch);
}

char *bf_test_source_path(const char *relative) {
    return g_build_filename(BF_SOURCE_DIR, relative, NULL);
}

char *bf_test_shared_path(const char *relative) {
    if (g_file_test(BF_SOURCE_DIR "/../shared/expected", G_FILE_TEST_IS_DIR))
        return g_build_filename(BF_SOURCE_DIR, "..", "shared", relative, NULL);
    if (g_getenv("CI"))
        g_error("../shared is absent, and CI needs it");
    g_test_skip("../shared is absent");
    return NULL;
}

char *bf_test_scratch_path(const char *relative) {
    return g_build_filename(scratch, relative, NULL);
}

char *bf_test_write(const char *relative, const char *text) {
    char *path = bf_test_scratch_path(relative);
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    bf_file_write(path, contents, &error);
    g_assert_no_error(error);
    return path;
}

char *bf_test_slurp(const char *path) {
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

BfDataset *bf_test_shape(GPtrArray *files, const BfReadOptions *options, BfDiagnostics *diagnostics,
                         GError **error) {
    g_autoptr(BfSelection) none = bf_selection_new();
    g_ptr_array_set_free_func(files, (GDestroyNotify)bf_measurements_free);
    BfDataset *dataset = bf_shape(files, options && options->selection ? options->selection : none,
                                  BF_TIMELINE_NEVER, diagnostics, error);
    g_ptr_array_unref(files);
    return dataset;
}

BfDataset *bf_test_shape_bytes(const char *file, GBytes *bytes, const BfReadOptions *options,
                               BfDiagnostics *diagnostics, GError **error) {
    static const BfReadOptions defaults = {0};
    g_autoptr(BfDiagnostics) unwanted = bf_diagnostics_new();
    diagnostics = diagnostics ? diagnostics : unwanted;
    BfMeasurements *measurements =
        bf_read_bytes(file, bytes, options ? options : &defaults, diagnostics, error);
    if (!measurements)
        return NULL;
    GPtrArray *files = g_ptr_array_new();
    g_ptr_array_add(files, measurements);
    return bf_test_shape(files, options, diagnostics, error);
}

static BfDataset *read_bytes(const char *file, GBytes *bytes, BfDiagnostics *diagnostics) {
    g_autoptr(GError) error = NULL;
    BfDataset *dataset = bf_test_shape_bytes(file, bytes, NULL, diagnostics, &error);
    if (error)
        g_error("%s:%u: %s", file, bf_error_get_position(error).line, error->message);
    return dataset;
}

BfDataset *bf_test_read_file(const char *path, BfDiagnostics *diagnostics) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bf_file_read(path, &error);
    g_assert_no_error(error);
    return read_bytes(path, bytes, diagnostics);
}

BfDataset *bf_test_read_named(const char *file, const char *text, BfDiagnostics *diagnostics) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return read_bytes(file, bytes, diagnostics);
}

BfDataset *bf_test_read_text(const char *text, BfDiagnostics *diagnostics) {
    return bf_test_read_named("input.txt", text, diagnostics);
}

guint bf_test_count_rule(const BfDiagnostics *diagnostics, const char *rule) {
    guint count = 0;
    for (guint i = 0; i < diagnostics->len; i++)
        count += g_str_equal(((const BfDiagnostic *)diagnostics->pdata[i])->rule, rule);
    return count;
}

BfTestRun *bf_test_run(const char *program, ...) {
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    gboolean ours = g_str_equal(program, "benchfolio");
    g_ptr_array_add(argv, (gpointer)(ours ? BF_BINARY_DIR "/benchfolio" : program));
    va_list arguments;
    va_start(arguments, program);
    do
        g_ptr_array_add(argv, va_arg(arguments, char *));
    while (argv->pdata[argv->len - 1]);
    va_end(arguments);

    BfTestRun *run = g_new0(BfTestRun, 1);
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(scratch, (char **)argv->pdata, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run->out,
                 &run->err, &status, &error);
    g_assert_no_error(error);
    if (!WIFEXITED(status) || strstr(run->err, "Sanitizer") || strstr(run->err, "runtime error:"))
        g_error("%s crashed:\n%s", program, run->err);
    run->status = WEXITSTATUS(status);
    return run;
}

void bf_test_run_free(BfTestRun *run) {
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}
