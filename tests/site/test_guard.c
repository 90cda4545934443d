/* No command overwrites or removes a file that it reads. */
#include "support/site.h"

#define IS_INPUT "error: this file is an input"
#define PICTURE "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\"/>"
#define TABLE "test,run,value,unit\nSort,old,10,s\nSort,new,8,s\n"

static void test_site_file_as_input(void) {
    bf_test_start_afresh();
    bf_test_put("data/a.csv", TABLE);
    bf_test_do("benchfolio", "build");
    bf_test_do("sed", "-i", "s/Sort/Sorting/", "out/a/data.csv");
    bf_test_do("ln", "-s", "out/a/data.csv", "link.csv");
    bf_test_put("story.md", "---\ndata: out/*/data.csv\n---\n# One\n");
    bf_assert_refused(".", "out/a/data.csv: " IS_INPUT, "benchfolio", "build", "out/a/data.csv");
    bf_assert_refused(".", IS_INPUT, "benchfolio", "build", "data", "out/a/data.csv");
    bf_assert_refused(".", IS_INPUT, "benchfolio", "build", "--keep", "data", "link.csv");
    bf_assert_refused(".", IS_INPUT, "benchfolio", "build", "out/a");
    bf_assert_refused(".", IS_INPUT, "benchfolio", "build", "story.md");
    bf_assert_refused(".", IS_INPUT, "sh", "-c", "\"$0\" build - <out/a/data.csv", BF_TEST_PROGRAM);

    /* Nothing threatens it where its article is only kept. */
    bf_test_do("benchfolio", "build", "--keep", "out/a/data.csv");
    bf_assert_file_holds("out/a/data.csv", "Sorting");
}

static void test_site_file_as_image(void) {
    bf_test_start_afresh();
    bf_test_put("a.csv", TABLE);
    bf_test_put("b.csv", TABLE);
    bf_test_do("benchfolio", "build", "a.csv");
    bf_test_put("b.md", "# One\n\n![Before][1]\n\n[1]: out/a/figures/sort.svg\n");
    bf_assert_refused(".", "sort.svg: " IS_INPUT, "benchfolio", "build", "b.md");
    bf_test_put("b.md", "# One\n\nA [link](out/a/figures/sort.svg) reads nothing.\n");
    bf_test_do("benchfolio", "build", "b.md");
}

static void test_figure_over_image(void) {
    bf_test_start_afresh();
    bf_test_put("data/a.csv", TABLE);
    bf_test_put("data/sort.svg", PICTURE);
    bf_test_put("data/a.md", "# One\n\n![The rig](sort.svg)\n");
    bf_assert_refused(".", "data/sort.svg: " IS_INPUT, "benchfolio", "figures", "data/a.md", "-o",
                      "data");
    bf_assert_refused(".", IS_INPUT, "benchfolio", "compare", "data/a.md", "-o", "data/sort.svg");
}

static void test_standard_input(void) {
    bf_test_start_afresh();
    bf_test_put("a.csv", TABLE);
    bf_assert_refused(".", "a.csv: " IS_INPUT, "sh", "-c",
                      "\"$0\" export - --to json -o a.csv <a.csv", BF_TEST_PROGRAM);
    bf_assert_refused(".", IS_INPUT, "sh", "-c", "\"$0\" check - -o a.csv <a.csv", BF_TEST_PROGRAM);
    bf_test_do("sh", "-c", "\"$0\" export - --to json -o a.json <a.csv", BF_TEST_PROGRAM);
}

static void test_mode_stays(void) {
    bf_test_start_afresh();
    bf_test_put("a.csv", TABLE);
    bf_test_put("secret.json", "");
    bf_test_put("figures/sort.svg", "");
    bf_test_do("chmod", "600", "secret.json");
    bf_test_do("chmod", "664", "figures/sort.svg");
    bf_test_do("benchfolio", "export", "a.csv", "--to", "json", "-o", "secret.json");
    bf_test_do("benchfolio", "figures", "a.csv", "-o", "figures");
    bf_assert_file_holds("secret.json", "Sort");
    g_autoptr(BfTestRun) modes =
        bf_test_expect(0, "stat", "-c%a", "secret.json", "figures/sort.svg");
    g_assert_cmpstr(modes->out, ==, "600\n664\n");
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/guard/site-file-as-input", test_site_file_as_input);
    g_test_add_func("/guard/site-file-as-image", test_site_file_as_image);
    g_test_add_func("/guard/figure-over-image", test_figure_over_image);
    g_test_add_func("/guard/standard-input", test_standard_input);
    g_test_add_func("/guard/mode-stays", test_mode_stays);
    return g_test_run();
}
