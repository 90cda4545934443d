#include "chart/sweep.h"

#include "chart/lines.h"
#include "model/units.h"
#include "phrases/fill.h"

#include <math.h>
#include <string.h>

#define MIN_LOGARITHMIC_RANGE 8
/* Beyond this, a ratio reads better than a percentage. */
#define MAX_PERCENT_RATIO 3

typedef struct {
    const BfAnalysis *analysis;
    const BfSweep *sweep;
    BfSweepView view;
    gboolean spaced; /* places stand at equal distances, whatever their numbers */
    GArray *lines;   /* BfLine */
    GArray *groups;  /* guint, for each of them */
    GPtrArray *memory;
    double low, high; /* of the measured points */
} Drawing;

static gpointer keep(Drawing *drawing, gpointer memory) {
    g_ptr_array_add(drawing->memory, memory);
    return memory;
}

static double x_at(const BfSweep *sweep, guint place) {
    return bf_sweep_get_place(sweep, place)->x;
}

/* Whether the middle place is nearer the middle of a logarithmic axis than of a plain one. */
static gboolean is_geometric(const BfSweep *sweep, guint first) {
    guint last = sweep->places->len - 1;
    double low = x_at(sweep, first);
    double high = x_at(sweep, last);
    double middle = (x_at(sweep, (first + last) / 2) + x_at(sweep, (first + last + 1) / 2)) / 2;
    return !sweep->ranked && low > 0 && high / low >= MIN_LOGARITHMIC_RANGE &&
           fabs(log(middle / low) / log(high / low) - 0.5) <
               fabs((middle - low) / (high - low) - 0.5);
}

static double relative_error(const BfCell *cell) {
    return cell->se.known ? cell->se.value / cell->value.value : 0;
}

static BfLinePoint compare(const BfSweep *sweep, const BfCell *base, const BfCell *cell) {
    if (!bf_cell_is_positive(base) || !bf_cell_is_positive(cell))
        return (BfLinePoint){.y = NAN};
    double gain = bf_sweep_gain(sweep, base, cell);
    return (BfLinePoint){.y = gain,
                         .error = gain * hypot(relative_error(base), relative_error(cell))};
}

static BfLinePoint measure(const Drawing *drawing, guint line, guint place) {
    const BfAnalysis *analysis = drawing->analysis;
    const BfSweep *sweep = drawing->sweep;
    BfSweepPoint point = bf_sweep_get_point(analysis, sweep, line, place);
    if (drawing->view == BF_SWEEP_VALUES)
        return (BfLinePoint){.y = bf_cell_has_value(point.cell) ? point.cell->value.value : NAN,
                             .error = point.cell->se.known ? point.cell->se.value : 0};
    if (drawing->view == BF_SWEEP_SPEEDUP) {
        BfCell first = bf_sweep_get_whole(analysis, sweep, line, 0);
        BfCell own = bf_sweep_get_whole(analysis, sweep, line, place);
        BfLinePoint speedup = compare(sweep, &first, &own);
        speedup.error = place == 0 ? 0 : speedup.error;
        return speedup;
    }
    const BfComparison *comparison =
        analysis->comparisons->pdata[analysis->runs[point.run].comparison];
    return compare(sweep,
                   bf_result_get_cell(bf_dataset_get_result(analysis->dataset, point.result),
                                      comparison->baseline),
                   point.cell);
}

static double place_x(const Drawing *drawing, guint place) {
    return drawing->spaced ? place : x_at(drawing->sweep, place);
}

/* A place that a line never tried does not break it, but a failure does. */
static void add_line(Drawing *drawing, guint index) {
    const BfAnalysis *analysis = drawing->analysis;
    const BfSweep *sweep = drawing->sweep;
    const BfSweepLine *own = bf_sweep_get_line(sweep, index);
    BfLinePoint *points = keep(drawing, g_new(BfLinePoint, sweep->places->len));
    BfLine line = {.points = points};
    for (guint place = 0; place < sweep->places->len; place++) {
        if (!bf_sweep_get_point(analysis, sweep, index, place).cell)
            continue;
        points[line.point_count] = measure(drawing, index, place);
        points[line.point_count].x = place_x(drawing, place);
        drawing->low = fmin(drawing->low, points[line.point_count].y);
        drawing->high = fmax(drawing->high, points[line.point_count++].y);
    }
    guint group = 0;
    if (!own->name) {
        line.run = keep(drawing, g_memdup2(&(guint){(guint)own->run}, sizeof(guint)));
        group = analysis->runs[own->run].group;
    }
    if (own->name ? sweep->lines->len > 1 : analysis->dataset->runs->len > 1)
        line.label = own->name ? own->name : bf_analysis_get_variant(analysis, own->run);
    g_array_append_val(drawing->lines, line);
    g_array_append_val(drawing->groups, group);
}

