#include "support/reading.h"

#include "export/dataset.h"

#include <string.h>

#define FILE_OF(body) "<PhoronixTestSuite>\n" body "</PhoronixTestSuite>"
#define RESULT(fields, entries)                                                                    \
    "<Result><Title>T</Title>" fields "<Data>\n" entries "</Data></Result>"
#define ENTRY(run, value, samples)                                                                 \
    "<Entry><Identifier>" run "</Identifier><Value>" value "</Value><RawString>" samples           \
    "</RawString></Entry>\n"
#define SECONDS "<Scale>Seconds</Scale><Proportion>LIB</Proportion>"

static void test_systems(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_xml/every-kind.xml", NULL);
    g_assert_cmpstr(dataset->title, ==, "Zürich lab");
    g_assert_cmpstr(dataset->date, ==, "2024-03-09");
    g_assert_true(g_str_has_suffix(dataset->source_url, "/result/2403091-NE-LAB12345678"));
    const BfRun *run = bf_dataset_get_run(dataset, 0);
    g_assert_cmpstr(run->timestamp, ==, "2024-03-08 09:00:00");
    g_assert_cmpstr(bf_run_get_component(run, "Motherboard"), ==, "Acme, Inc. X1");
    g_assert_cmpstr(bf_fields_get(run->details, "Processor"), ==,
                    "Scaling Governor: schedutil - CPU Microcode: 0x2");
    g_assert_cmpstr(bf_fields_get(run->details, "Disk"), ==, "NONE / rw");
    g_assert_cmpstr(bf_fields_get(run->details, "Security"), ==, "none");
    g_assert_cmpstr(bf_fields_get(run->details, "Compiler"), ==, "--prefix=~/gcc");

    g_autoptr(GString) everything = g_string_new(NULL);
    bf_export_json(everything, dataset);
    g_assert_false(g_regex_match_simple("\\bann\\b|bench-7", everything->str, 0, 0));
}

static void test_bars(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_xml/every-kind.xml", NULL);
    const BfResult *result = bf_dataset_get_result(dataset, 0);
    g_assert_cmpstr(result->unit, ==, "MB/s");
    g_assert_cmpstr(result->annotation, ==, "Fans at full.");
    g_assert_cmpuint(result->footnotes->len, ==, 2);
    g_assert_cmpstr(result->footnotes->pdata[0], ==, "(CC) gcc options: -lm");
    g_assert_cmpstr(result->footnotes->pdata[1], ==, "libpack 2");

    const BfCell *old = bf_test_cell(dataset, 0, "old");
    g_assert_cmpstr(bf_format_plain(old->value).text, ==, "11.00");
    g_assert_cmpfloat_with_epsilon(old->se.value, 0.57735, 1e-5);
    g_assert_cmpuint(old->n, ==, 3);
    g_assert_true(old->min.value == 9.5 && old->max.value == 12.5);
    g_assert_cmpstr(old->note, ==, "-O2");
    g_assert_true(old->position.line == 9 && old->position.column == 40);

    /* Identical samples have an SE of 0, which is not an unknown one. */
    const BfCell *new = bf_test_cell(dataset, 0, "new");
    g_assert_cmpstr(bf_format_plain(new->value).text, ==, "5000000000.50");
    g_assert_true(new->se.known &&new->se.value == 0 && new->n == 2);
}

static void test_other_kinds(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_xml/every-kind.xml", findings);
    g_assert_cmpuint(dataset->results->len, ==, 4);
    g_assert_cmpint(bf_test_cell(dataset, 1, "old")->kind, ==, BF_CELL_FAILED);
    g_assert_cmpstr(bf_test_cell(dataset, 1, "old")->text, ==, "E: ~/serve: not found");
    const BfCell *series = bf_test_cell(dataset, 2, "old");
    g_assert_true(series->kind == BF_CELL_SERIES && series->value.value == 20 && !series->se.known);
    g_assert_cmpfloat(g_array_index(series->samples, double, 2), ==, 33);
    g_assert_cmpint(bf_dataset_get_result(dataset, 3)->kind, ==, BF_RESULT_OUTCOMES);
    g_assert_cmpstr(bf_test_cell(dataset, 3, "new")->text, ==, "FAIL");
    g_assert_cmpuint(findings->len, ==, 1);
    bf_assert_contains(bf_test_finding(findings, "not-shown")->message, "Screenshot");
}

