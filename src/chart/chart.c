/* A chart's life, whatever its kind. */
#include "base/text.h"
#include "chart/labelling.h"
#include "chart/scope.h"
#include "chart/sweep.h"

BfChart *bf_chart_start(const BfChartKind *kind, const BfAnalysis *analysis,
                        const BfChartSpec *spec, gsize row_size) {
    BfChart *chart = g_new0(BfChart, 1);
    chart->kind = kind;
    chart->analysis = analysis;
    chart->cost = spec->cost;
    chart->name = chart->title = chart->subtitle = chart->alt = "";
    chart->rows = g_array_new(FALSE, TRUE, row_size);
    chart->comparisons = g_ptr_array_new();
    for (guint i = 0; analysis && i < analysis->comparisons->len; i++) {
        BfComparison *comparison = analysis->comparisons->pdata[i];
        if (bf_spec_shows_run(spec, comparison->candidate))
            g_ptr_array_add(chart->comparisons, comparison);
    }
    chart->notes = g_ptr_array_new();
    chart->caption = g_ptr_array_new_with_free_func(g_free);
    chart->copies = g_ptr_array_new_with_free_func(g_free);
    chart->strings = g_string_chunk_new(1024);
    return chart;
}

/* Keys and names, unlike indexes, stay when the data grows. */
static const char *qualify_name(BfChart *chart, const BfChartSpec *spec, const char *name) {
    g_autoptr(GString) choice = g_string_new(NULL);
    for (guint i = 0; spec->results && i < spec->results->len; i++)
        g_string_append_printf(
            choice, "%s ",
            bf_dataset_get_result(chart->analysis->dataset, g_array_index(spec->results, guint, i))
                ->key);
    for (guint i = 0; spec->runs && i < spec->runs->len; i++)
        g_string_append_printf(choice, "\n%s",
                               bf_run_name(chart->analysis, g_array_index(spec->runs, guint, i)));
    g_autofree char *hash = choice->len > 0 ? bf_short_hash(choice->str) : NULL;
    return hash ? bf_chart_print(chart, "%s_%s", name, hash) : name;
}

void bf_chart_entitle(BfChart *chart, const BfChartSpec *spec, const char *name, const char *title,
                      const char *subtitle) {
    chart->name = bf_chart_keep(chart, spec->name ? spec->name : qualify_name(chart, spec, name));
    chart->title = bf_chart_keep(chart, spec->title ? spec->title : title);
    chart->subtitle = bf_chart_keep(chart, spec->subtitle ? spec->subtitle : subtitle);
}

void bf_chart_retitle(BfChart *chart, const BfChartSpec *spec) {
    bf_chart_entitle(chart, spec, chart->name, chart->title, chart->subtitle);
}

void bf_chart_sum_up(BfChart *chart, const char *finding) {
    chart->alt = bf_chart_fill(chart, "chart-alt", "title", chart->title, "subtitle",
                               chart->subtitle, "finding", finding);
}

BfChart *bf_chart_new(const BfAnalysis *analysis, const BfChartSpec *spec) {
    static BfChartMaker *const makers[] = {
        [BF_CHART_RESULT] = bf_make_result,     [BF_CHART_PANELS] = bf_make_panels,
        [BF_CHART_HEADLINE] = bf_make_headline, [BF_CHART_TOPICS] = bf_make_topics,
        [BF_CHART_RANKING] = bf_make_ranking,   [BF_CHART_SCATTER] = bf_make_scatter,
        [BF_CHART_GEOMEAN] = bf_make_geomean,   [BF_CHART_SYSTEMS] = bf_make_systems,
        [BF_CHART_CHANGES] = bf_make_changes,   [BF_CHART_HEATMAP] = bf_make_heatmap,
        [BF_CHART_VERDICTS] = bf_make_verdicts, [BF_CHART_MERIT] = bf_make_merit,
        [BF_CHART_DIVISOR] = bf_make_divisor,   [BF_CHART_LOWS] = bf_make_lows};
    return makers[spec->type](analysis, spec);
}

BfChart *bf_chart_new_fullest_result(const BfAnalysis *analysis) {
    guint fullest = 0;
    guint most = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(analysis->dataset, i)->cells;
        guint values = 0;
        for (guint c = 0; c < cells->len; c++)
            values += bf_cell_has_value(&g_array_index(cells, BfCell, c));
        fullest = values > most ? i : fullest;
        most = MAX(most, values);
    }
    return most > 0 ? bf_make_result(analysis, &(BfChartSpec){.result = fullest}) : NULL;
}

BfChart *bf_chart_new_changes(const BfAnalysis *analysis, guint comparison, guint limit) {
    return bf_make_changes(analysis, &(BfChartSpec){.comparison = comparison, .limit = limit});
}

