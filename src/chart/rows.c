#include "chart/rows.h"

#include <math.h>
#include <string.h>

#define LABEL_GAP 14
#define MOST_THUMBNAIL_ROWS 12
#define WORD_GAP 5

static BfTextStyle label_style(const BfRow *row, const BfCanvas *canvas) {
    return row->strong ? canvas->strong : canvas->label;
}

/* With its detail, on one line. */
static double measure_label(const BfRow *row, const BfCanvas *canvas) {
    double detail = bf_canvas_measure(canvas, canvas->label, row->detail);
    return bf_canvas_measure(canvas, label_style(row, canvas), row->label) +
           (detail > 0 ? detail + WORD_GAP : 0);
}

double bf_row_measure_column(const BfRow *row, const BfCanvas *canvas, double most) {
    double width = measure_label(row, canvas);
    if (width > most && !canvas->compact)
        width = fmax(bf_canvas_measure(canvas, label_style(row, canvas), row->label),
                     bf_canvas_measure(canvas, canvas->label, row->detail));
    return MIN(width, most);
}

double bf_row_draw_label(const BfRow *row, BfCanvas *canvas, double width, double top) {
    BfParagraph label = {.style = label_style(row, canvas),
                         .paint = row->anchor ? BF_PAINT_ACCENT : BF_PAINT_TEXT,
                         .width = width};
    BfParagraph detail = {.style = canvas->label, .paint = BF_PAINT_MUTED, .width = width};
    double bottom = bf_canvas_add_paragraph(canvas, label, top, row->label);
    if (row->anchor && !canvas->compact)
        bf_scene_add_link(canvas->scene,
                          (BfBox){0, top, fmin(measure_label(row, canvas), width), bottom - top},
                          row->anchor);
    if (!row->detail || !*row->detail)
        return MAX(bottom, top + bf_line_height(canvas->label));
    double indent = bf_canvas_measure(canvas, label.style, row->label) + WORD_GAP;
    if (canvas->compact && width - indent < 30)
        return bottom;
    if (!canvas->compact && measure_label(row, canvas) > width)
        return bf_canvas_add_paragraph(canvas, detail, bottom, row->detail);
    detail.x = indent;
    detail.width = width - indent + 1e-6;
    return bf_canvas_add_paragraph(canvas, detail, top, row->detail);
}

double bf_row_measure_height(const BfRow *row, const BfCanvas *canvas, double width) {
    if (measure_label(row, canvas) <= width)
        return bf_line_height(canvas->label);
    g_autoptr(BfCanvas) trial = bf_canvas_new(canvas->scene->fonts, width,
                                              canvas->compact ? BF_ROOM_THUMBNAIL : BF_ROOM_AMPLE);
    trial->label = canvas->label;
    trial->strong = canvas->strong;
    return bf_row_draw_label(row, trial, width, 0);
}

static const BfRow *get_row(const GArray *rows, guint row) {
    gsize size = g_array_get_element_size((GArray *)rows);
    return (const BfRow *)(rows->data + row * size);
}

static char *join_label(const BfRow *row) {
    return g_strjoin(" ", row->label ? row->label : "",
                     row->detail && *row->detail ? row->detail : NULL, NULL);
}

/* The bytes that a text shares with the most similar of the other labels in a thumbnail. */
static gsize count_shared_start(const GArray *rows, const char *text) {
    gsize longest = 0;
    for (guint i = 0; i < MIN(rows->len, MOST_THUMBNAIL_ROWS); i++) {
        g_autofree char *other = join_label(get_row(rows, i));
        gsize shared = 0;
        while (text[shared] && text[shared] == other[shared])
            shared++;
        longest = text[shared] || other[shared] ? MAX(longest, shared) : longest;
    }
    return longest;
}

