/* Small files with known answers, through the program. The expected figures follow by hand from the
 * files in answers/. */
#include "support/outputs.h"
#include "support/results.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *script; /* "compare" there prints JSON, and "benchfolio" is the program */
    int status;
    /* Divided by "|": PATH=VALUE within the comparisons, where a number may be off by 0.05%; or
     * text that the output or the messages hold, or after "!" lack. */
    const char *facts;
} Case;

#define WIDE "printf 'card,Doom (FPS),Build (s),%s\\nA,100,10,%s\\nB,150,5,%s\\nC,50,20,%s\\n' "
#define ARTICLE(matter) "printf -- '---\\ndata: gpu.csv\\n" matter "\\n---\\n# R\\n' >a.md; "
#define PAIR(name) name "-old.txt " name "-new.txt"

static const Case cases[] = {
    {"per-watt", "compare per-watt.xml", 0,
     "0/geomean/ratio=1.2|0/geomean/tests=3|0/means/2/kind=per-watt|0/means/2/ratio=0.6|0/means/2/"
     "tests=3"},
    {"per-watt-is-shown-once", "benchfolio compare per-watt.xml", 0,
     "speed per watt, over 3|!mean of efficiency"},
    {"per-watt-without-readings", "compare per-watt.xml --exclude '*Monitor'", 0,
     "0/means/2/kind=per-watt|0/means/2/ratio=0.6"},
    {"pts-cost",
     "sed -E 's,(CPU "
     "A</Identifier>)(<Hard),\\1<CostValueForComparison>200</CostValueForComparison>\\2,;"
     "s,(CPU B</Identifier>)(<Hard),\\1<CostValueForComparison>300</CostValueForComparison>\\2,' "
     "per-watt.xml >c.xml; compare c.xml",
     0, "0/means/3/kind=per-price|0/means/3/ratio=0.8"},
    {"perf-counters", "compare pts-perf-counters.xml", 0,
     "0/geomean/ratio=1.2|0/results/1/kind=counter|0/results/1/direction=lower|0/results/2/"
     "direction=none"},
    {"run-times",
     "sed 's,<Parent>aa</Parent>,,;s,Cache Misses (Video[^<]*,Test Run Time,;s,Cache "
     "Misses,Seconds,' pts-perf-counters.xml >t.xml; compare t.xml",
     0, "0/geomean/ratio=1.2|0/results/1/kind=counter"},
    {"second-metric-of-old-pts",
     "sed 's,<Parent>aa</Parent>,,;s,perf cache,b,;s,Cache Misses,Seconds,g' pts-perf-counters.xml "
     ">t.xml; compare t.xml",
     0, "0/geomean/tests=2|0/results/1/kind=speed"},
    {"gpu", "compare gpu.csv", 0,
     "0/geomean/ratio=0.962|0/means/3/kind=per-watt|0/means/3/ratio=1.203|0/means/4/"
     "kind=per-price|0/means/4/ratio=0.8744|"
     "1/geomean/ratio=1.950|1/means/3/ratio=1.083|1/means/4/ratio=0.6086"},
    {"exports-keep-their-rows", "benchfolio export gpu.csv --to csv --watts '*=100' | wc -l", 0,
     "16"},
    {"memory", "compare " PAIR("mem"), 0,
     "0/geomean/ratio=0.6667|0/means/1/kind=memory|0/means/1/ratio=2.828"},
    {"per-second", "compare per-second.csv --fail-on-regression", 1,
     "0/results/0/ratio=0.5|0/results/0/verdict=worse"},
    {"other-rates",
     "for u in ops_per_sec tokens_per_s req_s MB_s; do sed s/requests_per_second/$u/ "
     "per-second.csv >r.csv; "
     "benchfolio compare r.csv | grep -c '50.0% slower.*worse'; done | tr -d '\\n'",
     0, "1111"},
    {"time-stays-a-time", "sed s/requests_per_second/time_s/ per-second.csv >t.csv; compare t.csv",
     0, "0/results/0/ratio=2"},
    {"unknown-unit",
     "sed s/requests_per_second/widgets/ per-second.csv >t.csv; compare t.csv --fail-on worse", 0,
     "0/results/0/direction=none|nothing was judged|--direction"},
    {"min-is-no-minute", "compare " PAIR("go-min"), 0,
     "0/results/1/unit=min-MB/s|0/results/1/verdict=better"},
    {"zero", "compare " PAIR("zero") " --fail-on-regression", 1,
     "0/results/2/candidate_value=7|0/results/2/verdict=worse|0/results/5/baseline_value=12|0/"
     "results/5/verdict=better"},
    {"exact", "compare " PAIR("go-exact") " --fail-on-regression", 1,
     "0/results/0/verdict=worse|0/results/0/kind=size"},
    {"exact-by-choice", ARTICLE("exact: [Starfield]\\nmargin: 12") "compare a.md", 0,
     "0/results/1/verdict=worse|0/results/0/verdict=untested"},
    {"newly-failed", "compare gb-err-old.json gb-err-new.json --fail-on-regression", 1,
     "0/failed/0=bm-b|1 newly failed"},
    {"failed-is-not-worse", "compare gb-err-old.json gb-err-new.json --fail-on worse,missing", 0,
     "cannot trip on 1 of 2"},
    {"mended", "compare gb-err-new.json gb-err-old.json --fail-on-regression", 0, "!newly"},
    {"likely", "compare " PAIR("outlier") " --fail-on-regression", 0,
     "0/results/0/verdict=inconclusive|0/results/0/likely=worse"},
    {"fail-on-likely", "compare " PAIR("outlier") " --fail-on likely", 1, "the gate trips"},
    {"median", "compare " PAIR("outlier") " --stat median", 0,
     "0/results/0/verdict=worse|0/results/0/baseline_value=100.035|0/results/0/ratio=0.7719"},
    {"samples-to-settle", "benchfolio check " PAIR("outlier") " --merge", 0,
     "would settle it are about"},
    {"fail-on-missing",
     "grep -v Emit mem-old.txt >less.txt; compare mem-old.txt less.txt --fail-on missing", 1,
     "3 missing"},
    {"fail-on-untested", "compare gpu.csv --fail-on untested", 1, "8 untested"},
    {"threshold", "compare gpu.csv --test '*field' --threshold 11.4", 1, "1 over the threshold"},
    {"under-threshold", "compare gpu.csv --test '*field' --threshold 11.5%", 0,
     "!benchfolio: warning"},
    {"threshold-is-of-the-value", "compare " PAIR("mem") " --threshold 49", 1, "2 over"},
    {"previous", "compare gpu.csv --baseline previous", 0,
     "1/baseline=RTX 4070|1/results/0/ratio=2.069|1/means/3/ratio=0.9009"},
    {"a-run-named-previous",
     "sed 's/RTX 4090/previous/' gpu.csv >p.csv; compare p.csv --baseline previous", 0,
     "0/baseline=previous|1/baseline=previous"},
    {"sign-of-speed", "benchfolio compare " PAIR("mem"), 0, "150  −33.3% slower|16   −75.0% lower"},
    {"sign-of-value", "benchfolio compare " PAIR("mem") " --change value", 0,
     "150  +50.0% slower|mean of time"},
    {"given-figures",
     WIDE "'Noise (dB)' 1 2 3 >w.csv; compare w.csv --watts A=100 --watts 'B=200 W' --price "
          "'A=$1,000' --price 'B=500 USD'",
     0, "0/means/1/kind=per-watt|0/means/1/ratio=0.866|0/means/2/ratio=3.464"},
    {"lacking-price", WIDE "'Price (USD)' 100 200 '' >w.csv; benchfolio compare w.csv", 0,
     "leave out \"C\", for want of a price"},
    {"price-of-zero", WIDE "'Price (USD)' 100 0 50 >w.csv; benchfolio check w.csv", 1,
     "w.csv:3:9: error: the price of \"B\" is 0"},
    {"negative-watts", "compare gpu.csv --watts 'RTX 4070=-5'", 2, "must be a number above zero"},
    {"two-currencies", "compare gpu.csv --price '*4070=5 EUR' --price '*4090=$6'", 2,
     "two currencies, EUR and $"},
    {"currency-against-the-data", "benchfolio check gpu.csv --price '*4070=€500'", 1,
     "two currencies, € and USD"},
    {"price-of-no-run", "compare gpu.csv --price 'RTX 4007=5'", 2, "did you mean \"RTX 4070\""},
    {"power-for-each-test",
     "printf 'card,Doom (FPS),Quake (FPS),Doom power (W),Quake power "
     "(W)\\nA,10,10,100,100\\nB,10,10,400,100\\n' >w.csv; compare w.csv",
     0, "0/means/2/kind=per-watt|0/means/2/ratio=0.5"},
    {"power-of-another-test",
     "printf 'card,Doom (FPS),Quake (FPS),Quake power (W)\\nA,10,10,100\\nB,90,10,400\\n' >w.csv; "
     "! compare w.csv --test Doom | grep per-watt && compare w.csv",
     0, "0/means/2/kind=per-watt|0/means/2/ratio=0.25|0/means/2/tests=1"},
    {"power-outlives-the-choice-of-tests", "compare gpu.csv --test Cyberpunk --run 'RTX*'", 0,
     "0/means/1/kind=per-watt|0/means/1/ratio=0.9195|0/means/2/ratio=0.7104|!\"Power\""},
    {"choice-of-power",
     WIDE "'Board (W),Wall (W)' 100,150 400,450 1,1 >w.csv; compare w.csv --test Doom --test Wall",
     0, "0/means/2/kind=per-watt|0/means/2/ratio=0.5"},
    {"derived-error-is-explained", "benchfolio compare per-watt.xml", 0,
     "takes its test's relative"},
    {"peak-is-no-inverse", "compare " PAIR("go-min"), 0,
     "0/results/2/unit=max-MB/s|0/results/2/verdict=same|0/geomean/tests=4"},
    {"rows-agree-with-their-mean",
     "printf 'run,test,value\\na,T,8\\nb,T,4\\n' >t.csv; benchfolio compare t.csv --direction "
     "lower",
     0, "+100.0% better|+100.0% faster"},
    {"doubted-on-one-system",
     "echo system,build,test,time_s >t.csv; for s in x y z; do for t in A B C D E F G H I J; do "
     "echo $s,old,$t,10; echo $s,new,$t,10; done; done | "
     "sed 's/x,new,A,10/x,new,A,2/;s/y,new,A,10/y,new,A,9/' >>t.csv; "
     "benchfolio compare t.csv | grep -c 'Without A, which needs repeating: 0.0%' | sed 's/$/ "
     "times/'",
     0, "3 times"},
    {"which-power",
     "printf 'card,Doom (FPS),Board (W),Wall (W)\\nA,10,100,150\\nB,20,400,450\\n' >w.csv; "
     "benchfolio check w.csv",
     0, "several results give a power"},
    {"own-topics", ARTICLE("topics: {Space: [Star*], Rest: [Cyber*, Alan*]}") "compare a.md", 0,
     "0/topics/0/topic=Space|0/topics/0/ratio=0.8857|0/topics/1/tests=2"},
    {"topic-of-nothing", ARTICLE("topics: {Space: Stra*}") "compare a.md", 2,
     "a.md:3:|no result matches"},
    {"renamed-test",
     ARTICLE("test-renames: {Cyberpunk: Cyberpunk 2077}\\ntopics: {Old: Cyberpunk}") "compare a.md",
     0, "0/results/0/title=Cyberpunk 2077|0/results/0/key=cyberpunk|0/topics/0/topic=Old"},
    {"value-set-aside",
     ARTICLE(
         "exclusions:\\n  - {test: Starfield, run: RTX 4070, reason: Old driver.}") "benchfolio "
                                                                                    "compare a.md "
                                                                                    "--fail-on "
                                                                                    "missing && "
                                                                                    "benchfolio "
                                                                                    "check a.md "
                                                                                    "--fail-on "
                                                                                    "warning && "
                                                                                    "benchfolio "
                                                                                    "export a.md "
                                                                                    "--to json",
     0,
     "Set aside: Starfield for \"RTX 4070\". Reason: Old driver.|over 2 results|RTX 4070 (62 FPS) "
     "is set aside: Old driver."},
    {"sarif", "mkdir -p d; benchfolio check \"$PWD/d/../sarif.csv\" d/../sarif.csv --format sarif",
     1, "sum[int] {{n}}|!/../"},
};

