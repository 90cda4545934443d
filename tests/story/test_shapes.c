/* What contests, reviews, sweeps, histories and profiles lead with, and what they must not claim.
 */
#include "support/article.h"
#include "support/harness.h"

#include <string.h>

static char *tell(const char *name, const char *data) {
    g_autofree char *path = bf_test_write(name, data);
    return bf_test_tell(path, NULL);
}

static char *tell_rows(const char *rows) {
    g_autofree char *data = g_strconcat("test,run,value,unit\n", rows, NULL);
    return tell("results.csv", data);
}

/* Fails unless the article of a corpus file opens so, and has the other text. */
static void check_corpus(const char *file, const char *headline, const char *other) {
    g_autofree char *relative = g_build_filename("corpus", file, NULL);
    g_autofree char *path = bf_test_shared_path(relative);
    if (!path)
        return;
    g_autofree char *text = bf_test_tell(path, NULL);
    bf_assert_contains(text, headline);
    g_assert_true(g_str_has_prefix(text, headline));
    bf_assert_contains(text, other);
}

static void test_noise_is_no_bound(void) {
    g_autofree char *text = tell_rows("T,Oak,70,ms\nT,Oak,100,ms\nT,Oak,130,ms\n"
                                      "T,Elm,71,ms\nT,Elm,101,ms\nT,Elm,131,ms\n");
    bf_assert_contains(text, "Oak and Elm are too noisy to tell apart\n");
    bf_assert_contains(text, "The samples scatter enough to hide a gap of");
    g_assert_null(strstr(text, "within 1.0%"));
}

/* Each of four tests is 5% faster. With an SE of 10% on either side, the mean's is 7%; with one of
 * 0.5%, it is 0.35%. */
static void test_a_mean_has_noise(void) {
    for (int noisy = 0; noisy < 2; noisy++) {
        g_autoptr(GString) data = g_string_new("test,run,value,unit,se,n\n");
        for (int test = 'A'; test < 'E'; test++)
            g_string_append_printf(data, "Job%c,old,105,ms,%s,10\nJob%c,new,100,ms,%s,10\n", test,
                                   noisy ? "10.5" : "0.5", test, noisy ? "10" : "0.5");
        g_autofree char *text = tell("results.csv", data->str);
        g_assert_true(g_str_has_prefix(text, noisy ? "“new” is not clearly different from “old”"
                                                   : "“new” is 5.0% faster than “old”"));
    }
}

static void test_runs_named_by_their_parts(void) {
    g_autoptr(GString) xml = g_string_new("<PhoronixTestSuite>");
    static const char *const runs[][2] = {{"AMD EPYC 7443 24-Core (one)", "Fedora 40"},
                                          {"AMD EPYC 7443 24-Core (two)", "Debian 12"}};
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        g_string_append_printf(
            xml,
            "<System><Identifier>%s</Identifier><Hardware>Processor: AMD EPYC 7443 "
            "24-Core @ 2.85GHz (24 Cores)</Hardware><Software>OS: %s</Software></System>",
            runs[i][0], runs[i][1]);
    g_string_append(xml,
                    "<Result><Title>Job</Title><Scale>s</Scale><Proportion>LIB</Proportion><Data>");
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        g_string_append_printf(xml, "<Entry><Identifier>%s</Identifier><Value>%s</Value></Entry>",
                               runs[i][0], i ? "8" : "10");
    g_autofree char *text =
        tell("runs.xml", g_string_append(xml, "</Data></Result></PhoronixTestSuite>")->str);
    bf_assert_contains(text,
                       "The EPYC 7443 (Debian 12) is 25% faster than the EPYC 7443 (Fedora 40)");
}

static void test_a_line_that_turns_back(void) {
    g_autofree char *text = tell("bench.txt", "goos: linux\nBenchmarkF/size=1\t9\t73 ns/op\n"
                                              "BenchmarkF/size=2\t9\t85 ns/op\n"
                                              "BenchmarkF/size=4\t9\t60 ns/op\n"
                                              "BenchmarkF/size=8\t9\t85 ns/op\n");
    bf_assert_contains(text, "neither rises nor falls steadily with size");
}

static void test_failures_reach_the_headline(void) {
    g_autofree char *path = bf_test_source_path("tests/story/cases/lastdead.xml");
    g_autofree char *text = bf_test_tell(path, NULL);
    bf_assert_contains(text, "faster than “a1”, while “c3” fails every test\n");
    check_corpus("pts-xml/twenty-runs-long-names.xml", "“all” falls 6.4% behind overall",
                 "Its largest losses are in Zstd compression (Decompression Speed)");
    check_corpus("pts-xml/half-failed.xml", "All four runs average within",
                 "but 16 of 32 tests fail in every run\n");
}

