#include "pdf/unicode.h"

#include "draw/fonts.h"

#include <pango/pango.h>

#define SOFT_HYPHEN 0xad
#define REPLACEMENT 0xfffd

static gboolean is_non_character(gunichar c) {
    return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

void bf_append_printable(GString *out, const char *text) {
    while (*text) {
        const char *plain = text;
        while (g_ascii_isprint(*text) || *text == '\n')
            text++;
        g_string_append_len(out, plain, text - plain);
        if (!*text)
            return;

        gunichar c = g_utf8_get_char_validated(text, -1);
        gboolean valid = c <= 0x10ffff;
        text = valid ? g_utf8_next_char(text) : text + 1;
        if (!valid || is_non_character(c))
            g_string_append_unichar(out, REPLACEMENT);
        else if (g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029)
            g_string_append_c(out, ' ');
        else if (c != SOFT_HYPHEN)
            g_string_append_unichar(out, c);
    }
}

char *bf_printable_line(const char *text) {
    GString *out = g_string_new(NULL);
    bf_append_printable(out, text);
    return g_strdelimit(g_string_free(out, FALSE), "\n", ' ');
}

static gboolean is_ascii(char c) {
    return (guchar)c < 0x80;
}

static gboolean starts_with_three_letters(const char *text) {
    return g_ascii_isalpha(text[0]) && g_ascii_isalpha(text[1]) && g_ascii_isalpha(text[2]);
}

/* Stricter than Unicode's rules, which would divide "MB/s", "6.6-rc1" and "-O2". */
static gboolean may_break_ascii(const char *text, gsize at) {
    if (text[at - 1] == ' ')
        return text[at] != ' ';
    return (text[at - 1] == '-' || text[at - 1] == '/') && at >= 4 &&
           starts_with_three_letters(text + at - 4) && starts_with_three_letters(text + at);
}

static void find_unicode_boundaries(const char *text, gsize length, guint8 *boundaries) {
    glong count = g_utf8_strlen(text, (gssize)length);
    g_autofree PangoLogAttr *attributes = g_new0(PangoLogAttr, count + 1);
    pango_get_log_attrs(text, (int)length, -1, pango_language_from_string("en"), attributes,
                        (int)count + 1);
    const char *at = text;
    for (glong i = 0; i < count; i++, at = g_utf8_next_char(at))
        boundaries[at - text] = (attributes[i].is_cursor_position ? BF_BOUNDARY_CHARACTER : 0) |
                                (attributes[i].is_line_break ? BF_BOUNDARY_LINE : 0);
}

guint8 *bf_find_boundaries(const char *text, gsize length) {
    guint8 *boundaries = g_new0(guint8, length + 1);
    gsize ascii = 0;
    while (ascii < length && is_ascii(text[ascii]))
        ascii++;
    if (ascii < length)
        find_unicode_boundaries(text, length, boundaries);
    for (gsize i = 1; i < length; i++) {
        if (is_ascii(text[i - 1]) && is_ascii(text[i]))
            boundaries[i] =
                BF_BOUNDARY_CHARACTER | (may_break_ascii(text, i) ? BF_BOUNDARY_LINE : 0);
    }
    boundaries[length] = BF_BOUNDARY_CHARACTER | BF_BOUNDARY_LINE;
    return boundaries;
}

/* Unicode goes by the first letter, which would turn round an English sentence that opens with a
 * run's Hebrew name. */
static gboolean is_mostly_right_to_left(const char *text, const char *end) {
    gssize balance = 0;
    for (const char *at = text; at < end; at = g_utf8_next_char(at))
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            balance += bf_text_has_right_to_left(at, g_utf8_next_char(at) - at) ? 1 : -1;
    return balance > 0;
}

guint8 *bf_find_levels(const char *text, gsize length, gboolean *right_to_left) {
    const char *end = text + length;
    *right_to_left = FALSE;
    if (!bf_text_has_right_to_left(text, length))
        return NULL;

    PangoDirection direction =
        is_mostly_right_to_left(text, end) ? PANGO_DIRECTION_WEAK_LTR : PANGO_DIRECTION_LTR;
    g_autofree guint8 *of_characters =
        pango_log2vis_get_embedding_levels(text, (int)length, &direction);
    *right_to_left = direction == PANGO_DIRECTION_RTL;
    guint8 *levels = g_new(guint8, length);
    gsize character = 0;
    for (const char *at = text; at < end; at = g_utf8_next_char(at))
        memset(levels + (at - text), of_characters[character++], g_utf8_next_char(at) - at);
    return levels;
}
