#include "chart/plot.h"

#include <math.h>

#define SCALE_GAP 8
#define TICK_SPACING 28

void bf_plot_round_scale(BfAxis *axis, gboolean logarithmic, double height) {
    axis->start = height;
    axis->end = 0;
    if (logarithmic) {
        axis->high = MAX(axis->high, axis->low + 1e-6);
        bf_axis_choose_decade_ticks(axis);
        return;
    }
    if (axis->low == axis->high) {
        double reach = axis->low == 0 ? 1 : fabs(axis->low) / 20;
        bf_axis_include(axis, axis->high + reach);
        bf_axis_include(axis, axis->low == 0 ? 0 : axis->low - reach);
    }
    bf_axis_choose_enclosing_ticks(axis, MIN(TICK_SPACING, height / 3));
}

double bf_plot_measure_scale(const BfAxis *axis, const BfCanvas *canvas) {
    double widest = 0;
    for (guint i = 0; i < axis->tick_count; i++)
        widest = fmax(widest, bf_canvas_measure(canvas, canvas->small, axis->ticks[i].label.text));
    return ceil(widest) + SCALE_GAP;
}

void bf_plot_draw_scale(const BfAxis *axis, gboolean logarithmic, BfCanvas *canvas, double left,
                        double right) {
    double free_above = INFINITY;
    for (guint i = 0; i < axis->tick_count; i++) {
        const BfTick *tick = &axis->ticks[i];
        double y = floor(bf_axis_position(axis, tick->value)) + 0.5;
        if (y <= free_above) {
            bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_END,
                              (BfPoint){left - SCALE_GAP, y}, tick->label.text);
            free_above = y - bf_line_height(canvas->small);
        }
        bf_scene_add_line(canvas->scene, BF_ITEM_GRID,
                          tick->value == 0 && !logarithmic ? BF_PAINT_AXIS : BF_PAINT_RULE, 1,
                          (BfPoint){left, y}, (BfPoint){right, y});
    }
}

void bf_plot_name_axis(BfCanvas *canvas, double left, double right, const char *name) {
    BfParagraph text = {.style = canvas->small,
                        .paint = BF_PAINT_MUTED,
                        .anchor = BF_ANCHOR_MIDDLE,
                        .x = left,
                        .width = right - left};
    canvas->y = bf_canvas_add_paragraph(canvas, text, canvas->y + 1, name);
}

static BfParagraph make_paragraph(const BfPlotLabel *label, const BfCanvas *canvas, double x,
                                  double width) {
    return (BfParagraph){.style = label->strong ? canvas->strong : canvas->label,
                         .paint = BF_PAINT_TEXT,
                         .x = x + BF_LEADER,
                         .width = width - BF_LEADER};
}

static double measure_label(const BfPlotLabel *label, const BfCanvas *canvas, double width) {
    return bf_canvas_measure_paragraph(canvas, make_paragraph(label, canvas, 0, width),
                                       label->text);
}

double bf_plot_measure_column(const GArray *labels, const BfCanvas *canvas, double width) {
    double height = 0;
    for (guint i = 0; i < labels->len; i++)
        height += measure_label(&g_array_index(labels, BfPlotLabel, i), canvas, width);
    return height;
}

static int compare_heights(gconstpointer a, gconstpointer b) {
    double left = ((const BfPlotLabel *)a)->at.y;
    double right = ((const BfPlotLabel *)b)->at.y;
    return (left > right) - (left < right);
}

/* Labels that would overlap join in a block, which is centred on what they name. `tops` comes in as
 * the wanted places; `before` is the height of the labels above each, with the total last. */
static void spread(double *tops, const double *before, guint count, BfBox column) {
    for (guint i = 0; i < count; i++) {
        double sum = tops[i] -= before[i];
        guint first = i;
        while (first > 0 && tops[first - 1] > sum / (i - first + 1))
            sum += tops[--first];
        for (guint j = first; j <= i; j++)
            tops[j] = sum / (i - first + 1);
    }
    double lowest = MAX(column.y + column.height - before[count], column.y);
    for (guint i = 0; i < count; i++)
        tops[i] = CLAMP(tops[i], column.y, lowest) + before[i];
}

void bf_plot_draw_column(GArray *labels, BfCanvas *canvas, BfBox column) {
    g_array_sort(labels, compare_heights);
    const BfPlotLabel *sorted = (const BfPlotLabel *)labels->data;
    double half_line = bf_line_height(canvas->label) / 2;
    g_autofree double *tops = g_new0(double, labels->len + 1);
    g_autofree double *before = g_new0(double, labels->len + 1);
    for (guint i = 0; i < labels->len; i++) {
        tops[i] = sorted[i].at.y - half_line;
        before[i + 1] = before[i] + measure_label(&sorted[i], canvas, column.width);
    }
    spread(tops, before, labels->len, column);
    for (guint i = 0; i < labels->len; i++) {
        const BfPoint at = sorted[i].at;
        const BfPoint leader[] = {{MIN(at.x + 5, column.x + 1), at.y},
                                  {column.x + 2, at.y},
                                  {column.x + BF_LEADER - 4, tops[i] + half_line}};
        bf_scene_add_path(canvas->scene, sorted[i].paint, 0.8, leader, G_N_ELEMENTS(leader));
        bf_canvas_add_paragraph(canvas, make_paragraph(&sorted[i], canvas, column.x, column.width),
                                tops[i], sorted[i].text);
    }
}
