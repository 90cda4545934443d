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

guint bf_grid_count_rows(const BfGrid *grid) {
    return grid->cells->len / grid->columns;
}

const char *bf_grid_get(const BfGrid *grid, guint row, guint column) {
    return grid->cells->pdata[row * grid->columns + column];
}

static void append_cell(GString *out, const char *text, gboolean numeric) {
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "−", "-", 0);
    g_string_replace(plain, ",", "", 0);
    const char *digits = plain->str + (*plain->str == '+');
    gssize length = (gssize)strlen(digits) - g_str_has_suffix(digits, "%");
    if (numeric && bf_printed_parse(digits, length).known)
        g_string_append(out, plain->str);
    else
        bf_escape_csv(out, text);
}

void bf_grid_append_csv(const BfGrid *grid, GString *out) {
    for (guint row = 0; row < bf_grid_count_rows(grid); row++) {
        for (guint column = 0; column < grid->columns; column++) {
            append_cell(out, bf_grid_get(grid, row, column), row > 0 && grid->numeric[column]);
            g_string_append_c(out, column + 1 < grid->columns ? ',' : '\n');
        }
    }
}
