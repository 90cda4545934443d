/* A table as typed in a spreadsheet, long or wide: what each row is, and what it is about. */
#include "read/tables/table.h"

#include "base/text.h"
#include "read/file_labels.h"
#include "read/tables/roles.h"
#include "read/tables/size.h"

#include <string.h>

#define MAX_NOTES_BYTES 4000

typedef struct {
    BfCsvTable table;
    int key, title, version, unit, direction; /* columns, or -1 */
    gboolean has_runs;
    gboolean is_wide;
    gboolean labels_hold_units; /* or may, since no column gives any */
    guint needed_fields;
    BfDirection stated_direction; /* above the table, for all of it */
    GString *last_title;
    gboolean reported_filling;
    gboolean reported_summaries;
    GString *section;
    GString *loose_text; /* lines without numbers: a heading if rows follow, else notes */
    BfPosition loose_position;
} Reader;

static const char *text_of(const Reader *reader, int column) {
    return bf_table_get_text(&reader->table, column);
}

static BfPosition row_position(const Reader *reader) {
    return bf_rows_position(reader->table.rows, 0);
}

static void read_preamble(Reader *reader) {
    const BfCsvLayout *layout = reader->table.layout;
    BfDataset *dataset = reader->table.reading->dataset;
    g_autoptr(GString) description = g_string_new(NULL);
    for (guint i = 0; i < layout->preamble; i++) {
        const BfHeadRow *row = bf_csv_layout_get_row(layout, i);
        g_autofree char *line = bf_rows_join(row->fields, layout->separator);
        if (bf_rows_is_wrapping(row->fields[0]))
            continue;
        if (row->numbers > 0 && row->filled >= 2 && row->width == layout->columns->len)
            bf_reading_report(reader->table.reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                              bf_source_position(reader->table.reading->source, row->start),
                              "this row is above the header, so its numbers are not read");
        if (!*dataset->title && row->numbers == 0 && *line != '#' && (row->filled == 1 || i == 0))
            bf_set_text(&dataset->title, line);
        else
            g_string_append_printf(description, "%s%s", description->len ? "\n" : "",
                                   line + strspn(line, "# "));
    }
    bf_set_text(&dataset->description, description->str);
    g_string_append_printf(description, " %s", dataset->title);
    reader->stated_direction = bf_direction_find(description->str);
}

static void find_columns(Reader *reader) {
    const BfCsvLayout *layout = reader->table.layout;
    reader->key = bf_csv_layout_find_column(layout, BF_COLUMN_KEY);
    reader->title = bf_csv_layout_find_column(layout, BF_COLUMN_TITLE);
    reader->version = bf_csv_layout_find_column(layout, BF_COLUMN_VERSION);
    reader->unit = bf_csv_layout_find_column(layout, BF_COLUMN_UNIT);
    reader->direction = bf_csv_layout_find_column(layout, BF_COLUMN_DIRECTION);
    reader->is_wide = bf_csv_layout_find_column(layout, BF_COLUMN_SERIES) >= 0;
    reader->labels_hold_units = reader->unit < 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(layout, i);
        reader->labels_hold_units &= !*column->unit;
        reader->has_runs |= column->role == BF_COLUMN_RUN;
        /* Rows of samples may differ in length. */
        if (column->role == BF_COLUMN_RUN || column->role == BF_COLUMN_TITLE ||
            (bf_column_is_measured(column) && column->role != BF_COLUMN_SAMPLE))
            reader->needed_fields = i + 1;
    }
}

/* Rows under another header would be read into the wrong runs. */
static gboolean starts_second_table(const Reader *reader) {
    const BfCsvTable *table = &reader->table;
    const char *corner = bf_csv_layout_get_row(table->layout, table->layout->header)->fields[0];
    if (table->layout->is_export || g_ascii_strcasecmp(bf_rows_get(table->rows, 0), corner) != 0)
        return FALSE;
    guint named = 0;
    for (guint i = 0; i < table->measures->len; i++) {
        const char *text =
            bf_rows_get(table->rows, g_array_index(table->measures, BfMeasure, i).column);
        if (bf_typed_is_number(text))
            return FALSE;
        named += bf_typed_parse(text).kind == BF_TYPED_TEXT &&
                 bf_typed_classify_text(text) == BF_CELL_VALUE;
    }
    return named > 0 && (*corner || named == table->measures->len);
}