BfChart *bf_chart_new_geomean(const BfAnalysis *analysis, const GArray *without) {
    return bf_make_geomean(analysis, &(BfChartSpec){.aside = without});
}

void bf_chart_free(BfChart *chart) {
    if (!chart)
        return;
    g_array_unref(chart->rows);
    g_ptr_array_unref(chart->comparisons);
    g_ptr_array_unref(chart->notes);
    g_ptr_array_unref(chart->caption);
    g_string_chunk_free(chart->strings);
    g_ptr_array_unref(chart->copies);
    g_free(chart);
}

const char *bf_chart_keep(BfChart *chart, const char *text) {
    return g_string_chunk_insert(chart->strings, text);
}

gpointer bf_chart_copy(BfChart *chart, gconstpointer bytes, gsize size) {
    gpointer copy = bytes ? g_memdup2(bytes, size) : g_malloc0(size);
    g_ptr_array_add(chart->copies, copy);
    return copy;
}

const char *bf_chart_print(BfChart *chart, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return bf_chart_keep(chart, text);
}

void bf_chart_add_note(BfChart *chart, const char *text) {
    g_ptr_array_add(chart->notes, (gpointer)text);
}

void bf_chart_add_to_caption(BfChart *chart, char *sentence) {
    g_ptr_array_add(chart->caption, sentence);
}

void bf_grid_add_row(BfGrid *grid, const char *first, ...) {
    va_list cells;
    va_start(cells, first);
    for (const char *cell = first; cell; cell = va_arg(cells, const char *))
        bf_grid_add(grid, cell);
    va_end(cells);
}

void bf_grid_add_heads(BfGrid *grid, const char *first, ...) {
    va_list phrases;
    va_start(phrases, first);
    for (const char *phrase = first; phrase; phrase = va_arg(phrases, const char *))
        bf_grid_add(grid, bf_term(phrase));
    va_end(phrases);
}

static void add_if_any(GPtrArray *charts, BfChart *chart) {
    if (chart)
        g_ptr_array_add(charts, chart);
}

GPtrArray *bf_charts_new_all(const BfAnalysis *analysis) {
    GPtrArray *charts = g_ptr_array_new_with_free_func((GDestroyNotify)bf_chart_free);
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        g_ptr_array_add(charts, bf_make_result(analysis, &(BfChartSpec){.result = i}));
    add_if_any(charts, bf_chart_new_geomean(analysis, NULL));
    add_if_any(charts, bf_make_systems(analysis, &(BfChartSpec){0}));
    add_if_any(charts, bf_make_headline(analysis, &(BfChartSpec){0}));
    add_if_any(charts, bf_make_ranking(analysis, &(BfChartSpec){0}));
    for (guint i = 0; i < analysis->comparisons->len; i++)
        add_if_any(charts, bf_chart_new_changes(analysis, i, 0));
    add_if_any(charts, bf_make_heatmap(analysis, &(BfChartSpec){0}));
    add_if_any(charts, bf_make_verdicts(analysis, &(BfChartSpec){0}));
    for (BfDivisor divisor = 0; divisor < BF_DIVISOR_COUNT; divisor++) {
        add_if_any(charts, bf_make_scatter(analysis, &(BfChartSpec){.divisor = divisor}));
        add_if_any(charts, bf_make_merit(analysis, &(BfChartSpec){.divisor = divisor}));
        add_if_any(charts, bf_make_divisor(analysis, &(BfChartSpec){.divisor = divisor}));
    }
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        add_if_any(charts, bf_make_lows(analysis, &(BfChartSpec){.result = i}));
    bf_charts_add_excerpts(charts, analysis);
    bf_charts_add_sweeps(charts, analysis);
    return charts;
}

const char *bf_chart_get_name(const BfChart *chart) {
    return chart->name;
}

const char *bf_chart_get_title(const BfChart *chart) {
    return chart->title;
}

const char *bf_chart_get_subtitle(const BfChart *chart) {
    return chart->subtitle;
}

const char *bf_chart_get_alt(const BfChart *chart) {
    return chart->alt;
}

char *bf_chart_word_caption(const BfChart *chart, GHashTable *told) {
    GString *caption = g_string_new(NULL);
    for (guint i = 0; i < chart->caption->len; i++) {
        char *sentence = chart->caption->pdata[i];
        if (*sentence && (!told || g_hash_table_add(told, sentence)))
            g_string_append_printf(caption, "%s%s", caption->len ? " " : "", sentence);
    }
    return g_string_free(caption, FALSE);
}

BfGrid *bf_chart_tabulate(const BfChart *chart) {
    return chart->kind->tabulate(chart);
}

void bf_chart_sign(BfChart *chart, const char *site, const char *credit) {
    chart->site = site ? bf_chart_keep(chart, site) : NULL;
    chart->credit = credit ? bf_chart_keep(chart, credit) : NULL;
}
