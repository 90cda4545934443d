#include "read/tools/hyperfine/cell.h"

#include <math.h>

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

void bf_hyperfine_read_cell(BfReading *reading, const BfResult *result, BfJson row, BfCell *cell) {
    g_autofree char *command = bf_json_line(bf_json_member(row, "command"));
    BfJsonObject fields = bf_json_object(row);
    BfJson mean = bf_json_get(&fields, "mean");
    cell->position = bf_json_position(reading->source, mean.start ? mean : row);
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
                          "\"%s\" has neither times nor a mean that is a finite number", command);
        bf_cell_clear(cell);
        *cell = (BfCell){.run = cell->run, .kind = BF_CELL_FAILED, .position = cell->position};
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
