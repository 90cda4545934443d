#include "read/pts/components.h"

#include "base/text.h"

#include <string.h>

#define MAX_NAME_LENGTH 32
#define MAX_NAME_WORDS 3

const char *const bf_component_names[] = {
    "Processor",      "Motherboard",       "Chipset",      "Memory", "Disk",   "Graphics",
    "Audio",          "Monitor",           "Network",      "OS",     "Kernel", "Desktop",
    "Display Server", "Display Driver",    "OpenGL",       "OpenCL", "Vulkan", "Compiler",
    "File-System",    "Screen Resolution", "System Layer", NULL};

gboolean bf_component_is_hardware(const char *name) {
    for (const char *const *known = bf_component_names; !g_str_equal(*known, "OS"); known++)
        if (g_str_equal(*known, name))
            return TRUE;
    return FALSE;
}

/* The length of the name that starts here, or 0. */
static gsize name_length(const char *at) {
    if (!g_ascii_isalnum(*at))
        return 0;
    guint words = 1;
    gsize length = 0;
    for (; at[length] != ':'; length++) {
        words += at[length] == ' ';
        if (length == MAX_NAME_LENGTH || words > MAX_NAME_WORDS || at[length] == '\0' ||
            !(g_ascii_isalnum(at[length]) || strchr(" -/_", at[length])))
            return 0;
    }
    return at[length + 1] == '\0' || strchr(" ,", at[length + 1]) ? length : 0;
}

/* The comma before the next name, or the end. "(Cores: 8, Threads: 16)" is part of a value, but a
 * bracket that never closes must not swallow the components after it. */
static char *value_end(char *at) {
    for (; *at; at++) {
        if (*at == '(') {
            char *bracket = at + 1 + strcspn(at + 1, "()");
            at = *bracket == ')' ? bracket : at;
        } else if (at[0] == ',' && at[1] == ' ' && name_length(at + 2)) {
            break;
        }
    }
    return at;
}

void bf_components_split(GPtrArray *fields, const char *text) {
    g_autofree char *list = bf_squeeze(text);
    for (char *at = list; *at;) {
        gsize length = name_length(at);
        char *value = length ? at + length + 1 : at;
        char *end = value_end(value);
        char *next = *end ? end + 2 : end;
        *end = '\0';
        if (length)
            at[length] = '\0';
        if (*g_strstrip(value))
            bf_fields_add(fields, length ? g_strchomp(at) : "Other", value);
        at = next;
    }
}
