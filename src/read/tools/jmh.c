/* The JSON and CSV of JMH, the Java Microbenchmark Harness. */
#include "read/tools/sheet.h"
#include "read/tools/suite.h"
#include "stats/student.h"

#include <string.h>

#define PARAMETER_PREFIX "Param: "
#define OLD_SECONDARY_PREFIX "·"
#define ERROR_TAIL 0.0005 /* JMH's error is half of a 99.9% interval */

/* "org.acme.Lists.sum" is the method "sum" of "Lists". */
static void begin(BfSuite *suite, const char *benchmark, BfPosition position) {
    g_autofree char *name = g_strdup(benchmark);
    char *method = strrchr(name, '.');
    if (method)
        *method++ = '\0';
    char *class = strrchr(name, '.');
    if (class)
        *class ++ = '\0';
    bf_suite_begin(suite, class ? class : name, position);
    bf_suite_option(suite, "package", class ? name : "", BF_FORM_QUIET);
    bf_suite_option(suite, "method", method ? method : "", BF_FORM_BARE);
}

static void add_mode(BfSuite *suite, const char *mode, guint threads) {
    g_autofree char *count = g_strdup_printf("%u", MAX(threads, 1));
    bf_suite_option(suite, "mode", mode, BF_FORM_QUIET);
    bf_suite_option(suite, "threads", count, threads > 1 ? BF_FORM_NAMED : BF_FORM_QUIET);
}

static BfMetric primary_metric(const char *mode, const char *unit) {
    gboolean rate = *mode ? g_ascii_strcasecmp(mode, "thrpt") == 0 : g_str_has_prefix(unit, "ops/");
    return (BfMetric){.name = "score",
                      .unit = unit,
                      .direction = rate ? BF_DIRECTION_HIGHER : BF_DIRECTION_LOWER,
                      .kind = BF_KIND_SPEED};
}

/* A percentile or a member of a group has the unit of the score. A profiler's rates have no better
 * side: faster code allocates more in a second. */
static gboolean put_secondary(BfSuite *suite, const BfMetric *primary, const char *name,
                              const char *unit, BfCell cell, GError **error) {
    /* JMH prints NaN where a profiler had nothing to count. */
    if (!cell.value.known) {
        bf_cell_clear(&cell);
        return TRUE;
    }
    name += g_str_has_prefix(name, OLD_SECONDARY_PREFIX) ? strlen(OLD_SECONDARY_PREFIX) : 0;
    BfMetric metric = {.name = name, .unit = unit, .kind = BF_KIND_COUNTER, .optional = TRUE};
    if (g_str_equal(unit, primary->unit)) {
        metric.direction = primary->direction;
        metric.kind = BF_KIND_SPEED;
    } else if (g_str_equal(unit, "B/op")) {
        metric.direction = BF_DIRECTION_LOWER;
        metric.kind = BF_KIND_MEMORY;
        metric.optional = !g_str_equal(name, "gc.alloc.rate.norm");
    }
    return bf_suite_put_named(suite, &metric, cell, error);
}

/* For want of the forks' own scores. */
static BfCell summarise(BfSuite *suite, const char *mode, BfPrinted score, BfPrinted margin,
                        guint count) {
    BfCell cell = {.value = score};
    if (!margin.known || margin.value < 0 || count < 3 || !*mode)
        return cell;
    if (g_ascii_strcasecmp(mode, "sample") == 0) {
        bf_suite_note_no_error(suite,
                               "in sample mode JMH's error treats every call as independent; "
                               "its JSON has the forks");
        return cell;
    }
    cell.n = count;
    cell.se = bf_printed_exact(margin.value / bf_student_critical(ERROR_TAIL, count - 1));
    bf_suite_note_one_process(suite, "the iterations of all forks, as JMH does");
    return cell;
}

/* An iteration of sample mode is a list of times, each with the number of calls that took it. */
static BfPrinted mean_of_histogram(BfJson histogram) {
    double total = 0;
    double calls = 0;
    for (BfJsonItems bins = bf_json_items(histogram); bf_json_next(&bins);) {
        BfJsonItems pair = bf_json_items(bins.value);
        double time = bf_json_next(&pair) ? bf_json_printed(pair.value).value : 0;
        double count = bf_json_next(&pair) ? bf_json_printed(pair.value).value : 0;
        total += time * count;
        calls += count;
    }
    return calls > 0 ? bf_printed_exact(total / calls) : (BfPrinted){0};
}

