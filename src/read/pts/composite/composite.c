#include "read/pts/composite/composite.h"

#include "base/text.h"
#include "read/dates.h"
#include "read/pts/composite/entry.h"
#include "read/pts/composite/footnotes.h"
#include "read/pts/labels.h"

#include <string.h>

/* Our export ends the arguments with this and a number where PTS would drop a second result. */
#define REPEAT_MARK "#benchfolio-repeat-"

struct BfComposite {
    BfReading *reading;
    GHashTable *by_key;  /* test and scale to BfResult * */
    GHashTable *by_test; /* the first BfResult * of a test, whatever its scale */
    BfFootnotes *footnotes;
    GHashTable *described; /* the runs (BfRun *) that have a system */
};

BfComposite *bf_composite_new(BfReading *reading) {
    BfComposite *composite = g_new0(BfComposite, 1);
    composite->reading = reading;
    composite->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    composite->by_test = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    composite->footnotes = bf_footnotes_new();
    composite->described = g_hash_table_new(NULL, NULL);
    return composite;
}

void bf_composite_free(BfComposite *composite) {
    g_hash_table_unref(composite->by_key);
    g_hash_table_unref(composite->by_test);
    g_hash_table_unref(composite->described);
    bf_footnotes_free(composite->footnotes);
    g_free(composite);
}

void bf_composite_set_origin(BfComposite *composite, const char *modified, const char *reference) {
    BfDataset *dataset = composite->reading->dataset;
    bf_set_date(&dataset->date, modified);
    /* PTS stores the OpenBenchmarking.org identifier of a result that it has cloned. */
    if (strspn(reference, G_CSET_DIGITS) == 7 && reference[7] == '-' &&
        !reference[strspn(reference, G_CSET_A_2_Z G_CSET_DIGITS "-")]) {
        g_free(dataset->source_url);
        dataset->source_url = g_strconcat("https://openbenchmarking.org/result/", reference, NULL);
    }
}

static int ensure_run(BfComposite *composite, const char *name, BfPosition position,
                      GError **error) {
    int known = bf_dataset_find_run(composite->reading->dataset, name);
    if (known >= 0)
        return known;
    g_autofree char *line = bf_squeeze(name);
    return *line ? bf_dataset_ensure_run(composite->reading->dataset, line, position, error)
                 : bf_reading_file_run(composite->reading, error);
}

BfRun *bf_composite_add_system(BfComposite *composite, const char *name, const char *timestamp,
                               BfPosition position, gboolean *repeated, GError **error) {
    int index = ensure_run(composite, name, position, error);
    if (index < 0)
        return NULL;
    BfRun *run = bf_dataset_get_run(composite->reading->dataset, (guint)index);
    *repeated = !g_hash_table_add(composite->described, run);
    if (*repeated) {
        bf_reading_report(composite->reading, NULL, BF_LEVEL_WARNING, "repeated-system", position,
                          "run \"%s\" is described again; its results are pooled, and the "
                          "description on line %u is shown",
                          run->name, run->position.line);
        return run;
    }
    run->position = position;
    bf_set_timestamp(&run->timestamp, timestamp);
    return run;
}

static gboolean is(const char *text, const char *word) {
    return g_ascii_strcasecmp(text, word) == 0;
}

static guint count_values(const BfPtsResult *stored) {
    guint values = 0;
    for (guint i = 0; i < stored->count; i++)
        values += *stored->entries[i].value != '\0';
    return values;
}

static BfResultKind kind_of(const BfPtsResult *stored) {
    const char *format = stored->format;
    if (is(format, "LINE_GRAPH") || is(format, "FILLED_LINE_GRAPH") || is(format, "SCATTER_PLOT") ||
        is(format, "HORIZONTAL_BOX_PLOT"))
        return BF_RESULT_SERIES;
    if (is(format, "PASS_FAIL") || is(format, "MULTI_PASS_FAIL"))
        return BF_RESULT_OUTCOMES;
    /* The older JSON export names no format, so the values have to tell. */
    guint outcomes = 0;
    guint lists = 0;
    for (guint i = 0; i < stored->count; i++) {
        const char *comma = strchr(stored->entries[i].value, ',');
        outcomes += bf_pts_is_outcome(stored->entries[i].value);
        lists += comma && strchr(comma + 1, ',');
    }
    if (outcomes && outcomes == count_values(stored))
        return BF_RESULT_OUTCOMES;
    return lists && !*format ? BF_RESULT_SERIES : BF_RESULT_BARS;
}

static const char *title_of(const BfPtsResult *stored) {
    return *stored->title ? stored->title : *stored->profile ? stored->profile : "Untitled";
}

static void set_measure(BfResult *result, const BfPtsResult *stored) {
    bf_span_store(&result->unit, (BfSpan){stored->scale, strchrnul(stored->scale, '|')});
    bf_pts_set_proportion(result, stored->proportion);
}

