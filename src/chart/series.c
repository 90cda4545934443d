/* Readings over time: lines, with a panel for each system, or box plots when runs are many. */
#include "chart/plot.h"
#include "chart/result.h"
#include "stats/order.h"

#include <float.h>
#include <math.h>

#define MAX_LINES_IN_PANEL 4
#define MAX_PANELS 4
#define MIN_READINGS_FOR_LINES 2
#define BUCKET_WIDTH 2.0
#define KEY_WIDTH 22
#define SPIKE_RATIO 30

const double *bf_cell_get_readings(const BfCell *cell, guint *count) {
    gboolean series = cell->kind == BF_CELL_SERIES && cell->samples && cell->samples->len > 0;
    *count = series ? cell->samples->len : 1;
    return series ? (const double *)cell->samples->data : &cell->value.value;
}

/* Interpolated between neighbours, as R and NumPy do by default. */
static double quantile(const double *sorted, guint count, double share) {
    double place = (count - 1) * share;
    guint below = (guint)place;
    double beyond = place - below;
    return beyond > 0 ? sorted[below] * (1 - beyond) + sorted[below + 1] * beyond : sorted[below];
}

static BfSpread find_spread(const double *readings, guint count, double factor) {
    g_autofree double *sorted = g_memdup2(readings, count * sizeof *readings);
    bf_sort_numbers(sorted, count);
    return (BfSpread){sorted[0] * factor, quantile(sorted, count, 0.25) * factor,
                      quantile(sorted, count, 0.5) * factor, quantile(sorted, count, 0.75) * factor,
                      sorted[count - 1] * factor};
}

BfNumberText bf_series_format(const BfChart *chart, double shown) {
    return bf_display_value(&chart->display, bf_printed_exact(shown / chart->display.factor));
}

gboolean bf_series_prepare(BfChart *chart) {
    guint panels = 0;
    guint lines = 0;
    guint longest = 0;
    BfPaint paints[MAX_LINES_IN_PANEL];
    gboolean legible = TRUE;
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (i == 0 || row->row.heading) {
            panels++;
            lines = 0;
        }
        if (row->absence)
            continue;
        guint count;
        const double *readings = bf_cell_get_readings(row->cell, &count);
        row->spread = find_spread(readings, count, chart->display.factor);
        row->range_text = bf_chart_fill(chart, "chart-series-range", "mean", row->value_text.text,
                                        "min", bf_series_format(chart, row->spread.min).text, "max",
                                        bf_series_format(chart, row->spread.max).text);
        legible &= lines < MAX_LINES_IN_PANEL;
        for (guint other = 0; other < lines; other++)
            legible &= paints[other] != row->paint;
        if (legible)
            paints[lines++] = row->paint;
        longest = MAX(longest, count);
    }
    return legible && panels <= MAX_PANELS && longest >= MIN_READINGS_FOR_LINES;
}

gboolean bf_series_has_spikes(const BfChart *chart) {
    double usual = 0;
    double highest = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (row->absence)
            continue;
        if (!(row->spread.min >= DBL_MIN) || !isfinite(row->spread.max))
            return FALSE;
        usual = fmax(usual, row->spread.upper_quartile);
        highest = fmax(highest, row->spread.max);
    }
    return highest > SPIKE_RATIO * usual;
}

static void include_logarithms(BfAxis *axis, const BfChart *chart) {
    axis->low = INFINITY;
    axis->high = -INFINITY;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (row->absence)
            continue;
        bf_axis_include(axis, log10(row->spread.min));
        bf_axis_include(axis, log10(row->spread.max));
    }
}

static void include_readings(BfAxis *axis, const BfChart *chart) {
    for (guint i = 0; i < chart->rows->len; i++) {
        bf_axis_include(axis, bf_chart_get_run_row(chart, i)->spread.min);
        bf_axis_include(axis, bf_chart_get_run_row(chart, i)->spread.max);
    }
}

typedef struct {
    const BfChart *chart;
    BfCanvas *canvas;
    BfAxis time, value;
    gboolean logarithmic;
} Plot;

