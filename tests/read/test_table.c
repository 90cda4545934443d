#include "support/harness.h"
#include "support/tables.h"

#include <string.h>

#define SORTED "Sort||ms|lower: old=1234.5 new=12.25"

static const BfReadCase layouts[] = {
    {"long", "test,run,value,unit\nSort,old,1234.5,ms\nSort,new,12.25,ms\n", SORTED, ""},
    {"synonyms",
     "UNITS\tResult\tMachine\tBenchmark_Name\nms\t1234.5\told\tSort\nms\t12.25\tnew\tSort\n",
     SORTED, ""},
    {"wide", "Benchmark,old (ms),new [ms]\nSort,1234.5,12.25\n", SORTED, ""},
    {"units-in-cells", ",old,new\nSort,1234.5 ms,0.01225s\n", SORTED, ""},
    {"units-row", "test,old,new\n,ms,(ms)\nSort,1234.5,12.25\n", SORTED, ""},
    {"unit-in-header", "test,config,time_ms\nSort,old,1234.5\nSort,new,12.25\n", SORTED, ""},
    {"transposed", "system,Sort (ms)\nold,1234.5\nnew,12.25\n", SORTED, ""},
    {"ranking", "Algorithm,Sort (ms)\nold,1234.5\nnew,12.25\n", SORTED, ""},
    {"one-run", "name,value,unit\nSort,3,ms\n", "Sort||ms|lower: input=3", ""},
    {"other-language", "Prüfung;Rechner;Wert\nSort;alt;1,5\nSort;neu;2,5\n",
     "Sort|||none: alt=1.5 neu=2.5", ""},
    {"numbers-as-run-names", "test,6.5,6.6\nSort,1,2\n", "Sort|||none: 6.5=1 6.6=2", ""},
    {"header-words-as-run-names", "test,CPU,GPU\nFFT,10,2\n", "FFT|||none: CPU=10 GPU=2", ""},
    {"names-that-end-like-statistics", "test,Phone,Phone Max,Phone SE,Result B\nA,10,11,7,8\n",
     "A|||none: Phone=10 Phone Max=11 Phone SE=7 Result B=8", ""},
    {"two-factors", "test,system,variant,value\nS,A,x,1\n,A,y,2\n,B,x,3\n",
     "S|||none: A: x=1 A: y=2 B: x=3", "respelled-name:3"},
    {"versions-as-runs", "test,version,value\nA,1.0,5\nA,2.0,6\n", "A|||none: 1.0=5 2.0=6", ""},
    {"several-metrics", "test,run,time (s),FPS\nA,x,1,60\n",
     "A|time|s|lower: x=1\nA|FPS|FPS|higher: x=60", ""},
    {"two-row-header", ",old,,new,\ntest,mean,se,mean,se\nA,10,0.5,12,0\n",
     "A|||none: old=10±0.5 new=12±0", ""},
    {"derived-column", "test,old,new,change\nA,10,12,+20%\n", "A|||none: old=10 new=12",
     "unused-column:1"},
};

