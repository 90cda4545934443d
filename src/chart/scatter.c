/* Speed against power or price, with a labelled dot for each run. */
#include "chart/labelling.h"
#include "chart/plot.h"
#include "chart/result.h"
#include "chart/scope.h"

#include <math.h>

#define RADIUS 6
#define CLEARANCE 3
#define COLUMN_SHARE 0.42

typedef struct {
    BfCanvas *canvas;
    BfAxis x, y;
    GArray *labels; /* BfPlotLabel */
} Plot;

/* It starts at zero unless that would crowd the dots into a corner. */
static void widen(BfAxis *axis) {
    double span = fmax(axis->high - axis->low, axis->high / 10);
    bf_axis_include(axis, axis->low < span / 2 ? 0 : axis->low - span / 20);
    bf_axis_include(axis, axis->high + span / 20);
}

static void place_dots(Plot *plot, const BfChart *chart, double right, double height) {
    const double *figures = chart->data;
    plot->x = plot->y = (BfAxis){.low = INFINITY, .high = -INFINITY};
    for (guint i = 0; i < chart->rows->len; i++) {
        bf_axis_include(&plot->x, figures[bf_chart_get_run_row(chart, i)->run]);
        bf_axis_include(&plot->y, bf_chart_get_run_row(chart, i)->value);
    }
    widen(&plot->x);
    widen(&plot->y);
    bf_plot_round_scale(&plot->y, FALSE, height);
    plot->y.end = plot->canvas->y + 8;
    plot->y.start = plot->y.end + height;
    plot->x.start = bf_plot_measure_scale(&plot->y, plot->canvas) + RADIUS;
    plot->x.end = right - RADIUS;
    bf_axis_choose_ticks(&plot->x, 64, 0);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        g_array_index(plot->labels, BfPlotLabel, i).at = (BfPoint){
            bf_axis_position(&plot->x, figures[row->run]), bf_axis_position(&plot->y, row->value)};
    }
}

static double find_distance(BfBox box, BfPoint point) {
    return hypot(point.x - CLAMP(point.x, box.x, box.x + box.width),
                 point.y - CLAMP(point.y, box.y, box.y + box.height));
}

/* Inside the plot, clear of the labels so far, and nearer to its own dot than to any other. */
static gboolean is_free(const Plot *plot, const BfBox *boxes, guint label) {
    BfBox box = boxes[label];
    if (box.x < plot->x.start || box.x + box.width > plot->canvas->width ||
        box.y < plot->y.end - 8 || box.y + box.height > plot->y.start)
        return FALSE;
    for (guint i = 0; i < plot->labels->len; i++) {
        BfBox other = boxes[i];
        if (i != label && find_distance(box, g_array_index(plot->labels, BfPlotLabel, i).at) <
                              RADIUS + CLEARANCE + 2)
            return FALSE;
        if (i < label && box.x < other.x + other.width + 6 && other.x < box.x + box.width + 6 &&
            box.y < other.y + other.height && other.y < box.y + box.height)
            return FALSE;
    }
    return TRUE;
}

static BfTextStyle get_style(const BfCanvas *canvas, const BfPlotLabel *label) {
    return label->strong ? canvas->strong : canvas->label;
}

/* Sets a box beside its dot for each label; FALSE if one has no room. */
static gboolean place_labels(const Plot *plot, BfBox *boxes) {
    static const BfPoint sides[] = {{1, 0},    {-1, 0},  {0, -1},    {0, 1},
                                    {1, -0.5}, {1, 0.5}, {-1, -0.5}, {-1, 0.5},
                                    {0.7, -1}, {0.7, 1}, {-0.7, -1}, {-0.7, 1}};
    double height = bf_line_height(plot->canvas->label) - 1;
    for (guint i = 0; i < plot->labels->len; i++) {
        const BfPlotLabel *label = &g_array_index(plot->labels, BfPlotLabel, i);
        double width = bf_canvas_measure(plot->canvas, get_style(plot->canvas, label), label->text);
        gsize side = 0;
        do {
            if (side == G_N_ELEMENTS(sides))
                return FALSE;
            boxes[i] =
                (BfBox){label->at.x - width / 2 + sides[side].x * (width / 2 + RADIUS + CLEARANCE),
                        label->at.y - height / 2 + sides[side].y * (height / 2 + RADIUS + 1), width,
                        height};
            side++;
        } while (!is_free(plot, boxes, i));
    }
    return TRUE;
}

static GArray *list_labels(const BfChart *chart) {
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(BfPlotLabel));
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        BfPlotLabel label = {
            .text = row->row.label, .paint = row->paint, .strong = row->row.strong};
        g_array_append_val(labels, label);
    }
    return labels;
}

