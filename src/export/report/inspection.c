#include "export/report/inspection.h"

#include "analysis/sweeps.h"
#include "base/escape.h"
#include "base/text.h"
#include "export/json_text.h"
#include "export/report/terminal.h"

#include <string.h>

#define LEVELS_WIDTH 46
#define MAX_ROWS 24
#define MAX_SUGGESTED 6

typedef struct {
    const BfResult *first;
    guint results;
    gboolean off;
} Metric;

static void count_metrics(GArray *metrics, GHashTable *places, const GPtrArray *results,
                          gboolean off) {
    for (guint i = 0; i < results->len; i++) {
        const BfResult *result = results->pdata[i];
        char *key = g_strdup_printf("%s\n%s\n%d %d", result->metric, result->unit,
                                    (int)result->direction, (int)result->metric_kind);
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
        if (!place)
            place = g_array_append_vals(metrics, &(Metric){result, 0, off}, 1)->len;
        g_hash_table_insert(places, key, GUINT_TO_POINTER(place));
        g_array_index(metrics, Metric, place - 1).results++;
    }
}

static GArray *list_metrics(const BfDataset *dataset) {
    GArray *metrics = g_array_new(FALSE, FALSE, sizeof(Metric));
    g_autoptr(GHashTable) places = bf_text_table_new();
    count_metrics(metrics, places, dataset->results, FALSE);
    count_metrics(metrics, places, dataset->unused, TRUE);
    return metrics;
}

static const char *name_of(const BfResult *result) {
    return *result->metric ? result->metric : result->title;
}

/* What is charted lies along an axis unasked, where it makes a sweep. */
static BfUse find_role(const BfAnalysis *analysis, const BfDimension *dimension) {
    return dimension->use == BF_USE_CHART && bf_analysis_sweeps_along(analysis, dimension->name)
               ? BF_USE_X
               : dimension->use;
}

void bf_report_inspection_json(GString *out, const BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    g_string_append(out, "{\n  \"dimensions\": [");
    for (guint i = 0; i < dataset->dimensions->len; i++) {
        const BfDimension *dimension = dataset->dimensions->pdata[i];
        g_string_append(out, i ? ",\n    {" : "\n    {");
        bf_append_json_text(out, "name", dimension->name);
        bf_append_json_text(out, "scale", bf_scale_name(dimension->scale));
        bf_append_json_texts(out, "levels", dimension->levels);
        bf_append_json_text(out, "role", bf_use_name(find_role(analysis, dimension)));
        g_string_append_c(out, '}');
    }
    g_string_append(out, "\n  ],\n  \"metrics\": [");
    g_autoptr(GArray) metrics = list_metrics(dataset);
    for (guint i = 0; i < metrics->len; i++) {
        const Metric *metric = &g_array_index(metrics, Metric, i);
        g_string_append(out, i ? ",\n    {" : "\n    {");
        bf_append_json_text(out, "name", name_of(metric->first));
        bf_append_json_text(out, "unit", metric->first->unit);
        bf_append_json_text(out, "direction", bf_direction_name(metric->first->direction));
        bf_append_json_text(out, "kind", bf_kind_name(metric->first->metric_kind));
        g_string_append_printf(out, ", \"used\": %s}", metric->off ? "false" : "true");
    }
    g_string_append(out, "\n  ]\n}\n");
}

