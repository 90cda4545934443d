/* Deals the measurements out to runs and results, by their labels and the view. */
#include "shape/runs.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "model/keys.h"
#include "shape/merge.h"

#include <string.h>

typedef struct {
    const BfView *view;
    BfDataset *dataset;
    BfDiagnostics *diagnostics;
    GHashTable *run_indexes; /* from a run's identity to its index plus one */
    BfPools *pools;
} Pivot;

/* The results of one file that go to the same runs. No two of them are to be joined. */
typedef struct {
    BfLabels *labels; /* what they gave up to those runs */
    BfDataset *results;
} Slice;

static void slice_free(gpointer data) {
    Slice *slice = data;
    g_array_unref(slice->labels);
    bf_dataset_free(slice->results);
    g_free(slice);
}

static int ensure_run(Pivot *pivot, const BfRun *source, const BfLabels *of_result,
                      GError **error) {
    g_autoptr(GString) identity = g_string_new(NULL);
    for (guint i = 0; i < pivot->view->of_runs->len; i++) {
        const BfDimension *dimension = pivot->view->of_runs->pdata[i];
        const char *level = bf_view_run_level(pivot->view, source, dimension);
        if (level && bf_use_makes_runs(dimension->use))
            g_string_append_printf(identity, "%u %s\xff", i, level);
    }
    for (guint i = 0; i < of_result->len; i++)
        bf_label_append_identity(identity, bf_labels_at(of_result, i));
    int known = GPOINTER_TO_INT(g_hash_table_lookup(pivot->run_indexes, identity->str));
    if (known)
        return known - 1;
    if (pivot->view->axis && pivot->dataset->runs->len == BF_MAX_FILE_RUNS) {
        bf_fail(error, BF_ERROR_LIMIT, source->position,
                "a history may have %s runs, counting each night of each machine",
                bf_format_grouped(BF_MAX_FILE_RUNS, 0).text);
        return -1;
    }
    if (!pivot->view->axis &&
        !bf_budget_has_run(pivot->dataset->runs->len, source->position, error))
        return -1;
    bf_runs_add(pivot->dataset, pivot->view, source, of_result);
    g_hash_table_insert(pivot->run_indexes, g_strdup(identity->str),
                        GUINT_TO_POINTER(pivot->dataset->runs->len));
    return (int)pivot->dataset->runs->len - 1;
}

/* Moves out of the result the labels that belong to the runs now. */
static BfLabels *take_run_labels(const BfView *view, BfResult *result, const char *file_title) {
    BfLabels *taken = bf_labels_new();
    if (bf_use_makes_runs(view->test->use)) {
        bf_labels_add(taken, BF_DIMENSION_TEST, result->title, BF_FORM_BARE);
        bf_set_text(&result->title, file_title);
        for (guint i = 0; i < result->labels->len; i++)
            bf_labels_at(result->labels, i)->in_title = 0;
        bf_set_text(&result->version, "");
        bf_set_text(&result->profile, "");
    }
    for (guint i = 0; i < result->labels->len;) {
        BfLabel *label = bf_labels_at(result->labels, i);
        if (bf_use_makes_runs(bf_view_of_result(view, label)->use)) {
            if (label->in_title < strlen(result->title))
                result->title[strlen(result->title) - label->in_title] = '\0';
            bf_labels_add_copy(taken, label);
            g_array_remove_index(result->labels, i);
        } else {
            i++;
        }
    }
    for (guint i = 0; i < taken->len; i++)
        bf_labels_at(taken, i)->of_result = TRUE;
    if (taken->len)
        bf_set_text(&result->arguments, "");
    return taken;
}

static GPtrArray *cut_slices(const Pivot *pivot, BfDataset *table) {
    GPtrArray *slices = g_ptr_array_new_with_free_func(slice_free);
    g_autoptr(GHashTable) by_labels = bf_text_table_new();
    for (guint i = 0; i < table->results->len; i++) {
        BfResult *result = g_steal_pointer(&table->results->pdata[i]);
        g_autoptr(BfLabels) labels = take_run_labels(pivot->view, result, pivot->dataset->title);
        g_autofree char *identity = bf_labels_identify(labels);
        Slice *slice = g_hash_table_lookup(by_labels, identity);
        if (!slice) {
            slice = g_new(Slice, 1);
            *slice = (Slice){g_steal_pointer(&labels), bf_dataset_new(table->position.file)};
            g_hash_table_insert(by_labels, g_steal_pointer(&identity), slice);
            g_ptr_array_add(slices, slice);
        }
        g_ptr_array_add(slice->results->results, result);
    }
    return slices;
}

static const BfLabel *find_x(const BfView *view, const BfRun *run) {
    for (guint i = 0; view->runs_lie_along_x && i < run->labels->len; i++)
        if (bf_view_of_run(view, bf_labels_at(run->labels, i))->use == BF_USE_X)
            return bf_labels_at(run->labels, i);
    return NULL;
}

/* Where a run's label lies along the axis, each of its levels has a result of its own. */
static BfResult *find_point(BfDataset *results, BfResult *result, const BfLabel *x,
                            GHashTable *points, GError **error) {
    if (!x)
        return result;
    BfResult *point = g_hash_table_lookup(points, x->value);
    if (point)
        return point;
    point = bf_dataset_add_like(results, result, result->position, error);
    if (!point)
        return NULL;
    bf_labels_add(point->labels, x->name, x->value, BF_FORM_NAMED);
    g_hash_table_insert(points, x->value, point);
    return point;
}

