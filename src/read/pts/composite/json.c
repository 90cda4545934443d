/* PTS's JSON export, in today's layout and the two older ones. */
#include "read/pts/composite/composite.h"

#include "model/catalogue.h"
#include "read/json.h"

#include <string.h>

typedef struct {
    BfReading *reading;
    BfComposite *composite;
    GPtrArray *strings; /* of the result being read */
} Export;

static const char *keep(Export *export, char *text) {
    g_ptr_array_add(export->strings, text);
    return text;
}

static const char *line_of(Export *export, const BfJsonObject *object, const char *name) {
    BfJson value = bf_json_get(object, name);
    return value.start ? keep(export, bf_json_line(value)) : "";
}

static void read_components(GPtrArray *fields, BfJson components) {
    if (bf_json_kind(components) != BF_JSON_OBJECT)
        return;
    for (BfJsonItems items = bf_json_items(components); bf_json_next(&items);) {
        g_autofree char *name = bf_json_line(items.name);
        bf_json_add_field(fields, name, items.value);
    }
}

static gboolean read_system(Export *export, const BfJsonItems *item, GError **error) {
    const BfSource *source = export->reading->source;
    if (!bf_json_expect(source, item->value, BF_JSON_OBJECT, "a system", error))
        return FALSE;
    BfJsonObject system = bf_json_object(item->value);
    BfJson named = item->named ? item->name : bf_json_get(&system, "identifier");
    g_autofree char *name = bf_json_line(named);
    gboolean repeated = FALSE;
    BfRun *run =
        bf_composite_add_system(export->composite, name, line_of(export, &system, "timestamp"),
                                bf_json_position(source, named), &repeated, error);
    if (run && !repeated) {
        read_components(run->hardware, bf_json_get(&system, "hardware"));
        read_components(run->software, bf_json_get(&system, "software"));
        bf_json_set_text(&run->notes, &system, "notes");
        bf_pts_read_details(run, bf_json_get(&system, "data"));
    }
    return run != NULL;
}

/* A list's items, or a text as it is. */
static const char *joined(Export *export, BfJson list, char separator) {
    if (bf_json_kind(list) != BF_JSON_ARRAY)
        return list.start ? keep(export, bf_json_line(list)) : "";
    GString *text = g_string_new(NULL);
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        gssize quote = bf_json_kind(items.value) == BF_JSON_STRING;
        if (text->len)
            g_string_append_c(text, separator);
        g_string_append_len(text, items.value.start + quote,
                            items.value.end - items.value.start - 2 * quote);
    }
    return keep(export, g_string_free(text, FALSE));
}

/* The lowest (sign -1) or highest (+1) of a list of extremes. */
static BfPrinted extreme_of(BfJson list, double sign) {
    BfPrinted extreme = bf_json_printed(list);
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfPrinted next = bf_json_printed(items.value);
        if (next.known && (!extreme.known || sign * next.value > sign * extreme.value))
            extreme = next;
    }
    return extreme;
}

static BfPtsEntry read_entry(Export *export, const BfJsonItems *item) {
    BfJsonObject entry = bf_json_object(item->value);
    BfJsonKind kind = bf_json_kind(item->value);
    /* PHP writes an entry with no fields left as []. */
    gboolean bare = kind != BF_JSON_OBJECT && kind != BF_JSON_ARRAY;
    BfJson value = bare ? item->value : bf_json_get(&entry, "value");
    BfJson samples = bf_json_get(&entry, "raw_values");
    return (BfPtsEntry){
        .run = item->named ? keep(export, bf_json_line(item->name)) : "",
        .value = joined(export, value, ','),
        .samples =
            joined(export, samples.start ? samples : bf_json_get(&entry, "all_results"), ':'),
        .details = bf_json_get(&entry, "details"),
        .min = extreme_of(bf_json_get(&entry, "min_result"), -1),
        .max = extreme_of(bf_json_get(&entry, "max_result"), 1),
        .drops_zeros = TRUE,
        .position = bf_json_position(export->reading->source, value.start ? value : item->value),
    };
}

