/* Rules about what goes into the geometric means. */
#include "analysis/outliers.h"
#include "check/finding.h"
#include "stats/ratio.h"

#include <string.h>

#define AGAINST_TREND 0.20
#define MIN_RESULTS_FOR_WEIGHT 20
#define OVERWEIGHT_PERCENT 15

/* The least and greatest positive values of a group in one result. */
typedef struct {
    guint result; /* from 1; another number means that the extremes are stale */
    const BfCell *low;
    const BfCell *high;
} Extremes;

static void note_extreme(Extremes *extremes, guint index, const BfCell *cell) {
    if (extremes->result != index + 1)
        *extremes = (Extremes){index + 1, cell, cell};
    if (cell->value.value < extremes->low->value.value)
        extremes->low = cell;
    if (cell->value.value > extremes->high->value.value)
        extremes->high = cell;
}

static void list_gap(const BfCheck *check, const BfResult *result, const Extremes *extremes,
                     BfListing *gaps) {
    if (gaps->count >= BF_LISTING_LENGTH) {
        gaps->count++;
        return;
    }
    g_autofree char *high = bf_describe_value(result, extremes->high->value);
    g_autofree char *low = bf_describe_value(result, extremes->low->value);
    double factor =
        bf_bounded_exp(bf_log_ratio(extremes->low->value.value, extremes->high->value.value));
    bf_listing_fill(gaps, "check-gap", "high", high, "high_run",
                    bf_check_get_run_name(check, extremes->high->run), "low", low, "low_run",
                    bf_check_get_run_name(check, extremes->low->run), "change",
                    bf_format_change(factor).text);
}

/* `data` points to room for each group's Extremes. */
static gboolean report_implausible(const BfCheck *check, guint index, gconstpointer data) {
    Extremes *groups = *(Extremes *const *)data;
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    if (check->analysis->results[index].kind == BF_ROLE_SERIES)
        return FALSE;
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (bf_cell_is_positive(cell))
            note_extreme(&groups[check->analysis->runs[cell->run].group], index, cell);
    }
    g_autoptr(BfListing) gaps = bf_listing_new();
    const BfCell *suspect = NULL;
    gboolean confirmed = TRUE;
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        const Extremes *extremes = &groups[check->analysis->runs[cell->run].group];
        if (extremes->result != index + 1 || extremes->high != cell ||
            !bf_ratio_is_implausible(extremes->low->value.value, cell->value.value))
            continue;
        list_gap(check, result, extremes, gaps);
        confirmed = confirmed && (result->exact ||
                                  bf_cells_differ(extremes->low, cell, check->analysis->margin));
        if (!suspect)
            suspect = result->direction == BF_DIRECTION_HIGHER ? extremes->low : extremes->high;
    }
    if (!suspect)
        return FALSE;
    g_autofree char *text = bf_listing_to_text(gaps);
    bf_report(
        check, result, suspect->position,
        confirmed
            ? "make sure that both runs did the same work, in one unit; then accept the finding"
            : "look for a hung or failed run or a wrong unit; then measure again, exclude the "
              "result, or accept the finding",
        bf_fill("check-implausible", "confirmed", BF_IF(confirmed), "gaps", text));
    return TRUE;
}

void bf_rule_implausible_ratio(const BfCheck *check) {
    g_autofree Extremes *groups = g_new0(Extremes, check->analysis->groups->len);
    bf_check_each_result(check, report_implausible, &groups);
}

/* A change always names its baseline. */
static char *describe_comparison(const BfCheck *check, const BfComparison *comparison) {
    const BfAnalysis *analysis = check->analysis;
    return bf_fill("check-pair", "run", bf_check_get_run_name(check, comparison->candidate),
                   "baseline", bf_analysis_get_variant(analysis, comparison->baseline));
}

/* What the comparisons say of one program's influence. */
typedef struct {
    BfListing *moves;
    guint result;     /* the one that its finding is filed under */
    guint count;      /* of its results in the mean */
    BfListing *alone; /* the moves without that result only, if it sways the mean by itself */
} Sway;

