#include "base/grid.h"

#include "base/escape.h"
#include "base/number.h"

#include <string.h>

BfGrid *bf_grid_new(const char *column_kinds) {
    BfGrid *grid = g_new(BfGrid, 1);
    grid->columns = (guint)strlen(column_kinds);
    g_assert(grid->columns > 0);
    grid->numeric = g_new(gboolean, grid->columns);
    for (guint i = 0; i < grid->columns; i++)
        grid->numeric[i] = column_kinds[i] == 'n';
    grid->cells = g_ptr_array_new_with_free_func(g_free);
    return grid;
}

void bf_grid_free(BfGrid *grid) {
    if (!grid)
        return;
    g_free(grid->numeric);
    g_ptr_array_unref(grid->cells);
    g_free(grid);
}

void bf_grid_add(BfGrid *grid, const char *text) {
    g_ptr_array_add(grid->cells, g_strdup(text ? text : ""));
}

void bf_grid_add_texts(BfGrid *grid, const char *const *texts) {
    for (guint i = 0; i < grid->columns; i++)
        bf_grid_add(grid, texts[i]);
}

guint bf_grid_count_rows(const BfGrid *grid) {
    return grid->cells->len / grid->columns;
}

const char *bf_grid_get(const BfGrid *grid, guint row, guint column) {
    return grid->cells->pdata[row * grid->columns + column];
}

void bf_grid_drop_empty_columns(BfGrid *grid) {
    g_autofree gboolean *used = g_new0(gboolean, grid->columns);
    used[0] = TRUE;
    for (guint i = grid->columns; i < grid->cells->len; i++)
        used[i % grid->columns] |= *(const char *)grid->cells->pdata[i] != '\0';
    g_autoptr(GPtrArray) cells = grid->cells;
    grid->cells = g_ptr_array_new_full(cells->len, g_free);
    for (guint i = 0; i < cells->len; i++)
        if (used[i % grid->columns])
            g_ptr_array_add(grid->cells, g_steal_pointer(&cells->pdata[i]));
    guint kept = 0;
    for (guint column = 0; column < grid->columns; column++)
        if (used[column])
            grid->numeric[kept++] = grid->numeric[column];
    grid->columns = kept;
}

/* Returns FALSE, having added nothing, if the text is no number or percentage. */
static gboolean append_number(GString *out, const char *text) {
    gsize start = out->len;
    gboolean negative = g_str_has_prefix(text, "−");
    g_string_append(out, negative ? "-" : "");
    for (const char *at = negative ? text + strlen("−") : text; *at; at++)
        if (*at != ',')
            g_string_append_c(out, *at);
    gssize length = (gssize)(out->len - start) - g_str_has_suffix(text, "%");
    if (length > 0 && bf_printed_parse(out->str + start, length).known)
        return TRUE;
    g_string_truncate(out, start);
    return FALSE;
}

void bf_grid_append_csv(const BfGrid *grid, GString *out) {
    for (guint row = 0; row < bf_grid_count_rows(grid); row++) {
        for (guint column = 0; column < grid->columns; column++) {
            const char *text = bf_grid_get(grid, row, column);
            if (row == 0 || !grid->numeric[column] || !append_number(out, text))
                bf_escape_csv(out, text);
            g_string_append_c(out, column + 1 < grid->columns ? ',' : '\n');
        }
    }
}
