/* hyperfine --export-json. Commands are runs; each setting of a numeric scan is a result. */
#include "read/json_limits.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/redact.h"
#include "read/repeats.h"

#include <math.h>
#include <string.h>

#define TITLE "Wall-Clock Time"
#define MAX_PARAMETERS 16
#define MAX_TEMPLATE_TRIES 12
#define MAX_TEMPLATE_LENGTH 4096

typedef struct {
    BfJson json;
    char *command;
    char *setting;         /* "threads: 8 - size: 100", or "" */
    GPtrArray *parameters; /* of the numeric ones: "{name}", value, "{name}", value... */
    guint slot;            /* how many earlier commands have the same setting */
} Row;

static void row_clear(gpointer data) {
    Row *row = data;
    g_free(row->command);
    g_free(row->setting);
    g_ptr_array_unref(row->parameters);
}

/* A parameter that is a word, as in -L compiler gcc,clang, is what the user wants compared, so it
 * stays in the command. */
static void read_parameters(Row *row, const BfJsonObject *fields) {
    GString *setting = g_string_new(NULL);
    BfJsonItems items = bf_json_items(bf_json_get(fields, "parameters"));
    while (items.named && row->parameters->len < 2 * MAX_PARAMETERS && bf_json_next(&items)) {
        if (!bf_json_printed(items.value).known)
            continue;
        g_autofree char *name = bf_json_line(items.name);
        char *value = bf_json_line(items.value);
        g_string_append_printf(setting, "%s%s: %s", setting->len ? " - " : "", name, value);
        g_ptr_array_add(row->parameters, g_strdup_printf("{%.40s}", name));
        g_ptr_array_add(row->parameters, value);
    }
    row->setting = g_string_free(setting, FALSE);
}

static gboolean read_rows(const BfSource *source, BfJson list, GArray *rows, GError **error) {
    g_autoptr(GHashTable) uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfJsonObject fields = bf_json_object(items.value);
        BfJson command = bf_json_get(&fields, "command");
        if (!bf_json_expect(source, items.value, BF_JSON_OBJECT, "a result", error))
            return FALSE;
        if (bf_json_kind(command) != BF_JSON_STRING)
            return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, items.value),
                           "this result has no \"command\"");
        g_autofree char *line = bf_json_line(command);
        Row row = {items.value, bf_redact(line), NULL, g_ptr_array_new_with_free_func(g_free), 0};
        read_parameters(&row, &fields);
        row.slot = GPOINTER_TO_UINT(g_hash_table_lookup(uses, row.setting));
        g_hash_table_insert(uses, row.setting, GUINT_TO_POINTER(row.slot + 1));
        g_array_append_val(rows, row);
    }
    return TRUE;
}

/* Puts the row's values for its placeholders, or placeholders for whole numbers that are values. */
static char *substitute(const char *text, const Row *row, gboolean to_values) {
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        guint i = 0;
        for (; i < row->parameters->len; i += 2) {
            const char *from = row->parameters->pdata[i + !to_values];
            gsize length = strlen(from);
            if (strncmp(at, from, length) == 0 &&
                (to_values ||
                 (!g_ascii_isdigit(at[length]) && (at == text || !g_ascii_isdigit(at[-1]))))) {
                g_string_append(out, row->parameters->pdata[i + to_values]);
                at += length;
                break;
            }
        }
        if (i == row->parameters->len)
            g_string_append_c(out, *at++);
    }
    return g_string_free(out, FALSE);
}

/* The command as the user typed it, which must give back every row's; or NULL. */
static char *find_template(const GPtrArray *rows) {
    for (guint tried = 0; tried < MIN(rows->len, MAX_TEMPLATE_TRIES); tried++) {
        const Row *model = rows->pdata[rows->len - 1 - tried];
        if (strlen(model->command) > MAX_TEMPLATE_LENGTH)
            break;
        g_autofree char *template = substitute(model->command, model, FALSE);
        gboolean fits = TRUE;
        for (guint i = 0; fits && i < rows->len; i++) {
            const Row *row = rows->pdata[i];
            g_autofree char *command = substitute(template, row, TRUE);
            fits = g_str_equal(command, row->command);
        }
        if (fits)
            return g_steal_pointer(&template);
    }
    return NULL;
}

/* The template of each slot; none if the file is no scan. */
static GPtrArray *find_templates(GArray *rows) {
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    GPtrArray *templates = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        if (!*row->setting)
            return templates;
        if (row->slot == slots->len)
            g_ptr_array_add(slots, g_ptr_array_new());
        g_ptr_array_add(slots->pdata[row->slot], row);
    }
    for (guint i = 0; i < slots->len; i++) {
        char *template = find_template(slots->pdata[i]);
        if (!template) {
            g_ptr_array_set_size(templates, 0);
            break;
        }
        g_ptr_array_add(templates, template);
    }
    return templates;
}

