/* A table as typed in a spreadsheet, long or wide: what each row is, and what it is about. */
#include "read/tables/table.h"

#include "base/limits.h"
#include "base/text.h"
#include "model/naming.h"
#include "read/tables/size.h"

#include <math.h>
#include <string.h>

#define MAX_NOTES_BYTES 4000
#define TOTAL_TOLERANCE 0.005

/* Of a run's first column of measurements so far, to know a total by its value. */
typedef struct {
    double sum;
    guint count;
} Tally;

typedef struct {
    BfTable table;
    char *const *header;
    int key, title, version, unit, direction; /* columns, or -1 */
    GArray *described;                        /* guint: columns of description and options */
    GArray *run_columns;                      /* guint */
    GArray *components;                       /* guint */
    gboolean reported_component;
    gboolean is_wide;
    gboolean labels_hold_units; /* or may, since no column gives any */
    guint needed_fields;
    BfDirection stated_direction; /* above the table, for all of it */
    GString *last_title;
    gboolean reported_filling;
    GString *description;
    GString *run_name;
    GString *section;
    GString *loose_text; /* lines without numbers: a heading if rows follow, else notes */
    BfPosition loose_position;
    Tally tallies[BF_MAX_RUNS];
} Reader;

static const char *text_of(const Reader *reader, int column) {
    return bf_table_get_text(&reader->table, column);
}

static BfPosition row_position(const Reader *reader) {
    return bf_rows_position(reader->table.rows, 0);
}

static void read_preamble(Reader *reader) {
    const BfLayout *layout = reader->table.layout;
    BfDataset *dataset = reader->table.reading->dataset;
    g_autoptr(GString) description = g_string_new(NULL);
    for (guint i = 0; i < layout->preamble; i++) {
        const BfHeadRow *row = bf_layout_get_row(layout, i);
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
    const BfLayout *layout = reader->table.layout;
    reader->key = bf_layout_find_column(layout, BF_COLUMN_KEY);
    reader->title = bf_layout_find_column(layout, BF_COLUMN_TITLE);
    reader->version = bf_layout_find_column(layout, BF_COLUMN_VERSION);
    reader->unit = bf_layout_find_column(layout, BF_COLUMN_UNIT);
    reader->direction = bf_layout_find_column(layout, BF_COLUMN_DIRECTION);
    reader->is_wide = bf_layout_find_column(layout, BF_COLUMN_SERIES) >= 0;
    reader->labels_hold_units = reader->unit < 0;
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfColumn *column = bf_layout_get_column(layout, i);
        reader->labels_hold_units &= !*column->unit;
        if (column->role == BF_COLUMN_DESCRIPTION || column->role == BF_COLUMN_OPTION)
            g_array_append_val(reader->described, i);
        if (column->role == BF_COLUMN_RUN)
            g_array_append_val(reader->run_columns, i);
        /* Host names are never kept. */
        if (column->role == BF_COLUMN_COMPONENT && g_ascii_strcasecmp(column->name, "host") != 0)
            g_array_append_val(reader->components, i);
        /* Rows of samples may differ in length. */
        if (column->role == BF_COLUMN_RUN || column->role == BF_COLUMN_TITLE ||
            (bf_column_is_measured(column) && column->role != BF_COLUMN_SAMPLE))
            reader->needed_fields = i + 1;
    }
}

static gboolean repeats_header(const Reader *reader) {
    const BfRows *rows = reader->table.rows;
    for (guint i = 0; reader->header[i]; i++)
        if (g_ascii_strcasecmp(bf_rows_get(rows, i), reader->header[i]) != 0)
            return FALSE;
    return TRUE;
}

