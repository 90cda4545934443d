#include "read/reader.h"

#include "base/text.h"
#include "model/keys.h"
#include "model/naming.h"
#include "model/units.h"
#include "read/json.h"
#include "read/pts/labels.h"
#include "read/redact.h"
#include "read/repeats.h"

#include <string.h>

#define MAX_REPORTS 5000
#define MAX_NAMED_UNITS 4
#define MAX_PREAMBLE 4096

typedef struct {
    BfDiagnostic *diagnostic;
    const BfResult *result;
} Report;

struct BfReadingState {
    GArray *reports;
    guint unreported;
    BfLevel unreported_level; /* the worst of them */
    GHashTable *runs;
    GHashTable *tests;
};

void bf_reading_report(BfReading *reading, const BfResult *result, BfLevel level, const char *rule,
                       BfPosition position, const char *format, ...) {
    BfReadingState *state = reading->state;
    if (state->reports->len == MAX_REPORTS) {
        state->unreported++;
        state->unreported_level = MAX(state->unreported_level, level);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Report report = {bf_diagnose(reading->diagnostics, level, rule, position, "%s", message),
                     result};
    g_array_append_val(state->reports, report);
}

/* From the labels' identity to the index of a run plus one, or to a BfResult. */
static GHashTable *identities_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GString *identify(const BfLabels *labels) {
    GString *identity = g_string_new(NULL);
    for (guint i = 0; labels && i < labels->len; i++)
        bf_label_append_identity(identity, bf_labels_at(labels, i));
    return identity;
}

int bf_reading_run(BfReading *reading, const BfLabels *labels, BfPosition position,
                   GError **error) {
    g_autoptr(GString) identity = identify(labels);
    int known = GPOINTER_TO_INT(g_hash_table_lookup(reading->state->runs, identity->str));
    if (known)
        return known - 1;
    g_autoptr(BfLabels) all = bf_labels_new();
    bf_labels_extend(all, labels);
    g_autofree char *worded = bf_labels_word(all, ": ");
    g_autofree char *file = bf_file_label(reading->source->file);
    int run = bf_dataset_ensure_run(reading->dataset, *worded ? worded : file, position, error);
    if (run >= 0)
        g_hash_table_insert(reading->state->runs, g_strdup(identity->str),
                            GINT_TO_POINTER(run + 1));
    return run;
}

int bf_reading_file_run(BfReading *reading, GError **error) {
    return bf_reading_run(reading, NULL, bf_source_position(reading->source, reading->source->text),
                          error);
}

BfResult *bf_reading_add_test(BfReading *reading, const char *title, const BfLabels *options,
                              const BfMetric *metric, BfPosition position, GError **error) {
    BfResult *test = bf_dataset_add_result(reading->dataset, position, error);
    if (!test)
        return NULL;
    bf_set_text(&test->title, title);
    bf_labels_extend(test->labels, options);
    g_free(test->description);
    test->description = bf_labels_word(test->labels, BF_LABELS_DASH);
    bf_set_text(&test->metric, metric->name ? metric->name : "");
    bf_set_text(&test->unit, metric->unit ? metric->unit : "");
    test->direction = metric->direction;
    test->metric_kind = metric->kind;
    test->exact = metric->exact;
    test->optional = metric->optional;
    return test;
}

BfResult *bf_reading_test(BfReading *reading, const char *title, const BfLabels *options,
                          const BfMetric *metric, BfPosition position, GError **error) {
    g_autoptr(GString) identity = identify(options);
    g_string_append_printf(identity, "%s\xff%s\xff%s", title, metric->name ? metric->name : "",
                           metric->unit ? metric->unit : "");
    BfResult *test = g_hash_table_lookup(reading->state->tests, identity->str);
    if (!test && (test = bf_reading_add_test(reading, title, options, metric, position, error)))
        g_hash_table_insert(reading->state->tests, g_strdup(identity->str), test);
    return test;
}

gboolean bf_reading_add_sample(BfReading *reading, BfResult *test, guint run, BfPrinted sample,
                               BfPosition position, GError **error) {
    BfCell *earlier = bf_result_get_cell(test, run);
    if (earlier && earlier->kind == BF_CELL_VALUE && earlier->samples) {
        g_array_append_val(earlier->samples, sample.value);
        return TRUE;
    }
    BfCell cell = {.run = run, .position = position};
    bf_cell_add_samples(&cell, &sample.value, 1);
    cell.value = sample;
    return bf_reading_put_cell(reading, test, &cell, error);
}

BfDimension *bf_reading_set_aside(BfReading *reading, const char *name, BfUse use) {
    BfDimension *dimension = bf_dimension_new(name, use);
    g_ptr_array_add(reading->dataset->dimensions, dimension);
    return dimension;
}

static void label_results(GPtrArray *results) {
    for (guint i = 0; i < results->len; i++) {
        BfResult *result = results->pdata[i];
        if (result->labels->len == 0)
            bf_pts_label_result(result);
        for (guint k = 0; k < result->cells->len; k++) {
            BfCell *cell = &g_array_index(result->cells, BfCell, k);
            if (cell->kind != BF_CELL_VALUE || !cell->samples || cell->n == cell->samples->len)
                continue;
            g_autoptr(GArray) samples = g_steal_pointer(&cell->samples);
            bf_cell_add_samples(cell, &g_array_index(samples, double, 0), samples->len);
        }
    }
}

static gboolean has_value(const BfResult *result) {
    for (guint i = 0; i < result->cells->len; i++)
        if (g_array_index(result->cells, BfCell, i).kind == BF_CELL_VALUE)
            return TRUE;
    return FALSE;
}

static void ask_for_direction(BfReading *reading, const GPtrArray *undirected) {
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < undirected->len && units->len <= MAX_NAMED_UNITS; i++) {
        const BfResult *result = undirected->pdata[i];
        g_autofree char *unit =
            *result->unit ? g_strdup_printf("\"%s\"", result->unit) : g_strdup("no unit");
        if (!g_ptr_array_find_with_equal_func(units, unit, g_str_equal, NULL))
            g_ptr_array_add(units, g_strdup(units->len < MAX_NAMED_UNITS ? unit : "others"));
    }
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, units, "and");
    const BfResult *first = undirected->pdata[0];
    g_autofree char *subject = undirected->len == 1
                                   ? bf_result_label(first)
                                   : g_strdup_printf("%u results", undirected->len);
    BfDiagnostic *warning =
        bf_diagnose(reading->diagnostics, BF_LEVEL_WARNING, "no-direction", first->position,
                    "nothing says whether more or less is better for %s (%s), so there is no "
                    "verdict",
                    subject, list->str);
    warning->hint = g_strdup("pass --direction higher or --direction lower");
    warning->key = undirected->len == 1 ? g_strdup(first->key) : NULL;
}

