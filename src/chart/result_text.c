/* A result's chart in words and as a table, for readers who cannot see it or want its numbers. */
#include "chart/labelling.h"
#include "chart/result.h"
#include "chart/scope.h"

#include <math.h>

#define MAX_NAMED_OUTCOMES 6
#define LEAST_PERCENT_REACH 5

/* Takes the sentence. */
static void append_sentence(GString *alt, char *sentence) {
    g_string_append(g_string_append_c(alt, ' '), sentence);
    g_free(sentence);
}

static void append_extremes(GString *alt, const BfChart *chart) {
    const BfRunRow *lowest = NULL;
    const BfRunRow *highest = NULL;
    guint count = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (row->absence)
            continue;
        lowest = !lowest || row->value < lowest->value ? row : lowest;
        highest = !highest || row->value > highest->value ? row : highest;
        count++;
    }
    if (!lowest || !highest)
        return;
    const char *phrase = count == 1          ? "chart-alt-value"
                         : lowest == highest ? "chart-alt-equal"
                                             : "chart-alt-values";
    append_sentence(alt, bf_fill(phrase, "means", BF_IF(chart->result->kind == BF_RESULT_SERIES),
                                 "count", bf_digits(count).text, "unit", chart->display.unit, "low",
                                 lowest->value_text.text, "low_run",
                                 bf_run_name(chart->analysis, lowest->run), "high",
                                 highest->value_text.text, "high_run",
                                 bf_run_name(chart->analysis, highest->run), "more",
                                 BF_IF(chart->result->direction == BF_DIRECTION_HIGHER), "less",
                                 BF_IF(chart->result->direction == BF_DIRECTION_LOWER)));
}

static void append_changes(GString *alt, const BfChart *chart) {
    guint verdicts[BF_VERDICT_COUNT] = {0};
    double low = G_MAXDOUBLE;
    double high = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfChange *change = bf_chart_get_run_row(chart, i)->change;
        if (!change || !change->known)
            continue;
        verdicts[change->verdict]++;
        low = MIN(low, change->ratio);
        high = MAX(high, change->ratio);
    }
    if (high == 0)
        return;
    g_autoptr(GString) counts = g_string_new(NULL);
    for (int verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        bf_append_verdict_count(counts, verdict, verdicts[verdict]);
    BfDirection direction = chart->result->direction;
    gboolean timed = direction == BF_DIRECTION_LOWER &&
                     bf_unit_quantity(chart->result->unit) == BF_QUANTITY_TIME;
    append_sentence(
        alt, bf_fill("chart-alt-changes", "directed", BF_IF(direction != BF_DIRECTION_NONE),
                     "timed", BF_IF(timed), "baseline", bf_common_baseline(chart), "low",
                     bf_format_change(low).text, "high",
                     low < high ? bf_format_change(high).text : "", "verdicts", counts->str));
}

static void append_absences(GString *alt, const BfChart *chart, guint runs) {
    guint absent = runs - chart->rows->len;
    guint named = 0;
    guint unnamed = 0;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        if (!row->cell || row->cell->kind != BF_CELL_OUTCOME)
            absent += row->absence != NULL;
        else if (named++ < MAX_NAMED_OUTCOMES)
            g_string_append_printf(alt, " %s: %s.", bf_run_name(chart->analysis, row->run),
                                   row->absence);
        else
            unnamed++;
    }
    if (unnamed > 0)
        append_sentence(alt, bf_fill("chart-alt-more", "count", bf_digits(unnamed).text));
    if (absent > 0)
        append_sentence(alt, bf_fill("chart-alt-absent", BF_COUNT("count", absent)));
}

const char *bf_result_write_alt(BfChart *chart, guint runs) {
    g_autoptr(GString) alt = g_string_new(chart->title);
    if (*chart->result->description)
        g_string_append_printf(alt, ", %s", chart->result->description);
    g_string_append_c(alt, '.');
    append_extremes(alt, chart);
    append_changes(alt, chart);
    append_absences(alt, chart, runs);
    if (chart->warning)
        g_string_append_printf(alt, " %s", chart->warning);
    return bf_chart_keep(chart, alt->str);
}

void bf_run_row_add_cells(const BfRunRow *row, const BfDisplay *display, BfGrid *grid) {
    static const BfCell none;
    const BfCell *cell = row->absence ? &none : row->cell;
    bf_grid_add_row(grid, cell->se.known ? bf_display_error(display, cell->se).text : "",
                    cell->n > 0 ? bf_format_grouped(cell->n, 0).text : "",
                    bf_display_value(display, cell->min).text,
                    bf_display_value(display, cell->max).text, row->row.tag.text.text,
                    row->change ? bf_name_verdict(row->change->verdict, row->change->likely) : "",
                    row->absence ? row->absence
                    : cell->note ? cell->note
                                 : "",
                    NULL);
}

void bf_run_rows_add_heads(const char *change, BfGrid *grid) {
    bf_grid_add_heads(grid, "chart-head-se", "chart-head-n", "chart-head-min", "chart-head-max",
                      NULL);
    bf_grid_add(grid, change);
    bf_grid_add_heads(grid, "chart-head-verdict", "chart-head-note", NULL);
}

