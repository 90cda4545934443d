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
    {"specifications", "CPU,Price,Threads,Render\nA,$5,8,1\nB,$6,4,2\n",
     "Price||$|lower: A=5 B=6\nRender|||none: A=1 B=2", ""},
    {"two-currencies", "CPU,Score,Price\nA,90,€200\nB,80,$190\n", NULL, "3: this price is in $"},
    {"price-beside-a-score", "CPU,Score,Price\nA,90,€200\n",
     "input|||none: A=90\nPrice||€|lower: A=200", ""},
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
    {"unreadable-first-row", "test,old,new\nA,1:75,95k\nB,1,2\n", "B|||none: old=1 new=2",
     "invalid-value:2 invalid-value:2"},
    {"durations", "test,a,b,c\nA,1m23.5s,1h 2m 3s,58s\n", "A||s|lower: a=83.5 b=3723 c=58", ""},
    {"empty-run-column", "name,time_ms,label\nA,1,\n", "A||ms|lower: input=1", ""},
};

static void test_parameter_that_varies_late(void) {
    g_autoptr(GString) text = g_string_new("test,run,fanout,value\n");
    for (guint i = 0; i < 12000; i++)
        g_string_append(text, i < 6000 ? "A,x,7,1\n" : "A,x,9,2\n");
    g_autoptr(BfDataset) dataset = bf_test_read_text(text->str, NULL);
    g_autofree char *outline = bf_test_outline(dataset);
    g_assert_cmpstr(outline, ==, "A|fanout: 7||none: x=1±0/6000\nA|fanout: 9||none: x=2±0/6000");
}

#define OLD_NEW "input||ms|lower: Old=101±0.57735026919/3 New=91±0.57735026919/3"
#define TRIALS "1,100,90\n2,102,91\n3,101,92\n"

static const BfReadCase summaries[] = {
    {"below-trials",
     "Trial,Old (ms),New (ms)\n" TRIALS "\nAverage,101,91\nMin,100,90\nMax,102,92\nSD,1,1\n",
     OLD_NEW, "skipped-row:6 repeated-run:3"},
    {"below-run-numbers", "Run,Old (ms),New (ms)\n" TRIALS "Average,101,91\nStd Dev,1,1\n", OLD_NEW,
     "skipped-row:5 repeated-run:3"},
    {"counter-last", "Old (ms),New (ms),Trial\n100,90,1\n102,91,2\n101,92,3\n102,92,Max\n", OLD_NEW,
     "skipped-row:5 repeated-run:3"},
    {"other-language", "Lauf,Old (ms),New (ms)\n" TRIALS "Mittel,101,91\nStreuung,1,1\n", OLD_NEW,
     "guessed-role:1 skipped-row:5 repeated-run:3"},
    {"below-each-test", "test,trial,old\nA,1,10\nA,2,12\nA,mean,11\nB,1,5\nB,2,9\nB,mean,7\n",
     "A|||none: old=11±1/2\nB|||none: old=7±2/2", "skipped-row:4 repeated-run:3"},
    {"for-each-run", "test,run,value\nA,x,1\nA,y,2\nB,x,4\nB,y,7\nTotal,x,5\nTotal,y,9\n",
     "A|||none: x=1 y=2\nB|||none: x=4 y=7", "skipped-row:6"},
    {"by-its-digits", "test,a,b\nA,10.5,3.1\nB,20.7,9.4\nC,7.2,6.6\nSumme,38.4,19.1\n",
     "A|||none: a=10.5 b=3.1\nB|||none: a=20.7 b=9.4\nC|||none: a=7.2 b=6.6", "skipped-row:5"},
    {"of-systems", "gpu,Racer (FPS)\nA,60\nB,80\nAverage,70\n", "Racer||FPS|higher: A=60 B=80",
     "skipped-row:4"},
    {"sample-of-a-test-named-sum", "test,run,value\nsum,new,5\nsum,new,6\nsum,new,11\nsum,new,10\n",
     "sum|||none: new=8±1.47196014439/4", "repeated-run:3"},
    {"tests-named-like-statistics", "test,old\nmin,4\nmax,6\nmean,5\n",
     "min|||none: old=4\nmax|||none: old=6\nmean|||none: old=5", ""},
    {"fits-in-one-run-only", "test,run,value\nA,x,1\nB,x,2\nsum,x,3\nA,y,1\nB,y,2\nsum,y,7\n",
     "A|||none: x=1 y=1\nB|||none: x=2 y=2\nsum|||none: x=3 y=7", ""},
};

