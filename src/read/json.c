#include "read/json.h"

#include "base/text.h"
#include "read/decode.h"
#include "read/signature.h"

#include <jansson.h>
#include <string.h>

static const char *skip_space(const char *at) {
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')
        at++;
    return at;
}

BfJsonKind bf_json_kind(BfJson value) {
    if (!value.start)
        return BF_JSON_NULL;
    switch (g_ascii_tolower(*value.start)) {
    case '"':
        return BF_JSON_STRING;
    case '[':
        return BF_JSON_ARRAY;
    case '{':
        return BF_JSON_OBJECT;
    case 't':
    case 'f':
        return BF_JSON_BOOLEAN;
    default:
        return bf_json_is(value, "null") ? BF_JSON_NULL : BF_JSON_NUMBER;
    }
}

/* Stops at the end of the text too, for detection. */
static const char *skip_string(const char *at) {
    for (at++; *at && *at != '"'; at++)
        at += *at == '\\' && at[1];
    return at + (*at != '\0');
}

static const char *skip_value(const char *at) {
    if (*at == '"')
        return skip_string(at);
    if (*at != '{' && *at != '[')
        return at + strcspn(at, ",]} \t\r\n");
    for (guint depth = 0;; at += strcspn(at, "\"[]{}")) {
        if (*at == '"') {
            at = skip_string(at);
            continue;
        }
        depth = *at == '{' || *at == '[' ? depth + 1 : depth - 1;
        at++;
        if (depth == 0)
            return at;
    }
}

BfJsonItems bf_json_items(BfJson container) {
    if (!container.start || (*container.start != '{' && *container.start != '['))
        return (BfJsonItems){0};
    return (BfJsonItems){.next = container.start + 1, .named = *container.start == '{'};
}

gboolean bf_json_next(BfJsonItems *items) {
    const char *at = items->next ? skip_space(items->next) : "]";
    if (*at == ']' || *at == '}')
        return FALSE;
    at = skip_space(at + (*at == ','));
    if (items->named) {
        items->name = (BfJson){at, skip_string(at)};
        at = skip_space(skip_space(items->name.end) + 1);
    }
    items->value = (BfJson){at, skip_value(at)};
    items->next = items->value.end;
    return TRUE;
}

/* Where the value of a member starts, or NULL. */
static const char *find_member(BfJson object, const char *name) {
    if (bf_json_kind(object) != BF_JSON_OBJECT)
        return NULL;
    for (const char *at = skip_space(object.start + 1); *at != '}';) {
        BfJson found = {at, skip_string(at)};
        at = skip_space(skip_space(found.end) + 1);
        if (bf_json_is(found, name))
            return at;
        at = skip_space(skip_value(at));
        at = skip_space(at + (*at == ','));
    }
    return NULL;
}

BfJson bf_json_member(BfJson object, const char *name) {
    const char *start = find_member(object, name);
    return (BfJson){start, start ? skip_value(start) : NULL};
}

BfJsonItems bf_json_member_items(BfJson object, const char *name) {
    return bf_json_items((BfJson){.start = find_member(object, name)});
}

BfJsonObject bf_json_object(BfJson value) {
    BfJsonObject object = {.whole = value};
    if (bf_json_kind(value) == BF_JSON_OBJECT)
        object.rest = bf_json_items(value);
    for (; object.count < BF_JSON_INDEXED && bf_json_next(&object.rest); object.count++) {
        object.names[object.count] = object.rest.name;
        object.values[object.count] = object.rest.value;
    }
    return object;
}

BfJson bf_json_get(const BfJsonObject *object, const char *name) {
    for (guint i = 0; i < object->count; i++)
        if (bf_json_is(object->names[i], name))
            return object->values[i];
    for (BfJsonItems rest = object->rest; bf_json_next(&rest);)
        if (bf_json_is(rest.name, name))
            return rest.value;
    return (BfJson){0};
}

static BfJson unquoted(BfJson value) {
    return value.start && *value.start == '"' ? (BfJson){value.start + 1, value.end - 1} : value;
}

gboolean bf_json_is(BfJson value, const char *word) {
    BfJson inner = unquoted(value);
    gsize length = strlen(word);
    return inner.start && (gsize)(inner.end - inner.start) == length &&
           g_ascii_strncasecmp(inner.start, word, length) == 0;
}

