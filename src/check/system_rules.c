/* Rules about the runs and how they were set up. */
#include "analysis/components.h"
#include "check/finding.h"

#include <string.h>

#define SATURATED_SPREAD 0.005

static char *describe_subject(const GArray *differences) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < differences->len; i++)
        if (g_array_index(differences, BfDifference, i).under_test)
            g_ptr_array_add(names, (gpointer)g_array_index(differences, BfDifference, i).name);
    return bf_fill_list(names);
}

/* "Memory (16GB against 32GB on Xeon and 2 more systems)" */
static char *describe_difference(const BfCheck *check, const BfDifference *difference) {
    const BfAnalysis *analysis = check->analysis;
    const BfRun *first = bf_dataset_get_run(check->dataset, difference->first);
    const BfRun *second = bf_dataset_get_run(check->dataset, difference->second);
    const BfGroup *group = analysis->groups->pdata[analysis->runs[difference->first].group];
    return bf_fill("check-difference", "component", difference->name, "first",
                   bf_run_get_component(first, difference->name), "second",
                   bf_run_get_component(second, difference->name), "system",
                   analysis->groups->len > 1 ? group->name : "",
                   BF_COUNT("systems", difference->groups));
}

static void report_confounders(const BfCheck *check, const GArray *differences, gboolean display) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    const BfDifference *first = NULL;
    for (guint i = 0; i < differences->len; i++) {
        const BfDifference *difference = &g_array_index(differences, BfDifference, i);
        if (difference->under_test || difference->display != display)
            continue;
        first = first ? first : difference;
        /* Every component is named, but only the first two with their values. */
        g_ptr_array_add(parts, parts->len < 2 ? describe_difference(check, difference)
                                              : g_strdup(difference->name));
    }
    if (!first)
        return;
    g_autofree char *text = bf_fill_list(parts);
    g_autofree char *subject = describe_subject(differences);
    BfDiagnostic *finding =
        bf_report(check, NULL, bf_dataset_get_run(check->dataset, first->second)->position,
                  display ? "this should matter only to tests that draw on the screen"
                          : "change one thing at a time, or say that the runs differ in more",
                  bf_fill("check-confounded", "subject", subject, "differences", text));
    if (display)
        finding->level = BF_LEVEL_NOTE;
}

void bf_rule_confounded(const BfCheck *check) {
    g_autoptr(GArray) differences = bf_analysis_find_differences(check->analysis);
    report_confounders(check, differences, FALSE);
    report_confounders(check, differences, TRUE);
}

void bf_rule_missing_baseline(const BfCheck *check) {
    const BfAnalysis *analysis = check->analysis;
    for (guint i = 0; i < analysis->groups->len; i++) {
        const BfGroup *group = analysis->groups->pdata[i];
        if (!group->lacks_baseline)
            continue;
        const char *wanted = analysis->variants->pdata[analysis->baseline_variant];
        const BfRun *run = bf_dataset_get_run(check->dataset, group->baseline);
        const char *hint = "add the missing run, or choose a --baseline that every system has";
        bf_report(check, NULL, run->position, hint,
                  bf_fill("check-no-baseline", "system", group->name, "baseline", wanted, "alone",
                          BF_IF(group->runs->len == 1), "run", run->name, "variant",
                          bf_analysis_get_variant(analysis, group->baseline)));
    }
}

/* A number for each run's system: its group, or without groups its processor. */
static guint *number_systems(const BfAnalysis *analysis) {
    guint *systems = g_new0(guint, analysis->dataset->runs->len);
    g_autoptr(GPtrArray) models = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint run = 0; run < analysis->dataset->runs->len; run++) {
        char *model = bf_run_processor_model(bf_dataset_get_run(analysis->dataset, run));
        g_ptr_array_add(models, model);
        if (analysis->groups->len > 1)
            systems[run] = analysis->runs[run].group;
        else if (model)
            systems[run] = bf_name_number(numbers, model);
    }
    return systems;
}

static gboolean report_saturated(const BfCheck *check, guint index, gconstpointer data) {
    const guint *systems = data;
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    const BfCell *low = NULL;
    const BfCell *high = NULL;
    gboolean several = FALSE;
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (!bf_cell_has_value(cell))
            continue;
        several = several || (low && systems[cell->run] != systems[low->run]);
        if (!low || cell->value.value < low->value.value)
            low = cell;
        if (!high || cell->value.value > high->value.value)
            high = cell;
    }
    if (!several || !bf_cell_is_positive(low) ||
        high->value.value / low->value.value > 1 + SATURATED_SPREAD)
        return FALSE;
    g_autofree char *value = bf_describe_value(result, high->value);
    bf_report(check, result, result->position,
              "look for a limit outside the systems, such as a network link or a frame-rate cap",
              bf_fill("check-saturated", "value", value));
    return TRUE;
}

void bf_rule_saturated(const BfCheck *check) {
    g_autofree guint *systems = number_systems(check->analysis);
    bf_check_each_result(check, report_saturated, systems);
}

/* "powersave" from "Scaling Governor: intel_pstate powersave (EPP: performance) - ...". */
static char *find_governor(const BfField *detail) {
    static const char *const ends[] = {" - ", "(", "\n", ",", ";"};
    g_autofree char *line = g_strconcat(detail->name, ": ", detail->value, NULL);
    g_autofree char *lower = g_ascii_strdown(line, -1);
    char *start = strstr(lower, "governor:");
    if (!start)
        return NULL;
    start += strlen("governor:");
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        char *end = strstr(start, ends[i]);
        if (end)
            *end = '\0';
    }
    const char *space = strrchr(g_strstrip(start), ' ');
    return *start ? g_strdup(space ? space + 1 : start) : NULL;
}

static char *find_slow_governor(const BfRun *run) {
    for (guint i = 0; i < run->details->len; i++) {
        g_autofree char *governor = find_governor(run->details->pdata[i]);
        if (governor)
            return strcmp(governor, "performance") != 0 ? g_steal_pointer(&governor) : NULL;
    }
    return NULL;
}

void bf_rule_governor(const BfCheck *check) {
    g_autoptr(BfListing) runs = bf_listing_new();
    g_autoptr(BfListing) governors = bf_listing_new();
    g_autoptr(GHashTable) seen = bf_text_table_new();
    BfPosition position = {0};
    for (guint i = 0; i < check->dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(check->dataset, i);
        char *governor = find_slow_governor(run);
        if (!governor)
            continue;
        position = runs->count ? position : run->position;
        bf_listing_add_run(runs, check, i);
        if (g_hash_table_add(seen, governor))
            bf_listing_add(governors, g_strdup(governor));
    }
    if (runs->count == 0)
        return;
    gboolean all = runs->count == check->dataset->runs->len;
    g_autofree char *who = bf_listing_to_text(runs);
    g_autofree char *which = bf_listing_to_text(governors);
    bf_report(check, NULL, position,
              "set it to performance for steadier numbers, unless the default is what you test",
              bf_fill("check-governor", "all", BF_IF(all), "runs", who, "governors", which,
                      "governors_many", BF_IF(governors->count > 1)));
}