static void add_point(const Plot *plot, GArray *points, const double *readings, guint index) {
    double shown = readings[index] * plot->chart->display.factor;
    BfPoint point = {bf_axis_position(&plot->time, index),
                     bf_axis_position(&plot->value, plot->logarithmic ? log10(shown) : shown)};
    g_array_append_val(points, point);
}

/* Of the readings that share a sliver of the width, the lowest and highest are kept, in order. */
static void draw_line(const Plot *plot, const BfRunRow *row) {
    guint count;
    const double *readings = bf_cell_get_readings(row->cell, &count);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BfPoint));
    guint bucket =
        (guint)ceil(plot->time.high * BUCKET_WIDTH / (plot->time.end - plot->time.start));
    for (guint start = 0; start < count; start += bucket) {
        guint lowest = start;
        guint highest = start;
        for (guint i = start + 1; i < MIN(start + bucket, count); i++) {
            lowest = readings[i] < readings[lowest] ? i : lowest;
            highest = readings[i] > readings[highest] ? i : highest;
        }
        add_point(plot, points, readings, MIN(lowest, highest));
        if (lowest != highest)
            add_point(plot, points, readings, MAX(lowest, highest));
    }
    const BfPoint *first = (const BfPoint *)points->data;
    if (points->len == 1)
        bf_scene_add_circle(plot->canvas->scene, row->paint, 0, *first, 3);
    else
        bf_scene_add_path(plot->canvas->scene, row->paint, bucket > 1 ? 1.1 : 1.7, first,
                          points->len);
}

static void draw_key(BfCanvas *canvas, const BfRunRow *row) {
    BfParagraph name = {.style = canvas->label,
                        .paint = BF_PAINT_TEXT,
                        .x = KEY_WIDTH,
                        .width = canvas->width - KEY_WIDTH};
    BfParagraph figures = name;
    figures.style = canvas->small;
    figures.paint =
        row->cell && row->cell->kind == BF_CELL_FAILED ? BF_PAINT_WORSE : BF_PAINT_MUTED;
    const char *text = row->error_in_note ? bf_term("chart-failed")
                       : row->absence     ? row->absence
                                          : row->range_text;
    double top = canvas->y;
    if (!row->absence)
        bf_scene_add_box(canvas->scene, BF_ITEM_BAR, row->paint,
                         (BfBox){0, top + bf_line_height(name.style) / 2 - 2, KEY_WIDTH - 7, 4});
    canvas->y = bf_canvas_add_paragraph(canvas, name, top, row->row.label);
    if (canvas->compact)
        return;
    BfParagraph beside = figures;
    beside.x += bf_canvas_measure(canvas, name.style, row->row.label) + 12;
    beside.width = canvas->width - beside.x;
    if (bf_canvas_measure(canvas, figures.style, text) <= beside.width)
        top = bf_canvas_add_paragraph(canvas, beside, top + 1, text);
    else
        top = bf_canvas_add_paragraph(canvas, figures, canvas->y, text);
    canvas->y = bf_canvas_add_paragraph(canvas, figures, MAX(top, canvas->y), row->row.below) + 2;
}

static void draw_value_axis(Plot *plot, double height) {
    BfCanvas *canvas = plot->canvas;
    BfAxis *axis = &plot->value;
    axis->end = canvas->y + 10;
    axis->start = axis->end + height;
    plot->time.start = bf_plot_measure_scale(axis, canvas);
    plot->time.end = canvas->width - 3;
    bf_plot_draw_scale(axis, plot->logarithmic, canvas, plot->time.start, plot->time.end);
    canvas->y = axis->start + 3;
}

/* Draws the rows of one group, and returns the first row after them. */
static guint draw_panel(Plot *plot, guint first, double height) {
    const BfChart *chart = plot->chart;
    BfCanvas *canvas = plot->canvas;
    BfParagraph heading = {.style = canvas->strong, .paint = BF_PAINT_TEXT, .width = canvas->width};
    canvas->y = bf_canvas_add_paragraph(canvas, heading, canvas->y,
                                        bf_chart_get_run_row(chart, first)->row.heading);
    guint end = first;
    do {
        const BfRunRow *row = bf_chart_get_run_row(chart, end++);
        if (!canvas->compact || !row->absence)
            draw_key(canvas, row);
    } while (end < chart->rows->len && !bf_chart_get_run_row(chart, end)->row.heading);
    draw_value_axis(plot, height);
    for (guint i = first; i < end; i++)
        if (!bf_chart_get_run_row(chart, i)->absence)
            draw_line(plot, bf_chart_get_run_row(chart, i));
    bf_axis_choose_whole_ticks(&plot->time, 64);
    bf_axis_draw_labels(&plot->time, canvas);
    return end;
}

