/* PASS and FAIL, as a table of runs and outcomes. */
#include "chart/result.h"

#define CHIP_PADDING 8

static BfPaint chip_paint(const char *outcome) {
    if (g_ascii_strcasecmp(outcome, "PASS") == 0 || g_ascii_strcasecmp(outcome, "PASSED") == 0)
        return BF_PAINT_BETTER_TINT + 1;
    if (g_ascii_strcasecmp(outcome, "FAIL") == 0 || g_ascii_strcasecmp(outcome, "FAILED") == 0)
        return BF_PAINT_WORSE_TINT + 1;
    return BF_PAINT_SURFACE;
}

/* A test with several checks lists their outcomes with commas; each gets a chip. Returns the
 * bottom, or -1 with nothing drawn for any other text. */
static double draw_chips(const BfFrame *frame, const char *outcomes, double top) {
    BfCanvas *canvas = frame->canvas;
    g_auto(GStrv) parts = g_strsplit(outcomes, ",", -1);
    for (char **part = parts; *part; part++)
        if (chip_paint(g_strstrip(*part)) == BF_PAINT_SURFACE)
            return -1;
    double x = frame->left;
    for (char **part = parts; *part; part++) {
        double width = bf_canvas_measure(canvas, canvas->strong, *part) + 2 * CHIP_PADDING;
        if (x > frame->left && x + width > frame->right) {
            if (canvas->compact)
                break;
            x = frame->left;
            top += frame->mark_height + 3;
        }
        bf_scene_add_box(canvas->scene, BF_ITEM_BAR, chip_paint(*part),
                         (BfBox){x, top, width, frame->mark_height});
        bf_scene_add_text(canvas->scene, canvas->strong, BF_PAINT_TEXT, BF_ANCHOR_START,
                          (BfPoint){x + CHIP_PADDING, top + frame->mark_height / 2}, *part);
        x += width + 3;
    }
    return top + frame->mark_height;
}

static double draw_outcome(const BfFrame *frame, gconstpointer data, double top) {
    const BfRunRow *row = data;
    if (row->absence && (!row->cell || row->cell->kind != BF_CELL_OUTCOME))
        return bf_absence_draw(frame, row, top);
    const char *outcome = row->absence ? row->absence : row->value_text.text;
    double bottom = draw_chips(frame, outcome, top);
    if (bottom >= 0)
        return bottom;
    BfParagraph text = {.style = frame->canvas->strong,
                        .paint = BF_PAINT_TEXT,
                        .x = frame->left,
                        .width = frame->right - frame->left};
    double inset = (frame->mark_height - bf_line_height(text.style)) / 2;
    return bf_canvas_add_paragraph(frame->canvas, text, top + inset, outcome) + inset;
}

void bf_outcomes_draw(const BfChart *chart, BfCanvas *canvas) {
    BfFrame frame = bf_frame_plan(canvas, chart->rows, 22, 0.5);
    frame.ruled = TRUE;
    bf_frame_draw(&frame, draw_outcome);
}
