#include "base/resources.h"

#include <glib.h>

static gpointer find_resources(gpointer unused G_GNUC_UNUSED) {
    const char *chosen = g_getenv("BENCHFOLIO_RESOURCES");
    if (chosen && *chosen)
        return g_strdup(chosen);
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *in_build_tree = g_build_filename(folder, "share", "benchfolio", NULL);
    if (g_file_test(in_build_tree, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&in_build_tree);
    g_autofree char *prefix = g_path_get_dirname(folder);
    return g_build_filename(prefix, "share", "benchfolio", NULL);
}

char *bf_resource_path(const char *relative) {
    static GOnce once = G_ONCE_INIT;
    return g_build_filename(g_once(&once, find_resources, NULL), relative, NULL);
}
