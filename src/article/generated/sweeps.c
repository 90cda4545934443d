/* A sweep's values as one table: a row for each place, and a column for each line. */
#include "analysis/sweeps.h"
#include "article/builder.h"
#include "model/units.h"

/* A long and narrow table is folded into this many columns at most. */
#define MAX_FOLDED_COLUMNS 8
#define FOLD_ROWS 12

static void add_heads(const BfBuilder *builder, BfTable *table, const BfSweep *sweep) {
    const BfAnalysis *analysis = builder->analysis;
    bf_table_add_cell(table, bf_sweep_name_axis(sweep))->align = BF_ALIGN_RIGHT;
    for (guint line = 0; line < sweep->lines->len; line++) {
        gboolean own = bf_sweep_get_line(sweep, line)->name || analysis->dataset->runs->len > 1;
        bf_table_add_cell(table, own ? bf_sweep_name_line(analysis, sweep, line) : sweep->title)
            ->align = BF_ALIGN_RIGHT;
    }
}

/* The unit in which all the results are shown; NULL if it differs among them. */
static const char *find_shared_unit(const BfBuilder *builder, const BfSweep *sweep) {
    const char *unit = bf_result_display(sweep->model).unit;
    for (guint i = 0; i < sweep->results->len; i++) {
        const BfResult *result =
            bf_dataset_get_result(builder->analysis->dataset, bf_index_at(sweep->results, i));
        if (!g_str_equal(bf_result_display(result).unit, unit))
            return NULL;
    }
    return unit;
}

/* Each value has its own result's unit and digits, as in its chart. */
static void add_point(BfBuilder *builder, BfTable *table, BfSweepPoint point, gboolean with_unit) {
    BfTableCell *out = bf_table_add_cell(table, NULL);
    out->align = BF_ALIGN_RIGHT;
    if (!bf_cell_has_value(point.cell)) {
        bf_spans_add(out->spans, BF_MUTED, point.cell ? bf_term("note-failed") : "—");
        return;
    }
    const BfResult *result = bf_dataset_get_result(builder->analysis->dataset, point.result);
    BfDisplay display = bf_result_display(result);
    out->numeric = TRUE;
    bf_builder_link_result(builder, out->spans, bf_display_value(&display, point.cell->value).text,
                           result->key);
    if (point.cell->se.known)
        bf_spans_printf(out->spans, BF_MUTED, " ±%s",
                        bf_display_error(&display, point.cell->se).text);
    if (with_unit)
        bf_spans_printf(out->spans, BF_PLAIN, " %s", display.unit);
}

static void add_heading(GPtrArray *blocks, const BfSweep *sweep, const char *unit) {
    GPtrArray *spans = bf_blocks_add_paragraph(blocks, FALSE);
    bf_spans_printf(spans, BF_BOLD, "%s%s%s", sweep->title, *sweep->model->version ? " " : "",
                    sweep->model->version);
    bf_spans_printf(spans, BF_PLAIN, "%s%s",
                    !*sweep->description ? ""
                    : sweep->scan        ? ": "
                                         : ", ",
                    sweep->description);
    if (*sweep->model->unit)
        bf_spans_fill(spans, BF_MUTED, "note-sweep-unit", "unit", unit ? unit : "", "more",
                      BF_IF(sweep->model->direction == BF_DIRECTION_HIGHER), "less",
                      BF_IF(sweep->model->direction == BF_DIRECTION_LOWER));
}

/* It spells out the tests whose names the columns shorten. */
static char *write_caption(const BfBuilder *builder, const BfSweep *sweep, gboolean errors) {
    GString *text = g_string_new(errors ? bf_term("note-sweep-errors") : "");
    for (guint i = 0; !sweep->scan && i < sweep->lines->len; i++) {
        const BfSweepLine *line = bf_sweep_get_line(sweep, i);
        if (!line->name || line->results[0] < 0)
            continue;
        const char *title =
            bf_dataset_get_result(builder->analysis->dataset, line->results[0])->title;
        if (g_str_equal(title, sweep->title) || g_str_equal(title, line->name))
            continue;
        g_autofree char *sentence = bf_fill("note-sweep-name", "name", line->name, "test", title);
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", sentence);
    }
    return g_string_free(text, text->len == 0);
}

void bf_add_sweep_table(BfBuilder *builder, GPtrArray *blocks, const BfSweep *sweep) {
    guint width = sweep->lines->len + 1;
    guint places = sweep->places->len;
    guint folds = CLAMP((places - 1) / FOLD_ROWS + 1, 1, MAX(MAX_FOLDED_COLUMNS / width, 1));
    guint rows = (places - 1) / folds + 1;
    gboolean errors = FALSE;
    const char *unit = find_shared_unit(builder, sweep);
    add_heading(blocks, sweep, unit);
    BfTable *table = bf_blocks_add_table(blocks, folds * width, sweep->title);
    table->header_rows = 1;
    table->header_columns = folds == 1;
    bf_table_add_row(table);
    for (guint fold = 0; fold < folds; fold++)
        add_heads(builder, table, sweep);
    for (guint i = 0; i < rows * folds; i++) {
        guint place = i % folds * rows + i / folds;
        if (i % folds == 0)
            bf_table_add_row(table);
        BfTableCell *head = bf_table_add_cell(table, NULL);
        head->align = BF_ALIGN_RIGHT;
        if (place >= places) {
            head->column_span = width;
            continue;
        }
        g_autofree char *level = bf_sweep_name_place(sweep, place);
        bf_spans_add(head->spans, BF_BOLD, level);
        for (guint line = 0; line < sweep->lines->len; line++) {
            BfSweepPoint point = bf_sweep_get_point(builder->analysis, sweep, line, place);
            add_point(builder, table, point, !unit);
            errors |= point.cell && point.cell->se.known;
        }
    }
    table->caption = write_caption(builder, sweep, errors);
}
