/* PTS's raw CSV export: for each result a label, its direction, and a row of samples for each run.
 * It has no units, and nothing for a run with a single sample. */
#include "base/text.h"
#include "read/pts/csv/label.h"
#include "read/reader.h"
#include "read/tables/entries.h"
#include "read/tables/numbers.h"
#include "read/tables/size.h"

#include <string.h>

#define MAX_ROWS_BEFORE_RESULT 12
#define SURVEYED_COLUMNS 64

static BfDirection parse_direction(const char *text) {
    if (bf_starts_with(text, "Higher Results Are Better"))
        return BF_DIRECTION_HIGHER;
    if (bf_starts_with(text, "Lower Results Are Better"))
        return BF_DIRECTION_LOWER;
    return BF_DIRECTION_NONE;
}

static gboolean direction_follows(const BfRows *rows) {
    return parse_direction(rows->next + strspn(rows->next, BF_SEPARATORS " \n\"")) !=
           BF_DIRECTION_NONE;
}

static gboolean may_be_label(const BfRows *rows) {
    return rows->width == 1 && bf_pts_label_is_plausible(bf_rows_get(rows, 0));
}

/* Without a direction, only PTS's exact layout tells: a quoted label, a blank line, a quoted run.
 */
static gboolean opens_result(const BfRows *rows) {
    if (!may_be_label(rows))
        return FALSE;
    return direction_follows(rows) || (rows->after_blank && rows->count == 2 &&
                                       *rows->start == '"' && strncmp(rows->next, "\n\"", 2) == 0);
}

/* Returns the first label's place, or NULL. */
static const char *find_first_result(const BfSource *source, char separator) {
    g_autoptr(BfRows) rows =
        bf_rows_new(source, separator, BF_ROWS_UNESCAPED, source->text, BF_LOOK_AHEAD_BYTES);
    for (guint i = 0; i < MAX_ROWS_BEFORE_RESULT && bf_rows_next(rows); i++)
        if (opens_result(rows) && rows->count > 1)
            return rows->start;
    return NULL;
}

static const char *find_start(const BfSource *source, char *separator) {
    for (const char *candidate = BF_SEPARATORS; *candidate; candidate++) {
        const char *start = find_first_result(source, *candidate);
        *separator = *candidate;
        if (start)
            return start;
    }
    return NULL;
}

static gboolean detect(const BfSource *source) {
    char separator;
    return find_start(source, &separator) != NULL;
}

typedef struct {
    BfReading *reading;
    BfRows *rows;
    BfEntries *names; /* only for matching the names of runs */
    BfNumberStyle style;
    char *label; /* of the current block; its result is made with the first sample */
    BfPosition label_position;
    BfDirection direction;
    BfResult *result;
    guint entries;
    GString *unsampled; /* the block's runs without samples, quoted */
} Reader;

/* A label and a run without samples look alike: text and an empty field. */
static gboolean is_label(const Reader *reader) {
    const BfRows *rows = reader->rows;
    if (!may_be_label(rows))
        return FALSE;
    if (!reader->label || direction_follows(rows))
        return TRUE;
    return rows->after_blank && reader->entries > 0 &&
           bf_dataset_find_run(reader->reading->dataset, bf_rows_get(rows, 0)) < 0;
}

static void end_block(Reader *reader) {
    if (reader->label && (reader->unsampled->len > 0 || !reader->result))
        bf_reading_report(
            reader->reading, reader->result, BF_LEVEL_WARNING, "empty-result",
            reader->label_position,
            "\"%s\" has no samples for %s; the raw export omits failed runs and those "
            "with a single sample, which composite.xml has",
            reader->label, reader->result ? reader->unsampled->str : "any run");
    g_clear_pointer(&reader->label, g_free);
    g_string_truncate(reader->unsampled, 0);
    reader->result = NULL;
    reader->direction = BF_DIRECTION_NONE;
    reader->entries = 0;
}

static gboolean ensure_result(Reader *reader, GError **error) {
    if (reader->result)
        return TRUE;
    reader->result = bf_dataset_add_result(reader->reading->dataset, reader->label_position, error);
    if (!reader->result)
        return FALSE;
    bf_pts_label_read_raw(reader->result, reader->label);
    reader->result->direction = reader->direction;
    return TRUE;
}

