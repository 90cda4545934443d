/* What the rules share for going through results and wording their findings. */
#pragma once

#include "check/rules.h"
#include "phrases/fill.h"

/* Returns whether it reported the result. */
typedef gboolean BfResultCheck(const BfCheck *check, guint index, gconstpointer data);

/* Visits each result but stored means. A duplicate is skipped if its original was reported, since
 * the cause is the same. */
void bf_check_each_result(const BfCheck *check, BfResultCheck *visit, gconstpointer data);

/* Reports a finding at the rule's level, and takes its text. With a result, the message starts with
 * its name and the finding has its key. The position may be empty, for the result's or the file's.
 */
BfDiagnostic *bf_report(const BfCheck *check, const BfResult *result, BfPosition position,
                        const char *hint, char *text);

/* "Systemd Total Boot Time (Test: Total)", and "in ms" if only that tells it from another. The
 * caller frees it. */
char *bf_describe_result(const BfAnalysis *analysis, const BfResult *result);

/* "2,538,816 ms". The caller frees it. */
char *bf_describe_value(const BfResult *result, BfPrinted value);

/* A fraction as "61%", or "5.4%" where the decimal matters. */
BfNumberText bf_describe_share(double fraction);

const char *bf_check_get_run_name(const BfCheck *check, guint run);

/* A list that names its first few items and counts the rest: "a, b, c and 5 more". */
typedef struct {
    GPtrArray *shown;
    guint count;
} BfListing;

#define BF_LISTING_LENGTH 4

BfListing *bf_listing_new(void);
void bf_listing_free(BfListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfListing, bf_listing_free)

/* Takes the item, which may be NULL once the listing is full. */
void bf_listing_add(BfListing *listing, char *item);
void bf_listing_add_run(BfListing *listing, const BfCheck *check, guint run);

/* An item as for bf_fill, which is worded only if it will be shown. */
#define bf_listing_fill(listing, ...)                                                              \
    bf_listing_add(listing, (listing)->count < BF_LISTING_LENGTH ? bf_fill(__VA_ARGS__) : NULL)

char *bf_listing_to_text(const BfListing *listing);
