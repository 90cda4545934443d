/* Panels of bars side by side, after one column of labels. Those that do not fit start a new line.
 * Every bar has its value beside it, so there is no axis. */
#include "chart/panels.h"

#include <math.h>

#define LABEL_GAP 14
#define PANEL_GAP 18
#define PADDING 5
#define TWO_LINE_LABEL 96.0
#define SHORTEST_SCALE 72
#define MOST_COLUMNS 3

typedef struct {
    const BfChart *chart;
    const BfPanels *panels;
    BfCanvas *canvas;
    BfCanvas small;      /* the same with the styles of values and tags */
    guint count, length; /* of panels, and of the bars in each */
    guint columns;
    gboolean stacked; /* labels go above their bars */
    double left, width, bar_height;
    double scale; /* the length that a result's range takes */
    guint drawn;  /* bars */
} Layout;

static const BfPanelResult *get_result(const Layout *layout, guint bar) {
    g_assert(layout->panels->runs > 0);
    return &layout->panels->results[bar / layout->panels->runs];
}

static double panel_x(const Layout *layout, guint panel) {
    return round(layout->left + panel % layout->columns * (layout->width + PANEL_GAP));
}

static BfAxis make_axis(const Layout *layout, guint bar, double x, double length) {
    const BfPanelResult *result = get_result(layout, bar);
    return (BfAxis){.low = result->low, .high = result->high, .start = x, .end = x + length};
}

static double high_end(const BfRunRow *bar) {
    return fmax(bar->value + MAX(bar->error, 0), 0);
}

/* The longest scale that leaves room in a panel for every value and tag. */
static double fit_scale(const Layout *layout, double width) {
    double scale = width - 2;
    for (guint i = 0; i < layout->chart->rows->len; i++) {
        const BfRunRow *bar = bf_chart_get_run_row(layout->chart, i);
        BfAxis axis = make_axis(layout, i, 0, 1);
        double room = width - PADDING - bf_tag_measure(&bar->row.tag, &layout->small) -
                      bf_canvas_measure(layout->canvas, layout->small.number, bar->value_text.text);
        double fraction = bf_axis_fraction(&axis, high_end(bar));
        scale = room < 0 ? 0 : fraction > 0 ? fmin(scale, room / fraction) : scale;
    }
    return floor(scale);
}

static void plan(Layout *layout) {
    const BfCanvas *canvas = layout->canvas;
    double most = canvas->width * (layout->panels->by_result ? 0.34 : canvas->narrow ? 0.4 : 0.22);
    for (guint i = 0; i < layout->length; i++) {
        const BfRow *row = &bf_chart_get_run_row(layout->chart, i)->row;
        layout->left = fmax(layout->left, bf_row_measure_column(row, canvas, most));
    }
    /* Beside two bars or more, a label has room for two lines. */
    if (layout->panels->key_count > 1 && !layout->panels->by_result && !canvas->compact &&
        layout->left > TWO_LINE_LABEL)
        layout->left = layout->left < most ? TWO_LINE_LABEL : most;
    layout->stacked = canvas->narrow && layout->left >= most;
    layout->left = ceil(layout->left) + LABEL_GAP;
    if (layout->stacked || fit_scale(layout, canvas->width - layout->left) < 1) {
        layout->stacked = TRUE;
        layout->left = 0;
    }
    guint columns = layout->stacked ? 1 : MIN(layout->count, MOST_COLUMNS);
    for (;; columns--) {
        /* Four panels make two lines of two, not of three and one. */
        guint lines = (layout->count + columns - 1) / columns;
        layout->columns = (layout->count + lines - 1) / lines;
        layout->width =
            floor((canvas->width - layout->left + PANEL_GAP) / layout->columns) - PANEL_GAP;
        layout->scale = fmax(fit_scale(layout, layout->width), 1);
        if (columns == 1 || layout->scale >= SHORTEST_SCALE)
            return;
    }
}

static void draw_bar(Layout *layout, guint index, double x, double top) {
    const BfRunRow *bar = bf_chart_get_run_row(layout->chart, index);
    BfCanvas *canvas = layout->canvas;
    BfAxis axis = make_axis(layout, index, x, layout->scale);
    double middle = top + layout->bar_height / 2;
    layout->drawn++;
    if (bar->absence) {
        gboolean failed = bar->cell && bar->cell->kind == BF_CELL_FAILED;
        bf_scene_add_text(canvas->scene, canvas->small, failed ? BF_PAINT_WORSE : BF_PAINT_MUTED,
                          BF_ANCHOR_START, (BfPoint){x + PADDING, middle},
                          failed      ? bf_term("chart-failed")
                          : bar->cell ? bf_term("chart-no-result")
                                      : bar->absence);
        return;
    }
    bf_bar_draw(canvas, &axis, bar, top, layout->bar_height);
    bf_scene_add_text(canvas->scene, layout->small.number, BF_PAINT_TEXT, BF_ANCHOR_START,
                      (BfPoint){bf_axis_position(&axis, high_end(bar)) + PADDING, middle},
                      bar->value_text.text);
    bf_tag_draw(&bar->row.tag, &layout->small, (BfPoint){x + layout->width, middle});
}

