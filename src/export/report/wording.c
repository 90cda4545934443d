#include "export/report/wording.h"

#include "analysis/outliers.h"
#include "base/text.h"
#include "check/finding.h"
#include "export/inspection.h"
#include "export/report.h"

#include <string.h>

#define MAX_OUTLIERS_NAMED 3
#define MAX_ONE_SIDED_ROWS 50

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

static char *word_range(double low, double high) {
    return g_strconcat(bf_format_change(low).text, " to ", bf_format_change(high).text, NULL);
}

static void row_free(gpointer data) {
    BfComparisonRow *row = data;
    g_strfreev(row->options);
    g_free(row->unit);
    g_free(row->baseline);
    g_free(row->candidate);
    g_free(row->change);
    g_free(row->interval);
    g_free(row);
}

static char *word_cell(const BfDisplay *display, const BfCell *cell) {
    if (bf_cell_has_value(cell))
        return g_strdup(bf_display_value(display, cell->value).text);
    if (cell && cell->kind == BF_CELL_OUTCOME && cell->text)
        return g_strdup(cell->text);
    return g_strdup(cell && cell->kind == BF_CELL_FAILED ? "failed" : "–");
}

static const char *word_finding(BfRoleKind role, const BfChange *change, const BfCell *base,
                                const BfCell *cell) {
    static const char *const verdicts[] = {
        [BF_VERDICT_UNTESTED] = "  untested",
        [BF_VERDICT_BETTER] = "▲ better",
        [BF_VERDICT_WORSE] = "▼ worse",
        [BF_VERDICT_SAME] = "= same",
        [BF_VERDICT_INCONCLUSIVE] = "? inconclusive",
    };
    if (change->known)
        return role == BF_ROLE_UNDIRECTED ? "  no direction" : verdicts[change->verdict];
    if (role == BF_ROLE_OUTCOMES && base && cell)
        return g_strcmp0(base->text, cell->text) == 0 ? "  unchanged" : "! changed";
    return bf_cell_has_value(base) && bf_cell_has_value(cell) ? "  no ratio" : "! missing";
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

static BfComparisonRow *row_new(const BfAnalysis *analysis, const BfComparison *comparison,
                                guint index, const BfDisplay *display) {
    static const char *const arrows[] = {
        [BF_DIRECTION_NONE] = "", [BF_DIRECTION_HIGHER] = "↑", [BF_DIRECTION_LOWER] = "↓"};
    const BfResult *result = bf_dataset_get_result(analysis->dataset, index);
    const BfCell *base = bf_result_get_cell(result, comparison->baseline);
    const BfCell *cell = bf_result_get_cell(result, comparison->candidate);
    const BfChange *change = &comparison->changes[index];
    BfComparisonRow *row = g_new(BfComparisonRow, 1);
    *row = (BfComparisonRow){
        .result = result,
        .options = word_options(result->labels),
        .unit = g_strstrip(g_strconcat(display->unit, " ", arrows[result->direction], NULL)),
        .baseline = word_cell(display, base),
        .candidate = word_cell(display, cell),
        .change = g_strdup(change->known ? bf_format_change(change->ratio).text : ""),
        .interval = change->verdict != BF_VERDICT_UNTESTED ? word_range(change->low, change->high)
                                                           : g_strdup(""),
        .finding = word_finding(analysis->results[index].kind, change, base, cell),
        .verdict = change->verdict,
    };
    return row;
}

BfDisplay *bf_report_displays(const BfDataset *dataset) {
    BfDisplay *displays = g_new(BfDisplay, dataset->results->len);
    for (guint i = 0; i < dataset->results->len; i++)
        displays[i] = bf_result_display(bf_dataset_get_result(dataset, i));
    return displays;
}

GPtrArray *bf_comparison_rows(const BfAnalysis *analysis, const BfComparison *comparison,
                              const BfDisplay *displays) {
    GPtrArray *rows = g_ptr_array_new_with_free_func(row_free);
    guint one_sided = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        BfRoleKind role = analysis->results[i].kind;
        if (bf_role_reason(role) && role != BF_ROLE_OUTCOMES)
            continue;
        guint sides = (bf_result_get_cell(result, comparison->baseline) != NULL) +
                      (bf_result_get_cell(result, comparison->candidate) != NULL);
        if (sides == 2 || (sides == 1 && one_sided++ < MAX_ONE_SIDED_ROWS))
            g_ptr_array_add(rows, row_new(analysis, comparison, i, &displays[i]));
    }
    return rows;
}

char *bf_comparison_heading(const BfAnalysis *analysis, const BfComparison *comparison) {
    const BfGroup *group = analysis->groups->pdata[comparison->group];
    return g_strconcat(group->name, *group->name ? ": " : "",
                       bf_analysis_get_variant(analysis, comparison->candidate), " against ",
                       bf_analysis_get_variant(analysis, comparison->baseline), NULL);
}

static guint count_tested_in(const BfComparison *comparison) {
    guint tested = 0;
    for (guint verdict = 0; verdict < BF_VERDICT_COUNT; verdict++)
        tested += verdict == BF_VERDICT_UNTESTED ? 0 : comparison->verdicts[verdict];
    return tested;
}

