#include "export/report/history.h"

#include "export/report/json_values.h"

static json_t *level_of(const BfRun *run, const char *dimension) {
    return bf_report_string(bf_run_get_level(run, dimension));
}

static json_t *describe_run(const BfRun *run) {
    return json_pack("{so so}", "date", level_of(run, BF_DIMENSION_DATE), "commit",
                     level_of(run, BF_DIMENSION_COMMIT));
}

static json_t *describe_window(const BfHistory *history, const BfRun *before, const BfRun *at) {
    const char *axis = history->dataset->axis->name;
    return json_pack("{so so so so}", "before", level_of(before, axis), "at", level_of(at, axis),
                     "before_run", describe_run(before), "at_run", describe_run(at));
}

static json_t *describe_step(const BfHistory *history, const BfStep *step, guint last) {
    const BfSeries *series = step->series;
    json_t *object = json_pack("{sI}", "index", (json_int_t)step->index);
    json_object_update_new(object,
                           describe_window(history, bf_series_run(history, series, step->index - 1),
                                           bf_series_run(history, series, step->index)));
    json_t *drift = bf_step_is_drift(step)
                        ? json_pack("{sI so}", "index", (json_int_t)step->last, "at",
                                    level_of(bf_series_run(history, series, step->last),
                                             history->dataset->axis->name))
                        : json_null();
    json_object_update_new(object, json_pack("{so ss so so so sb}", "ratio",
                                             bf_report_number(step->ratio > 0, step->ratio),
                                             "verdict", bf_verdict_name(step->verdict), "old_level",
                                             bf_report_number(TRUE, step->before), "new_level",
                                             bf_report_number(TRUE, step->after), "drifts_until",
                                             drift, "recent", bf_step_is_recent(step, last)));
    return object;
}

static json_t *describe_series(const BfHistory *history, const BfSeries *series, guint last) {
    const BfResult *result = series->result;
    json_t *changes = json_array();
    for (guint i = 0; i < series->steps->len; i++)
        json_array_append_new(changes, describe_step(history, bf_series_step(series, i), last));
    BfStep pending = series->pending ? bf_series_pending_step(series) : (BfStep){0};
    return json_pack(
        "{so so so so so sI so so sb so}", "key", bf_report_string(result->key), "title",
        bf_report_string(result->title), "description", bf_report_string(result->description),
        "unit", bf_report_string(result->unit), "group", bf_report_string(series->track->name),
        "points", (json_int_t)series->count, "changes", changes, "unconfirmed",
        series->pending ? describe_step(history, &pending, last) : json_null(), "retired",
        bf_series_is_retired(series), "noise", bf_report_number(series->noise > 0, series->noise));
}

static json_t *describe_event(const BfHistory *history, const BfEvent *event) {
    json_t *keys = json_array();
    for (guint i = 0; i < event->steps->len; i++)
        json_array_append_new(
            keys, bf_report_string(((const BfStep *)event->steps->pdata[i])->series->result->key));
    json_t *swaps = json_array();
    for (guint i = 0; i < event->swaps->len; i++) {
        const BfSwap *swap = &g_array_index(event->swaps, BfSwap, i);
        json_array_append_new(swaps, json_pack("{so so so}", "name", bf_report_string(swap->name),
                                               "before", bf_report_string(swap->before), "after",
                                               bf_report_string(swap->after)));
    }
    double mean = bf_event_mean(event);
    json_t *object = describe_window(history, bf_track_run(history, event->track, event->from),
                                     bf_track_run(history, event->track, event->to));
    json_object_update_new(object,
                           json_pack("{so so sI sb so so}", "group",
                                     bf_report_string(event->track->name), "keys", keys, "measured",
                                     (json_int_t)event->measured, "wide", event->wide, "ratio",
                                     bf_report_number(mean > 0, mean), "system_changes", swaps));
    return object;
}

void bf_report_history_json(GString *out, const BfHistory *history, guint last) {
    json_t *series = json_array();
    for (guint i = 0; i < history->series->len; i++)
        json_array_append_new(series, describe_series(history, history->series->pdata[i], last));
    json_t *events = json_array();
    for (guint i = 0; i < history->events->len; i++)
        json_array_append_new(events, describe_event(history, history->events->pdata[i]));
    bf_report_dump(out, json_pack("{si so so so so}", "schema_version", BF_REPORT_SCHEMA_VERSION,
                                  "x", bf_report_string(history->dataset->axis->name), "margin",
                                  bf_report_number(TRUE, history->margin), "series", series,
                                  "events", events));
}
