#include "chart/ratios.h"

#include "phrases/fill.h"

#include <float.h>
#include <math.h>

/* A ratio leaves the scale only if it is over this, and far beyond most others. */
#define LEAST_OUTLIER 4.0
#define OUTLIER_DISTANCE 2.2
/* The scale reaches this far either way, so that a trifling change looks trifling. */
#define LEAST_REACH 0.04
#define DOT_RADIUS 4.5
#define ARROW 9
#define MOST_UNRULED_ROWS 8
#define MOST_ROWS_FOR_ONE_AXIS 24

double bf_ratio_log(double ratio) {
    return log(CLAMP(ratio, DBL_MIN, DBL_MAX));
}

static int compare_falling(gconstpointer a, gconstpointer b) {
    return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* The size of logarithm past which a ratio would flatten the others. */
static double find_cutoff(const GArray *rows) {
    if (rows->len < 3)
        return INFINITY;
    g_autoptr(GArray) sizes = g_array_sized_new(FALSE, FALSE, sizeof(double), rows->len);
    for (guint i = 0; i < rows->len; i++) {
        double size = fabs(bf_ratio_log(g_array_index(rows, BfRatioRow, i).ratio));
        g_array_append_val(sizes, size);
    }
    g_array_sort(sizes, compare_falling);
    double typical = g_array_index(sizes, double, MAX(rows->len / 10, 1 + (rows->len > 7)));
    return MAX(typical * OUTLIER_DISTANCE, log(LEAST_OUTLIER));
}

gboolean bf_ratios_overflow(const GArray *rows) {
    double cutoff = find_cutoff(rows);
    for (guint i = 0; i < rows->len; i++)
        if (fabs(bf_ratio_log(g_array_index(rows, BfRatioRow, i).ratio)) > cutoff)
            return TRUE;
    return FALSE;
}

char *bf_ratio_describe_range(const BfRatioRow *row) {
    if (!row->has_range)
        return g_strdup("");
    return bf_fill("range", "low", bf_format_change(row->low).text, "high",
                   bf_format_change(row->high).text);
}

static void fit_axis(BfFrame *frame) {
    BfAxis *axis = &frame->axis;
    double cutoff = find_cutoff(frame->rows);
    BfAxis outliers = {0};
    *axis = (BfAxis){.low = -LEAST_REACH,
                     .high = LEAST_REACH,
                     .start = frame->left + DOT_RADIUS + 1,
                     .end = frame->right - DOT_RADIUS - 1};
    axis->end = MAX(axis->end, axis->start + 1);
    for (guint i = 0; i < frame->count; i++) {
        const BfRatioRow *row = &g_array_index(frame->rows, BfRatioRow, i);
        double value = bf_ratio_log(row->ratio);
        bf_axis_include(fabs(value) > cutoff ? &outliers : axis, value);
        if (fabs(value) <= cutoff && row->has_range) {
            bf_axis_include(axis, MAX(bf_ratio_log(row->low), -cutoff));
            bf_axis_include(axis, MIN(bf_ratio_log(row->high), cutoff));
        }
    }
    /* An outlier's arrow must lie plainly beyond every other mark. */
    double span = axis->high - axis->low;
    axis->low = MAX(axis->low - span * (outliers.low < 0 ? 0.18 : 0.03),
                    outliers.low < 0 ? -cutoff : -INFINITY);
    axis->high = MIN(axis->high + span * (outliers.high > 0 ? 0.18 : 0.03),
                     outliers.high > 0 ? cutoff : INFINITY);
    bf_axis_choose_ratio_ticks(axis, bf_axis_spacing(frame->canvas) - 4);
}

static double place(const BfAxis *axis, double ratio) {
    return bf_axis_position(axis, CLAMP(bf_ratio_log(ratio), axis->low, axis->high));
}

static gboolean is_off_scale(const BfAxis *axis, double ratio) {
    return bf_ratio_log(ratio) < axis->low || bf_ratio_log(ratio) > axis->high;
}

static void draw_arrow(const BfFrame *frame, BfPaint paint, double ratio, double middle,
                       double size) {
    double inward = (ratio > 1 ? 1 : -1) * (DOT_RADIUS - size * 0.43);
    bf_canvas_add_triangle(frame->canvas, paint, ratio > 1 ? BF_POINT_RIGHT : BF_POINT_LEFT,
                           (BfPoint){place(&frame->axis, ratio) + inward, middle}, size);
}

static void draw_bar(const BfFrame *frame, const BfRatioRow *row, double middle) {
    const BfAxis *axis = &frame->axis;
    double thickness = MIN(row->row.tag.strong ? 22 : 10, frame->mark_height);
    double same = place(axis, 1);
    double end = place(axis, row->ratio);
    if (is_off_scale(axis, row->ratio)) {
        draw_arrow(frame, row->paint, row->ratio, middle, MIN(thickness + 4, 14));
        end += row->ratio > 1 ? -ARROW - 1 : ARROW + 1;
    }
    BfBox box = {MIN(same, end), middle - thickness / 2, fabs(end - same), thickness};
    bf_scene_add_box(frame->canvas->scene, BF_ITEM_BAR, row->paint, box);
    if (row->has_range && !is_off_scale(axis, row->ratio))
        bf_canvas_add_whisker(frame->canvas, place(axis, row->low), place(axis, row->high), box,
                              row->paint);
}

static void draw_dot(const BfFrame *frame, const BfRatioRow *row, double middle) {
    const BfAxis *axis = &frame->axis;
    BfScene *scene = frame->canvas->scene;
    BfPaint paint = bf_verdict_paint(row->row.tag.verdict);
    BfPoint centre = {place(axis, row->ratio), middle};
    bf_scene_add_line(scene, BF_ITEM_LINE, paint, 1.8, (BfPoint){place(axis, row->low), middle},
                      (BfPoint){place(axis, row->high), middle});
    if (is_off_scale(axis, row->ratio)) {
        draw_arrow(frame, paint, row->ratio, middle, ARROW + 3);
        return;
    }
    if (is_off_scale(axis, row->low))
        draw_arrow(frame, paint, row->low, middle, ARROW - 1);
    if (is_off_scale(axis, row->high))
        draw_arrow(frame, paint, row->high, middle, ARROW - 1);
    if (bf_verdict_is_significant(row->row.tag.verdict)) {
        bf_scene_add_circle(scene, paint, 0, centre, DOT_RADIUS);
        return;
    }
    bf_scene_add_circle(scene, BF_PAINT_BACKGROUND, 0, centre, DOT_RADIUS - 0.7);
    bf_scene_add_circle(scene, paint, 1.4, centre, DOT_RADIUS - 0.7);
}

static double draw_ratio(const BfFrame *frame, gconstpointer data, double top) {
    const BfRatioRow *row = data;
    if (row->row.tag.verdict == BF_VERDICT_UNTESTED)
        draw_bar(frame, row, top + frame->mark_height / 2);
    else
        draw_dot(frame, row, top + frame->mark_height / 2);
    return top + frame->mark_height;
}

void bf_ratios_draw(const GArray *rows, BfCanvas *canvas, double mark_height) {
    BfFrame frame = bf_frame_plan(canvas, rows, mark_height, 0.42);
    frame.ruled = rows->len > MOST_UNRULED_ROWS;
    fit_axis(&frame);
    if (frame.count > MOST_ROWS_FOR_ONE_AXIS) {
        bf_axis_draw_labels(&frame.axis, canvas);
        canvas->head_end = canvas->y += 3;
    }
    bf_frame_draw(&frame, draw_ratio);
}
