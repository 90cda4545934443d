#include "draw/on_demand.h"

#include <dlfcn.h>

gpointer bf_find_function(gpointer *found, const char *library, const char *name) {
    gpointer function = g_atomic_pointer_get(found);
    if (function)
        return function;
    void *handle = dlopen(library, RTLD_LAZY);
    function = handle ? dlsym(handle, name) : NULL;
    if (!function)
        g_error("a library that benchfolio needs is missing or too old: %s", dlerror());
    g_atomic_pointer_set(found, function);
    return function;
}
