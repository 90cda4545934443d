#include "model/catalogue.h"
#include "model/units.h"
#include "support/harness.h"

#include <string.h>

static const char *topic_of(const char *profile, const char *title, const char *unit) {
    BfResult result = {.profile = (char *)profile, .title = (char *)title, .unit = (char *)unit};
    return bf_catalogue_get_topic(&result)->id;
}

static void test_topics(void) {
    g_assert_cmpstr(topic_of("pts/pgbench-1.14.0", "Renamed", ""), ==, "databases");
    g_assert_cmpstr(topic_of("system/compress-7zip", "Renamed", ""), ==, "compression");
    g_assert_cmpstr(topic_of("", "NGINX BENCHMARK", ""), ==, "servers");
    g_assert_cmpstr(topic_of("", "Timed Acme Kernel Compilation", "Seconds"), ==, "compiling");
    g_assert_cmpstr(topic_of("", "CRC32", "ns/op"), ==, "cryptography");
    g_assert_cmpstr(topic_of("", "parseJSONStream", "ns/op"), ==, "languages");
    g_assert_cmpstr(topic_of("", "Acme Racer", "Frames Per Second"), ==, "graphics");
    g_assert_cmpstr(topic_of("", "Shadow Painter", "Seconds"), ==, "other");
}

static void test_topics_are_assigned(void) {
    const GPtrArray *tests = bf_catalogue_get_tests();
    g_assert_cmpuint(tests->len, >, 700);
    for (guint i = 0; i < tests->len; i++) {
        const BfKnownTest *test = tests->pdata[i];
        g_assert_true(test->topic == bf_catalogue_find_profile(test->profile)->topic);
        if (g_str_equal(test->topic->id, "other"))
            g_assert_cmpstr(test->profile, ==, "sample-pass-fail");
    }
}

static void test_units_come_longest_first(void) {
    const GPtrArray *units = bf_catalogue_get_units();
    g_assert_cmpuint(units->len, >, 200);
    for (guint i = 1; i < units->len; i++)
        g_assert_cmpuint(strlen(units->pdata[i - 1]), >=, strlen(units->pdata[i]));
}

static gboolean has_entry(char *const *fields, BfDirection direction) {
    const char *unit = g_str_equal(fields[2], "NULL") ? "" : fields[2];
    for (const BfKnownTest *test = bf_catalogue_find_title(fields[1]); test;
         test = test->same_title)
        if (g_str_equal(test->profile, fields[0]) && g_str_equal(test->unit, unit) &&
            test->direction == direction)
            return TRUE;
    return FALSE;
}

/* Every reference test is there, and a unit that we call certain never contradicts one, but for
 * three profiles that call a time better when higher. */
static void test_reference(void) {
    static const char *const contrary[] = {"ms", "Average usec", "us/atom/task", NULL};
    g_autofree char *path = bf_test_shared_path("reference/pts-tests.tsv");
    if (!path)
        return;
    g_autofree char *text = bf_test_slurp(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        BfDirection direction = g_str_equal(fields[3], "HIB")   ? BF_DIRECTION_HIGHER
                                : g_str_equal(fields[3], "LIB") ? BF_DIRECTION_LOWER
                                                                : BF_DIRECTION_NONE;
        if (!has_entry(fields, direction))
            g_error("not in the catalogue: %s", *line);
        BfDirection inferred = bf_unit_direction(fields[2]);
        if (direction && inferred && inferred != direction &&
            !(direction == BF_DIRECTION_HIGHER && g_strv_contains(contrary, fields[2])))
            g_error("the unit says otherwise: %s", *line);
    }
}

int main(int argc, char **argv) {
    bf_test_init(&argc, &argv);
    g_test_add_func("/catalogue/topics", test_topics);
    g_test_add_func("/catalogue/topics-are-assigned", test_topics_are_assigned);
    g_test_add_func("/catalogue/units-come-longest-first", test_units_come_longest_first);
    g_test_add_func("/catalogue/reference", test_reference);
    return g_test_run();
}
