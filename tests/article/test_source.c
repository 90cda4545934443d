/* Front matter. */
#include "article/source.h"
#include "base/error.h"
#include "support/harness.h"

static const BfChoice *choice_at(const GPtrArray *choices, guint index) {
    g_assert_cmpuint(index, <, choices->len);
    return choices->pdata[index];
}

static const char everything[] = "---\n"
                                 "title: 'A: b'\n"
                                 "summary: Short.\n"
                                 "author: The lab\n"
                                 "date: 2024-02-29\n"
                                 "draft: true\n"
                                 "data: [old.txt, new.txt]\n"
                                 "baseline: old\n"
                                 "margin: 3.5%\n"
                                 "tests: '*sql*'\n"
                                 "runs: [old, new]\n"
                                 "renames:\n"
                                 "  'X: a': Y\n"
                                 "order: value\n"
                                 "exclusions:\n"
                                 "  - test: boot\n"
                                 "    reason: It hung.\n"
                                 "accepted:\n"
                                 "  - rule: noisy\n"
                                 "    test: redis-*\n"
                                 "    reason: Known.\n"
                                 "direction: lower\n"
                                 "run-names: [a, b]\n"
                                 "decimal-mark: comma\n"
                                 "---\n"
                                 "Body\n";

static void assert_everything(const BfArticleSource *source) {
    g_assert_cmpstr(source->title, ==, "A: b");
    g_assert_cmpstr(source->summary, ==, "Short.");
    g_assert_cmpstr(source->author, ==, "The lab");
    g_assert_cmpstr(source->date, ==, "2024-02-29");
    g_assert_true(source->draft);
    g_assert_cmpstr(choice_at(source->data, 1)->pattern, ==, "new.txt");
    const BfSelection *selection = source->selection;
    g_assert_cmpstr(choice_at(selection->baselines, 0)->pattern, ==, "old");
    g_assert_cmpfloat(selection->margin, ==, 3.5 / 100);
    g_assert_cmpstr(choice_at(selection->tests, 0)->pattern, ==, "*sql*");
    g_assert_cmpstr(choice_at(selection->runs, 1)->pattern, ==, "new");
    g_assert_cmpstr(choice_at(selection->renames, 0)->pattern, ==, "X: a");
    g_assert_cmpstr(choice_at(selection->renames, 0)->value, ==, "Y");
    g_assert_cmpint(selection->order, ==, BF_ORDER_VALUE);
    g_assert_cmpstr(choice_at(selection->exclusions, 0)->value, ==, "It hung.");
    const BfAcceptance *acceptance = source->accepted->pdata[0];
    g_assert_cmpstr(acceptance->rule, ==, "noisy");
    g_assert_cmpstr(acceptance->test, ==, "redis-*");
    g_assert_cmpstr(acceptance->reason, ==, "Known.");
    g_assert_cmpint(bf_selection_get_direction(source->selection), ==, BF_DIRECTION_LOWER);
    g_assert_cmpstr(source->run_names[1], ==, "b");
    g_assert_cmpint(source->decimal_mark, ==, ',');
}

static BfArticleSource *write_and_parse(const BfArticleSource *source) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    bf_article_source_append_front_matter(text, source);
    BfArticleSource *parsed = bf_article_source_parse("b.md", text->str, &error);
    g_assert_no_error(error);
    return parsed;
}

static void test_every_setting(void) {
    g_autoptr(BfArticleSource) source = bf_article_source_parse("a.md", everything, NULL);
    assert_everything(source);
    g_assert_cmpstr(source->body, ==, "Body\n");
    g_assert_cmpuint(source->body_line, ==, 26);
    g_assert_cmpuint(choice_at(source->selection->exclusions, 0)->position.line, ==, 16);
    g_autoptr(BfArticleSource) again = write_and_parse(source);
    assert_everything(again);
}

static void test_no_front_matter(void) {
    g_autoptr(BfArticleSource) source = bf_article_source_parse("a.md", "----\ntitle: x\n", NULL);
    g_assert_null(source->title);
    g_assert_cmpuint(source->body_line, ==, 1);
    g_assert_cmpstr(source->body, ==, "----\ntitle: x\n");
    g_assert_cmpfloat(source->selection->margin, <, 0);
}

static void test_hostile_text_is_written_safely(void) {
    static const char *const texts[] = {"x\n---\ndraft: true",
                                        "it's \"so\" \\n",
                                        "*alias",
                                        "a #b",
                                        " padded ",
                                        "- item",
                                        "{a: b}",
                                        "bell\a \xc2\x85 \u2028",
                                        "Zürich",
                                        "~"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(BfArticleSource) source = bf_article_source_parse("a.md", "", NULL);
        source->title = g_strdup(texts[i]);
        bf_choices_add(source->selection->renames, texts[i], texts[i], (BfPosition){0});
        g_autoptr(BfArticleSource) again = write_and_parse(source);
        g_assert_cmpstr(again->title, ==, texts[i]);
        g_assert_cmpstr(choice_at(again->selection->renames, 0)->pattern, ==, texts[i]);
        g_assert_false(again->draft);
    }
}

static void test_errors(void) {
    static const struct {
        const char *text;
        guint line;
        const char *message;
    } cases[] = {
        {"---\ntitle: x\n", 1, "never closed"},
        {"---\ntitle: x\nbasline: a\n---\n", 3, "did you mean \"baseline\""},
        {"---\n\norder: nmae\n---\n", 3, "\"name\""},
        {"---\ndate: 2023-02-29\n---\n", 2, "YYYY-MM-DD"},
        {"---\ndate: 2023-1-1\n---\n", 2, "YYYY-MM-DD"},
        {"---\nmargin: -1\n---\n", 2, "percentage"},
        {"---\nmargin: nan\n---\n", 2, "percentage"},
        {"---\nruns:\n  - EPYC: new\n---\n", 3, "in quotes"},
        {"---\nexclusions:\n  - reason: x\n---\n", 3, "needs a \"test\""},
        {"---\nexclusions:\n  - test: x\n    reasn: y\n---\n", 4, "\"reason\""},
        {"---\naccepted:\n  - rule: noisy\n---\n", 3, "needs a \"reason\""},
        {"---\nrenames:\n  old:\n---\n", 3, "new name"},
        {"---\ntitle: [a]\n---\n", 2, "single value"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(bf_article_source_parse("a.md", cases[i].text, &error));
        bf_assert_contains(error->message, cases[i].message);
        g_assert_cmpstr(bf_error_get_position(error).file, ==, "a.md");
        g_assert_cmpuint(bf_error_get_position(error).line, ==, cases[i].line);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/source/every-setting", test_every_setting);
    g_test_add_func("/source/no-front-matter", test_no_front_matter);
    g_test_add_func("/source/hostile-text", test_hostile_text_is_written_safely);
    g_test_add_func("/source/errors", test_errors);
    return g_test_run();
}
