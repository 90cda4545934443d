/* PTS's CSV export: a title, a table of components and a table of results, each under a header of
 * run names. Over the years it gained a column for the direction and a unit in each label. */
#include "base/limits.h"
#include "base/text.h"
#include "model/catalogue.h"
#include "read/reader.h"
#include "read/tables/numbers.h"
#include "read/tables/pts_label.h"

#include <string.h>

#define MAX_ROWS_BEFORE_HEADER 40
#define MAX_COMPONENTS 200
#define UNIT_SAMPLE_ROWS 200
#define DETECTED_BYTES 8192

/* What PTS writes for a file without systems: two headers that name no run. */
#define EMPTY_HEADERS "\n ,\n\n ,\n"

typedef struct {
    char separator;
    const char *system_header;
    const char *result_header; /* NULL if the file ends before it */
} Outline;

static gboolean is_blank(const char *text) {
    return text[strspn(text, " ")] == '\0';
}

/* The column of the first run if this row is a header, else 0. */
static guint find_first_run(const BfRows *rows) {
    if (!is_blank(bf_rows_get(rows, 0)))
        return 0;
    return is_blank(bf_rows_get(rows, 1)) ? 2 : 1;
}

static gboolean has_same_names(const BfRows *rows, char *const *names) {
    guint column = find_first_run(rows);
    if (column == 0)
        return FALSE;
    for (; *names; names++, column++)
        if (g_ascii_strcasecmp(bf_rows_get(rows, column), *names) != 0)
            return FALSE;
    return column == rows->width;
}

static gboolean is_hardware(const char *name) {
    static const char *const names[] = {"Processor", "Motherboard", "Chipset", "Memory",  "Disk",
                                        "Graphics",  "Audio",       "Monitor", "Network", NULL};
    return g_strv_contains(names, name);
}

/* Whether the rows after a header are components and then the same header, or break off among
 * components. A plain table with an empty corner has numbers there. */
static gboolean follow_header(BfRows *rows, Outline *outline) {
    guint first_run = find_first_run(rows);
    g_auto(GStrv) header = bf_rows_copy(rows);
    outline->system_header = rows->start;
    gboolean opens_with_processor = FALSE;
    guint numeric = 0;
    guint components = 0;
    for (; components < MAX_COMPONENTS && bf_rows_next(rows); components++) {
        if (has_same_names(rows, header + first_run)) {
            outline->result_header = rows->start;
            /* A file of one run is often titled after it, which makes the title look like a header.
             */
            return components == 0 ? find_first_run(rows) == first_run : 2 * numeric < components;
        }
        const char *value = bf_rows_get(rows, first_run);
        numeric += bf_printed_parse(value, -1).known || !*value;
        opens_with_processor |= components == 0 && !bf_typed_is_number(value) && *value &&
                                g_str_equal(bf_rows_get(rows, 0), "Processor");
    }
    return opens_with_processor && 2 * numeric < components;
}

static gboolean find_outline(const BfSource *source, Outline *outline) {
    for (const char *separator = BF_SEPARATORS; *separator; separator++) {
        g_autoptr(BfRows) rows = bf_rows_new(source, *separator, BF_ROWS_UNESCAPED, source->text,
                                             8 * (gsize)BF_LOOK_AHEAD_BYTES);
        /* The title line of a newer export begins with a separator too. */
        for (guint i = 0; i < MAX_ROWS_BEFORE_HEADER && bf_rows_next(rows); i++) {
            if (!find_first_run(rows) || find_first_run(rows) >= rows->width)
                continue;
            g_autoptr(BfRows) ahead = bf_rows_new(source, *separator, BF_ROWS_UNESCAPED,
                                                  rows->start, 8 * (gsize)BF_LOOK_AHEAD_BYTES);
            *outline = (Outline){.separator = *separator};
            if (bf_rows_next(ahead) && follow_header(ahead, outline))
                return TRUE;
            if (i > 1)
                break;
        }
    }
    return FALSE;
}

static gboolean names_no_run(const BfSource *source) {
    const char *line_end = memchr(source->text, '\n', source->length);
    return line_end && g_strstr_len(line_end, DETECTED_BYTES, EMPTY_HEADERS);
}

/* An export whose columns were moved is no plain table either: its components are no tests. */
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
    Outline outline;
    return names_no_run(source) || lists_components(source) || find_outline(source, &outline);
}

typedef struct {
    BfReading *reading;
    BfRows *rows;
    guint first_run;  /* the column; runs are in the dataset in column order */
    gboolean resaved; /* a spreadsheet has padded every row to one width */
    gboolean has_units;
    BfNumberStyle style;
} Reader;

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
        reader->has_units = find_first_run(rows) == 1;
        reader->resaved = rows->count > rows->width && !reader->has_units;
    }
    bf_set_text(&dataset->description, description->str);
    return bf_rows_check(rows, error);
}

