/* From a caller's numbers to a line chart, with its words and its table. */
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/traces.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS 4
#define MOST_DESCRIBED_LINES 4
/* Small multiples with more points than this are tabulated a line to a row. */
#define MOST_LISTED_POINTS 400

gboolean bf_point_is_drawn(const BfLinesSpec *spec, const BfLinePoint *point) {
    return isfinite(point->x) && isfinite(point->y) && (!spec->x_logarithmic || point->x > 0) &&
           (spec->scale != BF_LINE_Y_LOGARITHMIC || point->y > 0);
}

static BfNumberText format(double value) {
    return bf_format_grouped(
        value, value == round(value) ? 0 : bf_printed_decimals(bf_printed_exact(value), DIGITS));
}

static int compare_marks(const void *x, const void *mark) {
    double at = ((const BfLineMark *)mark)->x;
    return (*(const double *)x > at) - (*(const double *)x < at);
}

const char *bf_traces_name_x(const BfLinesSpec *spec, double x, BfNumberText *buffer) {
    const BfLineMark *mark =
        spec->mark_count ? bsearch(&x, spec->marks, spec->mark_count, sizeof *mark, compare_marks)
                         : NULL;
    *buffer = bf_format_plain(bf_printed_exact(x));
    if (x == round(x) || strlen(buffer->text) > DIGITS + 3)
        *buffer = format(x);
    return mark ? mark->label : buffer->text;
}

static const char *name_trace(const BfTrace *trace, GString *buffer) {
    g_string_assign(buffer, trace->row.heading ? trace->row.heading : "");
    if (trace->row.label)
        g_string_append_printf(buffer, "%s%s", buffer->len > 0 ? ": " : "", trace->row.label);
    return buffer->str;
}

typedef struct {
    const BfLinePoint *first, *last; /* NULL if no point is drawn */
    double low, high;
} Extent;

static Extent find_extent(const BfLinesSpec *spec, const BfLine *line) {
    Extent extent = {.low = INFINITY, .high = -INFINITY};
    for (guint i = 0; i < line->point_count; i++) {
        if (!bf_point_is_drawn(spec, &line->points[i]))
            continue;
        extent.last = &line->points[i];
        extent.first = extent.first ? extent.first : extent.last;
        extent.low = fmin(extent.low, extent.last->y);
        extent.high = fmax(extent.high, extent.last->y);
    }
    return extent;
}

static BfGrid *tabulate_extents(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("ttnnnn");
    g_autoptr(GString) name = g_string_new(NULL);
    bf_grid_add_heads(grid, "chart-head-line", "chart-head-unit", "chart-head-first",
                      "chart-head-last", "chart-head-min", "chart-head-max", NULL);
    for (guint t = 0; t < chart->rows->len; t++) {
        const BfTrace *trace = bf_traces_get(chart, t);
        Extent extent = find_extent(bf_traces_get_spec(chart), &trace->line);
        g_assert(extent.first && extent.last);
        bf_grid_add_row(grid, name_trace(trace, name),
                        *chart->display.unit || !trace->row.detail ? chart->display.unit
                                                                   : trace->row.detail,
                        format(extent.first->y).text, format(extent.last->y).text,
                        format(extent.low).text, format(extent.high).text, NULL);
    }
    return grid;
}

static BfGrid *tabulate(const BfChart *chart) {
    const BfLinesSpec *spec = bf_traces_get_spec(chart);
    guint points = 0;
    gboolean errors = FALSE;
    for (guint t = 0; t < chart->rows->len; t++) {
        const BfLine *line = &bf_traces_get(chart, t)->line;
        points += line->point_count;
        for (guint i = 0; i < line->point_count; i++)
            errors |= line->points[i].error > 0;
    }
    if (spec->panel_count > 1 && points > MOST_LISTED_POINTS)
        return tabulate_extents(chart);
    gboolean named = chart->rows->len > 1;
    BfGrid *grid = bf_grid_new(&(errors ? "tnnn" : "tnn")[!named]);
    g_autoptr(GString) name = g_string_new(NULL);
    if (named)
        bf_grid_add(grid, bf_term("chart-head-line"));
    bf_grid_add_row(grid, *spec->x_name ? spec->x_name : "x",
                    *chart->display.unit ? chart->display.unit : bf_term("chart-head-value"),
                    errors ? bf_term("chart-head-se") : NULL, NULL);
    for (guint t = 0; t < chart->rows->len; t++) {
        const BfTrace *trace = bf_traces_get(chart, t);
        for (guint i = 0; i < trace->line.point_count; i++) {
            const BfLinePoint *point = &trace->line.points[i];
            BfNumberText x;
            if (named)
                bf_grid_add(grid, name_trace(trace, name));
            bf_grid_add_row(grid, bf_traces_name_x(spec, point->x, &x),
                            isfinite(point->y) ? format(point->y).text : "–", NULL);
            if (errors)
                bf_grid_add(grid, point->error > 0 ? format(point->error).text : "");
        }
    }
    return grid;
}

