/* Panels of lines: their scales, headings, labels and marked steps. */
#include "chart/plot.h"
#include "chart/traces.h"

#include <math.h>
#include <stdlib.h>

#define PANEL_GAP 24
#define NARROWEST_PANEL 220
#define MOST_COLUMNS 3
/* Room for a dot or whisker at the end of an axis. */
#define INSET 4
#define LABEL_SHARE 0.28
#define MOST_LANES 3
#define MOST_OWN_TICKS 24
/* An ideal line may raise the scale this much above the measured ones. */
#define IDEAL_REACH 1.35

typedef struct {
    const BfChart *chart;
    guint first, end; /* its traces */
    BfTracePlot plot;
    double left, right; /* its whole width */
    gboolean keyed;     /* a legend names its lines */
} Panel;

static BfAxis empty_axis(void) {
    return (BfAxis){.low = INFINITY, .high = -INFINITY};
}

static void include_traces(const BfChart *chart, guint first, guint end, gboolean ideal, BfAxis *x,
                           BfAxis *y) {
    const BfLinesSpec *spec = bf_traces_get_spec(chart);
    for (guint t = first; t < end; t++) {
        const BfLine *line = &bf_traces_get(chart, t)->line;
        for (guint i = 0; line->ideal == ideal && i < line->point_count; i++) {
            const BfLinePoint *point = &line->points[i];
            if (!bf_point_is_drawn(spec, point))
                continue;
            double error = point->error > 0 ? point->error : 0;
            double low = spec->scale == BF_LINE_Y_LOGARITHMIC ? fmax(point->y - error, point->y / 2)
                                                              : point->y - error;
            bf_axis_include(x, bf_trace_plot_scale_x(spec, point->x));
            bf_axis_include(y, bf_trace_plot_scale_y(spec, low));
            bf_axis_include(y, bf_trace_plot_scale_y(spec, point->y + error));
        }
    }
}

static void find_ranges(BfTracePlot *plot, const BfChart *chart, guint first, guint end) {
    BfAxis ideal = empty_axis();
    plot->x = plot->y = ideal;
    include_traces(chart, first, end, FALSE, &plot->x, &plot->y);
    include_traces(chart, first, end, TRUE, &plot->x, &ideal);
    gboolean limited = isfinite(plot->y.high) && plot->spec->scale != BF_LINE_Y_LOGARITHMIC;
    if (isfinite(ideal.low)) {
        double most = limited ? fmax(plot->y.high * IDEAL_REACH, plot->y.high) : INFINITY;
        bf_axis_include(&plot->y, fmin(ideal.low, most));
        bf_axis_include(&plot->y, fmin(ideal.high, most));
    }
    if (plot->spec->scale == BF_LINE_Y_FROM_ZERO)
        bf_axis_include(&plot->y, 0);
    /* Else the noise of a steady series would fill the plot. */
    double lack = fabs(plot->y.high) / 20 - (plot->y.high - plot->y.low);
    if (plot->spec->scale == BF_LINE_Y_FITTED && lack > 0) {
        bf_axis_include(&plot->y, plot->y.low - lack / 2);
        bf_axis_include(&plot->y, plot->y.high + lack / 2);
    }
}

static int compare_doubles(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The places (double) that may be labelled: the marks, or the points' own if they are few. */
static GArray *list_places(const Panel *panel) {
    const BfLinesSpec *spec = panel->plot.spec;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < spec->mark_count; i++) {
        double x = bf_trace_plot_scale_x(spec, spec->marks[i].x);
        if (x >= panel->plot.x.low && x <= panel->plot.x.high)
            g_array_append_val(places, spec->marks[i].x);
    }
    for (guint t = panel->first; spec->mark_count == 0 && t < panel->end; t++) {
        const BfLine *line = &bf_traces_get(panel->chart, t)->line;
        for (guint i = 0; i < line->point_count && places->len <= MOST_OWN_TICKS; i++) {
            double x = line->points[i].x;
            if (!bf_point_is_drawn(spec, &line->points[i]) ||
                g_array_binary_search(places, &x, compare_doubles, NULL))
                continue;
            g_array_append_val(places, x);
            g_array_sort(places, compare_doubles);
        }
    }
    if (spec->mark_count == 0 && places->len > MOST_OWN_TICKS)
        g_array_set_size(places, 0);
    return places;
}