static const BfReadCase samples[] = {
    {"repeated-rows", "test,run,value\nA,x,10\nA,y,7\nA,x,12\n", "A|||none: x=11±1/2 y=7/1",
     "repeated-run:4"},
    {"identical", "test,old\nA,5\nA,5\nA,5\n", "A|||none: old=5±0/3", "repeated-run:3"},
    {"numbered-rows", "test,run,old,new\nA,1,10,20\nA,2,12,24\n", "A|||none: old=11±1/2 new=22±2/2",
     "repeated-run:3"},
    {"numbered-columns", "test,system,Trial 1,Trial 2,mean\nA,x,10,12,11\n", "A|||none: x=11±1/2",
     "unused-column:1 repeated-run:2"},
    {"parameter-is-no-sample", "test,run,fanout,value\nA,x,4,1\nA,x,16,2\nA,y,4,3\nA,y,16,4\n",
     "A|fanout: 4||none: x=1 y=3\nA|fanout: 16||none: x=2 y=4", ""},
    {"sections-are-no-samples", "test,old,new\nRead\n4k,1,2\nWrite\n4k,3,4\n",
     "4k|||none: old=1 new=2\n4k|||none: old=3 new=4",
     "skipped-row:2 skipped-row:4 repeated-result:5"},
    {"deviation-and-count", "test,run,mean,stddev,n\nA,x,10,3,9\n", "A|||none: x=10±1/9", ""},
    {"deviation-alone", "test,run,mean,stddev\nA,x,10,3\n", "A|||none: x=10", "unused-spread:2"},
    {"plus-minus", "test,old\nA,10 ± 3 ms\n", "A||ms|lower: old=10", "unused-spread:2"},
    {"means-stay-apart", "test,run,mean,se,n\nA,x,1,0.1,3\nA,x,2,0.2,3\nA,y,3,0.3,3\nA,y,4,0.4,3\n",
     "A|||none: x=1±0.1/3 y=3±0.3/3\nA|||none: x=2±0.2/3 y=4±0.4/3", "repeated-result:3"},
    {"bad-statistics", "test,run,mean,se,n\nA,x,1,-2,2.5\n", "A|||none: x=1",
     "invalid-value:2 invalid-value:2"},
};

static const BfReadCase headers[] = {
    {"units-in-labels", "test,a,b\nSort (ms),1,2\nHeat (lower is better),3,4\nWait (min),5,6\n",
     "Sort||ms|lower: a=1 b=2\nHeat|||lower: a=3 b=4\nWait (min)|||none: a=5 b=6", ""},
    {"frame-rates", "Game,Card,Min FPS,Avg FPS,Max FPS\nRacer,A,1,2,3\n", "Racer||FPS|higher: A=2",
     ""},
    {"lows", "GPU,Avg FPS,1% Low FPS\nA,9,5\n", "Avg||FPS|higher: A=9\n1% Low||FPS|higher: A=5",
     ""},
    {"sweep-in-wide-table", "elements,vector,list\n10,1.5,2\n100,3,4\n",
     "input|elements: 10||none: vector=1.5 list=2\ninput|elements: 100||none: vector=3 list=4", ""},
    {"sweep-in-one-run", "test,run,qd,value\nA,x,1,5\nA,x,32,9\n",
     "A|qd: 1||none: x=5\nA|qd: 32||none: x=9", ""},
    {"samples-are-no-sweep", "old,new\n10,7\n12,9\n", "input|||none: old=11±1/2 new=8±1/2",
     "repeated-run:3"},
    {"things-counted", "test,run,nodes,value\nA,x,1,5\nA,x,2,9\nA,y,1,6\nA,y,2,8\n",
     "A|nodes: 1||none: x=5 y=6\nA|nodes: 2||none: x=9 y=8", ""},
    {"specifications", "CPU,Price,Threads,Render\nA,$5,8,1\nB,$6,4,2\n", "Render|||none: A=1 B=2",
     ""},
    {"score-is-no-average", "test,Score,Cores,Price\nA,90,4,200\n", "A|||none: input=90",
     "unused-column:1 unused-column:1"},
    {"average-of-runs", "test,a,b,Average\nA,2,4,3\n", "A|||none: a=2 b=4", "unused-column:1"},
    {"run-named-like-a-header", "test,Laptop,Desktop,Average\nA,2,4,3\n",
     "A|||none: Laptop=2 Desktop=4", "unused-column:1"},
    {"direction-override",
     "test,a"
     "\xe2\x80"
     "\xae"
     "x\nSo"
     "\xe2\x81"
     "\xa6"
     "rt,1\n",
     "Sort|||none: ax=1", ""},
    {"unreadable-first-row", "test,old,new\nA,1:23,95k\nB,1,2\n", "B|||none: old=1 new=2",
     "invalid-value:2 invalid-value:2"},
    {"durations", "test,a,b,c\nA,1m23.5s,1h 2m 3s,58s\n", "A||s|lower: a=83.5 b=3723 c=58", ""},
    {"empty-run-column", "name,time_ms,label\nA,1,\n", "A||ms|lower: input=1", ""},
    {"n-as-parameter", "Method,N,Mean,Error,StdDev\nA,900,5 ns,2 ns,1 ns\n",
     "A|N: 900|ns|lower: input=5", "unused-column:1 unused-spread:2"},
};