static BfLine make_guide(Drawing *drawing, guint group) {
    const BfSweep *sweep = drawing->sweep;
    const BfAnalysis *analysis = drawing->analysis;
    BfLinePoint *points = keep(drawing, g_new(BfLinePoint, sweep->places->len));
    for (guint place = 0; place < sweep->places->len; place++)
        points[place] = (BfLinePoint){
            place_x(drawing, place),
            drawing->view == BF_SWEEP_SPEEDUP ? x_at(sweep, place) / x_at(sweep, 0) : 1, 0};
    guint baseline = ((BfGroup *)analysis->groups->pdata[group])->baseline;
    return (BfLine){.label = drawing->view == BF_SWEEP_SPEEDUP ? bf_term("chart-sweep-ideal")
                             : analysis->chained               ? bf_term("chart-sweep-previous")
                                                 : bf_analysis_get_variant(analysis, baseline),
                    .ideal = TRUE,
                    .points = points,
                    .point_count = sweep->places->len};
}

/* A panel for each group of runs, each with its guide. */
static void arrange_panels(Drawing *drawing, BfLinesSpec *spec) {
    guint count = drawing->lines->len;
    BfLine *lines = keep(drawing, g_new(BfLine, 2 * (gsize)count));
    BfLinePanel *panels = keep(drawing, g_new0(BfLinePanel, count));
    spec->panels = panels;
    for (guint i = 0; i < count; panels++, spec->panel_count++) {
        guint group = g_array_index(drawing->groups, guint, i);
        panels->lines = lines;
        if (drawing->analysis->groups->len > 1)
            panels->heading = ((BfGroup *)drawing->analysis->groups->pdata[group])->name;
        while (i < count && g_array_index(drawing->groups, guint, i) == group)
            *lines++ = g_array_index(drawing->lines, BfLine, i++);
        if (drawing->view != BF_SWEEP_VALUES)
            *lines++ = make_guide(drawing, group);
        panels->line_count = (guint)(lines - panels->lines);
    }
}

static void rescale(const BfLinesSpec *spec, double shift, double factor) {
    for (const BfLinePanel *panel = spec->panels; panel < spec->panels + spec->panel_count; panel++)
        for (const BfLine *line = panel->lines; line < panel->lines + panel->line_count; line++)
            for (guint i = 0; i < line->point_count; i++) {
                BfLinePoint *point = (BfLinePoint *)&line->points[i];
                point->y = (point->y + shift) * factor;
                point->error *= factor;
            }
}

/* Levels such as "4kB" label the axis as they are spelled. */
static void mark_places(Drawing *drawing, BfLinesSpec *spec) {
    const BfSweep *sweep = drawing->sweep;
    BfLineMark *marks = keep(drawing, g_new(BfLineMark, sweep->places->len));
    gboolean spelled = drawing->spaced || sweep->ranked;
    for (guint place = 0; place < sweep->places->len; place++) {
        const char *level = bf_sweep_get_place(sweep, place)->level;
        marks[place] =
            (BfLineMark){place_x(drawing, place), keep(drawing, bf_sweep_name_place(sweep, place))};
        spelled |= *level && g_ascii_isalpha(level[strlen(level) - 1]);
    }
    spec->marks = spelled ? marks : NULL;
    spec->mark_count = spelled ? sweep->places->len : 0;
}

/* On a logarithmic scale the unit suits the smallest value, so that none is a long fraction. */
static void describe_values(Drawing *drawing, BfLinesSpec *spec) {
    const BfSweep *sweep = drawing->sweep;
    gboolean logarithmic = bf_range_is_geometric(drawing->low, drawing->high) &&
                           (spec->x_logarithmic || drawing->spaced || sweep->lines->len > 1);
    BfDisplay display = bf_result_display(sweep->model);
    if (!display.verbatim)
        display.unit = bf_unit_resize(sweep->model->unit,
                                      logarithmic ? drawing->low : drawing->high, &display.factor);
    rescale(spec, 0, display.factor);
    spec->unit = display.unit;
    spec->direction = sweep->model->direction;
    spec->scale = logarithmic ? BF_LINE_Y_LOGARITHMIC : BF_LINE_Y_FROM_ZERO;
    spec->title = sweep->title;
}

