/* The arrays and hash tables that several layers need. */
#pragma once

#include <glib.h>

/* An empty array of guint. */
GArray *bf_index_array_new(void);

/* Orders two guint, for sorting and searching. */
int bf_compare_indexes(const void *a, const void *b);

/* The name's number in a table of borrowed names, counted from 0 in order of first use. */
guint bf_name_number(GHashTable *numbers, const char *name);

/* A table that owns its keys, which are texts. */
GHashTable *bf_text_table_new(void);

/* A table whose keys are equal in any ASCII letter case. `free_key` may be NULL. */
GHashTable *bf_caseless_table_new(GDestroyNotify free_key);
