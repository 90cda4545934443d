/* Every fact of every plan, worked out again from the cells, for each member that it names. */
#include "article/writing/writer.h"
#include "support/article.h"
#include "support/harness.h"
#include "support/random.h"

#include <math.h>

#define MARGIN 0.02

static const BfResult *result_at(const BfStory *story, const BfFact *fact, guint i) {
    return bf_dataset_get_result(story->dataset, bf_index_at(fact->results, i));
}

/* 0 unless both values are positive. */
static double ratio_of(const BfResult *result, BfPair pair) {
    const BfCell *a = bf_result_get_cell(result, pair.base);
    const BfCell *b = bf_result_get_cell(result, pair.run);
    if (!a || !b || a->kind == BF_CELL_FAILED || b->kind == BF_CELL_FAILED || a->value.value <= 0 ||
        b->value.value <= 0)
        return 0;
    return result->direction == BF_DIRECTION_LOWER ? a->value.value / b->value.value
                                                   : b->value.value / a->value.value;
}

/* An overall mean takes only what the comparison's own mean does. */
static gboolean is_omitted(const BfStory *story, const BfFact *fact, guint i, BfPair pair) {
    int index = story->analysis->runs[pair.run].comparison;
    const BfComparison *comparison = index < 0 ? NULL : story->analysis->comparisons->pdata[index];
    return fact->results == story->basis && story->field->len == 0 && comparison &&
           comparison->baseline == pair.base &&
           !bf_indexes_have(comparison->geomean.results, bf_index_at(fact->results, i));
}

static GArray *list_members(const BfStory *story, const BfFact *fact) {
    GArray *members = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint p = 0; p < fact->pairs->len; p++) {
        BfPair pair = bf_pair_at(fact->pairs, p);
        double product = 1;
        guint count = 0;
        for (guint i = 0; i < fact->results->len; i++) {
            double ratio = ratio_of(result_at(story, fact, i), pair);
            if (ratio == 0 || (fact->kind == BF_FACT_MEAN && is_omitted(story, fact, i, pair)))
                continue;
            product *= ratio;
            count++;
            if (fact->kind == BF_FACT_EACH)
                g_array_append_val(members, ratio);
        }
        g_assert_cmpuint(count, >, 0);
        double mean = pow(product, 1.0 / count);
        if (fact->kind == BF_FACT_MEAN)
            g_array_append_val(members, mean);
    }
    return members;
}

static void check_ratios(const BfStory *story, const BfFact *fact) {
    g_autoptr(GArray) members = list_members(story, fact);
    double low = INFINITY;
    double high = 0;
    guint above = 0;
    guint below = 0;
    for (guint i = 0; i < members->len; i++) {
        double ratio = g_array_index(members, double, i);
        low = MIN(low, ratio);
        high = MAX(high, ratio);
        above += ratio > 1 + MARGIN - 1e-9;
        below += ratio < 1 / (1 + MARGIN) + 1e-9;
    }
    g_assert_cmpuint(fact->ratios.count, ==, members->len);
    g_assert_cmpfloat_with_epsilon(fact->ratios.low / low, 1, 1e-9);
    g_assert_cmpfloat_with_epsilon(fact->ratios.high / high, 1, 1e-9);
    g_assert_cmpuint(fact->ups, <=, above);
    g_assert_cmpuint(fact->downs, <=, below);
    if (!story->analysis->has_errors && bf_fact_trend(fact) == BF_TREND_LEVEL)
        g_assert_true(low > 1 - MARGIN - 1e-9 && high < 1 + MARGIN + 1e-9);
}

static void check_wins(const BfStory *story, const BfFact *fact) {
    guint run = bf_pair_at(fact->pairs, 0).run;
    guint wins = 0;
    for (guint i = 0; i < fact->results->len; i++) {
        guint beaten = 0;
        for (guint r = 0; r < story->field->len; r++)
            beaten += ratio_of(result_at(story, fact, i),
                               (BfPair){run, bf_index_at(story->field, r)}) > 1;
        wins += beaten + 1 == story->field->len;
    }
    g_assert_cmpuint(fact->count, ==, wins);
}

static void check_place(const BfStory *story, const BfFact *fact) {
    BfPair own = bf_pair_at(fact->pairs, 0);
    guint now = 1;
    guint earlier = 1;
    for (guint i = 0; i < story->lead->len; i++) {
        BfPair rival = bf_pair_at(story->lead, i);
        now += ratio_of(result_at(story, fact, 0), (BfPair){rival.run, own.run}) > 1;
        earlier += ratio_of(result_at(story, fact, 0), (BfPair){rival.base, own.base}) > 1;
    }
    g_assert_cmpuint(fact->count, ==, now);
    g_assert_cmpuint(fact->earlier, ==, earlier);
}

/* What the phrases say of a role, whatever their words. */
static void check_role(const BfClaim *claim, const BfRole *role) {
    static const char *const moving[] = {"main",   "sweep", "peak",   "other",  "most",
                                         "least",  "rule",  "upper",  "top",    "reached",
                                         "spread", "stake", "beyond", "unless", NULL};
    BfTrend trend = bf_fact_trend(role->fact);
    if (g_strv_contains(moving, role->name))
        g_assert_true(bf_trend_moves(trend));
    if ((g_str_equal(role->name, "still") && !role->listed) || g_str_equal(role->name, "odd") ||
        g_str_equal(role->name, "level"))
        g_assert_cmpint(trend, ==, BF_TREND_LEVEL);
    if (g_str_equal(claim->phrase, "finding-no-contrary"))
        g_assert_true(role->fact->ups == 0 || role->fact->downs == 0);
}

