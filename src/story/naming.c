#include "story/naming.h"

#include "analysis/components.h"
#include "base/text.h"
#include "story/subject.h"

#include <string.h>

#define MAX_RENAMED 32

/* "Xeon Gold 6138" for "2 x Intel Xeon Gold 6138 @ 3.70GHz"; with `sockets`, it keeps its "2 x ".
 */
static char *name_processor(const BfRun *run, gboolean sockets) {
    g_autofree char *model = bf_run_processor_model(run);
    g_autoptr(GRegex) padding =
        model ? g_regex_new("^(\\d+ x )?(Intel |AMD )?| \\S+-Core$", 0, 0, NULL) : NULL;
    return model ? g_regex_replace(padding, model, -1, 0, sockets ? "\\1" : "", 0, NULL) : NULL;
}

static void name_systems(BfAnalysis *analysis) {
    GPtrArray *groups = analysis->groups;
    g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; groups->len > 1 && groups->len <= MAX_RENAMED && i < groups->len; i++) {
        char *model = name_processor(
            bf_dataset_get_run(analysis->dataset, ((BfGroup *)groups->pdata[i])->baseline), FALSE);
        gboolean tells =
            model && *model && !g_ptr_array_find_with_equal_func(models, model, g_str_equal, NULL);
        g_ptr_array_add(models, model);
        if (!tells)
            return;
    }
    for (guint i = 0; i < models->len; i++) {
        BfGroup *group = groups->pdata[i];
        gboolean vague = !strchr(group->name, ' ') && strpbrk(group->name, G_CSET_DIGITS) &&
                         !strstr(models->pdata[i], group->name);
        /* "EPYC" is a family, and no one system. */
        vague |= !strpbrk(group->name, G_CSET_DIGITS) && bf_names_processor(group->name) &&
                 bf_has_word(models->pdata[i], group->name);
        for (guint other = 0; other < models->len; other++)
            vague |= other != i && bf_has_word(models->pdata[other], group->name);
        if (vague)
            bf_set_text(&group->name, models->pdata[i]);
    }
}

int bf_find_shared_side(const BfDataset *dataset) {
    GStrv sides = dataset->runs->len > 1 ? bf_dataset_get_run(dataset, 0)->sides : NULL;
    for (int side = 0; sides && side < 2; side++) {
        guint alike = 0;
        while (alike < dataset->runs->len && bf_dataset_get_run(dataset, alike)->sides &&
               g_str_equal(bf_dataset_get_run(dataset, alike)->sides[side], sides[side]))
            alike++;
        if (alike == dataset->runs->len)
            return side;
    }
    return -1;
}

/* Unless told otherwise, the Phoronix Test Suite names a run by some of its parts. */
static gboolean is_named_by_parts(const BfDataset *dataset, const BfRun *run) {
    const char *processor = bf_run_get_component(run, "Processor");
    g_autofree char *head = g_strndup(run->name, strcspn(run->name, "("));
    if (!processor || !strchr(g_strchomp(head), ' '))
        return FALSE;
    char *dash = strstr(head, " - ");
    if (!dash || dataset->runs->len > 1)
        return g_str_has_prefix(processor, head);
    *dash = '\0';
    guint i = 0;
    while (i < run->hardware->len && !strstr(((BfField *)run->hardware->pdata[i])->value, head))
        i++;
    return i < run->hardware->len;
}

static char *name_run(const BfDataset *dataset, guint index, gboolean with_system) {
    const BfRun *run = bf_dataset_get_run(dataset, index);
    int shared = bf_find_shared_side(dataset);
    const char *side = shared < 0 ? NULL : run->sides[!shared];
    g_autofree char *model =
        !side && is_named_by_parts(dataset, run) ? name_processor(run, TRUE) : NULL;
    if (!model)
        return g_strdup(side ? side : run->name);
    const char *system = bf_run_get_component(run, "OS");
    g_autoptr(GRegex) padding = g_regex_new(" (GNU/)?Linux(?= \\d)| LTS$", 0, 0, NULL);
    g_autofree char *brief =
        system && with_system ? g_regex_replace_literal(padding, system, -1, 0, "", 0, NULL) : NULL;
    return brief ? g_strdup_printf("%s (%s)", model, brief) : g_steal_pointer(&model);
}

/* FALSE, with nothing changed, if two runs would have one name. */
static gboolean name_runs(BfAnalysis *analysis, gboolean with_system) {
    guint count = analysis->dataset->runs->len;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint run = 0; !analysis->two_factor && count <= MAX_RENAMED && run < count; run++) {
        char *name = name_run(analysis->dataset, run, with_system);
        gboolean taken = g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
        g_ptr_array_add(names, name);
        if (taken)
            return FALSE;
    }
    for (guint run = 0; run < names->len; run++)
        bf_set_text((char **)&analysis->variants->pdata[analysis->runs[run].variant],
                    names->pdata[run]);
    return TRUE;
}

void bf_name_plainly(BfAnalysis *analysis) {
    name_systems(analysis);
    if (!analysis->dataset->axis && !name_runs(analysis, FALSE))
        name_runs(analysis, TRUE);
}
