#include "mustache/mustache.h"

#include "base/escape.h"
#include "base/limits.h"
#include "base/number.h"

#include <string.h>

/* Work is counted in bytes of output, and each step or look-up as a few bytes, so that loops that
 * print nothing are bounded too. A template may do a fixed amount, plus a multiple of its data. */
#define BASE_WORK ((gsize)16 << 20)
#define WORK_PER_DATA_BYTE 32
#define STEP_WORK 8

/* The data of the enclosing sections, innermost first. */
typedef struct Scope {
    const json_t *value;
    const struct Scope *outer;
} Scope;

/* The indentation of the enclosing partials, innermost first. */
typedef struct Indent {
    const BfMustacheTag *partial;
    const struct Indent *outer;
} Indent;

typedef struct {
    GHashTable *partials;
    BfPartialFinder *find; /* in their place */
    const json_t *data;
    BfSupplier supplier; /* with one, the data is ours to change */
    GString *out;
    gsize start; /* the length of out before rendering */
    gsize steps;
    gsize allowed;
    GError **error;
} Renderer;

typedef struct {
    const BfMustache *mustache;
    const Scope *scope;
    const Indent *indent;
    guint depth;
} Place;

static gsize measure_data(const json_t *value) {
    gsize size = STEP_WORK + json_string_length(value);
    for (gsize i = 0; i < json_array_size(value); i++)
        size += measure_data(json_array_get(value, i));
    json_t *object = (json_t *)value;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        size += measure_data(json_object_iter_value(at));
    return size;
}

static gboolean has_work_left(Renderer *renderer) {
    gsize work = renderer->out->len - renderer->start + renderer->steps * STEP_WORK;
    if (work > BASE_WORK && renderer->allowed == BASE_WORK)
        renderer->allowed += WORK_PER_DATA_BYTE * measure_data(renderer->data);
    return work <= renderer->allowed;
}

static gboolean take_step(Renderer *renderer, const BfMustacheTag *tag) {
    renderer->steps++;
    return has_work_left(renderer) ||
           bf_fail(renderer->error, BF_ERROR_TEMPLATE, tag->position,
                   "the template runs away here, past %" G_GSIZE_FORMAT
                   " MB of output or as many steps; look for sections or partials that repeat "
                   "one another",
                   renderer->allowed >> 20);
}

static const json_t *look_up(Renderer *renderer, const Scope *scope, const BfMustacheTag *tag) {
    if (!tag->path[0])
        return scope->value;
    const json_t *value = NULL;
    for (; scope && !value; scope = scope->outer) {
        renderer->steps += 1 + strlen(tag->name) / STEP_WORK;
        value = json_object_get(scope->value, tag->path[0]);
    }
    if (!value && renderer->supplier.supply) {
        renderer->supplier.supply(tag->path[0], (json_t *)renderer->data,
                                  renderer->supplier.user_data);
        value = json_object_get(renderer->data, tag->path[0]);
    }
    for (guint i = 1; value && tag->path[i]; i++)
        value = json_object_get(value, tag->path[i]);
    return value;
}

static gboolean is_true(const json_t *value) {
    if (json_is_array(value))
        return json_array_size(value) > 0;
    if (json_is_string(value))
        return json_string_length(value) > 0;
    return value && !json_is_null(value) && !json_is_false(value);
}

static void append_value(GString *out, const json_t *value, gboolean escaped) {
    if (json_is_string(value) && escaped)
        bf_escape_xml(out, json_string_value(value));
    else if (json_is_string(value))
        g_string_append_len(out, json_string_value(value), (gssize)json_string_length(value));
    else if (json_is_integer(value))
        g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        g_string_append(out, bf_format_plain(bf_printed_exact(json_real_value(value))).text);
    else if (json_is_boolean(value))
        g_string_append(out, json_is_true(value) ? "true" : "false");
}

static void append_indent(Renderer *renderer, const Indent *indent) {
    if (!indent)
        return;
    append_indent(renderer, indent->outer);
    g_string_append_len(renderer->out, indent->partial->text, (gssize)indent->partial->length);
}

static void append_text(Renderer *renderer, const BfMustacheTag *tag, const Indent *indent) {
    const char *at = tag->text;
    const char *end = at + tag->length;
    const char *newline = NULL;
    while (indent && has_work_left(renderer) &&
           (newline = memchr(at, '\n', (gsize)(end - at - 1)))) {
        g_string_append_len(renderer->out, at, newline + 1 - at);
        append_indent(renderer, indent);
        at = newline + 1;
    }
    g_string_append_len(renderer->out, at, end - at);
}

