/* Sizes, versions and dates in their own order, whatever order the file has them in. */
#include "shape/stages.h"

#include <string.h>

typedef struct {
    guint label;
    BfScale scale;
} Order;

static int by_level(gconstpointer a, gconstpointer b, gpointer data) {
    const Order *order = data;
    const BfLabel *left = bf_labels_at((*(BfResult *const *)a)->labels, order->label);
    const BfLabel *right = bf_labels_at((*(BfResult *const *)b)->labels, order->label);
    return bf_scale_compare(order->scale, left->value, right->value);
}

/* Results of one family differ in the value of that label alone. */
static char *name_family(const BfResult *result, guint label) {
    GString *name = g_string_new(NULL);
    g_string_printf(name, "%s\n%s\n%s\n%s\n", result->title, result->version, result->unit,
                    bf_labels_at(result->labels, label)->name);
    for (guint i = 0; i < result->labels->len; i++)
        if (i != label)
            bf_label_append_identity(name, bf_labels_at(result->labels, i));
    return g_string_free(name, FALSE);
}

static void sort_family(GPtrArray *results, const GArray *places, guint label) {
    g_autoptr(GPtrArray) family = g_ptr_array_new();
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    for (guint i = 0; i < places->len; i++) {
        BfResult *result = results->pdata[g_array_index(places, guint, i)];
        g_ptr_array_add(family, result);
        g_ptr_array_add(levels, bf_labels_at(result->labels, label)->value);
    }
    g_ptr_array_sort_with_data(family, by_level, &(Order){label, bf_scale_of(levels)});
    for (guint i = 0; i < places->len; i++)
        results->pdata[g_array_index(places, guint, i)] = family->pdata[i];
}

/* FALSE if no result has that many labels. */
static gboolean sort_by_label(GPtrArray *results, guint label) {
    g_autoptr(GHashTable) families =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        if (label >= result->labels->len || result->placed)
            continue;
        g_autofree char *name = name_family(result, label);
        GArray *places = g_hash_table_lookup(families, name);
        if (!places) {
            places = bf_index_array_new();
            g_hash_table_insert(families, g_steal_pointer(&name), places);
        }
        g_array_append_val(places, i);
    }
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, families);
    for (gpointer places; g_hash_table_iter_next(&iterator, NULL, &places);)
        if (((GArray *)places)->len > 1)
            sort_family(results, places, label);
    return g_hash_table_size(families) > 0;
}

void bf_order_results(BfDataset *dataset) {
    for (guint label = 0; label < BF_MAX_LABELS && sort_by_label(dataset->results, label);)
        label++;
}
