#include "html/text.h"

#include "base/escape.h"
#include "phrases/fill.h"

#include <string.h>

/* Longer text gets a wider column, so that it does not become a tall ribbon. */
#define MEDIUM_CELL_BYTES 20
#define LONG_CELL_BYTES 80

/* In bytes. A headline on a phone has room for this. */
#define LONGEST_WHOLE_NAME 16

static void append_lines(GString *out, const char *text) {
    for (const char *newline; (newline = strchr(text, '\n')); text = newline + 1) {
        g_autofree char *line = g_strndup(text, (gsize)(newline - text));
        bf_escape_xml(out, line);
        g_string_append(out, "<br>");
    }
    bf_escape_xml(out, text);
}

/* Such as "E5-2687W" and "6.6-rc1", which a browser would break after the hyphen. */
static gboolean is_hyphenated_name(const char *word, gsize length) {
    for (gsize i = 1; i + 1 < length && length <= LONGEST_WHOLE_NAME; i++)
        if (word[i] == '-' && (g_ascii_isdigit(word[i - 1]) || g_ascii_isdigit(word[i + 1])))
            return TRUE;
    return FALSE;
}

void bf_html_append_prose(GString *out, const char *text) {
    for (const char *word = text; *word; word += strspn(word, " \n")) {
        gsize length = strcspn(word, " \n");
        if (is_hyphenated_name(word, length)) {
            g_autofree char *before = g_strndup(text, (gsize)(word - text));
            g_autofree char *name = g_strndup(word, length);
            append_lines(out, before);
            bf_escape_xml(g_string_append(out, "<span class=\"whole\">"), name);
            g_string_append(out, "</span>");
            text = word + length;
        }
        word += length;
    }
    append_lines(out, text);
}

static void open_link(const BfBlockWriter *writer, const char *link, GString *out) {
    g_string_append(out, "<a href=\"");
    guint page = link[0] == '#' ? bf_document_find_page(writer->document, link + 1) : writer->page;
    if (page != writer->page) {
        g_autofree char *file =
            bf_url_from_path(g_array_index(writer->links, BfPageLink, page).file);
        g_string_append(out, BF_PAGE_LINK_MARK);
        g_string_append(out, file);
    }
    g_autofree char *url = bf_url_tidy(link);
    bf_escape_xml(out, url);
    g_string_append(out, "\">");
}

