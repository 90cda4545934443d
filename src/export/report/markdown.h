/* GitHub-flavoured Markdown, for a pull request. */
#pragma once

#include "base/grid.h"

void bf_markdown_append_text(GString *out, const char *text);

/* The cells are Markdown already. Columns that only the header fills are left out. */
void bf_markdown_append_table(GString *out, const BfGrid *grid);
