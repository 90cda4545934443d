#include "read/span.h"

#include <string.h>

BfSpan bf_span_of(const char *text) {
    return (BfSpan){text, text + strlen(text)};
}

BfSpan bf_span_trim(BfSpan span) {
    while (span.start < span.end && g_ascii_isspace(*span.start))
        span.start++;
    while (span.start < span.end && g_ascii_isspace(span.end[-1]))
        span.end--;
    return span;
}

char *bf_span_copy(BfSpan span) {
    GString *copy = g_string_new(NULL);
    for (BfSpan word = bf_span_take_word(&span); !bf_span_is_empty(word);
         word = bf_span_take_word(&span)) {
        if (copy->len)
            g_string_append_c(copy, ' ');
        g_string_append_len(copy, word.start, (gssize)bf_span_length(word));
    }
    return g_string_free(copy, FALSE);
}

void bf_span_store(char **field, BfSpan span) {
    char *copy = bf_span_copy(span);
    g_free(*field);
    *field = copy;
}

gboolean bf_span_is(BfSpan span, const char *text) {
    gsize length = strlen(text);
    return bf_span_length(span) == length && g_ascii_strncasecmp(span.start, text, length) == 0;
}

gboolean bf_span_has_prefix(BfSpan span, const char *prefix) {
    gsize length = strlen(prefix);
    return bf_span_length(span) >= length && memcmp(span.start, prefix, length) == 0;
}

gboolean bf_starts_with(const char *text, const char *prefix) {
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

BfPrinted bf_span_number(BfSpan span) {
    return bf_printed_parse(span.start, (gssize)bf_span_length(span));
}

gboolean bf_span_holds_only(BfSpan span, const char *characters) {
    for (const char *at = span.start; at < span.end; at++)
        if (!strchr(characters, *at))
            return FALSE;
    return !bf_span_is_empty(span);
}

BfSpan bf_span_take_word(BfSpan *span) {
    while (span->start < span->end && g_ascii_isspace(*span->start))
        span->start++;
    const char *start = span->start;
    while (span->start < span->end && !g_ascii_isspace(*span->start))
        span->start++;
    return (BfSpan){start, span->start};
}

BfSpan bf_span_take_last_word(BfSpan *span) {
    while (span->start < span->end && g_ascii_isspace(span->end[-1]))
        span->end--;
    const char *end = span->end;
    while (span->start < span->end && !g_ascii_isspace(span->end[-1]))
        span->end--;
    return (BfSpan){span->end, end};
}

BfSpan bf_span_take_line(BfSpan *span) {
    const char *newline = memchr(span->start, '\n', bf_span_length(*span));
    BfSpan line = {span->start, newline ? newline : span->end};
    span->start = newline ? newline + 1 : span->end;
    return line;
}

gboolean bf_span_take_phrase(BfSpan *span, const char *phrase) {
    BfSpan rest = *span;
    for (const char *wanted = phrase; *wanted; wanted++) {
        if (wanted == phrase || *wanted == ' ') {
            const char *before = rest.start;
            while (rest.start < rest.end && g_ascii_isspace(*rest.start))
                rest.start++;
            if (*wanted == ' ' && rest.start == before)
                return FALSE;
            if (*wanted == ' ')
                continue;
        }
        if (bf_span_is_empty(rest) || g_ascii_tolower(*rest.start) != g_ascii_tolower(*wanted))
            return FALSE;
        rest.start++;
    }
    if (!bf_span_is_empty(rest) && !g_ascii_isspace(*rest.start))
        return FALSE;
    *span = rest;
    return TRUE;
}

const char *bf_span_find(BfSpan span, const char *text) {
    /* Not memmem: a sanitizer checks its whole range on each call, which makes a scan quadratic. */
    gsize length = strlen(text);
    for (const char *at = span.start; (at = memchr(at, *text, (gsize)(span.end - at))); at++) {
        if ((gsize)(span.end - at) < length)
            break;
        if (memcmp(at, text, length) == 0)
            return at;
    }
    return NULL;
}
