/* The table of every value. */
#include "article/generated/wording.h"

#include "model/units.h"
#include "story/courses.h"

/* With more runs than this, and values in less than this share of the cells, runs get no columns.
 */
#define FEW_RUNS 12
#define SPARSE_SHARE 0.25

static void add_label(BfBuilder *builder, BfTable *table, const BfResult *result,
                      const BfDisplay *display) {
    GPtrArray *spans = bf_table_add_cell(table, NULL)->spans;
    bf_builder_link_result(builder, spans, result->title, result->key);
    if (*result->version)
        bf_spans_add(spans, BF_PLAIN, " ");
    bf_spans_add(spans, BF_PLAIN, result->version);
    if (*display->unit || result->direction != BF_DIRECTION_NONE)
        bf_spans_fill(spans, BF_MUTED, "note-unit", "unit", display->unit, "directed",
                      BF_IF(result->direction != BF_DIRECTION_NONE), "more",
                      BF_IF(result->direction == BF_DIRECTION_HIGHER));
    if (*result->description)
        bf_spans_add(spans, BF_PLAIN, "\n");
    bf_spans_add(spans, BF_PLAIN, result->description);
    if (result->kind == BF_RESULT_SERIES)
        bf_spans_printf(spans, BF_MUTED, "\n%s", bf_term("note-series"));
}

static void add_value(GPtrArray *spans, const BfCell *cell, const BfDisplay *display,
                      const char *before_error) {
    switch (cell->kind) {
    case BF_CELL_VALUE:
    case BF_CELL_SERIES:
        bf_spans_add(spans, BF_PLAIN, bf_display_value(display, cell->value).text);
        if (cell->se.known)
            bf_spans_printf(spans, BF_MUTED, "%s±%s", before_error,
                            bf_display_error(display, cell->se).text);
        break;
    case BF_CELL_OUTCOME:
        bf_spans_add(spans, BF_PLAIN, cell->text ? cell->text : "");
        break;
    case BF_CELL_FAILED:
        bf_spans_add(spans, BF_MUTED, bf_term("note-failed"));
        break;
    }
}

static gboolean is_sparse(const BfDataset *dataset) {
    double cells = 0;
    for (guint i = 0; i < dataset->results->len; i++)
        cells += bf_dataset_get_result(dataset, i)->cells->len;
    return dataset->runs->len > FEW_RUNS &&
           cells < SPARSE_SHARE * dataset->runs->len * dataset->results->len;
}

BfTable *bf_add_sparse_table(BfBuilder *builder, GPtrArray *blocks, const BfDataset *dataset,
                             const char *label, const char *corner) {
    if (!is_sparse(dataset))
        return NULL;
    BfTable *table = bf_blocks_add_table(blocks, 2, label);
    table->header_rows = 1;
    bf_table_add_row(table);
    bf_table_add_cell(table, corner);
    bf_table_add_cell(table, bf_phrase(builder, "column-values"));
    return table;
}

static int in_shown_order(gconstpointer a, gconstpointer b, gpointer roles) {
    const BfRunRole *left = (const BfRunRole *)roles + ((const BfCell *)a)->run;
    const BfRunRole *right = (const BfRunRole *)roles + ((const BfCell *)b)->run;
    return left->group != right->group ? (int)left->group - (int)right->group
                                       : (int)left->variant - (int)right->variant;
}

void bf_add_listed_values(BfTable *table, const BfAnalysis *analysis, const BfResult *result,
                          const BfDisplay *display) {
    GPtrArray *spans = bf_table_add_cell(table, NULL)->spans;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(BfCell));
    g_array_append_vals(cells, result->cells->data, result->cells->len);
    g_array_sort_with_data(cells, in_shown_order, analysis->runs);
    for (guint i = 0; i < cells->len; i++) {
        const BfCell *cell = &g_array_index(cells, BfCell, i);
        bf_spans_printf(spans, BF_MUTED, "%s%s: ", i > 0 ? "\n" : "",
                        bf_dataset_get_run(analysis->dataset, cell->run)->name);
        add_value(spans, cell, display, " ");
    }
}

/* Returns whether some run is missing. */
static gboolean add_values(BfTable *table, const BfResult *result, const BfDisplay *display,
                           const GArray *runs) {
    for (guint i = 0; i < runs->len; i++) {
        const BfCell *cell = bf_result_get_cell(result, bf_index_at(runs, i));
        BfTableCell *out = bf_table_add_cell(table, NULL);
        out->align = BF_ALIGN_RIGHT;
        out->numeric = cell && (cell->kind == BF_CELL_VALUE || cell->kind == BF_CELL_SERIES);
        if (cell)
            add_value(out->spans, cell, display, "\n");
        else
            bf_spans_add(out->spans, BF_MUTED, "—");
    }
    return result->cells->len < runs->len;
}

static gboolean has_own_table(BfBuilder *builder, const BfSweep *sweep) {
    return builder->told && bf_sweep_has_section(bf_builder_get_story(builder), sweep);
}

void bf_add_results_table(BfBuilder *builder, GPtrArray *blocks) {
    guint shown = 0;
    for (guint i = 0; i < builder->analysis->sweeps->len; i++) {
        const BfSweep *sweep = builder->analysis->sweeps->pdata[i];
        if (has_own_table(builder, sweep)) {
            bf_add_sweep_table(builder, blocks, sweep);
            shown += sweep->results->len;
        }
    }
    if (shown > 0 && shown == builder->subject->dataset->results->len)
        return;
    const BfDataset *dataset = builder->subject->dataset;
    const GArray *runs = builder->analysis->shown_runs;
    const char *label = bf_phrase(builder, "table-results");
    const char *corner = bf_phrase(builder, "column-test");
    BfTable *sparse = bf_add_sparse_table(builder, blocks, dataset, label, corner);
    BfTable *table = sparse ? sparse : bf_blocks_add_table(blocks, runs->len + 1, label);
    if (!sparse)
        bf_table_add_run_header(table, builder->analysis, corner, runs, BF_ALIGN_RIGHT);
    gboolean has_gaps = FALSE;
    for (guint i = 0; i < dataset->results->len; i++) {
        if (has_own_table(builder, builder->analysis->sweep_of[i]))
            continue;
        const BfResult *result = bf_dataset_get_result(dataset, i);
        BfDisplay display = bf_result_display(result);
        bf_table_add_row(table);
        add_label(builder, table, result, &display);
        if (sparse)
            bf_add_listed_values(table, builder->analysis, result, &display);
        else
            has_gaps |= add_values(table, result, &display, runs);
    }
    if (builder->analysis->has_errors || has_gaps)
        table->caption = g_strdup(bf_phrase(builder, "results-caption", "errors",
                                            builder->analysis->has_errors ? "yes" : "", "gaps",
                                            has_gaps ? "yes" : ""));
}