static void draw_headings(const Layout *layout, guint first, guint end) {
    BfCanvas *canvas = layout->canvas;
    double top = canvas->y;
    for (guint panel = first; panel < end && !layout->panels->by_result; panel++) {
        const BfRow *title = &layout->panels->results[panel].title;
        double x = canvas->narrow && layout->columns == 1 ? 0 : panel_x(layout, panel);
        BfParagraph text = {.style = canvas->strong,
                            .paint = BF_PAINT_TEXT,
                            .x = x,
                            .width = panel_x(layout, panel) + layout->width - x};
        double bottom = bf_canvas_add_paragraph(canvas, text, top, title->label);
        text.style = canvas->small;
        text.paint = BF_PAINT_MUTED;
        canvas->y =
            fmax(canvas->y, bf_canvas_add_paragraph(canvas, text, bottom, title->detail) + 4);
    }
}

/* Draws the bars from one with a label to the next, in each panel; returns that next one. */
static guint draw_cluster(Layout *layout, guint first, guint end, guint start) {
    BfCanvas *canvas = layout->canvas;
    BfRow brief = bf_rows_abbreviate(layout->chart->rows, start, canvas,
                                     layout->stacked ? canvas->width : layout->left - LABEL_GAP);
    const BfRow *row = &brief;
    guint stop = start + 1;
    while (stop < layout->length && !bf_chart_get_run_row(layout->chart, stop)->row.label)
        stop++;
    BfParagraph heading = {
        .style = canvas->strong, .paint = BF_PAINT_MUTED, .width = canvas->width};
    canvas->y = bf_canvas_add_paragraph(canvas, heading, canvas->y, row->heading);
    double pitch = layout->bar_height + 1;
    double height = (stop - start) * pitch;
    double bottom = 0;
    if (layout->stacked) {
        canvas->y = bf_row_draw_label(row, canvas, canvas->width, canvas->y) + 1;
    } else {
        double width = layout->left - LABEL_GAP;
        double inset = (height - 1 - bf_row_measure_height(row, canvas, width)) / 2;
        bottom = bf_row_draw_label(row, canvas, width, canvas->y + fmax(inset, -1));
    }
    for (guint panel = first; panel < end; panel++)
        for (guint i = start; i < stop; i++)
            draw_bar(layout, panel * layout->length + i, panel_x(layout, panel),
                     canvas->y + (i - start) * pitch);
    canvas->y = ceil(fmax(canvas->y + height, bottom)) +
                round((stop - start > 1 ? 7 : 2) * canvas->stretch);
    return stop;
}

static void draw_line_of_panels(Layout *layout, guint first) {
    BfCanvas *canvas = layout->canvas;
    guint end = MIN(first + layout->columns, layout->count);
    BfBreak inside = {.heading_top = canvas->y, .awkward = !layout->panels->by_result};
    draw_headings(layout, first, end);
    inside.heading_bottom = canvas->y;
    double step = 0;
    for (guint bar = 0; bar < layout->length;) {
        if (canvas->compact && bar > 0 && canvas->y + step > BF_COMPACT_BODY_END + 24)
            break;
        inside.y = canvas->y;
        if (bar > 0)
            bf_canvas_allow_break(canvas, inside);
        bar = draw_cluster(layout, first, end, bar);
        step = canvas->y - inside.y;
    }
    canvas->y -= 2;
}

void bf_panels_draw(const BfChart *chart, BfCanvas *canvas) {
    const BfPanels *panels = chart->data;
    Layout layout = {.chart = chart,
                     .panels = panels,
                     .canvas = canvas,
                     .small = *canvas,
                     .count = panels->by_result ? 1 : panels->count,
                     .length = panels->by_result ? chart->rows->len : panels->runs,
                     .bar_height =
                         round((canvas->compact || canvas->printed ? 13 : 15) * canvas->stretch)};
    layout.small.number.size = layout.small.strong_number.size = canvas->small.size;
    layout.small.dense = TRUE;
    plan(&layout);
    if (panels->key_count > 0)
        bf_canvas_add_legend(canvas, panels->keys, panels->key_count);
    for (guint first = 0; first < (canvas->compact ? 1 : layout.count); first += layout.columns) {
        if (first > 0) {
            canvas->y += 12;
            bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y});
        }
        draw_line_of_panels(&layout, first);
    }
    bf_canvas_count_hidden(canvas, chart->rows->len - layout.drawn);
    canvas->body_end = canvas->axis_end = canvas->y;
}
