/* Which side of a run's name is the system that groups, and which the variant. */
#include "shape/stages.h"

#include "base/text.h"

#include <string.h>

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_NEITHER } Side;

/* `runs` holds BfRun *, throughout. */
static const char *get_level(const GPtrArray *runs, guint run, Side side) {
    return ((const BfRun *)runs->pdata[run])->sides[side];
}

/* The runs with a pair of sides that no earlier one has; NULL if some run has no sides. */
static GPtrArray *list_distinct(const GPtrArray *runs) {
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    g_autoptr(GHashTable) pairs = bf_text_table_new();
    for (guint i = 0; i < runs->len; i++) {
        BfRun *run = runs->pdata[i];
        if (!run->sides)
            return NULL;
        if (g_hash_table_add(pairs, g_strjoinv(":", run->sides)))
            g_ptr_array_add(distinct, run);
    }
    return g_steal_pointer(&distinct);
}

typedef struct {
    guint levels;
    gboolean holds_processor; /* processors are known, and no level has two */
} SideFacts;

static SideFacts examine_side(const GPtrArray *runs, Side side) {
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    gboolean mixed = FALSE;
    for (guint run = 0; run < runs->len; run++) {
        const char *level = get_level(runs, run, side);
        g_hash_table_add(levels, (gpointer)level);
        char *model = bf_run_processor_model(runs->pdata[run]);
        if (!model)
            continue;
        const char *earlier = g_hash_table_lookup(models, level);
        mixed = mixed || (earlier && strcmp(earlier, model) != 0);
        g_hash_table_insert(models, (gpointer)level, model);
    }
    return (SideFacts){g_hash_table_size(levels), g_hash_table_size(models) > 0 && !mixed};
}

/* A side that never changes is a system's name only if it reads as one: not "node" in "node:20". */
static Side constant_side(const GPtrArray *runs, Side side, SideFacts facts) {
    const BfRun *first = runs->pdata[0];
    g_autofree char *spaced = g_strjoinv(": ", first->sides);
    return facts.holds_processor && g_str_equal(first->name, spaced) ? side : SIDE_NEITHER;
}

static Side find_group_side(const GPtrArray *runs) {
    SideFacts left = examine_side(runs, SIDE_LEFT);
    SideFacts right = examine_side(runs, SIDE_RIGHT);
    /* A side with a level for every run would leave nothing to compare. */
    gboolean left_pairs = left.levels < runs->len;
    gboolean right_pairs = right.levels < runs->len;
    if (!left_pairs && !right_pairs)
        return SIDE_NEITHER;
    if (left.levels == 1)
        return constant_side(runs, SIDE_LEFT, left);
    if (right.levels == 1)
        return constant_side(runs, SIDE_RIGHT, right);
    if (left_pairs != right_pairs)
        return left_pairs ? SIDE_LEFT : SIDE_RIGHT;
    if (left.holds_processor != right.holds_processor)
        return left.holds_processor ? SIDE_LEFT : SIDE_RIGHT;
    return right.levels > left.levels ? SIDE_RIGHT : SIDE_LEFT;
}

static Side other_side(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

static gboolean has_level(const GPtrArray *runs, Side side, const char *pattern) {
    for (guint run = 0; run < runs->len; run++)
        if (bf_glob_matches(pattern, get_level(runs, run, side)))
            return TRUE;
    return FALSE;
}

/* A baseline from the groups' side asks for the other comparison: system against system. */
static gboolean baseline_swaps_sides(const BfSelection *selection, const GPtrArray *runs,
                                     Side side) {
    if (selection->baselines->len == 0)
        return FALSE;
    const BfChoice *choice = selection->baselines->pdata[selection->baselines->len - 1];
    const char *wanted = bf_selection_rename(selection, choice->pattern);
    return has_level(runs, side, wanted) && !has_level(runs, other_side(side), wanted) &&
           examine_side(runs, other_side(side)).levels < runs->len;
}

void bf_label_sides(const GPtrArray *runs) {
    g_autoptr(GPtrArray) distinct = list_distinct(runs);
    Side side = distinct ? find_group_side(distinct) : SIDE_NEITHER;
    for (guint i = 0; side != SIDE_NEITHER && i < runs->len; i++) {
        BfRun *run = runs->pdata[i];
        g_auto(GStrv) parts = bf_labels_word_parts(run->labels);
        if (g_strv_length(parts) > 1 || bf_labels_find(run->labels, BF_DIMENSION_SYSTEM) ||
            bf_labels_find(run->labels, BF_DIMENSION_VARIANT))
            continue;
        /* They come first, so that the view prefers them to the whole name. */
        g_autoptr(BfLabels) others = run->labels;
        run->labels = bf_labels_new();
        bf_labels_add(run->labels, BF_DIMENSION_SYSTEM, run->sides[side], BF_FORM_QUIET);
        bf_labels_add(run->labels, BF_DIMENSION_VARIANT, run->sides[other_side(side)],
                      BF_FORM_QUIET);
        bf_labels_extend(run->labels, others);
    }
}

static gboolean has_one_level_a_group(const BfDataset *dataset, const BfDimension *dimension) {
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        const char *level = bf_run_get_level(run, dimension->name);
        const char *earlier = g_hash_table_lookup(levels, run->group);
        if (!level || (earlier && !g_str_equal(earlier, level)))
            return FALSE;
        g_hash_table_insert(levels, run->group, (gpointer)level);
    }
    return g_hash_table_size(levels) > 1 && g_hash_table_size(levels) < dataset->runs->len;
}

static gboolean are_grouped(const GPtrArray *runs) {
    for (guint i = 0; i < runs->len; i++)
        if (!*((const BfRun *)runs->pdata[i])->variant)
            return FALSE;
    return TRUE;
}

static void group_by_sides(const GPtrArray *runs, const BfSelection *selection) {
    g_autoptr(GPtrArray) distinct = list_distinct(runs);
    Side side = distinct && distinct->len == runs->len ? find_group_side(runs) : SIDE_NEITHER;
    if (side != SIDE_NEITHER && baseline_swaps_sides(selection, runs, side))
        side = other_side(side);
    for (guint i = 0; i < runs->len; i++) {
        BfRun *run = runs->pdata[i];
        bf_set_text(&run->group, side == SIDE_NEITHER ? "" : run->sides[side]);
        bf_set_text(&run->variant, side == SIDE_NEITHER ? run->name : run->sides[other_side(side)]);
    }
}

void bf_group_runs(BfDataset *dataset, const BfSelection *selection) {
    dataset->grouped_by_view = are_grouped(dataset->runs);
    if (!dataset->grouped_by_view)
        group_by_sides(dataset->runs, selection);
    for (guint i = 0; i < dataset->dimensions->len; i++) {
        BfDimension *dimension = dataset->dimensions->pdata[i];
        if (dimension->use == BF_USE_COMPARE && has_one_level_a_group(dataset, dimension))
            dimension->use = BF_USE_GROUP;
    }
}
