/* The command line as a contract: options, streams and exit statuses. */
#include "support/results.h"

static void assert_refused(BfTestRun *run, const char *cause) {
    bf_assert_status(run, 2);
    bf_assert_contains(run->err, cause);
    g_assert_cmpstr(run->out, ==, "");
    bf_test_run_free(run);
}
#define REFUSED(cause, ...) assert_refused(bf_test_run("benchfolio", __VA_ARGS__, NULL), cause)

static void test_usage(void) {
    bf_test_write_results("a.xml", "A", 8);
    g_autoptr(BfTestRun) version = bf_test_expect(0, "benchfolio", "--version");
    g_assert_true(g_regex_match_simple("^benchfolio \\d+\\.\\d+\\.\\d+$", version->out, 0, 0));
    REFUSED("did you mean \"build\"", "biuld");
    REFUSED("did you mean \"--format\"", "compare", "a.xml", "--fromat", "json");
    REFUSED("unknown option --form", "compare", "a.xml", "--form", "json");
    REFUSED("--format needs a value", "compare", "a.xml", "--format");
    REFUSED("not \"yaml\"", "compare", "a.xml", "--format=yaml");
    REFUSED("not \"nan\"", "compare", "a.xml", "--margin", "nan");
    REFUSED("--to csv", "export", "a.xml");
    REFUSED("at least one input", "check");
    REFUSED("-o DIR", "figures", "a.xml");
    REFUSED("either --git", "publish");
    REFUSED("base URL", "build", "a.xml", "--base-url", "example.org");
    g_autoptr(BfTestRun) bare =
        bf_test_expect(2, "env", "BENCHFOLIO_RESOURCES=gone", BF_TEST_PROGRAM, "compare", "a.xml");
    bf_assert_contains(bare->err, "own files are not here");
    REFUSED("gone.xml: error: cannot open the file: No such file", "compare", "gone.xml");
}

/* The values that the help offers, and so the manual and the completions, are those accepted. */
static guint assert_choices_agree(const char *command) {
    g_autoptr(BfTestRun) help = bf_test_expect(0, "benchfolio", command, "--help");
    g_autoptr(GRegex) choice =
        g_regex_new("^ +(--[a-z-]+) ([a-z0-9:]+(?:[|,][a-z]+)+)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    guint count = 0;
    for (g_regex_match(choice, help->out, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_autofree char *option = g_match_info_fetch(match, 1);
        g_autofree char *offered = g_match_info_fetch(match, 2);
        g_auto(GStrv) values = g_strsplit_set(offered, "|,", -1);
        g_autofree char *last = g_steal_pointer(&values[g_strv_length(values) - 1]);
        g_autofree char *others = g_strjoinv(", ", values);
        g_autofree char *list = g_strdup_printf("%s or %s, not other", others, last);
        const char *required = g_str_equal(command, "export") ? "--to=csv" : "-oout";
        g_autoptr(BfTestRun) run =
            bf_test_expect(2, "benchfolio", command, "a.xml", required, option, "other");
        g_autoptr(GString) message = g_string_new(run->err);
        g_string_replace(message, "\"", "", 0);
        bf_assert_contains(message->str, list);
    }
    return count;
}

static void test_help(void) {
    bf_test_write_results("a.xml", "A", 8);
    static const char *const commands[] = {"build",   "figures", "inspect", "compare",
                                           "history", "check",   "export",  "draft"};
    g_autoptr(BfTestRun) overview = bf_test_expect(0, "benchfolio", "--help");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        bf_assert_contains(overview->out, commands[i]);
        g_assert_cmpuint(assert_choices_agree(commands[i]), >, 0);
    }
}

static void test_commands_page_is_current(void) {
    g_autofree char *script = bf_test_source_path("scripts/manual");
    g_autofree char *path = bf_test_source_path("docs/commands.md");
    g_autofree char *page = bf_test_slurp(path);
    g_autoptr(BfTestRun) made =
        bf_test_expect(0, script, BF_BINARY_DIR "/benchfolio", "--markdown");
    if (!g_str_equal(made->out, page))
        g_error("docs/commands.md is stale: run scripts/manual build/benchfolio --write");
}

static void test_filters_on_every_command(void) {
    bf_test_write_results("a.xml", "A", 8);
    static const char *const commands[][2] = {
        {"build", "-osite"},        {"figures", "-ofigures"}, {"compare", "--format=text"},
        {"check", "--format=text"}, {"export", "--to=csv"},   {"draft", "-o-"}};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        REFUSED("\"new\"", commands[i][0], commands[i][1], "a.xml", "--baseline", "nwe");
        REFUSED("\"old\"", commands[i][0], commands[i][1], "a.xml", "--run", "olde");
        REFUSED("lpha\"", commands[i][0], commands[i][1], "a.xml", "--test", "alpah");
        REFUSED("eta\"", commands[i][0], commands[i][1], "a.xml", "--exclude", "betta");
    }
    g_assert_false(bf_test_exists("site"));
    g_assert_false(bf_test_exists("figures"));
}

