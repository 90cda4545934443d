/* LABEL=FILE, and the folders and globs of an article's "data". */
#include "load/inputs.h"
#include "support/results.h"

#include <unistd.h>

static void prepare(void) {
    bf_test_start_afresh();
    static const char *const files[] = {"a.xml",          "n=4.xml",        "4.xml",
                                        "[x]/runs/b.xml", "[x]/runs/a.xml", "[x]/runs/old/c.xml"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        bf_test_write_results(files[i], "Title", 8);
    bf_test_put("[x]/runs/notes.txt", "Remember to buy thermal paste.\n");
    g_autofree char *scratch = bf_test_scratch_path(".");
    g_assert_cmpint(chdir(scratch), ==, 0);
}

static BfInput *combine(const char *arguments) {
    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    BfInput *input = bf_inputs_combine(&(GPtrArray){(gpointer *)words, g_strv_length(words)}, NULL);
    g_assert_nonnull(input);
    return input;
}

static void assert_files(const char *arguments, const char *expected) {
    g_autoptr(BfInput) input = combine(arguments);
    g_assert_no_error(input->error);
    g_assert_cmpuint(input->labels->len, ==, input->data->len);
    g_autoptr(GString) files = g_string_new(NULL);
    for (guint i = 0; i < input->data->len; i++) {
        const char *label = input->labels->pdata[i];
        g_string_append_printf(files, "<%s>%s", label ? label : "", (char *)input->data->pdata[i]);
    }
    g_assert_cmpstr(files->str, ==, expected);
}

static void put_article(const char *data) {
    g_autofree char *text = g_strdup_printf("---\ntitle: T\ndata: %s\n---\n# One\n", data);
    bf_test_put("[x]/story.md", text);
}

static void assert_listed(const char *data, const char *expected) {
    put_article(data);
    assert_files("[x]/story.md", expected);
}

static void test_arguments(void) {
    prepare();
    assert_files("old=a.xml 4.xml", "<old>a.xml<>4.xml");
    assert_files("n=4.xml", "<>n=4.xml");
    assert_files("big=n=4.xml threads=8=a.xml", "<big>n=4.xml<threads=8>a.xml");
    assert_files("one=a.xml two=a.xml new=-", "<one>a.xml<two>a.xml<new>-");
    assert_files("all=[x]/runs/old", "<all>[x]/runs/old/c.xml");
    assert_files("old=absent.xml =a.xml", "<>old=absent.xml<>=a.xml");
    g_autoptr(BfInput) merged = combine("old=a.xml old=4.xml new=n=4.xml");
    g_assert_cmpstr(merged->name, ==, "old-vs-new");
    put_article("runs");
    g_autoptr(BfInput) article = combine("old=[x]/story.md");
    bf_assert_contains(article->error->message, "takes no label");
}

static void test_front_matter(void) {
    prepare();
    assert_listed("runs", "<>[x]/runs/a.xml<>[x]/runs/b.xml<>[x]/runs/old/c.xml");
    assert_listed("runs/*.xml", "<>[x]/runs/a.xml<>[x]/runs/b.xml");
    assert_listed("[base=runs/b.xml, 'runs/?.xml']", "<base>[x]/runs/b.xml<>[x]/runs/a.xml");
    assert_listed("{a=1: runs/a.xml, b: [runs/b.xml, runs/old]}",
                  "<a=1>[x]/runs/a.xml<b>[x]/runs/b.xml<b>[x]/runs/old/c.xml");
    assert_listed("\n  - base: runs/b.xml\n  - runs/a.xml", "<base>[x]/runs/b.xml<>[x]/runs/a.xml");
    assert_listed("[old=runs/o*, ../n=4.xml]", "<old>[x]/runs/old/c.xml<>[x]/../n=4.xml");
}

static void test_empty_match(void) {
    prepare();
    put_article("\n  - runs\n  - runs/*.json");
    g_autoptr(BfTestRun) glob = bf_test_expect(2, "benchfolio", "compare", "[x]/story.md");
    bf_assert_contains(glob->err, "story.md:5:5: error: no data file matches [x]/runs/*.json");
    bf_test_put("[x]/logs/notes.txt", "Nothing here.\n");
    put_article("logs");
    g_autoptr(BfTestRun) folder = bf_test_expect(2, "benchfolio", "compare", "[x]/story.md");
    bf_assert_contains(folder->err, "story.md:3:1: error: there is no result file in the folder");
}

static void test_broken_article_claims_its_matches(void) {
    prepare();
    put_article("[old=runs/old, 'runs/*.xml']\ntitel: Oops");
    bf_test_run_free(bf_test_expect(2, "benchfolio", "build", "[x]"));
    g_assert_false(bf_test_exists("out"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/items/arguments", test_arguments);
    g_test_add_func("/items/front-matter", test_front_matter);
    g_test_add_func("/items/empty-match", test_empty_match);
    g_test_add_func("/items/broken-article", test_broken_article_claims_its_matches);
    return g_test_run();
}
