/* The data.js that github-action-benchmark keeps: suites of entries, each one run of CI. Of a
 * commit only the id is read, since the rest names people. */
#include "base/text.h"
#include "model/units.h"
#include "read/dates.h"
#include "read/tools/suite.h"
#include "stats/student.h"

#include <string.h>

#define VARIABLE "window.BENCHMARK_DATA"
#define LAST_SECOND 253402300799.0 /* of the year 9999 */

typedef struct {
    const char *name;
    BfDirection direction; /* where the unit does not settle it */
    const char *range;     /* what `range` is, if that is a spread in the value's unit */
} Tool;

/* The action takes less as better for all of JMH and Go, which is wrong for ops/s and MB/s. */
static const Tool tools[] = {
    {"cargo", BF_DIRECTION_LOWER, "Range"},
    {"go", BF_DIRECTION_LOWER, NULL},
    {"benchmarkjs", BF_DIRECTION_HIGHER, NULL},
    {"benchmarkluau", BF_DIRECTION_LOWER, NULL},
    {"pytest", BF_DIRECTION_HIGHER, NULL},
    {"googlecpp", BF_DIRECTION_LOWER, NULL},
    {"catch2", BF_DIRECTION_LOWER, NULL},
    {"julia", BF_DIRECTION_LOWER, NULL},
    {"jmh", BF_DIRECTION_LOWER, NULL},
    {"benchmarkdotnet", BF_DIRECTION_LOWER, "SD"},
    {"customBiggerIsBetter", BF_DIRECTION_HIGHER, NULL},
    {"customSmallerIsBetter", BF_DIRECTION_LOWER, NULL},
    {"", BF_DIRECTION_NONE, NULL},
};

typedef struct {
    BfReading *reading;
    GHashTable *tests; /* by name, a GPtrArray with a BfResult * for each unit */
    const Tool *tool;  /* the rest is of the current entry */
    guint run;
    double seconds; /* its time, and how many entries in a row have had that */
    guint copies;
} Action;

static const Tool *find_tool(BfJson name) {
    const Tool *tool = tools;
    while (*tool->name && !bf_json_is(name, tool->name))
        tool++;
    return tool;
}

static gboolean is_tool(const Action *action, const char *name) {
    return g_str_equal(action->tool->name, name);
}

/* `org.acme.Lists.sum ( {"size":"8"} )` is the method "sum" of "Lists", as in JMH's own files. */
static const char *split_jmh_name(char *name, BfLabels *labels) {
    char *parameters = g_str_has_suffix(name, "} )") ? strstr(name, " ( {") : NULL;
    if (parameters) {
        name[strlen(name) - 2] = '\0';
        *parameters = '\0';
        parameters += 3;
    }
    char *method = strrchr(name, '.');
    if (method)
        *method++ = '\0';
    char *dot = strrchr(name, '.');
    if (dot) {
        *dot = '\0';
        bf_labels_add(labels, "package", name, BF_FORM_QUIET);
    }
    if (method)
        bf_labels_add(labels, "method", method, BF_FORM_BARE);
    BfJsonItems items = bf_json_items(bf_json_parse_text(parameters ? parameters : ""));
    while (labels->len < BF_MAX_LABELS && bf_json_next(&items)) {
        g_autofree char *key = bf_json_line(items.name);
        g_autofree char *value = bf_json_line(items.value);
        bf_labels_add(labels, key, value, BF_FORM_NAMED);
    }
    return dot ? dot + 1 : name;
}

/* Returns the title, which is a part of the name. */
static const char *split_name(const Action *action, char *name, BfLabels *labels) {
    if (is_tool(action, "jmh"))
        return split_jmh_name(name, labels);
    char *end = strstr(name, ".py::");
    if (!end)
        return name;
    end[3] = '\0';
    bf_labels_add(labels, "module", name, BF_FORM_QUIET);
    return end + 5;
}

static BfResult *add_test(const Action *action, BfJson written, const char *unit, GError **error) {
    g_autofree char *name = bf_json_line(written);
    g_autoptr(BfLabels) labels = bf_labels_new();
    const char *title = split_name(action, name, labels);
    BfDirection direction = bf_unit_direction(unit);
    if (direction == BF_DIRECTION_NONE || g_str_has_prefix(action->tool->name, "custom"))
        direction = action->tool->direction;
    return bf_reading_test(action->reading, title, labels,
                           &(BfMetric){.unit = unit, .direction = direction},
                           bf_json_position(action->reading->source, written), error);
}

