#include "analysis/names.h"

#include <string.h>

static gsize count_digits(const char *text) {
    return strspn(text, "0123456789");
}

/* As in "2024-03-01 09:30". */
static gboolean is_in_time_of_day(const char *name, const char *colon) {
    const char *hour = colon;
    while (hour > name && g_ascii_isdigit(hour[-1]))
        hour--;
    return colon - hour >= 1 && colon - hour <= 2 && count_digits(colon + 1) == 2 &&
           colon[3] != '.';
}

GStrv bf_name_split(const char *name) {
    const char *colon = strchr(name, ':');
    if (!colon || strchr(colon + 1, ':') || is_in_time_of_day(name, colon) ||
        g_str_has_prefix(colon, "://"))
        return NULL;
    g_auto(GStrv) sides = g_strsplit(name, ":", 2);
    if (!*g_strstrip(sides[0]) || !*g_strstrip(sides[1]))
        return NULL;
    return g_steal_pointer(&sides);
}

/* Compares the runs of digits at *a and *b by value, and steps past them. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    gsize length_a = count_digits(*a);
    gsize length_b = count_digits(*b);
    int order = length_a == length_b ? strncmp(*a, *b, length_a) : length_a < length_b ? -1 : 1;
    *a += length_a;
    *b += length_b;
    return order;
}

int bf_name_compare(const char *a, const char *b) {
    while (*a && *b) {
        int order = g_ascii_isdigit(*a) && g_ascii_isdigit(*b)
                        ? compare_numbers(&a, &b)
                        : (guchar)g_ascii_tolower(*a++) - (guchar)g_ascii_tolower(*b++);
        if (order)
            return order;
    }
    return (guchar)*a - (guchar)*b;
}

guint bf_name_number(GHashTable *numbers, const char *name) {
    gpointer number = NULL;
    if (!g_hash_table_lookup_extended(numbers, name, NULL, &number)) {
        number = GUINT_TO_POINTER(g_hash_table_size(numbers));
        g_hash_table_insert(numbers, (gpointer)name, number);
    }
    return GPOINTER_TO_UINT(number);
}
