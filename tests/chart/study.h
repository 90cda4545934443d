/* A small dataset, and one chart of it laid out, for the tests of what charts say. */
#pragma once

#include "support/harness.h"
#include "support/scenes.h"

typedef struct {
    BfDataset *dataset;
    BfAnalysis *analysis;
    BfChart *chart;
    BfScene *scene;
} Study;

static inline void study_clear(Study *study) {
    bf_scene_free(study->scene);
    bf_chart_free(study->chart);
    g_clear_pointer(&study->analysis, bf_analysis_free);
    g_clear_pointer(&study->dataset, bf_dataset_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Study, study_clear)

#define STUDY_OF(...)                                                                              \
    { .dataset = bf_test_runs((const char *[]){__VA_ARGS__, NULL}) }

static inline const BfAnalysis *analysed(Study *study) {
    if (!study->analysis)
        study->analysis = bf_test_analyse_for_charts(study->dataset);
    return study->analysis;
}

static inline void show(Study *study, BfChart *chart) {
    g_assert_nonnull(chart);
    bf_scene_free(study->scene);
    bf_chart_free(study->chart);
    study->chart = chart;
    study->scene = bf_chart_layout(chart, bf_test_fonts(), BF_CHART_WIDTH);
}

static inline BfChart *summarise(Study *study, BfChartType type) {
    return bf_chart_new(analysed(study), &(BfChartSpec){.type = type});
}

static inline void show_result(Study *study, guint result) {
    show(study, bf_chart_new(analysed(study), &(BfChartSpec){.result = result}));
}

static inline const BfItem *text(const Study *study, const char *wanted) {
    const BfItem *item = bf_test_find_text(study->scene, wanted);
    if (!item)
        g_error("no text \"%s\" in: %s", wanted, bf_test_scene_letters(study->scene));
    return item;
}

static inline double middle_x(const BfItem *item) {
    return item->box.x + item->box.width / 2;
}

static inline guint count(const Study *study, BfItemKind kind) {
    g_autoptr(GPtrArray) items = bf_test_find_items(study->scene, kind);
    return items->len;
}

static inline const BfItem *nth(const Study *study, BfItemKind kind, guint index) {
    g_autoptr(GPtrArray) items = bf_test_find_items(study->scene, kind);
    g_assert_cmpuint(index, <, items->len);
    return items->pdata[index];
}

/* A result of the first two runs. */
static inline BfResult *add_pair(Study *study, const char *title, const char *options,
                                 const char *old, const char *new, const char *se) {
    BfResult *result =
        bf_test_add_result(study->dataset, title, options, "TPS", BF_DIRECTION_HIGHER);
    bf_test_add_value(result, 0, old, se);
    bf_test_add_value(result, 1, new, se);
    return result;
}

static inline void assert_grid(const Study *study, const char *expected) {
    g_autoptr(BfGrid) grid = bf_chart_tabulate(study->chart);
    g_autoptr(GString) cells = g_string_new(NULL);
    for (guint i = 0; i < grid->cells->len; i++)
        g_string_append_printf(cells, "%s%c", (char *)grid->cells->pdata[i],
                               (i + 1) % grid->columns ? '|' : '\n');
    g_assert_cmpstr(cells->str, ==, expected);
}
