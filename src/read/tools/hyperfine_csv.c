/* hyperfine --export-csv. It has the figures of the JSON, but neither the times nor their number.
 */
#include "read/tools/rewritten.h"
#include "read/tools/sheet.h"

#include <string.h>

#define PARAMETER_PREFIX "parameter_"

extern const BfReader bf_reader_hyperfine;

static const char *const columns[] = {"median", "mean", "stddev",  "user", "system",
                                      "min",    "max",  "command", NULL};

static gboolean is_parameter(const char *heading) {
    return strlen(heading) > strlen(PARAMETER_PREFIX) &&
           g_ascii_strncasecmp(heading, PARAMETER_PREFIX, strlen(PARAMETER_PREFIX) - 1) == 0;
}

/* A column that a script put before the command tells rows apart, as a parameter does. */
static void rewrite_row(BfRewriting *out, BfSheet *sheet) {
    bf_rewriting_open(out, sheet->rows->start);
    bf_rewriting_add_text(out, "command", bf_sheet_get(sheet, "command"));
    for (const char *const *name = columns; name[1]; name++)
        bf_rewriting_add_number(out, *name, bf_sheet_number(sheet, *name).number);
    bf_rewriting_add_raw(out, "parameters", "{");
    for (guint i = 0; i < sheet->width; i++) {
        const char *name = sheet->header[i];
        gboolean own = is_parameter(name);
        if (*name && *bf_rows_get(sheet->rows, i) && !bf_sheet_is_among(sheet, i, columns) &&
            (own || i < bf_sheet_find(sheet, "command")))
            bf_rewriting_add_text(out, name + (own ? strlen(PARAMETER_PREFIX) : 0),
                                  bf_rows_get(sheet->rows, i));
    }
    g_string_append(out->text, "}}");
}

static gboolean rewrite_rows(BfRewriting *out, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(out->reading, columns, error);
    if (!sheet)
        return FALSE;
    bf_reading_report(out->reading, NULL, BF_LEVEL_NOTE, "unused-spread", bf_sheet_position(sheet),
                      "there is no SE, because hyperfine's CSV lacks the number of runs; "
                      "--export-json has it");
    for (guint i = bf_sheet_find(sheet, "command"); i < sheet->width; i++)
        if (!bf_sheet_is_among(sheet, i, columns) && !is_parameter(sheet->header[i]))
            bf_sheet_report_unused(sheet, i);
    g_string_append(out->text, "{\"results\":[");
    while (bf_sheet_next(sheet)) {
        if (*bf_sheet_get(sheet, "command"))
            rewrite_row(out, sheet);
        else
            bf_sheet_report_skipped(sheet);
    }
    g_string_append(out->text, "]}");
    return bf_sheet_check(sheet, error);
}

static gboolean detect_csv(const BfSource *source) {
    return bf_sheet_detect(source, columns);
}

static gboolean read_csv(BfReading *reading, GError **error) {
    return bf_read_rewritten(reading, rewrite_rows, &bf_reader_hyperfine, error);
}

const BfReader bf_reader_hyperfine_csv = {"hyperfine-csv", detect_csv, read_csv};