BfRow bf_rows_abbreviate(const GArray *rows, guint index, BfCanvas *canvas, double width) {
    BfRow row = *get_row(rows, index);
    if (!canvas->compact || measure_label(&row, canvas) <= width)
        return row;
    BfFonts *fonts = canvas->scene->fonts;
    BfTextStyle style = label_style(&row, canvas);
    g_autofree char *whole = join_label(&row);
    char *text = bf_text_shorten(fonts, style, whole, width);
    gsize shared = count_shared_start(rows, whole);
    if (strncmp(text, whole, shared + 1) != 0) {
        /* From the start of the word in which it differs, or a little before the difference. */
        const char *rest = whole + shared;
        for (int back = 0; rest > whole && back < 6 && !strchr(" /_=,", rest[-1]); back++)
            rest = g_utf8_find_prev_char(whole, rest);
        double room = fmax(width - bf_text_width(fonts, style, rest) - 2, width * 0.3);
        g_autofree char *head = bf_text_shorten(fonts, style, whole, room);
        g_free(text);
        text = g_strconcat(head, rest, NULL);
    }
    row.label = g_string_chunk_insert(canvas->scene->strings, text);
    row.detail = NULL;
    g_free(text);
    return row;
}

static double row_gap(const BfCanvas *canvas) {
    return round((canvas->narrow                       ? 6
                  : canvas->compact || canvas->printed ? 2
                                                       : 3) *
                 pow(canvas->stretch, 1.3));
}

/* As many whole groups as a thumbnail has room for; else the start of the first. */
static guint count_compact_rows(const BfFrame *frame) {
    const BfCanvas *canvas = frame->canvas;
    double y = canvas->y;
    guint whole_groups = 0;
    for (guint i = 0; i < frame->rows->len; i++) {
        if (get_row(frame->rows, i)->heading) {
            whole_groups = i;
            y += bf_line_height(canvas->strong) + 3;
        }
        y += frame->mark_height + row_gap(canvas);
        if (y > BF_COMPACT_BODY_END)
            return whole_groups > 0 ? whole_groups : MAX(i, 1);
    }
    return frame->rows->len;
}

BfFrame bf_frame_plan(BfCanvas *canvas, const GArray *rows, double mark_height,
                      double label_share) {
    BfFrame frame = {
        .canvas = canvas,
        .rows = rows,
        .count = rows->len,
        .right = canvas->width,
        .mark_height =
            canvas->compact ? 15 : round((canvas->dense ? 15 : mark_height) * canvas->stretch)};
    if (canvas->narrow)
        return frame;
    if (canvas->compact)
        frame.count = count_compact_rows(&frame);
    double most = canvas->width * (bf_canvas_is_tight(canvas) ? 0.42 : label_share);
    double labels = 0;
    for (guint i = 0; i < frame.count; i++) {
        const BfRow *row = get_row(rows, i);
        double label = bf_row_measure_column(row, canvas, most);
        double heading = bf_canvas_measure(canvas, canvas->strong, row->heading);
        double right = canvas->width - bf_tag_measure(&row->tag, canvas);
        labels =
            MAX(labels, MAX(label, heading <= most && !bf_canvas_is_tight(canvas) ? heading : 0));
        frame.right = MIN(frame.right, right);
    }
    frame.left = ceil(MIN(labels, most)) + LABEL_GAP;
    frame.right = MAX(frame.right, frame.left + 1);
    return frame;
}

double bf_frame_get_limit(const BfFrame *frame, const BfRow *row) {
    const BfCanvas *canvas = frame->canvas;
    return canvas->narrow ? canvas->width : canvas->width - bf_tag_measure(&row->tag, canvas);
}

gboolean bf_frame_fits_remark(const BfFrame *frame, const BfRow *row, const char *remark) {
    const BfCanvas *canvas = frame->canvas;
    return measure_label(row, canvas) + 2 * WORD_GAP +
               bf_canvas_measure(canvas, canvas->small, remark) +
               bf_tag_measure(&row->tag, canvas) <=
           canvas->width;
}

/* Clear of the axis line. */
static double small_print_indent(const BfFrame *frame) {
    return frame->left + (frame->axis.tick_count > 0 && !frame->canvas->compact ? 7 : 0);
}

double bf_frame_add_small_print(const BfFrame *frame, BfPaint paint, double top, const char *text) {
    double x = small_print_indent(frame);
    BfParagraph print = {
        .style = frame->canvas->small, .paint = paint, .x = x, .width = frame->canvas->width - x};
    return bf_canvas_add_paragraph(frame->canvas, print, top, text);
}