/* PTS shows a looped result once, and keeps only the last of two results of one profile. */
static void test_repeats_keep_their_samples(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_seed("pts_xml/repeats.xml", findings);
    g_assert_cmpuint(dataset->results->len, ==, 2);
    const BfCell *pooled = bf_test_cell(dataset, 0, "x");
    static const double samples[] = {1, 3, 5, 6, 8};
    g_assert_cmpmem(pooled->samples->data, pooled->n * sizeof(double), samples, sizeof samples);
    g_assert_cmpfloat_with_epsilon(pooled->value.value, 4.6, 1e-12);
    g_assert_cmpfloat_with_epsilon(pooled->se.value, 1.208305, 1e-6);
    g_assert_cmpfloat(bf_test_cell(dataset, 0, "y")->value.value, ==, 4);
    g_assert_cmpfloat(bf_test_cell(dataset, 1, "x")->value.value, ==, 9);

    g_assert_cmpuint(findings->len, ==, 4);
    static const char *const said[] = {"pooled as one result", "5 samples are pooled",
                                       "1 failed: no disk", "kept apart"};
    for (guint i = 0; i < findings->len; i++) {
        const BfDiagnostic *finding = findings->pdata[i];
        bf_assert_contains(finding->message, said[i]);
        g_assert_cmpstr(finding->key, ==, bf_dataset_get_result(dataset, i == 3)->key);
    }
}

static void test_repeated_series_stay_apart(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text(FILE_OF(RESULT("<DisplayFormat>LINE_GRAPH</DisplayFormat>",
                                         ENTRY("a", "1,3", "") ENTRY("b", "1,1", "")
                                             ENTRY("a", "5,7", "") ENTRY("b", "9,9", ""))),
                          NULL);
    g_assert_cmpuint(dataset->results->len, ==, 2);
    g_assert_cmpfloat(bf_test_cell(dataset, 0, "a")->value.value, ==, 2);
    g_assert_cmpfloat(bf_test_cell(dataset, 1, "a")->value.value, ==, 6);
    g_assert_cmpfloat(bf_test_cell(dataset, 1, "b")->value.value, ==, 9);
}

static void test_failure_without_a_unit_joins_its_test(void) {
    static const char *const files[] = {
        FILE_OF(RESULT("", ENTRY("a", "", "")) RESULT(SECONDS, ENTRY("b", "2", ""))),
        FILE_OF(RESULT(SECONDS, ENTRY("b", "2", "")) RESULT("", ENTRY("a", "", ""))),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(BfDataset) dataset = bf_test_read_text(files[i], NULL);
        g_assert_cmpuint(dataset->results->len, ==, 1);
        g_assert_cmpstr(bf_dataset_get_result(dataset, 0)->unit, ==, "Seconds");
        g_assert_cmpint(bf_test_cell(dataset, 0, "a")->kind, ==, BF_CELL_FAILED);
    }
}

static void test_stored_value_against_samples(void) {
    static const struct {
        const char *entry, *value, *rule;
    } cases[] = {
        {ENTRY("a", "0.20", "0.2001:0.2011"), "0.20", NULL},
        {ENTRY("a", "0.20", "0.203:0.205"), "0.20", "rounded-value"},
        {ENTRY("a", "0.00", "0.001:0.003"), "0.002", "rounded-value"},
        {ENTRY("a", "10", "10:14"), "10", "value-not-mean"},
        {ENTRY("a", "50", "10:14"), "50", "value-not-mean"},
        {ENTRY("a", "nan", "10:14"), "12", "invalid-value"},
        {ENTRY("a", "12.0", "10:oops:14"), "12.0", "invalid-value"},
        {ENTRY("a", "1e999", ""), "", "invalid-value"},
        {ENTRY("a", "0", ""), "0", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(FILE_OF(RESULT(SECONDS, "%s")), cases[i].entry);
        g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
        g_autoptr(BfDataset) dataset = bf_test_read_text(text, findings);
        g_assert_cmpstr(bf_format_plain(bf_test_cell(dataset, 0, "a")->value).text, ==,
                        cases[i].value);
        g_assert_cmpuint(findings->len, ==, cases[i].rule != NULL);
        if (!cases[i].rule)
            continue;
        const BfDiagnostic *finding = bf_test_finding(findings, cases[i].rule);
        g_assert_cmpuint(finding->position.line, ==, 3);
        g_assert_true((finding->level == BF_LEVEL_ERROR) == (cases[i].rule[0] == 'i'));
    }
}

static void test_directions(void) {
    static const char text[] = FILE_OF(
        RESULT("<Scale>Seconds</Scale><Proportion> </Proportion>", ENTRY("a", "1", ""))
            RESULT("<Scale>ms</Scale><Proportion>ABSTRACT</Proportion>", ENTRY("a", "1", ""))
                RESULT("<Scale>Zorks</Scale>", ENTRY("a", "1", "")));
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_named("lab/x.xml", text, findings);
    g_assert_cmpstr(dataset->title, ==, "x");
    g_assert_cmpint(bf_dataset_get_result(dataset, 0)->direction, ==, BF_DIRECTION_LOWER);
    g_assert_cmpint(bf_dataset_get_result(dataset, 1)->direction, ==, BF_DIRECTION_NONE);
    bf_assert_contains(bf_test_finding(findings, "no-direction")->message, "Zorks");
    bf_assert_contains(bf_test_finding(findings, "no-direction")->hint, "--direction");

    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_ptr_array_set_size(findings, 0);
    g_autoptr(BfSelection) higher = bf_selection_new();
    bf_choices_add(higher->directions, "higher", NULL, (BfPosition){0});
    g_autoptr(BfDataset) told =
        bf_test_shape_bytes("x.xml", bytes, &(BfReadOptions){.selection = higher}, findings, NULL);
    g_assert_cmpint(bf_dataset_get_result(told, 0)->direction, ==, BF_DIRECTION_LOWER);
    g_assert_cmpint(bf_dataset_get_result(told, 2)->direction, ==, BF_DIRECTION_HIGHER);
    g_assert_cmpuint(findings->len, ==, 0);
}

static void test_runs_and_systems_disagree(void) {
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        FILE_OF("<System><Identifier>a</Identifier><JSON>{oops</JSON></System>"
                "<System><Identifier>a</Identifier></System>" RESULT(SECONDS, ENTRY("b", "1", ""))),
        findings);
    g_assert_cmpuint(dataset->runs->len, ==, 2);
    g_assert_cmpuint(bf_test_count_rule(findings, "not-shown"), ==, 1);
    g_assert_cmpuint(bf_test_count_rule(findings, "repeated-system"), ==, 1);
    bf_assert_contains(bf_test_finding(findings, "undescribed-run")->message, "\"b\"");
}

