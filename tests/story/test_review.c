/* Product reviews: what they say of power and prices, worked out again, and the author's control.
 */
#include "chart/kind.h"
#include "support/article.h"
#include "support/harness.h"

#include <math.h>

#define GPU "tests/analysis/answers/gpu.csv"
#define CARDS 5
#define TESTS 4

static char *tell(const char *path, const char *markdown) {
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, markdown);
    g_assert_no_error(article->error);
    g_autofree char *text = bf_test_article_text(article);
    return g_strconcat(article->document->title, "\n", text, NULL);
}

static BfTestArticle *review_gpus(const char *markdown) {
    g_autofree char *path = bf_test_source_path(GPU);
    return bf_test_article_new(path, markdown);
}

/* Its title, then its table with "|" after each cell, of the first chart whose name starts so. */
static char *describe_chart(const BfTestArticle *article, const char *name) {
    g_assert_no_error(article->error);
    const GPtrArray *charts = article->document->charts;
    guint i = 0;
    while (!g_str_has_prefix(bf_chart_get_name(charts->pdata[i]), name))
        g_assert_cmpuint(++i, <, charts->len);
    GString *text = g_string_new(bf_chart_get_title(charts->pdata[i]));
    g_autoptr(BfGrid) grid = bf_chart_tabulate(charts->pdata[i]);
    g_string_append_c(text, '\n');
    for (guint c = 0; c < grid->cells->len; c++)
        g_string_append_printf(text, "%s|", (char *)grid->cells->pdata[c]);
    return g_string_free(text, FALSE);
}

static void assert_chart(const BfTestArticle *article, const char *name, const char *expected) {
    g_autofree char *text = describe_chart(article, name);
    bf_assert_contains(text, expected);
}

static void test_table_with_power_and_prices(void) {
    g_autoptr(BfTestArticle) article = review_gpus("");
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(text, "RTX 4090 | +95.0% | +8.3% | −39.1%");
    bf_assert_contains(text, "RTX 4070 | −3.8% | +20.3% | −12.6%");
    bf_assert_contains(text, "The fastest is not the most efficient.");
    bf_assert_contains(text, "trails RTX 4070 in efficiency and RX 7800 XT in value");
    assert_chart(article, "overall_per-watt", "RTX 4070|120.3%|RTX 4090|108.3%|RX 7800 XT|100.0%|");
    assert_chart(article, "overall_per-price", "RX 7800 XT|100.0%|RTX 4070|87.4%|RTX 4090|60.9%|");
    /* 450 W against 250 W. */
    assert_chart(article, "power", "RTX 4090|450|+80.0%");
}

static void test_stored_results_show_once(void) {
    g_autofree char *path = bf_test_source_path("tests/analysis/answers/per-watt.xml");
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, "");
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(article->document->title, "CPU B is 20% faster than CPU A");
    bf_assert_contains(text, "Per watt, CPU B is 40% behind CPU A");
    guint per_watt = 0;
    for (guint i = 0; i < article->document->charts->len; i++) {
        const BfResult *result = ((const BfChart *)article->document->charts->pdata[i])->result;
        per_watt += result && bf_result_get_kind(result) == BF_KIND_EFFICIENCY;
    }
    g_assert_cmpuint(per_watt, ==, 3);
}

/* Scores are speed, speed per watt and speed per price; 0 where the card has no such figure. */
static char *invent_cards(GRand *random, double scores[3][CARDS]) {
    GString *csv = g_string_new(
        "gpu,Arena (FPS),Bastion (FPS),Canyon (FPS),Export (s),Power (W),Price (USD)\n");
    for (guint card = 0; card < CARDS; card++) {
        g_string_append_printf(csv, "Card-%c", 'A' + card);
        double product = 1;
        for (guint test = 0; test < TESTS; test++) {
            int value = g_rand_int_range(random, 100, 200);
            g_string_append_printf(csv, ",%d", value);
            product *= test + 1 < TESTS ? value : 1.0 / value;
        }
        scores[0][card] = pow(product, 1.0 / TESTS);
        for (guint by = 1; by < 3; by++) {
            int figure = g_rand_int_range(random, 300, 450);
            gboolean lacks = card == CARDS - by && g_rand_boolean(random);
            g_string_append_printf(csv, lacks ? "," : ",%d", figure);
            scores[by][card] = lacks ? 0 : scores[0][card] / figure;
        }
        g_string_append_c(csv, '\n');
    }
    return g_string_free(csv, FALSE);
}

