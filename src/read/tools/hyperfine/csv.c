/* hyperfine --export-csv. It has the figures of the JSON, without the times or their number. */
#include "read/tables/evidence.h"
#include "read/tools/rewritten.h"
#include "read/tools/sheet.h"

#include <string.h>

#define PARAMETER_PREFIX "parameter_"
#define MAX_SUMMARY_TRIES 100 /* each sorts the rows above */

extern const BfReader bf_reader_hyperfine;

static const char *const required[] = {"command", "mean",          "user|system",
                                       "min|max", "median|stddev", NULL};
static const char *const columns[] = {"median", "mean", "stddev",  "user", "system",
                                      "min",    "max",  "command", NULL};

static gboolean is_parameter(const char *heading) {
    return strlen(heading) > strlen(PARAMETER_PREFIX) &&
           g_ascii_strncasecmp(heading, PARAMETER_PREFIX, strlen(PARAMETER_PREFIX) - 1) == 0;
}

/* The rows so far. A command may be called "sum", so only its figures show a spreadsheet's row. */
typedef struct {
    GArray *means;
    GArray *deviations;
    guint tries;
} Above;

static gboolean is_summary(BfSheet *sheet, Above *above) {
    const char *command = bf_sheet_get(sheet, "command");
    BfPrinted mean = bf_sheet_number(sheet, "mean").number;
    BfPrinted deviation = bf_sheet_number(sheet, "stddev").number;
    if (sheet->after_header) {
        g_array_set_size(above->means, 0);
        g_array_set_size(above->deviations, 0);
    }
    if (bf_label_names_summary(command) && above->tries++ < MAX_SUMMARY_TRIES &&
        (!mean.known || bf_number_sums_up(mean, command, above->means)) &&
        (!deviation.known || bf_number_sums_up(deviation, command, above->deviations)))
        return TRUE;
    if (mean.known)
        g_array_append_val(above->means, mean.value);
    if (deviation.known)
        g_array_append_val(above->deviations, deviation.value);
    return FALSE;
}

/* The command shows how a value was spelled, unless it was given a name. */
static const char *get_parameter(BfSheet *sheet, guint field) {
    const char *command = bf_sheet_get(sheet, "command");
    const char *text = bf_rows_get(sheet->rows, field);
    if (strstr(command, text))
        return text;
    g_autofree char *whole = g_strndup(text, strcspn(text, ".,"));
    return bf_sheet_parameter(sheet, field, strstr(command, whole) != NULL);
}

/* A column that a script put before the command tells rows apart, as a parameter does. */
static void rewrite_row(BfRewriting *out, BfSheet *sheet) {
    bf_rewriting_open(out, sheet->rows->start);
    out->results++;
    bf_rewriting_add_text(out, "command", bf_sheet_get(sheet, "command"));
    for (const char *const *name = columns; name[1]; name++)
        bf_rewriting_add_number(out, *name, bf_sheet_number(sheet, *name).number);
    bf_rewriting_add_raw(out, "parameters", "{");
    for (guint k = 0; k < sheet->width; k++) {
        guint i = sheet->by_name[k];
        const char *name = sheet->header[i];
        gboolean own = is_parameter(name);
        if (*name && *bf_rows_get(sheet->rows, i) && !bf_sheet_is_among(sheet, i, columns) &&
            (own || i < bf_sheet_find(sheet, "command")))
            bf_rewriting_add_text(out, name + (own ? strlen(PARAMETER_PREFIX) : 0),
                                  get_parameter(sheet, i));
    }
    g_string_append(out->text, "}}");
}

static gboolean rewrite_rows(BfRewriting *out, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(out->reading, required, error);
    if (!sheet)
        return FALSE;
    bf_reading_report(out->reading, NULL, BF_LEVEL_WARNING, "unused-spread",
                      bf_sheet_position(sheet),
                      "hyperfine's CSV lacks the number of runs, so there is no SE and nothing is "
                      "tested; run hyperfine with --export-json instead");
    for (guint i = bf_sheet_find(sheet, "command"); i < sheet->width; i++)
        if (!bf_sheet_is_among(sheet, i, columns) && !is_parameter(sheet->header[i]))
            bf_sheet_report_unused(sheet, i);
    g_string_append(out->text, "{\"results\":[");
    g_autoptr(GArray) means = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) deviations = g_array_new(FALSE, FALSE, sizeof(double));
    for (Above above = {means, deviations, 0};
         !bf_rewriting_is_full(out) && bf_sheet_next(sheet);) {
        if (*bf_sheet_get(sheet, "command") && !is_summary(sheet, &above))
            rewrite_row(out, sheet);
        else
            bf_sheet_report_skipped(sheet);
    }
    g_string_append(out->text, "]}");
    return bf_sheet_check(sheet, error);
}

static gboolean detect_csv(const BfSource *source) {
    return bf_sheet_detect(source, required);
}

static gboolean read_csv(BfReading *reading, GError **error) {
    return bf_read_rewritten(reading, rewrite_rows, &bf_reader_hyperfine, error);
}

const BfReader bf_reader_hyperfine_csv = {"hyperfine-csv", detect_csv, read_csv, BF_NAMES_OF_TOOL};
