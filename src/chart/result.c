/* From a result to the rows and headings of its chart. */
#include "chart/result.h"

#include "chart/labelling.h"
#include "chart/scope.h"

#include <string.h>

/* More missing runs than this are counted in a note, and get no rows. */
#define MAX_MISSING_ROWS 12

static const BfChartKind BARS = {bf_bars_draw, bf_result_tabulate};
static const BfChartKind LINES = {bf_lines_draw, bf_series_tabulate};
static const BfChartKind BOXES = {bf_boxes_draw, bf_series_tabulate};
static const BfChartKind OUTCOMES = {bf_outcomes_draw, bf_outcomes_tabulate};

static const char *describe_absence(BfChart *chart, const BfCell *cell) {
    if (!cell)
        return bf_term("chart-no-result");
    gboolean has_text = cell->text && *cell->text;
    switch (cell->kind) {
    case BF_CELL_FAILED:
        return has_text ? bf_chart_fill(chart, "chart-failed-with", "error", cell->text)
                        : bf_term("chart-failed");
    case BF_CELL_OUTCOME:
        return has_text ? cell->text : bf_term("chart-no-result");
    case BF_CELL_VALUE:
    case BF_CELL_SERIES:
        break;
    }
    return cell->value.known ? NULL : bf_term("chart-no-result");
}

static const char *describe_error(BfChart *chart, const BfCell *cell) {
    if (!cell->se.known && (cell->n == 0 || cell->kind != BF_CELL_VALUE))
        return NULL;
    return bf_chart_fill(chart, "chart-error", "se",
                         cell->se.known ? bf_display_error(&chart->display, cell->se).text : "",
                         "n", cell->n > 0 ? bf_digits(cell->n).text : "");
}

static const char *describe_range(BfChart *chart, const BfCell *cell) {
    if (!cell->min.known && !cell->max.known)
        return NULL;
    return bf_chart_fill(chart, "chart-extremes", "min",
                         bf_display_value(&chart->display, cell->min).text, "max",
                         bf_display_value(&chart->display, cell->max).text);
}

BfRunRow bf_run_row_make(BfChart *chart, guint result, guint run) {
    const BfResult *source = bf_dataset_get_result(chart->analysis->dataset, result);
    const BfCell *cell = bf_result_get_cell(source, run);
    BfRunRow row = {.row.label = bf_analysis_get_variant(chart->analysis, run),
                    .row.strong = chart->analysis->runs[run].subject,
                    .run = run,
                    .cell = cell,
                    .absence = describe_absence(chart, cell),
                    .error = -1};
    if (!cell &&
        bf_fields_get(source->withdrawn, bf_dataset_get_run(chart->analysis->dataset, run)->name))
        row.absence = bf_term("chart-value-aside");
    if (cell && cell->note && *cell->note)
        row.row.below = cell->note;
    if (!cell || row.absence)
        return row;
    int compared = chart->analysis->runs[run].comparison;
    const BfComparison *comparison =
        compared < 0 ? NULL : chart->analysis->comparisons->pdata[compared];
    if (comparison && (comparison->changes[result].known || comparison->changes[result].plain))
        row.change = &comparison->changes[result];
    row.value = cell->value.value * chart->display.factor;
    row.value_text = bf_display_value(&chart->display, cell->value);
    if (cell->se.known)
        row.error = MAX(cell->se.value * chart->display.factor, 0);
    return row;
}

int bf_run_rows_compare_falling(gconstpointer a, gconstpointer b) {
    double left = ((const BfRunRow *)a)->value;
    double right = ((const BfRunRow *)b)->value;
    return (left < right) - (left > right);
}

static int compare_best_first(gconstpointer a, gconstpointer b, gpointer chart) {
    const BfRunRow *left = a;
    const BfRunRow *right = b;
    if (left->absence || right->absence)
        return !!left->absence - !!right->absence;
    int order = bf_run_rows_compare_falling(a, b);
    return ((const BfChart *)chart)->result->direction == BF_DIRECTION_LOWER ? -order : order;
}

