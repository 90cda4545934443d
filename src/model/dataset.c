#include "model/dataset.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "stats/summary.h"

#include <math.h>

void bf_cell_clear(BfCell *cell) {
    g_clear_pointer(&cell->samples, g_array_unref);
    g_clear_pointer(&cell->text, g_free);
    g_clear_pointer(&cell->note, g_free);
}

void bf_cell_add_samples(BfCell *cell, const double *samples, guint count) {
    if (count == 0)
        return;
    if (!cell->samples)
        cell->samples = g_array_sized_new(FALSE, FALSE, sizeof(double), count);
    g_array_append_vals(cell->samples, samples, count);
    cell->n = cell->samples->len;
    BfSummary summary = bf_summarise(&g_array_index(cell->samples, double, 0), cell->n);
    cell->value = bf_printed_exact(summary.mean);
    cell->se = cell->n > 1 ? bf_printed_exact(summary.se) : (BfPrinted){0};
}

gboolean bf_cell_has_value(const BfCell *cell) {
    return cell && (cell->kind == BF_CELL_VALUE || cell->kind == BF_CELL_SERIES) &&
           cell->value.known;
}

gboolean bf_cell_is_positive(const BfCell *cell) {
    return bf_cell_has_value(cell) && cell->value.value > 0;
}

double bf_cell_variation(const BfCell *cell) {
    if (cell->kind != BF_CELL_VALUE || !cell->value.known || !cell->se.known ||
        cell->value.value == 0)
        return 0;
    return cell->se.value / fabs(cell->value.value) * sqrt(cell->n);
}

void bf_result_free(BfResult *result) {
    if (!result)
        return;
    g_free(result->key);
    g_free(result->title);
    g_free(result->version);
    g_array_unref(result->labels);
    g_free(result->description);
    g_free(result->metric);
    g_free(result->unit);
    g_free(result->profile);
    g_free(result->arguments);
    g_free(result->annotation);
    g_free(result->exclusion);
    g_free(result->former_title);
    g_ptr_array_unref(result->withdrawn);
    g_ptr_array_unref(result->footnotes);
    g_array_unref(result->cells);
    g_free(result);
}

/* The index of the first cell whose run is not before this one. */
static guint cell_place(const BfResult *result, guint run) {
    guint low = 0;
    guint high = MIN(result->cells->len, run);
    /* As a rule it is the next cell, or no run before it is missing. */
    if (high == 0 || g_array_index(result->cells, BfCell, high - 1).run < run)
        return high;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(result->cells, BfCell, middle).run < run)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

BfCell *bf_result_get_cell(const BfResult *result, guint run) {
    guint place = cell_place(result, run);
    if (place == result->cells->len)
        return NULL;
    BfCell *cell = &g_array_index(result->cells, BfCell, place);
    return cell->run == run ? cell : NULL;
}

BfCell *bf_result_add_cell(BfResult *result, guint run, BfPosition position) {
    guint place = cell_place(result, run);
    g_assert(place == result->cells->len || g_array_index(result->cells, BfCell, place).run != run);
    BfCell cell = {.run = run, .kind = BF_CELL_VALUE, .position = position};
    g_array_insert_val(result->cells, place, cell);
    return &g_array_index(result->cells, BfCell, place);
}

static GArray *cells_new(void) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(BfCell));
    g_array_set_clear_func(cells, (GDestroyNotify)bf_cell_clear);
    return cells;
}

GArray *bf_result_take_cells(BfResult *result) {
    GArray *cells = result->cells;
    result->cells = cells_new();
    return cells;
}

char *bf_result_label(const BfResult *result) {
    return g_strconcat(result->title, *result->version ? " " : "", result->version,
                       *result->description ? ": " : "", result->description, NULL);
}

