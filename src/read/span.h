/* Stretches of a text, and the words in them. */
#pragma once

#include "base/number.h"

typedef struct {
    const char *start;
    const char *end;
} BfSpan;

static inline gsize bf_span_length(BfSpan span) {
    return (gsize)(span.end - span.start);
}

static inline gboolean bf_span_is_empty(BfSpan span) {
    return span.start >= span.end;
}

BfSpan bf_span_of(const char *text);
BfSpan bf_span_trim(BfSpan span);

/* Trimmed, with each run of white space as one space. The caller frees it. */
char *bf_span_copy(BfSpan span);

/* Frees *field, and puts such a copy there. */
void bf_span_store(char **field, BfSpan span);

/* Whatever the letter case. */
gboolean bf_span_is(BfSpan span, const char *text);

gboolean bf_span_has_prefix(BfSpan span, const char *prefix);

/* As g_str_has_prefix, whatever the letter case. */
gboolean bf_starts_with(const char *text, const char *prefix);

/* As bf_printed_parse. */
BfPrinted bf_span_number(BfSpan span);

/* Whether it is not empty and holds only these characters. */
gboolean bf_span_holds_only(BfSpan span, const char *characters);

/* These remove a word or line from the span and return it; an empty one when none is left. */
BfSpan bf_span_take_word(BfSpan *span);
BfSpan bf_span_take_last_word(BfSpan *span);
BfSpan bf_span_take_line(BfSpan *span);

/* Removes the words of the phrase if the span starts with them, whatever the letter case. */
gboolean bf_span_take_phrase(BfSpan *span, const char *phrase);

/* The first occurrence, or NULL. */
const char *bf_span_find(BfSpan span, const char *text);
