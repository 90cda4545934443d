/* What is said of a whole report; declared in wording.h. */
#include "export/report/wording.h"

#include "analysis/frames.h"
#include "base/text.h"
#include "export/report/inspection.h"

#include <math.h>

#define MAX_FRAME_REMARKS 50

static void remark_on_role(const BfAnalysis *analysis, BfRoleKind kind, const char *why,
                           GPtrArray *sentences) {
    g_autoptr(BfListing) listing = bf_listing_new();
    for (guint i = 0; i < analysis->dataset->results->len; i++)
        if (analysis->results[i].kind == kind)
            bf_list_result(analysis, listing, bf_dataset_get_result(analysis->dataset, i));
    g_autofree char *names = bf_listing_to_text(listing);
    if (listing->count)
        bf_add_sentence(sentences, "Not compared, as %s: %s.", why, names);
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
            bf_list_result(analysis, listing, result);
        }
        g_autofree char *names = bf_listing_to_text(listing);
        gboolean explained = reason && *reason;
        bf_add_sentence(sentences, "Excluded: %s.%s%s", names, explained ? " Reason: " : "",
                        explained ? reason : "");
    }
}

static void remark_on_lone_runs(const BfAnalysis *analysis, GPtrArray *sentences) {
    g_autoptr(BfListing) lone = bf_listing_new();
    for (guint i = 0; i < analysis->groups->len; i++) {
        const BfGroup *group = analysis->groups->pdata[i];
        if (group->runs->len == 1 && !bf_dataset_get_run(analysis->dataset, group->baseline)->apart)
            bf_listing_fill(lone, "check-run", "run",
                            bf_dataset_get_run(analysis->dataset, group->baseline)->name);
    }
    g_autofree char *names = bf_listing_to_text(lone);
    g_autofree char *advice = bf_suggest_comparison(analysis->dataset);
    if (analysis->dataset->runs->len == 1)
        bf_add_sentence(sentences, "There is only one run, %s, so there is nothing to compare. %s",
                        names, advice);
    else if (analysis->comparisons->len == 0)
        bf_add_sentence(sentences, "No group has two runs, so there is nothing to compare. %s",
                        advice);
    else if (lone->count)
        bf_add_sentence(sentences, "Not compared, as the only run of its system: %s.", names);
}

static void remark_on_withdrawals(const BfAnalysis *analysis, GPtrArray *sentences) {
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        for (guint k = 0; k < result->withdrawn->len; k++) {
            const BfField *field = result->withdrawn->pdata[k];
            g_autofree char *name = bf_describe_result(analysis, result);
            bf_add_sentence(sentences, "Set aside: %s for \"%s\".%s%s", name, field->name,
                            *field->value ? " Reason: " : "", field->value);
        }
    }
}

static void remark_on_derived(const BfAnalysis *analysis, GPtrArray *sentences) {
    const BfDerived *per_watt = analysis->derived[BF_PER_WATT];
    if (per_watt)
        bf_add_sentence(
            sentences,
            "The watts are from: %s. For a time, speed per watt compares the energy used.",
            per_watt->basis);
    if ((per_watt || analysis->derived[BF_PER_PRICE]) && analysis->has_errors)
        bf_add_sentence(sentences, "A value per watt or for the price takes its test's relative "
                                   "standard error; power and price count as exact.");
    for (guint i = 0; i < MIN(analysis->troubles->len, BF_LISTING_LENGTH); i++) {
        const BfDiagnostic *trouble = analysis->troubles->pdata[i];
        bf_add_sentence(sentences, "%s: %s.", trouble->level == BF_LEVEL_ERROR ? "Error" : "Note",
                        trouble->message);
    }
}

static void remark_on_frames(const BfAnalysis *analysis, GPtrArray *sentences) {
    guint count = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const BfResult *result = bf_dataset_get_result(analysis->dataset, i);
        for (guint k = 0; k < result->cells->len; k++) {
            const BfCell *cell = &g_array_index(result->cells, BfCell, k);
            BfFrameRates rates;
            if (!bf_frame_rates(result, cell, &rates) || count++ >= MAX_FRAME_REMARKS)
                continue;
            g_autofree char *name = bf_describe_result(analysis, result);
            BfNumberText rarest = bf_format_grouped(rates.low_permille, 1);
            bf_add_sentence(sentences, "%s, \"%s\": %s FPS on average, 1%% low %s%s%s.", name,
                            bf_dataset_get_run(analysis->dataset, cell->run)->name,
                            bf_format_grouped(rates.average, 1).text,
                            bf_format_grouped(rates.low_percent, 1).text,
                            rates.low_permille > 0 ? ", 0.1% low " : "",
                            rates.low_permille > 0 ? rarest.text : "");
        }
    }
    if (count > MAX_FRAME_REMARKS)
        bf_add_sentence(sentences, "The lows of %u more are in --format json.",
                        count - MAX_FRAME_REMARKS);
    if (count)
        bf_add_sentence(sentences, "%s",
                        "A 1% low is the frame rate over the slowest 1% of the frames, and a 0.1% "
                        "low likewise.");
}

