/* Small result files for the tests of commands and sites. */
#pragma once

#include "support/harness.h"

/* Writes a composite.xml of two runs, "old" and "new", and two tests with three samples each:
 * Alpha (Seconds, lower is better) at 10 and `new_seconds`, and Beta (MB/s) at 500 in both. */
void bf_test_write_results(const char *relative, const char *title, int new_seconds);

void bf_test_put(const char *relative, const char *text);
char *bf_test_get(const char *relative);
gboolean bf_test_exists(const char *relative);
void bf_test_remove(const char *relative);

/* Runs a program, requires this status, and returns the run. */
#define bf_test_expect(status, ...)                                                                \
    bf_test_require(bf_test_run(__VA_ARGS__, NULL), (status), G_STRLOC)
#define bf_test_do(...) bf_test_run_free(bf_test_expect(0, __VA_ARGS__))
BfTestRun *bf_test_require(BfTestRun *run, int status, const char *place);

/* Empties the scratch folder. */
void bf_test_start_afresh(void);

/* The path of the program just built, for running it through another. */
#define BF_TEST_PROGRAM (BF_BINARY_DIR "/benchfolio")