/* Tools print each value in the unit that suits it, so a test that gets faster changes unit. */
static BfResult *find_test(const Action *action, BfJson name, const char *unit, double *factor,
                           GError **error) {
    g_autofree char *key = bf_json_text(name);
    GPtrArray *namesakes = g_hash_table_lookup(action->tests, key);
    if (!namesakes)
        g_hash_table_insert(action->tests, g_steal_pointer(&key), namesakes = g_ptr_array_new());
    for (guint i = 0; i < MIN(namesakes->len, BF_MAX_LABELS); i++) {
        BfResult *test = namesakes->pdata[i];
        *factor = g_str_equal(unit, test->unit) ? 1 : bf_unit_conversion(unit, test->unit);
        if (*factor > 0)
            return test;
    }
    *factor = 1;
    BfResult *test = add_test(action, name, unit, error);
    if (test)
        g_ptr_array_add(namesakes, test);
    return test;
}

/* Only Benchmark.js gives what an SE follows from: a 95% margin in percent, and its count. */
static void read_range(const Action *action, const BfJsonObject *bench, const char *unit,
                       BfCell *cell) {
    g_autofree char *range = bf_json_text(bf_json_get(bench, "range"));
    const char *digits = range + strcspn(range, "0123456789");
    BfPrinted size = bf_printed_parse(digits, (gssize)strcspn(digits, "% "));
    if (!size.known)
        return;
    if (is_tool(action, "benchmarkjs") && strchr(digits, '%')) {
        g_autofree char *extra = bf_json_text(bf_json_get(bench, "extra"));
        guint64 count = g_ascii_strtoull(extra, NULL, 10);
        if (count < 2 || count > G_MAXUINT)
            return;
        cell->n = (guint)count;
        cell->se = bf_printed_exact(ABS(cell->value.value) * size.value / 100 /
                                    bf_student_critical(0.025, cell->n - 1));
    } else if (g_str_has_prefix(range, "stddev:") && g_str_equal(unit, "iter/sec")) {
        cell->note = bf_word_spread("SD of a round's time", size, "s");
    } else if (action->tool->range) {
        cell->note = bf_word_spread(action->tool->range, size, unit);
    } else if (!is_tool(action, "catch2")) { /* whose SD has a unit that the action drops */
        cell->note = bf_json_line(bf_json_get(bench, "range"));
    }
}

static gboolean read_bench(const Action *action, BfJson value, GError **error) {
    const BfSource *source = action->reading->source;
    BfJsonObject bench = bf_json_object(value);
    BfJson name = bf_json_get(&bench, "name");
    BfPosition position = bf_json_position(source, value);
    if (bf_json_kind(name) != BF_JSON_STRING)
        return bf_fail(error, BF_ERROR_MALFORMED, position, "this benchmark has no \"name\"");
    g_autofree char *unit = bf_json_line(bf_json_get(&bench, "unit"));
    /* The rest of Go's line, whose values follow as benchmarks of their own, or did not yet. */
    if (is_tool(action, "go") && strchr(unit, ' '))
        *strchr(unit, ' ') = '\0';
    double factor = 1;
    BfResult *test = find_test(action, name, unit, &factor, error);
    if (!test)
        return FALSE;
    BfCell cell = {.run = action->run, .position = position};
    cell.value = bf_printed_scale(bf_json_double(bf_json_get(&bench, "value")), factor);
    if (cell.value.known) {
        read_range(action, &bench, unit, &cell);
    } else {
        cell.kind = BF_CELL_FAILED;
        bf_reading_report(action->reading, test, BF_LEVEL_ERROR, "invalid-value", position,
                          "the value of %s is no number", test->title);
    }
    return bf_reading_put_cell(action->reading, test, &cell, error);
}

/* A fork of the action records the machine. */
static void add_component(GPtrArray *fields, const char *name, BfJson value, const char *unit) {
    g_autofree char *text = bf_json_line(value);
    g_autofree char *whole = g_strconcat(text, unit, NULL);
    if (*text && !bf_fields_get(fields, name))
        bf_fields_add(fields, name, whole);
}