GStrv bf_comparison_overview(const BfComparison *comparison) {
    const BfGeomean *geomean = &comparison->geomean;
    g_autofree char *range = geomean->has_range ? word_range(geomean->low, geomean->high) : NULL;
    BfNumberText results = bf_format_grouped(geomean->results->len, 0);
    BfNumberText mean = bf_format_change(geomean->ratio);
    BfNumberText better = bf_format_grouped(comparison->verdicts[BF_VERDICT_BETTER], 0);
    BfNumberText worse = bf_format_grouped(comparison->verdicts[BF_VERDICT_WORSE], 0);
    gboolean tested = count_tested_in(comparison) > 0;
    const char *cells[] = {results.text,
                           geomean->results->len ? mean.text : "",
                           range ? range : "",
                           tested ? better.text : "",
                           tested ? worse.text : "",
                           NULL};
    return g_strdupv((GStrv)cells);
}

static char *word_verdicts(const BfComparison *comparison) {
    static const BfVerdict order[] = {BF_VERDICT_BETTER, BF_VERDICT_WORSE, BF_VERDICT_SAME,
                                      BF_VERDICT_INCONCLUSIVE, BF_VERDICT_UNTESTED};
    guint tested = count_tested_in(comparison);
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        guint count = comparison->verdicts[order[i]];
        /* "0 worse" is worth saying, but only where something could have been. */
        if (count || (tested && (order[i] == BF_VERDICT_BETTER || order[i] == BF_VERDICT_WORSE)))
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "",
                                   bf_format_grouped(count, 0).text, bf_verdict_name(order[i]));
    }
    return g_string_free(text, FALSE);
}