/* Two columns of one name are two runs: pooling them would invent samples. */
static gboolean read_runs(Reader *reader, GError **error) {
    const BfRows *rows = reader->rows;
    BfDataset *dataset = reader->reading->dataset;
    reader->first_run = find_first_run(rows);
    for (guint column = reader->first_run; column < rows->width; column++) {
        g_autofree char *given = bf_squeeze(bf_rows_get(rows, column));
        g_autofree char *name = g_strdup(given);
        for (guint number = column - reader->first_run + 1;
             !*name || bf_dataset_find_run(dataset, name) >= 0; number++) {
            g_free(name);
            name = g_strdup_printf("%s%s#%u", given, *given ? " " : "", number);
        }
        BfPosition position = bf_rows_position(rows, column);
        if (*given && !g_str_equal(name, given))
            bf_reading_report(reader->reading, NULL, BF_LEVEL_NOTE, "repeated-run", position,
                              "two columns are named \"%s\"; they are kept apart, and this one is "
                              "called \"%s\"",
                              given, name);
        if (bf_dataset_ensure_run(dataset, name, position, error) < 0)
            return FALSE;
    }
    return TRUE;
}

/* Components are not quoted, so "Acme, Inc. X1" is two fields; the second begins with a space. */
static GPtrArray *read_component_values(const Reader *reader) {
    const BfRows *rows = reader->rows;
    gboolean has_surplus = rows->count > reader->first_run + reader->reading->dataset->runs->len;
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    for (guint column = reader->first_run; column < rows->width;) {
        GString *value = g_string_new(bf_rows_get(rows, column++));
        while (has_surplus && column < rows->width && *bf_rows_locate(rows, column) == ' ')
            g_string_append_printf(value, "%c %s", rows->separator, bf_rows_get(rows, column++));
        g_ptr_array_add(values, g_strstrip(g_string_free(value, FALSE)));
    }
    return values;
}

static void read_component(Reader *reader, GString *uncut) {
    const BfRows *rows = reader->rows;
    BfDataset *dataset = reader->reading->dataset;
    const char *name = bf_rows_get(rows, 0);
    g_autoptr(GPtrArray) values = read_component_values(reader);
    if (values->len > dataset->runs->len || rows->count < reader->first_run + dataset->runs->len) {
        g_auto(GStrv) fields = bf_rows_copy(rows);
        g_autofree char *text = bf_rows_join(fields + 1, rows->separator);
        g_string_append_printf(uncut, "%s%s: %s", uncut->len ? "\n" : "", name, text);
        bf_reading_report(
            reader->reading, NULL, BF_LEVEL_WARNING, "uneven-row", bf_rows_position(rows, 0),
            "the row \"%s\" has %u field%s for %u run%s, so its text is shown uncut", name,
            values->len, bf_plural(values->len), dataset->runs->len, bf_plural(dataset->runs->len));
        return;
    }
    for (guint i = 0; i < values->len; i++) {
        BfRun *run = bf_dataset_get_run(dataset, i);
        if (*(char *)values->pdata[i])
            bf_fields_add(is_hardware(name) ? run->hardware : run->software, name,
                          values->pdata[i]);
    }
}

/* An export has units in all its labels or in none, and a description may end in brackets. */
static gboolean labels_have_units(const BfRows *from) {
    g_autoptr(BfRows) rows =
        bf_rows_new(from->source, from->separator, from->mode, from->next, BF_LOOK_AHEAD_BYTES);
    guint labels = 0;
    guint bracketed = 0;
    gboolean certain = FALSE;
    while (labels < UNIT_SAMPLE_ROWS && bf_rows_next(rows)) {
        if (!bf_pts_label_is_plausible(bf_rows_get(rows, 0)))
            continue;
        BfLabelUnit unit = bf_pts_label_find_unit(bf_rows_get(rows, 0));
        labels++;
        bracketed += unit != BF_LABEL_UNIT_NONE;
        certain |= unit == BF_LABEL_UNIT_CERTAIN;
    }
    return certain && 10 * bracketed >= 9 * labels;
}

static guint count_values(const Reader *reader) {
    guint count = 0;
    for (guint column = reader->first_run; column < reader->rows->width; column++)
        count += *bf_rows_get(reader->rows, column) != '\0';
    return count;
}

/* The oldest exports skip a missing value's field, which moves the rest to the left. A spreadsheet
 * hides that by padding the row, unless a gap shows that this export keeps its fields. */