static void list_move(const BfCheck *check, BfListing *moves, const BfComparison *comparison,
                      double without) {
    g_autofree char *pair = describe_comparison(check, comparison);
    bf_listing_fill(moves, "check-move", "with",
                    bf_format_grouped(comparison->geomean.ratio, 3).text, "without",
                    bf_format_grouped(without, 3).text, "pair", pair);
}

static void note_sways(const BfCheck *check, const BfComparison *comparison, Sway *sways) {
    g_autoptr(GArray) influences = bf_comparison_find_influences(check->analysis, comparison);
    for (guint i = 0; i < influences->len; i++) {
        const BfInfluence *influence = &g_array_index(influences, BfInfluence, i);
        Sway *sway = &sways[influence->program];
        if (!influence->dominant)
            continue;
        if (!sway->moves)
            *sway = (Sway){bf_listing_new(), g_array_index(influence->results, guint, 0),
                           influence->results->len, NULL};
        list_move(check, sway->moves, comparison, influence->without);
    }
    g_autoptr(GArray) outliers = bf_comparison_find_outliers(comparison);
    for (guint i = 0; i < outliers->len; i++) {
        const BfOutlier *outlier = &g_array_index(outliers, BfOutlier, i);
        Sway *sway = &sways[check->analysis->results[outlier->result].program];
        if (outlier->dominant && sway->moves && !sway->alone) {
            sway->result = outlier->result;
            sway->alone = bf_listing_new();
        }
        if (outlier->dominant && sway->alone && sway->result == outlier->result)
            list_move(check, sway->alone, comparison, outlier->without);
    }
}

static void report_sway(const BfCheck *check, const Sway *sway) {
    const BfResult *result = bf_dataset_get_result(check->dataset, sway->result);
    g_autofree char *moves = bf_listing_to_text(sway->moves);
    g_autofree char *name = bf_describe_result(check->analysis, result);
    g_autofree char *own = sway->count > 1 && sway->alone ? bf_listing_to_text(sway->alone) : NULL;
    BfDiagnostic *finding = bf_report(
        check, NULL, result->position,
        "give the mean with and without it, or exclude it with a reason",
        bf_fill("check-dominant", "program", result->title, BF_COUNT("count", sway->count), "moves",
                moves, "result", name, "alone", own));
    finding->key = g_strdup(result->key);
    finding->level = sway->alone ? BF_LEVEL_WARNING : BF_LEVEL_NOTE;
}

void bf_rule_dominant_test(const BfCheck *check) {
    g_autofree Sway *sways = g_new0(Sway, check->analysis->program_count);
    for (guint i = 0; i < check->analysis->comparisons->len; i++)
        note_sways(check, check->analysis->comparisons->pdata[i], sways);
    for (guint i = 0; i < check->analysis->program_count; i++) {
        if (sways[i].moves)
            report_sway(check, &sways[i]);
        g_clear_pointer(&sways[i].moves, bf_listing_free);
        g_clear_pointer(&sways[i].alone, bf_listing_free);
    }
}

static gboolean goes_against(double ratio, double trend) {
    return (trend > 1 && ratio < 1 - AGAINST_TREND) || (trend < 1 && ratio > 1 + AGAINST_TREND);
}

/* The geometric mean without implausible results, which have a finding of their own and must not
 * make all the sound ones look contrary. */
static double plausible_trend(const BfComparison *comparison) {
    const GArray *results = comparison->geomean.results;
    g_autoptr(GArray) implausible = bf_index_array_new();
    for (guint i = 0; i < results->len; i++)
        if (bf_ratio_is_implausible(comparison->changes[g_array_index(results, guint, i)].ratio, 1))
            g_array_append_val(implausible, g_array_index(results, guint, i));
    double trend = comparison->geomean.ratio;
    if (implausible->len)
        bf_geomean_without(comparison, &g_array_index(implausible, guint, 0), implausible->len,
                           &trend);
    return trend;
}