static void settle_directions(BfReading *reading) {
    g_autoptr(GPtrArray) undirected = g_ptr_array_new();
    for (guint i = 0; i < reading->dataset->results->len; i++) {
        BfResult *result = bf_dataset_get_result(reading->dataset, i);
        if (result->direction != BF_DIRECTION_NONE || result->kind == BF_RESULT_OUTCOMES)
            continue;
        if (!result->undirected)
            result->direction = bf_unit_direction(result->unit);
        if (result->direction != BF_DIRECTION_NONE || result->kind == BF_RESULT_SERIES)
            continue;
        result->direction = reading->options->direction;
        if (result->direction == BF_DIRECTION_NONE && has_value(result))
            g_ptr_array_add(undirected, result);
    }
    if (undirected->len)
        ask_for_direction(reading, undirected);
}

static gboolean has_any_cell(const BfDataset *dataset) {
    for (guint i = 0; i < dataset->results->len; i++)
        if (bf_dataset_get_result(dataset, i)->cells->len)
            return TRUE;
    return FALSE;
}

static gboolean finish(BfReading *reading, GError **error) {
    BfDataset *dataset = reading->dataset;
    if (!has_any_cell(dataset))
        return bf_fail(error, BF_ERROR_NO_RESULTS, dataset->position, "the file holds no results");
    if (!*dataset->title) {
        g_free(dataset->title);
        dataset->title = bf_file_label(reading->source->file);
    }
    bf_dataset_redact(dataset);
    bf_repeats_finish(reading);
    label_results(dataset->results);
    label_results(dataset->excluded);
    bf_dataset_assign_keys(dataset);
    settle_directions(reading);

    const BfReadingState *state = reading->state;
    for (guint i = 0; i < state->reports->len; i++) {
        const Report *report = &g_array_index(state->reports, Report, i);
        if (report->result)
            bf_set_text(&report->diagnostic->key, report->result->key);
    }
    if (state->unreported)
        bf_diagnose(reading->diagnostics, state->unreported_level, "more-findings",
                    dataset->position, "%u further findings of reading this file are not listed",
                    state->unreported);
    return TRUE;
}

