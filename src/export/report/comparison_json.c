/* `compare` for programs. docs/exports.md lists the fields. */
#include "analysis/frames.h"
#include "export/report/json_values.h"
#include "export/report/rows.h"

/* Every comparison repeats its omissions, so without a bound sparse data would give a vast file. */
#define MAX_OMITTED_KEYS 500U

static json_t *list_keys(const BfDataset *dataset, const GArray *results) {
    json_t *keys = json_array();
    for (guint i = 0; i < MIN(results->len, MAX_OMITTED_KEYS); i++)
        json_array_append_new(
            keys, bf_report_string(
                      bf_dataset_get_result(dataset, g_array_index(results, guint, i))->key));
    return keys;
}

static json_t *describe_geomean(const BfDataset *dataset, const BfGeomean *geomean) {
    json_t *object = json_object();
    json_object_set_new(object, "ratio",
                        bf_report_number(geomean->results->len > 0, geomean->ratio));
    json_object_set_new(object, "low", bf_report_number(geomean->has_range, geomean->low));
    json_object_set_new(object, "high", bf_report_number(geomean->has_range, geomean->high));
    json_object_set_new(object, "tests", json_integer(geomean->results->len));
    json_object_set_new(object, "pairwise", json_boolean(geomean->pairwise));
    json_object_set_new(object, "omitted_count", json_integer(geomean->omitted->len));
    json_object_set_new(object, "omitted", list_keys(dataset, geomean->omitted));
    return object;
}

static json_t *describe_change(const BfResult *result, const BfChange *change) {
    /* Above 1 means better here, which cannot be said without a direction. */
    gboolean has_ratio = change->known && result->direction != BF_DIRECTION_NONE;
    gboolean tested = change->verdict != BF_VERDICT_UNTESTED;
    gboolean bounded = tested && change->known;
    json_t *object = json_object();
    json_object_set_new(object, "key", bf_report_string(result->key));
    json_object_set_new(object, "title", bf_report_string(result->title));
    json_object_set_new(object, "description", bf_report_string(result->description));
    json_object_set_new(object, "unit", bf_report_string(result->unit));
    json_object_set_new(object, "direction", json_string(bf_direction_name(result->direction)));
    json_object_set_new(object, "baseline_value", bf_report_number(TRUE, change->before));
    json_object_set_new(object, "candidate_value", bf_report_number(TRUE, change->after));
    json_object_set_new(object, "ratio", bf_report_number(has_ratio, change->ratio));
    json_object_set_new(object, "low", bf_report_number(bounded, change->low));
    json_object_set_new(object, "high", bf_report_number(bounded, change->high));
    json_object_set_new(object, "p", bf_report_number(tested, change->p));
    json_object_set_new(object, "q", bf_report_number(tested, change->q));
    json_object_set_new(object, "verdict", json_string(bf_verdict_name(change->verdict)));
    json_object_set_new(object, "kind", json_string(bf_kind_name(bf_result_get_kind(result))));
    json_object_set_new(object, "likely",
                        bf_report_string(change->likely ? bf_verdict_name(change->likely) : NULL));
    json_object_set_new(object, "bound", bf_report_number(bounded, change->bound));
    return object;
}

static json_t *list_changes(const BfAnalysis *analysis, const BfComparison *comparison) {
    json_t *changes = json_array();
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        const BfCell *base = bf_result_get_cell(result, comparison->baseline);
        const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
        if (!bf_role_reason(analysis->results[i].kind) && bf_cell_has_value(base) &&
            bf_cell_has_value(cell))
            json_array_append_new(changes, describe_change(result, &comparison->changes[i]));
    }
    return changes;
}

static void add_mean(json_t *list, const char *field, const char *name, const BfGeomean *mean) {
    if (mean && mean->results->len)
        json_array_append_new(list, json_pack("{so so si}", field, bf_report_string(name), "ratio",
                                              bf_report_number(TRUE, mean->ratio), "tests",
                                              (int)mean->results->len));
}

static json_t *list_means(const BfAnalysis *analysis, const BfComparison *comparison) {
    json_t *means = json_array();
    for (BfKind kind = 0; kind < BF_KIND_COUNT; kind++)
        add_mean(means, "kind", bf_kind_name(kind), &comparison->means[kind]);
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++)
        add_mean(means, "kind", bf_divisor_name(divisor),
                 bf_comparison_get_derived_mean(analysis, comparison, divisor));
    return means;
}

static json_t *list_topics(const BfAnalysis *analysis, const BfComparison *comparison) {
    json_t *topics = json_array();
    for (guint i = 0; i < analysis->topics->len; i++) {
        g_auto(BfGeomean) mean = bf_comparison_topic_mean(analysis, comparison, i);
        add_mean(topics, "topic", ((const BfTopicResults *)analysis->topics->pdata[i])->heading,
                 &mean);
    }
    return topics;
}