/* Adds to `listings`, which has room for one for each result. */
static void list_contrary(const BfCheck *check, const BfComparison *comparison,
                          BfListing **listings) {
    const BfGeomean *geomean = &comparison->geomean;
    double trend = plausible_trend(comparison);
    for (guint i = 0; i < geomean->results->len; i++) {
        guint result = g_array_index(geomean->results, guint, i);
        double ratio = comparison->changes[result].ratio;
        if (!goes_against(ratio, geomean->ratio) || !goes_against(ratio, trend) ||
            bf_ratio_is_implausible(ratio, 1))
            continue;
        if (!listings[result])
            listings[result] = bf_listing_new();
        g_autofree char *pair = describe_comparison(check, comparison);
        bf_listing_fill(listings[result], "check-contrary-pair", "change",
                        bf_format_change(ratio).text, "pair", pair, "mean",
                        bf_format_change(geomean->ratio).text);
    }
}

void bf_rule_against_trend(const BfCheck *check) {
    g_autofree BfListing **listings = g_new0(BfListing *, check->dataset->results->len);
    for (guint i = 0; i < check->analysis->comparisons->len; i++)
        list_contrary(check, check->analysis->comparisons->pdata[i], listings);
    for (guint i = 0; i < check->dataset->results->len; i++) {
        g_autoptr(BfListing) listing = listings[i];
        if (!listing)
            continue;
        g_autofree char *text = bf_listing_to_text(listing);
        const BfResult *result = bf_dataset_get_result(check->dataset, i);
        bf_report(check, result, result->position,
                  "confirm it with another run; if it holds, readers will want to know",
                  bf_fill("check-contrary", "remarks", text));
    }
}

void bf_rule_reciprocal_duplicate(const BfCheck *check) {
    for (guint i = 0; i < check->dataset->results->len; i++) {
        BfResultRole role = check->analysis->results[i];
        if (role.kind != BF_ROLE_DUPLICATE)
            continue;
        const BfResult *result = bf_dataset_get_result(check->dataset, i);
        const BfResult *original = bf_dataset_get_result(check->dataset, role.original);
        g_autofree char *name = bf_describe_result(check->analysis, original);
        bf_report(check, result, result->position,
                  "nothing needs doing; exclude it if the second chart adds nothing",
                  bf_fill("check-inverse", "unit",
                          strcmp(original->unit, result->unit) != 0 ? original->unit : "", "result",
                          name));
    }
}

void bf_rule_derived_result(const BfCheck *check) {
    for (guint i = 0; i < check->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(check->dataset, i);
        if (check->analysis->results[i].kind == BF_ROLE_DERIVED)
            bf_report(check, result, result->position,
                      "nothing needs doing, but it will not follow your exclusions",
                      bf_fill("check-stored-mean"));
    }
}

static gboolean is_compared(const BfAnalysis *analysis, guint index) {
    const GArray *cells = bf_dataset_get_result(analysis->dataset, index)->cells;
    for (guint i = 0; bf_analysis_is_headline(analysis, index) && i < cells->len; i++)
        if (bf_analysis_get_change(analysis, index, g_array_index(cells, BfCell, i).run))
            return TRUE;
    return FALSE;
}

void bf_rule_overweight_program(const BfCheck *check) {
    const BfAnalysis *analysis = check->analysis;
    g_autofree guint *counts = g_new0(guint, analysis->program_count);
    guint total = 0;
    for (guint i = 0; i < check->dataset->results->len; i++) {
        if (!is_compared(analysis, i))
            continue;
        counts[analysis->results[i].program]++;
        total++;
    }
    if (total < MIN_RESULTS_FOR_WEIGHT)
        return;
    for (guint i = 0; i < check->dataset->results->len; i++) {
        guint *count = &counts[analysis->results[i].program];
        if (*count * 100 <= total * OVERWEIGHT_PERCENT || !is_compared(analysis, i))
            continue;
        const BfResult *first = bf_dataset_get_result(check->dataset, i);
        BfDiagnostic *finding = bf_report(
            check, NULL, first->position,
            "say so beside the geometric mean, or exclude some of its results",
            bf_fill("check-overweight", "program", first->title, "count",
                    bf_format_grouped(*count, 0).text, "total", bf_format_grouped(total, 0).text,
                    "share", bf_describe_share((double)*count / total).text));
        finding->key = g_strdup(first->key);
        *count = 0;
    }
}