static void add_rows(BfChart *chart, const BfChartSpec *spec) {
    const BfAnalysis *analysis = chart->analysis;
    guint missing = spec->runs ? 0 : analysis->dataset->runs->len - chart->result->cells->len;
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(BfRunRow));
    for (guint g = 0; g < analysis->groups->len; g++) {
        const BfGroup *group = analysis->groups->pdata[g];
        g_array_set_size(rows, 0);
        for (guint i = 0; i < group->runs->len; i++) {
            guint run = g_array_index(group->runs, guint, i);
            gboolean quiet =
                missing > MAX_MISSING_ROWS || bf_dataset_get_run(analysis->dataset, run)->apart;
            if (!bf_spec_shows_run(spec, run) || (quiet && !bf_result_get_cell(chart->result, run)))
                continue;
            BfRunRow row = bf_run_row_make(chart, spec->result, run);
            row.paint = paints[run];
            row.error_text = row.absence ? NULL : describe_error(chart, row.cell);
            row.range_text = row.absence ? NULL : describe_range(chart, row.cell);
            g_array_append_val(rows, row);
        }
        if (spec->ranked || analysis->order == BF_ORDER_VALUE)
            g_array_sort_with_data(rows, compare_best_first, chart);
        if (rows->len > 0 && *group->name)
            g_array_index(rows, BfRunRow, 0).row.heading = group->name;
        g_array_append_vals(chart->rows, rows->data, rows->len);
    }
    if (missing > MAX_MISSING_ROWS)
        bf_chart_note(chart, "chart-missing-runs", "count", bf_digits(missing).text);
}

/* A note that every bar has is printed once. */
static void lift_shared_note(BfChart *chart) {
    const char *shared = NULL;
    guint count = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (row->absence && !row->row.below)
            continue;
        if (!row->row.below || (shared && !g_str_equal(shared, row->row.below)))
            return;
        shared = row->row.below;
        count++;
    }
    if (count < 2)
        return;
    for (guint i = 0; i < chart->rows->len; i++)
        bf_chart_get_run_row(chart, i)->row.below = NULL;
    bf_chart_note(chart, "chart-shared-note", "note", shared);
}

/* So is an error that all failed runs share. */
static void lift_shared_error(BfChart *chart) {
    const char *shared = NULL;
    guint count = 0;
    for (guint i = 0; i < chart->result->cells->len; i++) {
        const BfCell *cell = &g_array_index(chart->result->cells, BfCell, i);
        if (cell->kind != BF_CELL_FAILED)
            continue;
        if (!cell->text || !*cell->text || (shared && !g_str_equal(shared, cell->text)))
            return;
        shared = cell->text;
        count++;
    }
    if (count < 2)
        return;
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        row->error_in_note = row->cell && row->cell->kind == BF_CELL_FAILED;
    }
    bf_chart_note(chart, "chart-shared-error", "error", shared);
}

static void add_notes(BfChart *chart) {
    lift_shared_error(chart);
    const BfResult *result = chart->result;
    lift_shared_note(chart);
    for (guint i = 0; i < result->footnotes->len; i++)
        bf_chart_add_note(chart, bf_chart_print(chart, "%u. %s", i + 1,
                                                (const char *)result->footnotes->pdata[i]));
    bf_chart_add_note(chart, result->annotation);
}

const char *bf_describe_measure(BfChart *chart, BfDirection direction, gboolean upright) {
    if (direction == BF_DIRECTION_NONE)
        return chart->display.unit;
    return bf_chart_fill(
        chart, direction == BF_DIRECTION_HIGHER ? "chart-more-is-better" : "chart-less-is-better",
        "unit", chart->display.unit, "upright", BF_IF(upright));
}

/* "69% less performance" says nothing of a price, so these show the plain change. */
static gboolean is_outlay(const BfResult *result) {
    return result && result->direction == BF_DIRECTION_LOWER &&
           (bf_result_get_kind(result) == BF_KIND_POWER ||
            bf_result_get_kind(result) == BF_KIND_PRICE);
}

/* Otherwise a plus is the better way, so where less is better the percentage is of the inverse.
 * Returns the phrase that heads the percentages. */
static const char *explain_percentages(BfChart *chart, const BfResult *result) {
    if (!result) {
        bf_chart_explain(chart, "chart-plus-is-better");
        return "chart-performance-versus";
    }
    if (is_outlay(result))
        bf_chart_explain(chart, "chart-percent-of-value");
    if (result->direction != BF_DIRECTION_LOWER || is_outlay(result))
        return "chart-versus";
    if (bf_unit_quantity(result->unit) == BF_QUANTITY_TIME) {
        bf_chart_explain(chart, "chart-percent-of-speed");
        return "chart-speed-versus";
    }
    bf_chart_explain(chart, "chart-percent-of-inverse");
    return "chart-performance-versus";
}

