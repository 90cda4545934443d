/* Bytes in any common encoding to clean UTF-8. */
#pragma once

#include "base/error.h"

/* Returns text and a code page as read/source.h describes them. The caller frees the text. */
char *bf_decode(const char *file, GBytes *bytes, gsize *length, const char **code_page,
                GError **error);

/* Removes terminal escapes, unifies line ends and spaces, in place. Returns the new length. */
gsize bf_tidy_text(char *text, gsize length);
