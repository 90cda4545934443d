/* The CSV files of benchmark tools, after a spreadsheet or a script has been at them. */
#include "support/reading.h"
#include "support/tables.h"

#define HYPERFINE "command,mean,stddev,median,user,system,min,max"
#define REST ",1,0,0,1,1"
#define WALL "Wall-Clock Time|"

static const BfReadCase hyperfine[] = {
    {"total",
     HYPERFINE "\na,1,0.1" REST "\nb,2,0.3" REST "\nTotal,3,0.4" REST "\nAverage,1.5,,,,,,\n",
     WALL "|Seconds|lower: a=1 b=2", "unused-spread:1 skipped-row:4 skipped-row:5"},
    {"command-called-sum", HYPERFINE "\na,1,0.1" REST "\nb,2,0.3" REST "\nsum,3,0.2" REST "\n",
     WALL "|Seconds|lower: a=1 b=2 sum=3", "unused-spread:1"},
    {"respelled",
     HYPERFINE ",parameter_n\nf 10,1,0.1" REST ",10.0\nf 1000,2,0.1" REST ",\"1,000\"\n",
     WALL "|Seconds|lower: f 10=1 f 1000=2", "unused-spread:1 respelled-name:2"},
    {"deleted-columns", "command,mean,stddev,user,min\na,1,0.1,0,1\nb,2,0.3,0,1\n",
     WALL "|Seconds|lower: a=1 b=2", "unused-spread:1"},
    {"spelled-as-in-the-command",
     HYPERFINE ",parameter_n\nf 1.0,1,0.1" REST ",1.0\nf 2.0,2,0.1" REST ",2.0\n",
     WALL "|Seconds|lower: f 1.0=1 f 2.0=2", "unused-spread:1"},
};

#define JMH "Benchmark;Mode;Threads;Samples;Score;Score Error (99.9%);Unit;Param: n\n"
#define SCORE(samples, score, n) "B.f;avgt;1;" samples ";" score ";NaN;s/op;" n "\n"
#define READ(n, score) "B|f - n: " n "|s/op|lower: input=" score

static const BfReadCase jmh[] = {
    {"thousands", JMH SCORE("1", "1.5", "1,000"), READ("1000", "1.5"), "respelled-name:2"},
    {"thousands-points", JMH SCORE("1", "1,5", "1.000"), READ("1000", "1.5"), "respelled-name:2"},
    {"decimal-comma", JMH SCORE("1", "1,5", "0,75"), READ("0.75", "1.5"), "respelled-name:2"},
    {"points-beside-decimal-commas", JMH SCORE("1", "1,5", "0.5") SCORE("1", "2,5", "1.125"),
     READ("0.5", "1.5") "\n" READ("1.125", "2.5"), ""},
    {"padded", JMH SCORE("1.0", "1.5", "10.0"), READ("10", "1.5"), "respelled-name:2"},
    {"written-with-a-point", JMH SCORE("1", "1.5", "10.0"), READ("10.0", "1.5"), ""},
    {"lists", JMH SCORE("1", "1.5", "1,2") SCORE("1", "2.5", "1,100"),
     READ("1,2", "1.5") "\n" READ("1,100", "2.5"), ""},
    {"retyped", JMH SCORE("1", "1.5", "list") SCORE("1", "2.5", "LIST"),
     READ("list", "1.5") "\n" READ("LIST", "2.5"), "respelled-name:3"},
    {"short-names", JMH SCORE("1", "1.5", "x") SCORE("1", "2.5", "X"),
     READ("x", "1.5") "\n" READ("X", "2.5"), ""},
    {"deleted-columns", "Benchmark,Score,Score Error (99.9%),Unit\nB.f,1.5,0.1,ops/s\n",
     "B|f|ops/s|higher: input=1.5", ""},
    {"moved",
     "Param: n,Unit,Score,Param: impl,Score Error (99.9%),Samples,Mode,Benchmark\n"
     "8,s/op,1.5,list,NaN,1,avgt,B.f\n",
     "B|f - impl: list - n: 8|s/op|lower: input=1.5", ""},
};

