#include "read/pts/labels.h"

#include "model/units.h"
#include "read/span.h"

#include <string.h>

void bf_pts_split_description(BfLabels *labels, const char *description) {
    g_auto(GStrv) options = g_strsplit(description, BF_LABELS_DASH, BF_MAX_LABELS);
    for (char **option = options; *option; option++) {
        char *colon = strstr(*option, ": ");
        if (colon)
            *colon = '\0';
        bf_labels_add(labels, colon ? *option : NULL, colon ? colon + 2 : *option,
                      colon ? BF_FORM_NAMED : BF_FORM_BARE);
    }
}

/* As in "2024-03-01 09:30". */
static gboolean is_in_time_of_day(const char *name, const char *colon) {
    const char *hour = colon;
    while (hour > name && g_ascii_isdigit(hour[-1]))
        hour--;
    return colon - hour >= 1 && colon - hour <= 2 && strspn(colon + 1, G_CSET_DIGITS) == 2 &&
           colon[3] != '.';
}

GStrv bf_pts_split_run_name(const char *name) {
    const char *colon = strchr(name, ':');
    if (!colon || strchr(colon + 1, ':') || is_in_time_of_day(name, colon) ||
        g_str_has_prefix(colon, "://"))
        return NULL;
    g_auto(GStrv) sides = g_strsplit(name, ":", 2);
    if (!*g_strstrip(sides[0]) || !*g_strstrip(sides[1]))
        return NULL;
    return g_steal_pointer(&sides);
}

static gboolean is_stored_mean(const BfResult *result) {
    static const char *const means[] = {"Geometric Mean", "Harmonic Mean"};
    for (gsize i = 0; i < G_N_ELEMENTS(means); i++) {
        if (!bf_starts_with(result->title, means[i]))
            continue;
        const char *rest = result->title + strlen(means[i]);
        if (!*rest || bf_starts_with(rest, " Of ") || bf_starts_with(result->unit, means[i]))
            return TRUE;
    }
    return g_ascii_strcasecmp(result->title, "geomean") == 0 ||
           bf_starts_with(result->title, "Meta Performance Per ") ||
           g_ascii_strcasecmp(result->unit, "Geometric Mean") == 0;
}

/* Some exports reduce a sensor's readings to their mean, and only its heading still tells. */
static gboolean is_monitor(const BfResult *result) {
    return !*result->profile &&
           ((g_str_has_suffix(result->description, " Monitor") &&
             !strchr(result->description, ':')) ||
            strcmp(result->description, "Phoronix Test Suite System Monitoring") == 0);
}

/* Run and install times have no Parent, and only composite.xml keeps that of the others. */
static gboolean is_derived(const BfResult *result) {
    return !*result->profile && (g_str_has_prefix(result->description, "Test Run Time") ||
                                 g_str_has_prefix(result->description, "Test Install ") ||
                                 g_str_has_prefix(result->description, "Performance / Cost") ||
                                 (g_str_has_prefix(result->arguments, "perf ") &&
                                  g_str_has_suffix(result->description, ")")));
}

void bf_pts_set_proportion(BfResult *result, const char *proportion) {
    result->direction = bf_starts_with(proportion, "HIB")   ? BF_DIRECTION_HIGHER
                        : bf_starts_with(proportion, "LIB") ? BF_DIRECTION_LOWER
                                                            : BF_DIRECTION_NONE;
    result->undirected |= g_ascii_strcasecmp(proportion, "ABSTRACT") == 0;
}

void bf_pts_mark_derived(BfResult *result) {
    result->undirected = result->direction == BF_DIRECTION_NONE;
    bf_result_infer_metric(result);
    if (bf_result_get_kind(result) == BF_KIND_SPEED)
        result->metric_kind = BF_KIND_COUNTER;
}

void bf_pts_label_result(BfResult *result) {
    if (result->labels->len == 0) {
        bf_pts_split_description(result->labels, result->description);
        result->placed = TRUE;
    }
    if (is_monitor(result))
        result->origin = BF_ORIGIN_MONITOR;
    else if (is_stored_mean(result))
        result->origin = BF_ORIGIN_SUMMARY;
    else if (is_derived(result))
        bf_pts_mark_derived(result);
}