static void test_parameter_that_varies_late(void) {
    g_autoptr(GString) text = g_string_new("test,run,fanout,value\n");
    for (guint i = 0; i < 12000; i++)
        g_string_append(text, i < 6000 ? "A,x,7,1\n" : "A,x,9,2\n");
    g_autoptr(BfDataset) dataset = bf_test_read_text(text->str, NULL);
    g_autofree char *outline = bf_test_outline(dataset);
    g_assert_cmpstr(outline, ==, "A|fanout: 7||none: x=1±0/6000\nA|fanout: 9||none: x=2±0/6000");
}

static const BfReadCase untidy[] = {
    {"title-and-notes",
     "Sorting,,\nDate,2024\n\ntest,old (ms),new (ms)\n,,\nSort,1234.5,12.25\n\nBy me\n", SORTED,
     ""},
    {"wrapping", "```csv\nsep=;\ntest; old ms; new ms;\nSort; 1234.5; 12.25;\n```\n", SORTED, ""},
    {"decimal-commas", "test;unit;old;new\nSort;ms;1.234,5;12,25\n", SORTED, ""},
    {"thousands", "test,unit,old,new\nSort,ms,\"1,234.5\",1.225E+01\n", SORTED, ""},
    {"spaced-thousands", "test;unit;old;new\nSort;MS.;1\u202f234,5;１２,２５\n", SORTED, ""},
    {"other-groupings", "test;a;b;c\nA;1'234.5;12,34,567;−2\n", "A|||none: a=1234.5 b=1234567 c=-2",
     ""},
    {"letter-case", "test,run,value,unit\nSort,old,1,FPS\nSORT,OLD,3,fps\n",
     "Sort||FPS|higher: old=2±1/2", "respelled-name:3 respelled-name:3 repeated-run:3"},
    {"case-of-flags", "test,run,value\nA,gcc -Os,1\nA,gcc -OS,2\n", "A|||none: gcc -Os=1 gcc -OS=2",
     ""},
    {"bits-are-not-bytes", "test,old,new\nA,8 Mb/s,1 MB/s\n",
     "A||Mb/s|higher: old=8\nA||MB/s|higher: new=1", ""},
    {"total", "test,old\nA,1\nB,2\nTotal,3\nGeomean,1.41\n", "A|||none: old=1\nB|||none: old=2",
     "skipped-row:4 skipped-row:5"},
    {"test-named-sum", "test,old\nA,1\nB,2\nSum,9\n",
     "A|||none: old=1\nB|||none: old=2\nSum|||none: old=9", ""},
    {"repeated-header", "test,old\nA,1\ntest,old\nB,2\n", "A|||none: old=1\nB|||none: old=2", ""},
    {"uneven-rows", "test,old,new\nA,1,234,5\nB,3\nC,1,2\n", "C|||none: old=1 new=2",
     "uneven-row:2 uneven-row:3"},
    {"no-numbers", "test,old,new\nA,1,n/a\nB,NaN,2\nC,3,#DIV/0!\nD,about 4,5\nE,6,timeout\n",
     "A|||none: old=1\nB|||none: new=2\nC|||none: old=3\nD|||none: new=5\nE|||none: old=6 "
     "new=failed(timeout)",
     "invalid-value:3 invalid-value:4 invalid-value:5"},
    {"run-that-always-failed", "test,old,new\nA,1,crash\nB,2,crash\n",
     "A|||none: old=1 new=failed(crash)\nB|||none: old=2 new=failed(crash)", ""},
    {"outcomes", "test,old,new\nA,1,FAIL\nB,PASS,FAIL\nC,2,3\n",
     "A|||none: old=1 new=failed(FAIL)\nB|||none: old=PASS new=FAIL\nC|||none: old=2 new=3", ""},
    {"second-table", "test,old,new\nA,1,2\n\ntest,new,old\nB,3,4\n", NULL, "4: a second table"},
    {"open-quote", "test,run,value\nA,x,1\nA,\"y,2\n", NULL, "3: the quotation mark"},
    {"header-only", "test,run,value\n", NULL, "holds no results"},
};

