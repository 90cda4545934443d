/* The CSV export: one row for each measured value. A failed run has none, so it has no row. */
#include "export/dataset.h"

#include "base/escape.h"

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"

static void append_text(GString *out, const char *text) {
    bf_escape_csv(out, text);
    g_string_append_c(out, ',');
}

static void append_number(GString *out, BfPrinted number) {
    g_string_append(out, bf_format_plain(number).text);
    g_string_append_c(out, ',');
}

static void append_measurement(GString *out, const BfCell *cell) {
    if (cell->kind == BF_CELL_OUTCOME)
        append_text(out, cell->text ? cell->text : "");
    else
        append_number(out, cell->value);
    append_number(out, cell->se);
    if (cell->n > 0)
        g_string_append_printf(out, "%u", cell->n);
    g_string_append_c(out, '\n');
}

static void append_result(GString *out, const BfDataset *dataset, const BfResult *result) {
    g_autoptr(GString) heading = g_string_new(NULL);
    const char *fields[] = {result->key,     result->title,
                            result->version, result->description,
                            result->unit,    bf_direction_name(result->direction)};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        append_text(heading, fields[i]);

    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind == BF_CELL_FAILED)
            continue;
        g_string_append_len(out, heading->str, (gssize)heading->len);
        append_text(out, bf_dataset_get_run(dataset, cell->run)->name);
        append_measurement(out, cell);
    }
}

void bf_export_csv(GString *out, const BfDataset *dataset) {
    g_string_append(out, HEADER);
    for (guint i = 0; i < dataset->results->len; i++)
        append_result(out, dataset, bf_dataset_get_result(dataset, i));
}
