#include "export/report/sweeps.h"

/* With their changes, more runs than this are too wide for one table. */
#define MAX_COMPARED_LINES 4

gboolean bf_report_tabulates_sweeps(const BfAnalysis *analysis) {
    if (analysis->comparisons->len <= 1)
        return analysis->comparisons->len == 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        if (!analysis->sweep_of[i] || analysis->sweep_of[i]->lines->len > MAX_COMPARED_LINES)
            return FALSE;
    return !analysis->by_median;
}

char *bf_sweep_heading(const BfSweep *sweep) {
    if (sweep->scan && g_str_has_prefix(sweep->description, sweep->title))
        return g_strdup(sweep->description);
    return g_strconcat(sweep->title, *sweep->description ? ", " : "", sweep->description, NULL);
}

/* A line's columns: its value, speed-up, change and verdict. Printers drop the empty ones. */
#define LINE_COLUMNS "nnnt"

static void add_point(BfGrid *grid, const BfReport *report, const BfSweep *sweep, guint line,
                      guint place) {
    const BfAnalysis *analysis = report->analysis;
    BfSweepPoint point = bf_sweep_get_point(analysis, sweep, line, place);
    int index = analysis->runs[point.run].comparison;
    g_autoptr(BfComparisonRow) row =
        point.result >= 0 && index >= 0
            ? bf_comparison_row_new(report, analysis->comparisons->pdata[index], point.result)
            : NULL;
    g_autofree char *value = NULL;
    if (bf_cell_has_value(point.cell)) {
        const BfDisplay *display = &report->displays[point.result];
        value = g_strconcat(bf_display_value(display, point.cell->value).text,
                            *display->unit ? " " : "", display->unit, NULL);
    }
    BfCell first = bf_sweep_get_whole(analysis, sweep, line, 0);
    BfCell own = bf_sweep_get_whole(analysis, sweep, line, place);
    g_autofree char *speedup =
        sweep->parallel && bf_cell_is_positive(&first) && bf_cell_is_positive(&own)
            ? g_strconcat(bf_format_grouped(bf_sweep_gain(sweep, &first, &own), 2).text, "×", NULL)
            : NULL;
    bf_grid_add(grid, value ? value : point.cell ? "failed" : "–");
    bf_grid_add(grid, speedup);
    bf_grid_add(grid, row ? row->change : NULL);
    bf_grid_add(grid, row ? row->finding : NULL);
}

BfGrid *bf_sweep_grid(const BfReport *report, const BfSweep *sweep) {
    g_autoptr(GString) kinds = g_string_new("n");
    for (guint line = 0; line < sweep->lines->len; line++)
        g_string_append(kinds, LINE_COLUMNS);
    BfGrid *grid = bf_grid_new(kinds->str);
    bf_grid_add(grid, bf_sweep_name_axis(sweep));
    for (guint line = 0; line < sweep->lines->len; line++) {
        bf_grid_add(grid, sweep->lines->len > 1 ? bf_sweep_name_line(report->analysis, sweep, line)
                                                : "Value");
        bf_grid_add(grid, "Speed-up");
        bf_grid_add(grid, "Change");
        bf_grid_add(grid, "Verdict");
    }
    for (guint place = 0; place < sweep->places->len; place++) {
        g_autofree char *level = bf_sweep_name_place(sweep, place);
        bf_grid_add(grid, level);
        for (guint line = 0; line < sweep->lines->len; line++)
            add_point(grid, report, sweep, line, place);
    }
    return grid;
}