static const BfChartKind LINES = {bf_traces_draw, tabulate};

static const char *keep_if_any(BfChart *chart, const char *text) {
    return text && *text ? bf_chart_keep(chart, text) : NULL;
}

static BfLine copy_line(BfChart *chart, BfLine line) {
    BfLineStep *steps = bf_chart_copy(chart, line.steps, line.step_count * sizeof *steps);
    for (guint i = 0; i < line.step_count; i++)
        steps[i].label = keep_if_any(chart, steps[i].label);
    line.steps = steps;
    line.points = bf_chart_copy(chart, line.points, line.point_count * sizeof *line.points);
    line.levels = bf_chart_copy(chart, line.levels, line.level_count * sizeof *line.levels);
    line.label = NULL;
    line.run = NULL;
    return line;
}

/* Runs of one variant share a colour, which on one plot would join unlike lines. Muted ones may. */
static void separate_colours(BfChart *chart, guint first) {
    BfTrace *traces = (BfTrace *)chart->rows->data;
    gboolean clash = FALSE;
    for (guint i = first; i < chart->rows->len; i++)
        for (guint j = first; j < i; j++)
            clash |= traces[i].paint == traces[j].paint && !traces[i].line.ideal;
    gboolean muted = chart->analysis && bf_analysis_has_subject(chart->analysis);
    for (guint i = first; i < chart->rows->len; i++) {
        if (!clash)
            traces[i].distinct_paint = traces[i].paint;
        else if (!muted)
            traces[i].paint = traces[i].distinct_paint;
    }
}

/* Returns how many panels it took. */
static guint add_panel(BfChart *chart, const BfLinePanel *panel, guint number,
                       const BfPaint *paints) {
    guint first = chart->rows->len;
    guint coloured = 0;
    guint extra = 0;
    for (guint i = 0; i < panel->line_count; i++) {
        const BfLine *line = &panel->lines[i];
        if (!find_extent(chart->data, line).first) {
            if (line->label || panel->heading)
                bf_chart_note(chart, "chart-line-empty", "line",
                              line->label ? line->label : panel->heading);
            continue;
        }
        if (!line->ideal && coloured == BF_SERIES_COLOURS) {
            separate_colours(chart, first);
            first = chart->rows->len;
            coloured = 0;
            extra++;
        }
        g_assert(!line->run || paints);
        BfTrace trace = {.row = {.heading = keep_if_any(chart, panel->heading),
                                 .label = keep_if_any(chart, line->label),
                                 .detail = keep_if_any(chart, panel->detail),
                                 .anchor = keep_if_any(chart, panel->anchor),
                                 .strong = line->run && chart->analysis->runs[*line->run].subject},
                         .panel = number + extra,
                         .distinct_paint =
                             line->ideal ? BF_PAINT_AXIS : BF_PAINT_SERIES + coloured++,
                         .line = copy_line(chart, *line)};
        trace.paint = line->run && !line->ideal ? paints[*line->run] : trace.distinct_paint;
        g_array_append_val(chart->rows, trace);
    }
    separate_colours(chart, first);
    return extra + (chart->rows->len > first);
}

