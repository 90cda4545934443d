#include "read/pts/page/ticks.h"

#include <math.h>
#include <string.h>

enum { TICKS = 5, MOST_TICK_BYTES = 16, TEN_THOUSANDTHS = 10000 };

/* "1.2M2.4M...": the letters divide them, and each is rounded to two decimals. */
static const char *read_abbreviated(BfSpan text, double *step) {
    for (int tick = 1; tick <= TICKS; tick++) {
        const char *end = text.start;
        while (end < text.end && end - text.start < MOST_TICK_BYTES && strchr("0123456789.", *end))
            end++;
        if (end == text.end || (*end != 'K' && *end != 'M'))
            return NULL;
        BfPrinted number = bf_printed_parse(text.start, end - text.start);
        double unit = *end == 'K' ? 1e3 : 1e6;
        if (tick == 1)
            *step = number.value * unit;
        if (number.value <= 0 ||
            fabs(number.value * unit - tick * *step) > 0.006 * (tick + 1) * unit)
            return NULL;
        text.start = end + 1;
    }
    *step *= 1.005;
    return text.start;
}

/* The end of the number, given in ten-thousandths, if the text starts with its shortest form. */
static const char *skip_tick(BfSpan text, guint64 tick) {
    char digits[32];
    char *start = digits + sizeof digits - 1;
    *start = '\0';
    for (int place = -4; tick || place <= 0; place++, tick /= 10) {
        if (place == 0 && *start)
            *--start = '.';
        if (place >= 0 || tick % 10 || *start)
            *--start = (char)('0' + tick % 10);
    }
    return bf_packed_skip(text, start);
}

static const char *read_multiples(const BfSavedPage *page, BfSpan text, guint64 step) {
    for (guint64 tick = 1; tick <= TICKS; tick++) {
        text.start = skip_tick(text, tick * step);
        if (!text.start || !bf_page_can_break(page, text.start))
            return NULL;
    }
    return text.start;
}

const char *bf_ticks_read(const BfSavedPage *page, BfSpan text, double *axis) {
    if (bf_span_is_empty(text) || !g_ascii_isdigit(*text.start))
        return NULL;
    double step = 0;
    const char *end = read_abbreviated(text, &step);
    guint64 first = 0;
    guint64 decimal = 0; /* what the next digit is worth, once past the point */
    for (const char *at = text.start; !end && at < text.end && at - text.start < 13; at++) {
        if (*at == '.' && !decimal) {
            decimal = TEN_THOUSANDTHS;
            continue;
        }
        if (!g_ascii_isdigit(*at) || decimal == 1)
            break;
        guint64 digit = (guint64)(*at - '0');
        decimal /= 10;
        first = decimal ? first + digit * decimal : 10 * first + digit * TEN_THOUSANDTHS;
        end = first ? read_multiples(page, text, first) : NULL;
        step = ((double)first + 0.5) / TEN_THOUSANDTHS;
    }
    *axis = (TICKS + 1) * step;
    return end;
}

BfSpan bf_ticks_find(BfSavedPage *page, BfSpan text, double *axis) {
    for (; text.start < text.end && bf_page_spend(page, 4); text.start++) {
        const char *end =
            bf_page_can_break(page, text.start) ? bf_ticks_read(page, text, axis) : NULL;
        if (end)
            return (BfSpan){text.start, end};
    }
    return (BfSpan){text.end, text.end};
}