/* The dataset's run for one of the file's; -1 past a limit. `known` remembers them, plus one. */
static int find_run(Pivot *pivot, const Slice *slice, BfRun *source, GHashTable *known,
                    GError **error) {
    int run = GPOINTER_TO_INT(g_hash_table_lookup(known, source)) - 1;
    if (run < 0 && (run = ensure_run(pivot, source, slice->labels, error)) >= 0)
        g_hash_table_insert(known, source, GINT_TO_POINTER(run + 1));
    return run;
}

/* Gives the cells the dataset's runs in place of the file's. */
static gboolean deal_cells(Pivot *pivot, const BfDataset *table, Slice *slice, GError **error) {
    g_autoptr(GHashTable) runs = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) points = g_hash_table_new(g_str_hash, g_str_equal);
    /* A run that is described but has no result is still one. */
    for (guint i = 0; pivot->view->keeps_runs && !slice->labels->len && i < table->runs->len; i++)
        if (ensure_run(pivot, bf_dataset_get_run(table, i), slice->labels, error) < 0)
            return FALSE;
    for (guint i = 0, count = slice->results->results->len; i < count; i++) {
        BfResult *result = bf_dataset_get_result(slice->results, i);
        g_autofree const BfLabel **xs = g_new(const BfLabel *, result->cells->len);
        gboolean stays = TRUE; /* no cell moves, or meets another */
        for (guint k = 0; k < result->cells->len; k++) {
            BfCell *cell = &g_array_index(result->cells, BfCell, k);
            BfRun *source = bf_dataset_get_run(table, cell->run);
            int run = find_run(pivot, slice, source, runs, error);
            if (run < 0)
                return FALSE;
            cell->run = (guint)run;
            xs[k] = find_x(pivot->view, source);
            stays &= !xs[k] && (k == 0 || cell[-1].run < cell->run);
        }
        if (stays)
            continue;
        g_autoptr(GArray) cells = bf_result_take_cells(result);
        g_hash_table_remove_all(points);
        for (guint k = 0; k < cells->len; k++) {
            BfResult *point = find_point(slice->results, result, xs[k], points, error);
            if (!point || !bf_pools_put(pivot->pools, slice->results, point,
                                        &g_array_index(cells, BfCell, k), error))
                return FALSE;
        }
        if (g_hash_table_size(points) && result->cells->len == 0)
            g_clear_pointer(&slice->results->results->pdata[i], bf_result_free);
    }
    bf_results_close_up(slice->results->results);
    return TRUE;
}

static void note_pooling(const Pivot *pivot) {
    const BfPools *pools = pivot->pools;
    if (pools->pools->len == 0 && pools->kept_apart == 0)
        return;
    const BfDimension *repeat = NULL;
    for (guint i = pivot->view->of_runs->len; i-- > 0;)
        if (((const BfDimension *)pivot->view->of_runs->pdata[i])->use == BF_USE_REPEAT)
            repeat = pivot->view->of_runs->pdata[i];
    g_autofree char *subject = repeat ? g_strdup_printf("that differ only in \"%s\"", repeat->name)
                                      : g_strdup("of one run and test");
    g_autofree char *apart =
        g_strdup_printf("; %u that cannot be pooled have results of their own", pools->kept_apart);
    BfDiagnostic *note = bf_diagnose(
        pivot->diagnostics, BF_LEVEL_NOTE, "pooled-dimension", pivot->dataset->position,
        "measurements %s are pooled as repeats, in %u value%s%s", subject, pools->pools->len,
        bf_plural(pools->pools->len), pools->kept_apart ? apart : "");
    if (repeat)
        note->hint = g_strdup_printf("to keep them apart, pass --compare %s, --group %s or --x %s",
                                     repeat->name, repeat->name, repeat->name);
}

BfDataset *bf_pivot(GPtrArray *files, const BfView *view, BfDiagnostics *diagnostics,
                    GError **error) {
    g_autoptr(BfDataset) dataset = bf_merge_descriptions(files);
    g_autoptr(GHashTable) run_indexes = bf_text_table_new();
    g_autoptr(BfPools) pools = bf_pools_new();
    g_autoptr(BfMerger) merger = bf_merger_new(dataset, pools, diagnostics);
    Pivot pivot = {view, dataset, diagnostics, run_indexes, pools};
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GPtrArray) slices = cut_slices(&pivot, bf_file_table(files, i));
        for (guint k = 0; k < slices->len; k++) {
            Slice *slice = slices->pdata[k];
            if (!deal_cells(&pivot, bf_file_table(files, i), slice, error) ||
                !bf_merger_add(merger, slice->results->results, error))
                return NULL;
        }
    }
    note_pooling(&pivot);
    for (guint i = 0; i < dataset->results->len; i++)
        bf_result_sum_up(bf_dataset_get_result(dataset, i), diagnostics);
    bf_runs_finish(dataset, view, diagnostics);
    bf_order_results(dataset);
    bf_dataset_assign_keys(dataset);
    bf_merger_finish(merger);
    return g_steal_pointer(&dataset);
}
