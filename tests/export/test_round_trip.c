/* Exporting a random dataset and reading it back changes nothing that the format carries. */
#include "read/pts/labels.h"
#include "support/reading.h"

#include "base/text.h"
#include "export/dataset.h"
#include "model/keys.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#define DATASETS 300

typedef enum { FORMAT_CSV, FORMAT_XML, FORMAT_JSON } Format;

static guint below(GRand *random, guint end) {
    return (guint)g_rand_int_range(random, 0, (int)end);
}

static void set_words(char **field, GRand *random, guint most) {
    static const char *const words[] = {
        "Zürich", "日本語", "a,b", "\"q\"", "it's", "<b>", "&amp;", "]]>", "=1+1", "-O3", "@x",
        "'=y",    "{{<",    "a;b", "\\n",   "1.50", "--",  "Level", "😀",   "%s",   "x/y", "#"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint count = 1 + below(random, most); count > 0; count--)
        g_string_append_printf(text, "%s%s", text->len ? " " : "",
                               words[below(random, G_N_ELEMENTS(words))]);
    bf_set_text(field, text->str);
}

static void maybe_words(char **field, GRand *random) {
    if (g_rand_boolean(random))
        set_words(field, random, 3);
}

static BfPrinted random_number(GRand *random) {
    double value = g_rand_double(random) * pow(10, g_rand_int_range(random, -9, 13));
    if (below(random, 3) == 0)
        return bf_printed_exact(value);
    g_autofree char *text = g_strdup_printf("%.*f", (int)below(random, 4), value);
    return bf_printed_parse(text, -1);
}

static void add_samples(BfCell *cell, GRand *random) {
    double centre = 1 + random_number(random).value;
    double spread = below(random, 5) ? 0.1 : 0;
    for (guint count = 1 + below(random, 6); count > 0; count--)
        bf_cell_add_samples(cell, &(double){centre * (1 + spread * g_rand_double(random))}, 1);
}

static void fill_cell(BfCell *cell, BfResultKind kind, GRand *random) {
    maybe_words(&cell->note, random);
    if (cell->run > 0 && below(random, 8) == 0) {
        cell->kind = BF_CELL_FAILED;
        maybe_words(&cell->text, random);
    } else if (kind == BF_RESULT_OUTCOMES) {
        cell->kind = BF_CELL_OUTCOME;
        cell->text = g_strdup(g_rand_boolean(random) ? "PASS" : "FAIL");
    } else if (kind == BF_RESULT_SERIES) {
        add_samples(cell, random);
        cell->kind = BF_CELL_SERIES;
        cell->se = (BfPrinted){0};
    } else if (g_rand_boolean(random)) {
        add_samples(cell, random);
        cell->min = random_number(random);
        cell->max = random_number(random);
    } else {
        cell->value = random_number(random);
        cell->value.value *= cell->value.value == 0 || below(random, 10) ? 1 : -1;
        cell->se = g_rand_boolean(random) ? random_number(random) : (BfPrinted){0};
        cell->n = cell->se.known ? 3 * below(random, 4) : 0;
    }
}

static void add_result(BfDataset *dataset, GRand *random) {
    static const char *const units[] = {"Seconds", "MB/s", "µs", "Score", ""};
    BfResult *result = bf_dataset_add_result(dataset, dataset->position, NULL);
    guint unit = below(random, G_N_ELEMENTS(units));
    bf_set_text(&result->unit, units[unit]);
    result->direction = (BfDirection)(unit < 3 ? 1 + below(random, 2) : below(random, 3));
    result->kind = (BfResultKind)(below(random, 3) ? 0 : below(random, 3));
    /* Some results are alike in every field. */
    bf_set_text(&result->title, "Same");
    if (below(random, 3)) {
        set_words(&result->title, random, 2);
        maybe_words(&result->version, random);
        maybe_words(&result->description, random);
        maybe_words(&result->arguments, random);
        maybe_words(&result->profile, random);
    }
    bf_pts_label_result(result);
    maybe_words(&result->annotation, random);
    for (guint count = below(random, 3); count > 0; count--)
        g_ptr_array_add(result->footnotes, g_strdup_printf("\"note\" <%u>", count));
    for (guint run = 0; run < dataset->runs->len; run++)
        if (run == 0 || below(random, 6))
            fill_cell(bf_result_add_cell(result, run, dataset->position), result->kind, random);
}

