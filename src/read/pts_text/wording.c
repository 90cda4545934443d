#include "read/pts_text/wording.h"

enum { MOST_CHARACTERS = 100 };

char *bf_excerpt(BfSpan text) {
    const char *end = text.start;
    for (guint i = 0; i < MOST_CHARACTERS && end < text.end; i++)
        end = g_utf8_next_char(end);
    g_autofree char *start = bf_span_copy((BfSpan){text.start, MIN(end, text.end)});
    return g_strconcat(start, end < text.end ? "…" : "", NULL);
}
