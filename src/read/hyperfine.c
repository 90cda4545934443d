/* hyperfine --export-json. Commands are runs; each setting that they share is a result. */
#include "read/json_limits.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/redact.h"
#include "read/repeats.h"

#include <math.h>
#include <string.h>

#define TITLE "Wall-Clock Time"
#define MAX_PARAMETERS 16
#define MAX_NAME_CHARACTERS 40
#define MAX_TEMPLATE_TRIES 12
#define MAX_TEMPLATE_LENGTH 4096

typedef struct {
    BfJson json;
    BfJson given; /* its parameters */
    char *command;
    char *assignments;     /* of all parameters: "cc = gcc, threads = 8" */
    char *compared;        /* of those that are not part of the setting */
    char *setting;         /* "threads: 8 - size: 100", or "" */
    GPtrArray *parameters; /* of the setting: "{name}", value, "{name}", value... */
    guint slot;            /* how many earlier commands have the same setting */
} Row;

/* Which parameters make a setting. The others are what the user wants compared. */
typedef enum {
    SETTING_ALL,
    SETTING_NUMBERS,
    SETTING_LATER_NUMBERS, /* all but the first */
} SettingRule;

static void row_clear(gpointer data) {
    Row *row = data;
    g_free(row->command);
    g_free(row->assignments);
    g_free(row->compared);
    g_free(row->setting);
    g_ptr_array_unref(row->parameters);
}

/* Returns how often the text was counted before. */
static guint count_use(GHashTable *uses, const char *text) {
    guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(uses, text));
    g_hash_table_insert(uses, g_strdup(text), GUINT_TO_POINTER(earlier + 1));
    return earlier;
}

static GHashTable *uses_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* "8", and also "4k" or "1GB". */
static gboolean is_quantity(const char *value) {
    return g_ascii_isdigit(value[*value == '-']);
}

static void append_parameter(GString *list, const char *between, const char *name, const char *sign,
                             const char *value) {
    g_string_append_printf(list, "%s%s%s%s", list->len ? between : "", name, sign, value);
}

/* Returns whether any parameter is a word. */
static gboolean read_assignments(Row *row) {
    GString *all = g_string_new(NULL);
    gboolean has_word = FALSE;
    BfJsonItems items = bf_json_items(row->given);
    for (guint i = 0; items.named && i < MAX_PARAMETERS && bf_json_next(&items); i++) {
        g_autofree char *name = bf_json_line(items.name);
        g_autofree char *value = bf_json_line(items.value);
        append_parameter(all, ", ", name, " = ", value);
        has_word |= !is_quantity(value);
    }
    row->assignments = g_string_free(all, FALSE);
    return has_word;
}

static void read_setting(Row *row, SettingRule rule) {
    GString *setting = g_string_new(NULL);
    GString *compared = g_string_new(NULL);
    BfJsonItems items = bf_json_items(row->given);
    for (guint i = 0; items.named && i < MAX_PARAMETERS && bf_json_next(&items); i++) {
        g_autofree char *name = bf_json_line(items.name);
        g_autofree char *given = bf_json_line(items.value);
        g_autofree char *value = bf_redact(given);
        if (rule != SETTING_ALL &&
            (!is_quantity(value) || (rule == SETTING_LATER_NUMBERS && i == 0))) {
            append_parameter(compared, ", ", name, " = ", value);
            continue;
        }
        append_parameter(setting, " - ", name, ": ", value);
        if (*value) {
            g_autofree char *shown =
                g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), MAX_NAME_CHARACTERS));
            g_ptr_array_add(row->parameters, g_strdup_printf("{%s}", shown));
            g_ptr_array_add(row->parameters, g_steal_pointer(&value));
        }
    }
    row->setting = g_string_free(setting, FALSE);
    row->compared = g_string_free(compared, FALSE);
}

/* Something must be left to compare: several commands, else a word as in -L cc gcc,clang, else the
 * files of a merge, else the values of one parameter. */
static void read_settings(GArray *rows, gboolean merging) {
    g_autoptr(GHashTable) assignments = uses_new();
    gboolean has_word = FALSE;
    gboolean several_commands = FALSE;
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        has_word |= read_assignments(row);
        several_commands |= count_use(assignments, row->assignments) > 0;
    }
    SettingRule rule = SETTING_LATER_NUMBERS;
    if (several_commands)
        rule = SETTING_ALL;
    else if (has_word || merging || rows->len > BF_MAX_RUNS)
        rule = SETTING_NUMBERS;
    g_autoptr(GHashTable) settings = uses_new();
    for (guint i = 0; i < rows->len; i++) {
        Row *row = &g_array_index(rows, Row, i);
        read_setting(row, rule);
        row->slot = count_use(settings, row->setting);
    }
}

