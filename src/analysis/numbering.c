#include "analysis/numbering.h"

guint bf_name_number(GHashTable *numbers, const char *name) {
    gpointer number = NULL;
    if (!g_hash_table_lookup_extended(numbers, name, NULL, &number)) {
        number = GUINT_TO_POINTER(g_hash_table_size(numbers));
        g_hash_table_insert(numbers, (gpointer)name, number);
    }
    return GPOINTER_TO_UINT(number);
}