static BfCell read_forks(BfSuite *suite, const BfJsonObject *metric) {
    BfJson histograms = bf_json_get(metric, "rawDataHistogram");
    BfJson raw = histograms.start ? histograms : bf_json_get(metric, "rawData");
    for (BfJsonItems forks = bf_json_items(raw); bf_json_next(&forks);) {
        for (BfJsonItems iterations = bf_json_items(forks.value); bf_json_next(&iterations);)
            bf_suite_add_timing(suite, histograms.start ? mean_of_histogram(iterations.value)
                                                        : bf_json_double(iterations.value));
        bf_suite_end_process(suite);
    }
    BfCell cell = bf_suite_take_timings(suite);
    cell.value = bf_json_double(bf_json_get(metric, "score"));
    return cell;
}

static gboolean read_secondaries(BfSuite *suite, const BfMetric *primary, BfJson secondaries,
                                 GError **error) {
    for (BfJsonItems items = bf_json_items(secondaries); bf_json_next(&items);) {
        BfJsonObject metric = bf_json_object(items.value);
        /* A score without an error is a sum or an extreme, not the mean of its raw data. */
        BfCell cell = bf_json_printed(bf_json_get(&metric, "scoreError")).known
                          ? read_forks(suite, &metric)
                          : (BfCell){.value = bf_json_double(bf_json_get(&metric, "score"))};
        if (!put_secondary(suite, primary, bf_suite_text(suite, items.name),
                           bf_suite_text(suite, bf_json_get(&metric, "scoreUnit")), cell, error))
            return FALSE;
    }
    return TRUE;
}

/* Returns its arguments. */
static char *read_jvm(BfSuite *suite, const BfJsonObject *entry) {
    const char *jdk = bf_suite_text(suite, bf_json_get(entry, "jdkVersion"));
    const char *vm = bf_suite_text(suite, bf_json_get(entry, "vmName"));
    GString *arguments = g_string_new(NULL);
    for (BfJsonItems items = bf_json_items(bf_json_get(entry, "jvmArgs")); bf_json_next(&items);) {
        const char *argument = bf_suite_text(suite, items.value);
        /* Build tools and IDEs add properties with the user's name and folders. */
        if (!g_str_has_prefix(argument, "-Duser.") && !strpbrk(argument, "/\\"))
            g_string_append_printf(arguments, "%s%s", arguments->len ? " " : "", argument);
    }
    bf_suite_software(suite, "JDK", jdk);
    bf_suite_software(suite, "JVM", vm);
    bf_suite_software(suite, "JMH", bf_suite_text(suite, bf_json_get(entry, "jmhVersion")));
    bf_suite_condition(suite, "JDK", jdk, BF_FORM_ASSIGNED);
    bf_suite_condition(suite, "JVM", vm, BF_FORM_BARE);
    bf_suite_condition(suite, "jvmArgs", arguments->str, BF_FORM_BARE);
    return g_string_free(arguments, FALSE);
}

static gboolean read_entry(BfSuite *suite, BfJson value, GError **error) {
    const BfSource *source = suite->reading->source;
    BfJsonObject entry = bf_json_object(value);
    BfJsonObject scores = bf_json_object(bf_json_get(&entry, "primaryMetric"));
    if (!bf_json_expect(source, scores.whole, BF_JSON_OBJECT, "\"primaryMetric\"", error))
        return FALSE;
    begin(suite, bf_suite_text(suite, bf_json_get(&entry, "benchmark")),
          bf_json_position(source, value));
    for (BfJsonItems items = bf_json_items(bf_json_get(&entry, "params")); bf_json_next(&items);)
        bf_suite_option(suite, bf_suite_text(suite, items.name), bf_suite_text(suite, items.value),
                        BF_FORM_NAMED);
    const char *mode = bf_suite_text(suite, bf_json_get(&entry, "mode"));
    add_mode(suite, mode, bf_json_count(bf_json_get(&entry, "threads")));
    g_autofree char *arguments = read_jvm(suite, &entry);
    suite->arguments = arguments;

    BfCell cell = read_forks(suite, &scores);
    if (!cell.samples) {
        double count = (double)MAX(bf_json_count(bf_json_get(&entry, "forks")), 1) *
                       bf_json_count(bf_json_get(&entry, "measurementIterations"));
        cell =
            summarise(suite, mode, cell.value, bf_json_double(bf_json_get(&scores, "scoreError")),
                      (guint)MIN(count, G_MAXINT));
    }
    BfMetric metric = primary_metric(mode, bf_suite_text(suite, bf_json_get(&scores, "scoreUnit")));
    return bf_suite_put(suite, &metric, cell, error) &&
           read_secondaries(suite, &metric, bf_json_get(&entry, "secondaryMetrics"), error);
}

