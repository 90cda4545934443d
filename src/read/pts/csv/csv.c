/* PTS's CSV export: a title, a table of components and a table of results, each under a header of
 * run names. Over the years it gained a column for the direction and a unit in each label. */
#include "base/text.h"
#include "model/catalogue.h"
#include "read/pts/components.h"
#include "read/pts/csv/label.h"
#include "read/pts/csv/outline.h"
#include "read/pts/labels.h"
#include "read/reader.h"
#include "read/tables/numbers.h"
#include "read/tables/size.h"

#include <string.h>

#define UNIT_SAMPLE_ROWS 200
#define DETECTED_BYTES 8192

/* What PTS writes for a file without systems: two headers that name no run. */
#define EMPTY_HEADERS "\n ,\n\n ,\n"

static gboolean names_no_run(const BfSource *source) {
    const char *line_end = memchr(source->text, '\n', source->length);
    return line_end && g_strstr_len(line_end, DETECTED_BYTES, EMPTY_HEADERS);
}

/* An export that was edited beyond reading is no plain table either: its components are no tests.
 */
static gboolean lists_components(const BfSource *source) {
    static const char *const forms[][2] = {{"\nProcessor,", "\nMotherboard,"},
                                           {",Processor\n", ",Motherboard\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        if (g_strstr_len(source->text, DETECTED_BYTES, forms[i][0]) &&
            g_strstr_len(source->text, DETECTED_BYTES, forms[i][1]))
            return TRUE;
    return FALSE;
}

static gboolean detect(const BfSource *source) {
    BfPtsOutline outline;
    return names_no_run(source) || lists_components(source) ||
           bf_pts_outline_find(source, &outline);
}

typedef struct {
    guint system;
    guint result;
} RunColumns;

typedef struct {
    BfReading *reading;
    BfRows *rows;
    guint label;        /* the column */
    GArray *runs;       /* RunColumns, for each of the dataset's runs */
    guint system_width; /* of the two headers */
    guint result_fields;
    gboolean has_directions;
    gboolean resaved; /* a spreadsheet has padded every row to one width */
    gboolean has_units;
    BfNumberStyle style;
} Reader;

static RunColumns columns_of(const Reader *reader, guint run) {
    return g_array_index(reader->runs, RunColumns, run);
}

static gboolean read_title(Reader *reader, const char *header, GError **error) {
    BfRows *rows = reader->rows;
    BfDataset *dataset = reader->reading->dataset;
    g_autoptr(GString) description = g_string_new(NULL);
    while (bf_rows_next(rows) && rows->start < header) {
        if (bf_rows_is_wrapping(bf_rows_get(rows, 0)))
            continue;
        g_auto(GStrv) fields = bf_rows_copy(rows);
        g_autofree char *line = bf_rows_join(fields, rows->separator);
        if (*dataset->title) {
            g_string_append_printf(description, "%s%s", description->len ? " " : "", line);
            continue;
        }
        bf_set_text(&dataset->title, line);
        /* Only exports with units put the title in the second column. */
        reader->has_units = bf_pts_first_filled(rows) == 1;
        reader->resaved = rows->count > rows->width && !reader->has_units;
    }
    bf_set_text(&dataset->description, description->str);
    return bf_rows_check(rows, error);
}

/* Two columns of one name are two runs: pooling them would invent samples. */
static gboolean add_run(Reader *reader, RunColumns columns, GError **error) {
    BfDataset *dataset = reader->reading->dataset;
    g_autofree char *given = bf_squeeze(bf_rows_get(reader->rows, columns.system));
    g_autofree char *name = g_strdup(given);
    for (guint number = reader->runs->len + 1; !*name || bf_dataset_find_run(dataset, name) >= 0;
         number++) {
        g_free(name);
        name = g_strdup_printf("%s%s#%u", given, *given ? " " : "", number);
    }
    BfPosition position = bf_rows_position(reader->rows, columns.system);
    if (*given && !g_str_equal(name, given))
        bf_reading_report(reader->reading, NULL, BF_LEVEL_NOTE, "repeated-run", position,
                          "two columns are named \"%s\"; they are kept apart, and this one is "
                          "called \"%s\"",
                          given, name);
    g_array_append_val(reader->runs, columns);
    return bf_dataset_ensure_run(dataset, name, position, error) >= 0;
}

enum { HOLDS_VALUES = 1, HOLDS_DIRECTIONS = 2, HOLDS_TEXT = 4 };

static gboolean is_proportion(const char *text) {
    return bf_starts_with(text, "HIB") || bf_starts_with(text, "LIB") ||
           g_ascii_strcasecmp(text, "ABSTRACT") == 0;
}

/* What each column below the header of the results holds. */
static guint8 *survey_columns(const BfRows *header) {
    guint8 *holds = g_malloc0(header->count);
    g_autoptr(BfRows) rows = bf_rows_new(header->source, header->separator, header->mode,
                                         header->next, BF_LOOK_AHEAD_BYTES);
    while (bf_rows_next(rows)) {
        for (guint i = 0; i < MIN(rows->width, header->count); i++) {
            const char *text = bf_rows_get(rows, i);
            if (bf_typed_is_number(text) || bf_typed_classify_text(text) == BF_CELL_OUTCOME)
                holds[i] |= HOLDS_VALUES;
            else if (bf_typed_parse(text).kind == BF_TYPED_TEXT)
                holds[i] |= is_proportion(text) ? HOLDS_DIRECTIONS : HOLDS_TEXT;
        }
    }
    return holds;
}

/* A run has its name in both headers, and values. Someone added any other column. */
static gboolean read_runs(Reader *reader, const char *result_header, GError **error) {
    const BfRows *system = reader->rows;
    g_autoptr(BfRows) header = bf_rows_new(system->source, system->separator, system->mode,
                                           result_header, system->source->length);
    if (!bf_rows_next(header))
        return bf_rows_check(header, error);
    reader->system_width = MAX(system->width, reader->label + 1);
    reader->result_fields = header->count;
    g_autofree guint8 *holds = survey_columns(header);
    g_autofree gboolean *is_taken = g_new0(gboolean, system->width);
    guint first = bf_pts_first_filled(system);
    for (guint i = 0; i < header->count; i++) {
        const char *name = bf_rows_get(header, i);
        gboolean is_named = name[strspn(name, " ")] != '\0';
        reader->has_directions |= i != reader->label && !is_named && i < header->width &&
                                  !(holds[i] & (HOLDS_VALUES | HOLDS_TEXT));
        reader->has_directions |= (holds[i] & HOLDS_DIRECTIONS) && i != reader->label;
        if (i == reader->label || (!is_named && !(holds[i] & (HOLDS_VALUES | HOLDS_TEXT))))
            continue;
        guint own = first;
        while (own < system->width && (is_taken[own] || own == reader->label ||
                                       g_ascii_strcasecmp(bf_rows_get(system, own), name) != 0))
            own++;
        if (own < system->width && i < header->width && holds[i] != HOLDS_TEXT &&
            i >= bf_pts_first_filled(header)) {
            is_taken[own] = TRUE;
            if (!add_run(reader, (RunColumns){own, i}, error))
                return FALSE;
        } else if (holds[i] && !(holds[i] & HOLDS_DIRECTIONS)) {
            bf_reading_report(
                reader->reading, NULL, holds[i] & HOLDS_VALUES ? BF_LEVEL_WARNING : BF_LEVEL_NOTE,
                "unused-column", bf_rows_position(header, i),
                "column %u%s%s%s is left out: a run has values, and its name above "
                "both the components and the results",
                i + 1, is_named ? " (\"" : "", is_named ? name : "", is_named ? "\")" : "");
        }
    }
    return TRUE;
}

/* Components are not quoted, so "Acme, Inc. X1" is two fields; the second begins with a space. */
static GPtrArray *read_component_fields(const Reader *reader) {
    const BfRows *rows = reader->rows;
    gboolean has_surplus = rows->count > reader->system_width;
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    for (guint column = 0; column < rows->width;) {
        GString *value = g_string_new(bf_rows_get(rows, column++));
        while (has_surplus && value->len > 0 && column - 1 != reader->label &&
               column < rows->width && *bf_rows_locate(rows, column) == ' ')
            g_string_append_printf(value, "%c %s", rows->separator, bf_rows_get(rows, column++));
        g_ptr_array_add(fields, g_strstrip(g_string_free(value, FALSE)));
    }
    return fields;
}

static void read_component(Reader *reader, GString *uncut) {
    const BfRows *rows = reader->rows;
    BfDataset *dataset = reader->reading->dataset;
    const char *name = bf_rows_get(rows, reader->label);
    g_autoptr(GPtrArray) fields = read_component_fields(reader);
    if (fields->len > reader->system_width || rows->count < reader->system_width) {
        g_auto(GStrv) all = bf_rows_copy(rows);
        if (reader->label < rows->width)
            *all[reader->label] = '\0';
        g_autofree char *text = bf_rows_join(all, rows->separator);
        g_string_append_printf(uncut, "%s%s: %s", uncut->len ? "\n" : "", name, text);
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "uneven-row",
                          bf_rows_position(rows, 0),
                          "the row \"%s\" has %u fields and its header %u, so its text is shown "
                          "uncut",
                          name, fields->len, reader->system_width);
        return;
    }
    for (guint i = 0; i < reader->runs->len; i++) {
        BfRun *run = bf_dataset_get_run(dataset, i);
        guint column = columns_of(reader, i).system;
        if (*name && column < fields->len && *(char *)fields->pdata[column])
            bf_fields_add(bf_component_is_hardware(name) ? run->hardware : run->software, name,
                          fields->pdata[column]);
    }
}

