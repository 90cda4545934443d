/* The shape of run names. */
#pragma once

#include <glib.h>

/* The two sides of "EPYC 9654: Linux 6.6", trimmed; NULL for a name of another shape. */
GStrv bf_name_split(const char *name);

/* Orders as people do: whatever the letter case, and "Linux 6.9" before "Linux 6.10". */
int bf_name_compare(const char *a, const char *b);

/* Gives each distinct name a number from 0, in order of first sight. The table, made with
 * g_str_hash, borrows the names. */
guint bf_name_number(GHashTable *numbers, const char *name);