static gboolean read_samples(Reader *reader, BfCell *cell, GError **error) {
    const BfRows *rows = reader->rows;
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    BfPrinted last = {0};
    for (guint column = 1; column < rows->width; column++) {
        BfTyped typed;
        if (!bf_number_style_read(&reader->style, rows, column, &typed, error))
            return FALSE;
        if (typed.kind == BF_TYPED_NUMBER && !*typed.unit) {
            last = typed.number;
            g_array_append_val(samples, last.value);
        } else if (*bf_rows_get(rows, column)) {
            bf_report_not_a_number(reader->reading, reader->result, rows, column);
        }
    }
    bf_cell_add_samples(cell, (const double *)samples->data, samples->len);
    if (samples->len == 1)
        cell->value = last;
    return TRUE;
}

static gboolean read_entry(Reader *reader, GError **error) {
    const BfRows *rows = reader->rows;
    g_autofree char *name = bf_squeeze(bf_rows_get(rows, 0));
    BfPosition position = bf_rows_position(rows, 0);
    if (rows->width == 2 && g_ascii_strcasecmp(name, "Total") == 0) {
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "skipped-row", position,
                          "this row is a total rather than a run, and is left out");
        return TRUE;
    }
    int run = bf_dataset_ensure_run(
        reader->reading->dataset,
        bf_entries_respell(reader->names, 0, *name ? name : "Unnamed run", rows->start),
        bf_rows_position(rows, 0), error);
    if (run < 0)
        return FALSE;
    reader->entries++;
    BfCell cell = {.run = (guint)run, .position = position};
    if (!read_samples(reader, &cell, error))
        return FALSE;
    if (cell.value.known && ensure_result(reader, error))
        return bf_reading_put_cell(reader->reading, reader->result, &cell, error);
    bf_cell_clear(&cell);
    g_string_append_printf(reader->unsampled, "%s\"%s\"", reader->unsampled->len ? ", " : "", name);
    return !cell.value.known;
}

static gboolean read_row(Reader *reader, GError **error) {
    const BfRows *rows = reader->rows;
    const char *first = bf_rows_get(rows, 0);
    if (rows->width == 1 && parse_direction(first) != BF_DIRECTION_NONE) {
        reader->direction = parse_direction(first);
    } else if (is_label(reader)) {
        end_block(reader);
        reader->label = g_strdup(first);
        reader->label_position = bf_rows_position(rows, 0);
    } else if (!bf_rows_is_wrapping(first)) {
        return read_entry(reader, error);
    }
    return TRUE;
}

static gboolean read_rows(Reader *reader, const char *start, GError **error) {
    BfRows *rows = reader->rows;
    BfDataset *dataset = reader->reading->dataset;
    while (bf_rows_next(rows)) {
        if (rows->start >= start) {
            if (!read_row(reader, error))
                return FALSE;
        } else if (*dataset->title && bf_typed_is_number(bf_rows_get(rows, 1))) {
            bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                              bf_rows_position(rows, 0),
                              "no result's label is above this row, so it is left out");
        } else if (!*dataset->title && !bf_rows_is_wrapping(bf_rows_get(rows, 0))) {
            g_auto(GStrv) fields = bf_rows_copy(rows);
            g_free(dataset->title);
            dataset->title = bf_rows_join(fields, rows->separator);
        }
    }
    end_block(reader);
    if (dataset->results->len == 0 && bf_rows_check(rows, NULL))
        return bf_fail(error, BF_ERROR_NO_RESULTS, dataset->position,
                       "the export holds no samples, as PTS writes none for a run that failed or "
                       "was measured once; read composite.xml or the plain CSV export instead");
    return bf_rows_check(rows, error);
}

static gboolean read_export(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    char separator;
    const char *start = find_start(source, &separator);
    if (!start)
        return bf_fail(error, BF_ERROR_NOT_RESULTS, reading->dataset->position,
                       "this is no raw CSV export of PTS");
    if (!bf_check_marker_count(source, start, " Results Are Better", error))
        return FALSE;
    gboolean is_numeric[SURVEYED_COLUMNS];
    for (guint i = 0; i < SURVEYED_COLUMNS; i++)
        is_numeric[i] = i > 0;
    g_autoptr(BfRows) rows =
        bf_rows_new(source, separator, BF_ROWS_UNESCAPED, source->text, source->length);
    g_autoptr(GString) unsampled = g_string_new(NULL);
    g_autoptr(BfEntries) names = bf_entries_new(reading, FALSE);
    Reader reader = {.reading = reading,
                     .names = names,
                     .rows = rows,
                     .style = {reading, is_numeric, SURVEYED_COLUMNS, .from_program = TRUE},
                     .unsampled = unsampled};
    gboolean done = read_rows(&reader, start, error);
    g_free(reader.label);
    return done;
}

const BfReader bf_reader_pts_raw_csv = {"pts-raw-csv", detect, read_export, BF_NAMES_OF_PTS};
