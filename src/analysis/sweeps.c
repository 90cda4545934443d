#include "analysis/sweeps.h"

#include "stats/ratio.h"

#include <string.h>

BfSweepPoint bf_sweep_get_point(const BfAnalysis *analysis, const BfSweep *sweep, guint line,
                                guint place) {
    const BfSweepLine *own = bf_sweep_get_line(sweep, line);
    BfSweepPoint point = {own->results[place],
                          (guint)(sweep->scan ? bf_sweep_get_place(sweep, place)->run : own->run),
                          NULL};
    if (point.result >= 0)
        point.cell =
            bf_result_get_cell(bf_dataset_get_result(analysis->dataset, point.result), point.run);
    return point;
}

/* Google Benchmark divided its times by the number of threads until version 1.9. */
gboolean bf_sweep_times_each_thread(const BfAnalysis *analysis, const BfSweep *sweep, guint line) {
    if (sweep->scan || !sweep->parallel || !g_str_equal(sweep->axis, "threads") ||
        !g_str_equal(sweep->model->metric, "real_time"))
        return FALSE;
    const char *version = bf_run_get_component(
        bf_dataset_get_run(analysis->dataset, bf_sweep_get_line(sweep, line)->run),
        "Google Benchmark");
    return version && bf_compare_naturally(version + (*version == 'v'), "1.9") >= 0;
}

BfCell bf_sweep_get_whole(const BfAnalysis *analysis, const BfSweep *sweep, guint line,
                          guint place) {
    const BfCell *own = bf_sweep_get_point(analysis, sweep, line, place).cell;
    BfCell cell = own ? *own : (BfCell){0};
    double threads =
        bf_sweep_times_each_thread(analysis, sweep, line) ? bf_sweep_get_place(sweep, place)->x : 1;
    cell.value =
        (BfPrinted){cell.value.known, cell.value.value / threads, cell.value.step / threads};
    cell.se = (BfPrinted){cell.se.known, cell.se.value / threads, cell.se.step / threads};
    return cell;
}

const char *bf_sweep_name_line(const BfAnalysis *analysis, const BfSweep *sweep, guint line) {
    const BfSweepLine *own = bf_sweep_get_line(sweep, line);
    return own->name ? own->name : bf_dataset_get_run(analysis->dataset, own->run)->name;
}

const char *bf_sweep_name_axis(const BfSweep *sweep) {
    gboolean unnamed = g_str_equal(sweep->axis, "template") ||
                       (g_str_has_prefix(sweep->axis, "arg") && g_ascii_isdigit(sweep->axis[3]));
    return unnamed ? "n" : sweep->axis;
}

char *bf_sweep_name_place(const BfSweep *sweep, guint place) {
    const BfSweepPlace *at = bf_sweep_get_place(sweep, place);
    gboolean plain = !sweep->ranked && !at->level[strspn(at->level, G_CSET_DIGITS)] && at->x < 1e15;
    return g_strdup(plain ? bf_format_grouped(at->x, 0).text : at->level);
}

double bf_sweep_gain(const BfSweep *sweep, const BfCell *from, const BfCell *to) {
    double rise = bf_log_ratio(from->value.value, to->value.value);
    return bf_bounded_exp(sweep->model->direction == BF_DIRECTION_LOWER ? -rise : rise);
}

gboolean bf_sweep_is_duplicate(const BfAnalysis *analysis, const BfSweep *sweep) {
    for (guint i = 0; i < sweep->results->len; i++)
        if (analysis->results[g_array_index(sweep->results, guint, i)].kind != BF_ROLE_DUPLICATE)
            return FALSE;
    return TRUE;
}

gboolean bf_analysis_sweeps_along(const BfAnalysis *analysis, const char *dimension) {
    for (guint i = 0; i < analysis->sweeps->len; i++) {
        const BfSweep *sweep = analysis->sweeps->pdata[i];
        if (!sweep->scan && g_ascii_strcasecmp(sweep->axis, dimension) == 0)
            return TRUE;
    }
    return FALSE;
}