static void explain_verdicts(const BfAnalysis *analysis, GPtrArray *sentences) {
    guint tested = 0;
    for (guint i = 0; i < analysis->comparisons->len; i++)
        tested += bf_comparison_count_tested(analysis->comparisons->pdata[i]);
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(margin, sizeof margin, "%.6g", analysis->margin * 100);
    if (analysis->by_median)
        bf_add_sentence(sentences, "Values are medians, tested by their ranks, where both sides "
                                   "have positive samples; else means.");
    if (tested)
        bf_add_sentence(
            sentences,
            "Better and worse mean beyond a margin of %s%%, at a false discovery rate of "
            "5%%; same means within that margin.",
            margin);
    if (bf_analysis_count_verdict(analysis, BF_VERDICT_INCONCLUSIVE))
        bf_add_sentence(sentences, "Likely means shown by the result alone, before allowing for "
                                   "the number of results, or by its ranks. "
                                   "Within gives the largest change that the data allows.");
    if (bf_analysis_count_verdict(analysis, BF_VERDICT_UNTESTED))
        bf_add_sentence(sentences, "Untested means that a side has no standard error or no sample "
                                   "count, so the change may be noise.");
}

GPtrArray *bf_report_remarks(const BfReport *report) {
    const BfAnalysis *analysis = report->analysis;
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    remark_on_lone_runs(analysis, sentences);
    remark_on_frames(analysis, sentences);
    if (analysis->comparisons->len == 0)
        return sentences;
    remark_on_exclusions(analysis, sentences);
    remark_on_withdrawals(analysis, sentences);
    remark_on_role(analysis, BF_ROLE_DUPLICATE, "the inverse of another result", sentences);
    remark_on_role(analysis, BF_ROLE_DERIVED, "a stored mean", sentences);
    remark_on_role(analysis, BF_ROLE_SERIES, "a series of readings", sentences);
    remark_on_derived(analysis, sentences);
    bf_add_sentence(
        sentences, "↑ marks a unit of which more is better, and ↓ less. %s",
        report->options->of_value
            ? "A change is that of the value, so twice the time is +100% slower."
            : "The change of a time is that of its speed, so twice the time is −50% slower; "
              "--change value gives that of the time.");
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        if (analysis->results[i].kind != BF_ROLE_UNDIRECTED)
            continue;
        bf_add_sentence(sentences, "Where there is no direction, give --direction for a verdict.");
        break;
    }
    explain_verdicts(analysis, sentences);
    return sentences;
}

static void add_processor_caveat(const BfAnalysis *analysis, GPtrArray *caveats) {
    for (guint i = 0; i < analysis->comparisons->len; i++) {
        const BfComparison *comparison = analysis->comparisons->pdata[i];
        g_autofree char *before =
            bf_run_processor_model(bf_dataset_get_run(analysis->dataset, comparison->baseline));
        g_autofree char *after =
            bf_run_processor_model(bf_dataset_get_run(analysis->dataset, comparison->candidate));
        if (before && after && !g_str_equal(before, after)) {
            bf_add_sentence(caveats, "the processors differ (%s against %s)", after, before);
            return;
        }
    }
}

char *bf_report_caveats(const BfAnalysis *analysis) {
    g_autoptr(GPtrArray) caveats = g_ptr_array_new_with_free_func(g_free);
    add_processor_caveat(analysis, caveats);
    guint noisy = 0;
    double worst = 0;
    for (guint i = 0; i < analysis->dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(analysis->dataset, i)->cells;
        double most = 0;
        for (guint k = 0; analysis->results[i].kind == BF_ROLE_COUNTED && k < cells->len; k++)
            most = fmax(most, bf_cell_variation(&g_array_index(cells, BfCell, k)));
        noisy += most > BF_NOISY_VARIATION;
        worst = fmax(worst, most);
    }
    if (noisy)
        bf_add_sentence(caveats, "%s result%s noisy, with samples that vary by up to %s",
                        bf_format_grouped(noisy, 0).text, noisy == 1 ? " is" : "s are",
                        bf_describe_share(worst).text);
    if (caveats->len == 0)
        return NULL;
    g_ptr_array_add(caveats, NULL);
    g_autofree char *text = g_strjoinv("; ", (GStrv)caveats->pdata);
    return g_strconcat("Caution: ", text, ".", NULL);
}