BfDataset *bf_dataset_new(const char *file) {
    BfDataset *dataset = g_new(BfDataset, 1);
    *dataset = (BfDataset){
        .title = g_strdup(""),
        .description = g_strdup(""),
        .notes = g_strdup(""),
        .date = g_strdup(""),
        .source_url = g_strdup(""),
        .system_text = g_strdup(""),
        .runs = g_ptr_array_new_with_free_func((GDestroyNotify)bf_run_free),
        .results = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
        .excluded = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
        .unchosen = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
        .unused = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
        .dimensions = g_ptr_array_new_with_free_func((GDestroyNotify)bf_dimension_free),
        .position = bf_position_of_file(file),
        .run_indexes = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return dataset;
}

void bf_dataset_free(BfDataset *dataset) {
    if (!dataset)
        return;
    g_free(dataset->title);
    g_free(dataset->description);
    g_free(dataset->notes);
    g_free(dataset->date);
    g_free(dataset->source_url);
    g_free(dataset->system_text);
    g_hash_table_unref(dataset->run_indexes);
    g_ptr_array_unref(dataset->runs);
    g_ptr_array_unref(dataset->results);
    g_ptr_array_unref(dataset->excluded);
    g_ptr_array_unref(dataset->unchosen);
    g_ptr_array_unref(dataset->unused);
    g_ptr_array_unref(dataset->dimensions);
    g_free(dataset);
}

/* Indexes are stored plus one, so that the first is not NULL. */
static void index_run(BfDataset *dataset, guint run) {
    g_hash_table_replace(dataset->run_indexes, bf_dataset_get_run(dataset, run)->name,
                         GUINT_TO_POINTER(run + 1));
}

int bf_dataset_find_run(const BfDataset *dataset, const char *name) {
    return GPOINTER_TO_INT(g_hash_table_lookup(dataset->run_indexes, name)) - 1;
}

static gboolean has_room(guint count, guint limit, const char *what, BfPosition position,
                         GError **error) {
    return count < limit || bf_fail(error, BF_ERROR_LIMIT, position, "more %s than the limit of %s",
                                    what, bf_format_grouped(limit, 0).text);
}

gboolean bf_budget_has_result(guint count, BfPosition position, GError **error) {
    return has_room(count, BF_MAX_RESULTS, "results", position, error);
}

gboolean bf_budget_has_run(guint count, BfPosition position, GError **error) {
    return has_room(count, BF_MAX_RUNS, "runs", position, error);
}

int bf_dataset_ensure_run(BfDataset *dataset, const char *name, BfPosition position,
                          GError **error) {
    int known = bf_dataset_find_run(dataset, name);
    if (known >= 0)
        return known;
    if (!bf_budget_has_run(dataset->runs->len, position, error))
        return -1;
    bf_dataset_add_run(dataset, bf_run_new(name, position));
    return (int)dataset->runs->len - 1;
}

void bf_dataset_add_run(BfDataset *dataset, BfRun *run) {
    g_ptr_array_add(dataset->runs, run);
    if (bf_dataset_find_run(dataset, run->name) < 0)
        index_run(dataset, dataset->runs->len - 1);
}

void bf_dataset_rename_run(BfDataset *dataset, guint run, const char *name) {
    BfRun *renamed = bf_dataset_get_run(dataset, run);
    g_hash_table_remove(dataset->run_indexes, renamed->name);
    g_assert(bf_dataset_find_run(dataset, name) < 0);
    bf_set_text(&renamed->name, name);
    index_run(dataset, run);
}

static int by_run(gconstpointer a, gconstpointer b) {
    return (int)((const BfCell *)a)->run - (int)((const BfCell *)b)->run;
}

static void renumber_cells(GPtrArray *results, const guint *new_indexes, guint dropped) {
    for (guint i = 0; i < results->len; i++) {
        GArray *cells = ((BfResult *)results->pdata[i])->cells;
        guint kept = 0;
        for (guint k = 0; k < cells->len; k++) {
            BfCell *cell = &g_array_index(cells, BfCell, k);
            cell->run = new_indexes[cell->run];
            kept += cell->run != dropped;
        }
        g_array_sort(cells, by_run);
        g_array_set_size(cells, kept);
    }
}

void bf_dataset_reorder_runs(BfDataset *dataset, const GArray *order) {
    g_autoptr(GPtrArray) old_runs = dataset->runs;
    g_autofree guint *new_indexes = g_new(guint, old_runs->len);
    for (guint i = 0; i < old_runs->len; i++)
        new_indexes[i] = order->len;

    dataset->runs = g_ptr_array_new_with_free_func((GDestroyNotify)bf_run_free);
    g_hash_table_remove_all(dataset->run_indexes);
    for (guint i = 0; i < order->len; i++) {
        guint old = g_array_index(order, guint, i);
        new_indexes[old] = i;
        g_ptr_array_add(dataset->runs, g_steal_pointer(&old_runs->pdata[old]));
        index_run(dataset, i);
    }
    renumber_cells(dataset->results, new_indexes, order->len);
    renumber_cells(dataset->excluded, new_indexes, order->len);
    renumber_cells(dataset->unchosen, new_indexes, order->len);
}

BfResult *bf_dataset_add_result(BfDataset *dataset, BfPosition position, GError **error) {
    if (!bf_budget_has_result(dataset->results->len, position, error))
        return NULL;
    BfResult *result = g_new(BfResult, 1);
    *result = (BfResult){
        .key = g_strdup(""),
        .title = g_strdup(""),
        .version = g_strdup(""),
        .labels = bf_labels_new(),
        .description = g_strdup(""),
        .metric = g_strdup(""),
        .unit = g_strdup(""),
        .profile = g_strdup(""),
        .arguments = g_strdup(""),
        .annotation = g_strdup(""),
        .withdrawn = bf_fields_new(),
        .footnotes = g_ptr_array_new_with_free_func(g_free),
        .cells = cells_new(),
        .position = position,
    };
    g_ptr_array_add(dataset->results, result);
    return result;
}

BfResult *bf_dataset_add_like(BfDataset *dataset, const BfResult *model, BfPosition position,
                              GError **error) {
    BfResult *result = bf_dataset_add_result(dataset, position, error);
    if (!result)
        return NULL;
    bf_set_text(&result->key, model->key);
    bf_set_text(&result->title, model->title);
    bf_set_text(&result->version, model->version);
    bf_labels_extend(result->labels, model->labels);
    bf_set_text(&result->description, model->description);
    bf_set_text(&result->metric, model->metric);
    bf_set_text(&result->unit, model->unit);
    bf_set_text(&result->profile, model->profile);
    bf_set_text(&result->arguments, model->arguments);
    result->exclusion = g_strdup(model->exclusion);
    result->direction = model->direction;
    result->metric_kind = model->metric_kind;
    result->exact = model->exact;
    result->optional = model->optional;
    result->undirected = model->undirected;
    result->origin = model->origin;
    result->kind = model->kind;
    return result;
}
