/* Google Benchmark's JSON. The file is one run, and each benchmark's real time is a result. */
#include "read/tools/gbench/context.h"

#include "base/text.h"
#include "model/units.h"
#include "read/tools/gbench/names.h"
#include "stats/summary.h"

#include <math.h>
#include <string.h>

#define MAX_COUNTERS 12
#define MAX_ROUNDED_LENGTH 9       /* a longer number is a double in full */
#define MAX_NAMES_PER_BENCHMARK 12 /* its own, and one for each aggregate */

static const char *const suffixes[] = {"mean", "median", "stddev", "cv", "min",
                                       "max",  "BigO",   "RMS",    NULL};

typedef struct {
    char *name;
    GArray *values;      /* double: one for each repetition, or the mean alone */
    BfPrinted deviation; /* where the file has only aggregates */
} Counter;

typedef struct {
    BfResult *result;
    BfCell cell;
    GArray *times;  /* double, in the result's unit */
    BfPrinted last; /* the last of them as printed */
    BfPrinted mean; /* the aggregates, for a file that has only those */
    BfPrinted median;
    BfPrinted deviation;
    guint repetitions; /* as the file states them, or 0 */
    gboolean aggregated;
    guint failures;
    guint invalid;
    GArray *counters; /* Counter; CPU time is one of them */
} Benchmark;

typedef struct {
    BfReading *reading;
    GHashTable *names;     /* of every row */
    GHashTable *by_name;   /* Benchmark * */
    GPtrArray *benchmarks; /* Benchmark *, in file order */
    gboolean has_counters;
} Suite;

static void benchmark_free(gpointer data) {
    Benchmark *benchmark = data;
    for (guint i = 0; i < benchmark->counters->len; i++) {
        g_free(g_array_index(benchmark->counters, Counter, i).name);
        g_array_unref(g_array_index(benchmark->counters, Counter, i).values);
    }
    g_array_unref(benchmark->counters);
    g_array_unref(benchmark->times);
    bf_cell_clear(&benchmark->cell);
    g_free(benchmark);
}

/* Two benchmarks may have one name, and then only their families tell them apart. */
static Benchmark *find_benchmark(Suite *suite, const char *name, const BfJsonObject *row,
                                 GError **error) {
    static const BfMetric time = {.name = "real_time", .direction = BF_DIRECTION_LOWER};
    g_autofree char *key =
        g_strdup_printf("%u %s", bf_json_count(bf_json_get(row, "family_index")), name);
    Benchmark *benchmark = g_hash_table_lookup(suite->by_name, key);
    if (benchmark)
        return benchmark;
    BfPosition position = bf_json_position(suite->reading->source, row->whole);
    g_autoptr(BfLabels) labels = bf_labels_new();
    g_autofree char *title = bf_gbench_split_name(name, labels);
    BfResult *result = bf_reading_add_test(suite->reading, title, labels, &time, position, error);
    if (!result)
        return NULL;
    benchmark = g_new(Benchmark, 1);
    *benchmark = (Benchmark){.result = result,
                             .cell = {.position = position},
                             .times = g_array_new(FALSE, FALSE, sizeof(double)),
                             .counters = g_array_new(FALSE, FALSE, sizeof(Counter))};
    g_ptr_array_add(suite->benchmarks, benchmark);
    g_hash_table_insert(suite->by_name, g_steal_pointer(&key), benchmark);
    return benchmark;
}

static gboolean has_row(const Suite *suite, const char *stem, const char *suffix) {
    g_autofree char *name = g_strconcat(stem, suffix, NULL);
    return g_hash_table_contains(suite->names, name);
}

/* Cuts an aggregate's suffix off the name and returns it, or NULL for a repetition. Old files have
 * only the suffix to go by, and a benchmark may well be called BM_mean. */
static char *take_aggregate(const Suite *suite, const BfJsonObject *row, char *name) {
    BfJson type = bf_json_get(row, "run_type");
    char *underscore = strrchr(name, '_');
    if (bf_json_is(type, "aggregate") || bf_json_get(row, "aggregate_name").start) {
        char *aggregate = bf_json_line(bf_json_get(row, "aggregate_name"));
        if (!*aggregate && underscore)
            bf_set_text(&aggregate, underscore + 1);
        g_autofree char *suffix = g_strconcat("_", aggregate, NULL);
        if (g_str_has_suffix(name, suffix))
            name[strlen(name) - strlen(suffix)] = '\0';
        return aggregate;
    }
    if (type.start || !underscore)
        return NULL;
    *underscore = '\0';
    gboolean complexity = g_str_equal(underscore + 1, "BigO") || g_str_equal(underscore + 1, "RMS");
    if (complexity ? has_row(suite, name, "_BigO")
                   : g_strv_contains(suffixes, underscore + 1) && has_row(suite, name, "_mean") &&
                         has_row(suite, name, "_stddev"))
        return g_strdup(underscore + 1);
    *underscore = '_';
    return NULL;
}

