/* Styled text and tables as HTML. */
#pragma once

#include "html/blocks.h"

/* Stands before the file name in a link to another page. Escaped text never holds it. */
#define BF_PAGE_LINK_MARK "\x01"

/* Running text, in which a short name such as "E5-2687W" stays on one line. */
void bf_html_append_prose(GString *out, const char *text);

/* The same, styled. */
void bf_html_append_spans(const BfBlockWriter *writer, const GPtrArray *spans, GString *out);

/* These append a bare <table> element. `opened` is empty, or has for each row of the body the HTML
 * (char *) that it opens. */
void bf_html_append_table(const BfBlockWriter *writer, const BfTable *table,
                          const GPtrArray *opened, GString *out);
void bf_html_append_grid(const BfGrid *grid, GString *out);