static BfResult *add_result(BfComposite *composite, const BfPtsResult *stored, GError **error) {
    BfResult *result = bf_dataset_add_result(composite->reading->dataset, stored->position, error);
    if (!result)
        return NULL;
    bf_span_store(&result->profile, bf_span_of(stored->profile));
    bf_span_store(&result->title, bf_span_of(title_of(stored)));
    bf_span_store(&result->version, bf_span_of(stored->version));
    bf_span_store(&result->description, bf_span_of(stored->description));
    bf_span_store(&result->arguments, bf_span_of(stored->arguments));
    char *mark = strstr(result->arguments, REPEAT_MARK);
    if (mark) {
        *mark = '\0';
        g_strchomp(result->arguments);
    }
    result->kind = kind_of(stored);
    set_measure(result, stored);
    /* A test's own second metric has a parent too, but keeps its profile. */
    if (stored->has_parent && !*stored->profile && result->kind == BF_RESULT_BARS)
        bf_pts_mark_derived(result);
    return result;
}

/* PTS's own key, but with the title too. The last part of a profile's version changes no result. */
static char *test_key(const BfPtsResult *stored) {
    const char *dot = strrchr(stored->profile, '.');
    int length = (int)(dot ? (gsize)(dot - stored->profile) : strlen(stored->profile));
    return g_strdup_printf("%.*s\n%s\n%s\n%s\n%s\n%d", length, stored->profile, stored->title,
                           stored->version, stored->arguments, stored->description,
                           (int)kind_of(stored));
}

static gboolean has_only_failures(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++)
        if (g_array_index(result->cells, BfCell, i).kind != BF_CELL_FAILED)
            return FALSE;
    return TRUE;
}

static void note_pooled(BfComposite *composite, const BfResult *result, BfPosition position) {
    g_autofree char *label = bf_result_label(result);
    bf_reading_report(composite->reading, result, BF_LEVEL_NOTE, "repeated-result", position,
                      "%s also occurs on line %u; the two are pooled as one result", label,
                      result->position.line);
}

/* The earlier result that this one continues, or NULL. A run that failed may not know its unit. */
static BfResult *find_earlier(BfComposite *composite, const BfPtsResult *stored, const char *test,
                              const char *key) {
    BfResult *earlier = g_hash_table_lookup(composite->by_key, key);
    if (earlier)
        return earlier;
    earlier = g_hash_table_lookup(composite->by_test, test);
    if (!earlier || !*stored->scale)
        return count_values(stored) == 0 ? earlier : NULL;
    if (*earlier->unit || !has_only_failures(earlier))
        return NULL;
    g_autofree char *without_scale = g_strconcat(test, "\n", NULL);
    g_hash_table_remove(composite->by_key, without_scale);
    g_hash_table_insert(composite->by_key, g_strdup(key), earlier);
    set_measure(earlier, stored);
    return earlier;
}

static BfResult *find_or_add_result(BfComposite *composite, const BfPtsResult *stored,
                                    GError **error) {
    g_autofree char *test = test_key(stored);
    g_autofree char *key = g_strconcat(test, "\n", stored->scale, NULL);
    BfResult *result = find_earlier(composite, stored, test, key);
    if (result) {
        note_pooled(composite, result, stored->position);
        return result;
    }
    result = add_result(composite, stored, error);
    if (!result)
        return NULL;
    g_hash_table_insert(composite->by_key, g_steal_pointer(&key), result);
    if (!g_hash_table_contains(composite->by_test, test))
        g_hash_table_insert(composite->by_test, g_steal_pointer(&test), result);
    return result;
}

static const char *reason_to_leave_out(const BfPtsResult *stored) {
    if (is(stored->format, "IMAGE_COMPARISON"))
        return "it compares images, not numbers";
    if (is(stored->format, "NO_RESULT"))
        return "that test measures nothing";
    return stored->count ? NULL : "no run has an entry for it";
}

gboolean bf_composite_add_result(BfComposite *composite, const BfPtsResult *stored,
                                 GError **error) {
    const char *reason = reason_to_leave_out(stored);
    if (reason) {
        bf_reading_report(composite->reading, NULL, BF_LEVEL_WARNING, "not-shown", stored->position,
                          "%s%s%s is left out, because %s", title_of(stored),
                          *stored->description ? ": " : "", stored->description, reason);
        return TRUE;
    }
    BfResult *result = find_or_add_result(composite, stored, error);
    if (!result)
        return FALSE;
    if (!*result->annotation)
        bf_set_text(&result->annotation, stored->annotation);
    for (guint i = 0; i < stored->count; i++) {
        const BfPtsEntry *entry = &stored->entries[i];
        int run = ensure_run(composite, entry->run, entry->position, error);
        if (run < 0)
            return FALSE;
        BfJsonObject details = bf_json_object(entry->details);
        BfCell cell = {.run = (guint)run, .position = entry->position};
        bf_pts_read_entry(composite->reading, result, entry, &details, &cell);
        bf_footnotes_collect(composite->footnotes, cell.run, &details);
        if (!bf_reading_put_cell(composite->reading, result, &cell, error))
            return FALSE;
    }
    bf_footnotes_apply(composite->footnotes, result);
    return TRUE;
}

void bf_composite_finish(BfComposite *composite) {
    const BfDataset *dataset = composite->reading->dataset;
    for (guint i = 0; g_hash_table_size(composite->described) && i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        if (!g_hash_table_contains(composite->described, run))
            bf_reading_report(
                composite->reading, NULL, BF_LEVEL_WARNING, "undescribed-run", run->position,
                "run \"%s\" has results, but the file does not describe its system", run->name);
    }
}
