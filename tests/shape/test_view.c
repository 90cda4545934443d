/* The view, as a user sets it. Each expected change is worked out from the file's numbers. */
#include "support/results.h"

#include <jansson.h>
#include <string.h>

/* A word that starts with "@" is a file in cases/. */
static BfTestRun *run_line(const char *line) {
    g_autofree char *cases = bf_test_source_path("tests/shape/cases/");
    g_autoptr(GString) command = g_string_new(line);
    g_string_replace(command, "@", "\"$1\"", 0);
    g_string_prepend(command, "\"$0\" ");
    return bf_test_run("sh", "-c", command->str, BF_TEST_PROGRAM, cases, NULL);
}

static json_t *run_json(const char *command, const char *arguments) {
    g_autofree char *line = g_strjoin(" ", command, "--format json", arguments, NULL);
    g_autoptr(BfTestRun) run = run_line(line);
    bf_assert_status(run, 0);
    return json_loads(run->out, 0, NULL);
}

static const char *text_of(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

/* A line for each comparison: "candidate / baseline: key +12% key -3%". */
static void assert_changes(const char *arguments, const char *expected) {
    json_t *report = run_json("compare", arguments);
    g_autoptr(GString) outline = g_string_new(NULL);
    size_t i, k;
    json_t *comparison, *result;
    json_array_foreach(json_object_get(report, "comparisons"), i, comparison) {
        g_string_append_printf(outline, "%s%s / %s:", i ? "\n" : "",
                               text_of(comparison, "candidate"), text_of(comparison, "baseline"));
        json_array_foreach(json_object_get(comparison, "results"), k, result) {
            json_t *ratio = json_object_get(result, "ratio");
            if (json_is_number(ratio))
                g_string_append_printf(outline, " %s %+.0f%%", text_of(result, "key"),
                                       100 * (json_number_value(ratio) - 1));
        }
    }
    json_decref(report);
    g_assert_cmpstr(outline->str, ==, expected);
}

/* "role scale: level, level". */
static void assert_dimension(const char *arguments, const char *name, const char *expected) {
    json_t *report = run_json("inspect", arguments);
    g_autoptr(GString) outline = g_string_new(NULL);
    size_t i, k;
    json_t *dimension, *level;
    json_array_foreach(json_object_get(report, "dimensions"), i, dimension) {
        if (!g_str_equal(text_of(dimension, "name"), name))
            continue;
        g_string_printf(outline, "%s %s:", text_of(dimension, "role"), text_of(dimension, "scale"));
        json_array_foreach(json_object_get(dimension, "levels"), k, level)
            g_string_append_printf(outline, "%s %s", k ? "," : "", json_string_value(level));
    }
    json_decref(report);
    g_assert_cmpstr(outline->str, ==, expected);
}

static void assert_says(const char *line, int status, const char *part) {
    g_autoptr(BfTestRun) run = run_line(line);
    bf_assert_status(run, status);
    g_autofree char *both = g_strconcat(run->out, run->err, NULL);
    bf_assert_contains(both, part);
}

#define IMPL "cols / rows: query-q-sum +200% query-q-top -17%"

static void test_compare_an_option(void) {
    assert_changes("@impl.txt --compare store --baseline rows", IMPL);
    assert_changes("@impl.txt --compare STORE", IMPL);
    assert_changes("@impl.txt --compare store --group q",
                   "sum: cols / sum: rows: query +200%\ntop: cols / top: rows: query -17%");
    assert_changes("@impl.txt --compare store --where q=top", "cols / rows: query-q-top -17%");
    assert_says("compare @impl.txt", 0, "What varies is store and q. Try");
    assert_says("inspect @impl.txt", 0, "--compare store");
}

static void test_patterns(void) {
    assert_changes(
        "@gb-families.json --pattern 'BM_{impl}/{size}' --compare impl --baseline Linear",
        "Binary / Linear: bm-8 -17% bm-64 +233%");
    assert_changes("@gb-families.json --pattern 'BM_{impl}' --compare impl",
                   "Binary / Linear: bm-8 -17% bm-64 +233%");
    bf_test_put("go.txt", "BenchmarkSortQuick/9-8 1 10 ns/op\nBenchmarkSortHeap/9-8 1 20 ns/op\n"
                          "BenchmarkSetup-8 1 5 ns/op\n");
    const char *arguments = "go.txt --pattern 'Sort{how}/{n}' --compare how";
    assert_changes(arguments, "Heap / Quick: sort-9 -50%");
    g_autofree char *export = g_strconcat("export --to csv ", arguments, NULL);
    assert_says(export, 0, "1 result, such as \"Setup\", matches no pattern");
    assert_says(export, 0, "setup,Setup,,,ns/op,lower,go,5");
    g_autofree char *build = g_strconcat("compare ", arguments, NULL);
    assert_says(build, 0, "[unmatched-name]");
}

#define ROW(name, time) "{\"name\": \"" name "\", \"real_time\": " #time ", \"cpu_time\": 7}"

static void test_templates_and_metrics(void) {
    bf_test_put("t.json", "{\"context\": {}, \"benchmarks\": [" ROW("BM_Fill<int>/8", 10) "," ROW(
                              "BM_Fill<long>/8", 20) "]}");
    assert_changes("t.json --compare template", "long / int: bm-fill-8 -50%");
    assert_changes("t.json --compare template --metric cpu_time",
                   "long / int: bm-fill-8-cpu-time +0%");
    assert_changes("t.json --compare template --direction 'real_*=higher'",
                   "long / int: bm-fill-8 +100%");
}

static void test_three_factors(void) {
    assert_dimension("@long3.csv --compare opt", "machine", "group nominal: zen4, spr");
    assert_dimension("@long3.csv --compare opt", "compiler", "group nominal: gcc-13, clang-17");
    assert_says("compare @long3.csv --compare opt", 0, "spr, clang-17: O3 against O2");
    bf_test_put("three.csv", "machine,compiler,build,test,time_s\na,gcc,old,T,8\na,gcc,new,T,4\n"
                             "a,icc,old,T,9\na,icc,new,T,3\nb,gcc,old,T,5\nb,gcc,new,T,10\n");
    assert_changes("three.csv", "a, gcc: new / a, gcc: old: t +100%\n"
                                "a, icc: new / a, icc: old: t +200%\n"
                                "b, gcc: new / b, gcc: old: t -50%");
    assert_changes("three.csv --compare machine --where compiler=gcc",
                   "old: b / old: a: t +60%\nnew: b / new: a: t -60%");
}

static void test_dates(void) {
    assert_changes("@dates.csv", "2024-06-01 / 2024-01-01: sort +100% parse +100%");
    assert_dimension("@widehist.csv", "test", "chart nominal: parse, encode");
    bf_test_put("days.csv", "date,run,test,time_s\n2024-02-01,a,T,4\n2024-02-01,b,T,1\n"
                            "2024-01-01,a,T,2\n2024-01-01,b,T,1\n");
    assert_changes("days.csv", "b / a: t +200%");
    assert_dimension("days.csv", "date", "repeat time: 2024-01-01, 2024-02-01");
    assert_says("compare days.csv", 0, "differ only in \"date\" are pooled");
    assert_says("export days.csv --to csv", 0, "[pooled-dimension]");
    assert_says("build days.csv -o site", 0, "[pooled-dimension]");
    assert_changes("days.csv --compare date", "a: 2024-02-01 / a: 2024-01-01: t -50%\n"
                                              "b: 2024-02-01 / b: 2024-01-01: t +0%");
    assert_changes("days.csv --x date", "b / a: t-2024-01-01 +100% t-2024-02-01 +300%");
}

/* Different code is no repeat, with or without dates beside it. */
static void test_commits_beside_systems(void) {
    bf_test_put("dated.csv", "date,commit,system,test,time_s\n"
                             "2024-01-01,aa,x,T,1\n2024-01-01,aa,y,T,2\n2024-01-02,bb,x,T,2\n"
                             "2024-01-02,bb,y,T,1\n2024-01-03,cc,x,T,4\n2024-01-03,cc,y,T,1\n");
    bf_test_do("sh", "-c", "cut -d, -f2- dated.csv >plain.csv");
    const char *by_commit = "aa: y / aa: x: t -50%\nbb: y / bb: x: t +100%\ncc: y / cc: x: t +300%";
    assert_changes("dated.csv", by_commit);
    assert_changes("plain.csv", by_commit);
    bf_test_do("benchfolio", "export", "dated.csv", "--compare=commit", "--to=json", "-o",
               "c.json");
    assert_changes("c.json", "x: bb / x: aa: t -50%\nx: cc / x: aa: t -75%\n"
                             "y: bb / y: aa: t +100%\ny: cc / y: aa: t +100%");
}

static void test_go_names(void) {
    assert_changes("@go-pkg-old.txt @go-pkg-new.txt",
                   "go-pkg-new / go-pkg-old: parse-example-com-json -50%");
    assert_says("compare @oneproc-old.txt @oneproc-new.txt", 0,
                "warning: Hash, sha: the name ends in \"512\" here and \"256\"");
    bf_test_put("v1.txt", "pkg: m/v1\nBenchmarkA-8 1 10 ns/op\n");
    bf_test_put("v2.txt", "pkg: m/v2\nBenchmarkA-4 1 20 ns/op\n");
    assert_changes("v1.txt v2.txt", "v2 / v1: a -50%");
    bf_test_put("cpu.txt",
                "BenchmarkA/x 1 8 ns/op\nBenchmarkA/x-2 1 4 ns/op\nBenchmarkA/x-4 1 2 ns/op\n");
    assert_changes("cpu.txt --compare GOMAXPROCS", "2 / 1: a-x +100%\n4 / 1: a-x +300%");
    assert_says("export cpu.txt --to csv", 0, "a-x-2,A,,x-2,");
}

static void test_one_name_twice(void) {
    assert_says("export @gb-same-name-aggregates.json --to csv", 0,
                "BM_Dup,,x,ns,lower,gb-same-name-aggregates,49.15");
    assert_says("export @gb-same-name-aggregates.json --to csv", 0,
                "BM_Dup,,x,ns,lower,gb-same-name-aggregates,4115.6");
}

static void test_twins(void) {
    assert_says("compare @hf2-old.json @hf2-new.json", 0,
                "--run-pattern './gz-{build} {case}' --compare build");
    assert_changes(
        "@hf2-old.json @hf2-new.json --run-pattern './gz-{build} -{level} -c blob' --compare build",
        "1: new / 1: old: wall-clock-time +84%\n9: new / 9: old: wall-clock-time -12%");
    assert_says("draft @hf2-old.json @hf2-new.json --run-pattern './gz-{build} -{level} -c blob' "
                "--compare build",
                0, ", and not clearly different");
}

static void test_scales(void) {
    assert_dimension("@sizes-old.txt", "arg1", "x number: 1, 2, 16, 128, 1024, 16384");
    assert_says("export @sizes-old.txt --to csv | cut -d, -f1 | xargs", 0,
                "key fib-1 fib-2 fib-16 fib-128 fib-1024 fib-16384");
    assert_dimension("@hf-scan.json", "threads", "compare number: 1, 2, 3, 4, 5, 6, 7, 8");
    assert_dimension("@hf-scan.json --x threads", "threads", "x number: 1, 2, 3, 4, 5, 6, 7, 8");
    static const char *const cases[][2] = {
        {"1MB 4kB 1e4 512 4KiB", "x number: 512, 4kB, 4KiB, 1e4, 1MB"},
        {"6.10 6.9 6.2", "chart version: 6.2, 6.9, 6.10"},
        {"v1.0.1 v1.0 v1.0-rc1", "chart version: v1.0-rc1, v1.0, v1.0.1"},
        {"0.5 0.25 1", "x number: 0.25, 0.5, 1"},
        {"2024-10-01 2023-12-31", "chart time: 2023-12-31, 2024-10-01"},
        {"1440p 4K 1080p", "chart nominal: 1440p, 4K, 1080p"},
        {"big 8 small", "chart nominal: big, 8, small"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) levels = g_strsplit(cases[i][0], " ", -1);
        g_autoptr(GString) text = g_string_new(NULL);
        for (char **level = levels; *level; level++)
            g_string_append_printf(text, "BenchmarkA/v=%s-8 1 5 ns/op\n", *level);
        bf_test_put("levels.txt", text->str);
        assert_dimension("levels.txt", "v", cases[i][1]);
    }
}

static void test_labelled_files(void) {
    bf_test_put("a.txt", "BenchmarkA-8 1 10 ns/op\n");
    bf_test_put("b.txt", "BenchmarkA-8 1 30 ns/op\n");
    bf_test_put("c.txt", "BenchmarkA-8 1 10 ns/op\n");
    assert_changes("old=a.txt new=b.txt", "new / old: a -67%");
    assert_changes("old=a.txt old=b.txt new=c.txt", "new / old: a +100%");
    assert_says("compare old=a.txt old=b.txt new=c.txt", 0, "[pooled-dimension]");
    assert_changes("'X: on=a.txt' 'X: off=b.txt' 'Y: on=b.txt' 'Y: off=c.txt'",
                   "X: off / X: on: a -67%\nY: off / Y: on: a +200%");
}

static void test_sides_of_names(void) {
    g_autofree char *path = bf_test_source_path("data/centos7-mitigations.txt");
    g_autofree char *file = g_shell_quote(path);
    assert_dimension(file, "system", "group nominal: Xeon, EPYC, C240M4-E52650v4");
    assert_dimension(file, "variant", "compare nominal: Default, No Mitigation");
    g_autofree char *line =
        g_strconcat("compare --compare system --where 'test=SQLite' ", file, NULL);
    assert_says(line, 0, "No Mitigation: EPYC against Xeon");
}

/* Front matter, a draft of it, and the JSON export all hold the view. */
static void test_view_is_stored(void) {
    g_autofree char *path = bf_test_source_path("tests/shape/cases/impl.txt");
    bf_test_do("cp", path, "impl.txt");
    bf_test_put("own.md", "---\ndata: impl.txt\ncompare: store\nwhere:\n  q: [sum, top]\n---\n");
    assert_changes("own.md", IMPL);
    bf_test_do("benchfolio", "draft", "impl.txt", "--compare=store", "--where=q=s*",
               "--where=q=top", "--direction=ns/op=lower", "-o", "drafted.md");
    assert_changes("drafted.md", IMPL);
    bf_test_do("benchfolio", "export", "impl.txt", "--compare=store", "--group=q", "--to=json",
               "-o", "g.json");
    assert_changes("g.json",
                   "sum: cols / sum: rows: query +200%\ntop: cols / top: rows: query -17%");
    assert_changes("g.json --compare q",
                   "rows: top / rows: sum: query +80%\ncols: top / cols: sum: query -50%");
    bf_test_do("benchfolio", "export", "impl.txt", "--to=json", "-o", "plain.json");
    assert_changes("plain.json --compare store", IMPL);
}

static void test_mistakes(void) {
    static const char *const cases[][2] = {
        {"--compare stor", "no dimension \"stor\"; did you mean \"store\""},
        {"--where store=row", "no level of \"store\" matches \"row\"; did you mean \"rows\""},
        {"--where store", "--where takes NAME=VALUE"},
        {"--pattern 'Quer/{a}'", "did you mean \"Query/store=rows/q=sum\""},
        {"--pattern 'Query/{a'", "each dimension's name in braces"},
        {"--run-pattern '{a} on {b}'", "no run's name matches"},
        {"--metric ns/opp", "no metric matches \"ns/opp\"; did you mean \"ns/op\""},
        {"--direction ns/op=up", "\"higher\" or \"lower\""},
        {"--compare q --group q", "both compare and group"},
        {"--x store", "cannot lie along an axis"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat("compare @impl.txt ", cases[i][0], NULL);
        assert_says(line, 2, cases[i][1]);
    }
    bf_test_put("profiler.csv", "Benchmark,Mode,Samples,Score,Score Error (99.9%),Unit\n"
                                "B.f:gc.count,avgt,5,7,NaN,counts\n");
    assert_says("compare profiler.csv", 2, "such as \"gc.count\"; pass --metric");
    bf_test_put("one.txt", "BenchmarkA-8 1 10 ns/op\n");
    bf_test_put("wrong.md", "---\ndata: one.txt\ngroup: cpu\n---\n");
    assert_says("compare wrong.md", 2, "wrong.md:3:1: error: there is no dimension \"cpu\"");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/view/compare-an-option", test_compare_an_option);
    g_test_add_func("/view/patterns", test_patterns);
    g_test_add_func("/view/templates-and-metrics", test_templates_and_metrics);
    g_test_add_func("/view/three-factors", test_three_factors);
    g_test_add_func("/view/dates", test_dates);
    g_test_add_func("/view/commits-beside-systems", test_commits_beside_systems);
    g_test_add_func("/view/go-names", test_go_names);
    g_test_add_func("/view/one-name-twice", test_one_name_twice);
    g_test_add_func("/view/twins", test_twins);
    g_test_add_func("/view/scales", test_scales);
    g_test_add_func("/view/labelled-files", test_labelled_files);
    g_test_add_func("/view/sides-of-names", test_sides_of_names);
    g_test_add_func("/view/view-is-stored", test_view_is_stored);
    g_test_add_func("/view/mistakes", test_mistakes);
    return g_test_run();
}
