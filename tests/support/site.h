/* Looking at a built or published site: where its links lead, and what has changed in it. */
#pragma once

#include "support/results.h"

/* The page, as a path in the scratch folder, on which "out/a/old.html#anchor" ends after redirects.
 * It aborts unless that page exists and has the anchor. */
char *bf_test_follow(const char *link);

void bf_assert_leads_to(const char *link, const char *page);

/* The paths below a folder with the checksums of their files, to show that nothing has changed. */
char *bf_test_fingerprint(const char *folder);

/* Runs a program, which must exit with 2, say this, and leave the folder as it was. */
#define bf_assert_refused(folder, message, ...)                                                    \
    do {                                                                                           \
        g_autofree char *before = bf_test_fingerprint(folder);                                     \
        g_autoptr(BfTestRun) refusal = bf_test_expect(2, __VA_ARGS__);                             \
        bf_assert_contains(refusal->err, message);                                                 \
        g_autofree char *after = bf_test_fingerprint(folder);                                      \
        g_assert_cmpstr(after, ==, before);                                                        \
    } while (0)

void bf_assert_file_holds(const char *path, const char *text);

/* No file below the folder holds the text, or has it in its path, in any letter case. */
void bf_assert_no_trace(const char *folder, const char *text);
