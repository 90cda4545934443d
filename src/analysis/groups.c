/* Run names to groups and variants. */
#include "analysis/components.h"
#include "analysis/names.h"
#include "analysis/steps.h"
#include "base/text.h"

#include <string.h>

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_NEITHER } Side;

/* Each run's two sides (GStrv); NULL unless every run has a pair of its own. */
static GPtrArray *split_names(const BfDataset *dataset) {
    g_autoptr(GPtrArray) factors = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint run = 0; run < dataset->runs->len; run++) {
        GStrv sides = bf_name_split(bf_dataset_get_run(dataset, run)->name);
        g_ptr_array_add(factors, sides);
        if (!sides || !g_hash_table_add(pairs, g_strjoinv(":", sides)))
            return NULL;
    }
    return g_steal_pointer(&factors);
}

static const char *get_level(const GPtrArray *factors, guint run, Side side) {
    return ((GStrv)factors->pdata[run])[side];
}

typedef struct {
    guint levels;
    gboolean holds_processor; /* processors are known, and no level has two */
} SideFacts;

static SideFacts examine_side(const BfDataset *dataset, const GPtrArray *factors, Side side) {
    g_autoptr(GHashTable) levels = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    gboolean mixed = FALSE;
    for (guint run = 0; run < factors->len; run++) {
        const char *level = get_level(factors, run, side);
        bf_name_number(levels, level);
        char *model = bf_run_processor_model(bf_dataset_get_run(dataset, run));
        if (!model)
            continue;
        const char *earlier = g_hash_table_lookup(models, level);
        mixed = mixed || (earlier && strcmp(earlier, model) != 0);
        g_hash_table_insert(models, (gpointer)level, model);
    }
    return (SideFacts){g_hash_table_size(levels), g_hash_table_size(models) > 0 && !mixed};
}

/* A side that never changes is a system's name only if it reads as one: not "node" in "node:20". */
static Side constant_side(const BfDataset *dataset, Side side, SideFacts facts) {
    return facts.holds_processor && strstr(bf_dataset_get_run(dataset, 0)->name, ": ")
               ? side
               : SIDE_NEITHER;
}

static Side find_group_side(const BfDataset *dataset, const GPtrArray *factors) {
    SideFacts left = examine_side(dataset, factors, SIDE_LEFT);
    SideFacts right = examine_side(dataset, factors, SIDE_RIGHT);
    /* A side with a level for every run would leave nothing to compare. */
    gboolean left_pairs = left.levels < factors->len;
    gboolean right_pairs = right.levels < factors->len;
    if (!left_pairs && !right_pairs)
        return SIDE_NEITHER;
    if (left.levels == 1)
        return constant_side(dataset, SIDE_LEFT, left);
    if (right.levels == 1)
        return constant_side(dataset, SIDE_RIGHT, right);
    if (left_pairs != right_pairs)
        return left_pairs ? SIDE_LEFT : SIDE_RIGHT;
    if (left.holds_processor != right.holds_processor)
        return left.holds_processor ? SIDE_LEFT : SIDE_RIGHT;
    return right.levels > left.levels ? SIDE_RIGHT : SIDE_LEFT;
}

static Side other_side(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

static gboolean has_level(const GPtrArray *factors, Side side, const char *pattern) {
    for (guint run = 0; run < factors->len; run++)
        if (bf_glob_matches(pattern, get_level(factors, run, side)))
            return TRUE;
    return FALSE;
}

/* A baseline from the groups' side asks for the other comparison: system against system. */
static gboolean baseline_swaps_sides(const BfDataset *dataset, const BfSelection *selection,
                                     const GPtrArray *factors, Side side) {
    if (selection->baselines->len == 0)
        return FALSE;
    const BfChoice *choice = selection->baselines->pdata[selection->baselines->len - 1];
    g_autofree char *wanted = bf_selection_rename(selection, choice->pattern);
    return has_level(factors, side, wanted) && !has_level(factors, other_side(side), wanted) &&
           examine_side(dataset, factors, other_side(side)).levels < factors->len;
}

static void add_group(BfAnalysis *analysis, const char *name) {
    BfGroup *group = g_new0(BfGroup, 1);
    group->name = g_strdup(name);
    group->runs = g_array_new(FALSE, FALSE, sizeof(guint));
    g_ptr_array_add(analysis->groups, group);
}

void bf_find_groups(BfAnalysis *analysis, const BfSelection *selection) {
    const BfDataset *dataset = analysis->dataset;
    g_autoptr(GPtrArray) factors = split_names(dataset);
    Side side = factors ? find_group_side(dataset, factors) : SIDE_NEITHER;
    analysis->two_factor = side != SIDE_NEITHER;
    if (analysis->two_factor && baseline_swaps_sides(dataset, selection, factors, side))
        side = other_side(side);

    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) variants = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint run = 0; run < dataset->runs->len; run++) {
        const char *group = analysis->two_factor ? get_level(factors, run, side) : "";
        const char *variant = analysis->two_factor ? get_level(factors, run, other_side(side))
                                                   : bf_dataset_get_run(dataset, run)->name;
        BfRunRole role = {bf_name_number(groups, group), bf_name_number(variants, variant), -1};
        if (role.group == analysis->groups->len)
            add_group(analysis, group);
        if (role.variant == analysis->variants->len)
            g_ptr_array_add(analysis->variants, g_strdup(variant));
        g_array_append_val(((BfGroup *)analysis->groups->pdata[role.group])->runs, run);
        analysis->runs[run] = role;
    }
}
