/* From several results to the bars, scales and headings of one figure. */
#include "chart/panels.h"

#include "base/text.h"
#include "chart/labelling.h"
#include "chart/scope.h"

#include <math.h>
#include <string.h>

/* Results further apart than this would leave the smaller with no bars to compare. */
#define WIDEST_SHARED_SCALE 25
/* Room is short, and the table has every digit. */
#define LEAST_WHOLE_VALUE 1000
#define LONGEST_VALUE 13

static gboolean have_one_unit(const BfPanels *panels) {
    for (guint i = 1; i < panels->count; i++)
        if (!g_str_equal(panels->results[i].unit, panels->results[0].unit))
            return FALSE;
    return TRUE;
}

static BfGrid *tabulate(const BfChart *chart) {
    const BfPanels *panels = chart->data;
    const char *unit = have_one_unit(panels) ? panels->results[0].unit : "";
    BfGrid *grid = bf_grid_new("ttnt" BF_RUN_ROW_COLUMNS);
    bf_grid_add_row(grid, bf_term("chart-head-test"), bf_term("chart-head-run"),
                    *unit ? unit : bf_term("chart-head-value"), bf_term("chart-head-unit"), NULL);
    bf_run_rows_add_heads(bf_term("chart-head-change"), grid);
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfRunRow *bar = bf_chart_get_run_row(chart, i);
        const BfPanelResult *panel = &panels->results[i / panels->runs];
        BfDisplay display = bf_result_display(panel->result);
        bf_grid_add_row(grid, panel->name, bf_run_name(chart->analysis, bar->run),
                        bar->absence ? "–" : bf_display_value(&display, bar->cell->value).text,
                        *unit ? "" : panel->unit, NULL);
        bf_run_row_add_cells(bar, &display, grid);
    }
    bf_grid_drop_empty_columns(grid);
    return grid;
}

static const BfChartKind PANELS = {bf_panels_draw, tabulate};

/* The runs (guint) that tried any of the results. The caller frees the array. */
static GArray *list_runs(BfChart *chart, const BfChartSpec *spec) {
    const BfAnalysis *analysis = chart->analysis;
    g_autofree gboolean *tried = g_new0(gboolean, analysis->dataset->runs->len);
    for (guint r = 0; r < spec->results->len; r++) {
        const GArray *cells =
            bf_dataset_get_result(analysis->dataset, g_array_index(spec->results, guint, r))->cells;
        for (guint i = 0; i < cells->len; i++)
            tried[g_array_index(cells, BfCell, i).run] = TRUE;
    }
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(guint));
    guint absent = 0;
    for (guint i = 0; i < analysis->shown_runs->len; i++) {
        guint run = g_array_index(analysis->shown_runs, guint, i);
        if (tried[run] && bf_spec_shows_run(spec, run))
            g_array_append_val(runs, run);
        else
            absent +=
                bf_spec_shows_run(spec, run) && !bf_dataset_get_run(analysis->dataset, run)->apart;
    }
    if (absent > 0)
        bf_chart_note(chart, "chart-panels-missing", BF_COUNT("count", absent));
    return runs;
}

/* A legend serves if there are few variants, each with a colour of its own. */
static void choose_keys(const BfChart *chart, BfPanels *panels) {
    for (guint i = 0; i < panels->runs; i++) {
        const BfRunRow *bar = bf_chart_get_run_row(chart, i);
        BfKey key = {bar->paint, bf_analysis_get_variant(chart->analysis, bar->run)};
        guint k = 0;
        while (k < panels->key_count && panels->keys[k].paint != key.paint &&
               panels->keys[k].text != key.text)
            k++;
        if (k == panels->key_count && k < BF_MAX_KEYS) {
            panels->keys[panels->key_count++] = key;
        } else if (k == BF_MAX_KEYS || panels->keys[k].paint != key.paint ||
                   panels->keys[k].text != key.text) {
            panels->key_count = 0;
            return;
        }
    }
}

static void label_bars(BfChart *chart, BfPanels *panels) {
    const BfAnalysis *analysis = chart->analysis;
    const BfRunRole *roles = analysis->runs;
    BfRunRow *bars = bf_chart_get_run_row(chart, 0);
    choose_keys(chart, panels);
    panels->by_result = panels->key_count > 0 &&
                        roles[bars[0].run].group == roles[bars[panels->runs - 1].run].group;
    for (guint i = 0; i < chart->rows->len; i++) {
        const BfGroup *group = analysis->groups->pdata[roles[bars[i].run].group];
        gboolean first =
            i % panels->runs == 0 || roles[bars[i - 1].run].group != roles[bars[i].run].group;
        BfRow row = {.label = bars[i].row.label,
                     .strong = bars[i].row.strong,
                     .heading = first && *group->name ? group->name : NULL};
        if (panels->by_result)
            row = first ? panels->results[i / panels->runs].title : (BfRow){0};
        else if (panels->key_count > 0)
            row = (BfRow){.label = first ? group->name : NULL};
        row.tag = bars[i].row.tag;
        row.tag.word = NULL;
        bars[i].row = row;
    }
    const char *system = ((const BfGroup *)analysis->groups->pdata[roles[bars[0].run].group])->name;
    for (guint k = 0; panels->by_result && *system && k < panels->key_count; k++)
        panels->keys[k].text = bf_run_name(analysis, bars[k].run);
}

