/* What an editor would strike out: restatement, unlike figures side by side, and dull names. */
#include "support/article.h"
#include "support/harness.h"

#include <string.h>

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"
#define MAX_RUNS 3

static char *tell(const char *data) {
    g_autofree char *path = bf_test_write("results", data);
    return bf_test_tell(path, NULL);
}

static char *tell_example(const char *name, const char *markdown) {
    g_autofree char *relative = g_strdup_printf("data/%s.txt", name);
    g_autofree char *path = bf_test_source_path(relative);
    return bf_test_tell(path, markdown);
}

/* A row for each run, named by the words of `runs`, with the values in turn. */
static void add_test(GString *csv, const char *title, const char *options, const char *runs,
                     const guint values[MAX_RUNS]) {
    g_auto(GStrv) names = g_strsplit(runs, " ", -1);
    for (guint i = 0; i < MAX_RUNS && names[i]; i++)
        g_string_append_printf(csv, ",%s,,%s,ops/s,higher,%s,%u,,\n", title, options, names[i],
                               values[i]);
}

static void test_conclusion_has_its_own_words(void) {
    static const char *const names[] = {"centos7-mitigations", "haswell-mitigation-costs",
                                        "linux-66-epyc-xeon", "mds-mitigation-impact",
                                        "server-mitigations-ubuntu-2004"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = tell_example(names[i], NULL);
        char *last = strstr(text, "# Overall results");
        *strstr(last, "# Method") = '\0';
        bf_assert_contains(last, "## Conclusion\n");
        *strstr(text, "## How we tested") = '\0';
        g_auto(GStrv) sentences = g_regex_split_simple("\\.\\s|\\n", last, 0, 0);
        for (char **sentence = sentences; *sentence; sentence++)
            g_assert_true(strlen(*sentence) < 20 || !strstr(text, *sentence));
    }
}

static void test_conclusion_of_groups(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    for (guint i = 0; i < 12; i++)
        add_test(csv, "Lib", (char[]){(char)('a' + i), 'x', '\0'}, "old new",
                 (guint[MAX_RUNS]){100, i < 4 ? 150 : 100});
    g_autofree char *text = tell(csv->str);
    bf_assert_contains(text, "The four tests that gain over 10% are 50% faster on average");
    /* The standfirst has the tally. */
    g_assert_null(strstr(strstr(text, "Of 12 tests") + 1, "Of 12 tests"));
}

static void test_mean_without_a_program(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    for (guint i = 0; i < 12; i++)
        add_test(csv, (char[]){'P', (char)('a' + i), '\0'}, "", "old new",
                 (guint[MAX_RUNS]){100, i == 5 ? 180 : 120});
    g_autofree char *text = tell(csv->str);
    /* (1.2^11 × 1.8)^(1/12) = 1.2412 */
    bf_assert_contains(text, "the overall gain would be 20% instead of 24.1%");
}

/* Compression as a whole gains less than cryptography, which is OpenSSL alone. */
static void test_a_program_that_gains_most_does(void) {
    static const char *const titles[] = {"OpenSSL", "XZ Compression", "Zstd Compression",
                                         "nginx",   "Blender",        "SQLite"};
    g_autoptr(GString) csv = g_string_new(HEADER);
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        add_test(csv, titles[i], "", "old new",
                 (guint[MAX_RUNS]){100, i == 0   ? 130
                                        : i == 1 ? 140
                                        : i == 2 ? 85
                                                 : 100});
    g_autofree char *text = tell(csv->str);
    bf_assert_contains(text, "XZ compression and OpenSSL gain most");
}

static void test_what_decides_a_contest(void) {
    for (guint lopsided = 0; lopsided < 2; lopsided++) {
        g_autoptr(GString) csv = g_string_new(HEADER);
        for (guint i = 0; i < 12; i++) {
            guint ash = !lopsided ? 120 : i == 3 ? 400 : 104;
            add_test(csv, (char[]){'P', (char)('a' + i), '\0'}, "", "Ash Elm Fir",
                     (guint[MAX_RUNS]){ash, 110, 100});
        }
        g_autofree char *text = tell(csv->str);
        bf_assert_contains(text, "Ash is the fastest of three");
        bf_assert_contains(
            text, lopsided ? "behind Ash in Pd, and would finish ahead if that were left out"
                           : "Ash stays first whichever is left out");
    }
}

