#include "base/text.h"
#include "model/keys.h"
#include "read/pts/labels.h"
#include "support/harness.h"

typedef struct {
    const char *title, *version, *description, *unit, *key;
} Row;

/* Keys are in users' articles and links, so these may never change. */
static const Row rows[] = {
    {"PostgreSQL", "15", "Clients: 800 - Mode: Read Only", "TPS", "postgresql-800-read-only"},
    {"fio", "3.1", "Type: Random Read", "MB/s", "fio-random-read-mb-s"},
    {"fio", "3.1", "Type: Random Read", "IOPS", "fio-random-read-iops"},
    {"x264", "2018", "", "FPS", "x264-2018"},
    {"x264", "2022", "", "FPS", "x264-2022"},
    {"ctx_clock", "", "Context Switch Time", "Clocks", "ctx-clock-context-switch-time"},
};

static const BfResult *add(BfDataset *dataset, const Row *row) {
    BfResult *result = bf_dataset_add_result(dataset, (BfPosition){0}, NULL);
    bf_set_text(&result->title, row->title);
    bf_set_text(&result->version, row->version);
    bf_set_text(&result->description, row->description);
    bf_set_text(&result->unit, row->unit);
    bf_pts_label_result(result);
    return result;
}

static void test_any_order(void) {
    const gsize count = G_N_ELEMENTS(rows);
    for (gsize first = 0; first < count; first++) {
        g_autoptr(BfDataset) dataset = bf_dataset_new("f");
        for (gsize i = 0; i < count; i++)
            add(dataset, &rows[(first + i) % count]);
        bf_dataset_assign_keys(dataset);
        for (guint i = 0; i < count; i++)
            g_assert_cmpstr(bf_dataset_get_result(dataset, i)->key, ==,
                            rows[(first + i) % count].key);
    }
}

static void test_always_distinct(void) {
    g_autoptr(BfDataset) dataset = bf_dataset_new("f");
    static const char *const titles[] = {"C", "C++", "C#", "Go", "Go", "Go 2", "Go"};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        add(dataset, &(Row){titles[i], "", "", "s", NULL});
    bf_dataset_assign_keys(dataset);
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->results->len; i++)
        g_assert_true(g_hash_table_add(keys, bf_dataset_get_result(dataset, i)->key));
}

static void test_accents_in_either_form(void) {
    static const char *const pairs[][2] = {{"Z\u00fcrich", "Zu\u0308rich"},
                                           {"\u30ac", "\u30ab\u3099"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *composed = bf_slug(pairs[i][0]);
        g_autofree char *decomposed = bf_slug(pairs[i][1]);
        g_assert_cmpstr(composed, ==, decomposed);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/keys/any-order", test_any_order);
    g_test_add_func("/keys/always-distinct", test_always_distinct);
    g_test_add_func("/keys/accents-in-either-form", test_accents_in_either_form);
    return g_test_run();
}