static gboolean read_rows(const BfReading *reading, BfJson list, GArray *rows, GError **error) {
    const BfSource *source = reading->source;
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfJsonObject fields = bf_json_object(items.value);
        BfJson command = bf_json_get(&fields, "command");
        if (!bf_json_expect(source, items.value, BF_JSON_OBJECT, "a result", error))
            return FALSE;
        if (bf_json_kind(command) != BF_JSON_STRING)
            return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, items.value),
                           "this result has no \"command\"");
        g_autofree char *line = bf_json_line(command);
        Row row = {.json = items.value,
                   .given = bf_json_get(&fields, "parameters"),
                   .command = bf_redact(line),
                   .parameters = g_ptr_array_new_with_free_func(g_free)};
        g_array_append_val(rows, row);
    }
    read_settings(rows, reading->options->merging);
    return TRUE;
}

typedef enum {
    PUT_VALUES,
    TAKE_WHOLE_VALUES, /* not the 1 of "10" */
    TAKE_ANY_VALUES,   /* for "{n}000" */
} Substitution;

/* Puts the row's values for its placeholders, or placeholders for its values. */
static char *substitute(const char *text, const Row *row, Substitution how) {
    gboolean to_values = how == PUT_VALUES;
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        guint i = 0;
        for (; i < row->parameters->len; i += 2) {
            const char *from = row->parameters->pdata[i + !to_values];
            gsize length = strlen(from);
            if (strncmp(at, from, length) == 0 &&
                (how != TAKE_WHOLE_VALUES ||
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
static char *find_template(const GPtrArray *rows, Substitution how) {
    for (guint tried = 0; tried < MIN(rows->len, MAX_TEMPLATE_TRIES); tried++) {
        const Row *model = rows->pdata[rows->len - 1 - tried];
        if (strlen(model->command) > MAX_TEMPLATE_LENGTH)
            break;
        g_autofree char *template = substitute(model->command, model, how);
        gboolean fits = TRUE;
        for (guint i = 0; fits && i < rows->len; i++) {
            const Row *row = rows->pdata[i];
            g_autofree char *command = substitute(template, row, PUT_VALUES);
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
        char *template = find_template(slots->pdata[i], TAKE_WHOLE_VALUES);
        template = template ? template : find_template(slots->pdata[i], TAKE_ANY_VALUES);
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

static BfResult *add_result(BfReading *reading, const Row *row, const char *setting,
                            GError **error) {
    BfResult *result = bf_dataset_add_result(reading->dataset,
                                             bf_json_position(reading->source, row->json), error);
    if (!result)
        return NULL;
    bf_set_text(&result->title, TITLE);
    bf_set_text(&result->description, setting);
    bf_set_text(&result->unit, "Seconds");
    result->direction = BF_DIRECTION_LOWER;
    return result;
}

static const char *command_of(const Row *row, const GPtrArray *templates) {
    return templates->len ? templates->pdata[row->slot] : row->command;
}

static char *name_in_setting(const Row *row, const GPtrArray *templates, const char *name) {
    return g_strconcat(templates->len ? row->setting : "", "\n", name, NULL);
}

/* Equal commands differ in what the file does not show, such as --prepare, so they are never
 * pooled. Their parameters tell them apart, or else a number. */
static GPtrArray *name_runs(BfReading *reading, const GArray *rows, const GPtrArray *templates) {
    g_autoptr(GHashTable) commands = uses_new();
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        g_autofree char *key = name_in_setting(row, templates, command_of(row, templates));
        count_use(commands, key);
    }
    g_autoptr(GHashTable) taken = uses_new();
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        g_autoptr(GString) name = g_string_new(command_of(row, templates));
        g_autofree char *key = name_in_setting(row, templates, name->str);
        const char *parameters = templates->len ? row->compared : row->assignments;
        if (*parameters && GPOINTER_TO_UINT(g_hash_table_lookup(commands, key)) > 1)
            g_string_append_printf(name, " (%s)", parameters);
        g_autofree char *full_key = name_in_setting(row, templates, name->str);
        guint earlier = count_use(taken, full_key);
        if (earlier) {
            g_string_append_printf(name, " (%u)", earlier + 1);
            bf_reading_report(reading, NULL, BF_LEVEL_NOTE, "repeated-run",
                              bf_json_position(reading->source, row->json),
                              "\"%s\" was measured before; it is kept apart as \"%s\"",
                              row->command, name->str);
        }
        g_ptr_array_add(names, bf_redact(name->str));
    }
    return names;
}

static gboolean add_rows(BfReading *reading, GArray *rows, GError **error) {
    g_autoptr(GPtrArray) templates = find_templates(rows);
    g_autoptr(GPtrArray) names = name_runs(reading, rows, templates);
    g_autoptr(GHashTable) by_setting = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        const char *setting = templates->len ? row->setting : "";
        const char *name = names->pdata[i];
        BfResult *result = g_hash_table_lookup(by_setting, setting);
        if (!result)
            result = add_result(reading, row, setting, error);
        if (!result)
            return FALSE;
        g_hash_table_insert(by_setting, (gpointer)setting, result);
        int run = !*name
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
           read_rows(reading, list, rows, error) && add_rows(reading, rows, error);
}

static gboolean detect_hyperfine(const BfSource *source) {
    return bf_json_mentions(source, "command") && bf_json_mentions(source, "results") &&
           (bf_json_mentions(source, "mean") || bf_json_mentions(source, "times"));
}

const BfReader bf_reader_hyperfine = {"hyperfine", detect_hyperfine, read_hyperfine};
