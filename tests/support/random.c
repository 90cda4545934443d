#include "support/random.h"

#define HEADER "key,title,version,description,unit,direction,run,value,se,n\n"

char *bf_test_random_results(GRand *random) {
    static const char *const units[] = {"Seconds,lower", "TPS,higher", "Score,higher",
                                        "Things,none"};
    static const char *const values[] = {"100", "100", "101",  "104", "90",
                                         "130", "250", "9000", "0"};
    static const char *const errors[] = {",", "0.1,3", "9,3"};
    GString *csv = g_string_new(HEADER ",First,,,TPS,higher,S0: V0,100,,\n");
    int groups = g_rand_int_range(random, 1, 5);
    int variants = g_rand_int_range(random, 1, 6);
    int tests = g_rand_int_range(random, 1, 32);
    int siblings = g_rand_boolean(random) ? g_rand_int_range(random, 1, 5) : tests;
    int gaps = g_rand_int_range(random, 0, 3);
    int wildness = g_rand_int_range(random, 2, G_N_ELEMENTS(values) + 1);
    int error_kinds = g_rand_int_range(random, 1, G_N_ELEMENTS(errors) + 1);
    for (int test = 0; test < tests; test++) {
        const char *unit = units[g_rand_int_range(random, 0, G_N_ELEMENTS(units))];
        int kinds = g_rand_int_range(random, 0, 12) == 0 ? (int)G_N_ELEMENTS(values) : wildness;
        for (int run = 0; run < groups * variants; run++) {
            const char *value = values[g_rand_int_range(random, 0, kinds)];
            const char *error = errors[g_rand_int_range(random, 0, error_kinds)];
            if (g_rand_int_range(random, 0, 3) >= gaps)
                g_string_append_printf(csv, ",P%d,,Jobs: %d,%s,S%d: V%d,%s,%s\n", test / siblings,
                                       test % siblings, unit, run / variants, run % variants, value,
                                       error);
        }
    }
    return g_string_free(csv, FALSE);
}