static guint count_better(const double *scores, guint card) {
    guint better = 0;
    for (guint i = 0; i < CARDS; i++)
        better += scores[i] > scores[card];
    return better;
}

static guint find_best(const double *scores) {
    guint best = 0;
    while (count_better(scores, best) > 0)
        best++;
    return best;
}

static void check_rival(const char *text, double scores[3][CARDS], guint rival) {
    g_autoptr(GString) row = g_string_new(NULL);
    g_string_printf(row, "Card-%c", 'A' + rival);
    for (guint by = 0; by < 3; by++)
        g_string_append_printf(
            row, " | %s",
            scores[by][rival] > 0 ? bf_format_change(scores[by][0] / scores[by][rival]).text : "–");
    bf_assert_contains(text, row->str);
}

/* Returns whether the fastest card is clearly not the most efficient. */
static gboolean check_review(const char *text, double scores[3][CARDS]) {
    static const char *const places[] = {"first", "second", "third", "fourth", "fifth"};
    static const char *const words[][3] = {{"speed"},
                                           {"efficiency", "Per watt", "power reading"},
                                           {"value", "For the price", "price"}};
    for (guint by = 0; by < 3; by++) {
        g_autofree char *place = g_strdup_printf("%s( of f...)? in %s",
                                                 places[count_better(scores[by], 0)], words[by][0]);
        g_assert_true(g_regex_match_simple(place, text, 0, 0));
        if (by == 0)
            continue;
        g_autofree char *first =
            g_strdup_printf("%s, Card-%c comes first", words[by][1], 'A' + find_best(scores[by]));
        g_autofree char *lacking =
            g_strdup_printf("no %s for Card-%c, which is left out", words[by][2], 'A' + CARDS - by);
        bf_assert_contains(text, first);
        g_assert_cmpint(strstr(text, lacking) != NULL, ==, scores[by][CARDS - by] == 0);
    }
    for (guint rival = 1; rival < CARDS; rival++)
        check_rival(text, scores, rival);
    double share = scores[1][find_best(scores[0])] / scores[1][find_best(scores[1])];
    gboolean upset = strstr(text, "The fastest is not the most efficient") != NULL;
    if (share < 0.98 || share > 0.981)
        g_assert_cmpint(upset, ==, share > 0 && share < 0.98);
    return upset;
}

static void test_claims_hold(void) {
    GRand *random = g_rand_new_with_seed(13);
    guint upsets = 0;
    const guint rounds = 60;
    for (guint i = 0; i < rounds; i++) {
        double scores[3][CARDS];
        g_autofree char *csv = invent_cards(random, scores);
        g_autofree char *path = bf_test_write("cards.csv", csv);
        g_autofree char *text = tell(path, "---\nsubject: Card-A\n---\n");
        g_assert_true(g_str_has_prefix(text, "Card-A "));
        upsets += check_review(text, scores);
    }
    g_rand_free(random);
    g_assert_true(upsets > 0 && upsets < rounds);
}

static void test_main_rival(void) {
    g_autoptr(BfTestArticle) nearest = review_gpus("---\nsubject: RTX 4090\n---\n");
    bf_assert_contains(nearest->document->title, "faster than RTX 4070, but less efficient");
    g_autoptr(BfTestArticle) chosen =
        review_gpus("---\nsubject: RTX 4090\nbaseline: RX 7800 XT\n---\n");
    bf_assert_contains(chosen->document->title, "95% faster than RX 7800 XT, and more efficient");
}

