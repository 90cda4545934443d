/* Formats of benchmark tools that are recognised but not read, mostly summaries for people. Each is
 * refused with its name and what to use instead. */
#include "read/json.h"
#include "read/signature.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *instead;
    const char *json_path; /* either this, as for bf_json_has, */
    const char *parts[4];  /* or what one line has, in this order */
} Format;

#define JMH "run it with -rf json"
#define PYTEST "run it with --benchmark-json FILE"
#define DOTNET "run it with --exporters fulljson"
#define HYPERFINE "run it with --export-json FILE"
#define CRITERION "name the folder target/criterion"
#define FIO "run it with --output-format=json"
#define UNEDITED "use the file as it was written"
#define TABLE "save its figures as a CSV table"

/* clang-format off */
static const Format formats[] = {
    {"JMH's console output",                 JMH,       NULL, {"Benchmark ", " Mode ", " Score ", " Units"}},
    {"pytest-benchmark's console output",    PYTEST,    NULL, {"Name (time in "}},
    {"pytest-benchmark's CSV",               PYTEST,    NULL, {"stddev", "iqr", "outliers", "rounds"}},
    {"pyperf's console output",              "run it with -o FILE", NULL, {"Mean +- std dev: "}},
    {"BenchmarkDotNet's summary",            DOTNET,    NULL, {"Method", "|", " Mean |", " Error |"}},
    {"BenchmarkDotNet's CSV of measurements", DOTNET,   NULL, {"Target_Method", "Measurement_LaunchIndex"}},
    {"hyperfine's console output",           HYPERFINE, NULL, {"Time (mean ± σ):"}},
    {"hyperfine's Markdown table",           HYPERFINE, NULL, {"| Command | Mean [", "| Relative |"}},
    {"BenchmarkDotNet's CSV without some of its columns", UNEDITED, NULL, {"AnalyzeLaunchVariance", "WarmupCount"}},
    {"JMH's CSV without some of its columns", UNEDITED, NULL, {"Score Error (99.9%)"}},
    {"criterion's raw.csv without some of its columns", UNEDITED, NULL, {"sample_measured_value"}},
    {"criterion's raw.csv without some of its columns", UNEDITED, NULL, {"throughput_type", "iteration_count"}},
    {"fio's text output",                    FIO,       NULL, {": (groupid=", ", jobs=", "): err="}},
    {"fio's terse output",                   FIO,       NULL, {";fio-", "%="}},
    {"benchstat's output",                   "name the files that it was given", NULL, {"│", "sec/op", "│"}},
    {"fio's output in client and server mode", "run fio on the machine itself", "client_stats", {NULL}},
    {"one of criterion's files",             CRITERION, "mean|point_estimate", {NULL}},
    {"one of criterion's files",             CRITERION, "sampling_mode", {NULL}},
    {"one of criterion's files",             CRITERION, "directory_name", {NULL}},
    {"Catch2's JSON",                        "run it with --reporter xml", "metadata|catch2-version", {NULL}},
    {"a result of airspeed velocity",        TABLE,     "result_columns", {NULL}},
    {"a report of Vitest",                   TABLE,     "files|*|groups|*|benchmarks", {NULL}},
};
/* clang-format on */

static gboolean has_parts(BfSpan line, gpointer data) {
    const Format *format = data;
    for (gsize i = 0; i < G_N_ELEMENTS(format->parts) && format->parts[i]; i++) {
        const char *found = bf_span_find(line, format->parts[i]);
        if (!found)
            return FALSE;
        /* Two parts may share a space. */
        line.start = found + MAX(strlen(format->parts[i]) - 1, 1);
    }
    return TRUE;
}

static gboolean refuse(const BfSource *source, GError **error) {
    for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++) {
        BfSpan line = format->json_path ? bf_span_of("")
                                        : bf_find_signature(source, BF_PREAMBLE_BYTES, "",
                                                            has_parts, (gpointer)format);
        if (format->json_path ? !bf_json_has(source, format->json_path) : bf_span_is_empty(line))
            continue;
        bf_fail(error, BF_ERROR_NOT_RESULTS,
                format->json_path ? bf_position_of_file(source->file)
                                  : bf_source_position(source, line.start),
                "this is %s, which is not read; %s", format->name, format->instead);
        return TRUE;
    }
    return FALSE;
}

static gboolean detect_unread(const BfSource *source) {
    return refuse(source, NULL);
}

static gboolean read_unread(BfReading *reading, GError **error) {
    if (!refuse(reading->source, error))
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_position_of_file(reading->source->file),
                "this is no result file");
    return FALSE;
}

const BfReader bf_reader_unread = {"unread", detect_unread, read_unread, BF_NAMES_OF_TOOL};