char *bf_json_text(BfJson value) {
    if (!value.start || bf_json_kind(value) == BF_JSON_NULL)
        return g_strdup("");
    BfJson inner = unquoted(value);
    gsize length = (gsize)(inner.end - inner.start);
    json_t *string = NULL;
    if (*value.start == '"' && memchr(inner.start, '\\', length))
        string = json_loadb(value.start, length + 2, JSON_DECODE_ANY, NULL);
    /* A lone surrogate or a NUL cannot be text, so such a string keeps its escapes. */
    char *text = string ? g_strdup(json_string_value(string)) : g_strndup(inner.start, length);
    json_decref(string);
    return text;
}

char *bf_json_line(BfJson value) {
    g_autofree char *text = bf_json_text(value);
    bf_tidy_text(text, strlen(text));
    return bf_squeeze(text);
}

void bf_json_set_text(char **field, const BfJsonObject *object, const char *name) {
    g_free(*field);
    *field = bf_json_text(bf_json_get(object, name));
}

void bf_json_set_line(char **field, const BfJsonObject *object, const char *name) {
    g_free(*field);
    *field = bf_json_line(bf_json_get(object, name));
}

BfPrinted bf_json_printed(BfJson value) {
    BfJson inner = unquoted(value);
    return inner.start ? bf_printed_parse(inner.start, inner.end - inner.start) : (BfPrinted){0};
}

guint bf_json_count(BfJson value) {
    return bf_printed_count(bf_json_printed(value));
}

BfPrinted bf_json_double(BfJson value) {
    BfPrinted number = bf_json_printed(value);
    number.step = 0;
    return number;
}

BfJson bf_json_take_samples(BfJson list, BfCell *cell) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) {
        BfPrinted sample = bf_json_printed(items.value);
        if (!sample.known)
            return items.value;
        g_array_append_val(samples, sample.value);
    }
    bf_cell_add_samples(cell, (const double *)samples->data, samples->len);
    return (BfJson){0};
}

void bf_json_add_field(GPtrArray *fields, const char *name, BfJson value) {
    g_autofree char *text = bf_json_line(value);
    if (*text)
        bf_fields_add(fields, name, text);
}

BfPosition bf_json_position(const BfSource *source, BfJson value) {
    return value.start ? bf_source_position(source, value.start)
                       : bf_position_of_file(source->file);
}

gboolean bf_json_expect(const BfSource *source, BfJson value, BfJsonKind kind, const char *what,
                        GError **error) {
    static const char *const kinds[] = {"null",     "true or false", "a number",
                                        "a string", "an array",      "an object"};
    return bf_json_kind(value) == kind ||
           bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, value), "%s should be %s%s",
                   what, kinds[kind], value.start ? "" : ", but is missing");
}

/* The rest looks at JSON whose syntax has not been checked, so it trusts nothing. */

/* A log line may start with a bracket too, but not like this. */
static gboolean opens_json(BfSpan line, gpointer unused G_GNUC_UNUSED) {
    const char *brace = *line.start == '[' ? skip_space(line.start + 1) : line.start;
    return *brace == '{' && *skip_space(brace + 1) == '"';
}

const char *bf_json_find_start(const BfSource *source) {
    const char *top = skip_space(source->text);
    if (*top == '{' || opens_json((BfSpan){top, top}, NULL))
        return top;
    BfSpan line = bf_find_signature(source, BF_PREAMBLE_BYTES, "", opens_json, NULL);
    return bf_span_is_empty(line) ? NULL : line.start;
}

/* Where the value of a member of the object at `at` starts, or NULL. */
static const char *search_member(const char *at, const char *name, gsize length) {
    for (guint depth = 0; *at; at += strcspn(at, "\"[]{}")) {
        if (*at != '"') {
            depth += *at == '{' || *at == '[' ? 1 : (guint)-1;
            if (depth == 0)
                break;
            at++;
            continue;
        }
        const char *found = at + 1;
        at = skip_string(at);
        if (depth == 1 && *skip_space(at) == ':' &&
            (*name == '*' || (strncmp(found, name, length) == 0 && found[length] == '"')))
            return skip_space(skip_space(at) + 1);
    }
    return NULL;
}

gboolean bf_json_has(const BfSource *source, const char *path) {
    const char *at = bf_json_find_start(source);
    while (at && *path) {
        gsize length = strcspn(path, "|");
        /* Each reader asks, and a plain search rules most out far sooner than a walk. */
        if (*path != '*' && !memmem(at, (gsize)(source->text + source->length - at), path, length))
            return FALSE;
        if (*at == '[' && *path == '*')
            at = skip_space(at + 1);
        else
            at = *at == '{' ? search_member(at, path, length) : NULL;
        path += length + (path[length] == '|');
    }
    return at != NULL;
}
