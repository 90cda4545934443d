/* Laying text out on a terminal. */
#pragma once

#include "base/grid.h"

#define BF_TERMINAL_WIDTH 100

/* Plain text, wrapped, with the lines after the first indented. `style` is an SGR code such as
 * "1;32", or NULL. */
void bf_terminal_append_paragraph(GString *out, const char *text, guint indent, const char *style);

/* Plain text, indented, and without the columns that only the header fills. */
void bf_terminal_append_grid(GString *out, const BfGrid *grid, const char *header_style);

/* The text made safe, as all that follows needs it. The caller frees it. */
char *bf_terminal_escape(const char *text);

/* The columns that the text takes: two for a wide character, none for a combining one. */
guint bf_terminal_width(const char *text);

/* Lines (char *) of at most `width` columns, less `indent` after the first, broken at spaces where
 * there are any. Never none. */
GPtrArray *bf_terminal_wrap(const char *text, guint width, guint indent);

/* Appends the text padded to a width. */
void bf_terminal_append(GString *out, const char *text, guint width, gboolean right,
                        const char *style);

/* Drops trailing spaces, and ends the line. */
void bf_terminal_end_line(GString *out);
