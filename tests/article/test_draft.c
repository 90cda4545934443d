/* The automatic article: its shape, its edge cases, and its round trip through a saved draft. */
#include "support/article.h"
#include "support/harness.h"
#include "support/random.h"

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"

static char *text_of(const char *data) {
    g_autofree char *path = bf_test_write("results", data);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
    g_autofree char *text = bf_test_article_text(article);
    return g_strconcat(article->document->title, "\n", text, NULL);
}

static void assert_lacks(const char *text, const char *pattern) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, text, 0, &match))
        g_error("\"%s\" is in:\n%s", g_match_info_fetch(match, 0), text);
}

static void assert_tidy(const char *text) {
    assert_lacks(text,
                 "\\b(nan|inf)\\b|\\(null\\)|\\{\\{<|\\b(1|one) (results|runs|tests|programs)");
    assert_lacks(text, "[a-z%] [.,;](\\s|$)|,\\.|[a-z]\\.\\.|[a-z,]  "
                       "[a-z]|\\(\\)|\\b(?<word>the|is|and) \\k<word>\\b");
}

/* Tests named by letters; run r of test t has the value base × (1 + step × r). */
static char *grid(guint tests, guint runs, double step, const char *tail) {
    GString *csv = g_string_new(HEADER);
    for (guint t = 0; t < tests; t++) {
        for (guint r = 0; r < runs; r++)
            g_string_append_printf(csv, ",Test %c%c,,,TPS,higher,Run %u,%u,%s\n", 'A' + t / 26,
                                   'a' + t % 26, r, (guint)(1000 * (1 + step * r) + 0.5), tail);
    }
    return g_string_free(csv, FALSE);
}

static void test_every_shape(void) {
    static const guint sizes[] = {1, 2, 3, 4, 12, 100};
    static const char *const tails[] = {",", "1,3", "400,3"};
    for (guint tests = 0; tests < 5; tests++) {
        for (gsize runs = 0; runs < G_N_ELEMENTS(sizes); runs++) {
            for (gsize kind = (tests + runs) % BF_TEST_STRIDE; kind < 3 * G_N_ELEMENTS(tails);
                 kind += BF_TEST_STRIDE) {
                g_autofree char *csv = grid(sizes[tests], sizes[runs],
                                            (double[]){0, 0.1, -0.005}[kind % 3], tails[kind / 3]);
                g_autofree char *text = text_of(csv);
                assert_tidy(text);
                if (kind % 3 == 0)
                    assert_lacks(text,
                                 "(?<!25)% (faster|slower)|[Tt]he largest (gain|loss)|best mean");
                if (kind / 3 != 1)
                    assert_lacks(text, "clear (gain|loss)(es|s)? of|(is a|are) clear");
            }
        }
    }
}

static void test_any_data_has_an_article(void) {
    GRand *random = g_rand_new_with_seed(1);
    for (guint i = 0; i < (g_test_thorough() ? 10000 : 200); i += BF_TEST_STRIDE) {
        g_autofree char *csv = bf_test_random_results(random);
        g_autofree char *text = text_of(csv);
        assert_tidy(text);
    }
    g_rand_free(random);
}

static void test_one_result(void) {
    g_autofree char *text = text_of(HEADER ",Build,,,Seconds,lower,old,201,,\n"
                                           ",Build,,,Seconds,lower,new,163,,\n");
    bf_assert_contains(text, "“new” is 23% faster than “old”\nBuild goes from 201 to 163 seconds.");
    bf_assert_contains(text, "The data has no standard errors");
    assert_lacks(text, "geometric|\n# (?!Overview)");
}

static void test_baseline_outside_the_field(void) {
    g_autofree char *text = text_of(HEADER ",Build,,,Seconds,lower,Birch,10,0.1,3\n"
                                           ",Build,,,Seconds,lower,Cedar,9,0.1,3\n"
                                           ",Build,,,Seconds,lower,Fir,7,0.1,3\n"
                                           ",Sort,,,Seconds,lower,Ash,8,0.1,3\n"
                                           ",Sort,,,Seconds,lower,Elm,10,0.1,3\n"
                                           ",Hash,,,Seconds,lower,Ash,4,0.1,3\n"
                                           ",Hash,,,Seconds,lower,Elm,5,0.1,3\n");
    bf_assert_contains(text, "Ash is 25% faster than Elm");
}