/* An export has units in all its labels or in none, and a description may end in brackets. */
static gboolean labels_have_units(const BfRows *from, guint label) {
    g_autoptr(BfRows) rows =
        bf_rows_new(from->source, from->separator, from->mode, from->next, BF_LOOK_AHEAD_BYTES);
    guint labels = 0;
    guint bracketed = 0;
    gboolean certain = FALSE;
    while (labels < UNIT_SAMPLE_ROWS && bf_rows_next(rows)) {
        if (!bf_pts_label_is_plausible(bf_rows_get(rows, label)))
            continue;
        BfLabelUnit unit = bf_pts_label_find_unit(bf_rows_get(rows, label));
        labels++;
        bracketed += unit != BF_LABEL_UNIT_NONE;
        certain |= unit == BF_LABEL_UNIT_CERTAIN;
    }
    return certain && 10 * bracketed >= 9 * labels;
}

static const char *value_of(const Reader *reader, guint run) {
    return bf_rows_get(reader->rows, columns_of(reader, run).result);
}

static guint count_values(const Reader *reader) {
    guint count = 0;
    for (guint run = 0; run < reader->runs->len; run++)
        count += *value_of(reader, run) != '\0';
    for (guint column = reader->result_fields; column < reader->rows->width; column++)
        count += *bf_rows_get(reader->rows, column) != '\0';
    return count;
}