/* The shortcode that stands for a fact must choose exactly its members. */
static void check_printed(BfWriter *writer, const BfFact *fact) {
    BfClaim *probe = bf_claim_add(writer->story, NULL, "kicker", 1);
    bf_claim_set(probe, "fact", fact);
    g_autofree char *text = g_strdup(bf_word_claim(writer, probe, FALSE));
    g_autoptr(GError) error = NULL;
    bf_write_out_figures(writer->story, writer->source, &text, &error);
    g_assert_no_error(error);
    g_assert_true(g_str_has_prefix(text, bf_format_change(fact->ratios.low).text));
    g_assert_true(g_str_has_suffix(text, bf_format_change(fact->ratios.high).text));
}

static guint facts_of_kind[BF_FACT_NAMES + 1];

static void check_claim(BfWriter *writer, const BfClaim *claim) {
    const BfStory *story = writer->story;
    for (guint i = 0; claim && i < claim->roles->len; i++) {
        const BfRole *role = &g_array_index(claim->roles, BfRole, i);
        const BfFact *fact = role->fact;
        facts_of_kind[fact->kind]++;
        if (fact->kind == BF_FACT_EACH || fact->kind == BF_FACT_MEAN) {
            check_ratios(story, fact);
            check_role(claim, role);
            check_printed(writer, fact);
        }
        if (fact->kind == BF_FACT_WINS)
            check_wins(story, fact);
        if (fact->kind == BF_FACT_PLACE)
            check_place(story, fact);
        for (guint r = 0; fact->kind == BF_FACT_FAILED && r < fact->results->len; r++)
            g_assert_cmpint(
                bf_result_get_cell(result_at(story, fact, r), bf_pair_at(fact->pairs, 0).run)->kind,
                ==, BF_CELL_FAILED);
    }
}

static void check_claims(BfWriter *writer, const GArray *claims) {
    for (guint i = 0; i < claims->len; i++)
        check_claim(writer, bf_claim_at(claims, i));
}

static void check_plan(const char *path) {
    g_autoptr(BfTestArticle) article = bf_test_article_new(path, "");
    g_assert_no_error(article->error);
    g_free(bf_test_write("probe/phrases/probe.yaml", "kicker: '{{fact.change}}'\n"));
    g_autofree char *templates = bf_test_scratch_path("probe");
    g_autoptr(BfPhrasebook) book = bf_phrasebook_load(templates, NULL);
    g_autoptr(BfStory) story =
        bf_source_tell(article->source, article->analysis, article->findings);
    bf_phrasebook_use(book);
    g_autoptr(BfWriter) writer = bf_writer_new(story, article->source);
    const BfPlan *plan = bf_plan_new(story);
    const GArray *lists[] = {plan->standfirst, plan->findings, plan->further, plan->conclusion};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        check_claims(writer, lists[i]);
    check_claim(writer, plan->headline);
    check_claim(writer, plan->chart);
    for (guint p = 0; p < plan->pages->len; p++) {
        const BfPlannedPage *page = &g_array_index(plan->pages, BfPlannedPage, p);
        check_claim(writer, page->remark);
        for (guint i = 0; i < page->sections->len; i++) {
            check_claim(writer, bf_section_at(page->sections, i)->heading);
            check_claims(writer, bf_section_at(page->sections, i)->remarks);
        }
    }
    for (guint i = 0; i < story->aside->len; i++)
        g_assert_false(bf_indexes_have(story->basis, bf_index_at(story->aside, i)));
}

static void test_facts_hold(void) {
    static const char *const files[] = {
        "data/centos7-mitigations.txt",   "data/haswell-mitigation-costs.txt",
        "data/linux-66-epyc-xeon.txt",    "data/server-mitigations-ubuntu-2004.txt",
        "tests/story/cases/newfails.xml", "tests/story/cases/lastdead.xml"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = bf_test_source_path(files[i]);
        check_plan(path);
    }
    GRand *random = g_rand_new_with_seed(2);
    for (guint i = 0; i < (g_test_thorough() ? 5000 : 200); i += BF_TEST_STRIDE) {
        g_autofree char *csv = bf_test_random_results(random);
        g_autofree char *path = bf_test_write("random.csv", csv);
        check_plan(path);
    }
    g_rand_free(random);
    for (gsize kind = 0; kind < G_N_ELEMENTS(facts_of_kind); kind++)
        g_assert_cmpuint(facts_of_kind[kind], >, 0);
}

static void test_switches(void) {
    static const char *const names[][2] = {{"No Mitigations", "Mitigations"},
                                           {"mitigations=off", "mitigations"},
                                           {"auto,nosmt", "SMT"},
                                           {"without AVX-512", "AVX-512"},
                                           {"-O2 -fno-inline", "inline"},
                                           {"SMT Off", "SMT"},
                                           {"Node 20", NULL},
                                           {"Normal", NULL},
                                           {"Kickoff", NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *off = bf_name_turns_off(names[i][0]);
        g_assert_cmpstr(off, ==, names[i][1]);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/claims/facts-hold", test_facts_hold);
    g_test_add_func("/claims/switches", test_switches);
    return g_test_run();
}
