/* Rules about single bars: whether they are there, and what can be made of them. */
#include "base/text.h"
#include "check/finding.h"

#include <math.h>

#define COARSE_STEP 0.01
#define MAX_QUOTED_ERROR 120

static gboolean is_invalid(const BfCell *cell) {
    return cell->kind == BF_CELL_VALUE &&
           (!cell->value.known || (cell->se.known && cell->se.value < 0));
}

static gboolean report_invalid(const BfCheck *check, guint index,
                               gconstpointer data G_GNUC_UNUSED) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (!is_invalid(cell) || g_hash_table_contains(check->invalid_keys, result->key))
            continue;
        bf_report(check, result, cell->position, "correct the file, or exclude the result",
                  bf_fill("check-invalid", "finite", BF_IF(cell->value.known), "run",
                          bf_check_get_run_name(check, cell->run)));
        return TRUE;
    }
    return FALSE;
}

/* Readers report the values that they cannot read; this is for those that got through. */
void bf_rule_invalid_value(const BfCheck *check) {
    bf_check_each_result(check, report_invalid, NULL);
}

/* The start of a failed run's error; "" if there is none. */
static char *quote_error(const BfCell *failed) {
    g_autofree char *error = bf_squeeze(failed ? failed->text : NULL);
    gboolean cut = g_utf8_strlen(error, -1) > MAX_QUOTED_ERROR;
    if (cut)
        *g_utf8_offset_to_pointer(error, MAX_QUOTED_ERROR) = '\0';
    return g_strconcat(error, cut ? "…" : "", NULL);
}

/* Stops at the last run that it names, so that sparse data costs no more than its cells. */
static void list_absent_runs(const BfCheck *check, const BfResult *result, const GArray *runs,
                             guint count, BfListing *absent) {
    for (guint i = 0; i < runs->len && absent->count < MIN(count, BF_LISTING_LENGTH); i++) {
        guint run = g_array_index(runs, guint, i);
        if (!bf_result_get_cell(result, run) &&
            !bf_fields_get(result->withdrawn, bf_check_get_run_name(check, run)))
            bf_listing_add_run(absent, check, run);
    }
    absent->count = count;
}

/* `data` lists the runs (guint) that have a cell in some result. */
static gboolean report_missing(const BfCheck *check, guint index, gconstpointer data) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    const GArray *runs = data;
    if (g_hash_table_contains(check->invalid_keys, result->key))
        return FALSE;
    g_autoptr(BfListing) absent = bf_listing_new();
    g_autoptr(BfListing) failed = bf_listing_new();
    const BfCell *failure = NULL;
    guint accounted = MIN(result->cells->len + result->withdrawn->len, runs->len);
    list_absent_runs(check, result, runs, runs->len - accounted, absent);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind != BF_CELL_FAILED)
            continue;
        bf_listing_add_run(failed, check, cell->run);
        if (!failure || (!failure->text && cell->text))
            failure = cell;
    }
    if (!absent->count && !failed->count)
        return FALSE;

    gboolean all = failed->count > 1 && failed->count == check->dataset->runs->len;
    g_autofree char *failers = bf_listing_to_text(failed);
    g_autofree char *lackers = bf_listing_to_text(absent);
    g_autofree char *error = quote_error(failure);
    bf_report(check, result, failure ? failure->position : result->position,
              "run it again there, or exclude it; a geometric mean leaves out what its runs lack",
              bf_fill("check-missing", "all", BF_IF(all), "failed", failers, "error", error,
                      "absent", lackers));
    return TRUE;
}

void bf_rule_missing_result(const BfCheck *check) {
    const BfDataset *dataset = check->dataset;
    g_autofree gboolean *measured = g_new0(gboolean, dataset->runs->len);
    for (guint i = 0; i < dataset->results->len; i++) {
        const GArray *cells = bf_dataset_get_result(dataset, i)->cells;
        for (guint k = 0; k < cells->len; k++)
            measured[g_array_index(cells, BfCell, k).run] = TRUE;
    }
    g_autoptr(GArray) runs = bf_index_array_new();
    for (guint run = 0; run < dataset->runs->len; run++) {
        if (measured[run])
            g_array_append_val(runs, run);
        else
            bf_report(check, NULL, bf_dataset_get_run(dataset, run)->position,
                      "measure it, or choose the other runs with --run",
                      bf_fill("check-empty-run", "run", bf_check_get_run_name(check, run)));
    }
    bf_check_each_result(check, report_missing, runs);
}

static gboolean report_non_positive(const BfCheck *check, guint index,
                                    gconstpointer data G_GNUC_UNUSED) {
    if (check->analysis->results[index].kind != BF_ROLE_COUNTED)
        return FALSE;
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    g_autoptr(BfListing) runs = bf_listing_new();
    const BfCell *first = NULL;
    gboolean negative = FALSE;
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (!bf_cell_has_value(cell) || bf_cell_is_positive(cell))
            continue;
        bf_listing_add_run(runs, check, cell->run);
        first = first ? first : cell;
        negative = negative || cell->value.value < 0;
    }
    if (!first)
        return FALSE;
    g_autofree char *value = bf_describe_value(result, first->value);
    g_autofree char *names = bf_listing_to_text(runs);
    bf_report(check, result, first->position, "a zero can also mean that the test did not run",
              bf_fill("check-not-positive", "various", BF_IF(negative && runs->count > 1), "value",
                      value, "runs", names));
    return TRUE;
}

void bf_rule_non_positive_value(const BfCheck *check) {
    if (check->analysis->comparisons->len)
        bf_check_each_result(check, report_non_positive, NULL);
}

static gboolean report_coarse(const BfCheck *check, guint index, gconstpointer data G_GNUC_UNUSED) {
    const BfResult *result = bf_dataset_get_result(check->dataset, index);
    const BfCell *coarsest = NULL;
    /* The slack keeps 0.01 in 1.00 from depending on how the two round in binary. */
    double largest = COARSE_STEP * (1 + 1e-9);
    for (guint i = 0; i < result->cells->len; i++) {
        const BfCell *cell = &g_array_index(result->cells, BfCell, i);
        if (cell->kind != BF_CELL_VALUE || !cell->value.known || cell->value.value == 0)
            continue;
        double share = cell->value.step / fabs(cell->value.value);
        if (share > largest) {
            largest = share;
            coarsest = cell;
        }
    }
    if (!coarsest)
        return FALSE;
    g_autofree char *value = bf_describe_value(result, coarsest->value);
    bf_report(check, result, coarsest->position,
              "do not read much into a small change here, or record more digits",
              bf_fill("check-coarse", "value", value, "run",
                      bf_check_get_run_name(check, coarsest->run), "share",
                      bf_describe_share(largest).text));
    return TRUE;
}

void bf_rule_coarse_value(const BfCheck *check) {
    bf_check_each_result(check, report_coarse, NULL);
}
