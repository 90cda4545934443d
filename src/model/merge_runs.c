#include "model/merge_runs.h"

#include "base/text.h"
#include "model/naming.h"

#include <string.h>

static GHashTable *count_names(const GPtrArray *datasets) {
    GHashTable *uses = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < datasets->len; i++) {
        const BfDataset *dataset = datasets->pdata[i];
        for (guint run = 0; run < dataset->runs->len; run++) {
            char *name = bf_dataset_get_run(dataset, run)->name;
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name));
            g_hash_table_insert(uses, name, GUINT_TO_POINTER(count + 1));
        }
    }
    return uses;
}

/* If every file has the same several runs, run and file really are two factors. */
static gboolean is_full_grid(const GPtrArray *datasets, GHashTable *uses) {
    const BfDataset *first = datasets->pdata[0];
    if (datasets->len < 2 || first->runs->len < 2 || first->runs->len != g_hash_table_size(uses))
        return FALSE;
    for (guint run = 0; run < first->runs->len; run++) {
        const char *name = bf_dataset_get_run(first, run)->name;
        if (strchr(name, ':') || GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) != datasets->len)
            return FALSE;
    }
    return TRUE;
}

static char *qualified_name(const BfDataset *dataset, const char *name, const char *label,
                            gboolean grid) {
    /* A colon of the file's would add a factor. */
    g_autofree char *plain = g_strdelimit(g_strdup(label), ":", '-');
    g_autofree char *file_name = bf_file_label(dataset->position.file);
    if (grid)
        return g_strdup_printf("%s: %s", name, plain);
    if (g_str_equal(name, file_name))
        return g_steal_pointer(&plain);
    return g_strdup_printf("%s (%s)", name, plain);
}

static char *unused_name(const BfDataset *merged, GHashTable *uses, const char *wanted) {
    char *name = g_strdup(wanted);
    for (guint copy = 2; bf_dataset_find_run(merged, name) >= 0 ||
                         GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) == 1;
         copy++) {
        g_free(name);
        name = g_strdup_printf("%s (%u)", wanted, copy);
    }
    return name;
}

/* The name stays behind: the tables of both datasets point to their own. */
static void swap_descriptions(BfRun *a, BfRun *b) {
    BfRun was_a = *a;
    char *name_of_b = b->name;
    *a = *b;
    a->name = was_a.name;
    *b = was_a;
    b->name = name_of_b;
}

gboolean bf_merge_runs(BfDataset *merged, const GPtrArray *datasets, const GPtrArray *labels,
                       BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(GHashTable) uses = count_names(datasets);
    g_autoptr(GHashTable) noted = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean grid = is_full_grid(datasets, uses);
    for (guint i = 0; i < datasets->len; i++) {
        const BfDataset *dataset = datasets->pdata[i];
        for (guint k = 0; k < dataset->runs->len; k++) {
            BfRun *run = bf_dataset_get_run(dataset, k);
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, run->name));
            g_autofree char *wanted = qualified_name(dataset, run->name, labels->pdata[i], grid);
            g_autofree char *name =
                count > 1 ? unused_name(merged, uses, wanted) : g_strdup(run->name);
            int index = bf_dataset_ensure_run(merged, name, run->position, error);
            if (index < 0)
                return FALSE;
            if (count > 1 && g_hash_table_add(noted, run->name))
                bf_diagnose(diagnostics, BF_LEVEL_NOTE, "renamed-run", run->position,
                            "%u files have a run named \"%s\"; they are kept apart by file name, "
                            "as in \"%s\"",
                            count, run->name, name);
            swap_descriptions(bf_dataset_get_run(merged, (guint)index), run);
        }
    }
    return TRUE;
}