/* The oldest exports skip a missing value's field, which moves the rest to the left. A spreadsheet
 * hides that by padding the row, unless a gap shows that this export keeps its fields. */
static gboolean is_uneven(const Reader *reader) {
    const BfRows *rows = reader->rows;
    guint runs = reader->runs->len;
    if (rows->count <= columns_of(reader, runs - 1).result || rows->width > reader->result_fields)
        return TRUE;
    guint values = count_values(reader);
    guint leading = 0;
    while (leading < runs && *value_of(reader, leading))
        leading++;
    return reader->resaved && !reader->has_directions && values < runs && values == leading &&
           !bf_pts_label_names_profile(bf_rows_get(rows, reader->label));
}

static const char *find_proportion(const Reader *reader) {
    for (guint column = 0; reader->has_directions && column < reader->rows->width; column++)
        if (column != reader->label && is_proportion(bf_rows_get(reader->rows, column)))
            return bf_rows_get(reader->rows, column);
    return "";
}

/* A total or a note that someone added has neither a label's dash nor a direction. */
static gboolean is_result_row(const Reader *reader) {
    const char *label = bf_rows_get(reader->rows, reader->label);
    if (bf_pts_label_is_plausible(label))
        return TRUE;
    return *label && (reader->has_directions ? *find_proportion(reader) != '\0'
                                             : bf_catalogue_find_title(label) != NULL);
}

static gboolean accept_row(const Reader *reader) {
    const BfRows *rows = reader->rows;
    const char *label = bf_rows_get(rows, reader->label);
    guint runs = reader->reading->dataset->runs->len;
    guint values = count_values(reader);
    BfPosition position = bf_rows_position(rows, 0);
    if (bf_rows_is_wrapping(label))
        return FALSE;
    if (!is_result_row(reader))
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "skipped-row", position,
                          "the row \"%s\" is no result of PTS, and is left out", label);
    else if (values == 0)
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "empty-result", position,
                          "\"%s\" has no value for any run, and is left out", label);
    else if (is_uneven(reader))
        bf_reading_report(reader->reading, NULL, BF_LEVEL_WARNING, "uneven-row", position,
                          "\"%s\" has %u value%s for %u run%s and does not say whose they are, so "
                          "the row is left out",
                          label, values, bf_plural(values), runs, bf_plural(runs));
    else
        return TRUE;
    return FALSE;
}

