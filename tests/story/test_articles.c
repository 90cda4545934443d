/* What whole articles say, and how an author changes a little of one. */
#include "support/article.h"
#include "support/harness.h"
#include "support/results.h"

#define LINUX "data/linux-66-epyc-xeon.txt"

static BfTestArticle *article_of(const char *relative, const char *markdown) {
    g_autofree char *path = bf_test_source_path(relative);
    return bf_test_article_new(path, markdown);
}

static char *text_of(const char *relative, const char *markdown) {
    g_autoptr(BfTestArticle) article = article_of(relative, markdown);
    g_autofree char *text = bf_test_article_text(article);
    return g_strconcat(article->document->title, "\n", text, NULL);
}

static void test_stories(void) {
    static const struct {
        const char *file;
        const char *says[6];
        const char *never;
    } stories[] = {
        {LINUX,
         {"16.9% to 18.5% faster on two EPYCs, 4.6% on the EPYC 9684X and level on the Xeon\n",
          "The EPYC 9684X misses out",
          "Against Linux 6.5.1, web servers and SQL databases gain most", "from last to first",
          "Nothing is clearly slower"},
         "Hadoop gains 1"},
        {"data/server-mitigations-ubuntu-2004.txt",
         {"Mitigations cost 8.7% to 9.4% on three Xeons",
          ", 4.9% on the EPYC and 1.0% on the dual Xeon Gold 5220R\n", "is set aside",
          "would be 5.5% instead of 1.0%", "from 68,576 to 29,106"},
         "faster than"},
        {"data/centos7-mitigations.txt",
         {"Mitigations cost 2.2% to 3.7%", "and less on the EPYC\n",
          "from 23 seconds to 42 minutes", "tests that every system ran"},
         "on the C240M4"},
        {"data/haswell-mitigation-costs.txt",
         {"Mitigations cost 12.5% of performance, or 18.8% with SMT off\n",
          "Turning SMT off costs a further 7.2%", "Kernel-heavy work loses 35%"},
         "set aside"},
        {"data/mds-mitigation-impact.txt",
         {"MDS mitigations cost 9.1% on the Xeon E3-1275 v6 and 4.2% on the dual Xeon 6138\n",
          "Kernel-heavy work pays most"},
         "SE label"},
        {"tests/story/cases/others.csv", {"three clearly gain and one clearly loses"}, "five"},
        {"tests/story/cases/newfails.xml",
         {"“new” fails six of eight tests\nIn the two tests",
          "# “new” gives no result in six tests\n"},
         "Nothing is"},
        {"tests/story/cases/lastdead.xml", {"“c3” failed every test"}, "leaves out"},
        {"tests/story/cases/digits.csv",
         {"12,300,000,000 times slower", "to 1,235 s."},
         "100.000%"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(stories); i++) {
        g_autofree char *text = text_of(stories[i].file, NULL);
        for (const char *const *words = stories[i].says; *words; words++)
            bf_assert_contains(text, *words);
        g_assert_null(strstr(text, stories[i].never));
    }
}

static void test_cost_reads_one_way(void) {
    g_autofree char *text = text_of("data/centos7-mitigations.txt", NULL);
    bf_assert_contains(text, "6.24 → 6.23");
    bf_assert_contains(text, "33% faster on the EPYC, but 10% slower on the Xeon Gold 6138");
    bf_assert_contains(text, "mitigations cost 3.7% on the Xeon Gold 6138");
    bf_assert_contains(text, "## Netperf is up to 11% slower, apart from a doubtful gain\n");
    bf_assert_contains(
        text, "it leaves out Compile Bench, Netperf, PostgreSQL pgbench and RAR compression.");
}

static void test_nothing_is_said_twice(void) {
    g_autofree char *dead = text_of("tests/story/cases/lastdead.xml", NULL);
    g_assert_null(strstr(strstr(dead, "“c3” failed") + 1, "“c3” failed"));
    g_autofree char *kernel = text_of(LINUX, NULL);
    g_assert_null(strstr(strstr(kernel, "from 133,873") + 1, "from 133,873"));
    bf_assert_contains(kernel, "The Xeon gains least, going from 279,907");
    bf_assert_contains(kernel, "the “device count 500, batch size per write 1” test");
}

static void test_small_shapes(void) {
    static const char *const cases[][2] = {
        {"Parse,old,100,ms\nParse,new,100,ms\nEmit,old,0,B/op\nEmit,new,512,B/op\n",
         "in speed, but Emit goes from 0 to 512"},
        {"Parse,old,0.00247743,s\nParse,new,0.00284140,s\n", "from 0.00248 to 0.00284"},
        {"Parse,only,12.5,ms\n", "Parse measures 12.5 ms\n"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *csv = g_strconcat("test,run,value,unit\n", cases[i][0], NULL);
        g_autofree char *path = bf_test_write("small.csv", csv);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
        g_autofree char *text =
            g_strconcat(article->document->title, "\n", article->document->summary, NULL);
        bf_assert_contains(text, cases[i][1]);
    }
}

static void test_accepting_puts_back(void) {
    g_autofree char *text =
        text_of("data/server-mitigations-ubuntu-2004.txt",
                "---\naccepted:\n  - rule: dominant-test\n    reason: Rerun\n---\n");
    bf_assert_contains(text,
                       "10.4% to 11.1% on three Xeons, 5.5% on the dual Xeon Gold 5220R and 5.3%");
    bf_assert_contains(text, "Memcached mcperf carries the mean on the dual Gold 5220R");
}

static void test_contest(void) {
    g_autofree char *text = text_of(LINUX, "---\nruns: Linux 6.6-rc1\n---\n");
    bf_assert_contains(text, "The EPYC 9654 is the fastest of four");
    bf_assert_contains(text, "of the 37 tests");
    bf_assert_contains(text, "Linux 6.6-rc1 is common to all the runs");
    bf_assert_contains(text, "The EPYC 9754 comes last");
    bf_assert_contains(text, "is 43% behind the EPYC 9654 in rendering, and would finish ahead");
    bf_assert_contains(text, "a larger set, which comes with this description:");
    bf_assert_contains(text, "The EPYC 9754 has the edge in rendering");
}

static void test_story_and_feature(void) {
    g_autofree char *change =
        text_of("data/mds-mitigation-impact.txt", "---\nstory: change\n---\n");
    bf_assert_contains(
        change, "MDS Vulnerable is 10% faster than MDS Mitigated on the Xeon E3-1275 v6 and 4.4%");
    g_autofree char *cost = text_of(LINUX, "---\nfeature: EEVDF\n---\n");
    bf_assert_contains(cost, "EEVDF adds 16.9% to 18.5%");
}

static void test_front_matter_alone(void) {
    g_autofree char *automatic = text_of(LINUX, NULL);
    g_autofree char *bare = text_of(LINUX, "---\nauthor: Kim\n---\n");
    g_assert_cmpstr(bare, ==, automatic);
    g_autofree char *titled = text_of(LINUX, "---\ntitle: Mine\n---\n");
    g_assert_true(g_str_has_prefix(titled, "Mine\nLinux 6.6-rc1 is 16.9% to 18.5% faster"));
}

static void test_forms_read_alike(void) {
    g_autoptr(BfTestArticle) article = article_of("data/centos7-mitigations.txt", "");
    g_autofree char *automatic = text_of("data/centos7-mitigations.txt", "");
    for (BfDraftForm form = BF_DRAFT_FULL; form <= BF_DRAFT_SHORT; form++) {
        g_autofree char *draft =
            bf_draft(article->analysis, article->findings, article->source, form, NULL);
        g_autofree char *text = text_of("data/centos7-mitigations.txt", draft);
        g_assert_cmpstr(text, ==, automatic);
        g_assert_cmpint(strstr(draft, "{{< mean") != NULL, ==, form == BF_DRAFT_FULL);
        g_assert_cmpint(strlen(draft) < 400, ==, form == BF_DRAFT_SHORT);
    }
}

static void test_notes_and_parts(void) {
    g_autofree char *text =
        text_of(LINUX, "---\nnotes:\n  nginx-500: On *nginx*.\n  SQL databases: On SQL.\n---\n"
                       "# Mine\n\nFirst.\n\n{{< auto pages >}}\n\nLast.\n");
    bf_assert_contains(text, "# Mine\nFirst.\n# Web servers\n");
    bf_assert_contains(text, "On nginx.\n[chart nginx-500]");
    bf_assert_contains(text, "# SQL databases\nOn SQL.\n## ");
    g_assert_true(g_str_has_suffix(text, "Last.\n"));
    g_autofree char *unlinked = text_of(LINUX, "{{< auto findings >}}\n");
    bf_assert_contains(unlinked, "Nothing is clearly slower");
}

static void test_mistakes(void) {
    static const char *const cases[][2] = {
        {"---\nnotes:\n  ngnix: Text\n---\n", "did you mean \"nginx\""},
        {"---\nnotes:\n  nginx: Text\n---\nBody\n", "nothing places this note"},
        {"---\nnotes:\n  nginx: '{{< auto method >}}'\n---\n", "once, in the body"},
        {"{{< auto pages >}}\n\n{{< auto pages >}}\n", "once, in the body"},
        {"{{< auto page >}}\n", "did you mean \"pages\""},
        {"> {{< auto pages >}}\n", "cannot stand in a list or a quote"},
        {"---\nstory: costs\n---\n", "did you mean \"cost\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BfTestArticle) article = article_of(LINUX, cases[i][0]);
        g_assert_nonnull(article->error);
        bf_assert_contains(article->error->message, cases[i][1]);
    }
}

static void test_excluded_among_several(void) {
    g_autofree char *text =
        text_of(LINUX, "---\nexclusions:\n  - test: nginx-500\n    reason: Too hot\n---\n"
                       "{{< chart nginx-500 memcached-1-100 >}}\n");
    bf_assert_contains(text, "is left out. Too hot.\n[chart memcached-1-100]");
}

static void test_house_style(void) {
    g_autofree char *data = bf_test_source_path(LINUX);
    g_free(bf_test_write("house/phrases/ours.yaml",
                         "heading-findings: key results\ncolumn-system: server\n"));
    bf_test_do("benchfolio", "build", data, "--templates", "house", "--format", "html");
    g_autofree char *path = bf_test_scratch_path("out/linux-66-epyc-xeon/index.html");
    g_autofree char *page = bf_test_slurp(path);
    bf_assert_contains(page, ">Key results<");
    bf_assert_contains(page, ">Server<");
    bf_assert_contains(page, ">How we tested<");
    g_free(bf_test_write("house/phrases/ours.yaml", "\nheading-finding: x\n"));
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "draft", data, "--templates", "house", NULL);
    bf_assert_contains(run->err, "ours.yaml:2:1: error: there is no phrase");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/articles/stories", test_stories);
    g_test_add_func("/articles/accepting-puts-back", test_accepting_puts_back);
    g_test_add_func("/articles/cost-reads-one-way", test_cost_reads_one_way);
    g_test_add_func("/articles/nothing-is-said-twice", test_nothing_is_said_twice);
    g_test_add_func("/articles/small-shapes", test_small_shapes);
    g_test_add_func("/articles/contest", test_contest);
    g_test_add_func("/articles/story-and-feature", test_story_and_feature);
    g_test_add_func("/articles/front-matter-alone", test_front_matter_alone);
    g_test_add_func("/articles/forms-read-alike", test_forms_read_alike);
    g_test_add_func("/articles/notes-and-parts", test_notes_and_parts);
    g_test_add_func("/articles/mistakes", test_mistakes);
    g_test_add_func("/articles/excluded-among-several", test_excluded_among_several);
    g_test_add_func("/articles/house-style", test_house_style);
    return g_test_run();
}
