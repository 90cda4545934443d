/* The unit and digits in which a result's numbers are shown; declared in model/units.h. */
#include "model/units.h"

#include "model/catalogue.h"

#include <math.h>
#include <string.h>

#define LARGEST_DIGITS 4  /* significant digits of a result's largest unrounded value */
#define SMALLEST_DIGITS 3 /* and of its smallest */
#define CLOSE_DIGITS 6    /* at most, to tell close values apart */
#define ERROR_DIGITS 2

/* The magnitudes that stay in the source's unit. A person chose the printed ones, so their range
 * is wider. */
#define PRINTED_LOW 1e-3
#define PRINTED_HIGH 1e6
#define UNROUNDED_LOW 0.1
#define UNROUNDED_HIGH 1e5

/* A number with more digits than this came out of a division, and nobody chose them. */
#define CHOSEN_DIGITS 9
#define CHOSEN_DIGITS_VERBATIM 14

/* The text and CSV exports of PTS name no profile, but their titles and units give them away. */
static gboolean comes_from_pts(const BfResult *result) {
    if (*result->profile || *result->version)
        return TRUE;
    return bf_catalogue_find_title(result->former_title ? result->former_title : result->title) &&
           !g_str_equal(result->unit, "s") && !g_str_has_suffix(result->unit, "/op");
}

static gboolean is_rounded(const BfDisplay *display, BfPrinted number) {
    int most_digits = display->verbatim ? CHOSEN_DIGITS_VERBATIM : CHOSEN_DIGITS;
    if (number.step <= 0)
        return FALSE;
    return number.step >= 0.01 || fabs(number.value) / number.step < pow(10, most_digits);
}

static int printed_decimals(const BfDisplay *display, BfPrinted number) {
    number.step *= display->factor;
    return bf_printed_decimals(number, 0);
}

static int significant_decimals(double value, int digits) {
    return bf_printed_decimals(bf_printed_exact(value), digits);
}

typedef struct {
    double smallest; /* leaving out zero */
    double largest;
    gboolean has_unrounded;
} Extent;

static Extent measure_extent(const BfDisplay *display, const BfResult *result) {
    Extent extent = {0};
    for (guint i = 0; i < result->cells->len; i++) {
        BfPrinted value = g_array_index(result->cells, BfCell, i).value;
        double size = fabs(value.value);
        if (!value.known)
            continue;
        extent.has_unrounded |= !is_rounded(display, value);
        extent.largest = MAX(extent.largest, size);
        if (size > 0 && (extent.smallest == 0 || size < extent.smallest))
            extent.smallest = size;
    }
    return extent;
}

/* A test that the catalogue lacks may still be PTS's, whose units are spelled like "Microseconds".
 */
static gboolean is_readable(Extent extent, const char *unit) {
    if (!extent.has_unrounded && extent.largest >= PRINTED_LOW && g_ascii_isupper(unit[0]) &&
        strcspn(unit, "/") > 4)
        return TRUE;
    double low = extent.has_unrounded ? UNROUNDED_LOW : PRINTED_LOW;
    double high = extent.has_unrounded ? UNROUNDED_HIGH : PRINTED_HIGH;
    return extent.largest == 0 || (extent.largest >= low && extent.largest < high);
}

/* The fewest decimals, up to a limit, that show a value in full: a mean of 3 allocations is "3". */
static int decimals_needed(double value, int limit) {
    for (int decimals = 0; decimals < limit; decimals++) {
        double shifted = value * pow(10, decimals);
        if (fabs(shifted - round(shifted)) <= 1e-12 * fabs(shifted))
            return decimals;
    }
    return limit;
}

static int choose_decimals(const BfDisplay *display, const BfResult *result, Extent extent) {
    int limit = MAX(significant_decimals(extent.largest * display->factor, LARGEST_DIGITS),
                    significant_decimals(extent.smallest * display->factor, SMALLEST_DIGITS));
    if (extent.largest > extent.smallest)
        limit =
            MAX(limit,
                MIN(significant_decimals((extent.largest - extent.smallest) * display->factor, 1),
                    significant_decimals(extent.largest * display->factor, CLOSE_DIGITS)));
    int decimals = 0;
    for (guint i = 0; i < result->cells->len; i++) {
        BfPrinted value = g_array_index(result->cells, BfCell, i).value;
        if (!value.known)
            continue;
        int needed = is_rounded(display, value) && display->factor >= 1
                         ? printed_decimals(display, value)
                         : decimals_needed(value.value * display->factor, limit);
        decimals = MAX(decimals, needed);
    }
    return decimals;
}

BfDisplay bf_result_display(const BfResult *result) {
    BfDisplay display = {.factor = 1, .unit = result->unit, .verbatim = comes_from_pts(result)};
    Extent extent = measure_extent(&display, result);
    if (!display.verbatim && !is_readable(extent, result->unit))
        display.unit = bf_unit_resize(result->unit, extent.largest, &display.factor);
    display.decimals = choose_decimals(&display, result, extent);
    return display;
}

/* In a larger unit the printed digits would be too many: 1534000000 ns is 1.534 s. */
static gboolean keeps_digits(const BfDisplay *display, BfPrinted number) {
    return is_rounded(display, number) && display->factor >= 1;
}

BfNumberText bf_display_value(const BfDisplay *display, BfPrinted value) {
    if (!value.known)
        return (BfNumberText){""};
    double shown = value.value * display->factor;
    if (keeps_digits(display, value))
        return bf_format_grouped(shown, printed_decimals(display, value));
    /* A tiny value beside this one must not stretch it to a dozen digits. */
    int decimals = MIN(display->decimals, significant_decimals(shown, CLOSE_DIGITS));
    return bf_format_grouped(
        shown, MAX(shown == 0 ? display->decimals : decimals, significant_decimals(shown, 1)));
}

BfNumberText bf_display_error(const BfDisplay *display, BfPrinted se) {
    if (!se.known)
        return (BfNumberText){""};
    double shown = se.value * display->factor;
    if (keeps_digits(display, se))
        return bf_format_grouped(shown, printed_decimals(display, se));
    int decimals = decimals_needed(shown, significant_decimals(shown, ERROR_DIGITS));
    return bf_format_grouped(shown, MAX(display->decimals, decimals));
}