/* The ideal is a straight line only where both axes are of one kind. */
static void describe_speedup(Drawing *drawing, BfLinesSpec *spec) {
    const BfSweep *sweep = drawing->sweep;
    g_autofree char *first = bf_sweep_name_place(sweep, 0);
    spec->x_logarithmic &=
        bf_range_is_geometric(x_at(sweep, 0), x_at(sweep, sweep->places->len - 1));
    spec->scale = spec->x_logarithmic ? BF_LINE_Y_LOGARITHMIC : BF_LINE_Y_FROM_ZERO;
    spec->unit = keep(drawing, bf_fill("chart-speedup-unit", "axis", spec->x_name, "first", first));
    spec->title = keep(drawing, bf_fill("chart-speedup-title", "test", sweep->title));
    if (bf_sweep_times_each_thread(drawing->analysis, sweep, 0))
        spec->note = bf_term("chart-speedup-threads");
}

static void describe_relative(Drawing *drawing, BfLinesSpec *spec) {
    gboolean percent = drawing->high < MAX_PERCENT_RATIO;
    if (percent)
        rescale(spec, -1, 100);
    else if (bf_range_is_geometric(MIN(drawing->low, 1), drawing->high))
        spec->scale = BF_LINE_Y_LOGARITHMIC;
    spec->unit = percent ? bf_term("chart-relative-percent") : bf_term("chart-relative-factor");
    spec->title = keep(drawing, bf_fill("chart-relative-title", "test", drawing->sweep->title));
}

static BfChart *draw(Drawing *drawing) {
    static const char *const endings[] = {"", "_speedup", "_relative"};
    static void (*const describe[])(Drawing *, BfLinesSpec *) = {describe_values, describe_speedup,
                                                                 describe_relative};
    const BfSweep *sweep = drawing->sweep;
    for (guint i = 0; i < sweep->lines->len; i++)
        if (drawing->view != BF_SWEEP_RELATIVE ||
            drawing->analysis->runs[bf_sweep_get_line(sweep, i)->run].comparison >= 0)
            add_line(drawing, i);
    if (!isfinite(drawing->low))
        return NULL;
    BfLinesSpec spec = {.name =
                            keep(drawing, g_strconcat(sweep->key, endings[drawing->view], NULL)),
                        .subtitle = sweep->description,
                        .direction = BF_DIRECTION_HIGHER,
                        .x_name = bf_sweep_name_axis(sweep),
                        .x_logarithmic = is_geometric(sweep, 0),
                        .shared_scale = TRUE};
    arrange_panels(drawing, &spec);
    mark_places(drawing, &spec);
    describe[drawing->view](drawing, &spec);
    if (drawing->spaced)
        spec.note = bf_term("chart-sweep-spaced");
    return bf_chart_new_lines(drawing->analysis, &spec);
}

BfChart *bf_chart_new_sweep(const BfAnalysis *analysis, const BfSweep *sweep, BfSweepView view) {
    if ((view == BF_SWEEP_SPEEDUP && !sweep->parallel) ||
        (view == BF_SWEEP_RELATIVE &&
         (sweep->scan || sweep->model->direction == BF_DIRECTION_NONE)))
        return NULL;
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(BfLine));
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);
    /* No logarithmic axis has a place for zero. */
    gboolean spaced = x_at(sweep, 0) == 0 && is_geometric(sweep, 1);
    return draw(
        &(Drawing){analysis, sweep, view, spaced, lines, groups, memory, INFINITY, -INFINITY});
}

void bf_charts_add_sweeps(GPtrArray *charts, const BfAnalysis *analysis) {
    for (guint i = 0; i < analysis->sweeps->len; i++) {
        for (BfSweepView view = BF_SWEEP_VALUES; view <= BF_SWEEP_RELATIVE; view++) {
            BfChart *chart = bf_chart_new_sweep(analysis, analysis->sweeps->pdata[i], view);
            if (chart)
                g_ptr_array_add(charts, chart);
        }
    }
}
