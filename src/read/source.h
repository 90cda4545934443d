/* A file's bytes as clean text. */
#pragma once

#include "base/error.h"
#include "read/span.h"

typedef struct BfLineIndex BfLineIndex;

/* The text is valid UTF-8 with a final NUL and none inside, "\n" line ends, no byte-order mark, no
 * terminal escapes, and plain spaces for non-breaking ones. */
typedef struct {
    const char *file; /* interned */
    char *text;
    gsize length;
    const char *code_page; /* ICU's guess; NULL for ASCII and Unicode, which need none */
    BfLineIndex *lines;    /* private */
    gboolean rewritten;    /* from another format, line for line, so its columns mean nothing */
} BfSource;

/* Unpacks gzip, then decodes from the encoding that ICU detects. Binary
 * data fails with BF_ERROR_NOT_RESULTS. */
BfSource *bf_source_new(const char *file, GBytes *bytes, GError **error);
void bf_source_free(BfSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSource, bf_source_free)

static inline BfSpan bf_source_span(const BfSource *source) {
    return (BfSpan){source->text, source->text + source->length};
}

/* The position of a pointer into the text. Cheap in any order, even on one huge line. */
BfPosition bf_source_position(const BfSource *source, const char *at);
