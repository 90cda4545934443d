/* The JSON of pyperf and pyperformance. Each of a benchmark's "runs" is a process. Metadata stands
 * at the highest level that it holds for: file, benchmark or run. */
#include "read/tools/suite.h"

#include "base/text.h"

typedef struct {
    BfJsonObject file;
    BfJsonObject benchmark;
    char *started; /* the earliest date of a run, or NULL */
} Metadata;

static BfJson look_up(const Metadata *metadata, BfJson run, const char *name) {
    BfJson value = bf_json_member(bf_json_member(run, "metadata"), name);
    if (!value.start)
        value = bf_json_get(&metadata->benchmark, name);
    return value.start ? value : bf_json_get(&metadata->file, name);
}

static const char *get_text(BfSuite *suite, const Metadata *metadata, const char *name) {
    return bf_suite_text(suite, look_up(metadata, (BfJson){0}, name));
}

static BfMetric choose_metric(BfJson unit) {
    if (bf_json_is(unit, "byte"))
        return (BfMetric){"memory", "B", BF_DIRECTION_LOWER, BF_KIND_MEMORY, FALSE, FALSE};
    if (bf_json_is(unit, "integer"))
        return (BfMetric){.name = "count", .unit = ""};
    return (BfMetric){"time", "s", BF_DIRECTION_LOWER, BF_KIND_SPEED, FALSE, FALSE};
}

/* Warm-ups are kept apart from them, and a calibration has none. Early files say "samples". */
static BfJson get_values(BfJson run) {
    BfJson values = bf_json_member(run, "values");
    return values.start ? values : bf_json_member(run, "samples");
}

static BfCell read_values(BfSuite *suite, Metadata *metadata, BfJson runs) {
    for (BfJsonItems items = bf_json_items(runs); bf_json_next(&items);) {
        for (BfJsonItems values = bf_json_items(get_values(items.value)); bf_json_next(&values);)
            bf_suite_add_timing(suite, bf_json_double(values.value));
        bf_suite_end_process(suite);
        const char *date = bf_suite_text(suite, look_up(metadata, items.value, "date"));
        if (*date && (!metadata->started || g_strcmp0(date, metadata->started) < 0))
            bf_set_text(&metadata->started, date);
    }
    return bf_suite_take_timings(suite);
}

static gboolean put_peak_memory(BfSuite *suite, const Metadata *metadata, BfJson runs,
                                GError **error) {
    static const BfMetric peak = {"mem_max_rss",  "B",   BF_DIRECTION_LOWER,
                                  BF_KIND_MEMORY, FALSE, TRUE};
    for (BfJsonItems items = bf_json_items(runs); bf_json_next(&items);) {
        BfPrinted bytes = bf_json_double(look_up(metadata, items.value, peak.name));
        BfJsonItems values = bf_json_items(get_values(items.value));
        if (bytes.known && bf_json_next(&values))
            bf_suite_add_timing(suite, bytes);
        bf_suite_end_process(suite);
    }
    BfCell cell = bf_suite_take_timings(suite);
    return !cell.value.known || bf_suite_put_named(suite, &peak, cell, error);
}

static gboolean read_benchmark(BfSuite *suite, Metadata *metadata, BfJson value, GError **error) {
    BfJson own = bf_json_member(value, "metadata");
    metadata->benchmark =
        bf_json_object(own.start ? own : bf_json_member(value, "common_metadata"));
    bf_suite_begin(suite, get_text(suite, metadata, "name"),
                   bf_json_position(suite->reading->source, value));
    bf_suite_hardware(suite, "Processor", get_text(suite, metadata, "cpu_model_name"));
    bf_suite_hardware(suite, "CPUs", get_text(suite, metadata, "cpu_count"));
    bf_suite_software(suite, "OS", get_text(suite, metadata, "platform"));
    bf_suite_software(suite, "Python", get_text(suite, metadata, "python_version"));
    bf_suite_software(suite, "Interpreter", get_text(suite, metadata, "python_implementation"));
    bf_suite_software(suite, "Compiler", get_text(suite, metadata, "python_compiler"));

    BfJson runs = bf_json_member(value, "runs");
    BfMetric metric = choose_metric(look_up(metadata, (BfJson){0}, "unit"));
    return bf_suite_put(suite, &metric, read_values(suite, metadata, runs), error) &&
           put_peak_memory(suite, metadata, runs, error);
}

static gboolean read_benchmarks(BfSuite *suite, GError **error) {
    BfJson root;
    if (!bf_json_parse_output(suite->reading, &root, error))
        return FALSE;
    BfJsonObject top = bf_json_object(root);
    Metadata metadata = {.file = bf_json_object(bf_json_get(&top, "metadata"))};
    gboolean done = TRUE;
    for (BfJsonItems items = bf_json_items(bf_json_get(&top, "benchmarks"));
         done && bf_json_next(&items);)
        done = read_benchmark(suite, &metadata, items.value, error);
    /* Old commits are often measured long after they were made. */
    const char *committed = get_text(suite, &metadata, "commit_date");
    bf_suite_date(suite, *committed || !metadata.started ? committed : metadata.started,
                  get_text(suite, &metadata, "commit_id"));
    g_free(metadata.started);
    return done;
}

static gboolean detect_pyperf(const BfSource *source) {
    return bf_json_has(source, "benchmarks|*|runs|*|values") ||
           bf_json_has(source, "benchmarks|*|runs|*|warmups") ||
           bf_json_has(source, "benchmarks|*|runs|*|samples") ||
           bf_json_has(source, "benchmarks|*|runs|*|metadata");
}

static gboolean read_pyperf(BfReading *reading, GError **error) {
    return bf_suite_read(reading, read_benchmarks, error);
}

const BfReader bf_reader_pyperf = {"pyperf", detect_pyperf, read_pyperf, BF_NAMES_OF_TOOL};