/* Rows under another header would be read into the wrong runs. */
static gboolean starts_second_table(const Reader *reader) {
    const BfTable *table = &reader->table;
    guint named = 0;
    for (guint i = 0; i < table->measures->len; i++) {
        const char *text =
            bf_rows_get(table->rows, g_array_index(table->measures, BfMeasure, i).column);
        if (bf_typed_is_number(text))
            return FALSE;
        named += bf_typed_parse(text).kind == BF_TYPED_TEXT &&
                 bf_typed_classify_text(text) == BF_CELL_VALUE;
    }
    return named > 0 && !table->layout->is_export &&
           g_ascii_strcasecmp(bf_rows_get(table->rows, 0), reader->header[0]) == 0 &&
           (*reader->header[0] || named == table->measures->len);
}

/* A line of text, which a comma may have cut in two, rather than a row of the table. */
static gboolean is_loose_text(const Reader *reader) {
    const BfRows *rows = reader->table.rows;
    if (rows->width == 1)
        return !bf_typed_is_number(bf_rows_get(rows, 0)) ||
               !bf_column_is_measured(bf_layout_get_column(reader->table.layout, 0));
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

static gboolean is_any_of(const char *text, const char *const *words) {
    gsize length = strlen(text);
    length -= length > 0 && text[length - 1] == ':';
    for (; *words; words++)
        if (strlen(*words) == length && g_ascii_strncasecmp(text, *words, length) == 0)
            return TRUE;
    return FALSE;
}

static gboolean is_near(BfPrinted printed, double computed) {
    return fabs(printed.value - computed) <= MAX(printed.step, TOTAL_TOLERANCE * fabs(computed));
}

static BfPrinted peek_first_value(const Reader *reader) {
    const BfTable *table = &reader->table;
    guint column = g_array_index(table->measures, BfMeasure, 0).column;
    BfTyped typed = bf_typed_parse(bf_rows_get(table->rows, column));
    if (typed.kind == BF_TYPED_AMBIGUOUS && table->style.decided &&
        table->style.decided != typed.decimal_mark)
        typed.number.value *= 1000;
    return typed.number;
}

/* "Sum" and "Mean" are fine names for tests, so such a row is a total only if it adds up. */
static gboolean is_total(const Reader *reader, const Tally *tally) {
    static const char *const certain[] = {
        "geomean", "geo mean", "geometric mean", "totals", "grand total", "subtotal", NULL};
    static const char *const possible[] = {"total", "sum",     "average", "avg",
                                           "mean",  "overall", NULL};
    if (reader->table.layout->is_export && reader->run_name->len > 0)
        return FALSE;
    const char *label = reader->title >= 0 ? text_of(reader, reader->title) : reader->run_name->str;
    label = *label ? label : bf_rows_get(reader->table.rows, 0);
    if (is_any_of(label, certain))
        return TRUE;
    if (!is_any_of(label, possible))
        return FALSE;
    if (!tally || reader->title < 0)
        return TRUE;
    BfPrinted value = peek_first_value(reader);
    return tally->count >= 2 &&
           (is_near(value, tally->sum) || is_near(value, tally->sum / tally->count));
}

static void join_columns(const Reader *reader, const GArray *columns, const char *separator,
                         GString *out) {
    g_string_truncate(out, 0);
    for (guint i = 0; i < columns->len; i++) {
        guint index = g_array_index(columns, guint, i);
        const BfColumn *column = bf_layout_get_column(reader->table.layout, index);
        const char *text = text_of(reader, (int)index);
        if (!*text)
            continue;
        if (out->len > 0)
            g_string_append(out, separator);
        if (column->role == BF_COLUMN_OPTION)
            g_string_append(g_string_append(out, reader->header[index]), ": ");
        g_string_append(out, text);
    }
}

static void read_components(Reader *reader, BfRun *run) {
    for (guint i = 0; i < reader->components->len; i++) {
        guint column = g_array_index(reader->components, guint, i);
        const char *name = bf_layout_get_column(reader->table.layout, column)->name;
        const char *text = text_of(reader, (int)column);
        const char *first = bf_fields_get(run->hardware, name);
        if (*text && !first)
            bf_fields_add(run->hardware, name, text);
        if (!*text || !first || g_str_equal(first, text) || reader->reported_component)
            continue;
        reader->reported_component = TRUE;
        bf_reading_report(reader->table.reading, NULL, BF_LEVEL_WARNING, "repeated-system",
                          bf_rows_position(reader->table.rows, column),
                          "run \"%s\" has the %s \"%s\" here and \"%s\" before; it is read as one "
                          "run with the first",
                          run->name, name, text, first);
    }
}

static int ensure_run(Reader *reader, GError **error) {
    BfTable *table = &reader->table;
    BfDataset *dataset = table->reading->dataset;
    if (reader->run_columns->len == 0)
        return dataset->runs->len > 0 ? 0 : bf_reading_file_run(table->reading, error);
    const char *at = bf_rows_locate(table->rows, g_array_index(reader->run_columns, guint, 0));
    int run = bf_entries_ensure_run(table->entries, reader->run_name->str, at, error);
    if (run >= 0)
        read_components(reader, bf_dataset_get_run(dataset, (guint)run));
    return run;
}

static BfDirection read_direction(Reader *reader) {
    static const char *const yes[] = {"yes", "y", "true", "1", NULL};
    static const char *const no[] = {"no", "n", "false", "0", NULL};
    const char *text = text_of(reader, reader->direction);
    if (!*text)
        return reader->stated_direction;
    BfDirection direction =
        bf_layout_get_column(reader->table.layout, (guint)reader->direction)->direction;
    if (direction != BF_DIRECTION_NONE && is_any_of(text, yes))
        return direction;
    if (direction != BF_DIRECTION_NONE && is_any_of(text, no))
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
    if (reader->run_name->len == 0 && reader->description->len == 0)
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

static gboolean read_data_row(Reader *reader, GError **error) {
    BfTable *table = &reader->table;
    join_columns(reader, reader->described, " - ", reader->description);
    join_columns(reader, reader->run_columns, ": ", reader->run_name);
    gboolean lacks_run = reader->run_columns->len > 0 && reader->run_name->len == 0;
    int known = reader->run_columns->len == 0
                    ? 0
                    : bf_dataset_find_run(table->reading->dataset, reader->run_name->str);
    if (is_total(reader, lacks_run ? NULL : known < 0 ? &(Tally){0} : &reader->tallies[known]))
        return skip_row(reader, BF_LEVEL_NOTE, "is a total of the others");
    const char *title = find_title(reader);
    if (lacks_run || !title)
        return skip_row(reader, BF_LEVEL_WARNING, lacks_run ? "names no run" : "names no test");
    int run = reader->is_wide ? -1 : ensure_run(reader, error);
    if (run < 0 && !reader->is_wide)
        return FALSE;

    const char *unit = text_of(reader, reader->unit);
    g_autofree char *tidy_unit = table->layout->is_export || !*unit ? NULL : bf_unit_tidy(unit);

    BfRowSubject subject = {{find_group(reader), title, text_of(reader, reader->version),
                             reader->description->str, tidy_unit ? tidy_unit : unit,
                             read_direction(reader)},
                            run};
    g_auto(BfColumn) label = {0};
    if (reader->labels_hold_units && bf_label_split(&label, title)) {
        subject.heading.title = label.name;
        subject.heading.unit = label.unit;
        if (label.direction != BF_DIRECTION_NONE)
            subject.heading.direction = label.direction;
    }
    if (!bf_table_read_measures(table, &subject, error))
        return FALSE;
    BfPrinted value = peek_first_value(reader);
    reader->tallies[MAX(run, 0)].sum += value.value;
    reader->tallies[MAX(run, 0)].count += value.known;
    return TRUE;
}

static gboolean read_row(Reader *reader, GError **error) {
    const char *first = bf_rows_get(reader->table.rows, 0);
    if (is_loose_text(reader)) {
        if (*first != '#' && !bf_rows_is_wrapping(first))
            keep_loose_text(reader);
        return TRUE;
    }
    if (*first == '#' && first[1] == ' ' && !reader->table.layout->is_export)
        return skip_row(reader, peek_first_value(reader).known ? BF_LEVEL_WARNING : BF_LEVEL_NOTE,
                        "begins with \"# \" as a comment does");
    pass_loose_text(reader);
    if (repeats_header(reader))
        return TRUE;
    if (starts_second_table(reader))
        return bf_fail(error, BF_ERROR_MALFORMED, row_position(reader),
                       "a second table with other columns begins here; put each table in a file "
                       "of its own, and combine them with --merge");
    return !check_width(reader) || read_data_row(reader, error);
}

static gboolean read_rows(Reader *reader, BfRows *rows, GError **error) {
    const BfLayout *layout = reader->table.layout;
    BfDataset *dataset = reader->table.reading->dataset;
    read_preamble(reader);
    g_autofree char *file_label = bf_file_label(reader->table.reading->source->file);
    reader->table.default_title = *dataset->title ? dataset->title : file_label;
    find_columns(reader);
    bf_rows_next(rows);
    if (!bf_rows_check(rows, error) || !bf_table_find_measures(&reader->table, rows, error))
        return FALSE;
    const char *data = bf_layout_get_row(layout, layout->first_data - 1)->next;
    while (bf_rows_next(rows))
        if (rows->start >= data && !read_row(reader, error))
            return FALSE;
    if (!bf_rows_check(rows, error))
        return FALSE;
    bf_set_text(&dataset->notes, reader->loose_text->str);
    bf_entries_finish(reader->table.entries);
    return TRUE;
}

static gboolean *mark_numeric_columns(const BfLayout *layout) {
    gboolean *is_numeric = g_new(gboolean, layout->columns->len);
    for (guint i = 0; i < layout->columns->len; i++) {
        const BfColumn *column = bf_layout_get_column(layout, i);
        is_numeric[i] = bf_column_is_measured(column) || column->role == BF_COLUMN_SE ||
                        column->role == BF_COLUMN_SD;
    }
    return is_numeric;
}

gboolean bf_table_read(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    g_autoptr(BfLayout) layout = bf_layout_find(source);
    if (!layout)
        return bf_fail(error, BF_ERROR_NOT_RESULTS, reading->dataset->position,
                       "this is no table with a header and numbers");
    bf_layout_settle_roles(layout, source);
    if (!bf_table_check_size(layout, source, error))
        return FALSE;
    const BfHeadRow *header = bf_layout_get_row(layout, layout->header);
    g_autoptr(BfRows) rows =
        bf_rows_new(source, layout->separator, layout->is_export ? BF_ROWS_EXACT : BF_ROWS_TYPED,
                    header->start, source->length);
    g_autoptr(BfEntries) entries = bf_entries_new(reading, layout->is_export);
    g_autofree gboolean *is_numeric = mark_numeric_columns(layout);
    g_autoptr(GArray) measures = g_array_new(FALSE, FALSE, sizeof(BfMeasure));
    g_autoptr(GArray) described = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) run_columns = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) components = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) last_title = g_string_new(NULL);
    g_autoptr(GString) description = g_string_new(NULL);
    g_autoptr(GString) run_name = g_string_new(NULL);
    g_autoptr(GString) section = g_string_new(NULL);
    g_autoptr(GString) loose_text = g_string_new(NULL);
    Reader reader = {
        .table = {.reading = reading,
                  .layout = layout,
                  .rows = rows,
                  .entries = entries,
                  .style = {reading, is_numeric, layout->columns->len,
                            .from_program = layout->is_export},
                  .measures = measures},
        .header = header->fields,
        .described = described,
        .run_columns = run_columns,
        .components = components,
        .last_title = last_title,
        .description = description,
        .run_name = run_name,
        .section = section,
        .loose_text = loose_text,
    };
    return read_rows(&reader, rows, error);
}

static gboolean detect(const BfSource *source) {
    g_autoptr(BfLayout) layout = bf_layout_find(source);
    return layout != NULL;
}

const BfReader bf_reader_table = {"table", detect, bf_table_read};