static const char *describe_ends(BfChart *chart) {
    const BfLinesSpec *spec = chart->data;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    guint count = MIN(chart->rows->len, MOST_DESCRIBED_LINES);
    for (guint t = 0; t < count; t++) {
        Extent ends = find_extent(spec, &bf_traces_get(chart, t)->line);
        g_assert(ends.first && ends.last);
        BfNumberText from, to;
        name_trace(bf_traces_get(chart, t), name);
        g_string_append(g_string_append(text, t > 0 ? "; " : ""),
                        bf_chart_fill(chart, "chart-line-ends", "line", name->str, "first",
                                      format(ends.first->y).text, "first_x",
                                      bf_traces_name_x(spec, ends.first->x, &from), "last",
                                      format(ends.last->y).text, "unit", chart->display.unit,
                                      "last_x", bf_traces_name_x(spec, ends.last->x, &to)));
    }
    if (count < chart->rows->len)
        g_string_append_printf(text, "; %s",
                               bf_chart_fill(chart, "chart-lines-more", "count",
                                             bf_digits(chart->rows->len - count).text));
    return bf_chart_keep(chart, text->str);
}

static void explain(BfChart *chart) {
    const BfLinesSpec *spec = chart->data;
    gboolean errors = FALSE, levels = FALSE;
    guint undrawn = 0;
    for (guint t = 0; t < chart->rows->len; t++) {
        const BfLine *line = &bf_traces_get(chart, t)->line;
        levels |= line->level_count > 0;
        for (guint i = 0; i < line->point_count; i++) {
            errors |= line->points[i].error > 0;
            undrawn += isfinite(line->points[i].y) && !bf_point_is_drawn(spec, &line->points[i]);
        }
    }
    gboolean y_logarithmic = spec->scale == BF_LINE_Y_LOGARITHMIC;
    if (errors)
        bf_chart_explain(chart, "chart-lines-errors");
    if (levels)
        bf_chart_explain(chart, "chart-lines-levels");
    if (spec->x_logarithmic || y_logarithmic)
        bf_chart_explain(chart, !y_logarithmic        ? "chart-lines-log-x"
                                : spec->x_logarithmic ? "chart-lines-log-both"
                                                      : "chart-lines-log-y");
    if (spec->scale == BF_LINE_Y_FITTED)
        bf_chart_explain(chart, "chart-lines-fitted");
    if (undrawn > 0)
        bf_chart_note(chart, "chart-lines-undrawn", BF_COUNT("count", undrawn));
}

static BfLinesSpec *copy_spec(BfChart *chart, const BfLinesSpec *spec) {
    BfLineMark *marks = bf_chart_copy(chart, spec->marks, spec->mark_count * sizeof *marks);
    for (guint i = 0; i < spec->mark_count; i++)
        marks[i].label = bf_chart_keep(chart, marks[i].label);
    BfLinesSpec own = {.x_name = bf_chart_keep(chart, spec->x_name ? spec->x_name : ""),
                       .x_logarithmic = spec->x_logarithmic,
                       .marks = marks,
                       .mark_count = spec->mark_count,
                       .scale = spec->scale,
                       .shared_scale = spec->shared_scale || spec->panel_count == 1};
    return bf_chart_copy(chart, &own, sizeof own);
}

BfChart *bf_chart_new_lines(const BfAnalysis *analysis, const BfLinesSpec *spec) {
    const BfChartSpec plain = {0};
    g_autoptr(BfChart) chart = bf_chart_start(&LINES, analysis, &plain, sizeof(BfTrace));
    BfLinesSpec *own = chart->data = copy_spec(chart, spec);
    g_autofree BfPaint *paints = analysis ? bf_run_paints_new(analysis) : NULL;
    for (guint p = 0; p < spec->panel_count; p++)
        own->panel_count += add_panel(chart, &spec->panels[p], own->panel_count, paints);
    if (chart->rows->len == 0)
        return NULL;
    bf_chart_entitle(chart, &plain, spec->name, spec->title, spec->subtitle ? spec->subtitle : "");
    chart->display.unit = bf_chart_keep(chart, spec->unit ? spec->unit : "");
    chart->measure = bf_describe_measure(chart, spec->direction, TRUE);
    explain(chart);
    bf_chart_add_note(chart, keep_if_any(chart, spec->note));
    bf_chart_sum_up(chart, spec->finding ? spec->finding : describe_ends(chart));
    return g_steal_pointer(&chart);
}
