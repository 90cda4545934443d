#include "read/tables/rows.h"

#include <csv.h>
#include <string.h>

#define MAX_FIELDS 100000u
#define MAX_COMPOSED_BYTES 1024u /* composing takes time in the square of a run of accents */
#define MIN_BLOCK_BYTES 256u

typedef enum { FAULT_NONE, FAULT_OPEN_QUOTE, FAULT_TOO_WIDE } Fault;

typedef struct {
    gsize offset; /* in the parser's text */
    const char *at;
} Field;

struct BfRowsParser {
    struct csv_parser csv;
    const char *end;
    const char *field_start;
    const char *piece_end;
    GString *text; /* the row's fields, each with a NUL */
    GArray *fields;
    gboolean row_ended;
    Fault fault;
};

static int is_space(unsigned char character) {
    return character == ' ';
}

static void start_csv(BfRows *rows) {
    unsigned char strictness = rows->mode == BF_ROWS_UNESCAPED ? CSV_STRICT : 0;
    csv_init(&rows->parser->csv, strictness | CSV_REPALL_NL);
    csv_set_delim(&rows->parser->csv, (unsigned char)rows->separator);
    csv_set_space_func(&rows->parser->csv, is_space);
}

BfRows *bf_rows_new(const BfSource *source, char separator, BfRowsMode mode, const char *from,
                    gsize length) {
    BfRows *rows = g_new(BfRows, 1);
    *rows = (BfRows){.source = source, .separator = separator, .mode = mode, .next = from};
    rows->parser = g_new0(BfRowsParser, 1);
    rows->parser->end = from + MIN(length, (gsize)(source->text + source->length - from));
    rows->parser->text = g_string_new(NULL);
    rows->parser->fields = g_array_new(FALSE, FALSE, sizeof(Field));
    start_csv(rows);
    return rows;
}

void bf_rows_free(BfRows *rows) {
    csv_free(&rows->parser->csv);
    g_string_free(rows->parser->text, TRUE);
    g_array_unref(rows->parser->fields);
    g_free(rows->parser);
    g_free(rows);
}

static void append_typed(GString *out, const char *text, gsize length) {
    gsize start = out->len;
    gboolean is_ascii = TRUE;
    gboolean owes_space = FALSE;
    for (gsize i = 0; i < length; i++) {
        if (g_ascii_isspace(text[i])) {
            owes_space = out->len > start;
            continue;
        }
        if (owes_space)
            g_string_append_c(out, ' ');
        g_string_append_c(out, text[i]);
        owes_space = FALSE;
        is_ascii &= (guchar)text[i] < 0x80;
    }
    if (is_ascii || length > MAX_COMPOSED_BYTES)
        return;
    g_autofree char *composed = g_utf8_normalize(out->str + start, -1, G_NORMALIZE_NFC);
    if (composed)
        g_string_append(g_string_truncate(out, start), composed);
}

static void add_field(BfRows *rows, const char *text, gsize length) {
    BfRowsParser *parser = rows->parser;
    if (rows->count == MAX_FIELDS) {
        parser->fault = FAULT_TOO_WIDE;
        return;
    }
    Field field = {parser->text->len, parser->field_start};
    g_array_append_val(parser->fields, field);
    if (rows->mode == BF_ROWS_TYPED)
        append_typed(parser->text, text, length);
    else
        g_string_append_len(parser->text, text, (gssize)length);
    rows->count++;
    if (length > 0 &&
        parser->text->str[field.offset + strspn(parser->text->str + field.offset, " ")])
        rows->width = rows->count;
    g_string_append_c(parser->text, '\0');
}

static void on_field(void *text, size_t length, void *data) {
    BfRows *rows = data;
    add_field(rows, length ? text : "", length);
    rows->parser->field_start = rows->parser->piece_end;
}

static void on_row(int terminator G_GNUC_UNUSED, void *data) {
    ((BfRows *)data)->parser->row_ended = TRUE;
}

static void clear_row(BfRows *rows) {
    rows->count = rows->width = 0;
    rows->parser->row_ended = FALSE;
    rows->parser->field_start = rows->start;
    g_string_truncate(rows->parser->text, 0);
    g_array_set_size(rows->parser->fields, 0);
}

static gboolean feed(BfRows *rows, const char *piece, gsize length) {
    struct csv_parser *csv = &rows->parser->csv;
    /* libcsv grows its buffer by a fixed block, which takes quadratic time on a long field. */
    csv_set_blk_size(csv, MAX(MIN_BLOCK_BYTES, MAX(length, csv_get_buffer_size(csv) / 4)));
    return csv_parse(csv, piece, length, on_field, on_row, rows) == length;
}