static void test_streams(void) {
    bf_test_write_results("a.xml", "A", 8);
    g_autoptr(BfTestRun) piped = bf_test_expect(
        0, "sh", "-c", "\"$0\" export - --to csv --test beta --run new <a.xml", BF_TEST_PROGRAM);
    g_assert_true(g_str_has_prefix(piped->out,
                                   "key,title,version,description,unit,direction,run,value,se,n\n"
                                   "beta,Beta,,,MB/s,higher,new,500.00,0.00577"));
    g_autoptr(BfTestRun) saved = bf_test_expect(0, "benchfolio", "export", "a.xml", "--to=csv",
                                                "--test=beta", "--run=new", "-o", "a.csv");
    g_assert_cmpstr(saved->out, ==, "");
    g_autofree char *file = bf_test_get("a.csv");
    g_assert_cmpstr(file, ==, piped->out);
    REFUSED("is an input", "export", "a.xml", "--to", "csv", "-o", "./a.xml");
    assert_refused(
        bf_test_run("sh", "-c", "\"$0\" compare a.xml >/dev/full", BF_TEST_PROGRAM, NULL),
        "No space left");
}

static void test_regression_gate(void) {
    bf_test_write_results("faster.xml", "A", 8);
    bf_test_write_results("slower.xml", "A", 12);
    bf_test_do("benchfolio", "compare", "faster.xml", "--fail-on-regression");
    bf_test_do("benchfolio", "compare", "slower.xml");
    bf_test_do("benchfolio", "compare", "slower.xml", "--fail-on-regression", "--margin", "25%");
    bf_test_do("benchfolio", "compare", "slower.xml", "--fail-on-regression", "--baseline", "new");
    g_autoptr(BfTestRun) tripped =
        bf_test_expect(1, "benchfolio", "compare", "slower.xml", "--fail-on-regression");
    bf_assert_contains(tripped->out, "worse");
    g_assert_null(strchr(tripped->out, '\033'));

    bf_test_put("bare.csv", "test,run,value,unit\nAlpha,old,10,Seconds\nAlpha,new,20,Seconds\n");
    g_autoptr(BfTestRun) blind =
        bf_test_expect(0, "benchfolio", "compare", "bare.csv", "--fail-on-regression");
    bf_assert_contains(blind->err, "cannot trip");
}

static void test_check_gate(void) {
    bf_test_write_results("odd.xml", "A", 900);
    g_autoptr(BfTestRun) passed = bf_test_expect(0, "benchfolio", "check", "odd.xml");
    g_assert_true(g_regex_match_simple("^odd.xml:\\d+:\\d+: warning: .* \\[implausible-ratio\\]$",
                                       passed->out, G_REGEX_MULTILINE, 0));
    bf_test_run_free(bf_test_expect(1, "benchfolio", "check", "odd.xml", "--fail-on", "warning"));
    bf_test_do("benchfolio", "check", "odd.xml", "--fail-on", "warning", "--disable",
               "implausible-ratio");
    REFUSED("\"implausible-ratio\"", "check", "odd.xml", "--disable", "implausible");

    bf_test_put("cut.xml", "<?xml version=\"1.0\"?>\n<PhoronixTestSuite>\n<Result>");
    g_autoptr(BfTestRun) batch =
        bf_test_expect(1, "benchfolio", "check", "cut.xml", "odd.xml", "--format", "json");
    bf_assert_contains(batch->out, "\"implausible-ratio\"");
    bf_assert_contains(batch->out, "\"malformed\"");
    REFUSED("cut.xml:3:", "check", "cut.xml");
}

static void test_articles_are_honoured(void) {
    bf_test_start_afresh();
    bf_test_write_results("d/odd.xml", "A", 900);
    bf_test_put("d/odd.md", "---\nexclusions:\n  - {test: alpha, reason: It hung.}\n---\n# "
                            "Results\n\n{{< chart beta >}}\n");
    bf_test_do("benchfolio", "check", "d/odd.md", "--fail-on", "warning");
    bf_test_do("benchfolio", "check", "d", "--fail-on", "warning");
    bf_test_do("benchfolio", "compare", "d/odd.md", "--fail-on-regression");
    bf_test_run_free(
        bf_test_expect(1, "benchfolio", "compare", "d/odd.xml", "--fail-on-regression"));
    bf_test_do("benchfolio", "figures", "d/odd.md", "-o", "f", "--format", "svg,png,pdf");
    g_assert_true(bf_test_exists("f/beta.svg") && bf_test_exists("f/beta.png") &&
                  bf_test_exists("f/beta.pdf"));
    g_assert_false(bf_test_exists("f/alpha.svg"));

    bf_test_put("d/odd.md", "# Results\n\n{{< chart betta >}}\n");
    g_autoptr(BfTestRun) wrong = bf_test_expect(1, "benchfolio", "check", "d/odd.md");
    bf_assert_contains(wrong->err, "d/odd.md:3:");
}

