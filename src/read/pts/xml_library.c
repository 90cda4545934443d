#include "read/pts/xml_library.h"

#include <glib.h>
#include <libxml/parser.h>

void bf_xml_init(void) {
    static gsize initialised;
    if (g_once_init_enter(&initialised)) {
        xmlInitParser();
        g_once_init_leave(&initialised, 1);
    }
}
