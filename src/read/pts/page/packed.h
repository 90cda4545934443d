/* A text without its white space, which it remembers beside each character. Pages saved with and
 * without spaces between their strings then read alike. */
#pragma once

#include "read/source.h"
#include "read/span.h"

typedef enum { BF_GAP_NONE, BF_GAP_SPACE, BF_GAP_LINE } BfGap;

typedef struct {
    const BfSource *source;
    BfSpan text;      /* ends in a NUL */
    guint8 *gaps;     /* the BfGap before each character, and before the NUL */
    gboolean typeset; /* a word processor has made en dashes of its hyphens, which is undone */
    guint32 *origins; /* where every 64th character is in the source */
} BfPacked;

void bf_packed_init(BfPacked *packed, const BfSource *source);
void bf_packed_clear(BfPacked *packed);

static inline BfGap bf_packed_gap(const BfPacked *packed, const char *at) {
    return (BfGap)packed->gaps[at - packed->text.start];
}

/* With a space for each gap inside it. The caller frees it. */
char *bf_packed_copy(const BfPacked *packed, BfSpan span);

BfPosition bf_packed_position(const BfPacked *packed, const char *at);

/* Any string without its white space. The caller frees it. */
char *bf_pack(const char *text);

/* The end of the phrase, whose spaces do not count, if the span starts with it; else NULL. */
const char *bf_packed_skip(BfSpan span, const char *phrase);

/* How many bytes the two start with alike. */
gsize bf_common_length(BfSpan a, BfSpan b);