static void test_three_variants(void) {
    g_autofree char *text = tell_example("haswell-mitigation-costs", NULL);
    /* An average beside an average. */
    bf_assert_contains(text, "With SMT off, the average loss grows from 15% to 20%");
    /* 3,630,085 to 5,082,198, in a program whose average falls. */
    bf_assert_contains(text, "loses 59%, but the Semaphores test ends up 40% faster");
    bf_assert_contains(text, "Hackbench is 43% slower, or 55% with SMT off\n");
    bf_assert_contains(text, "\n# Only with SMT off\nMitigations alone move none of these tests");
    g_assert_null(strstr(strstr(text, "itigations alone") + 1, "itigations alone"));
    /* FS-Mark, 66.08 to 63.83 with SMT off, is in the table too. */
    bf_assert_contains(text, "no measured difference exceeds 3.5%");
    bf_assert_contains(text, "hardly move, except with SMT off");
    bf_assert_contains(
        text, "35% with SMT off\nThat is against mitigations=auto, and counts in no mean.");
    bf_assert_contains(text, "Against mitigations=auto, Apache gains 27%, and 15 of the 73");
    bf_assert_contains(text, "35% for kernel-heavy work and 22% for web servers");
    bf_assert_contains(text, "XZ, 7-Zip and Zstd compression");
}

static void test_gaps_and_scatter(void) {
    g_autofree char *uneven = tell_example("centos7-mitigations", NULL);
    bf_assert_contains(uneven, "Compile Bench was not run on the Xeon E5-2650 v4");
    bf_assert_contains(uneven, "the geometric mean of up to 39 results");
    bf_assert_contains(uneven, "the average loss is 6.8% to 8.6% for kernel-heavy work");
    bf_assert_contains(uneven,
                       "measures 33% faster on the EPYC and Redis (LPOP) 11% to 50% faster");
    g_assert_null(strstr(uneven, "The other tests"));
    g_autofree char *noisy = tell_example("mds-mitigation-impact", NULL);
    bf_assert_contains(noisy, "## PostgreSQL pgbench (Read Only) loses 4.7% to 5.3%\n");
    bf_assert_contains(noisy, "though the test with 1 thread is likely slower, by 5.7%");
    bf_assert_contains(noisy, "OSBench is up to 6.8% slower");
}

/* What a reader would wrongly infer from the rest, if it went unsaid. */
static void test_nothing_is_left_implied(void) {
    static const struct {
        const char *name;
        const char *says[8];
    } cases[] = {
        {"mds-mitigation-impact",
         {"left out on every system, the cost is 9.3% on the E3-1275 v6",
          "and 5.6% on the dual Xeon 6138",
          "32 clearly lose and one shows a gain; four more, with no standard error, lose",
          "Latency Under Load test measures 13% slower", "Bork File Encrypter",
          "or 7.2% to 14% without ctx_clock", "lowers the measured cost on the dual Xeon 6138."}},
        {"centos7-mitigations",
         {"without doubtful gains, the cost is 3.7% to 4.0% on the Xeon systems, against 1.3%",
          "The LPOP test measures 11% to 50% faster on all three systems",
          "but from 43 minutes to 42 seconds", "| EPYC 7601 |",
          "the Userspace test takes 2.4 to 3.0 times as long on all three systems",
          "from a score of 1,419,432", "Among the tests counted, only Hackbench"}},
        {"server-mitigations-ubuntu-2004",
         {"PostgreSQL pgbench hits the EPYC hardest. It loses 19% to 22% there",
          "The Latency Ping Pong test loses on all five systems",
          "where the largest change in any other program is 8.1%",
          "would be 11.1% on the E5-2687W v3"}},
        {"haswell-mitigation-costs",
         {"Tests of one Haswell", "without ctx_clock", "the overall cost grows to 18.8%",
          "lose 19% to 34% with SMT off",
          "| mitigations=off | mitigations=auto | mitigations=auto,nosmt |"}},
        {"linux-66-epyc-xeon",
         {"likely loss is 4.2%, in Stress-NG (Pthread)", "- TiDB ",
          "9.9% slower on the Xeon, but is too noisy to judge",
          "ClickHouse and SQLite Speedtest show no clear change",
          "On the EPYC 9684X, it measures 4.6% slower"}}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = tell_example(cases[i].name, NULL);
        for (const char *const *words = cases[i].says; *words; words++)
            bf_assert_contains(text, *words);
    }
    g_autofree char *filed = tell_example("haswell-mitigation-costs", "---\norder: file\n---\n");
    bf_assert_contains(filed, "| mitigations=off | mitigations=auto,nosmt | mitigations=auto |");
}

