#include "export/json_text.h"

/* Controls, and what a terminal or the reader's own tidying would not leave as it is. */
static gboolean needs_escape(gunichar c) {
    return c < 0x20 || (c >= 0x7f && c <= 0xa0) || c == 0x2007 || (c >= 0x2028 && c <= 0x202f) ||
           (c >= 0x2066 && c <= 0x2069) || c >> 1 == 0xfffe >> 1 || c == 0xfeff;
}

static void append_string(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\' || c == '\n')
            g_string_append_c(g_string_append_c(out, '\\'), c == '\n' ? 'n' : *at);
        else if (needs_escape(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_len(out, at, g_utf8_next_char(at) - at);
    }
    g_string_append_c(out, '"');
}

static void append_comma(GString *out) {
    char last = out->str[out->len - 1];
    if (last != '{' && last != '[' && last != ' ')
        g_string_append(out, ", ");
}

void bf_append_json_name(GString *out, const char *name) {
    append_comma(out);
    append_string(out, name);
    g_string_append(out, ": ");
}

void bf_append_json_text(GString *out, const char *name, const char *text) {
    if (!text)
        return;
    bf_append_json_name(out, name);
    append_string(out, text);
}

void bf_append_json_number(GString *out, const char *name, BfPrinted number) {
    if (!number.known)
        return;
    bf_append_json_name(out, name);
    g_string_append(out, bf_format_plain(number).text);
}

void bf_append_json_texts(GString *out, const char *name, const GPtrArray *texts) {
    bf_append_json_name(out, name);
    g_string_append_c(out, '[');
    for (guint i = 0; i < texts->len; i++) {
        append_comma(out);
        append_string(out, texts->pdata[i]);
    }
    g_string_append_c(out, ']');
}

void bf_append_samples(GString *out, const GArray *samples, const char *separator) {
    for (guint i = 0; i < samples->len; i++) {
        g_string_append(out, i ? separator : "");
        g_string_append(out,
                        bf_format_plain(bf_printed_exact(g_array_index(samples, double, i))).text);
    }
}
