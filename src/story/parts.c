/* A program with too many results for one section, in parts that a heading can name. */
#include "story/shape.h"

#define MAX_SECTION_RESULTS 24
#define STRETCH_RESULTS 12
#define MIN_MEAN_PART 4

static const BfLabels *labels_of(const BfStory *story, const GArray *results, guint i) {
    return bf_dataset_get_result(story->dataset, bf_index_at(results, i))->labels;
}

/* A list for each value of the label; NULL if a result lacks it, or they are one or too many. */
static GPtrArray *group_by(const BfStory *story, const GArray *results, const char *name) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) by_value = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < results->len; i++) {
        const BfLabel *label = bf_labels_find(labels_of(story, results, i), name);
        if (!label)
            return NULL;
        if (!g_hash_table_contains(by_value, label->value)) {
            g_ptr_array_add(groups, bf_indexes_new());
            g_hash_table_insert(by_value, label->value, groups->pdata[groups->len - 1]);
        }
        if (groups->len * MIN_MEAN_PART > results->len)
            return NULL;
        bf_indexes_add(g_hash_table_lookup(by_value, label->value), bf_index_at(results, i));
    }
    return groups->len > 1 ? g_steal_pointer(&groups) : NULL;
}

static void divide(const BfStory *story, const GArray *results, guint label, GArray *parts) {
    gboolean large = results->len > MAX_SECTION_RESULTS;
    for (; large && label < labels_of(story, results, 0)->len; label++) {
        g_autoptr(GPtrArray) groups =
            group_by(story, results, bf_labels_at(labels_of(story, results, 0), label)->name);
        for (guint i = 0; groups && i < groups->len; i++)
            divide(story, groups->pdata[i], label + 1, parts);
        if (groups)
            return;
    }
    guint count = large ? (results->len - 1) / STRETCH_RESULTS + 1 : 1;
    for (guint i = 0; results->len > 0 && i < count; i++) {
        guint from = (guint)((guint64)results->len * i / count);
        guint end = (guint)((guint64)results->len * (i + 1) / count);
        GArray *part = g_array_append_vals(bf_story_list(story),
                                           &g_array_index(results, guint, from), end - from);
        g_array_append_val(parts, part);
    }
}

GArray *bf_divide_results(const BfStory *story, const GArray *results) {
    GArray *parts = bf_story_array(story, sizeof(GArray *));
    divide(story, results, 0, parts);
    return parts;
}
