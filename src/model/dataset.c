#include "model/dataset.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "stats/summary.h"

static void field_free(gpointer data) {
    BfField *field = data;
    g_free(field->name);
    g_free(field->value);
    g_free(field);
}

void bf_fields_add(GPtrArray *fields, const char *name, const char *value) {
    BfField *field = g_new(BfField, 1);
    *field = (BfField){g_strdup(name), g_strdup(value)};
    g_ptr_array_add(fields, field);
}

const char *bf_fields_get(const GPtrArray *fields, const char *name) {
    for (guint i = 0; i < fields->len; i++) {
        const BfField *field = fields->pdata[i];
        if (g_ascii_strcasecmp(field->name, name) == 0)
            return field->value;
    }
    return NULL;
}

static BfRun *run_new(const char *name, BfPosition position) {
    BfRun *run = g_new(BfRun, 1);
    *run = (BfRun){
        .name = g_strdup(name),
        .labels = bf_labels_new(),
        .group = g_strdup(""),
        .variant = g_strdup(""),
        .timestamp = g_strdup(""),
        .notes = g_strdup(""),
        .hardware = g_ptr_array_new_with_free_func(field_free),
        .software = g_ptr_array_new_with_free_func(field_free),
        .details = g_ptr_array_new_with_free_func(field_free),
        .position = position,
    };
    return run;
}

static void run_free(gpointer data) {
    BfRun *run = data;
    if (!run)
        return;
    g_free(run->name);
    g_array_unref(run->labels);
    g_strfreev(run->sides);
    g_free(run->group);
    g_free(run->variant);
    g_free(run->timestamp);
    g_free(run->notes);
    g_ptr_array_unref(run->hardware);
    g_ptr_array_unref(run->software);
    g_ptr_array_unref(run->details);
    g_free(run);
}

const char *bf_run_get_component(const BfRun *run, const char *name) {
    const char *value = bf_fields_get(run->hardware, name);
    return value ? value : bf_fields_get(run->software, name);
}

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
    g_ptr_array_unref(result->footnotes);
    g_array_unref(result->cells);
    g_free(result);
}

/* The index of the first cell whose run is not before this one. */
static guint cell_place(const BfResult *result, guint run) {
    guint low = 0;
    guint high = result->cells->len;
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
    g_assert(!bf_result_get_cell(result, run));
    guint place = cell_place(result, run);
    BfCell cell = {.run = run, .kind = BF_CELL_VALUE, .position = position};
    g_array_insert_val(result->cells, place, cell);
    return &g_array_index(result->cells, BfCell, place);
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
        .runs = g_ptr_array_new_with_free_func(run_free),
        .results = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
        .excluded = g_ptr_array_new_with_free_func((GDestroyNotify)bf_result_free),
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
    g_ptr_array_unref(dataset->dimensions);
    g_free(dataset);
}

/* Indexes are stored plus one, so that the first is not NULL. */
static void index_run(BfDataset *dataset, guint run) {
    g_hash_table_insert(dataset->run_indexes, bf_dataset_get_run(dataset, run)->name,
                        GUINT_TO_POINTER(run + 1));
}

int bf_dataset_find_run(const BfDataset *dataset, const char *name) {
    return GPOINTER_TO_INT(g_hash_table_lookup(dataset->run_indexes, name)) - 1;
}

int bf_dataset_ensure_run(BfDataset *dataset, const char *name, BfPosition position,
                          GError **error) {
    int known = bf_dataset_find_run(dataset, name);
    if (known >= 0)
        return known;
    if (dataset->runs->len == BF_MAX_RUNS) {
        bf_fail(error, BF_ERROR_LIMIT, position, "more runs than the limit of %s",
                bf_format_grouped(BF_MAX_RUNS, 0).text);
        return -1;
    }
    bf_dataset_add_run(dataset, name, position);
    return (int)dataset->runs->len - 1;
}

BfRun *bf_dataset_add_run(BfDataset *dataset, const char *name, BfPosition position) {
    g_ptr_array_add(dataset->runs, run_new(name, position));
    if (bf_dataset_find_run(dataset, name) < 0)
        index_run(dataset, dataset->runs->len - 1);
    return bf_dataset_get_run(dataset, dataset->runs->len - 1);
}

BfDimension *bf_dataset_find_dimension(const BfDataset *dataset, const char *name) {
    BfDimension *found = NULL;
    for (guint i = 0; i < dataset->dimensions->len; i++) {
        BfDimension *dimension = dataset->dimensions->pdata[i];
        if (g_str_equal(dimension->name, name))
            return dimension;
        if (!found && g_ascii_strcasecmp(dimension->name, name) == 0)
            found = dimension;
    }
    return found;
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

    dataset->runs = g_ptr_array_new_with_free_func(run_free);
    g_hash_table_remove_all(dataset->run_indexes);
    for (guint i = 0; i < order->len; i++) {
        guint old = g_array_index(order, guint, i);
        new_indexes[old] = i;
        g_ptr_array_add(dataset->runs, g_steal_pointer(&old_runs->pdata[old]));
        index_run(dataset, i);
    }
    renumber_cells(dataset->results, new_indexes, order->len);
    renumber_cells(dataset->excluded, new_indexes, order->len);
}

BfResult *bf_dataset_add_result(BfDataset *dataset, BfPosition position, GError **error) {
    if (dataset->results->len == BF_MAX_RESULTS) {
        bf_fail(error, BF_ERROR_LIMIT, position, "more results than the limit of %s",
                bf_format_grouped(BF_MAX_RESULTS, 0).text);
        return NULL;
    }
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
        .footnotes = g_ptr_array_new_with_free_func(g_free),
        .cells = g_array_new(FALSE, FALSE, sizeof(BfCell)),
        .position = position,
    };
    g_array_set_clear_func(result->cells, (GDestroyNotify)bf_cell_clear);
    g_ptr_array_add(dataset->results, result);
    return result;
}
