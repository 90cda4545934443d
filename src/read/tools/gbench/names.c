#include "read/tools/gbench/names.h"

#include "base/number.h"
#include "read/pts/labels.h"

#include <string.h>

static void add_part(BfLabels *labels, const char *start, const char *end, BfJoint joint) {
    g_autoptr(GString) part = g_string_new_len(start, end - start);
    const char *colon = strchr(part->str, ':');
    if (colon && colon[1] && colon[1] != ':' && colon[1] != ' ')
        g_string_insert_c(part, colon + 1 - part->str, ' ');
    guint first = labels->len;
    bf_pts_split_description(labels, part->str);
    if (labels->len > first)
        bf_labels_at(labels, first)->joint = joint;
}

char *bf_gbench_split_name(const char *name, BfLabels *labels) {
    const char *slash = name;
    for (int depth = 0; *slash && (*slash != '/' || depth > 0 || slash == name); slash++)
        depth += (*slash == '<') - (*slash == '>');
    gboolean after_number = FALSE;
    for (const char *part = slash; *part++;) {
        const char *end = strchrnul(part, labels->len < BF_MAX_LABELS ? '/' : '\0');
        gboolean number = bf_printed_parse(part, end - part).known;
        add_part(labels, part, end, number && after_number ? BF_JOINT_SLASH : BF_JOINT_DASH);
        after_number = number;
        part = end;
    }
    const char *open = memchr(name, '<', (gsize)(slash - name));
    if (open && slash[-1] == '>') {
        g_autofree char *arguments = g_strndup(open + 1, (gsize)(slash - open - 2));
        BfLabel *label = bf_labels_add(labels, "template", arguments, BF_FORM_QUIET);
        label->in_title = (guint)(slash - open);
    }
    return *name ? g_strndup(name, (gsize)(slash - name)) : g_strdup("Untitled");
}
