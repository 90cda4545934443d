/* Fuzzes merging: the input is several files with form feeds between them. */
#include "fuzz/invariants.h"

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
    g_autoptr(GPtrArray) datasets =
        g_ptr_array_new_with_free_func((GDestroyNotify)bf_measurements_free);
    g_autoptr(BfDiagnostics) diagnostics = bf_diagnostics_new();
    guint cells = 0;
    for (gsize file = 0, offset = 0; file < G_N_ELEMENTS(files) && offset < size; file++) {
        const uint8_t *end = memchr(data + offset, '\f', size - offset);
        gsize length = end ? (gsize)(end - data) - offset : size - offset;
        g_autoptr(GBytes) bytes = g_bytes_new_static(data + offset, length);
        offset += length + 1;
        BfMeasurements *read =
            bf_read_bytes(files[file], bytes, &(BfReadOptions){0}, diagnostics, NULL);
        if (!read)
            continue;
        /* What a file gives alone, it gives in a merge, unless a note says otherwise. */
        g_autoptr(BfDataset) alone =
            bf_fuzz_shape(bf_read_bytes(files[file], bytes, &(BfReadOptions){0}, diagnostics, NULL),
                          diagnostics, NULL);
        cells += alone ? count_cells(alone) : 0;
        g_ptr_array_add(datasets, read);
    }
    if (datasets->len == 0)
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(BfSelection) none = bf_selection_new();
    g_autoptr(BfDataset) merged = bf_shape(datasets, none, BF_TIMELINE_NEVER, diagnostics, &error);
    bf_fuzz_check_outcome(merged, error);
    gboolean pooled = FALSE;
    for (guint i = 0; i < diagnostics->len; i++)
        pooled |= g_str_equal(((BfDiagnostic *)diagnostics->pdata[i])->rule, "pooled-dimension");
    g_assert_true(!merged || pooled || count_cells(merged) == cells);
    return 0;
}