/* A line of text, which a comma may have cut in two, rather than a row of the table. */
static gboolean is_loose_text(const Reader *reader) {
    const BfRows *rows = reader->table.rows;
    if (rows->width == 1)
        return !bf_typed_is_number(bf_rows_get(rows, 0)) ||
               !bf_column_is_measured(bf_csv_layout_get_column(reader->table.layout, 0));
    if (rows->count == reader->table.layout->columns->len)
        return FALSE;
    for (guint i = 0; i < rows->width; i++)
        if (bf_typed_is_number(bf_rows_get(rows, i)))
            return FALSE;
    return rows->width < reader->needed_fields || rows->width > reader->table.layout->columns->len;
}

static void keep_loose_text(Reader *reader) {
    const BfRows *rows = reader->table.rows;
    if (reader->loose_text->len > MAX_NOTES_BYTES)
        return;
    if (reader->loose_text->len == 0)
        reader->loose_position = row_position(reader);
    g_auto(GStrv) fields = bf_rows_copy(rows);
    g_autofree char *line = bf_rows_join(fields, rows->separator);
    g_string_append_printf(reader->loose_text, "%s%s", reader->loose_text->len ? " " : "", line);
}

/* Text between rows may head a section or be a test without values. Either way, equal names on its
 * two sides are not samples of one thing. */
static void pass_loose_text(Reader *reader) {
    if (reader->loose_text->len == 0)
        return;
    bf_reading_report(reader->table.reading, NULL, BF_LEVEL_NOTE, "skipped-row",
                      reader->loose_position, "the row \"%s\" has no values, and is left out",
                      reader->loose_text->str);
    if (reader->is_wide)
        g_string_printf(reader->section, "%u", reader->loose_position.line);
    g_string_truncate(reader->loose_text, 0);
}

static gboolean check_width(Reader *reader) {
    const BfRows *rows = reader->table.rows;
    guint columns = reader->table.layout->columns->len;
    if (rows->width <= columns && rows->count >= reader->needed_fields)
        return TRUE;
    gboolean is_long = rows->width > columns;
    bf_reading_report(
        reader->table.reading, NULL, BF_LEVEL_WARNING, "uneven-row", row_position(reader),
        "this row has %u fields and the header has %u, so it is left out%s",
        is_long ? rows->width : rows->count, columns,
        is_long && rows->separator == ',' ? "; a number or text with a comma needs quotation marks"
                                          : "");
    return FALSE;
}

static BfDirection read_direction(Reader *reader) {
    const char *text = text_of(reader, reader->direction);
    if (!*text)
        return reader->stated_direction;
    BfDirection direction =
        bf_csv_layout_get_column(reader->table.layout, (guint)reader->direction)->direction;
    g_autofree char *word = direction != BF_DIRECTION_NONE ? bf_header_words(text) : NULL;
    if (word && bf_is_listed("|yes|y|true|1|", word, NULL))
        return direction;
    if (word && bf_is_listed("|no|n|false|0|", word, NULL))
        return direction == BF_DIRECTION_HIGHER ? BF_DIRECTION_LOWER : BF_DIRECTION_HIGHER;
    if (!bf_direction_parse(text, &direction))
        bf_reading_report(reader->table.reading, NULL, BF_LEVEL_ERROR, "invalid-value",
                          bf_rows_position(reader->table.rows, (guint)reader->direction),
                          "\"%s\" is no direction; write \"higher\" or \"lower\"", text);
    return direction;
}

/* Merged cells leave a test's name in its first row only. NULL if nothing names the row. */
static const char *find_title(Reader *reader) {
    const char *title = text_of(reader, reader->title);
    if (*title)
        return g_string_assign(reader->last_title, title)->str;
    if (reader->table.layout->is_export || reader->last_title->len == 0)
        return "";
    if (reader->table.run_labels->len == 0 && reader->table.heading.options->len == 0)
        return NULL;
    if (!reader->reported_filling)
        bf_reading_report(
            reader->table.reading, NULL, BF_LEVEL_NOTE, "respelled-name", row_position(reader),
            "rows that name no test, such as this one, belong to the test above them");
    reader->reported_filling = TRUE;
    return reader->last_title->str;
}

