#include "base/escape.h"

#include <string.h>

static const char *xml_replacement(const guchar *at) {
    switch (*at) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    case '\t':
    case '\n':
    case '\r':
        return NULL;
    case 0xef: /* U+FFFE and U+FFFF */
        return at[1] == 0xbf && at[2] >= 0xbe ? "\ufffd" : NULL;
    default:
        return *at < 0x20 ? "\ufffd" : NULL;
    }
}

void bf_escape_xml(GString *out, const char *text) {
    const char *plain = text;
    const char *at = text;
    while (*at) {
        const char *replacement = xml_replacement((const guchar *)at);
        if (!replacement) {
            at++;
            continue;
        }
        g_string_append_len(out, plain, at - plain);
        g_string_append(out, replacement);
        plain = at = g_utf8_next_char(at);
    }
    g_string_append_len(out, plain, at - plain);
}

static gboolean overrides_direction(gunichar c) {
    return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

void bf_escape_terminal(GString *out, const char *text) {
    while (*text) {
        gunichar c = g_utf8_get_char_validated(text, -1);
        if (c >= (gunichar)-2) {
            g_string_append_printf(out, "\\x%02x", (guchar)*text++);
            continue;
        }
        if (c == '\n' || c == '\t')
            g_string_append_c(out, ' ');
        else if (g_unichar_iscntrl(c))
            g_string_append_printf(out, "\\x%02x", c);
        else if (overrides_direction(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
        text = g_utf8_next_char(text);
    }
}

/* Whether the character would open a list or underline a heading, were the text to start a line. */
static gboolean opens_block(const char *text, const char *at) {
    if (at == text)
        return strchr("-+=", *at) != NULL;
    return (*at == '.' || *at == ')') && (at[1] == ' ' || !at[1]) &&
           strspn(text, "0123456789") == (gsize)(at - text);
}

void bf_escape_markdown(GString *out, const char *text) {
    text += strspn(text, " \t\r\n");
    for (const char *at = text; *at; at++) {
        gboolean inside_word = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        if (strchr("\\`*[]<>{}|~#&!", *at) || (*at == '_' && !inside_word) || opens_block(text, at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, g_ascii_iscntrl(*at) ? ' ' : *at);
    }
}
