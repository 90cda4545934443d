#include "model/selection.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

#define FIELD(name) G_STRUCT_OFFSET(BfSelection, name)

const BfChoiceList bf_choice_lists[] = {
    {"column", "column", FIELD(columns), BF_LIST_PAIRS | BF_LIST_ADDS},
    {"pattern", "pattern", FIELD(patterns), 0},
    {"run-pattern", "run-pattern", FIELD(run_patterns), 0},
    {"where", "where", FIELD(where), BF_LIST_PAIRS | BF_LIST_FREE_END},
    {"metric", "metric", FIELD(metrics), 0},
    {"direction", "direction", FIELD(directions), BF_LIST_PAIRS | BF_LIST_BARE | BF_LIST_ADDS},
    {"kind", "kind", FIELD(kinds), BF_LIST_PAIRS | BF_LIST_ADDS},
    {"compare", "compare", FIELD(compare), BF_LIST_COMMAS},
    {"group", "group", FIELD(group), BF_LIST_COMMAS},
    {"x", "x", FIELD(x), 0},
    {"baseline", "baseline", FIELD(baselines), BF_LIST_ADDS},
    {"test", "tests", FIELD(tests), 0},
    {"run", "runs", FIELD(runs), 0},
    {NULL, "renames", FIELD(renames), BF_LIST_PAIRS},
    {"exclude", NULL, FIELD(exclusions), BF_LIST_ADDS},
    {"exclude-value", NULL, FIELD(withdrawals), BF_LIST_PAIRS | BF_LIST_ADDS},
    {NULL, "test-renames", FIELD(test_renames), BF_LIST_PAIRS},
    {NULL, "topics", FIELD(topics), BF_LIST_PAIRS | BF_LIST_FREE_END},
    {"exact", "exact", FIELD(exact), BF_LIST_ADDS},
    {"price", "prices", FIELD(prices), BF_LIST_PAIRS | BF_LIST_ADDS},
    {"watts", "watts", FIELD(watts), BF_LIST_PAIRS | BF_LIST_ADDS},
    {NULL, "subject", FIELD(subjects), 0},
    {NULL, "colors", FIELD(colours), BF_LIST_PAIRS},
    {NULL, "order", FIELD(sequence), 0},
    {NULL, "chart-titles", FIELD(chart_titles), BF_LIST_PAIRS | BF_LIST_FREE_END},
    {NULL, "chart-runs", FIELD(chart_runs), BF_LIST_PAIRS | BF_LIST_FREE_END},
    {NULL, "credit", FIELD(credits), 0},
    {0},
};

static void choice_free(gpointer data) {
    BfChoice *choice = data;
    g_free(choice->pattern);
    g_free(choice->value);
    g_free(choice->reason);
    g_free(choice);
}

GPtrArray *bf_choices_new(void) {
    return g_ptr_array_new_with_free_func(choice_free);
}

BfSelection *bf_selection_new(void) {
    BfSelection *selection = g_new0(BfSelection, 1);
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        G_STRUCT_MEMBER(GPtrArray *, selection, list->offset) = bf_choices_new();
    selection->margin = -1;
    return selection;
}

void bf_selection_free(BfSelection *selection) {
    if (!selection)
        return;
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        g_ptr_array_unref(bf_selection_get(selection, list));
    g_free(selection);
}

void bf_choices_add(GPtrArray *choices, const char *pattern, const char *value,
                    BfPosition position) {
    BfChoice *choice = g_new(BfChoice, 1);
    *choice = (BfChoice){g_strdup(pattern), g_strdup(value), NULL, position};
    g_ptr_array_add(choices, choice);
}

gboolean bf_selection_add(BfSelection *selection, const BfChoiceList *list, const char *text,
                          BfPosition position, GError **error) {
    GPtrArray *choices = bf_selection_get(selection, list);
    const char *sign = list->flags & BF_LIST_FREE_END ? strchr(text, '=') : strrchr(text, '=');
    if (list->flags & BF_LIST_COMMAS) {
        g_auto(GStrv) parts = g_strsplit(text, ",", -1);
        for (char **part = parts; *part; part++)
            bf_choices_add(choices, g_strstrip(*part), NULL, position);
    } else if ((list->flags & BF_LIST_PAIRS) && sign) {
        g_autofree char *name = g_strndup(text, (gsize)(sign - text));
        bf_choices_add(choices, name, sign + 1, position);
    } else if (!(list->flags & BF_LIST_PAIRS) || (list->flags & BF_LIST_BARE)) {
        bf_choices_add(choices, text, NULL, position);
    } else {
        return bf_fail(error, BF_ERROR_USAGE, position, "%s%s takes NAME=VALUE, not \"%s\"",
                       position.file ? "" : "--", position.file ? list->key : list->option, text);
    }
    return TRUE;
}