static double draw_stacked_row(const BfFrame *frame, const BfRow *row, BfMarkFunction draw_mark) {
    BfCanvas *canvas = frame->canvas;
    double middle = canvas->y + bf_line_height(canvas->label) / 2;
    double bottom = bf_row_draw_label(row, canvas,
                                      canvas->width - bf_tag_measure(&row->tag, canvas), canvas->y);
    if (row->remark)
        bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_START,
                          (BfPoint){measure_label(row, canvas) + 2 * WORD_GAP, middle + 0.4},
                          row->remark);
    bf_tag_draw(&row->tag, canvas, (BfPoint){canvas->width, middle});
    return draw_mark(frame, row, bottom + 1);
}

static double draw_row(const BfFrame *frame, const BfRow *row, const BfRow *label,
                       BfMarkFunction draw_mark) {
    BfCanvas *canvas = frame->canvas;
    double label_bottom = canvas->y;
    double bottom;
    if (canvas->narrow) {
        bottom = draw_stacked_row(frame, row, draw_mark);
    } else {
        double middle = canvas->y + frame->mark_height / 2;
        double inset = (frame->mark_height - bf_line_height(canvas->label)) / 2;
        inset = CLAMP(
            (frame->mark_height - bf_row_measure_height(label, canvas, frame->left - LABEL_GAP)) /
                2,
            0, inset);
        label_bottom =
            bf_row_draw_label(label, canvas, frame->left - LABEL_GAP, canvas->y + inset) + inset;
        bottom = draw_mark(frame, row, canvas->y);
        bf_tag_draw(&row->tag, canvas, (BfPoint){canvas->width, middle});
    }
    if (row->below && !canvas->compact)
        bottom = bf_frame_add_small_print(frame, BF_PAINT_MUTED, bottom + 1, row->below) + 1;
    return ceil(MAX(bottom, label_bottom));
}

void bf_frame_draw(const BfFrame *frame, BfMarkFunction draw_mark) {
    BfCanvas *canvas = frame->canvas;
    BfParagraph heading = {.style = canvas->strong, .paint = BF_PAINT_TEXT, .width = canvas->width};
    double top = canvas->y;
    guint first_item = canvas->scene->items->len;
    BfBreak inside = {0};
    for (guint i = 0; i < frame->count; i++) {
        const BfRow *row = get_row(frame->rows, i);
        if (row->heading && i > 0)
            canvas->y += round((bf_canvas_is_tight(canvas) ? 3
                                : canvas->printed          ? 5
                                                           : 8) *
                               canvas->stretch);
        inside.y = canvas->y;
        if (i > 0)
            bf_canvas_allow_break(canvas, row->heading ? (BfBreak){.y = canvas->y} : inside);
        if (row->heading) {
            double bottom = bf_canvas_add_paragraph(canvas, heading, canvas->y, row->heading);
            inside = (BfBreak){0, canvas->y, bottom + (canvas->compact ? 0 : 2), TRUE};
            canvas->y = inside.heading_bottom;
        }
        BfRow label = bf_rows_abbreviate(frame->rows, i, canvas, frame->left - LABEL_GAP);
        canvas->y = draw_row(frame, row, &label, draw_mark) + row_gap(canvas);
        if (frame->ruled && !canvas->compact)
            bf_scene_add_box(canvas->scene, BF_ITEM_PANEL, BF_PAINT_SURFACE,
                             (BfBox){0, canvas->y - 2, canvas->width, 1});
    }
    canvas->body_end = canvas->y;
    if (frame->axis.tick_count > 0) {
        canvas->y += canvas->narrow || canvas->compact || frame->plain ? 0 : 4;
        bf_axis_draw_grid(&frame->axis, canvas, top, first_item);
        if (!frame->plain)
            bf_axis_draw_labels(&frame->axis, canvas);
    }
    bf_canvas_count_hidden(canvas, frame->rows->len - frame->count);
    canvas->axis_end = canvas->y;
}
