/* Seeded result files for tests of properties. */
#pragma once

#include <glib.h>

/* A CSV of 1 to 20 runs in any layout, with gaps, zeros, ties, outliers and partial errors. */
char *bf_test_random_results(GRand *random);
