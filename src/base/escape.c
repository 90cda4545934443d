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

/* A spreadsheet runs a cell that begins with one of these, also after white space. Text that begins
 * with apostrophes and then one of them is guarded too, so that the reader can take exactly one
 * apostrophe off. */
static gboolean needs_guard(const char *text) {
    const char *first = text + strspn(text, "' \n");
    return *first && strchr("=+-@\t\r", *first);
}

void bf_escape_csv(GString *out, const char *text) {
    gboolean guarded = needs_guard(text);
    gboolean padded = *text == ' ' || g_str_has_suffix(text, " ");
    /* Semicolons and tabs end a cell in some spreadsheets, and what follows could be a formula. */
    gboolean quoted = padded || strpbrk(text, ",;\"\t\r\n");
    if (quoted)
        g_string_append_c(out, '"');
    if (guarded)
        g_string_append_c(out, '\'');
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *at);
    }
    if (quoted)
        g_string_append_c(out, '"');
}