#define TWO_TESTS "A|||none: Old=100 New=90\nB|||none: Old=50 New=40"

static const BfReadCase computed[] = {
    {"ratio", "Test,Old,New,New/Old\nA,100,90,0.9\n", "A|||none: Old=100 New=90",
     "unused-column:1"},
    {"unnamed-ratio", "Test,Old,New,Faktor\nA,100,90,1.11\nB,50,40,1.25\n", TWO_TESTS,
     "unused-column:1"},
    {"ratio-first", "Test,New/Old,Old,New\nA,0.9,100,90\nB,0.8,50,40\n", TWO_TESTS,
     "unused-column:1"},
    {"percentage", "Test,Old,New,Gewinn\nA,100,90,10.0%\nB,50,40,20.0%\n", TWO_TESTS,
     "unused-column:1"},
    {"difference", "Test,Old,New,Saved\nA,100,90,10\nB,50,40,10\n", TWO_TESTS, "unused-column:1"},
    {"one-row-proves-nothing", "test,a,b,c\nA,100,250,150\n", "A|||none: a=100 b=250 c=150", ""},
    {"rate-is-a-measurement",
     "gpu,Racer (FPS),Draw (W),Yield (FPS/W)\nA,60,200,0.30\nB,90,250,0.36\n",
     "Racer||FPS|higher: A=60 B=90\nDraw||W|lower: A=200 B=250\nYield||FPS/W|higher: A=0.3 B=0.36",
     ""},
};

static const BfReadCase dimensions[] = {
    {"implementations", "impl,n,time_ns\nbtree,10,30\nbtree,100,300\nhash,10,9\nhash,100,99\n",
     "time|n: 10|ns|lower: btree=30 hash=9\ntime|n: 100|ns|lower: btree=300 hash=99",
     "guessed-role:1"},
    {"three-factors",
     "machine,compiler,opt,test,time_s\nz,gcc,O2,fft,4\nz,gcc,O3,fft,3\nz,icc,O2,fft,5\ns,gcc,O2,"
     "fft,6\n",
     "fft|opt: O2|s|lower: z: gcc=4 z: icc=5 s: gcc=6\nfft|opt: O3|s|lower: z: gcc=3", ""},
    {"n-is-a-size", "test,build,n,time_ms,stddev\nS,old,1000,10,2\nS,old,100000,1500,300\n",
     "S|n: 1000|ms|lower: old=10\nS|n: 100000|ms|lower: old=1500", "unused-spread:2"},
    {"n-may-be-a-size", "test,build,n,time_ms,stddev\nS,old,10000,10,2\n",
     "S||ms|lower: old=10±0.02/10000", "guessed-role:1"},
    {"measurement-follows-count", "kernel,qd,iops\n6.9,1,10\n6.9,2,20\n6.10,1,11\n6.10,2,19\n",
     "input|qd: 1|iops|higher: 6.9=10 6.10=11\ninput|qd: 2|iops|higher: 6.9=20 6.10=19", ""},
    {"measurement-ignores-count", "kernel,loop,iops\n6.9,1,20\n6.9,2,22\n6.10,1,21\n6.10,2,19\n",
     "input||iops|higher: 6.9=21±1/2 6.10=20±1/2", "guessed-role:1 repeated-run:3"},
    {"same-numbers-in-each-run",
     "Device,Method,Job.Size,Job.Threads,Duration.Compute\nA,scan,1024,64,6.4\nA,scan,1024,128,3."
     "3\n"
     "B,scan,1024,64,3.2\nB,scan,1024,128,1.6\n",
     "scan|Job.Threads: 64||lower: A=6.4 B=3.2\nscan|Job.Threads: 128||lower: A=3.3 B=1.6",
     "unused-column:1"},
    {"parameter-last", "Dauer,Lanes,Device\n6.4,64,A\n3.3,128,A\n3.2,64,B\n1.6,128,B\n",
     "Dauer|Lanes: 64||none: A=6.4 B=3.2\nDauer|Lanes: 128||none: A=3.3 B=1.6", ""},
    {"numbered-runs", "test,run,value\nA,1,5\nA,2,6\n", "A|||none: 1=5 2=6", "guessed-role:1"},
    {"units-that-no-runs-share", "test,parse_ms,load_fps\nA,5,60\n",
     "A|parse|ms|lower: input=5\nA|load|fps|higher: input=60", ""},
    {"stamps-of-one-day", "timestamp,test,value\n2024-01-01T10:00:01Z,A,5\n2024-01-01 10:07,A,7\n",
     "A|||none: input=6±1/2", "repeated-run:3"},
    {"clock-of-a-log", "time,test,value\n10:00:01,A,5\n10:00:09,A,5\n10:01:00,A,5\n",
     "A|||none: input=5±0/3", "repeated-run:3"},
    {"joined-rate", "test,run,requests_per_second\nweb,old,5\n",
     "web||requests_per_second|higher: old=5", ""},
    {"no-header", ", 410.5, 1800\nlto, 380.2, 1700\npgo, 350.9, 1900\n", NULL, "lacks a header"},
    {"numbers-over-an-empty-corner", ",6.5,6.6\nA,380.2,390.1\n", "A|||none: 6.5=380.2 6.6=390.1",
     ""},
};

