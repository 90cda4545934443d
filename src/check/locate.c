/* From a position in a source to the result there. */
#include "check/rules.h"

/* A place that is known to belong to a result: its heading, or one of its cells. */
typedef struct {
    BfPosition position;
    const BfResult *result;
} Anchor;

int bf_position_compare(BfPosition a, BfPosition b) {
    if (a.file != b.file)
        return g_strcmp0(a.file, b.file);
    if (a.line != b.line)
        return a.line < b.line ? -1 : 1;
    return (a.column > b.column) - (a.column < b.column);
}

static int compare_anchors(gconstpointer a, gconstpointer b) {
    return bf_position_compare(((const Anchor *)a)->position, ((const Anchor *)b)->position);
}

static GArray *list_anchors(const BfDataset *dataset) {
    GArray *anchors = g_array_new(FALSE, FALSE, sizeof(Anchor));
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        Anchor anchor = {result->position, result};
        g_array_append_val(anchors, anchor);
        for (guint k = 0; k < result->cells->len; k++) {
            anchor.position = g_array_index(result->cells, BfCell, k).position;
            g_array_append_val(anchors, anchor);
        }
    }
    g_array_sort(anchors, compare_anchors);
    return anchors;
}

/* How many anchors lie before the position. */
static guint count_before(const GArray *anchors, BfPosition position) {
    guint low = 0;
    guint high = anchors->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (bf_position_compare(g_array_index(anchors, Anchor, middle).position, position) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The result that every anchor from one position up to another belongs to, or NULL. The first and
 * the last stand for all. */
static const BfResult *sole_result(const GArray *anchors, guint first, guint end) {
    if (first >= end || end > anchors->len)
        return NULL;
    const BfResult *result = g_array_index(anchors, Anchor, first).result;
    return g_array_index(anchors, Anchor, end - 1).result == result ? result : NULL;
}

/* A wrong key would let one result's exclusion hide another's fault, so doubt gives NULL. */
static const BfResult *find_result_at(const GArray *anchors, BfPosition at) {
    guint before = count_before(anchors, at);
    guint through = count_before(anchors, (BfPosition){at.file, at.line, at.column + 1});
    if (through > before)
        return sole_result(anchors, before, through);
    guint line_start = count_before(anchors, (BfPosition){at.file, at.line, 0});
    guint line_end = count_before(anchors, (BfPosition){at.file, at.line + 1, 0});
    const BfResult *of_line = sole_result(anchors, line_start, line_end);
    if (of_line || before == 0)
        return of_line;
    return sole_result(anchors, before - 1, before + 1);
}

/* Merging can change a key. bf_check would take such a finding for an excluded result's. */
static void forget_stale_keys(const BfDataset *dataset, BfDiagnostics *findings) {
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; findings->len && i < dataset->results->len; i++)
        g_hash_table_add(keys, bf_dataset_get_result(dataset, i)->key);
    for (guint i = 0; i < findings->len; i++) {
        BfDiagnostic *finding = findings->pdata[i];
        if (finding->key && !g_hash_table_contains(keys, finding->key))
            g_clear_pointer(&finding->key, g_free);
    }
}

void bf_findings_locate(const BfDataset *dataset, BfDiagnostics *findings) {
    forget_stale_keys(dataset, findings);
    g_autoptr(GArray) anchors = NULL;
    for (guint i = 0; i < findings->len; i++) {
        BfDiagnostic *finding = findings->pdata[i];
        const BfRuleInfo *rule = bf_rule_find(finding->rule);
        if (finding->key || !finding->position.line || !rule || rule->of_file)
            continue;
        if (!anchors)
            anchors = list_anchors(dataset);
        const BfResult *result = find_result_at(anchors, finding->position);
        if (result)
            finding->key = g_strdup(result->key);
    }
}
