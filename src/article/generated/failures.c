/* Results that failed in every run, as one table instead of a chart each. */
#include "article/generated/wording.h"

#include "base/text.h"

/* A line for each error, after the runs that had it unless that is all of them. */
static char *describe_errors(BfBuilder *builder, const BfResult *result) {
    const BfDataset *dataset = builder->subject->dataset;
    GString *text = g_string_new(NULL);
    g_autoptr(GPtrArray) runs = g_ptr_array_new();
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        g_ptr_array_add(runs, bf_dataset_get_run(dataset, cell->run)->name);
        if (i + 1 < result->cells->len && g_strcmp0(cell->text, cell[1].text) == 0)
            continue;
        g_autofree char *error = bf_squeeze(cell->text);
        if (text->len > 0)
            g_string_append_c(text, '\n');
        if (runs->len < dataset->runs->len) {
            bf_append_list(text, runs, bf_term("and"));
            g_string_append(text, ": ");
        }
        g_string_append(text, *error ? error : bf_phrase(builder, "failed-silently"));
        g_ptr_array_set_size(runs, 0);
    }
    return g_string_free(text, FALSE);
}

void bf_add_failures(BfBuilder *builder, GPtrArray *blocks, const GArray *results) {
    const BfDataset *dataset = builder->subject->dataset;
    g_autofree char *number = g_strdup_printf("%u", ++builder->tables);
    BfTable *table =
        bf_blocks_add_table(blocks, 2, bf_phrase(builder, "table-failures", "number", number));
    table->header_rows = 1;
    table->header_columns = 0;
    bf_table_add_row(table);
    bf_table_add_cell(table, bf_phrase(builder, "column-test"));
    bf_table_add_cell(table, bf_phrase(builder, "column-error"));
    g_autofree char *previous = NULL;
    GPtrArray *tests = NULL;
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, bf_index_at(results, i));
        g_autofree char *errors = describe_errors(builder, result);
        g_autofree char *name = bf_result_label(result);
        if (g_strcmp0(errors, previous) == 0) {
            bf_spans_printf(tests, BF_PLAIN, "\n%s", name);
            continue;
        }
        bf_table_add_row(table);
        tests = bf_table_add_cell(table, name)->spans;
        bf_table_add_cell(table, errors);
        bf_set_text(&previous, errors);
    }
}
