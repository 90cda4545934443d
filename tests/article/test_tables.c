/* The tables of values, as the data thins out. */
#include "support/article.h"
#include "support/harness.h"
#include "support/results.h"

/* Each test has the run "base" and one more of `others`. */
static char *build_table(const char *markdown, guint others) {
    g_autoptr(GString) csv = g_string_new("test,run,value,unit\n");
    for (guint i = 0; i < others; i++)
        g_string_append_printf(csv, "Job %c,base,%u.5,ms\nJob %c,run %c,%u.5,ms\n", 'a' + i, 10 + i,
                               'a' + i, 'a' + i, 50 + i);
    g_autofree char *path = bf_test_write("sparse.csv", csv->str);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, markdown);
    return bf_test_article_text(article);
}

static void test_few_runs_have_columns(void) {
    g_autofree char *text = build_table("{{< results >}}\n", 3);
    bf_assert_contains(text, "| 11.5 | — | 51.5 | —");
}

static void test_sparse_runs_are_listed(void) {
    g_autofree char *text = build_table("{{< results >}}\n", 20);
    bf_assert_contains(text, "base: 29.5");
    bf_assert_contains(text, "run t: 69.5");
    g_assert_null(strstr(text, "—"));
    g_autofree char *ordered = build_table("---\norder: [run t]\n---\n{{< results >}}\n", 20);
    g_assert_true(strstr(text, "base: 29.5") < strstr(text, "run t: 69.5"));
    g_assert_true(strstr(ordered, "run t: 69.5") < strstr(ordered, "base: 29.5"));
}

static void test_rows_give_the_change(void) {
    g_autofree char *path = bf_test_write(
        "pairs.csv", "test,run,value,unit\nJob,X: old,10,ms\nJob,X: new,8,ms\nJob,Y: old,20,ms\n"
                     "Job,Y: new,25,ms\nOther,X: old,5,ms\nOther,X: new,5,ms\n");
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, "{{< rows job other >}}\n");
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(strstr(text, "10 → 8"), "+25.0%");
    bf_assert_contains(strstr(text, "20 → 25"), "−20.0%");
    g_assert_null(strstr(text, "— → —"));
}

static char *draft_costs(const char *front_matter) {
    g_autofree char *csv = bf_test_write(
        "costs.csv", "test,\"guard=on,nosmt\",guard=on,guard=off,unit\nJob,14,12,10,ms\n");
    g_autofree char *article = bf_test_write("costs.md", front_matter);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "benchfolio", "draft", article);
    return g_strdup(run->out);
}

static void test_costs_are_ordered_as_told(void) {
    g_autofree char *chosen = draft_costs("---\ndata: costs.csv\n---\n");
    const char *order = strstr(chosen, "order:");
    g_assert_nonnull(order);
    g_assert_true(strstr(order, "guard=off") < strstr(order, "guard=on"));
    g_assert_true(strstr(order, "guard=on") < strstr(order, "guard=on,nosmt"));
    g_autofree char *kept = draft_costs("---\ndata: costs.csv\norder: file\n---\n");
    g_assert_null(strstr(kept, "order:"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/article/tables/few-runs-have-columns", test_few_runs_have_columns);
    g_test_add_func("/article/tables/sparse-runs-are-listed", test_sparse_runs_are_listed);
    g_test_add_func("/article/tables/rows-give-the-change", test_rows_give_the_change);
    g_test_add_func("/article/tables/costs-are-ordered-as-told", test_costs_are_ordered_as_told);
    return g_test_run();
}