/* The stretch of the level axis that no label has taken. */
typedef struct {
    double from, to;
} Room;

static void offer_tick(Panel *panel, double value, const char *label, Room *room,
                       gboolean leftmost) {
    BfCanvas *canvas = panel->plot.canvas;
    g_autofree char *text = bf_text_shorten(canvas->scene->fonts, canvas->small, label,
                                            (panel->right - panel->left) * 0.45);
    double half = bf_canvas_measure(canvas, canvas->small, text) / 2;
    double at = bf_axis_position(&panel->plot.x, value);
    double x = CLAMP(at, panel->left + half, panel->right - half);
    if (x + half > room->to || x - half < room->from || value < panel->plot.x.low ||
        value > panel->plot.x.high)
        return;
    double foot = panel->plot.y.start;
    bf_scene_add_line(canvas->scene, BF_ITEM_GRID, BF_PAINT_AXIS, 1,
                      (BfPoint){floor(at) + 0.5, foot}, (BfPoint){floor(at) + 0.5, foot + 4});
    bf_scene_add_text(canvas->scene, canvas->small, BF_PAINT_MUTED, BF_ANCHOR_MIDDLE,
                      (BfPoint){x, foot + 14}, text);
    double gap = panel->plot.spec->mark_count > MOST_OWN_TICKS ? 28 : 8;
    *room = leftmost ? (Room){x + half + gap / 2, room->to} : (Room){room->from, x - half - gap};
}

/* From the right, since the last place matters most; a long history names its start too. */
static void draw_x_labels(Panel *panel) {
    const BfLinesSpec *spec = panel->plot.spec;
    g_autoptr(GArray) places = list_places(panel);
    Room room = {-INFINITY, INFINITY};
    if (spec->mark_count > MOST_OWN_TICKS && places->len > 1) {
        BfNumberText unused;
        double start = g_array_index(places, double, 0);
        offer_tick(panel, bf_trace_plot_scale_x(spec, start),
                   bf_traces_name_x(spec, start, &unused), &room, TRUE);
    }
    for (guint i = places->len; i-- > 0;) {
        double x = g_array_index(places, double, i);
        BfNumberText buffer = bf_axis_label_place(x);
        offer_tick(panel, bf_trace_plot_scale_x(spec, x),
                   spec->mark_count ? bf_traces_name_x(spec, x, &buffer) : buffer.text, &room,
                   FALSE);
    }
    BfAxis round = panel->plot.x;
    if (spec->x_logarithmic)
        bf_axis_choose_decade_ticks(&round);
    else
        bf_axis_choose_ticks(&round, 64, 0);
    for (guint i = round.tick_count; places->len == 0 && i-- > 0;)
        offer_tick(panel, round.ticks[i].value, round.ticks[i].label.text, &room, FALSE);
}

typedef struct {
    double x;
    const char *label;
    BfVerdict verdict;
    gboolean is_step; /* else it names an ideal line, where that leaves the top */
    double left;
    guint lane; /* from the plot upwards; MOST_LANES if it has no room */
} Flag;

static const char *get_arrow(const Flag *flag) {
    return flag->verdict == BF_VERDICT_BETTER  ? "▲ "
           : flag->verdict == BF_VERDICT_WORSE ? "▼ "
                                               : "";
}

static char *word_flag(const Panel *panel, const Flag *flag) {
    const BfCanvas *canvas = panel->plot.canvas;
    g_autofree char *text = g_strconcat(get_arrow(flag), flag->label, NULL);
    return bf_text_shorten(canvas->scene->fonts, canvas->small, text,
                           panel->right - panel->plot.x.start);
}

