#include "html/explore.h"

#include "chart/labelling.h"
#include "model/units.h"

#include <string.h>

/* Enough for any percentage that the page prints. */
#define DIGITS 9

#define LIKELY_BETTER "likely better"
#define LIKELY_WORSE "likely worse"

static json_t *colour_of(BfPaint paint) {
    if (paint >= BF_PAINT_OWN)
        return json_sprintf("#%06x", (unsigned)(paint - BF_PAINT_OWN));
    if (paint >= BF_PAINT_SERIES && paint < BF_PAINT_SERIES + BF_SERIES_COLOURS)
        return json_sprintf("var(--bf-series-%d)", (int)(paint - BF_PAINT_SERIES) + 1);
    return json_string("var(--bf-baseline)");
}

static void add_runs(json_t *runs, const BfAnalysis *analysis) {
    g_autofree BfPaint *paints = bf_run_paints_new(analysis);
    for (guint i = 0; i < analysis->dataset->runs->len; i++) {
        const BfRunRole *role = &analysis->runs[i];
        json_t *run = bf_variable_add_item(runs);
        bf_variable_set_text(run, "name", bf_dataset_get_run(analysis->dataset, i)->name);
        bf_variable_set_text(run, "variant", bf_analysis_get_variant(analysis, i));
        json_object_set_new(run, "colour", colour_of(paints[i]));
        if (role->comparison >= 0)
            bf_variable_set_number(
                run, "testedAgainst",
                ((const BfComparison *)analysis->comparisons->pdata[role->comparison])->baseline);
    }
}

static void add_groups(json_t *groups, const BfAnalysis *analysis) {
    for (guint i = 0; i < analysis->groups->len; i++) {
        const BfGroup *source = analysis->groups->pdata[i];
        json_t *group = bf_variable_add_item(groups);
        bf_variable_set_text(group, "name", source->name);
        bf_variable_set_number(group, "baseline", source->baseline);
        json_t *runs = bf_variable_add_list(group, "runs");
        for (guint k = 0; k < source->runs->len; k++)
            json_array_append_new(runs, json_integer(g_array_index(source->runs, guint, k)));
    }
}

/* A key of the words below, or "". */
static const char *name_verdict(const BfAnalysis *analysis, guint result, guint run) {
    int comparison = analysis->runs[run].comparison;
    if (comparison < 0)
        return "";
    const BfChange *change =
        &((const BfComparison *)analysis->comparisons->pdata[comparison])->changes[result];
    if (!(change->known || change->plain) || change->verdict == BF_VERDICT_UNTESTED)
        return "";
    if (change->likely != BF_VERDICT_UNTESTED)
        return change->likely == BF_VERDICT_BETTER ? LIKELY_BETTER : LIKELY_WORSE;
    return bf_verdict_name(change->verdict);
}

static void add_verdict_words(json_t *words) {
    for (BfVerdict verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        bf_variable_set_text(words, bf_verdict_name(verdict), bf_word_verdict(verdict));
    bf_variable_set_text(words, LIKELY_BETTER, bf_term("chart-likely-better"));
    bf_variable_set_text(words, LIKELY_WORSE, bf_term("chart-likely-worse"));
}

/* A whisker is only drawn, so it needs fewer digits than a value. */
static double round_error(double se) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.3g", se), NULL);
}

/* Each is [run, text, value, SE, verdict], cut short after the text where there is no number. */
static void add_cells(json_t *cells, const BfAnalysis *analysis, guint index,
                      const BfDisplay *display) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        json_array_append_new(
            cells,
            bf_cell_has_value(cell)
                ? json_pack("[isffs]", (int)cell->run, bf_display_value(display, cell->value).text,
                            cell->value.value, round_error(cell->se.value),
                            name_verdict(analysis, index, cell->run))
                : json_pack("[is]", (int)cell->run,
                            cell->kind == BF_CELL_OUTCOME ? cell->text : bf_term("chart-failed")));
    }
}

static void add_result(json_t *result, const BfBlockWriter *writer, guint index) {
    const BfAnalysis *analysis = writer->document->analysis;
    const BfResult *source = bf_dataset_get_result(analysis->dataset, index);
    BfDisplay display = bf_result_display(source);
    g_autofree char *options = bf_labels_word(source->labels, " · ");
    g_autofree char *href = bf_blocks_locate(source->key, (gpointer)writer);
    bf_variable_set_text(result, "title", source->title);
    bf_variable_set_text(result, "options", options);
    bf_variable_set_text(result, "unit", display.unit);
    bf_variable_set_text(result, "href", href);
    bf_variable_set_text(result, "direction", bf_direction_name(source->direction));
    bf_variable_set_number(result, "topic", analysis->results[index].topic);
    bf_variable_set_flag(result, "counted", bf_analysis_is_headline(analysis, index));
    add_cells(bf_variable_add_list(result, "cells"), analysis, index, &display);
}

void bf_explore_set_data(const BfBlockWriter *writer, json_t *variables) {
    const BfAnalysis *analysis = writer->document->analysis;
    g_autoptr(json_t) data = json_object();
    bf_variable_set_text(data, "kind", bf_kind_name(analysis->headline_kind));
    add_verdict_words(bf_variable_add_object(data, "verdicts"));
    add_runs(bf_variable_add_list(data, "runs"), analysis);
    add_groups(bf_variable_add_list(data, "groups"), analysis);
    json_t *topics = bf_variable_add_list(data, "topics");
    for (guint i = 0; i < analysis->topics->len; i++)
        json_array_append_new(
            topics, json_string(((const BfTopicResults *)analysis->topics->pdata[i])->heading));
    json_t *results = bf_variable_add_list(data, "results");
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        add_result(bf_variable_add_item(results), writer, i);
    const GArray *aside = writer->document->aside;
    for (guint i = 0; aside && i < aside->len; i++)
        bf_variable_set_flag(json_array_get(results, g_array_index(aside, guint, i)), "aside",
                             TRUE);

    g_autofree char *text = json_dumps(data, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS));
    g_autoptr(GString) safe = g_string_sized_new(strlen(text));
    for (const char *at = text; *at; at++) {
        if (*at == '<')
            g_string_append(safe, "\\u003c");
        else
            g_string_append_c(safe, *at);
    }
    bf_variable_set_html(variables, "data", safe);
}