static void test_overall_chart_has_a_finding(void) {
    static const char *const cases[][2] = {
        {"data/haswell-mitigation-costs.txt", "is left out, the cost stays above 2%\""},
        {"data/mds-mitigation-impact.txt", "is left out, the cost stays above 2%\""},
        {"data/linux-66-epyc-xeon.txt",
         "is left out, the gain stays above 2% on the EPYC systems"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = bf_test_source_path(cases[i][0]);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
        bf_assert_contains(strstr(article->markdown, "{{< geomean title="), cases[i][1]);
    }
}

/* One program doubles. Without it, the mean is the gain of the 15 others. */
static void test_a_gain_that_stays(void) {
    for (guint others = 101; others <= 103; others += 2) {
        g_autoptr(GString) csv = g_string_new(HEADER);
        for (guint i = 0; i < 16; i++) {
            g_autofree char *name = g_strdup_printf("Job%c", 'A' + i);
            add_test(csv, name, "", "old new", (guint[MAX_RUNS]){100, i ? others : 200});
        }
        g_autofree char *path = bf_test_write("results.csv", csv->str);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
        bf_assert_contains(article->markdown, others == 103
                                                  ? "is left out, the gain stays above 2%"
                                                  : "The overall gain depends heavily on");
    }
}

static void test_parts_of_a_large_program(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    g_autoptr(GString) unlabelled = g_string_new(HEADER);
    for (guint i = 0; i < 30; i++) {
        g_autofree char *options =
            g_strdup_printf("Build: %s - Case: c%c", i % 2 ? "Plain" : "Vector", 'a' + i / 2);
        add_test(csv, "Fourier", options, "old new", (guint[MAX_RUNS]){100, i % 2 ? 110 : 150});
        g_autofree char *name = g_strdup_printf("%c%c", 'a' + i / 10, 'a' + i % 10);
        add_test(unlabelled, "Fourier", name, "old", (guint[MAX_RUNS]){100});
        if (i == 0)
            add_test(unlabelled, "Fourier", name, "new", (guint[MAX_RUNS]){120});
    }
    g_autofree char *text = tell(csv->str);
    bf_assert_contains(text, "## Fourier (Vector) gains 50%\n");
    bf_assert_contains(text, "## Fourier (Plain) ");
    g_autofree char *stretches = tell(unlabelled->str);
    bf_assert_contains(stretches, "## Fourier (ba to bj) is left out");
}

static void add_sweep(GString *csv, const char *title, guint number, guint step) {
    for (guint size = 1; size <= 3; size++) {
        g_autofree char *options = g_strdup_printf("Mode: m%c - Size: %u", 'a' + number, size);
        add_test(csv, title, options, "only", (guint[MAX_RUNS]){1000 + step * size});
    }
}

static void test_repeated_sweeps(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    for (guint i = 0; i < 12; i++)
        add_sweep(csv, "Wave - Widely Adaptable Vector Engine", i, i == 7 ? 0 : 200);
    for (guint i = 0; i < 40; i++)
        g_string_append_printf(csv, ",P%c%c,,,ms,lower,only,5,,\n", 'a' + i / 10, 'a' + i % 10);
    g_autofree char *text = tell(csv->str);
    bf_assert_contains(text, "\n# How Wave scales\n");
    bf_assert_contains(text, "Wave (Mode: ma) rises with size\n");
    bf_assert_contains(text, "Wave (Mode: mh) hardly depends on size\n");
    g_assert_null(strstr(text, "Wave (Mode: mb)"));
    bf_assert_contains(text, "| Wave: mb, size 1");
}

static void test_one_unit_in_a_sentence(void) {
    g_autofree char *text = tell("goos: linux\nBenchmarkF/1\t9\t50000 ns/op\n"
                                 "BenchmarkF/10\t9\t500000 ns/op\n"
                                 "BenchmarkF/100\t9\t5000000 ns/op\n");
    g_assert_true(g_regex_match_simple("from 0\\.050* ms/op at n = 1 to 5[.0]* ms/op", text, 0, 0));
}

static void test_profiles(void) {
    g_autofree char *two = tell("goos: linux\nBenchmarkLinear/8\t9\t10 ns/op\n"
                                "BenchmarkLinear/64\t9\t80 ns/op\nBenchmarkBinary/8\t9\t12 ns/op\n"
                                "BenchmarkBinary/64\t9\t24 ns/op\n");
    bf_assert_contains(two, "Linear measures 10 to 80 ns/op, and Binary 12 to 24");
    g_assert_null(strstr(two, "### Linear"));
    g_autoptr(GString) csv = g_string_new(HEADER ",Boot,,,s,lower,only,5,,\n");
    for (guint i = 0; i < 12; i++)
        add_test(csv, "Disk", (char[]){(char)('a' + i), 'x', '\0'}, "only",
                 (guint[MAX_RUNS]){100 + 50 * i});
    g_autofree char *many = tell(csv->str);
    bf_assert_contains(many,
                       "Disk reaches 650 ops/s in the lx test. Its lowest figure is 100 ops/s");
}

static void test_inputs_are_no_rivals(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    for (guint i = 0; i < 6; i++) {
        g_autofree char *options =
            g_strdup_printf("Input: %s - Size: %u", i < 3 ? "Short clip" : "Long film", i % 3 + 1);
        add_test(csv, "Coder", options, "only",
                 (guint[MAX_RUNS]){(i < 3 ? 400 : 300) + 50 * (i % 3)});
    }
    g_autofree char *text = tell(csv->str);
    bf_assert_contains(text, "rises with size for both Short clip and Long film");
    g_assert_null(strstr(text, "beats"));
}

static void test_rivals_are_no_stages(void) {
    static const char *const names[][2] = {{"fold dispatch", "two runs compared"},
                                           {"crc-old crc-2", "crc-2 against crc-old"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GString) csv = g_string_new(HEADER);
        add_test(csv, "Sum", "", names[i][0], (guint[MAX_RUNS]){100, 150});
        g_autofree char *path = bf_test_write("results", csv->str);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, NULL);
        bf_assert_contains(article->markdown, names[i][1]);
    }
}