/* Both arguments are counts by verdict. */
static void explain_marks(BfChart *chart, const guint *verdicts, const guint *likely) {
    if (verdicts[BF_VERDICT_BETTER] || verdicts[BF_VERDICT_WORSE])
        bf_chart_explain(chart, "chart-clear-marks", "better", BF_IF(verdicts[BF_VERDICT_BETTER]),
                         "worse", BF_IF(verdicts[BF_VERDICT_WORSE]));
    if (likely[BF_VERDICT_BETTER] || likely[BF_VERDICT_WORSE])
        bf_chart_explain(chart, "chart-likely-marks", "better", BF_IF(likely[BF_VERDICT_BETTER]),
                         "worse", BF_IF(likely[BF_VERDICT_WORSE]));
    if (verdicts[BF_VERDICT_SAME] + verdicts[BF_VERDICT_INCONCLUSIVE] >
        likely[BF_VERDICT_BETTER] + likely[BF_VERDICT_WORSE])
        bf_chart_explain(chart, "chart-grey-marks");
}

void bf_run_rows_tag(BfChart *chart, const BfResult *result) {
    guint verdicts[BF_VERDICT_COUNT] = {0};
    guint likely[BF_VERDICT_COUNT] = {0};
    guint changes = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfChange *change = bf_chart_get_run_row(chart, i)->change;
        if (change) {
            verdicts[change->verdict]++;
            likely[change->likely]++;
            changes++;
        }
    }
    if (changes == 0)
        return;
    gboolean any_tested = verdicts[BF_VERDICT_UNTESTED] < changes;
    const char *baseline = bf_common_baseline(chart);
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (row->change)
            row->row.tag = bf_tag_of_change(row->change, any_tested);
        else if (!row->absence && bf_run_is_baseline(chart->analysis, row->run) &&
                 (!baseline || !chart->analysis->two_factor) && chart->rows->len > 2)
            row->row.tag.word = bf_term("chart-tag-baseline");
        if (row->change && row->change->known && is_outlay(result))
            row->row.tag.text = bf_format_change(1 / row->change->ratio);
    }
    explain_marks(chart, verdicts, likely);
    chart->tag_heading = bf_chart_fill(chart, explain_percentages(chart, result), "baseline",
                                       baseline ? baseline : bf_name_baselines(chart), "untested",
                                       BF_IF(!any_tested));
}

void bf_run_rows_explain_whiskers(BfChart *chart) {
    for (guint i = 0; i < chart->rows->len; i++) {
        if (bf_chart_get_run_row(chart, i)->error >= 0) {
            bf_chart_explain(chart, "chart-whiskers");
            return;
        }
    }
}

static void choose_kind(BfChart *chart) {
    switch (chart->result->kind) {
    case BF_RESULT_BARS:
        bf_run_rows_explain_whiskers(chart);
        break;
    case BF_RESULT_SERIES:
        chart->kind = bf_series_prepare(chart) ? &LINES : &BOXES;
        bf_chart_explain(chart, chart->kind == &LINES ? "chart-series-thinned" : "chart-boxes");
        if (chart->kind == &LINES && bf_series_has_spikes(chart))
            bf_chart_note(chart, "chart-series-spikes");
        break;
    case BF_RESULT_OUTCOMES:
        chart->kind = &OUTCOMES;
        break;
    }
}

BfChart *bf_make_result(const BfAnalysis *analysis, const BfChartSpec *spec) {
    BfChart *chart = bf_chart_start(&BARS, analysis, spec, sizeof(BfRunRow));
    const BfResult *source = bf_dataset_get_result(analysis->dataset, spec->result);
    chart->result = source;
    chart->display = bf_result_display(source);
    g_autofree char *options = bf_labels_word(source->labels, " · ");
    bf_chart_entitle(chart, spec, source->key, bf_result_title(chart, source), options);
    add_rows(chart, spec);
    choose_kind(chart);
    if (bf_spec_sets_aside(spec, spec->result))
        chart->warning = bf_term("chart-result-aside");
    add_notes(chart);
    if (chart->kind != &OUTCOMES)
        chart->measure = bf_describe_measure(chart, source->direction, chart->kind == &LINES);
    if (chart->kind == &BARS || chart->kind == &BOXES)
        bf_run_rows_tag(chart, source);
    chart->alt =
        bf_result_write_alt(chart, spec->runs ? spec->runs->len : analysis->dataset->runs->len);
    return chart;
}
