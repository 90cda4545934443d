/* Finding the mark of a tool in a file that may start with its log. */
#pragma once

#include "read/source.h"
#include "read/span.h"

/* How far down a header or the start of JSON may be. */
#define BF_PREAMBLE_BYTES (64u * 1024u)

/* The same for console output, which a whole build may precede. */
#define BF_LOG_BYTES (1024u * 1024u)

typedef gboolean (*BfLineTest)(BfSpan line, gpointer data);

/* The first line within that many bytes that has the mark, in any letter case, and passes the test
 * if there is one. Empty if there is none, or if the file only quotes it, as a README does. */
BfSpan bf_find_signature(const BfSource *source, gsize within, const char *mark, BfLineTest test,
                         gpointer data);

static inline gboolean bf_has_signature(const BfSource *source, gsize within, const char *mark,
                                        BfLineTest test) {
    return !bf_span_is_empty(bf_find_signature(source, within, mark, test, NULL));
}