static void add_counter(Benchmark *benchmark, const char *name, double value, gboolean deviation) {
    GArray *counters = benchmark->counters;
    guint i = 0;
    while (i < counters->len && !g_str_equal(g_array_index(counters, Counter, i).name, name))
        i++;
    if (i == counters->len && (i == MAX_COUNTERS || deviation))
        return;
    if (i == counters->len)
        g_array_append_vals(
            counters, &(Counter){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(double)), {0}},
            1);
    if (deviation)
        g_array_index(counters, Counter, i).deviation = bf_printed_exact(value);
    else
        g_array_append_val(g_array_index(counters, Counter, i).values, value);
}

static gboolean is_bookkeeping(BfJson name) {
    static const char *const names[] = {"iterations",  "real_time",
                                        "repetitions", "repetition_index",
                                        "threads",     "per_family_instance_index",
                                        "family_index"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (bf_json_is(name, names[i]))
            return TRUE;
    return FALSE;
}

static void read_counters(Suite *suite, Benchmark *benchmark, const BfJsonObject *row,
                          double time_factor, gboolean deviations) {
    for (BfJsonItems items = bf_json_items(row->whole); bf_json_next(&items);) {
        if (bf_json_kind(items.value) != BF_JSON_NUMBER || is_bookkeeping(items.name))
            continue;
        BfPrinted number = bf_json_printed(items.value);
        g_autofree char *name = bf_json_line(items.name);
        gboolean time = g_str_equal(name, "cpu_time");
        if (number.known)
            add_counter(benchmark, name, number.value * (time ? time_factor : 1), deviations);
        suite->has_counters |= !time;
    }
    BfJson label = bf_json_get(row, "label");
    if (label.start && !benchmark->cell.note)
        benchmark->cell.note = bf_json_line(label);
}

/* The row's real time in the unit of its benchmark's first row; unknown after a report. */
static BfPrinted read_time(Suite *suite, Benchmark *benchmark, const BfJsonObject *row,
                           double *factor) {
    BfResult *result = benchmark->result;
    BfJson stated = bf_json_get(row, "time_unit");
    g_autofree char *unit = stated.start ? bf_json_line(stated) : g_strdup("ns");
    BfJson value = bf_json_get(row, "real_time");
    BfPosition position =
        bf_json_position(suite->reading->source, value.start ? value : row->whole);
    if (!*result->unit) {
        bf_set_text(&result->unit, unit);
        benchmark->cell.position = position;
    }
    *factor = g_str_equal(unit, result->unit) ? 1 : bf_unit_conversion(unit, result->unit);
    BfPrinted time = bf_json_printed(value);
    if (time.known && (*factor != 1 || value.end - value.start > MAX_ROUNDED_LENGTH))
        time = bf_printed_exact(time.value * *factor);
    if (time.known && *factor > 0)
        return time;
    g_autofree char *label = bf_result_label(result);
    bf_reading_report(suite->reading, result, BF_LEVEL_ERROR, "invalid-value", position,
                      "%s: a row is left out, because its %s", label,
                      *factor > 0 ? "real_time is no finite number"
                                  : "time_unit conflicts with that of the first");
    benchmark->invalid++;
    return (BfPrinted){0};
}

static void read_repetition(Suite *suite, Benchmark *benchmark, const BfJsonObject *row) {
    gboolean skipped = bf_json_is(bf_json_get(row, "skipped"), "true");
    if (skipped || bf_json_is(bf_json_get(row, "error_occurred"), "true")) {
        benchmark->failures++;
        if (!benchmark->cell.text)
            benchmark->cell.text =
                bf_json_line(bf_json_get(row, skipped ? "skip_message" : "error_message"));
        return;
    }
    double factor = 1;
    BfPrinted time = read_time(suite, benchmark, row, &factor);
    if (!time.known)
        return;
    benchmark->last = time;
    g_array_append_val(benchmark->times, time.value);
    read_counters(suite, benchmark, row, factor, FALSE);
}

static void read_aggregate(Suite *suite, Benchmark *benchmark, const BfJsonObject *row,
                           const char *aggregate) {
    BfPrinted *field = g_str_equal(aggregate, "mean")     ? &benchmark->mean
                       : g_str_equal(aggregate, "median") ? &benchmark->median
                       : g_str_equal(aggregate, "stddev") ? &benchmark->deviation
                                                          : NULL;
    if (!field || benchmark->times->len)
        return;
    double factor = 1;
    *field = read_time(suite, benchmark, row, &factor);
    if (field != &benchmark->median)
        read_counters(suite, benchmark, row, factor, field == &benchmark->deviation);
}

static void report_complexity(Suite *suite, const BfJsonObject *row, const char *name,
                              const char *aggregate) {
    g_autofree char *order = bf_json_line(bf_json_get(row, "big_o"));
    bf_reading_report(suite->reading, NULL, BF_LEVEL_WARNING, "not-shown",
                      bf_json_position(suite->reading->source, row->whole),
                      "%s_%s is left out, because it is a fit of complexity%s%s%s, not a "
                      "measurement",
                      name, aggregate, *order ? " (" : "", order, *order ? ")" : "");
}

static gboolean read_row(Suite *suite, BfJson value, GError **error) {
    BfJsonObject row = bf_json_object(value);
    g_autofree char *name = bf_json_line(bf_json_get(&row, "name"));
    g_autofree char *aggregate = take_aggregate(suite, &row, name);
    if (aggregate && (g_str_equal(aggregate, "BigO") || g_str_equal(aggregate, "RMS"))) {
        report_complexity(suite, &row, name, aggregate);
        return TRUE;
    }
    Benchmark *benchmark = find_benchmark(suite, name, &row, error);
    if (!benchmark)
        return FALSE;
    guint repetitions = bf_json_count(bf_json_get(&row, "repetitions"));
    benchmark->repetitions = MAX(benchmark->repetitions, repetitions);
    benchmark->aggregated |= aggregate != NULL;
    if (aggregate)
        read_aggregate(suite, benchmark, &row, aggregate);
    else
        read_repetition(suite, benchmark, &row);
    return TRUE;
}

/* Moves a time to the largest of the library's units in which it is at least 1. */
static const char *enlarge_unit(const char *unit, double *time) {
    static const char *const units[] = {"s", "ms", "µs", "ns"};
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++) {
        double converted = *time * bf_unit_conversion(unit, units[i]);
        if (converted >= 1) {
            *time = converted;
            return units[i];
        }
    }
    return unit;
}