static const BfReadCase gbench[] = {
    {"reversed", "misses,time_unit,cpu_time,real_time,iterations,name\n7,ns,2.5,2.5,100,BM_A\n",
     "BM_A||ns|lower: input=2.5/1", "not-compared:1"},
    {"retyped-unit", "name,iterations,real_time,cpu_time,time_unit\nBM_A,100,2.5,2.5,NS\n",
     "BM_A||ns|lower: input=2.5/1", ""},
    {"deleted-columns", "name,real_time,time_unit\nBM_A,2.5,us\n", "BM_A||us|lower: input=2.5/1",
     ""},
    {"bad-counter", "name,real_time,time_unit,misses\nBM_A,2.5,us,#DIV/0!\n",
     "BM_A||us|lower: input=2.5/1", "skipped-value:2"},
    {"repeats-in-the-name",
     "name,iterations,real_time,time_unit\nBM_A/repeats:4_mean,900,20,ns\nBM_A/"
     "repeats:4_stddev,900,3,ns\n",
     "BM_A|repeats: 4|ns|lower: input=20±1.5/4", ""},
    {"namesakes", "name,real_time,time_unit\nAdd,2,us\nAdd,4,us\n", "Add||us|lower: input=3±1/2",
     "repeated-result:2"},
    {"leading-number", "n,name,iterations,real_time,cpu_time,time_unit\n7,BM_A,100,2.5,2.5,ns\n",
     "BM_A|n: 7|ns|lower: input=2.5/1", "guessed-role:2"},
};

static const BfReadCase dotnet[] = {
    {"reversed",
     "Median,Mean,N,WarmupCount,Platform,Job,Method\n"
     "4 ns,5 ns,10,Default,X64,DefaultJob,A\n6 ns,7 ns,20,Default,X64,DefaultJob,A\n",
     "A|N: 10|ns|lower: input=5\nA|N: 20|ns|lower: input=7", "guessed-role:1"},
    {"parameter-called-max", "Method,Job,WarmupCount,Max,Mean\nA,Dry,1,\"1,000\",5.5 ns\n",
     "A|Max: 1000|ns|lower: input=5.5", "respelled-name:2"},
    {"padded", "Method,Job,UnrollFactor,WarmupCount,N,Mean\nA,Dry,16.0,1.0,1000.0,5.5 ns\n",
     "A|N: 1000|ns|lower: input=5.5", "respelled-name:2"},
    {"thousands-points", "Method;Job;WarmupCount;N;Mean;Ratio\nA;Dry;1;1.000;5.5 ns;0,54\n",
     "A|N: 1000|ns|lower: input=5.5", "respelled-name:2"},
    {"fraction", "Method;Job;WarmupCount;N;Mean;Ratio\nA;Dry;1;1.125;5.5 ns;0.54\n",
     "A|N: 1.125|ns|lower: input=5.5", ""},
    {"no-mean", "Method,Job,AnalyzeLaunchVariance,WarmupCount,Error\nA,Dry,False,1,5 ns\n", NULL,
     "1: this is BenchmarkDotNet's CSV without"},
    {"total", "Method,Job,WarmupCount,Mean\nA,Dry,1,5 ns\nSum,Dry,1,5 ns\nTotal,,2,10 ns\n",
     "A||ns|lower: input=5\nSum||ns|lower: input=5", "skipped-row:4"},
};

static const BfReadCase criterion[] = {
    {"padded",
     "group,function,value,sample_measured_value,unit,iteration_count\ng,f,64.0,50.0,ns,10.0\n",
     "g|f/64|ns|lower: input=5/1", "respelled-name:2"},
    {"no-group", "function,value,sample_measured_value,unit,iteration_count\nf,64,50,ns,10\n", NULL,
     "1: this is criterion's raw.csv without"},
};

static void test_long_scan_is_one_run(void) {
    g_autoptr(GString) text = g_string_new(HYPERFINE ",parameter_n\n");
    for (guint n = 1; n <= 1500; n++)
        g_string_append_printf(text, "head -n %u f,1.5,0.1" REST ",%u\n", n, n);
    g_autoptr(BfDiagnostics) findings = bf_diagnostics_new();
    g_autoptr(BfDataset) dataset = bf_test_read_text(text->str, findings);
    g_assert_cmpuint(dataset->runs->len, ==, 1);
    g_assert_cmpstr(bf_dataset_get_run(dataset, 0)->name, ==, "head -n {n} f");
    g_assert_cmpuint(dataset->results->len, ==, 1500);
    /* Commands print warnings, but no notes. */
    const BfDiagnostic *advice = bf_test_finding(findings, "unused-spread");
    g_assert_cmpint(advice->level, ==, BF_LEVEL_WARNING);
    bf_assert_contains(advice->message, "--export-json");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    bf_test_add_read_cases("/tool-sheets/hyperfine", hyperfine, G_N_ELEMENTS(hyperfine));
    bf_test_add_read_cases("/tool-sheets/jmh", jmh, G_N_ELEMENTS(jmh));
    bf_test_add_read_cases("/tool-sheets/gbench", gbench, G_N_ELEMENTS(gbench));
    bf_test_add_read_cases("/tool-sheets/dotnet", dotnet, G_N_ELEMENTS(dotnet));
    bf_test_add_read_cases("/tool-sheets/criterion", criterion, G_N_ELEMENTS(criterion));
    g_test_add_func("/tool-sheets/long-scan-is-one-run", test_long_scan_is_one_run);
    return g_test_run();
}
