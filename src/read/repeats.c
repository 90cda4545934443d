/* Measurements that a file holds more than once. None is lost, and a note says what was done. */
#include "read/state.h"

static void note_pool(BfReading *reading, const BfPool *pool) {
    BfCell *cell = bf_result_get_cell(pool->result, pool->run);
    g_autoptr(GString) done = g_string_new(NULL);
    if (cell->kind == BF_CELL_VALUE && pool->entries - pool->failures > 1) {
        g_string_printf(done, "their %u samples are pooled", cell->n);
    } else if (cell->kind == BF_CELL_FAILED) {
        g_string_assign(done, "each failed, and they are pooled as one failure");
    } else {
        g_string_assign(done, pool->failures ? "the one that finished is used"
                                             : "they agree, and are pooled as one");
    }
    if (pool->failures && pool->failures < pool->entries)
        g_string_append_printf(done, ", and %u failed%s%s", pool->failures,
                               pool->failure ? ": " : "", pool->failure ? pool->failure : "");
    g_autofree char *label = bf_result_label(pool->result);
    bf_reading_report(reading, pool->result, BF_LEVEL_NOTE, "repeated-run", pool->position,
                      "run \"%s\" has %u entries for %s; %s",
                      bf_dataset_get_run(reading->dataset, pool->run)->name, pool->entries, label,
                      done->str);
}

static void note_results_apart(BfReading *reading) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < reading->dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(reading->dataset, i);
        g_autofree char *label = bf_result_label(result);
        g_autofree char *labels = bf_labels_identify(result->labels);
        char *heading = g_strjoin("\n", label, result->unit, labels, NULL);
        const BfResult *previous = g_hash_table_lookup(seen, heading);
        g_hash_table_insert(seen, heading, result);
        if (previous && !result->optional)
            bf_reading_report(reading, result, BF_LEVEL_NOTE, "repeated-result", result->position,
                              "%s also occurs on line %u%s; the two are kept apart", label,
                              previous->position.line,
                              g_str_equal(previous->arguments, result->arguments)
                                  ? ""
                                  : ", with other arguments");
    }
}

void bf_repeats_finish(BfReading *reading) {
    for (guint i = 0; i < reading->dataset->results->len; i++)
        bf_result_sum_up(bf_dataset_get_result(reading->dataset, i), reading->diagnostics);
    for (guint i = 0; i < reading->state->pools->pools->len; i++)
        note_pool(reading, reading->state->pools->pools->pdata[i]);
    note_results_apart(reading);
}
