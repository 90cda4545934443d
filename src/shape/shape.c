#include "shape/shape.h"

#include "base/text.h"
#include "read/file_labels.h"
#include "read/pts/labels.h"
#include "shape/runs.h"
#include "shape/timeline.h"

GPtrArray *bf_files_list_runs(const GPtrArray *files) {
    GPtrArray *runs = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_extend(runs, bf_file_table(files, i)->runs, NULL, NULL);
    return runs;
}

GPtrArray *bf_files_list_results(const GPtrArray *files) {
    GPtrArray *results = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_extend(results, bf_file_table(files, i)->results, NULL, NULL);
    return results;
}

void bf_results_close_up(GPtrArray *results) {
    guint kept = 0;
    for (guint i = 0; i < results->len; i++) {
        gpointer result = g_steal_pointer(&results->pdata[i]);
        if (result)
            results->pdata[kept++] = result;
    }
    g_ptr_array_set_size(results, (int)kept);
}

void bf_results_drop_empty(GPtrArray *results) {
    for (guint i = 0; i < results->len; i++)
        if (((const BfResult *)results->pdata[i])->cells->len == 0)
            g_clear_pointer(&results->pdata[i], bf_result_free);
    bf_results_close_up(results);
}

/* The user's name for a file is that of its run, unless it has several. */
static void name_only_run(BfDataset *table, const char *name) {
    for (guint i = 1; i < table->runs->len; i++)
        if (!g_str_equal(bf_dataset_get_run(table, i)->name, bf_dataset_get_run(table, 0)->name))
            return;
    g_hash_table_remove_all(table->run_indexes);
    for (guint i = 0; i < table->runs->len; i++) {
        BfRun *run = bf_dataset_get_run(table, i);
        for (guint k = run->labels->len; k-- > 0;)
            if (bf_labels_at(run->labels, k)->form != BF_FORM_QUIET)
                g_array_remove_index(run->labels, k);
        bf_set_text(&run->name, name);
        bf_set_text(&run->variant, "");
        g_strfreev(run->sides);
        run->sides = bf_pts_split_run_name(name);
    }
}

static void label_files(GPtrArray *files) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(paths, (gpointer)bf_file_table(files, i)->position.file);
    g_autoptr(GPtrArray) labels = bf_file_labels(paths);
    g_autoptr(GHashTable) taken = bf_text_table_new();
    for (guint i = 0; i < files->len; i++) {
        const BfMeasurements *file = files->pdata[i];
        BfDataset *table = file->table;
        /* Only the user can make two files one, by giving them one name. */
        char *label = g_strdup(file->name ? file->name : labels->pdata[i]);
        for (guint copy = 2; !file->name && g_hash_table_contains(taken, label); copy++) {
            g_free(label);
            label = g_strdup_printf("%s (%u)", (char *)labels->pdata[i], copy);
        }
        if (file->name)
            name_only_run(table, file->name);
        for (guint k = 0; k < table->runs->len; k++) {
            BfLabels *of_run = bf_dataset_get_run(table, k)->labels;
            BfLabel *own = bf_labels_find(of_run, BF_DIMENSION_FILE);
            /* A column or an export may have that name too. */
            if (own && files->len > 1)
                bf_set_text(&own->name, "file column");
            if (!own || files->len > 1)
                bf_labels_add(of_run, BF_DIMENSION_FILE, label, BF_FORM_QUIET);
        }
        g_hash_table_add(taken, label);
        g_ptr_array_extend_and_steal(table->results, table->excluded);
        table->excluded = g_ptr_array_new();
    }
}

static gboolean prepare(GPtrArray *files, const BfSelection *selection, BfDiagnostics *diagnostics,
                        GError **error) {
    label_files(files);
    if (!bf_apply_patterns(files, selection, diagnostics, error))
        return FALSE;
    g_autoptr(GPtrArray) runs = bf_files_list_runs(files);
    bf_label_sides(runs);
    return bf_apply_where(files, selection, error) &&
           bf_settle_metrics(files, selection, diagnostics, error);
}

static char *name_quiet_label(const BfResult *result, const BfLabel *label) {
    g_autofree char *options = bf_labels_word(result->labels, BF_LABELS_DASH);
    return g_strjoin("\n", result->title, options, label->name, NULL);
}

/* Adds the names of the quiet labels in which two namesakes of this file differ. */
static void find_telling_labels(const BfDataset *table, GHashTable *telling) {
    g_autoptr(GHashTable) values = bf_text_table_new();
    for (guint i = 0; i < table->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(table, i);
        for (guint k = 0; k < result->labels->len; k++) {
            const BfLabel *label = bf_labels_at(result->labels, k);
            if (label->form != BF_FORM_QUIET)
                continue;
            char *name = name_quiet_label(result, label);
            const char *earlier = g_hash_table_lookup(values, name);
            if (earlier && !g_str_equal(earlier, label->value))
                g_hash_table_add(telling, g_strdup(name));
            g_hash_table_insert(values, name, label->value);
        }
    }
}

/* A quiet label, such as a Go package, is shown where it tells two tests of one name apart; and
 * then in every file, so that they pair up. */
static void reveal_labels(const GPtrArray *files) {
    g_autoptr(GHashTable) telling = bf_text_table_new();
    for (guint i = 0; i < files->len; i++)
        find_telling_labels(bf_file_table(files, i), telling);
    g_autoptr(GPtrArray) results = bf_files_list_results(files);
    g_autoptr(GPtrArray) revealed = g_ptr_array_new();
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        for (guint k = 0; k < result->labels->len; k++) {
            BfLabel *label = bf_labels_at(result->labels, k);
            g_autofree char *name =
                label->form == BF_FORM_QUIET ? name_quiet_label(result, label) : NULL;
            if (name && g_hash_table_contains(telling, name))
                g_ptr_array_add(revealed, label);
        }
    }
    for (guint i = 0; i < revealed->len; i++)
        ((BfLabel *)revealed->pdata[i])->form = BF_FORM_NAMED;
}

BfDataset *bf_shape(GPtrArray *files, const BfSelection *selection, BfTimeline timeline,
                    BfDiagnostics *diagnostics, GError **error) {
    if (!prepare(files, selection, diagnostics, error))
        return NULL;
    gboolean is_history = timeline == BF_TIMELINE_IF_EVIDENT
                              ? bf_files_are_history(files, selection)
                              : timeline == BF_TIMELINE_ALWAYS;
    if (is_history)
        bf_timeline_label(files, selection);
    g_autoptr(BfView) view = bf_view_new(files);
    if (!(is_history ? bf_timeline_choose : bf_view_choose)(view, files, selection, error))
        return NULL;
    reveal_labels(files);
    if (view->keeps_runs && selection->run_patterns->len == 0)
        bf_runs_suggest_pairing(files, diagnostics);
    BfDataset *dataset = bf_pivot(files, view, diagnostics, error);
    if (!dataset)
        return NULL;
    for (guint i = 0; i < files->len; i++)
        for (guint k = 0; k < bf_file_table(files, i)->unused->len; k++)
            g_ptr_array_add(dataset->unused,
                            g_steal_pointer(&bf_file_table(files, i)->unused->pdata[k]));
    g_ptr_array_unref(dataset->dimensions);
    dataset->dimensions = g_ptr_array_ref(view->all);
    if (is_history)
        bf_timeline_finish(dataset, view, files);
    return dataset;
}