static void append_counter(GString *note, const Counter *counter, const char *time_unit) {
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P"};
    double mean = bf_summarise((const double *)counter->values->data, counter->values->len).mean;
    gboolean time = g_str_equal(counter->name, "cpu_time");
    const char *unit = time ? time_unit : "";
    gsize prefix = 0;
    if (time)
        unit = enlarge_unit(unit, &mean);
    for (; !time && fabs(mean) >= 1e4 && prefix + 1 < G_N_ELEMENTS(prefixes); prefix++)
        mean /= 1000;
    if (!isfinite(mean))
        return;
    int decimals = mean == floor(mean) ? 0 : bf_printed_decimals(bf_printed_exact(mean), 3);
    g_string_append_printf(note, "%s%s %s%s%s%s", note->len ? ", " : "",
                           time ? "CPU" : counter->name, bf_format_grouped(mean, decimals).text,
                           prefixes[prefix], time ? " " : "", unit);
}

static void summarise(Benchmark *benchmark) {
    BfCell *cell = &benchmark->cell;
    const GArray *times = benchmark->times;
    bf_cell_add_samples(cell, (const double *)times->data, times->len);
    if (times->len == 1)
        cell->value = benchmark->last;
    if (times->len == 0) {
        cell->value = benchmark->mean.known ? benchmark->mean : benchmark->median;
        cell->n = benchmark->mean.known ? benchmark->repetitions : 0;
        bf_cell_set_deviation(cell, benchmark->deviation);
    }
    GString *note = g_string_new(cell->note);
    /* Without the number of repetitions, the SD gives no SE. */
    g_autofree char *spread =
        cell->n ? NULL : bf_word_spread("SD", benchmark->deviation, benchmark->result->unit);
    if (spread)
        g_string_append_printf(note, "%s%s", note->len ? ", " : "", spread);
    for (guint i = 0; i < benchmark->counters->len; i++)
        append_counter(note, &g_array_index(benchmark->counters, Counter, i),
                       benchmark->result->unit);
    g_free(cell->note);
    cell->note = g_string_free(note, note->len == 0);
}

static BfMetric describe_counter(const char *name, const char *time_unit) {
    BfMetric metric = {.name = name, .unit = name, .optional = TRUE};
    if (g_str_equal(name, "cpu_time"))
        metric.unit = time_unit;
    else if (g_str_equal(name, "bytes_per_second"))
        metric.unit = "B/s";
    else if (g_str_equal(name, "items_per_second"))
        metric.unit = "items/s";
    return metric;
}