static BfPrinted exact(const BfJsonObject *fields, const char *name) {
    BfPrinted number = bf_json_printed(bf_json_get(fields, name));
    number.step = 0;
    return number;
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

static void read_times(BfReading *reading, const BfResult *result, const BfJsonObject *fields,
                       BfCell *cell) {
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (BfJsonItems items = bf_json_items(bf_json_get(fields, "times")); bf_json_next(&items);) {
        BfPrinted time = bf_json_printed(items.value);
        if (!time.known) {
            bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value",
                              bf_json_position(reading->source, items.value),
                              "this time is no finite number, so the times are not used");
            return;
        }
        g_array_append_val(times, time.value);
    }
    bf_cell_add_samples(cell, (const double *)times->data, times->len);
}

static void read_cell(BfReading *reading, const BfResult *result, const Row *row, BfCell *cell) {
    BfJsonObject fields = bf_json_object(row->json);
    BfJson mean = bf_json_get(&fields, "mean");
    cell->position = bf_json_position(reading->source, mean.start ? mean : row->json);
    guint failures = 0;
    guint executions = count_exits(&fields, &failures);
    read_times(reading, result, &fields, cell);
    if (!cell->samples) {
        BfPrinted deviation = exact(&fields, "stddev");
        cell->value = exact(&fields, "mean");
        cell->n = executions;
        if (deviation.known && deviation.value >= 0 && executions > 1)
            cell->se = bf_printed_exact(deviation.value / sqrt(executions));
    }
    if (!cell->value.known) {
        bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value", cell->position,
                          "\"%s\" has neither times nor a mean that is a finite number",
                          row->command);
        bf_cell_clear(cell);
        *cell = (BfCell){.run = cell->run, .kind = BF_CELL_FAILED, .position = cell->position};
        return;
    }
    cell->min = exact(&fields, "min");
    cell->max = exact(&fields, "max");

    GString *note = g_string_new(NULL);
    append_time(note, "user", exact(&fields, "user"));
    append_time(note, "system", exact(&fields, "system"));
    if (failures) {
        g_string_append_printf(note, "%s%u of %u failed", note->len ? ", " : "", failures,
                               executions);
        bf_reading_report(reading, result, BF_LEVEL_WARNING, "failed-samples", cell->position,
                          "\"%s\" failed in %u of %u executions, whose times are counted",
                          row->command, failures, executions);
    }
    cell->note = g_string_free(note, note->len == 0);
}

static BfResult *add_result(BfReading *reading, const Row *row, const char *title,
                            const char *setting, GError **error) {
    BfResult *result = bf_dataset_add_result(reading->dataset,
                                             bf_json_position(reading->source, row->json), error);
    if (!result)
        return NULL;
    bf_set_text(&result->title, *title ? title : TITLE);
    bf_set_text(&result->description, setting);
    bf_set_text(&result->unit, "Seconds");
    result->direction = BF_DIRECTION_LOWER;
    return result;
}

static gboolean add_rows(BfReading *reading, GArray *rows, GError **error) {
    g_autoptr(GPtrArray) templates = find_templates(rows);
    g_autoptr(GHashTable) by_setting = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean one_command = templates->len == 1;
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        const char *setting = templates->len ? row->setting : "";
        const char *name = templates->len ? templates->pdata[row->slot] : row->command;
        BfResult *result = g_hash_table_lookup(by_setting, setting);
        if (!result)
            result = add_result(reading, row, one_command ? name : TITLE, setting, error);
        if (!result)
            return FALSE;
        g_hash_table_insert(by_setting, (gpointer)setting, result);
        int run = one_command || !*name
                      ? bf_reading_file_run(reading, error)
                      : bf_dataset_ensure_run(reading->dataset, name,
                                              bf_json_position(reading->source, row->json), error);
        if (run < 0)
            return FALSE;
        BfCell cell = {.run = (guint)run};
        read_cell(reading, result, row, &cell);
        if (!bf_reading_put_cell(reading, result, &cell, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_hyperfine(BfReading *reading, GError **error) {
    BfJson root;
    if (!bf_json_parse(reading->source, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson list = bf_json_get(&top, "results");
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, row_clear);
    return bf_json_expect(reading->source, list, BF_JSON_ARRAY, "\"results\"", error) &&
           bf_json_within_limit(reading->source, list, BF_MAX_RESULTS, "results", error) &&
           read_rows(reading->source, list, rows, error) && add_rows(reading, rows, error);
}

static gboolean detect_hyperfine(const BfSource *source) {
    return bf_json_mentions(source, "command") && bf_json_mentions(source, "results") &&
           (bf_json_mentions(source, "mean") || bf_json_mentions(source, "times"));
}

const BfReader bf_reader_hyperfine = {"hyperfine", detect_hyperfine, read_hyperfine};
