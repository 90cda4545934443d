#include "export/report/markdown.h"

#include "base/escape.h"

#define MAX_TEXT_LENGTH 600

/* Beyond CommonMark: a direction override could make one row read as another, and on GitHub "$"
 * opens a formula and "@name" notifies a person unless a word joiner splits it. */
void bf_markdown_append_text(GString *out, const char *text) {
    g_autoptr(GString) visible = g_string_new(NULL);
    g_autoptr(GString) safe = g_string_new(NULL);
    gboolean long_text = g_utf8_strlen(text, -1) > MAX_TEXT_LENGTH;
    g_autofree char *start =
        long_text ? g_utf8_substring(text, 0, MAX_TEXT_LENGTH) : g_strdup(text);
    bf_escape_terminal(visible, start);
    g_string_append(visible, long_text ? "…" : "");
    bf_escape_markdown(safe, visible->str);
    for (const char *at = safe->str; *at; at++) {
        if (*at == '$')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
        if (*at == '@' && g_ascii_isalpha(at[1]))
            g_string_append(out, "&#8288;");
    }
}

static gboolean is_filled(const BfGrid *grid, guint column) {
    for (guint row = 1; row < bf_grid_count_rows(grid); row++)
        if (*bf_grid_get(grid, row, column))
            return TRUE;
    return FALSE;
}

static void append_cell(GString *out, const BfGrid *grid, guint row, guint column) {
    const char *text = bf_grid_get(grid, row, column);
    const char *stress = column == grid->columns - 1 && g_str_equal(text, "worse") ? "**" : "";
    bf_markdown_append_text(g_string_append(g_string_append(out, "| "), stress), text);
    g_string_append_c(g_string_append(out, stress), ' ');
}

void bf_markdown_append_table(GString *out, const BfGrid *grid) {
    g_autofree gboolean *shown = g_new(gboolean, grid->columns);
    for (guint column = 0; column < grid->columns; column++)
        shown[column] = is_filled(grid, column);
    for (guint row = 0; row < bf_grid_count_rows(grid); row++) {
        for (guint column = 0; column < grid->columns; column++)
            if (shown[column])
                append_cell(out, grid, row, column);
        g_string_append(out, "|\n");
        for (guint column = 0; row == 0 && column < grid->columns; column++)
            if (shown[column])
                g_string_append(out, grid->numeric[column] ? "| ---: " : "| :--- ");
        g_string_append(out, row == 0 ? "|\n" : "");
    }
    g_string_append_c(out, '\n');
}