#define TWO_DAYS "A|||none: 2024-02-01=5 2024-02-13=7"

static const BfReadCase dates[] = {
    {"year-first", "date,test,value\n2024/2/13,A,7\n2024-02-01,A,5\n", TWO_DAYS, ""},
    {"day-first", "date,test,value\n01/02/2024,A,5\n13/02/2024,A,7\n", TWO_DAYS, ""},
    {"month-first", "date,test,value\n2/1/2024,A,5\n2/13/2024,A,7\n", TWO_DAYS, ""},
    {"under-any-header", "Tag;test;value\n1.2.2024;A;5\n13.2.2024;A;7\n", TWO_DAYS, ""},
    {"either-first", "date,test,value\n01/02/2024,A,5\n01/03/2024,A,7\n",
     "A|||none: 01/02/2024=5 01/03/2024=7", "guessed-role:1"},
    {"times", "timestamp,test,value\n1704067200,A,5\n1/13/2024 1:05 PM,A,7\n",
     "A|||none: 2024-01-01 00:00:00=5 2024-01-13 13:05:00=7", ""},
    {"a-test-in-each-column", "date,parse_ms,encode_ms\n2024-02-01,1,2\n2024-02-13,3,4\n",
     "parse||ms|lower: 2024-02-01=1 2024-02-13=3\nencode||ms|lower: 2024-02-01=2 2024-02-13=4",
     "guessed-role:1"},
    {"a-day-for-each-test", "date,test,value\n2024-02-01,A,5\n2024-02-13,B,7\n",
     "A|||none: input=5\nB|||none: input=7", ""},
    {"beside-runs", "date,test,old,new\n2024-02-01,A,1,5\n2024-02-13,A,3,7\n",
     "A|||none: old=2±1/2 new=6±1/2", "pooled-dimension:0"},
    {"commits-on-two-systems", "commit,system,test,value\nabc,X,A,5\ndef,X,A,7\nabc,Y,A,6\n",
     "A|||none: abc: X=5 def: X=7 abc: Y=6", ""},
    {"history-of-commits",
     "date,commit,test,value\n2024-02-01,abc,A,5\n2024-02-13,def,A,7\n2024-02-14,123f,A,8\n",
     "A|||none: abc=5 def=7 123f=8", ""},
    {"two-commits", "date,commit,test,value\n2024-02-01,abc,A,5\n2024-02-13,def,A,7\n",
     "A|||none: abc=5 def=7", ""},
};

static void test_too_many_dates(void) {
    g_autoptr(GString) text = g_string_new("timestamp,test,value\n");
    for (guint i = 0; i <= 20000; i++)
        g_string_append_printf(text, "%u,A,5\n", 1704067200 + 60 * i);
    g_autoptr(BfDataset) dataset = bf_test_read_text(text->str, NULL);
    g_autofree char *outline = bf_test_outline(dataset);
    g_assert_cmpstr(outline, ==, "A|||none: input=5±0/20001");
}

