#include "support/expected.h"
#include "support/harness.h"

static void test_twins(void) {
    static const char *const twins[] = {"plain", "system-first", "variant-first"};
    g_autofree char *folder = bf_test_shared_path("corpus/twins");
    for (gsize i = 0; folder && i < G_N_ELEMENTS(twins); i++) {
        g_autofree char *expected = g_build_filename(folder, twins[i], "expected.csv", NULL);
        g_autofree char *path = g_build_filename(folder, twins[i], "composite.xml", NULL);
        g_autoptr(BfDataset) dataset = bf_test_read_file(path, NULL);
        g_assert_cmpuint(bf_test_assert_expected(dataset, expected, 0).errors, >, 0);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/corpus/twins", test_twins);
    return g_test_run();
}