/* As it would be typed in a shell. */
static char *quote(const char *word) {
    gboolean plain =
        *word && !word[strspn(word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.,=/+-")];
    return plain ? g_strdup(word) : g_shell_quote(word);
}

static gboolean could_compare(const BfDimension *dimension) {
    return dimension->levels->len > 1 && dimension->use != BF_USE_COMPARE &&
           dimension->use != BF_USE_IGNORED;
}

static gboolean is_test(const BfDimension *dimension) {
    return g_str_equal(dimension->name, BF_DIMENSION_TEST);
}

/* Words are likelier to be rivals than numbers are, and a test is the last resort. */
static int rank_as_rival(const BfDimension *dimension) {
    if (dimension->use == BF_USE_GROUP)
        return 0;
    return is_test(dimension) ? 3 : dimension->scale == BF_SCALE_NOMINAL ? 1 : 2;
}

static const BfDimension *find_rival(const BfDataset *dataset) {
    const BfDimension *best = NULL;
    for (guint i = 0; i < dataset->dimensions->len; i++) {
        const BfDimension *dimension = dataset->dimensions->pdata[i];
        if (could_compare(dimension) && (!best || rank_as_rival(dimension) < rank_as_rival(best)))
            best = dimension;
    }
    return best;
}

char *bf_suggest_comparison(const BfDataset *dataset) {
    const BfDimension *rival = find_rival(dataset);
    if (!rival)
        return g_strdup("Name a second file.");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < dataset->dimensions->len && names->len <= MAX_SUGGESTED; i++)
        if (could_compare(dataset->dimensions->pdata[i]))
            g_ptr_array_add(names, names->len < MAX_SUGGESTED
                                       ? ((BfDimension *)dataset->dimensions->pdata[i])->name
                                       : (gpointer) "others");
    g_autofree char *name = quote(rival->name);
    g_autofree char *level = quote(rival->levels->pdata[0]);
    GString *out = g_string_new("What varies is ");
    bf_append_list(out, names, "and");
    g_string_append_printf(out,
                           ". Try --compare %s --baseline %s, or name a second file; `benchfolio "
                           "inspect` shows more.",
                           name, level);
    return g_string_free(out, FALSE);
}

static char *word_levels(const BfDimension *dimension) {
    const GPtrArray *levels = dimension->levels;
    GString *text = g_string_new(NULL);
    guint shown = 0;
    while (shown < levels->len &&
           (shown == 0 || text->len + strlen(levels->pdata[shown]) <= LEVELS_WIDTH)) {
        g_string_append_printf(text, "%s%s", shown ? ", " : "", (char *)levels->pdata[shown]);
        shown++;
    }
    if (shown < levels->len && dimension->scale != BF_SCALE_NOMINAL)
        g_string_append_printf(text, " … %s (%u)", (char *)levels->pdata[levels->len - 1],
                               levels->len);
    else if (shown < levels->len)
        g_string_append_printf(text, " … (%u)", levels->len);
    return g_string_free(text, FALSE);
}

static void append_dimensions(GString *out, const BfAnalysis *analysis) {
    const BfDataset *dataset = analysis->dataset;
    static const char *const meanings[] = {
        [BF_USE_COMPARE] = "compare: a bar each", [BF_USE_GROUP] = "group: a baseline each",
        [BF_USE_X] = "x: along an axis",          [BF_USE_CHART] = "chart: a chart each",
        [BF_USE_REPEAT] = "repeat: pooled",       [BF_USE_IGNORED] = "ignored"};
    g_autoptr(BfGrid) grid = bf_grid_new("tttt");
    bf_grid_add_texts(grid, (const char *[]){"Dimension", "Role", "Scale", "Levels"});
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (BfUse use = BF_USE_COMPARE; use <= BF_USE_IGNORED; use++) {
        for (guint i = 0; i < dataset->dimensions->len; i++) {
            const BfDimension *dimension = dataset->dimensions->pdata[i];
            gboolean dull =
                dimension->levels->len == 1 && use >= BF_USE_CHART && !is_test(dimension);
            if (find_role(analysis, dimension) != use)
                continue;
            g_autofree char *levels = word_levels(dimension);
            if (dull || bf_grid_count_rows(grid) > MAX_ROWS)
                g_ptr_array_add(others, dimension->name);
            else
                bf_grid_add_texts(grid, (const char *[]){dimension->name, meanings[use],
                                                         bf_scale_name(dimension->scale), levels});
        }
    }
    bf_terminal_append_grid(g_string_append_c(out, '\n'), grid, NULL);
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, others, "and");
    if (list->len) {
        bf_escape_terminal(g_string_append(out, bf_grid_count_rows(grid) > MAX_ROWS
                                                    ? "  Also: "
                                                    : "  With one level: "),
                           list->str);
        g_string_append_c(out, '\n');
    }
}

static void append_metrics(GString *out, const GArray *metrics) {
    static const char *const ways[] = {"unknown", "more", "less"};
    g_autoptr(BfGrid) grid = bf_grid_new("ttttt");
    bf_grid_add_texts(grid, (const char *[]){"Metric", "Unit", "Better", "Kind", "Results"});
    for (guint i = 0; i < MIN(metrics->len, MAX_ROWS); i++) {
        const Metric *metric = &g_array_index(metrics, Metric, i);
        const BfResult *result = metric->first;
        g_autofree char *count = g_strdup_printf("%u", metric->results);
        bf_grid_add_texts(
            grid, (const char *[]){name_of(result), result->unit, ways[result->direction],
                                   bf_kind_name(result->metric_kind), metric->off ? "off" : count});
    }
    bf_terminal_append_grid(g_string_append_c(out, '\n'), grid, NULL);
    if (metrics->len > MAX_ROWS)
        g_string_append_printf(out, "  And %u more; --format json lists all.\n",
                               metrics->len - MAX_ROWS);
}

