/* The run of each group that the others are compared with. */
#include "analysis/stages.h"
#include "base/error.h"
#include "base/text.h"

#include <string.h>

/* From the strictest. A later way is tried only if the earlier ones match no run. */
typedef enum { BY_VARIANT, BY_NAME, BY_VARIANT_GLOB, BY_NAME_GLOB, BY_FACTOR_GLOB, NO_WAY } Way;

static gboolean matches(const BfAnalysis *analysis, guint run, const char *wanted, Way way) {
    const char *name = bf_dataset_get_run(analysis->dataset, run)->name;
    switch (way) {
    case BY_VARIANT:
        return strcmp(wanted, bf_analysis_get_variant(analysis, run)) == 0;
    case BY_NAME:
        return strcmp(wanted, name) == 0 ||
               g_strcmp0(wanted, bf_dataset_get_run(analysis->dataset, run)->former_name) == 0;
    case BY_VARIANT_GLOB:
        return bf_glob_matches(wanted, bf_analysis_get_variant(analysis, run));
    case BY_NAME_GLOB:
        return bf_glob_matches(wanted, name);
    case BY_FACTOR_GLOB: {
        GStrv sides = bf_dataset_get_run(analysis->dataset, run)->sides;
        return sides && (bf_glob_matches(wanted, sides[0]) || bf_glob_matches(wanted, sides[1]));
    }
    case NO_WAY:
        break;
    }
    return FALSE;
}

/* Adds the runs (guint) that answer to the name. FALSE if none does. */
static gboolean find_runs(const BfAnalysis *analysis, const char *wanted, GArray *found) {
    for (Way way = BY_VARIANT; way < NO_WAY; way++) {
        for (guint run = 0; run < analysis->dataset->runs->len; run++)
            if (matches(analysis, run, wanted, way))
                g_array_append_val(found, run);
        if (found->len)
            return TRUE;
    }
    return FALSE;
}

static gboolean fail_unmatched(const BfAnalysis *analysis, const BfChoice *choice, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_ptr_array_extend(names, analysis->variants, NULL, NULL);
    for (guint run = 0; analysis->two_factor && run < analysis->dataset->runs->len; run++)
        g_ptr_array_add(names, bf_dataset_get_run(analysis->dataset, run)->name);
    return bf_choice_fail(choice, analysis->dataset, "baseline", names, error);
}

/* Gives each matching run to its group in `chosen`, and sets the variant for the other groups. */
static gboolean apply_choice(BfAnalysis *analysis, const BfSelection *selection,
                             const BfChoice *choice, int *chosen, guint *variant, GError **error) {
    const BfDataset *dataset = analysis->dataset;
    g_autoptr(GArray) found = bf_index_array_new();
    const char *renamed = bf_selection_rename(selection, choice->pattern);
    analysis->chained =
        !find_runs(analysis, choice->pattern, found) && !find_runs(analysis, renamed, found);
    if (analysis->chained)
        return g_str_equal(choice->pattern, "previous") || fail_unmatched(analysis, choice, error);

    g_autofree guint *claims = g_new0(guint, analysis->groups->len);
    for (guint i = 0; i < found->len; i++) {
        guint run = g_array_index(found, guint, i);
        guint group = analysis->runs[run].group;
        if (claims[group]++)
            return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                           "the baseline \"%s\" matches both \"%s\" and \"%s\"; name one of them",
                           choice->pattern, bf_dataset_get_run(dataset, chosen[group])->name,
                           bf_dataset_get_run(dataset, run)->name);
        chosen[group] = (int)run;
    }
    *variant = analysis->runs[g_array_index(found, guint, 0)].variant;
    return TRUE;
}

/* The group's run of this variant; failing that, of the variant that comes first in the file. */
static guint default_baseline(const BfAnalysis *analysis, const BfGroup *group, guint variant) {
    guint first = g_array_index(group->runs, guint, 0);
    for (guint i = 0; i < group->runs->len; i++) {
        guint run = g_array_index(group->runs, guint, i);
        if (analysis->runs[run].variant == variant)
            return run;
        if (analysis->runs[run].variant < analysis->runs[first].variant)
            first = run;
    }
    return first;
}

gboolean bf_choose_baselines(BfAnalysis *analysis, const BfSelection *selection, GError **error) {
    g_autofree int *chosen = g_new(int, analysis->groups->len);
    for (guint i = 0; i < analysis->groups->len; i++)
        chosen[i] = -1;
    guint variant = 0;
    for (guint i = 0; i < selection->baselines->len; i++)
        if (!apply_choice(analysis, selection, selection->baselines->pdata[i], chosen, &variant,
                          error))
            return FALSE;
    analysis->baseline_variant = variant;

    for (guint i = 0; i < analysis->groups->len; i++) {
        BfGroup *group = analysis->groups->pdata[i];
        group->baseline =
            chosen[i] >= 0 ? (guint)chosen[i] : default_baseline(analysis, group, variant);
        group->lacks_baseline = chosen[i] < 0 && !analysis->chained &&
                                !bf_dataset_get_run(analysis->dataset, group->baseline)->apart &&
                                analysis->runs[group->baseline].variant != variant;
    }
    return TRUE;
}
