/* Our own CSV export: a long table whose text is exact and whose keys keep results apart. */
#include "read/tables/table.h"

#include <string.h>

#define DETECTED_BYTES 4096

/* It comes before other readers, so it looks at other files only as far as it must. */
static gboolean detect(const BfSource *source) {
    g_autofree char *head =
        g_ascii_strdown(source->text, (gssize)MIN(source->length, DETECTED_BYTES));
    if (!strstr(head, "key") || !strstr(head, "description") || !strstr(head, "value"))
        return FALSE;
    g_autoptr(BfCsvLayout) layout = bf_csv_layout_find(source);
    return layout && layout->is_export;
}

static int by_line(gconstpointer a, gconstpointer b) {
    guint left = (*(const BfCell *const *)a)->position.line;
    guint right = (*(const BfCell *const *)b)->position.line;
    return (left > right) - (left < right);
}

/* For each pair of runs, whether some result lists the first just before the second. */
static guint8 *find_successions(const BfDataset *dataset, guint *predecessors) {
    guint runs = dataset->runs->len;
    guint8 *follows = g_malloc0((gsize)runs * runs + 1);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *stored = bf_dataset_get_result(dataset, i)->cells;
        g_ptr_array_set_size(cells, 0);
        for (guint k = 0; k < stored->len; k++)
            g_ptr_array_add(cells, &g_array_index(stored, BfCell, k));
        g_ptr_array_sort(cells, by_line);
        for (guint k = 1; k < cells->len; k++) {
            guint before = ((const BfCell *)cells->pdata[k - 1])->run;
            guint after = ((const BfCell *)cells->pdata[k])->run;
            predecessors[after] += !follows[before * runs + after];
            follows[before * runs + after] = TRUE;
        }
    }
    return follows;
}

/* Every result lists its runs in the dataset's order, but the first result may lack some. If the
 * rows were sorted since, and agree on no order, the runs stay in order of appearance. */
static void restore_run_order(BfDataset *dataset) {
    guint runs = dataset->runs->len;
    g_autofree guint *predecessors = g_new0(guint, runs + 1);
    g_autofree guint8 *follows = find_successions(dataset, predecessors);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean moved = FALSE;
    while (order->len < runs) {
        guint next = 0;
        while (next < runs && predecessors[next] != 0)
            next++;
        if (next == runs)
            return;
        moved |= next != order->len;
        g_array_append_val(order, next);
        predecessors[next] = G_MAXUINT;
        for (guint after = 0; after < runs; after++)
            predecessors[after] -= follows[next * runs + after];
    }
    if (moved)
        bf_dataset_reorder_runs(dataset, order);
}

static gboolean read_export(BfReading *reading, GError **error) {
    if (!bf_table_read(reading, error))
        return FALSE;
    restore_run_order(reading->dataset);
    return TRUE;
}

const BfReader bf_reader_own_csv = {"own-csv", detect, read_export, BF_NAMES_OF_PTS};