/* The keys of an export's results that agree in all else differ in a final number. */
static const char *find_group(const Reader *reader) {
    if (!reader->table.layout->is_export)
        return reader->section->str;
    const char *hyphen = strrchr(text_of(reader, reader->key), '-');
    return hyphen && !hyphen[1 + strspn(hyphen + 1, "0123456789")] ? hyphen : "";
}

static gboolean skip_row(const Reader *reader, BfLevel level, const char *reason) {
    bf_reading_report(reader->table.reading, NULL, level, "skipped-row", row_position(reader),
                      "this row %s, and is left out", reason);
    return TRUE;
}

static gboolean lacks_run(const Reader *reader) {
    for (guint i = 0; i < reader->table.run_labels->len; i++)
        if (bf_labels_at(reader->table.run_labels, i)->form != BF_FORM_QUIET)
            return FALSE;
    return reader->has_runs;
}

static gboolean read_data_row(Reader *reader, GError **error) {
    BfCsvTable *table = &reader->table;
    bf_table_read_labels(table);
    if (lacks_run(reader))
        return skip_row(reader, BF_LEVEL_WARNING, "names no run");
    const char *title = find_title(reader);
    if (!title)
        return skip_row(reader, BF_LEVEL_WARNING, "names no test");

    const char *unit = text_of(reader, reader->unit);
    g_autofree char *tidy_unit = table->layout->is_export || !*unit ? NULL : bf_unit_tidy(unit);
    BfEntryHeading *heading = &table->heading;
    heading->group = find_group(reader);
    g_autofree char *version =
        bf_table_restore_point(table, reader->version, text_of(reader, reader->version));
    heading->version = version;
    heading->metric =
        (BfMetric){.unit = tidy_unit ? tidy_unit : unit, .direction = read_direction(reader)};
    g_auto(BfCsvColumn) label = {0};
    if (reader->labels_hold_units && bf_label_split(&label, title)) {
        title = label.name;
        heading->metric.unit = label.unit;
        if (label.direction != BF_DIRECTION_NONE)
            heading->metric.direction = label.direction;
    }
    heading->title = bf_entries_respell(table->entries, (guint)reader->title, title,
                                        bf_rows_locate(table->rows, (guint)reader->title));
    return bf_table_read_measures(table, error);
}

/* One line for all, since a sheet may have some below each test. */
static void report_summaries(const Reader *reader) {
    const BfEvidence *evidence = reader->table.evidence;
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, evidence->summary_names, "and");
    guint count = g_hash_table_size(evidence->summaries);
    bf_reading_report(reader->table.reading, NULL, BF_LEVEL_NOTE, "skipped-row",
                      row_position(reader), "%u row%s up others, and %s left out: %s", count,
                      count == 1 ? " sums" : "s sum", count == 1 ? "is" : "are", list->str);
}

static gboolean read_row(Reader *reader, GError **error) {
    const char *first = bf_rows_get(reader->table.rows, 0);
    if (is_loose_text(reader)) {
        if (*first != '#' && !bf_rows_is_wrapping(first))
            keep_loose_text(reader);
        return TRUE;
    }
    guint measured = g_array_index(reader->table.measures, BfMeasure, 0).column;
    if (*first == '#' && first[1] == ' ' && !reader->table.layout->is_export)
        return skip_row(reader,
                        bf_typed_is_number(bf_rows_get(reader->table.rows, measured))
                            ? BF_LEVEL_WARNING
                            : BF_LEVEL_NOTE,
                        "begins with \"# \" as a comment does");
    pass_loose_text(reader);
    if (bf_csv_layout_repeats_header(reader->table.layout, reader->table.rows))
        return TRUE;
    if (starts_second_table(reader))
        return bf_fail(error, BF_ERROR_MALFORMED, row_position(reader),
                       "a second table with other columns begins here; put each table in a file "
                       "of its own, and combine them with --merge");
    if (g_hash_table_contains(reader->table.evidence->summaries, reader->table.rows->start)) {
        if (!reader->reported_summaries)
            report_summaries(reader);
        reader->reported_summaries = TRUE;
        return TRUE;
    }
    return !check_width(reader) || read_data_row(reader, error);
}

