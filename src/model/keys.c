#include "model/keys.h"

#include "base/text.h"

#include <string.h>

static char *unit_qualifier(const BfResult *result) {
    return g_strdup(result->unit);
}

static char *version_qualifier(const BfResult *result) {
    return g_strdup(result->version);
}

static char *hash_qualifier(const BfResult *result) {
    g_autofree char *identity =
        g_strjoin("\n", result->title, result->version, result->description, result->unit, NULL);
    g_autofree char *composed = bf_compose(identity);
    return bf_short_hash(composed);
}

static void extend_key(BfResult *result, const char *qualifier) {
    g_autofree char *text = g_strjoin(" ", result->key, qualifier, NULL);
    g_free(result->key);
    result->key = bf_slug(text);
}

typedef struct {
    char *first_qualifier;
    gboolean qualifiers_differ;
} Sharers;

static void sharers_free(gpointer data) {
    g_free(((Sharers *)data)->first_qualifier);
    g_free(data);
}

/* Extends the keys that several results share, where the qualifier tells any of them apart. */
static void qualify_shared_keys(BfDataset *dataset, char *(*qualify)(const BfResult *)) {
    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, sharers_free);
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        g_autofree char *qualifier = qualify(result);
        Sharers *sharers = g_hash_table_lookup(by_key, result->key);
        if (sharers) {
            sharers->qualifiers_differ |= !g_str_equal(qualifier, sharers->first_qualifier);
            continue;
        }
        sharers = g_new0(Sharers, 1);
        sharers->first_qualifier = g_steal_pointer(&qualifier);
        g_hash_table_insert(by_key, g_strdup(result->key), sharers);
    }
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(dataset, i);
        const Sharers *sharers = g_hash_table_lookup(by_key, result->key);
        if (sharers->qualifiers_differ) {
            g_autofree char *qualifier = qualify(result);
            extend_key(result, qualifier);
        }
    }
}

/* Results alike in every field can only be counted. */
static void number_repeats(BfDataset *dataset) {
    g_autoptr(GHashTable) uses = bf_text_table_new();
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(dataset, i);
        for (;;) {
            guint use = GPOINTER_TO_UINT(g_hash_table_lookup(uses, result->key)) + 1;
            g_hash_table_insert(uses, g_strdup(result->key), GUINT_TO_POINTER(use));
            if (use == 1)
                break;
            g_autofree char *ordinal = g_strdup_printf("%u", use);
            extend_key(result, ordinal);
        }
    }
}

static gboolean are_distinct(const BfDataset *dataset) {
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->results->len; i++)
        if (!g_hash_table_add(keys, bf_dataset_get_result(dataset, i)->key))
            return FALSE;
    return TRUE;
}

void bf_dataset_assign_keys(BfDataset *dataset) {
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(dataset, i);
        g_autofree char *options = bf_labels_word_values(result->labels);
        bf_set_text(&result->key, result->title);
        extend_key(result, options);
    }
    if (are_distinct(dataset))
        return;
    qualify_shared_keys(dataset, unit_qualifier);
    qualify_shared_keys(dataset, version_qualifier);
    qualify_shared_keys(dataset, hash_qualifier);
    number_repeats(dataset);
}
