/* GitHub-flavoured Markdown, for a pull request. */
#pragma once

#include "base/grid.h"

void bf_markdown_append_text(GString *out, const char *text);

/* Of plain text. Columns that only the header fills are left out, and a row that ends in "worse"
 * has that in bold. */
void bf_markdown_append_table(GString *out, const BfGrid *grid);