static void assert_fact(const BfTestRun *run, const char *fact) {
    if (!g_ascii_isdigit(*fact) || fact[1] != '/') {
        g_autofree char *all = g_strconcat(run->out, run->err, NULL);
        if ((strstr(all, fact + (*fact == '!')) != NULL) == (*fact == '!'))
            g_error("\"%s\" does not hold of:\n%s", fact, all);
        return;
    }
    g_autoptr(json_t) document = json_loads(run->out, 0, NULL);
    g_auto(GStrv) sides = g_strsplit(fact, "=", 2);
    json_t *value = bf_json_at(bf_json_at(document, "comparisons"), sides[0]);
    if (json_is_number(value)
            ? fabs(json_number_value(value) / g_ascii_strtod(sides[1], NULL) - 1) > 5e-4
            : g_strcmp0(json_string_value(value), sides[1]) != 0)
        g_error("%s is %s", fact, json_dumps(value, JSON_ENCODE_ANY));
}

static void test_case(gconstpointer data) {
    const Case *item = data;
    g_autofree char *files = bf_test_source_path("tests/analysis/answers/.");
    g_autofree char *script =
        g_strconcat("cp -r \"$1\" .; benchfolio() { \"$0\" \"$@\"; }; "
                    "compare() { benchfolio compare --format json \"$@\"; }; ",
                    item->script, NULL);
    g_autoptr(BfTestRun) run =
        bf_test_expect(item->status, "sh", "-c", script, BF_TEST_PROGRAM, files);
    g_auto(GStrv) facts = g_strsplit(item->facts, "|", -1);
    for (GStrv fact = facts; *fact; fact++)
        assert_fact(run, *fact);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/answers/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    return g_test_run();
}