static void test_pack_and_wins(void) {
    g_autoptr(GString) rows = g_string_new(NULL);
    /* Each of seven runs wins a test by a hair, one test is a tie, and the eighth run is slow. */
    for (int test = 0; test < 8; test++)
        for (int run = 0; run < 8; run++)
            g_string_append_printf(rows, "Job%c,Make%c,%d,ms\n", 'A' + test, 'A' + run,
                                   run == 7 ? 1250 : 1000 - (run == test));
    g_autofree char *text = tell_rows(rows->str);
    bf_assert_contains(text, "MakeH falls 20% behind overall, and the other seven share the lead");
    bf_assert_contains(text, "the first seven runs are level. MakeH is 20");
    bf_assert_contains(text, "MakeH trails in JobA, by 20%\n");
    g_assert_null(strstr(text, " wins "));
    /* The same with the first run far ahead in its test, and so by the mean. */
    g_string_replace(rows, "JobA,MakeA,999", "JobA,MakeA,500", 0);
    g_autofree char *won = tell_rows(rows->str);
    bf_assert_contains(won, "The last of the eight, MakeH, is 26");
    bf_assert_contains(won, "Other runs win two. One ends in a tie.");
}

/* Oak has the better mean in Mixed by one test, and loses the other two. */
static void test_a_mean_is_no_lead(void) {
    g_autofree char *text = tell("results.csv", "test,case,run,value,unit\n"
                                                "Mixed,p,Oak,10,ms\nMixed,p,Elm,90,ms\n"
                                                "Mixed,q,Oak,12,ms\nMixed,q,Elm,10,ms\n"
                                                "Mixed,r,Oak,12,ms\nMixed,r,Elm,10,ms\n"
                                                "Plain,p,Oak,10,ms\nPlain,p,Elm,11,ms\n"
                                                "Other,p,Oak,11,ms\nOther,p,Elm,10,ms\n");
    bf_assert_contains(text, "Elm wins in Other");
    g_assert_null(strstr(text, "strongest in Mixed"));
}

static void test_collapse(void) {
    g_autofree char *text = tell("bench.txt", "goos: linux\n"
                                              "BenchmarkF/threads=1\t9\t80 ns/op\n"
                                              "BenchmarkF/threads=2\t9\t40 ns/op\n"
                                              "BenchmarkF/threads=4\t9\t800 ns/op\n");
    bf_assert_contains(text, "F collapses at 4 threads\nIt is 20 times slower there than at 2");
    check_corpus("pts-xml/one-run-v5.xml", "Random Read collapses at 32 threads",
                 "The curves have the same shape with Size Per Thread 64MB and");
}

static void test_source_of_a_mean(void) {
    g_autoptr(GString) data = g_string_new("test,kind,size,run,value,unit\n");
    for (int kind = 0; kind < 3; kind++)
        for (int size = 1; size <= 8; size *= 2)
            g_string_append_printf(data, "Sum,%c%c,%d,old,%d,ms\nSum,%c%c,%d,new,%d,ms\n",
                                   'p' + kind, 'x', size, 160 * size, 'p' + kind, 'x', size,
                                   kind == 0 && size > 2 ? 10 * size : 160 * size);
    g_autofree char *text = tell("results.csv", data->str);
    bf_assert_contains(text, "58.7% faster than “old” overall, because of Sum (");
    bf_assert_contains(text, " range from level to 16 times as fast, while the other eight");
    bf_assert_contains(text, "beats “old” from size 4 on in Sum (");
}

/* The whole article, as the command builds it. */
static char *build(const char *path, const char *name) {
    g_autoptr(BfTestRun) run =
        bf_test_run("benchfolio", "build", path, "-o", name, "--format", "html", NULL);
    bf_assert_status(run, 0);
    g_autofree char *relative = g_build_filename(name, name, "all.html", NULL);
    g_autofree char *page = bf_test_scratch_path(relative);
    return bf_test_slurp(page);
}