static const char *get_word(const BfChoice *choice) {
    return choice->value ? choice->value : choice->pattern;
}

static gboolean refuse_word(const BfChoice *choice, const char *name, const char *words,
                            GError **error) {
    return bf_fail(error, BF_ERROR_USAGE, choice->position, "%s%s takes %s, not \"%s\"",
                   choice->position.file ? "" : "--", name, words, get_word(choice));
}

gboolean bf_colours_check(const GPtrArray *colours, GError **error) {
    for (guint i = 0; i < colours->len; i++)
        if (!g_regex_match_simple("^#([[:xdigit:]]{3}){1,2}$", get_word(colours->pdata[i]),
                                  G_REGEX_DOLLAR_ENDONLY, 0))
            return refuse_word(colours->pdata[i], "colors",
                               "colours in quotes, such as \"#1b63c6\"", error);
    return TRUE;
}

gboolean bf_selection_check(const BfSelection *selection, GError **error) {
    for (guint i = 0; i < selection->directions->len; i++) {
        const BfChoice *choice = selection->directions->pdata[i];
        if (!bf_direction_named(get_word(choice)) && !g_str_equal(get_word(choice), "none"))
            return refuse_word(choice, "direction", "\"higher\" or \"lower\"", error);
    }
    for (guint i = 0; i < selection->kinds->len; i++)
        if (!bf_kind_named(get_word(selection->kinds->pdata[i])))
            return refuse_word(selection->kinds->pdata[i], "kind",
                               "speed, memory, size, power, efficiency, price, counter or sensor",
                               error);
    return bf_colours_check(selection->colours, error);
}

BfDirection bf_selection_get_direction(const BfSelection *selection) {
    for (guint i = selection->directions->len; i-- > 0;) {
        const BfChoice *choice = selection->directions->pdata[i];
        if (!choice->value)
            return bf_direction_named(choice->pattern);
    }
    return BF_DIRECTION_NONE;
}

void bf_selection_override(BfSelection *selection, const BfSelection *overrides) {
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++) {
        GPtrArray *choices = bf_selection_get(selection, list);
        const GPtrArray *others = bf_selection_get(overrides, list);
        if (others->len && !(list->flags & BF_LIST_ADDS))
            g_ptr_array_set_size(choices, 0);
        for (guint i = 0; i < others->len; i++) {
            const BfChoice *choice = others->pdata[i];
            bf_choices_add(choices, choice->pattern, choice->value, choice->position);
            ((BfChoice *)choices->pdata[choices->len - 1])->reason = g_strdup(choice->reason);
        }
    }
    selection->by_median |= overrides->by_median;
    if (overrides->order != BF_ORDER_FILE)
        selection->order = overrides->order;
    if (overrides->margin >= 0)
        selection->margin = overrides->margin;
}

gboolean bf_result_matches(const BfResult *result, const char *pattern) {
    if (bf_glob_matches(pattern, result->title) || bf_glob_matches(pattern, result->key))
        return TRUE;
    g_autofree char *label = bf_result_label(result);
    g_autofree char *unversioned = g_strconcat(result->title, ": ", result->description, NULL);
    g_autofree char *versioned = g_strconcat(result->title, " ", result->version, NULL);
    return bf_glob_matches(pattern, label) ||
           (*result->description && bf_glob_matches(pattern, unversioned)) ||
           (*result->version && bf_glob_matches(pattern, versioned));
}

const char *bf_selection_rename(const BfSelection *selection, const char *name) {
    for (guint i = selection->renames->len; i-- > 0;) {
        const BfChoice *rename = selection->renames->pdata[i];
        if (g_str_equal(rename->pattern, name))
            return rename->value;
    }
    return name;
}

BfPosition bf_choice_position(const BfChoice *choice, const BfDataset *dataset) {
    return choice->position.file ? choice->position : bf_position_of_file(dataset->position.file);
}

gboolean bf_choice_fail(const BfChoice *choice, const BfDataset *dataset, const char *what,
                        const GPtrArray *names, GError **error) {
    g_autofree char *suggestion = bf_suggest(choice->pattern, names);
    return bf_fail(error, BF_ERROR_USAGE, bf_choice_position(choice, dataset),
                   "no %s matches \"%s\"%s", what, choice->pattern, suggestion);
}
