#include "read/pts/csv/label.h"

#include "base/text.h"
#include "model/catalogue.h"
#include "model/units.h"
#include "read/span.h"

#include <string.h>

#define MAX_TITLE_BYTES 100

/* The " - " at or after a place. A spreadsheet may have trimmed its spaces at either end. */
static const char *find_dash(const char *label, const char *from) {
    for (const char *at = strchr(from, '-'); at; at = strchr(at + 1, '-'))
        if ((at == label || at[-1] == ' ') && (at[1] == ' ' || at[1] == '\0'))
            return at;
    return NULL;
}

/* Undoes the long dashes of a spreadsheet's autocorrection. The caller frees it. */
static char *restore_dashes(const char *label) {
    if (find_dash(label, label))
        return g_strdup(label);
    g_auto(GStrv) pieces = g_strsplit(label, " –", -1);
    return g_strjoinv(" -", pieces);
}

gboolean bf_pts_label_is_plausible(const char *label) {
    g_autofree char *plain = restore_dashes(label);
    return find_dash(plain, plain) != NULL;
}

/* The end of the longest known title that the label begins with, or the label's start. */
static const char *skip_known_title(const char *label) {
    char title[MAX_TITLE_BYTES];
    g_strlcpy(title, label, sizeof title);
    for (char *space = strrchr(title, ' '); space; space = strrchr(title, ' ')) {
        *space = '\0';
        if (bf_catalogue_find_title(title))
            return label + (space - title);
    }
    return label;
}

/* Sets the description, and returns where the text before it ends. Some titles hold a dash. */
static const char *read_description(BfResult *result, const char *label) {
    const char *end = label + strlen(label);
    const char *dash = find_dash(label, skip_known_title(label));
    if (!dash)
        return end;
    bf_span_store(&result->description, (BfSpan){dash + 1, end});
    return dash;
}

static void ensure_title(BfResult *result) {
    if (*result->title)
        return;
    bf_set_text(&result->title, *result->description ? result->description : "Untitled test");
    bf_set_text(&result->description, "");
}

/* The bracket that opens the group at the label's end, or NULL. */
static const char *find_last_group(const char *label) {
    const char *at = label + strlen(label);
    if (at == label || at[-1] != ')')
        return NULL;
    for (int depth = 0; at-- > label;) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0)
            return at > label && at[-1] == ' ' ? at : NULL;
    }
    return NULL;
}

/* A unit as the export abbreviates it. The order matters: each step sees the one before. */
static char *abbreviate(const char *unit) {
    static const char *const steps[][2] = {
        {"Frames Per Second", "FPS"},
        {" Per Second", "/sec"},
        {" Per Minute", "/min"},
        {"Nanoseconds/Operation", "ns/op"},
        {" Per ", "/"},
        {"Nodes/second", "Nodes/s"},
        {"Nodes/sec", "Nodes/s"},
        {"Mbits/sec", "Mbits/s"},
        {"MiB/second", "MiB/s"},
        {"Milli-Seconds", "ms"},
        {"Microseconds", "us"},
        {"Seconds", "sec"},
        {"Request", "Req"},
        {"Average ", ""},
        {"Total ", ""},
    };
    GString *text = g_string_new(unit);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
        g_string_replace(text, steps[i][0], steps[i][1], 0);
    return g_string_free(text, FALSE);
}

/* With its unit in full, a result merges with the same one from another kind of export. */
static const char *find_full_unit(const char *title, const char *unit) {
    for (const BfKnownTest *test = bf_catalogue_find_title(title); test; test = test->same_title) {
        g_autofree char *abbreviated = abbreviate(test->unit);
        if (g_str_equal(abbreviated, unit))
            return test->unit;
    }
    return NULL;
}

gboolean bf_pts_label_names_profile(const char *label) {
    gsize length = strcspn(label, " ");
    const char *slash = memchr(label, '/', length);
    return slash && slash > label &&
           strspn(label, "abcdefghijklmnopqrstuvwxyz0123456789-_./") == length &&
           find_dash(label, label) == label + length + 1;
}

static void name_after_profile(BfResult *result) {
    bf_set_text(&result->profile, result->title);
    bf_set_text(&result->arguments, result->description);
    const BfKnownTest *test = bf_catalogue_find_profile(result->profile);
    bf_set_text(&result->title, test ? test->title : strrchr(result->profile, '/') + 1);
}

void bf_pts_label_read(BfResult *result, const char *given, gboolean has_unit) {
    g_autofree char *label = restore_dashes(given);
    const char *group = has_unit ? find_last_group(label) : NULL;
    g_autofree char *heading = group ? g_strndup(label, (gsize)(group - label)) : g_strdup(label);
    bf_span_store(&result->title, (BfSpan){heading, read_description(result, heading)});
    if (bf_pts_label_names_profile(heading))
        name_after_profile(result);
    ensure_title(result);
    if (!group)
        return;
    bf_span_store(&result->unit, (BfSpan){group + 1, label + strlen(label) - 1});
    const char *full = find_full_unit(result->title, result->unit);
    if (full)
        bf_set_text(&result->unit, full);
}

BfLabelUnit bf_pts_label_find_unit(const char *label) {
    const char *group = find_last_group(label);
    if (!group)
        return BF_LABEL_UNIT_NONE;
    g_autofree char *unit = g_strndup(group + 1, strlen(group) - 2);
    g_autofree char *title = g_strndup(label, (gsize)(skip_known_title(label) - label));
    gboolean certain = !*unit || bf_unit_is_known(unit) || find_full_unit(title, unit);
    return certain ? BF_LABEL_UNIT_CERTAIN : BF_LABEL_UNIT_POSSIBLE;
}

/* PTS puts a space before the version even if that is empty, so a version is the last word unless
 * two spaces come before the dash. A known title also allows for a version of several words. */
static const char *find_version(const char *label, const char *dash) {
    if (dash - label < 2 || dash[-2] == ' ')
        return dash;
    const char *word = dash - 1;
    while (word > label && word[-1] != ' ')
        word--;
    const char *known_end = skip_known_title(label);
    if (known_end > label && (known_end >= word || g_ascii_isdigit(known_end[1])))
        return known_end;
    return word > label ? word : dash;
}

void bf_pts_label_read_raw(BfResult *result, const char *given) {
    g_autofree char *label = restore_dashes(given);
    const char *dash = read_description(result, label);
    const char *version = find_version(label, dash);
    bf_span_store(&result->title, (BfSpan){label, version});
    bf_span_store(&result->version, (BfSpan){version, dash});
    ensure_title(result);
}
