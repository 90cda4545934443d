/* Results that failed in every run, as one table instead of a chart each. */
#include "article/generated/wording.h"

#include "article/english.h"
#include "article/writing/plain_names.h"
#include "base/text.h"

/* A line for each error, after the runs that had it unless that is all of them. */
static char *describe_errors(BfBuilder *builder, guint index) {
    const BfDataset *dataset = builder->subject->dataset;
    const BfResult *result = bf_dataset_get_result(dataset, index);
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

/* A line each; but in a story, a whole part of a program goes by its name. */
static void name_tests(BfBuilder *builder, GPtrArray *spans, const GArray *results) {
    BfWriter *writer = bf_builder_get_writer(builder);
    const char *part =
        builder->told && results->len > 1 && writer->story->program_of[bf_index_at(results, 0)]
            ? bf_name_part(writer, results)
            : NULL;
    if (part)
        bf_spans_add(spans, BF_PLAIN,
                     bf_phrase(builder, "failed-part", "part", part, "count",
                               bf_spell_count(results->len).text));
    for (guint i = 0; !part && i < results->len; i++) {
        g_autofree char *name = bf_result_label(
            bf_dataset_get_result(builder->subject->dataset, bf_index_at(results, i)));
        bf_spans_printf(spans, BF_PLAIN, "%s%s", i > 0 ? "\n" : "", name);
    }
}

void bf_add_failures(BfBuilder *builder, GPtrArray *blocks, const GArray *results) {
    g_autofree char *number = g_strdup_printf("%u", ++builder->tables);
    BfTable *table =
        bf_blocks_add_table(blocks, 2, bf_phrase(builder, "table-failures", "number", number));
    table->header_rows = 1;
    table->header_columns = 0;
    bf_table_add_row(table);
    bf_table_add_cell(table, bf_phrase(builder, "column-test"));
    bf_table_add_cell(table, bf_phrase(builder, "column-error"));
    for (guint from = 0, end = 1; from < results->len; from = end++) {
        g_autofree char *errors = describe_errors(builder, bf_index_at(results, from));
        for (; end < results->len; end++) {
            g_autofree char *next = describe_errors(builder, bf_index_at(results, end));
            if (!g_str_equal(errors, next))
                break;
        }
        g_autoptr(GArray) alike =
            g_array_append_vals(bf_indexes_new(), &g_array_index(results, guint, from), end - from);
        bf_table_add_row(table);
        name_tests(builder, bf_table_add_cell(table, NULL)->spans, alike);
        bf_table_add_cell(table, errors);
    }
}