static void append_styled(const BfStyledText *span, gboolean prose, GString *out) {
    const struct {
        gboolean wanted;
        const char *open, *close;
    } styles[] = {
        {span->muted, "<small>", "</small>"}, {span->bold, "<strong>", "</strong>"},
        {span->italic, "<em>", "</em>"},      {span->struck, "<del>", "</del>"},
        {span->code, "<code>", "</code>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (styles[i].wanted)
            g_string_append(out, styles[i].open);
    (prose && !span->code ? bf_html_append_prose : append_lines)(out, span->text);
    for (gsize i = G_N_ELEMENTS(styles); i-- > 0;)
        if (styles[i].wanted)
            g_string_append(out, styles[i].close);
}

static void append_spans(const BfBlockWriter *writer, const GPtrArray *spans, guint count,
                         gboolean prose, GString *out) {
    const char *link = NULL;
    for (guint i = 0; i < count; i++) {
        const BfStyledText *span = spans->pdata[i];
        if (g_strcmp0(span->link, link) != 0) {
            if (link)
                g_string_append(out, "</a>");
            link = span->link;
            if (link)
                open_link(writer, link, out);
        }
        append_styled(span, prose, out);
    }
    if (link)
        g_string_append(out, "</a>");
}

void bf_html_append_spans(const BfBlockWriter *writer, const GPtrArray *spans, GString *out) {
    append_spans(writer, spans, spans->len, TRUE, out);
}

/* A last line of small print, such as an SE, is a paragraph. */
static void append_cell_text(const BfBlockWriter *writer, const BfTableCell *cell, GString *out) {
    const GPtrArray *spans = cell->spans;
    const BfStyledText *last =
        cell->numeric && spans->len > 1 ? spans->pdata[spans->len - 1] : NULL;
    gboolean beneath = last && last->muted && last->text[0] == '\n' && cell->column_span == 1;
    append_spans(writer, spans, spans->len - beneath, FALSE, out);
    if (beneath)
        append_lines(g_string_append(out, "<p>"), last->text + 1);
}

static gsize measure_spans(const GPtrArray *spans) {
    gsize length = 0;
    for (guint i = 0; i < spans->len; i++)
        length += strlen(((const BfStyledText *)spans->pdata[i])->text);
    return length;
}

static gboolean is_plain_number(const BfTableCell *cell) {
    return cell->numeric && cell->align == BF_ALIGN_RIGHT;
}

/* Tables hold most of a page's tags, so they leave out what HTML can do without: end tags and, in a
 * table of `numbers`, the class of each. There base.css takes a <td> for one unless it has `t`. */
static void append_cell_classes(const BfTableCell *cell, gsize length, gboolean among_numbers,
                                GString *out) {
    gsize share = length / cell->column_span;
    gboolean implied = among_numbers && is_plain_number(cell);
    const char *const classes[] = {
        among_numbers && !implied ? "t" : NULL,
        cell->numeric && !implied ? "number" : NULL,
        cell->align == BF_ALIGN_RIGHT && !implied ? "right" : NULL,
        cell->align == BF_ALIGN_CENTRE ? "centre" : NULL,
        cell->marked ? "marked" : NULL,
        share > MEDIUM_CELL_BYTES && share <= LONG_CELL_BYTES ? "medium" : NULL,
        share > LONG_CELL_BYTES ? "long" : NULL,
    };
    gboolean any = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (!classes[i])
            continue;
        g_string_append(out, any ? " " : " class=\"");
        g_string_append(out, classes[i]);
        any = TRUE;
    }
    if (any)
        g_string_append_c(out, '"');
}

/* A number is as wide as it is, but a heading above numbers may wrap. */
static void open_cell(const BfTableCell *cell, const char *scope, gsize length,
                      gboolean among_numbers, GString *out) {
    g_string_append(out, scope ? "<th scope=" : "<td");
    g_string_append(out, scope ? scope : "");
    if (cell->column_span > 1)
        g_string_append_printf(out, " colspan=\"%u\"", cell->column_span);
    append_cell_classes(cell, cell->numeric && !scope ? 0 : length, among_numbers, out);
    g_string_append_c(out, '>');
}

static void open_table(gboolean numbers, gsize longest_label, GString *out) {
    g_string_append_printf(out, "<table class=\"labelled%s%s\">\n", numbers ? " numbers" : "",
                           longest_label > MEDIUM_CELL_BYTES ? " long-labels" : "");
}

/* `scope` is "col" or "row" for a header cell, else NULL. An empty cell heads nothing. */
static void append_cell(const BfBlockWriter *writer, const BfTableCell *cell, const char *scope,
                        gboolean among_numbers, GString *out) {
    gsize length = measure_spans(cell->spans);
    open_cell(cell, length > 0 ? scope : NULL, length, among_numbers, out);
    /* In a scrolling table, the text of a merged cell stays in view. */
    if (cell->column_span > 1)
        g_string_append(out, "<span class=\"merged\">");
    append_cell_text(writer, cell, out);
    if (cell->column_span > 1)
        g_string_append(out, "</span>");
    if (cell->marked) {
        g_string_append(out, "<span class=\"unseen\"> ");
        bf_escape_xml(out, bf_term("note-differs"));
        g_string_append(out, "</span>");
    }
}

static void append_row(const BfBlockWriter *writer, const BfTable *table, guint row,
                       gboolean numbers, gboolean opens, GString *out) {
    const GPtrArray *cells = table->rows->pdata[row];
    g_string_append(out, opens ? "<tr><th scope=row><details><summary>" : "<tr>");
    if (opens) {
        append_cell_text(writer, cells->pdata[0], out);
        g_string_append(out, "</summary></details>");
    }
    for (guint i = opens; i < cells->len; i++) {
        const char *scope = row < table->header_rows    ? "col"
                            : i < table->header_columns ? "row"
                                                        : NULL;
        append_cell(writer, cells->pdata[i], scope, numbers && i > 0, out);
    }
    g_string_append(out, "</tr>\n");
}

/* The style sheet shows an opened row while the <details> in the row above is open. */
static void append_rows(const BfBlockWriter *writer, const BfTable *table, guint first, guint end,
                        gboolean numbers, const GPtrArray *opened, GString *out) {
    gboolean head = first < table->header_rows;
    if (first >= end)
        return;
    g_string_append(out, head ? "<thead>\n" : "<tbody>\n");
    for (guint row = first; row < end; row++) {
        gboolean opens = !head && row - first < opened->len;
        append_row(writer, table, row, numbers, opens, out);
        if (opens)
            g_string_append_printf(out, "<tr class=\"opened\"><td colspan=\"%u\">\n%s</tr>\n",
                                   table->columns, (const char *)opened->pdata[row - first]);
    }
    g_string_append(out, head ? "</thead>\n" : "</tbody>\n");
}

void bf_html_append_table(const BfBlockWriter *writer, const BfTable *table,
                          const GPtrArray *opened, GString *out) {
    guint header_rows = MIN(table->header_rows, table->rows->len);
    gsize longest_label = 0;
    gboolean numbers = FALSE;
    for (guint row = 0; table->header_columns > 0 && row < table->rows->len; row++) {
        const GPtrArray *cells = table->rows->pdata[row];
        const BfTableCell *label = cells->pdata[0];
        longest_label = MAX(longest_label, measure_spans(label->spans));
        numbers |= is_plain_number(cells->pdata[cells->len - 1]);
    }
    if (table->header_columns > 0)
        open_table(numbers, longest_label, out);
    else
        g_string_append(out, "<table>\n");
    append_rows(writer, table, 0, header_rows, numbers, opened, out);
    append_rows(writer, table, header_rows, table->rows->len, numbers, opened, out);
    g_string_append(out, "</table>");
}

/* The columns of text before the first number head their rows. So plain a table needs no `scope`.
 */
static void append_grid_row(const BfGrid *grid, guint row, GString *out) {
    g_string_append(out, "<tr>");
    gboolean leading = TRUE;
    for (guint column = 0; column < grid->columns; column++) {
        const char *text = bf_grid_get(grid, row, column);
        gboolean worded = column > 0 && !grid->numeric[column];
        leading &= column == 0 || worded;
        g_string_append(out, *text && (row == 0 || leading) ? "<th" : "<td");
        g_string_append(out, *text && worded && (row == 0 || !leading) ? " class=t>" : ">");
        bf_escape_xml(out, text);
    }
    g_string_append_c(out, '\n');
}

void bf_html_append_grid(const BfGrid *grid, GString *out) {
    gsize longest_label = 0;
    for (guint row = 0; row < bf_grid_count_rows(grid); row++)
        longest_label = MAX(longest_label, strlen(bf_grid_get(grid, row, 0)));
    open_table(TRUE, longest_label, out);
    g_string_append(out, "<thead>\n");
    append_grid_row(grid, 0, out);
    g_string_append(out, "</thead>\n<tbody>\n");
    for (guint row = 1; row < bf_grid_count_rows(grid); row++)
        append_grid_row(grid, row, out);
    g_string_append(out, "</tbody>\n</table>");
}
