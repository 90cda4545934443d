/* The figures command, and what an author or a site can say about charts. */
#include "support/harness.h"

#include <string.h>

#define TABLE "gpu,Doom (FPS),Quake (FPS)\nAlpha,60,70\nBeta,58,62\nGamma,120,118\n"

static char *slurp(const char *relative) {
    g_autofree char *path = bf_test_scratch_path(relative);
    return bf_test_slurp(path);
}

static void write_file(const char *relative, const char *text) {
    g_free(bf_test_write(relative, text));
}

static void write_article(const char *settings) {
    g_autofree char *text =
        g_strdup_printf("---\ndata: gpus.csv\n%s---\n\n{{< geomean >}}\n", settings);
    write_file("gpus.csv", TABLE);
    write_file("review.md", text);
}

#define DRAW(...)                                                                                  \
    do {                                                                                           \
        g_autoptr(BfTestRun) drawing =                                                             \
            bf_test_run("benchfolio", "figures", "-o", "out", __VA_ARGS__, NULL);                  \
        bf_assert_status(drawing, 0);                                                              \
    } while (0)

static void assert_size(const char *size) {
    g_autofree char *svg = slurp("out/doom.svg");
    bf_assert_contains(svg, size);
}

static void test_sizes(void) {
    write_file("gpus.csv", TABLE);
    DRAW("gpus.csv", "--width", "600", "--height", "400");
    assert_size("viewBox=\"0 0 640 440\"");
    DRAW("gpus.csv", "--width", "3.3in", "--height", "50.8mm");
    assert_size("viewBox=\"0 0 316.8 192\"");
    DRAW("gpus.csv", "--preset", "16:9");
    assert_size("viewBox=\"0 0 1920 1080\"");
    DRAW("gpus.csv", "--preset", "square");
    assert_size("viewBox=\"0 0 1080 1080\"");
    static const char *const wrong[] = {"299", "3cm", "0.5in", "wide", "in"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(BfTestRun) run = bf_test_run("benchfolio", "figures", "gpus.csv", "-o", "out",
                                               "--width", wrong[i], NULL);
        bf_assert_status(run, 2);
        bf_assert_contains(run->err, "--width takes");
    }
}

static void test_alone_and_bare(void) {
    write_file("gpus.csv", "test,run,value,se,n\nDoom,old,60,1,5\nDoom,new,90,1,5\n");
    DRAW("gpus.csv", "--direction", "higher");
    g_autofree char *whole = slurp("out/doom.svg");
    bf_assert_contains(whole, ">Doom</text>");
    bf_assert_contains(whole, "Whiskers show ±1 standard error. ▲ is significantly better.");
    DRAW("gpus.csv", "--direction", "higher", "--bare");
    g_autofree char *bare = slurp("out/doom.svg");
    bf_assert_contains(bare, ">+50.0%</text>");
    g_assert_null(strstr(bare, ">Doom</text>"));
    g_assert_null(strstr(bare, "Whiskers"));
}

static void test_subject_colours_and_order(void) {
    write_article("subject: Beta\norder: [Gamma, Beta]\ncredit: Measured by us\n");
    DRAW("review.md");
    g_autofree char *svg = slurp("out/doom.svg");
    g_assert_true(strstr(svg, ">Gamma<") < strstr(svg, ">Alpha<"));
    bf_assert_contains(svg, "#1b63c6");
    g_assert_null(strstr(svg, "#e08e0b"));
    bf_assert_contains(svg, ">Measured by us<");

    write_article("colors: {Beta: \"#00aa11\"}\n");
    write_file("site.yaml", "title: Our lab\nsign-charts: true\ncolors: {Beta: \"#111111\", Gam*: "
                            "\"#cc0000\", Absent: \"#123\"}\n");
    DRAW("review.md", "--config", "site.yaml");
    g_autofree char *coloured = slurp("out/doom.svg");
    bf_assert_contains(coloured, "#00aa11");
    bf_assert_contains(coloured, "#cc0000");
    g_assert_null(strstr(coloured, "#111111"));
    bf_assert_contains(coloured, ">Our lab<");
}

static void test_series_in_own_colours_stay_lines(void) {
    write_file("heat.xml", "<PhoronixTestSuite><Result><Title>Heat</Title><Scale>Celsius</Scale>"
                           "<DisplayFormat>LINE_GRAPH</DisplayFormat><Data>"
                           "<Entry><Identifier>a</Identifier><Value>40,50,45</Value></Entry>"
                           "<Entry><Identifier>b</Identifier><Value>42,55,60</Value></Entry>"
                           "</Data></Result></PhoronixTestSuite>");
    write_file("heat.md", "---\ncolors: {a: \"#ff0000\", b: \"#00cc00\"}\n---\n\nText.\n");
    DRAW("heat.md");
    g_autofree char *svg = slurp("out/heat.svg");
    bf_assert_contains(svg, "stroke=\"#ff0000\"");
    bf_assert_contains(svg, "stroke=\"#00cc00\"");
}

/* An automatic article would take the run without the feature as its baseline. */
static void test_first_run_stays_the_baseline(void) {
    write_file("cost.csv",
               "test,run,value,unit\nDoom,Mitigations,60,FPS\nDoom,No Mitigations,90,FPS\n"
               "Quake,Mitigations,50,FPS\nQuake,No Mitigations,60,FPS\n");
    DRAW("cost.csv");
    g_autofree char *svg = slurp("out/doom.svg");
    bf_assert_contains(svg, ">+50.0%<");
    g_free(slurp("out/changes_no-mitigations.svg"));
}

static void test_mistakes(void) {
    static const char *const mistakes[][2] = {
        {"subject: Betta\n", "did you mean \"Beta\""},
        {"order: [Beta, Delta]\n", "no run matches \"Delta\""},
        {"colors: {Beta: red}\n", "not \"red\""}};
    for (gsize i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        write_article(mistakes[i][0]);
        g_autoptr(BfTestRun) run =
            bf_test_run("benchfolio", "figures", "review.md", "-o", "out", NULL);
        bf_assert_status(run, 2);
        bf_assert_contains(run->err, "review.md:3:");
        bf_assert_contains(run->err, mistakes[i][1]);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/figures/sizes", test_sizes);
    g_test_add_func("/figures/alone-and-bare", test_alone_and_bare);
    g_test_add_func("/figures/series-in-own-colours", test_series_in_own_colours_stay_lines);
    g_test_add_func("/figures/subject-colours-and-order", test_subject_colours_and_order);
    g_test_add_func("/figures/first-run-stays-the-baseline", test_first_run_stays_the_baseline);
    g_test_add_func("/figures/mistakes", test_mistakes);
    return g_test_run();
}