static void add_advice(BfGrid *grid, const char *option, const char *name, const char *value,
                       const char *effect) {
    g_autofree char *typed = g_strjoin("=", name, value, NULL);
    g_autofree char *quoted = quote(typed);
    g_autofree char *whole = g_strjoin(" ", option, quoted, NULL);
    bf_grid_add_texts(grid, (const char *[]){whole, effect});
}

static void advise_on_metrics(BfGrid *grid, const GArray *metrics) {
    const BfResult *undirected = NULL;
    const BfResult *other = NULL;
    for (guint i = metrics->len; i-- > 0;) {
        const Metric *metric = &g_array_index(metrics, Metric, i);
        if (!metric->off && metric->first->direction == BF_DIRECTION_NONE)
            undirected = metric->first;
        if (metrics->len > 1 && (metric->off || !other))
            other = metric->first;
    }
    if (undirected)
        add_advice(grid, "--direction", name_of(undirected), "lower", "say which way is better");
    if (other)
        add_advice(grid, "--metric", name_of(other), NULL, "use only this metric");
}

static void append_advice(GString *out, const BfAnalysis *analysis, const GArray *metrics,
                          const char *inputs) {
    const BfDataset *dataset = analysis->dataset;
    g_autoptr(BfGrid) grid = bf_grid_new("tt");
    const BfDimension *rival = find_rival(dataset);
    if (rival) {
        add_advice(grid, "--compare", rival->name, NULL, "make its levels the bars");
        add_advice(grid, "--where", rival->name, rival->levels->pdata[0], "keep only these");
    }
    for (guint i = 0, said = 0; i < dataset->dimensions->len && !said; i++) {
        const BfDimension *dimension = dataset->dimensions->pdata[i];
        said = dimension->scale == BF_SCALE_NUMBER && dimension->levels->len > 2 &&
               (find_role(analysis, dimension) == BF_USE_CHART || dimension->use == BF_USE_COMPARE);
        if (said)
            add_advice(grid, "--x", dimension->name, NULL, "lay it along an axis");
    }
    advise_on_metrics(grid, metrics);
    add_advice(grid, "--pattern", "BM_{impl}/{size}", NULL, "find dimensions in tests' names");
    add_advice(grid, "--run-pattern", "{cpu} on {os}", NULL, "or in runs' names");
    add_advice(grid, "--column", "NAME", "dimension", "say what a table's column holds");
    bf_escape_terminal(g_string_append(out, "\nTo change this, add to `benchfolio compare "),
                       inputs);
    bf_terminal_append_grid(g_string_append(out, "`, or to any other command:\n"), grid, NULL);
}

void bf_report_inspection_text(GString *out, const BfAnalysis *analysis, const char *inputs) {
    const BfDataset *dataset = analysis->dataset;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s: %u result%s of %u run%s. ", dataset->title, dataset->results->len,
                    bf_plural(dataset->results->len), dataset->runs->len,
                    bf_plural(dataset->runs->len));
    if (analysis->comparisons->len == 0) {
        g_string_append(line, "Nothing is compared.");
    } else {
        const BfComparison *first = analysis->comparisons->pdata[0];
        g_string_append_printf(line, "\"%s\" is compared with \"%s\"",
                               bf_dataset_get_run(dataset, first->candidate)->name,
                               bf_dataset_get_run(dataset, first->baseline)->name);
        if (analysis->comparisons->len > 1)
            g_string_append_printf(line, ", in the first of %u comparisons",
                                   analysis->comparisons->len);
        g_string_append_c(line, '.');
    }
    bf_escape_terminal(out, line->str);
    g_string_append_c(out, '\n');
    g_autoptr(GArray) metrics = list_metrics(dataset);
    append_dimensions(out, analysis);
    append_metrics(out, metrics);
    append_advice(out, analysis, metrics, inputs);
}
