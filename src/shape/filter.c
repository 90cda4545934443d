/* The choices that go by the names of results and runs: --test, --exclude, --run and renames. */
#include "shape/stages.h"

#include "base/error.h"
#include "base/text.h"
#include "read/pts/labels.h"

#include <string.h>

static GPtrArray *names_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

/* A run answers to its whole name and to either factor. */
static void add_run_names(GPtrArray *names, const BfRun *run) {
    g_ptr_array_add(names, g_strdup(run->name));
    for (guint i = 0; run->sides && i < 2; i++)
        g_ptr_array_add(names, g_strdup(run->sides[i]));
}

typedef gboolean (*Matcher)(gconstpointer thing, const char *pattern);

static gboolean has_name(gconstpointer thing, const char *pattern) {
    const GPtrArray *names = thing;
    for (guint i = 0; i < names->len; i++)
        if (bf_glob_matches(pattern, names->pdata[i]))
            return TRUE;
    return FALSE;
}

static gboolean is_result(gconstpointer thing, const char *pattern) {
    return bf_result_matches(thing, pattern);
}

/* The last choice that matches the thing, or NULL. Marks all that do in `used`. */
static const BfChoice *match_choices(const GPtrArray *choices, Matcher matches, gconstpointer thing,
                                     gboolean *used) {
    const BfChoice *matched = NULL;
    for (guint i = 0; i < choices->len; i++) {
        if (matches(thing, ((const BfChoice *)choices->pdata[i])->pattern)) {
            used[i] = TRUE;
            matched = choices->pdata[i];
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

static void rename_run(const BfSelection *selection, BfRun *run) {
    const char *whole = bf_selection_rename(selection, run->name);
    gboolean changed = whole != run->name;
    for (guint i = 0; whole == run->name && run->sides && i < 2; i++) {
        const char *side = bf_selection_rename(selection, run->sides[i]);
        if (side != run->sides[i]) {
            bf_set_text(&run->sides[i], side);
            changed = TRUE;
        }
    }
    if (!changed)
        return;
    bf_set_text(&run->former_name, run->name);
    if (whole == run->name) {
        g_free(run->name);
        run->name = g_strjoinv(": ", run->sides);
    } else {
        bf_set_text(&run->name, whole);
        g_strfreev(run->sides);
        run->sides = *run->variant && !*run->group ? NULL : bf_pts_split_run_name(whole);
    }
    if (*run->group && run->sides)
        bf_set_text(&run->group, run->sides[0]);
    if (*run->variant)
        bf_set_text(&run->variant, run->sides ? run->sides[1] : run->name);
    for (guint i = 0; i < run->labels->len; i++) {
        BfLabel *label = bf_labels_at(run->labels, i);
        const char *level = bf_selection_rename(selection, label->value);
        if (level != label->value)
            bf_set_text(&label->value, level);
    }
}

static gboolean check_renames(const BfSelection *selection, const BfDataset *dataset,
                              GError **error) {
    g_autoptr(GPtrArray) names = names_new();
    for (guint run = 0; run < dataset->runs->len; run++)
        add_run_names(names, bf_dataset_get_run(dataset, run));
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
    g_autoptr(GPtrArray) old_names = names_new();
    g_autoptr(GPtrArray) runs = g_steal_pointer(&dataset->runs);
    dataset->runs = g_ptr_array_new_with_free_func((GDestroyNotify)bf_run_free);
    g_hash_table_remove_all(dataset->run_indexes);
    for (guint i = 0; i < runs->len; i++) {
        BfRun *run = g_steal_pointer(&runs->pdata[i]);
        g_ptr_array_add(old_names, g_strdup(run->name));
        rename_run(selection, run);
        int first = bf_dataset_find_run(dataset, run->name);
        bf_dataset_add_run(dataset, run);
        if (first >= 0)
            return bf_fail(error, BF_ERROR_USAGE,
                           bf_choice_position(find_rename_to(selection, run->name), dataset),
                           "the runs \"%s\" and \"%s\" would both be named \"%s\"",
                           (char *)old_names->pdata[first], (char *)old_names->pdata[i], run->name);
    }
    return TRUE;
}

static gboolean filter_runs(const BfSelection *selection, BfDataset *dataset, GError **error) {
    g_autofree gboolean *used = g_new0(gboolean, selection->runs->len);
    g_autoptr(GArray) kept = bf_index_array_new();
    g_autoptr(GPtrArray) all_names = names_new();
    for (guint run = 0; run < dataset->runs->len; run++) {
        BfRun *renamed = bf_run_copy(bf_dataset_get_run(dataset, run));
        rename_run(selection, renamed);
        GPtrArray *names = names_new();
        add_run_names(names, renamed);
        add_run_names(names, bf_dataset_get_run(dataset, run));
        bf_run_free(renamed);
        if (match_choices(selection->runs, has_name, names, used))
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
        if (!fates[i].wanted && fates[i].exclusion) {
            bf_result_free(result);
        } else if (!fates[i].wanted) {
            g_ptr_array_add(dataset->unchosen, result);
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
        const BfResult *result = bf_dataset_get_result(dataset, i);
        fates[i].wanted = selection->tests->len == 0 ||
                          match_choices(selection->tests, is_result, result, tests_used);
        fates[i].exclusion =
            match_choices(selection->exclusions, is_result, result, exclusions_used);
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
        bf_results_drop_empty(dataset->results);
        bf_results_drop_empty(dataset->excluded);
        if (dataset->results->len == 0)
            return bf_fail(error, BF_ERROR_USAGE,
                           bf_choice_position(selection->runs->pdata[0], dataset),
                           "the chosen runs have none of the chosen results");
    }
    if (selection->renames->len && !rename_runs(selection, dataset, error))
        return FALSE;
    bf_group_runs(dataset, selection);
    return bf_amend_results(dataset, selection, error);
}
