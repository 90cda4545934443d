/* Our own JSON, which holds everything of a dataset. docs/exports.md describes it. */
#include "export/dataset.h"

#include "export/json_text.h"

/* Starts the next member or item on a line of its own. */
static void next_line(GString *out, int depth) {
    char last = out->str[out->len - 1];
    g_string_append_printf(out, "%s\n%*s", last == '{' || last == '[' ? "" : ",", 2 * depth, "");
}

static void open_list(GString *out, int depth, const char *name) {
    next_line(out, depth);
    bf_append_json_name(out, name);
    g_string_append_c(out, '[');
}

static void close_block(GString *out, int depth, char closer) {
    if (out->str[out->len - 1] != '[')
        g_string_append_printf(out, "\n%*s", 2 * depth, "");
    g_string_append_c(out, closer);
}

static void append_line(GString *out, int depth, const char *name, const char *text) {
    next_line(out, depth);
    bf_append_json_text(out, name, text);
}

static void append_fields(GString *out, const char *name, const GPtrArray *fields) {
    open_list(out, 3, name);
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        next_line(out, 4);
        g_string_append_c(out, '{');
        bf_append_json_text(out, "name", field->name);
        bf_append_json_text(out, "value", field->value);
        g_string_append_c(out, '}');
    }
    close_block(out, 3, ']');
}

/* An unused label for the file would make the export depend on where its input lay. */
static void append_labels(GString *out, const BfDataset *dataset, const BfLabels *labels) {
    const BfDimension *file = bf_dimensions_find(dataset->dimensions, BF_DIMENSION_FILE);
    open_list(out, 3, "labels");
    for (guint i = 0; i < labels->len; i++) {
        const BfLabel *label = bf_labels_at(labels, i);
        if (label->form == BF_FORM_QUIET && file && file->use == BF_USE_IGNORED &&
            g_str_equal(label->name, file->name))
            continue;
        next_line(out, 4);
        g_string_append_c(out, '{');
        bf_append_json_text(out, "name", label->name);
        bf_append_json_text(out, "value", label->value);
        bf_append_json_text(out, "form", bf_form_names[label->form]);
        bf_append_json_text(out, "joint", label->joint ? bf_joint_names[label->joint] : NULL);
        g_string_append_c(out, '}');
    }
    close_block(out, 3, ']');
}

static void append_flag(GString *out, const char *name, gboolean flag) {
    if (!flag)
        return;
    next_line(out, 3);
    bf_append_json_name(out, name);
    g_string_append(out, "true");
}

static void append_run(GString *out, const BfDataset *dataset, const BfRun *run) {
    next_line(out, 2);
    g_string_append_c(out, '{');
    append_line(out, 3, "name", run->name);
    append_labels(out, dataset, run->labels);
    if (dataset->grouped_by_view) {
        append_line(out, 3, "group", run->group);
        append_line(out, 3, "variant", run->variant);
    }
    append_flag(out, "apart", run->apart);
    append_line(out, 3, "timestamp", run->timestamp);
    append_line(out, 3, "notes", run->notes);
    append_fields(out, "hardware", run->hardware);
    append_fields(out, "software", run->software);
    append_fields(out, "details", run->details);
    close_block(out, 2, '}');
}

/* The step has a member of its own, since other JSON tools drop the zero of 1.50. */
static void append_printed(GString *out, const char *name, const char *step_name,
                           BfPrinted number) {
    bf_append_json_number(out, name, number);
    if (number.known && number.step > 0)
        bf_append_json_number(out, step_name, bf_printed_exact(number.step));
}

static void append_cell(GString *out, const BfDataset *dataset, const BfCell *cell) {
    static const char *const kinds[] = {[BF_CELL_VALUE] = "value",
                                        [BF_CELL_SERIES] = "series",
                                        [BF_CELL_OUTCOME] = "outcome",
                                        [BF_CELL_FAILED] = "failed"};
    next_line(out, 4);
    g_string_append_c(out, '{');
    bf_append_json_text(out, "run", bf_dataset_get_run(dataset, cell->run)->name);
    bf_append_json_text(out, "kind", kinds[cell->kind]);
    append_printed(out, "value", "value_step", cell->value);
    append_printed(out, "se", "se_step", cell->se);
    if (cell->n)
        bf_append_json_number(out, "n", bf_printed_exact(cell->n));
    append_printed(out, "min", "min_step", cell->min);
    append_printed(out, "max", "max_step", cell->max);
    bf_append_json_text(out, "text", cell->text);
    bf_append_json_text(out, "note", cell->note);
    if (cell->samples) {
        bf_append_json_name(out, "samples");
        bf_append_samples(g_string_append_c(out, '['), cell->samples, ", ");
        g_string_append_c(out, ']');
    }
    g_string_append_c(out, '}');
}

static void append_result(GString *out, const BfDataset *dataset, const BfResult *result) {
    static const char *const kinds[] = {[BF_RESULT_BARS] = "bars",
                                        [BF_RESULT_SERIES] = "series",
                                        [BF_RESULT_OUTCOMES] = "outcomes"};
    next_line(out, 2);
    g_string_append_c(out, '{');
    append_line(out, 3, "key", result->key);
    append_line(out, 3, "title", result->title);
    append_line(out, 3, "version", result->version);
    append_line(out, 3, "description", result->description);
    append_labels(out, dataset, result->labels);
    append_line(out, 3, "metric", result->metric);
    append_line(out, 3, "metric_kind", bf_kind_name(result->metric_kind));
    append_flag(out, "exact", result->exact);
    append_line(out, 3, "unit", result->unit);
    append_line(out, 3, "direction", bf_direction_name(result->direction));
    append_line(out, 3, "kind", kinds[result->kind]);
    append_line(out, 3, "profile", result->profile);
    append_line(out, 3, "arguments", result->arguments);
    append_line(out, 3, "annotation", result->annotation);
    if (result->exclusion)
        append_line(out, 3, "exclusion", result->exclusion);
    next_line(out, 3);
    bf_append_json_texts(out, "footnotes", result->footnotes);
    open_list(out, 3, "values");
    for (guint i = 0; i < result->cells->len; i++)
        append_cell(out, dataset, &g_array_index(result->cells, BfCell, i));
    close_block(out, 3, ']');
    close_block(out, 2, '}');
}

static void append_results(GString *out, const BfDataset *dataset, const char *name,
                           const GPtrArray *results) {
    open_list(out, 1, name);
    for (guint i = 0; i < results->len; i++)
        append_result(out, dataset, results->pdata[i]);
    close_block(out, 1, ']');
}

void bf_export_json(GString *out, const BfDataset *dataset) {
    g_string_append(out, "{\n  \"format\": \"benchfolio-results\",\n  \"format_version\": 1");
    append_line(out, 1, "title", dataset->title);
    append_line(out, 1, "description", dataset->description);
    append_line(out, 1, "notes", dataset->notes);
    append_line(out, 1, "date", dataset->date);
    append_line(out, 1, "source_url", dataset->source_url);
    append_line(out, 1, "system_text", dataset->system_text);
    open_list(out, 1, "runs");
    for (guint i = 0; i < dataset->runs->len; i++)
        append_run(out, dataset, bf_dataset_get_run(dataset, i));
    close_block(out, 1, ']');
    append_results(out, dataset, "results", dataset->results);
    append_results(out, dataset, "excluded", dataset->excluded);
    g_string_append(out, "\n}\n");
}
