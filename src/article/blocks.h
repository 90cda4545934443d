/* Making and freeing the parts of a document. Each _add returns a part that its parent owns. */
#pragma once

#include "article/document.h"
#include "phrases/fill.h"

#define BF_PLAIN ((BfStyledText){0})
#define BF_BOLD ((BfStyledText){.bold = TRUE})
#define BF_MUTED ((BfStyledText){.muted = TRUE})

GPtrArray *bf_spans_new(void);

/* Copies the text, in the style of the given span. Control characters but "\n" become spaces. */
void bf_spans_add(GPtrArray *spans, BfStyledText style, const char *text);
void bf_spans_printf(GPtrArray *spans, BfStyledText style, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Adds a phrase, as for bf_fill, with what is marked in bold. */
#define bf_spans_fill(spans, style, ...) bf_spans_take(spans, style, bf_fill(__VA_ARGS__))
void bf_spans_take(GPtrArray *spans, BfStyledText style, char *text);

/* No valid UTF-8 holds this byte, so a pair of them can set off a value inside a phrase. */
#define BF_MARK "\xff"
void bf_spans_add_marked(GPtrArray *spans, BfStyledText style, BfStyledText marked,
                         const char *text);

/* Removes white space from both ends. */
void bf_spans_trim(GPtrArray *spans);

/* The text alone, on one line. The caller frees it. */
char *bf_spans_flatten(const GPtrArray *spans);

GPtrArray *bf_blocks_new(void);
BfBlock *bf_blocks_add(GPtrArray *blocks, BfBlockKind kind);

/* Adds a paragraph, and returns its spans. */
GPtrArray *bf_blocks_add_paragraph(GPtrArray *blocks, gboolean fine_print);

/* Adds an item with one paragraph to a list, and returns the paragraph's spans. */
GPtrArray *bf_list_add_item(BfBlock *list);

/* Adds a table with no rows, whose first column labels them. */
BfTable *bf_blocks_add_table(GPtrArray *blocks, guint columns, const char *label);
void bf_table_add_row(BfTable *table);

/* Adds a cell to the last row. The text may be NULL. */
BfTableCell *bf_table_add_cell(BfTable *table, const char *text);

/* Adds the header for columns of runs (guint): two rows, groups over variants, for two factors. */
void bf_table_add_run_header(BfTable *table, const BfAnalysis *analysis, const char *corner,
                             const GArray *runs, BfAlign align);