static void add_sentence(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void add_sentence(GPtrArray *sentences, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void list_result(const BfAnalysis *analysis, BfListing *listing, const BfResult *result) {
    g_autofree char *name =
        listing->count < BF_LISTING_LENGTH ? bf_describe_result(analysis, result) : NULL;
    bf_listing_add(listing, "%s", name ? name : "");
}

static void remark_on_geomean(const BfAnalysis *analysis, const BfComparison *comparison,
                              GPtrArray *sentences) {
    const BfGeomean *geomean = &comparison->geomean;
    guint count = geomean->results->len;
    g_autofree char *range = geomean->has_range ? word_range(geomean->low, geomean->high) : NULL;
    add_sentence(sentences, "Geometric mean of %s result%s: %s%s%s%s.",
                 bf_format_grouped(count, 0).text, bf_plural(count),
                 bf_format_change(geomean->ratio).text, range ? " (sensitivity range " : "",
                 range ? range : "", range ? ")" : "");
    g_autoptr(GArray) outliers = bf_comparison_find_outliers(comparison);
    for (guint i = 0; i < MIN(outliers->len, MAX_OUTLIERS_NAMED); i++) {
        const BfOutlier *outlier = &g_array_index(outliers, BfOutlier, i);
        g_autofree char *name =
            bf_describe_result(analysis, bf_dataset_get_result(analysis->dataset, outlier->result));
        add_sentence(sentences, "Without %s: %s.", name, bf_format_change(outlier->without).text);
    }
    if (geomean->pairwise)
        add_sentence(sentences, "The group's runs share too few results, so this mean uses those "
                                "of the pair, and cannot be set beside the others.");
}

GPtrArray *bf_comparison_remarks(const BfAnalysis *analysis, const BfComparison *comparison) {
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    const BfGeomean *geomean = &comparison->geomean;
    if (geomean->results->len == 0) {
        add_sentence(sentences, "No geometric mean: the two runs share no result that has a "
                                "direction and positive values.");
        return sentences;
    }
    remark_on_geomean(analysis, comparison, sentences);
    g_autoptr(BfListing) omitted = bf_listing_new();
    for (guint i = 0; i < MIN(geomean->omitted->len, BF_LISTING_LENGTH); i++)
        list_result(
            analysis, omitted,
            bf_dataset_get_result(analysis->dataset, g_array_index(geomean->omitted, guint, i)));
    omitted->count = geomean->omitted->len;
    if (omitted->count) {
        g_autofree char *names = bf_listing_to_text(omitted);
        add_sentence(sentences, "Left out of the mean, as missing or not positive in a run: %s.",
                     names);
    }
    g_autofree char *verdicts = word_verdicts(comparison);
    add_sentence(sentences, "Verdicts: %s.", verdicts);
    return sentences;
}

static void remark_on_role(const BfAnalysis *analysis, BfRoleKind kind, const char *why,
                           GPtrArray *sentences) {
    g_autoptr(BfListing) listing = bf_listing_new();
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        if (analysis->results[i].kind == kind)
            list_result(analysis, listing, bf_dataset_get_result(analysis->dataset, i));
    g_autofree char *names = bf_listing_to_text(listing);
    if (listing->count)
        add_sentence(sentences, "Not compared, as %s: %s.", why, names);
}

static void remark_on_exclusions(const BfAnalysis *analysis, GPtrArray *sentences) {
    const BfDataset *dataset = analysis->dataset;
    for (guint first = 0, end = 0; first < dataset->excluded->len; first = end) {
        const char *reason = ((const BfResult *)dataset->excluded->pdata[first])->exclusion;
        g_autoptr(BfListing) listing = bf_listing_new();
        for (; end < dataset->excluded->len; end++) {
            const BfResult *result = dataset->excluded->pdata[end];
            if (g_strcmp0(result->exclusion, reason) != 0)
                break;
            list_result(analysis, listing, result);
        }
        g_autofree char *names = bf_listing_to_text(listing);
        gboolean explained = reason && *reason;
        add_sentence(sentences, "Excluded: %s.%s%s", names, explained ? " Reason: " : "",
                     explained ? reason : "");
    }
}

static void remark_on_lone_runs(const BfAnalysis *analysis, GPtrArray *sentences) {
    g_autoptr(BfListing) lone = bf_listing_new();
    for (guint i = 0; i < analysis->groups->len; i++) {
        const BfGroup *group = analysis->groups->pdata[i];
        if (group->runs->len == 1)
            bf_listing_add(lone, "\"%s\"",
                           bf_dataset_get_run(analysis->dataset, group->baseline)->name);
    }
    g_autofree char *names = bf_listing_to_text(lone);
    g_autofree char *advice = bf_suggest_comparison(analysis->dataset);
    if (analysis->dataset->runs->len == 1)
        add_sentence(sentences, "There is only one run, %s, so there is nothing to compare. %s",
                     names, advice);
    else if (analysis->comparisons->len == 0)
        add_sentence(sentences, "No group has two runs, so there is nothing to compare. %s",
                     advice);
    else if (lone->count)
        add_sentence(sentences, "Not compared, as the only run of its system: %s.", names);
}

static guint count_tested(const BfAnalysis *analysis) {
    guint tested = 0;
    for (guint i = 0; i < analysis->comparisons->len; i++)
        tested += count_tested_in(analysis->comparisons->pdata[i]);
    return tested;
}

GPtrArray *bf_report_remarks(const BfAnalysis *analysis) {
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    remark_on_lone_runs(analysis, sentences);
    if (analysis->comparisons->len == 0)
        return sentences;
    remark_on_exclusions(analysis, sentences);
    remark_on_role(analysis, BF_ROLE_DUPLICATE, "the inverse of another result", sentences);
    remark_on_role(analysis, BF_ROLE_DERIVED, "a stored mean", sentences);
    remark_on_role(analysis, BF_ROLE_SERIES, "a series of readings", sentences);

    add_sentence(sentences,
                 "A change is in performance against the baseline: plus is better, whether more "
                 "(↑) or less (↓) of the unit is. For a time it is a change in speed, so half the "
                 "time is +100%%.");
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        if (analysis->results[i].kind != BF_ROLE_UNDIRECTED)
            continue;
        add_sentence(sentences, "Where there is no direction, the change is that of the value; "
                                "give --direction for a verdict.");
        break;
    }
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(margin, sizeof margin, "%.6g", analysis->margin * 100);
    if (count_tested(analysis))
        add_sentence(sentences,
                     "Better and worse mean beyond a margin of %s%%, at a false discovery rate of "
                     "5%%; same means within that margin.",
                     margin);
    if (bf_analysis_count_verdict(analysis, BF_VERDICT_UNTESTED))
        add_sentence(sentences, "Untested means that a side has no standard error or no sample "
                                "count, so the change may be noise.");
    return sentences;
}

/* Results that the baseline has, but that give a candidate no verdict for want of a ratio or a
 * direction. */
static guint count_unjudged(const BfAnalysis *analysis) {
    guint count = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        BfRoleKind role = analysis->results[i].kind;
        for (guint k = 0; !bf_role_reason(role) && k < result->cells->len; k++) {
            guint run = g_array_index(result->cells, BfCell, k).run;
            const BfGroup *group = analysis->groups->pdata[analysis->runs[run].group];
            if (run == group->baseline)
                count += group->runs->len - 1;
            else if (role == BF_ROLE_COUNTED && bf_analysis_get_change(analysis, i, run))
                count--;
        }
    }
    return count;
}

char *bf_report_gate_limits(const BfAnalysis *analysis) {
    if (analysis->comparisons->len == 0)
        return g_strdup("--fail-on-regression cannot trip: there is nothing to compare");
    if (!analysis->has_errors)
        return g_strdup("--fail-on-regression cannot trip: the data has no standard errors (SE), "
                        "so every comparison is untested");
    guint tested = count_tested(analysis);
    guint blind =
        bf_analysis_count_verdict(analysis, BF_VERDICT_UNTESTED) + count_unjudged(analysis);
    if (tested == 0)
        return g_strdup("--fail-on-regression cannot trip: no comparison has a direction, and a "
                        "standard error (SE) and sample count on both sides");
    if (blind == 0)
        return NULL;
    return g_strdup_printf(
        "--fail-on-regression cannot trip on %u of %u comparisons, for want of a "
        "standard error (SE), a direction or a positive value",
        blind, blind + tested);
}
