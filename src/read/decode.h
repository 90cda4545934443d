/* Bytes in any common encoding to clean UTF-8. */
#pragma once

#include "base/error.h"

/* Returns text as read/source.h describes it, which the caller frees. */
char *bf_decode(const char *file, GBytes *bytes, gsize *length, GError **error);

/* Removes terminal escapes, unifies line ends and spaces, in place. Returns the new length. */
gsize bf_tidy_text(char *text, gsize length);
