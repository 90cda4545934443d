/* Markdown with each shortcode replaced by a marker, so that CommonMark cannot reinterpret its
 * arguments, and what it expands to is never parsed. */
#pragma once

#include "base/error.h"

/* An argument; its name is NULL if it has none. */
typedef struct {
    char *name;
    char *value;
} BfArgument;

typedef struct {
    char *text; /* as written, to put back inside code */
    char *name; /* NULL if what follows the "{{<" is not a shortcode */
    GArray *arguments;
    BfPosition position;
} BfShortcode;

typedef struct {
    const char *file;
    GString *text;
    GPtrArray *shortcodes; /* BfShortcode * */
    GArray *lines;         /* guint: for each line of the text, its number in the file */
} BfMasked;

/* Also refuses text on which the CommonMark parser would take quadratic time or memory. */
BfMasked *bf_masked_new(const char *markdown, BfPosition start, GError **error);
void bf_masked_free(BfMasked *masked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfMasked, bf_masked_free)

/* Takes the next piece of some masked text, and moves past it. Returns the text up to the next
 * marker, which the caller frees, and sets that marker's shortcode, or NULL. */
char *bf_masked_take(const BfMasked *masked, const char **text, const BfShortcode **shortcode);

/* Some masked text as the author wrote it. The caller frees it. */
char *bf_masked_restore(const BfMasked *masked, const char *text);

/* The place in the file of a line of the masked text, counted from 1. */
BfPosition bf_masked_locate(const BfMasked *masked, int line);

/* Appends ` name="value"`, or ` value` for no name, so that it reads back the same. */
void bf_argument_append(GString *out, const char *name, const char *value);