static const BfReadCase sheets[] = {
    {"versions-with-gaps", "test,kernel,qd,value\nA,6.8,1,5\nA,6.9,32,9\nA,6.11,1,6\nA,6.11,32,8\n",
     "A|qd: 1||none: 6.8=5 6.11=6\nA|qd: 32||none: 6.9=9 6.11=8", ""},
    {"versions-with-decimal-commas", "test;kernel;value\nA;6,9;1,5\nA;6.10.2;2,5\n",
     "A|||none: 6.9=1.5 6.10.2=2.5", "respelled-name:1"},
    {"headers-with-decimal-commas", "test;6,8;6,9\nA;1,5;2,5\n", "A|||none: 6.8=1.5 6.9=2.5",
     "respelled-name:1"},
    {"lists-keep-their-commas", "test;cpu;value\nA;0,1;1,5\nA;0,1,2;2,5\n",
     "A|||none: 0,1=1.5 0,1,2=2.5", ""},
    {"commas-beside-decimal-points", "test;cpu;value\nA;0,1;1.5\nA;2,3;2.5\n",
     "A|||none: 0,1=1.5 2,3=2.5", ""},
    {"measurement-named-like-tests", "GPU,Game (FPS),Render (s)\nA,144,30\nB,120,40\n",
     "Game||FPS|higher: A=144 B=120\nRender||s|lower: A=30 B=40", ""},
    {"qd",
     "kernel,qd,iops\n"
     "6.9,1,9954.734\n"
     "6.9,2,20145.611\n"
     "6.9,3,30751.749\n"
     "6.9,4,40027.99\n"
     "6.10,1,10003.446\n"
     "6.10,2,19620.527\n"
     "6.10,3,30052.28\n"
     "6.10,4,39635.031\n",
     "input|qd: 1|iops|higher: 6.9=9954.734 6.10=10003.446\ninput|qd: 2|iops|higher: 6.9=20145.611 "
     "6.10=19620.527\ninput|qd: 3|iops|higher: 6.9=30751.749 6.10=30052.28\ninput|qd: "
     "4|iops|higher: 6.9=40027.99 6.10=39635.031",
     ""},
    {"dotted",
     "Device,Method,Job.Size,Job.Threads,Duration.Compute\n"
     "gpu A,scan,1024,64,6.4\n"
     "gpu A,scan,1024,128,3.3\n"
     "gpu A,scan,1024,256,1.9\n"
     "gpu B,scan,1024,64,3.2\n"
     "gpu B,scan,1024,128,1.6\n"
     "gpu B,scan,1024,256,0.9\n",
     "scan|Job.Threads: 64||lower: gpu A=6.4 gpu B=3.2\nscan|Job.Threads: 128||lower: gpu A=3.3 "
     "gpu "
     "B=1.6\nscan|Job.Threads: 256||lower: gpu A=1.9 gpu B=0.9",
     "unused-column:1"},
    {"n-is-size",
     "benchmark,build,n,time_ms,stddev\n"
     "sort,old,1000,10.0,2.0\n"
     "sort,new,1000,10.6,2.0\n"
     "sort,old,100000,1500,300\n"
     "sort,new,100000,1560,300\n",
     "sort|n: 1000|ms|lower: old=10 new=10.6\nsort|n: 100000|ms|lower: old=1500 new=1560",
     "unused-spread:2"},
    {"ratio-column",
     "Test,Old,New,New/Old\n"
     "Sort (ms),100,90,0.9\n"
     "Parse (ms),50,45,0.9\n",
     "Sort||ms|lower: Old=100 New=90\nParse||ms|lower: Old=50 New=45", "unused-column:1"},
    {"sum-test",
     "test,run,value,unit\n"
     "sum,old,10,ms\n"
     "sum,old,12,ms\n"
     "sum,old,11,ms\n"
     "sum,new,5,ms\n"
     "sum,new,6,ms\n"
     "sum,new,11,ms\n",
     "sum||ms|lower: old=11±0.57735026919/3 new=7.33333333333±1.85592145428/3", "repeated-run:3"},
};

static const BfReadCase times[] = {
    {"clock", "Test,Old,New\nA,1:23,1:15\nB,01:02:03,00:58:10\nC,1:23.5,0:59.1\n",
     "A||s|lower: Old=83 New=75\nB||s|lower: Old=3723 New=3490\nC||s|lower: Old=83.5 New=59.1", ""},
    {"hours-and-minutes", "Test,Old (hours),New (hours)\nA,10:32,9:05\n",
     "A||min|lower: Old=632 New=545", ""},
    {"spelled", "Test,Old,New\nA,5m,4m30s\nB,1h 2m,58 min\nC,2 min,1 min 30 s\n",
     "A||s|lower: Old=300 New=270\nB||s|lower: Old=3720 New=3480\nC||min|lower: Old=2 New=1.5", ""},
    {"bare-after-unit", "Test,Old,New\nA,900 ms,1.2\n", "A||ms|lower: Old=900 New=1.2",
     "ambiguous-number:2"},
    {"bare-before-unit", "Test,Old,New\nA,1.2,900 ms\n", "A|||none: Old=1.2\nA||ms|lower: New=900",
     "ambiguous-number:2"},
};

