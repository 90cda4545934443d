/* What typesetting must know about characters: which can be shown, where lines may break, and
 * which way they run. */
#pragma once

#include <glib.h>

/* Appends text that cairo accepts. Control characters other than "\n" become spaces, invalid bytes
 * and non-characters become U+FFFD, and soft hyphens go. */
void bf_append_printable(GString *out, const char *text);

/* The same on one line, as a new string. */
char *bf_printable_line(const char *text);

enum { BF_BOUNDARY_CHARACTER = 1, BF_BOUNDARY_LINE = 2 };

/* For each byte and for the end, the boundaries that lie just before it. The caller frees them. */
guint8 *bf_find_boundaries(const char *text, gsize length);

/* Each byte's bidirectional embedding level, which the caller frees; NULL if all the text runs left
 * to right. `right_to_left` receives the direction of the whole. */
guint8 *bf_find_levels(const char *text, gsize length, gboolean *right_to_left);
