/* The Mustache parser and renderer. A form feed parts the template from a partial named "p"; the
 * template itself is the partial "self". */
#include "fuzz/invariants.h"
#include "mustache/mustache.h"

#include <string.h>

static const char sample[] =
    "{\"title\": \"\\u00e9 & \\u00a7<\", \"empty\": \"\", \"number\": 3, \"real\": -1.5e300,"
    " \"yes\": true, \"no\": false, \"none\": null, \"site\": {\"title\": \"\\u00a7<\"},"
    " \"list\": [{\"title\": \"a\\nb\", \"list\": []}, [1, 2]]}";

static void check_error(const GError *error) {
    g_assert_true(g_error_matches(error, BF_ERROR, BF_ERROR_TEMPLATE));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    BfPosition position = bf_error_get_position(error);
    g_assert_true(position.file && position.line > 0 && position.column > 0);
}

static const BfMustache *add(GHashTable *partials, const char *name, const char *text, gsize size) {
    g_autoptr(GError) error = NULL;
    BfMustache *mustache = bf_mustache_parse(name, text, size, &error);
    if (mustache)
        g_hash_table_insert(partials, g_strdup(name), mustache);
    else
        check_error(error);
    return mustache;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    const char *divider = memchr(text, '\f', size);
    gsize length = divider ? (gsize)(divider - text) : size;
    g_autoptr(GHashTable) partials = bf_mustache_partials_new();
    const BfMustache *mustache = add(partials, "self", text, length);
    if (!mustache)
        return 0;
    if (divider)
        add(partials, "p", divider + 1, size - length - 1);

    g_autoptr(json_t) values = json_loads(sample, 0, NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!bf_mustache_render(mustache, partials, values, out, &error))
        check_error(error);
    g_assert_true(g_utf8_validate_len(out->str, out->len, NULL));
    g_assert_cmpuint(out->len, <, (gsize)17 << 20);
    /* Text with no tag passes through, and a value is escaped unless a tag asks otherwise. */
    if (!memmem(text, length, "{{", 2))
        g_assert_cmpmem(out->str, out->len, text, length);
    if (!memchr(text, '<', size) && !memchr(text, '&', size) && !memchr(text, '=', size) &&
        !memmem(text, size, "{{{", 3))
        g_assert_null(strchr(out->str, '<'));
    return 0;
}