static void test_no_direction(void) {
    g_autofree char *text = text_of(HEADER ",Count,,,Things,none,old,10,1,3\n"
                                           ",Count,,,Things,none,new,30,1,3\n");
    bf_assert_contains(text, "no verdict is given");
    assert_lacks(text, "faster|slower|gain|best");
}

static void test_clean_sweep(void) {
    g_autofree char *csv = grid(12, 2, 0.25, "1,3");
    g_autofree char *text = text_of(csv);
    bf_assert_contains(text, "Run 1 is 25% faster than Run 0");
    bf_assert_contains(text, "All 12 tests clearly gain");
    assert_lacks(text, "gains? most|greatest");
}

static void test_outlier_is_named(void) {
    g_autofree char *rest = grid(11, 2, 0.1, ",");
    g_autofree char *csv = g_strconcat(rest, ",Boot,,,ms,lower,Run 0,100,,\n",
                                       ",Boot,,,ms,lower,Run 1,10000,,\n", NULL);
    g_autofree char *path = bf_test_write("outlier.csv", csv);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
    g_autofree char *text = bf_test_article_text(article);
    /* (1.1^11 × 0.01)^(1/12) = 0.7435 */
    bf_assert_contains(text, "Boot is set aside. It goes from 100 to 10,000 ms");
    bf_assert_contains(text, "would be −25.7% instead of +10.0%");
    g_assert_cmpstr(article->document->title, ==, "Run 1 is 10% faster than Run 0");
    bf_assert_contains(article->document->summary, "Boot needs repeating, and is left out");
}

#define XML_RUN(name, hardware)                                                                    \
    "<System><Identifier>" name "</Identifier><Hardware>" hardware "</Hardware></System>"
#define XML_RESULT(title, format, entries)                                                         \
    "<Result><Identifier>pts/x-1.0.0</Identifier><Title>" title "</Title><Scale>Watts</Scale>"     \
    "<Proportion>LIB</Proportion><DisplayFormat>" format "</DisplayFormat><Data>" entries          \
    "</Data></Result>"
#define XML_ENTRY(run, value)                                                                      \
    "<Entry><Identifier>" run "</Identifier><Value>" value "</Value></Entry>"

static void test_series_outcomes_and_failures(void) {
    g_autofree char *text = text_of(
        "<PhoronixTestSuite>" XML_RUN("a", "Processor: P, Memory: 8GB")
            XML_RUN("b", "Processor: P, Memory: 16GB")
                XML_RESULT("Power", "LINE_GRAPH", XML_ENTRY("a", "1,2,3") XML_ENTRY("b", "4,5,6"))
                    XML_RESULT("Suite", "PASS_FAIL", XML_ENTRY("a", "PASS") XML_ENTRY("b", "FAIL"))
                        XML_RESULT("Broken", "BAR_GRAPH",
                                   XML_ENTRY("a", "") XML_ENTRY("b", "")) "</PhoronixTestSuite>");
    assert_tidy(text);
    bf_assert_contains(text, "[chart power]");
    bf_assert_contains(text, "[chart suite]");
    bf_assert_contains(text, "Broken failed in every run");
    bf_assert_contains(text, "| Processor | P<2> |\n| Memory | 8GB | !16GB |");
    bf_assert_contains(text, "| failed | failed |");
}

static void test_failed_results_share_a_table(void) {
    g_autoptr(GString) xml = g_string_new("<PhoronixTestSuite>");
    for (guint i = 0; i < 4; i++)
        g_string_append_printf(xml,
                               "<Result><Title>P</Title><Description>T%u</Description><Scale>s</"
                               "Scale><Data><Entry><Identifier>a</Identifier><Value>%s</"
                               "Value><JSON>%s</JSON></Entry></Data></Result>",
                               i, i == 3 ? "5" : "", i < 2 ? "{\"error\":\"No disk\"}" : "");
    g_autofree char *text = text_of(g_string_append(xml, "</PhoronixTestSuite>")->str);
    bf_assert_contains(text,
                       "Three of its tests gave no result at all.\n[chart p-t3]\n| Test | "
                       "Error |\n| P: T0/P: T1 | No disk |\n| P: T2 | Failed, with no message |\n");
    assert_lacks(text, "chart p-t[012]");
}

