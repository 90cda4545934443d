#include "read/signature.h"

#include <string.h>

static gboolean has_mark(BfSpan line, const char *mark) {
    gsize length = strlen(mark);
    if (length == 0)
        return TRUE;
    char first = g_ascii_tolower(*mark);
    for (const char *at = line.start; at + length <= line.end; at++)
        if ((*at | 0x20) == (first | 0x20) && g_ascii_strncasecmp(at, mark, length) == 0)
            return TRUE;
    return FALSE;
}

BfSpan bf_find_signature(const BfSource *source, gsize within, const char *mark, BfLineTest test,
                         gpointer data) {
    BfSpan none = {source->text, source->text};
    /* PTS heads the log of each of its tests, some of which are these tools, with this. */
    if (g_str_has_prefix(source->text, "#####"))
        return none;
    gboolean has_heading = g_str_has_prefix(source->text, "# ");
    BfSpan text = {source->text, source->text + MIN(source->length, within)};
    while (!bf_span_is_empty(text)) {
        BfSpan line = bf_span_take_line(&text);
        if (line.start > source->text && strncmp(line.start, "```", 3) == 0)
            break;
        if (has_mark(line, mark) && (!test || test(line, data)))
            return has_heading && g_ascii_isspace(*line.start) ? none : line;
    }
    return none;
}
