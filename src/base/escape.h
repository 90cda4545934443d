/* Users' text stays text: the escapes that several layers need. */
#pragma once

#include <glib.h>

/* For text and quoted attributes of XML, SVG and HTML. Characters that XML forbids become U+FFFD.
 */
void bf_escape_xml(GString *out, const char *text);

/* Control characters, direction overrides and invalid bytes are spelled out, as in \x1b. */
void bf_escape_terminal(GString *out, const char *text);

/* For running text and table cells of CommonMark, on one line. Shortcodes in it stay text. */
void bf_escape_markdown(GString *out, const char *text);

/* One cell of a CSV file. What a spreadsheet would run as a formula gains an apostrophe. */
void bf_escape_csv(GString *out, const char *text);
