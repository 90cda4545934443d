/* What tests share: paths, scratch files, and running programs. */
#pragma once

#include "read/read.h"
#include "shape/shape.h"

/* The step of a loop over many generated cases. The sanitized build, which is some eight times
 * slower, takes every fifth. */
#ifdef BF_SANITIZED
#define BF_TEST_STRIDE 5
#else
#define BF_TEST_STRIDE 1
#endif

/* Call first in main. It also gives the test a scratch folder, removed when it passes. */
void bf_test_init(int *argc, char ***argv);

/* A path inside the checkout. */
char *bf_test_source_path(const char *relative);

/* A path inside ../shared. Without that folder it marks the test skipped and returns NULL, and
 * the test should return; in CI it fails. */
char *bf_test_shared_path(const char *relative);

/* A path in the scratch folder. */
char *bf_test_scratch_path(const char *relative);

/* Writes a file in the scratch folder, and returns its path. */
char *bf_test_write(const char *relative, const char *text);

char *bf_test_slurp(const char *path);

/* Read with default options, and abort on an error. diagnostics may be NULL. */
BfDataset *bf_test_read_file(const char *path, BfDiagnostics *diagnostics);
BfDataset *bf_test_read_named(const char *file, const char *text, BfDiagnostics *diagnostics);
BfDataset *bf_test_read_text(const char *text, BfDiagnostics *diagnostics);

/* Reads and shapes one file, with the options' selection if they have one. NULL on an error. The
 * options and diagnostics may be NULL. */
BfDataset *bf_test_shape_bytes(const char *file, GBytes *bytes, const BfReadOptions *options,
                               BfDiagnostics *diagnostics, GError **error);

/* Takes the array, and its files (BfMeasurements *). The options may be NULL. */
BfDataset *bf_test_shape(GPtrArray *files, const BfReadOptions *options, BfDiagnostics *diagnostics,
                         GError **error);

guint bf_test_count_rule(const BfDiagnostics *diagnostics, const char *rule);

typedef struct {
    int status;
    char *out;
    char *err;
} BfTestRun;

/* Runs a program in the scratch folder; "benchfolio" is the one just built. */
BfTestRun *bf_test_run(const char *program, ...) G_GNUC_NULL_TERMINATED;
void bf_test_run_free(BfTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfTestRun, bf_test_run_free)

#define bf_assert_contains(text, part)                                                             \
    do {                                                                                           \
        if (!strstr((text), (part)))                                                               \
            g_error("%s: \"%s\" is not in:\n%s", G_STRLOC, (part), (text));                        \
    } while (0)

#define bf_assert_status(run, expected)                                                            \
    do {                                                                                           \
        if ((run)->status != (expected))                                                           \
            g_error("%s: status %d, not %d:\n%s", G_STRLOC, (run)->status, (expected),             \
                    (run)->err);                                                                   \
    } while (0)
