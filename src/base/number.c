#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DECIMALS 15
#define MAX_POSITIONAL 1e18

BfPrinted bf_printed_exact(double value) {
    return isfinite(value) ? (BfPrinted){.known = TRUE, .value = value} : (BfPrinted){0};
}

static gsize count_digits(const char *text) {
    return strspn(text, "0123456789");
}

BfPrinted bf_printed_parse(const char *text, gssize length) {
    char copy[128];
    gsize size = length < 0 ? strlen(text) : (gsize)length;
    if (size >= sizeof copy)
        return (BfPrinted){0};
    memcpy(copy, text, size);
    copy[size] = '\0';

    const char *at = copy + (copy[0] == '-' || copy[0] == '+');
    gsize whole = count_digits(at);
    gsize decimals = 0;
    at += whole;
    if (*at == '.') {
        decimals = count_digits(at + 1);
        at += decimals + 1;
    }
    long exponent = 0;
    if (*at == 'e' || *at == 'E') {
        const char *digits = at + 1 + (at[1] == '-' || at[1] == '+');
        gsize count = count_digits(digits);
        if (count == 0 || count > 4)
            return (BfPrinted){0};
        exponent = strtol(at + 1, NULL, 10);
        at = digits + count;
    }
    if (whole + decimals == 0 || at != copy + size)
        return (BfPrinted){0};

    BfPrinted number = bf_printed_exact(g_ascii_strtod(copy, NULL));
    double step = pow(10, (double)(exponent - (long)decimals));
    if (number.known && isfinite(step))
        number.step = step;
    return number;
}

static int step_decimals(double step) {
    return (int)lround(-log10(step));
}

int bf_printed_decimals(BfPrinted number, int digits) {
    int decimals = 0;
    if (number.step > 0)
        decimals = step_decimals(number.step);
    else if (number.value != 0)
        decimals = digits - 1 - (int)floor(log10(fabs(number.value)));
    return CLAMP(decimals, 0, MAX_DECIMALS);
}

static void print_fixed(BfNumberText *out, double value, int decimals) {
    decimals = CLAMP(decimals, 0, MAX_DECIMALS);
    const char format[] = {'%', '.', (char)('0' + decimals / 10), (char)('0' + decimals % 10),
                           'f', 0};
    g_ascii_formatd(out->text, sizeof out->text, format, value);
}

BfNumberText bf_format_grouped(double value, int decimals) {
    BfNumberText plain;
    double size = fabs(value);
    if (size >= MAX_POSITIONAL || (size > 0 && size < 1e-13 && decimals >= MAX_DECIMALS))
        g_ascii_formatd(plain.text, sizeof plain.text, "%.3e", size);
    else
        print_fixed(&plain, size, decimals);

    BfNumberText grouped;
    char *out = grouped.text;
    if (value < 0 && strpbrk(plain.text, "123456789"))
        out = g_stpcpy(out, "−");
    gsize whole = count_digits(plain.text);
    for (gsize i = 0; i < whole; i++) {
        if (i > 0 && (whole - i) % 3 == 0)
            *out++ = ',';
        *out++ = plain.text[i];
    }
    g_stpcpy(out, plain.text + whole);
    return grouped;
}

BfNumberText bf_format_plain(BfPrinted number) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    BfNumberText out = {""};
    if (!number.known)
        return out;
    if (number.step > 0 && fabs(number.value) < MAX_POSITIONAL) {
        print_fixed(&out, number.value, step_decimals(number.step));
        if (g_ascii_strtod(out.text, NULL) == number.value)
            return out;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(out.text, sizeof out.text, formats[i], number.value);
        if (g_ascii_strtod(out.text, NULL) == number.value)
            break;
    }
    return out;
}

BfNumberText bf_format_change(double ratio) {
    BfNumberText out;
    if (ratio >= 10) {
        g_snprintf(out.text, sizeof out.text, "%.40s×", bf_format_grouped(ratio, ratio < 100).text);
        return out;
    }
    if (ratio > 0 && ratio < 1e-5) {
        g_snprintf(out.text, sizeof out.text, "1/%.40s",
                   bf_format_grouped(fmin(1 / ratio, G_MAXDOUBLE), 0).text);
        return out;
    }
    double percent = (ratio - 1) * 100;
    /* A further decimal keeps a ratio near zero from reading as "all of it lost". */
    BfNumberText size = bf_format_grouped(percent, ratio < 0.001 ? 3 : 1);
    gboolean rises = percent > 0 && strpbrk(size.text, "123456789");
    g_snprintf(out.text, sizeof out.text, "%s%.40s%%", rises ? "+" : "", size.text);
    return out;
}
