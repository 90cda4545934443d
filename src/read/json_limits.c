#include "read/json_limits.h"

#include "base/limits.h"

static gboolean refuse(const BfSource *source, BfJson at, guint limit, const char *what,
                       GError **error) {
    return bf_fail(error, BF_ERROR_LIMIT, bf_json_position(source, at),
                   "more %s than the limit of %s", what, bf_format_grouped(limit, 0).text);
}

gboolean bf_json_within_limit(const BfSource *source, BfJson container, guint limit,
                              const char *what, GError **error) {
    guint count = 0;
    for (BfJsonItems items = bf_json_items(container); bf_json_next(&items);)
        if (++count > limit)
            return refuse(source, items.value, limit, what, error);
    return TRUE;
}

gboolean bf_json_results_within_limits(const BfSource *source, BfJson root, const char *entries,
                                       GError **error) {
    g_autoptr(GHashTable) runs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    guint results = 0;
    for (BfJsonItems list = bf_json_member_items(root, "results"); bf_json_next(&list);) {
        if (++results > BF_MAX_RESULTS)
            return refuse(source, list.value, BF_MAX_RESULTS, "results", error);
        guint count = 0;
        for (BfJsonItems items = bf_json_member_items(list.value, entries); bf_json_next(&items);) {
            BfJson run = items.named ? items.name : bf_json_member(items.value, "run");
            g_string_append_len(g_string_truncate(name, 0), run.start ? run.start : "",
                                run.start ? run.end - run.start : 0);
            if (!g_hash_table_contains(runs, name->str))
                g_hash_table_add(runs, g_strdup(name->str));
            if (g_hash_table_size(runs) > BF_MAX_RUNS || (!run.start && ++count > BF_MAX_RUNS))
                return refuse(source, items.value, BF_MAX_RUNS, "runs", error);
        }
    }
    return TRUE;
}
