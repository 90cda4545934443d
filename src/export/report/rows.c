#include "export/report/rows.h"

#include "analysis/outliers.h"

#include <math.h>
#include <string.h>

BfReport bf_report_begin(const BfAnalysis *analysis, const BfReportOptions *options) {
    const BfDataset *dataset = analysis->dataset;
    BfReport report = {analysis, options, .displays = g_new(BfDisplay, dataset->results->len)};
    for (guint i = 0; i < dataset->results->len; i++)
        report.displays[i] = bf_result_display(bf_dataset_get_result(dataset, i));
    report.doubted = bf_find_doubted_results(analysis);
    return report;
}

void bf_report_clear(BfReport *report) {
    g_free(report->displays);
    g_free(report->doubted);
}

const char *bf_role_reason(BfRoleKind kind) {
    switch (kind) {
    case BF_ROLE_DUPLICATE:
        return "duplicate";
    case BF_ROLE_DERIVED:
        return "derived";
    case BF_ROLE_SERIES:
        return "series";
    case BF_ROLE_OUTCOMES:
        return "outcomes";
    case BF_ROLE_COUNTED:
    case BF_ROLE_UNDIRECTED:
        break;
    }
    return NULL;
}

static BfPhrasing phrase_result(const BfReport *report, const BfResult *result) {
    gboolean lower = result->direction == BF_DIRECTION_LOWER;
    gboolean speed = bf_result_get_kind(result) == BF_KIND_SPEED;
    if (speed && result->direction != BF_DIRECTION_NONE &&
        bf_unit_quantity(result->unit) == (lower ? BF_QUANTITY_TIME : BF_QUANTITY_RATE))
        return (BfPhrasing){lower && report->options->of_value, {"slower", "faster"}};
    /* As in the mean that it enters. */
    if (speed && lower && !report->options->of_value)
        return (BfPhrasing){FALSE, {"worse", "better"}};
    /* Nobody calls a quarter of the memory a gain of 300%. */
    return lower ? (BfPhrasing){TRUE, {"higher", "lower"}}
                 : (BfPhrasing){FALSE, {"lower", "higher"}};
}

char *bf_phrase_change(BfPhrasing phrasing, double ratio) {
    BfNumberText change = bf_format_change(phrasing.inverted ? 1 / ratio : ratio);
    return strpbrk(change.text, "123456789")
               ? g_strconcat(change.text, " ", phrasing.words[ratio > 1], NULL)
               : g_strdup(change.text);
}

char *bf_phrase_range(BfPhrasing phrasing, double low, double high) {
    return g_strconcat(bf_format_change(phrasing.inverted ? 1 / high : low).text, " to ",
                       bf_format_change(phrasing.inverted ? 1 / low : high).text, NULL);
}

static char *word_cell(const BfDisplay *display, const BfCell *cell, const BfChange *change,
                       double median) {
    if (bf_cell_has_value(cell))
        return g_strdup(
            bf_display_value(display, change->by_median ? bf_printed_exact(median) : cell->value)
                .text);
    if (cell && cell->kind == BF_CELL_OUTCOME && cell->text)
        return g_strdup(cell->text);
    return g_strdup(cell && cell->kind == BF_CELL_FAILED ? "failed" : "–");
}

static char *word_change(BfPhrasing phrasing, const BfChange *change) {
    if (change->known)
        return bf_phrase_change(phrasing, change->ratio);
    if (!change->plain || change->before == change->after)
        return g_strdup("");
    return g_strdup(change->before == 0              ? "from zero"
                    : change->after == 0             ? "to zero"
                    : change->after > change->before ? "higher"
                                                     : "lower");
}

static char *word_inconclusive(BfPhrasing phrasing, const BfChange *change) {
    if (change->likely)
        return g_strdup(change->likely == BF_VERDICT_BETTER ? "△ likely better" : "▽ likely worse");
    double bound = phrasing.inverted && change->known
                       ? fmax(1 / change->low - 1, 1 - 1 / change->high)
                       : change->bound;
    if (!change->known || bound >= 0.99)
        return g_strdup("? inconclusive");
    /* Rounded up, so that it still is a bound. */
    double percent = bound < 0.099 ? ceil(bound * 1000) / 10 : ceil(bound * 100);
    return g_strdup_printf("? within ±%s%%", bf_format_grouped(percent, bound < 0.099).text);
}

