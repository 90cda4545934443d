#include "mustache/mustache.h"
#include "support/harness.h"

#include <string.h>

static BfMustache *parse(const char *file, const char *text, GError **error) {
    return bf_mustache_parse(file, text, strlen(text), error);
}

/* `partials` is a JSON object of names and texts, or NULL. */
static char *render(const char *text, json_t *partials, const json_t *data, GError **error) {
    g_autoptr(GHashTable) table = bf_mustache_partials_new();
    const char *name = NULL;
    json_t *partial = NULL;
    json_object_foreach(partials, name, partial) {
        g_hash_table_insert(table, g_strdup(name), parse(name, json_string_value(partial), NULL));
    }
    g_autoptr(BfMustache) mustache = parse("main", text, error);
    g_autoptr(GString) out = g_string_new(NULL);
    if (!mustache || !bf_mustache_render(mustache, table, data, out, error))
        return NULL;
    return g_string_free(g_steal_pointer(&out), FALSE);
}

static char *repeat(const char *open, const char *middle, const char *close, guint count) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append(out, open);
    g_string_append(out, middle);
    for (guint i = 0; i < count; i++)
        g_string_append(out, close);
    return g_string_free(out, FALSE);
}

static void test_specification(gconstpointer module) {
    g_autofree char *relative = g_strconcat("reference/mustache-spec/", module, ".json", NULL);
    g_autofree char *path = bf_test_shared_path(relative);
    if (!path)
        return;
    g_autoptr(json_t) file = json_load_file(path, 0, NULL);
    const json_t *cases = json_object_get(file, "tests");
    g_assert_cmpuint(json_array_size(cases), >=, 10);
    for (gsize i = 0; i < json_array_size(cases); i++) {
        const json_t *item = json_array_get(cases, i);
        g_test_message("%s", json_string_value(json_object_get(item, "name")));
        g_autoptr(GError) error = NULL;
        g_autofree char *out =
            render(json_string_value(json_object_get(item, "template")),
                   json_object_get(item, "partials"), json_object_get(item, "data"), &error);
        g_assert_no_error(error);
        g_assert_cmpstr(out, ==, json_string_value(json_object_get(item, "expected")));
    }
}

static void test_syntax_errors(void) {
    static const struct {
        const char *text;
        guint line, column;
        const char *message;
    } cases[] = {
        {"a\nb {{title", 2, 3, "never closed with \"}}\""},
        {"{{{content}}\n", 1, 1, "never closed with \"}}}\""},
        {"é {{title}\n{{date}}", 1, 3, "is its \"}}\" missing"},
        {"\n\n{{#a}}\n{{#b}}{{/b}}", 3, 1, "section \"a\" is never closed with {{/a}}"},
        {"{{#a}}\n {{/b}}", 2, 2, "\"a\" of line 1 is still open"},
        {"{{! one\ntwo }}\n{{/a}}", 3, 1, "which is not open"},
        {"{{ }}", 1, 1, "no name"},
        {"{{=<% =}}", 1, 1, "needs two"},
        {"{{=a b c=}}", 1, 1, "needs two"},
        {"{{<layout}}{{/layout}}", 1, 1, "inheritance"},
        {"ok\ncaf\xe9 au lait", 2, 4, "not UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse("page.html", cases[i].text, &error));
        g_assert_error(error, BF_ERROR, BF_ERROR_TEMPLATE);
        bf_assert_contains(error->message, cases[i].message);
        BfPosition position = bf_error_get_position(error);
        g_assert_cmpstr(position.file, ==, "page.html");
        g_assert_cmpuint(position.line, ==, cases[i].line);
        g_assert_cmpuint(position.column, ==, cases[i].column);
    }
}

static void test_nesting_limit(void) {
    g_autoptr(json_t) data = json_pack("{sb}", "a", 1);
    g_autofree char *deepest = repeat("{{#a}}\n", "x\n", "{{/a}}\n", 64);
    g_autofree char *out = render(deepest, NULL, data, NULL);
    g_assert_cmpstr(out, ==, "x\n");

    g_autoptr(GError) error = NULL;
    g_autofree char *deeper = repeat("{{#a}}\n", "x\n", "{{/a}}\n", 65);
    g_assert_null(render(deeper, NULL, data, &error));
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 65);
}

static void test_endless_partial(void) {
    g_autoptr(json_t) partials = json_pack("{ss}", "loop", "text\n{{> loop}}\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(render("{{> loop}}", partials, json_null(), &error));
    bf_assert_contains(error->message, "include itself");
    g_assert_cmpstr(bf_error_get_position(error).file, ==, "loop");
    g_assert_cmpuint(bf_error_get_position(error).line, ==, 2);
}

static void test_runaway_is_stopped(gconstpointer body) {
    g_autoptr(json_t) data = json_pack("{s[iii]}", "list", 1, 2, 3);
    g_autofree char *text = repeat("{{#list}}", body, "{{/list}}", 40);
    g_autoptr(GError) error = NULL;
    g_assert_null(render(text, NULL, data, &error));
    bf_assert_contains(error->message, "runs away");
}

static void test_large_data_is_no_runaway(void) {
    gsize size = (gsize)20 << 20;
    g_autofree char *content = g_strnfill(size, 'x');
    g_autoptr(json_t) data = json_pack("{ss}", "content", content);
    g_autofree char *out = render("<{{{content}}}>", NULL, data, NULL);
    g_assert_cmpuint(strlen(out), ==, size + 2);
}

static void test_values(void) {
    g_autoptr(json_t) data =
        json_pack("{sssiss}", "empty", "", "zero", 0, "quoted", "it's {{zero}}");
    g_autofree char *out = render("{{#empty}}a{{/empty}}{{^empty}}b{{/empty}}"
                                  "{{#zero}}c{{/zero}} {{quoted}}",
                                  NULL, data, NULL);
    g_assert_cmpstr(out, ==, "bc it&#39;s {{zero}}");
}

static void test_indentation_adds_up(void) {
    g_autoptr(json_t) partials =
        json_pack("{ssss}", "outer", "a\n\t{{> inner}}\nd\n", "inner", "b\n{{!x}}c\n");
    g_autofree char *out = render("  {{> outer}}\n", partials, json_null(), NULL);
    g_assert_cmpstr(out, ==, "  a\n  \tb\n  \tc\n  d\n");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    static const char *const modules[] = {"comments", "delimiters", "interpolation",
                                          "inverted", "partials",   "sections"};
    for (gsize i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_autofree char *path = g_strconcat("/mustache/specification/", modules[i], NULL);
        g_test_add_data_func(path, modules[i], test_specification);
    }
    g_test_add_func("/mustache/syntax-errors", test_syntax_errors);
    g_test_add_func("/mustache/nesting-limit", test_nesting_limit);
    g_test_add_func("/mustache/endless-partial", test_endless_partial);
    g_test_add_data_func("/mustache/runaway/output", "some text", test_runaway_is_stopped);
    g_test_add_data_func("/mustache/runaway/silent", "", test_runaway_is_stopped);
    g_test_add_func("/mustache/large-data", test_large_data_is_no_runaway);
    g_test_add_func("/mustache/values", test_values);
    g_test_add_func("/mustache/indentation", test_indentation_adds_up);
    return g_test_run();
}
