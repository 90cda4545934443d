#include "support/reading.h"

#include "base/limits.h"

#include <string.h>

/* A file is a head, numbered items with separators, and a tail. "#" stands for the number. */
typedef struct {
    const char *head, *item, *separator, *tail;
} Shape;

#define OWN_HEAD "{\"format\":\"benchfolio-results\",\"format_version\":1,\"results\":["

static const Shape of_results[] = {
    {"<PhoronixTestSuite>",
     "<Result><Title>T#</Title><Data><Entry><Value>1</Value></Entry></Data></Result>", "",
     "</PhoronixTestSuite>"},
    {"{\"title\":\"t\",\"results\":[", "{\"title\":\"T#\",\"scale\":\"\",\"results\":{\"a\":1}}",
     ",", "]}"},
    {"{\"benchmarks\":[", "{\"name\":\"T#\",\"real_time\":1}", ",", "]}"},
    {"{\"results\":[", "{\"command\":\"c #\",\"mean\":1,\"parameters\":{\"p\":\"#\"}}", ",", "]}"},
    {OWN_HEAD, "{\"title\":\"T#\",\"values\":[{\"run\":\"a\",\"value\":1}]}", ",", "]}"},
    {"name,real_time,time_unit\n", "T#,1,ns\n", "", ""},
    {"command,mean,median,user,min,parameter_p\n", "c #,1,1,1,1,#\n", "", ""},
    {"", "{\"Action\":\"output\",\"Output\":\"BenchmarkT# 9 1 ns/op\\n\"}\n", "", ""},
};

static const Shape of_runs[] = {
    {"<PhoronixTestSuite><Result><Data>",
     "<Entry><Identifier>r#</Identifier><Value>1</Value></Entry>", "",
     "</Data></Result></PhoronixTestSuite>"},
    {"{\"title\":\"t\",\"results\":[", "{\"title\":\"T#\",\"scale\":\"\",\"results\":{\"r#\":1}}",
     ",", "]}"},
    {"{\"results\":[", "{\"command\":\"r#\",\"mean\":1}", ",", "]}"},
    {OWN_HEAD "{\"values\":[", "{\"run\":\"r#\",\"value\":1}", ",", "]}]}"},
};

static char *generate(const Shape *shape, guint count) {
    GString *text = g_string_new(shape->head);
    for (guint i = 0; i < count; i++) {
        g_string_append(text, i ? shape->separator : "");
        for (const char *at = shape->item; *at; at++) {
            if (*at == '#')
                g_string_append_printf(text, "%u", i);
            else
                g_string_append_c(text, *at);
        }
    }
    return g_string_free(g_string_append(text, shape->tail), FALSE);
}

static void test_results(void) {
    for (gsize i = 0; i < G_N_ELEMENTS(of_results); i++) {
        g_autofree char *most = generate(&of_results[i], BF_MAX_RESULTS);
        g_autoptr(BfDataset) dataset = bf_test_read_text(most, NULL);
        g_assert_cmpuint(dataset->results->len, ==, 50000);
        g_autofree char *more = generate(&of_results[i], BF_MAX_RESULTS + 1);
        bf_test_assert_refused(more, BF_ERROR_LIMIT, "more results than the limit of 50,000");
    }
}

static void test_runs(void) {
    for (gsize i = 0; i < G_N_ELEMENTS(of_runs); i++) {
        g_autofree char *most = generate(&of_runs[i], BF_MAX_RUNS);
        g_autofree char *more = generate(&of_runs[i], BF_MAX_RUNS + 1);
        bf_test_assert_refused(more, BF_ERROR_LIMIT, "more runs than the limit of 1,000");

        g_autoptr(BfDataset) full = bf_test_read_named("a", most, NULL);
        g_assert_cmpuint(full->runs->len, ==, 1000);
        g_autoptr(GError) error = NULL;
        g_assert_null(bf_test_merge((const char *[]){"a", most, "b", most, NULL}, NULL, &error));
        g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
    }
}

