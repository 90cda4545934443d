/* Which results count in the summaries. */
#include "analysis/names.h"
#include "analysis/steps.h"
#include "stats/summary.h"

#include <math.h>
#include <string.h>

#define MAX_RECIPROCAL_SPREAD 0.02
#define SUFFIX_MARK " - "

/* These two keep the search for duplicates linear, whatever the file holds. */
#define MAX_SUFFIX_PARTS 4
#define MAX_CANDIDATES 16

static gboolean starts_with(const char *text, const char *prefix) {
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static gboolean is_derived(const BfResult *result) {
    static const char *const means[] = {"Geometric Mean", "Harmonic Mean"};
    for (gsize i = 0; i < G_N_ELEMENTS(means); i++) {
        if (!starts_with(result->title, means[i]))
            continue;
        const char *rest = result->title + strlen(means[i]);
        if (!*rest || starts_with(rest, " Of ") || starts_with(result->unit, means[i]))
            return TRUE;
    }
    return g_ascii_strcasecmp(result->title, "geomean") == 0 ||
           g_ascii_strcasecmp(result->unit, "Geometric Mean") == 0;
}

/* Some exports reduce a sensor's readings to their mean, and only its heading still tells. */
static gboolean is_sensor(const BfResult *result) {
    return !*result->profile &&
           ((g_str_has_suffix(result->description, " Monitor") &&
             !strchr(result->description, ':')) ||
            strcmp(result->description, "Phoronix Test Suite System Monitoring") == 0);
}

static BfRoleKind plain_role(const BfResult *result) {
    if (result->kind == BF_RESULT_OUTCOMES)
        return BF_ROLE_OUTCOMES;
    if (result->kind == BF_RESULT_SERIES || is_sensor(result))
        return BF_ROLE_SERIES;
    if (is_derived(result))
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
    return count >= 2 && bf_summarise(products, count).se * sqrt(count) < MAX_RECIPROCAL_SPREAD;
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
    char *whole = g_strjoin("\n", bf_direction_name(direction), result->title, result->version,
                            result->description, NULL);
    g_ptr_array_add(headings, whole);
    const char *description = whole + strlen(whole) - strlen(result->description);
    const char *mark = g_strrstr(description, SUFFIX_MARK);
    while (mark && headings->len <= MAX_SUFFIX_PARTS) {
        g_ptr_array_add(headings, g_strndup(whole, mark - whole));
        mark = g_strrstr_len(description, mark - description, SUFFIX_MARK);
    }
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
            indexes = g_array_new(FALSE, FALSE, sizeof(guint));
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
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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
}
