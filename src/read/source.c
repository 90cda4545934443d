#include "read/source.h"

#include "read/decode.h"

#include <string.h>

#define MARK_SPACING 256

typedef struct {
    guint line;
    guint column;
} Mark;

/* The line and column at every MARK_SPACING bytes, found as far as anyone has asked. An index of
 * line starts would not help on a file that is one line. */
struct BfLineIndex {
    GArray *marks;
    gsize last_offset;
    Mark last;
};

BfSource *bf_source_new(const char *file, GBytes *bytes, GError **error) {
    gsize length = 0;
    const char *code_page = NULL;
    char *text = bf_decode(file, bytes, &length, &code_page, error);
    if (!text)
        return NULL;
    BfLineIndex *lines = g_new(BfLineIndex, 1);
    *lines = (BfLineIndex){.marks = g_array_new(FALSE, FALSE, sizeof(Mark)), .last = {1, 1}};
    g_array_append_val(lines->marks, lines->last);

    BfSource *source = g_new(BfSource, 1);
    *source = (BfSource){g_intern_string(file), text, length, code_page, lines, FALSE};
    return source;
}

void bf_source_free(BfSource *source) {
    if (!source)
        return;
    g_array_unref(source->lines->marks);
    g_free(source->lines);
    g_free(source->text);
    g_free(source);
}

static Mark advance(Mark mark, const char *at, const char *end) {
    for (const char *newline; (newline = memchr(at, '\n', (gsize)(end - at))); at = newline + 1)
        mark = (Mark){mark.line + 1, 1};
    for (; at < end; at++)
        mark.column += (*at & 0xc0) != 0x80;
    return mark;
}

BfPosition bf_source_position(const BfSource *source, const char *at) {
    g_assert(at >= source->text && at <= source->text + source->length);
    BfLineIndex *lines = source->lines;
    gsize offset = (gsize)(at - source->text);
    gsize block = offset / MARK_SPACING;
    for (gsize known = lines->marks->len - 1; known < block; known++) {
        const char *start = source->text + known * MARK_SPACING;
        Mark next = advance(g_array_index(lines->marks, Mark, known), start, start + MARK_SPACING);
        g_array_append_val(lines->marks, next);
    }
    if (lines->last_offset > offset || lines->last_offset < block * MARK_SPACING) {
        lines->last_offset = block * MARK_SPACING;
        lines->last = g_array_index(lines->marks, Mark, block);
    }
    lines->last = advance(lines->last, source->text + lines->last_offset, at);
    lines->last_offset = offset;
    return (BfPosition){source->file, lines->last.line, source->rewritten ? 0 : lines->last.column};
}