static void test_gaps_are_told_plainly(void) {
    g_autofree char *text = text_of(
        HEADER
        ",A,,,TPS,higher,old,100,,\n,A,,,TPS,higher,new,100,,\n"
        ",B,,x,TPS,higher,old,100,,\n,B,,y,TPS,higher,old,100,,\n"
        ",B,,z,TPS,higher,old,100,,\n,C,,,TPS,higher,old,100,,\n,C,,,TPS,higher,new,100,,\n");
    assert_lacks(text, "has no value|[Ww]arning");
    bf_assert_contains(text, "That leaves out B.");
}

static void assert_no_markup(const GPtrArray *blocks) {
    for (guint i = 0; i < blocks->len; i++) {
        const BfBlock *block = blocks->pdata[i];
        g_assert_true(block->kind != BF_BLOCK_IMAGE && block->kind != BF_BLOCK_CODE &&
                      block->kind != BF_BLOCK_QUOTE && block->kind != BF_BLOCK_RULE);
        for (guint s = 0; s < block->spans->len; s++) {
            const BfStyledText *span = block->spans->pdata[s];
            g_assert_false(span->code || span->struck || (span->link && *span->link != '#'));
        }
        assert_no_markup(block->children);
    }
}

static void test_hostile_text(void) {
    static const char *const texts[] = {
        "{{< chart x >}}",        "\"\" >}} {{< y",       "[a](http://example.org) ![b](c.png)",
        "# 1. `a` *b* ~~c~~ | d", "<img src=x> &amp; \\", "1) > * ?"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GString) csv = g_string_new(HEADER);
        for (guint row = 0; row < 12 * 4; row++)
            g_string_append_printf(csv, ",\"%s%u\",,\"%s%u\",\"%s\",higher,\"%s%u - %s%u\",%u,,\n",
                                   texts[i], row / 8, texts[i], row / 4, texts[i], texts[i],
                                   row % 4 / 2, texts[i], row % 2, 100 + row % 2 * row);
        g_string_replace(csv, "http:", "http", 0);
        g_string_replace(csv, " - ", ": ", 0);
        g_autofree char *path = bf_test_write("hostile.csv", csv->str);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
        g_autofree char *text = bf_test_article_text(article);
        g_assert_true(article->analysis->two_factor);
        bf_assert_contains(text, (char *)article->analysis->variants->pdata[1]);
        bf_assert_contains(text, bf_dataset_get_result(article->dataset, 11)->title);
        bf_assert_contains(article->document->title, "% better");
        for (guint page = 0; page < article->document->pages->len; page++)
            assert_no_markup(((BfPage *)article->document->pages->pdata[page])->blocks);
    }
}

static void test_pages(gconstpointer name) {
    g_autofree char *relative = g_strdup_printf("data/%s.txt", (const char *)name);
    g_autofree char *path = bf_test_source_path(relative);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
    g_autofree char *text = bf_test_article_text(article);
    *strstr(text, "## System details") = '\0';
    assert_tidy(text);
    assert_lacks(article->markdown, "(?<! 2)(?<!is 25)(?<! 10)%");
    assert_lacks(text, "part \\d");

    /* Each result has its chart, once, and a program stays on one page. */
    const BfDocument *document = article->document;
    for (guint i = 0; i < article->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(article->dataset, i);
        g_autofree char *chart = g_strdup_printf("[chart %s]", result->key);
        bf_assert_contains(text, chart);
        g_assert_null(strstr(strstr(text, chart) + 1, chart));
        const BfResult *before = bf_dataset_get_result(article->dataset, i - (i > 0));
        if (g_str_equal(before->title, result->title))
            g_assert_cmpuint(bf_document_find_page(document, before->key), ==,
                             bf_document_find_page(document, result->key));
    }
}

