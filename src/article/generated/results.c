/* The table of every value. */
#include "article/generated/wording.h"

#include "model/units.h"
#include "story/courses.h"

/* In a wider table, neighbouring gaps share a cell, so that sparse data stays small. */
#define MAX_COLUMNS_WITH_SINGLE_GAPS 24

static void add_label(BfBuilder *builder, BfTable *table, const BfResult *result,
                      const BfDisplay *display) {
    static const char *const directions[] = {[BF_DIRECTION_NONE] = "",
                                             [BF_DIRECTION_HIGHER] = "more is better",
                                             [BF_DIRECTION_LOWER] = "less is better"};
    GPtrArray *spans = bf_table_add_cell(table, NULL)->spans;
    bf_builder_link_result(builder, spans, result->title, result->key);
    if (*result->version)
        bf_spans_add(spans, BF_PLAIN, " ");
    bf_spans_add(spans, BF_PLAIN, result->version);
    const char *direction = directions[result->direction];
    if (*display->unit || *direction)
        bf_spans_printf(spans, BF_MUTED, " (%s%s%s)", display->unit,
                        *display->unit && *direction ? ", " : "", direction);
    if (*result->description)
        bf_spans_add(spans, BF_PLAIN, "\n");
    bf_spans_add(spans, BF_PLAIN, result->description);
    if (result->kind == BF_RESULT_SERIES)
        bf_spans_add(spans, BF_MUTED, "\nmean of the readings");
}

static void fill_cell(BfTableCell *out, const BfCell *cell, const BfDisplay *display) {
    switch (cell->kind) {
    case BF_CELL_VALUE:
    case BF_CELL_SERIES:
        out->numeric = TRUE;
        bf_spans_add(out->spans, BF_PLAIN, bf_display_value(display, cell->value).text);
        if (cell->se.known) {
            bf_spans_add(out->spans, BF_MUTED, "\n±");
            bf_spans_add(out->spans, BF_MUTED, bf_display_error(display, cell->se).text);
        }
        break;
    case BF_CELL_OUTCOME:
        bf_spans_add(out->spans, BF_PLAIN, cell->text ? cell->text : "");
        break;
    case BF_CELL_FAILED:
        bf_spans_add(out->spans, BF_MUTED, "failed");
        break;
    }
}

/* Returns whether some run is missing. */
static gboolean add_row(BfBuilder *builder, BfTable *table, const BfResult *result,
                        const GArray *runs) {
    BfDisplay display = bf_result_display(result);
    bf_table_add_row(table);
    add_label(builder, table, result, &display);
    BfTableCell *gap = NULL;
    for (guint i = 0; i < runs->len; i++) {
        const BfCell *cell = bf_result_get_cell(result, bf_index_at(runs, i));
        if (!cell && gap && runs->len > MAX_COLUMNS_WITH_SINGLE_GAPS) {
            gap->column_span++;
            continue;
        }
        BfTableCell *out = bf_table_add_cell(table, NULL);
        out->align = BF_ALIGN_RIGHT;
        gap = cell ? NULL : out;
        if (cell)
            fill_cell(out, cell, &display);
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
    BfTable *table =
        bf_blocks_add_table(blocks, runs->len + 1, bf_phrase(builder, "table-results"));
    bf_table_add_run_header(table, builder->analysis, bf_phrase(builder, "column-test"), runs,
                            BF_ALIGN_RIGHT);
    gboolean has_gaps = FALSE;
    for (guint i = 0; i < dataset->results->len; i++)
        if (!has_own_table(builder, builder->analysis->sweep_of[i]))
            has_gaps |= add_row(builder, table, bf_dataset_get_result(dataset, i), runs);
    if (builder->analysis->has_errors || has_gaps)
        table->caption = g_strdup(bf_phrase(builder, "results-caption", "errors",
                                            builder->analysis->has_errors ? "yes" : "", "gaps",
                                            has_gaps ? "yes" : ""));
}
