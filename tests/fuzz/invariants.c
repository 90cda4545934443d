#include "fuzz/invariants.h"

#include "base/error.h"
#include "export/dataset.h"
#include "read/read.h"

#include <math.h>

static void check_text(const char *text) {
    g_assert_true(text && g_utf8_validate(text, -1, NULL));
}

static void check_fields(const GPtrArray *fields) {
    for (guint i = 0; i < fields->len; i++) {
        check_text(((const BfField *)fields->pdata[i])->name);
        check_text(((const BfField *)fields->pdata[i])->value);
    }
}

static void check_cell(const BfCell *cell) {
    const BfPrinted numbers[] = {cell->value, cell->se, cell->min, cell->max};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_assert_true(isfinite(numbers[i].value) && isfinite(numbers[i].step) &&
                      numbers[i].step >= 0);
    g_assert_true(cell->value.known ==
                  (cell->kind == BF_CELL_VALUE || cell->kind == BF_CELL_SERIES));
    g_assert_true(cell->se.value >= 0);
    g_assert_true(cell->kind != BF_CELL_SERIES || (cell->samples && cell->samples->len));
    g_assert_true(cell->kind != BF_CELL_OUTCOME || cell->text);
    for (guint i = 0; cell->samples && i < cell->samples->len; i++)
        g_assert_true(isfinite(g_array_index(cell->samples, double, i)));
    check_text(cell->text ? cell->text : "");
    check_text(cell->note ? cell->note : "");
}

static void check_result(const BfResult *result, guint runs) {
    const char *texts[] = {result->key,  result->title,   result->version,   result->description,
                           result->unit, result->profile, result->arguments, result->annotation};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        check_text(texts[i]);
    for (guint i = 0; i < result->footnotes->len; i++)
        check_text(result->footnotes->pdata[i]);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        g_assert_true(cell->run < runs && (i == 0 || cell[-1].run < cell->run));
        check_cell(cell);
    }
}

BfDataset *bf_fuzz_shape(BfMeasurements *file, BfDiagnostics *diagnostics, GError **error) {
    if (!file)
        return NULL;
    g_autoptr(GPtrArray) files =
        g_ptr_array_new_with_free_func((GDestroyNotify)bf_measurements_free);
    g_ptr_array_add(files, file);
    g_autoptr(BfSelection) none = bf_selection_new();
    return bf_shape(files, none, BF_TIMELINE_NEVER, diagnostics, error);
}

static void check_reads_back(const GString *exported, const BfDataset *dataset) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(exported->str, exported->len);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) copy =
        bf_fuzz_shape(bf_read_bytes("exported", bytes, &(BfReadOptions){0}, diagnostics, &error),
                      diagnostics, &error);
    g_assert_no_error(error);
    g_assert_true(!dataset || copy->results->len == dataset->results->len);
}

void bf_fuzz_check_outcome(const BfDataset *dataset, const GError *error) {
    g_assert_true(!dataset != !error);
    if (!dataset) {
        g_assert_true(error->domain == BF_ERROR && *error->message);
        return;
    }
    const char *texts[] = {dataset->title, dataset->description, dataset->notes,
                           dataset->date,  dataset->source_url,  dataset->system_text};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        check_text(texts[i]);
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        check_text(run->name);
        check_text(run->notes);
        check_fields(run->hardware);
        check_fields(run->software);
        check_fields(run->details);
    }
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        check_result(result, dataset->runs->len);
        g_assert_true(g_hash_table_add(keys, result->key));
    }

    g_autoptr(GString) exported = g_string_new(NULL);
    bf_export_json(exported, dataset);
    check_reads_back(exported, dataset);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    bf_export_xml(g_string_truncate(exported, 0), dataset, losses);
    check_reads_back(exported, NULL);
}
