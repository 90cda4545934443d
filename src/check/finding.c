#include "check/finding.h"

#include "model/units.h"

void bf_check_each_result(const BfCheck *check, BfResultCheck *visit, gconstpointer data) {
    g_autofree gboolean *reported = g_new0(gboolean, check->dataset->results->len);
    for (guint i = 0; i < check->dataset->results->len; i++) {
        BfResultRole role = check->analysis->results[i];
        if (role.kind == BF_ROLE_DERIVED ||
            (role.kind == BF_ROLE_DUPLICATE && reported[role.original]))
            continue;
        reported[i] = visit(check, i, data);
    }
}

BfDiagnostic *bf_report(const BfCheck *check, const BfResult *result, BfPosition position,
                        const char *hint, char *text) {

    if (!position.line && result)
        position = result->position;
    if (!position.file)
        position = check->dataset->position;
    /* Editors and SARIF viewers need a line, even for a finding about the whole file. */
    position.line = MAX(position.line, 1);
    position.column = MAX(position.column, 1);

    g_autofree char *name = result ? bf_describe_result(check->analysis, result) : NULL;
    BfDiagnostic *finding =
        bf_diagnose(check->findings, check->rule->level, check->rule->name, position, "%s%s%s",
                    name ? name : "", name ? " " : "", text);
    g_free(text);
    finding->hint = g_strdup(hint);
    finding->key = result ? g_strdup(result->key) : NULL;
    return finding;
}

char *bf_describe_result(const BfAnalysis *analysis, const BfResult *result) {
    int index = bf_analysis_find_result(analysis, result->key);
    return bf_fill("check-result", "title", result->title, "options", result->description, "unit",
                   index >= 0 && analysis->results[index].shares_heading ? result->unit : "");
}

char *bf_describe_value(const BfResult *result, BfPrinted value) {
    BfDisplay display = bf_result_display(result);
    return g_strconcat(bf_display_value(&display, value).text, *display.unit ? " " : "",
                       display.unit, NULL);
}

BfNumberText bf_describe_share(double fraction) {
    double percent = MIN(fraction, 1e300) * 100;
    BfNumberText text = bf_format_grouped(percent, percent < 0.95 ? 2 : percent < 19.5);
    g_strlcat(text.text, "%", sizeof text.text);
    return text;
}

const char *bf_check_get_run_name(const BfCheck *check, guint run) {
    return bf_dataset_get_run(check->dataset, run)->name;
}

BfListing *bf_listing_new(void) {
    BfListing *listing = g_new0(BfListing, 1);
    listing->shown = g_ptr_array_new_with_free_func(g_free);
    return listing;
}

void bf_listing_free(BfListing *listing) {
    g_ptr_array_unref(listing->shown);
    g_free(listing);
}

void bf_listing_add(BfListing *listing, char *item) {
    if (listing->count++ < BF_LISTING_LENGTH)
        g_ptr_array_add(listing->shown, item);
    else
        g_free(item);
}

void bf_listing_add_run(BfListing *listing, const BfCheck *check, guint run) {
    bf_listing_fill(listing, "check-run", "run", bf_check_get_run_name(check, run));
}

char *bf_listing_to_text(const BfListing *listing) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_ptr_array_extend(items, listing->shown, NULL, NULL);
    g_autofree char *rest = NULL;
    if (listing->count > items->len) {
        rest = bf_fill("list-rest", "count", bf_digits(listing->count - items->len + 1).text);
        items->pdata[items->len - 1] = rest;
    }
    return bf_fill_list(items);
}
