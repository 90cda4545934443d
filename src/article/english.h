/* Numbers, counts and units as running text has them. */
#pragma once

#include "base/number.h"
#include "story/survey.h"

BfNumberText bf_with_suffix(BfNumberText number, const char *suffix);

/* The size of a change, without its sign: "4.6%" for 1.046, "19%" for 0.81, "110×" for 110. */
BfNumberText bf_spell_size(double ratio);

/* "7.3", "110"; no more than three digits of a larger one. */
BfNumberText bf_spell_factor(double factor);

/* A fraction as a percentage with no needless digits: "2%", "0.5%". */
BfNumberText bf_spell_margin(double margin);

/* "none", "one" to "nine", then "10", "1,340". */
BfNumberText bf_spell_count(guint count);

/* Takes the capitals off words that have one only as a heading does: "Requests Per Second", but not
 * "MB/s" or "TPS". The caller frees it. */
char *bf_lower_title_case(const char *text);

/* A unit as it follows a number, without its remarks. Empty where it names no quantity, as "Final
 * Score" does not. The caller frees it. */
char *bf_spell_unit(const char *unit);
