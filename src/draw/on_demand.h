/* Libraries that are loaded at their first use. An HTML build of Latin text calls neither Cairo nor
 * Pango, and linking them with all that they need would add a sixth to its time. */
#pragma once

#include <glib.h>

/* A function of a library, with the type that its header declares. Each place looks it up once. */
#define BF_ON_DEMAND(library, name)                                                                \
    __extension__({                                                                                \
        static gpointer found;                                                                     \
        (__typeof__(&(name)))bf_find_function(&found, library, #name);                             \
    })

/* A function of Pango or GObject: BF_PANGO(pango_layout_new)(context). */
#define BF_PANGO(name) BF_ON_DEMAND("libpangocairo-1.0.so.0", name)

/* Aborts if the library is not installed, as the loader would have at the start. */
gpointer bf_find_function(gpointer *found, const char *library, const char *name);
