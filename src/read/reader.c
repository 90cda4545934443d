/* The interface through which readers report. */
#include "read/state.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/dates.h"
#include "read/file_labels.h"
#include "read/redact.h"

#define MAX_REPORTS 5000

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
    BfKeyedReport report = {bf_diagnose(reading->diagnostics, level, rule, position, "%s", message),
                            result};
    g_array_append_val(state->reports, report);
}

int bf_reading_run(BfReading *reading, const BfLabels *labels, BfPosition position,
                   GError **error) {
    g_autofree char *identity = bf_labels_identify(labels);
    int known = GPOINTER_TO_INT(g_hash_table_lookup(reading->state->runs, identity));
    if (known)
        return known - 1;
    BfDataset *dataset = reading->dataset;
    if (dataset->runs->len == BF_MAX_FILE_RUNS) {
        bf_fail(error, BF_ERROR_LIMIT, position,
                "more runs than the limit of %s, counting each date and commit as one",
                bf_format_grouped(BF_MAX_FILE_RUNS, 0).text);
        return -1;
    }
    BfRun *run = bf_run_new("", position);
    bf_labels_extend(run->labels, labels);
    bf_labels_redact(run->labels);
    bf_run_take_sides(run);
    g_autofree char *worded = bf_run_word(run);
    g_free(run->name);
    run->name = *worded ? g_steal_pointer(&worded) : bf_file_label(reading->source->file);
    const BfLabel *date = bf_labels_find(run->labels, BF_DIMENSION_DATE);
    if (date)
        bf_set_timestamp(&run->timestamp, date->value);
    bf_dataset_add_run(dataset, run);
    g_hash_table_insert(reading->state->runs, g_steal_pointer(&identity),
                        GUINT_TO_POINTER(dataset->runs->len));
    g_hash_table_add(reading->state->labelled, run);
    return (int)dataset->runs->len - 1;
}

int bf_reading_free_run(BfReading *reading, const BfLabels *labels, const BfResult *test,
                        BfPosition position, GError **error) {
    int run = bf_reading_run(reading, labels, position, error);
    g_autoptr(BfLabels) numbered = bf_labels_new();
    bf_labels_extend(numbered, labels);
    BfLabel *first = bf_labels_at(numbered, 0);
    guint copy = 1;
    while (run >= 0 && bf_result_get_cell(test, (guint)run)) {
        g_free(first->value);
        first->value = g_strdup_printf("%s (%u)", bf_labels_at(labels, 0)->value, ++copy);
        run = bf_budget_has_run(copy - 1, position, error)
                  ? bf_reading_run(reading, numbered, position, error)
                  : -1;
    }
    if (run >= 0 && copy > 1)
        bf_reading_report(reading, NULL, BF_LEVEL_NOTE, "repeated-run", position,
                          "\"%s\" was measured before; it is kept apart as \"%s\"",
                          bf_labels_at(labels, 0)->value, first->value);
    return run;
}

gboolean bf_reading_wants(BfReading *reading, const BfMetric *metric) {
    const BfSelection *selection = reading->options->selection;
    return !metric->optional || (selection && selection->metrics->len > 0) ||
           g_hash_table_add(reading->state->optional, g_strdup(metric->name ? metric->name : ""));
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
    g_autofree char *labels = bf_labels_identify(options);
    g_autoptr(GString) identity = g_string_new(labels);
    g_string_append_printf(identity, "%s\xff%s\xff%s", title, metric->name ? metric->name : "",
                           metric->unit ? metric->unit : "");
    BfResult *test = g_hash_table_lookup(reading->state->tests, identity->str);
    if (!test && (test = bf_reading_add_test(reading, title, options, metric, position, error)))
        g_hash_table_insert(reading->state->tests, g_strdup(identity->str), test);
    return test;
}

gboolean bf_reading_put_cell(BfReading *reading, BfResult *test, BfCell *cell, GError **error) {
    return bf_pools_put(reading->state->pools, reading->dataset, test, cell, error);
}

BfDimension *bf_reading_set_aside(BfReading *reading, const char *name, BfUse use) {
    BfDimension *dimension = bf_dimension_new(name, use);
    g_ptr_array_add(reading->dataset->dimensions, dimension);
    return dimension;
}

gboolean bf_fail_nesting(GError **error, BfPosition position) {
    return bf_fail(error, BF_ERROR_LIMIT, position,
                   "the nesting is deeper than the limit of %u levels", BF_MAX_NESTING);
}