static json_t *list_faulty(const BfAnalysis *analysis, const BfComparison *comparison,
                           BfFault fault) {
    g_autoptr(GArray) results = bf_index_array_new();
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        if (bf_find_faults(analysis, comparison, i, &(BfGate){0}) & BF_FAULT_BIT(fault))
            g_array_append_val(results, i);
    return list_keys(analysis->dataset, results);
}

static json_t *list_frame_rates(const BfDataset *dataset) {
    json_t *list = json_array();
    for (guint i = 0; i < dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(dataset, i);
        for (guint k = 0; k < result->cells->len; k++) {
            const BfCell *cell = &g_array_index(result->cells, BfCell, k);
            BfFrameRates rates;
            if (bf_frame_rates(result, cell, &rates))
                json_array_append_new(
                    list, json_pack("{so so so so so}", "key", bf_report_string(result->key), "run",
                                    bf_report_string(bf_dataset_get_run(dataset, cell->run)->name),
                                    "average", bf_report_number(TRUE, rates.average), "low_1",
                                    bf_report_number(TRUE, rates.low_percent), "low_0_1",
                                    bf_report_number(rates.low_permille > 0, rates.low_permille)));
        }
    }
    return list;
}

static json_t *describe_gate(const BfAnalysis *analysis, const BfGate *gate) {
    if (!gate->faults)
        return json_null();
    BfGateOutcome outcome = bf_gate_judge(analysis, gate);
    g_autofree char *limits = bf_report_gate_limits(&outcome);
    return json_pack("{si si so}", "tripped", (int)outcome.tripped, "judged",
                     (int)outcome.blind[BF_BLIND_NOT], "warning", bf_report_string(limits));
}

static json_t *describe_comparison(const BfAnalysis *analysis, const BfComparison *comparison) {
    const BfDataset *dataset = analysis->dataset;
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    json_t *verdicts = json_object();
    for (guint i = 1; i <= BF_VERDICT_COUNT; i++)
        json_object_set_new(verdicts, bf_verdict_name(i % BF_VERDICT_COUNT),
                            json_integer(comparison->verdicts[i % BF_VERDICT_COUNT]));
    json_t *object = json_object();
    json_object_set_new(object, "group", bf_report_string(group->name));
    json_object_set_new(object, "baseline",
                        bf_report_string(bf_dataset_get_run(dataset, comparison->baseline)->name));
    json_object_set_new(object, "candidate",
                        bf_report_string(bf_dataset_get_run(dataset, comparison->candidate)->name));
    json_object_set_new(object, "geomean", describe_geomean(dataset, &comparison->geomean));
    json_object_set_new(object, "verdicts", verdicts);
    json_object_set_new(object, "results", list_changes(analysis, comparison));
    json_object_set_new(object, "means", list_means(analysis, comparison));
    json_object_set_new(object, "topics", list_topics(analysis, comparison));
    json_object_set_new(object, "failed", list_faulty(analysis, comparison, BF_FAULT_FAILED));
    json_object_set_new(object, "missing", list_faulty(analysis, comparison, BF_FAULT_MISSING));
    return object;
}

static void add_set_aside(json_t *list, const BfResult *result, const char *reason) {
    json_array_append_new(
        list, json_pack("{so ss}", "key", bf_report_string(result->key), "reason", reason));
}

static json_t *list_set_aside(const BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    json_t *list = json_array();
    for (guint i = 0; i < dataset->results->len; i++) {
        const char *reason = bf_role_reason(analysis->results[i].kind);
        if (reason)
            add_set_aside(list, bf_dataset_get_result(dataset, i), reason);
    }
    for (guint i = 0; i < dataset->excluded->len; i++)
        add_set_aside(list, dataset->excluded->pdata[i], "excluded");
    return list;
}

/* A tree takes ten times the room of its text, so only one comparison is a tree at a time. */
void bf_report_comparison_json(GString *out, const BfAnalysis *analysis,
                               const BfReportOptions *options) {
    g_string_append_printf(
        out, "{\n  \"schema_version\": %d,\n  \"margin\": ", BF_REPORT_SCHEMA_VERSION);
    bf_report_append(out, bf_report_number(TRUE, analysis->margin), 1);
    g_string_append(out, ",\n  \"comparisons\": [");
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        g_string_append(out, i ? ",\n    " : "\n    ");
        bf_report_append(out, describe_comparison(analysis, analysis->comparisons->pdata[i]), 2);
    }
    g_string_append(out, analysis->comparisons->len ? "\n  ]" : "]");
    g_string_append(out, ",\n  \"not_compared\": ");
    bf_report_append(out, list_set_aside(analysis), 1);
    g_string_append(out, ",\n  \"frame_rates\": ");
    bf_report_append(out, list_frame_rates(analysis->dataset), 1);
    g_string_append(out, ",\n  \"gate\": ");
    bf_report_append(out, describe_gate(analysis, &options->gate), 1);
    g_string_append(out, "\n}\n");
}
