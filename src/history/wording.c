#include "history/wording.h"

#include "model/units.h"

#include <math.h>
#include <string.h>

#define SHORT_COMMIT 7

/* Ever longer names, of which a test takes the first that is its alone. */
typedef enum { NAME_METHOD, NAME_LABEL, NAME_UNIT, NAME_KEY } NameForm;

static char *name_test(const BfResult *result, NameForm form) {
    g_autofree char *options = bf_labels_word(result->labels, ", ");
    g_autofree char *label = bf_result_label(result);
    switch (form) {
    case NAME_METHOD:
        return g_strdup(*options && bf_labels_find(result->labels, "method") ? options : label);
    case NAME_LABEL:
        return g_steal_pointer(&label);
    case NAME_UNIT:
        return g_strdup_printf("%s (%s)", label, result->unit);
    case NAME_KEY:
        break;
    }
    return g_strdup(result->key);
}

GPtrArray *bf_name_tests(const BfDataset *dataset) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(names, (int)dataset->results->len);
    for (NameForm form = NAME_METHOD; form <= NAME_KEY; form++) {
        g_autoptr(GHashTable) uses = bf_text_table_new();
        for (guint i = 0; i < names->len; i++) {
            char *name = name_test(bf_dataset_get_result(dataset, i), form);
            g_hash_table_insert(uses, name, GINT_TO_POINTER(g_hash_table_contains(uses, name)));
        }
        for (guint i = 0; i < names->len; i++) {
            g_autofree char *name = name_test(bf_dataset_get_result(dataset, i), form);
            if (!names->pdata[i] && (form == NAME_KEY || !g_hash_table_lookup(uses, name)))
                names->pdata[i] = g_steal_pointer(&name);
        }
    }
    return names;
}

char *bf_series_label(const BfSeries *series) {
    const char *track = series->track->name;
    return *track ? g_strdup_printf("%s (%s)", series->name, track) : g_strdup(series->name);
}

static char *shorten_commit(const char *commit) {
    gsize length = strlen(commit);
    gboolean is_hash = length > 12 && strspn(commit, "0123456789abcdef") == length;
    return g_strndup(commit, is_hash ? SHORT_COMMIT : length);
}

char *bf_history_place(const BfHistory *history, const BfRun *run) {
    const BfDimension *axis = history->dataset->axis;
    gboolean of_commits = g_ascii_strcasecmp(axis->name, BF_DIMENSION_COMMIT) == 0;
    const char *date = of_commits ? bf_run_get_level(run, BF_DIMENSION_DATE) : NULL;
    const char *level = date ? date : bf_run_get_level(run, axis->name);
    if (level && (date || axis->scale == BF_SCALE_TIME))
        return g_utf8_substring(level, 0, MIN(g_utf8_strlen(level, -1), 10));
    return level && of_commits ? shorten_commit(level) : g_strdup(level ? level : run->variant);
}

char *bf_commit_range(const BfRun *from, const BfRun *to) {
    const char *old = bf_run_get_level(from, BF_DIMENSION_COMMIT);
    const char *new = bf_run_get_level(to, BF_DIMENSION_COMMIT);
    if (!old || !new || g_str_equal(old, new))
        return NULL;
    g_autofree char *first = shorten_commit(old);
    g_autofree char *second = shorten_commit(new);
    return g_strconcat(first, "..", second, NULL);
}

char *bf_series_value(const BfSeries *series, double value) {
    double factor = 1;
    const char *unit = series->result->unit;
    if (value != 0 && (fabs(value) < 0.1 || fabs(value) >= 1e4))
        unit = bf_unit_resize(unit, fabs(value), &factor);
    value *= factor;
    /* A level has been through a logarithm, so a count is whole only nearly. */
    gboolean whole =
        series->result->metric_kind != BF_KIND_SPEED && fabs(value - round(value)) < 1e-6;
    int decimals = whole ? 0 : bf_printed_decimals(bf_printed_exact(value), 3);
    return g_strconcat(bf_format_grouped(value, decimals).text, *unit ? " " : "", unit, NULL);
}