static gboolean is_uneven(const Reader *reader) {
    const BfRows *rows = reader->rows;
    guint expected = reader->first_run + reader->reading->dataset->runs->len;
    if (rows->count < expected || rows->width > expected)
        return TRUE;
    return reader->resaved && reader->first_run == 1 && rows->width < expected &&
           count_values(reader) == rows->width - 1 &&
           !bf_pts_label_names_profile(bf_rows_get(rows, 0));
}

/* A total or a note that someone added has neither a label's dash nor a direction. */
static gboolean is_result_row(const Reader *reader) {
    const char *label = bf_rows_get(reader->rows, 0);
    if (bf_pts_label_is_plausible(label))
        return TRUE;
    return *label && (reader->first_run == 2 ? *bf_rows_get(reader->rows, 1) != '\0'
                                             : bf_catalogue_find_title(label) != NULL);
}

static gboolean accept_row(const Reader *reader) {
    const BfRows *rows = reader->rows;
    const char *label = bf_rows_get(rows, 0);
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

static void read_direction(Reader *reader, BfResult *result) {
    const char *proportion = reader->first_run == 2 ? bf_rows_get(reader->rows, 1) : "";
    if (g_ascii_strncasecmp(proportion, "HIB", 3) == 0)
        result->direction = BF_DIRECTION_HIGHER;
    else if (g_ascii_strncasecmp(proportion, "LIB", 3) == 0)
        result->direction = BF_DIRECTION_LOWER;
    else if (g_ascii_strcasecmp(proportion, "ABSTRACT") == 0)
        result->undirected = TRUE;
}

static gboolean holds_only_outcomes(const Reader *reader) {
    for (guint column = reader->first_run; column < reader->rows->width; column++) {
        const char *text = bf_rows_get(reader->rows, column);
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
    bf_pts_label_read(result, bf_rows_get(rows, 0), reader->has_units);
    read_direction(reader, result);
    if (holds_only_outcomes(reader))
        result->kind = BF_RESULT_OUTCOMES;
    for (guint column = reader->first_run; column < rows->width; column++) {
        BfTyped typed;
        if (!bf_number_style_read(&reader->style, rows, column, &typed, error))
            return FALSE;
        if (typed.kind == BF_TYPED_BLANK)
            continue;
        if (result->kind == BF_RESULT_BARS && (typed.kind == BF_TYPED_TEXT || *typed.unit)) {
            bf_report_not_a_number(reader->reading, result, rows, column);
            continue;
        }
        BfCell *cell =
            bf_result_add_cell(result, column - reader->first_run, bf_rows_position(rows, column));
        cell->value = typed.number;
        if (result->kind == BF_RESULT_OUTCOMES) {
            cell->kind = BF_CELL_OUTCOME;
            cell->text = g_strdup(bf_rows_get(rows, column));
        }
    }
    return TRUE;
}

static gboolean read_results(Reader *reader, GError **error) {
    reader->first_run = find_first_run(reader->rows);
    reader->has_units |= reader->first_run == 2 && labels_have_units(reader->rows);
    guint columns = reader->first_run + reader->reading->dataset->runs->len;
    gboolean is_numeric[BF_MAX_RUNS + 2];
    for (guint i = 0; i < columns; i++)
        is_numeric[i] = i >= reader->first_run;
    reader->style = (BfNumberStyle){.reading = reader->reading,
                                    .is_numeric = is_numeric,
                                    .columns = columns,
                                    .from_program = TRUE};
    while (bf_rows_next(reader->rows))
        if (accept_row(reader) && !read_result(reader, error))
            return FALSE;
    return bf_rows_check(reader->rows, error);
}

static gboolean read_export(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    Outline outline;
    gboolean found = find_outline(source, &outline);
    if (!found && !names_no_run(source))
        return bf_fail(error, BF_ERROR_MALFORMED, reading->dataset->position,
                       "this has the components of a PTS export, but not the same header of run "
                       "names above them and above the results, so it was edited");
    if (!found)
        return bf_fail(error, BF_ERROR_NO_RESULTS, reading->dataset->position,
                       "the export names no run, so it holds no values");
    g_autoptr(BfRows) rows =
        bf_rows_new(source, outline.separator, BF_ROWS_UNESCAPED, source->text, source->length);
    Reader reader = {.reading = reading, .rows = rows};
    if (!read_title(&reader, outline.system_header, error) || !read_runs(&reader, error))
        return FALSE;
    if (!outline.result_header)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(rows, 0),
                       "this header of run names does not come again above the results, so the "
                       "export is cut off or was edited");
    g_autoptr(GString) uncut = g_string_new(NULL);
    while (bf_rows_next(rows) && rows->start < outline.result_header)
        read_component(&reader, uncut);
    bf_set_text(&reading->dataset->system_text, uncut->str);
    return bf_rows_check(rows, error) && read_results(&reader, error);
}

const BfReader bf_reader_pts_csv = {"pts-csv", detect, read_export};