static void test_draft_renders_the_same(void) {
    bf_test_start_afresh();
    bf_test_write_results("d/a.xml", "A", 8);
    bf_test_write_results("d/b/composite.xml", "B", 12);
    bf_test_do("benchfolio", "build", "d", "-o", "automatic");
    bf_test_do("benchfolio", "draft", "d/a.xml", "-o", "d/a.md");
    bf_test_do("benchfolio", "draft", "d/b", "-o", "d/b.md");
    bf_test_do("benchfolio", "build", "d", "-o", "drafted");
    bf_test_do("diff", "-r", "-x", ".benchfolio", "automatic", "drafted");
    REFUSED("your edits", "draft", "d/a.xml", "-o", "d/a.md");
}

static void test_output_spares_inputs(void) {
    bf_test_start_afresh();
    bf_test_write_results("d/a.xml", "A", 8);
    REFUSED("is an input", "export", "d", "--to", "xml", "-o", "d/a.xml");
    REFUSED("is an input", "check", "d", "-o", "d/a.xml");
    bf_test_put("d/a.md", "# Mine\n");
    REFUSED("is an input", "export", "d/a.md", "--to", "xml", "-o", "d/a.xml");
    REFUSED("is an input", "check", "d", "-o", "d/a.md");
    REFUSED("is an input", "compare", "d", "--format", "markdown", "-o", "d/a.xml");
    for (int time = 0; time < 2; time++)
        bf_test_do("benchfolio", "check", "d", "--format", "json", "-o", "d/findings.json");

    bf_test_put("target.csv", "");
    bf_test_do("ln", "-s", "target.csv", "link.csv");
    bf_test_do("benchfolio", "export", "d/a.xml", "--to", "csv", "-o", "link.csv");
    g_autofree char *written = bf_test_get("target.csv");
    bf_assert_contains(written, "alpha,Alpha");
}

/* `script` gives the program a terminal. */
static void test_terminal(void) {
    bf_test_start_afresh();
    bf_test_write_results("data/a.xml", "A", 900);
    bf_test_write_results("data/b.xml", "B", 8);
    g_setenv("PROGRAM", BF_TEST_PROGRAM, TRUE);
    g_setenv("TERM", "xterm", TRUE);
    g_unsetenv("NO_COLOR");
    g_autoptr(BfTestRun) colour =
        bf_test_expect(0, "script", "-qec", "\"$PROGRAM\" check data", "/dev/null");
    bf_assert_contains(colour->out, "\033[1");
    g_autoptr(BfTestRun) plain =
        bf_test_expect(0, "script", "-qec", "NO_COLOR=1 \"$PROGRAM\" check data", "/dev/null");
    g_assert_null(strchr(plain->out, '\033'));
    g_autoptr(BfTestRun) bar =
        bf_test_expect(0, "script", "-qec", "\"$PROGRAM\" build", "/dev/null");
    bf_assert_contains(bar->out, "-] 1/2");
    g_autoptr(BfTestRun) log = bf_test_expect(0, "benchfolio", "build", "--force");
    g_assert_null(strpbrk(log->err, "\033\r"));
    bf_assert_contains(log->err, "a: 2 runs, 2 results; 1 warning");
}

static void test_house_style_words_the_data(void) {
    bf_test_start_afresh();
    bf_test_put("a.csv", "test,run,rate (ops/s)\nSort,x,2500000000\nSort,y,2600000000\n");
    bf_test_put("b.csv", "test,run,rate (ops/s)\nSort,z,2700000000\n");
    bf_test_put("house/phrases/ours.yaml",
                "data-billions: Milliarden {{unit}}\n"
                "data-value-aside: '{{run}} fehlt: {{value}} {{unit}}{{reason}}'\n");
    bf_test_do("benchfolio", "figures", "a.csv", "b.csv", "--exclude-value", "Sort=y",
               "--templates", "house", "-o", "charts");
    g_autofree char *chart = bf_test_get("charts/sort.svg");
    bf_assert_contains(chart, "y fehlt: 2.6 Milliarden ops/s");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/cli/usage", test_usage);
    g_test_add_func("/cli/help", test_help);
    g_test_add_func("/cli/page-is-current", test_commands_page_is_current);
    g_test_add_func("/cli/filters", test_filters_on_every_command);
    g_test_add_func("/cli/streams", test_streams);
    g_test_add_func("/cli/regression-gate", test_regression_gate);
    g_test_add_func("/cli/check-gate", test_check_gate);
    g_test_add_func("/cli/articles", test_articles_are_honoured);
    g_test_add_func("/cli/draft", test_draft_renders_the_same);
    g_test_add_func("/cli/house-style", test_house_style_words_the_data);
    g_test_add_func("/cli/terminal", test_terminal);
    g_test_add_func("/cli/output-spares-inputs", test_output_spares_inputs);
    return g_test_run();
}