static int read_run(Action *action, const BfJsonObject *entry, const char *suite, GError **error) {
    BfReading *reading = action->reading;
    BfPosition position = bf_json_position(reading->source, entry->whole);
    double seconds = bf_json_printed(bf_json_get(entry, "date")).value / 1000;
    if (!(seconds > 0 && seconds <= LAST_SECOND)) {
        bf_fail(error, BF_ERROR_MALFORMED, position,
                "this entry has no \"date\" in milliseconds since 1970");
        return -1;
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)seconds);
    g_autofree char *stamp = g_date_time_format(time, "%Y-%m-%d %H:%M:%S");
    /* Each entry is a point, as on the action's own page. Pooled, a copy would fake an SE of 0. */
    action->copies = seconds == action->seconds ? action->copies + 1 : 1;
    action->seconds = seconds;
    g_autofree char *date =
        g_strdup_printf(action->copies > 1 ? "%s (%u)" : "%s", stamp, action->copies);
    g_autofree char *commit = bf_json_line(bf_json_member(bf_json_get(entry, "commit"), "id"));
    g_autoptr(BfLabels) labels = bf_labels_new();
    if (suite)
        bf_labels_add(labels, "suite", suite, BF_FORM_BARE);
    bf_labels_add(labels, BF_DIMENSION_DATE, date, BF_FORM_QUIET);
    if (*commit)
        bf_labels_add(labels, BF_DIMENSION_COMMIT, commit, BF_FORM_QUIET);
    int index = bf_reading_run(reading, labels, position, error);
    if (index < 0)
        return -1;
    BfRun *run = bf_dataset_get_run(reading->dataset, (guint)index);
    BfJson cpu = bf_json_get(entry, "cpu");
    add_component(run->hardware, "CPU clock", bf_json_member(cpu, "speed"), " GHz");
    add_component(run->hardware, "CPUs", bf_json_member(cpu, "cores"), "");
    add_component(run->software, "Python",
                  bf_json_member(bf_json_get(entry, "extra"), "pythonVersion"), "");
    if (strncmp(date, reading->dataset->date, 10) > 0)
        bf_set_date(&reading->dataset->date, date);
    return index;
}

static gboolean read_suite(Action *action, BfJson entries, const char *suite, GError **error) {
    const BfSource *source = action->reading->source;
    if (!bf_json_expect(source, entries, BF_JSON_ARRAY, "a suite", error))
        return FALSE;
    action->seconds = 0;
    for (BfJsonItems items = bf_json_items(entries); bf_json_next(&items);) {
        BfJsonObject entry = bf_json_object(items.value);
        BfJson benches = bf_json_get(&entry, "benches");
        int run = read_run(action, &entry, suite, error);
        if (run < 0 || !bf_json_expect(source, benches, BF_JSON_ARRAY, "\"benches\"", error))
            return FALSE;
        action->run = (guint)run;
        action->tool = find_tool(bf_json_get(&entry, "tool"));
        for (BfJsonItems each = bf_json_items(benches); bf_json_next(&each);)
            if (!read_bench(action, each.value, error))
                return FALSE;
    }
    return TRUE;
}

/* Every such file is called data.js, so the repository gives the title. */
static void read_repository(BfDataset *dataset, BfJson address) {
    g_autofree char *url = bf_json_line(address);
    if (!g_str_has_prefix(url, "https://") || strpbrk(url, "@?# ") || g_str_has_suffix(url, "/"))
        return;
    bf_set_text(&dataset->source_url, url);
    bf_set_text(&dataset->title, strrchr(url, '/') + 1);
}

/* Where the JSON starts, or NULL. */
static const char *skip_assignment(const BfSource *source) {
    const char *at = source->text + strspn(source->text, " \t\n");
    if (!g_str_has_prefix(at, VARIABLE))
        return NULL;
    at += strlen(VARIABLE);
    at += strspn(at, " ");
    return *at == '=' ? at + 1 : NULL;
}

static gboolean read_action(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    const char *start = skip_assignment(source);
    BfJson root;
    if (!bf_json_parse_script(source, start ? start : source->text, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson suites = bf_json_get(&top, "entries");
    if (!bf_json_expect(source, suites, BF_JSON_OBJECT, "\"entries\"", error))
        return FALSE;
    read_repository(reading->dataset, bf_json_get(&top, "repoUrl"));
    bf_reading_set_aside(reading, BF_DIMENSION_COMMIT, BF_USE_X);
    g_autoptr(GHashTable) tests =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    Action action = {.reading = reading, .tests = tests};
    gboolean several = FALSE;
    for (BfJsonItems items = bf_json_items(suites); bf_json_next(&items);) {
        BfJsonItems ahead = items;
        several = several || bf_json_next(&ahead);
        g_autofree char *suite = bf_json_line(items.name);
        if (!read_suite(&action, items.value, several ? suite : NULL, error))
            return FALSE;
    }
    return TRUE;
}

/* With external-data-json-path, the action writes the JSON alone. */
static gboolean detect_action(const BfSource *source) {
    return skip_assignment(source) || bf_json_has(source, "entries|*|*|benches");
}

const BfReader bf_reader_action = {"github-action-benchmark", detect_action, read_action,
                                   BF_NAMES_OF_TOOL};
