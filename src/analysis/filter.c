#include "model/selection.h"

#include "analysis/names.h"
#include "base/error.h"
#include "base/text.h"

#include <string.h>

static GPtrArray *names_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

/* A run answers to its whole name and to either factor. */
static void add_run_names(GPtrArray *names, const char *name) {
    g_ptr_array_add(names, g_strdup(name));
    g_auto(GStrv) sides = bf_name_split(name);
    for (guint i = 0; sides && i < 2; i++)
        g_ptr_array_add(names, g_strdup(sides[i]));
}

static void add_result_names(GPtrArray *names, const BfResult *result) {
    g_ptr_array_add(names, g_strdup(result->title));
    g_ptr_array_add(names, g_strdup(result->key));
    g_ptr_array_add(names, bf_result_label(result));
    if (*result->version && *result->description) {
        g_ptr_array_add(names, g_strconcat(result->title, ": ", result->description, NULL));
        g_ptr_array_add(names, g_strconcat(result->title, " ", result->version, NULL));
    }
}

/* The last choice that matches one of the names, or NULL. Marks all that do in `used`. */
static const BfChoice *match_choices(const GPtrArray *choices, const GPtrArray *names,
                                     gboolean *used) {
    const BfChoice *matched = NULL;
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        for (guint k = 0; k < names->len && matched != choice; k++) {
            if (!bf_glob_matches(choice->pattern, names->pdata[k]))
                continue;
            used[i] = TRUE;
            matched = choice;
        }
    }
    return matched;
}

static const BfChoice *first_unused(const GPtrArray *choices, const gboolean *used) {
    for (guint i = 0; i < choices->len; i++)
        if (!used[i])
            return choices->pdata[i];
    return NULL;
}

static const char *find_new_name(const BfSelection *selection, const char *name) {
    for (guint i = selection->renames->len; i > 0; i--) {
        const BfChoice *rename = selection->renames->pdata[i - 1];
        if (strcmp(rename->pattern, name) == 0)
            return rename->value;
    }
    return NULL;
}

char *bf_selection_rename(const BfSelection *selection, const char *name) {
    const char *whole = find_new_name(selection, name);
    if (whole)
        return g_strdup(whole);
    g_auto(GStrv) sides = bf_name_split(name);
    const char *left = sides ? find_new_name(selection, sides[0]) : NULL;
    const char *right = sides ? find_new_name(selection, sides[1]) : NULL;
    if (!left && !right)
        return g_strdup(name);
    return g_strconcat(left ? left : sides[0], ": ", right ? right : sides[1], NULL);
}

static gboolean check_renames(const BfSelection *selection, const BfDataset *dataset,
                              GError **error) {
    g_autoptr(GPtrArray) names = names_new();
    for (guint run = 0; run < dataset->runs->len; run++)
        add_run_names(names, bf_dataset_get_run(dataset, run)->name);
    for (guint i = 0; i < selection->renames->len; i++) {
        const BfChoice *rename = selection->renames->pdata[i];
        if (!g_ptr_array_find_with_equal_func(names, rename->pattern, g_str_equal, NULL))
            return bf_choice_fail(rename, dataset, "run to rename", names, error);
        if (!rename->value || !*rename->value)
            return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(rename, dataset),
                           "the new name of \"%s\" is empty", rename->pattern);
    }
    return TRUE;
}

/* The rename to blame for a clash: the last whose new name is part of the clashing one. */
static const BfChoice *find_rename_to(const BfSelection *selection, const char *name) {
    guint i = selection->renames->len - 1;
    while (i > 0 && !strstr(name, ((const BfChoice *)selection->renames->pdata[i])->value))
        i--;
    return selection->renames->pdata[i];
}

/* All at once, so that two runs can swap names. */
static gboolean rename_runs(const BfSelection *selection, BfDataset *dataset, GError **error) {
    g_autoptr(GPtrArray) names = names_new();
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint run = 0; run < dataset->runs->len; run++) {
        const char *old = bf_dataset_get_run(dataset, run)->name;
        char *name = bf_selection_rename(selection, old);
        g_ptr_array_add(names, name);
        guint first = bf_name_number(numbers, name);
        if (first != run)
            return bf_fail(error, BF_ERROR_USAGE,
                           bf_choice_position(find_rename_to(selection, name), dataset),
                           "the runs \"%s\" and \"%s\" would both be named \"%s\"",
                           bf_dataset_get_run(dataset, first)->name, old, name);
    }
    for (guint run = 0; run < names->len; run++) {
        int holder = bf_dataset_find_run(dataset, names->pdata[run]);
        if (holder == (int)run)
            continue;
        if (holder >= 0) {
            /* No name can clash with this one, which is not UTF-8. */
            g_autofree char *aside = g_strdup_printf("\xff%d", holder);
            bf_dataset_rename_run(dataset, holder, aside);
        }
        bf_dataset_rename_run(dataset, run, names->pdata[run]);
    }
    return TRUE;
}