/* libcsv tells no positions, so it is fed up to one possible end of a field at a time. */
static gboolean parse_row(BfRows *rows) {
    BfRowsParser *parser = rows->parser;
    while (!parser->row_ended && parser->fault == FAULT_NONE) {
        const char *piece = rows->next;
        if (piece == parser->end)
            return feed(rows, "\n", 1) && parser->row_ended;
        const char *last = piece;
        while (last + 1 < parser->end && *last != rows->separator && *last != '\n')
            last++;
        rows->next = parser->piece_end = last + 1;
        if (!feed(rows, piece, (gsize)(rows->next - piece)))
            return FALSE;
        if (rows->mode == BF_ROWS_UNESCAPED && *last == '\n')
            return parser->row_ended;
    }
    return parser->row_ended;
}

/* A quoted field ends at a quote before a separator, unless prose goes on after that. */
static const char *find_unescaped_end(const char *at, const char *line_end, char separator) {
    gboolean quoted = *at == '"';
    for (const char *end = at + quoted; end < line_end; end++)
        if (*end == separator && (!quoted || (end > at + 1 && end[-1] == '"' && end[1] != ' ')))
            return end;
    return line_end;
}

/* For a line that is no valid CSV because PTS does not escape quotes. */
static void parse_unescaped_row(BfRows *rows) {
    BfRowsParser *parser = rows->parser;
    csv_free(&parser->csv);
    start_csv(rows);
    clear_row(rows);
    const char *line_end = memchr(rows->start, '\n', (gsize)(parser->end - rows->start));
    rows->next = line_end ? line_end + 1 : parser->end;
    line_end = line_end ? line_end : parser->end;
    for (const char *at = rows->start; at <= line_end && parser->fault == FAULT_NONE;) {
        const char *end = find_unescaped_end(at, line_end, rows->separator);
        gboolean quoted = end - at >= 2 && *at == '"' && end[-1] == '"';
        parser->field_start = at;
        add_field(rows, at + quoted, (gsize)(end - at - 2 * quoted));
        at = end + 1;
    }
}

static void skip_blank_lines(BfRows *rows) {
    for (const char *at = rows->next; at < rows->parser->end; at++) {
        if (*at == '\n') {
            rows->next = at + 1;
            rows->after_blank = TRUE;
        } else if (*at != ' ' && *at != rows->separator) {
            return;
        }
    }
    rows->next = rows->parser->end;
}

gboolean bf_rows_next(BfRows *rows) {
    BfRowsParser *parser = rows->parser;
    rows->after_blank = FALSE;
    while (parser->fault == FAULT_NONE) {
        skip_blank_lines(rows);
        if (rows->next == parser->end)
            return FALSE;
        rows->start = rows->next;
        clear_row(rows);
        if (!parse_row(rows) && parser->fault == FAULT_NONE) {
            if (rows->mode == BF_ROWS_UNESCAPED)
                parse_unescaped_row(rows);
            else
                parser->fault = FAULT_OPEN_QUOTE;
        }
        if (parser->fault == FAULT_NONE && rows->width > 0)
            return TRUE;
        rows->after_blank = TRUE;
    }
    return FALSE;
}

gboolean bf_rows_check(const BfRows *rows, GError **error) {
    switch (rows->parser->fault) {
    case FAULT_NONE:
        break;
    case FAULT_OPEN_QUOTE:
        return bf_fail(error, BF_ERROR_MALFORMED,
                       bf_source_position(rows->source, rows->parser->field_start),
                       "the quotation mark that opens this field is never closed");
    case FAULT_TOO_WIDE:
        return bf_fail(error, BF_ERROR_LIMIT, bf_source_position(rows->source, rows->start),
                       "more fields in a row than the limit of %s",
                       bf_format_grouped(MAX_FIELDS, 0).text);
    }
    return TRUE;
}

const char *bf_rows_get(const BfRows *rows, guint field) {
    if (field >= rows->count)
        return "";
    return rows->parser->text->str + g_array_index(rows->parser->fields, Field, field).offset;
}

const char *bf_rows_locate(const BfRows *rows, guint field) {
    return field < rows->count ? g_array_index(rows->parser->fields, Field, field).at : rows->start;
}

BfPosition bf_rows_position(const BfRows *rows, guint field) {
    return bf_source_position(rows->source, bf_rows_locate(rows, field));
}

GStrv bf_rows_copy(const BfRows *rows) {
    GStrv fields = g_new0(char *, rows->width + 1);
    for (guint i = 0; i < rows->width; i++)
        fields[i] = g_strdup(bf_rows_get(rows, i));
    return fields;
}

char *bf_rows_join(char *const *fields, char separator) {
    GString *line = g_string_new(NULL);
    for (; *fields; fields++) {
        if (!**fields)
            continue;
        if (line->len > 0 && separator != '\t')
            g_string_append_c(line, separator);
        if (line->len > 0)
            g_string_append_c(line, ' ');
        g_string_append(line, *fields);
    }
    return g_strstrip(g_string_free(line, FALSE));
}

gboolean bf_rows_is_wrapping(const char *first_field) {
    return strncmp(first_field, "```", 3) == 0 ||
           (g_ascii_strncasecmp(first_field, "sep=", 4) == 0 && strlen(first_field) <= 5);
}
