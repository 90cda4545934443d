/* One line on a plot: its points, errors and levels. */
#include "chart/traces.h"

#include <math.h>

#define DOT_RADIUS 2.8
#define DOT_SPACING 11
#define WHISKER_CAP 3
#define DASH 5.0

double bf_trace_plot_scale_x(const BfLinesSpec *spec, double x) {
    return spec->x_logarithmic ? log10(fmax(x, G_MINDOUBLE)) : x;
}

double bf_trace_plot_scale_y(const BfLinesSpec *spec, double y) {
    return spec->scale == BF_LINE_Y_LOGARITHMIC ? log10(fmax(y, G_MINDOUBLE)) : y;
}

/* Kept inside the plot. */
static BfPoint place(const BfTracePlot *plot, double x, double y) {
    x = bf_trace_plot_scale_x(plot->spec, x);
    y = bf_trace_plot_scale_y(plot->spec, y);
    return (BfPoint){bf_axis_position(&plot->x, CLAMP(x, plot->x.low, plot->x.high)),
                     bf_axis_position(&plot->y, CLAMP(y, plot->y.low, plot->y.high))};
}

/* Where points crowd, wide pale strokes join into a band. */
static void draw_error(const BfTracePlot *plot, const BfLinePoint *point, BfPaint paint,
                       double spacing) {
    BfScene *scene = plot->canvas->scene;
    BfPoint low = place(plot, point->x, point->y - point->error);
    BfPoint high = place(plot, point->x, point->y + point->error);
    if (!(point->error > 0) || low.y - high.y < (spacing < DOT_SPACING ? 2 : 2 * DOT_RADIUS))
        return;
    if (spacing < DOT_SPACING) {
        bf_scene_add_line(scene, BF_ITEM_GRID, BF_PAINT_RULE, ceil(spacing), low, high);
        return;
    }
    bf_scene_add_line(scene, BF_ITEM_LINE, paint, 1.2, low, high);
    const double ends[] = {low.y, high.y};
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        bf_scene_add_line(scene, BF_ITEM_LINE, paint, 1.2, (BfPoint){low.x - WHISKER_CAP, ends[i]},
                          (BfPoint){low.x + WHISKER_CAP, ends[i]});
}

static BfPoint between(BfPoint from, BfPoint to, double share) {
    return (BfPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static BfPoint draw_ideal(const BfTracePlot *plot, const BfLine *line, BfPaint paint) {
    BfPoint last = {NAN, NAN};
    for (guint i = 0; i < line->point_count; i++) {
        const BfLinePoint *point = &line->points[i];
        if (!bf_point_is_drawn(plot->spec, point))
            continue;
        BfPoint next = place(plot, point->x, point->y);
        double y = bf_axis_position(&plot->y, bf_trace_plot_scale_y(plot->spec, point->y));
        gboolean leaves = fabs(y - next.y) > 0.5 && !isnan(last.x);
        if (leaves)
            next.x = between(last, next, (next.y - last.y) / (y - last.y)).x;
        int dashes =
            isnan(last.x) ? 0 : (int)ceil(hypot(next.x - last.x, next.y - last.y) / (2 * DASH));
        for (int d = 0; d < dashes; d++) {
            const BfPoint dash[] = {between(last, next, (double)d / dashes),
                                    between(last, next, (d + 0.5) / dashes)};
            bf_scene_add_path(plot->canvas->scene, paint, 1.2, dash, 2);
        }
        last = next;
        if (leaves)
            break;
    }
    return last;
}

static void draw_stretch(BfScene *scene, GArray *points, BfPaint paint, double stroke) {
    if (points->len == 1)
        bf_scene_add_circle(scene, paint, 0, g_array_index(points, BfPoint, 0), 1.6);
    else
        bf_scene_add_path(scene, paint, stroke, (const BfPoint *)points->data, points->len);
    g_array_set_size(points, 0);
}

BfPoint bf_trace_draw(const BfTracePlot *plot, const BfLine *line, BfPaint paint) {
    if (line->ideal)
        return draw_ideal(plot, line, paint);
    BfScene *scene = plot->canvas->scene;
    double spacing = (plot->x.end - plot->x.start) / line->point_count;
    double stroke = spacing < DOT_SPACING || line->level_count > 0 ? 1.2 : 2;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BfPoint));
    BfPoint last = {0, 0};
    for (guint i = 0; i < line->point_count; i++) {
        const BfLinePoint *point = &line->points[i];
        if (!bf_point_is_drawn(plot->spec, point)) {
            draw_stretch(scene, points, paint, stroke);
            continue;
        }
        last = place(plot, point->x, point->y);
        g_array_append_val(points, last);
        draw_error(plot, point, paint, spacing);
        if (spacing >= DOT_SPACING)
            bf_scene_add_circle(scene, paint, 0, last, stroke + 0.8);
    }
    draw_stretch(scene, points, paint, stroke);
    for (guint i = 0; i < line->level_count; i++) {
        const BfLineLevel *level = &line->levels[i];
        const BfPoint ends[] = {place(plot, level->from, level->y),
                                place(plot, level->to, level->y)};
        bf_scene_add_path(scene, BF_PAINT_TEXT, 1.6, ends, 2);
    }
    return last;
}