static void test_history_leads(void) {
    g_autofree char *jmh_path = bf_test_shared_path("corpus/history/jmh.js");
    g_autofree char *pytest_path = bf_test_shared_path("corpus/history/pytest.js");
    if (!jmh_path)
        return;
    g_autofree char *jmh = build(jmh_path, "jmh");
    bf_assert_contains(jmh, "<title>getByDiscordAlias has become 11 times slower");
    bf_assert_contains(jmh, "getByDiscordAlias ends 11 times slower, after two changes");
    bf_assert_contains(jmh, "slower, though without getByDiscordAlias it would end");
    bf_assert_contains(jmh, "two of them, that only gave back part of a gain made on 12 January");
    bf_assert_contains(jmh, "getByDiscordAlias goes back only to 12 January 2025");
    g_autofree char *pytest = build(pytest_path, "pytest");
    bf_assert_contains(pytest, "seven show no change beyond their noise");
    bf_assert_contains(pytest, "no step found");
    bf_assert_contains(pytest, "between 29 December 2020 and 1 April 2021, nine tests became");
}

static void test_a_table_names_each_unit(void) {
    g_autofree char *path = bf_test_write("sum.csv", "test,size,value,unit\nSum,1,500,ns\n"
                                                     "Sum,2,35000,ns\nSum,4,3160000000,ns\n");
    g_autofree char *html = build(path, "sum");
    bf_assert_contains(html, ">35,000</a> ns<");
    bf_assert_contains(html, "</a> s<");
}

static void test_review_ends_on_its_rival(void) {
    g_autofree char *path = bf_test_source_path("data/kestrel-k70-review.md");
    g_autofree char *html = build(path, "kestrel-k70-review");
    bf_assert_contains(html, "Against its main rival, Marlin");
    bf_assert_contains(html, "comes second in value");
    g_assert_null(strstr(html, "Against Tern"));
}

static void test_profiles(void) {
    g_autoptr(GString) data = g_string_new("goos: linux\n");
    for (int i = 1; i <= 12; i++)
        g_string_append_printf(data, "BenchmarkJob%c\t9\t%d ns/op\t8 B/op\n", 'A' + i - 1, 10 * i);
    g_string_append(data, "BenchmarkJobA\t9\t20 ns/op\t8 B/op\n");
    g_autofree char *text = tell("bench.txt", data->str);
    bf_assert_contains(text, "JobL has the longest time of 12 tests, at 120 ns/op\n");
    bf_assert_contains(text, "At least half take 70 ns/op or less");
    bf_assert_contains(text, "Repeats scatter widely in JobA");
    bf_assert_contains(text, "[chart ");
    g_autofree char *mixed = tell("mixed.csv", "test,case,value,unit\n"
                                               "Sum,px,50,ns\nSum,qx,0.000048,s\n");
    bf_assert_contains(mixed, "Sum ranges from 50 ns to 48");
    check_corpus("gbench/many-sizes.json", "CUDA_WMMA overtakes CUB_BLOCK",
                 "# THRUST_SEGMENTED_REDUCTION measures 30,239 ns\n");
    check_corpus("gbench/big-o-rows.json", "BM_DifferentTimeUnit shares the longest time",
                 "The shortest is 10 ns, in BM_SameTimes");
    check_corpus("pts-xml/frame-times.xml", "Results run from 18.57 to 77.67",
                 "“Ultra Low” gives 76.57 frames per second, where “High” gives 25.77");
    check_corpus("pts-xml/disk-v8.xml", "Flexible IO Tester measures 2,547 to 5,035 MB/s",
                 "and IOzone 755 to 9,093 MB/s");
    check_corpus("pts-xml/missing-results.xml", "Tinymembench ranges from 12,522 to 23,760 MB/s",
                 "Nothing was recorded for “2 x Intel Core");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/shapes/noise-is-no-bound", test_noise_is_no_bound);
    g_test_add_func("/shapes/a-mean-has-noise", test_a_mean_has_noise);
    g_test_add_func("/shapes/runs-named-by-their-parts", test_runs_named_by_their_parts);
    g_test_add_func("/shapes/a-line-that-turns-back", test_a_line_that_turns_back);
    g_test_add_func("/shapes/failures-reach-the-headline", test_failures_reach_the_headline);
    g_test_add_func("/shapes/pack-and-wins", test_pack_and_wins);
    g_test_add_func("/shapes/a-mean-is-no-lead", test_a_mean_is_no_lead);
    g_test_add_func("/shapes/collapse", test_collapse);
    g_test_add_func("/shapes/source-of-a-mean", test_source_of_a_mean);
    g_test_add_func("/shapes/history-leads", test_history_leads);
    g_test_add_func("/shapes/review-ends-on-its-rival", test_review_ends_on_its_rival);
    g_test_add_func("/shapes/a-table-names-each-unit", test_a_table_names_each_unit);
    g_test_add_func("/shapes/profiles", test_profiles);
    return g_test_run();
}
