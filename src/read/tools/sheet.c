#include "read/tools/sheet.h"

#include "read/signature.h"

#include <string.h>

#define MAX_COLUMNS 1000u
#define PADDING ".0"

typedef enum { UNSEEN, LITERAL, FRACTIONS, WHOLE_NUMBERS } Spelling;

static gboolean starts_as(const char *heading, const char *name) {
    for (;; heading++, name++) {
        heading += strspn(heading, " _");
        name += strspn(name, " _");
        if (!*name || *name == '|')
            return !*heading || strchr("[(", *heading) || g_str_has_prefix(heading, "（");
        if (g_ascii_tolower(*heading) != g_ascii_tolower(*name))
            return FALSE;
    }
}

static gboolean is_column(const char *heading, const char *names) {
    for (const char *bar; !starts_as(heading, names); names = bar + 1)
        if (!(bar = strchr(names, '|')))
            return FALSE;
    return TRUE;
}

static gboolean is_header(const BfRows *rows, const char *const *required) {
    for (; *required; required++) {
        guint field = 0;
        while (field < rows->width && !is_column(bf_rows_get(rows, field), *required))
            field++;
        if (field == rows->width)
            return FALSE;
    }
    return rows->width <= MAX_COLUMNS;
}

typedef struct {
    const BfSource *source;
    const char *const *required;
    char separator;
} Search;

static gboolean try_separators(BfSpan line, gpointer data) {
    Search *search = data;
    for (const char *separator = BF_SEPARATORS; *separator; separator++) {
        g_autoptr(BfRows) rows = bf_rows_new(search->source, *separator, BF_ROWS_TYPED, line.start,
                                             bf_span_length(line));
        search->separator = *separator;
        if (bf_rows_next(rows) && is_header(rows, search->required))
            return TRUE;
    }
    return FALSE;
}

static BfSpan find_header(Search *search) {
    g_autofree char *mark = g_strndup(search->required[0], strcspn(search->required[0], " _"));
    return bf_find_signature(search->source, BF_PREAMBLE_BYTES, mark, try_separators, search);
}

gboolean bf_sheet_detect(const BfSource *source, const char *const *required) {
    return !bf_span_is_empty(find_header(&(Search){source, required, 0}));
}

static int by_heading(gconstpointer a, gconstpointer b, gpointer data) {
    GStrv header = data;
    return strcmp(header[*(const guint *)a], header[*(const guint *)b]);
}

static void take_header(BfSheet *sheet) {
    g_strfreev(sheet->header);
    sheet->header = bf_rows_copy(sheet->rows);
    g_hash_table_remove_all(sheet->found);
    sheet->width = sheet->rows->width;
    g_free(sheet->is_numeric);
    sheet->is_numeric = g_new0(gboolean, sheet->width);
    sheet->body = sheet->rows->next;
    g_free(sheet->spellings);
    sheet->spellings = g_new0(guint8, sheet->width);
    sheet->by_name = g_renew(guint, sheet->by_name, sheet->width);
    for (guint i = 0; i < sheet->width; i++)
        sheet->by_name[i] = i;
    g_qsort_with_data(sheet->by_name, (int)sheet->width, sizeof(guint), by_heading, sheet->header);
    sheet->style.is_numeric = sheet->is_numeric;
    sheet->style.columns = sheet->width;
}

BfSheet *bf_sheet_new(BfReading *reading, const char *const *required, GError **error) {
    const BfSource *source = reading->source;
    Search search = {source, required, 0};
    BfSpan line = find_header(&search);
    if (bf_span_is_empty(line)) {
        bf_fail(error, BF_ERROR_MALFORMED, bf_position_of_file(source->file),
                "there is no header with a column \"%s\"", required[0]);
        return NULL;
    }
    BfSheet *sheet = g_new(BfSheet, 1);
    gsize rest = source->length - (gsize)(line.start - source->text);
    *sheet =
        (BfSheet){.reading = reading,
                  .rows = bf_rows_new(source, search.separator, BF_ROWS_TYPED, line.start, rest),
                  .required = required,
                  .found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                  .style = {.reading = reading, .from_program = TRUE}};
    bf_rows_next(sheet->rows);
    take_header(sheet);
    return sheet;
}

void bf_sheet_free(BfSheet *sheet) {
    if (!sheet)
        return;
    bf_rows_free(sheet->rows);
    g_strfreev(sheet->header);
    g_hash_table_unref(sheet->found);
    g_free(sheet->is_numeric);
    g_free(sheet->spellings);
    g_free(sheet->by_name);
    g_free(sheet->parameter);
    g_clear_error(&sheet->error);
    g_free(sheet);
}

static guint count_needed(const BfSheet *sheet) {
    guint needed = 0;
    for (const char *const *name = sheet->required; *name; name++)
        needed = MAX(needed, bf_sheet_find(sheet, *name) + 1);
    return needed;
}

void bf_sheet_report_skipped(const BfSheet *sheet) {
    bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "skipped-row",
                      bf_sheet_position(sheet), "this row is no measurement, and is left out");
}

