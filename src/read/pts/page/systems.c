/* Cuts the system table into cells by the shape of each component, if just one way fits. The text
 * goes column by column, and leaves out a cell that equals its left neighbour. */
#include "base/text.h"
#include "read/pts/details.h"
#include "read/pts/page/runs.h"
#include "read/pts/page/shapes.h"
#include "read/pts/wording.h"

#include <string.h>

enum { MOST_TABLE_BYTES = 65536, MOST_STATES = 20000, MATCH_COST = 200 };

/* A cell, as the last of the cuts that lead to it. */
typedef struct {
    guint start; /* offsets into the text */
    guint end;
    int row;
    guint column; /* among the columns that print anything */
    int previous; /* an index into the cuts, or -1 */
    guint ways;   /* up to 2 */
} Cut;

typedef struct {
    BfSavedPage *page;
    const BfRuns *runs;
    const char *text;
    guint length;
    BfShapes *shapes;
    GArray *cuts;       /* Cut */
    GHashTable *ending; /* an offset, to a GArray of the cuts (guint) that end there */
} Table;

static void add_cut(Table *table, Cut cut) {
    GArray *others = g_hash_table_lookup(table->ending, GUINT_TO_POINTER(cut.end));
    if (!others) {
        others = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(table->ending, GUINT_TO_POINTER(cut.end), others);
    }
    bf_page_spend(table->page, others->len);
    for (guint i = 0; i < others->len; i++) {
        Cut *other = &g_array_index(table->cuts, Cut, g_array_index(others, guint, i));
        if (other->row == cut.row && other->column == cut.column) {
            other->ways = 2;
            return;
        }
    }
    g_array_append_val(others, table->cuts->len);
    g_array_append_val(table->cuts, cut);
}

/* The first column has every row; a later one starts where the rows start over. */
static gboolean follow(const Table *table, const Cut *before, Cut *cut) {
    int last_row = (int)table->page->rows->len - 1;
    cut->column = before->column + (cut->row <= before->row ? 1 : 0);
    if (before->column == 0 && before->row < last_row)
        return cut->row == before->row + 1;
    return cut->column < table->runs->names->len;
}

static void extend(Table *table, guint offset, const GArray *befores) {
    guint start = offset + (table->text[offset] == ' ' ? 1 : 0);
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(guint));
    for (int row = 0; row < (int)table->page->rows->len; row++) {
        gboolean matched = FALSE;
        for (guint i = 0; i < befores->len; i++) {
            int previous = (int)g_array_index(befores, guint, i);
            Cut before = g_array_index(table->cuts, Cut, previous);
            Cut cut = {.start = start, .row = row, .previous = previous, .ways = before.ways};
            if (!follow(table, &before, &cut))
                continue;
            if (!matched && bf_page_spend(table->page, MATCH_COST))
                bf_shapes_match(table->shapes, table->page->rows->pdata[row], table->text + start,
                                lengths);
            matched = TRUE;
            for (guint j = 0; j < lengths->len && table->page->budget > 0; j++) {
                cut.end = start + g_array_index(lengths, guint, j);
                char next = table->text[cut.end];
                if (table->text[cut.end - 1] != ' ' &&
                    (!next || (next == ' ') == table->page->spaced))
                    add_cut(table, cut);
            }
        }
    }
}

/* The runs at which each of that many columns starts: all of them, or those at which one half of
 * the name changes. FALSE if that leaves a choice. */
static gboolean place_columns(const BfRuns *runs, guint columns, GArray *starts) {
    guint count = runs->names->len;
    guint fitting = 0;
    for (guint way = 0; way < (runs->two_factor && columns < count ? 2U : 1U); way++) {
        g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint run = 0; run < count; run++) {
            const BfHalves *halves = &runs->halves[run];
            if (run == 0 || columns == count ||
                (columns > 1 && runs->two_factor &&
                 (way ? halves->right != halves[-1].right : halves->left != halves[-1].left)))
                g_array_append_val(found, run);
        }
        if (found->len == columns && fitting++ == 0)
            g_array_append_vals(starts, found->data, found->len);
    }
    return fitting == 1 || columns == 1;
}