/* The older layouts give a profile as "test", and the description as "arguments". */
static void read_old_heading(Export *export, const BfJsonItems *item, const BfJsonObject *fields,
                             BfPtsResult *result) {
    const char *test = line_of(export, fields, "test");
    if (!*test && item->named)
        test = keep(export, bf_json_line(item->name));
    const BfKnownTest *known = NULL;
    const char *slash = strchr(test, '/');
    if (slash && !strchr(test, ' ')) {
        result->profile = test;
        known = bf_catalogue_find_profile(test);
    }
    if (!*result->title)
        result->title = known ? known->title : test;
    result->description = result->arguments;
    result->arguments = "";
    result->scale = line_of(export, fields, "units");
}

static gboolean read_result(Export *export, const BfJsonItems *item, GError **error) {
    const BfSource *source = export->reading->source;
    if (!bf_json_expect(source, item->value, BF_JSON_OBJECT, "a result", error))
        return FALSE;
    g_ptr_array_set_size(export->strings, 0);
    BfJsonObject fields = bf_json_object(item->value);
    BfPtsResult result = {
        .profile = line_of(export, &fields, "identifier"),
        .title = line_of(export, &fields, "title"),
        .version = line_of(export, &fields, "app_version"),
        .arguments = line_of(export, &fields, "arguments"),
        .description = line_of(export, &fields, "description"),
        .scale = line_of(export, &fields, "scale"),
        .proportion = line_of(export, &fields, "proportion"),
        .format = line_of(export, &fields, "display_format"),
        .annotation = keep(export, bf_json_text(bf_json_get(&fields, "annotation"))),
        .position = bf_json_position(source, item->value),
    };
    if (bf_json_get(&fields, "units").start || bf_json_get(&fields, "test").start)
        read_old_heading(export, item, &fields, &result);

    BfJson by_run = bf_json_get(&fields, "results");
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(BfPtsEntry));
    for (BfJsonItems items = bf_json_items(by_run); bf_json_next(&items);) {
        BfPtsEntry entry = read_entry(export, &items);
        /* PHP writes runs named 0, 1, 2 and so on as a list. */
        if (!items.named)
            entry.run = keep(export, g_strdup_printf("%u", entries->len));
        g_array_append_val(entries, entry);
    }
    result.entries = (const BfPtsEntry *)entries->data;
    result.count = entries->len;
    return bf_composite_add_result(export->composite, &result, error);
}

static gboolean read_export(BfReading *reading, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson systems = bf_json_get(&top, "systems");
    BfJson results = bf_json_get(&top, "results");

    g_autoptr(BfComposite) composite = bf_composite_new(reading);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    Export export = {reading, composite, strings};
    bf_json_set_line(&reading->dataset->title, &top, "title");
    bf_json_set_text(&reading->dataset->description, &top, "description");
    bf_json_set_text(&reading->dataset->notes, &top, "notes");
    bf_composite_set_origin(composite, line_of(&export, &top, "last_modified"),
                            line_of(&export, &top, "reference_id"));
    for (BfJsonItems items = bf_json_items(systems); bf_json_next(&items);)
        if (!read_system(&export, &items, error))
            return FALSE;
    for (BfJsonItems items = bf_json_items(results); bf_json_next(&items);)
        if (!read_result(&export, &items, error))
            return FALSE;
    bf_composite_finish(composite);
    return TRUE;
}

static gboolean detect_export(const BfSource *source) {
    return bf_json_has(source, "title") &&
           (bf_json_has(source, "last_modified") || bf_json_has(source, "results|*|scale") ||
            bf_json_has(source, "results|*|units") ||
            bf_json_has(source, "results|*|display_format"));
}

const BfReader bf_reader_pts_json = {"pts-json", detect_export, read_export, BF_NAMES_OF_PTS};