static void test_means_of_a_choice(void) {
    /* The square root of 120/60 times 118/70 is 1.836. */
    g_autoptr(BfTestArticle) article =
        review_gpus("{{< overall cyberpunk starfield run=\"RTX 4090\" as=change >}}\n\n"
                    "{{< geomean cyberpunk starfield >}}\n\n{{< ranking skip=alan* >}}\n\n"
                    "{{< ranking cyberpunk per=watt except=\"RTX 4070\" >}}\n");
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(text, "+83.6%");
    assert_chart(article, "overall_geomean", "RTX 4090|+83.6%|2|");
    assert_chart(article, "overall_ranking", "RTX 4090|183.6%|");
    assert_chart(article, "overall_per-watt", "watt|RTX 4090|111.1%|RX 7800 XT|100.0%|");
}

static void test_changing_a_chart(void) {
    g_autoptr(BfTestArticle) article =
        review_gpus("{{< chart cyberpunk >}}\n\n{{< chart cyberpunk title=Night >}}\n\n"
                    "{{< chart starfield run=\"RTX*\" subject=\"RTX 4070\" >}}\n");
    assert_chart(article, "cyberpunk", "Cyberpunk\n");
    assert_chart(article, "cyberpunk_", "Night\n");
    g_autofree char *narrowed = describe_chart(article, "starfield_");
    g_assert_null(strstr(narrowed, "|RX 7800 XT|"));
    g_autoptr(BfTestArticle) automatic =
        review_gpus("---\nchart-titles: {Cyberpunk: Night}\nchart-runs: {cyberpunk: [RTX 4070, RTX "
                    "4090]}\n---\n");
    g_autofree char *text = describe_chart(automatic, "cyberpunk");
    g_assert_true(g_str_has_prefix(text, "Night\n"));
    bf_assert_contains(text, "|RTX 4070|58|");
    g_assert_null(strstr(text, "|RX 7800 XT|"));
}

static void test_value_set_aside(void) {
    g_autoptr(BfTestArticle) article = review_gpus("---\nexclusions:\n  - {test: Starfield, run: "
                                                   "RTX 4070, reason: The driver crashed}\n---\n");
    g_autofree char *text = bf_test_article_text(article);
    bf_assert_contains(text, "Starfield is left out for RTX 4070. The driver crashed.");
    assert_chart(article, "starfield", "Set aside");
}

static void test_mistakes(void) {
    static const char *const cases[][2] = {
        {"---\nchart-titles: {cyberpnk: Night}\n---\n", "did you mean \"cyberpunk\""},
        {"---\nchart-runs: {cyberpunk: RTX 5090}\n---\n", "RTX 5090"},
        {"{{< scatter >}}", "per=watt or per=price"},
        {"{{< chart price per=watt >}}", "none of these results"},
        {"{{< lows cyberpunk >}}", "100 frames"},
        {"{{< price >}}", "one run"},
        {"---\nexclusions: [{test: price, reason: Stale.}]\n---\n{{< ranking per=price >}}",
         "no prices"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfTestArticle) article = review_gpus(cases[i][0]);
        g_assert_nonnull(article->error);
        bf_assert_contains(article->error->message, cases[i][1]);
    }
}

/* 990 frames of 10 ms, nine of 20 ms and one of 70 ms take 10.15 s; the slowest ten, 0.25 s. */
static void test_lows(void) {
    g_autoptr(GString) csv = g_string_new("test,run,value,unit\n");
    for (guint i = 0; i < 1000; i++)
        g_string_append_printf(csv, "Frame time,old,%d,ms\nFrame time,new,8,ms\n",
                               i == 500       ? 70
                               : i % 100 == 0 ? 20
                                              : 10);
    g_autofree char *path = bf_test_write("frames.csv", csv->str);
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, "");
    assert_chart(article, "frame-time_lows",
                 "old|Average|98.5|old|1% low|40.0|old|0.1% low|14.3|new|Average|125.0|");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/review/table", test_table_with_power_and_prices);
    g_test_add_func("/review/stored", test_stored_results_show_once);
    g_test_add_func("/review/claims-hold", test_claims_hold);
    g_test_add_func("/review/main-rival", test_main_rival);
    g_test_add_func("/review/means-of-a-choice", test_means_of_a_choice);
    g_test_add_func("/review/changing-a-chart", test_changing_a_chart);
    g_test_add_func("/review/value-set-aside", test_value_set_aside);
    g_test_add_func("/review/mistakes", test_mistakes);
    g_test_add_func("/review/lows", test_lows);
    return g_test_run();
}
