/* What each stage writes for a few small inputs. These files guard against a change that nobody
 * meant; the right answers are in other tests.
 *
 * To rewrite them after a change that is meant: BF_REWRITE_GOLDEN=1 build/tests/golden_stages */
#include "support/results.h"

static const struct {
    const char *file;
    const char *command; /* run among the files of tests/promises/inputs */
} goldens[] = {
    {"read-lab.json", "export lab.xml --to json"},
    {"read-sheet.csv", "export sheet.csv --to csv"},
    {"read-hyperfine.csv", "export commands.json --to csv"},
    {"read-go.csv", "export before.txt after.txt --to csv"},
    {"compare-lab.json", "compare lab.xml --format json"},
    {"check-lab.json", "check lab.xml --format json"},
    {"draft-lab.md", "draft lab.xml"},
    /* Without the embedded font, whose bytes are the font package's. */
    {"chart-pack.svg", "figures lab.xml --chart pack-1 -o figures >/dev/null && "
                       "sed 's/base64,[^)\"]*/base64,/g' figures/pack-1.svg"},
};

static void test_golden(gconstpointer data) {
    gsize index = GPOINTER_TO_SIZE(data);
    g_autofree char *inputs = bf_test_source_path("tests/promises/inputs/.");
    bf_test_do("cp", "-r", inputs, ".");
    g_autofree char *script = g_strconcat("\"$0\" ", goldens[index].command, NULL);
    g_autoptr(BfTestRun) run = bf_test_expect(0, "sh", "-c", script, BF_TEST_PROGRAM);
    g_assert_cmpstr(run->out, !=, "");
    bf_test_put("written", run->out);

    g_autofree char *golden =
        g_build_filename(BF_SOURCE_DIR, "tests/golden", goldens[index].file, NULL);
    if (g_getenv("BF_REWRITE_GOLDEN"))
        bf_test_do("cp", "written", golden);
    g_autoptr(BfTestRun) difference = bf_test_run("diff", "-u", golden, "written", NULL);
    if (difference->status != 0)
        g_error("%s has changed; if that is meant, run BF_REWRITE_GOLDEN=1 "
                "build/tests/golden_stages\n%s%s",
                goldens[index].file, difference->out, difference->err);
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(goldens); i++) {
        g_autofree char *name = g_strconcat("/golden/", goldens[i].file, NULL);
        g_test_add_data_func(name, GSIZE_TO_POINTER(i), test_golden);
    }
    return g_test_run();
}