static BfDataset *random_dataset(GRand *random) {
    BfDataset *dataset = bf_dataset_new("random");
    set_words(&dataset->title, random, 3);
    bf_set_text(&dataset->description, "Two\nlines.");
    maybe_words(&dataset->notes, random);
    bf_set_text(&dataset->date, g_rand_boolean(random) ? "2024-02-29" : "");
    for (guint count = 1 + below(random, 5); count > 0; count--) {
        g_autofree char *text = NULL;
        set_words(&text, random, 3);
        int index = bf_dataset_ensure_run(dataset, text, dataset->position, NULL);
        BfRun *run = bf_dataset_get_run(dataset, (guint)index);
        bf_set_text(&run->timestamp, "2024-02-29 23:59:01");
        maybe_words(&run->notes, random);
        set_words(&text, random, 3);
        bf_fields_add(run->hardware, "Motherboard", "Acme, Inc. X1");
        bf_fields_add(run->software, "File-System", text);
        bf_fields_add(run->details, "Processor", text);
    }
    for (guint count = 1 + below(random, 12); count > 0; count--)
        add_result(dataset, random);
    bf_dataset_assign_keys(dataset);
    return dataset;
}

static void assert_same_number(BfPrinted a, BfPrinted b, Format format) {
    g_assert_cmpstr(bf_format_plain(a).text, ==, bf_format_plain(b).text);
    g_assert_cmpfloat(a.value, ==, b.value);
    if (format != FORMAT_CSV)
        g_assert_cmpfloat(a.step, ==, b.step);
}

static void assert_same_cell(const BfCell *a, const BfCell *b, Format format) {
    if (!a || (format == FORMAT_CSV && a->kind == BF_CELL_FAILED)) {
        g_assert_null(b);
        return;
    }
    g_assert_nonnull(b);
    assert_same_number(a->value, b->value, format);
    assert_same_number(a->se, b->se, format);
    g_assert_cmpuint(a->n, ==, b->n);
    g_assert_cmpstr(a->text, ==, b->text);
    if (format == FORMAT_CSV)
        return;
    g_assert_cmpint(a->kind, ==, b->kind);
    g_assert_cmpstr(a->note, ==, b->note);
    assert_same_number(a->min, b->min, format == FORMAT_XML ? FORMAT_CSV : format);
    assert_same_number(a->max, b->max, format == FORMAT_XML ? FORMAT_CSV : format);
    g_assert_true(!a->samples == !b->samples);
    if (a->samples)
        g_assert_cmpmem(a->samples->data, a->samples->len * sizeof(double), b->samples->data,
                        b->samples->len * sizeof(double));
}

static void assert_same_heading(const BfResult *a, const BfResult *b, Format format) {
    g_assert_cmpstr(a->key, ==, b->key);
    g_assert_cmpstr(a->title, ==, b->title);
    g_assert_cmpstr(a->version, ==, b->version);
    g_assert_cmpstr(a->description, ==, b->description);
    g_assert_cmpstr(a->unit, ==, b->unit);
    g_assert_cmpint(a->direction, ==, b->direction);
    if (format == FORMAT_CSV)
        return;
    g_assert_cmpint(a->kind, ==, b->kind);
    g_assert_cmpstr(a->profile, ==, b->profile);
    g_assert_cmpstr(a->arguments, ==, b->arguments);
    g_assert_cmpstr(a->annotation, ==, b->annotation);
    g_assert_cmpuint(a->footnotes->len, ==, b->footnotes->len);
    for (guint i = 0; i < a->footnotes->len; i++)
        g_assert_cmpstr(a->footnotes->pdata[i], ==, b->footnotes->pdata[i]);
}

static void assert_same_fields(const GPtrArray *a, const GPtrArray *b) {
    g_assert_cmpuint(a->len, ==, b->len);
    for (guint i = 0; i < a->len; i++) {
        g_assert_cmpstr(((BfField *)a->pdata[i])->name, ==, ((BfField *)b->pdata[i])->name);
        g_assert_cmpstr(((BfField *)a->pdata[i])->value, ==, ((BfField *)b->pdata[i])->value);
    }
}

