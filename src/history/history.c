#include "history/events.h"

#include "base/error.h"
#include "history/wording.h"
#include "stats/order.h"
#include "stats/steps.h"

#include <math.h>

/* A test is retired when it has missed this many nights, and thrice as many as it used to. */
#define LEAST_MISSED 10

static void track_free(gpointer data) {
    BfTrack *track = data;
    g_array_unref(track->runs);
    g_ptr_array_unref(track->series);
    g_free(track);
}

static void series_free(gpointer data) {
    BfSeries *series = data;
    g_free(series->nights);
    g_free(series->values);
    g_array_unref(series->steps);
    g_free(series);
}

static int by_moment(gconstpointer a, gconstpointer b, gpointer dataset) {
    return (int)bf_dataset_get_run(dataset, *(const guint *)a)->moment -
           (int)bf_dataset_get_run(dataset, *(const guint *)b)->moment;
}

static void find_tracks(BfHistory *history) {
    const BfDataset *dataset = history->dataset;
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(dataset, i);
        BfTrack *track = g_hash_table_lookup(by_name, run->group);
        if (!track) {
            track = g_new(BfTrack, 1);
            *track = (BfTrack){run->group, bf_index_array_new(), g_ptr_array_new(), NULL};
            g_hash_table_insert(by_name, run->group, track);
            g_ptr_array_add(history->tracks, track);
        }
        g_array_append_val(track->runs, i);
        if (!history->first || run->moment < history->first->moment)
            history->first = run;
        if (!history->latest || run->moment > history->latest->moment)
            history->latest = run;
    }
    for (guint i = 0; i < history->tracks->len; i++)
        g_array_sort_with_data(((BfTrack *)history->tracks->pdata[i])->runs, by_moment,
                               (gpointer)dataset);
}

BfStep bf_series_compare(const BfSeries *series, double before, double after) {
    BfDirection direction = series->result->direction;
    gboolean less_is_better = direction == BF_DIRECTION_LOWER;
    BfStep step = {.series = series, .before = before, .after = after};
    if (before > 0 && after > 0 && isnormal(before / after) && isnormal(after / before))
        step.ratio = less_is_better ? before / after : after / before;
    if (direction != BF_DIRECTION_NONE)
        step.verdict = (after < before) == less_is_better ? BF_VERDICT_BETTER : BF_VERDICT_WORSE;
    return step;
}

/* Noise and steps are as a rule proportional, so it works on logarithms. A series that reaches zero
 * has none, and is taken as it is, against its greatest value. */
static void find_steps(BfSeries *series, double margin, double resolution) {
    gboolean positive = TRUE;
    double scale = G_MINDOUBLE;
    for (guint i = 0; i < series->count; i++) {
        positive &= series->values[i] > 0;
        scale = fmax(scale, fabs(series->values[i]));
    }
    g_autofree double *y = g_new(double, series->count);
    for (guint i = 0; i < series->count; i++)
        y[i] = positive ? log(series->values[i]) : series->values[i] / scale;
    BfShifts found = bf_find_shifts(y, series->count, log1p(margin), resolution);
    for (gsize i = 0; i < found.count; i++) {
        const BfShift *shift = &found.shifts[i];
        BfStep step =
            bf_series_compare(series, positive ? exp(shift->before) : shift->before * scale,
                              positive ? exp(shift->after) : shift->after * scale);
        step.index = (guint)shift->first;
        step.last = (guint)shift->last;
        g_array_append_val(series->steps, step);
    }
    series->noise = positive ? found.noise : 0;
    series->pending = (guint)found.pending;
    free(found.shifts);
}

static void add_series(BfHistory *history, guint result_index, BfTrack *track) {
    const BfResult *result = bf_dataset_get_result(history->dataset, result_index);
    guint room = MIN(track->runs->len, result->cells->len);
    BfSeries *series = g_new(BfSeries, 1);
    *series = (BfSeries){.result = result,
                         .result_index = result_index,
                         .name = history->names->pdata[result_index],
                         .track = track,
                         .nights = g_new(guint, room),
                         .values = g_new(double, room),
                         .steps = g_array_new(FALSE, FALSE, sizeof(BfStep))};
    /* A time printed as 10 or 11 ms flickers by a tenth. A count that is exact does not. */
    gboolean rounded = !result->exact && result->metric_kind == BF_KIND_SPEED;
    double resolution = rounded ? INFINITY : 0;
    for (guint night = 0; night < track->runs->len; night++) {
        const BfCell *cell = bf_result_get_cell(result, g_array_index(track->runs, guint, night));
        if (!bf_cell_has_value(cell))
            continue;
        series->nights[series->count] = night;
        series->values[series->count++] = cell->value.value;
        if (resolution > 0)
            resolution =
                cell->value.value > 0 ? fmin(resolution, cell->value.step / cell->value.value) : 0;
    }
    if (series->count == 0) {
        series_free(series);
        return;
    }
    find_steps(series, history->margin, resolution);
    g_ptr_array_add(history->series, series);
    g_ptr_array_add(track->series, series);
    g_ptr_array_add(history->by_result->pdata[result_index], series);
}

