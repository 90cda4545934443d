/* Horizontal bars from zero. The scale is the largest that leaves room for the text after them. */
#include "chart/result.h"

#include <math.h>

#define PADDING 7
#define THINNEST_BAR 2
/* A value or small print that would take more of the plot than this goes beneath its bar. */
#define MAX_TEXT_SHARE 0.45

static double low_end(const BfRunRow *bar) {
    return bar->value - MAX(bar->error, 0);
}

static double high_end(const BfRunRow *bar) {
    return bar->value + MAX(bar->error, 0);
}

static double measure_value(const BfFrame *frame, const BfRunRow *bar) {
    return bf_canvas_measure(frame->canvas, frame->canvas->strong_number, bar->value_text.text);
}

/* The value sits at the foot of the bar, and must stay clear of the whisker. */
static gboolean holds_value(const BfFrame *frame, const BfRunRow *bar) {
    const BfAxis *axis = &frame->axis;
    double zero = bf_axis_position(axis, 0);
    double room = bar->value >= 0 ? bf_axis_position(axis, low_end(bar)) - zero
                                  : zero - bf_axis_position(axis, high_end(bar));
    return !frame->plain && measure_value(frame, bar) + PADDING + 4 <= room;
}

static const char *join(GStringChunk *strings, const char *first, const char *second) {
    if (!first || !second)
        return first ? first : second;
    g_autofree char *both = g_strconcat(first, " · ", second, NULL);
    return g_string_chunk_insert(strings, both);
}

static double room_beside(const BfFrame *frame) {
    return (frame->right - frame->left - 2 * PADDING) *
           (bf_canvas_is_tight(frame->canvas) ? 0.6 : MAX_TEXT_SHARE);
}

static gboolean fits_beside(const BfFrame *frame, const BfRunRow *bar, const char *text) {
    if (frame->canvas->narrow)
        return !text || bf_frame_fits_remark(frame, &bar->row, text);
    return bf_canvas_measure(frame->canvas, frame->canvas->small, text) <= room_beside(frame);
}

/* Moves a bar's small print beneath it until the rest fits beside it. What
 * stays is left in error_text, or on a phone in the row's remark. */
static void place_small_print(const BfFrame *frame, BfRunRow *bar, GStringChunk *strings) {
    if (frame->canvas->dense)
        bar->error_text = bar->range_text = NULL;
    const char *both = join(strings, bar->error_text, bar->range_text);
    if (fits_beside(frame, bar, both)) {
        bar->error_text = both;
    } else if (fits_beside(frame, bar, bar->error_text)) {
        bar->row.below = join(strings, bar->range_text, bar->row.below);
    } else {
        bar->row.below = join(strings, both, bar->row.below);
        bar->error_text = NULL;
    }
    if (!frame->canvas->narrow && measure_value(frame, bar) > room_beside(frame)) {
        bar->row.below =
            join(strings, g_string_chunk_insert(strings, bar->value_text.text), bar->row.below);
        bar->value_text.text[0] = '\0';
    }
    if (frame->canvas->narrow)
        bar->row.remark = bar->error_text;
    if (frame->canvas->narrow || frame->canvas->compact)
        bar->error_text = NULL;
}

/* Shortening the scale can push a value out of its bar, which may shorten it again. */
static void fit_scale(BfFrame *frame, const BfRunRow *bars) {
    BfAxis *axis = &frame->axis;
    const BfCanvas *canvas = frame->canvas;
    for (guint i = 0; i < frame->count; i++) {
        bf_axis_include(axis, low_end(&bars[i]));
        bf_axis_include(axis, high_end(&bars[i]));
        bf_axis_include(axis, bars[i].reach);
    }
    axis->start = frame->left;
    axis->end = frame->right - 1;
    for (double before = INFINITY; axis->end < before;) {
        before = axis->end;
        for (guint i = 0; i < frame->count; i++) {
            const BfRunRow *bar = &bars[i];
            double fraction = bf_axis_fraction(axis, MAX(high_end(bar), 0));
            if (bar->absence || fraction <= 0)
                continue;
            double text = bar->error_text
                              ? PADDING + bf_canvas_measure(canvas, canvas->small, bar->error_text)
                              : 0;
            if (!holds_value(frame, bar))
                text += PADDING + measure_value(frame, bar);
            double room = bf_frame_get_limit(frame, &bar->row) - axis->start - text;
            axis->end = MIN(axis->end, floor(axis->start + MAX(room / fraction, 1)));
        }
    }
}

