#include "model/pool.h"

#include <string.h>

#define MAX_JOINED_TEXT 1000

static guint pool_hash(gconstpointer data) {
    const BfPool *pool = data;
    return g_direct_hash(pool->result) * 1009 + pool->run;
}

static gboolean pool_equal(gconstpointer a, gconstpointer b) {
    const BfPool *left = a;
    const BfPool *right = b;
    return left->result == right->result && left->run == right->run;
}

static void pool_free(gpointer data) {
    g_free(((BfPool *)data)->failure);
    g_free(data);
}

BfPools *bf_pools_new(void) {
    BfPools *pools = g_new(BfPools, 1);
    *pools = (BfPools){g_ptr_array_new_with_free_func(pool_free), 0,
                       g_hash_table_new(pool_hash, pool_equal), g_hash_table_new(NULL, NULL)};
    return pools;
}

void bf_pools_free(BfPools *pools) {
    g_hash_table_unref(pools->copies);
    g_hash_table_unref(pools->by_cell);
    g_ptr_array_unref(pools->pools);
    g_free(pools);
}

static void move_cell(BfCell *to, BfCell *from) {
    *to = *from;
    *from = (BfCell){0};
}

static gboolean is_summary(const BfCell *cell) {
    return !cell->samples && (cell->se.known || cell->n > 1);
}

static gboolean can_pool(const BfCell *first, const BfCell *second) {
    if (first->kind == BF_CELL_FAILED || second->kind == BF_CELL_FAILED)
        return TRUE;
    if (first->kind == BF_CELL_OUTCOME)
        return second->kind == BF_CELL_OUTCOME && g_strcmp0(first->text, second->text) == 0;
    return first->kind == BF_CELL_VALUE && second->kind == BF_CELL_VALUE && !is_summary(first) &&
           !is_summary(second);
}

static void join_text(char **text, const char *more) {
    if (!more || (*text && (strlen(*text) > MAX_JOINED_TEXT || strstr(*text, more))))
        return;
    char *joined = *text ? g_strconcat(*text, "; ", more, NULL) : g_strdup(more);
    g_free(*text);
    *text = joined;
}

static GArray *samples_of(BfCell *cell) {
    if (!cell->samples) {
        cell->samples = g_array_new(FALSE, FALSE, sizeof(double));
        g_array_append_val(cell->samples, cell->value.value);
    }
    return cell->samples;
}

static void pool_values(BfCell *into, BfCell *from) {
    g_array_append_vals(samples_of(into), samples_of(from)->data, samples_of(from)->len);
    /* The extremes of a part are not those of the whole. */
    if (!from->min.known || (into->min.known && from->min.value < into->min.value))
        into->min = from->min;
    if (!from->max.known || (into->max.known && from->max.value > into->max.value))
        into->max = from->max;
    join_text(&into->note, from->note);
}

static void pool_cells(BfPool *pool, BfCell *into, BfCell *from) {
    pool->entries++;
    pool->failures += from->kind == BF_CELL_FAILED;
    if (into->kind == BF_CELL_FAILED && from->kind == BF_CELL_FAILED) {
        join_text(&into->text, from->text);
    } else if (from->kind == BF_CELL_FAILED) {
        join_text(&pool->failure, from->text);
    } else if (into->kind == BF_CELL_FAILED) {
        join_text(&pool->failure, into->text);
        bf_cell_clear(into);
        move_cell(into, from);
    } else if (into->kind == BF_CELL_VALUE) {
        pool_values(into, from);
    }
    bf_cell_clear(from);
}

/* A result of the same heading that has room for the cell. */
static BfResult *find_copy(BfPools *pools, BfDataset *dataset, BfResult *result, const BfCell *cell,
                           GError **error) {
    BfResult *copy = g_hash_table_lookup(pools->copies, result);
    if (copy && !bf_result_get_cell(copy, cell->run))
        return copy;
    copy = bf_dataset_add_like(dataset, result, cell->position, error);
    g_hash_table_insert(pools->copies, result, copy);
    return copy;
}

gboolean bf_pools_put(BfPools *pools, BfDataset *dataset, BfResult *result, BfCell *cell,
                      GError **error) {
    BfCell *earlier = bf_result_get_cell(result, cell->run);
    if (earlier && can_pool(earlier, cell)) {
        BfPool first = {result, cell->run,     1, earlier->kind == BF_CELL_FAILED,
                        NULL,   cell->position};
        BfPool *pool = g_hash_table_lookup(pools->by_cell, &first);
        if (!pool) {
            pool = g_memdup2(&first, sizeof first);
            g_ptr_array_add(pools->pools, pool);
            g_hash_table_add(pools->by_cell, pool);
        }
        pool_cells(pool, earlier, cell);
        return TRUE;
    }
    pools->kept_apart += earlier != NULL;
    if (earlier)
        result = find_copy(pools, dataset, result, cell, error);
    if (result)
        move_cell(bf_result_add_cell(result, cell->run, cell->position), cell);
    bf_cell_clear(cell);
    return result != NULL;
}

void bf_result_sum_up(BfResult *result, BfDiagnostics *diagnostics) {
    for (guint i = 0; i < result->cells->len; i++) {
        BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind != BF_CELL_VALUE || !cell->samples || cell->n == cell->samples->len)
            continue;
        g_autoptr(GArray) samples = g_steal_pointer(&cell->samples);
        bf_cell_add_samples(cell, &g_array_index(samples, double, 0), samples->len);
        if (cell->value.known)
            continue;
        bf_diagnose(diagnostics, BF_LEVEL_ERROR, "invalid-value", cell->position,
                    "the pooled samples are too large to have a finite mean");
        bf_cell_clear(cell);
        *cell = (BfCell){.run = cell->run, .kind = BF_CELL_FAILED, .position = cell->position};
    }
}