BfGrid *bf_result_tabulate(const BfChart *chart) {
    const char *unit = *chart->display.unit ? chart->display.unit : bf_term("chart-head-value");
    g_autofree char *change = g_strdup(chart->tag_heading ? chart->tag_heading : "");
    if (!g_str_has_prefix(change, "vs"))
        change[0] = g_ascii_toupper(change[0]);
    BfGrid *grid = bf_grid_new("tn" BF_RUN_ROW_COLUMNS);
    bf_grid_add_row(grid, bf_term("chart-head-run"), unit, NULL);
    bf_run_rows_add_heads(change, grid);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, bf_run_name(chart->analysis, row->run),
                        row->absence ? "–" : row->value_text.text, NULL);
        bf_run_row_add_cells(row, &chart->display, grid);
    }
    bf_grid_drop_empty_columns(grid);
    return grid;
}

BfGrid *bf_series_tabulate(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("tnnnnnnn");
    g_autofree char *mean = bf_fill("chart-head-mean", "unit", chart->display.unit);
    bf_grid_add_row(grid, bf_term("chart-head-run"), mean, NULL);
    bf_grid_add_heads(grid, "chart-head-min", "chart-head-lower-quartile", "chart-head-median",
                      "chart-head-upper-quartile", "chart-head-max", "chart-head-readings", NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        const BfSpread *spread = &row->spread;
        const double numbers[] = {spread->min, spread->lower_quartile, spread->median,
                                  spread->upper_quartile, spread->max};
        guint count = 0;
        if (!row->absence)
            bf_cell_get_readings(row->cell, &count);
        bf_grid_add_row(grid, bf_run_name(chart->analysis, row->run),
                        row->absence ? "–" : row->value_text.text, NULL);
        for (gsize n = 0; n < G_N_ELEMENTS(numbers); n++)
            bf_grid_add(grid, row->absence ? "" : bf_series_format(chart, numbers[n]).text);
        bf_grid_add(grid, bf_format_grouped(count, 0).text);
    }
    return grid;
}

BfGrid *bf_outcomes_tabulate(const BfChart *chart) {
    BfGrid *grid = bf_grid_new("tt");
    bf_grid_add_heads(grid, "chart-head-run", "chart-head-outcome", NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, bf_run_name(chart->analysis, row->run),
                        row->absence ? row->absence : row->value_text.text, NULL);
    }
    return grid;
}

BfRunRow bf_plain_bar_of_ratio(const BfChart *chart, const char *name, double ratio,
                               guint results) {
    return (BfRunRow){.value = bf_chart_to_percent(chart, fmin(ratio, G_MAXDOUBLE / 100)),
                      .reach = LEAST_PERCENT_REACH,
                      .error = -1,
                      .value_text = bf_chart_format_ratio(chart, ratio),
                      .name = name,
                      .results = results};
}

void bf_plain_bars_sum_up(BfChart *chart) {
    const BfRunRow *lowest = bf_chart_get_run_row(chart, 0);
    const BfRunRow *highest = lowest;
    for (guint i = 1; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        lowest = row->value < lowest->value ? row : lowest;
        highest = row->value > highest->value ? row : highest;
    }
    bf_chart_sum_up(chart,
                    lowest == highest
                        ? lowest->value_text.text
                        : bf_chart_fill(chart, "chart-ends", "low", lowest->value_text.text,
                                        "low_run", lowest->name, "high", highest->value_text.text,
                                        "high_run", highest->name));
}

BfGrid *bf_plain_bars_tabulate(const BfChart *chart, const char *names, const char *values,
                               gboolean counts) {
    BfGrid *grid = bf_grid_new(counts ? "tnn" : "tn");
    bf_grid_add_row(grid, bf_term(names), values, counts ? bf_term("chart-head-results") : NULL,
                    NULL);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *row = bf_chart_get_run_row(chart, i);
        bf_grid_add_row(grid, row->name, row->value_text.text,
                        counts ? bf_format_grouped(row->results, 0).text : NULL, NULL);
    }
    return grid;
}

void bf_run_rows_label_briefly(BfChart *chart) {
    const BfAnalysis *analysis = chart->analysis;
    const BfRunRole *first = &analysis->runs[bf_chart_get_run_row(chart, 0)->run];
    gboolean one_group = TRUE;
    gboolean one_variant = TRUE;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRole *role = &analysis->runs[bf_chart_get_run_row(chart, i)->run];
        one_group &= role->group == first->group;
        one_variant &= role->variant == first->variant;
    }
    for (guint i = 0; i < chart->rows->len; i++) {
        BfRunRow *row = bf_chart_get_run_row(chart, i);
        const BfGroup *group = analysis->groups->pdata[analysis->runs[row->run].group];
        const char *variant = bf_analysis_get_variant(analysis, row->run);
        row->row.label = one_group || !*group->name ? variant : group->name;
        row->row.detail = one_variant || row->row.label == variant ? NULL : variant;
    }
}
