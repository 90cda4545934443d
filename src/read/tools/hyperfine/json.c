/* hyperfine --export-json. A command is a run, and the parameters of a scan are its options. */
#include "read/json.h"

#include "read/redact.h"
#include "read/tools/hyperfine/scans.h"

static BfCommand *read_command(BfJson row) {
    g_autofree char *text = bf_json_line(bf_json_member(row, "command"));
    BfCommand *command = g_new(BfCommand, 1);
    *command = (BfCommand){bf_redact(text), bf_labels_new()};
    BfJsonItems items = bf_json_member_items(row, "parameters");
    while (items.named && command->parameters->len < BF_MAX_LABELS && bf_json_next(&items)) {
        g_autofree char *name = bf_json_line(items.name);
        g_autofree char *given = bf_json_line(items.value);
        g_autofree char *value = bf_redact(given);
        bf_labels_add(command->parameters, name, value, BF_FORM_NAMED);
    }
    return command;
}

static BfPrinted exact(const BfJsonObject *fields, const char *name) {
    return bf_json_double(bf_json_get(fields, name));
}

static void append_time(GString *note, const char *label, BfPrinted seconds) {
    if (!seconds.known)
        return;
    gboolean small = seconds.value < 1;
    BfPrinted shown = bf_printed_exact(seconds.value * (small ? 1000 : 1));
    g_string_append_printf(note, "%s%s %s %s", note->len ? ", " : "", label,
                           bf_format_grouped(shown.value, bf_printed_decimals(shown, 3)).text,
                           small ? "ms" : "s");
}

/* Returns how many executions have an exit code, and counts those that failed. */
static guint count_exits(const BfJsonObject *fields, guint *failures) {
    guint count = 0;
    for (BfJsonItems codes = bf_json_items(bf_json_get(fields, "exit_codes")); bf_json_next(&codes);
         count++)
        *failures += !bf_json_is(codes.value, "0");
    return count;
}

static void read_cell(BfReading *reading, const BfResult *result, BfJson row, BfCell *cell) {
    g_autofree char *command = bf_json_line(bf_json_member(row, "command"));
    BfJsonObject fields = bf_json_object(row);
    BfJson mean = bf_json_get(&fields, "mean");
    cell->position = bf_json_position(reading->source, mean.start ? mean : row);
    guint failures = 0;
    guint executions = count_exits(&fields, &failures);
    BfJson invalid = bf_json_take_samples(bf_json_get(&fields, "times"), cell);
    if (invalid.start)
        bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value",
                          bf_json_position(reading->source, invalid),
                          "this time is no finite number, so the times are not used");
    if (!cell->samples) {
        cell->value = exact(&fields, "mean");
        cell->n = executions;
        bf_cell_set_deviation(cell, exact(&fields, "stddev"));
    }
    if (!cell->value.known) {
        bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value", cell->position,
                          "\"%s\" has neither times nor a mean that is a finite number", command);
        bf_cell_fail(cell);
        return;
    }
    cell->min = exact(&fields, "min");
    cell->max = exact(&fields, "max");

    GString *note = g_string_new(NULL);
    /* Without the number of runs, the SD gives no SE. */
    if (cell->n == 0)
        append_time(note, "SD", exact(&fields, "stddev"));
    append_time(note, "user", exact(&fields, "user"));
    append_time(note, "system", exact(&fields, "system"));
    if (failures) {
        g_string_append_printf(note, "%s%u of %u failed", note->len ? ", " : "", failures,
                               executions);
        bf_reading_report(reading, result, BF_LEVEL_WARNING, "failed-samples", cell->position,
                          "\"%s\" failed in %u of %u executions, whose times are counted", command,
                          failures, executions);
    }
    cell->note = g_string_free(note, note->len == 0);
}

static gboolean add_row(BfReading *reading, BfJson row, const BfCommand *command, GError **error) {
    static const BfMetric time = {
        .name = "time", .unit = "Seconds", .direction = BF_DIRECTION_LOWER};
    g_autoptr(BfLabels) of_run = bf_labels_new();
    g_autoptr(BfLabels) options = bf_labels_new();
    bf_labels_add(of_run, "command", command->text, BF_FORM_BARE);
    for (guint i = 0; i < command->parameters->len; i++) {
        const BfLabel *parameter = bf_labels_at(command->parameters, i);
        if (parameter->scanned)
            bf_labels_add_copy(options, parameter);
        else
            bf_labels_add(of_run, parameter->name, parameter->value, BF_FORM_QUIET);
    }
    BfPosition position = bf_json_position(reading->source, row);
    BfResult *test = bf_reading_test(reading, "Wall-Clock Time", options, &time, position, error);
    /* Equal commands differ in what the file does not show, such as --prepare. */
    int run = test ? bf_reading_free_run(reading, of_run, test, position, error) : -1;
    if (run < 0)
        return FALSE;
    BfCell cell = {.run = (guint)run};
    read_cell(reading, test, row, &cell);
    return bf_reading_put_cell(reading, test, &cell, error);
}

static gboolean read_hyperfine(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    BfJson root;
    if (!bf_json_parse_output(reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson rows = bf_json_get(&top, "results");
    if (!bf_json_expect(source, rows, BF_JSON_ARRAY, "\"results\"", error))
        return FALSE;
    g_autoptr(GPtrArray) commands = g_ptr_array_new_with_free_func((GDestroyNotify)bf_command_free);
    for (BfJsonItems items = bf_json_items(rows); bf_json_next(&items);) {
        BfPosition position = bf_json_position(source, items.value);
        if (!bf_json_expect(source, items.value, BF_JSON_OBJECT, "a result", error) ||
            !bf_budget_has_result(commands->len, position, error))
            return FALSE;
        if (bf_json_kind(bf_json_member(items.value, "command")) != BF_JSON_STRING)
            return bf_fail(error, BF_ERROR_MALFORMED, position, "this result has no \"command\"");
        g_ptr_array_add(commands, read_command(items.value));
    }
    bf_find_templates(commands);
    guint row = 0;
    for (BfJsonItems items = bf_json_items(rows); bf_json_next(&items);)
        if (!add_row(reading, items.value, commands->pdata[row++], error))
            return FALSE;
    return TRUE;
}

static gboolean detect_hyperfine(const BfSource *source) {
    return bf_json_has(source, "results|*|command") &&
           (bf_json_has(source, "results|*|mean") || bf_json_has(source, "results|*|times"));
}

const BfReader bf_reader_hyperfine = {"hyperfine", detect_hyperfine, read_hyperfine,
                                      BF_NAMES_OF_TOOL};
