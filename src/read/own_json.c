/* What `export --to json` writes; docs/exports.md describes it. */
#include "read/json.h"

#include "base/text.h"
#include "read/dates.h"

#include <string.h>

#define FORMAT_VERSION 1

/* Sets *choice to the index of a member's word in a NULL-ended list; 0 if it is absent. */
static gboolean read_choice(const BfSource *source, const BfJsonObject *object, const char *name,
                            const char *const *words, guint *choice, GError **error) {
    BfJson value = bf_json_get(object, name);
    for (*choice = 0; words[*choice]; ++*choice)
        if (!value.start || bf_json_is(value, words[*choice]))
            return TRUE;
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, value),
                   "\"%s\" should be one of %s", name, list);
}

/* An absent list is an empty one. */
static gboolean get_list(const BfSource *source, const BfJsonObject *object, const char *name,
                         BfJson *list, GError **error) {
    *list = bf_json_get(object, name);
    return !list->start || bf_json_expect(source, *list, BF_JSON_ARRAY, name, error);
}

static void read_fields(GPtrArray *fields, BfJson list) {
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfJsonObject field = bf_json_object(items.value);
        g_autofree char *name = bf_json_text(bf_json_get(&field, "name"));
        g_autofree char *value = bf_json_text(bf_json_get(&field, "value"));
        if (*name || *value)
            bf_fields_add(fields, name, value);
    }
}

static gboolean read_labels(const BfSource *source, const BfJsonObject *object, BfLabels *labels,
                            GError **error) {
    BfJson list;
    if (!get_list(source, object, "labels", &list, error))
        return FALSE;
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfJsonObject fields = bf_json_object(items.value);
        guint form = 0;
        guint joint = 0;
        if (labels->len > 4 * BF_MAX_LABELS)
            return bf_fail(error, BF_ERROR_LIMIT, bf_json_position(source, items.value),
                           "more labels than the limit of %d", 4 * BF_MAX_LABELS);
        if (!read_choice(source, &fields, "form", bf_form_names, &form, error) ||
            !read_choice(source, &fields, "joint", bf_joint_names, &joint, error))
            return FALSE;
        g_autofree char *name = bf_json_text(bf_json_get(&fields, "name"));
        g_autofree char *value = bf_json_text(bf_json_get(&fields, "value"));
        bf_labels_add(labels, name, value, (BfForm)form)->joint = (BfJoint)joint;
    }
    return TRUE;
}

static int ensure_run(BfReading *reading, const BfJsonObject *object, const char *member,
                      GError **error) {
    g_autofree char *name = bf_json_text(bf_json_get(object, member));
    BfPosition position = bf_json_position(reading->source, object->whole);
    if (*name)
        return bf_dataset_ensure_run(reading->dataset, name, position, error);
    bf_fail(error, BF_ERROR_MALFORMED, position, "this needs a \"%s\"", member);
    return -1;
}

static gboolean read_run(BfReading *reading, BfJson value, GError **error) {
    BfJsonObject fields = bf_json_object(value);
    guint known = reading->dataset->runs->len;
    int index = ensure_run(reading, &fields, "name", error);
    if (index < 0)
        return FALSE;
    BfRun *run = bf_dataset_get_run(reading->dataset, (guint)index);
    if ((guint)index < known)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(reading->source, value),
                       "run \"%s\" is listed twice", run->name);
    g_autofree char *timestamp = bf_json_text(bf_json_get(&fields, "timestamp"));
    bf_set_timestamp(&run->timestamp, timestamp);
    bf_json_set_text(&run->notes, &fields, "notes");
    read_fields(run->hardware, bf_json_get(&fields, "hardware"));
    read_fields(run->software, bf_json_get(&fields, "software"));
    read_fields(run->details, bf_json_get(&fields, "details"));
    bf_json_set_text(&run->group, &fields, "group");
    bf_json_set_text(&run->variant, &fields, "variant");
    run->apart = bf_json_is(bf_json_get(&fields, "apart"), "true");
    if (*run->group && *run->variant)
        run->sides = g_strdupv((char *[]){run->group, run->variant, NULL});
    return read_labels(reading->source, &fields, run->labels, error);
}

typedef struct {
    BfReading *reading;
    const BfResult *result;
    const BfJsonObject *fields;
} CellReading;

