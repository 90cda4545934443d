/* A result's name in prose, from the options that tell it from its program's other results. */
#include "article/draft/drafter.h"

#include "article/english.h"
#include "base/text.h"

#include <string.h>

#define MAX_NAMED_OPTIONS 3
/* In a huge program, a result is told only from this many on either side, to keep time linear. */
#define SIBLING_REACH 64

typedef struct {
    GPtrArray *kinds;    /* "Read Write" */
    GPtrArray *settings; /* "1000 clients" */
    const char *unit;    /* if it takes that to tell the result apart */
} Options;

static void options_clear(Options *options) {
    g_ptr_array_unref(options->kinds);
    g_ptr_array_unref(options->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean is_generic(const char *label) {
    static const char *const labels[] = {"test",  "type",  "mode",      "method", "benchmark",
                                         "input", "model", "operation", "scene",  NULL};
    return g_strv_contains(labels, label);
}

static gboolean is_plural(const char *label) {
    const char *per = strstr(label, " per ");
    gsize length = per ? (gsize)(per - label) : strlen(label);
    return length > 2 && label[length - 1] == 's' && label[length - 2] != 's';
}

static void add_option(BfDrafter *drafter, Options *options, const char *option) {
    static const char *const switches[] = {"Yes", "No", "On", "Off", "true", "false", NULL};
    const char *colon = strstr(option, ": ");
    const char *value = colon ? colon + 2 : option;
    g_autofree char *written = g_strndup(option, colon ? colon - option : 0);
    g_autofree char *label = bf_lower_title_case(written);
    gboolean stands_alone = !g_ascii_isdigit(*value) && !g_strv_contains(switches, value);
    gboolean repeats_label = colon && *written && strstr(value, written);
    if (!colon || is_generic(label) || stands_alone || repeats_label) {
        /* A bare number is no name: "Scene 2". */
        value = value[strspn(value, G_CSET_DIGITS)] || !colon
                    ? value
                    : bf_text(drafter, "%s %s", written, value);
        g_ptr_array_add(options->kinds, (gpointer)bf_escaped(drafter, value));
        return;
    }
    gboolean counts =
        !value[strspn(value, G_CSET_DIGITS)] && is_plural(label) && !strchr(label, '/');
    if (counts && g_str_equal(value, "1") && !strstr(label, " per "))
        label[strlen(label) - 1] = '\0';
    const char *words = bf_text(drafter, "%s %s", counts ? value : label, counts ? label : value);
    g_ptr_array_add(options->settings, (gpointer)bf_escaped(drafter, words));
}

static gboolean has_option(const char *description, const char *option) {
    gsize length = strlen(option);
    for (const char *at = description; at;) {
        if (strncmp(at, option, length) == 0 && (!at[length] || !strncmp(at + length, " - ", 3)))
            return TRUE;
        at = strstr(at, " - ");
        at = at ? at + 3 : NULL;
    }
    return FALSE;
}

static guint find_place(const GArray *sorted, guint index) {
    guint low = 0;
    for (guint high = sorted->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (bf_index_at(sorted, middle) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Options find_options(BfDrafter *drafter, guint index) {
    const BfResult *result = bf_dataset_get_result(drafter->dataset, index);
    const BfProgram *program =
        g_hash_table_lookup(drafter->subject->programs_by_title, result->title);
    Options options = {g_ptr_array_new(), g_ptr_array_new(), NULL};
    g_autoptr(GPtrArray) siblings = g_ptr_array_new();
    guint place = program ? find_place(program->results, index) : 0;
    guint end = program ? MIN(program->results->len, place + SIBLING_REACH) : 0;
    for (guint i = place - MIN(place, SIBLING_REACH); i < end; i++) {
        guint other = bf_index_at(program->results, i);
        if (other == index ||
            drafter->analysis->results[other].kind != drafter->analysis->results[index].kind)
            continue;
        const BfResult *sibling = bf_dataset_get_result(drafter->dataset, other);
        g_ptr_array_add(siblings, sibling->description);
        if (g_str_equal(sibling->description, result->description))
            options.unit =
                g_str_equal(sibling->unit, result->unit) ? result->version : result->unit;
    }
    g_auto(GStrv) parts = g_strsplit(result->description, " - ", -1);
    /* Of many options, only those are named that rule out a sibling which the earlier ones left. */
    gboolean many = g_strv_length(parts) > MAX_NAMED_OPTIONS;
    guint named = 0;
    for (char **part = parts; *part; part++) {
        gboolean rules_out = FALSE;
        for (guint i = 0; i < siblings->len; i++) {
            gboolean has = !siblings->pdata[i] || has_option(siblings->pdata[i], *part);
            rules_out |= !has;
            if (!has && many)
                siblings->pdata[i] = NULL;
        }
        if (rules_out && **part && named++ < 2 * MAX_NAMED_OPTIONS)
            add_option(drafter, &options, *part);
    }
    return options;
}

static const char *with_commas(BfDrafter *drafter, const GPtrArray *texts) {
    const char *list = "";
    for (guint i = 0; i < texts->len; i++)
        list = bf_text(drafter, "%s%s%s", list, i ? ", " : "", (char *)texts->pdata[i]);
    return list;
}

static const char *name_title(BfDrafter *drafter, const char *title) {
    const char *name = bf_escaped(drafter, title);
    return *name ? name : "This test";
}

const char *bf_name_program(BfDrafter *drafter, const char *title) {
    const char *name = name_title(drafter, title);
    return drafter->in_part ? bf_text(drafter, "this part of %s", name) : name;
}

static const char *name_options(BfDrafter *drafter, const Options *options) {
    const char *kind = with_commas(drafter, options->kinds);
    if (!*kind && options->settings->len == 0)
        return "";
    gboolean says_test = g_str_has_suffix(kind, " Test") || g_str_has_suffix(kind, " test");
    return bf_text(drafter, "the %s%s%s%s", kind,
                   says_test ? ""
                   : *kind   ? " test"
                             : "test",
                   options->settings->len ? " with " : "", bf_joined(drafter, options->settings));
}

const char *bf_name_test(BfDrafter *drafter, guint result) {
    g_auto(Options) options = find_options(drafter, result);
    const char *test = name_options(drafter, &options);
    const char *unit = bf_escaped(drafter, options.unit ? options.unit : "");
    if (!*test)
        return bf_text(drafter, "the %s result", *unit ? unit : "main");
    return *unit ? bf_text(drafter, "%s (%s)", test, unit) : test;
}

const char *bf_place_value(BfDrafter *drafter, guint result) {
    g_auto(Options) options = find_options(drafter, result);
    const char *test = name_options(drafter, &options);
    return *test ? bf_text(drafter, " in %s", test) : "";
}

const char *bf_name_result(BfDrafter *drafter, guint result) {
    g_auto(Options) options = find_options(drafter, result);
    const char *title = name_title(drafter, bf_dataset_get_result(drafter->dataset, result)->title);
    g_ptr_array_extend(options.kinds, options.settings, NULL, NULL);
    if (options.unit && *options.unit)
        g_ptr_array_add(options.kinds, (gpointer)bf_escaped(drafter, options.unit));
    if (options.kinds->len == 0)
        return title;
    return bf_text(drafter, "%s (%s)", title, with_commas(drafter, options.kinds));
}

const char *bf_name_results(BfDrafter *drafter, const GArray *results) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < results->len; i++)
        g_ptr_array_add(names, (gpointer)bf_name_result(drafter, bf_index_at(results, i)));
    return bf_joined(drafter, names);
}