gboolean bf_sheet_next(BfSheet *sheet) {
    BfRows *rows = sheet->rows;
    sheet->after_header = FALSE;
    while (!sheet->error && bf_rows_next(rows)) {
        if (is_header(rows, sheet->required)) {
            take_header(sheet);
            sheet->after_header = TRUE;
        } else if (rows->width == 1) {
            if (!bf_rows_is_wrapping(bf_rows_get(rows, 0)))
                bf_sheet_report_skipped(sheet);
        } else if (rows->width > sheet->width || rows->count < count_needed(sheet)) {
            bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "uneven-row",
                              bf_sheet_position(sheet),
                              "this row has %u fields where the header has %u, and is left out",
                              rows->width, sheet->width);
        } else {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean bf_sheet_check(BfSheet *sheet, GError **error) {
    if (!sheet->error)
        return bf_rows_check(sheet->rows, error);
    g_propagate_error(error, g_steal_pointer(&sheet->error));
    return FALSE;
}

gboolean bf_sheet_is_among(const BfSheet *sheet, guint field, const char *const *names) {
    while (*names && !is_column(sheet->header[field], *names))
        names++;
    return *names != NULL;
}

void bf_sheet_report_unused(const BfSheet *sheet, guint field) {
    if (*sheet->header[field])
        bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "unused-column",
                          bf_rows_position(sheet->rows, field), "the column \"%s\" is not used",
                          sheet->header[field]);
}

guint bf_sheet_find(const BfSheet *sheet, const char *column) {
    gpointer known;
    if (g_hash_table_lookup_extended(sheet->found, column, NULL, &known))
        return GPOINTER_TO_UINT(known);
    guint field = 0;
    while (field < sheet->width && !is_column(sheet->header[field], column))
        field++;
    g_hash_table_insert(sheet->found, g_strdup(column), GUINT_TO_POINTER(field));
    return field;
}

const char *bf_sheet_get(const BfSheet *sheet, const char *column) {
    return bf_rows_get(sheet->rows, bf_sheet_find(sheet, column));
}

BfPosition bf_sheet_position(const BfSheet *sheet) {
    return bf_rows_position(sheet->rows, 0);
}

BfTyped bf_sheet_number_at(BfSheet *sheet, guint field) {
    BfTyped typed = {0};
    if (field == sheet->width || sheet->error)
        return typed;
    sheet->is_numeric[field] = TRUE;
    if (!bf_number_style_read(&sheet->style, sheet->rows, field, &typed, &sheet->error) ||
        typed.kind != BF_TYPED_NUMBER)
        return (BfTyped){0};
    sheet->has_units |= *typed.unit != '\0';
    const char *bracket = strchr(sheet->header[field], '[');
    if (!*typed.unit && bracket)
        g_strlcpy(typed.unit, bracket + 1, MIN(sizeof typed.unit, strcspn(bracket, "]")));
    return typed;
}

BfTyped bf_sheet_number(BfSheet *sheet, const char *column) {
    return bf_sheet_number_at(sheet, bf_sheet_find(sheet, column));
}

/* "1,100" beside "1,2" is a list, and "1.0" beside "1.5" lacks nothing. */
static void survey_columns(BfSheet *sheet, char decimal_mark) {
    const BfRows *from = sheet->rows;
    g_autoptr(BfRows) rows =
        bf_rows_new(from->source, from->separator, from->mode, sheet->body, BF_LOOK_AHEAD_BYTES);
    memset(sheet->spellings, WHOLE_NUMBERS, sheet->width);
    while (bf_rows_next(rows) && !is_header(rows, sheet->required)) {
        for (guint i = 0; i < MIN(rows->width, sheet->width); i++) {
            const char *text = bf_rows_get(rows, i);
            if (sheet->spellings[i] == LITERAL || bf_typed_parse(text).kind == BF_TYPED_BLANK)
                continue;
            g_autofree char *plain = bf_typed_respell(text, decimal_mark);
            if (!plain || (strchr(plain, '.') && !g_str_has_suffix(plain, PADDING)))
                sheet->spellings[i] = plain ? FRACTIONS : LITERAL;
        }
    }
}

/* A spreadsheet leaves "1.5 ns" alone as text, so then only bare numbers show its decimal mark. */
static char find_decimal_mark(const BfSheet *sheet) {
    if (sheet->style.seen_comma && !sheet->style.seen_point)
        return ',';
    for (guint i = 0; sheet->has_units && sheet->rows->separator != ',' && i < sheet->width; i++) {
        BfTyped typed = bf_typed_parse(bf_rows_get(sheet->rows, i));
        if (typed.kind == BF_TYPED_NUMBER && typed.decimal_mark == ',')
            return ',';
    }
    return '.';
}

const char *bf_sheet_parameter(BfSheet *sheet, guint field, gboolean is_padded) {
    const char *text = bf_rows_get(sheet->rows, field);
    if (!sheet->decimal_mark || !sheet->has_units)
        sheet->decimal_mark = find_decimal_mark(sheet);
    char decimal_mark = sheet->decimal_mark;
    g_free(sheet->parameter);
    char *plain = sheet->parameter = bf_typed_respell(text, decimal_mark);
    if (!plain || field == sheet->width ||
        (g_str_equal(plain, text) && !(is_padded && g_str_has_suffix(plain, PADDING))))
        return text;
    if (sheet->spellings[field] == UNSEEN)
        survey_columns(sheet, decimal_mark);
    if (is_padded && sheet->spellings[field] == WHOLE_NUMBERS && g_str_has_suffix(plain, PADDING))
        plain[strlen(plain) - strlen(PADDING)] = '\0';
    if (sheet->spellings[field] == LITERAL || g_str_equal(plain, text))
        return text;
    if (!sheet->reported_respelling)
        bf_reading_report(sheet->reading, NULL, BF_LEVEL_WARNING, "respelled-name",
                          bf_rows_position(sheet->rows, field),
                          "the parameter \"%s\" is read as %s, and others likewise, since a "
                          "spreadsheet seems to have respelled them",
                          text, plain);
    sheet->reported_respelling = TRUE;
    return plain;
}

gboolean bf_sheet_is_padded(const BfSheet *sheet, const char *count_column) {
    const char *count = bf_sheet_get(sheet, count_column);
    return g_str_has_suffix(count, PADDING) || g_str_has_suffix(count, ",0");
}