static gboolean read_entries(BfSuite *suite, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(suite->reading, &root, error))
        return FALSE;
    for (BfJsonItems items = bf_json_items(root); bf_json_next(&items);)
        if (!read_entry(suite, items.value, error))
            return FALSE;
    return TRUE;
}

static const char *const columns[] = {"Score Error", "Benchmark", "Score", "Unit", NULL};
static const char *const lesser_columns[] = {"Mode", "Threads", "Samples", NULL};

static void add_labels(BfSuite *suite, BfSheet *sheet) {
    gboolean is_padded = bf_sheet_is_padded(sheet, "Samples");
    for (guint k = 0; k < sheet->width; k++) {
        guint i = sheet->by_name[k];
        if (bf_starts_with(sheet->header[i], PARAMETER_PREFIX))
            bf_suite_option(suite, sheet->header[i] + strlen(PARAMETER_PREFIX),
                            bf_sheet_parameter(sheet, i, is_padded), BF_FORM_NAMED);
    }
    /* A column that the tester added, as to join the files of two JDKs. */
    for (guint i = 0; i < sheet->width; i++)
        if (!bf_sheet_is_among(sheet, i, columns) && !bf_sheet_is_among(sheet, i, lesser_columns) &&
            !bf_starts_with(sheet->header[i], PARAMETER_PREFIX))
            bf_suite_condition(suite, sheet->header[i], bf_rows_get(sheet->rows, i), BF_FORM_BARE);
}

/* The rows of secondary metrics, named "BENCHMARK:METRIC", follow that of the score. */
static gboolean read_row(BfSuite *suite, BfSheet *sheet, GString *score_unit, GError **error) {
    if (!*bf_sheet_get(sheet, bf_sheet_find(sheet, "Mode") < sheet->width ? "Mode" : "Unit")) {
        bf_sheet_report_skipped(sheet);
        return TRUE;
    }
    g_auto(GStrv) names = g_strsplit(bf_sheet_get(sheet, "Benchmark"), ":", 2);
    begin(suite, names[0] ? names[0] : "", bf_sheet_position(sheet));
    BfPrinted score = bf_sheet_number(sheet, "Score").number;
    BfPrinted margin = bf_sheet_number(sheet, "Score Error").number;
    add_labels(suite, sheet);
    const char *mode = bf_sheet_get(sheet, "Mode");
    const char *unit = bf_sheet_get(sheet, "Unit");
    add_mode(suite, mode, bf_printed_count(bf_sheet_number(sheet, "Threads").number));
    BfCell cell = summarise(suite, mode, score, margin,
                            bf_printed_count(bf_sheet_number(sheet, "Samples").number));
    gboolean secondary = names[0] && names[1];
    if (!secondary)
        g_string_assign(score_unit, unit);
    BfMetric metric = primary_metric(mode, score_unit->str);
    return secondary ? put_secondary(suite, &metric, names[1], unit, cell, error)
                     : bf_suite_put(suite, &metric, cell, error);
}

static gboolean read_rows(BfSuite *suite, GError **error) {
    g_autoptr(BfSheet) sheet = bf_sheet_new(suite->reading, columns, error);
    g_autoptr(GString) score_unit = g_string_new(NULL);
    while (sheet && bf_sheet_next(sheet))
        if (!read_row(suite, sheet, score_unit, error))
            return FALSE;
    return sheet && bf_sheet_check(sheet, error);
}

static gboolean is_json(const BfSource *source) {
    return bf_json_has(source, "*|primaryMetric");
}

static gboolean detect_jmh(const BfSource *source) {
    return is_json(source) || bf_sheet_detect(source, columns);
}

static gboolean read_jmh(BfReading *reading, GError **error) {
    reading->rivals = "method";
    return bf_suite_read(reading, is_json(reading->source) ? read_entries : read_rows, error);
}

const BfReader bf_reader_jmh = {"jmh", detect_jmh, read_jmh, BF_NAMES_OF_TOOL};
