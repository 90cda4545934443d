#include "draw/pango.h"

#include <dlfcn.h>

static gpointer load(gpointer unused G_GNUC_UNUSED) {
    /* This one brings the rest of Pango with it. */
    void *library = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
    if (!library)
        g_error("this text needs Pango (package libpangocairo-1.0-0): %s", dlerror());
    return library;
}

void *bf_pango_find(const char *name) {
    static GOnce once = G_ONCE_INIT;
    void *function = dlsym(g_once(&once, load, NULL), name);
    if (!function)
        g_error("Pango is too old: it has no %s", name);
    return function;
}