static gboolean render_range(Renderer *renderer, Place place, guint first, guint end);

static gboolean descend(Renderer *renderer, Place *place, const BfMustacheTag *tag) {
    if (place->depth++ < BF_MAX_NESTING)
        return TRUE;
    return bf_fail(renderer->error, BF_ERROR_TEMPLATE, tag->position,
                   "\"%s\" is nested deeper than the limit of %u sections and partials; does a "
                   "partial include itself?",
                   tag->name, BF_MAX_NESTING);
}

static gboolean render_section(Renderer *renderer, Place place, guint index) {
    const BfMustacheTag *tag = &g_array_index(place.mustache->tags, BfMustacheTag, index);
    const json_t *value = look_up(renderer, place.scope, tag);
    if (is_true(value) != (tag->kind == BF_TAG_SECTION))
        return TRUE;
    if (!descend(renderer, &place, tag))
        return FALSE;
    if (tag->kind == BF_TAG_INVERTED)
        return render_range(renderer, place, index + 1, tag->end);

    Scope scope = {.outer = place.scope};
    place.scope = &scope;
    gsize count = json_is_array(value) ? json_array_size(value) : 1;
    for (gsize i = 0; i < count; i++) {
        scope.value = json_is_array(value) ? json_array_get(value, i) : value;
        if (!take_step(renderer, tag) || !render_range(renderer, place, index + 1, tag->end))
            return FALSE;
    }
    return TRUE;
}

static gboolean render_partial(Renderer *renderer, Place place, const BfMustacheTag *tag) {
    renderer->steps += strlen(tag->name) / STEP_WORK;
    place.mustache = renderer->find ? renderer->find(tag->name)
                                    : g_hash_table_lookup(renderer->partials, tag->name);
    if (!place.mustache)
        return TRUE;
    Indent indent = {tag, place.indent};
    if (!tag->standalone)
        place.indent = NULL;
    else if (tag->length > 0)
        place.indent = &indent;
    return descend(renderer, &place, tag) &&
           render_range(renderer, place, 0, place.mustache->tags->len);
}

static gboolean render_range(Renderer *renderer, Place place, guint first, guint end) {
    for (guint i = first; i < end; i++) {
        const BfMustacheTag *tag = &g_array_index(place.mustache->tags, BfMustacheTag, i);
        switch (tag->kind) {
        case BF_TAG_TEXT:
            append_text(renderer, tag, place.indent);
            break;
        case BF_TAG_LINE_START:
            append_indent(renderer, place.indent);
            break;
        case BF_TAG_ESCAPED:
        case BF_TAG_RAW:
            append_value(renderer->out, look_up(renderer, place.scope, tag),
                         tag->kind == BF_TAG_ESCAPED);
            break;
        case BF_TAG_SECTION:
        case BF_TAG_INVERTED:
            if (!render_section(renderer, place, i))
                return FALSE;
            i = tag->end - 1;
            break;
        case BF_TAG_PARTIAL:
            if (!render_partial(renderer, place, tag))
                return FALSE;
            break;
        }
        if (!take_step(renderer, tag))
            return FALSE;
    }
    return TRUE;
}

static gboolean render(Renderer renderer, const BfMustache *mustache) {
    renderer.start = renderer.out->len;
    renderer.allowed = BASE_WORK;
    Scope scope = {.value = renderer.data};
    return render_range(&renderer, (Place){.mustache = mustache, .scope = &scope}, 0,
                        mustache->tags->len);
}

gboolean bf_mustache_render(const BfMustache *mustache, GHashTable *partials, const json_t *data,
                            GString *out, GError **error) {
    return render((Renderer){.partials = partials, .data = data, .out = out, .error = error},
                  mustache);
}

gboolean bf_mustache_render_supplied(const BfMustache *mustache, GHashTable *partials, json_t *data,
                                     BfSupplier supplier, GString *out, GError **error) {
    return render(
        (Renderer){
            .partials = partials, .data = data, .supplier = supplier, .out = out, .error = error},
        mustache);
}

gboolean bf_mustache_render_with(const BfMustache *mustache, BfPartialFinder *find,
                                 const json_t *data, GString *out, GError **error) {
    return render((Renderer){.find = find, .data = data, .out = out, .error = error}, mustache);
}
