#include "read/pts/cells.h"

#include "read/pts/wording.h"

GArray *bf_cell_list_new(void) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(BfCell));
    g_array_set_clear_func(cells, (GDestroyNotify)bf_cell_clear);
    return cells;
}

gboolean bf_cell_list_store(BfReading *reading, BfResult *result, GArray *cells, GError **error) {
    if (result->direction == BF_DIRECTION_NONE)
        result->undirected = TRUE;
    for (guint i = 0; i < cells->len; i++) {
        BfCell cell = g_array_index(cells, BfCell, i);
        if (cell.kind == BF_CELL_VALUE && !cell.value.known) {
            g_autofree char *label = bf_excerpt_of_result(result);
            bf_reading_report(
                reading, result, BF_LEVEL_WARNING, "skipped-value", cell.position,
                "the bar of \"%s\" in \"%s\" has no number, as PTS prints none for zero",
                bf_dataset_get_run(reading->dataset, cell.run)->name, label);
            continue;
        }
        g_array_index(cells, BfCell, i) = (BfCell){0};
        if (!bf_reading_put_cell(reading, result, &cell, error))
            return FALSE;
    }
    return TRUE;
}

static void take_last_figure(BfSpan *note, const char *label, BfPrinted *figure) {
    BfSpan front = *note;
    BfSpan word = bf_span_take_last_word(&front);
    BfPrinted number = bf_span_number(word);
    if (!number.known || !bf_span_is(bf_span_take_last_word(&front), label))
        return;
    *figure = number;
    *note = front;
    if (bf_span_holds_only(bf_span_take_last_word(&front), "/-"))
        *note = front;
}

void bf_bar_note_apply(BfCell *cell, const char *note) {
    BfSpan rest = bf_span_of(note);
    take_last_figure(&rest, "MAX:", &cell->max);
    take_last_figure(&rest, "MIN:", &cell->min);
    if (!bf_span_is_empty(bf_span_trim(rest)))
        bf_span_store(&cell->note, rest);
}
