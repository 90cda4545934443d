/* Rules about samples and standard errors. */
#include "check/finding.h"
#include "stats/order.h"
#include "stats/ratio.h"
#include "stats/summary.h"

#include <math.h>

#define NOISY_WARNING 0.10
#define ENOUGH_SAMPLES 3
#define MIN_RESULTS_FOR_HABIT 5
#define MIN_SAMPLES_FOR_OUTLIER 5
#define OUTLIER_DEVIATIONS 14.8 /* ten SDs of normal noise, in median absolute deviations */
#define OUTLIER_SHARE 0.05

/* A bar, with the figure that it is reported for. */
typedef struct {
    const BfCell *cell;
    double size;
} Bar;

static int largest_first(gconstpointer a, gconstpointer b) {
    double left = ((const Bar *)a)->size;
    double right = ((const Bar *)b)->size;
    return (left < right) - (left > right);
}

static gboolean report_noisy(const BfCheck *check, guint index, gconstpointer data G_GNUC_UNUSED) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    g_autoptr(GArray) bars = g_array_new(FALSE, FALSE, sizeof(Bar));
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        Bar bar = {cell, bf_cell_variation(cell)};
        if (bar.size > BF_NOISY_VARIATION)
            g_array_append_val(bars, bar);
    }
    if (bars->len == 0)
        return FALSE;
    g_array_sort(bars, largest_first);
    g_autoptr(BfListing) listing = bf_listing_new();
    for (guint i = 0; i < bars->len; i++) {
        Bar bar = g_array_index(bars, Bar, i);
        bf_listing_fill(listing, "check-noisy-run", "share", bf_describe_share(bar.size).text,
                        "first", BF_IF(i == 0), "run", bf_check_get_run_name(check, bar.cell->run));
    }
    Bar worst = g_array_index(bars, Bar, 0);
    g_autofree char *text = bf_listing_to_text(listing);
    BfDiagnostic *finding =
        bf_report(check, result, worst.cell->position,
                  "look for background load, throttling or a cold start, and take more samples",
                  bf_fill("check-noisy", "runs", text));
    if (worst.size <= NOISY_WARNING)
        finding->level = BF_LEVEL_NOTE;
    return TRUE;
}

void bf_rule_noisy(const BfCheck *check) {
    bf_check_each_result(check, report_noisy, NULL);
}

static gboolean has_few_samples(const BfCell *cell) {
    return cell->kind == BF_CELL_VALUE && cell->n > 0 && cell->n < ENOUGH_SAMPLES;
}

#define FEW_SAMPLES_HINT "take three samples or more; two give a very wide interval, and one none"

static gboolean report_few_samples(const BfCheck *check, guint index,
                                   gconstpointer data G_GNUC_UNUSED) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    g_autoptr(BfListing) listing = bf_listing_new();
    const BfCell *first = NULL;
    gboolean mixed = FALSE;
    for (guint i = 0; !result->exact && i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (!has_few_samples(cell))
            continue;
        first = first ? first : cell;
        mixed = mixed || cell->n != first->n;
        bf_listing_add_run(listing, check, cell->run);
    }
    if (!first)
        return FALSE;
    g_autofree char *names = bf_listing_to_text(listing);
    bf_report(check, result, first->position, FEW_SAMPLES_HINT,
              bf_fill("check-few-samples", "mixed", BF_IF(mixed), BF_COUNT("count", first->n),
                      "runs", names));
    return TRUE;
}

/* The number of bars, if none of them has enough samples; else 0. */
static guint count_if_all_few(const BfDataset *dataset) {
    guint count = 0;
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++) {
            const BfCell *cell = &g_array_index(cells, BfCell, k);
            if (cell->kind == BF_CELL_VALUE && !has_few_samples(cell))
                return 0;
            count += has_few_samples(cell);
        }
    }
    return count;
}

void bf_rule_few_samples(const BfCheck *check) {
    /* Single samples throughout are what no-uncertainty reports. */
    if (!check->analysis->has_errors)
        return;
    guint count = count_if_all_few(check->dataset);
    if (count && check->dataset->results->len >= MIN_RESULTS_FOR_HABIT)
        bf_report(check, NULL, (BfPosition){0}, FEW_SAMPLES_HINT,
                  bf_fill("check-all-few-samples", "count", bf_format_grouped(count, 0).text));
    else
        bf_check_each_result(check, report_few_samples, NULL);
}