static void assert_same_descriptions(const BfDataset *a, const BfDataset *b) {
    g_assert_cmpstr(a->title, ==, b->title);
    g_assert_cmpstr(a->description, ==, b->description);
    g_assert_cmpstr(a->notes, ==, b->notes);
    g_assert_cmpstr(a->date, ==, b->date);
    g_assert_cmpuint(a->runs->len, ==, b->runs->len);
    for (guint i = 0; i < a->runs->len; i++) {
        const BfRun *left = bf_dataset_get_run(a, i);
        const BfRun *right = bf_dataset_get_run(b, i);
        g_assert_cmpstr(left->name, ==, right->name);
        g_assert_cmpstr(left->timestamp, ==, right->timestamp);
        g_assert_cmpstr(left->notes, ==, right->notes);
        assert_same_fields(left->hardware, right->hardware);
        assert_same_fields(left->software, right->software);
        assert_same_fields(left->details, right->details);
    }
}

static void assert_same(const BfDataset *a, const BfDataset *b, Format format) {
    if (format != FORMAT_CSV)
        assert_same_descriptions(a, b);
    g_assert_cmpuint(a->results->len, ==, b->results->len);
    for (guint i = 0; i < a->results->len; i++) {
        const BfResult *left = bf_dataset_get_result(a, i);
        const BfResult *right = bf_dataset_get_result(b, i);
        assert_same_heading(left, right, format);
        for (guint run = 0; run < a->runs->len; run++) {
            int same_run = bf_dataset_find_run(b, bf_dataset_get_run(a, run)->name);
            assert_same_cell(bf_result_get_cell(left, run),
                             same_run < 0 ? NULL : bf_result_get_cell(right, (guint)same_run),
                             format);
        }
    }
}

static char *export(const BfDataset *dataset, Format format) {
    GString *out = g_string_new(NULL);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    switch (format) {
    case FORMAT_CSV:
        bf_export_csv(out, dataset);
        break;
    case FORMAT_XML:
        bf_export_xml(out, dataset, losses);
        break;
    case FORMAT_JSON:
        bf_export_json(out, dataset);
        break;
    }
    return g_string_free(out, FALSE);
}

static void test_round_trip(gconstpointer data) {
    Format format = (Format)GPOINTER_TO_INT(data);
    for (guint seed = 1; seed <= DATASETS; seed += BF_TEST_STRIDE) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(BfDataset) original = random_dataset(random);
        g_autofree char *text = export(original, format);
        g_autoptr(BfDataset) copy = bf_test_read_text(text, NULL);
        assert_same(original, copy, format);
    }
}

/* Jansson, unlike our own reader, is strict, and prints numbers and orders members its own way. */
static void test_json_survives_other_tools(void) {
    for (guint seed = 1; seed <= DATASETS / 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(BfDataset) original = random_dataset(random);
        bf_set_text(&original->notes, " \033[1m\t\u00a0\ufeff\r\n");
        bf_set_text(&original->system_text, "Uncut");
        g_autofree char *text = export(original, FORMAT_JSON);
        g_autoptr(BfDataset) direct = bf_test_read_text(text, NULL);
        g_assert_cmpstr(direct->notes, ==, original->notes);
        g_assert_cmpstr(direct->system_text, ==, "Uncut");

        json_t *tree = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        g_assert_nonnull(tree);
        g_autofree char *rewritten = json_dumps(tree, JSON_SORT_KEYS | JSON_ENSURE_ASCII);
        json_decref(tree);
        g_autoptr(BfDataset) copy = bf_test_read_text(rewritten, NULL);
        assert_same(original, copy, FORMAT_JSON);
    }
}

static void test_xml_invents_no_samples(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_seed("own_json/every-kind.json", NULL);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(BfDiagnostics) losses = bf_diagnostics_new();
    bf_export_xml(out, dataset, losses);
    bf_assert_contains(out->str, "<Value>11.50</Value>");
    g_assert_false(g_regex_match_simple("<RawString>[^<]", out->str, 0, 0));
    g_assert_cmpuint(bf_test_count_rule(losses, "not-exported"), ==, 2);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_data_func("/round-trip/json", GINT_TO_POINTER(FORMAT_JSON), test_round_trip);
    g_test_add_data_func("/round-trip/xml", GINT_TO_POINTER(FORMAT_XML), test_round_trip);
    g_test_add_func("/round-trip/json-survives-other-tools", test_json_survives_other_tools);
    g_test_add_func("/round-trip/xml-invents-no-samples", test_xml_invents_no_samples);
    g_test_add_data_func("/round-trip/csv", GINT_TO_POINTER(FORMAT_CSV), test_round_trip);
    return g_test_run();
}