/* Where there is a change, if only from or to zero. */
static char *word_verdict(BfPhrasing phrasing, const BfChange *change, guint faults) {
    if (change->verdict != BF_VERDICT_WORSE && (faults & BF_FAULT_BIT(BF_FAULT_THRESHOLD)))
        return g_strdup("▼ over threshold");
    static const char *const verdicts[] = {[BF_VERDICT_UNTESTED] = "  untested",
                                           [BF_VERDICT_BETTER] = "▲ better",
                                           [BF_VERDICT_WORSE] = "▼ worse",
                                           [BF_VERDICT_SAME] = "= same"};
    return change->verdict == BF_VERDICT_INCONCLUSIVE ? word_inconclusive(phrasing, change)
                                                      : g_strdup(verdicts[change->verdict]);
}

static const char *word_lack_of_verdict(BfRoleKind role, const BfCell *base, const BfCell *cell,
                                        guint faults) {
    if (faults & BF_FAULT_BIT(BF_FAULT_FAILED))
        return "✗ failed";
    if (role == BF_ROLE_OUTCOMES && base && cell)
        return g_strcmp0(base->text, cell->text) == 0 ? "  unchanged" : "! changed";
    if (bf_cell_has_value(base) && bf_cell_has_value(cell))
        return role == BF_ROLE_UNDIRECTED ? "  no direction" : "  no ratio";
    if (!cell)
        return "! missing";
    if (cell->kind == BF_CELL_FAILED)
        return "! still fails";
    return base ? "  runs again" : "  new";
}

/* Drops only the labels that say nothing: "Clients: 800", but "Read Only". */
static GStrv word_options(const BfLabels *labels) {
    static const char *const mute[] = {"Test", "Mode", "Benchmark", NULL};
    g_autoptr(BfLabels) shown = bf_labels_new();
    bf_labels_extend(shown, labels);
    for (guint i = 0; i < shown->len; i++) {
        BfLabel *label = bf_labels_at(shown, i);
        if (label->form == BF_FORM_NAMED && g_strv_contains(mute, label->name))
            label->form = BF_FORM_BARE;
    }
    return bf_labels_word_parts(shown);
}

gboolean bf_comparison_has_row(const BfAnalysis *analysis, const BfComparison *comparison,
                               guint index) {
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    BfRoleKind role = analysis->results[index].kind;
    return (!bf_role_reason(role) || role == BF_ROLE_OUTCOMES) &&
           (bf_result_get_cell(result, comparison->baseline) ||
            bf_result_get_cell(result, comparison->candidate));
}

BfComparisonRow *bf_comparison_row_new(const BfReport *report, const BfComparison *comparison,
                                       guint index) {
    static const char *const arrows[] = {
        [BF_DIRECTION_NONE] = "", [BF_DIRECTION_HIGHER] = "↑", [BF_DIRECTION_LOWER] = "↓"};
    const BfResult *result = bf_dataset_get_result(report->analysis->dataset, index);
    const BfDisplay *display = &report->displays[index];
    const BfCell *base = bf_result_get_cell(result, comparison->baseline);
    const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
    const BfChange *change = &comparison->changes[index];
    BfRoleKind role = report->analysis->results[index].kind;
    BfPhrasing phrasing = phrase_result(report, result);
    guint faults = bf_find_faults(report->analysis, comparison, index, &report->options->gate);
    guint grave = BF_FAULT_BIT(BF_FAULT_FAILED) | BF_FAULT_BIT(BF_FAULT_THRESHOLD);
    BfComparisonRow *row = g_new(BfComparisonRow, 1);
    *row = (BfComparisonRow){
        .result = result,
        .options = word_options(result->labels),
        .unit = g_strstrip(g_strconcat(display->unit, " ", arrows[result->direction], NULL)),
        .baseline = word_cell(display, base, change, change->before),
        .candidate = word_cell(display, cell, change, change->after),
        .change = word_change(phrasing, change),
        .interval = change->known && change->verdict != BF_VERDICT_UNTESTED && !result->exact
                        ? bf_phrase_range(phrasing, change->low, change->high)
                        : g_strdup(""),
        .finding = role == BF_ROLE_COUNTED && (change->known || change->plain)
                       ? word_verdict(phrasing, change, faults)
                       : g_strdup(word_lack_of_verdict(role, base, cell, faults)),
        .tone = faults & grave ? BF_VERDICT_WORSE : change->verdict,
    };
    return row;
}

void bf_comparison_row_free(BfComparisonRow *row) {
    g_strfreev(row->options);
    g_free(row->unit);
    g_free(row->baseline);
    g_free(row->candidate);
    g_free(row->change);
    g_free(row->interval);
    g_free(row->finding);
    g_free(row);
}