BfHistory *bf_history_new(const BfDataset *dataset, double margin, GError **error) {
    g_autoptr(BfHistory) history = g_new(BfHistory, 1);
    *history =
        (BfHistory){.dataset = dataset,
                    .margin = margin,
                    .names = bf_name_tests(dataset),
                    .by_result = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                    .tracks = g_ptr_array_new_with_free_func(track_free),
                    .series = g_ptr_array_new_with_free_func(series_free)};
    find_tracks(history);
    for (guint i = 0; i < dataset->results->len; i++) {
        g_ptr_array_add(history->by_result, g_ptr_array_new());
        for (guint k = 0; k < history->tracks->len; k++)
            add_series(history, i, history->tracks->pdata[k]);
    }
    guint longest = 0;
    for (guint i = 0; i < history->series->len; i++)
        longest = MAX(longest, ((const BfSeries *)history->series->pdata[i])->count);
    if (longest < BF_STEPS_LEAST_POINTS) {
        bf_fail(error, BF_ERROR_USAGE, dataset->position,
                "too few points for a history: it takes %u to find a step, and no test has more "
                "than %u along \"%s\"; `benchfolio compare` suits a few runs",
                BF_STEPS_LEAST_POINTS, longest, dataset->axis->name);
        return NULL;
    }
    bf_history_find_events(history);
    return g_steal_pointer(&history);
}

void bf_history_free(BfHistory *history) {
    g_clear_pointer(&history->events, g_ptr_array_unref);
    g_ptr_array_unref(history->series);
    g_ptr_array_unref(history->tracks);
    g_ptr_array_unref(history->names);
    g_ptr_array_unref(history->by_result);
    g_free(history);
}

double bf_series_level(const BfSeries *series, guint point) {
    if (series->steps->len == 0)
        return bf_median(series->values, series->count);
    guint i = 0;
    while (i + 1 < series->steps->len && bf_series_step(series, i + 1)->index <= point)
        i++;
    const BfStep *step = bf_series_step(series, i);
    double way = ((double)point + 1 - step->index) / (step->last + 1 - step->index);
    return way <= 0   ? step->before
           : way >= 1 ? step->after
                      : step->before * (1 - way) + step->after * way;
}

BfStep bf_series_pending_step(const BfSeries *series) {
    guint first = series->count - series->pending;
    BfStep step = bf_series_compare(series, bf_series_level(series, first - 1),
                                    bf_median(series->values + first, series->pending));
    step.index = step.last = first;
    return step;
}

BfStep bf_series_net_step(const BfSeries *series) {
    return bf_series_compare(series, bf_series_level(series, 0),
                             bf_series_level(series, series->count - 1));
}

gboolean bf_step_is_within(const BfStep *step, double margin) {
    return step->before == step->after ||
           bf_step_size(step) <= fmax(log1p(margin), step->series->noise);
}

gboolean bf_step_is_faint(const BfStep *step) {
    return bf_step_size(step) < 2 * step->series->noise;
}

gboolean bf_series_is_retired(const BfSeries *series) {
    guint end = series->nights[series->count - 1];
    guint missed = series->track->runs->len - 1 - end;
    return missed >= LEAST_MISSED && missed >= 3 * (end + 1 - series->nights[0]) / series->count;
}

gboolean bf_step_is_recent(const BfStep *step, guint last) {
    const BfSeries *series = step->series;
    gboolean missed_all = series->track->runs->len - series->nights[series->count - 1] > last;
    return last == 0 ||
           (series->count - step->last <= last && !(missed_all && bf_series_is_retired(series)));
}

guint bf_history_count_steps(const BfHistory *history, BfVerdict verdict, guint last) {
    guint count = 0;
    for (guint i = 0; i < history->series->len; i++) {
        const BfSeries *series = history->series->pdata[i];
        for (guint k = 0; k < series->steps->len; k++) {
            const BfStep *step = bf_series_step(series, k);
            count += step->verdict == verdict && bf_step_is_recent(step, last);
        }
    }
    return count;
}

double bf_step_size(const BfStep *step) {
    return step->ratio > 0 ? fabs(log(step->ratio)) : INFINITY;
}
