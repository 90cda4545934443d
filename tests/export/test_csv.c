#include "base/text.h"
#include "export/dataset.h"
#include "model/keys.h"
#include "read/pts/labels.h"
#include "support/harness.h"
#include "support/tables.h"

#include <string.h>

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"

static BfResult *add_result(BfDataset *dataset, const char *title) {
    BfResult *result = bf_dataset_add_result(dataset, dataset->position, NULL);
    bf_set_text(&result->title, title);
    return result;
}

static BfCell *add_cell(BfDataset *dataset, BfResult *result, const char *run, const char *value) {
    int index = bf_dataset_ensure_run(dataset, run, dataset->position, NULL);
    BfCell *cell = bf_result_add_cell(result, (guint)index, dataset->position);
    cell->value = bf_printed_parse(value, -1);
    return cell;
}

static char *export(BfDataset *dataset) {
    GString *out = g_string_new(NULL);
    bf_dataset_assign_keys(dataset);
    bf_export_csv(out, dataset);
    return g_string_free(out, FALSE);
}

static void test_columns(void) {
    g_autoptr(BfDataset) dataset = bf_dataset_new("a");
    BfResult *sort = add_result(dataset, "Sort");
    bf_set_text(&sort->version, "1.0");
    bf_set_text(&sort->description, "Input: \"a\", b");
    bf_pts_label_result(sort);
    bf_set_text(&sort->unit, "ms");
    sort->direction = BF_DIRECTION_LOWER;
    add_cell(dataset, sort, "unknown", "-1.50");
    bf_cell_add_samples(add_cell(dataset, sort, "identical", ""), (double[]){5, 5, 5}, 3);
    add_cell(dataset, sort, "broken", "")->kind = BF_CELL_FAILED;
    BfResult *boots = add_result(dataset, "=1+1");
    BfCell *outcome = add_cell(dataset, boots, "-O2", "");
    outcome->kind = BF_CELL_OUTCOME;
    outcome->text = g_strdup("PASS");

    g_autofree char *text = export(dataset);
    g_assert_cmpstr(text, ==,
                    HEADER "sort-a-b,Sort,1.0,\"Input: \"\"a\"\", b\",ms,lower,unknown,-1.50,,\n"
                           "sort-a-b,Sort,1.0,\"Input: \"\"a\"\", b\",ms,lower,identical,5,0,3\n"
                           "1-1,'=1+1,,,,none,'-O2,PASS,,\n");
}

static void test_text_survives(void) {
    static const char *const texts[] = {"=SUM(A1)", "+1",       "-1",    "@x",   "'=x",   "''=x",
                                        "'tis",     "'",        " =x",   "\t=x", "a;=b",  "a\nb",
                                        "\"",       " padded ", "Total", "n/a",  "1,234", "# x",
                                        "Zürich",   "key",      "```",   "sep=,"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(BfDataset) dataset = bf_dataset_new("a");
        BfResult *result = add_result(dataset, texts[i]);
        bf_set_text(&result->description, texts[i]);
        bf_pts_label_result(result);
        bf_set_text(&result->unit, texts[i]);
        add_cell(dataset, result, texts[i], "1.234");
        g_autofree char *text = export(dataset);
        g_assert_false(g_regex_match_simple("[,\\n]\"?\\s*[=+@-]", text, 0, 0));
        g_autoptr(BfDataset) again = bf_test_read_text(text, NULL);
        g_autofree char *before = bf_test_outline(dataset);
        g_autofree char *after = bf_test_outline(again);
        g_assert_cmpstr(after, ==, before);
    }
}

static BfDataset *make_random_dataset(GRand *random) {
    static const char *const runs[] = {"a", "B", "b", "-O3", "x: y"};
    static const char *const units[] = {"ms", "s", "MB/s", ""};
    BfDataset *dataset = bf_dataset_new("a");
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        bf_dataset_ensure_run(dataset, runs[i], dataset->position, NULL);
    for (int i = 0; i < 12; i++) {
        BfResult *result = add_result(dataset, g_rand_boolean(random) ? "Sort" : "sort");
        bf_set_text(&result->unit, units[g_rand_int_range(random, 0, G_N_ELEMENTS(units))]);
        result->direction = (BfDirection)g_rand_int_range(random, 0, 3);
        for (gsize run = 0; run < G_N_ELEMENTS(runs); run++) {
            if (g_rand_boolean(random) && (result->cells->len || run + 1 < G_N_ELEMENTS(runs)))
                continue;
            double samples[] = {g_rand_double(random) * 1e4, g_rand_double(random) * 1e-7};
            bf_cell_add_samples(add_cell(dataset, result, runs[run], "2.500"), samples,
                                (guint)g_rand_int_range(random, 0, 3));
        }
    }
    return dataset;
}

static void test_reading_back_changes_nothing(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BfDataset) dataset = make_random_dataset(random);
        g_autofree char *text = export(dataset);
        g_autoptr(BfDataset) again = bf_test_read_text(text, NULL);
        g_autofree char *text_again = export(again);
        g_assert_cmpstr(text_again, ==, text);
    }
}

static const BfReadCase resaved[] = {
    {"semicolons",
     "KEY;Title;Version;Description;Unit;Direction;Run;Value;SE;N;;\r\n"
     "a;A;2.5;;ms;Lower;x;1.234,5;0,125;3;;\r\n;;;;;;;;;;;\r\na;A;2.5;;ms;Lower;y;1,234;0;3;;\r\n",
     "A 2.5||ms|lower: x=1234.5±0.125/3 y=1.234±0/3", ""},
    {"moved-columns-and-total",
     "run,value,se,n,key,title,description,unit,mine\nx,1,,,a,A,,s,fine\n,1,,,Total,,,,\n",
     "A||s|none: x=1", "unused-column:1 skipped-row:3"},
};

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/csv/columns", test_columns);
    g_test_add_func("/csv/text-survives", test_text_survives);
    g_test_add_func("/csv/reading-back-changes-nothing", test_reading_back_changes_nothing);
    bf_test_add_read_cases("/csv/resaved", resaved, G_N_ELEMENTS(resaved));
    return g_test_run();
}