static void report_invalid(const CellReading *cell, BfJson value, const char *name,
                           const char *wanted) {
    g_autofree char *label = bf_result_label(cell->result);
    bf_reading_report(
        cell->reading, cell->result, BF_LEVEL_ERROR, "invalid-value",
        bf_json_position(cell->reading->source, value.start ? value : cell->fields->whole),
        "%s: \"%s\" is not used, because it is not %s", label, name, wanted);
}

static BfPrinted read_printed(const CellReading *cell, const char *name, const char *step_name) {
    BfJson value = bf_json_get(cell->fields, name);
    BfPrinted number = bf_json_printed(value);
    if (!number.known && bf_json_kind(value) != BF_JSON_NULL)
        report_invalid(cell, value, name, "a finite number");
    double step = bf_json_printed(bf_json_get(cell->fields, step_name)).value;
    number.step = number.known && step > 0 ? step : 0;
    return number;
}

static void read_numbers(const CellReading *reading, BfCell *cell) {
    BfJson invalid = bf_json_take_samples(bf_json_get(reading->fields, "samples"), cell);
    if (invalid.start)
        report_invalid(reading, invalid, "samples", "a list of finite numbers");
    BfPrinted value = read_printed(reading, "value", "value_step");
    BfPrinted se = read_printed(reading, "se", "se_step");
    if (se.value < 0)
        report_invalid(reading, bf_json_get(reading->fields, "se"), "se", "zero or more");
    if (value.known)
        cell->value = value;
    if (se.known && se.value >= 0)
        cell->se = se;
    if (cell->kind == BF_CELL_SERIES)
        cell->se = (BfPrinted){0};
    if (!cell->samples)
        cell->n = bf_json_count(bf_json_get(reading->fields, "n"));
    cell->min = read_printed(reading, "min", "min_step");
    cell->max = read_printed(reading, "max", "max_step");
    if (cell->value.known && (cell->samples || cell->kind == BF_CELL_VALUE))
        return;
    if (!bf_json_get(reading->fields, "value").start || cell->value.known)
        report_invalid(reading, (BfJson){0}, "kind", "backed by a value or samples");
    bf_cell_fail(cell);
}

static char *optional_text(const BfJsonObject *object, const char *name) {
    BfJson value = bf_json_get(object, name);
    return bf_json_kind(value) == BF_JSON_NULL ? NULL : bf_json_text(value);
}

static gboolean read_cell(BfReading *reading, BfResult *result, BfJson value, GError **error) {
    static const char *const kinds[] = {"value", "series", "outcome", "failed", NULL};
    BfJsonObject fields = bf_json_object(value);
    int run = ensure_run(reading, &fields, "run", error);
    guint kind = 0;
    if (run < 0 || !read_choice(reading->source, &fields, "kind", kinds, &kind, error))
        return FALSE;
    BfCell cell = {.run = (guint)run,
                   .kind = (BfCellKind)kind,
                   .position = bf_json_position(reading->source, value)};
    if (cell.kind == BF_CELL_SERIES && result->kind != BF_RESULT_SERIES)
        return bf_fail(error, BF_ERROR_MALFORMED, cell.position,
                       "a series belongs in a result whose \"kind\" is series");
    if (cell.kind == BF_CELL_VALUE || cell.kind == BF_CELL_SERIES)
        read_numbers(&(CellReading){reading, result, &fields}, &cell);
    cell.text = optional_text(&fields, "text");
    cell.note = optional_text(&fields, "note");
    if (cell.kind == BF_CELL_OUTCOME && !cell.text)
        cell.text = g_strdup("");
    return bf_reading_put_cell(reading, result, &cell, error);
}

