#include "model/time_units.h"

#include <glib.h>

static const struct {
    const char *symbol;
    double nanoseconds;
} units[] = {{"s", 1e9}, {"ms", 1e6}, {"µs", 1e3}, {"us", 1e3}, {"ns", 1}};

static double nanoseconds_in(const char *symbol) {
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(units[i].symbol, symbol))
            return units[i].nanoseconds;
    return 0;
}

double bf_time_unit_factor(const char *from, const char *to) {
    return nanoseconds_in(to) > 0 ? nanoseconds_in(from) / nanoseconds_in(to) : 0;
}

const char *bf_time_unit_readable(const char *unit, double *value) {
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        double converted = *value * bf_time_unit_factor(unit, units[i].symbol);
        if (converted >= 1) {
            *value = converted;
            return units[i].symbol;
        }
    }
    return unit;
}
