/* Which results count in the summaries. */
#include "analysis/stages.h"
#include "model/units.h"
#include "stats/summary.h"

#include <math.h>
#include <string.h>

#define MAX_RECIPROCAL_SPREAD 0.02

/* These two keep the search for duplicates linear, whatever the file holds. */
#define MAX_SUFFIX_PARTS 4
#define MAX_CANDIDATES 16

static BfRoleKind plain_role(const BfResult *result) {
    if (result->kind == BF_RESULT_OUTCOMES)
        return BF_ROLE_OUTCOMES;
    if (result->kind == BF_RESULT_SERIES || result->origin == BF_ORIGIN_MONITOR)
        return BF_ROLE_SERIES;
    if (result->origin == BF_ORIGIN_SUMMARY)
        return BF_ROLE_DERIVED;
    return result->direction == BF_DIRECTION_NONE ? BF_ROLE_UNDIRECTED : BF_ROLE_COUNTED;
}

/* Whether the product of the two is all but constant over the runs that have both. */
static gboolean are_reciprocal(const BfResult *earlier, const BfResult *later) {
    g_autofree double *products = g_new(double, later->cells->len);
    guint count = 0;
    for (guint i = 0; i < later->cells->len; i++) {
        const BfCell *cell = &g_array_index(later->cells, BfCell, i);
        const BfCell *other = bf_result_get_cell(earlier, cell->run);
        if (bf_cell_is_positive(cell) && bf_cell_is_positive(other))
            products[count++] = log(cell->value.value) + log(other->value.value);
    }
    /* Any two unchanged results have a constant product, but a peak is no inverse of a mean. */
    return count >= 2 && bf_summarise(products, count).se * sqrt(count) < MAX_RECIPROCAL_SPREAD &&
           bf_unit_is_extreme(earlier->unit) == bf_unit_is_extreme(later->unit);
}

/* Counted results so far, as GArray of guint by heading. */
typedef struct {
    BfAnalysis *analysis;
    GHashTable *whole; /* under their whole description */
    GHashTable *stems; /* under their description less each possible suffix */
} Originals;

/* The result's heading under a direction, then that heading less ever longer suffixes. */
static GPtrArray *list_headings(const BfResult *result, BfDirection direction) {
    GPtrArray *headings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BfLabels) labels = bf_labels_new();
    bf_labels_extend(labels, result->labels);
    do {
        g_autofree char *options = bf_labels_word(labels, BF_LABELS_DASH);
        g_ptr_array_add(headings, g_strjoin("\n", bf_kind_name(bf_result_get_kind(result)),
                                            bf_direction_name(direction), result->title,
                                            result->version, options, NULL));
        /* The parts of one path, as in "a/8", are no suffixes. */
        guint last = labels->len;
        while (last > 0 && (bf_labels_at(labels, --last)->joint != BF_JOINT_DASH ||
                            bf_labels_at(labels, last)->form == BF_FORM_QUIET)) {
        }
        g_array_set_size(labels, last);
    } while (labels->len > 0 && headings->len <= MAX_SUFFIX_PARTS);
    return headings;
}

static gboolean claim_original(const Originals *originals, const GArray *candidates, guint index) {
    const BfDataset *dataset = originals->analysis->dataset;
    for (guint i = 0; candidates && i < MIN(candidates->len, MAX_CANDIDATES); i++) {
        guint earlier = g_array_index(candidates, guint, candidates->len - 1 - i);
        if (are_reciprocal(bf_dataset_get_result(dataset, earlier),
                           bf_dataset_get_result(dataset, index))) {
            originals->analysis->results[index].kind = BF_ROLE_DUPLICATE;
            originals->analysis->results[index].original = earlier;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean mark_if_duplicate(const Originals *originals, guint index) {
    const BfResult *result = bf_dataset_get_result(originals->analysis->dataset, index);
    g_autoptr(GPtrArray) headings = list_headings(
        result, result->direction == BF_DIRECTION_LOWER ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER);
    for (guint i = 0; i < headings->len; i++)
        if (claim_original(originals, g_hash_table_lookup(originals->whole, headings->pdata[i]),
                           index))
            return TRUE;
    return claim_original(originals, g_hash_table_lookup(originals->stems, headings->pdata[0]),
                          index);
}

static void add_original(const Originals *originals, guint index) {
    const BfResult *result = bf_dataset_get_result(originals->analysis->dataset, index);
    g_autoptr(GPtrArray) headings = list_headings(result, result->direction);
    for (guint i = 0; i < headings->len; i++) {
        GHashTable *table = i == 0 ? originals->whole : originals->stems;
        GArray *indexes = g_hash_table_lookup(table, headings->pdata[i]);
        if (!indexes) {
            indexes = bf_index_array_new();
            g_hash_table_insert(table, g_steal_pointer(&headings->pdata[i]), indexes);
        }
        g_array_append_val(indexes, index);
    }
}

static GHashTable *heading_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
}

static gboolean has_error(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++)
        if (g_array_index(result->cells, BfCell, i).se.known)
            return TRUE;
    return FALSE;
}

static void mark_shared_headings(BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    g_autoptr(GHashTable) firsts = bf_text_table_new();
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        g_autofree char *heading = g_strjoin("\n", result->title, result->description, NULL);
        guint first = GPOINTER_TO_UINT(g_hash_table_lookup(firsts, heading));
        if (!first)
            g_hash_table_insert(firsts, g_steal_pointer(&heading), GUINT_TO_POINTER(i + 1));
        else if (strcmp(bf_dataset_get_result(dataset, first - 1)->unit, result->unit) != 0)
            analysis->results[first - 1].shares_heading = analysis->results[i].shares_heading =
                TRUE;
    }
}

void bf_assign_result_roles(BfAnalysis *analysis) {
    mark_shared_headings(analysis);
    g_autoptr(GHashTable) programs = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) whole = heading_table_new();
    g_autoptr(GHashTable) stems = heading_table_new();
    Originals originals = {analysis, whole, stems};
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        BfResultRole *role = &analysis->results[i];
        role->kind = plain_role(result);
        role->program = bf_name_number(programs, result->title);
        if (role->kind == BF_ROLE_COUNTED && !mark_if_duplicate(&originals, i))
            add_original(&originals, i);
        analysis->has_errors = analysis->has_errors || has_error(result);
    }
    analysis->program_count = g_hash_table_size(programs);
    analysis->headline_kind = bf_leading_kind(analysis, NULL);
}