static const BfReadCase ambiguity[] = {
    {"point", "test;old;new\nA;987;1.234\n", NULL, "2: \"1.234\" is ambiguous"},
    {"comma", "test;old\nA;1,234\n", NULL, "--decimal-mark , to read 1.234"},
    {"quoted-comma", "test,old\nA,\"1,234\"\n", NULL, "--decimal-mark . to read 1234"},
    {"later-decimal-comma", "test;old\nA;1.234\nB;2,5\n", "A|||none: old=1234\nB|||none: old=2.5",
     ""},
    {"later-decimal-point", "test;old\nA;1,234\nB;2.5\n", "A|||none: old=1234\nB|||none: old=2.5",
     ""},
    {"leading-zero", "test;old;new\nA;1,234;0,125\n", "A|||none: old=1.234 new=0.125", ""},
    {"version-is-no-evidence", "test;version;old\nA;2.5;1,234\n", NULL, "ambiguous"},
    {"comma-separated", "test,old\nA,1.234\n", "A|||none: old=1.234", ""},
    {"tabs-three-decimals", "test\told\nA\t1.234\n", "A|||none: old=1.234", "ambiguous-number:2"},
    {"tabs-with-integers", "test\told\tnew\nA\t1.234\t987\n", NULL, "ambiguous"},
    {"both-marks", "test;a;b;c\nA;1.5;2,5;1.234\n", NULL, "ambiguous"},
};

static const BfReadCase directions[] = {
    {"column", "test,old,better\nA,1,Higher\nB,2,LIB\nC,3,\n",
     "A|||higher: old=1\nB|||lower: old=2\nC|||none: old=3", ""},
    {"flag", "test,old,Lower is better\nA,1,yes\nB,2,no\n", "A|||lower: old=1\nB|||higher: old=2",
     ""},
    {"header", "system,\"Heat (°C, lower is better)\"\nx,70\n", "Heat||°C|lower: x=70", ""},
    {"title", "Scores (more is better)\ntest,old\nA,1\n", "A|||higher: old=1", ""},
    {"conflict", "test,run,value,direction\nA,x,1,higher\nA,y,2,lower\n", "A|||higher: x=1 y=2",
     "invalid-value:3"},
    {"endurance", "test,unit,old\nBattery life,hours,9\n", "Battery life||hours|none: old=9", ""},
};

