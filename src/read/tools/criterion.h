/* What others need of criterion's reader. */
#pragma once

#include "read/tools/suite.h"

/* Where it is in a project, after which it is named. */
#define BF_CRITERION_FOLDER "/target/criterion"

/* The member of the document that stands for a folder. */
#define BF_CRITERION_FOLDER_KEY "criterion folder"

/* Whether this is a folder such as target/criterion, or one of the groups or benchmarks in it. */
gboolean bf_criterion_is_folder(const char *path);

/* Its hundreds of files are one set of results, so they are joined into one document to be read. */
GBytes *bf_criterion_read_folder(const char *path, GError **error);

/* Begins the benchmark of these three parts, of which the last two may be "". */
void bf_criterion_begin(BfSuite *suite, const char *group, const char *function, const char *value,
                        BfPosition position);

/* The rate that goes with a time, in bytes, bits or elements a second. */
gboolean bf_criterion_put_rate(BfSuite *suite, const char *unit, BfCell cell, GError **error);