static void test_shared_tests_and_long_names(void) {
    g_autoptr(GString) csv = g_string_new(HEADER);
    const char *runs = "CPython-3.9/first_baseline PyPy/first_baseline Graal/first_baseline";
    add_test(csv, "Sum", "", runs, (guint[MAX_RUNS]){100, 150, 120});
    add_test(csv, "Sort", "", runs, (guint[MAX_RUNS]){100, 150, 120});
    add_test(csv, "Hash", "", "Graal/first_baseline", (guint[MAX_RUNS]){100});
    g_autofree char *path = bf_test_write("results", csv->str);
    g_autofree char *text = bf_test_tell(path, "---\nstory: contest\n---\n");
    bf_assert_contains(text, "It has the best result in both shared tests");
    bf_assert_contains(text, "The ranking leaves out any test that");
}

static void test_like_failures_are_told_once(void) {
    g_autoptr(GString) xml = g_string_new("<PhoronixTestSuite>");
    for (guint i = 0; i < 3; i++) {
        g_string_append_printf(xml,
                               "<Result><Title>P%u</Title><Scale>s</Scale><Proportion>LIB"
                               "</Proportion><Data>",
                               i);
        static const char *const runs[] = {"Ash", "Elm", "Fir", "Oak", "Yew"};
        for (gsize r = 0; r < G_N_ELEMENTS(runs); r++)
            g_string_append_printf(
                xml, "<Entry><Identifier>%s</Identifier><Value>%s</Value></Entry>", runs[r],
                r == 0   ? "5"
                : r == 1 ? "7"
                         : "");
        g_string_append(xml, "</Data></Result>");
    }
    g_autofree char *text = tell(g_string_append(xml, "</PhoronixTestSuite>")->str);
    bf_assert_contains(text, "Fir, Oak and Yew failed every test.");
    g_assert_null(strstr(strstr(text, "Yew failed") + 1, "Yew failed"));
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/prose/a-gain-that-stays", test_a_gain_that_stays);
    g_test_add_func("/prose/conclusion-has-its-own-words", test_conclusion_has_its_own_words);
    g_test_add_func("/prose/conclusion-of-groups", test_conclusion_of_groups);
    g_test_add_func("/prose/mean-without-a-program", test_mean_without_a_program);
    g_test_add_func("/prose/a-program-that-gains-most-does", test_a_program_that_gains_most_does);
    g_test_add_func("/prose/what-decides-a-contest", test_what_decides_a_contest);
    g_test_add_func("/prose/three-variants", test_three_variants);
    g_test_add_func("/prose/gaps-and-scatter", test_gaps_and_scatter);
    g_test_add_func("/prose/nothing-is-left-implied", test_nothing_is_left_implied);
    g_test_add_func("/prose/overall-chart-has-a-finding", test_overall_chart_has_a_finding);
    g_test_add_func("/prose/parts-of-a-large-program", test_parts_of_a_large_program);
    g_test_add_func("/prose/repeated-sweeps", test_repeated_sweeps);
    g_test_add_func("/prose/one-unit-in-a-sentence", test_one_unit_in_a_sentence);
    g_test_add_func("/prose/profiles", test_profiles);
    g_test_add_func("/prose/inputs-are-no-rivals", test_inputs_are_no_rivals);
    g_test_add_func("/prose/rivals-are-no-stages", test_rivals_are_no_stages);
    g_test_add_func("/prose/shared-tests-and-long-names", test_shared_tests_and_long_names);
    g_test_add_func("/prose/like-failures-are-told-once", test_like_failures_are_told_once);
    return g_test_run();
}