double bf_absence_draw(const BfFrame *frame, const BfRunRow *row, double top) {
    gboolean failed = row->cell && row->cell->kind == BF_CELL_FAILED;
    double inset = (frame->mark_height - bf_line_height(frame->canvas->small)) / 2;

    return bf_frame_add_small_print(frame, failed ? BF_PAINT_WORSE : BF_PAINT_MUTED, top + inset,
                                    row->error_in_note ? bf_term("chart-failed") : row->absence) +
           inset;
}

void bf_bar_draw(BfCanvas *canvas, const BfAxis *axis, const BfRunRow *bar, double top,
                 double height) {
    double zero = bf_axis_position(axis, 0);
    double length = fabs(bf_axis_position(axis, bar->value) - zero);
    length = MAX(length, THINNEST_BAR);
    BfBox box = {bar->value < 0 ? MAX(zero - length, 0) : zero, top, length, height};
    if (bar->value != 0)
        bf_scene_add_box(canvas->scene, BF_ITEM_BAR, bar->paint, box);
    if (bar->error >= 0)
        bf_canvas_add_whisker(canvas, bf_axis_position(axis, low_end(bar)),
                              bf_axis_position(axis, high_end(bar)), box, bar->paint);
}

static double draw_bar(const BfFrame *frame, gconstpointer row, double top) {
    const BfRunRow *bar = row;
    const BfAxis *axis = &frame->axis;
    BfCanvas *canvas = frame->canvas;
    if (bar->absence)
        return bf_absence_draw(frame, bar, top);
    double middle = top + frame->mark_height / 2;
    double zero = bf_axis_position(axis, 0);
    bf_bar_draw(canvas, axis, bar, top, frame->mark_height);
    BfPoint after = {bf_axis_position(axis, MAX(high_end(bar), 0)) + PADDING, middle};
    if (!holds_value(frame, bar))
        after.x += PADDING + bf_scene_add_text(canvas->scene, canvas->strong_number, BF_PAINT_TEXT,
                                               BF_ANCHOR_START, after, bar->value_text.text);
    else
        bf_scene_add_text(canvas->scene, canvas->strong_number, bf_paint_on(bar->paint),
                          bar->value < 0 ? BF_ANCHOR_END : BF_ANCHOR_START,
                          (BfPoint){zero + (bar->value < 0 ? -PADDING : PADDING), middle},
                          bar->value_text.text);
    if (bar->error_text)
        bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_START, after,
                          bar->error_text);
    return top + frame->mark_height;
}

static void draw_bars(const BfChart *chart, BfCanvas *canvas, double height, gboolean plain) {
    g_autoptr(GArray) rows = g_array_copy(chart->rows);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    BfRunRow *bars = (BfRunRow *)rows->data;
    BfFrame frame = bf_frame_plan(canvas, rows, height, plain ? 0.42 : 0.3);
    frame.plain = plain;
    for (guint i = 0; i < frame.count; i++)
        place_small_print(&frame, &bars[i], strings);
    fit_scale(&frame, bars);
    gboolean any_value = FALSE;
    for (guint i = 0; i < frame.count; i++)
        any_value |= !bars[i].absence;
    if (plain)
        frame.axis.tick_count = frame.axis.low < 0; /* the zero line alone */
    else if (any_value)
        bf_axis_choose_ticks(&frame.axis, bf_axis_spacing(canvas),
                             frame.right - 12 - frame.axis.end);
    bf_frame_draw(&frame, draw_bar);
}

void bf_bars_draw(const BfChart *chart, BfCanvas *canvas) {
    draw_bars(chart, canvas, canvas->printed ? 17 : canvas->narrow ? 19 : 20, FALSE);
}

void bf_plain_bars_draw(const BfChart *chart, BfCanvas *canvas) {
    gboolean tight = canvas->printed || canvas->narrow || chart->rows->len > 8;
    draw_bars(chart, canvas, tight ? 20 : 26, TRUE);
}