static gboolean holds_only_outcomes(const Reader *reader) {
    for (guint run = 0; run < reader->runs->len; run++) {
        const char *text = value_of(reader, run);
        if (*text && bf_typed_classify_text(text) != BF_CELL_OUTCOME)
            return FALSE;
    }
    return TRUE;
}

static gboolean read_result(Reader *reader, GError **error) {
    const BfRows *rows = reader->rows;
    BfResult *result =
        bf_dataset_add_result(reader->reading->dataset, bf_rows_position(rows, 0), error);
    if (!result)
        return FALSE;
    bf_pts_label_read(result, bf_rows_get(rows, reader->label), reader->has_units);
    bf_pts_set_proportion(result, find_proportion(reader));
    if (holds_only_outcomes(reader))
        result->kind = BF_RESULT_OUTCOMES;
    for (guint run = 0; run < reader->runs->len; run++) {
        guint column = columns_of(reader, run).result;
        BfTyped typed;
        if (!bf_number_style_read(&reader->style, rows, column, &typed, error))
            return FALSE;
        if (typed.kind == BF_TYPED_BLANK)
            continue;
        if (result->kind == BF_RESULT_BARS && (typed.kind == BF_TYPED_TEXT || *typed.unit)) {
            bf_report_not_a_number(reader->reading, result, rows, column);
            continue;
        }
        BfCell *cell = bf_result_add_cell(result, run, bf_rows_position(rows, column));
        cell->value = typed.number;
        if (result->kind == BF_RESULT_OUTCOMES) {
            cell->kind = BF_CELL_OUTCOME;
            cell->text = g_strdup(bf_rows_get(rows, column));
        }
    }
    return TRUE;
}

static gboolean read_results(Reader *reader, GError **error) {
    reader->has_units |= reader->has_directions && labels_have_units(reader->rows, reader->label);
    g_autofree gboolean *is_numeric = g_new0(gboolean, reader->result_fields);
    for (guint run = 0; run < reader->runs->len; run++)
        is_numeric[columns_of(reader, run).result] = TRUE;
    reader->style = (BfNumberStyle){.reading = reader->reading,
                                    .is_numeric = is_numeric,
                                    .columns = reader->result_fields,
                                    .from_program = TRUE};
    while (bf_rows_next(reader->rows))
        if (accept_row(reader) && !read_result(reader, error))
            return FALSE;
    return bf_rows_check(reader->rows, error);
}

static gboolean read_export(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    BfPtsOutline outline;
    gboolean found = bf_pts_outline_find(source, &outline);
    if (!found && !names_no_run(source))
        return bf_fail(error, BF_ERROR_MALFORMED, reading->dataset->position,
                       "this has the components of a PTS export, but not the same header of run "
                       "names above them and above the results, so it was edited");
    if (!found)
        return bf_fail(error, BF_ERROR_NO_RESULTS, reading->dataset->position,
                       "the export names no run, so it holds no values");
    g_autoptr(BfRows) rows =
        bf_rows_new(source, outline.separator, BF_ROWS_UNESCAPED, source->text, source->length);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RunColumns));
    Reader reader = {.reading = reading, .rows = rows, .label = outline.label, .runs = runs};
    if (!read_title(&reader, outline.system_header, error))
        return FALSE;
    if (!outline.result_header)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(rows, 0),
                       "this header of run names does not come again above the results, so the "
                       "export is cut off or was edited");
    if (!bf_check_marker_count(source, outline.result_header, "\n\"", error) ||
        !read_runs(&reader, outline.result_header, error))
        return FALSE;
    if (runs->len == 0)
        return bf_fail(error, BF_ERROR_NO_RESULTS, bf_rows_position(rows, 0),
                       "no run of this header has values below it");
    g_autoptr(GString) uncut = g_string_new(NULL);
    while (bf_rows_next(rows) && rows->start < outline.result_header)
        read_component(&reader, uncut);
    bf_set_text(&reading->dataset->system_text, uncut->str);
    return bf_rows_check(rows, error) && read_results(&reader, error);
}

const BfReader bf_reader_pts_csv = {"pts-csv", detect, read_export, BF_NAMES_OF_PTS};