/* A half of the name stands for a system only if each new column has a new processor. */
static gboolean is_placeable(const Table *table, const Cut *last, GArray *starts) {
    g_array_set_size(starts, 0);
    guint columns = last->column + 1;
    if ((columns == 1 && last->row != (int)table->page->rows->len - 1) ||
        !place_columns(table->runs, columns, starts))
        return FALSE;
    guint processors = 0;
    for (const Cut *cut = last; cut->previous >= 0;
         cut = &g_array_index(table->cuts, Cut, cut->previous))
        processors += strcmp(table->page->rows->pdata[cut->row], "Processor") == 0;
    return columns == 1 || columns == table->runs->names->len || processors == columns;
}

static const Cut *find_only_division(Table *table, GArray *starts) {
    add_cut(table, (Cut){.row = -1, .previous = -1, .ways = 1});
    for (guint offset = 0; offset < table->length; offset++) {
        const GArray *befores = g_hash_table_lookup(table->ending, GUINT_TO_POINTER(offset));
        if (table->cuts->len > MOST_STATES || table->page->budget <= 0)
            return NULL;
        if (befores)
            extend(table, offset, befores);
    }
    const GArray *lasts = g_hash_table_lookup(table->ending, GUINT_TO_POINTER(table->length));
    const Cut *only = NULL;
    guint ways = 0;
    for (guint i = 0; lasts && i < lasts->len; i++) {
        const Cut *last = &g_array_index(table->cuts, Cut, g_array_index(lasts, guint, i));
        if (is_placeable(table, last, starts)) {
            only = last;
            ways += last->ways;
        }
    }
    return ways == 1 && table->page->budget > 0 && is_placeable(table, only, starts) ? only : NULL;
}

static void store_cells(const Table *table, const Cut *last, const GArray *starts) {
    const GPtrArray *rows = table->page->rows;
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (const Cut *cut = last; cut->previous >= 0;
         cut = &g_array_index(table->cuts, Cut, cut->previous))
        g_ptr_array_add(cells, (gpointer)cut);
    g_autofree const Cut **current = g_new0(const Cut *, rows->len);
    for (guint run = 0, left = cells->len; run < table->runs->names->len; run++) {
        for (; left > 0; left--) {
            const Cut *cut = cells->pdata[left - 1];
            if (g_array_index(starts, guint, cut->column) > run)
                break;
            current[cut->row] = cut;
        }
        for (guint row = 0; row < rows->len; row++) {
            g_autofree char *value = g_strndup(table->text + current[row]->start,
                                               current[row]->end - current[row]->start);
            bf_run_add_component(bf_dataset_get_run(table->page->reading->dataset, run),
                                 rows->pdata[row], value);
        }
    }
}

void bf_page_read_systems(BfSavedPage *page, const BfRuns *runs, const char *cells) {
    g_autofree char *text = bf_page_copy(page, (BfSpan){cells, page->systems.end});
    if (!*text)
        return;
    g_autoptr(BfShapes) shapes = bf_shapes_new();
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) ending =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    Table table = {page, runs, text, (guint)strlen(text), shapes, cuts, ending};
    const Cut *last = table.length <= MOST_TABLE_BYTES ? find_only_division(&table, starts) : NULL;

    BfReading *reading = page->reading;
    if (last)
        store_cells(&table, last, starts);
    else
        bf_set_text(&reading->dataset->system_text, text);
    if (!last || last->column > 0)
        bf_diagnose(
            reading->diagnostics, BF_LEVEL_NOTE, "system-table", bf_page_position(page, cells),
            "%s",
            last ? "the system table is cut by the shape of its cells; in this text, a component "
                   "that a run lacks looks like one that it shares with the run before"
                 : "the system table cannot be cut into cells with certainty, and is kept as one "
                   "text");
}