void bf_lines_draw(const BfChart *chart, BfCanvas *canvas) {
    Plot plot = {.chart = chart, .canvas = canvas, .logarithmic = bf_series_has_spikes(chart)};
    guint panels = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        guint count = 1;
        if (!row->absence)
            bf_cell_get_readings(row->cell, &count);
        bf_axis_include(&plot.time, count - 1);
        panels += row->row.heading != NULL;
    }
    double height = canvas->stretch * (canvas->compact                ? 56
                                       : canvas->dense                ? 110
                                       : panels > 1 || canvas->narrow ? 150
                                                                      : 230);
    (plot.logarithmic ? include_logarithms : include_readings)(&plot.value, chart);
    bf_plot_round_scale(&plot.value, plot.logarithmic, height);

    for (guint row = draw_panel(&plot, 0, height); row < chart->rows->len && !canvas->compact;) {
        canvas->y += 10;
        bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y});
        row = draw_panel(&plot, row, height);
    }
    canvas->body_end = canvas->y;
    if (!canvas->compact)
        bf_plot_name_axis(canvas, plot.time.start, plot.time.end, bf_term("chart-series-axis"));
    canvas->axis_end = canvas->y;
}

/* From the box's edge to an extreme. */
static void draw_reach(BfScene *scene, BfBox box, double edge, double extreme) {
    double y = box.y + box.height / 2;
    bf_scene_add_line(scene, BF_ITEM_LINE, BF_PAINT_TEXT, 1.2, (BfPoint){edge, y},
                      (BfPoint){extreme, y});
    bf_scene_add_line(scene, BF_ITEM_LINE, BF_PAINT_TEXT, 1.2,
                      (BfPoint){extreme, y - box.height / 4},
                      (BfPoint){extreme, y + box.height / 4});
}

static double draw_box(const BfFrame *frame, gconstpointer data, double top) {
    const BfRunRow *row = data;
    if (row->absence)
        return bf_absence_draw(frame, row, top);
    const BfAxis *axis = &frame->axis;
    BfScene *scene = frame->canvas->scene;
    double left = bf_axis_position(axis, row->spread.lower_quartile);
    double right = bf_axis_position(axis, row->spread.upper_quartile);
    double median = bf_axis_position(axis, row->spread.median);
    BfBox box = {left, top, MAX(right - left, 1), frame->mark_height};
    gboolean clear = median - left >= 2 && right - median >= 2;
    bf_scene_add_box(scene, BF_ITEM_BAR, row->paint, box);
    draw_reach(scene, box, left, bf_axis_position(axis, row->spread.min));
    draw_reach(scene, box, right, bf_axis_position(axis, row->spread.max));
    bf_scene_add_line(scene, BF_ITEM_LINE, clear ? bf_paint_on(row->paint) : BF_PAINT_TEXT, 2,
                      (BfPoint){median, top}, (BfPoint){median, top + box.height});
    return top + box.height;
}

void bf_boxes_draw(const BfChart *chart, BfCanvas *canvas) {
    g_autoptr(GArray) rows = g_array_copy(chart->rows);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < rows->len; i++) {
        BfRunRow *row = &g_array_index(rows, BfRunRow, i);
        if (row->absence)
            continue;
        g_ptr_array_add(strings, g_strjoin(" · ", row->range_text, row->row.below, NULL));
        row->row.below = strings->pdata[strings->len - 1];
    }
    BfFrame frame = bf_frame_plan(canvas, rows, 18, 0.3);
    frame.axis = (BfAxis){.start = frame.left, .end = frame.right - 2};
    include_readings(&frame.axis, chart);
    bf_axis_choose_ticks(&frame.axis, bf_axis_spacing(canvas), 0);
    bf_frame_draw(&frame, draw_box);
}