static void drop_empty_results(GPtrArray *results) {
    guint kept = 0;
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = g_steal_pointer(&results->pdata[i]);
        if (result->cells->len)
            results->pdata[kept++] = result;
        else
            bf_result_free(result);
    }
    g_ptr_array_set_size(results, (int)kept);
}

static gboolean filter_runs(const BfSelection *selection, BfDataset *dataset, GError **error) {
    g_autofree gboolean *used = g_new0(gboolean, selection->runs->len);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) all_names = names_new();
    for (guint run = 0; run < dataset->runs->len; run++) {
        const char *old = bf_dataset_get_run(dataset, run)->name;
        g_autofree char *renamed = bf_selection_rename(selection, old);
        GPtrArray *names = names_new();
        add_run_names(names, renamed);
        add_run_names(names, old);
        if (match_choices(selection->runs, names, used))
            g_array_append_val(kept, run);
        g_ptr_array_extend_and_steal(all_names, names);
    }
    const BfChoice *unused = first_unused(selection->runs, used);
    if (unused)
        return bf_choice_fail(unused, dataset, "run", all_names, error);
    bf_dataset_reorder_runs(dataset, kept);
    return TRUE;
}

static gboolean fail_on_results(const BfChoice *choice, const BfDataset *dataset, GError **error) {
    g_autoptr(GPtrArray) names = names_new();
    g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
    gboolean wants_label = strchr(choice->pattern, ':') != NULL;
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        if (g_hash_table_add(titles, result->title))
            g_ptr_array_add(names, g_strdup(result->title));
        g_ptr_array_add(names, wants_label ? bf_result_label(result) : g_strdup(result->key));
    }
    return bf_choice_fail(choice, dataset, "result", names, error);
}

typedef struct {
    gboolean wanted;
    const BfChoice *exclusion;
} Fate;

static void carry_out(const Fate *fates, BfDataset *dataset) {
    guint kept = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        BfResult *result = g_steal_pointer(&dataset->results->pdata[i]);
        if (!fates[i].wanted) {
            bf_result_free(result);
        } else if (fates[i].exclusion) {
            const char *reason = fates[i].exclusion->value;
            bf_set_text(&result->exclusion, reason ? reason : "");
            g_ptr_array_add(dataset->excluded, result);
        } else {
            dataset->results->pdata[kept++] = result;
        }
    }
    g_ptr_array_set_size(dataset->results, (int)kept);
}

/* Every pattern is tried on every result, so an article's exclusion stays valid under --test. */
static gboolean filter_results(const BfSelection *selection, BfDataset *dataset, GError **error) {
    g_autofree gboolean *tests_used = g_new0(gboolean, selection->tests->len);
    g_autofree gboolean *exclusions_used = g_new0(gboolean, selection->exclusions->len);
    g_autofree Fate *fates = g_new0(Fate, dataset->results->len);
    const BfChoice *last_exclusion = NULL;
    guint remaining = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        g_autoptr(GPtrArray) names = names_new();
        add_result_names(names, bf_dataset_get_result(dataset, i));
        fates[i].wanted =
            selection->tests->len == 0 || match_choices(selection->tests, names, tests_used);
        fates[i].exclusion = match_choices(selection->exclusions, names, exclusions_used);
        remaining += fates[i].wanted && !fates[i].exclusion;
        if (fates[i].wanted && fates[i].exclusion)
            last_exclusion = fates[i].exclusion;
    }
    const BfChoice *unused = first_unused(selection->tests, tests_used);
    if (!unused)
        unused = first_unused(selection->exclusions, exclusions_used);
    if (unused)
        return fail_on_results(unused, dataset, error);
    if (remaining == 0 && last_exclusion)
        return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(last_exclusion, dataset),
                       "no result is left after excluding \"%s\"", last_exclusion->pattern);
    carry_out(fates, dataset);
    return TRUE;
}

gboolean bf_selection_apply(const BfSelection *selection, BfDataset *dataset, GError **error) {
    if (selection->renames->len && !check_renames(selection, dataset, error))
        return FALSE;
    if ((selection->tests->len || selection->exclusions->len) &&
        !filter_results(selection, dataset, error))
        return FALSE;
    if (selection->runs->len) {
        if (!filter_runs(selection, dataset, error))
            return FALSE;
        drop_empty_results(dataset->results);
        drop_empty_results(dataset->excluded);
        if (dataset->results->len == 0)
            return bf_fail(error, BF_ERROR_USAGE,
                           bf_choice_position(selection->runs->pdata[0], dataset),
                           "the chosen runs have none of the chosen results");
    }
    return selection->renames->len == 0 || rename_runs(selection, dataset, error);
}