static void test_declared_encoding_is_overruled(void) {
    g_autoptr(BfDataset) dataset =
        bf_test_read_text("\n<?xml version=\"1.0\" encoding=\"UTF-16\"?>" FILE_OF(
                              RESULT("", ENTRY("Z\xfcrich", "1", ""))),
                          NULL);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->name, ==, "Zürich");
}

static void test_refusals(void) {
    bf_test_assert_refused(FILE_OF(""), BF_ERROR_NO_RESULTS, "no results");
    bf_test_assert_refused("<PhoronixTestSuite><Result><Title>T", BF_ERROR_MALFORMED, "cut short");
    BfPosition position =
        bf_test_assert_refused(FILE_OF("\n<!-- a -- b -->"), BF_ERROR_MALFORMED, "comment");
    g_assert_cmpuint(position.line, ==, 3);
    position = bf_test_assert_refused(FILE_OF(RESULT("", ENTRY("a", "1</Value><Value>2", ""))),
                                      BF_ERROR_MALFORMED, "twice");
    g_assert_cmpuint(position.line, ==, 3);
    bf_test_assert_refused(FILE_OF(RESULT("", ENTRY("R&D", "1", ""))), BF_ERROR_MALFORMED, "&amp;");
}

static void test_entities_are_never_expanded(void) {
    g_autofree char *secret = bf_test_write("secret.txt", "secret");
    g_autofree char *text = g_strdup_printf(
        "<!DOCTYPE x [<!ENTITY e SYSTEM \"%s\">]>" FILE_OF(RESULT("", ENTRY("&e;", "1", ""))),
        secret);
    bf_test_assert_refused(text, BF_ERROR_MALFORMED, "DOCTYPE");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/pts-xml/systems", test_systems);
    g_test_add_func("/pts-xml/bars", test_bars);
    g_test_add_func("/pts-xml/other-kinds", test_other_kinds);
    g_test_add_func("/pts-xml/repeats-keep-their-samples", test_repeats_keep_their_samples);
    g_test_add_func("/pts-xml/repeated-series-stay-apart", test_repeated_series_stay_apart);
    g_test_add_func("/pts-xml/failure-without-a-unit", test_failure_without_a_unit_joins_its_test);
    g_test_add_func("/pts-xml/stored-value-against-samples", test_stored_value_against_samples);
    g_test_add_func("/pts-xml/directions", test_directions);
    g_test_add_func("/pts-xml/runs-and-systems-disagree", test_runs_and_systems_disagree);
    g_test_add_func("/pts-xml/declared-encoding", test_declared_encoding_is_overruled);
    g_test_add_func("/pts-xml/refusals", test_refusals);
    g_test_add_func("/pts-xml/entities", test_entities_are_never_expanded);
    return g_test_run();
}