static BfResult *read_result(BfReading *reading, const BfJsonObject *fields, GError **error) {
    static const char *const directions[] = {"none", "higher", "lower", NULL};
    static const char *const kinds[] = {"bars", "series", "outcomes", NULL};
    const BfSource *source = reading->source;
    guint direction = 0;
    guint kind = 0;
    BfJson cells;
    if (!bf_json_expect(source, fields->whole, BF_JSON_OBJECT, "a result", error) ||
        !read_choice(source, fields, "direction", directions, &direction, error) ||
        !read_choice(source, fields, "kind", kinds, &kind, error) ||
        !get_list(source, fields, "values", &cells, error))
        return NULL;
    BfResult *result =
        bf_dataset_add_result(reading->dataset, bf_json_position(source, fields->whole), error);
    if (!result)
        return NULL;
    result->direction = (BfDirection)direction;
    result->kind = (BfResultKind)kind;
    result->undirected = bf_json_get(fields, "direction").start != NULL;
    bf_json_set_text(&result->title, fields, "title");
    bf_json_set_text(&result->version, fields, "version");
    bf_json_set_text(&result->description, fields, "description");
    if (!read_labels(source, fields, result->labels, error))
        return NULL;
    /* A description that was edited by hand has the last word. */
    g_autofree char *worded = bf_labels_word(result->labels, BF_LABELS_DASH);
    if (bf_json_get(fields, "description").start && !g_str_equal(worded, result->description))
        g_array_set_size(result->labels, 0);
    else
        bf_set_text(&result->description, worded);
    g_autofree char *metric_kind = bf_json_text(bf_json_get(fields, "metric_kind"));
    result->placed = TRUE;
    result->metric_kind = bf_kind_named(metric_kind);
    result->exact = bf_json_is(bf_json_get(fields, "exact"), "true");
    bf_json_set_text(&result->metric, fields, "metric");
    bf_json_set_text(&result->unit, fields, "unit");
    bf_json_set_text(&result->profile, fields, "profile");
    bf_json_set_text(&result->arguments, fields, "arguments");
    bf_json_set_text(&result->annotation, fields, "annotation");
    for (BfJsonItems notes = bf_json_items(bf_json_get(fields, "footnotes")); bf_json_next(&notes);)
        g_ptr_array_add(result->footnotes, bf_json_text(notes.value));
    for (BfJsonItems items = bf_json_items(cells); bf_json_next(&items);)
        if (!read_cell(reading, result, items.value, error))
            return NULL;
    return result;
}

static gboolean read_results(BfReading *reading, BfJson list, gboolean excluded, GError **error) {
    GPtrArray *results = reading->dataset->results;
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfJsonObject fields = bf_json_object(items.value);
        guint index = results->len;
        BfResult *result = read_result(reading, &fields, error);
        if (!result)
            return FALSE;
        if (!excluded)
            continue;
        g_autofree char *key = bf_json_text(bf_json_get(&fields, "key"));
        g_free(result->key);
        result->key = bf_slug(key);
        result->exclusion = bf_json_text(bf_json_get(&fields, "exclusion"));
        g_ptr_array_add(reading->dataset->excluded, g_ptr_array_steal_index(results, index));
    }
    return TRUE;
}

static void read_heading(BfDataset *dataset, const BfJsonObject *top) {
    bf_json_set_text(&dataset->title, top, "title");
    bf_json_set_text(&dataset->description, top, "description");
    bf_json_set_text(&dataset->notes, top, "notes");
    bf_json_set_text(&dataset->system_text, top, "system_text");
    g_autofree char *date = bf_json_text(bf_json_get(top, "date"));
    bf_set_date(&dataset->date, date);
    g_autofree char *url = bf_json_line(bf_json_get(top, "source_url"));
    if (g_str_has_prefix(url, "https://") || g_str_has_prefix(url, "http://"))
        bf_set_text(&dataset->source_url, url);
}

static gboolean read_own_json(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    BfJson root;
    if (!bf_json_parse_output(reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson version = bf_json_get(&top, "format_version");
    if (bf_json_count(version) != FORMAT_VERSION)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, version),
                       "this benchfolio reads only \"format_version\" %d; a higher one needs a "
                       "newer release",
                       FORMAT_VERSION);
    BfJson runs;
    BfJson results;
    BfJson excluded;
    if (!get_list(source, &top, "runs", &runs, error) ||
        !get_list(source, &top, "results", &results, error) ||
        !get_list(source, &top, "excluded", &excluded, error))
        return FALSE;
    read_heading(reading->dataset, &top);
    for (BfJsonItems items = bf_json_items(runs); bf_json_next(&items);)
        if (!read_run(reading, items.value, error))
            return FALSE;
    guint listed = reading->dataset->runs->len;
    if (!read_results(reading, excluded, TRUE, error) ||
        !read_results(reading, results, FALSE, error))
        return FALSE;
    for (guint i = listed; listed && i < reading->dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(reading->dataset, i);
        bf_reading_report(reading, NULL, BF_LEVEL_WARNING, "undescribed-run", run->position,
                          "run \"%s\" has results, but is not among the \"runs\"", run->name);
    }
    return TRUE;
}

static gboolean detect_own_json(const BfSource *source) {
    return bf_json_has(source, "format") && strstr(source->text, "\"benchfolio-results\"");
}

const BfReader bf_reader_own_json = {"own-json", detect_own_json, read_own_json, BF_NAMES_OF_PTS};