static gboolean add_counter_test(BfReading *reading, const Benchmark *benchmark,
                                 const Counter *counter, GError **error) {
    const BfResult *timed = benchmark->result;
    BfMetric metric = describe_counter(counter->name, timed->unit);
    if (!bf_reading_wants(reading, &metric))
        return TRUE;
    g_autoptr(BfLabels) labels = bf_labels_new();
    bf_labels_extend(labels, timed->labels);
    bf_labels_add(labels, BF_DIMENSION_METRIC, counter->name, BF_FORM_BARE);
    BfCell cell = {.position = benchmark->cell.position};
    BfResult *test =
        bf_reading_add_test(reading, timed->title, labels, &metric, cell.position, error);
    if (!test)
        return FALSE;
    if (benchmark->times->len) {
        bf_cell_add_samples(&cell, (const double *)counter->values->data, counter->values->len);
    } else {
        cell.value = bf_printed_exact(g_array_index(counter->values, double, 0));
        cell.n = benchmark->repetitions;
        bf_cell_set_deviation(&cell, counter->deviation);
    }
    if (!cell.value.known)
        bf_cell_fail(&cell);
    return bf_reading_put_cell(reading, test, &cell, error);
}

static gboolean finish_benchmark(BfReading *reading, Benchmark *benchmark, GError **error) {
    BfCell *cell = &benchmark->cell;
    BfResult *result = benchmark->result;
    g_autofree char *label = bf_result_label(result);
    summarise(benchmark);
    if (!cell->value.known) {
        if (!benchmark->failures && !benchmark->invalid)
            bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value", cell->position,
                              "%s has neither repetitions nor a mean that is finite", label);
        bf_cell_fail(cell);
    } else if (benchmark->failures) {
        bf_reading_report(reading, result, BF_LEVEL_WARNING, "failed-samples", cell->position,
                          "%s: %u failed repetition%s left out: %s", label, benchmark->failures,
                          bf_plural(benchmark->failures), cell->text);
        g_clear_pointer(&cell->text, g_free);
    }
    /* Repetitions are followed by their mean, so rows without one may only share a name. */
    guint expected = benchmark->repetitions  ? benchmark->repetitions
                     : benchmark->aggregated ? G_MAXUINT
                                             : 1;
    if (benchmark->times->len > expected)
        bf_reading_report(reading, result, BF_LEVEL_NOTE, "repeated-result", result->position,
                          "%s ran more than once; its %u samples are pooled", label, cell->n);
    for (guint i = 0; i < benchmark->counters->len; i++)
        if (!add_counter_test(reading, benchmark, &g_array_index(benchmark->counters, Counter, i),
                              error))
            return FALSE;
    return bf_reading_put_cell(reading, result, cell, error);
}

/* Old files mark an aggregate only by a suffix, which the other rows' names confirm. */
static gboolean collect_names(Suite *suite, BfJson rows, GError **error) {
    const BfSource *source = suite->reading->source;
    for (BfJsonItems items = bf_json_items(rows); bf_json_next(&items);) {
        BfJson named = bf_json_member(items.value, "name");
        if (!named.start)
            return bf_fail(error, BF_ERROR_MALFORMED, bf_json_position(source, items.value),
                           "this benchmark has no \"name\"");
        g_hash_table_add(suite->names, bf_json_line(named));
        if (!bf_budget_has_result(g_hash_table_size(suite->names) / MAX_NAMES_PER_BENCHMARK,
                                  bf_json_position(source, items.value), error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_gbench(BfReading *reading, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(reading, &root, error) || bf_reading_file_run(reading, error) < 0)
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    BfJson rows = bf_json_get(&top, "benchmarks");
    bf_gbench_read_context(reading->dataset, bf_dataset_get_run(reading->dataset, 0),
                           bf_json_get(&top, "context"));

    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) benchmarks = g_ptr_array_new_with_free_func(benchmark_free);
    Suite suite = {reading, names, by_name, benchmarks, FALSE};
    if (!bf_json_expect(reading->source, rows, BF_JSON_ARRAY, "\"benchmarks\"", error) ||
        !collect_names(&suite, rows, error))
        return FALSE;
    for (BfJsonItems items = bf_json_items(rows); bf_json_next(&items);)
        if (!read_row(&suite, items.value, error))
            return FALSE;
    for (guint i = 0; i < benchmarks->len; i++)
        if (!finish_benchmark(reading, benchmarks->pdata[i], error))
            return FALSE;
    if (suite.has_counters)
        bf_reading_report(reading, NULL, BF_LEVEL_NOTE, "not-compared",
                          bf_json_position(reading->source, rows),
                          "real time is what is compared; CPU time and up to %u counters are "
                          "printed with each bar, and --metric compares them",
                          MAX_COUNTERS - 1);
    return TRUE;
}

static gboolean detect_gbench(const BfSource *source) {
    return bf_json_has(source, "benchmarks") &&
           (bf_json_has(source, "context|num_cpus") ||
            bf_json_has(source, "benchmarks|*|real_time") ||
            bf_json_has(source, "benchmarks|*|error_occurred"));
}

const BfReader bf_reader_gbench = {"gbench", detect_gbench, read_gbench, BF_NAMES_OF_TOOL};
