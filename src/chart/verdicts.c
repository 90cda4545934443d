/* How many results each comparison won, lost or left open, as one divided bar. */
#include "chart/labelling.h"
#include "chart/scope.h"

#include <math.h>

typedef struct {
    BfRow row;
    guint candidate;
    guint verdicts[BF_VERDICT_COUNT];
} CountRow;

/* From left to right. */
static const struct {
    BfVerdict verdict;
    BfPaint fill, text;
    const char *heading; /* a phrase */
} SEGMENTS[BF_VERDICT_COUNT] = {
    {BF_VERDICT_BETTER, BF_PAINT_BETTER, BF_PAINT_BACKGROUND, "chart-head-better"},
    {BF_VERDICT_SAME, BF_PAINT_BASELINE, BF_PAINT_ON_BASELINE, "chart-head-same"},
    {BF_VERDICT_INCONCLUSIVE, BF_PAINT_RULE, BF_PAINT_TEXT, "chart-head-inconclusive"},
    {BF_VERDICT_UNTESTED, BF_PAINT_GAIN_TINT + 1, BF_PAINT_TEXT, "chart-head-untested"},
    {BF_VERDICT_WORSE, BF_PAINT_WORSE, BF_PAINT_BACKGROUND, "chart-head-worse"},
};

static guint count_results(const CountRow *counts) {
    guint total = 0;
    for (int verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        total += counts->verdicts[verdict];
    return total;
}

static double draw_counts(const BfFrame *frame, gconstpointer data, double top) {
    const CountRow *counts = data;
    BfCanvas *canvas = frame->canvas;
    guint before = 0;
    for (int i = 0; i < BF_VERDICT_COUNT; i++) {
        guint count = counts->verdicts[SEGMENTS[i].verdict];
        if (count == 0)
            continue;
        double left = bf_axis_position(&frame->axis, before);
        double width = bf_axis_position(&frame->axis, before + count) - left;
        before += count;
        width = MAX(width - 1, width / 2);
        bf_scene_add_box(canvas->scene, BF_ITEM_BAR, SEGMENTS[i].fill,
                         (BfBox){left, top, width, frame->mark_height});
        BfNumberText text = bf_format_grouped(count, 0);
        if (bf_canvas_measure(canvas, canvas->strong_number, text.text) + 3 <= width)
            bf_scene_add_text(canvas->scene, canvas->strong_number, SEGMENTS[i].text,
                              BF_ANCHOR_MIDDLE,
                              (BfPoint){left + width / 2, top + frame->mark_height / 2}, text.text);
    }
    return top + frame->mark_height;
}

static void draw(const BfChart *chart, BfCanvas *canvas) {
    BfKey keys[BF_VERDICT_COUNT];
    guint key_count = 0;
    BfAxis axis = {0};
    for (int i = 0; i < BF_VERDICT_COUNT; i++) {
        guint uses = 0;
        for (guint row = 0; row < chart->rows->len; row++) {
            const CountRow *counts = &g_array_index(chart->rows, CountRow, row);
            uses += counts->verdicts[SEGMENTS[i].verdict];
            bf_axis_include(&axis, count_results(counts));
        }
        if (uses > 0)
            keys[key_count++] = (BfKey){SEGMENTS[i].fill, bf_term(SEGMENTS[i].heading)};
    }
    bf_canvas_add_legend(canvas, keys, key_count);
    BfFrame frame = bf_frame_plan(canvas, chart->rows, 22, 0.3);
    axis.start = frame.left;
    axis.end = frame.right;
    frame.axis = axis;
    bf_frame_draw(&frame, draw_counts);
}

static BfGrid *tabulate(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("tnnnnn");
    bf_grid_add(grid, bf_term("chart-head-run"));
    for (int i = 0; i < BF_VERDICT_COUNT; i++)
        bf_grid_add(grid, bf_term(SEGMENTS[i].heading));
    for (guint row = 0; row < chart->rows->len; row++) {
        const CountRow *counts = &g_array_index(chart->rows, CountRow, row);
        bf_grid_add(grid, bf_run_name(chart->analysis, counts->candidate));
        for (int i = 0; i < BF_VERDICT_COUNT; i++)
            bf_grid_add(grid, bf_format_grouped(counts->verdicts[SEGMENTS[i].verdict], 0).text);
    }
    return grid;
}

static const BfChartKind VERDICTS = {draw, tabulate};

static const char *spell_counts(BfChart *chart, const guint *counts) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < BF_VERDICT_COUNT; i++)
        bf_append_verdict_count(text, SEGMENTS[i].verdict, counts[SEGMENTS[i].verdict]);
    return text->len > 0 ? bf_chart_keep(chart, text->str) : bf_term("chart-verdicts-none");
}

BfChart *bf_make_verdicts(const BfAnalysis *analysis, const BfChartSpec *spec) {
    g_autoptr(BfChart) chart = bf_chart_start(&VERDICTS, analysis, spec, sizeof(CountRow));
    g_autoptr(GArray) results = bf_spec_list_results(spec, analysis);
    gboolean one_candidate = bf_common_candidate(chart) != NULL;
    guint totals[BF_VERDICT_COUNT] = {0};
    guint tested = 0;
    for (guint i = 0; i < chart->comparisons->len; i++) {
        const BfComparison *comparison = chart->comparisons->pdata[i];
        CountRow row = {.row.label = bf_comparison_label(analysis, comparison, one_candidate),
                        .row.strong = analysis->runs[comparison->candidate].subject,
                        .candidate = comparison->candidate};
        for (guint r = 0; r < results->len; r++) {
            const BfChange *change = &comparison->changes[g_array_index(results, guint, r)];
            row.verdicts[change->verdict] += change->known || change->plain;
            totals[change->verdict] += change->known || change->plain;
        }
        row.row.below = spell_counts(chart, row.verdicts);
        g_array_append_val(chart->rows, row);
        tested += count_results(&row) - row.verdicts[BF_VERDICT_UNTESTED];
    }
    if (tested == 0)
        return NULL;
    bf_chart_entitle(chart, spec, "overall_verdicts", bf_term("chart-verdicts-title"),
                     bf_describe_comparisons(chart));
    bf_chart_sum_up(chart, spell_counts(chart, totals));
    bf_chart_note_aside(chart, spec);
    double margin = analysis->margin * 100;
    BfNumberText percent = bf_format_grouped(margin, fabs(margin - round(margin)) > 1e-6 ? 2 : 0);
    bf_chart_explain(chart, "chart-verdicts-caption", "margin", percent.text);
    return g_steal_pointer(&chart);
}
