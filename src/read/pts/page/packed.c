#include "read/pts/page/packed.h"

#include <string.h>

enum { STRIDE = 64 };

#define EN_DASH "–"

static gboolean is_dash(const BfPacked *packed, const char *at) {
    return packed->typeset && strncmp(at, EN_DASH, strlen(EN_DASH)) == 0;
}

void bf_packed_init(BfPacked *packed, const BfSource *source) {
    char *text = g_malloc(source->length + 1);
    packed->source = source;
    packed->typeset = strstr(source->text, "Details " EN_DASH " ") != NULL;
    packed->gaps = g_malloc(source->length + 1);
    packed->origins = g_new(guint32, source->length / STRIDE + 1);
    gsize length = 0;
    BfGap gap = BF_GAP_LINE;
    for (gsize i = 0; i <= source->length; i++) {
        char character = source->text[i];
        if (g_ascii_isspace(character)) {
            gap = MAX(gap, character == '\n' ? BF_GAP_LINE : BF_GAP_SPACE);
            continue;
        }
        if (length % STRIDE == 0)
            packed->origins[length / STRIDE] = (guint32)i;
        packed->gaps[length] = (guint8)gap;
        if (is_dash(packed, source->text + i)) {
            character = '-';
            i += strlen(EN_DASH) - 1;
        }
        text[length++] = character;
        gap = BF_GAP_NONE;
    }
    packed->text = (BfSpan){text, text + length - 1};
}

void bf_packed_clear(BfPacked *packed) {
    g_free((char *)packed->text.start);
    g_free(packed->gaps);
    g_free(packed->origins);
}

char *bf_packed_copy(const BfPacked *packed, BfSpan span) {
    GString *copy = g_string_new(NULL);
    for (const char *at = span.start; at < span.end; at++) {
        if (at > span.start && bf_packed_gap(packed, at))
            g_string_append_c(copy, ' ');
        g_string_append_c(copy, *at);
    }
    /* Matching goes by bytes, so a span may end inside a character. */
    if (g_utf8_validate(copy->str, (gssize)copy->len, NULL))
        return g_string_free(copy, FALSE);
    char *valid = g_utf8_make_valid(copy->str, (gssize)copy->len);
    g_string_free(copy, TRUE);
    return valid;
}

BfPosition bf_packed_position(const BfPacked *packed, const char *at) {
    gsize index = (gsize)(at - packed->text.start);
    const char *origin = packed->source->text + packed->origins[index / STRIDE];
    for (gsize i = 0; i < index % STRIDE; i++)
        for (origin += is_dash(packed, origin) ? strlen(EN_DASH) : 1; g_ascii_isspace(*origin);)
            origin++;
    return bf_source_position(packed->source, origin);
}

char *bf_pack(const char *text) {
    GString *packed = g_string_new(NULL);
    for (; *text; text++)
        if (!g_ascii_isspace(*text))
            g_string_append_c(packed, *text);
    return g_string_free(packed, FALSE);
}

const char *bf_packed_skip(BfSpan span, const char *phrase) {
    for (; *phrase; phrase++)
        if (*phrase != ' ' && (span.start >= span.end || *span.start++ != *phrase))
            return NULL;
    return span.start;
}

gsize bf_common_length(BfSpan a, BfSpan b) {
    gsize length = 0;
    while (a.start + length < a.end && b.start + length < b.end &&
           a.start[length] == b.start[length])
        length++;
    return length;
}