static void run_ok(BfTestRun *run) {
    bf_assert_status(run, 0);
    bf_test_run_free(run);
}

static void test_saved_draft_renders_the_same(void) {
    g_autofree char *source = bf_test_source_path("data/centos7-mitigations.txt");
    g_autofree char *data = bf_test_slurp(source);
    g_free(bf_test_write("plain/r.txt", data));
    g_free(bf_test_write("saved/r.txt", data));
#define OPTIONS "--exclude", "git*", "--margin", "3.3", "--baseline", "No Mitigation"
    run_ok(bf_test_run("benchfolio", "draft", "saved/r.txt", "-o", "saved/r.md", OPTIONS, NULL));
    run_ok(bf_test_run("benchfolio", "build", "plain", "-o", "first", OPTIONS, NULL));
    g_autoptr(BfTestRun) build = bf_test_run("benchfolio", "build", "saved", "-o", "second", NULL);
    bf_assert_status(build, 0);
    assert_lacks(build->err, "stale-wording");
    run_ok(bf_test_run("diff", "-r", "first/r", "second/r", NULL));
}

static guint count_stale(const char *data, const char *markdown, const char *expected) {
    g_autofree char *path = bf_test_write("new.csv", data);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, markdown);
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(text, expected);
    bf_draft_check_wording(article->source, article->analysis, article->findings);
    return bf_test_count_rule(article->findings, "stale-wording");
}

static void test_draft_follows_new_data(void) {
    g_autofree char *first = grid(3, 2, 0.2, "1,3");
    g_autofree char *larger = grid(3, 2, 0.3, "1,3");
    g_autofree char *reversed = grid(3, 2, -0.2, "1,3");
    g_autofree char *path = bf_test_write("old.csv", first);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
    g_assert_cmpuint(count_stale(larger, article->markdown, "30% faster"), ==, 0);
    g_assert_cmpuint(count_stale(reversed, article->markdown, "20%"), ==, 1);
}

static void test_example(void) {
    g_autofree char *data = bf_test_source_path("data/mds-mitigation-impact.txt");
    g_autofree char *path = bf_test_source_path("data/mds-mitigation-impact.md");
    g_autofree char *markdown = bf_test_slurp(path);
    g_autoptr(BfTestArticle) article = bf_test_article_new(data, markdown);
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(article->document->title, "cost 9.1% on the Xeon E3-1275 v6");
    for (guint i = 0; i < article->dataset->results->len; i++) {
        g_autofree char *chart =
            g_strdup_printf("[chart %s]", bf_dataset_get_result(article->dataset, i)->key);
        bf_assert_contains(text, chart);
    }
}

int main(int argc, char **argv) {
    static const char *const names[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                        "linux-66-epyc-xeon", "mds-mitigation-impact",
                                        "server-mitigations-ubuntu-2004"};
    bf_test_init(&argc, &argv);
    g_test_add_func("/draft/every-shape", test_every_shape);
    g_test_add_func("/draft/any-data-has-an-article", test_any_data_has_an_article);
    g_test_add_func("/draft/one-result", test_one_result);
    g_test_add_func("/draft/baseline-outside-the-field", test_baseline_outside_the_field);
    g_test_add_func("/draft/no-direction", test_no_direction);
    g_test_add_func("/draft/clean-sweep", test_clean_sweep);
    g_test_add_func("/draft/outlier-is-named", test_outlier_is_named);
    g_test_add_func("/draft/series-outcomes-and-failures", test_series_outcomes_and_failures);
    g_test_add_func("/draft/gaps-are-told-plainly", test_gaps_are_told_plainly);
    g_test_add_func("/draft/failed-results-share-a-table", test_failed_results_share_a_table);
    g_test_add_func("/draft/hostile-text", test_hostile_text);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strconcat("/draft/pages/", names[i], NULL);
        g_test_add_data_func(path, names[i], test_pages);
    }
    g_test_add_func("/draft/saved-draft-renders-the-same", test_saved_draft_renders_the_same);
    g_test_add_func("/draft/follows-new-data", test_draft_follows_new_data);
    g_test_add_func("/draft/example", test_example);
    return g_test_run();
}
