#include "read/pts/html/tables.h"

#include "base/limits.h"
#include "read/pts/details.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A row's texts are at the same height to within this. */
#define SAME_LINE 4.0

/* The texts come as: title, row labels, left halves of the heads, heads, cells, watermark, notes.
 */
typedef struct {
    const BfHtmlElement *svg;
    guint first_row;
    guint first_cell;
    guint end;
    GArray *row_ys;    /* double */
    GArray *column_xs; /* double */
    GArray *runs;      /* guint, for each column */
} Table;

static void table_clear(Table *table) {
    g_array_unref(table->row_ys);
    g_array_unref(table->column_xs);
    g_array_unref(table->runs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static gboolean starts_heads(const Table *table, guint index) {
    if (index == table->svg->texts->len || !bf_svg_text_at(table->svg, index)->group)
        return FALSE;
    return table->row_ys->len == 0 || bf_svg_text_at(table->svg, index)->y <
                                          g_array_index(table->row_ys, double, 0) - SAME_LINE;
}

/* A left half is centred over its columns, so its last column mirrors its first. */
static gboolean add_runs(BfReading *reading, Table *table, guint left, guint first_head,
                         GError **error) {
    for (guint column = 0, last = 0; column < table->column_xs->len; column++) {
        const BfSvgText *head = bf_svg_text_at(table->svg, first_head + column);
        if (column > last)
            left++;
        const BfSvgText *half = left < first_head ? bf_svg_text_at(table->svg, left) : NULL;
        if (half && (column == 0 || column > last))
            last = MAX(column, bf_find_nearest(table->column_xs, 2 * half->x - head->x));
        g_autofree char *name =
            half ? g_strconcat(half->text, head->leading_space ? ": " : ":", head->text, NULL)
                 : g_strdup(head->text);
        int run = bf_dataset_ensure_run(reading->dataset, name,
                                        bf_source_position(reading->source, head->at), error);
        if (run < 0)
            return FALSE;
        g_array_append_val(table->runs, run);
    }
    return TRUE;
}

static gboolean table_init(Table *table, BfReading *reading, const BfHtmlElement *svg,
                           GError **error) {
    *table = (Table){.svg = svg,
                     .row_ys = g_array_new(FALSE, FALSE, sizeof(double)),
                     .column_xs = g_array_new(FALSE, FALSE, sizeof(double)),
                     .runs = g_array_new(FALSE, FALSE, sizeof(guint))};
    guint count = svg->texts->len;
    guint index = 0;
    while (index < count && !bf_svg_text_at(svg, index)->group)
        index++;
    table->first_row = index;
    if (index < count && bf_svg_text_at(svg, index)->anchor == BF_ANCHOR_END)
        for (guint end = bf_svg_group_end(svg, index); index < end; index++)
            g_array_append_val(table->row_ys, bf_svg_text_at(svg, index)->y);

    guint first_left = index;
    guint first_head = index;
    for (guint i = 0; i < 2 && starts_heads(table, index); i++) {
        first_head = index;
        index = bf_svg_group_end(svg, index);
    }
    for (guint i = first_head; i < index; i++)
        g_array_append_val(table->column_xs, bf_svg_text_at(svg, i)->x);
    table->first_cell = table->end = index;
    if (index < count && bf_svg_text_at(svg, index)->group && table->row_ys->len &&
        table->column_xs->len)
        table->end = bf_svg_group_end(svg, index);
    return add_runs(reading, table, first_left, first_head, error);
}

/* A cell that spans columns is centred on a rectangle; they come in the same order. */
static void find_columns(const Table *table, const BfSvgText *cell, guint *next_rect, guint *first,
                         guint *last) {
    const GArray *rects = table->svg->rects;
    *first = *last = bf_find_nearest(table->column_xs, cell->x);
    while (*next_rect < rects->len && !g_array_index(rects, BfSvgRect, *next_rect).group)
        ++*next_rect;
    if (*next_rect == rects->len)
        return;
    const BfSvgRect *rect = &g_array_index(rects, BfSvgRect, *next_rect);
    if (fabs(rect->x + rect->width / 2 - cell->x) > 1 || cell->y < rect->y ||
        cell->y > rect->y + rect->height)
        return;
    ++*next_rect;
    *first = bf_find_nearest(table->column_xs, rect->x + SAME_LINE);
    *last = bf_find_nearest(table->column_xs, rect->x + rect->width - SAME_LINE);
}

static void add_components(BfReading *reading, const Table *table) {
    /* Rows beyond any real table's would make this grid, and its copies, too large. */
    enum { MOST_ROWS = 64, MOST_CELL_BYTES = 4096 };
    guint rows = MIN(table->row_ys->len, MOST_ROWS);
    guint columns = MIN(table->runs->len, BF_MAX_RUNS);
    g_autofree const char **grid = g_new0(const char *, rows *columns);
    gboolean whole = rows == table->row_ys->len;
    for (guint i = table->first_cell, rect = 0, first, last; i < table->end; i++) {
        const BfSvgText *cell = bf_svg_text_at(table->svg, i);
        guint row = bf_find_nearest(table->row_ys, cell->y);
        gboolean fits = strlen(cell->text) <= MOST_CELL_BYTES;
        whole &= fits;
        find_columns(table, cell, &rect, &first, &last);
        for (guint column = first; column <= last && column < columns && row < rows && fits;
             column++)
            grid[column * rows + row] = cell->text;
    }
    for (guint i = 0; i < rows * columns; i++) {
        BfRun *run =
            bf_dataset_get_run(reading->dataset, g_array_index(table->runs, guint, i / rows));
        const char *name = bf_svg_text_at(table->svg, table->first_row + i % rows)->text;
        if (grid[i] && strlen(name) <= MOST_CELL_BYTES && !bf_run_get_component(run, name))
            bf_run_add_component(run, name, grid[i]);
    }
    if (!whole)
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "skipped-text",
                          bf_source_position(reading->source, table->svg->at),
                          "the system table is kept up to %d rows and %d bytes a cell", MOST_ROWS,
                          MOST_CELL_BYTES);
}

gboolean bf_read_system_table(BfReading *reading, const BfHtmlElement *svg, GError **error) {
    g_auto(Table) table;
    if (!table_init(&table, reading, svg, error))
        return FALSE;
    add_components(reading, &table);
    g_autofree char *section = NULL;
    for (guint i = table.end; i < svg->texts->len; i++) {
        const BfSvgText *note = bf_svg_text_at(svg, i);
        if (g_str_has_prefix(note->text, "- ")) {
            bf_details_add(reading, section, note->text + 2,
                           bf_source_position(reading->source, note->at));
        } else if (g_str_has_suffix(note->text, " Details")) {
            g_free(section);
            section = g_strndup(note->text, strlen(note->text) - strlen(" Details"));
        }
    }
    return TRUE;
}

const char *bf_link_get_profile(const char *link) {
    const char *page = strstr(link, "/test/");
    return page ? page + strlen("/test/") : "";
}

static void clear_row(gpointer row) {
    g_array_unref(((BfOverviewRow *)row)->cells);
}

static int compare_runs(gconstpointer a, gconstpointer b) {
    const BfOverviewCell *left = a;
    const BfOverviewCell *right = b;
    return (left->run > right->run) - (left->run < right->run);
}

GArray *bf_read_overview_table(BfReading *reading, const BfHtmlElement *svg, GError **error) {
    g_auto(Table) table;
    if (!table_init(&table, reading, svg, error))
        return NULL;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(BfOverviewRow));
    g_array_set_clear_func(rows, clear_row);
    for (guint i = 0; i < table.row_ys->len; i++) {
        const BfSvgText *label = bf_svg_text_at(svg, table.first_row + i);
        BfOverviewRow row = {bf_link_get_profile(label->link), label,
                             g_array_new(FALSE, FALSE, sizeof(BfOverviewCell))};
        g_array_append_val(rows, row);
    }
    for (guint i = table.first_cell; i < table.end; i++) {
        const BfSvgText *text = bf_svg_text_at(svg, i);
        BfOverviewCell cell = {
            g_array_index(table.runs, guint, bf_find_nearest(table.column_xs, text->x)),
            bf_printed_parse(text->text, -1), text->at};
        if (cell.value.known)
            g_array_append_val(
                g_array_index(rows, BfOverviewRow, bf_find_nearest(table.row_ys, text->y)).cells,
                cell);
    }
    GArray *filled = g_array_new(FALSE, FALSE, sizeof(BfOverviewRow));
    g_array_set_clear_func(filled, clear_row);
    for (guint i = 0; i < rows->len; i++) {
        BfOverviewRow row = g_array_index(rows, BfOverviewRow, i);
        g_array_sort(row.cells, compare_runs);
        if (row.cells->len && g_array_ref(row.cells))
            g_array_append_val(filled, row);
    }
    return filled;
}

const BfOverviewCell *bf_overview_row_get(const BfOverviewRow *row, guint run) {
    BfOverviewCell wanted = {.run = run};
    if (!row || row->cells->len == 0)
        return NULL;
    return bsearch(&wanted, row->cells->data, row->cells->len, sizeof wanted, compare_runs);
}
