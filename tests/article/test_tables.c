/* The tables of values, as the data thins out. */
#include "support/article.h"
#include "support/harness.h"

/* Each test has the run "base" and one more of `others`. */
static char *build_table(guint others) {
    g_autoptr(GString) csv = g_string_new("test,run,value,unit\n");
    for (guint i = 0; i < others; i++)
        g_string_append_printf(csv, "Job %c,base,%u.5,ms\nJob %c,run %c,%u.5,ms\n", 'a' + i, 10 + i,
                               'a' + i, 'a' + i, 50 + i);
    g_autofree char *path = bf_test_write("sparse.csv", csv->str);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, "{{< results >}}\n");
    return bf_test_article_text(article);
}

static void test_few_runs_have_columns(void) {
    g_autofree char *text = build_table(3);
    bf_assert_contains(text, "| 11.5 | — | 51.5 | —");
}

static void test_sparse_runs_are_listed(void) {
    g_autofree char *text = build_table(20);
    bf_assert_contains(text, "base: 29.5");
    bf_assert_contains(text, "run t: 69.5");
    g_assert_null(strstr(text, "—"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/article/tables/few-runs-have-columns", test_few_runs_have_columns);
    g_test_add_func("/article/tables/sparse-runs-are-listed", test_sparse_runs_are_listed);
    return g_test_run();
}
