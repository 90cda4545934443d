/* Fuzzes merging: the input is several files with form feeds between them. */
#include "fuzz/invariants.h"

#include "model/merge.h"
#include "read/read.h"

#include <string.h>

static guint count_cells(const BfDataset *dataset) {
    guint cells = 0;
    for (guint i = 0; i < dataset->results->len; i++)
        cells += bf_dataset_get_result(dataset, i)->cells->len;
    return cells;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const files[] = {"a/old.json", "b/old.json", "new.json", "new.json"};
    g_autoptr(GPtrArray) datasets = g_ptr_array_new_with_free_func((GDestroyNotify)bf_dataset_free);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    guint cells = 0;
    guint runs = 0;
    for (gsize file = 0, offset = 0; file < G_N_ELEMENTS(files) && offset < size; file++) {
        const uint8_t *end = memchr(data + offset, '\f', size - offset);
        gsize length = end ? (gsize)(end - data) - offset : size - offset;
        g_autoptr(GBytes) bytes = g_bytes_new_static(data + offset, length);
        offset += length + 1;
        BfDataset *dataset =
            bf_read_bytes(files[file], bytes, &(BfReadOptions){0}, diagnostics, NULL);
        if (!dataset)
            continue;
        cells += count_cells(dataset);
        runs += dataset->runs->len;
        g_ptr_array_add(datasets, dataset);
    }
    if (datasets->len == 0)
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) merged = bf_merge(datasets, diagnostics, &error);
    bf_fuzz_check_outcome(merged, error);
    g_assert_true(!merged || (count_cells(merged) == cells && merged->runs->len == runs));
    return 0;
}