static void add_bars(BfChart *chart, BfPanelResult *panel, guint result, const GArray *runs,
                     const BfPaint *paints) {
    chart->display = bf_result_display(panel->result);
    panel->unit = chart->display.unit;
    BfAxis scale = {0};
    for (guint i = 0; i < runs->len; i++) {
        BfRunRow bar = bf_run_row_make(chart, result, g_array_index(runs, guint, i));
        bar.paint = paints[bar.run];
        if (fabs(bar.value) >= LEAST_WHOLE_VALUE)
            bar.value_text = bf_format_grouped(bar.value, 0);
        if (strlen(bar.value_text.text) > LONGEST_VALUE)
            g_ascii_formatd(bar.value_text.text, sizeof bar.value_text.text, "%.4g", bar.value);
        bf_axis_include(&scale, bar.value - MAX(bar.error, 0));
        bf_axis_include(&scale, bar.value + MAX(bar.error, 0));
        g_array_append_val(chart->rows, bar);
    }
    panel->low = scale.low;
    panel->high = scale.high;
}

static gboolean are_alike(const BfPanelResult *a, const BfPanelResult *b) {
    return g_str_equal(a->unit, b->unit) && a->result->direction == b->result->direction;
}

/* Gives them one scale if they can share it. */
static gboolean share_scale(BfPanels *panels) {
    BfAxis all = {0};
    double least = INFINITY;
    for (guint i = 0; i < panels->count; i++) {
        const BfPanelResult *panel = &panels->results[i];
        bf_axis_include(&all, panel->low);
        bf_axis_include(&all, panel->high);
        least = panel->high > panel->low ? fmin(least, panel->high - panel->low) : least;
    }
    if (!(all.high - all.low <= WIDEST_SHARED_SCALE * least))
        return FALSE;
    for (guint i = 0; i < panels->count; i++) {
        panels->results[i].low = all.low;
        panels->results[i].high = all.high;
    }
    return TRUE;
}

static gboolean have_one_title(const BfPanels *panels) {
    for (guint i = 1; i < panels->count; i++)
        if (!g_str_equal(panels->results[i].result->title, panels->results[0].result->title))
            return FALSE;
    return TRUE;
}

static const char *word_measure(BfChart *chart, const BfPanelResult *panel) {
    BfDirection direction = panel->result->direction;
    if (direction == BF_DIRECTION_NONE)
        return panel->unit;
    return bf_chart_fill(chart, "chart-panel-measure", "unit", panel->unit, "more",
                         BF_IF(direction == BF_DIRECTION_HIGHER));
}

static void name_results(BfChart *chart, const BfChartSpec *spec, gboolean alike) {
    BfPanels *panels = chart->data;
    g_autofree const char **details = bf_result_details_new(chart, spec->results);
    gboolean one_title = have_one_title(panels);
    for (guint i = 0; i < panels->count; i++) {
        BfPanelResult *panel = &panels->results[i];
        guint result = g_array_index(spec->results, guint, i);
        BfRow whole = {.label = panel->result->title, .detail = details[result]};
        panel->title.label = spec->panels                    ? bf_chart_keep(chart, spec->panels[i])
                             : one_title && *details[result] ? details[result]
                                                             : bf_row_name(chart, &whole);
        panel->name = bf_mark_if_aside(chart, spec, result, panel->title.label);
        panel->title.detail =
            bf_mark_if_aside(chart, spec, result, alike ? "" : word_measure(chart, panel));
        if (bf_spec_sets_aside(spec, result))
            chart->warning = bf_term("chart-panels-aside");
    }
}

/* The options that all the results have, which no heading repeats. */
static const char *word_shared_options(BfChart *chart, const BfPanels *panels) {
    g_autoptr(BfLabels) shared = bf_labels_new();
    const BfLabels *first = panels->results[0].result->labels;
    for (guint l = 0; l < first->len; l++) {
        const BfLabel *label = bf_labels_at(first, l);
        guint sharers = 0;
        for (guint i = 0; i < panels->count; i++) {
            const BfLabel *other = bf_labels_find(panels->results[i].result->labels, label->name);
            sharers += other && g_str_equal(other->value, label->value);
        }
        if (sharers == panels->count)
            bf_labels_add_copy(shared, label);
    }
    g_autofree char *options = bf_labels_word(shared, " · ");
    return bf_chart_keep(chart, options);
}

