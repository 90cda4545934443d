#include "chart/axis.h"

#include "phrases/fill.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SLACK 1e-9
#define MOST_STEPS_FROM_ZERO 1e9
#define SMALLEST_SPAN 1e-300
#define TEXT_CLEARANCE 2.5
#define SHORTEST_GRID_LINE 8

void bf_axis_include(BfAxis *axis, double value) {
    value = CLAMP(value, -DBL_MAX, DBL_MAX);
    axis->low = MIN(axis->low, value);
    axis->high = MAX(axis->high, value);
}

/* Halved, since the whole may overflow. */
static double half_span(const BfAxis *axis) {
    return axis->high / 2 - axis->low / 2;
}

double bf_axis_fraction(const BfAxis *axis, double value) {
    value = CLAMP(value, -DBL_MAX, DBL_MAX);
    return half_span(axis) > 0 ? (value / 2 - axis->low / 2) / half_span(axis) : 0;
}

double bf_axis_position(const BfAxis *axis, double value) {
    return axis->start + bf_axis_fraction(axis, value) * (axis->end - axis->start);
}

static double round_step(double least) {
    double power = pow(10, floor(log10(least)));
    double leading = least / power - SLACK;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

static int step_decimals(double step) {
    return MAX(0, (int)-floor(log10(step) + SLACK));
}

static BfNumberText tick_label(double value, double step, double largest) {
    static const char suffixes[][2] = {"", "K", "M", "B", "T"};
    BfNumberText label = {"0"};
    if (value == 0)
        return label;
    if (largest >= 1e15 || step < 1e-6) {
        g_ascii_formatd(label.text, sizeof label.text, "%.3g", value);
        return label;
    }
    int thousands = largest < 1e4 ? 0 : (int)floor(log10(largest) / 3 + SLACK);
    thousands = MIN(thousands, (int)G_N_ELEMENTS(suffixes) - 1);
    double unit = pow(1000, thousands);
    label = bf_format_grouped(value / unit, step_decimals(step / unit));
    g_strlcat(label.text, suffixes[thousands], sizeof label.text);
    return label;
}

BfNumberText bf_axis_label_place(double value) {
    static const char prefixes[] = "KMGT";
    BfNumberText label = {""};
    for (int power = 4; power > 0 && value != 0; power--) {
        gboolean decimal = fmod(value, pow(1000, power)) == 0;
        double count = value / pow(decimal ? 1000 : 1024, power);
        if (count == round(count) && fabs(count) < 1024) {
            g_snprintf(label.text, sizeof label.text, "%.0f%c%s", count, prefixes[power - 1],
                       decimal ? "" : "i");
            return label;
        }
    }
    if (value == round(value))
        return bf_format_grouped(value, 0);
    g_ascii_formatd(label.text, sizeof label.text, "%.4g", value);
    return label;
}

static void choose_linear_ticks(BfAxis *axis, double spacing, double overhang, double least_step) {
    double length = fabs(axis->end - axis->start);
    double only = CLAMP(0, axis->low, axis->high);
    axis->ticks[0] = (BfTick){only, bf_axis_label_place(only)};
    axis->tick_count = 1;
    if (half_span(axis) < SMALLEST_SPAN || length < 1)
        return;
    double steps = CLAMP(length / spacing, 2, 10);
    double step = MAX(round_step(half_span(axis) / steps * 2), least_step);
    if (!isfinite(step) || fmax(-axis->low, axis->high) / step > MOST_STEPS_FROM_ZERO)
        return;
    int first = (int)ceil(axis->low / step - SLACK);
    if (isinf(overhang) && isfinite((first - 1) * step))
        first = (int)floor(axis->low / step + SLACK);
    int last = (int)ceil(axis->high / step - SLACK);
    if (!isfinite(last * step) ||
        (bf_axis_fraction(axis, last * step) - 1) * length > overhang + SLACK)
        last--;
    double largest = MAX(-first, last) * step;
    axis->tick_count = first > last;
    for (int i = first; i <= last && axis->tick_count < BF_MAX_TICKS; i++)
        axis->ticks[axis->tick_count++] = (BfTick){i * step, tick_label(i * step, step, largest)};
}

void bf_axis_choose_ticks(BfAxis *axis, double spacing, double overhang) {
    choose_linear_ticks(axis, spacing, overhang, 0);
}

void bf_axis_choose_enclosing_ticks(BfAxis *axis, double spacing) {
    choose_linear_ticks(axis, spacing, INFINITY, 0);
    bf_axis_include(axis, axis->ticks[0].value);
    bf_axis_include(axis, axis->ticks[axis->tick_count - 1].value);
}

void bf_axis_choose_decade_ticks(BfAxis *axis) {
    axis->low = floor(axis->low);
    axis->high = ceil(axis->high);
    int step = 1 + (int)(axis->high - axis->low) / (BF_MAX_TICKS / 2);
    axis->tick_count = 0;
    for (int power = (int)axis->low; power <= MIN((int)axis->high, DBL_MAX_10_EXP); power += step) {
        double value = pow(10, power);
        axis->ticks[axis->tick_count++] = (BfTick){power, tick_label(value, value, value)};
    }
}

void bf_axis_choose_whole_ticks(BfAxis *axis, double spacing) {
    choose_linear_ticks(axis, spacing, 0, 1);
}

static BfNumberText ratio_label(double ratio) {
    BfNumberText label = bf_word_as_number(bf_term("chart-axis-same"));
    double percent = (ratio - 1) * 100;
    if (ratio >= 10)
        g_snprintf(label.text, sizeof label.text, "%.40s×", bf_format_grouped(ratio, 0).text);
    else if (ratio < 0.01 - SLACK)
        g_snprintf(label.text, sizeof label.text, "1/%.40s", bf_format_grouped(1 / ratio, 0).text);
    else if (ratio != 1)
        g_snprintf(label.text, sizeof label.text, "%s%.40s%%", percent > 0 ? "+" : "",
                   bf_format_grouped(percent, fabs(percent - round(percent)) > 0.01).text);
    return label;
}

/* Adds a tick, in order, if it is in range and clear of the others. */
static void offer_ratio(BfAxis *axis, double ratio, double spacing) {
    double value = log(ratio);
    if (!(value >= axis->low && value <= axis->high) || axis->tick_count == BF_MAX_TICKS)
        return;
    guint place = 0;
    for (guint i = 0; i < axis->tick_count; i++) {
        if (fabs(bf_axis_position(axis, axis->ticks[i].value) - bf_axis_position(axis, value)) <
            spacing)
            return;
        place += axis->ticks[i].value < value;
    }
    memmove(&axis->ticks[place + 1], &axis->ticks[place],
            (axis->tick_count++ - place) * sizeof(BfTick));
    axis->ticks[place] = (BfTick){value, ratio_label(ratio)};
}

void bf_axis_choose_ratio_ticks(BfAxis *axis, double spacing) {
    /* The roundest first. */
    static const double ratios[] = {2, 0.5, 10,   0.1,  100, 0.01, 1e3, 1e-3, 1e6, 1e-6, 1.5, 5,
                                    3, 0.8, 1.25, 0.25, 0.7, 0.6,  0.4, 0.3,  4,   20,   50,  0.9};
    axis->tick_count = 0;
    offer_ratio(axis, 1, spacing);
    if (axis->high - axis->low > log(2.2)) {
        for (gsize i = 0; i < G_N_ELEMENTS(ratios); i++)
            offer_ratio(axis, ratios[i], spacing);
        return;
    }
    /* Equal steps of percentage crowd most at the high end. */
    double per_pixel = (axis->high - axis->low) / (axis->end - axis->start);
    double step = round_step(MAX(per_pixel * spacing * exp(axis->high), 0.001));
    for (int i = 1; i < BF_MAX_TICKS; i++) {
        offer_ratio(axis, 1 + i * step, spacing * 0.8);
        offer_ratio(axis, 1 - i * step, spacing * 0.8);
    }
}

static void add_grid_line(BfCanvas *canvas, BfPaint paint, double x, double top, double bottom) {
    if (bottom - top >= SHORTEST_GRID_LINE)
        bf_scene_add_line(canvas->scene, paint == BF_PAINT_AXIS ? BF_ITEM_LINE : BF_ITEM_GRID,
                          paint, 1, (BfPoint){x, top}, (BfPoint){x, bottom});
}

void bf_axis_draw_grid(const BfAxis *axis, BfCanvas *canvas, double top, guint first_item) {
    guint end = canvas->scene->items->len;
    for (guint t = 0; t < axis->tick_count; t++) {
        BfPaint paint = axis->ticks[t].value == 0 ? BF_PAINT_AXIS : BF_PAINT_RULE;
        /* On the middle of a pixel, to be sharp. */
        double x =
            MIN(floor(bf_axis_position(axis, axis->ticks[t].value)), canvas->width - 1) + 0.5;
        double from = x < 1 ? canvas->y : top; /* at the very edge, it would only fray the labels */
        for (guint i = first_item; i < end; i++) {
            const BfItem *item = bf_scene_get_item(canvas->scene, i);
            BfBox box = item->box;
            if (item->look.kind != BF_ITEM_TEXT || item->look.paint >= BF_PAINT_ON_BASELINE ||
                x < box.x - TEXT_CLEARANCE || x > box.x + box.width + TEXT_CLEARANCE)
                continue;
            add_grid_line(canvas, paint, x, from, round(box.y - 1));
            from = MAX(from, round(box.y + box.height + 1));
        }
        add_grid_line(canvas, paint, x, from, canvas->y);
    }
}

void bf_axis_draw_labels(const BfAxis *axis, BfCanvas *canvas) {
    double height = bf_line_height(canvas->small) + 4;
    double free_from = 0;
    for (guint i = 0; i < axis->tick_count; i++) {
        const char *label = axis->ticks[i].label.text;
        double half = bf_canvas_measure(canvas, canvas->small, label) / 2;
        double x = CLAMP(bf_axis_position(axis, axis->ticks[i].value), half, canvas->width - half);
        if (x - half < free_from)
            continue;
        bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_MIDDLE,
                          (BfPoint){x, canvas->y + height / 2 + 2}, label);
        free_from = x + half + 5;
    }
    canvas->y += height;
}