static gboolean read_rows(Reader *reader, BfRows *rows, GError **error) {
    const BfCsvLayout *layout = reader->table.layout;
    BfDataset *dataset = reader->table.reading->dataset;
    read_preamble(reader);
    g_autofree char *file_label = bf_file_label(reader->table.reading->source->file);
    reader->table.default_title = *dataset->title ? dataset->title : file_label;
    find_columns(reader);
    bf_table_find_decimal_commas(&reader->table);
    if (!bf_table_find_measures(&reader->table, error))
        return FALSE;
    const char *data = bf_csv_layout_get_row(layout, layout->first_data - 1)->next;
    while (bf_rows_next(rows))
        if (rows->start >= data && !read_row(reader, error))
            return FALSE;
    if (!bf_rows_check(rows, error))
        return FALSE;
    bf_set_text(&dataset->notes, reader->loose_text->str);
    int counter = bf_csv_layout_find_column(layout, BF_COLUMN_REPEAT);
    const BfCsvColumn *repeat =
        counter < 0 ? NULL : bf_csv_layout_get_column(layout, (guint)counter);
    g_autofree char *option = repeat && *repeat->header && !repeat->chosen
                                  ? bf_roles_word_option(repeat, "dimension")
                                  : NULL;
    g_autofree char *hint = option ? g_strdup_printf("; %s keeps them apart", option) : NULL;
    bf_entries_finish(reader->table.entries, hint ? hint : "");
    return TRUE;
}

static gboolean *mark_numeric_columns(const BfCsvLayout *layout) {
    gboolean *is_numeric = g_new(gboolean, layout->columns->len);
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfCsvColumn *column = bf_csv_layout_get_column(layout, i);
        is_numeric[i] = bf_column_is_measured(column) || column->role == BF_COLUMN_SE ||
                        column->role == BF_COLUMN_SD;
    }
    return is_numeric;
}

gboolean bf_table_read(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    g_autoptr(BfCsvLayout) layout = bf_csv_layout_find(source);
    if (!layout)
        return bf_fail(error, BF_ERROR_NOT_RESULTS, reading->dataset->position,
                       "this is no table with a header and numbers");
    const BfHeadRow *header = bf_csv_layout_get_row(layout, layout->header);
    g_autoptr(BfRows) rows =
        bf_rows_new(source, layout->separator, layout->is_export ? BF_ROWS_EXACT : BF_ROWS_TYPED,
                    header->start, source->length);
    bf_rows_next(rows);
    if (!bf_rows_check(rows, error))
        return FALSE;
    if (bf_csv_layout_lacks_header(layout))
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(rows, 0),
                       "this row holds numbers like those below it, so the table lacks a header; "
                       "add one, or write \"test\" in the empty corner if these name the runs");
    for (guint i = 0; i < layout->columns->len; i++)
        bf_csv_layout_get_column(layout, i)->position = bf_rows_position(rows, i);
    g_autoptr(BfEvidence) evidence = bf_evidence_new(layout, reading);
    if (!bf_roles_settle(evidence, reading, error) || !bf_table_check_size(layout, source, error))
        return FALSE;
    g_autoptr(BfEntries) entries = bf_entries_new(reading, layout->is_export);
    g_autofree gboolean *is_numeric = mark_numeric_columns(layout);
    g_autoptr(GArray) measures = g_array_new(FALSE, FALSE, sizeof(BfMeasure));
    g_autoptr(BfLabels) options = bf_labels_new();
    g_autoptr(BfLabels) run_labels = bf_labels_new();
    g_autoptr(GPtrArray) run_fields = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(run_fields, (int)layout->columns->len);
    g_autoptr(GString) last_title = g_string_new(NULL);
    g_autoptr(GString) section = g_string_new(NULL);
    g_autoptr(GString) loose_text = g_string_new(NULL);
    Reader reader = {
        .table = {.reading = reading,
                  .layout = layout,
                  .evidence = evidence,
                  .rows = rows,
                  .entries = entries,
                  .style = {reading, is_numeric, layout->columns->len,
                            .from_program = layout->is_export},
                  .measures = measures,
                  .heading = {.options = options},
                  .run_labels = run_labels,
                  .run_fields = run_fields,
                  .run = -1},
        .last_title = last_title,
        .section = section,
        .loose_text = loose_text,
    };
    return read_rows(&reader, rows, error);
}

static gboolean detect(const BfSource *source) {
    g_autoptr(BfCsvLayout) layout = bf_csv_layout_find(source);
    return layout != NULL;
}

const BfReader bf_reader_table = {"table", detect, bf_table_read, BF_NAMES_OF_PTS};
