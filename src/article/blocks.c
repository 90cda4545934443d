#include "article/blocks.h"

#include "base/text.h"

#include <string.h>

/* Joining copies the span, so a long one takes no more. */
#define MAX_JOINED_LENGTH 4096

static void span_free(gpointer data) {
    BfStyledText *span = data;
    g_free(span->text);
    g_free(span->link);
    g_free(span);
}

GPtrArray *bf_spans_new(void) {
    return g_ptr_array_new_with_free_func(span_free);
}

static gboolean same_style(const BfStyledText *a, const BfStyledText *b) {
    return a->bold == b->bold && a->italic == b->italic && a->code == b->code &&
           a->struck == b->struck && a->muted == b->muted && g_strcmp0(a->link, b->link) == 0;
}

void bf_spans_add(GPtrArray *spans, BfStyledText style, const char *text) {
    if (!*text)
        return;
    BfStyledText *span = spans->len ? spans->pdata[spans->len - 1] : NULL;
    gsize kept = span ? strnlen(span->text, MAX_JOINED_LENGTH) : 0;
    if (!span || kept == MAX_JOINED_LENGTH || !same_style(span, &style)) {
        span = g_memdup2(&style, sizeof style);
        span->text = NULL;
        span->link = g_strdup(style.link);
        g_ptr_array_add(spans, span);
        kept = 0;
    }
    span->text = g_realloc(span->text, kept + strlen(text) + 1);
    char *out = span->text + kept;
    for (; *text; text++)
        *out++ = g_ascii_iscntrl(*text) && *text != '\n' ? ' ' : *text;
    *out = '\0';
}

void bf_spans_printf(GPtrArray *spans, BfStyledText style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bf_spans_add(spans, style, text);
}

void bf_spans_add_marked(GPtrArray *spans, BfStyledText style, BfStyledText marked,
                         const char *text) {
    g_auto(GStrv) parts = g_strsplit(text, BF_MARK, -1);
    for (guint i = 0; parts[i]; i++)
        bf_spans_add(spans, i % 2 ? marked : style, parts[i]);
}

void bf_spans_take(GPtrArray *spans, BfStyledText style, char *text) {
    bf_spans_add_marked(spans, style, BF_BOLD, text);
    g_free(text);
}

void bf_spans_trim(GPtrArray *spans) {
    while (spans->len && !*g_strchomp(((BfStyledText *)spans->pdata[spans->len - 1])->text))
        g_ptr_array_remove_index(spans, spans->len - 1);
    guint blank = 0;
    while (blank < spans->len && !*g_strchug(((BfStyledText *)spans->pdata[blank])->text))
        blank++;
    if (blank > 0)
        g_ptr_array_remove_range(spans, 0, blank);
}

char *bf_spans_flatten(const GPtrArray *spans) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < spans->len; i++)
        g_string_append(text, ((BfStyledText *)spans->pdata[i])->text);
    return bf_squeeze(text->str);
}

static void block_free(gpointer data) {
    BfBlock *block = data;
    g_ptr_array_unref(block->spans);
    g_ptr_array_unref(block->children);
    g_free(block->anchor);
    g_free(block->caption);
    g_free(block->text);
    if (block->table) {
        g_ptr_array_unref(block->table->rows);
        g_free(block->table->label);
        g_free(block->table->caption);
        g_free(block->table);
    }
    g_free(block);
}

GPtrArray *bf_blocks_new(void) {
    return g_ptr_array_new_with_free_func(block_free);
}

BfBlock *bf_blocks_add(GPtrArray *blocks, BfBlockKind kind) {
    BfBlock *block = g_new0(BfBlock, 1);
    block->kind = kind;
    block->spans = bf_spans_new();
    block->children = bf_blocks_new();
    g_ptr_array_add(blocks, block);
    return block;
}

GPtrArray *bf_blocks_add_paragraph(GPtrArray *blocks, gboolean fine_print) {
    BfBlock *block = bf_blocks_add(blocks, BF_BLOCK_PARAGRAPH);
    block->fine_print = fine_print;
    return block->spans;
}

GPtrArray *bf_list_add_item(BfBlock *list) {
    return bf_blocks_add_paragraph(bf_blocks_add(list->children, BF_BLOCK_ITEM)->children, FALSE);
}

BfTable *bf_blocks_add_table(GPtrArray *blocks, guint columns, const char *label) {
    BfTable *table = g_new0(BfTable, 1);
    table->columns = columns;
    table->header_columns = 1;
    table->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    table->label = g_strdup(label);
    bf_blocks_add(blocks, BF_BLOCK_TABLE)->table = table;
    return table;
}

static void cell_free(gpointer data) {
    g_ptr_array_unref(((BfTableCell *)data)->spans);
    g_free(data);
}

void bf_table_add_row(BfTable *table) {
    g_ptr_array_add(table->rows, g_ptr_array_new_with_free_func(cell_free));
}

BfTableCell *bf_table_add_cell(BfTable *table, const char *text) {
    BfTableCell *cell = g_new0(BfTableCell, 1);
    cell->spans = bf_spans_new();
    cell->column_span = 1;
    if (text)
        bf_spans_add(cell->spans, BF_PLAIN, text);
    g_ptr_array_add(table->rows->pdata[table->rows->len - 1], cell);
    return cell;
}

static void add_group_row(BfTable *table, const BfAnalysis *analysis, const GArray *runs) {
    table->header_rows++;
    bf_table_add_row(table);
    bf_table_add_cell(table, bf_term("note-system"));
    BfTableCell *cell = NULL;
    for (guint i = 0; i < runs->len; i++) {
        guint group = analysis->runs[g_array_index(runs, guint, i)].group;
        if (cell && group == analysis->runs[g_array_index(runs, guint, i - 1)].group) {
            cell->column_span++;
            continue;
        }
        cell = bf_table_add_cell(table, ((BfGroup *)analysis->groups->pdata[group])->name);
        cell->align = BF_ALIGN_CENTRE;
    }
}

void bf_table_add_run_header(BfTable *table, const BfAnalysis *analysis, const char *corner,
                             const GArray *runs, BfAlign align) {
    if (analysis->two_factor)
        add_group_row(table, analysis, runs);
    table->header_rows++;
    bf_table_add_row(table);
    bf_table_add_cell(table, corner);
    for (guint i = 0; i < runs->len; i++) {
        guint variant = analysis->runs[g_array_index(runs, guint, i)].variant;
        bf_table_add_cell(table, analysis->variants->pdata[variant])->align = align;
    }
}
