#include "read/repeats.h"

#include "base/text.h"

#include <string.h>

#define MAX_JOINED_TEXT 1000

/* A cell that several entries went into. */
typedef struct {
    BfResult *result;
    guint run;
    guint entries;
    guint failures;
    char *failure;       /* the first error that a value displaced, or NULL */
    BfPosition position; /* of the second entry */
} Pool;

struct BfRepeats {
    GPtrArray *pools; /* Pool *, in file order */
    GHashTable *by_cell;
    GHashTable *copies; /* for a result, the latest copy that took what could not be pooled */
};

static guint pool_hash(gconstpointer data) {
    const Pool *pool = data;
    return g_direct_hash(pool->result) * 1009 + pool->run;
}

static gboolean pool_equal(gconstpointer a, gconstpointer b) {
    const Pool *left = a;
    const Pool *right = b;
    return left->result == right->result && left->run == right->run;
}

static void pool_free(gpointer data) {
    g_free(((Pool *)data)->failure);
    g_free(data);
}

BfRepeats *bf_repeats_new(void) {
    BfRepeats *repeats = g_new(BfRepeats, 1);
    *repeats = (BfRepeats){g_ptr_array_new_with_free_func(pool_free),
                           g_hash_table_new(pool_hash, pool_equal), g_hash_table_new(NULL, NULL)};
    return repeats;
}

void bf_repeats_free(BfRepeats *repeats) {
    g_hash_table_unref(repeats->copies);
    g_hash_table_unref(repeats->by_cell);
    g_ptr_array_unref(repeats->pools);
    g_free(repeats);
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

static void pool_cells(Pool *pool, BfCell *into, BfCell *from) {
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
static BfResult *find_copy(BfReading *reading, BfResult *result, const BfCell *cell,
                           GError **error) {
    BfResult *copy = g_hash_table_lookup(reading->repeats->copies, result);
    if (copy && !bf_result_get_cell(copy, cell->run))
        return copy;
    copy = bf_dataset_add_result(reading->dataset, cell->position, error);
    if (!copy)
        return NULL;
    g_hash_table_insert(reading->repeats->copies, result, copy);
    bf_set_text(&copy->title, result->title);
    bf_set_text(&copy->version, result->version);
    bf_set_text(&copy->description, result->description);
    bf_set_text(&copy->unit, result->unit);
    bf_set_text(&copy->profile, result->profile);
    bf_set_text(&copy->arguments, result->arguments);
    bf_labels_extend(copy->labels, result->labels);
    bf_set_text(&copy->metric, result->metric);
    copy->metric_kind = result->metric_kind;
    copy->exact = result->exact;
    copy->optional = result->optional;
    copy->direction = result->direction;
    copy->kind = result->kind;
    return copy;
}

gboolean bf_reading_put_cell(BfReading *reading, BfResult *result, BfCell *cell, GError **error) {
    BfCell *earlier = bf_result_get_cell(result, cell->run);
    if (earlier && can_pool(earlier, cell)) {
        Pool first = {result, cell->run, 1, earlier->kind == BF_CELL_FAILED, NULL, cell->position};
        Pool *pool = g_hash_table_lookup(reading->repeats->by_cell, &first);
        if (!pool) {
            pool = g_memdup2(&first, sizeof first);
            g_ptr_array_add(reading->repeats->pools, pool);
            g_hash_table_add(reading->repeats->by_cell, pool);
        }
        pool_cells(pool, earlier, cell);
        return TRUE;
    }
    if (earlier)
        result = find_copy(reading, result, cell, error);
    if (result)
        move_cell(bf_result_add_cell(result, cell->run, cell->position), cell);
    bf_cell_clear(cell);
    return result != NULL;
}

static void fail_as_too_large(BfReading *reading, const Pool *pool, BfCell *cell) {
    bf_reading_report(reading, pool->result, BF_LEVEL_ERROR, "invalid-value", pool->position,
                      "the pooled samples are too large to have a finite mean");
    bf_cell_clear(cell);
    *cell = (BfCell){.run = cell->run, .kind = BF_CELL_FAILED, .position = cell->position};
}

static void finish_pool(BfReading *reading, const Pool *pool) {
    BfCell *cell = bf_result_get_cell(pool->result, pool->run);
    g_autoptr(GString) done = g_string_new(NULL);
    if (cell->kind == BF_CELL_VALUE && pool->entries - pool->failures > 1) {
        g_autoptr(GArray) samples = g_steal_pointer(&cell->samples);
        bf_cell_add_samples(cell, &g_array_index(samples, double, 0), samples->len);
        g_string_printf(done, "their %u samples are pooled", cell->n);
        if (!cell->value.known)
            fail_as_too_large(reading, pool, cell);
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
        char *heading = g_strconcat(label, "\n", result->unit, NULL);
        const BfResult *previous = g_hash_table_lookup(seen, heading);
        g_hash_table_insert(seen, heading, result);
        if (previous)
            bf_reading_report(reading, result, BF_LEVEL_NOTE, "repeated-result", result->position,
                              "%s also occurs on line %u%s; the two are kept apart", label,
                              previous->position.line,
                              g_str_equal(previous->arguments, result->arguments)
                                  ? ""
                                  : ", with other arguments");
    }
}

void bf_repeats_finish(BfReading *reading) {
    for (guint i = 0; i < reading->repeats->pools->len; i++)
        finish_pool(reading, reading->repeats->pools->pdata[i]);
    note_results_apart(reading);
}