/* Gives each flag, from the latest, the lowest lane with room. Returns how many lanes are used. */
static guint arrange_flags(const Panel *panel, GArray *flags) {
    const BfCanvas *canvas = panel->plot.canvas;
    double free_to[MOST_LANES] = {INFINITY, INFINITY, INFINITY};
    guint most = canvas->compact ? 1 : MOST_LANES;
    guint lanes = 0;
    g_array_sort(flags, compare_doubles);
    for (guint i = flags->len; i-- > 0;) {
        Flag *flag = &g_array_index(flags, Flag, i);
        g_autofree char *text = word_flag(panel, flag);
        double width = bf_canvas_measure(canvas, canvas->small, text);
        /* It may slide left, as long as it stays over its own line. */
        for (; flag->lane < most; flag->lane++) {
            double end = fmin(fmin(flag->x + width / 2, panel->right), free_to[flag->lane] - 10);
            flag->left = end - width;
            if (isinf(free_to[flag->lane]))
                flag->left = fmax(flag->left, panel->plot.x.start);
            if (end >= flag->x && flag->left >= panel->plot.x.start)
                break;
        }
        if (flag->lane == most || width == 0) {
            flag->lane = MOST_LANES;
            continue;
        }
        free_to[flag->lane] = flag->left;
        lanes = MAX(lanes, flag->lane + 1);
    }
    return lanes;
}

static gboolean leaves_top(const Panel *panel, const BfLine *line) {
    double last = line->points[line->point_count - 1].y;
    return line->ideal && bf_trace_plot_scale_y(panel->plot.spec, last) > panel->plot.y.high;
}

/* Flag items. The level axis must be placed. */
static GArray *list_flags(const Panel *panel) {
    GArray *flags = g_array_new(FALSE, FALSE, sizeof(Flag));
    for (guint t = panel->first; t < panel->end; t++) {
        const BfTrace *trace = bf_traces_get(panel->chart, t);
        for (guint i = 0; i < trace->line.step_count; i++) {
            const BfLineStep *step = &trace->line.steps[i];
            double x = bf_trace_plot_scale_x(panel->plot.spec, step->x);
            x = bf_axis_position(&panel->plot.x, CLAMP(x, panel->plot.x.low, panel->plot.x.high));
            Flag flag = {x, step->label, step->verdict, .is_step = TRUE};
            g_array_append_val(flags, flag);
        }
        if (!panel->keyed && trace->row.label && leaves_top(panel, &trace->line)) {
            g_autoptr(BfCanvas) unseen = bf_canvas_new(panel->plot.canvas->scene->fonts, 0, 0);
            BfTracePlot trial = panel->plot;
            trial.canvas = unseen;
            Flag flag = {bf_trace_draw(&trial, &trace->line, trace->paint).x,
                         .label = trace->row.label};
            g_array_append_val(flags, flag);
        }
    }
    return flags;
}

static void draw_flags(const Panel *panel, const GArray *flags) {
    BfCanvas *canvas = panel->plot.canvas;
    double line = bf_line_height(canvas->small);
    for (guint i = 0; i < flags->len; i++) {
        const Flag *flag = &g_array_index(flags, Flag, i);
        BfPaint paint = flag->is_step ? bf_verdict_paint(flag->verdict) : BF_PAINT_MUTED;
        double top = panel->plot.y.end - INSET;
        if (flag->is_step)
            bf_scene_add_line(canvas->scene, BF_ITEM_GRID, paint, 1,
                              (BfPoint){floor(flag->x) + 0.5, top},
                              (BfPoint){floor(flag->x) + 0.5, panel->plot.y.start});
        g_autofree char *text = word_flag(panel, flag);
        if (flag->lane < MOST_LANES)
            bf_scene_add_text(canvas->scene, canvas->small, paint, BF_ANCHOR_START,
                              (BfPoint){flag->left, top - 1 - (flag->lane + 0.5) * line}, text);
    }
}

/* BfPlotLabel items for the lines that are named at their ends, not yet placed. */
static GArray *list_labels(const Panel *panel) {
    GArray *labels = g_array_new(FALSE, FALSE, sizeof(BfPlotLabel));
    for (guint t = panel->first; !panel->keyed && t < panel->end; t++) {
        const BfTrace *trace = bf_traces_get(panel->chart, t);
        BfPlotLabel label = {
            .text = trace->row.label, .paint = trace->paint, .strong = trace->row.strong};
        if (label.text && !leaves_top(panel, &trace->line))
            g_array_append_val(labels, label);
    }
    return labels;
}

