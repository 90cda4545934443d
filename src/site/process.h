/* Running another program, with no shell between. */
#pragma once

#include "base/error.h"

/* A list of strings that ends with NULL. */
#define BF_ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    GStrv environment;  /* NULL to inherit */
    const char *folder; /* NULL to inherit */
    GBytes *input;      /* or NULL */
} BfProcessSetup;

/* Returns its standard output, followed by a NUL that the size leaves out. Any status but 0 is an
 * error that quotes what the program said. */
GBytes *bf_process_run(const char *const *argv, const BfProcessSetup *setup, GError **error);
