/* The pieces of text that inline shortcodes are made of. */
#pragma once

#include "article/shortcodes/call.h"

/* The options that choose results, and those that choose runs. */
#define BF_RESULT_OPTIONS "program skip "
#define BF_RUN_OPTIONS "run group except"

void bf_say(const BfCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What goes before an item of a list: nothing, ", " or " and ". */
void bf_say_separator(const BfCall *call, guint index, guint count);

/* "4.6% to 19%", or one of them if they read the same. */
void bf_say_range(const BfCall *call, BfNumberText low, BfNumberText high);

/* A fraction as a percentage, rounded up. */
void bf_say_bound(const BfCall *call, double fraction);

/* Names of runs or variants (char *); a long list ends in a count. */
void bf_say_names(const BfCall *call, const GPtrArray *names);

/* The variants of the comparisons' (guint) baselines, or of their candidates. */
void bf_say_baseline(const BfCall *call, const GArray *comparisons);
void bf_say_candidates(const BfCall *call, const GArray *comparisons);

/* "on the three EPYC systems", for the groups of the comparisons (guint). As the rest, they may be
 * "on the other two". */
void bf_say_where(const BfCall *call, const GArray *comparisons, gboolean as_rest);

/* Keeps those comparisons (guint) that are best or worst, by one result or, for -1, overall. */
void bf_keep_extreme(const BfSubject *subject, GArray *comparisons, int result, gboolean best);