static void test_decimal_mark_option(void) {
    const struct {
        char mark;
        const char *outline;
    } cases[] = {{'.', "A|||none: old=1.234 new=5678"}, {',', "A|||none: old=1234 new=5.678"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        BfReadOptions options = {.decimal_mark = cases[i].mark};
        g_autoptr(BfDataset) dataset =
            bf_test_try_read("test;old;new\nA;1.234;5,678\n", &options, NULL, NULL);
        g_autofree char *outline = bf_test_outline(dataset);
        g_assert_cmpstr(outline, ==, cases[i].outline);
    }
}

static void test_text_around_and_positions(void) {
    g_autoptr(BfDataset) dataset = bf_test_read_text(
        "Sorting, in Zürich\n# On a quiet machine\ntest,run,CPU,value\n\"Sört\nfast\",old,X1,1.50\n"
        "Fans at full speed\n",
        NULL);
    g_assert_cmpstr(dataset->title, ==, "Sorting, in Zürich");
    g_assert_cmpstr(dataset->description, ==, "On a quiet machine");
    g_assert_cmpstr(dataset->notes, ==, "Fans at full speed");
    g_assert_cmpstr(bf_run_get_component(bf_dataset_get_run(dataset, 0), "CPU"), ==, "X1");
    const BfCell *cell = bf_result_get_cell(bf_dataset_get_result(dataset, 0), 0);
    g_assert_cmpuint(cell->position.line, ==, 5);
    g_assert_cmpuint(cell->position.column, ==, 14);
    g_assert_cmpfloat_with_epsilon(cell->value.step, 0.01, 1e-12);
}

static void test_other_files_are_passed_over(void) {
    static const char *const others[] = {
        "# Results\n\nThe table looks like this:\n\n```\ntest,run,value\nSort,old,1\n```\n",
        "# Results\n\nFor example:\n\n    test,run,value\n    Sort,old,1\n",
        "# Results\n\n```\nBenchmarkSort-8 \t 100 \t 12 ns/op\n```\n",
        "We ran it on Monday, 12 times.\nThen again, 3\ntimes, with more care.\nIt was fine.\n",
        "file\tlicence\tnote\na.xml\tMIT\t19 empty values\nb.xml\tBSD\tnone\n",
        "processor\t: 0\nvendor_id\t: GenuineIntel\ncpu family\t: 6\n",
        "Name:\tbash\nUmask:\t0022\nPid:\t17\n",
        "[    0.0] Linux 6.1, built 2023\n[    0.1] smp: 1 node, 2 CPUs\n[    0.2] x, 4\n",
        "proc /proc proc rw,nosuid,nodev 0 0\ntmpfs /run tmpfs rw,size=10,mode=755 0 0\n",
        "#####\nold - Run 1\n#####\n\"test\",\"rps\"\n\"GET\",\"1234.50\"\n",
        "#####\nold - Run 1\n#####\nBenchmarkHTTP-8 100 12 ns/op\n",
        "int sizes[] = {\n    1, 2, 3,\n    4, 5, 6,\n};\n",
        "Benchmark 1: sleep 1\n  Time (mean ± σ): 1.0 s ± 0.1 s\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BfDataset) dataset = bf_test_try_read(others[i], NULL, NULL, &error);
        if (dataset || !g_error_matches(error, BF_ERROR, BF_ERROR_NOT_RESULTS))
            g_error("a reader claims:\n%s", others[i]);
    }
}

static void assert_limit(const char *header, const char *before, const char *after, guint limit) {
    g_autoptr(GString) text = g_string_new(header);
    for (guint i = 0; i < limit; i++)
        g_string_append_printf(text, "%s%u%s\n", before, i, after);
    g_autoptr(GError) error = NULL;
    g_autoptr(BfDataset) full = bf_test_try_read(text->str, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(MAX(full->runs->len, full->results->len), ==, limit);
    g_string_append_printf(text, "%s%u%s\n", before, limit, after);
    g_assert_null(bf_test_try_read(text->str, NULL, NULL, &error));
    g_assert_error(error, BF_ERROR, BF_ERROR_LIMIT);
    g_assert_cmpuint(bf_error_get_position(error).line, ==, limit + 2);
}

static void test_limits(void) {
    assert_limit("test,run,value\n", "A,r", ",1", 1000);
    /* The padding makes the file large enough to be counted before it is read. */
    g_autofree char *padding = g_strnfill(90, ' ');
    g_autofree char *after = g_strconcat(",x,1", padding, NULL);
    assert_limit("test,run,value\n", "t", after, 50000);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    bf_test_add_read_cases("/table/layout", layouts, G_N_ELEMENTS(layouts));
    bf_test_add_read_cases("/table/samples", samples, G_N_ELEMENTS(samples));
    bf_test_add_read_cases("/table/untidy", untidy, G_N_ELEMENTS(untidy));
    bf_test_add_read_cases("/table/ambiguity", ambiguity, G_N_ELEMENTS(ambiguity));
    bf_test_add_read_cases("/table/direction", directions, G_N_ELEMENTS(directions));
    g_test_add_func("/table/decimal-mark-option", test_decimal_mark_option);
    g_test_add_func("/table/text-around-and-positions", test_text_around_and_positions);
    g_test_add_func("/table/other-files-are-passed-over", test_other_files_are_passed_over);
    g_test_add_func("/table/limits", test_limits);
    bf_test_add_read_cases("/table/headers", headers, G_N_ELEMENTS(headers));
    g_test_add_func("/table/parameter-that-varies-late", test_parameter_that_varies_late);
    return g_test_run();
}
