/* The order in which groups, variants and runs are shown. It never changes a baseline. */
#include "analysis/stages.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

/* A group or a variant, with what it can be sorted by. */
typedef struct {
    guint index;
    gpointer item;
    const char *name;
    const char *earliest; /* of its runs' timestamps; NULL if none has one */
    double log_scores;
    guint runs;
    guint place; /* the first that the author's list gives it or one of its runs */
} Entry;

static int compare_entries(gconstpointer a, gconstpointer b, gpointer data) {
    const Entry *left = a;
    const Entry *right = b;
    switch (*(const BfRunOrder *)data) {
    case BF_ORDER_NAME:
        return bf_compare_naturally(left->name, right->name);
    case BF_ORDER_DATE:
        if (!left->earliest || !right->earliest)
            return !left->earliest - !right->earliest;
        return strcmp(left->earliest, right->earliest);
    case BF_ORDER_VALUE: {
        double lead = left->log_scores / left->runs - right->log_scores / right->runs;
        return (lead < 0) - (lead > 0);
    }
    case BF_ORDER_LIST:
        return (left->place > right->place) - (left->place < right->place);
    case BF_ORDER_FILE:
        break;
    }
    return 0;
}

/* Where a listed order has a run, group or variant; G_MAXUINT if nowhere. */
static guint find_place(const BfSelection *selection, const char *name) {
    for (guint i = 0; i < selection->sequence->len; i++) {
        const char *pattern = ((const BfChoice *)selection->sequence->pdata[i])->pattern;
        const char *renamed = bf_selection_rename(selection, pattern);
        if (bf_glob_matches(pattern, name) || bf_glob_matches(renamed, name))
            return i;
    }
    return G_MAXUINT;
}

static guint *get_membership(BfRunRole *role, gboolean of_group) {
    return of_group ? &role->group : &role->variant;
}

/* Sorts the groups or the variants, and renumbers the runs' references to them. Ties keep their
 * file order. */
static void sort_level(BfAnalysis *analysis, const BfSelection *selection, const GArray *scores,
                       gboolean of_groups) {
    GPtrArray *items = of_groups ? analysis->groups : analysis->variants;
    g_autofree Entry *entries = g_new(Entry, items->len);
    for (guint i = 0; i < items->len; i++) {
        gpointer item = items->pdata[i];
        entries[i] = (Entry){i, item, .name = of_groups ? ((BfGroup *)item)->name : item};
        entries[i].place = find_place(selection, entries[i].name);
    }
    for (guint run = 0; run < analysis->dataset->runs->len; run++) {
        Entry *entry = &entries[*get_membership(&analysis->runs[run], of_groups)];
        const char *timestamp = bf_dataset_get_run(analysis->dataset, run)->timestamp;
        if (*timestamp && (!entry->earliest || strcmp(timestamp, entry->earliest) < 0))
            entry->earliest = timestamp;
        const BfGeomean *score = &g_array_index(scores, BfGeomean, run);
        entry->log_scores += score->results->len ? log(score->ratio) : 0;
        entry->runs++;
        guint place = find_place(selection, bf_dataset_get_run(analysis->dataset, run)->name);
        entry->place = MIN(entry->place, place);
    }
    g_qsort_with_data(entries, (int)items->len, sizeof *entries, compare_entries, &analysis->order);

    g_autofree guint *new_indexes = g_new(guint, items->len);
    for (guint i = 0; i < items->len; i++) {
        items->pdata[i] = entries[i].item;
        new_indexes[entries[i].index] = i;
    }
    for (guint run = 0; run < analysis->dataset->runs->len; run++) {
        guint *index = get_membership(&analysis->runs[run], of_groups);
        *index = new_indexes[*index];
    }
    if (!of_groups)
        analysis->baseline_variant = new_indexes[analysis->baseline_variant];
}

static int by_variant(gconstpointer a, gconstpointer b, gpointer data) {
    const BfRunRole *roles = data;
    return (int)roles[*(const guint *)a].variant - (int)roles[*(const guint *)b].variant;
}

/* A mean (BfGeomean) for each run, all over the same results. */
static GArray *score_runs(const BfAnalysis *analysis) {
    g_autoptr(GArray) runs = bf_index_array_new();
    for (guint run = 0; run < analysis->dataset->runs->len; run++)
        g_array_append_val(runs, run);
    return bf_runs_means(analysis, runs, ((const BfGroup *)analysis->groups->pdata[0])->baseline,
                         NULL);
}

void bf_order_runs(BfAnalysis *analysis, const BfSelection *selection) {
    if (analysis->order != BF_ORDER_FILE && analysis->groups->len) {
        g_autoptr(GArray) scores = score_runs(analysis);
        sort_level(analysis, selection, scores, TRUE);
        sort_level(analysis, selection, scores, FALSE);
    }
    /* Every group shows its variants in the same order, however the file had them. */
    for (guint i = 0; i < analysis->groups->len; i++) {
        GArray *runs = ((BfGroup *)analysis->groups->pdata[i])->runs;
        g_array_sort_with_data(runs, by_variant, analysis->runs);
        if (analysis->chained)
            ((BfGroup *)analysis->groups->pdata[i])->baseline = g_array_index(runs, guint, 0);
        g_array_append_vals(analysis->shown_runs, runs->data, runs->len);
    }
}