static double measure_widest_label(const Panel *panel) {
    const BfCanvas *canvas = panel->plot.canvas;
    double widest = 0;
    for (guint t = panel->first; t < panel->end; t++) {
        const BfRow *row = &bf_traces_get(panel->chart, t)->row;
        widest =
            fmax(widest, bf_canvas_measure(canvas, row->strong ? canvas->strong : canvas->label,
                                           row->label));
    }
    return ceil(widest);
}

static void draw_legend(const Panel *panel, double left, double right) {
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(BfKey));
    for (guint t = panel->first; t < panel->end; t++) {
        const BfTrace *trace = bf_traces_get(panel->chart, t);
        BfKey key = {trace->distinct_paint, trace->row.label};
        if (key.text)
            g_array_append_val(keys, key);
    }
    if (keys->len > 0)
        bf_canvas_add_keys(panel->plot.canvas, (const BfKey *)keys->data, keys->len, left, right);
}

static void draw_heading(const Panel *panel) {
    BfCanvas *canvas = panel->plot.canvas;
    const BfRow *row = &bf_traces_get(panel->chart, panel->first)->row;
    double top = canvas->y;
    BfParagraph text = {.style = canvas->strong,
                        .paint = row->anchor ? BF_PAINT_ACCENT : BF_PAINT_TEXT,
                        .x = panel->left,
                        .width = panel->right - panel->left};
    canvas->y = bf_canvas_add_paragraph(canvas, text, top, row->heading);
    if (row->anchor && row->heading && !canvas->compact)
        bf_scene_add_link(canvas->scene, (BfBox){text.x, top, text.width, canvas->y - top},
                          row->anchor);
    text.style = canvas->small;
    text.paint = BF_PAINT_MUTED;
    canvas->y =
        bf_canvas_add_paragraph(canvas, text, canvas->y, canvas->compact ? NULL : row->detail);
}

/* Draws from the canvas's height, and moves it past the panel. */
static void draw_plot(Panel *panel, double height) {
    BfTracePlot *plot = &panel->plot;
    BfCanvas *canvas = plot->canvas;
    gboolean logarithmic = plot->spec->scale == BF_LINE_Y_LOGARITHMIC;
    bf_plot_round_scale(&plot->y, logarithmic, height);
    g_autoptr(GArray) labels = list_labels(panel);
    double column = labels->len == 0 ? 0
                                     : fmin(measure_widest_label(panel) + BF_LEADER + 1,
                                            (panel->right - panel->left) * LABEL_SHARE);
    double left = panel->left + bf_plot_measure_scale(&plot->y, canvas);
    plot->x.start = left + INSET;
    plot->x.end = fmax(panel->right - column - INSET, plot->x.start + 1);
    g_autoptr(GArray) flags = list_flags(panel);
    plot->y.end = canvas->y + 8 + arrange_flags(panel, flags) * bf_line_height(canvas->small);
    plot->y.start = plot->y.end + fmax(height, bf_plot_measure_column(labels, canvas, column));
    bf_plot_draw_scale(&plot->y, logarithmic, canvas, left, plot->x.end + INSET);
    draw_flags(panel, flags);
    for (guint t = panel->first, named = 0; t < panel->end; t++) {
        const BfTrace *trace = bf_traces_get(panel->chart, t);
        BfPoint end =
            bf_trace_draw(plot, &trace->line, panel->keyed ? trace->distinct_paint : trace->paint);
        if (named < labels->len &&
            g_array_index(labels, BfPlotLabel, named).text == trace->row.label)
            g_array_index(labels, BfPlotLabel, named++).at = end;
    }
    bf_plot_draw_column(
        labels, canvas,
        (BfBox){panel->right - column, plot->y.end - 3, column, plot->y.start - plot->y.end + 9});
    draw_x_labels(panel);
    canvas->y = plot->y.start + 22;
}

