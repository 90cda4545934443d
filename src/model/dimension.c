#include "model/dimension.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

BfDimension *bf_dimension_new(const char *name, BfUse use) {
    BfDimension *dimension = g_new(BfDimension, 1);
    *dimension = (BfDimension){g_strdup(name), BF_SCALE_NOMINAL,
                               g_ptr_array_new_with_free_func(g_free), use};
    return dimension;
}

void bf_dimension_free(BfDimension *dimension) {
    if (!dimension)
        return;
    g_free(dimension->name);
    g_ptr_array_unref(dimension->levels);
    g_free(dimension);
}

/* What a suffix such as "k", "MiB" or "GB" multiplies by; 0 for any other text. */
static double size_factor(const char *suffix) {
    static const char prefixes[] = "KMGTP";
    /* "1080p" is a resolution. */
    const char *prefix =
        *suffix && *suffix != 'p' ? strchr(prefixes, g_ascii_toupper(*suffix)) : NULL;
    gboolean binary = prefix && suffix[1] == 'i';
    const char *rest = suffix + (prefix != NULL) + binary;
    if (*rest && g_ascii_strcasecmp(rest, "B") != 0)
        return 0;
    return prefix ? pow(binary ? 1024 : 1000, (double)(prefix - prefixes + 1)) : 1;
}

gboolean bf_level_number(const char *level, double *number) {
    gsize length = strlen(level);
    while (length > 0 && g_ascii_isalpha(level[length - 1]))
        length--;
    double factor = size_factor(level + length);
    length -= length > 0 && level[length - 1] == ' ';
    BfPrinted digits = bf_printed_parse(level, (gssize)length);
    *number = digits.value * factor;
    return digits.known && factor > 0 && isfinite(*number);
}

static gboolean is_time(const char *level) {
    static const char shape[] = "0000-00-00";
    for (gsize i = 0; shape[i]; i++)
        if (shape[i] == '0' ? !g_ascii_isdigit(level[i]) : level[i] != shape[i])
            return FALSE;
    return !level[10] || level[10] == ' ' || level[10] == 'T';
}

static gboolean is_number(const char *level) {
    double number;
    return bf_level_number(level, &number);
}

gboolean bf_dimension_has_numbers(const BfDimension *dimension) {
    for (guint i = 0; i < dimension->levels->len; i++)
        if (is_number(dimension->levels->pdata[i]))
            return TRUE;
    return FALSE;
}

BfDimension *bf_dimensions_find(const GPtrArray *dimensions, const char *name) {
    BfDimension *found = NULL;
    for (guint i = 0; i < dimensions->len; i++) {
        BfDimension *dimension = dimensions->pdata[i];
        if (g_str_equal(dimension->name, name))
            return dimension;
        if (!found && g_ascii_strcasecmp(dimension->name, name) == 0)
            found = dimension;
    }
    return found;
}

static gboolean is_version(const char *level) {
    const char *digits = level + (*level == 'v');
    gsize major = strspn(digits, DIGITS);
    gboolean dotted = digits[major] == '.' && g_ascii_isdigit(digits[major + 1]);
    return major > 0 && !strchr(level, ' ') && (dotted || !digits[major]);
}

static gboolean all_are(const GPtrArray *levels, gboolean (*fits)(const char *)) {
    for (guint i = 0; i < levels->len; i++)
        if (!fits(levels->pdata[i]))
            return FALSE;
    return levels->len > 0;
}

/* Nobody writes 6.9 beside 6.10 for fractions: a zero ends the longer one only in a version. */
static gboolean has_tenth_release(const GPtrArray *levels) {
    gboolean one_decimal = FALSE;
    gboolean ends_in_zero = FALSE;
    for (guint i = 0; i < levels->len; i++) {
        const char *dot = strchr(levels->pdata[i], '.');
        one_decimal |= dot && strlen(dot) == 2;
        ends_in_zero |= dot && strlen(dot) == 3 && dot[1] != '0' && dot[2] == '0';
    }
    return one_decimal && ends_in_zero;
}

BfScale bf_scale_of(const GPtrArray *levels) {
    if (all_are(levels, is_time))
        return BF_SCALE_TIME;
    gboolean versions = all_are(levels, is_version);
    if (all_are(levels, is_number) && !(versions && has_tenth_release(levels)))
        return BF_SCALE_NUMBER;
    return versions ? BF_SCALE_VERSION : BF_SCALE_NOMINAL;
}

/* Compares the runs of digits at *a and *b by value, and steps past them. */
static int compare_digits(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    gsize length_a = strspn(*a, DIGITS);
    gsize length_b = strspn(*b, DIGITS);
    int order = length_a == length_b ? strncmp(*a, *b, length_a) : length_a < length_b ? -1 : 1;
    *a += length_a;
    *b += length_b;
    return order;
}

int bf_compare_naturally(const char *a, const char *b) {
    while (*a && *b) {
        int order = g_ascii_isdigit(*a) && g_ascii_isdigit(*b)
                        ? compare_digits(&a, &b)
                        : (guchar)g_ascii_tolower(*a++) - (guchar)g_ascii_tolower(*b++);
        if (order)
            return order;
    }
    return (guchar)*a - (guchar)*b;
}

/* "6.6-rc1" comes before "6.6", and that before "6.6.1". */
static int compare_versions(const char *a, const char *b) {
    a += *a == 'v';
    b += *b == 'v';
    g_autofree char *release_a = g_strndup(a, strspn(a, DIGITS "."));
    g_autofree char *release_b = g_strndup(b, strspn(b, DIGITS "."));
    int order = bf_compare_naturally(release_a, release_b);
    a += strlen(release_a);
    b += strlen(release_b);
    if (order)
        return order;
    if (!*a == !*b)
        return bf_compare_naturally(a, b);
    const char *suffix = *a ? a : b;
    gboolean early = g_ascii_isalpha(suffix[*suffix == '-' || *suffix == '~']);
    return (*a != '\0') == early ? -1 : 1;
}

int bf_scale_compare(BfScale scale, const char *a, const char *b) {
    double left = 0;
    double right = 0;
    switch (scale) {
    case BF_SCALE_NUMBER:
        bf_level_number(a, &left);
        bf_level_number(b, &right);
        break;
    case BF_SCALE_VERSION:
        return compare_versions(a, b);
    case BF_SCALE_TIME:
        return strcmp(a, b);
    case BF_SCALE_NOMINAL:
        break;
    }
    return (left > right) - (left < right);
}

static int by_scale(gconstpointer a, gconstpointer b, gpointer scale) {
    return bf_scale_compare(*(BfScale *)scale, *(char *const *)a, *(char *const *)b);
}

void bf_dimension_sort(BfDimension *dimension) {
    dimension->scale = bf_scale_of(dimension->levels);
    g_ptr_array_sort_with_data(dimension->levels, by_scale, &dimension->scale);
}

const char *bf_scale_name(BfScale scale) {
    static const char *const names[] = {"nominal", "number", "version", "time"};
    return names[scale];
}

const char *bf_use_name(BfUse use) {
    static const char *const names[] = {"compare", "group", "x", "chart", "repeat", "ignored"};
    return names[use];
}