/* Reads with "OPTION=TEXT", such as "column=qd=repeat". */
static BfDataset *read_choosing(const char *text, const char *choice, GError **error) {
    g_autoptr(BfSelection) selection = bf_selection_new();
    g_auto(GStrv) parts = g_strsplit(choice, "=", 3);
    bf_choices_add(g_str_equal(parts[0], "column") ? selection->columns : selection->compare,
                   parts[1], parts[2], (BfPosition){0});
    return bf_test_try_read(text, &(BfReadOptions){.selection = selection}, NULL, error);
}

static void test_chosen_roles(void) {
    static const char *const cases[][3] = {
        {"run,qd,value\nx,1,10\nx,2,20\n", "column=QD=repeat", "input|||none: x=15±5/2"},
        {"test,rep,old\nA,1,5\nA,2,6\n", "column=rep=dimension",
         "A|rep: 1||none: old=5\nA|rep: 2||none: old=6"},
        {"test,rep,old\nA,1,5\nA,2,6\n", "compare=rep", "A|||none: 1=5 2=6"},
        {"impl,n,time_s\na,1,3\na,9,4\nb,1,5\nb,9,6\n", "column=impl=test",
         "a|n: 1|s|lower: input=3\na|n: 9|s|lower: input=4\nb|n: 1|s|lower: input=5\n"
         "b|n: 9|s|lower: input=6"},
        {"test,who,value\nA,6.5,1\nA,6.6,2\n", "column=who=run", "A|||none: 6.5=1 6.6=2"},
        {"test,a,b\nA,1,2\n", "column=b=ignored", "A|||none: a=1"},
        {"test,a (ms),b (ms)\nA,1,2\n", "column=b=metric",
         "A|a|ms|lower: input=1\nA|b|ms|lower: input=2"},
        {"test,run,mean,median\nA,x,1,2\n", "column=median=metric", "A|||none: x=2"},
        {"test,run,value,Einheit\nA,x,1,ms\n", "column=Einheit=unit", "A||ms|lower: x=1"},
        {"test,run,mean,error\nA,x,9,0.5\n", "column=error=se", "A|||none: x=9±0.5"},
        {"test,run,mean,s,n\nA,x,9,4,4\n", "column=s=sd", "A|||none: x=9±2/4"},
        {"test,run,mean,sd,k\nA,x,9,4,4\n", "column=k=n", "A|||none: x=9±2/4"},
        {"date,a,b\n2024-01-01,1,5\n2024-01-02,3,7\n", "column=date=repeat",
         "input|||none: a=2±1/2 b=6±1/2"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BfDataset) dataset = read_choosing(cases[i][0], cases[i][1], &error);
        g_assert_no_error(error);
        g_autofree char *outline = bf_test_outline(dataset);
        g_assert_cmpstr(outline, ==, cases[i][2]);
    }
}

static void test_wrong_choices(void) {
    static const char *const cases[][2] = {{"column=thread=repeat", "did you mean \"threads\""},
                                           {"column=threads=ignore", "did you mean \"ignored\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_choosing("test,threads,value\nA,1,2\n", cases[i][0], &error));
        g_assert_error(error, BF_ERROR, BF_ERROR_USAGE);
        bf_assert_contains(error->message, cases[i][1]);
    }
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
     "skipped-row:4"},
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
    bf_test_add_read_cases("/table/summary", summaries, G_N_ELEMENTS(summaries));
    bf_test_add_read_cases("/table/computed", computed, G_N_ELEMENTS(computed));
    bf_test_add_read_cases("/table/dimension", dimensions, G_N_ELEMENTS(dimensions));
    bf_test_add_read_cases("/table/time", times, G_N_ELEMENTS(times));
    g_test_add_func("/table/chosen-roles", test_chosen_roles);
    g_test_add_func("/table/wrong-choices", test_wrong_choices);
    bf_test_add_read_cases("/table/date", dates, G_N_ELEMENTS(dates));
    g_test_add_func("/table/too-many-dates", test_too_many_dates);
    bf_test_add_read_cases("/table/sheet", sheets, G_N_ELEMENTS(sheets));
    return g_test_run();
}
