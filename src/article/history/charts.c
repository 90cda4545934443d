/* Series and indexes as line charts. Along x, each moment has the same room. */
#include "article/history/history.h"

#include "base/text.h"
#include "chart/lines.h"
#include "model/units.h"
#include "stats/order.h"

#include <math.h>
#include <string.h>

#define MAX_INDEX_MARKS 4

/* A chart's parts, which live until it is made. */
typedef struct {
    BfWriter *writer;
    const BfHistory *history;
    GPtrArray *memory;
    GArray *panels;   /* BfLinePanel */
    double low, high; /* of every point */
} Sketch;

static Sketch sketch_new(BfWriter *writer) {
    return (Sketch){writer,
                    writer->story->history,
                    g_ptr_array_new_with_free_func(g_free),
                    g_array_new(FALSE, FALSE, sizeof(BfLinePanel)),
                    INFINITY,
                    -INFINITY};
}

static void sketch_clear(Sketch *sketch) {
    g_ptr_array_unref(sketch->memory);
    g_array_unref(sketch->panels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sketch, sketch_clear)

static gpointer keep(Sketch *sketch, gpointer memory) {
    g_ptr_array_add(sketch->memory, memory);
    return memory;
}

static void add_panel(Sketch *sketch, BfLinePanel panel, BfLine line) {
    for (guint i = 0; i < line.point_count; i++) {
        sketch->low = fmin(sketch->low, line.points[i].y);
        sketch->high = fmax(sketch->high, line.points[i].y);
    }
    panel.lines = keep(sketch, g_memdup2(&line, sizeof line));
    panel.line_count = 1;
    g_array_append_val(sketch->panels, panel);
}

static BfLineStep mark_step(Sketch *sketch, const BfRun *run, double ratio, BfVerdict verdict,
                            gboolean drift) {
    const char *place = keep(sketch, bf_history_place(sketch->history, run));
    const char *label = bf_words(sketch->writer, "history-mark", "change",
                                 ratio > 0 ? bf_format_change(ratio).text : "", "place", place,
                                 "drift", drift ? "yes" : "", NULL);
    return (BfLineStep){run->moment - (drift ? 0 : 0.5), label, verdict};
}

static BfLine trace_series(Sketch *sketch, const BfSeries *series, double factor) {
    const BfHistory *history = sketch->history;
    guint count = series->steps->len;
    BfLinePoint *points = keep(sketch, g_new(BfLinePoint, series->count));
    for (guint i = 0; i < series->count; i++)
        points[i] =
            (BfLinePoint){bf_series_run(history, series, i)->moment, series->values[i] * factor, 0};
    BfLineStep *steps = keep(sketch, g_new(BfLineStep, count + 1));
    BfLineLevel *levels = keep(sketch, g_new(BfLineLevel, count + 1));
    guint level_count = 0;
    for (guint i = 0, start = 0; i <= count; i++) {
        const BfStep *step = i < count ? bf_series_step(series, i) : NULL;
        guint end = step ? step->index - 1 : series->count - 1;
        if (end > start)
            levels[level_count++] = (BfLineLevel){points[start].x, points[end].x,
                                                  bf_series_level(series, start) * factor};
        if (!step)
            break;
        steps[i] = mark_step(sketch, bf_series_run(history, series, step->last), step->ratio,
                             step->verdict, bf_step_is_drift(step));
        start = step->last;
    }
    return (BfLine){.points = points,
                    .point_count = series->count,
                    .steps = steps,
                    .step_count = count,
                    .levels = levels,
                    .level_count = level_count};
}

static BfChart *finish(Sketch *sketch, BfLinesSpec spec) {
    const BfHistory *history = sketch->history;
    guint first = history->first->moment;
    guint count = history->latest->moment - first + 1;
    g_autofree BfLineMark *marks = g_new0(BfLineMark, count);
    for (guint i = 0; i < history->dataset->runs->len; i++) {
        const BfRun *run = bf_dataset_get_run(history->dataset, i);
        if (!marks[run->moment - first].label)
            marks[run->moment - first] =
                (BfLineMark){run->moment, keep(sketch, bf_history_place(history, run))};
    }
    for (guint i = 0; i < count; i++)
        if (marks[i].label)
            marks[spec.mark_count++] = marks[i];
    spec.marks = marks;
    spec.x_name = bf_finish(sketch->writer, bf_words(sketch->writer, "history-axis", NULL));
    spec.scale = sketch->panels->len == 1 && bf_range_is_geometric(sketch->low, sketch->high)
                     ? BF_LINE_Y_LOGARITHMIC
                     : BF_LINE_Y_FITTED;
    spec.panels = (BfLinePanel *)sketch->panels->data;
    spec.panel_count = sketch->panels->len;
    return bf_chart_new_lines(NULL, &spec);
}

BfChart *bf_history_chart_test(BfWriter *writer, guint result) {
    g_auto(Sketch) sketch = sketch_new(writer);
    const BfResult *test = bf_dataset_get_result(sketch.history->dataset, result);
    const GPtrArray *all = sketch.history->by_result->pdata[result];
    BfDisplay display = bf_result_display(test);
    g_autoptr(GString) finding = g_string_new(NULL);
    for (guint i = 0; i < all->len; i++) {
        const BfSeries *series = all->pdata[i];
        add_panel(&sketch, (BfLinePanel){.heading = all->len > 1 ? series->track->name : NULL},
                  trace_series(&sketch, series, display.factor));
        if (series->steps->len)
            g_string_append_printf(finding, " %s", bf_word_series(writer, series));
    }
    const char *track = all->len == 1 ? ((const BfSeries *)all->pdata[0])->track->name : "";
    const char *name = sketch.history->names->pdata[result];
    const char *words = bf_finish(writer, finding->str);
    return finish(
        &sketch,
        (BfLinesSpec){.name = test->key,
                      .title = name,
                      .subtitle =
                          *track || g_str_has_prefix(name, test->title) ? track : test->title,
                      .finding = *words ? keep(&sketch, g_strndup(words, strlen(words) - 1)) : NULL,
                      .unit = display.unit,
                      .direction = test->direction});
}

BfChart *bf_history_chart_tests(BfWriter *writer, const GArray *results) {
    g_auto(Sketch) sketch = sketch_new(writer);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (guint i = 0; i < results->len; i++) {
        const BfResult *test =
            bf_dataset_get_result(sketch.history->dataset, bf_index_at(results, i));
        const GPtrArray *all = sketch.history->by_result->pdata[bf_index_at(results, i)];
        BfDisplay display = bf_result_display(test);
        g_string_append_printf(keys, "%s ", test->key);
        for (guint k = 0; k < all->len; k++)
            add_panel(&sketch,
                      (BfLinePanel){.heading = keep(&sketch, bf_series_label(all->pdata[k])),
                                    .detail = display.unit},
                      trace_series(&sketch, all->pdata[k], display.factor));
    }
    g_autofree char *hash = bf_short_hash(keys->str);
    return finish(
        &sketch,
        (BfLinesSpec){.name = bf_text(writer, "history_tests-%s", hash),
                      .title = bf_finish(writer, bf_words(writer, "history-chart-tests", NULL))});
}

/* It marks the largest of its moves that exceed the margin. */
static BfLine trace_index(Sketch *sketch, const BfTrack *track, const BfIndex *index) {
    const BfHistory *history = sketch->history;
    guint nights = track->runs->len;
    BfLinePoint *points = keep(sketch, g_new(BfLinePoint, nights));
    BfLineStep *steps = keep(sketch, g_new(BfLineStep, nights));
    BfLine line = {.points = points, .steps = steps};
    for (guint i = 0; i < nights; i++)
        if (isfinite(index->values[i]))
            points[line.point_count++] =
                (BfLinePoint){bf_track_run(history, track, i)->moment, 100 * index->values[i], 0};
    g_autofree double *moves = g_new0(double, nights);
    for (guint i = 1; i < nights; i++)
        moves[i] = fabs(log(index->levels[i] / index->levels[i - 1]));
    bf_sort_numbers(moves, nights);
    double least = fmax(log1p(history->margin),
                        nights > MAX_INDEX_MARKS ? moves[nights - 1 - MAX_INDEX_MARKS] : 0);
    for (guint i = 1; i < nights; i++) {
        double ratio = index->levels[i] / index->levels[i - 1];
        if (fabs(log(ratio)) > least)
            steps[line.step_count++] =
                mark_step(sketch, bf_track_run(history, track, i), ratio,
                          ratio > 1 ? BF_VERDICT_BETTER : BF_VERDICT_WORSE, FALSE);
    }
    return line;
}

BfChart *bf_history_chart_index(BfWriter *writer) {
    g_auto(Sketch) sketch = sketch_new(writer);
    const GPtrArray *tracks = sketch.history->tracks;
    BfKind kind = BF_KIND_UNSTATED;
    for (guint i = 0; i < tracks->len; i++) {
        const BfTrack *track = tracks->pdata[i];
        g_autoptr(BfIndex) index = bf_index_new(track, NULL);
        if (index->tests < 2 || (kind != BF_KIND_UNSTATED && index->kind != kind))
            continue;
        kind = index->kind;
        add_panel(&sketch, (BfLinePanel){.heading = track->name},
                  trace_index(&sketch, track, index));
    }
    return finish(
        &sketch,
        (BfLinesSpec){
            .name = "overall_history",
            .title =
                bf_finish(writer, bf_words(writer, "history-chart-index", "kind",
                                           bf_term_at("note-kinds", kind - BF_KIND_SPEED), NULL)),
            .subtitle = bf_finish(writer, bf_words(writer, "history-chart-index-basis", NULL)),
            .unit = bf_words(writer, "history-chart-index-unit", NULL),
            .direction = BF_DIRECTION_HIGHER,
            .shared_scale = TRUE});
}
