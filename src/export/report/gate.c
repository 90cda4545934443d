/* What the gate of `compare` found, and what it could not see. */
#include "base/text.h"
#include "export/report.h"

/* "2 worse and 1 newly failed", from the counts that are not zero. */
static char *list_counts(const guint *counts, const char *const *words, guint length) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < length; i++)
        if (counts[i] && words[i])
            g_ptr_array_add(
                parts, g_strdup_printf("%s %s", bf_format_grouped(counts[i], 0).text, words[i]));
    GString *text = g_string_new(NULL);
    bf_append_list(text, parts, "and");
    return g_string_free(text, FALSE);
}

char *bf_report_gate_trips(const BfGate *gate, const BfGateOutcome *outcome) {
    char percent[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *beyond =
        g_strdup_printf("over the threshold of %s%%",
                        g_ascii_formatd(percent, sizeof percent, "%.6g", gate->threshold * 100));
    const char *const words[BF_FAULT_COUNT] = {
        [BF_FAULT_WORSE] = "worse",
        [BF_FAULT_LIKELY] =
            gate->faults & BF_FAULT_BIT(BF_FAULT_WORSE) ? "likely worse" : "worse or likely so",
        [BF_FAULT_FAILED] = "newly failed",
        [BF_FAULT_MISSING] = "missing",
        [BF_FAULT_UNTESTED] = "untested",
        [BF_FAULT_THRESHOLD] = beyond};
    return outcome->tripped ? list_counts(outcome->faults, words, BF_FAULT_COUNT) : NULL;
}

char *bf_report_gate_limits(const BfGateOutcome *outcome) {
    static const char *const reasons[BF_BLINDNESS_COUNT] = {
        [BF_BLIND_UNSHARED] = "with a value in only one of the runs",
        [BF_BLIND_UNDIRECTED] = "without a direction (give --direction)",
        [BF_BLIND_UNREPEATED] =
            "with one sample or no standard error (repeat the runs, or give --threshold)",
        [BF_BLIND_UNRANKED] = "with too few samples for --stat median (take 4 a side or more)"};
    guint total = 0;
    for (guint i = 0; i < BF_BLINDNESS_COUNT; i++)
        total += outcome->blind[i];
    guint judged = outcome->blind[BF_BLIND_NOT];
    if (total == 0)
        return g_strdup("nothing was judged, so the gate cannot trip: there is nothing to compare");
    if (judged == total)
        return NULL;
    g_autofree char *list = list_counts(outcome->blind, reasons, BF_BLINDNESS_COUNT);
    if (judged == 0)
        return g_strdup_printf(
            "nothing was judged, so a gate cannot trip on a slowdown; the comparisons are %s",
            list);
    return g_strdup_printf("the gate cannot trip on %u of %u comparisons: %s", total - judged,
                           total, list);
}
