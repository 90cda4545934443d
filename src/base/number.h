/* Reading and printing numbers, the same in every locale. */
#pragma once

#include <glib.h>

/* A number as the source printed it. The step matters: an SE of "0.00" is anything below 0.005,
 * and treating it as zero fakes certainty. All zeros means unknown. A known value is finite. */
typedef struct {
    gboolean known;
    double value;
    double step; /* 0.01 for "1.83"; 0 if not rounded */
} BfPrinted;

/* An unrounded number; unknown if it is not finite. */
BfPrinted bf_printed_exact(double value);

/* Reads the whole of a plain decimal such as "-1.83" or "2.5e-3"; a length of -1 means up to the
 * NUL. Anything else, "nan" and "0x10" included, gives unknown. */
BfPrinted bf_printed_parse(const char *text, gssize length);

/* The decimals that the source printed, or enough for `digits` significant ones if unrounded. */
int bf_printed_decimals(BfPrinted number, int digits);

/* Returned by value, so that printing a number allocates nothing. */
typedef struct {
    char text[48];
} BfNumberText;

/* For people: "−1,234.50". Magnitudes that would not fit take an exponent. */
BfNumberText bf_format_grouped(double value, int decimals);

/* For machines: "-1234.50" as it was printed, or the shortest text that reads back the same if it
 * is unrounded. Empty if unknown. */
BfNumberText bf_format_plain(BfPrinted number);

/* A ratio as a signed change: 1.908 gives "+90.8%", 0.988 "−1.2%", 1 "0.0%", 110.3 "110×",
 * and 1e-6 "1/1,000,000". */
BfNumberText bf_format_change(double ratio);