/* Findings quote the file, and articles publish them. */
static void redact_findings(BfDiagnostics *diagnostics, guint first) {
    for (guint i = first; i < diagnostics->len; i++) {
        BfDiagnostic *diagnostic = diagnostics->pdata[i];
        g_autofree char *message = diagnostic->message;
        diagnostic->message = bf_redact(message);
    }
}

BfDataset *bf_read_as(const BfReader *reader, const BfSource *source, const BfReadOptions *options,
                      BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(BfDataset) dataset = bf_dataset_new(source->file);
    g_autoptr(GArray) reports = g_array_new(FALSE, FALSE, sizeof(Report));
    g_autoptr(GHashTable) runs = identities_new();
    g_autoptr(GHashTable) tests = identities_new();
    BfReadingState state = {.reports = reports, .runs = runs, .tests = tests};
    BfReading reading = {source, options, dataset, diagnostics, &state, bf_repeats_new()};
    guint earlier_findings = diagnostics->len;
    gboolean usable = reader->read(&reading, error) && finish(&reading, error);
    bf_repeats_free(reading.repeats);
    redact_findings(diagnostics, earlier_findings);
    return usable ? g_steal_pointer(&dataset) : NULL;
}

/* A line near the top that opens a JSON object, as after a banner, a comment or a fence. */
static const char *find_late_json(const char *start) {
    const char *line = g_strstr_len(start, MAX_PREAMBLE, "\n{");
    return line && line[2 + strspn(line + 2, " \t\n")] == '"' ? line + 1 : NULL;
}

static void refuse_unknown(const BfSource *source, const char *start, GError **error) {
    BfPosition position = bf_position_of_file(source->file);
    BfJson root;
    g_autoptr(GError) trouble = NULL;
    gboolean json = (*start == '{' || *start == '[') && bf_json_parse(source, &root, &trouble);
    if (g_error_matches(trouble, BF_ERROR, BF_ERROR_LIMIT))
        g_propagate_error(error, g_steal_pointer(&trouble));
    else if (json)
        bf_fail(error, BF_ERROR_NOT_RESULTS, position,
                "this is JSON, but no result file of the Phoronix Test Suite, hyperfine, Google "
                "Benchmark or benchfolio");
    else if (find_late_json(start))
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_source_position(source, find_late_json(start)),
                "JSON starts here, but a result file in JSON may hold no other text before or "
                "after it");
    else
        bf_fail(error, BF_ERROR_NOT_RESULTS, position,
                "this is no result file of the Phoronix Test Suite, hyperfine, Google Benchmark or "
                "Go, nor a table of numbers");
}

BfDataset *bf_read(const BfSource *source, const BfReadOptions *options, BfDiagnostics *diagnostics,
                   GError **error) {
    const char *start = source->text + strspn(source->text, " \t\n");
    if (!*start) {
        bf_fail(error, BF_ERROR_NOT_RESULTS, bf_position_of_file(source->file),
                "the file is empty");
        return NULL;
    }
    for (const BfReader *const *reader = bf_readers; *reader; reader++)
        if ((*reader)->detect(source))
            return bf_read_as(*reader, source, options, diagnostics, error);
    refuse_unknown(source, start, error);
    return NULL;
}

BfDataset *bf_read_bytes(const char *file, GBytes *bytes, const BfReadOptions *options,
                         BfDiagnostics *diagnostics, GError **error) {
    g_autoptr(BfSource) source = bf_source_new(file, bytes, error);
    return source ? bf_read(source, options, diagnostics, error) : NULL;
}