static void sum_up(BfChart *chart, const BfPanels *panels) {
    const BfRunRow *bars = bf_chart_get_run_row(chart, 0);
    guint ends[] = {G_MAXUINT, G_MAXUINT};
    for (guint i = 0; i < chart->rows->len; i++) {
        if (!bars[i].change || !bars[i].change->known)
            continue;
        if (ends[0] == G_MAXUINT || bars[i].change->ratio < bars[ends[0]].change->ratio)
            ends[0] = i;
        if (ends[1] == G_MAXUINT || bars[i].change->ratio > bars[ends[1]].change->ratio)
            ends[1] = i;
    }
    const char *changes[] = {"", ""};
    for (guint e = ends[0] == ends[1]; e < 2 && ends[e] != G_MAXUINT; e++)
        changes[e] =
            bf_chart_fill(chart, "chart-panels-change", "change", bars[ends[e]].row.tag.text.text,
                          "test", panels->results[ends[e] / panels->runs].name, "run",
                          bf_run_name(chart->analysis, bars[ends[e]].run));
    bf_chart_sum_up(chart,
                    bf_chart_fill(chart, "chart-panels-ends", BF_COUNT("tests", panels->count),
                                  BF_COUNT("runs", panels->runs), "low", changes[0], "high",
                                  changes[1]));
}

/* A result's footnotes, and then its annotation. */
static char *get_remark(const BfResult *result, guint i) {
    return i < result->footnotes->len ? result->footnotes->pdata[i] : result->annotation;
}

/* One that every test has is printed once, and any other with its test's name. */
static void add_remarks(BfChart *chart, const BfPanels *panels) {
    g_autoptr(GHashTable) sharers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint p = 0; p < panels->count; p++) {
        for (guint i = 0; i <= panels->results[p].result->footnotes->len; i++) {
            char *text = get_remark(panels->results[p].result, i);
            if (GPOINTER_TO_UINT(g_hash_table_lookup(sharers, text)) == p)
                g_hash_table_insert(sharers, text, GUINT_TO_POINTER(p + 1));
        }
    }
    for (guint p = 0; p < panels->count; p++) {
        for (guint i = 0; i <= panels->results[p].result->footnotes->len; i++) {
            const char *text = get_remark(panels->results[p].result, i);
            if (*text && GPOINTER_TO_UINT(g_hash_table_lookup(sharers, text)) < panels->count)
                bf_chart_note(chart, "chart-panels-remark", "test", panels->results[p].name,
                              "remark", text);
            else if (*text && p == 0)
                bf_chart_add_note(chart, text);
        }
    }
}

static void describe(BfChart *chart, const BfChartSpec *spec, gboolean alike) {
    BfPanels *panels = chart->data;
    const BfResult *first = panels->results[0].result;
    gboolean one_title = have_one_title(panels);
    g_autofree char *slug = bf_slug(first->title);
    bf_chart_entitle(chart, spec, bf_chart_print(chart, "tests_%s", slug),
                     one_title ? bf_result_title(chart, first) : bf_term("chart-panels-title"),
                     one_title && panels->count > 1 ? word_shared_options(chart, panels) : "");
    chart->measure = alike ? bf_describe_measure(chart, first->direction, FALSE) : NULL;
    if (!panels->one_scale)
        bf_chart_note(chart, "chart-panels-scales");
    add_remarks(chart, panels);
    bf_run_rows_explain_whiskers(chart);
    bf_run_rows_tag(chart, alike ? first : NULL);
    sum_up(chart, panels);
}

BfChart *bf_make_panels(const BfAnalysis *analysis, const BfChartSpec *spec) {
    if (!spec->results || spec->results->len == 0)
        return NULL;
    g_autoptr(BfChart) chart = bf_chart_start(&PANELS, analysis, spec, sizeof(BfRunRow));
    g_autoptr(GArray) runs = list_runs(chart, spec);
    if (runs->len == 0)
        return NULL;
    BfPanels *panels = chart->data =
        bf_chart_copy(chart, NULL, sizeof(BfPanels) + spec->results->len * sizeof(BfPanelResult));
    panels->count = spec->results->len;
    panels->runs = runs->len;
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    gboolean alike = TRUE;
    for (guint i = 0; i < panels->count; i++) {
        guint result = g_array_index(spec->results, guint, i);
        panels->results[i].result = bf_dataset_get_result(analysis->dataset, result);
        add_bars(chart, &panels->results[i], result, runs, paints);
        alike &= are_alike(&panels->results[0], &panels->results[i]);
    }
    panels->one_scale = alike && share_scale(panels);
    name_results(chart, spec, alike);
    describe(chart, spec, alike);
    label_bars(chart, panels);
    return g_steal_pointer(&chart);
}