/* Where dots crowd, their labels stand in a column at the right. A thumbnail then has none. */
static void draw(const BfChart *chart, BfCanvas *canvas) {
    g_autoptr(GArray) labels = list_labels(chart);
    g_autofree BfBox *boxes = g_new0(BfBox, labels->len);
    Plot plot = {.canvas = canvas, .labels = labels};
    double height = canvas->compact
                        ? fmax(BF_COMPACT_BODY_END - 10 - canvas->y, 24)
                        : round(CLAMP(canvas->width * 0.42, 190, 320) * canvas->stretch);
    place_dots(&plot, chart, canvas->width, height);
    gboolean beside = place_labels(&plot, boxes);
    double column = 0;
    for (guint i = 0; !beside && !canvas->compact && i < labels->len; i++)
        column = fmax(column, BF_LEADER + 1 +
                                  bf_canvas_measure(canvas, canvas->strong,
                                                    g_array_index(labels, BfPlotLabel, i).text));
    column = fmin(column, canvas->width * COLUMN_SHARE);
    if (column > 0)
        place_dots(&plot, chart, canvas->width - column,
                   fmax(height, bf_plot_measure_column(labels, canvas, column)));
    bf_plot_draw_scale(&plot.y, FALSE, canvas, plot.x.start - RADIUS, plot.x.end + RADIUS);
    for (guint i = 0; i < plot.x.tick_count; i++) {
        double x = floor(bf_axis_position(&plot.x, plot.x.ticks[i].value)) + 0.5;
        bf_scene_add_line(canvas->scene, BF_ITEM_GRID, BF_PAINT_RULE, 1, (BfPoint){x, plot.y.end},
                          (BfPoint){x, plot.y.start});
    }
    for (guint i = 0; i < labels->len; i++) {
        const BfPlotLabel *label = &g_array_index(labels, BfPlotLabel, i);
        bf_scene_add_circle(canvas->scene, label->paint, 0, label->at, RADIUS);
        if (beside)
            bf_scene_add_text(canvas->scene, get_style(canvas, label), BF_PAINT_TEXT,
                              BF_ANCHOR_START,
                              (BfPoint){boxes[i].x, boxes[i].y + boxes[i].height / 2}, label->text);
    }
    if (column > 0)
        bf_plot_draw_column(
            labels, canvas,
            (BfBox){canvas->width - column, plot.y.end, column, plot.y.start - plot.y.end});
    canvas->y = plot.y.start + RADIUS - 2;
    bf_axis_draw_labels(&plot.x, canvas);
    if (!canvas->compact)
        bf_plot_name_axis(canvas, 0, canvas->width - column, chart->x_name);
    canvas->body_end = canvas->axis_end = canvas->y;
}

static BfNumberText format_figure(const BfChart *chart, const BfRunRow *row) {
    double figure = ((const double *)chart->data)[row->run];
    return bf_format_grouped(figure, figure == round(figure) ? 0 : figure < 10 ? 2 : 1);
}

static BfGrid *tabulate(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("tnn");
    bf_grid_add_row(grid, bf_term("chart-head-run"), bf_term("chart-head-relative-performance"),
                    chart->x_name, NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, row->name, row->value_text.text, format_figure(chart, row).text,
                        NULL);
    }
    return grid;
}

static const BfChartKind SCATTER = {draw, tabulate};

static void drop_lacking(BfChart *chart, const BfChartSpec *spec, const BfDerived *derived) {
    for (guint i = chart->rows->len; i-- > 0;) {
        if (derived->figures[bf_chart_get_run_row(chart, i)->run] == 0)
            g_array_remove_index(chart->rows, i);
    }
    bf_chart_note_unfigured(chart, spec);
}

static void sum_up(BfChart *chart, const BfDerived *derived) {
    const BfRunRow *fastest = bf_chart_get_run_row(chart, 0);
    const BfRunRow *least = fastest;
    for (guint i = 1; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        fastest = row->value > fastest->value ? row : fastest;
        least = derived->figures[row->run] < derived->figures[least->run] ? row : least;
    }
    bf_chart_sum_up(chart, bf_chart_fill(chart, "chart-scatter-ends", "high_run", fastest->name,
                                         "high", fastest->value_text.text, "high_x",
                                         format_figure(chart, fastest).text, "left_run",
                                         least->name, "left", least->value_text.text, "left_x",
                                         format_figure(chart, least).text, "axis", chart->x_name));
}

BfChart *bf_make_scatter(const BfAnalysis *analysis, const BfChartSpec *spec) {
    const BfDerived *derived = analysis->derived[spec->divisor];
    gboolean watts = spec->divisor == BF_PER_WATT;
    const char *scale = NULL;
    g_autoptr(BfChart) chart = derived ? bf_ranking_start(&SCATTER, analysis, spec, &scale) : NULL;
    if (chart)
        drop_lacking(chart, spec, derived);
    if (!chart || chart->rows->len < 2)
        return NULL;
    chart->data = derived->figures;
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        row->value *= 100;
        row->row.label = bf_row_name(chart, &row->row);
    }
    bf_chart_entitle(chart, spec, watts ? "overall_power" : "overall_price",
                     bf_chart_fill(chart, "chart-scatter-title", "watts", BF_IF(watts)), scale);
    chart->measure = bf_term("chart-scatter-measure");
    chart->x_name = *derived->unit ? bf_chart_print(chart, "%s (%s)", derived->basis, derived->unit)
                                   : derived->basis;
    sum_up(chart, derived);
    return g_steal_pointer(&chart);
}