/* Panel items, with their ranges and places. */
static GArray *plan_panels(const BfChart *chart, BfCanvas *canvas, guint columns) {
    const BfLinesSpec *spec = bf_traces_get_spec(chart);
    GArray *panels = g_array_new(FALSE, FALSE, sizeof(Panel));
    double pitch = floor((canvas->width + PANEL_GAP) / columns);
    BfTracePlot shared = {.spec = spec, .canvas = canvas};
    find_ranges(&shared, chart, 0, chart->rows->len);
    for (guint first = 0, end = 0; first < chart->rows->len; first = end) {
        while (end < chart->rows->len && bf_traces_get(chart, end)->panel == panels->len)
            end++;
        Panel panel = {chart, first, end, shared, .left = panels->len % columns * pitch};
        panel.right = panel.left + pitch - PANEL_GAP;
        if (!spec->shared_scale)
            find_ranges(&panel.plot, chart, first, end);
        double room = (panel.right - panel.left) * LABEL_SHARE - BF_LEADER;
        panel.keyed = columns > 1 || canvas->compact || measure_widest_label(&panel) > 1.7 * room;
        g_array_append_val(panels, panel);
    }
    return panels;
}

static gboolean have_same_keys(const Panel *a, const Panel *b) {
    for (guint i = 0; i < a->end - a->first; i++) {
        const BfTrace *left = bf_traces_get(a->chart, a->first + i);
        const BfTrace *right = bf_traces_get(a->chart, MIN(b->first + i, b->end - 1));
        if (left->distinct_paint != right->distinct_paint ||
            g_strcmp0(left->row.label, right->row.label) != 0)
            return FALSE;
    }
    return a->keyed && b->keyed && a->end - a->first == b->end - b->first;
}

static void draw_row_of_panels(Panel *panels, guint count, double height, gboolean own_legends) {
    BfCanvas *canvas = panels[0].plot.canvas;
    double top = canvas->y;
    double plots = top;
    for (guint i = 0; i < count; i++) {
        canvas->y = top;
        draw_heading(&panels[i]);
        if (own_legends && panels[i].keyed)
            draw_legend(&panels[i], panels[i].left, panels[i].right);
        plots = fmax(plots, canvas->y);
    }
    if (canvas->compact)
        height = fmax(BF_COMPACT_BODY_END - 28 - plots, 24);
    double bottom = plots;
    for (guint i = 0; i < count; i++) {
        canvas->y = plots;
        draw_plot(&panels[i], height);
        bottom = fmax(bottom, canvas->y);
    }
    canvas->y = bottom;
}

void bf_traces_draw(const BfChart *chart, BfCanvas *canvas) {
    const BfLinesSpec *spec = bf_traces_get_spec(chart);
    guint count = spec->panel_count;
    guint columns = (guint)((canvas->width + PANEL_GAP) / (NARROWEST_PANEL + PANEL_GAP));
    columns = count == 4 ? MIN(columns, 2) : columns;
    /* A panel that only continues the one before keeps the whole width, for its many labels. */
    columns =
        bf_traces_get(chart, 0)->row.heading ? CLAMP(columns, 1, MIN(count, MOST_COLUMNS)) : 1;
    g_autoptr(GArray) array = plan_panels(chart, canvas, columns);
    Panel *panels = (Panel *)array->data;
    gboolean one_legend = TRUE;
    for (guint i = 0; i < count; i++)
        one_legend &= have_same_keys(&panels[0], &panels[i]);
    if (one_legend)
        draw_legend(&panels[0], 0, canvas->width);
    canvas->head_end = canvas->y;
    double height = count > 1 && bf_traces_get(chart, 0)->row.heading
                        ? 100
                        : CLAMP(canvas->width * (canvas->printed ? 0.28 : 0.36), 130, 280);
    guint first = 0;
    for (; first < (canvas->compact ? 1 : count); first += columns) {
        if (first > 0)
            bf_canvas_allow_break(canvas, (BfBreak){.y = canvas->y += 12});
        draw_row_of_panels(&panels[first], MIN(columns, count - first),
                           round(height * canvas->stretch), !one_legend);
    }
    canvas->body_end = canvas->y;
    if (!canvas->compact)
        bf_plot_name_axis(canvas, panels[0].plot.x.start,
                          columns > 1 ? canvas->width
                                      : fmax(panels[0].plot.x.end, canvas->width * 0.7),
                          spec->x_name);
    bf_canvas_count_hidden(canvas, count - MIN(first, count));
    canvas->axis_end = canvas->y;
}
