/* The catalogue's data files: lines of tab-separated fields, with "#" comments. */
#pragma once

#include <glib.h>

/* The text of a file in catalogue/, which the caller owns. Empty if the file cannot be read. */
char *bf_catalogue_file_read(const char *name);

/* Cuts the next row out of the text in place; absent fields are "". FALSE at the end. */
gboolean bf_catalogue_file_next_row(char **cursor, char **fields, guint count);

/* Cuts the next space-separated word out of a field in place. NULL at the end. */
char *bf_catalogue_file_next_word(char **cursor);

/* The words of a title or unit in lower case; "/" and "$" are words too. The caller frees them. */
GStrv bf_catalogue_split_words(const char *text);
