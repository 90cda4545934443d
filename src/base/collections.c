#include "base/collections.h"

GArray *bf_index_array_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint));
}

int bf_compare_indexes(const void *a, const void *b) {
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

guint bf_name_number(GHashTable *numbers, const char *name) {
    gpointer number = NULL;
    if (!g_hash_table_lookup_extended(numbers, name, NULL, &number)) {
        number = GUINT_TO_POINTER(g_hash_table_size(numbers));
        g_hash_table_insert(numbers, (gpointer)name, number);
    }
    return GPOINTER_TO_UINT(number);
}

GHashTable *bf_text_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* Setting the bit that tells ASCII cases apart is enough for a hash. */
static guint caseless_hash(gconstpointer key) {
    guint hash = 5381;
    for (const guchar *at = key; *at; at++)
        hash = hash * 33 + (*at | 0x20u);
    return hash;
}

static gboolean caseless_equal(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

GHashTable *bf_caseless_table_new(GDestroyNotify free_key) {
    return g_hash_table_new_full(caseless_hash, caseless_equal, free_key, NULL);
}
