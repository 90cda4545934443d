/* Lists the groups and variants that shaping gave the runs. */
#include "analysis/stages.h"

static guint add_group(BfAnalysis *analysis, const char *name) {
    BfGroup *group = g_new0(BfGroup, 1);
    group->name = g_strdup(name);
    group->runs = bf_index_array_new();
    g_ptr_array_add(analysis->groups, group);
    return analysis->groups->len - 1;
}

void bf_find_groups(BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    for (guint run = 0; run < dataset->runs->len; run++)
        analysis->two_factor |= *bf_dataset_get_run(dataset, run)->group != '\0';

    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) variants = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint run = 0; run < dataset->runs->len; run++) {
        const BfRun *source = bf_dataset_get_run(dataset, run);
        const char *variant = *source->variant ? source->variant : source->name;
        guint group = GPOINTER_TO_UINT(g_hash_table_lookup(groups, source->group));
        if (source->apart) {
            group = add_group(analysis, analysis->two_factor ? source->name : "");
        } else if (group-- == 0) {
            group = add_group(analysis, source->group);
            g_hash_table_insert(groups, source->group, GUINT_TO_POINTER(group + 1));
        }
        analysis->runs[run] =
            (BfRunRole){group, bf_name_number(variants, variant), .comparison = -1};
        if (analysis->runs[run].variant == analysis->variants->len)
            g_ptr_array_add(analysis->variants, g_strdup(variant));
        g_array_append_val(((BfGroup *)analysis->groups->pdata[group])->runs, run);
    }
}
