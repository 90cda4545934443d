#include "export/report/terminal.h"

#include "base/escape.h"

#define COMMA_SLACK 18
#define GAP 2

char *bf_terminal_escape(const char *text) {
    GString *safe = g_string_new(NULL);
    bf_escape_terminal(safe, text);
    return g_string_free(safe, FALSE);
}

static guint character_width(const char *at) {
    if ((guchar)*at < 0x80)
        return 1;
    gunichar c = g_utf8_get_char(at);
    return g_unichar_iszerowidth(c) ? 0 : 1 + (g_unichar_iswide(c) != FALSE);
}

guint bf_terminal_width(const char *text) {
    guint width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        width += character_width(at);
    return width;
}

/* A break after a comma is worth a line that is up to COMMA_SLACK columns shorter. */
static const char *find_line_end(const char *text, guint width) {
    const char *space = NULL;
    const char *comma = NULL;
    guint used = 0;
    const char *at = text;
    for (; *at; at = g_utf8_next_char(at)) {
        if (*at == ' ' && at > text)
            space = at;
        if (space == at && at[-1] == ',' && used + COMMA_SLACK >= width)
            comma = at;
        used += character_width(at);
        if (used > width && at > text)
            return comma ? comma : space ? space : at;
    }
    return at;
}

GPtrArray *bf_terminal_wrap(const char *text, guint width, guint indent) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    do {
        const char *end = find_line_end(text, lines->len ? width - indent : width);
        g_ptr_array_add(lines, g_strndup(text, end - text));
        for (text = end; *text == ' ';)
            text++;
    } while (*text);
    return lines;
}

void bf_terminal_append(GString *out, const char *text, guint width, gboolean right,
                        const char *style) {
    guint used = bf_terminal_width(text);
    int padding = used < width ? (int)(width - used) : 0;
    g_string_append_printf(out, "%*s", right ? padding : 0, "");
    if (style && *text)
        g_string_append_printf(out, "\033[%sm%s\033[0m", style, text);
    else
        g_string_append(out, text);
    g_string_append_printf(out, "%*s", right ? 0 : padding, "");
}

void bf_terminal_end_line(GString *out) {
    while (out->len && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

void bf_terminal_append_paragraph(GString *out, const char *text, guint indent, const char *style) {
    g_autofree char *safe = bf_terminal_escape(text);
    g_autoptr(GPtrArray) lines = bf_terminal_wrap(safe, BF_TERMINAL_WIDTH, indent);
    for (guint i = 0; i < lines->len; i++) {
        bf_terminal_append(out, "", i ? indent : 0, FALSE, NULL);
        bf_terminal_append(out, lines->pdata[i], 0, FALSE, style);
        bf_terminal_end_line(out);
    }
}

void bf_terminal_append_grid(GString *out, const BfGrid *grid, const char *header_style) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    g_autofree guint *widths = g_new0(guint, grid->columns);
    for (guint i = 0; i < grid->cells->len; i++)
        g_ptr_array_add(cells, bf_terminal_escape(grid->cells->pdata[i]));
    for (guint i = cells->len; i-- > 0;) {
        guint *width = &widths[i % grid->columns];
        if (i >= grid->columns || *width > 0)
            *width = MAX(*width, bf_terminal_width(cells->pdata[i]));
    }
    for (guint i = 0; i < cells->len; i++) {
        guint column = i % grid->columns;
        if (widths[column] > 0) {
            bf_terminal_append(out, "", GAP, FALSE, NULL);
            bf_terminal_append(out, cells->pdata[i], widths[column], grid->numeric[column],
                               i < grid->columns ? header_style : NULL);
        }
        if (column == grid->columns - 1)
            bf_terminal_end_line(out);
    }
}
