/* Line breaking. */
#include "draw/fonts.h"

#include "base/text.h"

#include <string.h>

#define ZERO_WIDTH_JOINER 0x200d
#define TOLERANCE 1e-6

static gboolean is_regional_indicator(gunichar c) {
    return c >= 0x1f1e6 && c <= 0x1f1ff;
}

static gboolean extends_cluster(gunichar c) {
    gboolean skin_tone = c >= 0x1f3fb && c <= 0x1f3ff;
    return c >= 0x300 && (g_unichar_ismark(c) || c == ZERO_WIDTH_JOINER || skin_tone);
}

/* Past one character with its marks, or one emoji sequence or flag. */
static const char *skip_cluster(const char *at) {
    gunichar previous = g_utf8_get_char(at);
    at = g_utf8_next_char(at);
    if (is_regional_indicator(previous) && is_regional_indicator(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    for (; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!extends_cluster(c) && previous != ZERO_WIDTH_JOINER)
            break;
        previous = c;
    }
    return at;
}

static const char *skip_clusters(const char *at, guint count) {
    while (count-- > 0 && *at)
        at = skip_cluster(at);
    return at;
}

/* The end of the longest start of the text that fits; at least one cluster. The search doubles its
 * stride and then halves it, so its cost follows the line's length, not the text's. */
static const char *find_overflow(BfFonts *fonts, BfTextStyle style, const char *text,
                                 double width) {
    const char *end = skip_cluster(text);
    gboolean growing = TRUE;
    for (guint stride = 16; stride > 0 && *end; stride = growing ? stride * 2 : stride / 2) {
        const char *further = skip_clusters(end, stride);
        if (bf_text_width_of_part(fonts, style, text, further - text) <= width + TOLERANCE)
            end = further;
        else
            growing = FALSE;
    }
    return end;
}

/* Backs up to a space or between ideographs; else to punctuation; else nowhere. */
static const char *choose_break(const char *line, const char *overflow) {
    const char *after_punctuation = NULL;
    for (const char *at = overflow; at > line; at = g_utf8_prev_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == ' ' || (g_unichar_iswide(c) && g_unichar_isalpha(c)))
            return at;
        if (!after_punctuation && at - line > 1 && strchr("/_-,;:=.", at[-1]) &&
            !(g_ascii_isdigit(*at) && strchr(",.", at[-1])))
            after_punctuation = at;
    }
    return after_punctuation ? after_punctuation : overflow;
}

GPtrArray *bf_text_wrap(BfFonts *fonts, BfTextStyle style, const char *text, double width) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *squeezed = bf_squeeze(valid);
    if (bf_text_width(fonts, style, squeezed) <= width + TOLERANCE) {
        g_ptr_array_add(lines, g_steal_pointer(&squeezed));
        return lines;
    }
    for (const char *line = squeezed; *line;) {
        const char *end = find_overflow(fonts, style, line, width);
        if (*end)
            end = choose_break(line, end);
        g_ptr_array_add(lines, g_strchomp(g_strndup(line, end - line)));
        line = end + (*end == ' ');
    }
    return lines;
}

char *bf_text_shorten(BfFonts *fonts, BfTextStyle style, const char *text, double width) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (!*valid || bf_text_width(fonts, style, valid) <= width + TOLERANCE)
        return g_steal_pointer(&valid);
    /* The spare tenth of an em is for kerning against the ellipsis. */
    width -= bf_text_width(fonts, style, "…") + style.size / 10;
    valid[find_overflow(fonts, style, valid, width) - valid] = '\0';
    return g_strconcat(g_strchomp(valid), "…", NULL);
}