static gboolean has_bars(const BfDataset *dataset) {
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; !bf_dataset_get_result(dataset, i)->exact && k < cells->len; k++)
            if (g_array_index(cells, BfCell, k).kind == BF_CELL_VALUE)
                return TRUE;
    }
    return FALSE;
}

void bf_rule_no_uncertainty(const BfCheck *check) {
    if (!check->analysis->has_errors && has_bars(check->dataset))
        bf_report(check, NULL, (BfPosition){0},
                  "use a file with the samples, such as composite.xml, or repeat each measurement",
                  bf_fill("check-no-errors"));
}

typedef struct {
    const BfCell *cell;
    double sample;
    double median;
    double share; /* the distance between the two, over the median */
} Stray;

/* Replaces *worst if the cell has a sample that strays further. */
static void find_stray(const BfCell *cell, Stray *worst) {
    guint count = cell->kind == BF_CELL_VALUE && cell->samples ? cell->samples->len : 0;
    if (count < MIN_SAMPLES_FOR_OUTLIER)
        return;
    const double *samples = &g_array_index(cell->samples, double, 0);
    double median = bf_median(samples, count);
    BfSummary range = bf_summarise(samples, count);
    double furthest = range.max - median >= median - range.min ? range.max : range.min;
    double distance = fabs(furthest - median);
    if (median == 0 || !(distance / fabs(median) > worst->share))
        return;
    g_autofree double *deviations = g_new(double, count);
    for (guint i = 0; i < count; i++)
        deviations[i] = fabs(samples[i] - median);
    if (distance > OUTLIER_DEVIATIONS * bf_median(deviations, count))
        *worst = (Stray){cell, furthest, median, distance / fabs(median)};
}

static gboolean report_stray(const BfCheck *check, guint index, gconstpointer data G_GNUC_UNUSED) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    Stray worst = {.share = OUTLIER_SHARE};
    for (guint i = 0; i < result->cells->len; i++)
        find_stray(&g_array_index(result->cells, BfCell, i), &worst);
    if (!worst.cell)
        return FALSE;
    double step = worst.cell->value.step;
    g_autofree char *sample = bf_describe_value(result, (BfPrinted){TRUE, worst.sample, step});
    g_autofree char *median = bf_describe_value(result, (BfPrinted){TRUE, worst.median, step});
    bf_report(check, result, worst.cell->position,
              "the sample stays in the mean; if something disturbed it, measure again",
              bf_fill("check-stray", "run", bf_check_get_run_name(check, worst.cell->run), "sample",
                      sample, "share", bf_describe_share(worst.share).text, "above",
                      BF_IF(worst.sample > worst.median), "median", median, "count",
                      bf_digits(worst.cell->samples->len).text));
    return TRUE;
}

void bf_rule_sample_outlier(const BfCheck *check) {
    bf_check_each_result(check, report_stray, NULL);
}

static gboolean report_unsettled(const BfCheck *check, guint index,
                                 gconstpointer data G_GNUC_UNUSED) {
    const BfAnalysis *analysis = check->analysis;
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    g_autoptr(BfListing) listing = bf_listing_new();
    for (guint i = 0; analysis->results[index].kind == BF_ROLE_COUNTED && i < result->cells->len;
         i++) {
        guint run = g_array_index(result->cells, BfCell, i).run;
        const BfChange *change = bf_analysis_get_change(analysis, index, run);
        if (!change || change->verdict != BF_VERDICT_INCONCLUSIVE)
            continue;
        const BfComparison *comparison =
            analysis->comparisons->pdata[analysis->runs[run].comparison];
        guint needed = listing->count < BF_LISTING_LENGTH
                           ? bf_samples_to_settle(analysis, comparison, index)
                           : 0;
        bf_listing_fill(listing, "check-unsettled-run", "known", BF_IF(needed), "count",
                        bf_format_grouped(needed ? needed : BF_MAX_SAMPLES_NEEDED, 0).text, "run",
                        bf_check_get_run_name(check, run), "change",
                        bf_format_change(change->ratio).text);
    }
    if (listing->count == 0)
        return FALSE;
    g_autofree char *text = bf_listing_to_text(listing);
    bf_report(check, result, result->position,
              "this assumes that means and spreads hold; a change near the margin takes most",
              bf_fill("check-unsettled", "runs", text));
    return TRUE;
}

void bf_rule_needs_samples(const BfCheck *check) {
    bf_check_each_result(check, report_unsettled, NULL);
}
