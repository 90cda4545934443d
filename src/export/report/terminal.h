/* Laying text out on a terminal. Text given here must already be escaped for one. */
#pragma once

#include <glib.h>

#define BF_TERMINAL_WIDTH 100

/* The columns that the text takes: two for a wide character, none for a combining one. */
guint bf_terminal_width(const char *text);

/* Lines (char *) of at most `width` columns, less `indent` after the first, broken at spaces where
 * there are any. Never none. */
GPtrArray *bf_terminal_wrap(const char *text, guint width, guint indent);

/* Appends the text padded to a width. `style` is an SGR code such as "1;32", or NULL. */
void bf_terminal_append(GString *out, const char *text, guint width, gboolean right,
                        const char *style);

/* Drops trailing spaces, and ends the line. */
void bf_terminal_end_line(GString *out);
