/* Numbers for names. */
#pragma once

#include <glib.h>

/* The name's number in a table of borrowed names, counted from 0 in order of first use. */
guint bf_name_number(GHashTable *numbers, const char *name);