/* A system without a name is a run too, and may be the one past the limit. */
static void test_unnamed_last_system(void) {
    static const Shape systems = {"<PhoronixTestSuite>",
                                  "<System><Identifier>r#</Identifier></System>", "",
                                  "<System/><Result><Data><Entry><Value>1</Value></Entry></Data></"
                                  "Result></PhoronixTestSuite>"};
    g_autofree char *text = generate(&systems, 1000);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfMeasurements) read =
        bf_read_bytes("a.xml", bytes, &(BfReadOptions){0}, findings, NULL);
    g_assert_cmpuint(read->table->runs->len, ==, 1001);
    g_assert_cmpuint(findings->len, ==, 0);
}

static char *nested(const char *head, const char *opener, const char *closer, const char *tail,
                    guint levels) {
    g_autofree char *opened = generate(&(Shape){head, opener, "", ""}, levels - 1);
    return generate(&(Shape){opened, closer, "", tail}, levels - 1);
}

static void test_nesting(void) {
    static const char *const formats[][4] = {
        {"<PhoronixTestSuite><Result><Data><Entry><Value>1</Value></Entry></Data></Result>", "<a>",
         "</a>", "</PhoronixTestSuite>"},
        {"{\"results\":[{\"command\":\"c\",\"mean\":1}],\"x\":", "[", "]", "}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *const *parts = formats[i];
        g_autofree char *most = nested(parts[0], parts[1], parts[2], parts[3], 64);
        bf_dataset_free(bf_test_read_text(most, NULL));
        g_autofree char *more = nested(parts[0], parts[1], parts[2], parts[3], 65);
        bf_test_assert_refused(more, BF_ERROR_LIMIT, "64 levels");
    }
    g_autofree char *brackets = g_strnfill(1000000, '[');
    bf_test_assert_refused(brackets, BF_ERROR_LIMIT, "64 levels");
}

static void test_rewritten_rows(void) {
    g_autofree char *text =
        generate(&(Shape){"name,real_time,time_unit\n", "A,1,ns\n", "", ""}, 500001);
    bf_test_assert_refused(text, BF_ERROR_LIMIT, "more rows than the limit of 500,000");
}

static void test_gzip_bomb(void) {
    g_autofree char *spaces = g_strnfill(1 << 20, ' ');
    g_autoptr(GBytes) member = bf_test_gzip(spaces, 1 << 20, 4);
    GByteArray *members = g_byte_array_new();
    for (guint i = 0; i < 1000; i++)
        g_byte_array_append(members, g_bytes_get_data(member, NULL), g_bytes_get_size(member));
    g_autoptr(GBytes) bomb = g_byte_array_free_to_bytes(members);
    g_autoptr(GError) error = NULL;
    g_assert_null(bf_source_new("bomb.gz", bomb, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
    bf_assert_contains(error->message, "256 MB");
}

static void test_findings_are_bounded(void) {
    Shape broken = of_results[0];
    broken.item = "<Result><Title>T#</Title><Data><Entry><Value>x</Value></Entry></Data></Result>";
    g_autofree char *text = generate(&broken, 5003);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    bf_dataset_free(bf_test_read_text(text, findings));
    g_assert_cmpuint(bf_test_count_rule(findings, "invalid-value"), ==, 5000);
    const BfDiagnostic *rest = bf_test_finding(findings, "more-findings");
    g_assert_true(rest->level == BF_LEVEL_ERROR && g_str_has_prefix(rest->message, "3 "));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/limits/results", test_results);
    g_test_add_func("/limits/runs", test_runs);
    g_test_add_func("/limits/unnamed-last-system", test_unnamed_last_system);
    g_test_add_func("/limits/nesting", test_nesting);
    g_test_add_func("/limits/rewritten-rows", test_rewritten_rows);
    g_test_add_func("/limits/gzip-bomb", test_gzip_bomb);
    g_test_add_func("/limits/findings-are-bounded", test_findings_are_bounded);
    return g_test_run();
}
