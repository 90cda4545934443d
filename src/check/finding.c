#include "check/finding.h"

#include "base/text.h"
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
                        const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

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
    finding->hint = g_strdup(hint);
    finding->key = result ? g_strdup(result->key) : NULL;
    return finding;
}

char *bf_describe_result(const BfAnalysis *analysis, const BfResult *result) {
    GString *name = g_string_new(*result->title ? result->title : "An untitled result");
    if (*result->description)
        g_string_append_printf(name, " (%s)", result->description);
    int index = bf_analysis_find_result(analysis, result->key);
    if (index >= 0 && analysis->results[index].shares_heading && *result->unit)
        g_string_append_printf(name, " in %s", result->unit);
    return g_string_free(name, FALSE);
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

void bf_listing_add(BfListing *listing, const char *format, ...) {
    if (listing->count++ >= BF_LISTING_LENGTH)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(listing->shown, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

char *bf_listing_to_text(const BfListing *listing) {
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_ptr_array_extend(items, listing->shown, NULL, NULL);
    g_autofree char *rest = NULL;
    if (listing->count > items->len) {
        rest = g_strdup_printf("%u more", listing->count - items->len + 1);
        items->pdata[items->len - 1] = rest;
    }
    GString *text = g_string_new(NULL);
    bf_append_list(text, items, "and");
    return g_string_free(text, FALSE);
}
