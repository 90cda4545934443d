/* Sweeps: which are found, what is said of them, and that each statement holds of the numbers. */
#include "story/courses.h"
#include "support/article.h"
#include "support/harness.h"

#include <math.h>
#include <string.h>

static char *tell(const char *name, const char *data) {
    g_autofree char *path = bf_test_write(name, data);
    return bf_test_tell(path, NULL);
}

/* Go's benchmarks, from names and times: "Sort/8", "100", "Sort/64", "800". */
static char *tell_go(const char *pairs) {
    g_auto(GStrv) words = g_strsplit(pairs, " ", -1);
    g_autoptr(GString) data = g_string_new("goos: linux\n");
    for (char **word = words; *word; word += 2)
        g_string_append_printf(data, "Benchmark%s\t1000\t%s ns/op\n", word[0], word[1]);
    return tell("bench.txt", data->str);
}

static void test_wording(void) {
    static const char *const cases[][3] = {
        {"F/1 10 F/10 100 F/100 1000", "time grows in proportion to n", "[chart sweep_f]"},
        {"F/1 10 F/10 1000 F/30 9000", "grows with the square of n", "at n = 30"},
        {"F/1 10 F/100 100 F/10000 1000", "to the power 0.50", "at n = 10,000"},
        {"F/1 10 F/2 10 F/4 11 F/8 44", "changes little up to n = 4, then rises", "factor of 4"},
        {"F/1 100 F/10 100 F/100 1000 F/1000 10000", "in proportion to n from 10 on",
         "from 100 ns"},
        {"F/1 10 F/2 50 F/4 12", "peaks at n = 2", "50 ns"},
        {"F/10 900 F/11 910 F/12 100 F/13 600 F/14 101", "time is erratic",
         "drops from 910 ns/op at n = 11 to 100 ns/op at n = 12"},
        {"F/1 100 F/2 115 F/4 101", "neither rises nor falls steadily with n",
         "115 ns/op at n = 2"},
        {"F/1 100 F/2 104 F/4 102", "hardly depends on n", "between 100"},
        {"F 800 F-2 400 F-4 250 F-8 245", "stops scaling at GOMAXPROCS = 4", "80% of the ideal"},
        {"F/threads=1 800 F/threads=2 400 F/threads=4 800", "up to 2 threads, then falls back",
         "[chart sweep_f_speedup]"},
        {"F/threads=1 800 F/threads=2 400 F/threads=8 200", "keeps scaling up to 8 threads",
         "50% of the ideal"},
        {"FindLinear/8 10 FindLinear/64 80 FindLinear/512 640 "
         "FindBinary/8 30 FindBinary/64 60 FindBinary/512 80",
         "Binary overtakes Linear between n = 8 and 64", "times as fast as Linear at n = 512"},
        {"F/threads=1 80 F/threads=2 80 F/threads=4 99 F/threads=8 160",
         "is slower from 4 threads on", "2.0 times slower than at 1 thread"},
        {"F/threads=1 80 F/threads=2 40 F/threads=3 300 F/threads=4 2000 F/threads=5 8000",
         "then falls back", "down to 0.010×"},
        {"A/k=slow/1 9 A/k=slow/2 9 A/k=slow/4 9 A/k=fast/1 10 A/k=fast/2 3 A/k=fast/4 3 "
         "B/k=slow/1 9 B/k=slow/2 9 B/k=slow/4 9 B/k=fast/1 3 B/k=fast/2 3 B/k=fast/4 3",
         "fast is the fastest at the largest n in both sweeps", "In A, fast overtakes slow"},
        {"S/impl=heap/1 20 S/impl=heap/2 40 S/impl=heap/4 80 "
         "S/impl=quick/1 10 S/impl=quick/2 20 S/impl=quick/4 40",
         "quick is about 2.0 times as fast as heap at every n", "in proportion to n for both"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = tell_go(cases[i][0]);
        bf_assert_contains(text, cases[i][1]);
        bf_assert_contains(text, cases[i][2]);
    }
    g_autofree char *pair = tell_go("F/1 10 F/10 100");
    g_assert_null(strstr(pair, "sweep_"));
    g_autofree char *strangers =
        tell_go("Parse/1 1 Parse/2 2 Parse/4 4 Sort/1 9 Sort/2 18 Sort/4 36");
    g_assert_null(strstr(strangers, "beats"));
    g_autofree char *operations = tell_go("D/op=Read/1 1 D/op=Read/2 2 D/op=Read/4 4 "
                                          "D/op=Write/1 9 D/op=Write/2 19 D/op=Write/4 36");
    bf_assert_contains(operations, "in proportion to n for both");
    g_assert_null(strstr(operations, "as fast as"));
}

/* The same work, as Google Benchmark reports it before version 1.9 and since. */
static void test_thread_times(void) {
    for (int recent = 0; recent < 2; recent++) {
        g_autoptr(GString) json = g_string_new(NULL);
        g_string_printf(
            json, "{\"context\": {\"num_cpus\": 8, \"library_version\": \"%s\"}, \"benchmarks\": [",
            recent ? "v1.9.1" : "v1.8.5");
        for (int threads = 1; threads <= 4; threads *= 2)
            g_string_append_printf(json,
                                   "%s{\"name\": \"BM_F/threads:%d\", \"run_type\": \"iteration\", "
                                   "\"threads\": %d, \"iterations\": 100, \"real_time\": %d, "
                                   "\"cpu_time\": 400, \"time_unit\": \"ns\"}",
                                   threads > 1 ? "," : "", threads, threads,
                                   recent ? 400 : 400 / threads);
        g_autofree char *text = tell("threads.json", g_string_append(json, "]}")->str);
        bf_assert_contains(text, "keeps scaling up to 4 threads");
        bf_assert_contains(text, "100% of the ideal");
    }
}

enum { PLACES = 6, LINES = 3 };

typedef struct {
    double times[LINES][PLACES]; /* at 1, 2, 4 and so on */
    guint lines;
} Table;

static double time_at(const Table *table, BfSpot spot) {
    return table->times[spot.line][spot.place];
}

/* The line that is over 5% faster than each other one; or -1. */
static int leader_at(const Table *table, guint place) {
    for (guint line = 0; line < table->lines; line++) {
        guint beaten = 0;
        for (guint other = 0; other < table->lines; other++)
            beaten += table->times[other][place] > 1.05 * table->times[line][place];
        if (beaten == table->lines - 1)
            return (int)line;
    }
    return -1;
}

static void check_race(const Table *table, const BfCourse *course) {
    const BfSpot *spots = course->spots;
    if (course->pattern == BF_COURSE_TRAILS) {
        for (guint i = 0; i < table->lines * PLACES; i++)
            g_assert_true(i / PLACES == spots[0].line ||
                          table->times[spots[0].line][i % PLACES] >
                              1.05 * table->times[i / PLACES][i % PLACES]);
        return;
    }
    guint leads = 0, changes = 0, own = 0;
    int last = -1;
    for (guint place = 0; place < PLACES; place++) {
        int leader = leader_at(table, place);
        if (course->pattern == BF_COURSE_CROSSES && leader >= 0)
            g_assert_true(place <= spots[4].place
                              ? leader == (int)spots[4].line
                              : place >= spots[5].place && leader == (int)spots[5].line);
        leads += leader >= 0;
        own += leader == (int)spots[1].line;
        changes += leader >= 0 && last >= 0 && leader != last;
        last = leader >= 0 ? leader : last;
    }
    g_assert_cmpint(course->pattern, ==,
                    leads == 0        ? BF_COURSE_LEVEL
                    : changes > 1     ? BF_COURSE_TRADES
                    : changes == 1    ? BF_COURSE_CROSSES
                    : leads == PLACES ? BF_COURSE_LEADS
                                      : BF_COURSE_MOSTLY);
    g_assert_cmpuint(changes == 1 ? 0 : course->count, ==,
                     changes > 1 ? changes
                     : changes   ? 0
                                 : leads);
    if (course->pattern == BF_COURSE_TRADES)
        g_assert_cmpuint(course->leads, ==, own);
    for (guint i = 0; leads > 0 && i < course->spot_count; i++)
        if (i % 2 == 1 || i == 4)
            g_assert_cmpint(leader_at(table, spots[i].place), ==, spots[i].line);
}

static void check_knee(const double *times, const BfCourse *course) {
    if (course->pattern == BF_COURSE_COLLAPSES) {
        guint last = course->spots[0].place;
        g_assert_cmpfloat(MIN(times[last + 1], times[PLACES - 1]), >=, 10 * times[last]);
        return;
    }
    guint knee = course->pattern >= BF_COURSE_STALLS ? 0 : course->spots[1].place;
    for (guint place = 0; place <= knee; place++) {
        gboolean beaten = FALSE;
        for (guint later = place + 1; later < PLACES; later++)
            beaten |= times[place] > 1.05 * times[later];
        g_assert_cmpint(beaten, ==, place < knee);
    }
    g_assert_cmpint(course->pattern == BF_COURSE_SCALES, ==, knee == PLACES - 1);
    g_assert_cmpint(course->pattern == BF_COURSE_REVERSES || course->pattern == BF_COURSE_SLOWS, ==,
                    times[PLACES - 1] > 1.05 * times[knee]);
}

static void check_growth(const double *times, const BfCourse *course) {
    BfPattern pattern = course->pattern;
    double named = times[course->spots[1].place];
    guint from = course->late ? course->spots[0].place : 0;
    double exponent = log2(times[PLACES - 1] / times[from]) / (PLACES - 1 - from);
    for (guint place = 0; place < PLACES; place++) {
        double time = times[place];
        if (pattern == BF_COURSE_FLAT)
            g_assert_cmpfloat(fabs(log(time / times[0])), <=, log(1.1));
        if (pattern >= BF_COURSE_LINEAR && pattern <= BF_COURSE_POWER && place >= from)
            g_assert_cmpfloat(fabs(log2(time / times[from]) - exponent * (place - from)), <=,
                              log2(1.2));
        if (pattern == BF_COURSE_BENDS && place <= course->spots[1].place)
            g_assert_cmpfloat(fabs(log(time / named)), <=, log(1.25));
        if (pattern == BF_COURSE_PEAKS || pattern == BF_COURSE_DIPS)
            g_assert_true(pattern == BF_COURSE_PEAKS ? time <= named : time >= named);
    }
    if (pattern == BF_COURSE_LINEAR || pattern == BF_COURSE_SQUARE)
        g_assert_cmpfloat_with_epsilon(exponent, pattern == BF_COURSE_LINEAR ? 1 : 2, 0.1);
    if (pattern == BF_COURSE_RISES || pattern == BF_COURSE_FALLS)
        g_assert_cmpint(exponent > 0, ==, pattern == BF_COURSE_RISES);
}

static char *make_table(GRand *random, Table *table, gboolean threads) {
    static const double steps[] = {0.5, 0.9, 1, 1, 1.1, 1.5, 2, 4, 12};
    GString *data = g_string_new(NULL);
    table->lines = (guint)g_rand_int_range(random, 1, LINES + 1);
    double step = steps[g_rand_int_range(random, 0, G_N_ELEMENTS(steps))];
    for (guint line = 0; line < table->lines; line++) {
        double time = g_rand_boolean(random) ? 1e4 : 2e4;
        for (guint place = 0; place < PLACES; place++) {
            if (g_rand_int_range(random, 0, 8) == 0)
                step = steps[g_rand_int_range(random, 0, G_N_ELEMENTS(steps))];
            time *= step;
            table->times[line][place] = round(time * g_rand_double_range(random, 0.98, 1.02)) + 0.5;
            g_string_append_printf(data, "BenchmarkF/impl=%c/%s=%u\t100\t%.1f ns/op\n",
                                   'a' + (int)line, threads ? "threads" : "size", 1U << place,
                                   table->times[line][place]);
        }
    }
    return g_string_free(data, FALSE);
}

static void test_courses_hold(void) {
    GRand *random = g_rand_new_with_seed(14);
    guint seen[BF_COURSE_ENDS + 1] = {0};
    for (guint i = 0; i < 400; i++) {
        Table table;
        g_autofree char *data = make_table(random, &table, i % 3 == 0);
        g_autofree char *path = bf_test_write("random.txt", data);
        g_autoptr(BfTestArticle) article = bf_test_article_new(path, "");
        g_assert_no_error(article->error);
        g_autoptr(BfStory) story = bf_source_tell(article->source, article->analysis, NULL);
        g_assert_cmpuint(article->analysis->sweeps->len, ==, 1);
        const GArray *courses = bf_find_courses(story, article->analysis->sweeps->pdata[0]);
        for (guint c = 0; c < courses->len; c++) {
            const BfCourse *course = &g_array_index(courses, BfCourse, c);
            seen[course->pattern]++;
            if (course->pattern >= BF_COURSE_LEADS) {
                check_race(&table, course);
                g_assert_cmpfloat(time_at(&table, course->spots[1]), <=,
                                  time_at(&table, course->spots[0]));
            }
            for (guint line = 0; course->pattern < BF_COURSE_LEADS && line < table.lines; line++)
                if (course->of_all || line == course->spots[0].line)
                    (i % 3 == 0 ? check_knee : check_growth)(table.times[line], course);
        }
    }
    for (BfPattern pattern = 0; pattern <= BF_COURSE_TRAILS; pattern++)
        /* These two have cases of their own. */
        if (!seen[pattern] && pattern != BF_COURSE_WANDERS && pattern != BF_COURSE_JUMPS)
            g_error("no case has the pattern %s", bf_pattern_name(pattern));
    g_rand_free(random);
}

static void test_commands(void) {
    g_free(bf_test_write("b.txt",
                         "BenchmarkF/threads=1 9 800 ns/op\nBenchmarkF/threads=2 9 400 ns/op\n"
                         "BenchmarkF/threads=4 9 250 ns/op\nBenchmarkG/threads=1 9 5 ns/op\n"
                         "BenchmarkG/threads=2 9 5 ns/op\n"));
    g_autoptr(BfTestRun) table = bf_test_run("benchfolio", "compare", "b.txt", "--x", "threads",
                                             "--format", "markdown", NULL);
    bf_assert_status(table, 0);
    bf_assert_contains(table->out, "| 4 | 250 ns/op | 3.20× |");
    bf_assert_contains(table->err, "\"G\" cannot be drawn along threads");
    g_autoptr(BfTestRun) figures = bf_test_run("benchfolio", "figures", "b.txt", "-o", "out", NULL);
    bf_assert_status(figures, 0);
    static const char *const names[] = {"out/sweep_f.svg", "out/sweep_f_speedup.svg",
                                        "out/f-threads-2.svg"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = bf_test_scratch_path(names[i]);
        g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/scaling/wording", test_wording);
    g_test_add_func("/scaling/thread-times", test_thread_times);
    g_test_add_func("/scaling/courses-hold", test_courses_hold);
    g_test_add_func("/scaling/commands", test_commands);
    return g_test_run();
}
