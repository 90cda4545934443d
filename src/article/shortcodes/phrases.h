/* The pieces of text that inline shortcodes are made of. */
#pragma once

#include "article/shortcodes/call.h"

/* The options that choose results, and those that choose runs. */
#define BF_RESULT_OPTIONS "program skip "
#define BF_RUN_OPTIONS "run group except"

/* Names in the text are set off with BF_MARK. */
void bf_say(const BfCall *call, const char *text);

/* A phrase, as for bf_fill. It, and what the functions below return, lives as long as the call. */
#define bf_call_fill(call, ...) bf_fill_in((call)->texts, __VA_ARGS__)
#define bf_say_phrase(call, ...) bf_say(call, bf_call_fill(call, __VA_ARGS__))

/* "4.6% to 19%", or one of them if they read the same. */
const char *bf_spell_range(const BfCall *call, BfNumberText low, BfNumberText high);
#define bf_say_range(call, low, high) bf_say(call, bf_spell_range(call, low, high))

/* "up to 19%" */
const char *bf_spell_up_to(const BfCall *call, BfNumberText most);

/* A fraction as a percentage, rounded up. */
BfNumberText bf_spell_bound(double fraction);

/* Names of runs or variants (char *); a long list ends in a count. */
const char *bf_spell_names(const BfCall *call, const GPtrArray *names);

/* The variants of the comparisons' (guint) baselines, or of their candidates. */
const char *bf_spell_baseline(const BfCall *call, const GArray *comparisons);
const char *bf_spell_candidates(const BfCall *call, const GArray *comparisons);

/* "on the three EPYC systems", for the groups of the comparisons (guint). As the rest, they may be
 * "on the other two". */
const char *bf_spell_where(const BfCall *call, const GArray *comparisons, gboolean as_rest);

/* Keeps those comparisons (guint) that are best or worst, by one result or, for -1, overall. */
void bf_keep_extreme(const BfSubject *subject, GArray *comparisons, int result, gboolean best);
